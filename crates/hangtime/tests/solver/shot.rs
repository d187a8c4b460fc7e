use hangtime::glam::{DVec2, dvec2};
use hangtime::shot::{
    Curve, FindingKind, Launcher, Method, MovingShot, Range, Table, TableCheck, Thresholds, Tolerance,
    Verdict,
};
use proptest::prelude::*;

use crate::seeded::{for_all, maybe, planar, scale};

/// Flat and noisy, as measured tables are.
/// Short and rough, or long with rows that bunch up; sometimes with a control that narrows the span.
pub(crate) fn tables() -> impl Strategy<Value = Table> {
    let short = prop::collection::vec((0.2..1.2, -0.25..0.35), 2..14);
    let long = prop::collection::vec(
        (scale(1e-4, 0.5), -0.1..0.4).prop_map(|(run, slope)| (run, run * slope)),
        14..150,
    );
    (prop_oneof![3 => short, 1 => long], prop::option::of((0.0..3.0, 0.5..6.0))).prop_map(
        |(steps, control)| {
            let rows = steps.into_iter().scan([0.8, 0.9], |row: &mut [f64; 2], (run, rise): (f64, f64)| {
                *row = [row[0] + run, (row[1] + rise).max(0.2)];
                Some(*row)
            });
            let control = control.map(|(near, span): (f64, f64)| {
                Curve::new("rpm", vec![[near, 1.0], [near + span, 2.0]]).unwrap()
            });
            let controls = control.map(|curve| (String::from("rpm"), curve)).into_iter().collect();
            Table::new(Curve::new("time", rows.collect()).unwrap(), controls).unwrap()
        },
    )
}

/// Everything but the launcher, which borrows a table.
pub(crate) fn shots() -> impl Strategy<Value = MovingShot<'static>> {
    let launcher = (-3.0..3.0, maybe(-3.0..3.0), maybe(planar(0.4)), maybe(0.0..0.15));
    (planar(6.0), planar(4.0), maybe(planar(1.5)), maybe(0.0..0.8), 2.0..12.0, launcher).prop_map(
        |(target, v, w, drag, speed, launcher)| {
            let mut shot = MovingShot::new(target, Launcher::ConstantSpeed(speed));
            (shot.robot_velocity, shot.target_velocity, shot.linear_drag) = (v, w, drag);
            (shot.heading, shot.angular_velocity, shot.launcher_offset, shot.latency) = launcher;
            shot
        },
    )
}

pub(crate) fn with_table<'a>(mut shot: MovingShot<'a>, table: &'a Option<Table>) -> MovingShot<'a> {
    shot.launcher = table.as_ref().map_or(shot.launcher, Launcher::Table);
    shot
}

fn standard(velocity: DVec2) -> MovingShot<'static> {
    let mut shot = MovingShot::new(dvec2(0.0, 7.0), Launcher::ConstantSpeed(3.5));
    shot.robot_velocity = velocity;
    shot
}

#[test]
fn a_planted_shot_is_among_the_roots() {
    for_all(20_000, (shots(), prop::option::of(tables()), planar(6.0)), |(shot, table, aim)| {
        let mut shot = with_table(shot, &table);
        let time = match shot.launcher {
            Launcher::ConstantSpeed(speed) => aim.length() / speed,
            Launcher::Table(table) => table.time_of_flight().at(aim.length()),
            _ => unimplemented!(),
        };
        let arm = DVec2::from_angle(shot.heading + shot.angular_velocity * shot.latency)
            .rotate(shot.launcher_offset);
        let carried = if shot.linear_drag == 0.0 {
            time
        } else {
            -(-shot.linear_drag * time).exp_m1() / shot.linear_drag
        };
        let landing = shot.robot_velocity * shot.latency
            + arm
            + aim
            + (shot.robot_velocity + arm.perp() * shot.angular_velocity) * carried;
        shot.target = landing - shot.target_velocity * (time + shot.latency);
        let solution = shot.iterate()?.solution.ok_or(TestCaseError::fail("no solution"))?;
        prop_assert!(
            solution.times.iter().any(|root| (root - time).abs() < 1e-7),
            "{time} is not in {:?}",
            solution.times
        );
        Ok(())
    });
}

