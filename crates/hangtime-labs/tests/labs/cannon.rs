use glam::{DVec3, dvec3};
use hangtime::aim::{Aim, Fixed, Target, Timing};
use hangtime::flight::{Air, Medium, Obstacle, Planet, Throw};
use hangtime_labs::cannon::{
    FlightEnding, FlightStudy, HandAimed, Outcome, Textbook, Tracks, launch_velocity, speed_to_advise,
};

use crate::{G, assert_near, vacuum};

const SPEED: f64 = 40.0;

fn aim_at(target: Target) -> Aim {
    let mut aim = Aim::new(target, Fixed::Speed(SPEED));
    aim.physics = vacuum();
    aim
}

#[test]
fn tracks_end_where_steady_motion_does() {
    let mut aim = aim_at(Target::steady(dvec3(10.0, 0.0, 0.0), dvec3(0.0, 2.0, 1.0)));
    aim.shooter_velocity = DVec3::X;
    let tracks = Tracks::new(&aim, 3.0).unwrap();
    assert_eq!(tracks.target.first(), Some(&dvec3(10.0, 0.0, 0.0)));
    assert_eq!(tracks.target.last(), Some(&dvec3(10.0, 6.0, 3.0)));
    assert_eq!(tracks.shooter, dvec3(3.0, 0.0, 0.0));
}

#[test]
fn the_miss_follows_the_trajectory_equation() {
    let cannon = HandAimed::new(aim_at(Target::still(dvec3(100.0, 10.0, 0.0))), SPEED).unwrap();
    let curve = cannon.miss_curve().unwrap();
    let arriving: Vec<_> = curve.points.iter().filter(|[_, miss]| !miss.is_nan()).collect();
    assert!(arriving.len() > 100);
    for &[degrees, miss] in arriving {
        let angle = degrees.to_radians();
        let height = 100.0 * angle.tan() - G * 100.0_f64.powi(2) / (2.0 * (SPEED * angle.cos()).powi(2));
        assert_near(miss, height - 10.0, 1e-8);
    }
}

#[test]
fn firing_at_a_root_hits_a_target_that_crosses() {
    let crossing = Target::steady(dvec3(80.0, 0.0, 0.0), dvec3(0.0, 0.0, 6.0));
    let cannon = HandAimed::new(aim_at(crossing), SPEED).unwrap();
    let roots = cannon.miss_curve().unwrap().roots;
    assert_eq!(roots.len(), 2);
    for root in roots {
        let trial = cannon.fire(root.to_radians()).unwrap();
        let ball = trial.velocity * trial.time + DVec3::NEG_Y * (0.5 * G * trial.time.powi(2));
        assert_near(ball.distance(crossing.at(trial.time)), 0.0, 1e-8);
    }
}

#[test]
fn a_shot_never_reaches_a_target_that_outruns_it() {
    let fleeing = Target::steady(dvec3(100.0, 0.0, 0.0), dvec3(2.0 * SPEED, 0.0, 0.0));
    assert_eq!(HandAimed::new(aim_at(fleeing), SPEED).unwrap().fire(0.5).unwrap().miss, None);
}

#[test]
fn the_textbook_shot_falls_short_by_what_linear_drag_takes() {
    let drag = 0.1;
    let mut air = Air::default();
    air.linear_drag = drag;
    let mut aim = aim_at(Target::still(dvec3(80.0, 0.0, 0.0)));
    aim.physics.medium = Medium::Air(air);
    let shot = Textbook::new(&aim).unwrap().shot.unwrap();

    assert_near(shot.pitch, 0.5 * (G * 80.0 / (SPEED * SPEED)).asin(), 1e-12);
    let carried = (1.0 - (-drag * shot.time).exp()) / drag;
    let height = (shot.velocity.y + G / drag) * carried - G * shot.time / drag;
    assert_near(height, 0.0, 1e-9);
    assert_near(shot.miss, 80.0 - shot.velocity.x * carried, 1e-9);
}

#[test]
fn the_textbook_has_no_shot_out_of_range() {
    assert!(Textbook::new(&aim_at(Target::still(dvec3(161.0, 0.0, 0.0)))).unwrap().shot.is_none());
}

#[test]
fn a_shot_at_the_right_height_can_pass_to_the_side() {
    let mut air = Air::default();
    air.linear_drag = 0.1;
    air.wind = dvec3(0.0, 0.0, 14.0);
    let mut aim = aim_at(Target::still(dvec3(150.0, 0.0, 0.0)));
    aim.physics.medium = Medium::Air(air);
    // With no hit to take a bearing from, it is fired straight at the target.
    let trial = HandAimed::new(aim, SPEED).unwrap().fire(0.7).unwrap();
    let drift = 14.0 * (trial.time - (1.0 - (-0.1 * trial.time).exp()) / 0.1);
    assert_near(trial.aside, drift, 1e-9);
    assert!(trial.closest > 10.0);
}

