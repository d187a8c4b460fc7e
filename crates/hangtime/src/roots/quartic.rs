//! Real roots of polynomials up to degree four.
//!
//! The closed form for a quartic loses roots when they differ widely in size, as a fast shot's two arcs do.
//! Here the inflection points cut the line into arcs that bend one way, and each arc holds at most two roots.

use arrayvec::ArrayVec;

use super::newton;

/// Values this close to zero, relative to the terms that made them, are a double root and not a near miss.
const TOUCH: f64 = 32.0 * f64::EPSILON;

/// The real roots of c + b·x + a·x², ascending. A double root comes once.
#[inline]
pub(crate) fn quadratic(c: f64, b: f64, a: f64) -> impl Iterator<Item = f64> {
    root_pair(c, b, a).into_iter().filter(|root| root.is_finite())
}

/// A missing root is not finite.
#[inline(always)]
fn root_pair(c: f64, b: f64, a: f64) -> [f64; 2] {
    let discriminant = b * b - 4.0 * a * c;
    if a == 0.0 {
        [-c / b, f64::NAN]
    } else if discriminant.abs() <= TOUCH * b * b {
        [-0.5 * b / a, f64::NAN]
    } else {
        // Adding like signs avoids cancellation; the other root follows from their product.
        let sum = -0.5 * (b + discriminant.sqrt().copysign(b));
        let (x, y) = (sum / a, c / sum);
        if x < y { [x, y] } else { [y, x] }
    }
}

