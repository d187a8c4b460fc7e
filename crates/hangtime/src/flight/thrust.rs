//! A rocket's motor.

use glam::DMat3;

use super::Muzzle;
use super::barrel::across;
use crate::{Result, check};

/// A burn that ends this share of a step into it ends with the step before, as it was meant to but for rounding.
const SLIVER: f64 = 1e-9;
/// A shot counts as leaving with at least this share of what its burn adds, so that it has a direction to turn.
const LEAST_SPEED: f64 = 1e-9;

/// A steady push along the direction of the launch, from the firing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thrust {
    /// The push on each unit of mass.
    pub acceleration: f64,
    /// How long it lasts. In an engine, it acts through every step that starts before then.
    pub duration: f64,
}

impl Thrust {
    /// A push of some `acceleration` for a `duration`.
    pub fn new(acceleration: f64, duration: f64) -> Self {
        Self { acceleration, duration }
    }

    pub(super) fn check(self) -> Result<()> {
        check::non_negative("thrust.acceleration", self.acceleration)?;
        check::non_negative("thrust.duration", self.duration)
    }

    /// The speed that the whole burn adds, in a vacuum.
    pub(crate) fn boost(self) -> f64 {
        self.acceleration * self.duration
    }

    /// The same, lasting a whole number of steps.
    pub(super) fn in_steps_of(self, dt: f64) -> Self {
        Self { duration: (self.duration / dt - SLIVER).ceil().max(0.0) * dt, ..self }
    }

    /// ∂(the push)/∂(the starting velocity). A sideways change δv turns the barrel, and so the push, by δv / speed.
    pub(super) fn turning(self, muzzle: Muzzle) -> DMat3 {
        let speed = muzzle.speed.abs().max(LEAST_SPEED * self.boost()).copysign(muzzle.speed);
        across(muzzle.direction) * (self.acceleration / speed)
    }
}
