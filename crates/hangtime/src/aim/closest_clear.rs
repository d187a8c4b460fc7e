//! The shot that misses least, of those that nothing stops before their nearest pass.
//!
//! If the closest of all is blocked, the barrel is swept through the vertical plane towards the target. Each shot is
//! followed until it is stopped, so the answer may end against a wall, or on the ground.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::DVec3;

use super::approach::nearest_moment;
use super::closest::closest;
use super::problem::Problem;
use super::restrictions::Objection;
use super::setting::Setting;
use crate::flight::angles::forward;
use crate::flight::{Flight, Passage};
use crate::roots::{self, AtPoints};

/// Pitches that are tried, from straight down to straight up. Each dip in the miss is then followed to its bottom.
const PITCHES: u32 = 90;
/// A lob is followed for at least this many times as long as the shot that was blocked.
const LONGER: f64 = 2.0;
/// A shot that is stopped within this share of that time has not got away at all.
const AT_ONCE: f64 = 1e-5;

/// The setting at `speed` that may be fired, and that passes nearest the target.
pub(super) fn closest_allowed(problem: &Problem, speed: f64) -> Option<Setting> {
    let unhindered = closest(problem, speed)?;
    match problem.objection(unhindered) {
        None => Some(unhindered),
        Some(Objection::Blocked(_)) => closest_clear(problem, unhindered),
        Some(Objection::TooFlat | Objection::TooSteep | Objection::NoShot) => None,
    }
}

fn closest_clear(problem: &Problem, blocked: Setting) -> Option<Setting> {
    let up = problem.up();
    // Through a planet, the blocked shot may have set out either way round.
    let towards =
        if problem.aim.physics.planet.is_some() { problem.offset(blocked.time) } else { blocked.direction };
    let ahead = towards.reject_from_normalized(up).normalize_or(forward(up));

    let mut best = None;
    let mut least_miss = f64::INFINITY;
    let function = |from_below: f64| {
        let (sin, cos) = (from_below - FRAC_PI_2).sin_cos();
        let Some((setting, miss)) = nearest_pass(problem, blocked, ahead * cos + up * sin) else {
            return f64::INFINITY;
        };
        if miss < least_miss && problem.objection(setting).is_none() {
            best = Some(setting);
            least_miss = miss;
        }
        miss
    };
    let points = (1..=PITCHES).map(|index| PI * f64::from(index) / f64::from(PITCHES));
    roots::lowest(&mut AtPoints { function, points }, 0.0);
    best
}

/// The `blocked` shot turned to another `direction`: its setting up to its nearest pass, and its miss there.
fn nearest_pass(problem: &Problem, blocked: Setting, direction: DVec3) -> Option<(Setting, f64)> {
    let turned = Setting { direction, ..blocked };
    if !problem.aim.can_pitch_to(problem.pitch(turned)) || !problem.allows(turned) {
        return None;
    }
    let start = problem.start(turned);
    let to_come_down =
        problem.aim.throw(turned.velocity(), start.time).natural_time(problem.offset(0.0).length());
    let duration = to_come_down.max(LONGER * blocked.time).min(problem.max_time.unwrap_or(f64::INFINITY));
    let flight = Flight::follow(&problem.world().dynamics(), start, duration, problem.budget)?;
    let end = match problem.blockers.passage(&flight, problem.budget)? {
        Passage::Clear => flight.duration(),
        Passage::Stopped(contact) => contact.time,
    };
    let offset = |time: f64| flight.at(time).position - problem.shooter(blocked.time) - problem.offset(time);
    let time = nearest_moment(&offset, end, &[]);
    (time > AT_ONCE * blocked.time).then(|| (Setting { time, ..turned }, offset(time).length()))
}
