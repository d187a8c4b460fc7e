//! Turrets as games have them: offsets, rockets, level speeds, pitch limits and clear shots.

use hangtime::aim::{Aim, Fixed, Reason, Shot, Target};
use hangtime::flight::{Medium, Obstacle, Physics, Planet, Thrust};
use hangtime::glam::{DQuat, DVec2, DVec3, dvec2, dvec3};
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;

use crate::judge;
use crate::media::{engines, linear_drag, quadratic_drag};
use crate::seeded::{for_all, maybe, planar, scale, vector};

const GRAVITY: DVec3 = dvec3(0.0, -9.81, 0.0);

#[derive(Clone, Debug)]
struct Turret {
    medium: Medium,
    barrel: f64,
    offset: DVec2,
    thrust: Option<Thrust>,
    shooter_velocity: DVec3,
}

#[derive(Clone, Debug)]
struct Planted {
    turret: Turret,
    pitch: f64,
    yaw: f64,
    speed: f64,
    time: f64,
    target_velocity: DVec3,
}

fn turrets(medium: impl Strategy<Value = Medium>) -> impl Strategy<Value = Turret> {
    let thrust = option::of((scale(1.0, 40.0), 0.1..4.0).prop_map(|(push, burn)| Thrust::new(push, burn)));
    (medium, maybe(0.0..1.5), maybe(planar(0.5)), thrust, maybe(vector(2.0))).prop_map(
        |(medium, barrel, offset, thrust, shooter_velocity)| Turret {
            medium,
            barrel,
            offset,
            thrust,
            shooter_velocity,
        },
    )
}

fn planted(turret: impl Strategy<Value = Turret>) -> impl Strategy<Value = Planted> {
    (turret, -0.8..1.3, -3.1..3.1, scale(10.0, 60.0), 0.5..6.0, maybe(vector(4.0))).prop_map(
        |(turret, pitch, yaw, speed, time, target_velocity)| Planted {
            turret,
            pitch,
            yaw,
            speed,
            time,
            target_velocity,
        },
    )
}

impl Turret {
    fn physics(&self) -> Physics {
        let mut physics = Physics::new(GRAVITY, self.medium);
        physics.thrust = self.thrust;
        physics
    }

    /// Turns the turret as a game's scene graph would, and fires it.
    fn fire(&self, pitch: f64, yaw: f64, speed: f64, time: f64) -> (DVec3, judge::Flown) {
        let turn = DQuat::from_rotation_y(yaw) * DQuat::from_rotation_z(pitch);
        let direction = turn * DVec3::X;
        let muzzle = turn * dvec3(self.barrel, self.offset.x, self.offset.y);
        let flown =
            judge::fly_pointing(&self.physics(), direction * speed + self.shooter_velocity, direction, time);
        (muzzle + flown.offset, flown)
    }
}

impl Planted {
    fn aim(&self, fixed: Fixed) -> Aim<'static> {
        let (point, _) = self.turret.fire(self.pitch, self.yaw, self.speed, self.time);
        let target = Target::steady(point - self.target_velocity * self.time, self.target_velocity);
        let mut aim = Aim::new(target, fixed);
        aim.physics = self.turret.physics();
        aim.barrel = self.turret.barrel;
        aim.muzzle_offset = self.turret.offset;
        aim.shooter_velocity = self.turret.shooter_velocity;
        aim
    }

    /// Every shot must hit, by the judge.
    fn shots(&self, aim: &Aim) -> Result<Vec<Shot>, TestCaseError> {
        let shots = aim.solve()?.shots;
        for shot in shots.iter().filter(|shot| shot.time < 60.0 && shot.speed < 1e3) {
            let end = aim.target.at(shot.time);
            let miss = self.turret.fire(shot.pitch, shot.yaw, shot.speed, shot.time).0.distance(end);
            prop_assert!(miss <= 1e-6 * end.length().max(1.0), "misses by {miss}: {shot:?}");
        }
        Ok(shots)
    }

    fn is_among(&self, shots: &[Shot]) -> bool {
        shots
            .iter()
            .any(|shot| (shot.time / self.time - 1.0).abs() < 2e-4 && (shot.pitch - self.pitch).abs() < 1e-3)
    }
}

