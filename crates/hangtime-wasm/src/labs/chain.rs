//! The chain lab.

use hangtime_js::shared::BlocksRequest;
use hangtime_js::{self as js, Answer, request};
use hangtime_labs::chain::{Plan, Study};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::api::catenary::ChainRequest;

request! {
    /// A chain, and where the reader starts Newton's method, as a multiple of the true a.
    StudyRequest extends chain: ChainRequest {
        start: f64,
    } optional {}
}

/// Sets a chain beside its look-alikes, and solves it in two ways.
#[wasm_bindgen]
pub fn study_chain(request: Ts<StudyRequest>) -> Answer<Ts<Study>> {
    js::answer(&request, |request, _| Ok(Study::new(&request.chain.build()?, request.start)?))
}

/// Cuts a build's centre line into straight runs.
#[wasm_bindgen]
pub fn build_plan(request: Ts<BlocksRequest>) -> Answer<Ts<Plan>> {
    js::answer(&request, |request, _| request.with(|build| Ok(Plan::new(*build)?)))
}

/// How far a bridge's spans may sag, and the towers that it has for the sag that was asked.
#[derive(Serialize, Tsify)]
pub struct Clearances {
    greatest_sags: Vec<f64>,
    /// 0 for a plain line.
    tower_height: usize,
}

/// It answers for a sag that is too great, which `catenary_blocks` refuses.
#[wasm_bindgen]
pub fn clearances(request: Ts<BlocksRequest>) -> Answer<Ts<Clearances>> {
    js::answer(&request, |request, _| {
        request.with(|build| {
            let curves = build.curves()?;
            let tower_height = build.bridge.map_or(0, |bridge| bridge.tower_height_for(&curves));
            Ok(Clearances { greatest_sags: build.greatest_sags()?, tower_height })
        })
    })
}
