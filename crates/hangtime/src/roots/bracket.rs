//! Refining one root that is known to lie between two points.

/// Bisection alone would cross the whole range of the solver's numbers in this many steps.
const MOST_STEPS: usize = 400;

/// A function's value at a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sample {
    pub(crate) at: f64,
    pub(crate) value: f64,
}

impl Sample {
    pub(crate) fn of(mut f: impl FnMut(f64) -> f64, at: f64) -> Self {
        Self { at, value: f(at) }
    }
}

/// Newton's method between a point where `f` is `negative` and one where it is `positive`.
/// `f` gives its value and its slope.
#[inline]
pub(crate) fn newton(f: impl Fn(f64) -> (f64, f64), mut negative: f64, mut positive: f64, guess: f64) -> f64 {
    let inside = |x: f64, a: f64, b: f64| a.min(b) <= x && x <= a.max(b);
    let mut x = if inside(guess, negative, positive) { guess } else { 0.5 * (negative + positive) };
    for _ in 0..MOST_STEPS {
        let (value, slope) = f(x);
        if value == 0.0 {
            break;
        }
        *(if value < 0.0 { &mut negative } else { &mut positive }) = x;
        let next = x - value / slope;
        // The error squares at each step, so a step this small leaves only rounding.
        if (next - x).abs() <= 1e-10 * x.abs() {
            return next;
        }
        let progresses = inside(next, negative, positive) && next != negative && next != positive;
        x = if progresses { next } else { 0.5 * (negative + positive) };
        if x == negative || x == positive {
            break;
        }
    }
    x
}

/// The root between two samples of opposite sign, to a relative `tolerance`, without derivatives.
///
/// This is Chandrupatla's method: inverse quadratic interpolation wherever the last three samples
/// show it to be safe, and bisection elsewhere.
pub(crate) fn between(f: &mut dyn FnMut(f64) -> f64, ends: [Sample; 2], tolerance: f64) -> Sample {
    let [mut latest, mut opposite] = ends;
    let best = |a: Sample, b: Sample| if a.value.abs() < b.value.abs() { a } else { b };
    let secant = latest.value / (latest.value - opposite.value);
    let mut fraction = if secant.is_finite() { secant } else { 0.5 };
    for _ in 0..MOST_STEPS {
        let nearest = best(latest, opposite);
        let margin = (tolerance + f64::EPSILON) * nearest.at.abs() / (opposite.at - latest.at).abs();
        if nearest.value == 0.0 || margin >= 0.5 || margin.is_nan() {
            break;
        }
        let at = latest.at + fraction.max(margin).min(1.0 - margin) * (opposite.at - latest.at);
        let next = Sample::of(&mut *f, at);
        let dropped = if (next.value < 0.0) == (latest.value < 0.0) {
            latest
        } else {
            std::mem::replace(&mut opposite, latest)
        };
        latest = next;
        fraction = interpolate(latest, opposite, dropped).unwrap_or(0.5);
    }
    best(latest, opposite)
}

/// How far from `a` towards `b` the inverse parabola through three samples crosses zero, if it is monotone.
fn interpolate(a: Sample, b: Sample, c: Sample) -> Option<f64> {
    let position = (a.at - b.at) / (c.at - b.at);
    let height = (a.value - b.value) / (c.value - b.value);
    (height * height < position && (1.0 - height).powi(2) < 1.0 - position).then(|| {
        a.value / (b.value - a.value) * c.value / (b.value - c.value)
            + (c.at - a.at) / (b.at - a.at) * a.value / (c.value - a.value) * b.value / (c.value - b.value)
    })
}
