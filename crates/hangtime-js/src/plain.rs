//! Reading a plain object in one call. Most of a request is numbers and short lists of them, and those come with it.

use hangtime::glam::DVec3;
use wasm_bindgen::prelude::*;

use super::names::name_of;

/// More than any request has.
const MOST_ENTRIES: usize = 24;
/// A name's number, a count of numbers, and up to three of those.
const ENTRY_LENGTH: usize = 5;
/// In place of the count, this marks a string that is one of the names.
const IS_NAME: i32 = -1;

#[wasm_bindgen(module = "/src/crossing.js")]
extern "C" {
    fn spread(object: &JsValue, entries: &mut [f64]) -> i32;
    #[wasm_bindgen(catch)]
    pub(crate) fn field_of(object: &JsValue, name: u32) -> Result<JsValue, JsValue>;
}

/// What is known of a value without asking JavaScript again.
#[derive(Clone, Copy)]
pub enum Plain {
    /// It is finite.
    Number(f64),
    /// An array of two or three finite numbers, and that count.
    Vector(DVec3, usize),
    /// A string that has been seen before, such as an engine's name.
    Name(&'static str),
    /// Anything else.
    Other,
}

pub(crate) struct Spread {
    entries: [f64; MOST_ENTRIES * ENTRY_LENGTH],
    count: usize,
}

impl Spread {
    /// `None` unless it is a plain object whose keys have all been seen before.
    pub(crate) fn of(object: &JsValue) -> Option<Self> {
        let mut entries = [0.0; MOST_ENTRIES * ENTRY_LENGTH];
        let count = spread(object, &mut entries).try_into().ok()?;
        Some(Self { entries, count }).filter(|spread| spread.entries().count() == count)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = (&'static str, Plain)> {
        self.entries.as_chunks().0[..self.count].iter().filter_map(
            |&[name, count, x, y, z]: &[f64; ENTRY_LENGTH]| {
                let plain = match count as i32 {
                    IS_NAME => name_of(x as usize).map_or(Plain::Other, Plain::Name),
                    1 => Plain::Number(x),
                    2 => Plain::Vector(DVec3::new(x, y, 0.0), 2),
                    3 => Plain::Vector(DVec3::new(x, y, z), 3),
                    _ => Plain::Other,
                };
                Some((name_of(name as usize)?, plain))
            },
        )
    }
}
