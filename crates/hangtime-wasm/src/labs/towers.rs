//! The towers lab.

use hangtime_js::{self as js, Answer};
use hangtime_labs::towers::{Battle, TowersSetup, battle};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A battle takes hundreds of searches, so within any `allowance` there is no answer, and it is left to a worker.
#[wasm_bindgen]
pub fn towers_model(setup: Ts<TowersSetup>, allowance: Option<usize>) -> Answer<Option<Ts<Battle>>> {
    let model = js::call(&setup, |setup, _| {
        setup.turret()?.choose(&[])?;
        Ok(allowance.is_none().then(|| battle(setup)).transpose()?)
    })?;
    model.as_ref().map(js::result).transpose()
}
