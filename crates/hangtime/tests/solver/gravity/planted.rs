//! Fire a shot with the judge, put a target where it ends, and ask the solver for that shot back.

use std::f64::consts::TAU;

use hangtime::aim::{Aim, Fixed, Shot, Target, Timing, Waypoint};
use hangtime::flight::{GravityPoint, Medium, Physics, Planet, Throw};
use hangtime::glam::DVec3;
use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;

use super::judge::{Body, Judge};
use super::with_light_speed;
use crate::media::{linear_drag, quadratic_drag};
use crate::seeded::{for_all, maybe, scale, vector};

const FROM: DVec3 = DVec3::new(3.0, 100.0, -2.0);
const CENTER: DVec3 = DVec3::new(-7.0, 5.0, 11.0);
/// At [`FROM`], gravity is then about 10, and a circular orbit has a speed of 32 and a period of 19.
const MU: f64 = 1e5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Speed,
    Pitch,
    Time,
    Apex,
    LeastSpeed,
    HitTime,
}

const WAYS: [Way; 6] = [Way::Speed, Way::Pitch, Way::Time, Way::Apex, Way::LeastSpeed, Way::HitTime];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Course {
    Steady,
    Waypoints,
    Falling,
}

#[derive(Clone, Debug)]
struct Scene {
    physics: Physics,
    gravity_path: Option<Vec<GravityPoint>>,
    /// The fastest shot, and the longest flight.
    most: [f64; 2],
}

#[derive(Clone, Debug)]
struct Planted {
    scene: Scene,
    way: Way,
    course: Course,
    velocity: DVec3,
    time: f64,
    fire_time: f64,
    barrel: f64,
    shooter_velocity: DVec3,
    target_velocity: DVec3,
}

/// What the judge saw of a flight.
struct Flown {
    end: Body,
    apex: f64,
    is_past_apex: bool,
    /// Round a planet: the angle swept, and the least distance from the centre.
    sweep: f64,
    nearest: f64,
}

fn planted(way: Way, scenes: impl Strategy<Value = Scene>) -> impl Strategy<Value = Planted> {
    let course = prop::sample::select(vec![Course::Steady, Course::Waypoints, Course::Falling]);
    let shot = (vector(1.0), 0.1..1.0, scale(0.02, 1.0));
    let extras = (maybe(0.0..3.0), maybe(0.0..1.5), maybe(vector(4.0)), maybe(vector(12.0)));
    (scenes, course, shot, extras).prop_map(move |(scene, course, shot, extras)| {
        let (direction, speed_share, time_share) = shot;
        let (fire_time, barrel, shooter_velocity, target_velocity) = extras;
        Planted {
            way,
            course,
            velocity: direction.normalize() * speed_share * scene.most[0],
            time: time_share * scene.most[1],
            // A shot fired at the very start would be too late by the judge's own rounding.
            fire_time: if way == Way::HitTime { fire_time + 0.1 } else { fire_time },
            barrel,
            shooter_velocity: if scene.physics.light_speed.is_some() {
                DVec3::ZERO
            } else {
                shooter_velocity
            },
            target_velocity,
            scene,
        }
    })
}

impl Planted {
    fn judge(&self) -> Judge<'_> {
        Judge { physics: self.scene.physics, gravity_path: self.scene.gravity_path.as_deref() }
    }

    fn up_at(&self, position: DVec3) -> DVec3 {
        self.scene.physics.planet.map_or(DVec3::Y, |_| (position - CENTER).normalize())
    }

    fn height_of(&self, position: DVec3) -> f64 {
        self.scene.physics.planet.map_or(position.y, |_| position.distance(CENTER))
    }

    fn start(&self, velocity: DVec3, time: f64) -> Body {
        let position = FROM + self.shooter_velocity * time + velocity.normalize_or_zero() * self.barrel;
        Body { time, position, velocity: velocity + self.shooter_velocity }
    }

    /// `None` if the body comes so near the centre that neither the judge nor the solver promises anything.
    fn flown(&self, judge: &Judge, start: Body, until: f64) -> Option<Flown> {
        let horizon = self.scene.physics.light_speed.map_or(0.0, |c| 2.0 * MU / (c * c));
        let climb_rate = |body: Body| body.velocity.dot(self.up_at(body.position));
        let mut flown = Flown { end: start, apex: 0.0, is_past_apex: false, sweep: 0.0, nearest: f64::MAX };
        for body in judge.steps(start, until) {
            let last = std::mem::replace(&mut flown.end, body);
            let mut height = self.height_of(body.position);
            if climb_rate(last) > 0.0 && climb_rate(body) <= 0.0 {
                let share = climb_rate(last) / (climb_rate(last) - climb_rate(body));
                height =
                    self.height_of(judge.fly(last, last.time + share * (body.time - last.time)).position);
            }
            let rise = height - self.height_of(start.position);
            if rise > flown.apex {
                flown.apex = rise;
                flown.is_past_apex = climb_rate(body) < 0.0;
            }
            if self.scene.physics.planet.is_some() {
                flown.sweep += self.up_at(last.position).distance(self.up_at(body.position));
                flown.nearest = flown.nearest.min(self.height_of(body.position));
            }
            if flown.nearest < (10.0 * horizon).max(2.0) {
                return None;
            }
        }
        Some(flown)
    }
}

