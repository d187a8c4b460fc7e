//! The numbers that the labs show beyond the public API, so that the front end holds no physics.

pub mod cannon;
pub mod chain;
pub mod motion;
pub mod paint;
pub mod plan;
pub mod shot;
pub mod tables;
pub mod triangle;
pub mod trip;

/// `count` evenly spaced shares from 0 to 1, both included.
fn shares(count: usize) -> impl Iterator<Item = f64> + Clone {
    (0..count).map(move |index| index as f64 / (count - 1) as f64)
}

/// The point between `low`, where `is_past` is false, and `high`, where it is true.
fn bisect(mut low: f64, mut high: f64, is_past: &dyn Fn(f64) -> bool) -> f64 {
    for _ in 0..48 {
        let middle = 0.5 * (low + high);
        *(if is_past(middle) { &mut high } else { &mut low }) = middle;
    }
    high
}
