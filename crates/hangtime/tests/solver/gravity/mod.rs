//! Gravity that changes with time or place, and relativity.

mod judge;
mod misses;
mod planted;
mod published;
mod refusals;

use hangtime::aim::{Aim, Fixed, Target};
use hangtime::flight::{Physics, Planet};
use hangtime::glam::DVec3;

const EARTH_MU: f64 = 3.986_004_418e14;
const EARTH_RADIUS: f64 = 6.371e6;
const LIGHT_SPEED: f64 = 299_792_458.0;

fn round_a_point(mu: f64) -> Physics {
    let mut physics = Physics::default();
    physics.planet = Some(Planet::new(mu));
    physics
}

fn earth() -> Physics {
    let mut planet = Planet::new(EARTH_MU);
    planet.radius = Some(EARTH_RADIUS);
    let mut physics = Physics::default();
    physics.planet = Some(planet);
    physics
}

fn with_light_speed(mut physics: Physics, light_speed: f64) -> Physics {
    physics.light_speed = Some(light_speed);
    physics
}

/// On Earth's surface, an `angle` east of its north pole.
fn on_earth(angle: f64) -> DVec3 {
    DVec3::new(angle.sin(), angle.cos(), 0.0) * EARTH_RADIUS
}

fn aim(physics: Physics, from: DVec3, to: DVec3, fixed: Fixed) -> Aim<'static> {
    let mut aim = Aim::new(Target::still(to), fixed);
    aim.from = from;
    aim.physics = physics;
    aim
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}
