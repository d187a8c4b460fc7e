//! The polynomials of aiming in a vacuum.
//!
//! Seen from a shot dropped at the moment of firing, the target follows a parabola R(t), and the real shot
//! flies straight out from the origin. They meet when |R(t)| = barrel + speed·t.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use crate::check::flushed;
use crate::roots::{Evaluation, Quartic, quadratic};

/// Squared speeds that agree this well, relatively, differ only by rounding.
const SAME_SPEED: f64 = 8.0 * f64::EPSILON;
/// A vector whose level part is less than this share of it is upright.
const UPRIGHT: f64 = 8.0 * f64::EPSILON;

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

    /// Its shadow on the level plane.
    pub(super) fn flattened(&self, up: DVec3) -> Self {
        // What is left of an upright vector is only rounding, which would pass for a slow drift.
        let level = |vector: DVec3| {
            let rest = vector.reject_from_normalized(up);
            if rest.length() > UPRIGHT * vector.length() { rest } else { DVec3::ZERO }
        };
        Self { a: level(self.a), b: level(self.b), c: level(self.c) }
    }

    pub(super) fn shifted(&self, offset: DVec3) -> Self {
        Self { a: self.a + offset, ..*self }
    }

    #[inline(always)]
    pub(super) fn seen_from(&self, other: &Self) -> Self {
        Self { a: flushed(self.a - other.a), b: flushed(self.b - other.b), c: flushed(self.c - other.c) }
    }

    /// The coefficients of |R(t)|², from the constant term up.
    #[inline]
    pub(super) fn length_squared(&self) -> [f64; 5] {
        let Self { a, b, c } = *self;
        [a.dot(a), 2.0 * a.dot(b), b.dot(b) + 2.0 * a.dot(c), 2.0 * b.dot(c), c.dot(c)]
    }

    /// The size of the terms that are added to make R(t), and so the scale of its rounding error.
    #[inline]
    pub(super) fn size_at(&self, t: f64) -> f64 {
        (self.a.abs() + t * (self.b.abs() + t * self.c.abs())).max_element()
    }

    /// Visits every t in `0..=end` with |R(t)| = `head_start` + `speed`·t, ascending, and perhaps some outside.
    #[inline(always)]
    pub(super) fn for_each_hit(&self, head_start: f64, speed: f64, end: f64, visit: impl FnMut(f64)) {
        // The quartic is |R(t)|² − (head_start + speed·t)².
        let mut coefficients = self.length_squared();
        coefficients[0] -= head_start * head_start;
        coefficients[1] -= 2.0 * head_start * speed;
        coefficients[2] -= speed * speed;
        // With a target as fast as the shot, rounding here would invent a hit in the far future.
        if coefficients[2].abs() <= SAME_SPEED * speed * speed {
            coefficients[2] = 0.0;
        }
        // The span reaches a little past the bound, so that no root lies on its end.
        let span = || [0.0, end.min(1.001 * self.latest_hit(head_start, speed))];
        // The vectors keep digits that the expanded coefficients lose when a fast target passes close by.
        let evaluate = |t: f64| {
            let offset = self.at(t);
            let radius = head_start + speed * t;
            Evaluation {
                x: t,
                value: offset.length_squared() - radius * radius,
                slope: 2.0 * (offset.dot(self.velocity(t)) - speed * radius),
                size: radius * radius.max(self.size_at(t)),
            }
        };
        Quartic(coefficients).for_each_root(span, evaluate, visit);
    }

    /// No hit comes after |c|·t² outgrows all the other terms together: |a| + `head_start` + (|b| + `speed`)·t.
    #[inline(always)]
    fn latest_hit(&self, head_start: f64, speed: f64) -> f64 {
        let constant = self.a.length() + head_start;
        let linear = self.b.length() + speed;
        let square = self.c.length();
        (linear + (linear * linear + 4.0 * square * constant).sqrt()) / (2.0 * square)
    }

    /// Times between which R(t) passes through the elevation `pitch` at most once, ending with one after the last pass.
    pub(super) fn pitch_breaks(&self, up: DVec3, pitch: f64) -> Vec<f64> {
        let sin = pitch.sin();
        // The cosine of the nearest number to π/2 is not 0, and would let an absurdly fast shot drift sideways.
        let cos = if pitch.abs() == FRAC_PI_2 { 0.0 } else { pitch.cos() };
        // tan(pitch) = rise/run, so the passes are among the roots of (rise·cos)² − (run·sin)².
        let rise = self.mapped(|vector| up * (vector.dot(up) * cos)).length_squared();
        let run = self.mapped(|vector| vector.reject_from_normalized(up) * sin).length_squared();
        let quartic = Quartic(std::array::from_fn(|i| rise[i] - run[i]));
        // Squaring adds the roots for −pitch. They can lie too close to tell apart, but a turning point lies between.
        let mut breaks = quartic.derivative().roots(0.0, f64::INFINITY);
        breaks.push(2.0 * quartic.bound().max(quartic.derivative().bound()));
        breaks
    }

    /// The image of the curve under a linear map.
    fn mapped(&self, map: impl Fn(DVec3) -> DVec3) -> Self {
        Self { a: map(self.a), b: map(self.b), c: map(self.c) }
    }

    /// The times at which a shot must leave with this `climb_rate`: R(t)·up = `climb_rate`·t.
    pub(super) fn times_at_climb_rate(
        &self,
        up: DVec3,
        climb_rate: f64,
    ) -> impl Iterator<Item = f64> + use<> {
        quadratic(self.a.dot(up), self.b.dot(up) - climb_rate, self.c.dot(up))
    }

    /// The times in `start..=end` at which the speed needed, |R(t)|/t, is stationary: R·(c·t² − a) = 0.
    pub(super) fn times_of_stationary_speed(&self, start: f64, end: f64) -> Vec<f64> {
        let Self { a, b, c } = *self;
        Quartic([-a.dot(a), -a.dot(b), 0.0, b.dot(c), c.dot(c)]).roots(start, end)
    }
}
