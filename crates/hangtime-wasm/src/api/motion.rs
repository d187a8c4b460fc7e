//! `solve_motion`.

use hangtime::glam::DVec3;
use hangtime::motion::{self, Known, Reason, Solved};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::js::{self, Answer, Scalars, array, request};

request! {
    /// Any three of the five: all numbers, or all vectors.
    MotionRequest {} optional {
        displacement: Scalars,
        initial_velocity: Scalars,
        final_velocity: Scalars,
        acceleration: Scalars,
        time: f64,
    }
}

/// A number if the request was in numbers, and otherwise an array.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum MotionValue {
    Number(f64),
    Vector(Vec<f64>),
}

/// All five quantities of one motion.
#[derive(Serialize, Tsify)]
pub struct Motion {
    displacement: MotionValue,
    initial_velocity: MotionValue,
    final_velocity: MotionValue,
    acceleration: MotionValue,
    time: f64,
    average_velocity: MotionValue,
}

/// The motions that fit, or why none does.
#[derive(Serialize, Tsify)]
pub struct MotionResult {
    /// No more than two, by ascending time, which is always positive.
    solutions: Vec<Motion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = r#""never_happens" | "axes_disagree""#)]
    reason: Option<&'static str>,
}

impl MotionResult {
    pub(crate) fn new(solved: &Solved, dimension: usize) -> Self {
        let value = |vector: DVec3| {
            if dimension == 1 {
                MotionValue::Number(vector.x + 0.0)
            } else {
                MotionValue::Vector(array(vector, dimension))
            }
        };
        let motion = |motion: &motion::Motion| Motion {
            displacement: value(motion.displacement),
            initial_velocity: value(motion.initial_velocity),
            final_velocity: value(motion.final_velocity),
            acceleration: value(motion.acceleration),
            time: motion.time,
            average_velocity: value(motion.average_velocity),
        };
        let reason = solved
            .reason
            .map(|reason| if reason == Reason::AxesDisagree { "axes_disagree" } else { "never_happens" });
        Self { solutions: solved.solutions.iter().map(motion).collect(), reason }
    }
}

/// Solves motion under constant acceleration.
#[wasm_bindgen]
pub fn solve_motion(request: Ts<MotionRequest>) -> Answer<Ts<MotionResult>> {
    js::answer(&request, |request, dimension| {
        let mut known = Known::default();
        [known.displacement, known.initial_velocity, known.final_velocity, known.acceleration] =
            [request.displacement, request.initial_velocity, request.final_velocity, request.acceleration]
                .map(|given| given.map(|given| given.0));
        known.time = request.time;
        Ok(MotionResult::new(&known.solve()?, dimension))
    })
}
