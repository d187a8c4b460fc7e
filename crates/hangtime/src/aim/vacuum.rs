//! Hits in a vacuum, from the polynomials of each piece of the target's path.
//!
//! Throughout, R(t) is the target as seen from a shot that is dropped at the moment of firing. See [`Parabola`].

use glam::DVec3;

use super::parabola::Parabola;
use super::problem::Problem;
use super::setting::Setting;
use super::target::Piece;
use crate::flight::angles::pitch_of;
use crate::roots::{self, AtPoints, Tolerances};

/// Roots this close together, relatively, are one hit that was found twice, as from both sides of a waypoint.
pub(super) const SAME_TIME: f64 = 1e-9;
/// Each piece runs this much past its end, relatively, so that rounding cannot lose a hit at a waypoint.
const OVERLAP: f64 = 0.1 * SAME_TIME;
/// The relative error of a few floating-point operations.
const ROUNDING: f64 = 8.0 * f64::EPSILON;
/// A change of sign that leaves a larger residual is a jump, as where the target passes through the muzzle.
const LARGEST_RESIDUAL: f64 = 1e-9;
/// At time 0 the target may be at the muzzle, with no direction. So a scan starts at this share of its next point.
const JUST_AFTER_FIRING: f64 = 1e-12;

/// A problem whose flights are parabolas, and whose target moves along pieces of parabolas.
#[derive(Clone, Copy)]
pub(super) struct Vacuum<'a>(pub(super) &'a Problem<'a>);

