//! `fractal_tile` and `shot_curves`.

use std::ops::Range;

use hangtime::fractal::{Heatmap, Mode};
use hangtime::shot::Polyline;
use hangtime_js::shared::{ShotModel, View};
use hangtime_js::{self as js, Answer, Count, Result, choice, pair, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

choice! {
    /// What a heatmap's cells hold.
    HeatmapMode -> Mode {
        Iterations = "iterations" => Mode::Iterations,
        Stability = "stability" => Mode::Stability,
    }
}

request! {
    /// Some rows of a heatmap over robot velocities. Row 0 is at the top.
    TileRequest extends model: ShotModel {
        view: View,
        width: Count,
        height: Count,
    } optional {
        /// Default "iterations".
        mode: HeatmapMode,
        /// The first row. Default 0.
        row: Count,
        /// Default: all the rest.
        rows: Count,
    }
}

request! {
    /// The model to draw curves for.
    CurvesRequest extends model: ShotModel {} optional {
        /// Where to cut off the curves that run to infinity.
        view: View,
    }
}

/// Polylines of `[vx, vy]` points.
#[derive(Serialize, Tsify)]
pub struct CurvesResult {
    /// Where `max_iterations` steps first fail, going outwards from standing still.
    envelope: Vec<Vec<[f64; 2]>>,
    /// The edge of the velocities that have a solution in range.
    reachability: Vec<Vec<[f64; 2]>>,
    /// The most stable shots.
    geodesic: Vec<Vec<[f64; 2]>>,
}

impl TileRequest {
    pub(crate) fn with<T>(
        &self,
        dimension: usize,
        use_rows: impl FnOnce(&Heatmap, Range<usize>) -> Result<T>,
    ) -> Result<T> {
        let first = self.row.unwrap_or_default().0;
        let rows = first..self.rows.map_or(self.height.0, |rows| first + rows.0);
        let mode = self.mode.unwrap_or_default().value();
        self.model.with(dimension, |shot| {
            use_rows(&Heatmap::new(shot, mode, self.view.build(), self.width.0, self.height.0), rows)
        })
    }
}

/// The cells of some rows of the heatmap.
#[wasm_bindgen]
pub fn fractal_tile(request: Ts<TileRequest>) -> Answer<Vec<f32>> {
    js::call(&request, |request, dimension| request.with(dimension, |heatmap, rows| Ok(heatmap.tile(rows)?)))
}

/// The curves that are drawn over the heatmap.
#[wasm_bindgen]
pub fn shot_curves(request: Ts<CurvesRequest>) -> Answer<Ts<CurvesResult>> {
    js::answer(&request, |request, dimension| {
        let curves =
            request.model.with(dimension, |shot| Ok(shot.curves(request.view.as_ref().map(View::build))?))?;
        let lines = |lines: Vec<Polyline>| {
            lines.into_iter().map(|line| line.into_iter().map(pair).collect()).collect()
        };
        Ok(CurvesResult {
            envelope: lines(curves.envelope),
            reachability: lines(curves.reachability),
            geodesic: lines(curves.geodesic),
        })
    })
}