fn recovers(case: Planted) -> TestCaseResult {
    let Planted { velocity, time, fire_time, target_velocity, .. } = case;
    let skip = || TestCaseError::reject("too near the centre");
    let hit_time = fire_time + time;
    let judge = case.judge();
    let flown = case.flown(&judge, case.start(velocity, fire_time), hit_time).ok_or_else(skip)?;
    let point = flown.end.position;
    prop_assume!(flown.sweep < 0.98 * TAU);
    prop_assume!(case.way != Way::Apex || flown.is_past_apex && flown.apex > 0.05);

    let bend = target_velocity.cross(DVec3::X) * 0.3;
    let waypoints =
        [(-1.5, bend), (-0.4, DVec3::ZERO), (0.7, DVec3::ZERO), (2.0, -bend)].map(|(later, bend)| Waypoint {
            time: hit_time + later,
            position: point + target_velocity * later + bend,
        });
    let target = match case.course {
        Course::Steady => Target::steady(point - target_velocity * hit_time, target_velocity),
        Course::Waypoints => Target::Path(&waypoints),
        Course::Falling => {
            let mut without_air = case.judge();
            without_air.physics.medium = Medium::Vacuum;
            let at_hit = Body { time: hit_time, position: point, velocity: 2.0 * target_velocity };
            let at_start = case.flown(&without_air, at_hit, 0.0).ok_or_else(skip)?.end;
            Target::steady(at_start.position, at_start.velocity)
        }
    };

    let speed = velocity.length();
    let up = case.up_at(FROM + case.shooter_velocity * fire_time);
    let fixed = match case.way {
        Way::Speed | Way::HitTime => Fixed::Speed(speed),
        Way::Pitch => Fixed::Pitch((velocity.dot(up) / speed).asin()),
        Way::Time => Fixed::Time(time),
        Way::Apex => Fixed::Apex(flown.apex),
        Way::LeastSpeed => Fixed::LeastSpeed,
    };
    let mut aim = Aim::new(target, fixed);
    aim.from = FROM;
    aim.shooter_velocity = case.shooter_velocity;
    aim.barrel = case.barrel;
    aim.timing = if case.way == Way::HitTime { Timing::HitAt(hit_time) } else { Timing::FireAt(fire_time) };
    aim.physics = case.scene.physics;
    aim.gravity_path = case.scene.gravity_path.as_deref();
    aim.target_falls = case.course == Course::Falling;
    // With gravity that ends up pulling towards the target, a later shot may always be gentler.
    aim.max_time = (case.way == Way::LeastSpeed).then_some(2.0 * time);
    let aimed = match aim.solve() {
        Err(error) if error.to_string().contains("too near the `planet`") => return Err(skip()),
        aimed => aimed.map_err(|error| TestCaseError::fail(error.to_string()))?,
    };
    prop_assert!(!aimed.out_of_steps);

    let is_planted = |shot: &Shot| match case.way {
        Way::LeastSpeed => shot.speed <= speed * (1.0 + 1e-7),
        Way::Speed | Way::Pitch | Way::Time | Way::Apex | Way::HitTime => {
            (shot.time / time - 1.0).abs() < 1e-5 && shot.velocity.distance(velocity) < 1e-5 * speed
        }
    };
    prop_assert!(
        aimed.shots.iter().any(is_planted),
        "not among {:?}",
        aimed.shots.iter().map(|shot| shot.time).collect::<Vec<_>>()
    );

    // The other shots must be real too.
    for shot in aimed.shots.iter().take(3) {
        let start = case.start(shot.velocity, shot.fire_time);
        let Some(again) = case.flown(&judge, start, shot.fire_time + shot.time) else { continue };
        let size = shot.speed * shot.time + shot.point.distance(shot.muzzle) + shot.apex;
        prop_assert!(
            again.end.position.distance(shot.point) < 1e-6 * size,
            "{shot:?} ends at {:?}",
            again.end
        );
        prop_assert!((again.apex - shot.apex).abs() < 1e-6 * size, "{shot:?} peaks at {}", again.apex);
        prop_assert!(shot.miss < 1e-7 * size, "{shot:?} misses");
    }
    Ok(())
}

