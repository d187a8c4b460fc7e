//! Numbers, vectors, lists and typed arrays.

use hangtime::glam::{DVec2, DVec3};
use hangtime::limits;
use js_sys::{Array, ArrayBuffer, Float32Array, Float64Array, Object, Reflect};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::{Error, Reader, Result, as_it_is};

/// No list in a request may be longer, whatever its own limit, so that none is read only to be refused.
const LONGEST_LIST: u32 = 10_000;
const LARGEST_COUNT: f64 = 1e9;
const LONGEST_TEXT: u32 = 1000;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r"
/** `[x, y]` or `[x, y, z]`, a typed array, or an object such as a three.js vector. */
export type Vector = ArrayLike<number> | { readonly x: number; readonly y: number; readonly z?: number };
/** A whole number, 0 or more. */
export type Count = number;
/** Numbers, or the components of vectors, end to end. */
export type Numbers = Float64Array | Float32Array | readonly number[];
/** A number for one dimension, or a vector. */
export type Scalars = number | Vector;
export type Entries<T> = Record<string, T>;
export type Flat = Float64Array;
export type DVec2 = [number, number];
export type DVec3 = [number, number, number];
export type IVec3 = [number, number, number];
";

/// A value that a request can hold.
pub trait FromJs: Sized {
    /// An error names the field that the `reader` is at.
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self>;
}

/// A vector that takes part in the request's dimension. In 2D its z is 0.
#[derive(Clone, Copy, Default)]
pub struct Vector(pub DVec3);

/// A plain number, which is a vector of one dimension, or a vector.
#[derive(Clone, Copy)]
pub struct Scalars(pub DVec3);

/// A whole number.
#[derive(Clone, Copy, Default)]
pub struct Count(pub usize);

/// An array of numbers, plain or typed.
#[derive(Default)]
pub struct Numbers(pub Vec<f64>);

/// An object whose keys are the user's own, in order.
#[derive(Default)]
pub struct Entries<T>(pub Vec<(String, T)>);

/// A `Float64Array` in a result.
pub struct Flat(pub Vec<f64>);

impl FromJs for f64 {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        value.as_f64().filter(|number| number.is_finite()).ok_or_else(|| reader.expected("a finite number"))
    }
}

impl FromJs for bool {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        value.as_bool().ok_or_else(|| reader.expected("true or false"))
    }
}

impl FromJs for String {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        let text = value.dyn_ref::<js_sys::JsString>().ok_or_else(|| reader.expected("a string"))?;
        within_limit(text.length(), LONGEST_TEXT, reader).map(|()| text.into())
    }
}

impl FromJs for Count {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        let count = value.as_f64().filter(|count| count.fract() == 0.0);
        match count.ok_or_else(|| reader.expected("a whole number"))? {
            // Its least value may be more than 0, and only the solver knows that.
            count if count < 0.0 => {
                Err(Error::invalid(reader.field(), format!("`{}` cannot be negative.", reader.field())))
            }
            count if count > LARGEST_COUNT => {
                Err(Error::limit(reader.field(), format!("`{}` is far past its limit.", reader.field())))
            }
            count => Ok(Self(count as usize)),
        }
    }
}

impl FromJs for Vector {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        let (vector, dimension) = components(value)
            .ok_or_else(|| reader.expected("a vector of finite numbers: [x, y] or [x, y, z]"))?;
        reader.set_dimension(dimension).map(|()| Self(vector))
    }
}

impl FromJs for Scalars {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        if value.is_object() {
            return Vector::from_js(value, reader).map(|vector| Self(vector.0));
        }
        let number = f64::from_js(value, reader)?;
        reader.set_dimension(1).map(|()| Self(DVec3::X * number))
    }
}

impl FromJs for [f64; 2] {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        let pair = components(value).filter(|(_, dimension)| *dimension == 2);
        pair.map(|(pair, _)| [pair.x, pair.y])
            .ok_or_else(|| reader.expected("a list of [distance, value] pairs of finite numbers"))
    }
}

impl<T: FromJs> FromJs for Vec<T> {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        let list = value.dyn_ref::<Array>().ok_or_else(|| reader.expected("an array"))?;
        check_list_length(list, reader)?;
        list.iter().map(|item| T::from_js(&item, reader)).collect()
    }
}

