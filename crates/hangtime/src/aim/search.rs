//! Finding hits where no polynomial gives them.
//!
//! A [`Setting`] is a direction, a muzzle speed and a flight time. For each flight time t, [`Shooting`] finds the
//! setting that meets the target at t, by a formula or by trial flights. That setting is a hit if it also has the
//! speed, pitch or apex that was asked for: the [`Condition`]. So the hits are the roots of one function,
//!
//! ```text
//! residual(t) = how far the setting for t is from the condition
//! ```
//!
//! [`roots::crossings`] finds them. It calls back to [`Search`] for the residual, and for which time to try next.
//! It refines each change of sign, and each *dip*: a local minimum of |residual|, which may hide a pair of roots.
//!
//! The search stops at the *horizon*, which is `max_time`, or else a multiple of the problem's own time scales.
//! It can miss a hit past that, a pair of hits that shows no dip in the samples, and a hit where shooting fails.

use std::ops::Range;

use super::accuracy::Accuracy;
use super::condition::{Condition, Residual, relative_excess};
use super::fall_bound::FallBound;
use super::grid::{Grid, Pace};
use super::problem::Problem;
use super::setting::Setting;
use super::shooting::{Shooting, highest_useful_speed};
use crate::order::sort_by_number;
use crate::roots::{self, Sample, Scan};

/// A change of sign that closes in on a larger residual than this is a discontinuity, not a root.
const LARGEST_HIT_RESIDUAL: f64 = 1e-7;
/// One that closes in on a residual of this size may come of a cheap flight's error.
const NEAR_MISS: Range<f64> = LARGEST_HIT_RESIDUAL..0.01;
/// At a fixed speed, no trial is flown faster than this many times that speed. Where more is needed, steps lengthen.
const FAR_TOO_FAST: f64 = 4.0;
/// For a speed or an apex the residual is (found − asked)/(found + asked), which tends to this as the first grows.
const LARGEST_RESIDUAL: f64 = 1.0;
/// A dip at the horizon shows only with samples after it. They may lie out to this multiple of it.
const OVERRUN: f64 = 1.5;
/// A setting that changes fast shortens the next step, but never below this share of the time so far.
const SHORTEST_STEP: f64 = 0.02;
/// A root that is this little past the horizon, relatively, may be there only by numerical error.
const JUST_LATE: f64 = 1e-3;
/// An engine's steps are each tried while the residual of an apex is under this…
const NEAR_APEX: f64 = 0.01;
/// …for this many steps from the firing.
const MOST_CORNERS: f64 = 300.0;
/// A time within this share of a step of its end is at it.
const ON_CORNER: f64 = 1e-9;

/// The settings that meet the target and the condition, by ascending time. The caller drops any repeats, and any with
/// a negative speed.
///
/// If the problem's budget of integrator steps runs out, these are the ones that were found by then.
pub(super) fn search(problem: &Problem, condition: Condition) -> Vec<Setting> {
    let mut search = Search::new(problem, condition);
    let mut roots = search.roots();
    if search.was_misled(&roots) {
        search = Search { shortcuts: &[], ..Search::new(problem, condition) };
        roots = search.roots();
    }

    let horizon = search.grid.horizon;
    let mut times: Vec<f64> = roots.iter().map(|root| root.at).filter(|&time| time <= horizon).collect();
    // A hit at exactly `max_time` must not be lost, so if a root is just late, the horizon itself is tested.
    // It is not quite a root, so it is held to the tolerance for a dip that only touches zero.
    let has_late_root = roots.iter().any(|root| horizon < root.at && root.at <= horizon * (1.0 + JUST_LATE));
    if has_late_root && search.value(horizon).abs() <= search.shooting.tolerances().graze {
        times.push(horizon);
    }
    search.hits_at(&times)
}

struct Search<'a> {
    problem: Problem<'a>,
    condition: Condition,
    grid: Grid<'a>,
    shooting: Shooting<'a>,
    /// The cheap flights to try before a tight one.
    shortcuts: &'static [Accuracy],
    /// Ends the scan early, where it can be proved that no later shot hits.
    fall_bound: Option<FallBound>,

    /// The residual at the time that was tried most recently.
    last_residual: f64,
    /// How far the scan has got.
    frontier: Frontier,
    /// Every setting tried that was good enough to be a hit. A root is always one of the times that were tried, so its
    /// setting is looked up here, and not shot for again.
    candidates: Vec<Setting>,
}

