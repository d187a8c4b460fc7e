//! A set of exercises for a course site.

use wasm_bindgen::prelude::*;

/// A `page` as a SCORM 1.2 package.
#[wasm_bindgen]
pub fn scorm_package(title: &str, page: &str) -> Vec<u8> {
    hangtime_formats::scorm::package(title, page)
}
