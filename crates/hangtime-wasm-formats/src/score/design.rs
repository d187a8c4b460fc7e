//! `design_table`.

use hangtime::score::{Design, Designed};
use hangtime_formats::table::{Curves, TimeSource};
use hangtime_js::shared::ImportedTable;
use hangtime_js::{self as js, Answer, FromJs, Reader, Result, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::fields::ScoringFields;

/// A control's two ends, in either order.
#[derive(Clone, Copy, Tsify)]
pub struct Limits(pub(super) [f64; 2]);

impl FromJs for Limits {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        <[f64; 2]>::from_js(value, reader)
            .map(Self)
            .map_err(|_| reader.expected("two finite numbers: [least, most]"))
    }
}

request! {
    /// A launcher, what it shoots at, and where rows are wanted.
    DesignRequest extends scoring: ScoringFields {
        distances: Vec<f64>,
    } optional {
        /// A launcher with a hood needs these.
        hood_limits: Limits,
        flywheel_limits: Limits,
    }
}

/// The table that is most likely to score.
#[derive(Serialize, Tsify)]
pub struct DesignResult {
    table: ImportedTable,
    /// Each row's `[distance, chance]`, standing still.
    chances: Vec<[f64; 2]>,
    /// The distances that have no row, because nothing within the limits scores.
    unreachable: Vec<f64>,
    /// The rate that best stands for this ball's air, in a shot on the move.
    linear_drag: f64,
}

impl From<Designed> for DesignResult {
    fn from(Designed { table, chances, unreachable, linear_drag, .. }: Designed) -> Self {
        let curves = Curves {
            time_of_flight: Some(table.time_of_flight().points().into()),
            time_source: Some(TimeSource::Estimated),
            controls: table
                .controls()
                .iter()
                .map(|(name, curve)| (name.clone(), curve.points().into()))
                .collect(),
        };
        Self { table: curves.into(), chances, unreachable, linear_drag }
    }
}

/// Chooses the hood and the flywheel that are most likely to score at each distance.
#[wasm_bindgen]
pub fn design_table(request: Ts<DesignRequest>) -> Answer<Ts<DesignResult>> {
    js::answer(&request, |request, _| {
        let scoring = request.scoring.build()?;
        let mut design = Design::new(&scoring, &request.distances);
        design.hood_limits = request.hood_limits.map(|limits| limits.0);
        design.flywheel_limits = request.flywheel_limits.map(|limits| limits.0);
        Ok(design.run()?.into())
    })
}
