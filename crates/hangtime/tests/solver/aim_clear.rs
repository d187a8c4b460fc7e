//! By default no shot, and no advice, goes through anything. The judge walks along each shot to see.

use hangtime::aim::{Aim, Fixed, Reason, Shot, Target};
use hangtime::flight::{Allowance, Medium, Obstacle, Planet, Thrust};
use hangtime::glam::{DVec3, dvec3};
use proptest::prelude::*;

use crate::judge;
use crate::media::{air, engines, linear_drag, quadratic_drag};
use crate::seeded::{for_all, maybe, scale};

fn flat(x: f64, y: f64) -> DVec3 {
    dvec3(x, y, 0.0)
}

fn wall([left, bottom]: [f64; 2], [right, top]: [f64; 2]) -> Obstacle {
    Obstacle::Box { min: dvec3(left, bottom, -1e6), max: dvec3(right, top, 1e6) }
}

fn ball(x: f64, y: f64, radius: f64) -> Obstacle {
    Obstacle::Sphere { center: flat(x, y), radius }
}

fn aim_at<'a>(x: f64, y: f64, fixed: Fixed, obstacles: &'a [Obstacle]) -> Aim<'a> {
    let mut aim = Aim::new(Target::still(flat(x, y)), fixed);
    aim.obstacles = obstacles;
    aim
}

fn small_planet<'a>(to: DVec3, fixed: Fixed, obstacles: &'a [Obstacle]) -> Aim<'a> {
    let mut aim = aim_at(to.x, to.y, fixed, obstacles);
    let mut planet = Planet::new(1e5);
    planet.radius = Some(100.0);
    aim.physics.planet = Some(planet);
    aim.from = flat(0.0, 100.0);
    aim
}

/// How far inside an obstacle a point is. It is negative outside.
fn depth(obstacle: &Obstacle, point: DVec3) -> f64 {
    match *obstacle {
        Obstacle::Box { min, max } => (point - min).min(max - point).min_element(),
        Obstacle::Sphere { center, radius } => radius - center.distance(point),
        _ => unimplemented!(),
    }
}

/// The deepest that the judge finds a shot to go into any obstacle.
fn judged_depth(aim: &Aim, shot: &Shot) -> f64 {
    let at = |step: u32| {
        shot.muzzle + judge::fly(&aim.physics, shot.velocity, shot.time * f64::from(step) / 150.0).offset
    };
    let deepest = |point: DVec3| aim.obstacles.iter().map(|each| depth(each, point)).fold(f64::MIN, f64::max);
    (0..=150).map(at).map(deepest).fold(f64::MIN, f64::max)
}

fn obstacles() -> impl Strategy<Value = Vec<Obstacle>> {
    let one = (any::<bool>(), 8.0..32.0, -15.0..30.0, scale(1.0, 6.0), scale(2.0, 30.0)).prop_map(
        |(is_ball, x, y, width, height)| {
            if is_ball { ball(x, y, width) } else { wall([x, y - height], [x + width, y]) }
        },
    );
    prop::collection::vec(one, 1..8)
}

#[test]
fn no_shot_and_no_advice_goes_through_an_obstacle() {
    let media =
        prop_oneof![4 => Just(Medium::Vacuum), 1 => linear_drag(), 2 => engines(), 1 => quadratic_drag()];
    let fixed = prop_oneof![3 => scale(8.0, 40.0).prop_map(Fixed::Speed), 1 => Just(Fixed::LeastSpeed)];
    for_all(200, (obstacles(), media, fixed, maybe(-10.0..10.0)), |(obstacles, medium, fixed, height)| {
        let mut aim = aim_at(45.0, height, fixed, &obstacles);
        aim.physics.medium = medium;
        let aimed = aim.solve()?;
        let mut shots: Vec<Shot> = aimed.shots.iter().copied().chain(aimed.closest).collect();
        if let Some(needed) = aimed.needed_speed {
            aim.fixed = Fixed::Speed(needed);
            let advised = aim.solve()?.shots;
            prop_assert!(!advised.is_empty(), "{needed} does not hit");
            shots.extend(advised);
        }
        for shot in shots.iter().filter(|shot| shot.speed < 1e3 && shot.time < 30.0) {
            prop_assert!(!shot.blocked && judged_depth(&aim, shot) < 1e-4, "{shot:?}");
        }
        Ok(())
    });
}

#[test]
fn a_shot_that_is_well_clear_is_not_lost() {
    for_all(300, (obstacles(), 0.05..1.4_f64), |(obstacles, pitch)| {
        let mut aim = aim_at(45.0, 0.0, Fixed::Pitch(pitch), &obstacles);
        aim.clear = false;
        let planted = aim.solve()?.shots[0];
        // The judge's points are at most this far apart.
        let is_well_clear = judged_depth(&aim, &planted) < -planted.speed * planted.time / 150.0;
        aim.clear = true;
        aim.fixed = Fixed::LeastSpeed;
        let gentlest = aim.solve()?.shots.first().map_or(f64::INFINITY, |shot| shot.speed);
        prop_assert!(!is_well_clear || !planted.blocked && gentlest <= planted.speed * (1.0 + 1e-9));
        Ok(())
    });
}

