use glam::DVec3;
use hangtime::Result;
use hangtime::aim::{Aim, Target, Timing};
use serde::Serialize;
use tsify::Tsify;

use super::pass::{Chase, ROUNDING};

/// The target's radius, as a share of its distance. So it looks the same, and is as hard to hit, at any scale.
const TARGET_SIZE: f64 = 0.025;

/// A shot that was aimed by hand, and how it does.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Trial {
    /// Whether it hits.
    pub outcome: Outcome,
    /// The muzzle velocity.
    pub velocity: DVec3,
    /// Where the cannon is as it fires.
    pub from: DVec3,
    /// When it fires.
    pub fire_time: f64,
    /// How long it takes to pass the target, or to be given up on.
    pub time: f64,
    /// How far above the target it passes. Null if it never gets there.
    pub miss: Option<f64>,
    /// How far to either side it passes.
    pub aside: f64,
    /// Its least distance from the target's centre at any one time.
    pub closest: f64,
    /// The target is drawn this large, and a shot that touches it hits.
    pub target_radius: f64,
}

/// What comes of a [`Trial`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// It touches the target.
    Hit,
    /// It goes by.
    Miss,
    /// An obstacle or the planet stops it first.
    Blocked,
    /// The barrel cannot be pitched so.
    PitchLimited,
}

/// The size of the target of an `aim`. It goes by the distance at time 0, or to the farthest waypoint.
fn target_radius(aim: &Aim) -> f64 {
    let distance = if let Target::Path(path) = aim.target {
        path.iter().map(|waypoint| waypoint.position.distance(aim.from)).fold(0.0, f64::max)
    } else {
        aim.target.at(0.0).distance(aim.from)
    };
    TARGET_SIZE * distance
}

impl Trial {
    /// Fires `velocity` at a `fire_time`.
    pub fn fire(aim: &Aim, velocity: DVec3, fire_time: f64) -> Result<Self> {
        let mut aim = *aim;
        aim.timing = Timing::FireAt(fire_time);
        let from = aim.throw(velocity, fire_time).from;
        let up = aim.vertical().up_at(from);
        let chase = Chase::new(&aim, velocity, fire_time)?;
        let target_radius = target_radius(&aim);

        let unhindered = aim.closest_approach(velocity, chase.duration())?;
        // A shot may touch the target, and then the ground that it stands on.
        let approach =
            unhindered.stop_time.map_or(Ok(unhindered), |time| aim.closest_approach(velocity, time))?;
        let pitch = velocity.dot(up).atan2(velocity.reject_from_normalized(up).length());
        let outcome = if !aim.can_pitch_to(pitch) {
            Outcome::PitchLimited
        } else if approach.offset.length() <= target_radius {
            Outcome::Hit
        } else if unhindered.blocked {
            Outcome::Blocked
        } else {
            Outcome::Miss
        };

        // A shot straight up is level with its target all along, and a shot can pass a moving one and hit it later.
        let pass = chase.pass();
        let to_target = -chase.at(0.0).offset;
        let is_overhead = to_target.reject_from_normalized(up).length() <= ROUNDING * to_target.length();
        let touches_in_passing = pass.as_ref().is_some_and(|pass| pass.offset.length() <= target_radius);
        let hits_elsewhere = outcome == Outcome::Hit && !touches_in_passing;
        let pass = if hits_elsewhere || is_overhead && pass.is_none() {
            Some(chase.at(approach.time))
        } else {
            pass
        };
        Ok(Self {
            outcome,
            velocity,
            from,
            fire_time,
            time: pass.as_ref().map_or(chase.duration(), |pass| pass.time),
            miss: pass.as_ref().map(|pass| pass.above),
            aside: pass.map_or(0.0, |pass| pass.aside),
            closest: approach.offset.length(),
            target_radius,
        })
    }
}
