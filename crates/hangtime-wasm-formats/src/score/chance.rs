//! `score_chance` and `chance_tile`.

use std::ops::Range;

use hangtime::score::{ChanceMap, Over, Scoring};
use hangtime::shot::MovingShot;
use hangtime_js::shared::{ShotRequest, View};
use hangtime_js::{self as js, Answer, Count, Result, choice, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::fields::ScoringFields;

choice! {
    /// What changes from one cell of a map to the next.
    MapOver -> Over {
        Position = "position" => Over::Position,
        Velocity = "velocity" => Over::Velocity,
    }
}

request! {
    /// A shot from a moving robot, which must have a `table` and a `launcher`.
    ChanceRequest extends scoring: ScoringFields, shot: ShotRequest {} optional {}
}

request! {
    /// Some rows of a map of chances. Row 0 is at the top.
    ChanceTileRequest extends request: ChanceRequest {
        over: MapOver,
        view: View,
        width: Count,
        height: Count,
    } optional {
        /// The first row. Default 0.
        row: Count,
        /// Default: all the rest.
        rows: Count,
    }
}

/// `long` and `right` are the miss of a shot with no scatter, in metres, as seen from the launcher.
#[derive(Serialize, Tsify)]
pub struct ChanceResult {
    /// From 0 to 1.
    chance: f64,
    long: f64,
    right: f64,
}

impl ChanceRequest {
    pub(super) fn with<T>(
        &self,
        dimension: usize,
        use_both: impl FnOnce(&Scoring, MovingShot) -> Result<T>,
    ) -> Result<T> {
        let scoring = self.scoring.build()?;
        self.shot.with(dimension, |shot| use_both(&scoring, shot))
    }
}

impl ChanceTileRequest {
    pub(super) fn with<T>(
        &self,
        dimension: usize,
        use_rows: impl FnOnce(ChanceMap, Range<usize>) -> Result<T>,
    ) -> Result<T> {
        let first = self.row.unwrap_or_default().0;
        let rows = first..self.rows.map_or(self.height.0, |rows| first + rows.0);
        self.request.with(dimension, |scoring, shot| {
            use_rows(
                ChanceMap::new(
                    scoring,
                    shot,
                    self.over.value(),
                    self.view.build(),
                    self.width.0,
                    self.height.0,
                ),
                rows,
            )
        })
    }
}

/// The chance that one shot scores.
#[wasm_bindgen]
pub fn score_chance(request: Ts<ChanceRequest>) -> Answer<Ts<ChanceResult>> {
    js::answer(&request, |request, dimension| {
        let outlook = request.with(dimension, |scoring, shot| Ok(scoring.outlook(&shot)?))?;
        Ok(ChanceResult { chance: outlook.chance, long: outlook.landing.long, right: outlook.landing.right })
    })
}

/// The cells of some rows of a map of chances.
#[wasm_bindgen]
pub fn chance_tile(request: Ts<ChanceTileRequest>) -> Answer<Vec<f32>> {
    js::call(&request, |request, dimension| request.with(dimension, |map, rows| Ok(map.tile(rows)?)))
}
