//! `estimate_times`.

use hangtime::flight::{Air, Medium, Physics};
use hangtime::glam::DVec3;
use hangtime::score::{Line, control_named};
use hangtime::shot::{Curve, Estimate, Estimated, EstimatedRow, Known};
use hangtime_formats::table::{Curves, Points, TimeSource};
use hangtime_js::shared::{FiringTable, ImportedTable};
use hangtime_js::{self as js, Answer, Error, Result, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::fields::{NumberOrCurve, RangeFields};

request! {
    /// A table that needs times of flight. Give `timed` shots with `flywheel`, or the pitch, or both.
    EstimateRequest extends range: RangeFields {
        table: FiringTable,
    } optional {
        /// A few timed shots, as `[distance, seconds]`.
        timed: Vec<[f64; 2]>,
        /// The name of the control that sets the launch speed.
        flywheel: String,
        /// The launch angle above the horizontal, in radians: one number, or `[distance, pitch]` rows.
        pitch: NumberOrCurve,
        /// The name of the control that sets the pitch.
        hood: String,
        /// In place of `pitch`: your own rough `[hood, radians]` rows.
        hood_pitch: NumberOrCurve,
    }
}

/// Each curve has a `[distance, value]` row for each of the table's distances.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct EstimateResult {
    /// The table that was given, with these times. Any that were measured are kept.
    table: ImportedTable,
    pitches: Vec<[f64; 2]>,
    speeds: Vec<[f64; 2]>,
    /// How far each time may be off, either way, in seconds.
    errors: Vec<[f64; 2]>,
    /// The distances that have no time, because no shot at all reaches the goal.
    unreachable: Vec<f64>,
    /// The distance at which a timed shot would help most.
    time_next: Option<f64>,
    notes: Vec<String>,
}

impl EstimateRequest {
    fn run(&self, measured: &[[f64; 2]]) -> Result<Estimated> {
        let controls = self.table.controls()?;
        let mut distances: Vec<f64> =
            controls.iter().flat_map(|(_, curve)| curve.points()).map(|row| row[0]).collect();
        if distances.is_empty() {
            return Err(Error::invalid(
                "table",
                "`table` has no `controls`, whose distances the times are estimated at.",
            ));
        }
        distances.extend(measured.iter().map(|row| row[0]));
        distances.sort_unstable_by(f64::total_cmp);
        distances.dedup();

        let hood = self.hood.as_ref().map(|name| control_named(&controls, Some(name), "hood")).transpose()?;
        let drawing = self.drawing()?;
        let pitches = drawing.as_ref().map(|drawing| Self::pitches(drawing, hood, &distances)).transpose()?;
        let is_timed = self.timed.is_some() || self.flywheel.is_some() && !measured.is_empty();
        let known = if is_timed {
            let flywheel = control_named(&controls, self.flywheel.as_ref(), "flywheel")?;
            Known::Timed { shots: self.timed.as_deref().unwrap_or_default(), flywheel }
        } else {
            Known::Pitch(
                pitches.as_ref().ok_or_else(|| Error::invalid("pitch", "Give `pitch`, `timed`, or both."))?,
            )
        };
        let range = self.range.build()?;
        let mut air = Air::default();
        (air.quadratic_drag, air.magnus) = (range.quadratic_drag, DVec3::Z * range.magnus);
        let mut estimate = Estimate::new(&distances, range.release_height, range.goal_height, known);
        estimate.physics = Physics::new(DVec3::NEG_Y * range.gravity, Medium::Air(air));
        (estimate.hood, estimate.hood_pitch, estimate.measured) = (hood, drawing.as_ref(), measured);
        Ok(estimate.run()?)
    }

    /// The pitch against the hood if there is one, and otherwise against distance.
    fn drawing(&self) -> Result<Option<Line>> {
        match (&self.pitch, &self.hood_pitch, &self.hood) {
            (Some(_), Some(_), _) => Err(Error::clash("hood_pitch", "pitch")),
            (Some(_), None, Some(_)) => Err(Error::clash("hood", "pitch")),
            (None, Some(NumberOrCurve::Curve(_)), None) => {
                Err(Error::invalid("hood", "`hood` is missing, so `hood_pitch` must be one number."))
            }
            (Some(pitch), ..) => pitch.line("pitch").map(Some),
            (None, pitch, _) => pitch.as_ref().map(|pitch| pitch.line("hood_pitch")).transpose(),
        }
    }

    fn pitches(drawing: &Line, hood: Option<&Curve>, distances: &[f64]) -> Result<Curve> {
        let points = match hood {
            Some(hood) => {
                distances.iter().map(|&distance| [distance, drawing.at(hood.at(distance))]).collect()
            }
            None => drawing.points().into(),
        };
        let advice =
            "`pitch` must be a number, or [distance, pitch] rows with one pitch at each distance from 0 up.";
        Curve::new("", points).map_err(|_| Error::invalid("pitch", advice))
    }
}

/// Fills in a table's times of flight, from a few timed shots or from its launch angle.
#[wasm_bindgen]
pub fn estimate_times(request: Ts<EstimateRequest>) -> Answer<Ts<EstimateResult>> {
    js::answer(&request, |request, _| {
        let given = request.table.curves();
        if given.time_of_flight.is_some() {
            request.table.build()?;
        }
        let measured = if given.time_source.is_none() { given.trusted_times() } else { Vec::new() };
        let Estimated { rows, unreachable, time_next, notes, .. } = request.run(&measured)?;
        let curve = |value: fn(&EstimatedRow) -> f64| -> Points {
            rows.iter().map(|row| [row.distance, value(row)]).collect()
        };
        let is_measured = |row: &EstimatedRow| measured.iter().any(|[distance, _]| *distance == row.distance);
        let time_source = (!rows.iter().all(is_measured)).then_some(TimeSource::Estimated);
        Ok(EstimateResult {
            table: Curves { time_of_flight: Some(curve(|row| row.time)), time_source, ..given }.into(),
            pitches: curve(|row| row.pitch),
            speeds: curve(|row| row.speed),
            errors: curve(|row| row.error),
            unreachable,
            time_next,
            notes,
        })
    })
}
