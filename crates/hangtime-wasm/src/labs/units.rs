//! Every lab's number fields.

use hangtime_formats::quantity;
use hangtime_js::{Answer, Error};
use wasm_bindgen::prelude::*;

/// The numbers in typed `text`, converted to a field's `unit`. An error names the field `typed`.
#[wasm_bindgen]
pub fn convert_units(text: &str, unit: &str, frame_rate: Option<f64>) -> Answer<Vec<f64>> {
    Ok(quantity::convert("typed", text, unit, frame_rate).map_err(Error::from)?)
}

/// Refuses a space that could part thousands.
#[wasm_bindgen]
pub fn refuse_spaced_thousands(text: &str, takes_one_number: bool) -> Answer<()> {
    Ok(quantity::refuse_spaced_thousands("typed", text, takes_one_number).map_err(Error::from)?)
}

/// Whether any sum of units in it, such as `1 min 50 s`, is one that a person would write.
#[wasm_bindgen]
pub fn is_natural(text: &str) -> bool {
    quantity::is_natural(text)
}
