use glam::{DVec2, dvec2};
use hangtime::fractal::{Heatmap, Mode};
use hangtime::shot::{Launcher, MovingShot, Thresholds, Tolerance, View};
use hangtime_labs::shot::{Advice, FieldScene, Pixel, Simulation, Strategy, enclosed_area, paint, ramp};

use crate::{G, assert_near, vacuum};

fn shot() -> MovingShot<'static> {
    MovingShot::new(dvec2(0.0, 7.0), Launcher::ConstantSpeed(3.5))
}

#[test]
fn the_last_step_lands_on_the_target_whatever_the_robot_does() {
    let mut shot = shot();
    shot.robot_velocity = dvec2(1.0, 0.3);
    shot.target_velocity = dvec2(-0.2, 0.1);
    shot.launcher_offset = dvec2(0.3, 0.1);
    shot.angular_velocity = 0.5;
    shot.latency = 0.1;
    shot.linear_drag = 0.4;
    shot.tolerance = Tolerance::Miss(1e-10);
    let scene = FieldScene::new(&shot, &Thresholds::default(), usize::MAX, 1.0).unwrap();
    assert_eq!(scene.trail[0], scene.launcher);
    assert_near(scene.trail.last().unwrap().distance(scene.target), 0.0, 1e-9);
    assert_near(scene.mount.distance(scene.robot), 0.1_f64.sqrt(), 1e-12);
    assert_eq!(scene.verdict, Advice::Fire);
}

#[test]
fn a_robot_that_outruns_its_shot_holds_fire() {
    let mut shot = shot();
    shot.robot_velocity = dvec2(4.0, 0.0);
    assert_eq!(FieldScene::new(&shot, &Thresholds::default(), 0, 0.0).unwrap().verdict, Advice::Hold);
}

#[test]
fn a_step_that_misses_holds_fire() {
    let mut shot = shot();
    shot.robot_velocity = dvec2(0.0, -1.7);
    shot.max_iterations = 1;
    let scene = FieldScene::new(&shot, &Thresholds::default(), 0, 1.0).unwrap();
    assert_eq!(scene.verdict, Advice::Hold);
    assert_near(scene.miss.unwrap(), scene.trail.last().unwrap().distance(scene.target), 1e-9);
}

#[test]
fn lightness_changes_steadily_along_both_ramps() {
    let linear = |part: u8| (f64::from(part) / 255.0).powf(2.2);
    let luminance = |&[r, g, b, _]: &Pixel| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
    for (mode, sign) in [(Mode::Iterations, -1.0), (Mode::Stability, 1.0)] {
        let shades: Vec<f64> = ramp(mode).iter().step_by(8).map(luminance).collect();
        assert!(shades.windows(2).all(|pair| (pair[1] - pair[0]) * sign > 0.0));
    }
}

#[test]
fn only_reachable_cells_are_opaque_and_patterns_run_across_tiles() {
    let view = View { min: dvec2(-4.5, -4.0), max: dvec2(4.5, 6.0) };
    let heatmap = Heatmap::new(shot(), Mode::Iterations, view, 36, 20);
    let whole = paint(&heatmap, 0..20, 7).unwrap();
    assert_eq!(whole, [paint(&heatmap, 0..9, 7).unwrap(), paint(&heatmap, 9..20, 7).unwrap()].concat());
    for (index, pixel) in whole.iter().enumerate() {
        let velocity = heatmap.velocity(index % 36, index / 36);
        let is_reachable = if velocity.y > 0.0 { velocity.x.abs() < 3.5 } else { velocity.length() < 3.5 };
        assert_eq!(pixel[3] == 255, is_reachable, "at {velocity}");
    }
}

#[test]
fn an_envelope_has_an_area_unless_it_reaches_the_rim() {
    let triangle = [dvec2(-1.0, -1.0), dvec2(3.0, -1.0), dvec2(-1.0, 2.0), dvec2(-1.0, -1.0)];
    assert_eq!(enclosed_area(&triangle), 6.0);
    let rim: Vec<_> = (0..8).map(|turn| 100.0 * DVec2::from_angle(f64::from(turn))).collect();
    assert_eq!(enclosed_area(&rim), f64::INFINITY);
}

fn simulate(strategy: Strategy) -> hangtime::Result<Vec<[f64; 2]>> {
    let simulation = Simulation { strategy, physics: vacuum(), rise: 0.0, nearest: 1.0, farthest: 12.0 };
    Ok(simulation.table()?.curves.time_of_flight.unwrap())
}

#[test]
fn each_strategy_has_its_textbook_flight_time() {
    let high_arc = |distance: f64| 0.5 * (std::f64::consts::PI - (G * distance / 400.0).asin());
    let strategies: [(Strategy, &dyn Fn(f64) -> f64); 4] = [
        (Strategy::Angle(45.0), &|distance| (2.0 * distance / G).sqrt()),
        (Strategy::Speed(20.0), &|distance| 2.0 * 20.0 * high_arc(distance).sin() / G),
        (Strategy::HorizontalSpeed(3.0), &|distance| distance / 3.0),
        (Strategy::Apex(5.0), &|_| 2.0),
    ];
    for (strategy, flight_time) in strategies {
        let rows = simulate(strategy).unwrap();
        assert_eq!(rows.len(), 12);
        rows.into_iter().for_each(|[distance, time]| assert_near(time, flight_time(distance), 5e-4));
    }
}

#[test]
fn a_row_that_comes_in_too_flat_is_dropped() {
    // From 1 m at 4 m/s, the ball comes down at 17°.
    assert_eq!(simulate(Strategy::HorizontalSpeed(4.0)).unwrap()[0][0], 2.0);
}

#[test]
fn a_simulated_table_stops_at_the_greatest_range() {
    assert_eq!(simulate(Strategy::Speed(8.0)).unwrap().len(), 6);
    for strategy in [Strategy::Speed(4.0), Strategy::Angle(95.0), Strategy::HorizontalSpeed(0.0)] {
        assert_eq!(simulate(strategy).unwrap_err().field, "value");
    }
}
