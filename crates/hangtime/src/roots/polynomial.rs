//! Real roots of polynomials up to degree six.
//!
//! The roots of the derivative cut the curve into stretches that only rise or only fall, each of which holds at most
//! one root. This is Yuksel's method, <https://www.cemyuksel.com/research/polynomials/>.

use std::array::from_fn;
use std::ops::{Mul, Sub};

use super::newton;

const TERMS: usize = 7;

/// Coefficients, from the constant term up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Polynomial([f64; TERMS]);

impl Polynomial {
    pub(crate) fn new(coefficients: &[f64]) -> Self {
        Self(from_fn(|power| coefficients.get(power).copied().unwrap_or(0.0)))
    }

    pub(crate) fn value(&self, x: f64) -> f64 {
        self.0.iter().rev().fold(0.0, |tail, coefficient| coefficient + x * tail)
    }

    pub(crate) fn derivative(&self) -> Self {
        Self(from_fn(|power| {
            self.0.get(power + 1).map_or(0.0, |coefficient| (power + 1) as f64 * coefficient)
        }))
    }

    /// No root is larger than this: Fujiwara's bound, 2·max |cᵢ/cₙ|^(1/(n − i)) for degree n.
    pub(crate) fn bound(&self) -> f64 {
        let degree = self.degree();
        let sizes = (0..degree).map(|i| (self.0[i] / self.0[degree]).abs().powf(1.0 / (degree - i) as f64));
        2.0 * sizes.fold(0.0, f64::max)
    }

    /// Where it changes sign between 0 and `end`, ascending. `end` may be infinite.
    pub(crate) fn crossings(&self, end: f64) -> Vec<f64> {
        if self.degree() == 0 {
            return Vec::new();
        }
        // The span reaches past the bound, so that no root lies on its end.
        let end = if end.is_finite() { end } else { 2.0 * self.bound() };
        let derivative = self.derivative();
        let with_slope = |x| (self.value(x), derivative.value(x));
        let mut roots = Vec::new();
        let mut left = 0.0;
        for right in derivative.crossings(end).into_iter().chain([end]) {
            let middle = 0.5 * (left + right);
            match (self.value(left) < 0.0, self.value(right) < 0.0) {
                (true, false) => roots.push(newton(with_slope, left, right, middle)),
                (false, true) => roots.push(newton(with_slope, right, left, middle)),
                (true, true) | (false, false) => {}
            }
            left = right;
        }
        roots
    }

    fn degree(&self) -> usize {
        self.0.iter().rposition(|&coefficient| coefficient != 0.0).unwrap_or(0)
    }
}

impl Sub for Polynomial {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|power| self.0[power] - other.0[power]))
    }
}

impl Mul for Polynomial {
    type Output = Self;

    /// The two degrees must add up to six at most.
    fn mul(self, other: Self) -> Self {
        Self(from_fn(|power| (0..=power).map(|i| self.0[i] * other.0[power - i]).sum()))
    }
}
