use std::fmt;

/// A number in a message, to three decimal places at most.
///
/// It is written with integers, which keeps the standard library's float formatting out of a WebAssembly build.
pub(crate) struct Rounded(pub(crate) f64);

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let thousandths = (self.0.abs() * 1000.0).round() as u64;
        let sign = if self.0 < 0.0 && thousandths > 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:03}", thousandths / 1000, thousandths % 1000);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
