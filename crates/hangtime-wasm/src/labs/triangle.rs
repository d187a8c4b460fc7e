//! The triangle lab. Its result is an element's `result`, and so is promised to stay.

use hangtime_js::{self as js, Answer, Error, Flat, Vector, pair, request};
use hangtime_labs::triangle::{Attempt, Triangle, attempts, reticle_step};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::api::physics::PhysicsFields;

request! {
    /// A barrel at the origin.
    TriangleRequest extends physics: PhysicsFields {
        to: Vector,
        speed: f64,
        target_velocity: Vector,
        /// The way that a stick is pushed.
        stick: f64,
        sensitivity: f64,
    } optional {}
}

/// The `result` of `<hangtime-triangle>`: the right triangle from the barrel to the target.
/// Ratios are null where their divisor is 0.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TriangleResult {
    adjacent: f64,
    opposite: f64,
    hypotenuse: f64,
    /// By atan2.
    angle: f64,
    /// By atan, which is wrong whenever the target is behind.
    atan_angle: Option<f64>,
    sine: Option<f64>,
    cosine: Option<f64>,
    tangent: Option<f64>,
    /// The point on the unit circle, and the reticle's movement.
    stick: [f64; 2],
    reticle_step: [f64; 2],
    /// Straight at the target, allowing for drop, and allowing for drop and lead. Null where that cannot reach.
    shots: Vec<Option<TriangleShot>>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct TriangleShot {
    angle: f64,
    time: f64,
    /// How far above the target it passes. Null if it never gets there.
    miss: Option<f64>,
    /// Its least distance from the target at any one time.
    closest: f64,
    hits: bool,
    points: Flat,
    /// Where the target is by then.
    target: [f64; 2],
}

/// Works the whole lesson out.
#[wasm_bindgen]
pub fn triangle(request: Ts<TriangleRequest>) -> Answer<Ts<TriangleResult>> {
    js::answer(&request, |request, dimension| {
        if dimension != 2 {
            return Err(Error::invalid("to", "The triangle is flat, so `to` is two numbers: x and y."));
        }
        let triangle = Triangle { to: request.to.0.truncate() };
        let attempts =
            attempts(request.to.0, request.target_velocity.0, request.speed, request.physics.build(2)?)?;
        Ok(TriangleResult {
            adjacent: triangle.to.x,
            opposite: triangle.to.y,
            hypotenuse: triangle.hypotenuse(),
            angle: triangle.angle(),
            atan_angle: triangle.atan_angle(),
            sine: triangle.sine(),
            cosine: triangle.cosine(),
            tangent: triangle.tangent(),
            stick: pair(reticle_step(request.stick, 1.0)),
            reticle_step: pair(reticle_step(request.stick, request.sensitivity)),
            shots: attempts.into_iter().map(|attempt| attempt.map(TriangleShot::from)).collect(),
        })
    })
}

impl From<Attempt> for TriangleShot {
    fn from(attempt: Attempt) -> Self {
        Self {
            angle: attempt.angle,
            time: attempt.trial.time,
            miss: attempt.trial.miss,
            closest: attempt.trial.closest,
            hits: attempt.hits,
            points: Flat::of(attempt.points.into_iter(), 2),
            target: pair(attempt.target),
        }
    }
}
