//! Pitch limits and obstacles: which shots they rule out, and the gentlest that they leave.

use super::grid::Grid;
use super::hits::hits;
use super::least_speed::speeds_needed;
use super::problem::Problem;
use super::route::Route;
use super::setting::Setting;
use super::shooting::setting_at;
use super::{Aim, Fixed, Reason};
use crate::flight::Flight;
use crate::flight::angles::pitch_of;
use crate::order::sort_by_number;
use crate::roots::Sample;

/// A pitch may be this far past its limit, so that rounding cannot refuse one that is on it.
const PITCH_SLACK: f64 = 1e-12;
/// The edge of what is allowed is found to this share of the flight time.
const EDGE_TOLERANCE: f64 = 1e-12;
/// The shot that is given is this share inside that edge, so that asking again for its speed also gives one inside.
const CLEARANCE: f64 = 1e-7;

/// Why a shot that meets the target may not be fired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Objection {
    TooFlat,
    TooSteep,
    Planet,
    /// The first in the list that blocks it.
    Obstacle(usize),
    /// There is no such shot.
    NoShot,
}

impl Aim<'_> {
    #[inline(always)]
    pub(super) fn is_restricted(&self) -> bool {
        self.pitch_limits.is_some() || self.clear
    }

    fn objection_to_pitch(&self, pitch: f64) -> Option<Objection> {
        let [least, greatest] = self.pitch_limits?;
        if pitch < least - PITCH_SLACK {
            Some(Objection::TooFlat)
        } else {
            (pitch > greatest + PITCH_SLACK).then_some(Objection::TooSteep)
        }
    }

    /// What is in the way of a flight, whether or not a clear shot was asked for.
    pub(super) fn blocker(&self, flight: &Flight) -> Option<Objection> {
        if self.physics.planet.is_some_and(|planet| flight.passes_through(&planet)) {
            return Some(Objection::Planet);
        }
        self.obstacles.iter().position(|obstacle| obstacle.blocks(flight)).map(Objection::Obstacle)
    }
}

impl Problem<'_> {
    /// Whether the barrel can be pitched to a `setting`.
    pub(super) fn can_point(&self, setting: Setting) -> bool {
        self.aim.objection_to_pitch(self.pitch(setting)).is_none()
    }

    fn pitch(&self, setting: Setting) -> f64 {
        pitch_of(setting.direction, self.aim.vertical().up_at(self.shooter(setting.time)))
    }

    fn objection(&self, setting: Setting) -> Option<Objection> {
        // A pitch that was found differs from the one that was asked for by noise, which must not cross a limit.
        let pitch = if let Fixed::Pitch(pitch) = self.aim.fixed { pitch } else { self.pitch(setting) };
        let to_pitch = self.aim.objection_to_pitch(pitch);
        if to_pitch.is_some() || !self.aim.clear {
            return to_pitch;
        }
        let flight = Flight::follow(&self.world().dynamics(), self.start(setting), setting.time, self.budget);
        flight.map_or(Some(Objection::NoShot), |flight| self.aim.blocker(&flight))
    }
}

/// Of the hits that were `found`, those that may be fired; or else why none may.
pub(super) fn allowed(problem: &Problem, found: Vec<Setting>) -> Result<Vec<Setting>, Reason> {
    if !problem.aim.is_restricted() {
        return Ok(found);
    }
    let mut kept = Vec::new();
    let mut reason = None;
    for hit in found {
        match problem.objection(hit) {
            None => kept.push(hit),
            Some(Objection::TooFlat | Objection::TooSteep) => reason = reason.or(Some(Reason::PitchLimited)),
            Some(Objection::Planet | Objection::Obstacle(_) | Objection::NoShot) => {
                reason = Some(Reason::Blocked)
            }
        }
    }
    if kept.is_empty() && problem.aim.fixed == Fixed::LeastSpeed {
        kept.extend(gentlest_on_any_route(problem));
        // The gentlest shot of all may be too steep, while it is an obstacle that stops the others.
        let unblocked = Aim { clear: false, ..*problem.aim };
        if kept.is_empty()
            && problem.aim.clear
            && gentlest_allowed(&Problem { aim: &unblocked, ..*problem }).is_some()
        {
            reason = Some(Reason::Blocked);
        }
    }
    match reason {
        Some(reason) if kept.is_empty() => Err(reason),
        Some(_) | None => Ok(kept),
    }
}

