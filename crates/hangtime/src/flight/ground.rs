//! What a throw comes down to: a level, a slope, or a planet's surface.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use super::{Start, Throw, Vertical};
use crate::{Error, Result, check};

/// A start within this share of a planet's radius of its surface is on it.
const ON_SURFACE: f64 = 1e-12;

/// A surface, as seen from where a flight starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ground {
    /// Straight out of it.
    pub(super) normal: Vertical,
    /// How far it is above the start, along the normal.
    pub(super) level: f64,
}

impl Ground {
    pub(super) fn under(throw: &Throw, start: &Start) -> Option<Self> {
        let vertical = throw.vertical();
        if let Some(planet) = throw.physics.planet {
            let radius = planet.radius?;
            let level = radius - start.position.distance(planet.center);
            let is_on_surface = level.abs() <= ON_SURFACE * radius;
            return Some(Self { normal: vertical, level: if is_on_surface { 0.0 } else { level } });
        }
        let up = vertical.up_at(start.position);
        let Some(slope) = throw.slope else {
            return Some(Self { normal: vertical, level: throw.ground? - start.position.dot(up) });
        };
        // A shot straight up or down has no level direction, so the ground rises along x.
        let level_part = |vector: DVec3| vector.reject_from_normalized(up).try_normalize();
        let ahead = level_part(start.velocity).or_else(|| level_part(DVec3::X)).unwrap_or(DVec3::Y);
        let normal = up * slope.cos() - ahead * slope.sin();
        let to_foot = up * throw.ground.map_or(0.0, |ground| ground - throw.from.dot(up));
        Some(Self {
            normal: Vertical::Flat(normal),
            level: (throw.from - start.position + to_foot).dot(normal),
        })
    }

    /// No coordinate may be larger than the `extent`.
    pub(super) fn check(throw: &Throw, extent: f64) -> Result<()> {
        if let Some(ground) = throw.ground {
            check::within("ground", ground, extent)?;
        }
        if throw.slope.is_some_and(|slope| slope.is_nan() || slope.abs() >= FRAC_PI_2) {
            return Err(Error::invalid("slope", "`slope` is in radians, and must be between −π/2 and π/2."));
        }
        let flat_field = throw.ground.map(|_| "ground").or(throw.slope.map(|_| "slope"));
        match flat_field.filter(|_| throw.physics.planet.is_some()) {
            Some(field) => Err(Error::unsupported(field, "planet", "the ground is at its `radius`")),
            None => Ok(()),
        }
    }
}
