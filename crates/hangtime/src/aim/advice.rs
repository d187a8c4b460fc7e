//! What to say when nothing hits: why, how near a shot comes, and what speed would do.

use super::closest_clear::closest_allowed;
use super::diagnosis::reason;
use super::gentlest::gentlest_allowed;
use super::problem::Problem;
use super::solve::{fly, shots};
use super::{Aim, Aimed, Fixed, Target};
use crate::Result;
use crate::flight::Blockers;

/// The least speed is raised by each of these shares in turn, until asking for it gives a hit. The first nearly always
/// does. But that speed may be zero, or at the bottom of a dip too narrow for a search to find again.
const MARGINS: [f64; 7] = [0.0, 1e-9, 1e-6, 1e-4, 1e-3, 1e-2, 1e-1];

/// The hits that may be fired, or else advice. Its `needed_speed` has yet to be tried.
pub(super) fn shots_or_advice(problem: &Problem, target: &Target) -> Result<Aimed> {
    let mut aimed = shots(problem, target)?;
    if !aimed.shots.is_empty() {
        return Ok(aimed);
    }
    let budget = problem.aim.budget_for_checks();
    let advising = Problem { budget: &budget, ..*problem };
    // Where hits were ruled out, the shot that misses least would only be one of those.
    let has_no_hit = aimed.reason.is_none();
    aimed.reason = aimed.reason.or_else(|| Some(reason(&advising)));
    if let Fixed::Speed(speed) = problem.aim.fixed {
        aimed.needed_speed = gentlest_allowed(&advising).map(|hit| hit.speed);
        let nearest = has_no_hit.then(|| closest_allowed(&advising, speed)).flatten();
        let last_flight = problem.aim.budget_for_checks();
        aimed.closest =
            nearest.and_then(|setting| fly(&Problem { budget: &last_flight, ..*problem }, target, setting));
    }
    aimed.out_of_steps |= budget.is_spent();
    Ok(aimed)
}

impl Aim<'_> {
    /// The `least` speed, or one a little over it, with which this very request is seen to hit.
    pub(super) fn speed_that_hits(&self, least: f64, blockers: &Blockers) -> Option<f64> {
        let Fixed::Speed(given) = self.fixed else { return None };
        let hits = |&speed: &f64| {
            let again = Aim { fixed: Fixed::Speed(speed), ..*self };
            again.check().is_ok() && again.pose(blockers, shots).is_ok_and(|aimed| !aimed.shots.is_empty())
        };
        MARGINS.into_iter().map(|margin| least + margin * least.max(given)).find(hits)
    }
}
