//! Rounding for advice, which must still be enough once it is short.

/// A positive `value`, rounded up to so many significant `digits`.
pub(crate) fn round_up(value: f64, digits: usize) -> f64 {
    // Going by way of text gives the double nearest the decimal, which prints with no stray digits.
    let to_digits = |number: f64| format!("{number:.*e}", digits - 1).parse().unwrap_or(number);
    let nearest: f64 = to_digits(value);
    let last_place = 10_f64.powf(value.log10().floor() + 1.0 - digits as f64);
    if nearest >= value { nearest } else { to_digits(nearest + last_place) }
}
