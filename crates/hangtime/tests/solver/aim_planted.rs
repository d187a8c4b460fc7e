//! Fire a shot with the independent judge, put a target where it ends, and ask the solver for that shot back.

use hangtime::aim::{Aim, Fixed, Shot, Target, Timing, Waypoint};
use hangtime::flight::{Air, Medium, Physics};
use hangtime::glam::DVec3;
use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;

use crate::judge;
use crate::media::{air, engines, linear_drag, quadratic_drag, spin_alone, thick_air};
use crate::seeded::{for_all, maybe, scale, vector};

#[derive(Clone, Copy, Debug)]
enum Way {
    Speed,
    Pitch,
    Time,
    Apex,
    LeastSpeed,
    HitTime,
    HitPoint,
}

#[derive(Clone, Copy, Debug)]
enum Course {
    Accelerating,
    Waypoints,
    Circling,
}

#[derive(Clone, Debug)]
struct Planted {
    way: Way,
    course: Course,
    medium: Medium,
    velocity: DVec3,
    time: f64,
    fire_time: f64,
    barrel: f64,
    shooter_velocity: DVec3,
    target_velocity: DVec3,
    target_acceleration: DVec3,
}

const WAYS: [Way; 7] =
    [Way::Speed, Way::Pitch, Way::Time, Way::Apex, Way::LeastSpeed, Way::HitTime, Way::HitPoint];

fn planted(way: Way, medium: impl Strategy<Value = Medium>, fastest: f64) -> impl Strategy<Value = Planted> {
    let course = prop::sample::select(vec![
        Course::Accelerating,
        Course::Accelerating,
        Course::Waypoints,
        Course::Circling,
    ]);
    let velocity =
        (vector(1.0), scale(5.0, fastest)).prop_map(|(direction, speed)| direction.normalize() * speed);
    let extras =
        (maybe(0.0..3.0), maybe(0.0..1.5), maybe(vector(4.0)), maybe(vector(6.0)), maybe(vector(1.5)));
    let cases = (course, medium, velocity, 0.2..8.0, extras).prop_map(
        move |(course, medium, velocity, time, extras)| {
            let (fire_time, barrel, shooter_velocity, target_velocity, target_acceleration) = extras;
            Planted {
                way,
                course,
                medium,
                velocity,
                time,
                fire_time,
                barrel,
                shooter_velocity,
                target_velocity,
                target_acceleration,
            }
        },
    );
    cases.prop_filter("the way must apply", Planted::applies)
}

impl Planted {
    fn physics(&self) -> Physics {
        Physics::new(DVec3::NEG_Y * 9.81, self.medium)
    }

    fn flown(&self, time: f64) -> judge::Flown {
        judge::fly(&self.physics(), self.velocity + self.shooter_velocity, time)
    }

    fn applies(&self) -> bool {
        match self.way {
            Way::Speed | Way::Pitch | Way::Time | Way::LeastSpeed => true,
            Way::Apex => matches!(self.flown(self.time), flown if flown.falling && flown.apex > 0.05),
            // A shot fired at the very start would be too late by the judge's own rounding.
            Way::HitTime => self.fire_time > 0.01,
            Way::HitPoint => {
                self.fire_time > 0.01
                    && self.target_velocity != DVec3::ZERO
                    && !matches!(self.course, Course::Circling)
            }
        }
    }
}

