/// The outcome of any request.
pub type Result<T> = std::result::Result<T, Error>;

/// What kind of mistake a request holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// A value is meaningless, missing or contradicts another.
    Invalid,
    /// A value, or the work it asks for, is past one of the [`limits`](crate::limits).
    Limit,
}

/// A request that cannot be answered as it stands.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// What kind of mistake it is.
    pub code: ErrorCode,
    /// The field to change, by its name in the JavaScript API.
    pub field: &'static str,
    /// What is wrong, and how to fix it.
    pub message: String,
}

// For the sibling crates; not part of the API.
impl Error {
    /// An [`ErrorCode::Invalid`] error.
    #[doc(hidden)]
    #[cold]
    pub fn invalid(field: &'static str, message: impl Into<String>) -> Self {
        Self { code: ErrorCode::Invalid, field, message: message.into() }
    }

    /// An [`ErrorCode::Limit`] error.
    #[doc(hidden)]
    #[cold]
    pub fn limit(field: &'static str, message: impl Into<String>) -> Self {
        Self { code: ErrorCode::Limit, field, message: message.into() }
    }
}

impl Error {
    /// For two fields that have no meaning, or no solver, together.
    #[cold]
    pub(crate) fn unsupported(field: &'static str, other: &str, reason: &str) -> Self {
        Self::invalid(field, format!("`{field}` does not combine with `{other}`: {reason}."))
    }
}

/// A positive number of any size to six significant digits, for a message.
pub(crate) fn to_six_digits(value: f64) -> String {
    let decimals = (5.0 - value.log10().floor()).max(0.0) as usize;
    format!("{value:.decimals$}")
}

/// A number to three decimal places, for a message. Adding zero turns −0 into 0.
pub(crate) fn to_thousandths(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0 + 0.0
}
