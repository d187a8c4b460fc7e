//! When a shot draws level with its target, and by how much it then misses.

use glam::DVec3;
use hangtime::Result;
use hangtime::aim::Aim;
use hangtime::flight::{Flight, Throw, Vertical};

use super::tracks::TargetTrack;
use crate::sampling::bisect;

/// How often a flight is asked whether it has passed the target, before bisecting.
const LOOKS: f64 = 16.0;
/// An orbit can swing round the far side in a moment, so it is also asked each time that it turns this far.
const RADIANS_BETWEEN_LOOKS: f64 = 0.2;
/// The least share of a flight between two looks, which a fall into the centre would otherwise take to zero.
const SHORTEST_LOOK: f64 = 1e-4;
/// A shot is followed for this many times its rise plus a fall through the distance to the target.
const RISES_AND_FALLS: f64 = 3.0;
/// With no gravity, it is followed for this many times the distance to the target.
const DISTANCES: f64 = 10.0;
/// A gap of this share of the distance to the target counts as none.
pub(super) const ROUNDING: f64 = 1e-6;

/// A shot and its target. Times are counted from the firing.
pub(super) struct Chase<'a> {
    shot: Flight,
    target: TargetTrack<'a>,
    fire_time: f64,
    vertical: Vertical,
    /// The normal of the vertical plane that the shot sets out in.
    sideways: DVec3,
}

/// How a shot and its target stand at one moment.
pub(super) struct Pass {
    pub(super) time: f64,
    /// From the target to the shot.
    pub(super) offset: DVec3,
    /// The vertical part of that.
    pub(super) above: f64,
    /// The length of the level part.
    pub(super) aside: f64,
}

impl<'a> Chase<'a> {
    pub(super) fn new(aim: &Aim<'a>, velocity: DVec3, fire_time: f64) -> Result<Self> {
        let throw = aim.throw(velocity, fire_time);
        let distance = TargetTrack::new(aim, fire_time)?.at(fire_time).distance(throw.from);
        let duration = longest_flight(&throw, distance).min(aim.max_time.unwrap_or(f64::INFINITY));
        let vertical = aim.vertical();
        let up = vertical.up_at(throw.from);
        Ok(Self {
            shot: throw.fly_through(duration)?,
            target: TargetTrack::new(aim, fire_time + duration)?,
            fire_time,
            vertical,
            sideways: bearing(velocity + aim.shooter_velocity, up).cross(up),
        })
    }

    fn target_at(&self, time: f64) -> DVec3 {
        self.target.at(self.fire_time + time)
    }

    pub(super) fn duration(&self) -> f64 {
        self.shot.duration()
    }

    /// The first time that the shot overtakes the target along the ground, or the target the shot.
    pub(super) fn pass(&self) -> Option<Pass> {
        let is_level_at_start = self.lead(0.0).abs() <= ROUNDING * self.at(0.0).offset.length();
        if is_level_at_start && self.is_on_same_side(0.0) {
            return None;
        }
        let mut before = 0.0;
        let mut was_ahead = self.lead(0.0) > 0.0;
        while before < self.duration() {
            let look = self.look_after(before);
            let has_changed = |time| (self.lead(time) > 0.0) != was_ahead;
            if has_changed(look) {
                let time = bisect(before, look, &has_changed);
                if self.is_on_same_side(time) {
                    return Some(self.at(time));
                }
                was_ahead = !was_ahead;
            }
            before = look;
        }
        None
    }

    fn look_after(&self, time: f64) -> f64 {
        let mut step = self.duration() / LOOKS;
        if let Vertical::Radial(centre) = self.vertical {
            let shot = self.shot.at(time);
            let time_to_turn =
                RADIANS_BETWEEN_LOOKS * shot.position.distance(centre) / shot.velocity.length();
            step = step.min(time_to_turn).max(SHORTEST_LOOK * self.duration());
        }
        (time + step).min(self.duration())
    }

    pub(super) fn at(&self, time: f64) -> Pass {
        let target = self.target_at(time);
        let offset = self.shot.at(time).position - target;
        let up = self.vertical.up_at(target);
        Pass { time, offset, above: offset.dot(up), aside: offset.reject_from_normalized(up).length() }
    }

    /// How far the shot is ahead of the vertical through the target.
    fn lead(&self, time: f64) -> f64 {
        let target = self.target_at(time);
        let ahead = self.vertical.up_at(target).cross(self.sideways);
        (self.shot.at(time).position - target).dot(ahead)
    }

    /// The vertical through the target also comes out on the far side of a planet.
    fn is_on_same_side(&self, time: f64) -> bool {
        let up_at_shot = self.vertical.up_at(self.shot.at(time).position);
        up_at_shot.dot(self.vertical.up_at(self.target_at(time))) > 0.0
    }
}

/// The level unit vector under `direction`. If that is vertical, to within rounding, it is the one nearest +x.
pub(super) fn bearing(direction: DVec3, up: DVec3) -> DVec3 {
    let level = direction.reject_from_normalized(up);
    if level.length() > ROUNDING * direction.length() {
        level.normalize()
    } else {
        DVec3::X.reject_from_normalized(up).normalize_or(up.cross(DVec3::Z))
    }
}

/// For a target at some `distance`.
fn longest_flight(throw: &Throw, distance: f64) -> f64 {
    let speed = throw.velocity.length();
    let gravity = throw.gravity_at(throw.from, 0.0).length();
    if throw.physics.planet.is_some() {
        throw.natural_time(distance)
    } else if gravity == 0.0 {
        DISTANCES * distance / speed
    } else if throw.physics.light_speed.is_some() {
        RISES_AND_FALLS * throw.natural_time(distance)
    } else {
        let boost = throw.physics.thrust.map_or(0.0, |thrust| thrust.acceleration * thrust.duration);
        RISES_AND_FALLS * ((speed + boost) / gravity + (distance / gravity).sqrt())
    }
}
