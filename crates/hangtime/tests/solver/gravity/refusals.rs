//! What cannot be asked is an error that names the fields.

use hangtime::aim::{Aim, Fixed, Target};
use hangtime::flight::{Engine, EngineKind, Flight, GravityPoint, Medium, Physics};
use hangtime::glam::{DVec3, dvec3};

use super::{aim, round_a_point, with_light_speed};
use crate::media::air;

const PATH: [GravityPoint; 1] = [GravityPoint { time: 0.0, gravity: DVec3::NEG_Y }];

#[track_caller]
fn assert_refused(physics: Physics, change: impl FnOnce(&mut Aim), words: &[&str]) {
    let mut request = aim(physics, dvec3(0.0, 100.0, 0.0), dvec3(50.0, 100.0, 0.0), Fixed::Speed(0.2));
    request.solve().unwrap();
    change(&mut request);
    let message = request.solve().unwrap_err().to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn pairings_that_are_not_supported() {
    let planet = round_a_point(1.0);
    let fast = with_light_speed(Physics::default(), 1.0);
    let engine = Medium::Engine(Engine::new(EngineKind::Godot));
    let drag = air(0.0, 0.1, DVec3::ZERO, DVec3::ZERO);
    for (physics, name) in [(planet, "`planet`"), (fast, "`light_speed`")] {
        assert_refused(physics, |aim| aim.physics.medium = engine, &["`engine`", name]);
        assert_refused(physics, |aim| aim.physics.medium = drag, &["`quadratic_drag`", name]);
        assert_refused(physics, |aim| aim.gravity_path = Some(&PATH), &["`gravity_path`", name]);
    }
    assert_refused(planet, |aim| aim.physics.up = Some(DVec3::Y), &["`up`", "`planet`"]);
    assert_refused(fast, |aim| aim.shooter_velocity = DVec3::X, &["`shooter_velocity`", "`light_speed`"]);
}

#[test]
fn nothing_is_as_fast_as_light() {
    let fast = with_light_speed(Physics::default(), 1.0);
    assert_refused(fast, |aim| aim.fixed = Fixed::Speed(1.0), &["`speed`", "`light_speed`"]);
    let fleeing = Target::steady(DVec3::X, DVec3::X);
    assert_refused(fast, |aim| aim.target = fleeing, &["`target_velocity`", "`light_speed`"]);
    let dense = with_light_speed(round_a_point(1.0), 1.0);
    assert_refused(dense, |aim| aim.fixed = Fixed::Speed(0.995), &["`speed`", "slowed to 0.989949"]);
}

#[test]
fn nothing_starts_at_the_centre_or_inside_the_horizon() {
    let dense = with_light_speed(round_a_point(1.0), 1.0);
    assert_refused(round_a_point(1.0), |aim| aim.from = DVec3::ZERO, &["`from`", "`planet`"]);
    assert_refused(dense, |aim| aim.from = DVec3::X * 2.0, &["`from`", "inside the horizon"]);
    assert_refused(dense, |aim| aim.target = Target::still(DVec3::X * 19.0), &["`to`", "10 times"]);
    assert!(Flight::new(&dense, DVec3::X * 2.1, DVec3::ZERO, 1.0).is_ok());
    assert_eq!(Flight::new(&dense, DVec3::X * 1.9, DVec3::ZERO, 1.0).unwrap_err().field, "from");
}