fn flies_as_judged(case: Planted) -> TestCaseResult {
    let start = case.start(case.velocity, case.fire_time);
    let judged = case.flown(&case.judge(), start, case.fire_time + case.time);
    let judged = judged.ok_or_else(|| TestCaseError::reject("too near the centre"))?.end;
    let mut throw = Throw::new(start.velocity);
    throw.from = start.position;
    throw.physics = case.scene.physics;
    throw.gravity_path = case.scene.gravity_path.as_deref();
    throw.fire_time = case.fire_time;
    let end = throw.fly_through(case.time).unwrap().at(case.time);
    let speed = start.velocity.length().max(end.velocity.length());
    prop_assert!(end.position.distance(judged.position) < 1e-8 * speed * case.time, "{end:?} {judged:?}");
    prop_assert!(end.velocity.distance(judged.velocity) < 1e-7 * speed, "{end:?} {judged:?}");
    Ok(())
}

fn check<S: Strategy<Value = Scene>>(cases: usize, scenes: impl Fn() -> S) {
    for_all(cases, planted(Way::Time, scenes()), flies_as_judged);
    for way in WAYS {
        let cases_of_way = planted(way, scenes()).prop_map(move |mut case| {
            if way == Way::Apex {
                // Slow enough, and for long enough, that most come down again.
                case.velocity = 0.5 * case.velocity.with_y(case.velocity.y.abs() + 10.0);
                case.time = 0.3 * case.time + 0.15 * case.velocity.y;
            }
            case
        });
        for_all(cases, cases_of_way, recovers);
    }
}

fn gravity_paths(media: impl Strategy<Value = Medium>) -> impl Strategy<Value = Scene> {
    let entries = prop::collection::vec((0.05..2.5, vector(12.0)), 1..6);
    (entries, media).prop_map(|(entries, medium)| {
        let mut time = -0.5;
        let path = entries.into_iter().enumerate().map(|(index, (wait, swing))| {
            time += wait;
            // The first entry pulls down, as an apex needs. Later ones may pull any way.
            let swing = if index == 0 { 0.5 * swing } else { swing };
            GravityPoint { time, gravity: DVec3::NEG_Y * 8.0 + swing }
        });
        let mut physics = Physics::new(DVec3::ZERO, medium);
        physics.up = Some(DVec3::Y);
        Scene { physics, gravity_path: Some(path.collect()), most: [50.0, 8.0] }
    })
}

fn planet() -> Physics {
    let mut planet = Planet::new(MU);
    planet.center = CENTER;
    let mut physics = Physics::default();
    physics.planet = Some(planet);
    physics
}

#[test]
fn under_a_gravity_path() {
    check(300, || gravity_paths(Just(Medium::Vacuum)));
}

#[test]
fn under_a_gravity_path_in_air() {
    check(40, || gravity_paths(prop_oneof![linear_drag(), quadratic_drag()]));
}

#[test]
fn round_a_planet() {
    check(200, || Just(Scene { physics: planet(), gravity_path: None, most: [55.0, 30.0] }));
}

#[test]
fn near_the_speed_of_light() {
    let scene = |light_speed: f64| {
        let physics = with_light_speed(Physics::default(), light_speed);
        Scene { physics, gravity_path: None, most: [(0.99 * light_speed).min(60.0), 12.0] }
    };
    check(200, || scale(45.0, 500.0).prop_map(scene));
}

#[test]
fn round_a_dense_star() {
    // At the least of these, the shooter is 16 horizons out.
    let scene = |light_speed: f64| Scene {
        physics: with_light_speed(planet(), light_speed),
        gravity_path: None,
        most: [55.0, 25.0],
    };
    check(40, || scale(180.0, 3000.0).prop_map(scene));
}
