//! `catenary_blocks`.

use hangtime::catenary::{Block, Catenary, Part};
use hangtime_js::shared::BlocksRequest;
use hangtime_js::{self as js, Answer};
use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::catenary::ChainShape;

/// A build's blocks, and an order to place them in.
#[derive(Serialize, Tsify)]
pub struct BlocksResult {
    #[serde(flatten)]
    laid: LaidBlocks,
    /// Indices of the blocks, from beside the first end. Each goes against a face of an earlier one, unless a plain line
    /// joins only at corners there.
    #[serde(serialize_with = "js::as_it_is")]
    #[tsify(type = "Uint32Array")]
    order: Uint32Array,
}

/// A build's blocks. A plain line's are in order from the first end.
#[derive(Serialize, Tsify)]
pub struct LaidBlocks {
    /// x, y, z of each block.
    #[serde(serialize_with = "js::as_it_is")]
    #[tsify(type = "Int32Array")]
    blocks: Int32Array,
    /// The axis that the curve follows through each: 0 for x, 1 for y, 2 for z.
    #[serde(serialize_with = "js::as_it_is")]
    #[tsify(type = "Uint8Array")]
    axes: Uint8Array,
    /// How each is filled: 0 wholly, 1 by a bottom slab, 2 by a top slab, 3 by stairs.
    #[serde(serialize_with = "js::as_it_is")]
    #[tsify(type = "Uint8Array")]
    fills: Uint8Array,
    /// The way that stairs rise: 0 north, 1 east, 2 south, 3 west. It is 0 for any other block.
    #[serde(serialize_with = "js::as_it_is")]
    #[tsify(type = "Uint8Array")]
    facings: Uint8Array,
    /// The part that each belongs to, as an index into `part_names`.
    #[serde(serialize_with = "js::as_it_is")]
    #[tsify(type = "Uint8Array")]
    parts: Uint8Array,
    /// The keys of `materials`. A plain line is a cable.
    #[tsify(type = "string[]")]
    part_names: Vec<&'static str>,
    /// The shape of each span. One that is too short is laid straight.
    shapes: Vec<ChainShape>,
}

/// The code in `fills` that follows those of `Fill`.
const STAIRS: u8 = 3;

impl LaidBlocks {
    pub(crate) fn new(blocks: &[Block], curves: &[Catenary]) -> Self {
        let codes =
            |code: fn(&Block) -> u8| Uint8Array::from(&blocks.iter().map(code).collect::<Vec<_>>()[..]);
        Self {
            blocks: Int32Array::from(
                &blocks.iter().flat_map(|block| block.position.to_array()).collect::<Vec<_>>()[..],
            ),
            axes: codes(|block| block.axis as u8),
            fills: codes(|block| block.stairs.map_or(block.fill as u8, |_| STAIRS)),
            facings: codes(|block| block.stairs.map_or(0, |facing| facing as u8)),
            parts: codes(|block| block.part as u8),
            part_names: Part::ALL.iter().map(|part| part.name()).collect(),
            shapes: curves.iter().map(|curve| curve.shape().into()).collect(),
        }
    }
}

/// Traces a chain through a grid of blocks.
#[wasm_bindgen]
pub fn catenary_blocks(request: Ts<BlocksRequest>) -> Answer<Ts<BlocksResult>> {
    js::answer(&request, |request, _| {
        request.with(|build| {
            let blocks = build.blocks()?;
            let order: Vec<u32> = build.order(&blocks).into_iter().map(|index| index as u32).collect();
            Ok(BlocksResult { laid: LaidBlocks::new(&blocks, &build.curves()?), order: order[..].into() })
        })
    })
}