#[test]
fn the_turret_rate_is_the_differenced_solution() {
    for_all(2000, (shots(), prop::option::of(tables())), |(shot, table)| {
        let at = |time: f64| {
            let mut later = with_table(shot, &table);
            later.robot += shot.robot_velocity * time;
            later.target += shot.target_velocity * time;
            later.heading += shot.angular_velocity * time;
            later.iterate().unwrap().solution
        };
        let [Some(before), Some(now), Some(after)] = [-1e-7, 0.0, 1e-7].map(at) else { return Ok(()) };
        prop_assume!((after.stability - before.stability).abs() < 1e-5);
        let differenced = DVec2::from_angle(after.turret_angle - before.turret_angle).to_angle() / 2e-7;
        prop_assert!(
            (now.turret_rate - differenced).abs() < 1e-5 * (1.0 + differenced.abs()),
            "{} for {differenced}",
            now.turret_rate
        );
        Ok(())
    });
}

#[test]
fn contraction_approaches_stability_and_newton_is_quicker() {
    let mut shot = standard(dvec2(1.0, -2.5));
    shot.tolerance = Tolerance::Time(1e-13);
    let plain = shot.iterate().unwrap();
    assert!((plain.contraction.unwrap() - plain.solution.as_ref().unwrap().stability).abs() < 1e-3);
    shot.method = Method::Newton;
    let newton = shot.iterate().unwrap();
    assert!(newton.converged && newton.steps.len() <= 6 && plain.steps.len() > 50);
    assert!(
        (newton.steps.last().unwrap().time_of_flight - plain.solution.unwrap().time_of_flight).abs() < 1e-12
    );
}

#[test]
fn newton_finds_the_earlier_of_two_roots() {
    let mut shot = standard(dvec2(0.0, 5.0));
    shot.method = Method::Newton;
    assert!((shot.iterate().unwrap().steps.last().unwrap().time_of_flight - 7.0 / 8.5).abs() < 1e-12);

    // Straight at the target, give or take 30°, and faster than the shot.
    for_all(5000, (shots(), 1.0..2.0, -0.5..0.5, any::<bool>()), |(mut shot, outruns, angle, as_table)| {
        let Launcher::ConstantSpeed(speed) = shot.launcher else { unreachable!() };
        let line = Curve::new("time", vec![[0.0, 0.0], [1000.0, 1000.0 / speed]])?;
        let table = as_table.then(|| Table::new(line, Vec::new()).unwrap());
        shot.robot_velocity = DVec2::from_angle(angle).rotate(shot.target.normalize()) * speed * outruns;
        shot.method = Method::Newton;
        shot.tolerance = Tolerance::Time(1e-10);
        let iterated = with_table(shot, &table).iterate()?;
        let solution = iterated.solution.filter(|solution| solution.times.len() > 1);
        let Some(solution) = solution else { return Err(TestCaseError::reject("one root or none")) };
        let reached = iterated.steps.last().unwrap().time_of_flight;
        prop_assert!(
            iterated.converged && (reached - solution.time_of_flight).abs() < 1e-8,
            "{reached}: {solution:?}"
        );
        Ok(())
    });
}

#[test]
fn the_verdict_is_the_worse_of_speed_and_stability() {
    let judge = |speed: f64, stability: f64, range: Range| {
        let mut solution = standard(DVec2::ZERO).iterate().unwrap().solution.unwrap();
        solution.stability = stability;
        solution.range = range;
        Thresholds::default().judge(speed, Some(&solution))
    };
    for (speed, stability, verdict) in [
        (0.0, 0.0, Verdict::Fire),
        (3.0, 0.5, Verdict::Fire),
        (3.01, 0.0, Verdict::Warn),
        (0.0, 0.51, Verdict::Warn),
        (4.5, 0.8, Verdict::Warn),
        (4.51, 0.0, Verdict::Hold),
        (0.0, 0.81, Verdict::Hold),
        (3.5, 0.9, Verdict::Hold),
    ] {
        assert_eq!(judge(speed, stability, Range::Ok), verdict, "{speed} m/s, stability {stability}");
    }
    assert_eq!([Range::TooNear, Range::TooFar].map(|range| judge(0.0, 0.0, range)), [Verdict::Hold; 2]);
    assert_eq!(Thresholds::default().judge(0.0, None), Verdict::Hold);
}

