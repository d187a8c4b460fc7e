//! Whatever an answer advises must work when it is fed back, and a closest miss must be the closest.

use hangtime::aim::{Aim, Aimed, Fixed, Reason, Shot, Target, Timing};
use hangtime::flight::{Allowance, Engine, EngineKind, Medium};
use hangtime::glam::{DVec3, dvec3};
use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;

use crate::judge;
use crate::media::{ENGINES, air, engines, linear_drag, quadratic_drag, spin_alone, thick_air};
use crate::seeded::{for_all, maybe, scale, vector};

/// Requests at a fixed speed, of which most have no hit.
fn requests(medium: impl Strategy<Value = Medium>) -> impl Strategy<Value = Aim<'static>> {
    let target =
        (vector(1.0), scale(5.0, 150.0), maybe(vector(12.0))).prop_map(|(direction, distance, velocity)| {
            Target::steady(direction.normalize() * distance, velocity)
        });
    let timing =
        prop_oneof![2 => maybe(0.0..2.0).prop_map(Timing::FireAt), 1 => (0.3..8.0).prop_map(Timing::HitAt)];
    let shooter = (maybe(vector(100.0)), maybe(vector(4.0)), maybe(0.0..2.0));
    (target, scale(2.0, 40.0), medium, timing, prop::option::of(0.3..8.0), shooter).prop_map(
        |(target, speed, medium, timing, max_time, (from, shooter_velocity, barrel))| {
            let Target::Moving { position, velocity, .. } = target else { unreachable!() };
            let mut aim = Aim::new(Target::steady(from + position, velocity), Fixed::Speed(speed));
            aim.physics.medium = medium;
            aim.timing = timing;
            aim.max_time = max_time;
            aim.from = from;
            aim.shooter_velocity = shooter_velocity;
            aim.barrel = barrel;
            aim
        },
    )
}

fn with<'a>(mut aim: Aim<'a>, change: impl FnOnce(&mut Aim<'a>)) -> Aimed {
    change(&mut aim);
    aim.solve().unwrap()
}

/// How far from the target the judge finds a shot to end.
fn judged_miss(aim: &Aim, direction: DVec3, speed: f64, time: f64) -> f64 {
    let fire_time = match aim.timing {
        Timing::FireAt(fire_time) => fire_time,
        Timing::HitAt(hit_time) => hit_time - time,
        Timing::HitNear(_) | _ => unimplemented!(),
    };
    let muzzle = aim.from + aim.shooter_velocity * fire_time + direction * aim.barrel;
    let flown = judge::fly(&aim.physics, direction * speed + aim.shooter_velocity, time);
    (muzzle + flown.offset).distance(aim.target.at(fire_time + time))
}

fn advice_works(aim: Aim) -> TestCaseResult {
    let aimed = aim.solve()?;
    if let Some(needed) = aimed.needed_speed {
        let again = with(aim, |aim| aim.fixed = Fixed::Speed(needed));
        prop_assert!(!again.shots.is_empty(), "{:?} at the needed speed, {needed}", again.reason);
        let shot = again.shots[0];
        prop_assert!(aim.max_time.is_none_or(|max_time| shot.time <= max_time));
        // The judge takes too long over absurd speeds, and over endless flights.
        if needed < 1e3 && shot.time < 100.0 {
            let miss = judged_miss(&aim, shot.velocity / needed, needed, shot.time);
            prop_assert!(miss < 1e-6 * shot.point.distance(shot.muzzle).max(1.0), "misses by {miss}");
        }
    }
    if aimed.reason == Some(Reason::PastMaxTime) {
        let again = with(aim, |aim| aim.max_time = None);
        prop_assert!(!again.shots.is_empty() || again.reason == Some(Reason::TooLate), "{:?}", again.reason);
    }
    // A hit's own time is long enough for it.
    for shot in aimed.shots.iter().take(2) {
        let again = with(aim, |aim| aim.max_time = Some(shot.time));
        let is_same = |found: &Shot| (found.time / shot.time - 1.0).abs() < 1e-6 && found.time <= shot.time;
        prop_assert!(again.shots.last().is_some_and(is_same), "lost at its own time: {shot:?}");
    }
    Ok(())
}

#[test]
fn advice_works_in_a_vacuum() {
    for_all(5000, requests(Just(Medium::Vacuum)), advice_works);
}

#[test]
fn advice_works_under_linear_drag() {
    for_all(1000, requests(linear_drag()), advice_works);
}

#[test]
fn advice_works_in_engines() {
    for_all(1000, requests(engines()), advice_works);
}

#[test]
fn advice_works_under_quadratic_drag() {
    for_all(200, requests(prop_oneof![quadratic_drag(), thick_air()]), advice_works);
}

#[test]
fn advice_works_under_spin_alone() {
    for_all(30, requests(spin_alone()), advice_works);
}

