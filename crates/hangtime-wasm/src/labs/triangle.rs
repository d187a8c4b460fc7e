//! The triangle lesson: an angle from two sides, a reticle's step, and three ways to aim.

use hangtime::aim::{Aim, Fixed, Target};
use hangtime::flight::Flight;
use hangtime::glam::{DVec2, DVec3};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::cannon::trial;
use crate::api::physics::PhysicsFields;
use crate::api::shot::pair;
use crate::js::{self, Answer, Error, Flat, Result, Vector, request};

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
        let to = request.to.0;
        let mut moving = Aim::new(Target::steady(to, request.target_velocity.0), Fixed::Speed(request.speed));
        moving.physics = request.physics.build(2)?;
        let mut still = moving;
        still.target = Target::still(to);
        let low = |aim: &Aim| aim.solve().map(|aimed| aimed.shots.first().map(|shot| shot.velocity));
        let velocities =
            [to.try_normalize().map(|direction| direction * request.speed), low(&still)?, low(&moving)?];
        let fire = |velocity: DVec3| -> Result<_> {
            let (time, miss) = trial(&moving, velocity)?.parts();
            let flight = Flight::new(&moving.physics, DVec3::ZERO, velocity, time)?;
            let points = Flat::of(flight.sample(48)?.map(|(_, state)| state.position), 2);
            Ok(TriangleShot {
                angle: velocity.truncate().to_angle(),
                time,
                miss,
                points,
                target: pair(moving.target.at(time).truncate()),
            })
        };
        let (hypotenuse, stick) = (to.length(), DVec2::from_angle(request.stick));
        let ratio = |above: f64, below: f64| Some(above / below).filter(|ratio| ratio.is_finite());
        Ok(TriangleResult {
            adjacent: to.x,
            opposite: to.y,
            hypotenuse,
            angle: to.y.atan2(to.x),
            atan_angle: ratio(to.y, to.x).map(f64::atan),
            sine: ratio(to.y, hypotenuse),
            cosine: ratio(to.x, hypotenuse),
            tangent: ratio(to.y, to.x),
            stick: pair(stick),
            reticle_step: pair(stick * request.sensitivity),
            shots: velocities
                .into_iter()
                .map(|velocity| velocity.map(fire).transpose())
                .collect::<Result<_>>()?,
        })
    })
}
