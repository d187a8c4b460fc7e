use std::f64::consts::{PI, TAU};

use crate::flight::angles::wrapped;
use crate::{Error, Result, check};

/// How a turret is mounted, and how far it can turn. The default faces forward and turns without end.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turret {
    /// The way that its zero points, in the robot's frame.
    pub mounting_angle: f64,
    /// Its clockwise limit, from its own zero.
    pub min: f64,
    /// Its counter-clockwise limit. The two may be more than a turn apart.
    pub max: f64,
}

impl Default for Turret {
    fn default() -> Self {
        Self { mounting_angle: 0.0, min: f64::NEG_INFINITY, max: f64::INFINITY }
    }
}

impl Turret {
    pub(super) fn check(&self) -> Result<()> {
        check::number("turret.mounting_angle", self.mounting_angle)?;
        if self.min != f64::NEG_INFINITY {
            check::number("turret.min", self.min)?;
        }
        if self.max != f64::INFINITY {
            check::number("turret.max", self.max)?;
        }
        if self.min <= self.max {
            return Ok(());
        }
        Err(Error::invalid("turret.min", "`turret.min` must not be more than `turret.max`."))
    }

    /// The turn that points along `direction`, in the robot's frame: of those within the limits, the nearest to zero.
    /// If there is none, the error is the limit that points nearest.
    pub(super) fn turn_to(&self, direction: f64) -> std::result::Result<f64, f64> {
        let shortest = wrapped(direction - self.mounting_angle);
        let whole_turns = if shortest < self.min {
            ((self.min - shortest) / TAU).ceil()
        } else {
            ((self.max - shortest) / TAU).floor().min(0.0)
        };
        let turn = shortest + whole_turns * TAU;
        if (self.min..=self.max).contains(&turn) {
            return Ok(turn);
        }
        let is_min_nearer = wrapped(shortest - self.min).abs() <= wrapped(shortest - self.max).abs();
        Err(if is_min_nearer { self.min } else { self.max })
    }
}

/// Turning the aim by δ moves the landing along a chord of 2·distance·sin(δ/2), which must be within the radius.
pub(super) fn bearing_tolerance(goal_radius: f64, distance: f64) -> f64 {
    if goal_radius < 2.0 * distance { 2.0 * (goal_radius / (2.0 * distance)).asin() } else { PI }
}
