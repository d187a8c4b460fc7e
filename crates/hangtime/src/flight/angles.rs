//! Pitch and yaw, measured against a unit vector `up`.

use std::f64::consts::PI;

use glam::DVec3;

/// If the horizontal part of +x has a smaller squared length than this, x is up.
const VERTICAL: f64 = 1e-20;

/// The angle above the horizontal, within ±π/2.
pub(crate) fn pitch_of(direction: DVec3, up: DVec3) -> f64 {
    direction.dot(up).atan2(direction.reject_from_normalized(up).length())
}

/// The angle about `up`, right-handed from [`forward`], in (−π, π].
pub(crate) fn yaw_of(direction: DVec3, up: DVec3) -> f64 {
    let forward = forward(up);
    // Adding zero turns −0 into +0, which keeps the angle off −π and a vertical shot at 0.
    let leftward_part = direction.dot(up.cross(forward)) + 0.0;
    let forward_part = direction.dot(forward) + 0.0;
    let yaw = leftward_part.atan2(forward_part);
    if yaw == -PI { PI } else { yaw }
}

/// The horizontal unit vector at which yaw is zero: towards +x, or +y if x is up.
pub(crate) fn forward(up: DVec3) -> DVec3 {
    let level = DVec3::X.reject_from_normalized(up);
    if level.length_squared() > VERTICAL { level.normalize() } else { DVec3::Y }
}
