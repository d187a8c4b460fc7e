use hangtime::fractal::{Heatmap, Mode, OFF_TABLE};
use hangtime::glam::{DVec2, dvec2};
use hangtime::shot::{Curve, Launcher, Method, MovingShot, Range, Table, Tolerance, View};
use proptest::prelude::*;

use crate::seeded::{for_all, maybe, scale};
use crate::shot::{shots, tables, with_table};

/// The cell as `iterate` has it, with no kernel and no early exits.
fn expected(heatmap: &Heatmap, column: usize, row: usize) -> f32 {
    let mut shot = heatmap.shot;
    shot.robot_velocity = heatmap.velocity(column, row);
    let result = shot.iterate().unwrap();
    match result.solution {
        None => f32::NAN,
        Some(solution) if solution.range != Range::Ok => OFF_TABLE,
        Some(solution) if heatmap.mode == Mode::Stability => solution.stability.min(1.0) as f32,
        Some(_) if result.converged => result.steps.len() as f32,
        Some(_) => f32::INFINITY,
    }
}

/// The cells that differ from `iterate`, as (tile, iterate).
fn differences(heatmap: &Heatmap) -> Vec<(f32, f32)> {
    let cells = heatmap.tile(0..heatmap.height).unwrap().into_iter().enumerate();
    let pairs =
        cells.map(|(index, cell)| (cell, expected(heatmap, index % heatmap.width, index / heatmap.width)));
    pairs.filter(|(cell, expected)| cell.to_bits() != expected.to_bits()).collect()
}

#[test]
fn any_tiling_gives_the_same_bytes_and_they_agree_with_iterate() {
    let options = (any::<bool>(), prop::bool::weighted(0.2), any::<bool>(), scale(1e-4, 0.3));
    for_all(
        150,
        (shots(), prop::option::of(tables()), options, 1..50_usize, 1..8_usize),
        |(shot, table, options, width, rows)| {
            let mut shot = with_table(shot, &table);
            let (stability, newton, by_time, tolerance) = options;
            shot.method = if newton { Method::Newton } else { Method::FixedPoint };
            shot.tolerance = if by_time { Tolerance::Time(tolerance) } else { Tolerance::Miss(tolerance) };
            let view = View { min: dvec2(-7.0, -6.0), max: dvec2(6.0, 8.0) };
            let heatmap = Heatmap::new(
                shot,
                if stability { Mode::Stability } else { Mode::Iterations },
                view,
                width,
                21,
            );
            let bits = |cells: Vec<f32>| cells.into_iter().map(f32::to_bits);
            let tiled =
                (0..21).step_by(rows).flat_map(|row| bits(heatmap.tile(row..21.min(row + rows)).unwrap()));
            prop_assert!(tiled.eq(bits(heatmap.tile(0..21)?)));
            prop_assert_eq!(differences(&heatmap), []);
            Ok(())
        },
    );
}

#[test]
fn the_kernel_is_exact_even_where_the_recursion_is_chaotic() {
    let shot = MovingShot::new(dvec2(0.0, 7.0), Launcher::ConstantSpeed(3.5));
    let view = View { min: dvec2(-3.75, -2.0), max: dvec2(3.75, 7.5) };
    assert_eq!(differences(&Heatmap::new(shot, Mode::Iterations, view, 200, 200)), []);
}

#[test]
fn tables_with_awkward_distances_are_exact() {
    let tables: [&[[f64; 2]]; 5] = [
        &[[0.0, 0.9]],
        &[[3.0, 0.9]],
        &[[-0.0, 0.2], [6.0, 1.4], [9.0, 1.5]],
        &[[1e-20, 0.2], [4.0, 1.0], [4.0 + 1e-9, 1.1], [4.0 + 2e-9, 1.2], [1e15, 9.0]],
        &[[2.0, 0.8], [2.0 + 1e-14, 0.8]],
    ];
    for points in tables {
        let table = Table::new(Curve::new("time", points.into()).unwrap(), Vec::new()).unwrap();
        let shot = MovingShot::new(dvec2(0.0, 4.0), Launcher::Table(&table));
        let view = View { min: dvec2(-5.0, -4.0), max: dvec2(5.0, 6.0) };
        assert_eq!(differences(&Heatmap::new(shot, Mode::Iterations, view, 45, 45)), [], "{points:?}");
    }
}

