//! Plain objects with known keys, and strings from a known list.

use js_sys::{Array, ArrayBuffer, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::{Error, Result};

/// Where in a request the reading is, and the dimension that its vectors have set.
#[derive(Default)]
pub struct Reader {
    path: String,
    dimension: Option<(usize, String)>,
}

/// A struct that can be filled in a key at a time.
pub trait Fields {
    /// Whether `key` is one of the fields.
    fn set(&mut self, key: &str, value: &JsValue, reader: &mut Reader) -> Result<bool>;
    /// Adds each field's name.
    fn names(&self, names: &mut Vec<&'static str>);
    /// Adds the name of each field that must be given.
    fn required(&self, names: &mut Vec<&'static str>);
}

impl Reader {
    /// The path of what is being read, such as `engine.dt`.
    pub fn field(&self) -> &str {
        if self.path.is_empty() { "request" } else { &self.path }
    }

    pub(crate) fn dimension(&self) -> usize {
        self.dimension.as_ref().map_or(2, |(dimension, _)| *dimension)
    }

    /// The error that it must be `what`.
    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        Error::invalid(self.field(), format!("`{}` must be {what}.", self.field()))
    }

    /// Refuses a second dimension that differs from the first.
    pub fn set_dimension(&mut self, dimension: usize) -> Result<()> {
        let (first, field) = self.dimension.get_or_insert_with(|| (dimension, self.path.clone()));
        if *first == dimension {
            return Ok(());
        }
        let message = format!(
            "`{}` is {dimension}D but `{field}` is {first}D; give them all the same dimension.",
            self.path
        );
        Err(Error::invalid(&self.path, message))
    }

    /// Reads something under `key`.
    pub fn within<T>(&mut self, key: &str, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let length = self.path.len();
        self.path.extend((length > 0).then_some('.'));
        self.path.push_str(key);
        let value = read(self)?;
        self.path.truncate(length);
        Ok(value)
    }

    /// Visits each key of a plain object whose value is not `undefined`.
    pub(crate) fn for_each_entry(
        &mut self,
        object: &JsValue,
        visit: &mut dyn FnMut(&str, &JsValue, &mut Self) -> Result<()>,
    ) -> Result<()> {
        if !object.is_object()
            || Array::is_array(object)
            || ArrayBuffer::is_view(object)
            || object.is_instance_of::<js_sys::Map>()
        {
            return Err(self.expected("a plain object"));
        }
        for key in Object::keys(object.unchecked_ref::<Object>()).iter() {
            let name = key.as_string().unwrap_or_default();
            let value = Reflect::get(object, &key).map_err(|_| self.expected("a plain object"))?;
            if !value.is_undefined() {
                self.within(&name, |reader| visit(&name, &value, reader))?;
            }
        }
        Ok(())
    }
}

/// Fills a `record` from an `object`, refusing a key that is unknown or missing.
pub fn read_record(record: &mut dyn Fields, object: &JsValue, reader: &mut Reader) -> Result<()> {
    let mut missing = Vec::new();
    record.required(&mut missing);
    reader.for_each_entry(object, &mut |key, value, reader| {
        if !record.set(key, value, reader)? {
            return Err(unknown(key, reader.field(), record));
        }
        missing.retain(|name| *name != key);
        Ok(())
    })?;
    match missing.first() {
        Some(name) => reader.within(name, |reader| {
            Err(Error::invalid(reader.field(), format!("`{}` is missing.", reader.field())))
        }),
        None => Ok(()),
    }
}

#[cold]
fn unknown(key: &str, field: &str, record: &dyn Fields) -> Error {
    let mut names = Vec::new();
    record.names(&mut names);
    let plain = |name: &str| {
        name.chars().filter(char::is_ascii_alphanumeric).take(40).collect::<String>().to_ascii_lowercase()
    };
    let (key, field) = (plain(key), field.chars().take(80).collect::<String>());
    let distance =
        |name: &str| if key.len() > 3 && name.contains(&key) { 1 } else { strsim::levenshtein(&key, name) };
    let nearest = names.iter().copied().min_by_key(|name| distance(&plain(name))).unwrap_or_default();
    let advice = if distance(&plain(nearest)) <= 2.max(key.len() / 3) {
        format!("Did you mean `{nearest}`?")
    } else {
        format!("The fields are `{}`.", names.join("`, `"))
    };
    Error::unknown_field(&field, format!("There is no field `{field}`. {advice}"))
}

/// Declares a request once, for both its reader and its TypeScript type. `extends` takes in others' fields.
#[macro_export]
macro_rules! request {
    (
        $(#[$doc:meta])*
        $name:ident $(extends $($base:ident: $base_type:ty),+)? {
            $($(#[$required_doc:meta])* $required:ident: $required_type:ty,)*
        } optional {
            $($(#[$optional_doc:meta])* $optional:ident: $optional_type:ty,)*
        }
    ) => {
        $(#[$doc])*
        #[allow(missing_docs, reason = "a comment here is for TypeScript, and is left out where the name says it all")]
        #[derive(Default, tsify::Tsify)]
        pub struct $name {
            $($(#[serde(flatten)] pub $base: $base_type,)+)?
            $($(#[$required_doc])* pub $required: $required_type,)*
            $($(#[$optional_doc])* #[tsify(optional)] pub $optional: Option<$optional_type>,)*
        }

        impl $crate::Fields for $name {
            fn set(&mut self, key: &str, value: &wasm_bindgen::JsValue, reader: &mut $crate::Reader) -> $crate::Result<bool> {
                $(if key == stringify!($required) {
                    self.$required = $crate::FromJs::from_js(value, reader)?;
                    return Ok(true);
                })*
                $(if key == stringify!($optional) {
                    self.$optional = Some($crate::FromJs::from_js(value, reader)?);
                    return Ok(true);
                })*
                Ok(false $($(|| self.$base.set(key, value, reader)?)+)?)
            }

            fn names(&self, names: &mut Vec<&'static str>) {
                names.extend_from_slice(&[$(stringify!($required),)* $(stringify!($optional),)*]);
                $($(self.$base.names(names);)+)?
            }

            fn required(&self, names: &mut Vec<&'static str>) {
                names.extend_from_slice(&[$(stringify!($required),)*]);
                $($(self.$base.required(names);)+)?
            }
        }

        impl $crate::FromJs for $name {
            fn from_js(value: &wasm_bindgen::JsValue, reader: &mut $crate::Reader) -> $crate::Result<Self> {
                let mut request = Self::default();
                $crate::read_record(&mut request, value, reader)?;
                Ok(request)
            }
        }
    };
}

/// Declares a union of strings, each standing for a Rust value.
#[macro_export]
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident -> $target:ty { $($variant:ident = $text:literal => $value:expr,)+ }) => {
        $(#[$doc])*
        #[allow(missing_docs, reason = "each variant stands for the value of its name")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, tsify::Tsify)]
        pub enum $name {
            #[default]
            $(#[serde(rename = $text)] $variant,)+
        }

        impl $name {
            /// Every choice, in order.
            #[allow(dead_code, reason = "only some choices are listed anywhere")]
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            /// What the string stands for.
            pub fn value(self) -> $target {
                match self {
                    $(Self::$variant => $value,)+
                }
            }
        }

        impl $crate::FromJs for $name {
            fn from_js(value: &wasm_bindgen::JsValue, reader: &mut $crate::Reader) -> $crate::Result<Self> {
                match value.as_string().as_deref() {
                    $(Some($text) => Ok(Self::$variant),)+
                    _ => Err(reader.expected(concat!("one of", $(" \"", $text, "\"",)+))),
                }
            }
        }
    };
}
