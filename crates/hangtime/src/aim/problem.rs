//! A request with its timing settled: a target to meet some time after firing.

use glam::DVec3;

use super::vacuum::Parabola;
use super::{Aim, Fixed, Launch, Target};
use crate::check::flushed;
use crate::flight::Budget;
use crate::roots;

/// Roots this close together, relatively, are one hit seen from both sides of a waypoint.
const SAME_TIME: f64 = 1e-9;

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
    #[inline]
    pub(super) fn for_each_hit(&self, fixed: Fixed, mut visit: impl FnMut(Setting)) {
        let (mut previous, longest) = (0.0, self.max_time.unwrap_or(f64::INFINITY));
        let mut keep = |hit: Setting| {
            if hit.time > previous * (1.0 + SAME_TIME) && hit.time <= longest && hit.speed >= 0.0 {
                previous = hit.time;
                visit(hit);
            }
        };
        match fixed {
            Fixed::Speed(speed) if self.is_polynomial() => self.vacuum_hits_at_speed(speed, keep),
            _ => self.other_hits(fixed).into_iter().for_each(&mut keep),
        }
    }

    pub(super) fn hits(&self, fixed: Fixed) -> Vec<Setting> {
        let mut hits = Vec::new();
        self.for_each_hit(fixed, |hit| hits.push(hit));
        hits
    }

    fn other_hits(&self, fixed: Fixed) -> Vec<Setting> {
        // A barrel puts a square root into the equations for apex and least speed.
        let plain = self.is_polynomial() && self.aim.barrel == 0.0;
        let times = match fixed {
            Fixed::Pitch(pitch) if self.is_polynomial() => return self.vacuum_hits_at_pitch(pitch),
            Fixed::Apex(apex) if plain => self.vacuum_times_at_apex(apex),
            Fixed::LeastSpeed if plain => self.vacuum_time_of_least_speed().into_iter().collect(),
            _ => return self.search(fixed),
        };
        times.into_iter().map(|time| self.vacuum_setting(time)).collect()
    }

    #[inline]
    fn origin(&self) -> DVec3 {
        self.aim.from + self.aim.shooter_velocity * self.fire_time
    }

    #[inline]
    fn is_polynomial(&self) -> bool {
        self.aim.physics.is_vacuum() && !matches!(self.target, Target::Function(_))
    }

    #[inline]
    fn dropped_shot(&self) -> Parabola {
        Parabola::new(self.origin(), self.aim.shooter_velocity, self.aim.physics.gravity)
    }

    /// Visits each piece of R(t): its first and last flight time, and the curve in the time since the first.
    #[inline]
    fn for_each_piece(&self, mut visit: impl FnMut(f64, f64, Parabola)) {
        let dropped = self.dropped_shot();
        self.target.for_each_piece(self.fire_time, |piece| {
            let start = piece.start - self.fire_time;
            let dropped = if start == 0.0 { dropped } else { dropped.after(start) };
            visit(start, piece.end - self.fire_time, piece.curve.seen_from(&dropped));
        });
    }

    fn vacuum_setting(&self, time: f64) -> Setting {
        let Aim { shooter_velocity, physics, barrel, .. } = self.aim;
        let dropped = Parabola::new(DVec3::ZERO, *shooter_velocity, flushed(physics.gravity));
        Setting::covering(self.offset(time) - dropped.at(time), *barrel, time, time)
    }

    #[inline]
    fn vacuum_hits_at_speed(&self, speed: f64, mut visit: impl FnMut(Setting)) {
        self.for_each_piece(|start, end, curve| {
            let reach = self.aim.barrel + speed * start;
            // Pieces overlap a little, so that rounding cannot lose a hit at a waypoint.
            let length = end * (1.0 + 0.1 * SAME_TIME) - start;
            curve.for_each_hit(reach, speed, length, |time| {
                if (0.0..=length).contains(&time) {
                    visit(Setting {
                        direction: curve.at(time).normalize_or(DVec3::X),
                        speed,
                        time: start + time,
                    });
                }
            });
        });
    }

    fn vacuum_hits_at_pitch(&self, pitch: f64) -> Vec<Setting> {
        let up = self.aim.physics.up();
        let mut breaks = Vec::new();
        self.for_each_piece(|start, end, curve| {
            breaks.extend(
                curve.pitch_breaks(up, pitch).into_iter().map(|time| start + time).filter(|&time| time < end),
            );
            breaks.extend(Some(end).filter(|end| end.is_finite()));
        });
        breaks.retain(|&time| time > 0.0);
        // At time 0 itself the target may be at the muzzle, with no direction.
        let start = breaks.first().map_or(0.0, |first| first * 1e-12);
        let mut breaks = breaks.into_iter();
        let excess = &mut |time| super::search::pitch_of(self.vacuum_setting(time).direction, up) - pitch;
        let roots = roots::crossings(excess, start, &mut |_| breaks.next(), 4.0 * f64::EPSILON);
        roots
            .into_iter()
            .filter(|root| root.value.abs() < 1e-9)
            .map(|root| self.vacuum_setting(root.at))
            .collect()
    }

    fn vacuum_times_at_apex(&self, apex: f64) -> Vec<f64> {
        let up = self.aim.physics.up();
        let gravity = -self.aim.physics.gravity.dot(up);
        let climb = (2.0 * gravity * apex).sqrt();
        let from_muzzle = climb - self.aim.shooter_velocity.dot(up);
        let mut times = Vec::new();
        self.for_each_piece(|start, end, curve| {
            let level = curve.shifted(-up * (from_muzzle * start)).times_at_climb(up, from_muzzle);
            let descending = start.max(climb / gravity * (1.0 - SAME_TIME))..=end * (1.0 + 0.1 * SAME_TIME);
            times.extend(level.map(|time| start + time).filter(|time| descending.contains(time)));
        });
        times
    }

    fn vacuum_time_of_least_speed(&self) -> Option<f64> {
        let longest = self.max_time.unwrap_or(f64::INFINITY);
        let (mut times, mut endless_chase) = (Vec::new(), f64::INFINITY);
        self.for_each_piece(|start, end, curve| {
            let end = end.min(longest);
            times.extend(curve.after(-start).times_of_level_speed(start, end));
            if end.is_finite() {
                times.push(end);
            } else if curve.is_straight() {
                endless_chase = curve.velocity(0.0).length();
            }
        });
        let speeds =
            times.into_iter().filter(|&time| time > 0.0).map(|time| (time, self.vacuum_setting(time).speed));
        speeds
            .filter(|&(_, speed)| speed <= endless_chase)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(time, _)| time)
    }
}
