//! Proving that every shot has fallen past the target for good, which spares a search its longest flights.

use glam::DVec3;

use super::parabola::Parabola;
use super::problem::Problem;
use super::target::Piece;
use crate::check::flushed;
use crate::decay::{coasted, fallen};
use crate::flight::Medium;

/// No shot stays higher than one that climbs straight up as in a vacuum, and then falls against the strongest drag
/// that any shot can meet. Heights are taken in the frame of the air.
pub(super) struct Descent {
    gravity: f64,
    drag: f64,
    /// When that shot peaks.
    peak_time: f64,
    up: DVec3,
    /// The target from that peak, in the time since flight time `start`.
    target: Parabola,
    start: f64,
}

impl Descent {
    /// `None` if spin could hold a shot up, or the target could dive after it.
    pub(super) fn new(problem: &Problem, speed: f64) -> Option<Self> {
        let (aim, gravity) = (problem.aim, problem.aim.physics.gravity.length());
        let Medium::Air(air) = aim.physics.medium else { return None };
        let up = (-flushed(aim.physics.gravity)).try_normalize()?;
        let Piece { start, curve, .. } = problem.target.pieces(problem.fire_time).pop()?;
        let (start, acceleration) = (start - problem.fire_time, curve.acceleration());
        let airspeed = speed + aim.shooter_velocity.distance(air.wind);
        let peak = aim.barrel + 0.5 * airspeed * airspeed / gravity;
        let position = problem.offset(start) - air.wind * start - up * peak;
        (flushed(air.magnus) == DVec3::ZERO && acceleration.dot(up) >= 0.0).then(|| Self {
            gravity,
            // No shot goes faster than it started, or than its terminal speed.
            drag: air.linear_drag
                + (air.quadratic_drag * airspeed).max((air.quadratic_drag * gravity).sqrt()),
            peak_time: airspeed / gravity,
            up,
            target: Parabola::new(position, curve.velocity(0.0) - air.wind, acceleration),
            start,
        })
    }

    /// Whether every shot is below the target at `time`, and sinking away from it.
    pub(super) fn is_past(&self, time: f64) -> bool {
        let (moved, falling) = (time - self.start, time - self.peak_time);
        let pull = self.gravity * falling;
        moved >= 0.0
            && falling > 0.0
            && self.target.at(moved).dot(self.up) > -pull * falling * fallen(self.drag * falling)
            && self.target.velocity(moved).dot(self.up) > -pull * coasted(self.drag * falling)
    }
}
