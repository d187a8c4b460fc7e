//! `catenary_points` and `catenary_span`.

use hangtime::catenary::{Catenary, Chain, Shape, level_span};
use hangtime_js::shared::HangFields;
use hangtime_js::{self as js, Answer, Flat, Result, Vector, array, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub(crate) const DEFAULT_COUNT: usize = 64;

request! {
    /// A chain between two points.
    ChainRequest extends hang: HangFields {
        from: Vector,
        to: Vector,
    } optional {}
}

/// How a chain hangs. The last two give the straight chord.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ChainShape {
    Hanging,
    Vertical,
    Taut,
    TooShort,
}

/// A solved chain.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChainResult {
    shape: ChainShape,
    /// The a of y = a·cosh(x/a). Null unless hanging.
    a: Option<f64>,
    length: f64,
    sag: f64,
    lowest: Vec<f64>,
    /// Null for a straight chain, which no finite tension holds.
    horizontal_tension: Option<f64>,
    /// At `from` and at `to`. Null for a straight chain.
    end_tensions: Option<[f64; 2]>,
    /// Above the horizontal, going from `from` to `to`.
    end_angles: [f64; 2],
    /// Evenly spaced along the chain. The first and last are exactly its ends.
    points: Flat,
}

request! {
    /// A chain between level ends.
    SpanRequest {
        length: f64,
        sag: f64,
    } optional {}
}

/// The distance between the ends.
#[derive(Serialize, Tsify)]
pub struct SpanResult {
    span: f64,
}

impl ChainRequest {
    fn build(&self) -> Result<Chain> {
        let mut chain = Chain::new(self.from.0, self.to.0, self.hang.build()?);
        chain.up = self.hang.up.map_or(chain.up, |up| up.0);
        chain.weight = self.hang.weight.unwrap_or(chain.weight);
        Ok(chain)
    }
}

impl From<Shape> for ChainShape {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::Hanging => Self::Hanging,
            Shape::Vertical => Self::Vertical,
            Shape::Taut => Self::Taut,
            Shape::TooShort => Self::TooShort,
        }
    }
}

impl ChainResult {
    pub(crate) fn new(curve: &Catenary, count: usize, dimension: usize) -> Result<Self> {
        Ok(Self {
            shape: curve.shape().into(),
            a: curve.a(),
            length: curve.length(),
            sag: curve.sag(),
            lowest: array(curve.lowest(), dimension),
            horizontal_tension: curve.horizontal_tension(),
            end_tensions: curve.end_tensions(),
            end_angles: curve.end_angles(),
            points: Flat::of(curve.points(count)?, dimension),
        })
    }
}

/// Hangs a chain.
#[wasm_bindgen]
pub fn catenary_points(request: Ts<ChainRequest>) -> Answer<Ts<ChainResult>> {
    js::answer(&request, |request, dimension| {
        ChainResult::new(
            &request.build()?.solve()?,
            request.hang.count.map_or(DEFAULT_COUNT, |count| count.0),
            dimension,
        )
    })
}

/// How far apart level ends must be for a chain of some length to sag so much.
#[wasm_bindgen]
pub fn catenary_span(request: Ts<SpanRequest>) -> Answer<Ts<SpanResult>> {
    js::answer(&request, |request, _| Ok(SpanResult { span: level_span(request.length, request.sag)? }))
}
