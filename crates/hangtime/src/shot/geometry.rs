//! Where everything is at the moment that the shot leaves.

use std::f64::consts::TAU;

use glam::DVec2;

use super::{Launcher, MovingShot};
use crate::decay::{SPENT, lost};
use crate::limits::{LARGEST, SMALLEST};

/// What does not depend on the robot's velocity, worked out once for a whole heatmap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene<'a> {
    pub(crate) shot: &'a MovingShot<'a>,
    pub(super) heading: f64,
    /// From the robot's centre to the launcher.
    pub(super) arm: DVec2,
    /// What the launcher has besides the robot's velocity: its swing about the centre, and the gain over the latency.
    pub(crate) swing: DVec2,
    pub(super) target: DVec2,
    /// From the launcher to the target, had the robot started the latency at rest.
    pub(crate) offset: DVec2,
}

/// One velocity's problem: find τ with τ = T(|offset − lead(τ)|).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry<'a> {
    pub(crate) shot: &'a MovingShot<'a>,
    /// From the launcher to the target.
    pub(crate) offset: DVec2,
    /// The launcher's velocity.
    pub(crate) velocity: DVec2,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(shot: &'a MovingShot<'a>) -> Self {
        let heading = shot.heading + shot.angular_velocity * shot.latency;
        let arm = DVec2::from_angle(heading).rotate(shot.launcher_offset);
        let gain = shot.robot_acceleration * shot.latency;
        let target = shot.target + shot.target_velocity * shot.latency;
        Self {
            shot,
            heading,
            arm,
            swing: shot.angular_velocity * arm.perp() + gain,
            target,
            offset: target - shot.robot - arm - gain * (0.5 * shot.latency),
        }
    }

    #[inline]
    pub(crate) fn at(&self, robot_velocity: DVec2) -> Geometry<'a> {
        let offset = self.offset - robot_velocity * self.shot.latency;
        Geometry { shot: self.shot, offset, velocity: robot_velocity + self.swing }
    }

    /// At the shot's own velocity, but from another place.
    #[inline]
    pub(crate) fn with_robot_at(&self, robot: DVec2) -> Geometry<'a> {
        let geometry = self.at(self.shot.robot_velocity);
        Geometry { offset: geometry.offset + self.shot.robot - robot, ..geometry }
    }

    /// The unit vector that the barrel takes for an `aim`, and whether the turret lets that be the same way.
    #[inline]
    pub(crate) fn barrel_towards(&self, aim: DVec2) -> (DVec2, bool) {
        let turret = &self.shot.turret;
        let limit =
            (turret.max - turret.min < TAU).then(|| turret.turn_to(aim.to_angle() - self.heading).err());
        match limit.flatten() {
            Some(limit) => (DVec2::from_angle(self.heading + turret.mounting_angle + limit), false),
            None => (aim.normalize_or(DVec2::X), true),
        }
    }

    /// A speed at which moving starts to matter: about the shot's own.
    pub(super) fn natural_speed(&self) -> f64 {
        match self.shot.launcher {
            Launcher::ConstantSpeed(speed) => speed,
            Launcher::Table(table) => {
                let [_, table_end] = table.span();
                let distance = self.offset.length();
                let farthest = if table_end.is_finite() { table_end.max(distance) } else { distance };
                let speed = farthest / table.time_of_flight().at(farthest);
                if (SMALLEST..LARGEST).contains(&speed) { speed } else { 1.0 }
            }
        }
    }
}

impl MovingShot<'_> {
    #[inline]
    pub(crate) fn has_drag(&self) -> bool {
        self.linear_drag >= SMALLEST
    }

    /// The share of its inherited velocity that a shot has lost after a `time`.
    #[inline]
    pub(super) fn share_lost(&self, time: f64) -> f64 {
        lost((self.linear_drag * time).min(SPENT))
    }
}

impl Geometry<'_> {
    /// The launcher's velocity relative to the target.
    #[inline]
    pub(crate) fn relative_velocity(&self) -> DVec2 {
        self.velocity - self.shot.target_velocity
    }

    /// How far the robot's motion carries a shot, relative to the target, over `time`.
    #[inline]
    pub(super) fn lead(&self, time: f64) -> DVec2 {
        if !self.shot.has_drag() {
            return self.relative_velocity() * time;
        }
        self.velocity * (self.shot.share_lost(time) * self.shot.linear_drag.recip())
            - self.shot.target_velocity * time
    }

    /// The derivative of `lead`.
    #[inline]
    pub(super) fn lead_rate(&self, time: f64) -> DVec2 {
        let kept = if self.shot.has_drag() { 1.0 - self.shot.share_lost(time) } else { 1.0 };
        self.velocity * kept - self.shot.target_velocity
    }

    /// T(D): the time of flight to the target as it stands.
    #[inline]
    pub(crate) fn standing_time(&self) -> f64 {
        self.shot.launcher.time_and_slope(self.offset.length()).0
    }

    /// φ′ = −T′·(aim·lead′)/|aim|: how the time of flight to the virtual target at `aim` changes with the `time` that
    /// placed it. `slope` is T′ at that `distance`.
    #[inline]
    pub(super) fn feedback(&self, time: f64, aim: DVec2, distance: f64, slope: f64) -> f64 {
        if distance > 0.0 { -slope * aim.dot(self.lead_rate(time)) / distance } else { 0.0 }
    }
}
