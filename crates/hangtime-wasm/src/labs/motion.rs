//! The motion lab.

use hangtime::glam::dvec3;
use hangtime_js::{self as js, Answer, Count, Result, Vector, request};
use hangtime_labs::motion::{
    Crossing, Falls, Mover, OtherUnit, PartlyKnown, Playback, Problem, Screen, Trip, Typed,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::api::motion::MotionResult;

request! {
    /// Three quantities as they were typed.
    LessonRequest {
        frame_rate: f64,
        /// Which answer to graph.
        answer: Count,
        /// How far through the motion the reader is, from 0 to 1.
        progress: f64,
    } optional {
        /// The screen's width, in pixels or metres as the problem is.
        screen: f64,
        displacement: String,
        initial_velocity: String,
        final_velocity: String,
        acceleration: String,
        time: String,
    }
}

/// Everything is in seconds, and in metres or pixels.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Lesson {
    result: MotionResult,
    length_unit: &'static str,
    /// The screen's width.
    screen: f64,
    /// For a length, a velocity and an acceleration, in the system that the reader typed.
    other_units: Vec<OtherUnit>,
    playback: Option<Playback>,
    mover: Mover,
    partly_known: Option<PartlyKnown>,
}

impl Lesson {
    fn new(request: &LessonRequest) -> Result<Self> {
        let typed = Typed {
            displacement: request.displacement.as_deref(),
            initial_velocity: request.initial_velocity.as_deref(),
            final_velocity: request.final_velocity.as_deref(),
            acceleration: request.acceleration.as_deref(),
            time: request.time.as_deref(),
        };
        let problem = Problem::read(&typed, request.frame_rate)?;
        let width = request.screen.unwrap_or_else(|| problem.usual_screen());
        let screen = Screen::new(width, request.frame_rate)?;
        let solved = problem.solve()?;
        let chosen = solved.solutions.get(request.answer.0).or(solved.solutions.last());
        Ok(Self {
            screen: width,
            result: MotionResult::new(&solved, problem.dimension),
            length_unit: problem.length_unit(),
            other_units: problem.other_units(),
            playback: chosen.map(|motion| Playback::new(motion, problem.dimension, screen, request.progress)),
            mover: chosen.map_or(Mover::Ball, |motion| Mover::of(&problem, motion)),
            partly_known: problem.partly_known,
        })
    }
}

request! {
    /// A boat on a river. Its `heading` is upstream from straight across.
    CrossingRequest {
        river_width: f64,
        current: f64,
        boat_speed: f64,
        heading: f64,
    } optional {}
}

impl CrossingRequest {
    fn cross(&self) -> Result<Crossing> {
        Ok(Crossing::new(self.river_width, self.current, self.boat_speed, self.heading)?)
    }
}

request! {
    /// The lab's set-up, for all its modes.
    MotionSetup extends lesson: LessonRequest {
        /// A walk in two straight legs.
        start: Vector,
        via: Vector,
        end: Vector,
        trip_time: f64,
        drop_height: f64,
        /// Along x and z.
        throw_velocity: [f64; 2],
        river: CrossingRequest,
    } optional {}
}

/// All that the lab shows.
#[derive(Serialize, Tsify)]
pub struct MotionModel {
    lesson: Lesson,
    trip: Trip,
    falls: Falls,
    crossing: Crossing,
}

/// Works every mode out.
#[wasm_bindgen]
pub fn motion_model(setup: Ts<MotionSetup>) -> Answer<Ts<MotionModel>> {
    js::answer(&setup, |setup, dimension| {
        let [x, z] = setup.throw_velocity;
        Ok(MotionModel {
            lesson: Lesson::new(&setup.lesson)?,
            trip: Trip::new([setup.start.0, setup.via.0, setup.end.0], setup.trip_time, dimension)?,
            falls: Falls::new(setup.drop_height, dvec3(x, 0.0, z)),
            crossing: setup.river.cross()?,
        })
    })
}

/// A problem on its own: for one frame of its playing out, or for a student's slip.
#[wasm_bindgen]
pub fn motion_lesson(request: Ts<LessonRequest>) -> Answer<Ts<Lesson>> {
    js::answer(&request, |request, _| Lesson::new(request))
}

/// A crossing on its own, for a student's answer.
#[wasm_bindgen]
pub fn crossing(request: Ts<CrossingRequest>) -> Answer<Ts<Crossing>> {
    js::answer(&request, |request, _| request.cross())
}
