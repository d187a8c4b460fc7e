//! The numbers that stand for the names of fields, so that no name crosses as text twice.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/crossing.js")]
extern "C" {
    #[wasm_bindgen(js_name = number_of)]
    fn register(name: &str) -> u32;
}

thread_local! {
    /// Sorted by each name's address and length.
    static NUMBERS: RefCell<Vec<((usize, usize), u32)>> = const { RefCell::new(Vec::new()) };
    /// By number. The other module's names leave gaps.
    static NAMES: RefCell<Vec<Option<&'static str>>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn number_of(name: &'static str) -> u32 {
    let key = (name.as_ptr().addr(), name.len());
    NUMBERS.with_borrow_mut(|numbers| match numbers.binary_search_by_key(&key, |&(key, _)| key) {
        Ok(index) => numbers[index].1,
        Err(index) => {
            let number = register(name);
            numbers.insert(index, (key, number));
            NAMES.with_borrow_mut(|names| {
                names.resize(names.len().max(number as usize + 1), None);
                names[number as usize] = Some(name);
            });
            number
        }
    })
}

/// The one of some `names` that a `value` is. From then on, that name crosses as a number.
pub fn learn_name(value: &JsValue, names: &[&'static str]) -> Option<&'static str> {
    let text = value.as_string()?;
    names.iter().copied().find(|name| *name == text).inspect(|name| _ = number_of(name))
}

pub(crate) fn name_of(number: usize) -> Option<&'static str> {
    NAMES.with_borrow(|names| names.get(number).copied().flatten())
}