#[test]
fn blocked_shots_are_given_only_when_asked_for() -> hangtime::Result<()> {
    let obstacles = [wall([14.0, 0.0], [16.0, 15.0])];
    let mut aim = aim_at(30.0, 0.0, Fixed::Speed(25.0), &obstacles);
    let clear = aim.solve()?.shots;
    aim.clear = false;
    let [low, high] = aim.solve()?.shots[..] else { panic!("there are two arcs") };
    assert!(low.blocked);
    assert_eq!(clear, [high]);
    Ok(())
}

#[test]
fn a_search_that_runs_out_of_steps_still_tests_its_hits() -> hangtime::Result<()> {
    let out_of_the_way = [ball(15.0, -50.0, 1.0)];
    for obstacles in [&[][..], &out_of_the_way] {
        let mut aim = aim_at(30.0, 0.0, Fixed::Apex(8.0), obstacles);
        aim.physics.medium = air(0.0, 0.0, 0.3 * DVec3::Z, DVec3::ZERO);
        let aimed = aim.solve()?;
        let shot = aimed.shots[0];
        assert!((shot.time - 3.0326).abs() < 5e-5 && shot.velocity.distance(flat(11.487, 10.370)) < 1e-3);

        let mut launches = Vec::new();
        assert!(aimed.out_of_steps && aim.launches(&mut launches).is_err());
        assert_eq!(launches[0].time, shot.time);
        aim.max_time = Some(4.0);
        aim.launches(&mut launches)?;
        assert_eq!(launches.len(), 1);
    }
    Ok(())
}

#[test]
fn no_speed_is_so_great_that_it_passes_through() -> hangtime::Result<()> {
    let shut_in = [wall([5.0, -50.0], [7.0, 37.0]), ball(7.0, 44.0, 11.0)];
    let round_shooter = [ball(0.0, 0.0, 1.0)];
    let round_target = [ball(41.0, 0.0, 1.0)];
    let low_roof = [wall([-1.0, 0.5], [60.0, 0.5]), wall([20.0, -1e3], [20.0, 0.5])];
    for obstacles in [&shut_in[..], &round_shooter, &round_target, &low_roof] {
        for drag in [0.0, 0.002] {
            for fixed in [Fixed::LeastSpeed, Fixed::Speed(1e6), Fixed::Speed(30.0)] {
                let mut aim = aim_at(41.0, 0.0, fixed, obstacles);
                aim.physics.medium = air(0.0, drag, DVec3::ZERO, DVec3::ZERO);
                let aimed = aim.solve()?;
                assert_eq!((aimed.reason, aimed.needed_speed), (Some(Reason::Blocked), None), "{aim:?}");
            }
        }
    }
    Ok(())
}

#[test]
fn a_shooter_and_a_target_may_stand_on_a_floor() {
    let no_spin = scale(1e-4, 0.02).prop_map(|drag| air(0.0, drag, DVec3::ZERO, DVec3::ZERO));
    let media = prop_oneof![Just(Medium::Vacuum), linear_drag(), engines(), no_spin];
    for_all(
        300,
        (media, scale(25.0, 3000.0), maybe(-1e3..1e3), maybe(Just(20.0))),
        |(medium, speed, y, x)| {
            let floor = [Obstacle::Box { min: dvec3(-1e6, y - 1.0, -1e6), max: dvec3(1e6, y, 1e6) }];
            let mut aim = aim_at(x, y, Fixed::Speed(speed), &[]);
            aim.from.y = y;
            aim.physics.medium = medium;
            let mut lobs = aim.solve()?.shots;
            lobs.retain(|shot| shot.pitch > 0.01);
            aim.obstacles = &floor;
            let clear = aim.solve()?.shots;
            prop_assert!(lobs.iter().all(|lob| clear.contains(lob)), "{lobs:?}");
            Ok(())
        },
    );
}

#[test]
fn the_closest_miss_stops_at_a_wall_or_goes_over_it() -> hangtime::Result<()> {
    let too_high = [wall([20.0, -100.0], [21.0, 100.0])];
    let closest = aim_at(100.0, 0.0, Fixed::Speed(20.0), &too_high).solve()?.closest.unwrap();
    assert!(
        closest.point.distance(flat(20.0, 0.0)) < 1e-2 && (closest.miss - 80.0).abs() < 1e-6,
        "{closest:?}"
    );

    let low = [wall([10.0, -100.0], [10.0, 12.0])];
    let aim = aim_at(100.0, 0.0, Fixed::Speed(20.0), &low);
    let closest = aim.solve()?.closest.unwrap();
    let at_wall = 10.0 / closest.velocity.x;
    let height = judge::fly(&aim.physics, closest.velocity, at_wall).offset.y;
    assert!((height - 12.0).abs() < 1e-4 && closest.point.x > 30.0, "{height}: {closest:?}");
    Ok(())
}

