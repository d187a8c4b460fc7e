//! From a request to its answer: work out when to fire, find the hits, and fly each again.

use glam::DVec3;

use super::closest::closest;
use super::diagnosis::{any_speed_hits, reason};
use super::hits::{for_each_hit, hits};
use super::problem::Problem;
use super::restrictions::{allowed, gentlest_allowed};
use super::scales::TimeScales;
use super::setting::Setting;
use super::{Aim, Aimed, Fixed, Launch, Reason, Shot, Target, Timing};
use crate::flight::angles::{Compass, pitch_of};
use crate::flight::{Budget, Flight, Medium};
use crate::orbit::{Transfer, Way};
use crate::{Error, Result, limits};

/// Of a patrol's passes by a `hit_point`, this many are tried.
const MOST_PASSES: usize = 100;
/// A shot may be this much too late, relatively, so that rounding cannot refuse one that must be fired right now.
const LATENESS: f64 = 1e-9;
/// A search for an apex flies every sample tightly, and twice. Its budget grows as if by this many waypoints.
const APEX_PARTS: usize = 200;
/// A function is sampled about as finely as a path of this many waypoints.
const FUNCTION_PARTS: usize = 1000;
/// A geodesic is shot for from cold at every sample, both ways round. Its steps are also short.
const GEODESIC_PARTS: usize = 1000;
/// The edge of a pitch limit or an obstacle is bisected for, with each shot found from cold.
const EDGE_PARTS: usize = 200;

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
        let aim = &self;
        self.check_obstacles()?;
        if let Fixed::LateralArc { speed, apex } = self.fixed {
            return self.solve_lateral_arc(speed, apex);
        }
        let budget = self.budget();
        self.with_target(
            || self.latest_time(),
            |target| match self.timing {
                Timing::FireAt(time) => self.answer(&Problem::new(aim, target, time, &budget), target),
                Timing::HitAt(time) => self.hit_at(target, time, &budget),
                Timing::HitNear(point) => self.hit_near(target, point, &budget),
            },
        )
    }

    /// Replaces the contents of `launches` with the hits, by ascending time, and works out nothing else.
    ///
    /// This is for a game loop: in a vacuum at a fixed speed, with a [`Target::Moving`], it allocates nothing
    /// once `launches` has room. A search that runs out of steps gives the hits found so far; only [`Aim::solve`]
    /// says that it did.
    #[inline(always)]
    pub fn launches(&self, launches: &mut Vec<Launch>) -> Result<()> {
        launches.clear();
        let needs_flights =
            self.target_falls || self.is_restricted() || matches!(self.fixed, Fixed::LateralArc { .. });
        let (Timing::FireAt(time), false) = (self.timing, needs_flights) else {
            // A copy, for the reason given in `for_each_hit`.
            let aim = *self;
            launches.extend(
                aim.solve()?.shots.iter().map(|shot| Launch { velocity: shot.velocity, time: shot.time }),
            );
            return Ok(());
        };
        self.check()?;
        let budget = self.budget();
        let problem = Problem::new(self, &self.target, time, &budget);
        for_each_hit(&problem, self.fixed, |hit| launches.push(hit.launch()));
        if launches.is_empty() && budget.is_spent() { Err(Budget::exhausted("max_time")) } else { Ok(()) }
    }

    #[inline]
    fn budget(&self) -> Budget {
        let apex_parts = if let Fixed::Apex(_) = self.fixed { APEX_PARTS } else { 0 };
        let target_parts = match self.target {
            Target::Moving { .. } => 0,
            Target::Path(path) => path.len(),
            Target::Function(_) | Target::Flying(_) => FUNCTION_PARTS,
        };
        let is_geodesic = self.physics.planet.is_some() && self.physics.light_speed.is_some();
        let law_parts = if is_geodesic { GEODESIC_PARTS } else { 0 };
        let edge_parts = if self.is_restricted() { EDGE_PARTS } else { 0 };
        Budget::new(apex_parts + target_parts + law_parts + edge_parts + self.world().parts())
    }

    /// The place of the hit is known, and a longer flight means firing sooner, from further back along the shooter's
    /// track. That is the same as firing now at a target that moves as the shooter does.
    fn hit_at(&self, target: &Target, hit_time: f64, budget: &Budget) -> Result<Aimed> {
        let stand_in =
            Target::steady(target.at(hit_time) - self.shooter_velocity * hit_time, self.shooter_velocity);
        let time_available = hit_time * (1.0 + LATENESS);
        let max_time = self.max_time.map_or(time_available, |time| time.min(time_available));
        let problem = Problem {
            hit_time: Some(hit_time),
            max_time: Some(max_time),
            ..Problem::new(self, &stand_in, 0.0, budget)
        };
        let mut aimed = self.answer(&problem, target)?;
        if aimed.reason == Some(Reason::PastMaxTime) && max_time == time_available {
            aimed.reason = Some(Reason::TooLate);
        }
        Ok(aimed)
    }

    /// The answer for the first pass that can be hit; if none can, for the last.
    fn hit_near(&self, target: &Target, point: DVec3, budget: &Budget) -> Result<Aimed> {
        let horizon = TimeScales::of(&Problem::new(self, target, 0.0, budget), self.fixed).horizon;
        let passes = target.passes(point, horizon).into_iter().filter(|&time| time >= limits::SMALLEST);
        let mut aimed = Aimed { reason: Some(Reason::TooLate), ..Aimed::default() };
        for time in passes.take(MOST_PASSES) {
            aimed = self.hit_at(target, time, budget)?;
            if !aimed.shots.is_empty() {
                break;
            }
        }
        Ok(aimed)
    }

    /// Misses are measured to the real `target`, for which the problem's may be a substitute.
    fn answer(&self, problem: &Problem, target: &Target) -> Result<Aimed> {
        let is_undetermined = matches!(self.fixed, Fixed::Pitch(pitch) if any_speed_hits(problem, pitch));
        let found = if is_undetermined { Vec::new() } else { hits(problem, self.fixed) };
        if found.is_empty() && problem.budget.is_spent() {
            return Err(Budget::exhausted("max_time"));
        }
        self.check_obstacle_tests(found.len())?;

        // The last flights have a budget of their own, so that hits survive a search that spent all of its.
        let last_flights = self.budget();
        let fly = |setting| self.fly(problem, target, setting, &last_flights);
        let mut aimed = match allowed(problem, found) {
            Ok(hits) => Aimed { shots: hits.into_iter().filter_map(fly).collect(), ..Aimed::default() },
            Err(reason) => Aimed { reason: Some(reason), ..Aimed::default() },
        };
        if aimed.shots.is_empty() {
            // Where hits were ruled out, the shot that misses least would only be one of those.
            let has_no_hit = aimed.reason.is_none();
            aimed.reason = aimed.reason.or_else(|| Some(reason(problem)));
            if let Fixed::Speed(speed) = self.fixed {
                aimed.needed_speed = gentlest_allowed(problem).map(|hit| hit.speed);
                let nearest = has_no_hit.then(|| closest(problem, speed)).flatten();
                aimed.closest = nearest.filter(|&setting| problem.can_point(setting)).and_then(fly);
            }
        }
        aimed.out_of_steps = problem.budget.is_spent() || last_flights.is_spent();
        Ok(aimed)
    }

    fn check_obstacle_tests(&self, hits: usize) -> Result<()> {
        if hits * self.obstacles.len() <= limits::OBSTACLE_TESTS {
            return Ok(());
        }
        let message =
            format!("{hits} hits are too many to test against these `obstacles`; lower `max_time`.");
        Err(Error::limit("obstacles", message))
    }

    /// What comes of a setting. `None` if its flight cannot be followed, or leaves the range of floating point.
    fn fly(&self, problem: &Problem, target: &Target, setting: Setting, budget: &Budget) -> Option<Shot> {
        let start = problem.start(setting);
        let flight = Flight::follow(&self.world().dynamics(), start, setting.time, budget)?;
        let end = flight.at(setting.time);
        let aimed_at = target.at(start.time + setting.time);
        let miss = end.position.distance(aimed_at);
        // An engine's velocity runs along a straight line, so it is fastest at one end.
        let top_speed = start.velocity.length().max(end.velocity.length());
        let speed_cap =
            if let Medium::Engine(engine) = self.physics.medium { engine.speed_cap() } else { None };
        let vertical = self.vertical();
        let up = vertical.up_at(problem.shooter(setting.time));
        let planet = self.physics.planet;
        let transfer = planet.and_then(|planet| {
            Transfer::new(start.position - planet.center, aimed_at - start.position, Way::Short)
        });
        (miss.is_finite() && top_speed.is_finite()).then(|| Shot {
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
            blocked: self.blocker(&flight).is_some(),
            over_speed_cap: speed_cap.is_some_and(|cap| top_speed > cap),
            plane_is_open: transfer.is_some_and(|transfer| transfer.is_plane_open()),
            gravity: None,
        })
    }
}
