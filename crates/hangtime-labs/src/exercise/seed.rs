//! A seed's own version of a number.
//!
//! Teachers keep seeds, so nothing here may ever change. It uses only arithmetic that every machine rounds alike.

/// A number is scaled by a whole percentage from 70 to 130.
const LEAST_PERCENT: u64 = 70;
const PERCENTS: u64 = 61;

/// `value`, scaled as the `key` decides, and rounded to two significant digits. The key holds the seed and the field.
pub fn varied(value: f64, key: &str) -> f64 {
    let percent = LEAST_PERCENT + hash(key) % PERCENTS;
    let scaled = value * percent as f64 / 100.0;
    format!("{scaled:.1e}").parse().unwrap_or(value)
}

/// A number between two bounds, as the `key` decides. It is a multiple of a power of ten, unless it is a bound.
pub fn drawn_between(least: f64, most: f64, key: &str) -> f64 {
    // The step is the power of ten that gives from 10 to 99 of them.
    let width = format!("{:e}", most - least);
    let power = width.rsplit('e').next().and_then(|power| power.parse().ok()).unwrap_or(0) - 1;
    let multiple = |count: f64| format!("{count}e{power}").parse().unwrap_or(least);
    let first = (least / multiple(1.0)).round();
    let choices = ((most - least) / multiple(1.0)).round() as u64 + 1;
    multiple(first + (hash(key) % choices) as f64).max(least).min(most)
}

/// FNV-1a, followed by the finaliser of `SplitMix64` so that keys which differ only at their ends are unrelated.
pub(super) fn hash(key: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = key.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    let hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    hash ^ (hash >> 31)
}
