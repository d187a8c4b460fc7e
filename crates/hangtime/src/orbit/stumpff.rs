//! Stumpff's functions, which turn from sines into hyperbolic sines as their argument passes zero. With them, one
//! formula serves ellipses, parabolas and hyperbolas. See <https://en.wikipedia.org/wiki/Stumpff_function>.
//!
//! For z = x²: c₀ = cos x, c₁ = sin x / x, c₂ = (1 − cos x)/x² and c₃ = (x − sin x)/x³.

/// Below this the closed forms cancel, and the series reach rounding error within their terms.
pub(super) const SERIES_LIMIT: f64 = 1.0;
const SERIES_TERMS: usize = 9;
const C2_SERIES: [f64; SERIES_TERMS] = series_of(2);
const C3_SERIES: [f64; SERIES_TERMS] = series_of(3);

/// c₀(z) to c₃(z).
pub(super) fn stumpff(z: f64) -> [f64; 4] {
    if z.abs() < SERIES_LIMIT {
        let c2 = sum(&C2_SERIES, z);
        let c3 = c3_by_series(z);
        return [1.0 - z * c2, 1.0 - z * c3, c2, c3];
    }
    // From the half angle, 1 − cos x = 2·sin²(x/2) keeps its digits near a whole turn.
    let half = 0.5 * z.abs().sqrt();
    let (sin, cos) = if z > 0.0 { half.sin_cos() } else { (half.sinh(), half.cosh()) };
    let c1 = sin * cos / half;
    let c2 = 2.0 * sin * sin / z.abs();
    [1.0 - z * c2, c1, c2, (1.0 - c1) / z]
}

/// c₃(z), for z within [`SERIES_LIMIT`].
#[inline]
pub(super) fn c3_by_series(z: f64) -> f64 {
    sum(&C3_SERIES, z)
}

#[inline]
fn sum(series: &[f64; SERIES_TERMS], z: f64) -> f64 {
    series.iter().rev().fold(0.0, |tail, coefficient| coefficient - z * tail)
}

/// 1/n!, 1/(n + 2)!, 1/(n + 4)!, …: the coefficients of cₙ, in powers of −z.
const fn series_of(n: u64) -> [f64; SERIES_TERMS] {
    let mut series = [0.0; SERIES_TERMS];
    let mut term = 0;
    while term < SERIES_TERMS {
        series[term] = 1.0 / factorial(n + 2 * term as u64);
        term += 1;
    }
    series
}

const fn factorial(n: u64) -> f64 {
    if n == 0 { 1.0 } else { n as f64 * factorial(n - 1) }
}