fn recovers(case: Planted) -> TestCaseResult {
    let Planted { velocity, time, fire_time, barrel, shooter_velocity, target_velocity, .. } = case;
    let (from, physics) = (DVec3::new(3.0, 1.0, -2.0), case.physics());
    let fly = |velocity: DVec3, fire_time: f64, time: f64| {
        let flown = judge::fly(&physics, velocity + shooter_velocity, time);
        (from + shooter_velocity * fire_time + velocity.normalize_or_zero() * barrel + flown.offset, flown)
    };
    let ((point, flown), hit_time) = (fly(velocity, fire_time, time), fire_time + time);

    let acceleration = case.target_acceleration;
    let waypoints = [(-1.5, acceleration), (-0.4, DVec3::ZERO), (0.7, DVec3::ZERO), (2.0, -acceleration)]
        .map(|(later, bend)| Waypoint {
            time: hit_time + later,
            position: point + target_velocity * later + bend,
        });
    let circling =
        |t: f64| point + target_velocity * (t - hit_time).sin() + acceleration * (1.0 - (t - hit_time).cos());
    let target = match case.course {
        Course::Accelerating => Target::Moving {
            position: point - target_velocity * hit_time + acceleration * hit_time * hit_time / 2.0,
            velocity: target_velocity - acceleration * hit_time,
            acceleration,
        },
        Course::Waypoints => Target::Path(&waypoints),
        Course::Circling => Target::Function(&circling),
    };

    let speed = velocity.length();
    let (fixed, timing) = match case.way {
        Way::Speed => (Fixed::Speed(speed), Timing::FireAt(fire_time)),
        Way::Pitch => (Fixed::Pitch((velocity.y / speed).asin()), Timing::FireAt(fire_time)),
        Way::Time => (Fixed::Time(time), Timing::FireAt(fire_time)),
        Way::Apex => (Fixed::Apex(flown.apex), Timing::FireAt(fire_time)),
        Way::LeastSpeed => (Fixed::LeastSpeed, Timing::FireAt(fire_time)),
        Way::HitTime => (Fixed::Speed(speed), Timing::HitAt(hit_time)),
        Way::HitPoint => (Fixed::Speed(speed), Timing::HitNear(point)),
    };
    let mut aim = Aim::new(target, fixed);
    (aim.from, aim.shooter_velocity, aim.barrel, aim.physics, aim.timing) =
        (from, shooter_velocity, barrel, physics, timing);
    aim.max_time = matches!(case.course, Course::Circling).then_some(12.0);
    let aimed = aim.solve()?;

    // With spin and no drag, a shot of any speed comes back after one loop. Over 100 km the judge's own error shows.
    let loops =
        matches!(case.medium, Medium::Air(air) if air.magnus != DVec3::ZERO && air.quadratic_drag == 0.0);
    let longest_path = if loops { 1e5 } else { f64::INFINITY };
    let can_judge =
        |shot: &&Shot| shot.speed > 1e-3 && shot.time < 100.0 && shot.speed * shot.time < longest_path;
    for shot in aimed.shots.iter().filter(can_judge) {
        let end = target.at(shot.fire_time + shot.time);
        let miss = fly(shot.velocity, shot.fire_time, shot.time).0.distance(end);
        prop_assert!(miss <= 1e-6 * end.distance(from).max(1.0), "misses by {miss}: {shot:?}");
    }
    // Near a double root, the judge's own error of 1e-9 moves the answer by its square root.
    let is_planted = |shot: &Shot| match case.way {
        Way::LeastSpeed => shot.speed <= speed * (1.0 + 1e-7),
        Way::Speed | Way::Pitch | Way::Time | Way::Apex | Way::HitTime | Way::HitPoint => {
            (shot.time / time - 1.0).abs() < 2e-4 && shot.velocity.distance(velocity) < 1e-3 * speed
        }
    };
    let times: Vec<_> = aimed.shots.iter().map(|shot| shot.time).collect();
    prop_assert!(aimed.shots.iter().any(is_planted), "not found among {times:?}: {:?}", aimed.reason);
    prop_assert!(times.is_sorted());
    Ok(())
}

fn recovers_every_way(cases: usize, medium: impl Strategy<Value = Medium> + Clone, fastest: f64) {
    for way in WAYS {
        for_all(cases, planted(way, medium.clone(), fastest), recovers);
    }
}

#[test]
fn in_a_vacuum() {
    recovers_every_way(1000, Just(Medium::Vacuum), 3000.0);
}

#[test]
fn under_linear_drag() {
    recovers_every_way(400, linear_drag(), 200.0);
}

#[test]
fn under_quadratic_drag_and_spin() {
    recovers_every_way(200, quadratic_drag(), 100.0);
}

/// There the search strides widely, and stops at its first hit.
#[test]
fn at_a_fixed_pitch_when_all_is_still() {
    let still_air = (maybe(0.0..0.5), scale(1e-4, 0.05))
        .prop_map(|(linear, quadratic)| air(linear, quadratic, DVec3::ZERO, DVec3::ZERO));
    for_all(500, planted(Way::Pitch, still_air, 150.0), |case| {
        recovers(Planted {
            course: Course::Accelerating,
            shooter_velocity: DVec3::ZERO,
            target_velocity: DVec3::ZERO,
            target_acceleration: DVec3::ZERO,
            ..case
        })
    });
}

#[test]
fn under_spin_alone() {
    recovers_every_way(40, spin_alone(), 100.0);
}

#[test]
fn in_engines() {
    recovers_every_way(400, engines(), 100.0);
}

/// Such a target is within reach only for the moment that it passes.
#[test]
fn at_a_fast_target_that_comes_from_afar_through_thick_air() {
    for way in [Way::Speed, Way::Pitch, Way::Apex, Way::LeastSpeed] {
        let cases = (planted(way, thick_air(), 60.0), vector(80.0));
        for_all(100, cases, |(case, target_velocity)| {
            recovers(Planted { target_velocity, course: Course::Accelerating, ..case })
        });
    }
}