#[test]
fn envelope_areas_match_the_known_figures() {
    for (steps, area) in [(3, 14.0), (5, 25.0), (10, 37.0), (20, 44.0)] {
        let mut shot = standard(DVec2::ZERO);
        shot.max_iterations = steps;
        let enclosed: f64 = shot.curves(None).unwrap().envelope[0]
            .windows(2)
            .map(|pair| pair[0].perp_dot(pair[1]) / 2.0)
            .sum();
        assert!((enclosed - area).abs() < 0.6, "{steps} steps enclose {enclosed}");
    }
}

#[test]
fn constant_speed_curves_match_their_closed_forms() {
    let curves = standard(DVec2::ZERO).curves(None).unwrap();
    assert_eq!((curves.reachability.len(), curves.geodesic.len()), (1, 1));
    for v in &curves.reachability[0] {
        assert!((if v.y > 0.0 { v.x.abs() } else { v.length() } - 3.5).abs() < 1e-8, "{v}");
    }
    for v in &curves.geodesic[0] {
        assert!((v.length() * v.x.abs() - 3.5 * v.y).abs() < 1e-8, "{v}");
    }
}

#[test]
fn the_geodesic_is_stable_for_any_model() {
    for_all(30, (shots(), prop::option::of(tables())), |(shot, table)| {
        let mut shot = with_table(shot, &table);
        shot.max_iterations = 5;
        for velocity in shot.curves(None)?.geodesic.concat() {
            shot.robot_velocity = velocity;
            let solution = shot.iterate()?.solution.unwrap();
            prop_assert!(
                solution.range == Range::Ok && solution.stability < 1e-5,
                "{velocity}: {solution:?}"
            );
        }
        Ok(())
    });
}

#[test]
fn a_check_names_the_rows_that_limit_the_safe_speed() {
    let rows = vec![[1.5, 0.85], [2.3, 0.45], [2.8, 0.95], [4.0, 1.2], [7.0, 1.7]];
    let table = Table::new(Curve::new("time", rows).unwrap(), Vec::new()).unwrap();
    let mut check = TableCheck::new(&table);
    let audit = check.run().unwrap();
    assert!((audit.safe_speed - 1.0).abs() < 1e-12);
    assert_eq!(
        (audit.findings[0].kind, &audit.findings[0].rows[..]),
        (FindingKind::Steepest, &[[2.3, 0.45], [2.8, 0.95]][..])
    );
    assert!(audit.converged_share < 1.0 && audit.several_roots_share > 0.0);
    (check.top_speed, check.max_iterations) = (0.99, 1000);
    let safe = check.run().unwrap();
    assert_eq!((safe.converged_share, safe.several_roots_share), (1.0, 0.0));
}

/// Each change of sign from one row to the next holds a root, so none may be skipped.
#[test]
fn no_root_of_a_long_noisy_table_is_skipped() {
    let noise = |row: f64| (row * 0.618).fract();
    let rows = (0..1000).map(f64::from).map(|row| [1.5 + 0.005 * row, 0.7 + 0.001 * row + 0.2 * noise(row)]);
    let table = Table::new(Curve::new("time", rows.collect()).unwrap(), Vec::new()).unwrap();
    for_all(300, (planar(5.0), planar(4.0), maybe(0.1..2.0)), |(target, velocity, drag)| {
        let mut shot = MovingShot::new(target, Launcher::Table(&table));
        (shot.robot_velocity, shot.linear_drag) = (velocity, drag);
        let carried = |time: f64| if drag == 0.0 { time } else { -(-drag * time).exp_m1() / drag };
        let falls_short =
            |[distance, time]: [f64; 2]| (target - velocity * carried(time)).length() > distance;
        let pairs = table.time_of_flight().points().windows(2);
        let crossings = pairs.filter(|pair| falls_short(pair[0]) != falls_short(pair[1])).count();
        prop_assert!(shot.iterate()?.solution.unwrap().times.len() >= crossings);
        Ok(())
    });
}
