//! A table's rows as its launcher throws them.

use glam::{DVec2, dvec2};
use hangtime::Result;
use hangtime::score::{Launcher, Scoring, Trial, control_named};
use hangtime::shot::{self, Curve, MovingShot, Table};
use serde::Serialize;
use tsify::Tsify;

use super::trials_of;
use crate::rounding::round;

const ARC_POINTS: usize = 40;

/// Every row, standing still.
#[derive(Debug, Serialize, Tsify)]
pub struct TableStudy {
    /// By ascending distance.
    pub rows: Vec<RowStudy>,
    /// The rate that best stands for this ball's air, in few digits.
    pub linear_drag: f64,
}

/// One row.
#[derive(Debug, Serialize, Tsify)]
pub struct RowStudy {
    /// Its distance.
    pub distance: f64,
    /// Its chance of scoring.
    pub chance: f64,
    /// Its arc from the side, with the goal at x = 0 and the floor at y = 0.
    pub points: Vec<DVec2>,
}

impl TableStudy {
    /// Of a table with these `controls`.
    pub fn new(scoring: &Scoring, controls: Vec<(String, Curve)>) -> Result<Self> {
        let Launcher { speed, pitch, .. } = &scoring.launcher;
        let trials = trials_in(&scoring.launcher, &controls)?;
        // Standing still, the times of flight play no part.
        let times = Curve::new("", trials.iter().map(|trial| [trial.distance, 1.0]).collect())?;
        let table = Table::new(times, controls)?;
        let row = |trial: &Trial| {
            let arc = scoring.range.arc(speed.at(trial.flywheel), pitch.at(trial.hood), ARC_POINTS);
            Ok(RowStudy {
                distance: trial.distance,
                chance: standing_chance(scoring, &table, trial.distance)?,
                points: arc.into_iter().map(|point| point - DVec2::X * trial.distance).collect(),
            })
        };
        Ok(Self {
            rows: trials.iter().map(row).collect::<Result<_>>()?,
            linear_drag: round(scoring.linear_drag(&table)?, 2),
        })
    }
}

pub(super) fn trials_in(launcher: &Launcher, controls: &[(String, Curve)]) -> Result<Vec<Trial>> {
    let flywheel = control_named(controls, Some(&launcher.flywheel), "flywheel")?;
    let hood = launcher.hood.as_ref().map(|name| control_named(controls, Some(name), "hood")).transpose()?;
    Ok(trials_of(flywheel, hood))
}

pub(super) fn standing_chance(scoring: &Scoring, table: &Table, distance: f64) -> Result<f64> {
    Ok(scoring.outlook(&MovingShot::new(dvec2(distance, 0.0), shot::Launcher::Table(table)))?.chance)
}
