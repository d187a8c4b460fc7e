//! The chain lab.

use hangtime_js::shared::BlocksRequest;
use hangtime_js::{self as js, Answer, request};
use hangtime_labs::chain::{Plan, Study};
use tsify::Ts;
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