#[test]
fn a_shot_straight_up_from_a_moving_cannon_passes_overhead() {
    let mut aim = aim_at(Target::still(dvec3(4.0, 0.0, 0.0)));
    aim.shooter_velocity = dvec3(3.0, 0.0, 0.0);
    let trial = HandAimed::new(aim, 10.0).unwrap().fire(90_f64.to_radians()).unwrap();
    assert_near(trial.time, 4.0 / 3.0, 1e-9);
    assert_near(trial.miss.unwrap(), 40.0 / 9.0, 1e-9);

    let gap = |time: f64| (3.0 * time - 4.0).hypot(10.0 * time - 5.0 * time * time);
    let scanned = (0..300_000).map(|step| gap(1e-5 * f64::from(step))).fold(f64::INFINITY, f64::min);
    assert_near(trial.closest, scanned, 1e-8);
}

#[test]
fn a_blocked_hit_is_blocked_and_is_no_root() {
    let wall = [Obstacle::Box { min: dvec3(14.0, 0.0, -1.0), max: dvec3(16.0, 15.0, 1.0) }];
    let mut aim = aim_at(Target::still(dvec3(30.0, 0.0, 0.0)));
    aim.obstacles = &wall;
    let cannon = HandAimed::new(aim, 25.0).unwrap();
    let low = 0.5 * (G * 30.0 / 625.0).asin();
    let trial = cannon.fire(low).unwrap();
    assert_eq!(trial.outcome, Outcome::Blocked);
    let roots = cannon.miss_curve().unwrap().roots;
    assert_eq!(roots.len(), 1);
    assert_eq!(cannon.fire(roots[0].to_radians()).unwrap().outcome, Outcome::Hit);
}

fn on_a_small_planet(angle_to_target: f64) -> Aim<'static> {
    let mut planet = Planet::new(1e5);
    planet.radius = Some(100.0);
    let mut aim = aim_at(Target::still(dvec3(angle_to_target.sin(), angle_to_target.cos(), 0.0) * 100.0));
    aim.from = DVec3::Y * 100.0;
    aim.physics.planet = Some(planet);
    aim
}

#[test]
fn round_a_planet_the_miss_is_the_height_of_the_conic_over_the_target() {
    let speed: f64 = 30.0;
    for sweep in [0.5, 2.0, -1.0] {
        let cannon = HandAimed::new(on_a_small_planet(sweep), speed).unwrap();
        for degrees in [10.0, 30.0, 50.0, 70.0] {
            let (sin, cos) = f64::to_radians(degrees).sin_cos();
            // r₀/r = (1 − cos θ)·μ/(r₀·v²·cos² γ) + cos θ − sin θ·tan γ
            let sweep = f64::abs(sweep);
            let nearness =
                (1.0 - sweep.cos()) * 1e3 / (speed * cos).powi(2) + sweep.cos() - sweep.sin() * sin / cos;
            let miss = cannon.fire(f64::to_radians(degrees)).unwrap().miss.unwrap();
            assert_near(miss, 100.0 / nearness - 100.0, 1e-8);
        }
    }
}

#[test]
fn the_gentlest_shot_over_a_quarter_of_a_planet_has_that_range() {
    let aim = on_a_small_planet(0.0);
    let sine = 0.5_f64.sqrt();
    let velocity = launch_velocity(
        &aim.throw(DVec3::ZERO, 0.0),
        22.5_f64.to_radians(),
        (2e3 * sine / (1.0 + sine)).sqrt(),
    );
    let study = FlightStudy::new(&aim.throw(velocity, 0.0)).unwrap();
    assert_eq!(study.ending, FlightEnding::Landed);
    assert_near(study.range, 50.0 * std::f64::consts::PI, 1e-9);
    assert_near(study.pitch.to_degrees(), -22.5, 1e-9);
}

#[test]
fn the_stretched_chain_lies_on_the_path_of_a_fast_shot() {
    let mut throw = Throw::new(dvec3(25.0, 31.0, 0.0));
    throw.physics.light_speed = Some(50.0);
    throw.ground = Some(-40.0);
    let flight = throw.fly().unwrap().flight;
    let path: Vec<_> = flight.sample(20_000).unwrap().map(|(_, state)| state.position).collect();
    for link in FlightStudy::new(&throw).unwrap().chain.unwrap().points {
        let after = path.partition_point(|point| point.x < link.x).clamp(1, path.len() - 1);
        let (a, b) = (path[after - 1], path[after]);
        assert_near(a.lerp(b, (link.x - a.x) / (b.x - a.x)).y, link.y, 1e-5);
    }
}

