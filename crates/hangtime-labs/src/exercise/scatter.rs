//! A launcher that is not perfect, so that an experiment has to be repeated.

use std::f64::consts::TAU;

use super::Tolerance;
use super::seed::hash;

/// The speed, and the angle in degrees, at which one shot really leaves. The `key` tells that shot from the others.
///
/// Each has a normal error. Its standard deviation is a `share` of the speed, and as many degrees as a tolerance of that
/// share allows an angle.
pub fn scattered(speed: f64, angle: f64, share: f64, key: &str) -> [f64; 2] {
    let uniform = |part: &str| (hash(&format!("{key} {part}")) as f64 + 1.0) / (u64::MAX as f64 + 1.0);
    // The Box–Muller transform gives two independent normal deviates.
    let radius = (-2.0 * uniform("radius").ln()).sqrt();
    let (first, second) = (TAU * uniform("turn")).sin_cos();
    [
        speed * (1.0 + share * radius * first).abs(),
        angle + Tolerance::Relative(share).in_degrees() * radius * second,
    ]
}