fn recovers(case: Planted) -> TestCaseResult {
    let (_, flown) = case.turret.fire(case.pitch, case.yaw, case.speed, case.time);
    let apex = (flown.falling && flown.apex > 0.05).then_some(Fixed::Apex(flown.apex));
    let lateral = Fixed::LateralSpeed(case.speed * case.pitch.cos());
    for fixed in [Fixed::Speed(case.speed), Fixed::Pitch(case.pitch), Fixed::Time(case.time), lateral]
        .into_iter()
        .chain(apex)
    {
        let shots = case.shots(&case.aim(fixed))?;
        prop_assert!(
            case.is_among(&shots),
            "by {fixed:?}, not among {:?}",
            shots.iter().map(|shot| shot.time).collect::<Vec<_>>()
        );
    }
    Ok(())
}

#[test]
fn planted_shots_are_recovered() {
    for_all(150, planted(turrets(Just(Medium::Vacuum))), recovers);
    for_all(100, planted(turrets(linear_drag())), recovers);
    for_all(100, planted(turrets(engines())), recovers);
    for_all(25, planted(turrets(quadratic_drag())), recovers);
}

#[test]
fn the_gentlest_shot_within_limits_is_no_faster_than_a_planted_one() {
    let media = prop_oneof![4 => Just(Medium::Vacuum), 4 => engines(), 1 => quadratic_drag()];
    let unpowered = turrets(media).prop_map(|turret| Turret { thrust: None, ..turret });
    for_all(120, (planted(unpowered), scale(1e-6, 0.25), scale(1e-6, 0.25)), |(case, below, above)| {
        let mut aim = case.aim(Fixed::LeastSpeed);
        aim.pitch_limits = Some([case.pitch - below, case.pitch + above]);
        let shots = case.shots(&aim)?;
        prop_assert_eq!(shots.len(), 1);
        prop_assert!(shots[0].speed <= case.speed * (1.0 + 1e-6), "{:?}", shots[0]);
        prop_assert!((-below - 1e-12..=above + 1e-12).contains(&(shots[0].pitch - case.pitch)));

        aim.fixed = Fixed::Speed(shots[0].speed);
        prop_assert!(!case.shots(&aim)?.is_empty(), "its speed does not hit");
        Ok(())
    });
}

#[test]
fn a_level_speed_and_an_apex_give_back_the_planted_gravity() {
    let bare = |medium| Turret {
        medium,
        barrel: 0.0,
        offset: DVec2::ZERO,
        thrust: None,
        shooter_velocity: DVec3::ZERO,
    };
    let lobs = planted(prop_oneof![Just(Medium::Vacuum), linear_drag(), engines()].prop_map(bare)).prop_map(
        |case| Planted {
            pitch: case.pitch.abs().max(0.2),
            speed: case.speed.min(20.0),
            time: case.time + 2.0,
            ..case
        },
    );
    for_all(150, lobs, |case| {
        let (_, flown) = case.turret.fire(case.pitch, case.yaw, case.speed, case.time);
        prop_assume!(flown.falling && flown.apex > 0.05);
        let mut aim = case.aim(Fixed::LateralArc { speed: case.speed * case.pitch.cos(), apex: flown.apex });
        aim.physics.gravity = DVec3::NEG_Y;
        let shots = aim.solve()?.shots;
        prop_assert!(case.is_among(&shots), "{shots:?}");
        prop_assert!(shots.iter().any(|shot| (shot.gravity.unwrap() - 9.81).abs() < 1e-4), "{shots:?}");
        Ok(())
    });
}

#[test]
fn a_rocket_leads_a_crossing_target() -> hangtime::Result<()> {
    let mut aim =
        Aim::new(Target::steady(dvec3(1000.0, 0.0, 0.0), dvec3(0.0, 30.0, 0.0)), Fixed::Speed(50.0));
    aim.physics.gravity = DVec3::ZERO;
    aim.physics.thrust = Some(Thrust::new(40.0, 5.0));
    let shots = aim.solve()?.shots;
    // After the burn it has gone 250·t − 500, and the target is √(1000² + 30²·t²) away.
    let time = (125_000.0 + (125_000.0_f64.powi(2) + 61_600.0 * 750_000.0).sqrt()) / 61_600.0;
    assert_eq!(shots.len(), 1);
    assert!((shots[0].time - time).abs() < 1e-12);
    assert_eq!(format!("{:.2}", shots[0].pitch.to_degrees()), "10.31");
    Ok(())
}

