//! What acts on a shot: the drag of a real object, and the forces at one moment.

use std::f64::consts::FRAC_PI_4;

use glam::DVec3;
use hangtime::flight::{Medium, Throw};
use hangtime::{Error, Result};
use serde::Serialize;
use tsify::Tsify;

/// The velocity is differenced over this share of the flight.
const STEP: f64 = 1e-4;
/// A force that is smaller than this share of the others is the error of that difference.
const NOISE: f64 = 1e-5;

/// The k of a = −k·|v|·v, from the drag equation F = ½·ρ·C·A·v².
pub fn quadratic_drag(mass: f64, diameter: f64, drag_coefficient: f64, air_density: f64) -> Result<f64> {
    if mass <= 0.0 {
        return Err(Error::invalid("mass", "`mass` must be more than 0."));
    }
    let area = FRAC_PI_4 * diameter * diameter;
    Ok(0.5 * air_density * drag_coefficient * area / mass)
}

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
