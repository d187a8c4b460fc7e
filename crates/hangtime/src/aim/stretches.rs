//! A problem in a vacuum under a gravity path, cut into stretches of flight time on which everything is a cubic.
//!
//! Gravity is linear between the path's entries, and does not depend on where the shot is. So its double integral is
//! a cubic between them, and is the same for every shot.

use glam::DVec3;

use super::Target;
use super::cubic::Cubic;
use super::problem::Problem;
use super::target::Piece;
use crate::flight::Gravity;

/// Flight times with no waypoint or entry of the gravity path among them. Curves are in the time since `start`.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub(super) start: f64,
    /// The last is infinite.
    pub(super) end: f64,
    /// How far a shot that was merely dropped has moved.
    pub(super) dropped: Cubic,
    /// R(t): the target, as seen from that shot.
    pub(super) target: Cubic,
}

/// In order, from a flight time of 0 on.
pub(super) fn stretches(problem: &Problem) -> Vec<Stretch> {
    let pieces = problem.target.pieces(problem.fire_time);
    let mut fall = Fall::new(problem);
    let mut ends = fall.corners();
    ends.extend(pieces.iter().map(|piece| piece.end - problem.fire_time));
    ends.push(f64::INFINITY);
    ends.retain(|&end| end > 0.0);
    ends.sort_unstable_by(f64::total_cmp);
    ends.dedup();

    let stretch_until = |end| {
        let start = fall.time;
        let dropped = fall.advance(end);
        let target = match problem.target {
            Target::Flying(flight) => {
                // It falls just as the dropped shot does, so between the two there is no acceleration.
                let velocity = flight.at(problem.fire_time).velocity - problem.aim.shooter_velocity;
                Cubic([problem.offset(0.0) + velocity * start, velocity, DVec3::ZERO, DVec3::ZERO])
            }
            Target::Moving { .. } | Target::Path(_) | Target::Function(_) => {
                target_after(problem, &pieces, start) - dropped
            }
        };
        Stretch { start, end, dropped, target }
    };
    ends.into_iter().map(stretch_until).collect()
}

/// The target's path from the shooter, in the time since a flight time.
fn target_after(problem: &Problem, pieces: &[Piece], time: f64) -> Cubic {
    let piece = pieces[pieces.partition_point(|piece| piece.end - problem.fire_time <= time)];
    piece.curve.after(time - (piece.start - problem.fire_time)).shifted(-problem.origin()).into()
}

/// Integrates gravity twice, one stretch at a time.
struct Fall<'a> {
    problem: &'a Problem<'a>,
    gravity: Gravity<'a>,
    /// The flight time so far.
    time: f64,
    /// How far a dropped shot moves in that time.
    position: DVec3,
    /// Its velocity then.
    velocity: DVec3,
}

impl<'a> Fall<'a> {
    fn new(problem: &'a Problem<'a>) -> Self {
        let gravity = problem.world().flat_gravity();
        Self { problem, gravity, time: 0.0, position: DVec3::ZERO, velocity: problem.aim.shooter_velocity }
    }

    /// The flight times at which another entry of the path comes into play.
    fn corners(&self) -> Vec<f64> {
        let Problem { hit_time, fire_time, .. } = *self.problem;
        let times = self.gravity.corners_after(f64::NEG_INFINITY).iter().map(|corner| corner.time);
        times.map(|time| hit_time.map_or(time - fire_time, |hit_time| hit_time - time)).collect()
    }

    /// The gravity that a flight of this `time` meets and a shorter one does not: at its end, or, if it is the moment
    /// of the hit that is fixed, at its start.
    fn newest_gravity(&self, time: f64) -> DVec3 {
        let Problem { hit_time, fire_time, .. } = *self.problem;
        self.gravity.at(hit_time.map_or(fire_time + time, |hit_time| hit_time - time))
    }

    /// The curve from the flight time so far to `end`.
    fn advance(&mut self, end: f64) -> Cubic {
        let start = self.time;
        let length = end - start;
        let gravity = self.newest_gravity(start);
        let jerk = (self.newest_gravity(end) - gravity) / length;
        let curve = if self.problem.hit_time.is_some() {
            // Firing a moment sooner adds a push that acts for the whole flight time T, so the curve's slope is T·g.
            let slope = self.problem.aim.shooter_velocity + gravity * start;
            Cubic([self.position, slope, (gravity + jerk * start) / 2.0, jerk / 3.0])
        } else {
            Cubic([self.position, self.velocity, gravity / 2.0, jerk / 6.0])
        };
        self.time = end;
        self.position = curve.at(length);
        self.velocity = curve.derivative().at(length);
        curve
    }
}