/// The greatest time tried. Refining a root goes back to earlier times, and leaves this as it is.
struct Frontier {
    time: f64,
    /// The frontier before this one.
    previous_time: f64,
    residual: f64,
    /// Whether that is over zero, and no nearer to it than before. Then the frontier is not in a dip.
    is_receding: bool,
    /// About how long the launch velocity takes to change by half, from `time`. Infinite if that is not known.
    safe_step: f64,
}

/// The setting that meets the target at some time, and how far it is from the condition.
struct Trial {
    setting: Setting,
    residual: Residual,
}

impl<'a> Search<'a> {
    fn new(problem: &Problem<'a>, condition: Condition) -> Self {
        let speed_limit = match condition {
            Condition::Speed(speed) => FAR_TOO_FAST * (speed + problem.aim.physics.boost()),
            Condition::Pitch(_)
            | Condition::ImpactAngle(_)
            | Condition::Level
            | Condition::Apex(_)
            | Condition::LateralSpeed(_) => highest_useful_speed(problem),
        };
        let fall_bound =
            if let Condition::Speed(speed) = condition { FallBound::new(problem, speed) } else { None };
        let shooting = Shooting::new(problem, speed_limit);
        // A low apex comes from the small vertical part of a large velocity, which a cheap flight's error swamps.
        let is_apex = matches!(condition, Condition::Apex(_));
        Self {
            problem: *problem,
            condition,
            grid: Grid::new(problem, condition.into()),
            shortcuts: if is_apex { &[] } else { Accuracy::shortcuts(shooting.dynamics()) },
            shooting,
            fall_bound,
            last_residual: LARGEST_RESIDUAL,
            frontier: Frontier {
                time: 0.0,
                previous_time: 0.0,
                residual: f64::INFINITY,
                is_receding: false,
                safe_step: f64::INFINITY,
            },
            candidates: Vec::new(),
        }
    }

    fn roots(&mut self) -> Vec<Sample> {
        let start = self.grid.start;
        let tolerances = self.shooting.tolerances();
        roots::crossings(self, start, tolerances)
    }

    /// Whether a cheap flight seems to have had the wrong sign, as it has in about one search of 20,000. The root
    /// finder then closes in on that flight's time, and stops just short of a hit.
    fn was_misled(&mut self, roots: &[Sample]) -> bool {
        if self.shortcuts.is_empty() || self.problem.budget.is_spent() {
            return false;
        }
        roots.iter().filter(|root| NEAR_MISS.contains(&root.value.abs())).any(|root| {
            // Past the speed limit the residual is only an estimate, and does jump.
            let setting = self.shooting.setting_at(root.at, Accuracy::Rough);
            setting.is_some_and(|setting| !self.shooting.is_over_speed_limit(setting))
        })
    }

    /// Tries `time` with a cheap flight, and again with a better one for as long as its sign is in doubt.
    fn try_time(&mut self, time: f64) -> Option<Trial> {
        // While a root is being refined, each residual is smaller than the last.
        let at_most = if time < self.frontier.time { self.last_residual } else { f64::INFINITY };
        for &accuracy in self.shortcuts.iter().filter(|accuracy| accuracy.is_sure_of_sign(at_most)) {
            let Some(trial) = self.try_with_accuracy(time, accuracy) else { break };
            if accuracy.is_sure_of_sign(trial.residual.value) {
                return Some(trial);
            }
        }
        self.try_with_accuracy(time, Accuracy::Tight)
    }

    fn try_with_accuracy(&mut self, time: f64, accuracy: Accuracy) -> Option<Trial> {
        let setting = self.shooting.setting_at(time, accuracy)?;
        // Such a setting was extrapolated, so its apex is noise, in which the root finder would chase endless dips.
        if matches!(self.condition, Condition::Apex(_)) && self.shooting.is_over_speed_limit(setting) {
            return None;
        }
        let residual = self.condition.residual(&self.problem, self.shooting.dynamics(), setting)?;
        Some(Trial { setting, residual })
    }

