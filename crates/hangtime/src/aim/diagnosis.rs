//! Why nothing hits. A reason is read off the geometry, or found by changing one thing and asking again.

use crate::flight::angles::pitch_of;
use glam::DVec3;

use super::hits::hits;
use super::problem::Problem;
use super::restrictions::allowed;
use super::scales::TimeScales;
use super::{Fixed, Reason, Target};

/// Two pairs of flight times, one early and one late, as shares of the horizon. They are arbitrary.
const PROBE_TIMES: [[f64; 2]; 2] = [[0.001, 0.0017], [0.31, 0.77]];
/// Pitches that agree this well differ only by rounding.
const SAME_PITCH: f64 = 1e-13;

/// The reason that a problem has no hit.
pub(super) fn reason(problem: &Problem) -> Reason {
    let fixed = problem.aim.fixed;
    let gap = problem.offset(0.0);
    let is_undetermined = matches!(fixed, Fixed::Pitch(pitch) if any_speed_hits(problem, pitch));
    if !is_undetermined && problem.max_time.is_some() {
        let unhurried = Problem { max_time: None, ..*problem };
        match allowed(&unhurried, hits(&unhurried, fixed)) {
            Ok(later) if later.is_empty() => {}
            Ok(_) => return Reason::PastMaxTime,
            // More time would not help. With a `hit_time`, though, those shots have no start to be judged from.
            Err(reason) if problem.hit_time.is_none() => return reason,
            Err(_) => return Reason::PastMaxTime,
        }
    }
    if is_too_close(problem, gap) {
        return Reason::TooClose;
    }
    match fixed {
        Fixed::Pitch(_) if is_undetermined => Reason::Undetermined,
        Fixed::Pitch(_) | Fixed::ImpactAngle(_) => Reason::PitchCannotReach,
        Fixed::Apex(apex) if problem.aim.vertical().rise(problem.origin(), gap) >= apex => Reason::ApexTooLow,
        Fixed::Speed(_) | Fixed::Apex(_) | Fixed::LateralSpeed(_) if would_hit_if_held_still(problem) => {
            Reason::TargetEscapes
        }
        // It could be hit at the very moment of firing.
        Fixed::Speed(_) if gap == DVec3::ZERO && !problem.target.is_still() => Reason::TargetEscapes,
        // Something hits, yet there is no gentlest shot, so a longer flight must always need less.
        Fixed::LeastSpeed if has_hit(problem, Fixed::Time(horizon(problem))) => Reason::Undetermined,
        Fixed::Speed(_)
        | Fixed::Apex(_)
        | Fixed::LeastSpeed
        | Fixed::Time(_)
        | Fixed::LateralSpeed(_)
        | Fixed::LateralArc { .. } => Reason::OutOfRange,
    }
}

/// Whether the muzzle is already past a target that is at some `gap` from the shooter.
fn is_too_close(problem: &Problem, gap: DVec3) -> bool {
    let aim = problem.aim;
    let level_gap = gap.reject_from_normalized(problem.up()).length();
    let right = aim.muzzle_offset.y.abs();
    let is_inside_barrel = aim.muzzle_distance() > 0.0 && gap.length() <= aim.muzzle_distance();
    is_inside_barrel || right > 0.0 && level_gap <= right
}

/// Whether shots of quite different flight times all leave at `pitch`, as they do straight up, or without gravity.
pub(super) fn any_speed_hits(problem: &Problem, pitch: f64) -> bool {
    // Under drag, the long flights below cost ten times as much as the search itself.
    if pitch.cos() > SAME_PITCH && problem.has_one_hit_at_each_pitch() {
        return false;
    }
    let horizon = horizon(problem);
    let leaves_at_pitch = |share: &f64| {
        let hits = hits(problem, Fixed::Time(share * horizon));
        hits.first().is_some_and(|hit| (pitch_of(hit.direction, problem.up()) - pitch).abs() < SAME_PITCH)
    };
    PROBE_TIMES.iter().any(|pair| pair.iter().all(leaves_at_pitch))
}

fn would_hit_if_held_still(problem: &Problem) -> bool {
    let held = Target::still(problem.target.at(problem.fire_time));
    !problem.target.is_still() && has_hit(&Problem { target: &held, ..*problem }, problem.aim.fixed)
}

fn has_hit(problem: &Problem, fixed: Fixed) -> bool {
    !hits(problem, fixed).is_empty()
}

fn horizon(problem: &Problem) -> f64 {
    TimeScales::of(problem, problem.aim.fixed).horizon
}
