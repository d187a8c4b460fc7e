//! What every reader produces: cells under headers, not yet interpreted.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use super::ReadError;
use super::hints::UnitHint;
use super::names::{Role, meaning};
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
    /// What would be a number, if the file were whole.
    Damaged(Damage),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Damage {
    UnreadableByte,
    UnclosedBracket,
}

impl Damage {
    pub(super) fn cause(self) -> &'static str {
        match self {
            Self::UnreadableByte => {
                "a number holds a byte that is not UTF-8; save the file as UTF-8, or paste it"
            }
            Self::UnclosedBracket => "a bracket here is never closed; the text may have been cut off",
        }
    }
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
    /// Whether it is as Hangtime saves one, so that nothing about it is to be guessed.
    pub(super) is_saved: bool,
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

impl Answer {
    pub(super) const CONTROL: Self = Self { role: Some(Role::Control), unit: None };
}

impl Sheet {
    pub(super) fn cells(&self, column: usize) -> impl Iterator<Item = &Cell> + Clone {
        self.rows.iter().map(move |row| row.cell(column))
    }

    /// The column whose header most surely names a distance.
    pub(super) fn named_distance(&self) -> Option<usize> {
        let meanings = self.headers.iter().map(|header| meaning(header)).enumerate();
        let distances = meanings.filter(|(_, meaning)| meaning.role == Role::Distance);
        distances.min_by_key(|(_, meaning)| Reverse(meaning.certainty)).map(|(column, _)| column)
    }

    pub(super) fn answered_role(&self, column: usize) -> Option<Role> {
        self.answers.get(&column)?.role
    }
}

impl Cell {
    pub(super) fn number(&self) -> Option<f64> {
        if let Self::Number(value, _) = *self { Some(value) } else { None }
    }

    pub(super) fn unit(&self) -> Option<Unit> {
        if let Self::Number(_, unit) = *self { unit } else { None }
    }

    /// Whether it stands for a number, even one that cannot be worked out.
    pub(super) fn is_numeric(&self) -> bool {
        matches!(self, Self::Number(..) | Self::Unknown(_) | Self::Damaged(_))
    }
}

/// To four decimal places, for a preview.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("–"),
            Self::Damaged(_) => f.write_str("?"),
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
