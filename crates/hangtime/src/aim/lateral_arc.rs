//! A set level speed and a set apex, with gravity chosen to suit. Games lob shots this way, so that each looks alike.
//!
//! Where flights are affine, gravity has no part in the level motion. So the level speed alone settles the flight
//! time. For that time the apex then rises with gravity, and one strength gives the apex that was asked for.

use glam::DVec2;

use super::{Aim, Aimed, Fixed, Reason, Shot};
use crate::flight::Force;
use crate::flight::Physics;
use crate::roots::{self, Sample};
use crate::{Error, Result, check};

/// A target that is level with the apex is hit at that height under any weak gravity. An apex that is higher by this
/// share picks the strongest, under which the shot peaks as it hits.
const HEADROOM: f64 = 1e-13;
/// The bracket on gravity is doubled at most this many times. Drag lowers a peak by far less than that.
const MOST_DOUBLINGS: i32 = 60;

impl Aim<'_> {
    pub(super) fn solve_lateral_arc(&self, speed: f64, apex: f64) -> Result<Aimed> {
        let unrestricted = Self { pitch_limits: None, obstacles: &[], clear: false, ..*self };
        let level = unrestricted.under_gravity(0.0, Fixed::LateralSpeed(speed)).solve()?;
        let mut aimed = Aimed { reason: level.reason.or(Some(Reason::ApexTooLow)), ..Aimed::default() };
        for time in level.shots.iter().map(|shot| shot.time) {
            let Some(gravity) = unrestricted.gravity_for(apex, time) else { continue };
            let Aimed { shots, reason, .. } = self.under_gravity(gravity, Fixed::Time(time)).solve()?;
            aimed.shots.extend(shots.into_iter().map(|shot| Shot { gravity: Some(gravity), ..shot }));
            aimed.reason = reason;
        }
        Ok(Aimed { reason: aimed.reason.filter(|_| aimed.shots.is_empty()), ..aimed })
    }

    /// The strength of gravity under which the shot that hits at `time` peaks at `apex`. `None` if it is always higher.
    fn gravity_for(&self, apex: f64, time: f64) -> Option<f64> {
        let excess = &mut |gravity: f64| {
            let aimed = self.under_gravity(gravity, Fixed::Time(time)).solve().ok();
            let peak = aimed.and_then(|aimed| aimed.shots.first().map(|shot| shot.apex));
            peak.map_or(f64::NAN, |peak| peak - apex * (1.0 + HEADROOM))
        };
        let weak = Some(Sample::of(&mut *excess, 0.0)).filter(|sample| sample.value < 0.0)?;
        // In a vacuum, a shot that lands level with its start has risen by g·t²/8.
        let guess = 8.0 * apex / (time * time);
        let mut stronger = (0..MOST_DOUBLINGS).map(|n| Sample::of(&mut *excess, guess * 2.0_f64.powi(n)));
        let strong = stronger.find(|sample| sample.value >= 0.0)?;
        Some(roots::between(excess, [weak, strong], 0.0).at)
    }

    fn under_gravity(&self, strength: f64, fixed: Fixed) -> Self {
        let up = self.physics.up();
        Self { fixed, physics: Physics { gravity: -strength * up, up: Some(up), ..self.physics }, ..*self }
    }

    pub(super) fn check_lateral_arc(self, speed: f64, apex: f64) -> Result<()> {
        check::positive("lateral_speed", speed)?;
        check::positive("apex", apex)?;
        let force = self.physics.forces().find(|force| force.couples_axes());
        let couplings = [
            ("barrel", self.barrel != 0.0),
            ("muzzle_offset", self.muzzle_offset != DVec2::ZERO),
            (force.map_or("", Force::field), force.is_some()),
            ("target_falls", self.target_falls),
            ("gravity_path", self.gravity_path.is_some()),
            ("planet", self.physics.planet.is_some()),
            ("light_speed", self.physics.light_speed.is_some()),
        ];
        let Some((field, _)) = couplings.into_iter().find(|&(_, is_present)| is_present) else {
            return Ok(());
        };
        let message = format!(
            "`{field}` does not combine with both `lateral_speed` and `apex`, which solve for a gravity that acts \
             only on the shot's height. Leave out `apex`."
        );
        Err(Error::invalid(field, message))
    }
}