impl Vacuum<'_> {
    pub(super) fn hits_at_speed(self, speed: f64) -> Vec<Setting> {
        let mut hits = Vec::new();
        for piece in self.0.target.pieces(self.0.fire_time) {
            self.for_each_hit_at_speed(piece, speed, |hit| hits.push(hit));
        }
        hits
    }

    /// Visits the roots of |R(t)| = barrel + speed·t on one piece of the target's path.
    #[inline(always)]
    pub(super) fn for_each_hit_at_speed(self, piece: Piece, speed: f64, mut visit: impl FnMut(Setting)) {
        let Piece { start, end, curve } = self.seen_from_dropped_shot(piece);
        let length = end * (1.0 + OVERLAP) - start;
        // How far out the shot is when the piece starts. Below, `t` is counted from then.
        let head_start = self.0.aim.barrel + speed * start;
        let direction = |t: f64| direction_of(curve.at(t), head_start + speed * t);
        curve.for_each_hit(
            head_start,
            speed,
            length,
            #[inline(always)]
            |t| {
                if (0.0..=length).contains(&t) {
                    visit(Setting { direction: direction(t), speed, time: start + t });
                }
            },
        );

        // Rounding can put the root of a hit at exactly `max_time` just after it, so that time is tested directly.
        if let Some(max_time) = self.0.max_time
            && (start..=end).contains(&max_time)
        {
            let t = max_time - start;
            let miss = curve.at(t).length() - (head_start + speed * t);
            if miss.abs() <= ROUNDING * self.size_of_terms(piece, max_time) {
                visit(Setting { direction: direction(t), speed, time: max_time });
            }
        }
    }

    /// Seen from above, these are the hits at a fixed speed. There must be no barrel.
    pub(super) fn hits_at_lateral_speed(self, speed: f64) -> Vec<Setting> {
        let mut hits = Vec::new();
        for Piece { start, end, curve } in self.pieces() {
            let length = end * (1.0 + OVERLAP) - start;
            curve.flattened(self.0.up()).for_each_hit(speed * start, speed, length, |t| {
                if (0.0..=length).contains(&t) {
                    hits.push(self.setting_at(start + t));
                }
            });
        }
        hits
    }

    /// The times at which R(t) is at the elevation `pitch`.
    pub(super) fn hits_at_pitch(self, pitch: f64) -> Vec<Setting> {
        let up = self.0.up();
        // Between two of these times there is at most one hit.
        let mut breaks = Vec::new();
        for Piece { start, end, curve } in self.pieces() {
            let on_piece = curve.pitch_breaks(up, pitch).into_iter().map(|t| start + t);
            breaks.extend(on_piece.filter(|&time| time < end));
            breaks.extend(end.is_finite().then_some(end));
        }
        let pitch_error = |time| pitch_of(self.setting_at(time).direction, up) - pitch;
        roots_among_breaks(breaks, &pitch_error).into_iter().map(|time| self.setting_at(time)).collect()
    }

    /// An apex h fixes the rate of climb, √(2·g·h), which leaves a quadratic for the time. There must be no barrel.
    pub(super) fn hits_at_apex(self, apex: f64) -> Vec<Setting> {
        let up = self.0.up();
        let gravity = -self.0.gravity().dot(up);
        let climb_rate = (2.0 * gravity * apex).sqrt();
        let peak_time = climb_rate / gravity;
        let muzzle_climb_rate = climb_rate - self.0.aim.shooter_velocity.dot(up);

        let mut hits = Vec::new();
        for Piece { start, end, curve } in self.pieces() {
            let from_shot = curve.shifted(-up * (muzzle_climb_rate * start));
            let times = from_shot.times_at_climb_rate(up, muzzle_climb_rate).map(|t| start + t);
            let after_peak = start.max(peak_time * (1.0 - SAME_TIME))..=end * (1.0 + OVERLAP);
            hits.extend(times.filter(|time| after_peak.contains(time)).map(|time| self.setting_at(time)));
        }
        hits
    }

    /// The speed needed, |R(t)|/t, is least where it is stationary, or at the end of a piece. There must be no barrel.
    pub(super) fn least_speed(self) -> Option<Setting> {
        let max_time = self.0.max_time.unwrap_or(f64::INFINITY);
        let mut times = Vec::new();
        // If R(t) ends up on a straight line, the speed needed tends to the speed along it.
        let mut speed_at_infinity = f64::INFINITY;
        for Piece { start, end, curve } in self.pieces() {
            let end = end.min(max_time);
            times.extend(curve.after(-start).times_of_stationary_speed(start, end));
            if end.is_finite() {
                times.push(end);
            } else if curve.acceleration() == DVec3::ZERO {
                speed_at_infinity = curve.velocity(0.0).length();
            }
        }
        let settings = times.into_iter().filter(|&time| time > 0.0).map(|time| self.setting_at(time));
        settings
            .filter(|setting| setting.speed <= speed_at_infinity)
            .min_by(|a, b| a.speed.total_cmp(&b.speed))
    }

    /// The setting that meets the target at `time`.
    fn setting_at(self, time: f64) -> Setting {
        let dropped = Parabola::new(DVec3::ZERO, self.0.aim.shooter_velocity, self.0.gravity());
        Setting::covering(self.0.offset(time) - dropped.at(time), self.0.aim.barrel, time, time)
    }

    /// The pieces of R(t), with their times counted from the firing.
    fn pieces(self) -> impl Iterator<Item = Piece> {
        self.0
            .target
            .pieces(self.0.fire_time)
            .into_iter()
            .map(move |piece| self.seen_from_dropped_shot(piece))
    }

    #[inline(always)]
    fn seen_from_dropped_shot(self, Piece { start, end, curve }: Piece) -> Piece {
        let start = start - self.0.fire_time;
        let end = end - self.0.fire_time;
        Piece { start, end, curve: curve.seen_from(&self.dropped_shot().after(start)) }
    }

    #[inline(always)]
    fn dropped_shot(self) -> Parabola {
        Parabola::new(self.0.origin(), self.0.aim.shooter_velocity, self.0.aim.physics.gravity)
    }

    /// The size of the positions whose difference is R(`time`), and so the scale of its rounding error.
    #[inline(always)]
    fn size_of_terms(self, target: Piece, time: f64) -> f64 {
        target.curve.size_at(self.0.fire_time + time - target.start) + self.dropped_shot().size_at(time)
    }
}

/// The roots of a `residual` of order 1, given rising times with at most one root between each and the next.
pub(super) fn roots_among_breaks(mut breaks: Vec<f64>, residual: &dyn Fn(f64) -> f64) -> Vec<f64> {
    breaks.retain(|&time| time > 0.0);
    let start = breaks.first().map_or(0.0, |first| first * JUST_AFTER_FIRING);
    let scan = &mut AtPoints { function: residual, points: breaks.into_iter() };
    let roots = roots::crossings(scan, start, Tolerances { noise: 0.5 * ROUNDING, graze: ROUNDING });
    roots.into_iter().filter(|root| root.value.abs() < LARGEST_RESIDUAL).map(|root| root.at).collect()
}

/// The unit vector along `offset`. That nearly always has the `expected` length to the last digit, which saves a root.
#[inline(always)]
fn direction_of(offset: DVec3, expected: f64) -> DVec3 {
    let direction = offset * expected.recip();
    let is_unit = (direction.length_squared() - 1.0).abs() <= ROUNDING;
    if is_unit { direction } else { offset.normalize_or(DVec3::X) }
}
