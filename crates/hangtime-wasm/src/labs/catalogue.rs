//! What the labs offer by name. The build calls this once, so that menus and defaults need not wait for the solver.

use hangtime_js::{self as js, Answer};
use hangtime_labs::catalogue::Catalogue;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The whole catalogue.
#[wasm_bindgen]
pub fn catalogue() -> Answer<Ts<Catalogue>> {
    js::result(&Catalogue::default())
}
