//! The natural times of a problem, which tell a search where to start and where to stop.
//!
//! Each is a ratio of the problem's lengths, speeds and accelerations, so a search does not depend on the units.

use std::f64::consts::TAU;

use glam::DVec3;

use super::problem::Problem;
use super::{Fixed, Target};
use crate::flight::{Planet, Start, Thrust};
use crate::limits::{LARGEST, SMALLEST};

/// Without a `max_time`, a search covers this many of the longest natural time.
const HORIZON_FACTOR: f64 = 20.0;
/// A slow target would take ages to arrive, so it is waited for only this many times the time to fall.
const LONGEST_WAIT: f64 = 10.0;
/// A shot can meet the wind on its way out and ride it back, so the wind's speed counts this many times.
const WIND_FACTOR: f64 = 2.0;
/// Round a planet a steep shot nearly escapes, and takes ages to return. Unless the target is a satellite, which it
/// would then hit on turn after turn, flights are searched for up to this many natural times.
const NEAR_ESCAPE_FACTOR: f64 = 1e4;
/// An orbit round a dense star takes up to this many times as long as Kepler's law says.
const PERIOD_MARGIN: f64 = 1.2;

pub(super) struct TimeScales {
    /// The longest flight that is searched.
    pub(super) horizon: f64,
    /// The shortest natural time. Well before it, the shot and the target are still on straight lines.
    pub(super) shortest: f64,
    /// At a fixed speed, no shot hits before this: the time to close the gap head on, with every push helping.
    pub(super) soonest_hit: Option<f64>,
    /// How long a satellite takes to go round. Infinite for any other target.
    pub(super) target_period: f64,
}

impl TimeScales {
    pub(super) fn of(problem: &Problem, fixed: Fixed) -> Self {
        let aim = problem.aim;
        let target = TargetExtent::of(problem);
        let gravity = problem.strongest_gravity();
        let muzzle_speed = if let Fixed::Speed(speed) = fixed { speed } else { 0.0 };
        let lateral_speed = if let Fixed::LateralSpeed(speed) = fixed { speed } else { 0.0 };
        let apex = if let Fixed::Apex(apex) = fixed { apex } else { 0.0 };
        let thrust = aim.physics.burn().unwrap_or(Thrust::new(0.0, 0.0));

        let gap = problem.offset(0.0).length();
        let distance = target.farthest + aim.muzzle_distance();
        let height = distance + apex;
        // The speed at which the gap can change with no help from the muzzle, and with it.
        let drift_speed =
            target.top_speed + aim.shooter_velocity.length() + WIND_FACTOR * aim.physics.air().wind.length();
        let closing_speed = muzzle_speed + drift_speed;

        // A time that divides by zero does not apply, and is left out below.
        let to_fall = |gravity: f64| (2.0 * height / gravity).sqrt();
        let to_sink_at_terminal_speed = |gravity| height * aim.physics.settling_rate(gravity) / gravity;
        let to_climb =
            |gravity| (problem.world().celerity(muzzle_speed) + thrust.boost() + drift_speed) / gravity;
        let to_cross = distance / (muzzle_speed + lateral_speed);
        let for_light_to_cross = aim.physics.light_speed.map_or(0.0, |light_speed| height / light_speed);
        let for_target_to_turn = (closing_speed + lateral_speed + thrust.boost()) / target.acceleration;
        let for_target_to_arrive = (distance / drift_speed).min(if gravity > 0.0 {
            LONGEST_WAIT * to_fall(gravity)
        } else {
            f64::INFINITY
        });
        let (for_gravity_to_settle, last_gravity) = settling_of_gravity(problem).unwrap_or((0.0, gravity));
        let times = [
            to_cross,
            for_light_to_cross,
            to_fall(gravity),
            to_fall(last_gravity),
            to_sink_at_terminal_speed(gravity),
            to_sink_at_terminal_speed(last_gravity),
            to_climb(gravity),
            to_climb(last_gravity),
            for_gravity_to_settle,
            for_target_to_turn,
            for_target_to_arrive,
            target.duration,
            thrust.duration,
        ];
        let longest = times.into_iter().filter(is_usable).reduce(f64::max).unwrap_or(1.0);

        let horizon = match aim.physics.planet {
            None => problem.max_time.unwrap_or(HORIZON_FACTOR * longest),
            Some(planet) => horizon_round(&planet, problem, fixed, longest),
        };
        let shortest = [gap / (closing_speed + lateral_speed), to_fall(gravity + thrust.acceleration)]
            .into_iter()
            .filter(is_usable)
            .fold(longest.min(horizon), f64::min);
        let every_push = gravity + target.acceleration + thrust.acceleration;
        // An engine gives a shot each step's push before it moves it.
        let head_start = every_push * problem.world().dynamics().engine_step().unwrap_or(0.0);
        let soonest_hit = time_to_cover(gap - aim.muzzle_distance(), closing_speed + head_start, every_push);
        // Nearer a planet its pull is stronger, so there the bound does not hold.
        let has_soonest_hit = muzzle_speed > 0.0 && soonest_hit >= SMALLEST && aim.physics.planet.is_none();
        Self {
            horizon,
            shortest,
            soonest_hit: has_soonest_hit.then_some(soonest_hit),
            target_period: target.period,
        }
    }
}

