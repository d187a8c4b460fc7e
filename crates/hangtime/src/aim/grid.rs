//! Which flight times a search tries.
//!
//! They grow geometrically, since a flight of 0.1 s differs from one of 0.2 s as much as 10 s does from 20 s.
//! They close up where the target moves fast for its distance, and they stop at every waypoint.

use glam::DVec3;

use super::problem::Problem;
use super::scales::TimeScales;
use super::{Fixed, Target, Waypoint};

// A step, as a share of the time so far. These were tuned on test cases built from known hits.
/// A sample of a closed form is cheap.
const CLOSED_FORM_GROWTH: f64 = 0.03;
/// An integrated one costs several flights. A game's shot at a steady target, which must be quick, steps as widely.
const INTEGRATED_GROWTH: f64 = 0.15;
/// With a still target, the speed needed usually has a single dip, which wide steps enclose as well as short
/// ones. Where spin or wind adds more, the setting changes fast, and the search shortens its steps.
const STILL_TARGET_GROWTH: f64 = 0.5;
/// Early on, the shot and the target are still on straight lines, and little can happen.
const EARLY_GROWTH: f64 = 3.0;
/// Steps are this many times longer at a [`Pace::Coarse`].
const COARSE_FACTOR: f64 = 3.0;

/// "Early" is before this share of the shortest of the [`TimeScales`].
const EARLY: f64 = 1.0 / 64.0;
/// With no bound on the soonest hit, the grid starts at this share of that time.
const UNBOUNDED_START: f64 = 1e-7;
/// With one, it starts at this share of the bound, so that there is a sample before any hit.
const BOUNDED_START: f64 = 0.8;

/// Nothing is known of how fast a [`Target::Function`] moves, so it gets at least this many samples up to the horizon.
/// A satellite is sampled no more finely than that, however often it goes round.
const CLOSED_FORM_FUNCTION_SAMPLES: f64 = 4096.0;
const INTEGRATED_FUNCTION_SAMPLES: f64 = 512.0;

/// In one step the target may move at most this factor × the growth × its distance.
const TARGET_GROWTH_FACTOR: f64 = 3.0;
const MOST_HALVINGS: usize = 5;
/// The step on each side of a waypoint, as a share of an ordinary one.
const CORNER_STEP: f64 = 0.03;
/// Times this close, relatively, are the same.
const SAME_TIME: f64 = 1e-12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    Fine,
    /// For where no hit is anywhere near.
    Coarse,
}

pub(super) struct Grid<'a> {
    problem: Problem<'a>,
    /// The first time to try.
    pub(super) start: f64,
    /// The longest flight wanted.
    pub(super) horizon: f64,
    /// Whether it can be proved that there is at most one hit.
    pub(super) has_one_hit: bool,
    early_until: f64,
    /// A time that must be tried, or 0.
    landmark: f64,
    growth: f64,
    longest_step: f64,
}

impl<'a> Grid<'a> {
    pub(super) fn new(problem: &Problem<'a>, fixed: Fixed) -> Self {
        let TimeScales { horizon, shortest, soonest_hit, target_period } = TimeScales::of(problem, fixed);
        let dynamics = problem.world().dynamics();
        let is_function = matches!(problem.target, Target::Function(_));

        let is_steady = problem.world().is_uniform() && problem.aim.physics.burn().is_none();
        let has_single_dip = problem.target.is_still() && matches!(fixed, Fixed::Speed(_)) && is_steady;
        let is_lead_steady = matches!(problem.target, Target::Moving { acceleration: DVec3::ZERO, .. });
        let is_game_shot = dynamics.engine_step().is_some()
            && matches!(fixed, Fixed::Speed(_))
            && is_steady
            && is_lead_steady;
        let has_one_hit = matches!(fixed, Fixed::Pitch(_)) && problem.has_one_hit_at_each_pitch();
        let growth = match (dynamics.needs_trials(), has_single_dip || has_one_hit) {
            (false, _) if is_game_shot => INTEGRATED_GROWTH,
            (false, _) => CLOSED_FORM_GROWTH,
            (true, false) => INTEGRATED_GROWTH,
            (true, true) => STILL_TARGET_GROWTH,
        };
        let function_samples =
            if dynamics.needs_trials() { INTEGRATED_FUNCTION_SAMPLES } else { CLOSED_FORM_FUNCTION_SAMPLES };
        let finest_step = horizon / function_samples;
        // `soonest_hit` does not hold for a function's target.
        let soonest_hit = soonest_hit.filter(|_| !is_function);
        Self {
            problem: *problem,
            start: soonest_hit
                .map_or(UNBOUNDED_START * shortest, |time| (BOUNDED_START * time).min(0.5 * horizon)),
            horizon,
            has_one_hit,
            early_until: if soonest_hit.is_some() { 0.0 } else { EARLY * shortest },
            // With no trial flights to shorten its steps, a search could stride over a dip just after the soonest hit.
            landmark: soonest_hit.filter(|_| is_game_shot).unwrap_or(0.0),
            growth,
            longest_step: if is_function { finest_step } else { finest_step.max(growth * target_period) },
        }
    }

    /// The time to try after `time`. The last is exactly `end`.
    pub(super) fn after(&self, time: f64, end: f64, pace: Pace) -> Option<f64> {
        if time >= end {
            return None;
        }
        let growth = match pace {
            Pace::Fine | Pace::Coarse if time < self.early_until => EARLY_GROWTH,
            Pace::Fine => self.growth,
            Pace::Coarse => self.growth * COARSE_FACTOR,
        };
        let mut step = (time * growth).min(self.longest_step);
        if time * (1.0 + SAME_TIME) < self.landmark {
            step = step.min(self.landmark - time);
        }
        if let Target::Path(path) = self.problem.target {
            step = step_among_waypoints(path, self.problem.fire_time + time, step).max(SAME_TIME * time);
        }
        Some((time + self.step_that_follows_target(time, step, growth)).min(end))
    }

    /// Halves a `step` in which the target would move too far for its distance, as when it passes close by.
    fn step_that_follows_target(&self, time: f64, mut step: f64, growth: f64) -> f64 {
        let here = self.problem.offset(time);
        let allowed = TARGET_GROWTH_FACTOR * growth * here.length();
        for _ in 0..MOST_HALVINGS {
            if self.problem.offset(time + step).distance(here) <= allowed {
                break;
            }
            step *= 0.5;
        }
        step
    }
}

/// Shortens a `step` from `now` so as to land on each waypoint, with a short step on either side of it.
/// Those show the slope on each side of the corner, and so any dip that it would hide.
fn step_among_waypoints(path: &[Waypoint], now: f64, mut step: f64) -> f64 {
    let (passed, ahead) =
        path.split_at(path.partition_point(|waypoint| waypoint.time <= now * (1.0 + SAME_TIME)));
    if let Some(next) = ahead.first() {
        let leg = passed.last().map_or(step, |last| next.time - last.time);
        let short_step = CORNER_STEP * step.min(leg);
        let time_left = next.time - now;
        step = if time_left <= 2.0 * short_step { time_left } else { step.min(time_left - short_step) };
    }
    let is_on_waypoint = passed.last().is_some_and(|last| now <= last.time * (1.0 + SAME_TIME));
    if is_on_waypoint { step * CORNER_STEP } else { step }
}
