//! The motion lab.

use hangtime_js::{self as js, Answer, Count, Vector, request};
use hangtime_labs::motion::{Crossing, OtherUnit, PartlyKnown, Playback, Problem, Screen, Trip, Typed};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::api::motion::MotionResult;

request! {
    /// Three quantities as they were typed.
    LessonRequest {
        frame_rate: f64,
        /// The screen's width, in pixels or metres as the problem is.
        screen: f64,
        /// Which answer to graph.
        answer: Count,
        /// How far through the motion the reader is, from 0 to 1.
        progress: f64,
    } optional {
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
    /// For a length, a velocity and an acceleration, in the system that the reader typed.
    other_units: Vec<OtherUnit>,
    playback: Option<Playback>,
    partly_known: Option<PartlyKnown>,
}

/// Reads, solves and plays out a problem.
#[wasm_bindgen]
pub fn motion_lesson(request: Ts<LessonRequest>) -> Answer<Ts<Lesson>> {
    js::answer(&request, |request, _| {
        let screen = Screen::new(request.screen, request.frame_rate)?;
        let typed = Typed {
            displacement: request.displacement.as_deref(),
            initial_velocity: request.initial_velocity.as_deref(),
            final_velocity: request.final_velocity.as_deref(),
            acceleration: request.acceleration.as_deref(),
            time: request.time.as_deref(),
        };
        let problem = Problem::read(&typed, request.frame_rate)?;
        let solved = problem.solve()?;
        let chosen = solved.solutions.get(request.answer.0).or(solved.solutions.last());
        Ok(Lesson {
            result: MotionResult::new(&solved, problem.dimension),
            length_unit: problem.length_unit(),
            other_units: problem.other_units(),
            playback: chosen.map(|motion| Playback::new(motion, problem.dimension, screen, request.progress)),
            partly_known: problem.partly_known,
        })
    })
}

request! {
    /// A walk in two straight legs.
    TripRequest {
        start: Vector,
        via: Vector,
        end: Vector,
        trip_time: f64,
    } optional {}
}

/// Sums a walk up.
#[wasm_bindgen]
pub fn trip(request: Ts<TripRequest>) -> Answer<Ts<Trip>> {
    js::answer(&request, |request, dimension| {
        let stops = [request.start.0, request.via.0, request.end.0];
        Ok(Trip::new(stops, request.trip_time, dimension)?)
    })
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

/// Adds the boat's velocity to the water's.
#[wasm_bindgen]
pub fn crossing(request: Ts<CrossingRequest>) -> Answer<Ts<Crossing>> {
    js::answer(&request, |request, _| {
        Ok(Crossing::new(request.river_width, request.current, request.boat_speed, request.heading)?)
    })
}
