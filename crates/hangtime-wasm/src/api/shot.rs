//! `iterate_shot`.

use hangtime::shot::{self, Launcher, MovingShot, Range, Table};
use hangtime_js::shared::ShotRequest;
use hangtime_js::{self as js, Answer, Result, pair};
use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One step of the iteration.
#[derive(Serialize, Tsify)]
pub struct ShotStep {
    time_of_flight: f64,
    virtual_target: [f64; 2],
    bearing: f64,
    /// Where that shot lands, against the target's present position.
    landing: [f64; 2],
    miss: f64,
}

/// Where the virtual target lies against the distances that the table covers.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum TableRange {
    Ok,
    TooNear,
    TooFar,
}

/// The exact shot: the earliest root in range, or else the earliest.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShotSolution {
    time_of_flight: f64,
    virtual_target: [f64; 2],
    distance: f64,
    /// In the field's frame.
    bearing: f64,
    /// From the turret's zero: the turn within its limits that is nearest zero, or else the limit that points nearest.
    turret_angle: f64,
    /// The rate of change of `turret_angle`, if the robot's acceleration and all other rates hold.
    turret_rate: f64,
    turret_reachable: bool,
    /// How far the aim may be off and still land within `goal_radius`. Null without that.
    bearing_tolerance: Option<f64>,
    #[serde(serialize_with = "js::as_it_is")]
    #[tsify(type = "Record<string, number>")]
    controls: Object,
    /// |φ′|: 0 is stable and 1 is fragile.
    stability: f64,
    /// Every root, ascending.
    times: Vec<f64>,
    range: TableRange,
}

/// The iteration beside the exact answer. Positions are as they are after the latency.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShotResult {
    steps: Vec<ShotStep>,
    converged: bool,
    /// The ratio of the last two changes in the time of flight.
    contraction: Option<f64>,
    /// Null if the target cannot be reached.
    solution: Option<ShotSolution>,
}

fn solution(solution: shot::Solution, table: Option<&Table>) -> ShotSolution {
    let names = table.map_or(&[][..], Table::controls).iter().map(|(name, _)| name);
    ShotSolution {
        time_of_flight: solution.time_of_flight,
        virtual_target: pair(solution.virtual_target),
        distance: solution.distance,
        bearing: solution.bearing,
        turret_angle: solution.turret_angle,
        turret_rate: solution.turret_rate,
        turret_reachable: solution.turret_reachable,
        bearing_tolerance: solution.bearing_tolerance,
        controls: js::object(names.zip(solution.controls.into_iter().map(JsValue::from))),
        stability: solution.stability,
        times: solution.times,
        range: match solution.range {
            Range::Ok => TableRange::Ok,
            Range::TooNear => TableRange::TooNear,
            Range::TooFar => TableRange::TooFar,
        },
    }
}

impl ShotResult {
    pub(crate) fn new(shot: &MovingShot) -> Result<Self> {
        let iterated = shot.iterate()?;
        let table = if let Launcher::Table(table) = shot.launcher { Some(table) } else { None };
        let step = |step: &shot::Step| ShotStep {
            time_of_flight: step.time_of_flight,
            virtual_target: pair(step.virtual_target),
            bearing: step.bearing,
            landing: pair(step.landing),
            miss: step.miss,
        };
        Ok(Self {
            steps: iterated.steps.iter().map(step).collect(),
            converged: iterated.converged,
            contraction: iterated.contraction,
            solution: iterated.solution.map(|found| solution(found, table)),
        })
    }

    pub(crate) fn step_count(&self) -> usize {
        self.steps.len()
    }
}

/// Runs the time-of-flight iteration, and solves the same shot exactly.
#[wasm_bindgen]
pub fn iterate_shot(request: Ts<ShotRequest>) -> Answer<Ts<ShotResult>> {
    js::answer(&request, |request, dimension| request.with(dimension, |shot| ShotResult::new(&shot)))
}
