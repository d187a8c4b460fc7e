//! Motion under linear drag k, in forms that keep their digits as k goes to zero.
//!
//! After a time t, a body that started at velocity v under gravity g has moved by
//! v·t·`coasted`(k·t) + g·t²·`fallen`(k·t). See <http://panda.unm.edu/Courses/Finley/p303/MapleFiles/LinearDrag.html>.

use std::ops::{Add, Div, Mul, Sub};

/// Below this, the closed form of `fallen` cancels, and eight terms of its series reach rounding error.
const SERIES_LIMIT: f64 = 0.05;

/// (1 − e⁻ˣ)/x: the distance coasted under linear drag, over the distance without it.
pub(crate) fn coasted(x: f64) -> f64 {
    if x == 0.0 { 1.0 } else { -(-x).exp_m1() / x }
}

/// Past this x, e⁻ˣ is lost in rounding beside 1.
pub(crate) const SPENT: f64 = 40.0;
const HALVINGS: i32 = 4;

/// 1 − e⁻ˣ, for x from 0 to [`SPENT`]: the share of a velocity that drag has taken. It is good to 1e-15.
///
/// It is plain arithmetic, so one number and a lane of eight get the very same bits. At y = x/16, Padé's approximant of
/// degree 5 is e⁻ʸ ≈ (even − odd)/(even + odd). That is doubled back up by 1 − e⁻²ʸ = u·(2 − u), where u = 1 − e⁻ʸ.
#[inline]
pub(crate) fn lost<T>(x: T) -> T
where
    T: Copy + From<f64> + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Div<Output = T>,
{
    let y = x * T::from(0.5_f64.powi(HALVINGS));
    let square = y * y;
    let even = (square * T::from(30.0) + T::from(3360.0)) * square + T::from(30240.0);
    let odd = ((square + T::from(420.0)) * square + T::from(15120.0)) * y;
    (0..HALVINGS).fold((odd + odd) / (even + odd), |share, _| share * (T::from(2.0) - share))
}

/// (x − 1 + e⁻ˣ)/x²: the distance fallen under linear drag, over g·t².
pub(crate) fn fallen(x: f64) -> f64 {
    fallen_given(x, || coasted(x))
}

/// The same, for a caller that already has `coasted`(x).
#[inline]
pub(crate) fn fallen_given(x: f64, coasted: impl FnOnce() -> f64) -> f64 {
    if x == 0.0 {
        0.5
    } else if x.abs() > SERIES_LIMIT {
        (1.0 - coasted()) / x
    } else {
        // 1/2! − x/3! + x²/4! − …, nested from its last term.
        (3..=10).rev().fold(1.0, |tail, n| 1.0 - x * f64::from(n).recip() * tail) / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_share_lost_agrees_with_the_exponential() {
        for x in (0..50_000).map(|step| SPENT * 0.999_f64.powi(step)) {
            let exact = -(-x).exp_m1();
            assert!((lost(x) - exact).abs() <= 1e-15 * exact, "{x}");
        }
    }
}
