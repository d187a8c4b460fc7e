//! Native timings, printed as JSON: vacuum aim beside `bevy_ballistic`, and the shots that `drag.py` and `lambert.py` repeat.

use std::hint::black_box;
use std::time::Instant;

use bevy_ballistic::{launch_velocity, launch_velocity_moving_target};
use bevy_math::Vec3;
use hangtime::aim::{Aim, Fixed, Target};
use hangtime::flight::{Air, Medium, Planet};
use hangtime::glam::{DVec3, dvec3};
use serde_json::{Value, json};

/// `timing.py` has as many.
const ROUNDS: usize = 9;
const SPEED: f64 = 40.0;
const GRAVITY: f32 = 9.80665;

/// The nanoseconds for each item in one pass.
#[inline(never)]
fn time<T>(items: &[T], mut run: impl FnMut(&T)) -> f64 {
    let start = Instant::now();
    items.iter().for_each(|item| run(black_box(item)));
    start.elapsed().as_secs_f64() * 1e9 / items.len() as f64
}

/// Each side's time in each round, which is its best of some `passes`. The sides take turns, so that a busy moment
/// falls on all alike.
fn race<const N: usize>(passes: usize, mut pass: impl FnMut() -> [f64; N]) -> [Vec<f64>; N] {
    let mut round = || {
        (0..passes).fold([f64::INFINITY; N], |best, _| {
            let times = pass();
            std::array::from_fn(|side| best[side].min(times[side]))
        })
    };
    let rounds: Vec<[f64; N]> = (0..ROUNDS).map(|_| round()).collect();
    std::array::from_fn(|side| rounds.iter().map(|times| times[side]).collect())
}

fn single(vector: DVec3) -> Vec3 {
    Vec3::new(vector.x as f32, vector.y as f32, vector.z as f32)
}

fn vector(value: &Value) -> DVec3 {
    DVec3::from(std::array::from_fn(|axis| value[axis].as_f64().unwrap_or(0.0)))
}

/// Each side is told in the same way whether the target moves, and neither is told the speed in advance.
fn vacuum(
    targets: &[(DVec3, DVec3)],
    aim: impl Fn(DVec3, DVec3) -> Target<'static>,
    peer: impl Fn(Vec3, Vec3, f32) -> Option<(Vec3, Vec3)>,
) -> Value {
    let aim = |&(to, velocity): &(DVec3, DVec3)| Aim::new(aim(to, velocity), Fixed::Speed(black_box(SPEED)));
    let singles: Vec<_> = targets.iter().map(|&(to, velocity)| (single(to), single(velocity))).collect();
    let mut found = Vec::new();
    let [launches, solve, peer] = race(100, || {
        [
            time(targets, |target| drop(black_box((aim(target).launches(&mut found), &found)))),
            time(targets, |target| drop(black_box(aim(target).solve()))),
            time(&singles, |&(to, velocity)| _ = black_box(peer(to, velocity, black_box(SPEED as f32)))),
        ]
    });
    json!({ "launches": launches, "solve": solve, "peer": peer })
}

/// On the reference cases that the peer can express: the hits, and how many each finds to 1e-3 of the speed.
fn accuracy() -> Value {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../tests/cases/aim.json")).unwrap();
    let (mut hits, mut errors) = (0, [Vec::new(), Vec::new()]);
    for case in &cases {
        let request = &case["request"];
        let extras = ["barrel", "target_acceleration", "shooter_velocity"];
        if request["gravity"].is_array() || extras.iter().any(|key| request.get(key).is_some()) {
            continue;
        }
        let [from, to, velocity] = ["from", "to", "target_velocity"].map(|key| vector(&request[key]));
        let (speed, gravity) =
            (request["speed"].as_f64().unwrap(), request["gravity"].as_f64().unwrap_or(9.80665));
        let mut aim = Aim::new(Target::steady(to, velocity), Fixed::Speed(speed));
        (aim.from, aim.physics.gravity) = (from, DVec3::NEG_Y * gravity);
        let ours: Vec<DVec3> = aim.solve().unwrap().shots.iter().map(|shot| shot.velocity).collect();
        // The peer gets the better of its two functions.
        let still = launch_velocity(single(from), single(to), speed as f32, gravity as f32)
            .filter(|_| velocity == DVec3::ZERO);
        let moving = launch_velocity_moving_target(
            single(from),
            speed as f32,
            single(to),
            single(velocity),
            gravity as f32,
        );
        let theirs = still
            .into_iter()
            .chain(moving)
            .flat_map(|(a, b)| [a, b])
            .map(|v| DVec3::from(v.to_array().map(f64::from)))
            .collect();
        for shot in case["shots"].as_array().unwrap() {
            hits += 1;
            for (found, errors) in [&ours, &theirs].into_iter().zip(&mut errors) {
                let error = found
                    .iter()
                    .map(|v| v.distance(vector(&shot["velocity"])) / speed)
                    .fold(f64::INFINITY, f64::min);
                errors.extend(Some(error).filter(|error| *error < 1e-3));
            }
        }
    }
    let [ours, peer] = errors
        .map(|errors| json!({ "found": errors.len(), "worst": errors.into_iter().fold(0.0, f64::max) }));
    json!({ "hits": hits, "ours": ours, "peer": peer })
}