#[test]
fn a_deep_zoom_is_exact() {
    let shot = MovingShot::new(dvec2(0.0, 7.0), Launcher::ConstantSpeed(3.5));
    let centre = dvec2(0.3, 5.2);
    let heatmap =
        Heatmap::new(shot, Mode::Iterations, View { min: centre, max: centre + DVec2::splat(1e-7) }, 40, 40);
    assert_eq!(differences(&heatmap), []);
}

/// Any difference here is a wrong proof that a cell never converges.
#[test]
fn early_exits_never_change_a_count() {
    for_all(
        30_000,
        (-3.5..3.5, 0.0..12.0, scale(1e-3, 20.0), maybe(scale(1e-3, 2.0))),
        |(x, y, tolerance, drag)| {
            let mut shot = MovingShot::new(dvec2(0.0, 7.0), Launcher::ConstantSpeed(3.5));
            shot.tolerance = Tolerance::Miss(tolerance);
            shot.linear_drag = drag;
            let view = View { min: dvec2(x, y), max: dvec2(x, y) + 1e-9 };
            prop_assert_eq!(differences(&Heatmap::new(shot, Mode::Iterations, view, 1, 1)), []);
            Ok(())
        },
    );
}

#[test]
fn every_kind_of_heatmap_of_a_long_noisy_table_agrees_with_iterate() {
    let noise = |row: i32| (f64::from(row) * 0.618).fract();
    let rows =
        (0..300).map(|row| [1.5 + 0.02 * f64::from(row), 0.7 + 0.003 * f64::from(row) + 0.2 * noise(row)]);
    let table = Table::new(Curve::new("time", rows.collect()).unwrap(), Vec::new()).unwrap();
    let view = View { min: dvec2(-5.0, -4.0), max: dvec2(4.0, 6.0) };
    for drag in [0.0, 0.3, 5.0] {
        for (mode, method) in [
            (Mode::Stability, Method::FixedPoint),
            (Mode::Iterations, Method::FixedPoint),
            (Mode::Iterations, Method::Newton),
        ] {
            let mut shot = MovingShot::new(dvec2(1.1, 3.9), Launcher::Table(&table));
            (shot.linear_drag, shot.method) = (drag, method);
            assert_eq!(
                differences(&Heatmap::new(shot, mode, view, 41, 41)),
                [],
                "{drag} {mode:?} {method:?}"
            );
        }
    }
}

/// The same for the proof by bands, where a bumpy table and a target that moves under drag make it work hardest.
#[test]
fn bands_never_change_a_count() {
    let times = prop::option::of(prop::collection::vec(0.3..2.0, 2..12));
    let options = (maybe(scale(0.01, 3.0)), (-3.0..3.0, -3.0..3.0), any::<bool>(), any::<bool>());
    for_all(400, (times, options, scale(1e-3, 2.0)), |(times, options, tolerance)| {
        let (drag, (across, away), moves, by_time) = options;
        let table = times.map(|times| {
            let rows = times.into_iter().zip(1..).map(|(time, row)| [0.7 * f64::from(row), time]);
            Table::new(Curve::new("time", rows.collect()).unwrap(), Vec::new()).unwrap()
        });
        let launcher = table.as_ref().map_or(Launcher::ConstantSpeed(2.5), Launcher::Table);
        let mut shot = MovingShot::new(dvec2(0.5, 4.0), launcher);
        shot.linear_drag = drag;
        shot.target_velocity = if moves { dvec2(across, away) } else { DVec2::ZERO };
        shot.tolerance = if by_time { Tolerance::Time(tolerance) } else { Tolerance::Miss(tolerance) };
        let view = View { min: dvec2(-4.0, -2.0), max: dvec2(5.0, 9.0) };
        prop_assert_eq!(differences(&Heatmap::new(shot, Mode::Iterations, view, 16, 16)), []);
        Ok(())
    });
}