/// The judge tries to beat the closest shot, with others all round, and with others that differ from it only a little.
#[test]
fn nothing_beats_the_closest_miss() {
    let media = prop_oneof![Just(Medium::Vacuum), linear_drag(), engines(), quadratic_drag(), thick_air()];
    let rivals = prop::collection::vec((vector(1.0), -1.0..1.0, scale(0.01, 10.0)), 40);
    for_all(300, (requests(media), rivals), |(aim, rivals)| {
        let Fixed::Speed(speed) = aim.fixed else { unreachable!() };
        let Some(closest) = aim.solve()?.closest else {
            return Err(TestCaseError::reject("no closest miss"));
        };
        let time_available = if let Timing::HitAt(time) = aim.timing { time } else { 30.0 };
        let latest = aim.max_time.unwrap_or(f64::INFINITY).min(time_available);
        for (turn, stretch, size) in rivals {
            let direction = (closest.velocity / speed + turn * size).normalize();
            let time = (closest.time * f64::exp(stretch * size.min(2.0))).min(latest);
            let miss = judged_miss(&aim, direction, speed, time);
            prop_assert!(
                closest.miss <= miss * (1.0 + 1e-6),
                "{} at {} s, but {miss} at {time} s",
                closest.miss,
                closest.time
            );
        }
        Ok(())
    });
}

fn flat(x: f64, y: f64, fixed: Fixed, medium: Medium) -> Aim<'static> {
    let mut aim = Aim::new(Target::still(dvec3(x, y, 0.0)), fixed);
    aim.physics.medium = medium;
    aim
}

#[test]
fn the_needed_speed_hits_in_every_engine() {
    for kind in ENGINES {
        for distance in 50..70 {
            let aim = flat(distance.into(), 0.0, Fixed::Speed(10.0), Medium::Engine(Engine::new(kind)));
            assert!(aim.solve().unwrap().needed_speed.is_some());
            advice_works(aim).unwrap_or_else(|error| panic!("{kind:?} at {distance} m: {error}"));
        }
    }
}

#[test]
fn the_needed_speed_hits_at_exactly_the_longest_time() {
    let mut aim = flat(118.0, 6.39, Fixed::Speed(26.0), Medium::Vacuum);
    aim.max_time = Some(1.38);
    let needed = aim.solve().unwrap().needed_speed.unwrap();
    let shots = with(aim, |aim| aim.fixed = Fixed::Speed(needed)).shots;
    assert!(matches!(shots[..], [shot] if shot.time == 1.38 && shot.miss < 1e-12));
}

#[test]
fn a_distant_target_is_waited_for_in_thick_air() {
    let mut aim = flat(0.0, 0.0, Fixed::LeastSpeed, air(0.0, 0.066, DVec3::ZERO, DVec3::ZERO));
    aim.target = Target::steady(dvec3(-440.0, -45.0, 0.0), DVec3::X * 60.0);
    let shot = aim.solve().unwrap().shots[0];
    assert!(shot.speed <= 30.26 && (shot.time - 7.2).abs() < 0.15, "{shot:?}");
    assert!(judged_miss(&aim, shot.velocity / shot.speed, shot.speed, shot.time) < 1e-5);
    assert_eq!(with(aim, |aim| aim.fixed = Fixed::Speed(5.0)).needed_speed, Some(shot.speed));
}

#[test]
fn a_search_that_runs_out_of_steps_keeps_its_hits() {
    let mut aim = flat(30.0, 0.0, Fixed::Apex(5.0), air(0.0, 0.0, DVec3::Z * 0.1, DVec3::ZERO));
    let shot = aim.solve().unwrap().shots[0];
    assert!((shot.speed - 16.8326).abs() < 5e-5 && (shot.time - 2.17737).abs() < 5e-6, "{shot:?}");

    // A shot that loops for a day takes more steps than any budget has.
    aim.max_time = Some(1e5);
    let aimed = aim.solve().unwrap();
    assert!(aimed.out_of_steps && (aimed.shots[0].time - shot.time).abs() < 1e-8);
    assert!(!with(aim, |aim| aim.max_time = Some(10.0)).out_of_steps);
}

#[test]
fn an_apex_just_above_the_target_in_an_engine() {
    let medium = Medium::Engine(Engine::new(EngineKind::Physx));
    let shots = flat(3.029_295, 1.224_649_9, Fixed::Apex(1.225_135_5), medium).solve().unwrap().shots;
    assert!(
        matches!(shots[..], [shot] if shot.velocity.distance(dvec3(6.0, 5.0, 0.0)) < 1e-4 && (shot.time - 0.50488).abs() < 1e-5),
        "{shots:?}"
    );
}

#[test]
fn the_closest_miss_may_come_just_before_the_last_moment() {
    let mut aim = Aim::new(Target::still(dvec3(-80.2, -77.9, -41.8)), Fixed::Speed(27.4));
    aim.physics.medium = air(0.0, 0.0155, dvec3(-0.0355, -0.0169, 0.0946), DVec3::ZERO);
    aim.barrel = 1.98;
    aim.timing = Timing::HitAt(6.9);
    let closest = aim.solve().unwrap().closest.unwrap();
    // From SciPy: the Nelder–Mead method on flights by DOP853.
    assert!((closest.miss - 31.432_080).abs() < 1e-5 && (closest.time - 5.4558).abs() < 1e-3, "{closest:?}");
}

/// The labs rely on this to tell a whole answer from one that was cut short.
#[test]
fn an_answer_is_whole_unless_its_allowance_is_spent() {
    for_all(100, (requests(quadratic_drag()), scale(1.0, 1e5)), |(aim, steps)| {
        let [scant, ample] = [steps as usize, usize::MAX].map(Allowance::new);
        let [hurried, whole] = [&scant, &ample].map(|allowance| {
            let mut aim = aim;
            aim.allowance = Some(allowance);
            aim.solve()
        });
        let needed = usize::MAX - ample.left();
        prop_assert_eq!(scant.left(), (steps as usize).saturating_sub(needed));
        prop_assert!(scant.is_spent() || hurried == whole);
        Ok(())
    });
}
