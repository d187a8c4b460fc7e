//! From a request to its answer: work out when to fire, find the hits, and fly each again.

use glam::DVec3;

use super::advice::shots_or_advice;
use super::diagnosis::any_speed_hits;
use super::hits::{for_each_hit, hits};
use super::problem::Problem;
use super::restrictions::allowed;
use super::scales::TimeScales;
use super::setting::Setting;
use super::{Aim, Aimed, Fixed, Launch, Reason, Shot, Target, Timing};
use crate::flight::angles::{Compass, pitch_of};
use crate::flight::{Blockers, Budget, Medium, Obstacle};
use crate::orbit::{Transfer, Way};
use crate::{Error, Result, limits};

/// Of a patrol's passes by a `hit_point`, this many are tried.
const MOST_PASSES: usize = 100;
/// A shot may be this much too late, relatively, so that rounding cannot refuse one that must be fired right now.
const LATENESS: f64 = 1e-9;
/// A search for an apex or an impact angle flies every sample twice. Its budget grows as if by this many waypoints.
const APEX_PARTS: usize = 200;
/// A function is sampled about as finely as a path of this many waypoints.
const FUNCTION_PARTS: usize = 1000;
/// A geodesic is shot for from cold at every sample, both ways round. Its steps are also short.
const GEODESIC_PARTS: usize = 1000;
/// The edge of a pitch limit or an obstacle is bisected for.
const EDGE_PARTS: usize = 200;

/// Gives the answer to a problem. Misses are measured to the real target, for which the problem's may be a substitute.
pub(super) type Answering = fn(&Problem, &Target) -> Result<Aimed>;

impl Aim<'_> {
    /// Every hit that can be found, or the reason that there is none.
    ///
    /// A search that runs out of steps gives the hits that it has found, and sets [`Aimed::out_of_steps`].
    /// If it has found none, that is an error.
    pub fn solve(&self) -> Result<Aimed> {
        self.check()?;
        let shots = self.plain_shots();
        if shots.is_empty() { self.solve_in_general() } else { Ok(Aimed { shots, ..Aimed::default() }) }
    }

    #[inline(never)]
    fn solve_in_general(self) -> Result<Aimed> {
        Obstacle::check_all(self.obstacles)?;
        if let Fixed::LateralArc { speed, apex } = self.fixed {
            return self.solve_lateral_arc(speed, apex);
        }
        let blockers = Blockers::new(self.obstacles, self.physics.planet);
        let aimed = self.pose(&blockers, shots_or_advice)?;
        let needed_speed = aimed.needed_speed.and_then(|least| self.speed_that_hits(least, &blockers));
        Ok(Aimed { needed_speed, ..aimed })
    }

    /// Works out when to fire, and has that problem answered.
    pub(super) fn pose(&self, blockers: &Blockers, answer: Answering) -> Result<Aimed> {
        let budget = self.budget();
        self.with_target(
            || self.latest_time(),
            |target| {
                let now = Problem { blockers, ..Problem::new(self, target, 0.0, &budget) };
                match self.timing {
                    Timing::FireAt(fire_time) => answer(&Problem { fire_time, ..now }, target),
                    Timing::HitAt(time) => hit_at(&now, time, answer),
                    Timing::HitNear(point) => hit_near(&now, point, answer),
                }
            },
        )
    }

    /// Replaces the contents of `launches` with the hits, by ascending time, and works out nothing else.
    ///
    /// This is for a game loop: in a vacuum at a fixed speed, with a [`Target::Moving`], it allocates nothing
    /// once `launches` has room. A search that runs out of steps is an error, since a longer flight might hit too.
    /// `launches` then holds the hits that were found, and a shorter `max_time` lets the search finish.
    #[inline(always)]
    pub fn launches(&self, launches: &mut Vec<Launch>) -> Result<()> {
        launches.clear();
        self.check()?;
        let needs_flights =
            self.target_falls || self.is_restricted() || matches!(self.fixed, Fixed::LateralArc { .. });
        let is_cut_short = if let (Timing::FireAt(time), false) = (self.timing, needs_flights) {
            let budget = self.budget();
            let problem = Problem::new(self, &self.target, time, &budget);
            for_each_hit(&problem, self.fixed, |hit| launches.push(hit.launch()));
            budget.is_spent()
        } else {
            // A copy, for the reason given in `for_each_hit`.
            let aimed = { *self }.solve_without_advice()?;
            launches
                .extend(aimed.shots.iter().map(|shot| Launch { velocity: shot.velocity, time: shot.time }));
            aimed.out_of_steps
        };
        if is_cut_short { Err(Budget::search_exhausted()) } else { Ok(()) }
    }

    #[inline(never)]
    fn solve_without_advice(self) -> Result<Aimed> {
        Obstacle::check_all(self.obstacles)?;
        if let Fixed::LateralArc { speed, apex } = self.fixed {
            return self.solve_lateral_arc(speed, apex);
        }
        self.pose(&Blockers::new(self.obstacles, self.physics.planet), shots)
    }

    /// For one search.
    #[inline]
    fn budget(&self) -> Budget<'_> {
        Budget::new(self.parts(), self.allowance)
    }

    /// For what follows a search: testing its hits, or advising. They must not fail because it spent all its steps.
    pub(super) fn budget_for_checks(&self) -> Budget<'_> {
        let edge_parts = if self.is_restricted() { EDGE_PARTS } else { 0 };
        Budget::new(self.parts() + edge_parts + self.obstacles.len(), self.allowance)
    }

    #[inline]
    fn parts(&self) -> usize {
        let apex_parts = if let Fixed::Apex(_) | Fixed::ImpactAngle(_) = self.fixed { APEX_PARTS } else { 0 };
        let target_parts = match self.target {
            Target::Moving { .. } => 0,
            Target::Path(path) => path.len(),
            Target::Function(_) | Target::Flying(_) => FUNCTION_PARTS,
        };
        let is_geodesic = self.physics.planet.is_some() && self.physics.light_speed.is_some();
        let law_parts = if is_geodesic { GEODESIC_PARTS } else { 0 };
        apex_parts + target_parts + law_parts + self.world().parts()
    }

    fn check_obstacle_tests(&self, hits: usize) -> Result<()> {
        if hits * self.obstacles.len() <= limits::OBSTACLE_TESTS {
            return Ok(());
        }
        let message =
            format!("{hits} hits are too many to test against these `obstacles`; give a short `max_time`.");
        Err(Error::limit("obstacles", message))
    }
}

