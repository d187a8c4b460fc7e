//! Numbers that are short enough to type.

/// A `value` to so many significant `digits`.
pub(crate) fn round(value: f64, digits: usize) -> f64 {
    // Going by way of text gives the double nearest the decimal, which prints with no stray digits.
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// The same for a positive `value`, but rounded up. Advice must still be enough once it is short.
pub(crate) fn round_up(value: f64, digits: usize) -> f64 {
    let nearest = round(value, digits);
    let last_place = 10_f64.powf(value.log10().floor() + 1.0 - digits as f64);
    if nearest >= value { nearest } else { round(nearest + last_place, digits) }
}