impl<T: FromJs> FromJs for Entries<T> {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        // Every size is checked before anything is read, since reading can take seconds.
        let mut count = 0;
        reader.for_each_entry(value, &mut |_, entry, reader| {
            count += 1;
            entry.dyn_ref().map_or(Ok(()), |list| check_list_length(list, reader))
        })?;
        if count > limits::CONTROLS {
            let field = reader.field();
            let message = format!("`{field}` has more than the limit of {} entries.", limits::CONTROLS);
            return Err(Error::limit(field, message));
        }
        let mut entries = Vec::new();
        reader.for_each_entry(value, &mut |key, entry, reader| {
            entries.push((key.into(), T::from_js(entry, reader)?));
            Ok(())
        })?;
        Ok(Self(entries))
    }
}

impl FromJs for Numbers {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        if let Some(number) = value.as_f64() {
            return Ok(Self(vec![number]));
        } else if !(Array::is_array(value)
            || value.is_instance_of::<Float64Array>()
            || value.is_instance_of::<Float32Array>())
        {
            return Err(reader.expected("a Float64Array, a Float32Array or an array of numbers"));
        }
        within_limit(value.unchecked_ref::<Array>().length(), 3 * limits::BATCH as u32, reader)?;
        Ok(Self(match (value.dyn_ref::<Float64Array>(), value.dyn_ref::<Array>()) {
            (Some(numbers), _) => numbers.to_vec(),
            (_, Some(list)) => list.iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect(),
            _ => Float64Array::new(value).to_vec(),
        }))
    }
}

fn components(value: &JsValue) -> Option<(DVec3, usize)> {
    let listed = Array::is_array(value) || ArrayBuffer::is_view(value);
    let get = |axis: u32| {
        if listed {
            Reflect::get_u32(value, axis)
        } else {
            Reflect::get(value, &["x", "y", "z"][axis as usize].into())
        }
        .ok()
    };
    let (x, y, z) = (get(0)?.as_f64()?, get(1)?.as_f64()?, get(2)?);
    let dimension = if z.is_undefined() { 2 } else { 3 };
    let vector = DVec3::new(x, y, if dimension == 2 { 0.0 } else { z.as_f64()? });
    (vector.is_finite() && (!listed || value.unchecked_ref::<Array>().length() as usize == dimension))
        .then_some((vector, dimension))
}

fn check_list_length(list: &Array, reader: &Reader) -> Result<()> {
    within_limit(list.length(), LONGEST_LIST, reader)
}

fn within_limit(length: u32, most: u32, reader: &Reader) -> Result<()> {
    if length <= most {
        return Ok(());
    }
    Err(Error::limit(
        reader.field(),
        format!("`{}` has a length of {length}; the limit is {most}.", reader.field()),
    ))
}

impl Vector {
    /// Zero if it is absent.
    pub fn or_zero(vector: Option<Self>) -> DVec3 {
        vector.unwrap_or_default().0
    }

    /// Its x and y; zero if it is absent.
    pub fn planar(vector: Option<Self>) -> DVec2 {
        Self::or_zero(vector).truncate()
    }
}

/// A vector as an array of the request's dimension. Adding zero turns −0 into 0.
pub fn array(vector: DVec3, dimension: usize) -> Vec<f64> {
    (vector + 0.0).to_array()[..dimension].to_vec()
}

/// A 2D vector as an array, with no −0.
pub fn pair(vector: DVec2) -> [f64; 2] {
    (vector + 0.0).to_array()
}

/// An object from the user's own keys. Plain assignment would treat `__proto__` as something else.
pub fn object(entries: impl Iterator<Item = (impl AsRef<str>, JsValue)>) -> Object {
    let entries: Array = entries.map(|(key, value)| Array::of2(&key.as_ref().into(), &value)).collect();
    Object::from_entries(&entries).unwrap_or_default()
}

impl Flat {
    /// The first `dimension` parts of each vector.
    pub fn of(vectors: impl Iterator<Item = DVec3>, dimension: usize) -> Self {
        let mut numbers = Vec::with_capacity(vectors.size_hint().0 * dimension);
        for vector in vectors {
            numbers.push(vector.x);
            numbers.push(vector.y);
            if dimension == 3 {
                numbers.push(vector.z);
            }
        }
        Self(numbers)
    }
}

impl Serialize for Flat {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        as_it_is(&Float64Array::from(&self.0[..]), serializer)
    }
}
