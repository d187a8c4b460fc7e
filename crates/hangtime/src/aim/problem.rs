//! A request with its timing settled: a target to meet some time after firing.

use glam::DVec3;

use super::{Aim, Fixed, Launch, Target};
use crate::check::flushed;
use crate::flight::Budget;

/// Roots this close together, relatively, are one hit seen from both sides of a waypoint.
pub(super) const SAME_TIME: f64 = 1e-9;

/// A barrel's direction and the speed out of it, for a flight of some `time`.
///
/// The speed is negative if the target is by then within the barrel's reach of a dropped shot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Setting {
    pub(super) direction: DVec3,
    pub(super) speed: f64,
    pub(super) time: f64,
}

impl Setting {
    /// The setting that covers `offset`, when each unit of speed carries the shot `carry`.
    #[inline]
    pub(super) fn covering(offset: DVec3, barrel: f64, carry: f64, time: f64) -> Self {
        let distance = offset.length();
        let direction = if distance > 0.0 { offset * distance.recip() } else { DVec3::X };
        Self { direction, speed: (distance - barrel) / carry, time }
    }

    #[inline]
    pub(super) fn launch(&self) -> Launch {
        Launch { velocity: self.direction * self.speed, time: self.time }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub(super) aim: &'a Aim<'a>,
    pub(super) target: &'a Target<'a>,
    pub(super) fire_time: f64,
    pub(super) max_time: Option<f64>,
    pub(super) budget: &'a Budget,
}

impl Problem<'_> {
    /// The target after `time` in flight, from where the shooter fired.
    pub(super) fn offset(&self, time: f64) -> DVec3 {
        flushed(self.target.at(self.fire_time + time) - self.origin())
    }

    /// Visits the hits under `fixed`, by ascending time.
    #[inline(always)]
    pub(super) fn for_each_hit(&self, fixed: Fixed, mut visit: impl FnMut(Setting)) {
        let mut is_wanted = self.sieve();
        match (fixed, self.target.only_piece(self.fire_time)) {
            // This is what a game loop asks for, so it builds no list.
            (Fixed::Speed(speed), Some(piece)) if self.is_polynomial() => self.vacuum_hits_at_speed(
                piece,
                speed,
                #[inline(always)]
                |hit| {
                    if is_wanted(&hit) {
                        visit(hit);
                    }
                },
            ),
            // Only copies are lent out, so that the request itself can stay in registers.
            _ => Problem { aim: &{ *self.aim }, target: &{ *self.target }, ..*self }
                .hits(fixed)
                .into_iter()
                .for_each(visit),
        }
    }

    pub(super) fn hits(&self, fixed: Fixed) -> Vec<Setting> {
        let mut hits = self.candidates(fixed);
        hits.retain(self.sieve());
        hits
    }

    /// Given hits by ascending time, passes those that are wanted, once each.
    #[inline(always)]
    fn sieve(&self) -> impl FnMut(&Setting) -> bool {
        let (mut previous, longest) = (0.0, self.max_time.unwrap_or(f64::INFINITY));
        move |hit| {
            let wanted = hit.time > previous * (1.0 + SAME_TIME) && hit.time <= longest && hit.speed >= 0.0;
            previous = if wanted { hit.time } else { previous };
            wanted
        }
    }

    fn candidates(&self, fixed: Fixed) -> Vec<Setting> {
        // A barrel puts a square root into the equations for apex and least speed.
        let plain = self.is_polynomial() && self.aim.barrel == 0.0;
        let times = match fixed {
            Fixed::Speed(speed) if self.is_polynomial() => {
                let mut hits = Vec::new();
                let keep: &mut dyn FnMut(Setting) = &mut |hit| hits.push(hit);
                for piece in self.target.pieces(self.fire_time) {
                    self.vacuum_hits_at_speed(piece, speed, &mut *keep);
                }
                return hits;
            }
            Fixed::Pitch(pitch) if self.is_polynomial() => return self.vacuum_hits_at_pitch(pitch),
            Fixed::Apex(apex) if plain => self.vacuum_times_at_apex(apex),
            Fixed::LeastSpeed if plain => self.vacuum_time_of_least_speed().into_iter().collect(),
            _ => return self.search(fixed),
        };
        times.into_iter().map(|time| self.vacuum_setting(time)).collect()
    }

    #[inline]
    pub(super) fn origin(&self) -> DVec3 {
        self.aim.from + self.aim.shooter_velocity * self.fire_time
    }

    #[inline]
    fn is_polynomial(&self) -> bool {
        self.aim.physics.is_vacuum() && !matches!(self.target, Target::Function(_))
    }
}
