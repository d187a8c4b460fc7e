//! Numbers to and from text, exactly.
//!
//! In WebAssembly the JavaScript engine does this. It gives the same answers, and the standard library's tables for
//! it would be a tenth of the download.

use std::fmt;

/// Shows the shortest text that reads back as the same number.
pub(crate) struct Decimal(pub(crate) f64);

/// A plain decimal number, with or without an exponent.
pub(crate) fn parse(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    (is_plain && !text.is_empty()).then(|| host::parse(text)).filter(|value| !value.is_nan())
}

/// `value` to 15 significant digits, which sheds the noise of a conversion.
pub(crate) fn tidied(value: f64) -> f64 {
    host::parse(&host::fifteen_digits(value))
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&host::shortest(self.0))
    }
}

#[cfg(target_arch = "wasm32")]
mod host {
    use js_sys::Number;
    use js_sys::wasm_bindgen::JsValue;

    pub(super) fn parse(text: &str) -> f64 {
        JsValue::from_str(text).unchecked_into_f64()
    }

    pub(super) fn shortest(value: f64) -> String {
        Number::from(value).to_string_with_radix(10).map(String::from).unwrap_or_default()
    }

    pub(super) fn fifteen_digits(value: f64) -> String {
        Number::from(value).to_exponential(14).map(String::from).unwrap_or_default()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    pub(super) fn parse(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }

    pub(super) fn shortest(value: f64) -> String {
        format!("{value:?}").trim_end_matches(".0").into()
    }

    pub(super) fn fifteen_digits(value: f64) -> String {
        format!("{value:.14e}")
    }
}
