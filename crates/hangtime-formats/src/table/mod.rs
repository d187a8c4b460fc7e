//! Firing tables, read from whatever a team has them in, and written back.
//!
//! Bytes become `text`. In it, each `list` of numbers is found, either as rows with separators (`delimited`) or in
//! source code or JSON (`code`). A `log` may be split into several. The person chooses among the lists; or, if the
//! `candidate`s `group` into just one table, `choose` takes that. Then `join` makes sheets of them, their `columns`
//! get roles, and their `cells` are converted.
//!
//! A guess at a unit or a column is noted, and whatever is ambiguous is an error that names the option to set.

mod answers;
mod assemble;
mod candidate;
mod cells;
mod choose;
mod code;
mod column_units;
mod columns;
mod delimited;
mod edits;
mod group;
mod hints;
mod join;
mod list;
mod log;
mod marks;
mod names;
mod notes;
mod number;
mod sheet;
mod text;
mod write;

pub use edits::{Edited, Rereading, with_edits};
use hangtime::ErrorCode;
use list::NumberList;
pub use names::{Role, control_name};
pub use write::{to_csv, to_json};

/// The most bytes that are read.
pub const MOST_BYTES: usize = 5_000_000;
/// The deepest that brackets may nest.
pub const MOST_DEPTH: usize = 64;
const MOST_ROWS: usize = hangtime::limits::TABLE_ROWS;
const MOST_COLUMNS: usize = 256;
const MOST_LISTS: usize = 500;
/// Enough of a long text for a header and some rows, however wide they are.
const PREVIEW_BYTES: usize = 16_000;

/// `[distance, value]` rows, by ascending distance.
pub type Points = Vec<[f64; 2]>;

/// A table's curves, in metres and seconds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curves {
    /// The time of flight, if the input has any.
    pub time_of_flight: Option<Points>,
    /// Where those times came from, unless they were measured.
    pub time_source: Option<TimeSource>,
    /// The launcher's settings, in the input's own units.
    pub controls: Vec<(String, Points)>,
}

/// Where times of flight came from, if not from timing shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeSource {
    /// From a launch angle, or from a few timed shots.
    Estimated,
    /// From a model of a launcher, as the rest of the table is.
    Simulated,
    /// One time, taken for every distance.
    Assumed,
}

impl TimeSource {
    const ALL: [Self; 3] = [Self::Estimated, Self::Simulated, Self::Assumed];

    /// The word for it in files and code.
    pub fn name(self) -> &'static str {
        match self {
            Self::Estimated => "estimated",
            Self::Simulated => "simulated",
            Self::Assumed => "assumed",
        }
    }
}

/// One of the input's columns. A map has two: its keys and its values.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Empty if the input gives none.
    pub name: String,
    /// What it was taken for.
    pub role: Role,
    /// The line of its header or its first row.
    pub line: usize,
    /// Its first few cells.
    pub first: Vec<String>,
    /// Whether every cell carries its own unit, so that none can be given.
    pub has_units: bool,
}

/// One of an input's lists of numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundList {
    /// What to give in [`Options::lists`].
    pub name: String,
    /// Where it starts.
    pub line: usize,
    /// Its numbers, in their own units. A cell that cannot be worked out is `None`.
    pub rows: Vec<Vec<Option<f64>>>,
    /// Whether it is part of the likeliest table.
    pub is_likely: bool,
}

/// One of the tables to choose from.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// What to give as [`Options::table`].
    pub name: String,
    /// Where it starts.
    pub line: usize,
    /// The cells of its first few rows.
    pub rows: Vec<Vec<String>>,
    /// The names of the lists that it is made of.
    pub lists: Vec<String>,
}

/// A table, and notes on how it was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// The table.
    pub curves: Curves,
    /// The columns that it was made from.
    pub columns: Vec<Column>,
    /// The names of the lists that are no part of it.
    pub left_out: Vec<String>,
    /// The units and columns that were guessed, and the rows and columns that were left out.
    pub notes: Vec<String>,
}

/// Answers to what an input may leave open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// A name for each column in order, in place of any that the input has. An empty name drops its column.
    pub columns: Option<Vec<String>>,
    /// A role for each column in order, whatever its name suggests.
    pub roles: Option<Vec<Role>>,
    /// A unit for each column in order, or an empty one to leave it as it is.
    pub units: Option<Vec<String>>,
    /// The unit of distances that do not carry their own.
    pub distance_unit: Option<String>,
    /// The unit of times that do not carry their own.
    pub time_unit: Option<String>,
    /// Frames a second, for times whose unit is `frames`.
    pub frame_rate: Option<f64>,
    /// Values for names that source code uses.
    pub constants: Vec<(String, f64)>,
    /// The names of the lists that make the table.
    pub lists: Option<Vec<String>>,
    /// Or which of the tables that were offered to read.
    pub table: Option<String>,
    /// The decimal mark: `.` or `,`.
    pub decimal: Option<char>,
    /// A constant time of flight, for a table that has none.
    pub time_of_flight: Option<f64>,
}

