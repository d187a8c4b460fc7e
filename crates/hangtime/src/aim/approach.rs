//! Judging a shot that was aimed some other way: how near it comes to the target.

use glam::DVec3;

use super::{Aim, Target};
use crate::flight::Throw;
use crate::order::sort_by_number;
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
}

impl<'a> Aim<'a> {
    /// Fires a muzzle `velocity` at time 0, and finds its closest approach within a `duration`.
    ///
    /// What is fixed, the timing and `max_time` play no part.
    pub fn closest_approach(&self, velocity: DVec3, duration: f64) -> Result<Approach> {
        self.check()?;
        self.check_obstacles()?;
        check::vector("velocity", velocity)?;
        let flight = self.throw(velocity, 0.0).fly_through(duration)?;
        self.with_target(
            || duration,
            |target| {
                let offset = |time: f64| flight.at(time).position - target.at(time);
                // The gap has a corner where it is zero, but its square is smooth.
                let function = |time: f64| offset(time).length_squared();
                let points = sample_times(target, flight.duration()).into_iter();
                let time = roots::lowest(&mut AtPoints { function, points }, 0.0).at;
                Ok(Approach {
                    time,
                    offset: offset(time),
                    blocked: self.blocker(&flight.clone().until(time)).is_some(),
                })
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
            ..Throw::new(velocity)
        }
    }
}

/// Ascending, after 0 and up to the `duration`.
fn sample_times(target: &Target, duration: f64) -> Vec<f64> {
    // They grow as squares, since a near target is passed in the first moments of a long flight.
    let mut times: Vec<f64> =
        (1..=SAMPLES).map(|i| duration * (f64::from(i) / f64::from(SAMPLES)).powi(2)).collect();
    if let Target::Path(path) = target {
        times.extend(path.iter().map(|waypoint| waypoint.time).filter(|&time| 0.0 < time && time < duration));
        sort_by_number(&mut times, |&value| value);
        times.dedup();
    }
    times
}
