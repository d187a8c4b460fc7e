//! Judging a shot that was aimed some other way: how near it comes to the target.

use glam::DVec3;

use super::{Aim, Target, Timing, Waypoint};
use crate::flight::{Blockers, Budget, Obstacle, Throw};
use crate::roots::{self, AtPoints};
use crate::{Result, check};

/// The gap is sampled this many times, and at each waypoint. Every dip in it is then followed to its bottom.
const SAMPLES: u32 = 256;

/// The moment at which a shot and the target are nearest each other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approach {
    /// Since the firing.
    pub time: f64,
    /// From the target to the shot, then. Its length is the miss.
    pub offset: DVec3,
    /// Whether an obstacle stops the shot before then.
    pub blocked: bool,
    /// When an obstacle stops the shot, if one does before then.
    pub stop_time: Option<f64>,
}

impl<'a> Aim<'a> {
    /// Fires a muzzle `velocity`, and finds its closest approach within a `duration`.
    ///
    /// It is fired at the time of a [`Timing::FireAt`], or else at 0. What is fixed and `max_time` play no part.
    pub fn closest_approach(&self, velocity: DVec3, duration: f64) -> Result<Approach> {
        self.check()?;
        Obstacle::check_all(self.obstacles)?;
        check::vector("velocity", velocity)?;
        let fire_time = if let Timing::FireAt(time) = self.timing { time } else { 0.0 };
        let flight = self.throw(velocity, fire_time).fly_through(duration)?;
        self.with_target(
            || fire_time + duration,
            |target| {
                let offset = |time: f64| flight.at(time).position - target.at(fire_time + time);
                let path: &[Waypoint] = if let Target::Path(path) = target { path } else { &[] };
                let corners: Vec<f64> = path.iter().map(|waypoint| waypoint.time - fire_time).collect();
                let time = nearest_moment(&offset, flight.duration(), &corners);
                let passage = Blockers::new(self.obstacles, self.physics.planet)
                    .passage(&flight.clone().until(time), &self.budget_for_checks())
                    .ok_or_else(|| Budget::exhausted("duration", "give a short `duration`"))?;
                let stop_time = passage.contact().map(|contact| contact.time);
                Ok(Approach { time, offset: offset(time), blocked: stop_time.is_some(), stop_time })
            },
        )
    }

    /// A muzzle `velocity`, fired by this shooter at some `time`.
    pub fn throw(&self, velocity: DVec3, time: f64) -> Throw<'a> {
        Throw {
            from: self.from + self.shooter_velocity * time,
            shooter_velocity: self.shooter_velocity,
            barrel: self.barrel,
            muzzle_offset: self.muzzle_offset,
            physics: self.physics,
            gravity_path: self.gravity_path,
            fire_time: time,
            allowance: self.allowance,
            ..Throw::new(velocity)
        }
    }
}

/// The time, up to a `duration`, at which an `offset` is shortest. It is smooth, but for some `corners`.
pub(super) fn nearest_moment(offset: &dyn Fn(f64) -> DVec3, duration: f64, corners: &[f64]) -> f64 {
    // They grow as squares, since a near target is passed in the first moments of a long flight.
    let mut times: Vec<f64> =
        (1..=SAMPLES).map(|i| duration * (f64::from(i) / f64::from(SAMPLES)).powi(2)).collect();
    times.extend(corners.iter().filter(|&&time| 0.0 < time && time < duration));
    times.sort_unstable_by(f64::total_cmp);
    times.dedup();
    // The gap has a corner where it is zero, but its square is smooth.
    let function = |time: f64| offset(time).length_squared();
    roots::lowest(&mut AtPoints { function, points: times.into_iter() }, 0.0).at
}
