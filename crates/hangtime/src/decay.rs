//! Motion under linear drag k, in forms that keep their digits as k goes to zero.
//!
//! After a time t, a body that started at velocity v under gravity g has moved by
//! v·t·`coasted`(k·t) + g·t²·`fallen`(k·t). See <http://panda.unm.edu/Courses/Finley/p303/MapleFiles/LinearDrag.html>.

use std::ops::{Mul, Sub};

/// Below this, the closed form of `fallen` cancels, and eight terms of its series reach rounding error.
const SERIES_LIMIT: f64 = 0.05;

/// (1 − e⁻ˣ)/x: the distance coasted under linear drag, over the distance without it.
pub(crate) fn coasted(x: f64) -> f64 {
    if x == 0.0 { 1.0 } else { -(-x).exp_m1() / x }
}

/// Past this x, e⁻ˣ is lost in rounding beside 1.
pub(crate) const SPENT: f64 = 40.0;
const HALVINGS: i32 = 6;
/// 1/n! for n from 8 down to 1. With the halvings, the series is then good to 5e-16.
const INVERSE_FACTORIALS: [f64; 8] =
    [1.0 / 40320.0, 1.0 / 5040.0, 1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0];

/// 1 − e⁻ˣ, for x from 0 to [`SPENT`]: the share of a velocity that drag has taken.
///
/// It only subtracts and multiplies, so one number and a lane of eight get the very same bits. The series is summed at x/64,
/// and doubled back up by 1 − e⁻²ˣ = u·(2 − u), where u = 1 − e⁻ˣ.
#[inline(always)]
pub(crate) fn lost<T>(x: T) -> T
where
    T: Copy + From<f64> + Sub<Output = T> + Mul<Output = T>,
{
    let small = x * T::from(0.5_f64.powi(HALVINGS));
    let [last, earlier @ ..] = INVERSE_FACTORIALS;
    let series = earlier.into_iter().fold(T::from(last), |tail, term| T::from(term) - small * tail);
    (0..HALVINGS).fold(small * series, |share, _| share * (T::from(2.0) - share))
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
