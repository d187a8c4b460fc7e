//! Writing a result as a tape of numbers, from which JavaScript builds it in one call.
//!
//! Each value is a code and one number. For a list or an object that is its count, and its parts follow. Each field of
//! an object starts with its name's number.

use std::cell::RefCell;

use js_sys::Array;
use serde::ser::{Impossible, SerializeSeq, SerializeStruct, SerializeTuple, SerializeTupleStruct};
use serde::{Serialize, Serializer};
use serde_wasm_bindgen::Error;
use wasm_bindgen::prelude::*;

use super::names::number_of;

/// The name of a newtype that marks a value as held.
const HELD: &str = "$held";

#[wasm_bindgen(module = "/src/crossing.js")]
extern "C" {
    fn unspool(tape: &[f64], held: &JsValue) -> JsValue;
}

thread_local! {
    /// The parts of the result that are JavaScript's already. Serde has no other way to pass them.
    static HELD_VALUES: RefCell<Option<Array>> = const { RefCell::new(None) };
}

enum Code {
    Number,
    Null,
    Boolean,
    Name,
    Held,
    List,
    Object,
}

struct Tape(Vec<f64>);

/// A list or an object whose parts are being written.
struct Open<'a> {
    tape: &'a mut Tape,
    /// Where its count is.
    count_at: usize,
}

type Written = Result<(), Error>;

/// A result as a plain object, with `None` as null.
pub(crate) fn to_js(value: &impl Serialize) -> Result<JsValue, Error> {
    let mut tape = Tape(Vec::with_capacity(256));
    let written = value.serialize(&mut tape);
    let held = HELD_VALUES.take().map_or(JsValue::UNDEFINED, JsValue::from);
    written.map(|()| unspool(&tape.0, &held))
}

/// For `#[serde(serialize_with)]`, on a field that is already a JavaScript value.
pub fn as_it_is<S: Serializer>(value: &impl AsRef<JsValue>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_newtype_struct(HELD, &hold(value.as_ref()))
}

fn hold(value: &JsValue) -> u32 {
    HELD_VALUES.with_borrow_mut(|held| held.get_or_insert_with(Array::new).push(value) - 1)
}

impl Tape {
    #[inline(never)]
    fn write(&mut self, code: Code, number: f64) -> Written {
        self.0.extend_from_slice(&[f64::from(code as u8), number]);
        Ok(())
    }

    #[inline(never)]
    fn open(&mut self, code: Code) -> Result<Open<'_>, Error> {
        self.write(code, 0.0)?;
        Ok(Open { count_at: self.0.len() - 1, tape: self })
    }
}

impl Open<'_> {
    #[inline(never)]
    fn next(&mut self, name: Option<&'static str>) -> &mut Tape {
        self.tape.0[self.count_at] += 1.0;
        self.tape.0.extend(name.map(|name| f64::from(number_of(name))));
        self.tape
    }
}

macro_rules! numbers {
    ($($method:ident: $type:ty),*) => {
        $(fn $method(self, value: $type) -> Written { self.write(Code::Number, value as f64) })*
    };
}

macro_rules! unused {
    ($($method:ident($($argument:ty),*) -> $output:ty;)*) => {
        $(fn $method(self, $(_: $argument),*) -> Result<$output, Error> { Err(Error::new("no result has such a value")) })*
    };
}

impl<'a> Serializer for &'a mut Tape {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Open<'a>;
    type SerializeTuple = Open<'a>;
    type SerializeTupleStruct = Open<'a>;
    type SerializeStruct = Open<'a>;
    type SerializeMap = Impossible<(), Error>;
    type SerializeTupleVariant = Impossible<(), Error>;
    type SerializeStructVariant = Impossible<(), Error>;

    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_f32: f32);
    numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_f64: f64);
    unused! {
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(&'static str) -> ();
        serialize_map(Option<usize>) -> Self::SerializeMap;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Self::SerializeStructVariant;
    }

    fn serialize_bool(self, value: bool) -> Written {
        self.write(Code::Boolean, value.into())
    }

    fn serialize_str(self, text: &str) -> Written {
        self.write(Code::Held, hold(&text.into()).into())
    }

    fn serialize_none(self) -> Written {
        self.write(Code::Null, 0.0)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Written {
        self.write(Code::Name, number_of(variant).into())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &'static str, value: &T) -> Written {
        let start = self.0.len();
        value.serialize(&mut *self)?;
        if name == HELD {
            self.0[start] = f64::from(Code::Held as u8);
        }
        Ok(())
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Written {
        value.serialize(self.open(Code::Object)?.next(Some(variant)))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Open<'a>, Error> {
        self.open(Code::List)
    }

    fn serialize_tuple(self, _: usize) -> Result<Open<'a>, Error> {
        self.open(Code::List)
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Open<'a>, Error> {
        self.open(Code::List)
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Open<'a>, Error> {
        self.open(Code::Object)
    }
}

macro_rules! lists {
    ($($list:ident: $method:ident),*) => {$(
        impl $list for Open<'_> {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
                value.serialize(self.next(None))
            }

            fn end(self) -> Written {
                Ok(())
            }
        }
    )*};
}

lists!(SerializeSeq: serialize_element, SerializeTuple: serialize_element, SerializeTupleStruct: serialize_field);

impl SerializeStruct for Open<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Written {
        value.serialize(self.next(Some(name)))
    }

    fn end(self) -> Written {
        Ok(())
    }
}