/// The place of the hit is known, and a longer flight means firing sooner, from further back along the shooter's
/// track. That is the same as firing `now` at a target that moves as the shooter does.
fn hit_at(now: &Problem, hit_time: f64, answer: Answering) -> Result<Aimed> {
    let Aim { shooter_velocity, max_time, .. } = *now.aim;
    let stand_in = Target::steady(now.target.at(hit_time) - shooter_velocity * hit_time, shooter_velocity);
    let time_available = hit_time * (1.0 + LATENESS);
    let max_time = max_time.map_or(time_available, |time| time.min(time_available));
    let problem = Problem { target: &stand_in, hit_time: Some(hit_time), max_time: Some(max_time), ..*now };
    let mut aimed = answer(&problem, now.target)?;
    if aimed.reason == Some(Reason::PastMaxTime) && max_time == time_available {
        aimed.reason = Some(Reason::TooLate);
    }
    Ok(aimed)
}

/// The answer for the first pass that can be hit; if none can, for the last.
fn hit_near(now: &Problem, point: DVec3, answer: Answering) -> Result<Aimed> {
    let mut passes = now.target.passes(point, TimeScales::of(now, now.aim.fixed).horizon);
    passes.retain(|&time| time >= limits::SMALLEST);
    passes.truncate(MOST_PASSES);
    let Some((&last, earlier)) = passes.split_last() else {
        return Ok(Aimed { reason: Some(Reason::TooLate), ..Aimed::default() });
    };
    for &time in earlier {
        let aimed = hit_at(now, time, shots)?;
        if !aimed.shots.is_empty() {
            return Ok(aimed);
        }
    }
    hit_at(now, last, answer)
}

/// The hits that may be fired. It gives a reason only if there are hits, and all are ruled out.
pub(super) fn shots(problem: &Problem, target: &Target) -> Result<Aimed> {
    let aim = problem.aim;
    let is_undetermined = matches!(aim.fixed, Fixed::Pitch(pitch) if any_speed_hits(problem, pitch));
    let found = if is_undetermined { Vec::new() } else { hits(problem, aim.fixed) };
    if found.is_empty() && problem.budget.is_spent() {
        return Err(Budget::search_exhausted());
    }
    aim.check_obstacle_tests(found.len())?;

    let checks = aim.budget_for_checks();
    let last_flights = aim.budget_for_checks();
    let fly = |setting| fly(&Problem { budget: &last_flights, ..*problem }, target, setting);
    let aimed = match allowed(&Problem { budget: &checks, ..*problem }, found) {
        Ok(hits) => Aimed { shots: hits.into_iter().filter_map(fly).collect(), ..Aimed::default() },
        Err(reason) => Aimed { reason: Some(reason), ..Aimed::default() },
    };
    let is_unchecked = checks.is_spent() || last_flights.is_spent();
    if aimed.shots.is_empty() && is_unchecked {
        return Err(if aim.obstacles.is_empty() {
            Budget::search_exhausted()
        } else {
            Budget::exhausted("obstacles", "give fewer `obstacles`")
        });
    }
    Ok(Aimed { out_of_steps: problem.budget.is_spent() || is_unchecked, ..aimed })
}

/// What comes of a setting that may be fired. `None` if its flight cannot be followed, or leaves the range of
/// floating point.
pub(super) fn fly(problem: &Problem, target: &Target, setting: Setting) -> Option<Shot> {
    let aim = problem.aim;
    let start = problem.start(setting);
    let flight = problem.flight(setting)?;
    let end = flight.at(setting.time);
    let aimed_at = target.at(start.time + setting.time);
    let miss = end.position.distance(aimed_at);
    if !miss.is_finite() || !start.velocity.length().max(end.velocity.length()).is_finite() {
        return None;
    }
    let vertical = aim.vertical();
    let up = vertical.up_at(problem.shooter(setting.time));
    let transfer = aim.physics.planet.and_then(|planet| {
        Transfer::new(start.position - planet.center, aimed_at - start.position, Way::Short)
    });
    Some(Shot {
        velocity: setting.velocity(),
        speed: setting.speed,
        pitch: pitch_of(setting.direction, up),
        yaw: Compass::new(up).yaw_of(setting.direction),
        time: setting.time,
        fire_time: start.time,
        muzzle: start.position,
        point: end.position,
        impact_velocity: end.velocity,
        apex: flight.peak(vertical).value,
        miss,
        over_speed_cap: matches!(aim.physics.medium, Medium::Engine(engine) if engine.slows(&flight)),
        blocked: !aim.clear && problem.passage(flight)?.contact().is_some(),
        plane_is_open: transfer.is_some_and(|transfer| transfer.is_plane_open()),
        gravity: None,
    })
}
