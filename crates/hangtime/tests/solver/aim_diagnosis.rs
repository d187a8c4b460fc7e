//! Published results, degenerate shots, and what comes back when nothing hits.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use hangtime::aim::{Aim, Aimed, Boundary, Fixed, Reason, Target, Timing, Waypoint};
use hangtime::flight::{Air, Engine, EngineKind, Flight, Medium, Obstacle, Physics};
use hangtime::glam::{DVec3, dvec3};

use crate::judge;

fn solve(x: f64, y: f64, fixed: Fixed, adjust: impl FnOnce(&mut Aim<'static>)) -> Aimed {
    let mut aim = Aim::new(Target::still(dvec3(x, y, 0.0)), fixed);
    aim.physics.gravity = DVec3::NEG_Y * 10.0;
    adjust(&mut aim);
    aim.solve().unwrap()
}

fn quadratic(drag: f64, gravity: f64) -> Physics {
    let mut air = Air::default();
    air.quadratic_drag = drag;
    Physics::new(DVec3::NEG_Y * gravity, Medium::Air(air))
}

#[test]
fn downeys_baseball() {
    let velocity = dvec3(1.0, 1.0, 0.0).normalize() * 40.0;
    let physics = quadratic(0.005_715_218, 9.8);
    let end = Flight::new(&physics, DVec3::Y, velocity, 5.004_866).unwrap().at(5.004_866);
    assert!(end.position.distance(dvec3(99.310_656, 0.0, 0.0)) < 2e-5);
    let shots = solve(99.310_656, -1.0, Fixed::Pitch(FRAC_PI_4), |aim| aim.physics = physics).shots;
    assert!((shots[0].speed - 40.0).abs() < 1e-5 && (shots[0].time - 5.004_866).abs() < 1e-6);
}

#[test]
fn chapras_bungee_jumper() {
    let fall = Flight::new(&quadratic(0.25 / 68.1, 9.81), DVec3::ZERO, DVec3::ZERO, 12.0).unwrap();
    assert!((fall.at(2.0).velocity.y + 18.729_189).abs() < 1e-6);
    assert!((fall.at(12.0).velocity.y + 50.617_479).abs() < 1e-6);
}

#[test]
fn thrown_up_at_terminal_speed_it_returns_slower_by_root_two() {
    let shots = solve(0.0, 0.0, Fixed::Speed(20.0), |aim| aim.physics = quadratic(10.0 / 400.0, 10.0)).shots;
    assert!(matches!(shots[..], [shot] if (shot.impact_velocity.y + 20.0 / 2.0_f64.sqrt()).abs() < 1e-6));
}

#[test]
fn godot_needs_a_higher_angle() {
    let physics = Physics::new(DVec3::NEG_Y * 9.8, Medium::Engine(Engine::new(EngineKind::Godot)));
    let shots = solve(30.0, 0.0, Fixed::Speed(20.0), |aim| aim.physics = physics).shots;
    assert!((shots[0].pitch.to_degrees() - 28.60).abs() < 0.005);
}

#[test]
fn maximum_range_is_one_shot() {
    for speed in [1e-3, 7.3, 20.0, 1234.5] {
        for shooter in [0.0, 3.0] {
            let shots = solve(speed * speed / 10.0, 0.0, Fixed::Speed(speed), |aim| {
                aim.shooter_velocity = DVec3::Z * shooter;
                aim.target = Target::steady(aim.target.at(0.0), aim.shooter_velocity);
            })
            .shots;
            assert!(matches!(shots[..], [shot] if (shot.pitch - FRAC_PI_4).abs() < 1e-7), "{speed}");
        }
    }
}

#[test]
fn out_of_range_gives_the_closest_miss_and_the_speed_needed() {
    for physics in [Physics::new(DVec3::NEG_Y * 10.0, Medium::Vacuum), quadratic(0.01, 10.0)] {
        let aimed = solve(100.0, 0.0, Fixed::Speed(25.0), |aim| aim.physics = physics);
        assert_eq!(aimed.reason, Some(Reason::OutOfRange));
        let hits = |speed| solve(100.0, 0.0, Fixed::Speed(speed), |aim| aim.physics = physics).shots.len();
        let needed = aimed.needed_speed.unwrap();
        assert_eq!((hits(needed * (1.0 - 1e-6)), hits(needed * (1.0 + 1e-6))), (0, 2));

        let fan = (20..55).flat_map(|degrees| {
            (100..220).map(move |tick| (f64::from(degrees).to_radians(), f64::from(tick) / 50.0))
        });
        let miss = |(angle, time): (f64, f64)| {
            judge::fly(&physics, dvec3(angle.cos(), angle.sin(), 0.0) * 25.0, time)
                .offset
                .distance(DVec3::X * 100.0)
        };
        let (best, closest) = (fan.map(miss).fold(f64::INFINITY, f64::min), aimed.closest.unwrap().miss);
        assert!(closest <= best && best - closest < 0.02, "{closest} against {best}");
    }
}

#[test]
fn each_reason() {
    let weightless = |aim: &mut Aim| aim.physics.gravity = DVec3::ZERO;
    let fleeing = |aim: &mut Aim| aim.target = Target::steady(DVec3::X * 30.0, DVec3::X * 30.0);
    for (aimed, reason) in [
        (solve(30.0, 0.0, Fixed::Speed(20.0), fleeing), Reason::TargetEscapes),
        (solve(30.0, 0.0, Fixed::Speed(20.0), |aim| aim.max_time = Some(1.0)), Reason::PastMaxTime),
        (solve(30.0, 0.0, Fixed::Speed(20.0), |aim| aim.timing = Timing::HitAt(1.0)), Reason::TooLate),
        (
            solve(1.0, 0.0, Fixed::Speed(20.0), |aim| (aim.barrel, aim.physics.gravity) = (2.0, DVec3::ZERO)),
            Reason::TooClose,
        ),
        (solve(30.0, 30.0, Fixed::Pitch(0.5), |_| ()), Reason::PitchCannotReach),
        (solve(30.0, 0.0, Fixed::Pitch(FRAC_PI_2), |_| ()), Reason::PitchCannotReach),
        (solve(30.0, 0.0, Fixed::Pitch(0.0), |_| ()), Reason::PitchCannotReach),
        (solve(30.0, 30.0, Fixed::Apex(10.0), |_| ()), Reason::ApexTooLow),
        (solve(0.0, 30.0, Fixed::Pitch(FRAC_PI_2), |_| ()), Reason::Undetermined),
        (solve(30.0, 0.0, Fixed::LeastSpeed, weightless), Reason::Undetermined),
    ] {
        assert_eq!((aimed.shots.len(), aimed.reason), (0, Some(reason)));
    }
}

#[test]
fn level_pitch_and_an_apex_at_the_target() {
    let level = solve(30.0, -5.0, Fixed::Pitch(0.0), |_| ()).shots;
    assert!(matches!(level[..], [shot] if (shot.speed - 30.0).abs() < 1e-12));
    let peak = solve(30.0, 5.0, Fixed::Apex(5.0), |_| ()).shots;
    assert!(matches!(peak[..], [shot] if (shot.time - 1.0).abs() < 1e-12));
}

#[test]
fn yaw_is_right_handed_about_up() {
    let yaw = |to: DVec3, gravity: DVec3| {
        solve(0.0, 0.0, Fixed::Time(1.0), |aim| {
            (aim.target, aim.physics.gravity) = (Target::still(to), gravity)
        })
        .shots[0]
            .yaw
    };
    assert_eq!(yaw(DVec3::NEG_Z, DVec3::NEG_Y), FRAC_PI_2);
    assert_eq!(yaw(DVec3::Y, DVec3::NEG_Z), FRAC_PI_2);
    assert_eq!([yaw(DVec3::NEG_X, DVec3::NEG_Y), yaw(DVec3::NEG_X, DVec3::Y)], [PI, PI]);
}

#[test]
fn a_hit_exactly_at_a_waypoint_comes_once() {
    for tenth in 3..40 {
        let (time, velocity) = (f64::from(tenth) / 10.0, dvec3(13.0, 17.0, 0.0));
        let point = velocity * time - DVec3::Y * 5.0 * time * time;
        let path = [(-0.2, DVec3::X), (0.0, DVec3::ZERO), (0.2, DVec3::NEG_X)]
            .map(|(later, off)| Waypoint { time: time + later, position: point + off });
        let mut aim = Aim::new(Target::Path(&path), Fixed::Speed(velocity.length()));
        aim.physics.gravity = DVec3::NEG_Y * 10.0;
        assert_eq!(
            aim.solve().unwrap().shots.iter().filter(|shot| (shot.time - time).abs() < 1e-6).count(),
            1
        );
    }
}

#[test]
fn obstacles_block_only_what_they_touch() {
    let blocked = |obstacle| {
        let obstacles = [obstacle];
        let mut aim = Aim::new(Target::still(DVec3::X * 40.0), Fixed::Apex(10.0));
        aim.obstacles = &obstacles;
        aim.clear = false;
        aim.solve().unwrap().shots[0].blocked
    };
    let wall = |height| Obstacle::Box { min: dvec3(10.0, 0.0, 0.0), max: dvec3(10.0, height, 0.0) };
    assert!(blocked(wall(7.5001)) && !blocked(wall(7.4999)));
    let ball = |radius| Obstacle::Sphere { center: dvec3(20.0, 12.0, 0.0), radius };
    assert!(blocked(ball(2.0001)) && !blocked(ball(1.9999)));
    assert!(!blocked(Obstacle::Box { min: dvec3(-99.0, -1.0, -9.0), max: dvec3(99.0, 0.0, 9.0) }));
}

#[test]
fn the_boundary_is_where_the_speed_just_suffices() {
    for point in Boundary::new(20.0).points().unwrap() {
        let gravity = 9.806_65;
        assert!(
            (200.0 / gravity - gravity * point.x * point.x / 800.0 - point.y).abs() < 1e-9 * point.length()
        );
    }
    let mut boundary = Boundary::new(30.0);
    (boundary.physics, boundary.count) = (quadratic(0.01, 10.0), 24);
    let points = boundary.points().unwrap();
    assert!(points.len() >= 11);
    for point in points {
        let least =
            solve(point.x, point.y, Fixed::LeastSpeed, |aim| aim.physics = boundary.physics).shots[0].speed;
        assert!((least - 30.0).abs() < 1e-4, "{point} needs {least}");
    }
}