#[test]
fn round_a_planet_the_closest_miss_lands_at_the_greatest_range() -> hangtime::Result<()> {
    let closest = small_planet(flat(60.0, -80.0), Fixed::Speed(15.0), &[]).solve()?.closest.unwrap();
    // With q = v²·R/μ, the greatest range is the angle ψ for which sin(ψ/2) = q/(2 − q).
    let q = 15.0 * 15.0 * 100.0 / 1e5_f64;
    let range = 2.0 * (q / (2.0 - q)).asin();
    assert!(closest.point.distance(100.0 * flat(range.sin(), range.cos())) < 1e-3, "{closest:?}");
    Ok(())
}

#[test]
fn advice_is_tried_before_it_is_given() -> hangtime::Result<()> {
    let mut rocket = aim_at(60.0, 0.0, Fixed::Speed(8.0), &[]);
    rocket.physics.thrust = Some(Thrust::new(21.0, 3.0));
    rocket.pitch_limits = Some([0.4, 0.8]);
    let mut in_air = rocket;
    in_air.physics.medium = air(0.0, 0.002, DVec3::ZERO, DVec3::ZERO);
    let mut falling = small_planet(flat(11.3, -151.0), Fixed::Speed(16.3), &[]);
    falling.target_falls = true;
    let mut through_planet = falling;
    through_planet.clear = false;
    let mut dropped = aim_at(0.0, -10.0, Fixed::Speed(50.0), &[]);
    dropped.pitch_limits = Some([0.0, std::f64::consts::FRAC_PI_2]);
    dropped.max_time = Some(3.0);

    for mut aim in [rocket, in_air, falling, through_planet, dropped] {
        let aimed = aim.solve()?;
        assert!(aimed.shots.is_empty(), "{aim:?}");
        if let Some(needed) = aimed.needed_speed {
            aim.fixed = Fixed::Speed(needed);
            assert!(!aim.solve()?.shots.is_empty(), "{aim:?}");
        } else {
            assert!(aim.physics.thrust.is_none(), "a slower rocket hits");
        }
    }
    Ok(())
}

#[test]
fn more_time_is_not_advised_if_those_shots_are_blocked() -> hangtime::Result<()> {
    let obstacles = [wall([10.0, -1e3], [11.0, 1e3])];
    let mut aim = aim_at(30.0, 0.0, Fixed::Speed(25.0), &obstacles);
    aim.max_time = Some(0.1);
    assert_eq!(aim.solve()?.reason, Some(Reason::Blocked));
    Ok(())
}

/// Work is counted in the steps of a budget, which do not depend on the machine.
#[test]
fn ten_times_the_obstacles_are_about_ten_times_the_work() {
    type Scene = fn(f64, f64) -> Obstacle;
    let heap: Scene = |share, _| ball(30.0, 100.0 + 20.0 * share, 1.0);
    let bricks: Scene =
        |share, size| wall([30.0, 80.0 + 60.0 * share], [30.0, 80.0 + 60.0 * (share + 1.001 * size)]);
    for scene in [heap, bricks] {
        for has_planet in [false, true] {
            let [few, many] = [300, 3000].map(|count| {
                let size = 1.0 / f64::from(count);
                let obstacles: Vec<_> =
                    (0..count).map(|index| scene(f64::from(index) * size, size)).collect();
                let mut aim = small_planet(flat(60.0, 90.0), Fixed::LeastSpeed, &obstacles);
                aim.physics.planet = aim.physics.planet.filter(|_| has_planet);
                let allowance = Allowance::new(usize::MAX);
                aim.allowance = Some(&allowance);
                assert_eq!(aim.solve().unwrap().shots.len(), 1);
                usize::MAX - allowance.left()
            });
            assert!(many < 12 * few, "{few} steps, and then {many}");
        }
    }
}

#[test]
fn nothing_is_too_close_to_a_cannon_with_no_barrel() -> hangtime::Result<()> {
    let overhead = Aim::new(Target::steady(flat(0.0, 5.0), flat(3.0, 0.0)), Fixed::LateralSpeed(20.0));
    assert_eq!(overhead.solve()?.reason, Some(Reason::OutOfRange));
    let leaving = Aim::new(Target::steady(DVec3::ZERO, flat(100.0, 0.0)), Fixed::Speed(5.0));
    assert_eq!(leaving.solve()?.reason, Some(Reason::TargetEscapes));
    assert_eq!(aim_at(0.0, -10.0, Fixed::Pitch(0.0), &[]).solve()?.reason, Some(Reason::PitchCannotReach));
    Ok(())
}
