//! Which flight times a search tries.

use super::problem::Problem;
use super::{Fixed, Target};
use crate::check::flushed;
use crate::flight::Motion;
use crate::limits::{LARGEST, SMALLEST};

/// The default horizon, in units of the problem's longest natural time.
const HORIZON: f64 = 20.0;

/// Times in geometric progression, closer together wherever the target moves fast for its distance,
/// and stopping at every waypoint.
pub(super) struct Grid<'a> {
    problem: Problem<'a>,
    pub(super) start: f64,
    pub(super) horizon: f64,
    /// Before this the shot is still on a straight line, and little can happen.
    early: f64,
    growth: f64,
    longest_step: f64,
}

impl<'a> Grid<'a> {
    pub(super) fn new(problem: Problem<'a>, fixed: Fixed) -> Self {
        let Problem { aim, target, fire_time, .. } = problem;
        let physics = &aim.physics;
        let gravity = flushed(physics.gravity).length();
        let gap = problem.offset(0.0).length();
        let (mut distance, mut pace, mut push, mut journey) = (gap, 0.0_f64, 0.0, 0.0);
        for piece in target.pieces(fire_time) {
            journey = piece.start - fire_time;
            distance = distance.max(problem.offset(journey).length());
            pace = pace.max(piece.curve.velocity(0.0).length());
            push = piece.curve.acceleration().length();
        }
        let drift = pace + aim.shooter_velocity.length() + 2.0 * physics.wind().length();
        let distance = distance + aim.barrel;
        let (speed, rise) = match fixed {
            Fixed::Speed(speed) => (speed, 0.0),
            Fixed::Apex(apex) => (0.0, apex),
            _ => (0.0, 0.0),
        };
        let fall = (2.0 * (distance + rise) / gravity).sqrt();
        let sink = (distance + rise) * physics.settling_rate() / gravity;
        let natural = [distance / speed, fall, (speed + drift) / gravity, journey, (speed + drift) / push];
        // A slow target would take ages to arrive, and under gravity the shot is long gone by then.
        let arrival = (distance / drift).min(if gravity > 0.0 { 10.0 * fall } else { f64::INFINITY });
        let usable = |time: &f64| (SMALLEST..=LARGEST).contains(time);
        let times = || natural.into_iter().chain([arrival]).filter(usable);
        let longest = times().chain(Some(sink).filter(usable)).reduce(f64::max).unwrap_or(1.0);
        let horizon = problem.max_time.unwrap_or(HORIZON * longest);
        let shortest =
            [gap / (speed + drift), fall].into_iter().filter(usable).fold(longest.min(horizon), f64::min);

        // Nothing hits before the shot and the target could have closed the gap head on.
        let (closing, gap) = (speed + drift, gap - aim.barrel);
        let soonest = 2.0 * gap / (closing + (closing * closing + 2.0 * (gravity + push) * gap).sqrt());
        let function = matches!(target, Target::Function(_));
        let motion = physics.motion();
        let stepped = matches!(motion, Motion::Affine(affine) if affine.dt().is_some());
        let bounded = speed > 0.0 && soonest >= SMALLEST && !function && !stepped;
        let (growth, samples) = match motion {
            Motion::Affine(_) => (0.03, 4096.0),
            Motion::Integrated(_) if target.is_still() && speed > 0.0 => (0.5, 0.0),
            Motion::Integrated(_) => (0.15, 512.0),
        };
        Self {
            problem,
            start: if bounded { (0.8 * soonest).min(0.5 * horizon) } else { 1e-7 * shortest },
            horizon,
            early: if bounded { 0.0 } else { shortest / 64.0 },
            growth,
            longest_step: if function { horizon / samples } else { f64::INFINITY },
        }
    }

    /// The time to try after `time`, up to `end`. A `hurry` is for where no hit is anywhere near.
    pub(super) fn after(&self, time: f64, end: f64, hurry: bool) -> Option<f64> {
        if time >= end {
            return None;
        }
        let growth = if time < self.early { 3.0 } else { self.growth * if hurry { 3.0 } else { 1.0 } };
        let mut step = (time * growth).min(self.longest_step);
        if let Target::Path(path) = self.problem.target {
            let now = self.problem.fire_time + time;
            let next = path.partition_point(|waypoint| waypoint.time <= now * (1.0 + 1e-12));
            if let Some(waypoint) = path.get(next) {
                // A short step on each side of a corner shows the slope there, and so any dip that it would hide.
                let (left, leg) =
                    (waypoint.time - now, path[..next].last().map_or(step, |last| waypoint.time - last.time));
                let short = 0.03 * step.min(leg);
                step = if left <= 2.0 * short { left } else { step.min(left - short) };
            }
            if path[..next].last().is_some_and(|last| now <= last.time * (1.0 + 1e-12)) {
                step *= 0.03;
            }
            step = step.max(1e-12 * time);
        }
        let here = self.problem.offset(time);
        let allowed = 3.0 * growth * here.length();
        for _ in 0..5 {
            if self.problem.offset(time + step).distance(here) > allowed {
                step *= 0.5;
            }
        }
        Some((time + step).min(end))
    }
}
