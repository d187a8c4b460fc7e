//! Pitch and yaw, measured against a unit vector `up`.

use std::f64::consts::PI;

use glam::{DVec2, DVec3};

/// If the horizontal part of +x has a smaller squared length than this, x is up.
const VERTICAL: f64 = 1e-20;

/// The three unit vectors that angles are measured against.
pub(crate) struct Compass {
    pub(crate) up: DVec3,
    forward: DVec3,
    left: DVec3,
}

impl Compass {
    #[inline]
    pub(crate) fn new(up: DVec3) -> Self {
        let forward = forward(up);
        Self { up, forward, left: up.cross(forward) }
    }

    /// The angle about `up`, right-handed from [`forward`], in (−π, π].
    #[inline]
    pub(crate) fn yaw_of(&self, direction: DVec3) -> f64 {
        // Adding zero turns −0 into +0, which keeps the angle off −π and a vertical shot at 0.
        let leftward_part = direction.dot(self.left) + 0.0;
        let forward_part = direction.dot(self.forward) + 0.0;
        let yaw = angle_of(forward_part, leftward_part);
        if yaw == -PI { PI } else { yaw }
    }
}

/// The angle above the horizontal, within ±π/2.
#[inline]
pub(crate) fn pitch_of(direction: DVec3, up: DVec3) -> f64 {
    angle_of(direction.reject_from_normalized(up).length(), direction.dot(up))
}

/// The horizontal unit vector at which yaw is zero: towards +x, or +y if x is up.
pub(crate) fn forward(up: DVec3) -> DVec3 {
    let level = DVec3::X.reject_from_normalized(up);
    if level.length_squared() > VERTICAL { level.normalize() } else { DVec3::Y }
}

/// atan2(y, x). With glibc, going by way of `atan` takes half the instructions.
#[inline]
fn angle_of(x: f64, y: f64) -> f64 {
    if x > 0.0 {
        (y / x).atan()
    } else if x < 0.0 {
        (y / x).atan() + PI.copysign(y)
    } else {
        y.atan2(x)
    }
}

/// Within ±π.
pub(crate) fn wrapped(angle: f64) -> f64 {
    DVec2::from_angle(angle).to_angle()
}
