//! A request whose firing time is known: a target to meet some time after firing.

use glam::{DVec2, DVec3};

use super::route::Route;
use super::setting::Setting;
use super::{Aim, Target};
use crate::check::flushed;
use crate::flight::{Barrel, Blockers, Budget, Force, Medium, Muzzle, Start, World};

/// Times in a problem are flight times, counted from the firing, unless they say otherwise.
///
/// The request's own target, timing and `max_time` are superseded by the fields here, so that a question such as
/// "would it hit with no `max_time`?" is a copy with one field changed.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub(super) aim: &'a Aim<'a>,
    pub(super) target: &'a Target<'a>,
    /// When the shot is fired, on the target's clock.
    pub(super) fire_time: f64,
    /// If the request fixes when to hit, that time. `target` is then a substitute, and `fire_time` is 0:
    /// see `Aim::hit_at`.
    pub(super) hit_time: Option<f64>,
    pub(super) max_time: Option<f64>,
    /// Which way round a planet the shot goes.
    pub(super) route: Route,
    pub(super) blockers: &'a Blockers<'a>,
    pub(super) budget: &'a Budget<'a>,
}

impl<'a> Problem<'a> {
    /// The request, fired at `fire_time`, at its `target` as that really moves, with nothing in the way.
    #[inline]
    pub(super) fn new(
        aim: &'a Aim<'a>,
        target: &'a Target<'a>,
        fire_time: f64,
        budget: &'a Budget<'a>,
    ) -> Self {
        Self {
            aim,
            target,
            fire_time,
            hit_time: None,
            max_time: aim.max_time,
            route: Route::Short,
            blockers: Blockers::NONE,
            budget,
        }
    }

    #[inline(always)]
    pub(super) fn world(&self) -> World<'a> {
        self.aim.world()
    }

    /// Where the shooter is as it fires.
    #[inline]
    pub(super) fn origin(&self) -> DVec3 {
        self.aim.from + self.aim.shooter_velocity * self.fire_time
    }

    /// From the origin to where the target is after `time` in flight.
    pub(super) fn offset(&self, time: f64) -> DVec3 {
        flushed(self.target.at(self.fire_time + time) - self.origin())
    }

    /// What pitch and yaw are measured against, at the origin.
    pub(super) fn up(&self) -> DVec3 {
        self.aim.vertical().up_at(self.origin())
    }

    /// Gravity at the shooter as it fires.
    pub(super) fn gravity(&self) -> DVec3 {
        self.world().gravity_at(self.origin(), self.hit_time.unwrap_or(self.fire_time))
    }

    /// The greatest strength that gravity ever has at the shooter.
    pub(super) fn strongest_gravity(&self) -> f64 {
        self.world().strongest_gravity(self.origin())
    }

    /// Where the shooter is as it fires a shot of some flight `time`. Unless the hit's time is fixed, that is the origin.
    #[inline]
    pub(super) fn shooter(&self, time: f64) -> DVec3 {
        self.aim.from + self.aim.shooter_velocity * self.fire_time_for(time)
    }

    /// The barrel, as it fires a shot of some flight `time`.
    #[inline]
    pub(super) fn barrel(&self, time: f64) -> Barrel {
        Barrel::new(self.aim.barrel, self.aim.muzzle_offset, self.world(), self.shooter(time))
    }

    /// When, where and how fast the shot with this `setting` leaves the barrel.
    pub(super) fn start(&self, setting: Setting) -> Start {
        Start {
            time: self.fire_time_for(setting.time),
            position: self.shooter(setting.time) + self.barrel(setting.time).muzzle(setting.direction),
            velocity: setting.velocity() + self.aim.shooter_velocity,
            muzzle: Muzzle { direction: setting.direction, speed: setting.speed },
        }
    }

    /// Whether a `setting` is slower than light, as it must be.
    pub(super) fn allows(&self, setting: Setting) -> bool {
        self.aim.physics.light_speed.is_none()
            || self.world().law().is_none_or(|law| setting.speed < law.light_speed_for(&self.start(setting)))
    }

    /// Whether no pitch but the vertical has two hits. That is so if all is still, and drag is the only force besides a
    /// uniform gravity that points down.
    ///
    /// Of two shots at one pitch, the faster is then faster at every later slope. So its path curves less at every
    /// slope, and never meets the other's again.
    pub(super) fn has_one_hit_at_each_pitch(&self) -> bool {
        let Aim { physics, shooter_velocity, .. } = self.aim;
        let air = physics.air();
        let is_still = self.target.is_still() && *shooter_velocity == DVec3::ZERO && air.wind == DVec3::ZERO;
        let falls_down =
            self.world().is_uniform() && physics.up.is_none() && flushed(physics.gravity) != DVec3::ZERO;
        let has_only_drag =
            matches!(physics.medium, Medium::Air(_)) && physics.forces().all(Force::only_slows);
        is_still && falls_down && has_only_drag && self.aim.muzzle_offset == DVec2::ZERO
    }

    #[inline]
    fn fire_time_for(&self, time: f64) -> f64 {
        self.hit_time.map_or(self.fire_time, |hit_time| (hit_time - time).max(0.0))
    }
}
