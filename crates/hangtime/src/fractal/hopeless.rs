//! Proving that the recursion will never converge, which saves a heatmap nine tenths of its steps.

use wide::f64x8;

use crate::shot::{Lanes, Mask};

/// The lanes in which no step from `time` on can converge, at a constant `speed`. The rest merely have no proof.
///
/// A step converges if it changes the time by at most `settled`. φ is convex, so the times that converge lie in a
/// window around each root. Past the far window the times only grow. Otherwise, if every time on the left of the
/// near window jumps over it, and every time that they reach jumps back, they do so for ever.
#[inline(always)]
pub(super) fn hopeless(lanes: &Lanes, speed: f64, settled: f64x8, time: f64x8) -> Mask {
    let Lanes { offset, velocity, .. } = lanes;
    let (pace_squared, approach) = (velocity.length_squared(), offset.dot(velocity));
    let outruns = pace_squared - speed * speed;

    // The windows' outer edges, where φ(τ) = τ + settled. Without them these are NaN, and every test below fails.
    let half_b = approach + settled * (speed * speed);
    let c = offset.length_squared() - settled * settled * (speed * speed);
    let sum = half_b + (half_b * half_b - outruns * c).sqrt();
    let left = c / sum;
    let runs_away = (time * outruns).simd_gt(sum);

    let phi = |time| lanes.aim(time).length_squared().sqrt() / speed;
    let falls_short = |time| lanes.aim(time).length_squared().simd_lt(left * left * (speed * speed));
    let lowest = (offset.x * velocity.y - offset.y * velocity.x).abs() / (pace_squared.sqrt() * speed);
    let (nearest, farthest) = (left + settled, phi(lowest.fast_min(time)).fast_max(time));
    let is_falling = left.simd_gt(0.0) & (left * pace_squared).simd_le(approach);
    let is_clear = time.simd_lt(left) | time.simd_gt(nearest);
    let jumps_over = is_falling & is_clear & falls_short(nearest) & falls_short(farthest);
    outruns.simd_gt(0.0) & (runs_away | jumps_over)
}