/// The slowest hit that may be fired.
pub(super) fn gentlest_allowed(problem: &Problem) -> Option<Setting> {
    let gentlest = hits(problem, Fixed::LeastSpeed).first().copied();
    if !problem.aim.is_restricted() {
        return gentlest;
    }
    gentlest.filter(|&hit| problem.objection(hit).is_none()).or_else(|| gentlest_on_any_route(problem))
}

fn gentlest_on_any_route(problem: &Problem) -> Option<Setting> {
    let on_route = |&route: &Route| EdgeSearch::run(&Problem { route, ..*problem });
    Route::to_search(problem).iter().filter_map(on_route).min_by(|a, b| a.speed.total_cmp(&b.speed))
}

/// The gentlest shot that is allowed is at the bottom of a dip in the speed needed, or on the edge of what is allowed.
///
/// Edges are bisected for wherever the objection differs between neighbouring flight times. So a narrow gap between
/// two obstacles is found, although no sample falls in it.
struct EdgeSearch<'a> {
    problem: &'a Problem<'a>,
    gentlest: Option<Setting>,
}

/// What comes of one flight time.
#[derive(Clone, Copy)]
struct Probe {
    time: f64,
    outcome: Result<Setting, Objection>,
}

impl<'a> EdgeSearch<'a> {
    fn run(problem: &'a Problem<'a>) -> Option<Setting> {
        let samples = speeds_needed(problem);
        let least_in = |span: &[Sample]| span[0].value.min(span[1].value);
        let mut spans: Vec<&[Sample]> = samples.windows(2).collect();
        sort_by_number(&mut spans, |span| least_in(span));

        let mut search = Self { problem, gentlest: None };
        for span in spans {
            if least_in(span) >= search.least_speed() || problem.budget.is_spent() {
                break;
            }
            search.look_between(search.probe(span[0].at), search.probe(span[1].at));
        }
        // At the horizon, a longer flight would be gentler still.
        let horizon = Grid::new(problem, Fixed::LeastSpeed).horizon;
        search.gentlest.filter(|setting| setting.time < horizon || problem.max_time.is_some())
    }

    fn least_speed(&self) -> f64 {
        self.gentlest.map_or(f64::INFINITY, |setting| setting.speed)
    }

    fn probe(&self, time: f64) -> Probe {
        let setting = setting_at(self.problem, time).filter(|setting| setting.speed >= 0.0);
        let judge = |setting| self.problem.objection(setting).map_or(Ok(setting), Err);
        Probe { time, outcome: setting.ok_or(Objection::NoShot).and_then(judge) }
    }

    fn look_between(&mut self, early: Probe, late: Probe) {
        match (early.outcome, late.outcome) {
            (Ok(first), Ok(second)) => {
                self.consider(first);
                self.consider(second);
            }
            (Ok(setting), Err(_)) => self.consider_with_edge(setting, late.time),
            (Err(_), Ok(setting)) => self.consider_with_edge(setting, early.time),
            (Err(first), Err(second)) if first != second && !are_together(early.time, late.time) => {
                let middle = self.probe(early.time.midpoint(late.time));
                self.look_between(early, middle);
                self.look_between(middle, late);
            }
            (Err(_), Err(_)) => {}
        }
    }

    /// Considers an `allowed` setting, and the last that is allowed on the way from it to a time that is `refused`.
    fn consider_with_edge(&mut self, allowed: Setting, mut refused: f64) {
        self.consider(allowed);
        let mut edge = allowed;
        while !are_together(edge.time, refused) {
            let middle = self.probe(edge.time.midpoint(refused));
            match middle.outcome {
                Ok(setting) => edge = setting,
                Err(_) => refused = middle.time,
            }
        }
        let inwards = (CLEARANCE * edge.time).copysign(edge.time - refused);
        self.consider(self.probe(edge.time + inwards).outcome.unwrap_or(edge));
    }

    fn consider(&mut self, setting: Setting) {
        let is_in_time = self.problem.max_time.is_none_or(|max_time| setting.time <= max_time);
        if is_in_time && setting.speed < self.least_speed() {
            self.gentlest = Some(setting);
        }
    }
}

fn are_together(a: f64, b: f64) -> bool {
    (a - b).abs() <= EDGE_TOLERANCE * a
}
