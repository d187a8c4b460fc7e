use glam::DVec3;

use super::Launch;
use crate::flight::{Barrel, Reach};

/// How the launcher is set for one flight: which way the barrel points, and how fast the shot leaves it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Setting {
    /// A unit vector.
    pub(super) direction: DVec3,
    /// Negative if the barrel or the thrust alone reaches past the target. No such setting is a hit, but it keeps the speed needed
    /// a continuous function of the time.
    pub(super) speed: f64,
    /// The time of flight.
    pub(super) time: f64,
}

impl Setting {
    /// Solves direction·(barrel + carry·speed) = `offset`, which runs from a dropped shot to the target at `time`.
    ///
    /// `carry` is how far each unit of muzzle speed has carried a shot by then: in a vacuum, the time itself.
    #[inline]
    pub(super) fn covering(offset: DVec3, barrel: f64, carry: f64, time: f64) -> Self {
        let distance = offset.length();
        let direction = if distance > 0.0 { offset * distance.recip() } else { DVec3::X };
        Self { direction, speed: (distance - barrel) / carry, time }
    }

    /// The same for any barrel and thrust, given the `target`'s place from the shooter. `None` if the barrel cannot
    /// be pointed at it.
    #[inline]
    pub(super) fn reaching(target: DVec3, barrel: &Barrel, reach: Reach, time: f64) -> Option<Self> {
        let (direction, distance) = barrel.pointing_at(target - reach.center)?;
        Some(Self { direction, speed: (distance - barrel.length - reach.push) / reach.carry, time })
    }

    /// The muzzle velocity, relative to the shooter.
    #[inline]
    pub(super) fn velocity(&self) -> DVec3 {
        self.direction * self.speed
    }

    #[inline]
    pub(super) fn launch(&self) -> Launch {
        Launch { velocity: self.velocity(), time: self.time }
    }
}
