//! Values in and out of JavaScript.
//!
//! Results go out through serde-wasm-bindgen. Requests do not come in through it, because it cannot see a misspelt
//! key, and its errors do not say which field is wrong.

mod error;
mod record;
pub mod shared;
mod values;

pub use error::{Error, Result};
pub use record::{Fields, Reader, read_record};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
/// For `#[serde(serialize_with)]`, on a field that is already a JavaScript value.
pub use serde_wasm_bindgen::preserve::serialize as as_it_is;
use tsify::{Ts, Tsify};
pub use values::{Count, Entries, Flat, FromJs, Numbers, Scalars, Vector, array, object, pair};
use wasm_bindgen::JsValue;

/// What an export returns: its result, or the plain object from which a `HangtimeError` is made.
pub type Answer<T> = std::result::Result<T, JsValue>;

/// Reads a request, and hands it to `solve` with the dimension of its vectors.
pub fn call<Q: FromJs + Tsify, A>(request: &Ts<Q>, solve: impl FnOnce(&Q, usize) -> Result<A>) -> Answer<A> {
    let mut reader = Reader::default();
    let request = <Q as FromJs>::from_js(&request.js_value(), &mut reader)?;
    Ok(solve(&request, reader.dimension())?)
}

/// As [`call`], for a result that becomes a plain object.
pub fn answer<Q: FromJs + Tsify, A: Serialize + Tsify>(
    request: &Ts<Q>,
    solve: impl FnOnce(&Q, usize) -> Result<A>,
) -> Answer<Ts<A>> {
    result(&call(request, solve)?)
}

/// A result as a plain object, with `None` as null.
pub fn result<A: Serialize + Tsify>(value: &A) -> Answer<Ts<A>> {
    Ok(Ts::new_unchecked(value.serialize(&Serializer::json_compatible())?))
}

/// The one of a group that was given, if any.
pub fn one_of<T, const N: usize>(group: [(&'static str, Option<T>); N]) -> Result<Option<T>> {
    let mut given = group.into_iter().filter_map(|(name, value)| Some((name, value?)));
    match (given.next(), given.next()) {
        (Some((first, _)), Some((second, _))) => Err(Error::clash(second, first)),
        (only, _) => Ok(only.map(|(_, value)| value)),
    }
}

/// The one of a group that must be given.
pub fn exactly_one<T, const N: usize>(group: [(&'static str, Option<T>); N]) -> Result<T> {
    let names = group.each_ref().map(|(name, _)| *name);
    one_of(group)?.ok_or_else(|| Error::invalid(names[0], format!("Give one of `{}`.", names.join("`, `"))))
}
