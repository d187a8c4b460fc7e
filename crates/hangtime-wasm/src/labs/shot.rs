//! The shot lab.

use hangtime::fractal::Mode;
use hangtime::glam::DVec2;
use hangtime_js::shared::{ImportedTable, ThresholdFields};
use hangtime_js::{self as js, Answer, Count, choice, request};
use hangtime_labs::shot::{self, FieldScene, SideArc, Simulated, Simulation};
use js_sys::Uint8ClampedArray;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::api::aim::{self, AimReason};
use crate::api::estimate::{EstimateRequest, EstimateResult};
use crate::api::heatmap::TileRequest;
use crate::api::physics::PhysicsFields;
use crate::api::shot::ShotRequest;

request! {
    /// A shot, fired as some step of the iteration aims it.
    FieldRequest extends shot: ShotRequest {
        thresholds: ThresholdFields,
        /// Counted from 0, and clamped to the last.
        step: Count,
        /// How far through its flight the shot is, from 0 to 1.
        progress: f64,
    } optional {}
}

/// Lays out the field.
#[wasm_bindgen]
pub fn field_scene(request: Ts<FieldRequest>) -> Answer<Ts<FieldScene>> {
    js::answer(&request, |request, dimension| {
        request.shot.with(dimension, |shot| {
            Ok(FieldScene::new(&shot, &request.thresholds.build()?, request.step.0, request.progress)?)
        })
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

/// An estimate, and each of its rows from the side.
#[derive(Serialize, Tsify)]
pub struct EstimateStudy {
    estimate: EstimateResult,
    arcs: Vec<SideArc>,
}

/// Estimates a table's times, and what their errors come to for a robot at `driving_speed`.
#[wasm_bindgen]
pub fn study_estimate(request: Ts<EstimateRequest>, driving_speed: f64) -> Answer<Ts<EstimateStudy>> {
    js::answer(&request, |request, _| {
        let (estimated, physics) = (request.run()?, request.physics()?);
        let arcs = estimated
            .rows
            .iter()
            .map(|row| SideArc::new(row, request.release_height, &physics, driving_speed));
        Ok(EstimateStudy {
            arcs: arcs.collect::<hangtime::Result<_>>()?,
            estimate: request.result(estimated),
        })
    })
}
