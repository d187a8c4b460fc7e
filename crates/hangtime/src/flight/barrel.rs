//! Where a shot starts, as the barrel turns.
//!
//! A turret yaws about `up` and then pitches, and never rolls. So its `right` is always level.

use glam::{DMat3, DVec2, DVec3};

use super::angles::forward;
use super::{Vertical, World};
use crate::check::flushed;
use crate::{Result, check};

/// A barrel whose level part is shorter than this is upright, and has the yaw 0.
const UPRIGHT: f64 = 1e-12;

/// How a shot leaves the barrel.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Muzzle {
    /// A unit vector; or zero, for a body that was not fired.
    pub(crate) direction: DVec3,
    /// Relative to the shooter.
    pub(crate) speed: f64,
}

/// The muzzle's place, from the point that the barrel turns about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Barrel {
    /// Along the barrel's axis.
    pub(crate) length: f64,
    /// `None` if the muzzle is on that axis.
    beside: Option<Beside>,
}

#[derive(Clone, Copy, Debug)]
struct Beside {
    above: f64,
    right: f64,
    /// The axis of yaw.
    up: DVec3,
}

/// A barrel's own axes.
struct Axes {
    /// Level, under the barrel.
    ahead: DVec3,
    above: DVec3,
    right: DVec3,
}

impl Barrel {
    /// `offset` is above the axis and to its right. The shooter is `at` some point in a `world`.
    #[inline]
    pub(crate) fn new(length: f64, offset: DVec2, world: World, at: DVec3) -> Self {
        let beside = |vertical: Vertical| Beside { above: offset.x, right: offset.y, up: vertical.up_at(at) };
        Self { length, beside: (offset != DVec2::ZERO).then(|| beside(world.vertical())) }
    }

    #[inline(always)]
    pub(crate) fn check(length: f64, offset: DVec2) -> Result<()> {
        check::non_negative("barrel", length)?;
        check::vector("muzzle_offset", offset.extend(0.0))
    }

    /// Whether the muzzle is the point that the barrel turns about.
    pub(crate) fn is_point(&self) -> bool {
        self.length == 0.0 && self.beside.is_none()
    }

    /// Where the muzzle is when the barrel points along a unit `direction`.
    #[inline]
    pub(crate) fn muzzle(&self, direction: DVec3) -> DVec3 {
        direction * self.length + self.offset(direction)
    }

    /// The part of that which is beside the axis.
    #[inline]
    pub(crate) fn offset(&self, direction: DVec3) -> DVec3 {
        self.beside.map_or(DVec3::ZERO, |beside| {
            let axes = Axes::of(direction, beside.up);
            axes.above * beside.above + axes.right * beside.right
        })
    }

    /// ∂muzzle/∂direction.
    pub(crate) fn turning(&self, direction: DVec3) -> DMat3 {
        let of_length = DMat3::IDENTITY * self.length;
        let Some(Beside { above, right, up }) = self.beside else { return of_length };
        let axes = Axes::of(direction, up);
        // Pitching up tips `above` backwards. Yawing right swings `right` backwards, and a tilted `above` to the left.
        let by_pitch = -above * direction;
        let by_yaw = -above * direction.dot(up) * axes.right - right * axes.ahead;
        let cos_pitch = direction.dot(axes.ahead).max(UPRIGHT);
        of_length + outer(by_pitch, axes.above) + outer(by_yaw / cos_pitch, axes.right)
    }

    /// The direction whose line of fire passes through a `point`, and how far along the barrel's axis that point is.
    ///
    /// With an offset, it is `None` for a point that the line cannot meet: too near, or too nearly overhead.
    #[inline]
    pub(crate) fn pointing_at(&self, point: DVec3) -> Option<(DVec3, f64)> {
        let Some(Beside { above, right, up }) = self.beside else {
            let distance = point.length();
            return Some((if distance > 0.0 { point * distance.recip() } else { DVec3::X }, distance));
        };
        // Seen from above, the line of fire is a tangent to a circle of radius `right`.
        let level = point.reject_from_normalized(up);
        let forwards = leg(level.length(), right)?;
        let towards = Axes::of(level.normalize_or_zero(), up);
        let ahead = (towards.ahead * forwards - towards.right * right).normalize_or(towards.ahead);

        // Seen from the side, it is a tangent to one of radius `above`.
        let height = point.dot(up);
        let along = leg(forwards.hypot(height), above)?;
        let cos_pitch = forwards * along + height * above;
        let sin_pitch = height * along - forwards * above;
        let direction = flushed(ahead * cos_pitch + up * sin_pitch).try_normalize()?;
        (cos_pitch >= 0.0).then_some((direction, along))
    }
}

impl Axes {
    fn of(direction: DVec3, up: DVec3) -> Self {
        let level = direction.reject_from_normalized(up);
        let ahead = if level.length() > UPRIGHT { level.normalize() } else { forward(up) };
        let right = ahead.cross(up);
        Self { ahead, above: right.cross(direction), right }
    }
}

/// The third side of a right triangle, if there is such a triangle.
fn leg(hypotenuse: f64, other: f64) -> Option<f64> {
    (hypotenuse >= other.abs()).then(|| ((hypotenuse - other) * (hypotenuse + other)).sqrt())
}

/// The matrix that takes v to a·(b · v).
fn outer(a: DVec3, b: DVec3) -> DMat3 {
    DMat3::from_cols(a * b.x, a * b.y, a * b.z)
}

/// The matrix that keeps only the part of a vector that is across a unit `direction`.
pub(crate) fn across(direction: DVec3) -> DMat3 {
    DMat3::IDENTITY - outer(direction, direction)
}
