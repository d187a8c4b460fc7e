use hangtime::ErrorCode;
use hangtime_formats::table::ReadError;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use crate::shared::{TableCandidate, TableColumn};

/// A value, or what is wrong with the request.
pub type Result<T> = std::result::Result<T, Error>;

/// Boxed, so that a `Result` is no larger than its value and the code that passes it on stays small.
pub struct Error(Box<Failure>);

/// What kind of mistake a request holds.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum HangtimeErrorCode {
    Invalid,
    UnknownField,
    Limit,
}

#[derive(Serialize, Tsify)]
struct Failure {
    code: HangtimeErrorCode,
    field: String,
    message: String,
    #[tsify(optional)]
    line: Option<usize>,
    choices: Vec<String>,
    tables: Vec<TableCandidate>,
    columns: Vec<TableColumn>,
}

impl Error {
    #[cold]
    fn new(code: HangtimeErrorCode, field: &str, message: String) -> Self {
        let (choices, tables, columns) = Default::default();
        Self(Box::new(Failure { code, field: field.into(), message, line: None, choices, tables, columns }))
    }

    /// A value that makes no sense.
    pub fn invalid(field: &str, message: impl Into<String>) -> Self {
        Self::new(HangtimeErrorCode::Invalid, field, message.into())
    }

    /// A value past a stated limit.
    pub fn limit(field: &str, message: String) -> Self {
        Self::new(HangtimeErrorCode::Limit, field, message)
    }

    /// A key that the request does not have.
    pub fn unknown_field(field: &str, message: String) -> Self {
        Self::new(HangtimeErrorCode::UnknownField, field, message)
    }

    /// The same error, for a `field` that the request holds at another `path`.
    pub fn renamed(mut self, field: &str, path: &str) -> Self {
        self.0.field = self.0.field.replacen(field, path, 1);
        self.0.message = self.0.message.replacen(&format!("`{field}"), &format!("`{path}"), 1);
        self
    }

    /// Two fields, of which only one may be given.
    pub fn clash(field: &str, other: &str) -> Self {
        Self::invalid(field, format!("`{field}` does not combine with `{other}`; give one or the other."))
    }
}

fn code(code: ErrorCode) -> HangtimeErrorCode {
    match code {
        ErrorCode::Invalid => HangtimeErrorCode::Invalid,
        ErrorCode::Limit => HangtimeErrorCode::Limit,
        _ => unreachable!("every code is listed"),
    }
}

impl From<hangtime::Error> for Error {
    fn from(error: hangtime::Error) -> Self {
        Self::new(code(error.code), error.field, error.message)
    }
}

impl From<ReadError> for Error {
    fn from(ReadError { code: kind, field, line, message, choices, details }: ReadError) -> Self {
        let tables = details.tables.into_iter().map(Into::into).collect();
        let columns = details.columns.into_iter().map(Into::into).collect();
        Self(Box::new(Failure {
            code: code(kind),
            field: field.into(),
            message,
            line,
            choices,
            tables,
            columns,
        }))
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        serde_wasm_bindgen::to_value(&error.0).unwrap_or_else(Self::from)
    }
}
