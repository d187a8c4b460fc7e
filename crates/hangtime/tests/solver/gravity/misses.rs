//! Shots that do not get there: blocked, out of reach, or swallowed.

use std::f64::consts::{PI, TAU};

use hangtime::aim::{Fixed, Reason, Target};
use hangtime::flight::{Ending, Flight, GravityPoint, Physics, Throw};
use hangtime::glam::{DVec2, DVec3, dvec3};
use proptest::prelude::*;

use super::{EARTH_MU, EARTH_RADIUS, aim, assert_near, earth, on_earth, round_a_point, with_light_speed};
use crate::seeded::{for_all, scale};

#[test]
fn the_long_way_to_a_near_target_goes_through_the_planet() {
    let mut aim = aim(earth(), on_earth(0.0), on_earth(0.5), Fixed::Time(900.0));
    assert_eq!(aim.solve().unwrap().shots.len(), 1);
    aim.clear = false;
    let shots = aim.solve().unwrap().shots;
    assert_eq!(shots.iter().map(|shot| shot.blocked).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_cannonball_lands_then_orbits_then_escapes() {
    let height = 1.1 * EARTH_RADIUS;
    let circular_speed = (EARTH_MU / height).sqrt();
    let fly = |share: f64| {
        let mut throw = Throw::new(DVec3::X * share * circular_speed);
        throw.from = DVec3::Y * height;
        throw.physics = earth();
        let flown = throw.fly().unwrap();
        (flown.ending, flown.flight.at(f64::INFINITY).position)
    };
    let (ending, end) = fly(0.8);
    assert_eq!(ending, Ending::Landed);
    assert_near(end.length(), EARTH_RADIUS, 1e-6);
    let (ending, end) = fly(1.1);
    assert_eq!(ending, Ending::Orbiting);
    assert_near(end.distance(DVec3::Y * height), 0.0, 1e-6);
    let (ending, end) = fly(1.5);
    assert_eq!(ending, Ending::Escaping);
    assert!(end.length() > 2.0 * height);
}

#[test]
fn a_fall_into_the_centre_or_the_horizon_ends() {
    let newton = Flight::new(&round_a_point(1.0), DVec3::Y, DVec3::ZERO, 1e9).unwrap();
    // Half the period of an orbit that is as long as the drop.
    assert_near(newton.duration(), PI * 0.5_f64.powf(1.5), 1e-9);

    for light_speed in [2.0, 10.0, 1e4, 1e12, 1e30] {
        for velocity in [DVec3::ZERO, DVec3::NEG_Y * 0.5, DVec3::Y * 0.3, DVec3::X * 0.1 / light_speed] {
            let physics = with_light_speed(round_a_point(1.0), light_speed);
            let flight = Flight::new(&physics, DVec3::Y, velocity, 1e3).unwrap();
            assert!(flight.duration() < 30.0, "{light_speed} {velocity}: {}", flight.duration());
            assert!(
                flight.sample(50).unwrap().all(|(_, state)| (state.position + state.velocity).is_finite())
            );
        }
    }
}

#[test]
fn a_target_that_outruns_the_shot_escapes() {
    let mut request = aim(earth(), on_earth(0.0), DVec3::ZERO, Fixed::Speed(3000.0));
    request.target = Target::steady(on_earth(0.05), DVec3::Y * 5000.0);
    assert_eq!(request.solve().unwrap().reason, Some(Reason::TargetEscapes));
}

#[test]
fn no_shot_beats_light_to_the_target() {
    for physics in [Physics::default(), round_a_point(1e4)] {
        let physics = with_light_speed(physics, 50.0);
        let aimed = aim(physics, dvec3(0.0, 100.0, 0.0), dvec3(100.0, 100.0, 0.0), Fixed::Time(1.9)).solve();
        assert_eq!(aimed.unwrap().reason, Some(Reason::OutOfRange));
    }
}

#[test]
fn out_of_range_gives_the_speed_needed_and_the_nearest_miss() {
    let path = [(0.0, dvec3(0.0, -9.0, 0.0)), (3.0, dvec3(3.0, -14.0, 0.0))]
        .map(|(time, gravity)| GravityPoint { time, gravity });
    let worlds = [
        (Physics::default(), Some(&path[..])),
        (with_light_speed(Physics::default(), 30.0), None),
        (round_a_point(1e5), None),
        (with_light_speed(round_a_point(1e5), 1000.0), None),
    ];
    let from = DVec3::Y * 100.0;
    for (physics, gravity_path) in worlds {
        for_all(6, (scale(12.0, 20.0), 0.6..1.2, 110.0..160.0), |(speed, angle, radius): (f64, f64, f64)| {
            let to = dvec3(angle.sin(), angle.cos(), 0.0) * radius;
            let mut request = aim(physics, from, to, Fixed::Speed(speed));
            request.gravity_path = gravity_path;
            let aimed = request.solve()?;
            prop_assume!(aimed.shots.is_empty());
            prop_assert_eq!(aimed.reason, Some(Reason::OutOfRange));

            for (factor, hits) in [(0.999, false), (1.001, true)] {
                request.fixed = Fixed::Speed(factor * aimed.needed_speed.unwrap());
                prop_assert_eq!(!request.solve()?.shots.is_empty(), hits);
            }

            let nearest_pass = |degrees: u32| {
                let direction = DVec2::from_angle(TAU * f64::from(degrees) / 360.0);
                let mut throw = Throw::new((direction * speed).extend(0.0));
                throw.from = from;
                throw.physics = physics;
                throw.gravity_path = gravity_path;
                let flight = throw.fly_through(8.0).unwrap();
                // A shot that dives at a dense star is whirled round, and no such miss is promised.
                let is_clear = |position: &DVec3| physics.light_speed.is_none() || position.length() > 20.0;
                let positions = flight.sample(200).unwrap().map(|(_, state)| state.position);
                positions.take_while(is_clear).map(|position| position.distance(to)).fold(f64::MAX, f64::min)
            };
            let by_brute_force = (0..180).map(nearest_pass).fold(f64::MAX, f64::min);
            let closest = aimed.closest.unwrap();
            prop_assert!(closest.miss <= by_brute_force * (1.0 + 1e-6), "{closest:?} {by_brute_force}");
            Ok(())
        });
    }
}
