//! The polynomials of aiming in a vacuum.
//!
//! Seen from a shot dropped at the moment of firing, the target follows a parabola R(t), and the real shot
//! flies straight out from the origin. They meet when |R(t)| = barrel + speed·t.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use crate::check::flushed;
use crate::roots::{Quartic, quadratic};

/// The curve a + b·t + c·t².
#[derive(Clone, Copy, Debug)]
pub(super) struct Parabola {
    a: DVec3,
    b: DVec3,
    c: DVec3,
}

impl Parabola {
    #[inline]
    pub(super) fn new(position: DVec3, velocity: DVec3, acceleration: DVec3) -> Self {
        Self { a: position, b: velocity, c: 0.5 * acceleration }
    }

    #[inline]
    pub(super) fn at(&self, t: f64) -> DVec3 {
        self.a + t * (self.b + t * self.c)
    }

    #[inline]
    pub(super) fn velocity(&self, t: f64) -> DVec3 {
        self.b + (2.0 * t) * self.c
    }

    pub(super) fn acceleration(&self) -> DVec3 {
        2.0 * self.c
    }

    /// The same curve, with its clock started at `t`.
    #[inline]
    pub(super) fn after(&self, t: f64) -> Self {
        if t == 0.0 { *self } else { Self { a: self.at(t), b: self.velocity(t), c: self.c } }
    }

    pub(super) fn shifted(&self, offset: DVec3) -> Self {
        Self { a: self.a + offset, ..*self }
    }

    #[inline(always)]
    pub(super) fn seen_from(&self, other: &Self) -> Self {
        Self { a: flushed(self.a - other.a), b: flushed(self.b - other.b), c: flushed(self.c - other.c) }
    }

    #[inline]
    pub(super) fn length_squared(&self) -> [f64; 5] {
        let Self { a, b, c } = *self;
        [a.dot(a), 2.0 * a.dot(b), b.dot(b) + 2.0 * a.dot(c), 2.0 * b.dot(c), c.dot(c)]
    }

    /// Visits every t in `0..=end` with |R(t)| = reach + speed·t, ascending, and perhaps some outside.
    #[inline(always)]
    pub(super) fn for_each_hit(&self, reach: f64, speed: f64, end: f64, visit: impl FnMut(f64)) {
        let mut gap = self.length_squared();
        gap[0] -= reach * reach;
        gap[1] -= 2.0 * reach * speed;
        gap[2] -= speed * speed;
        // With a target as fast as the shot, rounding here would invent a hit in the far future.
        if gap[2].abs() <= 8.0 * f64::EPSILON * speed * speed {
            gap[2] = 0.0;
        }
        let span = || {
            // Past this time the fall alone outruns everything that could bring the two together.
            let (head_start, closing, fall) =
                (self.a.length() + reach, self.b.length() + speed, gap[4].sqrt());
            let last = (closing + (closing * closing + 4.0 * fall * head_start).sqrt()) / (2.0 * fall);
            (0.0, end.min(1.001 * last))
        };
        // The vectors keep digits that the expanded coefficients lose when a fast target passes close by.
        let evaluate = |t: f64| {
            let (offset, radius) = (self.at(t), reach + speed * t);
            let slope = 2.0 * (offset.dot(self.velocity(t)) - speed * radius);
            (offset.length_squared() - radius * radius, slope, radius * radius)
        };
        Quartic(gap).for_each_root(span, evaluate, visit);
    }

    /// Times between which R(t) passes through the elevation `pitch` at most once, ending with one after the last pass.
    pub(super) fn pitch_breaks(&self, up: DVec3, pitch: f64) -> Vec<f64> {
        let part =
            |f: &dyn Fn(DVec3) -> DVec3| Self { a: f(self.a), b: f(self.b), c: f(self.c) }.length_squared();
        // The cosine of the nearest number to π/2 is not 0, and would let an absurdly fast shot drift sideways.
        let (sin, cos) = (pitch.sin(), if pitch.abs() == FRAC_PI_2 { 0.0 } else { pitch.cos() });
        let (rise, run) = (part(&|v| up * (v.dot(up) * cos)), part(&|v| v.reject_from_normalized(up) * sin));
        // Squaring adds the roots for −pitch. They can lie too close to tell apart, but a turning point parts them.
        let squared = Quartic(std::array::from_fn(|i| rise[i] - run[i]));
        let mut breaks = squared.derivative().roots(0.0, f64::INFINITY);
        breaks.push(2.0 * squared.bound().max(squared.derivative().bound()));
        breaks
    }

    /// The times at which R(t)·up = climb·t.
    pub(super) fn times_at_climb(&self, up: DVec3, climb: f64) -> impl Iterator<Item = f64> + use<> {
        quadratic(self.a.dot(up), self.b.dot(up) - climb, self.c.dot(up))
    }

    /// The times in `start..=end` at which the speed needed, |R(t)|/t, is level: where R·(c·t² − a) = 0.
    pub(super) fn times_of_level_speed(&self, start: f64, end: f64) -> Vec<f64> {
        let Self { a, b, c } = *self;
        Quartic([-a.dot(a), -a.dot(b), 0.0, b.dot(c), c.dot(c)]).roots(start, end)
    }
}
