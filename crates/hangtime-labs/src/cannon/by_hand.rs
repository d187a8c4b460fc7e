use std::ops::RangeInclusive;

use glam::DVec3;
use hangtime::Result;
use hangtime::aim::{Aim, Fixed, Shot, Timing};
use hangtime::flight::Throw;
use serde::Serialize;
use tsify::Tsify;

use super::pass::{Chase, bearing};
use super::tracks::TargetTrack;
use super::trial::Trial;

const PLOTTED_DEGREES: RangeInclusive<i32> = -30..=89;

/// A cannon that fires with a set power. The player chooses its elevation.
#[derive(Debug)]
pub struct HandAimed<'a> {
    aim: Aim<'a>,
    power: f64,
    hits: Vec<Shot>,
}

/// The miss at each angle for one power: the function whose root the player is finding.
#[derive(Debug, Serialize, Tsify)]
pub struct MissCurve {
    /// Degrees, and heights above the target as the shot passes it; NaN where the shot never gets there, or
    /// the barrel cannot be pitched so.
    pub points: Vec<[f64; 2]>,
    /// The degrees at which the shot hits, and is not blocked.
    pub roots: Vec<f64>,
}

impl<'a> HandAimed<'a> {
    /// Takes the scene from `aim`, and the muzzle speed from `power`.
    pub fn new(mut aim: Aim<'a>, power: f64) -> Result<Self> {
        aim.fixed = Fixed::Speed(power);
        // A hit that is blocked still says which way to turn the barrel.
        aim.clear = false;
        Ok(Self { aim, power, hits: aim.solve()?.shots })
    }

    /// Fires at an elevation, in radians.
    pub fn fire(&self, angle: f64) -> Result<Trial> {
        let (velocity, fire_time) = self.launch(angle)?;
        Trial::fire(&self.aim, velocity, fire_time)
    }

    /// Fires at every whole degree.
    pub fn miss_curve(&self) -> Result<MissCurve> {
        let mut points = Vec::new();
        for degrees in PLOTTED_DEGREES.map(f64::from) {
            let angle = degrees.to_radians();
            let (velocity, fire_time) = self.launch(angle)?;
            let pass =
                Chase::new(&self.aim, velocity, fire_time)?.pass().filter(|_| self.aim.can_pitch_to(angle));
            points.push([degrees, pass.map_or(f64::NAN, |pass| pass.above)]);
        }
        let clear_hits = self.hits.iter().filter(|hit| !hit.blocked);
        Ok(MissCurve { points, roots: clear_hits.map(|hit| hit.pitch.to_degrees()).collect() })
    }

    /// The muzzle velocity, and when to fire it.
    ///
    /// The bearing is that of the hit nearest in elevation; so is the moment, if it is the hit that is timed.
    /// With no hit, it is straight at the target.
    fn launch(&self, angle: f64) -> Result<(DVec3, f64)> {
        let gap = |hit: &Shot| (hit.pitch - angle).abs();
        let goes_through_planet = |hit: &Shot| self.aim.physics.planet.is_some() && hit.blocked;
        let hits = self.hits.iter().filter(|hit| !goes_through_planet(hit));
        let nearest = hits.min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let fire_time = match self.aim.timing {
            Timing::FireAt(time) => time,
            Timing::HitAt(_) | Timing::HitNear(_) | _ => nearest.map_or(0.0, |hit| hit.fire_time),
        };
        let from = self.aim.from + self.aim.shooter_velocity * fire_time;
        let towards = match nearest {
            Some(hit) => hit.velocity,
            None => TargetTrack::new(&self.aim, fire_time)?.at(fire_time) - from,
        };
        Ok((elevated(towards, self.aim.vertical().up_at(from), angle) * self.power, fire_time))
    }
}

/// The muzzle velocity of a cannon with no target. It faces +x; round a planet, clockwise.
pub fn launch_velocity(cannon: &Throw, angle: f64, power: f64) -> DVec3 {
    let up = cannon.vertical().up_at(cannon.from);
    let towards = if cannon.physics.planet.is_some() { up.cross(DVec3::Z) } else { DVec3::X };
    elevated(towards, up, angle) * power
}

/// The unit vector that is an `angle` above the level, on the bearing of `towards`.
fn elevated(towards: DVec3, up: DVec3, angle: f64) -> DVec3 {
    bearing(towards, up) * angle.cos() + up * angle.sin()
}
