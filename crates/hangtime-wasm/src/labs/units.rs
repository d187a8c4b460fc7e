//! Every lab's number fields.

use hangtime_formats::quantity;
use hangtime_js::{Answer, Error};
use wasm_bindgen::prelude::*;

/// The numbers in typed `text`, converted to a field's `unit`.
#[wasm_bindgen]
pub fn convert_units(text: &str, unit: &str) -> Answer<Vec<f64>> {
    Ok(quantity::convert("text", text, unit).map_err(Error::from)?)
}
