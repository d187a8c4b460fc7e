//! Integrals of exponential decay, in forms that keep their digits as the rate goes to zero.

/// (1 − e⁻ˣ)/x: the distance coasted under linear drag, over the distance without it.
pub(crate) fn coasted(x: f64) -> f64 {
    if x == 0.0 { 1.0 } else { -(-x).exp_m1() / x }
}

/// (x − 1 + e⁻ˣ)/x²: the distance fallen under linear drag, over g·t².
pub(crate) fn fallen(x: f64) -> f64 {
    if x == 0.0 {
        return 0.5;
    } else if x.abs() > 0.05 {
        return (1.0 - coasted(x)) / x;
    }
    // The subtraction above cancels here; eight terms of the series reach rounding error.
    (3..=10).rev().fold(1.0, |tail, n| 1.0 - x * f64::from(n).recip() * tail) / 2.0
}