    /// The residual to report for a time at which no shot was found to meet the target.
    fn residual_without_shot(&self) -> f64 {
        match self.condition {
            // Shooting usually fails because the speed needed is huge, so count it as too fast, or too high.
            Condition::Speed(_) | Condition::Apex(_) | Condition::LateralSpeed(_) => LARGEST_RESIDUAL,
            // That says nothing about an angle, so repeat the last residual. `hits_at` drops any false root.
            Condition::Pitch(_) | Condition::ImpactAngle(_) | Condition::Level => self.last_residual,
        }
    }

    fn is_candidate(&self, Trial { setting, residual }: &Trial) -> bool {
        residual.value.abs() < LARGEST_HIT_RESIDUAL
            && !residual.is_before_apex
            && !self.shooting.is_over_speed_limit(*setting)
    }

    /// At a fixed apex, a hit near the peak can come and go within one of an engine's steps. So the ends of the steps
    /// are tried too, for as long as they are far enough apart to matter.
    fn next_corner(&self, time: f64) -> f64 {
        let is_apex = matches!(self.condition, Condition::Apex(_));
        let is_near_root = self.last_residual.abs() < NEAR_APEX;
        let dt = self
            .shooting
            .dynamics()
            .engine_step()
            .filter(|&dt| is_apex && is_near_root && time < MOST_CORNERS * dt);
        dt.map_or(f64::INFINITY, |dt| ((time / dt + ON_CORNER).floor() + 1.0) * dt)
    }

    fn is_finished(&self) -> bool {
        let Frontier { time, previous_time, is_receding, .. } = self.frontier;
        let all_shots_are_below_target =
            is_receding && self.fall_bound.as_ref().is_some_and(|bound| bound.is_below_target(time));
        // The horizon is tested a step behind the frontier, so that a dip there has a sample after it.
        previous_time > self.grid.horizon || all_shots_are_below_target || self.problem.budget.is_spent()
    }

    /// The settings at the roots' `times`. A discontinuity has none, nor has a shot that is still short of its apex.
    fn hits_at(mut self, times: &[f64]) -> Vec<Setting> {
        sort_by_number(&mut self.candidates, |candidate| candidate.time);
        let hit_at = |time: &f64| {
            let index = self.candidates.binary_search_by(|hit| hit.time.total_cmp(time)).ok()?;
            let mut hit = self.candidates[index];
            // The speed found differs from the one asked for only by noise.
            if let Condition::Speed(speed) = self.condition {
                hit.speed = speed;
            }
            Some(hit)
        };
        times.iter().filter_map(hit_at).collect()
    }
}

impl Scan for Search<'_> {
    /// The residual at a flight time.
    fn value(&mut self, time: f64) -> f64 {
        let trial = self.try_time(time);
        self.last_residual =
            trial.as_ref().map_or(self.residual_without_shot(), |trial| trial.residual.value);
        if let Some(trial) = trial
            && self.is_candidate(&trial)
        {
            self.candidates.push(trial.setting);
        }
        if time > self.frontier.time {
            self.frontier = Frontier {
                time,
                previous_time: self.frontier.time,
                residual: self.last_residual,
                is_receding: self.last_residual > 0.0 && self.last_residual >= self.frontier.residual,
                safe_step: self.shooting.safe_step(),
            };
        }
        self.last_residual
    }

    /// The grid's next time, or an earlier one where the setting is changing fast.
    fn next_point(&mut self, last: Sample) -> Option<f64> {
        let is_past_only_hit = self.grid.has_one_hit && last.value > 0.0 && !self.candidates.is_empty();
        if self.is_finished() || is_past_only_hit {
            return None;
        }
        let is_far_too_fast = matches!(
            self.condition,
            Condition::Speed(speed) if last.value > relative_excess(FAR_TOO_FAST * speed, speed)
        );
        // Round a planet the speed needed can plunge within a short time, as a satellite comes by.
        let pace = if is_far_too_fast && self.problem.aim.physics.planet.is_none() {
            Pace::Coarse
        } else {
            Pace::Fine
        };
        let on_grid = self.grid.after(last.at, OVERRUN * self.grid.horizon, pace)?;
        let longest_step = self.frontier.safe_step.max(SHORTEST_STEP * last.at);
        Some(on_grid.min(last.at + longest_step).min(self.next_corner(last.at)))
    }

    /// An engine's steps put corners in the residual, and the bottom of a dip may be one.
    fn corner_spacing(&self) -> Option<f64> {
        self.shooting.dynamics().engine_step()
    }
}
