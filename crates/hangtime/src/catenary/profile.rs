//! The catenary in its own plane, from (0, 0) to (span, rise), in forms that keep their digits at every extreme.

use crate::roots::{self, Sample};

/// sinh(z)/z − 1.
pub(super) fn sinhc_m1(z: f64) -> f64 {
    if z > 0.5 {
        return z.sinh() / z - 1.0;
    }
    (1..=8).rev().fold(0.0, |tail, n| z * z * (1.0 + tail) / f64::from(2 * n * (2 * n + 1)))
}

/// The z with sinh(z)/z = 1 + `excess`.
pub(super) fn slackness(excess: f64) -> f64 {
    // In logarithms the equation is convex and nearly straight, so Newton's method closes in from above.
    let goal = excess.ln_1p();
    let above = (6.0 * excess).sqrt().min(2.0 * goal + 2.0);
    let residual = |z: f64| {
        let slope = if z < 1e-3 { z / 3.0 - z.powi(3) / 45.0 } else { z.tanh().recip() - z.recip() };
        (sinhc_m1(z).ln_1p() - goal, slope)
    };
    roots::newton(residual, 0.0, above, above)
}

/// The positive root of an increasing function, found by stepping out from `guess`.
pub(super) fn increasing_root(mut f: impl FnMut(f64) -> f64, guess: f64) -> f64 {
    let mut near = Sample::of(&mut f, guess);
    let factor = if near.value < 0.0 { 2.0 } else { 0.5 };
    for _ in 0..600 {
        let far = Sample::of(&mut f, near.at * factor);
        if (far.value < 0.0) != (near.value < 0.0) {
            return roots::between(&mut f, [near, far], 0.0).at;
        }
        near = far;
    }
    near.at
}

/// A hanging curve. Its slope is sinh(u), and u runs evenly across the span from `start` to `start + 2z`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Profile {
    pub(super) span: f64,
    pub(super) rise: f64,
    pub(super) z: f64,
    pub(super) a: f64,
    pub(super) start: f64,
}

impl Profile {
    pub(super) fn new(span: f64, rise: f64, z: f64) -> Self {
        let start = (rise / (span * (1.0 + sinhc_m1(z)))).asinh() - z;
        Self { span, rise, z, a: 0.5 * span / z, start }
    }

    pub(super) fn length(&self) -> f64 {
        self.rise.hypot(self.span * (1.0 + sinhc_m1(self.z)))
    }

    /// The height at a `share` of the way across.
    pub(super) fn height(&self, share: f64) -> f64 {
        2.0 * self.a * (self.z * share).sinh() * (self.start + self.z * share).sinh()
    }

    pub(super) fn slope(&self, share: f64) -> f64 {
        (self.start + 2.0 * self.z * share).sinh()
    }

    /// The share of the way across at which the curve is level. It may lie outside the span.
    pub(super) fn vertex(&self) -> f64 {
        -0.5 * self.start / self.z
    }

    /// The greatest drop below the chord, which is where the two are parallel.
    pub(super) fn sag(&self) -> f64 {
        let excess = sinhc_m1(self.z);
        let chord = self.rise.abs() / self.span;
        let middle = chord / (1.0 + excess);
        // asinh(chord) − asinh(middle), without subtracting.
        let sum = chord * middle.hypot(1.0) + middle * chord.hypot(1.0);
        let shift = if sum > 0.0 { (middle * excess * (chord + middle) / sum).asinh() } else { 0.0 };
        // Measured from the higher end, both terms are positive.
        let u = self.z - shift;
        self.a * (2.0 * chord.hypot(1.0) * (0.5 * u).sinh().powi(2) + chord * u * sinhc_m1(u))
    }

    /// A function from the length along the chain to the distance across and the height.
    pub(super) fn walker(&self) -> impl Fn(f64) -> (f64, f64) + use<> {
        let a = self.a;
        // From the vertex, the arc is a·sinh(u) and the tension a·cosh(u); their sum is a·eᵘ.
        let (arc0, tension0, sum0) = (a * self.start.sinh(), a * self.start.cosh(), a * self.start.exp());
        let inverse_sum0 = sum0.recip();
        move |along| {
            let arc = arc0 + along;
            let tension = (a * a + arc * arc).sqrt();
            let sum = if arc > 0.0 { tension + arc } else { a * a / (tension - arc) };
            let share = along / (tension + tension0);
            (a * (share * (sum + sum0) * inverse_sum0).ln_1p(), share * (arc + arc0))
        }
    }
}
