//! Real roots of polynomials up to degree four.
//!
//! The closed form for a quartic loses roots when they differ widely in size, as a fast shot's two arcs do. So it is
//! used only where it is safe. Elsewhere the inflection points cut the curve into arcs that bend one way, each of
//! which holds at most two roots, and Newton's method finds those.

use arrayvec::ArrayVec;

use super::quadratic::{TOUCH, quadratic, root_pair};
use super::{Polynomial, newton};

/// Ferrari's method squares the cubic term, so it is left alone if c₃² passes this many times −c₂·c₄.
const LARGEST_CUBIC_TERM: f64 = 100.0;
/// Halley's method cubes the error, so it nearly always takes one step. This many means that it is not settling.
const MOST_HALLEY_STEPS: usize = 6;
/// After a relative step this small the error is near 1e-9, which one Newton step on the quartic then removes.
const LAST_HALLEY_STEP: f64 = 1e-3;
/// A difference that is less than this share of its terms has lost too many digits.
const LEAST_SHARE_LEFT: f64 = 0.1;
/// A factor's roots are distinct if its discriminant is this large beside their product: 10% apart.
const DISTINCT_ROOTS: f64 = 0.01;

/// Coefficients, from the constant term up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quartic(pub(crate) [f64; 5]);

/// A polynomial at one point.
#[derive(Clone, Copy)]
pub(crate) struct Evaluation {
    pub(crate) x: f64,
    pub(crate) value: f64,
    pub(crate) slope: f64,
    /// The size of the terms that cancel in `value`, and so the scale of its rounding error.
    pub(crate) size: f64,
}

/// The quadratic x² − sum·x + product.
#[derive(Clone, Copy)]
struct Factor {
    sum: f64,
    product: f64,
}

impl Quartic {
    #[inline]
    fn value(self, x: f64) -> f64 {
        let [c0, c1, c2, c3, c4] = self.0;
        c0 + x * (c1 + x * (c2 + x * (c3 + x * c4)))
    }

    #[inline]
    pub(crate) fn derivative(self) -> Self {
        let [_, c1, c2, c3, c4] = self.0;
        Self([c1, 2.0 * c2, 3.0 * c3, 4.0 * c4, 0.0])
    }

    /// No root is larger than this.
    pub(crate) fn bound(self) -> f64 {
        Polynomial::new(&self.0).bound()
    }

    /// The roots in `low..=high`, ascending, where `low` is not negative.
    pub(crate) fn roots(self, low: f64, high: f64) -> Vec<f64> {
        // The span reaches a little past the bound, so that no root lies on its end.
        let span = || [low, high.min(1.01 * self.bound())];
        let evaluate = |x| Evaluation {
            x,
            value: self.value(x),
            slope: self.derivative().value(x),
            size: Self(self.0.map(f64::abs)).value(x),
        };
        let mut roots = Vec::new();
        self.for_each_root(span, evaluate, |root| roots.push(root));
        roots.retain(|root| (low..=high).contains(root));
        roots
    }

    /// Visits the roots in a finite `span` of non-negative numbers, ascending, and perhaps some outside it.
    ///
    /// A caller can often `evaluate` the polynomial more exactly than its coefficients can.
    #[inline]
    pub(crate) fn for_each_root(
        self,
        span: impl FnOnce() -> [f64; 2],
        evaluate: impl Fn(f64) -> Evaluation,
        mut visit: impl FnMut(f64),
    ) {
        let [c0, c1, c2, c3, c4] = self.0;
        let pair = if c3 == 0.0 && c4 == 0.0 {
            root_pair(c0, c1, c2)
        } else if c1 == 0.0 && c3 == 0.0 {
            // A quadratic in x², as for a still target.
            let [first, second] = root_pair(c0, c2, c4);
            [first.sqrt(), second.sqrt()]
        } else if let Some(factor) = self.ferrari_factor()
            && let Some([first, second]) = factor.distinct_roots()
        {
            [newton_step(evaluate(first)), newton_step(evaluate(second))]
        } else {
            return self.roots_on_arcs(span(), &evaluate).into_iter().for_each(visit);
        };
        for root in pair {
            if root.is_finite() {
                visit(root);
            }
        }
    }

