//! `solve_motion`.

use hangtime::glam::DVec3;
use hangtime::motion::{self, Known, Reason, Solved};
use hangtime_js::{self as js, Answer, Scalars, array, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
        let reason = solved.reason.map(|reason| match reason {
            Reason::NeverHappens => "never_happens",
            Reason::AxesDisagree => "axes_disagree",
            _ => unreachable!("every reason is listed"),
        });
        Self { solutions: solved.solutions.iter().map(motion).collect(), reason }
    }
}

/// Solves motion under constant acceleration.
#[wasm_bindgen]
pub fn solve_motion(request: Ts<MotionRequest>) -> Answer<Ts<MotionResult>> {
    js::answer(&request, |request, dimension| {
        let vector = |given: Option<Scalars>| given.map(|given| given.0);
        let mut known = Known::default();
        known.displacement = vector(request.displacement);
        known.initial_velocity = vector(request.initial_velocity);
        known.final_velocity = vector(request.final_velocity);
        known.acceleration = vector(request.acceleration);
        known.time = request.time;
        Ok(MotionResult::new(&known.solve()?, dimension))
    })
}
