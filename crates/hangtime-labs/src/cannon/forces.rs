//! The forces on a shot at one moment.

use glam::DVec3;
use hangtime::Result;
use hangtime::flight::{Medium, Throw};
use serde::Serialize;
use tsify::Tsify;

/// The velocity is differenced over this share of the flight.
const STEP: f64 = 1e-4;
/// A force that is smaller than this share of the others is the error of that difference.
const NOISE: f64 = 1e-5;

/// At one moment of a flight.
#[derive(Debug, Serialize, Tsify)]
pub struct Forces {
    /// From all of them together.
    pub acceleration: DVec3,
    /// Mass × gravity.
    pub weight: DVec3,
    /// All else: drag, spin and thrust.
    pub rest: DVec3,
    /// Mass × acceleration.
    pub net: DVec3,
}

impl Forces {
    /// At a `time` after the firing. The acceleration is read from the flight itself, so it suits any physics.
    pub fn new(throw: &Throw, time: f64, mass: f64) -> Result<Self> {
        let flight = throw.fly()?.flight;
        // An engine changes the velocity only once a step.
        let step = if let Medium::Engine(engine) = throw.physics.medium {
            engine.dt
        } else {
            STEP * flight.duration()
        };
        let early = (time - 0.5 * step).min(flight.duration() - step).max(0.0);
        let change = flight.at(early + step).velocity - flight.at(early).velocity;
        let middle = early + 0.5 * step;
        let gravity = throw.gravity_at(flight.at(middle).position, middle);
        let rest = if step > 0.0 { change / step - gravity } else { DVec3::ZERO };
        let rest = DVec3::select(rest.abs().cmpgt(DVec3::splat(NOISE * gravity.length())), rest, DVec3::ZERO);
        Ok(Self {
            acceleration: gravity + rest,
            weight: mass * gravity,
            rest: mass * rest,
            net: mass * (gravity + rest),
        })
    }
}
