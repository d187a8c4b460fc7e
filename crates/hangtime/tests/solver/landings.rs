//! Where a throw meets a slope or an obstacle.

use hangtime::flight::{Air, Ending, Medium, Obstacle, Throw};
use hangtime::glam::{DVec2, DVec3, dvec3};
use proptest::prelude::*;

use crate::judge;
use crate::seeded::{for_all, maybe};

const G: f64 = 9.8;

fn launched(speed: f64, degrees: f64) -> Throw<'static> {
    let mut throw = Throw::new((DVec2::from_angle(degrees.to_radians()) * speed).extend(0.0));
    throw.physics.gravity = DVec3::NEG_Y * G;
    throw
}

fn wall(x: f64, width: f64, height: f64) -> Obstacle {
    Obstacle::Box { min: dvec3(x, 0.0, -1.0), max: dvec3(x + width, height, 1.0) }
}

#[test]
fn a_slope_is_met_when_the_inclined_plane_formula_says() {
    for_all(200, (1.0..80.0, -60.0..60.0_f64, 1.0..28.0_f64, -3.0..3.0), |(speed, slope, over, yaw)| {
        let mut throw = launched(speed, slope + over);
        throw.velocity = throw.velocity.rotate_y(yaw);
        throw.from = dvec3(7.0, 3.0, -2.0);
        throw.ground = Some(3.0);
        throw.slope = Some(slope.to_radians());
        let expected = 2.0 * speed * over.to_radians().sin() / (G * slope.to_radians().cos());
        prop_assert!((throw.fly()?.flight.duration() / expected - 1.0).abs() < 1e-9);
        Ok(())
    });
}

#[test]
fn a_shot_through_air_ends_on_the_slope_or_on_the_wall() {
    for_all(60, (15.0..40.0, 35.0..70.0, maybe(-0.4..0.4), 5.0..40.0), |(speed, angle, slope, x)| {
        let walls = [wall(1000.0, 1.0, 5.0), wall(x, 0.0, 20.0)];
        let mut throw = launched(speed, angle);
        let mut air = Air::default();
        air.quadratic_drag = 0.01;
        throw.physics.medium = Medium::Air(air);
        throw.slope = Some(slope);
        throw.obstacles = &walls;
        let flown = throw.fly()?;
        let end = judge::fly(&throw.physics, throw.velocity, flown.flight.duration()).offset;
        match flown.obstacle {
            Some(index) => prop_assert!(index == 1 && (end.x - x).abs() < 1e-5 && end.y <= 20.0),
            None => prop_assert!((end.y - end.x * slope.tan()).abs() < 1e-5),
        }
        Ok(())
    });
}

#[test]
fn obstacles_need_no_ground_and_a_shot_may_start_on_one() {
    let blocks = [wall(-5.0, 5.0, 10.0), wall(20.0, 100.0, 4.0)];
    let mut throw = launched(20.0, 30.0);
    throw.from = dvec3(0.0, 10.0, 0.0);
    throw.obstacles = &blocks;
    let flown = throw.fly().unwrap();
    assert_eq!((flown.ending, flown.obstacle), (Ending::Landed, Some(1)));
    assert!((flown.flight.duration() - (10.0 + (100.0 + 2.0 * G * 6.0).sqrt()) / G).abs() < 1e-7);

    throw.obstacles = &blocks[..1];
    assert_eq!(throw.fly().unwrap().ending, Ending::InFlight);
}

#[test]
fn a_shot_into_a_slope_lands_at_once_and_a_slope_in_degrees_is_refused() {
    let mut throw = launched(20.0, 10.0);
    throw.slope = Some(0.5);
    assert_eq!(throw.fly().unwrap().flight.duration(), 0.0);
    throw.slope = Some(15.0);
    assert_eq!(throw.fly().unwrap_err().field, "slope");
}