fn at_a_hundred(fixed: Fixed) -> Aim<'static> {
    let mut aim = Aim::new(Target::still(dvec3(100.0, 0.0, 0.0)), fixed);
    aim.physics.gravity = GRAVITY;
    aim
}

/// The speed of the shot at that target which is at a `height` halfway: tan θ = 4·h/R, and v² = g·R/sin 2θ.
fn speed_through(height: f64) -> f64 {
    (9.81 * 100.0 / (2.0 * (height / 25.0).atan()).sin()).sqrt()
}

fn wall(bottom: f64, top: f64) -> Obstacle {
    Obstacle::Box { min: dvec3(50.0, bottom, -1.0), max: dvec3(50.0, top, 1.0) }
}

#[test]
fn the_gentlest_clear_shot_grazes_what_is_in_the_way() -> hangtime::Result<()> {
    let high_wall = [wall(0.0, 40.0)];
    let slit = [wall(0.0, 15.0), wall(15.001, 90.0)];
    let speck = [wall(24.99, 25.02)];
    for (obstacles, height) in [(&high_wall[..], 40.0), (&slit, 15.001), (&speck, 24.99), (&[], 25.0)] {
        let mut aim = at_a_hundred(Fixed::LeastSpeed);
        aim.obstacles = obstacles;
        aim.clear = true;
        let shot = aim.solve()?.shots[0];
        assert!(
            !shot.blocked && (shot.speed / speed_through(height) - 1.0).abs() < 1e-6,
            "{height}: {shot:?}"
        );
        aim.fixed = Fixed::Speed(shot.speed);
        assert!(!aim.solve()?.shots.is_empty(), "{height}");
    }
    Ok(())
}

#[test]
fn shots_that_are_ruled_out_say_by_what() -> hangtime::Result<()> {
    let obstacles = [wall(0.0, 40.0)];
    let mut aim = at_a_hundred(Fixed::Speed(32.0));
    aim.obstacles = &obstacles;
    aim.clear = true;
    let aimed = aim.solve()?;
    assert_eq!((aimed.reason, aimed.closest), (Some(Reason::Blocked), None));
    assert!((aimed.needed_speed.unwrap() / speed_through(40.0) - 1.0).abs() < 1e-6);

    aim.pitch_limits = Some([0.0, 0.5]);
    assert_eq!(aim.solve()?.reason, Some(Reason::PitchLimited));
    aim.fixed = Fixed::LeastSpeed;
    assert_eq!(aim.solve()?.reason, Some(Reason::Blocked));

    aim.clear = false;
    aim.fixed = Fixed::Pitch(0.5);
    let mut launches = Vec::new();
    aim.launches(&mut launches)?;
    assert_eq!(launches.len(), 1);
    aim.fixed = Fixed::Pitch(0.51);
    aim.launches(&mut launches)?;
    assert!(launches.is_empty());
    Ok(())
}

#[test]
fn a_clear_shot_goes_over_a_planet() -> hangtime::Result<()> {
    let mut aim = Aim::new(Target::still(dvec3(0.0, -150.0, 1.0)), Fixed::LeastSpeed);
    let mut planet = Planet::new(1e5);
    planet.radius = Some(100.0);
    aim.physics.planet = Some(planet);
    aim.from = dvec3(60.0, 80.0, 0.0);
    aim.muzzle_offset = dvec2(1.0, 0.5);
    aim.clear = true;
    let shot = aim.solve()?.shots[0];
    assert!(!shot.blocked && shot.miss < 1e-9, "{shot:?}");
    assert!((shot.muzzle.distance(aim.from) - aim.muzzle_offset.length()).abs() < 1e-12);
    Ok(())
}
