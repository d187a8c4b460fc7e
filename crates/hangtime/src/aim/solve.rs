//! From a request to its answer: settle the timing, find the hits, and fly each again.

use std::f64::consts::PI;

use glam::DVec3;

use super::grid::Grid;
use super::problem::{Problem, Setting};
use super::search::pitch_of;
use super::{Aim, Aimed, Fixed, Launch, Reason, Shot, Target, Timing};
use crate::flight::{Budget, Flight, Medium, State};
use crate::{Error, Result, limits};

impl Aim<'_> {
    /// Every hit that can be found, or the reason that there is none.
    pub fn solve(&self) -> Result<Aimed> {
        self.check()?;
        self.check_obstacles()?;
        let budget = self.budget();
        let aimed = match self.timing {
            Timing::FireAt(time) => self.answer(self.problem(&self.target, time, &budget), &|_| time),
            Timing::HitAt(time) => self.hit_at(time, &budget),
            Timing::HitNear(point) => self.hit_near(point, &budget),
        };
        budget.check("max_time").and(aimed)
    }

    /// Replaces the contents of `launches` with the hits, by ascending time, and works out nothing else.
    ///
    /// This is for a game loop: in a vacuum at a fixed speed, with a [`Target::Moving`], it allocates nothing
    /// once `launches` has room.
    #[inline(always)]
    pub fn launches(&self, launches: &mut Vec<Launch>) -> Result<()> {
        launches.clear();
        let Timing::FireAt(time) = self.timing else {
            // A copy, as in `for_each_hit`.
            let shots = { *self }.solve()?.shots;
            launches.extend(shots.iter().map(|shot| Launch { velocity: shot.velocity, time: shot.time }));
            return Ok(());
        };
        self.check()?;
        let budget = self.budget();
        self.problem(&self.target, time, &budget).for_each_hit(self.fixed, |hit| launches.push(hit.launch()));
        budget.check("max_time")
    }

    #[inline]
    pub(super) fn problem<'a>(
        &'a self,
        target: &'a Target,
        fire_time: f64,
        budget: &'a Budget,
    ) -> Problem<'a> {
        Problem { aim: self, target, fire_time, max_time: self.max_time, budget }
    }

    #[inline]
    fn budget(&self) -> Budget {
        // The search for an apex flies every sample exactly, and twice.
        let apex = if let Fixed::Apex(_) = self.fixed { 200 } else { 0 };
        Budget::new(
            apex + match self.target {
                Target::Moving { .. } => 0,
                Target::Path(path) => path.len(),
                // A function is sampled about as finely as a path of this many waypoints.
                Target::Function(_) => 1000,
            },
        )
    }

    fn hit_at(&self, hit_time: f64, budget: &Budget) -> Result<Aimed> {
        // A longer flight means firing sooner, from further back along the shooter's track.
        let point = self.target.at(hit_time) - self.shooter_velocity * hit_time;
        let target = Target::steady(point, self.shooter_velocity);
        let problem = self.problem(&target, 0.0, budget);
        // Rounding must not refuse a shot that has to be fired right now.
        let in_time = hit_time * (1.0 + 1e-9);
        let max_time = Some(self.max_time.map_or(in_time, |time| time.min(in_time)));
        let mut aimed = self.answer(Problem { max_time, ..problem }, &|time| (hit_time - time).max(0.0))?;
        if aimed.reason == Some(Reason::PastMaxTime) && max_time == Some(in_time) {
            aimed.reason = Some(Reason::TooLate);
        }
        Ok(aimed)
    }

    /// The first pass that can be hit; if none can, the answer for the last.
    fn hit_near(&self, point: DVec3, budget: &Budget) -> Result<Aimed> {
        const MOST_PASSES: usize = 100;
        let horizon = Grid::new(self.problem(&self.target, 0.0, budget), self.fixed).horizon;
        let mut aimed = Aimed { reason: Some(Reason::TooLate), ..Aimed::default() };
        let passes = self.target.passes(point, horizon).into_iter().filter(|&time| time >= limits::SMALLEST);
        for time in passes.take(MOST_PASSES) {
            aimed = self.hit_at(time, budget)?;
            if !aimed.shots.is_empty() {
                break;
            }
        }
        Ok(aimed)
    }

    fn answer(&self, problem: Problem, fire_time: &dyn Fn(f64) -> f64) -> Result<Aimed> {
        let fly = |setting: Setting| self.fly(setting, fire_time(setting.time), problem.budget);
        let hits = match self.fixed {
            Fixed::Pitch(pitch) if problem.any_speed_hits(pitch) => Vec::new(),
            fixed => problem.hits(fixed),
        };
        if hits.len() * self.obstacles.len() > limits::OBSTACLE_TESTS {
            let message = format!(
                "{} hits are too many to test against these `obstacles`; lower `max_time`.",
                hits.len()
            );
            return Err(Error::limit("obstacles", message));
        }
        let mut aimed = Aimed { shots: hits.into_iter().filter_map(fly).collect(), ..Aimed::default() };
        if aimed.shots.is_empty() {
            aimed.reason = Some(problem.reason());
            if let Fixed::Speed(speed) = self.fixed {
                aimed.closest = problem.closest(speed).and_then(fly);
                aimed.needed_speed = problem.hits(Fixed::LeastSpeed).first().map(|hit| hit.speed);
            }
        }
        Ok(aimed)
    }

    /// `None` if the flight cannot be followed, or leaves the range of floating point.
    fn fly(&self, setting: Setting, fire_time: f64, budget: &Budget) -> Option<Shot> {
        let Setting { direction, speed, time } = setting;
        let (up, velocity) = (self.physics.up(), setting.launch().velocity);
        let muzzle = self.from + self.shooter_velocity * fire_time + direction * self.barrel;
        let start = State { position: muzzle, velocity: velocity + self.shooter_velocity };
        let flight = Flight::follow(&self.physics.motion(), start, time, budget)?;
        let end = flight.at(time);
        let miss = end.position.distance(self.target.at(fire_time + time));
        // An engine's velocity runs along a straight line, so it is fastest at one end.
        let fastest = start.velocity.length().max(end.velocity.length());
        let cap = if let Medium::Engine(engine) = self.physics.medium { engine.speed_cap() } else { None };
        (miss + fastest).is_finite().then(|| Shot {
            velocity,
            speed,
            pitch: pitch_of(direction, up),
            yaw: yaw_of(direction, up),
            time,
            fire_time,
            muzzle,
            point: end.position,
            impact_velocity: end.velocity,
            apex: flight.apex(up),
            miss,
            blocked: self.obstacles.iter().any(|obstacle| obstacle.blocks(&flight)),
            over_speed_cap: cap.is_some_and(|cap| fastest > cap),
        })
    }
}

/// The horizontal unit vector at which yaw is zero.
pub(super) fn forward(up: DVec3) -> DVec3 {
    let level = DVec3::X.reject_from_normalized(up);
    if level.length_squared() > 1e-20 { level.normalize() } else { DVec3::Y }
}

fn yaw_of(direction: DVec3, up: DVec3) -> f64 {
    let forward = forward(up);
    // Adding zero turns −0 into +0, which keeps the angle off −π and a vertical shot at 0.
    let yaw = (direction.dot(up.cross(forward)) + 0.0).atan2(direction.dot(forward) + 0.0);
    if yaw == -PI { PI } else { yaw }
}
