//! The chain lab.

use hangtime::catenary::Hang;
use hangtime::flight::Allowance;
use hangtime::glam::{DVec3, IVec3};
use hangtime_js::shared::BlocksRequest;
use hangtime_js::{self as js, Answer, Error, Result, array, request};
use hangtime_labs::chain::{self, Clearances, Laying, Measures, Model, Setup, Study};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::api::blocks::LaidBlocks;
use crate::api::catenary::{ChainResult, DEFAULT_COUNT};

request! {
    /// The lab's set-up.
    ChainSetup extends build: BlocksRequest {
        shows_blocks: bool,
        newton_start: f64,
    } optional {}
}

/// All that the lab shows.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChainModel {
    /// Floored, whenever blocks are on show.
    posts: Vec<Vec<f64>>,
    spans: Vec<ChainResult>,
    /// Of all the spans together.
    length: f64,
    lowest: Vec<f64>,
    /// If a bridge cannot have the sag that was asked.
    eased_sags: Option<Vec<f64>>,
    /// Of the first span.
    study: Study,
    measures: Measures,
    next_post: Vec<f64>,
    blocks: Option<LaidBlocks>,
    /// Of the box that holds the blocks and the first post.
    corners: [IVec3; 2],
    /// Of a bridge that is on show.
    clearances: Option<Clearances>,
    /// For each of the blocks' `part_names`.
    #[tsify(type = "string[]")]
    usual_blocks: Vec<&'static str>,
}

impl ChainSetup {
    fn model(&self, dimension: usize, allowance: &Allowance) -> Result<Option<ChainModel>> {
        let request = &self.build;
        if self.shows_blocks || request.sags.is_some() {
            request.check_up()?;
        }
        request.with_any_up(|&build| {
            let is_arch = request.arch == Some(true);
            if is_arch && matches!(build.hang, Hang::LowestHeight(_)) {
                return Err(Error::invalid(
                    "lowest_height",
                    "An arch has no `lowest_height`; give its height as `sag`.",
                ));
            }
            let setup = Setup {
                build,
                up: request.hang.up.map_or(DVec3::Y, |up| up.0) * if is_arch { -1.0 } else { 1.0 },
                shows_blocks: self.shows_blocks,
                count: request.hang.count.map_or(DEFAULT_COUNT, |count| count.0),
                newton_start: self.newton_start,
            };
            let Some(model) = Model::new(setup, allowance)? else { return Ok(None) };
            Ok(Some(ChainModel {
                posts: model.posts.iter().map(|&post| array(post, dimension)).collect(),
                spans: model
                    .spans
                    .iter()
                    .map(|span| ChainResult::new(span, model.count, dimension))
                    .collect::<Result<_>>()?,
                blocks: model.blocks.as_ref().map(|blocks| LaidBlocks::new(blocks, &model.spans)),
                corners: model.corners(),
                length: model.length,
                lowest: array(model.lowest, dimension),
                eased_sags: model.eased_sags,
                study: model.study,
                measures: model.measures,
                next_post: array(model.next_post, dimension),
                clearances: model.clearances,
                usual_blocks: model.usual_blocks,
            }))
        })
    }
}

/// Undefined if the `allowance` of steps is not enough. Without one it takes as long as it must.
#[wasm_bindgen]
pub fn chain_model(setup: Ts<ChainSetup>, allowance: Option<usize>) -> Answer<Option<Ts<ChainModel>>> {
    let allowance = Allowance::new(allowance.unwrap_or(usize::MAX));
    js::call(&setup, |setup, dimension| setup.model(dimension, &allowance))?
        .as_ref()
        .map(js::result)
        .transpose()
}

/// The sag that a new bridge starts with.
#[wasm_bindgen]
pub fn first_sag(request: Ts<BlocksRequest>, sag_on_show: f64) -> Answer<f64> {
    js::call(&request, |request, _| request.with(|build| Ok(chain::first_sag(build, sag_on_show)?)))
}

/// How a plain line of this block is laid.
#[wasm_bindgen]
pub fn laying(block: &str) -> Answer<Ts<Laying>> {
    js::result(&Laying::of(block))
}
