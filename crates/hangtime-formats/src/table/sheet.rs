//! What every reader produces: cells under headers, not yet interpreted.

use crate::units::Unit;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cell {
    Blank,
    Number(f64, Option<Unit>),
    /// Anything else that was written there.
    Text(String),
    /// A constant that the source code uses but does not define.
    Unknown(String),
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Cell>,
}

/// Rows that share one column of distances.
#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    /// One for each column, empty where the input gives none.
    pub(super) headers: Vec<String>,
    pub(super) rows: Vec<Row>,
    /// The line of the headers, or else of the first row.
    pub(super) line: usize,
    /// Whether it is from a program, in which a cell that is not a number is never a mere remark.
    pub(super) strict: bool,
    /// Whether its second column is known to be a control, even if it is called "time".
    pub(super) is_control: bool,
}

/// One of the tables in an input. Source code often keeps each curve in a sheet of its own.
#[derive(Clone, Debug, Default)]
pub(super) struct Found {
    pub(super) name: String,
    pub(super) sheets: Vec<Sheet>,
    pub(super) notes: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &Cell {
        self.cells.get(column).unwrap_or(&Cell::Blank)
    }
}

/// The user's text, short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    let short: String = text.chars().take(40).collect();
    format!("“{short}{}”", if short.len() < text.len() { "…" } else { "" })
}
