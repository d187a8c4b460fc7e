//! Hits in a vacuum, from the polynomials of each piece of the target's path.

use glam::DVec3;

use super::Aim;
use super::parabola::Parabola;
use super::problem::{Problem, SAME_TIME, Setting};
use super::search::pitch_of;
use super::target::Piece;
use crate::check::flushed;
use crate::roots;

impl Problem<'_> {
    /// The pieces of R(t), with their times counted from the firing.
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.target.pieces(self.fire_time).into_iter().map(|piece| self.seen_from_dropped_shot(piece))
    }

    #[inline(always)]
    fn seen_from_dropped_shot(&self, Piece { start, end, curve }: Piece) -> Piece {
        let dropped = Parabola::new(self.origin(), self.aim.shooter_velocity, self.aim.physics.gravity);
        let (start, end) = (start - self.fire_time, end - self.fire_time);
        Piece { start, end, curve: curve.seen_from(&dropped.after(start)) }
    }

    pub(super) fn vacuum_setting(&self, time: f64) -> Setting {
        let Aim { shooter_velocity, physics, barrel, .. } = self.aim;
        let dropped = Parabola::new(DVec3::ZERO, *shooter_velocity, flushed(physics.gravity));
        Setting::covering(self.offset(time) - dropped.at(time), *barrel, time, time)
    }

    #[inline(always)]
    pub(super) fn vacuum_hits_at_speed(&self, piece: Piece, speed: f64, mut visit: impl FnMut(Setting)) {
        let Piece { start, end, curve } = self.seen_from_dropped_shot(piece);
        let reach = self.aim.barrel + speed * start;
        // Pieces overlap a little, so that rounding cannot lose a hit at a waypoint.
        let length = end * (1.0 + 0.1 * SAME_TIME) - start;
        curve.for_each_hit(
            reach,
            speed,
            length,
            #[inline(always)]
            |time| {
                if (0.0..=length).contains(&time) {
                    let direction = direction_of(curve.at(time), reach + speed * time);
                    visit(Setting { direction, speed, time: start + time });
                }
            },
        );
    }

    pub(super) fn vacuum_hits_at_pitch(&self, pitch: f64) -> Vec<Setting> {
        let up = self.aim.physics.up();
        let mut breaks = Vec::new();
        for Piece { start, end, curve } in self.pieces() {
            breaks.extend(
                curve.pitch_breaks(up, pitch).into_iter().map(|time| start + time).filter(|&time| time < end),
            );
            breaks.extend(Some(end).filter(|end| end.is_finite()));
        }
        breaks.retain(|&time| time > 0.0);
        // At time 0 itself the target may be at the muzzle, with no direction.
        let start = breaks.first().map_or(0.0, |first| first * 1e-12);
        let mut breaks = breaks.into_iter();
        let excess = &mut |time| pitch_of(self.vacuum_setting(time).direction, up) - pitch;
        let roots = roots::crossings(excess, start, &mut |_| breaks.next(), 4.0 * f64::EPSILON);
        roots
            .into_iter()
            .filter(|root| root.value.abs() < 1e-9)
            .map(|root| self.vacuum_setting(root.at))
            .collect()
    }

    pub(super) fn vacuum_times_at_apex(&self, apex: f64) -> Vec<f64> {
        let up = self.aim.physics.up();
        let gravity = -self.aim.physics.gravity.dot(up);
        let climb = (2.0 * gravity * apex).sqrt();
        let from_muzzle = climb - self.aim.shooter_velocity.dot(up);
        let mut times = Vec::new();
        for Piece { start, end, curve } in self.pieces() {
            let level = curve.shifted(-up * (from_muzzle * start)).times_at_climb(up, from_muzzle);
            let descending = start.max(climb / gravity * (1.0 - SAME_TIME))..=end * (1.0 + 0.1 * SAME_TIME);
            times.extend(level.map(|time| start + time).filter(|time| descending.contains(time)));
        }
        times
    }

    pub(super) fn vacuum_time_of_least_speed(&self) -> Option<f64> {
        let longest = self.max_time.unwrap_or(f64::INFINITY);
        let (mut times, mut endless_chase) = (Vec::new(), f64::INFINITY);
        for Piece { start, end, curve } in self.pieces() {
            let end = end.min(longest);
            times.extend(curve.after(-start).times_of_level_speed(start, end));
            if end.is_finite() {
                times.push(end);
            } else if curve.acceleration() == DVec3::ZERO {
                endless_chase = curve.velocity(0.0).length();
            }
        }
        let speeds =
            times.into_iter().filter(|&time| time > 0.0).map(|time| (time, self.vacuum_setting(time).speed));
        speeds
            .filter(|&(_, speed)| speed <= endless_chase)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(time, _)| time)
    }
}

/// The unit vector along `offset`, which nearly always has the `expected` length to the last digit.
#[inline(always)]
fn direction_of(offset: DVec3, expected: f64) -> DVec3 {
    let direction = offset * expected.recip();
    if (direction.length_squared() - 1.0).abs() <= 8.0 * f64::EPSILON {
        direction
    } else {
        offset.normalize_or(DVec3::X)
    }
}
