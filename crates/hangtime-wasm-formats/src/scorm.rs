//! A set of exercises for a course site.

use wasm_bindgen::prelude::*;

/// A `page` as a SCORM 1.2 package.
#[wasm_bindgen]
pub fn scorm_package(title: &str, page: &str) -> Vec<u8> {
    hangtime_formats::scorm::package(title, page)
}

/// The page that is in a package, if it is one.
#[wasm_bindgen]
pub fn scorm_page(package: &[u8]) -> Option<Vec<u8>> {
    hangtime_formats::scorm::page(package)
}
