//! The shot lab.

use hangtime::fractal::{Heatmap, Mode};
use hangtime::glam::DVec2;
use hangtime::shot::MovingShot;
use hangtime_js::shared::{FiringTable, ImportedTable, ShotRequest, ThresholdFields, View};
use hangtime_js::{self as js, Answer, Count, Error, Result, choice, request};
use hangtime_labs::shot::{self, FieldScene, Simulated, Simulation};
use js_sys::Uint8ClampedArray;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::api::aim::{self, AimReason};
use crate::api::heatmap::TileRequest;
use crate::api::physics::PhysicsFields;
use crate::api::shot::ShotResult;

request! {
    /// The lab's set-up.
    ShotSetup extends shot: ShotRequest {
        thresholds: ThresholdFields,
    } optional {
        /// The step of the iteration on show, counted from 0. By default, or past the end, it is the last.
        step: Count,
        /// Only heatmaps and code use these three. They are checked here, where a fault can mark its field.
        view: View,
        compare: FiringTable,
        pass_table: FiringTable,
    }
}

/// All that the lab shows at once. Its heatmaps and their curves follow from workers.
#[derive(Serialize, Tsify)]
pub struct ShotLabModel {
    result: ShotResult,
    step: usize,
    /// As the shot is fired.
    field: FieldScene,
}

impl ShotSetup {
    fn check(&self, shot: &MovingShot) -> Result<()> {
        if shot.turret.min > shot.turret.max {
            return Err(Error::invalid("turret_limits", "`turret_limits` must have the least angle first."));
        }
        if let Some(view) = &self.view {
            Heatmap::new(*shot, Mode::Iterations, view.build(), 1, 1).tile(0..1)?;
        }
        self.compare.iter().chain(&self.pass_table).try_for_each(|table| table.build().map(drop))
    }
}

/// Iterates the shot, and lays out the field.
#[wasm_bindgen]
pub fn shot_model(setup: Ts<ShotSetup>) -> Answer<Ts<ShotLabModel>> {
    js::answer(&setup, |setup, dimension| {
        setup.shot.with(dimension, |shot| {
            setup.check(&shot)?;
            let result = ShotResult::new(&shot)?;
            let last = result.step_count().saturating_sub(1);
            let step = setup.step.map_or(last, |step| step.0.min(last));
            Ok(ShotLabModel {
                result,
                step,
                field: FieldScene::new(&shot, &setup.thresholds.build()?, step, 0.0)?,
            })
        })
    })
}

/// One frame of the flight of the shot that a `step` aims, at a `progress` from 0 to 1.
#[wasm_bindgen]
pub fn shot_moment(setup: Ts<ShotSetup>, step: usize, progress: f64) -> Answer<Ts<FieldScene>> {
    js::answer(&setup, |setup, dimension| {
        setup
            .shot
            .with(dimension, |shot| Ok(FieldScene::new(&shot, &setup.thresholds.build()?, step, progress)?))
    })
}

/// A legend's colours from one end to the other, as red, green, blue and alpha.
#[wasm_bindgen]
pub fn heatmap_ramp(stability: bool) -> Vec<u8> {
    shot::ramp(if stability { Mode::Stability } else { Mode::Iterations }).into_flattened()
}

/// Computes and colours a tile. Patterns repeat every `pitch` cells, and a pitch of 0 leaves them out.
#[wasm_bindgen]
pub fn paint_tile(request: Ts<TileRequest>, pitch: usize) -> Answer<ImageData> {
    let (pixels, width) = js::call(&request, |request, dimension| {
        request.with(dimension, |heatmap, rows| Ok((shot::paint(heatmap, rows, pitch)?, heatmap.width)))
    })?;
    // A copy outside this module's memory, which a worker can hand over without copying again.
    let bytes = Uint8ClampedArray::from(pixels.as_flattened());
    ImageData::new_with_js_u8_clamped_array(&bytes, width as u32)
}

/// The area inside a convergence envelope, whose points lie end to end.
#[wasm_bindgen]
pub fn enclosed_area(points: &[f64]) -> f64 {
    let envelope: Vec<_> = points.chunks_exact(2).map(DVec2::from_slice).collect();
    shot::enclosed_area(&envelope)
}

choice! {
    /// What a launcher holds constant as the distance changes.
    Strategy -> fn(f64) -> shot::Strategy {
        Angle = "angle" => shot::Strategy::Angle,
        Speed = "speed" => shot::Strategy::Speed,
        HorizontalSpeed = "horizontal_speed" => shot::Strategy::HorizontalSpeed,
        Apex = "apex" => shot::Strategy::Apex,
    }
}

request! {
    /// A launcher to simulate.
    StrategyRequest extends physics: PhysicsFields {
        strategy: Strategy,
        /// In degrees, metres a second or metres.
        value: f64,
        /// The goal's height above the launcher.
        rise: f64,
        nearest: f64,
        farthest: f64,
    } optional {}
}

/// A simulated table, and the distances that it leaves out.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SimulatedTable {
    table: ImportedTable,
    dropped: Vec<f64>,
    /// Why no shot hits at the first of those.
    reason: Option<AimReason>,
}

/// The firing table that a strategy gives.
#[wasm_bindgen]
pub fn simulate_table(request: Ts<StrategyRequest>) -> Answer<Ts<SimulatedTable>> {
    js::answer(&request, |request, _| {
        let simulation = Simulation {
            strategy: request.strategy.value()(request.value),
            physics: request.physics.build(2)?,
            rise: request.rise,
            nearest: request.nearest,
            farthest: request.farthest,
        };
        let Simulated { curves, dropped, reason } = simulation.table()?;
        Ok(SimulatedTable { table: curves.into(), dropped, reason: reason.map(aim::reason) })
    })
}
