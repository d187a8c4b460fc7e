//! Proving that the recursion will never converge, which saves a heatmap nine tenths of its steps.
//!
//! This is for a constant speed vₚ with no drag, and a robot that is faster than its shot.
//! Then φ(τ) = |d − v·τ|/vₚ is convex: it falls to a least value, and rises again.
//! It meets the line τ twice, at an early root and a late one.
//!
//! A step converges if it changes τ by at most some tolerance, so the times that converge lie in a *window* about each
//! root. There are two ways never to land in one:
//!
//! - **Running away.** Past the late window, φ(τ) > τ, so τ only grows.
//! - **Jumping over.** Every time before the early window leads to one after it, and every time that those reach
//!   leads back before it.

use wide::f64x8;

use crate::shot::{Lanes, Mask};

/// The lanes in which no step from `time` on can converge. The rest merely have no proof.
///
/// `speed` is the shot's, and `tolerance` is the largest change in time that counts as converged.
#[inline]
pub(super) fn never_converges(lanes: &Lanes, speed: f64, tolerance: f64x8, time: f64x8) -> Mask {
    let Lanes { offset, velocity, .. } = lanes;
    let robot_speed_squared = velocity.length_squared();
    let approach = offset.dot(velocity);

    // The windows' outer edges solve φ(τ) = τ + tolerance, or a·τ² − 2h·τ + c = 0. They are c/q and q/a.
    // If there are none, q is NaN and every test below fails.
    let a = robot_speed_squared - speed * speed;
    let h = approach + tolerance * (speed * speed);
    let c = offset.length_squared() - tolerance * tolerance * (speed * speed);
    let q = h + (h * h - a * c).sqrt();
    let runs_away = (time * a).simd_gt(q);

    // While φ falls, the early window is no wider than the tolerance.
    let window_start = c / q;
    let window_end = window_start + tolerance;
    let falls_through_window =
        window_start.simd_gt(0.0) & (window_start * robot_speed_squared).simd_le(approach);
    let is_outside_window = time.simd_lt(window_start) | time.simd_gt(window_end);

    // No later time is less than φ's least value, so none is more than φ of that.
    let phi = |time| lanes.aim(time).length() / speed;
    let latest = phi(least_phi(lanes, speed).fast_min(time)).fast_max(time);

    // φ is convex, so if both ends of that range lead back before the window, all of it does.
    let leads_back =
        |time| lanes.aim(time).length_squared().simd_lt(window_start * window_start * (speed * speed));
    let jumps_over = falls_through_window & is_outside_window & leads_back(window_end) & leads_back(latest);

    a.simd_gt(0.0) & (runs_away | jumps_over)
}

/// The time of flight to the nearest point of the line along which the virtual target moves.
#[inline]
fn least_phi(Lanes { offset, velocity, .. }: &Lanes, speed: f64) -> f64x8 {
    (offset.x * velocity.y - offset.y * velocity.x).abs() / (velocity.length() * speed)
}