/// Why a table cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    /// Whether the input is wrong or only too large.
    pub code: ErrorCode,
    /// The option that would settle it, or `"input"`.
    pub field: &'static str,
    /// The line concerned, counted from 1.
    pub line: Option<usize>,
    /// The cause and the fix, starting with the line.
    pub message: String,
    /// What the option is about: the tables to choose from, the columns to name, or the constant to give.
    pub choices: Vec<String>,
    /// What to show beside the question.
    pub details: Box<Details>,
}

/// What had been found by the time of an error.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// The tables to choose from.
    pub tables: Vec<Offer>,
    /// The columns of the table that was chosen.
    pub columns: Vec<Column>,
}

type Result<T> = std::result::Result<T, ReadError>;

impl ReadError {
    fn new(field: &'static str, line: Option<usize>, message: &str) -> Self {
        let message = line.map_or_else(|| message.into(), |line| format!("Line {line}: {message}"));
        Self { code: ErrorCode::Invalid, field, line, message, choices: Vec::new(), details: Box::default() }
    }

    fn at(line: usize, message: &str) -> Self {
        Self::new("input", Some(line), message)
    }

    fn limit(message: &str) -> Self {
        Self { code: ErrorCode::Limit, ..Self::new("input", None, message) }
    }

    fn too_many_rows() -> Self {
        Self::limit("The table has more than 10,000 rows; keep every second or tenth.")
    }

    /// The error for an input of more than [`MOST_BYTES`].
    pub fn too_large() -> Self {
        Self::limit("The input is larger than 5 MB; paste just the table.")
    }

    fn with_choices(self, choices: Vec<String>) -> Self {
        Self { choices, ..self }
    }
}

/// Reads a table from CSV, TSV, Markdown, JSON, Java, Kotlin, C++ or Python. Code is read, never run.
pub fn read(bytes: &[u8], options: &Options) -> Result<Imported> {
    assemble::table(&lists_in(bytes, options)?, options)
}

/// Every list of numbers in such an input, whatever it is about.
pub fn find_lists(bytes: &[u8]) -> Result<Vec<FoundList>> {
    let all = lists_in(bytes, &Options::default())?;
    let tables = choose::plausible(&all);
    let likely = tables.first().map_or(&[][..], |table| &table.lists);
    Ok(all.iter().map(|list| list.found(likely.iter().any(|other| other.name == list.name))).collect())
}

/// A file's text, which reads as its bytes do.
pub fn text_of(bytes: &[u8]) -> Result<String> {
    if bytes.len() > MOST_BYTES { Err(ReadError::too_large()) } else { text::decode(bytes) }
}

fn lists_in(bytes: &[u8], options: &Options) -> Result<Vec<NumberList>> {
    let text = text_of(bytes)?;
    refuse_if_too_wide(&text, options)?;
    let rows = delimited::Rows::split(&text);
    // Lines of code can look like rows of numbers, but never come under a header.
    let in_code =
        if rows.has_header() { Vec::new() } else { code::lists(&text, options, rows.has_numbers())? };
    let found = if in_code.is_empty() { rows.lists(options)? } else { in_code };
    let mut lists: Vec<NumberList> = found.into_iter().take(MOST_LISTS + 1).flat_map(log::split).collect();
    if lists.len() > MOST_LISTS {
        return Err(ReadError::limit(
            "The input holds more than 500 lists of numbers; paste just the table.",
        ));
    }
    list::name_apart(&mut lists);
    Ok(lists)
}

/// Reading a million cells takes seconds, and the first rows already show whether there are too many columns.
fn refuse_if_too_wide(text: &str, options: &Options) -> Result<()> {
    let last_break =
        text.as_bytes().get(..PREVIEW_BYTES).and_then(|head| head.iter().rposition(|&byte| byte == b'\n'));
    // A table that is chosen by name may come after the first rows.
    let (Some(end), None, None) = (last_break, &options.table, &options.lists) else { return Ok(()) };
    let preview = delimited::Rows::split(&text[..end]);
    if !preview.has_header() {
        return Ok(());
    }
    match preview.lists(options).and_then(|lists| assemble::table(&lists, options)) {
        Err(error) if error.code == ErrorCode::Limit => Err(error),
        Ok(_) | Err(_) => Ok(()),
    }
}

impl Curves {
    /// The times of flight that tell of the launcher, as a guess or an earlier estimate does not.
    pub fn trusted_times(&self) -> Points {
        let is_trusted = matches!(self.time_source, None | Some(TimeSource::Simulated));
        // One row is a constant, and was not timed at any one distance.
        let times = self.time_of_flight.iter().filter(|times| is_trusted && times.len() > 1).flatten();
        times.filter(|[distance, time]| *distance > 0.0 && *time > 0.0).copied().collect()
    }
}