/// Fixed-time shots between points one to three radii from a planet whose μ is 1, both ways round.
fn lambert() -> Value {
    let point = |index: usize, [a, b, c, d]: [f64; 4]| {
        dvec3(spread(index, a), spread(index, b), spread(index, c)).normalize() * (2.0 + spread(index, d))
    };
    let problem = |index| {
        let time = 20.0_f64.powf(0.5 + 0.5 * spread(index, 0.377)) - 0.5;
        (point(index, [0.618, 0.414, 0.732, 0.236]), point(index, [0.645, 0.316, 0.123, 0.871]), time)
    };
    let problems: Vec<_> = (1..250).map(problem).collect();
    let aim = |&(from, to, time): &(DVec3, DVec3, f64)| {
        let mut aim = Aim::new(Target::still(to), Fixed::Time(time));
        aim.from = from;
        aim.physics.planet = Some(Planet::new(1.0));
        aim
    };
    let case = |problem: &(DVec3, DVec3, f64)| {
        let shots = aim(problem).solve().unwrap().shots;
        let velocities: Vec<_> = shots.iter().map(|shot| shot.velocity.to_array()).collect();
        json!([problem.0.to_array(), problem.1.to_array(), problem.2, velocities])
    };
    let mut found = Vec::new();
    let launch = || [time(&problems, |problem| drop(black_box((aim(problem).launches(&mut found), &found))))];
    json!({ "nanoseconds": race(20, launch)[0], "cases": problems.iter().map(case).collect::<Vec<_>>() })
}

/// Between −1 and 1, and evenly spread as the `index` counts up.
fn spread(index: usize, step: f64) -> f64 {
    (index as f64 * step).fract() * 2.0 - 1.0
}

fn main() {
    let target = |i| {
        (
            dvec3(45.0 + 25.0 * spread(i, 0.618), 8.0 * spread(i, 0.414), 25.0 * spread(i, 0.732)),
            dvec3(spread(i, 0.236), 0.3 * spread(i, 0.645), spread(i, 0.316)) * 4.0,
        )
    };
    let targets: Vec<_> = (0..1000).map(target).collect();

    let mut air = Air::default();
    air.quadratic_drag = 0.005;
    let dragged = |&(to, velocity): &(DVec3, DVec3)| {
        let mut aim = Aim::new(Target::steady(to, velocity), Fixed::Speed(SPEED));
        aim.physics.medium = Medium::Air(air);
        aim
    };
    let (few, mut launches) = (&targets[..100], Vec::new());
    let shots: Vec<_> = few.iter().flat_map(|target| dragged(target).solve().unwrap().shots).collect();
    let drag = json!({
        "targets": few.iter().map(|(to, velocity)| [to.to_array(), velocity.to_array()]).collect::<Vec<_>>(),
        "nanoseconds": race(3, || [time(few, |target| drop(black_box(dragged(target).launches(&mut launches))))])[0],
        "hits": shots.len(),
        "worst_miss": shots.iter().map(|shot| shot.miss).fold(0.0, f64::max),
    });
    let still = vacuum(
        &targets,
        |to, _| Target::still(to),
        |to, _, speed| launch_velocity(Vec3::ZERO, to, speed, GRAVITY),
    );
    let moving = vacuum(&targets, Target::steady, |to, velocity, speed| {
        launch_velocity_moving_target(Vec3::ZERO, speed, to, velocity, GRAVITY)
    });
    println!(
        "{}",
        json!({ "still": still, "moving": moving, "accuracy": accuracy(), "drag": drag, "lambert": lambert() })
    );
}
