//! Exercises.

use hangtime_js::{self as js, Answer, Vector, request};
use hangtime_labs::exercise::{
    self, Answering, DriveBy, DriveByShot, DriveByWorking, Launch, LaunchSlips, Mark, Tolerance, Until,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A seed's own version of a number.
#[wasm_bindgen]
pub fn varied(value: f64, key: &str) -> f64 {
    exercise::varied(value, key)
}

/// A seed's own number within a teacher's range.
#[wasm_bindgen]
pub fn drawn_between(least: f64, most: f64, key: &str) -> f64 {
    exercise::drawn_between(least, most, key)
}

/// The speed and the angle, in degrees, at which one shot of an imperfect launcher leaves.
#[wasm_bindgen]
pub fn scattered(speed: f64, angle: f64, percent: f64, key: &str) -> Vec<f64> {
    exercise::scattered(speed, angle, percent / 100.0, key).into()
}

/// For a right answer that came at some `attempt`, counted from 1.
#[wasm_bindgen]
pub fn score(attempt: usize, saw_steps: bool) -> f64 {
    exercise::score(attempt, saw_steps)
}

request! {
    /// An answer to mark.
    MarkRequest {
        given: f64,
        answers: Vec<f64>,
        slips: Vec<f64>,
        tolerance: f64,
        is_percent: bool,
        is_direction: bool,
    } optional {
        /// A right answer is greater than this.
        over: f64,
    }
}

/// How many degrees a direction may be off by, when the tolerance is a percentage.
#[wasm_bindgen]
pub fn degrees_allowed(percent: f64) -> f64 {
    Tolerance::Relative(percent / 100.0).in_degrees()
}

/// Marks it.
#[wasm_bindgen]
pub fn mark(request: Ts<MarkRequest>) -> Answer<Ts<Mark>> {
    js::answer(&request, |request, _| {
        let tolerance = if request.is_percent {
            Tolerance::Relative(request.tolerance / 100.0)
        } else {
            Tolerance::Absolute(request.tolerance)
        };
        let kind = if request.is_direction {
            Answering::Direction
        } else {
            request.over.map_or(Answering::Number, Answering::Over)
        };
        Ok(Mark::new(request.given, &request.answers, &request.slips, tolerance, kind))
    })
}

request! {
    /// A launch in a vacuum. It is followed for a `time` or a `distance`; or else to where it lands.
    LaunchRequest {
        speed: f64,
        angle: f64,
        gravity: f64,
    } optional {
        time: f64,
        distance: f64,
        /// Above what it lands on.
        height: f64,
        slope: f64,
    }
}

/// Works a launch through as a student would, rightly and wrongly.
#[wasm_bindgen]
pub fn launch_slips(request: Ts<LaunchRequest>) -> Answer<Ts<LaunchSlips>> {
    js::answer(&request, |&LaunchRequest { speed, angle, gravity, time, distance, height, slope }, _| {
        let landing = Until::Landing { height: height.unwrap_or(0.0), slope: slope.unwrap_or(0.0) };
        let until = time.map(Until::Time).or(distance.map(Until::Distance)).unwrap_or(landing);
        Ok(Launch { speed, angle, gravity, until }.slips())
    })
}

request! {
    /// A shot from a robot at the origin.
    DriveByRequest {
        target: Vector,
        velocity: Vector,
        speed: f64,
        time: f64,
    } optional {
        bearing: f64,
    }
}

/// The working, and the shot that was asked for.
#[derive(Serialize, Tsify)]
pub struct DriveByResult {
    working: DriveByWorking,
    shot: DriveByShot,
}

/// Fires from a moving robot as a student would.
#[wasm_bindgen]
pub fn drive_by(request: Ts<DriveByRequest>) -> Answer<Ts<DriveByResult>> {
    js::answer(&request, |request, _| {
        let scene = DriveBy {
            target: request.target.0.truncate(),
            velocity: request.velocity.0.truncate(),
            speed: request.speed,
        };
        Ok(DriveByResult { working: scene.working(), shot: scene.shot(request.time, request.bearing) })
    })
}
