//! Pitch limits and blockers: which shots they rule out.

use super::gentlest::gentlest_allowed;
use super::problem::Problem;
use super::setting::Setting;
use super::{Aim, Fixed, Reason};
use crate::flight::angles::pitch_of;
use crate::flight::{Blocker, Flight, Passage};

/// A pitch may be this far past its limit, so that rounding cannot refuse one that is on it.
const PITCH_SLACK: f64 = 1e-12;
/// A shot that ends within this share of its path's length of the target is a hit, and its miss is only error.
const LARGEST_ERROR: f64 = 1e-7;
/// A hit is not tested over its last few errors, in which it may dip into what the target stands on.
const ERRORS_SPARED: f64 = 4.0;

/// Why a shot that meets the target may not be fired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Objection {
    TooFlat,
    TooSteep,
    /// By the first thing in its way.
    Blocked(Blocker),
    /// There is no such shot, or it cannot be followed.
    NoShot,
}

impl Aim<'_> {
    #[inline(always)]
    pub(super) fn is_restricted(&self) -> bool {
        self.pitch_limits.is_some() || self.refuses_blocked_shots()
    }

    /// Whether there is anything to be blocked by, and only clear shots are wanted.
    #[inline(always)]
    pub(super) fn refuses_blocked_shots(&self) -> bool {
        let has_surface = self.physics.planet.is_some_and(|planet| planet.radius.is_some());
        self.clear && (has_surface || !self.obstacles.is_empty())
    }

    /// Whether the barrel can take a `pitch`, within its limits.
    pub fn can_pitch_to(&self, pitch: f64) -> bool {
        self.objection_to_pitch(pitch).is_none()
    }

    fn objection_to_pitch(&self, pitch: f64) -> Option<Objection> {
        let [least, greatest] = self.pitch_limits?;
        if pitch < least - PITCH_SLACK {
            Some(Objection::TooFlat)
        } else {
            (pitch > greatest + PITCH_SLACK).then_some(Objection::TooSteep)
        }
    }
}

impl Problem<'_> {
    pub(super) fn pitch(&self, setting: Setting) -> f64 {
        pitch_of(setting.direction, self.aim.vertical().up_at(self.shooter(setting.time)))
    }

    /// The flight of a `setting`, for its own time; `None` if the budget runs out.
    pub(super) fn flight(&self, setting: Setting) -> Option<Flight> {
        Flight::follow(&self.world().dynamics(), self.start(setting), setting.time, self.budget)
    }

    pub(super) fn objection(&self, setting: Setting) -> Option<Objection> {
        // A pitch that was found differs from the one that was asked for by noise, which must not cross a limit.
        let pitch = if let Fixed::Pitch(pitch) = self.aim.fixed { pitch } else { self.pitch(setting) };
        let to_pitch = self.aim.objection_to_pitch(pitch);
        if to_pitch.is_some() || !self.aim.refuses_blocked_shots() {
            return to_pitch;
        }
        match self.flight(setting).and_then(|flight| self.passage(flight)) {
            Some(Passage::Clear) => None,
            Some(Passage::Stopped(contact)) => Some(Objection::Blocked(contact.blocker)),
            None => Some(Objection::NoShot),
        }
    }

    /// Whether a `flight` gets through, even if a clear shot was not asked for; `None` if the budget runs out.
    pub(super) fn passage(&self, flight: Flight) -> Option<Passage> {
        let time = flight.duration();
        let end = flight.at(time);
        let miss = end.position.distance(self.shooter(time) + self.offset(time));
        let time_off = miss / end.velocity.length();
        let spared = if time_off <= LARGEST_ERROR * time { ERRORS_SPARED * time_off } else { 0.0 };
        self.blockers.passage(&flight.until(time - spared), self.budget)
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
            Some(Objection::Blocked(_) | Objection::NoShot) => reason = Some(Reason::Blocked),
        }
    }
    if kept.is_empty() && problem.aim.fixed == Fixed::LeastSpeed {
        kept.extend(gentlest_allowed(problem));
        // The gentlest shot of all may be too steep, while it is an obstacle that stops the others.
        let unblocked = Aim { clear: false, ..*problem.aim };
        if kept.is_empty()
            && problem.aim.refuses_blocked_shots()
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
