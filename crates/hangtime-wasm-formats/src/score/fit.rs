//! `fit_launcher`.

use hangtime::score::{self, Fit, Trial, control_named};
use hangtime_js::shared::FiringTable;
use hangtime_js::{self as js, Answer, Entries, Error, Result, request};
use hangtime_labs::shot::trials_of;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::fields::{NumberOrCurve, RangeFields};

request! {
    /// A shot that scored, from a robot that stood still.
    LoggedShot {
        distance: f64,
        controls: Entries<f64>,
    } optional {}
}

request! {
    /// Give `table`, `shots`, or both. With both, the timed shots were taken by the table.
    FitRequest extends range: RangeFields {
        /// The name of the control that sets the launch speed.
        flywheel: String,
    } optional {
        /// Any times of flight that it has count as timed shots, unless they are estimated or assumed.
        table: FiringTable,
        shots: Vec<LoggedShot>,
        /// The name of the control that sets the pitch.
        hood: String,
        /// Your own rough `[hood, radians]` rows; or with no hood, a number.
        hood_pitch: NumberOrCurve,
        /// A few timed shots, as `[distance, seconds]`.
        timed: Vec<[f64; 2]>,
    }
}

/// A `Launcher`, as a result.
#[derive(Serialize, Tsify)]
pub struct FittedLauncher {
    flywheel: String,
    speed: Vec<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hood: Option<String>,
    pitch: NumberOrCurve,
}

/// How the fitted launcher throws one of the rows or shots.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FittedRow {
    distance: f64,
    /// How far beyond the goal's centre the ball comes down, in metres.
    miss: f64,
    /// Whether it disagrees with the rest.
    suspect: bool,
    /// The setting that would centre it. Null if none would at that pitch.
    flywheel: Option<f64>,
}

/// The launcher, and a row for each that was given, in order.
#[derive(Serialize, Tsify)]
pub struct FitResult {
    launcher: FittedLauncher,
    rows: Vec<FittedRow>,
    notes: Vec<String>,
}

impl From<score::Launcher> for FittedLauncher {
    fn from(score::Launcher { flywheel, speed, hood, pitch, .. }: score::Launcher) -> Self {
        let pitch = if hood.is_some() {
            NumberOrCurve::Curve(pitch.points().into())
        } else {
            NumberOrCurve::Number(pitch.at(0.0))
        };
        Self { flywheel, speed: speed.points().into(), hood, pitch }
    }
}

impl FitRequest {
    /// The rows in the order that the flywheel's were given in.
    fn rows_of(&self, table: &FiringTable) -> Result<Vec<Trial>> {
        let controls = table.controls()?;
        let flywheel = control_named(&controls, Some(&self.flywheel), "flywheel")?;
        let hood = self.hood.as_ref().map(|name| control_named(&controls, Some(name), "hood")).transpose()?;
        let mut trials = trials_of(flywheel, hood);
        let given = table
            .curves()
            .controls
            .into_iter()
            .find(|(name, _)| *name == self.flywheel)
            .unwrap_or_default()
            .1;
        if trials.len() <= hangtime::limits::ESTIMATED_ROWS {
            trials.sort_by_cached_key(|trial| {
                given.iter().position(|row| row[0] == trial.distance).unwrap_or(given.len())
            });
        }
        Ok(trials)
    }

    fn logged(&self, shot: &LoggedShot) -> Result<Trial> {
        let setting = |field: &str, name: &String| {
            let found = shot.controls.0.iter().find(|(own, _)| own == name).map(|(_, value)| *value);
            let message =
                || format!("`{field}` names “{name:.40}”, which the shot from {} m lacks.", shot.distance);
            found.ok_or_else(|| Error::invalid(field, message()))
        };
        let hood = self.hood.as_ref().map_or(Ok(0.0), |name| setting("hood", name))?;
        Ok(Trial { distance: shot.distance, flywheel: setting("flywheel", &self.flywheel)?, hood })
    }

    fn run(&self) -> Result<score::Fitted> {
        let mut timed = self.timed.clone().unwrap_or_default();
        let logged = self.shots.iter().flatten().map(|shot| self.logged(shot)).collect::<Result<Vec<_>>>()?;
        let (shots, more) = match &self.table {
            None if self.shots.is_none() => {
                return Err(Error::invalid("table", "Give `table`, `shots`, or both."));
            }
            None => (logged, Vec::new()),
            Some(table) => {
                timed.extend(table.curves().trusted_times());
                (self.rows_of(table)?, logged)
            }
        };
        let drawing = self.hood_pitch.as_ref().map(|pitch| pitch.line("hood_pitch")).transpose()?;
        let mut fit = Fit::new(self.range.build()?, &shots, &self.flywheel);
        (fit.hood, fit.hood_pitch, fit.timed) = (self.hood.as_deref(), drawing.as_ref(), &timed);
        fit.more = &more;
        let fitted = fit.run().map_err(Error::from);
        if self.table.is_some() { fitted.map_err(|error| error.renamed("shots", "table")) } else { fitted }
    }
}

/// Finds what a launcher's controls do, from a team's own shots.
#[wasm_bindgen]
pub fn fit_launcher(request: Ts<FitRequest>) -> Answer<Ts<FitResult>> {
    js::answer(&request, |request, _| {
        let score::Fitted { launcher, rows, notes, .. } = request.run()?;
        let row = |score::FittedRow { distance, miss, suspect, flywheel, .. }| FittedRow {
            distance,
            miss,
            suspect,
            flywheel,
        };
        Ok(FitResult { launcher: launcher.into(), rows: rows.into_iter().map(row).collect(), notes })
    })
}
