//! What every reader produces: cells under headers, not yet interpreted.

use std::collections::BTreeMap;
use std::fmt;

use super::ReadError;
use super::hints::UnitHint;
use super::names::Role;
use crate::decimal::Decimal;
use crate::units::{Dimension, Unit};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cell {
    Blank,
    Number(f64, Option<Unit>),
    /// Anything else that was written there.
    Text(String),
    /// A constant whose value the source code does not settle.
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
    /// What is known of each column, whatever its header suggests.
    pub(super) answers: BTreeMap<usize, Answer>,
    pub(super) unit_hint: Option<UnitHint>,
    /// Why it cannot be read, should it be wanted.
    pub(super) fault: Option<ReadError>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Answer {
    pub(super) role: Option<Role>,
    pub(super) unit: Option<String>,
}

/// One of the tables in an input. Source code often keeps each curve in a sheet of its own.
#[derive(Clone, Debug, Default)]
pub(super) struct Found {
    pub(super) name: String,
    pub(super) sheets: Vec<Sheet>,
    pub(super) notes: Vec<String>,
    /// Whether it is read only if it is asked for by name.
    pub(super) is_unlikely: bool,
}

impl Answer {
    pub(super) const LEFT_OUT: Self = Self { role: Some(Role::Ignored), unit: None };
    pub(super) const CONTROL: Self = Self { role: Some(Role::Control), unit: None };
}

impl Sheet {
    pub(super) fn answered_role(&self, column: usize) -> Option<Role> {
        self.answers.get(&column)?.role
    }
}

impl Cell {
    pub(super) fn number(&self) -> Option<f64> {
        if let Self::Number(value, _) = *self { Some(value) } else { None }
    }
}

/// To four decimal places, for a preview.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("–"),
            Self::Number(value, unit) => {
                let unit = unit.filter(|unit| unit.dimension != Dimension::Other);
                write!(f, "{}", Decimal((value * 1e4).round() / 1e4))?;
                unit.map_or(Ok(()), |unit| write!(f, " {}", unit.name()))
            }
            Self::Text(text) | Self::Unknown(text) => f.write_str(&quoted(text)),
        }
    }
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