    /// The factor that holds the only two roots that can be positive, where the coefficients' signs are + ? − ? +.
    /// They are so for any shot that is faster than its target. `None` if they are not, or if digits would be lost.
    ///
    /// Ferrari's method (<https://en.wikipedia.org/wiki/Quartic_function>) writes x⁴ + a·x³ + b·x² + c·x + d as a
    /// difference of squares, (x² + ½a·x + m)² − (α·x + β)². Matching terms gives
    ///
    /// ```text
    /// α² = ¼a² − b + 2m      β² = m² − d      2αβ = a·m − c
    /// ```
    ///
    /// so m solves the resolvent cubic 4·α²·β² − (2αβ)² = 0. With those signs the cubic has one root past √d, and is
    /// convex there. For a still target that root is √d itself, so Halley's method starts from there.
    #[inline]
    fn ferrari_factor(self) -> Option<Factor> {
        let [c0, c1, c2, c3, c4] = self.0;
        if !(c0 > 0.0 && c4 > 0.0 && c3 * c3 < -LARGEST_CUBIC_TERM * c2 * c4) {
            return None;
        }
        let [d, c, b, a] = [c0, c1, c2, c3].map(|coefficient| coefficient * c4.recip());
        // √d, written so that the square root need not wait for the division.
        let mut m = (c0 * c4).sqrt() * c4.recip();
        for _ in 0..MOST_HALLEY_STEPS {
            let alpha_squared = 0.25 * a * a - b + 2.0 * m;
            let beta_squared = m * m - d;
            let two_alpha_beta = a * m - c;

            // Halley's step is f·f′ / (f′² − ½·f·f″).
            let value = 4.0 * alpha_squared * beta_squared - two_alpha_beta * two_alpha_beta;
            let slope = 8.0 * (beta_squared + m * alpha_squared) - 2.0 * a * two_alpha_beta;
            let half_curvature = 24.0 * m - 4.0 * b;
            let step = value * slope / (slope * slope - value * half_curvature);
            m -= step;

            // Halley's step is also small where the cubic is merely flat, so Newton's must be small too.
            let is_settled =
                step.abs() < LAST_HALLEY_STEP * m && value.abs() < 2.0 * LAST_HALLEY_STEP * m * slope;
            if is_settled {
                let alpha_squared = alpha_squared - 2.0 * step;
                let alpha = alpha_squared.sqrt();
                let beta = 0.5 * (a * m - c) / alpha_squared * alpha;
                let factor = Factor { sum: alpha - 0.5 * a, product: m - beta };
                let kept_digits =
                    factor.sum > LEAST_SHARE_LEFT * alpha && factor.product > LEAST_SHARE_LEFT * m;
                return kept_digits.then_some(factor);
            }
        }
        None
    }

    #[inline(never)]
    fn roots_on_arcs(self, [low, high]: [f64; 2], evaluate: &dyn Fn(f64) -> Evaluation) -> Roots {
        let slope = self.derivative();
        let mut arcs = Arcs { evaluate, slope, curvature: slope.derivative(), roots: Roots::new() };
        if high <= low {
            return arcs.roots;
        }
        let [c0, c1, c2, ..] = arcs.curvature.0;
        let inflections = quadratic(c0, c1, c2).filter(|&x| low < x && x < high);
        let mut start = evaluate(low);
        for end in inflections.chain([high]).map(evaluate) {
            arcs.add_roots(start, end);
            start = end;
        }
        arcs.roots
    }
}

impl Factor {
    /// Both roots, which are NaN if there are none. `None` near a double root, which the factor is too rough to settle.
    #[inline]
    fn distinct_roots(self) -> Option<[f64; 2]> {
        let discriminant = self.sum * self.sum - 4.0 * self.product;
        let twice_larger = self.sum + discriminant.sqrt();
        let is_clear = discriminant.abs() > DISTINCT_ROOTS * self.product;
        is_clear.then_some([2.0 * self.product / twice_larger, 0.5 * twice_larger])
    }
}

#[inline]
fn newton_step(at: Evaluation) -> f64 {
    at.x - at.value / at.slope
}

/// Rounding can show two roots on each of three arcs.
type Roots = ArrayVec<f64, 6>;

/// Gathers a quartic's roots, an arc at a time.
struct Arcs<'a> {
    evaluate: &'a dyn Fn(f64) -> Evaluation,
    slope: Quartic,
    curvature: Quartic,
    roots: Roots,
}

