//! Problems as a textbook sets them, and the marking of answers.

use glam::{DVec3, dvec3};
use hangtime::flight::{Air, Medium, Throw};
use hangtime_labs::cannon::Forces;
use hangtime_labs::catalogue::Body;
use hangtime_labs::exercise::{Answering, Launch, Mark, Tolerance, Until, drawn_between, scattered};
use hangtime_labs::motion::{Crossing, Problem, Typed};

use crate::{G, assert_near, vacuum};

fn landing(displacement: &str, initial_velocity: &str) -> hangtime::Result<hangtime::motion::Motion> {
    let typed = Typed {
        displacement: Some(displacement),
        initial_velocity: Some(initial_velocity),
        acceleration: Some("(0, -9.8) m/s²"),
        ..Typed::default()
    };
    Ok(Problem::read(&typed, 60.0)?.solve()?.solutions[0])
}

#[test]
fn a_speed_at_an_angle_and_an_unknown_axis_give_the_range() {
    let range = 2500.0 * 60.0_f64.to_radians().sin() / 9.8;
    for velocity in [
        "50 m/s at 30°",
        "180 km/h at 30 degrees above the horizontal",
        "50 @ 30",
        "50 m/s at 0.5235987755983 rad",
    ] {
        assert_near(landing("(?, 0)", velocity).unwrap().displacement.x, range, 1e-9);
    }
    assert_near(
        landing("(?, -20) m", "10 m/s at 30° below the horizontal").unwrap().initial_velocity.y,
        -5.0,
        1e-12,
    );
    // Off a table: it falls 4.9 m in a second.
    assert_near(landing("(12, -4.9)", "(?, 0)").unwrap().initial_velocity.x, 12.0, 1e-12);
    for (displacement, velocity) in [("(?, ?)", "(3, 4)"), ("(?, 0)", "(?, 4)"), ("(?, 0)", "50 m/s at 30 m")]
    {
        assert!(landing(displacement, velocity).is_err(), "{displacement} {velocity}");
    }
}

#[test]
fn a_boat_drifts_with_the_current_unless_it_heads_upstream() {
    let straight = Crossing::new(80.0, 3.0, 5.0, 0.0).unwrap();
    assert_eq!((straight.crossing_time, straight.drift), (16.0, 48.0));
    let upstream = Crossing::new(80.0, 3.0, 5.0, straight.straight_heading.unwrap()).unwrap();
    assert_near(upstream.drift, 0.0, 1e-12);
    assert_near(upstream.crossing_time, 20.0, 1e-12);
    assert_eq!(Crossing::new(80.0, 5.0, 3.0, 0.0).unwrap().straight_heading, None);
}

#[test]
fn the_forces_on_a_baseball_are_its_weight_and_the_drag_equation() {
    // Downey's baseball, in Modeling and Simulation in Python, chapter 22.
    let drag = Body { mass: 0.145, diameter: 0.073, drag_coefficient: 0.33 }.quadratic_drag(1.2).unwrap();
    assert_near(drag, 0.005715218, 1e-9);
    let mut air = Air::default();
    air.quadratic_drag = drag;
    let mut throw = Throw::new(dvec3(30.0, 40.0, 0.0));
    throw.physics = vacuum();
    throw.duration = Some(4.0);
    assert_eq!(Forces::new(&throw, 1.0, 0.145).unwrap().rest, DVec3::ZERO);

    throw.physics.medium = Medium::Air(air);
    let velocity = throw.fly().unwrap().flight.at(1.0).velocity;
    let forces = Forces::new(&throw, 1.0, 0.145).unwrap();
    assert_near(forces.weight.y, -0.145 * G, 1e-12);
    assert_near(forces.rest.distance(-0.145 * drag * velocity.length() * velocity), 0.0, 1e-6);
}

#[test]
fn each_slip_gives_the_answer_that_a_student_would_get() {
    let until = Until::Landing { height: 0.0, slope: 0.0 };
    let slips = Launch { speed: 50.0, angle: 30.0_f64.to_radians(), gravity: 9.8, until }.slips();
    assert_near(slips.right.range, 220.9, 0.05);
    assert_near(slips.half_time.range, 110.46, 0.005);
    assert_near(slips.sign_of_g.time, -50.0 / 9.8, 1e-12);
    assert_near(slips.radians.range, 2500.0 * 60.0_f64.sin() / 9.8, 1e-9);
}

#[test]
fn an_answer_on_the_edge_of_its_tolerance_is_right() {
    let mark = |given| Mark::new(given, &[30.0, 60.0], &[15.0], Tolerance::Relative(0.02), Answering::Number);
    assert!(mark(30.6).is_right && mark(58.8).is_right);
    assert_eq!(mark(30.61), Mark { is_right: false, is_high: true, slip: None });
    assert_eq!(mark(15.1), Mark { is_right: false, is_high: false, slip: Some(0) });
}

#[test]
fn angles_are_compared_as_directions_with_one_tolerance() {
    let is_right = |given, truth| {
        Mark::new(given, &[truth], &[], Tolerance::Relative(0.02), Answering::Direction).is_right
    };
    let cases = [
        (350.0, -4.086, false),
        (362.0, -4.086, false),
        (-4.3, -4.086, true),
        (355.9, -4.086, true),
        (-180.0, 180.0, true),
        (-179.5, 179.8, true),
        (177.0, 180.0, false),
        (359.5, 0.0, true),
    ];
    for (given, truth, expected) in cases {
        assert_eq!(is_right(given, truth), expected, "{given} for {truth}");
    }
}

#[test]
fn a_chain_that_would_not_reach_is_never_right() {
    let is_right =
        |given| Mark::new(given, &[20.1], &[], Tolerance::Relative(0.02), Answering::Over(20.0)).is_right;
    assert_eq!([19.9, 20.0, 20.05].map(is_right), [false, false, true]);
}

#[test]
fn a_range_gives_round_numbers_from_end_to_end() {
    for (least, most, count) in [(20.0, 30.0, 11), (0.5, 0.8, 31), (-4.0, 4.0, 81), (7.0, 7.0, 1)] {
        let mut drawn: Vec<f64> = (0..2000).map(|key| drawn_between(least, most, &key.to_string())).collect();
        drawn.sort_by(f64::total_cmp);
        drawn.dedup();
        assert_eq!((drawn[0], drawn[drawn.len() - 1], drawn.len()), (least, most, count));
        assert!(drawn.iter().all(|number| number.to_string().len() <= 4));
    }
}

#[test]
fn scatter_has_the_deviations_that_it_is_said_to() {
    let shots: Vec<[f64; 2]> = (0..4000).map(|key| scattered(20.0, 30.0, 0.04, &key.to_string())).collect();
    for (part, mean, deviation) in [(0, 20.0, 0.8), (1, 30.0, 2.0)] {
        let moment = |power| shots.iter().map(|shot| (shot[part] - mean).powi(power)).sum::<f64>() / 4000.0;
        assert_near(moment(1), 0.0, 0.05 * deviation);
        assert_near(moment(2).sqrt(), deviation, 0.05 * deviation);
    }
}
