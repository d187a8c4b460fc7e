//! `iterate_shot`, and the model that it shares with the heatmap.

use hangtime::shot::{self, Launcher, MovingShot, Range, Table};
use hangtime_js::shared::{FiringTable, TurretSettings};
use hangtime_js::{self as js, Answer, Error, Result, Vector, exactly_one, pair, request};
use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::iteration::IterationFields;

request! {
    /// A top-down, 2D field. Give one of `projectile_speed` and `table`.
    ShotModel extends iteration: IterationFields {
        target: Vector,
    } optional {
        robot: Vector,
        target_velocity: Vector,
        /// A constant horizontal speed.
        projectile_speed: f64,
        table: FiringTable,
        /// In radians, counter-clockwise.
        heading: f64,
        angular_velocity: f64,
        /// In the robot's frame: x forward, y to the left.
        launcher_offset: Vector,
        /// The delay before the shot leaves.
        latency: f64,
    }
}

request! {
    /// A shot from a moving robot.
    ShotRequest extends model: ShotModel {} optional {
        /// In the field's frame.
        robot_velocity: Vector,
        turret: TurretSettings,
        /// How far from the target a shot may land and still score.
        goal_radius: f64,
    }
}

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
    /// The rate of change of `turret_angle`, if all velocities hold.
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

impl ShotModel {
    /// Lends `use_shot` the model in the solver's terms, standing still.
    pub(crate) fn with<T>(
        &self,
        dimension: usize,
        use_shot: impl FnOnce(MovingShot) -> Result<T>,
    ) -> Result<T> {
        if dimension != 2 {
            return Err(Error::invalid(
                "target",
                "The field is seen from above, so `target` and every other vector is [x, y].",
            ));
        }
        let table = self.table.as_ref().map(FiringTable::build).transpose()?;
        let launcher = exactly_one([
            ("projectile_speed", self.projectile_speed.map(Launcher::ConstantSpeed)),
            ("table", table.as_ref().map(Launcher::Table)),
        ])?;
        let mut shot = MovingShot::new(self.target.0.truncate(), launcher);
        shot.robot = Vector::planar(self.robot);
        shot.target_velocity = Vector::planar(self.target_velocity);
        shot.launcher_offset = Vector::planar(self.launcher_offset);
        shot.heading = self.heading.unwrap_or(0.0);
        shot.angular_velocity = self.angular_velocity.unwrap_or(0.0);
        shot.latency = self.latency.unwrap_or(0.0);

        let iteration = &self.iteration;
        shot.linear_drag = iteration.linear_drag.unwrap_or(0.0);
        shot.method = iteration.method.unwrap_or_default().value();
        shot.tolerance = iteration.tolerance()?.unwrap_or(shot.tolerance);
        shot.max_iterations = iteration.max_iterations.map_or(shot.max_iterations, |count| count.0);
        use_shot(shot)
    }
}

impl ShotRequest {
    pub(crate) fn with<T>(
        &self,
        dimension: usize,
        use_shot: impl FnOnce(MovingShot) -> Result<T>,
    ) -> Result<T> {
        self.model.with(dimension, |mut shot| {
            shot.robot_velocity = Vector::planar(self.robot_velocity);
            shot.turret = self.turret.as_ref().map_or(shot.turret, TurretSettings::build);
            shot.goal_radius = self.goal_radius;
            use_shot(shot)
        })
    }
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
