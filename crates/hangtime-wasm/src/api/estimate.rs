//! `estimate_times`.

use hangtime::flight::Physics;
use hangtime::shot::{Curve, Estimate, Estimated, EstimatedRow, Known};
use hangtime_formats::table::{Curves, Points, TimeSource};
use hangtime_js::shared::{FiringTable, ImportedTable};
use hangtime_js::{self as js, Answer, Error, FromJs, Reader, Result, exactly_one, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::physics::{NumberOrVector, PhysicsFields};

request! {
    /// A table that needs times of flight. Give `pitch`, or `timed` with `flywheel`.
    EstimateRequest {
        table: FiringTable,
        release_height: f64,
        goal_height: f64,
    } optional {
        /// The launch angle above the horizontal, in radians: one number, or `[distance, pitch]` rows.
        pitch: NumberOrCurve,
        /// A few timed shots, as `[distance, seconds]`.
        timed: Vec<[f64; 2]>,
        /// The name of the control that sets the launch speed.
        flywheel: String,
        /// Default 9.80665.
        gravity: f64,
        quadratic_drag: f64,
        /// Positive for backspin.
        magnus: f64,
    }
}

#[derive(Clone, Tsify)]
#[serde(untagged)]
pub(crate) enum NumberOrCurve {
    Number(f64),
    Curve(Vec<[f64; 2]>),
}

impl FromJs for NumberOrCurve {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        if value.is_object() {
            Vec::from_js(value, reader).map(Self::Curve)
        } else {
            f64::from_js(value, reader).map(Self::Number)
        }
    }
}

/// Each curve has a `[distance, value]` row for each of the controls' distances that a shot can reach.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct EstimateResult {
    /// The table that was given, with these times in place of any that it had.
    table: ImportedTable,
    pitches: Vec<[f64; 2]>,
    speeds: Vec<[f64; 2]>,
    /// How far each time may be off, either way, in seconds.
    errors: Vec<[f64; 2]>,
    /// The distances that have no time, because no shot reaches the goal.
    unreachable: Vec<f64>,
    /// The distance at which a timed shot would help most.
    time_next: Option<f64>,
    notes: Vec<String>,
}

impl EstimateRequest {
    pub(crate) fn physics(&self) -> Result<Physics> {
        let fields = PhysicsFields {
            gravity: self.gravity.map(NumberOrVector::Number),
            quadratic_drag: self.quadratic_drag,
            magnus: self.magnus.map(NumberOrVector::Number),
            ..PhysicsFields::default()
        };
        fields.build(2)
    }

    pub(crate) fn run(&self) -> Result<Estimated> {
        // Any times that it has are replaced, but a table that is wrong is still refused.
        if self.table.curves().time_of_flight.is_some() {
            self.table.build()?;
        }
        let controls = self.table.controls()?;
        let pitches = self.pitches()?;
        let timed = self
            .timed
            .as_deref()
            .map(|shots| self.flywheel_in(&controls).map(|flywheel| Known::Timed { shots, flywheel }));
        if pitches.is_some() && self.flywheel.is_some() {
            return Err(Error::clash("flywheel", "pitch"));
        } else if pitches.is_some() && timed.is_some() {
            return Err(Error::clash("timed", "pitch"));
        }
        let known =
            exactly_one([("pitch", pitches.as_ref().map(Known::Pitch)), ("timed", timed.transpose()?)])?;

        let mut distances: Vec<f64> =
            controls.iter().flat_map(|(_, curve)| curve.points()).map(|row| row[0]).collect();
        if distances.is_empty() {
            return Err(Error::invalid(
                "table",
                "`table` has no `controls`, whose distances the times are estimated at.",
            ));
        }
        distances.sort_unstable_by(f64::total_cmp);
        distances.dedup();
        let mut estimate = Estimate::new(&distances, self.release_height, self.goal_height, known);
        estimate.physics = self.physics()?;
        Ok(estimate.run()?)
    }

    fn pitches(&self) -> Result<Option<Curve>> {
        let points = match &self.pitch {
            None => return Ok(None),
            Some(NumberOrCurve::Number(pitch)) => vec![[0.0, *pitch]],
            Some(NumberOrCurve::Curve(points)) => points.clone(),
        };
        let advice =
            "`pitch` must be a number, or [distance, pitch] rows with one pitch at each distance from 0 up.";
        Curve::new("", points).map(Some).map_err(|_| Error::invalid("pitch", advice))
    }

    fn flywheel_in<'a>(&self, controls: &'a [(String, Curve)]) -> Result<&'a Curve> {
        let named = controls.iter().find(|(name, _)| Some(name) == self.flywheel.as_ref());
        named.map(|(_, curve)| curve).ok_or_else(|| {
            let names: Vec<String> =
                controls.iter().take(12).map(|(name, _)| format!("“{name:.40}”")).collect();
            Error::invalid(
                "flywheel",
                format!(
                    "`flywheel` must name the control that sets the launch speed. There are: {}.",
                    names.join(", ")
                ),
            )
        })
    }

    pub(crate) fn result(&self, estimated: Estimated) -> EstimateResult {
        let curve = |value: fn(&EstimatedRow) -> f64| -> Points {
            estimated.rows.iter().map(|row| [row.distance, value(row)]).collect()
        };
        let time_of_flight = Some(curve(|row| row.time));
        EstimateResult {
            table: Curves { time_of_flight, time_source: Some(TimeSource::Estimated), ..self.table.curves() }
                .into(),
            pitches: curve(|row| row.pitch),
            speeds: curve(|row| row.speed),
            errors: curve(|row| row.error),
            unreachable: estimated.unreachable,
            time_next: estimated.time_next,
            notes: estimated.notes,
        }
    }
}

/// Fills in a table's times of flight, from a launch angle or from a few timed shots.
#[wasm_bindgen]
pub fn estimate_times(request: Ts<EstimateRequest>) -> Answer<Ts<EstimateResult>> {
    js::answer(&request, |request, _| Ok(request.result(request.run()?)))
}
