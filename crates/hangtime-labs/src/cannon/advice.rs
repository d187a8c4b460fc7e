//! Speeds that the lab advises. Each is short enough to type, and works when it is typed.

use glam::DVec3;
use hangtime::aim::{Aim, Fixed};
use hangtime::flight::Throw;
use serde::Serialize;
use tsify::Tsify;

use super::pass::bearing;
use crate::rounding::round_up;

/// A rocket may need no speed at all. It is advised at least this share of the one that it has.
const LEAST_SHARE: f64 = 1e-3;

/// The `needed` speed of an `aim`, rounded up to the fewest digits with which it still hits.
pub fn speed_to_advise(aim: &Aim, needed: f64) -> f64 {
    let Fixed::Speed(given) = aim.fixed else { return needed };
    let hits = |&speed: &f64| {
        let mut again = *aim;
        again.fixed = Fixed::Speed(speed);
        let mut launches = Vec::new();
        // A search that is cut short is an error, but keeps its hits.
        let _ = again.launches(&mut launches);
        !launches.is_empty()
    };
    let rounded = [3, 4, 6, 9].map(|digits| round_up(needed.max(LEAST_SHARE * given), digits));
    rounded.into_iter().find(hits).unwrap_or(needed)
}

/// The muzzle speeds that keep a shot from coming down, by Newton's law.
#[derive(Debug, Serialize, Tsify)]
pub struct OrbitSpeeds {
    /// For a circle, fired level.
    pub circle: f64,
    /// To escape, at the throw's own pitch.
    pub escape: f64,
}

impl OrbitSpeeds {
    /// `None` unless there is a planet and no speed of light; or if the cannon is already that fast.
    pub(super) fn of(throw: &Throw, muzzle: DVec3) -> Option<Self> {
        let planet = throw.physics.planet.filter(|_| throw.physics.light_speed.is_none())?;
        let direction = throw.velocity.try_normalize()?;
        let level = bearing(direction, throw.vertical().up_at(throw.from));
        // The positive root p of |shooter's velocity + p·direction|² = speed².
        let muzzle_speed = |direction: DVec3, speed_squared: f64| {
            let along = throw.shooter_velocity.dot(direction);
            let lacking = speed_squared - throw.shooter_velocity.length_squared();
            (lacking > 0.0).then(|| round_up((along * along + lacking).sqrt() - along, 4))
        };
        // A circle needs v² = μ/r, and escape twice that.
        Some(Self {
            circle: muzzle_speed(level, planet.mu / throw.from.distance(planet.center))?,
            escape: muzzle_speed(direction, 2.0 * planet.mu / muzzle.distance(planet.center))?,
        })
    }
}