/// There the body is falling, while its velocity may still point up.
#[test]
fn in_an_engines_first_falling_step() {
    for_all(500, (planted(Way::Apex, engines(), 30.0), 0.02..0.98), |(case, share)| {
        let Medium::Engine(engine) = case.medium else { unreachable!() };
        let mut times = (0..).map(|step| (f64::from(step) + share) * engine.dt);
        let time = times.find(|&time| case.flown(time).falling).unwrap();
        recovers(Planted { time, ..case })
    });
}

/// One of each kind that a plainer search misses, about once in ten thousand shots.
#[test]
fn shots_that_are_hard_to_find() {
    let air = |linear, quadratic, spin: [f64; 3], wind: [f64; 3]| {
        let mut air = Air::default();
        (air.linear_drag, air.quadratic_drag, air.magnus, air.wind) =
            (linear, quadratic, spin.into(), wind.into());
        Medium::Air(air)
    };
    let plant = |way,
                 course,
                 medium,
                 velocity: [f64; 3],
                 [time, fire_time, barrel]: [f64; 3],
                 motion: [[f64; 3]; 3]| {
        let [shooter_velocity, target_velocity, target_acceleration] = motion.map(DVec3::from);
        Planted {
            way,
            course,
            medium,
            velocity: velocity.into(),
            time,
            fire_time,
            barrel,
            shooter_velocity,
            target_velocity,
            target_acceleration,
        }
    };
    let (none, steady) = ([0.0; 3], Course::Accelerating);
    let still = [none; 3];
    let cornering =
        [[1.17563, 0.09244, -1.7525], [-2.80399, -1.75754, -1.95906], [0.97752, 0.50376, 0.89647]];
    for (kind, case) in [
        (
            "a hit just after the peak",
            plant(
                Way::Apex,
                steady,
                Medium::Vacuum,
                [-0.79386, 17.2757, 26.0511],
                [2.17973, 0.82348, 1.13005],
                [[0.43851, 3.99416, 0.15129], none, none],
            ),
        ),
        (
            "a slow shot with a long fall",
            plant(
                Way::Speed,
                steady,
                air(0.0, 0.001435, none, none),
                [-5.07321, 0.1894, -3.77322],
                [7.27074, 0.20869, 0.44898],
                still,
            ),
        ),
        (
            "two hits just after a waypoint",
            plant(
                Way::Speed,
                Course::Waypoints,
                air(0.6228, 0.048026, [0.0063, -0.12214, 0.00156], none),
                [-17.88748, -5.65715, -22.54389],
                [4.17245, 1.43229, 0.0],
                cornering,
            ),
        ),
        (
            "a hit where a cheap flight errs to the wrong side",
            plant(
                Way::Pitch,
                steady,
                air(0.0, 0.00017366185011506873, none, none),
                [-3.4059064305703575, -3.1466272097363754, 3.0112765734458757],
                [2.9130320725067107, 0.0, 0.8998201665578217],
                still,
            ),
        ),
        (
            "a very low apex",
            plant(
                Way::Apex,
                steady,
                air(0.0, 0.000937, none, [-5.67135, -4.24931, 5.89285]),
                [-4.30458, -0.17712, 5.10501],
                [7.431, 0.12996, 1.0177],
                [[1.18294, 1.47751, -1.13769], none, none],
            ),
        ),
        (
            "a shallow least speed",
            plant(
                Way::LeastSpeed,
                steady,
                air(0.0, 0.001107, none, [1.52259, -4.64493, 0.32078]),
                [-7.35908, 1.36783, -6.84891],
                [6.96358, 0.0, 0.0],
                [none, none, [1.45053, 0.52452, -1.16296]],
            ),
        ),
        (
            "an apex under spin and little drag",
            plant(
                Way::Apex,
                steady,
                air(0.0, 0.0001235, [-0.14484, -0.07982, -0.14031], none),
                [-52.85192, 38.26749, 26.97189],
                [7.91473, 0.14072, 0.0],
                [none, none, [1.41861, -0.61767, -0.64175]],
            ),
        ),
        (
            "an apex under spin, at a target that races away",
            plant(
                Way::Apex,
                steady,
                air(
                    0.2374025078874019,
                    0.028304809775884437,
                    [-0.09552043634679273, 0.09881678418169282, 0.09529488025038355],
                    [5.700749959530094, 5.339660724547251, -5.094605975683664],
                ),
                [-10.677270873133743, 2.303802282295192, 12.313609947489347],
                [6.7185470299034185, 0.0, 0.4301031704475657],
                [
                    [1.095923356436155, -0.7779305607720602, 2.055590748319769],
                    [4.710906559617679, 3.1895802717329103, -3.00473254772403],
                    [-0.8489804950571266, 0.24200772121726483, 0.08404238981647838],
                ],
            ),
        ),
    ] {
        recovers(case).unwrap_or_else(|error| panic!("{kind}: {error}"));
    }
}