/// How long a gravity path goes on changing, and its strength from then on.
fn settling_of_gravity(problem: &Problem) -> Option<(f64, f64)> {
    let last = problem.aim.gravity_path?.last()?;
    Some((last.time - problem.fire_time, last.gravity.length()))
}

/// The longest flight that is searched round a `planet`, given the `longest` natural time on flat ground.
fn horizon_round(planet: &Planet, problem: &Problem, fixed: Fixed, longest: f64) -> f64 {
    let law = problem.world().law();
    let shooter_radius = problem.origin().distance(planet.center);
    let apex = if let Fixed::Apex(apex) = fixed { apex } else { 0.0 };
    let radius = (shooter_radius + apex).max(problem.target.at(problem.fire_time).distance(planet.center));
    let to_turn_one_radian = (radius.powi(3) / planet.mu).sqrt();
    let natural_time = longest.max(to_turn_one_radian);

    let is_satellite = problem.aim.target_falls || matches!(problem.target, Target::Flying(_));
    let usual = natural_time * HORIZON_FACTOR;
    // Each flight round a dense star is costly.
    let is_lengthened = !is_satellite && problem.aim.physics.light_speed.is_none();
    let lengthened = if is_lengthened { natural_time * NEAR_ESCAPE_FACTOR } else { usual };
    match fixed {
        Fixed::Speed(speed) => {
            // No shot makes a whole turn, so none outlasts the orbit of the fastest. Upright, it has the most energy.
            let velocity = problem.up() * (speed + problem.aim.shooter_velocity.length());
            let start = Start::adrift(0.0, problem.origin(), velocity);
            let is_start_fixed = problem.hit_time.is_none() || problem.aim.shooter_velocity == DVec3::ZERO;
            let period = law.filter(|_| is_start_fixed).map_or(f64::INFINITY, |law| law.period(&start));
            let wanted = problem.max_time.unwrap_or(if period.is_finite() { lengthened } else { usual });
            wanted.min(PERIOD_MARGIN * period)
        }
        // Nor does one outlast the circular orbit through its apex.
        Fixed::Apex(_) => problem.max_time.unwrap_or(usual).min(PERIOD_MARGIN * TAU * to_turn_one_radian),
        Fixed::Pitch(_) | Fixed::ImpactAngle(_) | Fixed::LateralSpeed(_) | Fixed::LateralArc { .. } => {
            problem.max_time.unwrap_or(lengthened)
        }
        Fixed::Time(_) | Fixed::LeastSpeed => problem.max_time.unwrap_or(usual),
    }
}

/// How far and how fast the target goes after the firing. Of a function, only its distance at the firing is known.
struct TargetExtent {
    /// The greatest distance from the shooter, at the firing or at any later waypoint.
    farthest: f64,
    top_speed: f64,
    acceleration: f64,
    /// The time to its last waypoint.
    duration: f64,
    /// The time that it takes to go round a planet.
    period: f64,
}

impl TargetExtent {
    fn of(problem: &Problem) -> Self {
        let farthest = problem.offset(0.0).length();
        let mut extent =
            Self { farthest, top_speed: 0.0, acceleration: 0.0, duration: 0.0, period: f64::INFINITY };
        if let Target::Flying(flight) = problem.target {
            let now = flight.at(problem.fire_time);
            let start = Start::adrift(problem.fire_time, now.position, now.velocity);
            extent.top_speed = now.velocity.length();
            extent.acceleration = problem.world().strongest_gravity(now.position);
            extent.period = problem.world().law().map_or(f64::INFINITY, |law| law.period(&start));
        }
        for piece in problem.target.pieces(problem.fire_time) {
            extent.duration = piece.start - problem.fire_time;
            extent.farthest = extent.farthest.max(problem.offset(extent.duration).length());
            extent.top_speed = extent.top_speed.max(piece.curve.velocity(0.0).length());
            extent.acceleration = piece.curve.acceleration().length();
        }
        extent
    }
}

fn is_usable(time: &f64) -> bool {
    (SMALLEST..=LARGEST).contains(time)
}

/// The positive root of distance = speed·t + ½·acceleration·t², in a form that holds with no acceleration.
fn time_to_cover(distance: f64, speed: f64, acceleration: f64) -> f64 {
    2.0 * distance / (speed + (speed * speed + 2.0 * acceleration * distance).sqrt())
}
