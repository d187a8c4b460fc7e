//! The commonest request, answered without the machinery that the others need: a fixed speed, in a vacuum, with
//! nothing in the way.

use super::hits::for_each_hit;
use super::problem::Problem;
use super::setting::Setting;
use super::{Aim, Fixed, Shot, Target, Timing};
use crate::flight::Budget;
use crate::flight::angles::{Compass, pitch_of};

/// A low arc and a high one.
const USUAL_HITS: usize = 2;

impl Aim<'_> {
    /// Its hits, if it is such a request. It is empty otherwise, as it is if there are none.
    #[inline(always)]
    pub(super) fn plain_shots(&self) -> Vec<Shot> {
        if let (Fixed::Speed(_), Timing::FireAt(fire_time), Target::Moving { .. }) =
            (self.fixed, self.timing, self.target)
            && self.is_plain()
            && self.obstacles.is_empty()
            && !(self.target_falls || self.is_restricted())
        {
            let budget = Budget::new(0, None);
            let problem = Problem::new(self, &self.target, fire_time, &budget);
            let compass = Compass::new(self.physics.up());
            let mut shots = Vec::with_capacity(USUAL_HITS);
            for_each_hit(&problem, self.fixed, |hit| {
                shots.push(self.parabolic_shot(hit, fire_time, &compass))
            });
            return shots;
        }
        Vec::new()
    }

    fn parabolic_shot(&self, setting: Setting, fire_time: f64, compass: &Compass) -> Shot {
        let Setting { direction, speed, time } = setting;
        let gravity = self.physics.gravity;
        let up = compass.up;
        let muzzle = self.from + self.shooter_velocity * fire_time + direction * self.barrel;
        let velocity = setting.velocity() + self.shooter_velocity;
        let moved_by = |time: f64| velocity * time + gravity * (0.5 * time * time);
        let point = muzzle + moved_by(time);
        // It is highest where it stops climbing, or else at one end.
        let pull = -gravity.dot(up);
        let peak_time = if pull > 0.0 { (velocity.dot(up) / pull).clamp(0.0, time) } else { time };
        Shot {
            velocity: setting.velocity(),
            speed,
            pitch: pitch_of(direction, up),
            yaw: compass.yaw_of(direction),
            time,
            fire_time,
            muzzle,
            point,
            impact_velocity: velocity + gravity * time,
            apex: moved_by(peak_time).dot(up).max(0.0),
            miss: point.distance(self.target.at(fire_time + time)),
            blocked: false,
            over_speed_cap: false,
            plane_is_open: false,
            gravity: None,
        }
    }
}
