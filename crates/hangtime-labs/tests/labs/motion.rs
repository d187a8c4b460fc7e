use glam::dvec3;
use hangtime_labs::motion::{Mover, Playback, Problem, Screen, Trip, Typed};

use crate::assert_near;

const FRAME_RATE: f64 = 60.0;

fn read(velocity: &str, acceleration: &str, time: &str) -> hangtime::Result<Problem> {
    let typed = Typed {
        initial_velocity: Some(velocity),
        acceleration: Some(acceleration),
        time: Some(time),
        ..Typed::default()
    };
    Problem::read(&typed, FRAME_RATE)
}

fn play(velocity: &str, acceleration: &str, time: &str) -> Playback {
    let problem = read(velocity, acceleration, time).unwrap();
    let screen = Screen::new(100.0, FRAME_RATE).unwrap();
    Playback::new(&problem.known.solve().unwrap().solutions[0], problem.dimension, screen, 0.5)
}

#[test]
fn other_units_give_back_what_was_typed() {
    for (typed, name) in
        [("60 mph", "mph"), ("60 ft/s", "ft/s"), ("60 km/h", "km/h"), ("60 px/frame", "px/frame")]
    {
        let problem = read(typed, "0", "2").unwrap();
        let unit = &problem.other_units()[1];
        assert_eq!(unit.name, name);
        assert_near(problem.known.initial_velocity.unwrap().x * unit.scale, 60.0, 1e-12);
    }
}

#[test]
fn vectors_must_have_one_dimension_apart_from_a_plain_zero() {
    assert_eq!(read("(3, 4)", "0", "2").unwrap().dimension, 2);
    assert_eq!(read("(3, 4)", "5", "2").unwrap_err().field, "acceleration");
}

#[test]
fn pixels_do_not_mix_with_metres() {
    assert_eq!(read("3 px/s", "5 m/s^2", "2").unwrap_err().field, "acceleration");
}

#[test]
fn a_ball_thrown_up_covers_twice_its_height() {
    let playback = play("20", "-10", "4");
    assert_near(playback.distance, 40.0, 1e-9);
    assert_near(playback.average_speed, 10.0, 1e-9);
    assert_eq!((playback.now.position, playback.now.velocity), (vec![20.0], vec![0.0]));
    assert_near(playback.frame_step, 5.0 / (FRAME_RATE * FRAME_RATE), 1e-12);
    // 20·t − 5·t² = −100.
    assert_near(playback.leaves_screen.unwrap(), 2.0 + 24.0_f64.sqrt(), 1e-9);
}

#[test]
fn a_level_throw_covers_the_arc_length_of_a_parabola() {
    let exact = 5.0 * (2.0 * 5.0_f64.sqrt() + 2.0_f64.asinh());
    assert_near(play("(10, 0)", "(0, -10)", "2").distance, exact, 1e-7 * exact);
}

#[test]
fn the_strobe_has_every_frame_until_there_are_too_many() {
    let short = play("1", "0", "0.7");
    assert_eq!((short.strobe.len(), short.strobe_every), (43, 1.0));
    let long = play("1", "0", "100");
    assert_eq!((long.strobe.len(), long.strobe_every), (601, 10.0));
}

#[test]
fn a_body_at_rest_never_leaves_the_screen() {
    assert_eq!(play("0", "0", "1").leaves_screen, None);
}

#[test]
fn a_trip_round_a_corner_is_longer_than_its_displacement() {
    let stops = [dvec3(1.0, 1.0, 0.0), dvec3(4.0, 1.0, 0.0), dvec3(4.0, 5.0, 0.0)];
    let trip = Trip::new(stops, 2.0, 2).unwrap();
    assert_eq!((trip.distance, trip.displacement_length), (7.0, 5.0));
    assert_eq!((trip.average_speed, trip.average_velocity), (3.5, vec![1.5, 2.0]));
    assert_eq!(Trip::new(stops, 0.0, 2).unwrap_err().field, "trip_time");
}

#[test]
fn a_dropped_ball_and_a_thrown_one_land_together() {
    let falls = hangtime_labs::motion::Falls::new(19.6, glam::dvec3(3.0, 0.0, -1.0));
    assert_near(falls.time, 2.0, 1e-12);
    assert_near(falls.dropped[60].y, 19.6 - 4.9, 1e-12);
    assert!(falls.thrown.last().unwrap().abs_diff_eq(glam::dvec3(6.0, 0.0, -2.0), 1e-12));
}

#[test]
fn a_motion_is_drawn_as_what_it_is_likely_about() {
    for (velocity, acceleration, mover) in [
        ("12", "-4", Mover::Car),
        ("0", "9.8", Mover::Rock),
        ("0 ft/s", "32 ft/s^2", Mover::Rock),
        ("20", "-9.81", Mover::TossedBall),
        ("1500 mph", "0", Mover::Rocket),
        ("150 px/s", "0", Mover::Sprite),
        ("(8, 12)", "(0, -9.8)", Mover::Ball),
    ] {
        let problem = read(velocity, acceleration, "2").unwrap();
        let motion = problem.solve().unwrap().solutions[0];
        assert_eq!(Mover::of(&problem, &motion), mover, "{velocity} at {acceleration}");
    }
}