/// Coefficients, from the constant term up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quartic(pub(crate) [f64; 5]);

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

    /// No root is larger than this (Fujiwara's bound).
    pub(crate) fn bound(self) -> f64 {
        let degree = self.0.iter().rposition(|&c| c != 0.0).unwrap_or(0);
        let sizes = (0..degree).map(|i| (self.0[i] / self.0[degree]).abs().powf(1.0 / (degree - i) as f64));
        2.0 * sizes.fold(0.0, f64::max)
    }

    /// The roots in `low..=high`, ascending, where `low` is not negative.
    pub(crate) fn roots(self, low: f64, high: f64) -> Vec<f64> {
        let slope = self.derivative();
        let span = || (low, high.min(1.01 * self.bound()));
        let sized = |x| (self.value(x), slope.value(x), Self(self.0.map(f64::abs)).value(x));
        let mut roots = Vec::new();
        self.for_each_root(span, sized, |root| roots.push(root));
        roots.retain(|root| (low..=high).contains(root));
        roots
    }

    /// Visits the roots in a finite `span` of non-negative numbers, ascending, and perhaps some outside it.
    ///
    /// `evaluate` gives the value, the slope, and the size of the terms that cancel in the value.
    /// A caller can often work those out more exactly than the coefficients can.
    #[inline(always)]
    pub(crate) fn for_each_root(
        self,
        span: impl FnOnce() -> (f64, f64),
        evaluate: impl Fn(f64) -> (f64, f64, f64),
        mut visit: impl FnMut(f64),
    ) {
        let [c0, c1, c2, c3, c4] = self.0;
        let pair = if c3 == 0.0 && c4 == 0.0 {
            root_pair(c0, c1, c2)
        } else if c1 == 0.0 && c3 == 0.0 {
            let [first, second] = root_pair(c0, c2, c4);
            [first.sqrt(), second.sqrt()]
        } else if let Some([sum, product]) = self.positive_factor()
            // Nearer a double root, only `evaluate` can say whether there is one.
            && let discriminant = sum * sum - 4.0 * product
            && discriminant.abs() > 0.01 * product
        {
            let polish = |root: f64| {
                let (value, slope, _) = evaluate(root);
                root - value / slope
            };
            let spread = sum + discriminant.sqrt();
            [polish(2.0 * product / spread), polish(0.5 * spread)]
        } else {
            return self.roots_on_arcs(span(), &evaluate).into_iter().for_each(visit);
        };
        for root in pair {
            if root.is_finite() {
                visit(root);
            }
        }
    }

    /// The sum and product of the only two roots that can be positive, where the signs are + ? − ? +. They are so for
    /// any shot that is faster than its target.
    ///
    /// This is Ferrari's (x² + ½a·x + m)² − (α·x + β)². With those signs, the cubic in m has one root past √d,
    /// is convex there, and for a still target has it at √d itself. `None` if that is slow to settle, or digits cancel.
    #[inline(always)]
    fn positive_factor(self) -> Option<[f64; 2]> {
        let [c0, c1, c2, c3, c4] = self.0;
        // The middle term must also hold its own against the cubic one, whose square cancels below.
        if !(c0 > 0.0 && c4 > 0.0 && c3 * c3 < -100.0 * c2 * c4) {
            return None;
        }
        let [d, c, b, a] = [c0, c1, c2, c3].map(|coefficient| coefficient * c4.recip());
        // Here and below, each square root runs beside its division instead of waiting for it.
        let mut m = (c0 * c4).sqrt() * c4.recip();
        // Halley's method cubes the error, so it nearly always takes one step.
        for _ in 0..6 {
            let (alpha_squared, beta_squared, cross) = (0.25 * a * a - b + 2.0 * m, m * m - d, a * m - c);
            let value = 4.0 * alpha_squared * beta_squared - cross * cross;
            let slope = 8.0 * (beta_squared + m * alpha_squared) - 2.0 * a * cross;
            let step = value * slope / (slope * slope - value * (24.0 * m - 4.0 * b));
            m -= step;
            if step.abs() < 1e-3 * m && value.abs() < 2e-3 * m * slope {
                let alpha_squared = alpha_squared - 2.0 * step;
                let alpha = alpha_squared.sqrt();
                let (sum, product) = (alpha - 0.5 * a, m - 0.5 * (a * m - c) / alpha_squared * alpha);
                return (sum > 0.1 * alpha && product > 0.1 * m).then_some([sum, product]);
            }
        }
        None
    }

    #[inline(never)]
    fn roots_on_arcs(
        self,
        (low, high): (f64, f64),
        evaluate: &dyn Fn(f64) -> (f64, f64, f64),
    ) -> ArrayVec<f64, 6> {
        // Rounding can show two roots on each of three arcs.
        let mut roots = ArrayVec::new();
        if high <= low {
            return roots;
        }
        let mut visit = |root| roots.push(root);
        let (slope, bend) = (self.derivative(), self.derivative().derivative());
        let point = |x| {
            let (value, slope, _) = evaluate(x);
            Point { x, value, slope }
        };
        let cross = |a: Point, b: Point| {
            let (negative, positive) = if a.value < b.value { (a, b) } else { (b, a) };
            // The parabola that hugs the positive end nearly always lands within a few percent.
            let Point { x, value, slope } = positive;
            let root = (slope * slope - 2.0 * value * bend.value(x)).max(0.0).sqrt();
            let guess = x - 2.0 * value / (slope + root.copysign(x - negative.x));
            newton(|x| (point(x).value, point(x).slope), negative.x, positive.x, guess)
        };
        let mut start = point(low);
        let inflections = quadratic(bend.0[0], bend.0[1], bend.0[2]).filter(|&x| low < x && x < high);
        for end in inflections.chain([high]).map(point) {
            // From an exact zero, the side that the curve leaves on decides what else the arc holds.
            let side = (if start.value == 0.0 { start.slope } else { start.value }).signum();
            if side * end.value < 0.0 && start.value != 0.0 {
                visit(cross(start, end));
            } else if start.slope * end.slope < 0.0 && (side * end.slope > 0.0 || start.value == 0.0) {
                let (falling, rising) = if start.slope < 0.0 { (start.x, end.x) } else { (end.x, start.x) };
                let turn = point(newton(|x| (slope.value(x), bend.value(x)), falling, rising, f64::NAN));
                if turn.value.abs() <= TOUCH * evaluate(turn.x).2 {
                    visit(turn.x);
                } else {
                    let halves = [(start, turn), (turn, end)];
                    halves
                        .into_iter()
                        .filter(|(a, b)| a.value * b.value < 0.0)
                        .for_each(|(a, b)| visit(cross(a, b)));
                }
            }
            if end.value == 0.0 {
                visit(end.x);
            }
            start = end;
        }
        roots
    }
}

#[derive(Clone, Copy)]
struct Point {
    x: f64,
    value: f64,
    slope: f64,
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
            assert!(quartic.positive_factor().is_some());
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