impl Arcs<'_> {
    /// Adds the roots after `start`, up to and including `end`, between which the curve bends one way.
    fn add_roots(&mut self, start: Evaluation, end: Evaluation) {
        let starts_on_zero = start.value == 0.0;
        // From an exact zero, the curve is on the side that it leaves towards.
        let side = (if starts_on_zero { start.slope } else { start.value }).signum();
        let turns = start.slope * end.slope < 0.0;
        let ends_heading_away = side * end.slope > 0.0;
        if side * end.value < 0.0 && !starts_on_zero {
            self.add_crossing(start, end);
        } else if turns && (ends_heading_away || starts_on_zero) {
            self.add_roots_around_turn(start, end);
        }
        if end.value == 0.0 {
            self.roots.push(end.x);
        }
    }

    /// The curve turns between these ends. It may graze zero there, or cross it on either side.
    fn add_roots_around_turn(&mut self, start: Evaluation, end: Evaluation) {
        let [falling, rising] = if start.slope < 0.0 { [start.x, end.x] } else { [end.x, start.x] };
        let slope_and_curvature = |x| (self.slope.value(x), self.curvature.value(x));
        let turn = (self.evaluate)(newton(slope_and_curvature, falling, rising, 0.5 * (falling + rising)));
        if turn.value.abs() <= TOUCH * turn.size {
            return self.roots.push(turn.x);
        }
        for [a, b] in [[start, turn], [turn, end]] {
            if a.value * b.value < 0.0 {
                self.add_crossing(a, b);
            }
        }
    }

    /// Adds the one root between ends of opposite sign.
    fn add_crossing(&mut self, a: Evaluation, b: Evaluation) {
        let [negative, positive] = if a.value < b.value { [a, b] } else { [b, a] };
        // The root of Taylor's parabola about the positive end is nearly always within a few percent.
        let Evaluation { x, value, slope, .. } = positive;
        let discriminant = slope * slope - 2.0 * value * self.curvature.value(x);
        let guess = x - 2.0 * value / (slope + discriminant.max(0.0).sqrt().copysign(x - negative.x));
        let value_and_slope = |x| {
            let at = (self.evaluate)(x);
            (at.value, at.slope)
        };
        self.roots.push(newton(value_and_slope, negative.x, positive.x, guess));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_roots(roots: [f64; 4]) -> Quartic {
        Quartic(roots.into_iter().fold([1.0, 0.0, 0.0, 0.0, 0.0], |c, root| {
            std::array::from_fn(|i| if i == 0 { 0.0 } else { c[i - 1] } - root * c[i])
        }))
    }

    #[test]
    fn recovers_roots_of_very_different_sizes() {
        for planted in [[1.0, 2.0, 3.0, 4.0], [1e-6, 1e-2, 1e3, 1e8], [0.5, 0.501, 7.0, 90.0]] {
            let found = with_roots(planted).roots(0.0, f64::INFINITY);
            assert_eq!(found.len(), 4);
            assert!(found.iter().zip(planted).all(|(root, exact)| (root / exact - 1.0).abs() < 1e-11));
        }
    }

    #[test]
    fn factoring_finds_both_arcs_however_far_apart() {
        for planted in [[-9.0, -1.1, 1.0, 8.0], [-3e4, -2e-3, 1e-3, 2e4], [-3.0, -2.5, 2.0, 2.3]] {
            let quartic = with_roots(planted);
            assert!(quartic.ferrari_factor().is_some());
            let found = quartic.roots(0.0, f64::INFINITY);
            assert!(found.len() == 2 && (0..2).all(|i| (found[i] / planted[2 + i] - 1.0).abs() < 1e-14));
        }
    }

    #[test]
    fn a_huge_cubic_term_is_left_to_the_arcs() {
        let quartic = Quartic([2e-5, -3e-5, -0.04, -1e6, 1.2e-6]);
        let root = quartic.roots(0.0, 1.0)[0];
        assert!(quartic.value(root).abs() < 1e-19);
    }

    #[test]
    fn a_double_root_comes_once() {
        let found = with_roots([-3.0, 0.7, 0.7, 5.0]).roots(0.0, f64::INFINITY);
        assert!(matches!(found[..], [a, b] if (a - 0.7).abs() < 1e-12 && (b - 5.0).abs() < 1e-12));
    }

    #[test]
    fn a_root_at_the_start_hides_no_other() {
        let found = with_roots([0.0, 0.1, 9.0, -4.0]).roots(0.0, 5.0);
        assert!(matches!(found[..], [a] if (a - 0.1).abs() < 1e-13));
    }
}
