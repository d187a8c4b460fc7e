//! Proving that every shot has fallen past the target for good, which spares a search its longest flights.
//!
//! The proof compares each shot with a *highest shot*. That one climbs straight up as in a vacuum, and then falls
//! against the strongest drag that any shot can meet. Once it is below the target and sinking away, so are all.
//! Heights are taken in the frame of the air.

use glam::DVec3;

use super::parabola::Parabola;
use super::problem::Problem;
use crate::decay::{coasted, fallen};
use crate::flight::Medium;

pub(super) struct FallBound {
    up: DVec3,
    gravity: f64,
    /// The linear drag that the highest shot falls against.
    drag: f64,
    /// When the highest shot peaks.
    peak_time: f64,
    /// When the last piece of the target's path begins.
    last_piece_time: f64,
    /// That piece, measured from the highest shot's peak, in the time since it began.
    target: Parabola,
}

impl FallBound {
    /// `None` where there is no proof: if gravity varies, spin or thrust could hold a shot up, or the target could dive after it.
    pub(super) fn new(problem: &Problem, speed: f64) -> Option<Self> {
        let aim = problem.aim;
        let Medium::Air(air) = aim.physics.medium else { return None };
        let pull = problem.world().is_uniform().then(|| problem.gravity())?;
        let up = (-pull).try_normalize()?;
        let last_piece = problem.target.pieces(problem.fire_time).pop()?;
        let target_acceleration = last_piece.curve.acceleration();
        if air.has_spin() || aim.physics.burn().is_some() || target_acceleration.dot(up) < 0.0 {
            return None;
        }

        let gravity = pull.length();
        let airspeed = speed + aim.shooter_velocity.distance(air.wind);
        let peak = aim.muzzle_distance() + 0.5 * airspeed * airspeed / gravity;
        // No shot goes faster than it started, or than its terminal speed √(g/k₂). Quadratic drag is k₂ times that.
        let quadratic_part = (air.quadratic_drag * airspeed).max((air.quadratic_drag * gravity).sqrt());

        let last_piece_time = last_piece.start - problem.fire_time;
        let position = problem.offset(last_piece_time) - air.wind * last_piece_time - up * peak;
        let velocity = last_piece.curve.velocity(0.0) - air.wind;
        Some(Self {
            up,
            gravity,
            drag: air.linear_drag + quadratic_part,
            peak_time: airspeed / gravity,
            last_piece_time,
            target: Parabola::new(position, velocity, target_acceleration),
        })
    }

    /// Whether every shot is below the target at `time`, and sinking away from it.
    pub(super) fn is_below_target(&self, time: f64) -> bool {
        let on_piece = time - self.last_piece_time;
        let falling = time - self.peak_time;
        if on_piece < 0.0 || falling <= 0.0 {
            return false;
        }
        let height = -self.gravity * falling * falling * fallen(self.drag * falling);
        let climb_rate = -self.gravity * falling * coasted(self.drag * falling);
        self.target.at(on_piece).dot(self.up) > height
            && self.target.velocity(on_piece).dot(self.up) > climb_rate
    }
}