#[test]
fn a_hit_is_the_same_at_every_scale() {
    for scale in [1e-4, 1.0, 100.0, 1e6_f64] {
        let outcome = |range: f64| {
            let speed = (G * range * scale / 40_f64.to_radians().sin()).sqrt();
            let cannon = HandAimed::new(aim_at(Target::still(DVec3::X * scale)), speed).unwrap();
            cannon.fire(20_f64.to_radians()).unwrap().outcome
        };
        // It comes down at 20°, so it passes the centre by about a third of what it falls short.
        assert_eq!(
            [0.59, 0.9, 0.95, 1.05, 1.1].map(outcome),
            [Outcome::Miss, Outcome::Miss, Outcome::Hit, Outcome::Hit, Outcome::Miss]
        );
    }
}

#[test]
fn a_shot_by_hand_keeps_to_the_timing_and_the_limits() {
    let arriving = Target::steady(dvec3(120.0, 0.0, 0.0), dvec3(-5.0, 0.0, 0.0));
    for timing in [Timing::FireAt(4.0), Timing::HitAt(9.0)] {
        let mut aim = aim_at(arriving);
        aim.timing = timing;
        aim.shooter_velocity = dvec3(2.0, 0.0, 0.0);
        let solved = aim.solve().unwrap().shots[0];
        let fire = |aim| HandAimed::new(aim, SPEED).unwrap().fire(solved.pitch).unwrap();
        let trial = fire(aim);
        assert_eq!((trial.outcome, trial.fire_time), (Outcome::Hit, solved.fire_time));
        assert_near(trial.closest, 0.0, 1e-5);

        let mut limited = aim;
        limited.pitch_limits = Some([solved.pitch + 0.1, 1.5]);
        assert_eq!(fire(limited).outcome, Outcome::PitchLimited);
        aim.max_time = Some(0.5 * solved.time);
        assert_eq!(fire(aim).outcome, Outcome::Miss);
    }
}

#[test]
fn a_shot_that_touches_the_target_and_then_the_floor_hits() {
    let floor = [Obstacle::Box { min: dvec3(-1.0, -1.0, -1.0), max: dvec3(200.0, 0.0, 1.0) }];
    let mut aim = aim_at(Target::still(dvec3(100.0, 0.0, 0.0)));
    aim.obstacles = &floor;
    let landing_at =
        |range: f64| HandAimed::new(aim, (G * range).sqrt()).unwrap().fire(45_f64.to_radians()).unwrap();
    assert_eq!([99.0, 90.0].map(|range| landing_at(range).outcome), [Outcome::Hit, Outcome::Blocked]);
}

#[test]
fn an_advised_speed_has_as_many_digits_as_it_needs_to_hit() {
    let wall = |bottom, top| Obstacle::Box { min: dvec3(50.0, bottom, -1.0), max: dvec3(50.0, top, 1.0) };
    let slit = [wall(-1e3, 40.0), wall(40.01, 1e4)];
    let mut aim = aim_at(Target::still(dvec3(100.0, 0.0, 0.0)));
    aim.fixed = Fixed::Speed(20.0);
    let advise = |aim: &Aim| speed_to_advise(aim, aim.solve().unwrap().needed_speed.unwrap());
    assert_eq!(advise(&aim), 31.7);
    aim.obstacles = &slit;
    // Through a height of 40 halfway, tan θ = 1.6, and v² = g·R/sin 2θ = 1112.5.
    assert_eq!(advise(&aim), 33.3542);
}

#[test]
fn the_speed_that_is_advised_for_escape_escapes() {
    for (barrel, drift) in [(0.0, 0.0), (300.0, 0.0), (0.0, -2.0)] {
        let mut throw = Throw::new(DVec3::X);
        throw.physics.planet = Some(Planet::new(398_600.0));
        throw.from = dvec3(0.0, 7171.0, 0.0);
        throw.barrel = barrel;
        throw.shooter_velocity = DVec3::X * drift;
        throw.duration = Some(1e9);
        let escape = FlightStudy::new(&throw).unwrap().orbit_speeds.unwrap().escape;
        let endings = [escape, 0.999 * escape].map(|speed| {
            throw.velocity = DVec3::X * speed;
            FlightStudy::new(&throw).unwrap().ending
        });
        assert_eq!(endings, [FlightEnding::Escaping, FlightEnding::Orbiting]);
    }
}
