//! A hint that bare distances are not in metres. It is never acted on: it makes the unit a question.

use super::names::{among, mentions_distance, words};
use super::sheet::{Cell, Sheet};
use crate::decimal;
use crate::units::{Dimension, METRES, Unit};

#[derive(Clone, Debug)]
pub(super) struct UnitHint {
    pub(super) line: usize,
    pub(super) unit: Unit,
    /// Such as "a comment".
    pub(super) source: String,
}

/// A text's words, with a number apart from the unit that is written against it.
fn words_and_numbers(text: &str) -> Vec<&str> {
    let pieces = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.');
    let parts = pieces.map(|piece| piece.split_at(piece.find(char::is_alphabetic).unwrap_or(piece.len())));
    parts
        .flat_map(|(number, word)| [number, word.trim_end_matches('.')])
        .filter(|part| !part.is_empty())
        .collect()
}

impl UnitHint {
    /// The hint that a word gives, if it is a length other than the metre.
    pub(super) fn of_word(word: &str, line: usize, source: &str) -> Option<Self> {
        let unit = Unit::named(word).filter(|unit| unit.dimension == Dimension::Length && *unit != METRES)?;
        Some(Self { line, unit, source: source.into() })
    }

    /// The hint in a column of units.
    pub(super) fn in_cells(sheet: &Sheet) -> Option<Self> {
        let column = sheet
            .headers
            .iter()
            .position(|header| words(header).iter().any(|word| among("unit units", word)))?;
        sheet.rows.iter().find_map(|row| {
            let Cell::Text(text) = row.cell(column) else { return None };
            Self::of_word(text, row.line, "a column of units")
        })
    }

    /// A quick test, to pass over most comments.
    pub(super) fn may_be_in(text: &str) -> bool {
        words_and_numbers(text).iter().any(|word| Self::of_word(word, 0, "").is_some())
    }

    /// The hint in a comment that `is_near` the sheet, or that speaks of distance wherever it is.
    pub(super) fn in_comment(text: &str, line: usize, is_near: bool, sheet: &Sheet) -> Option<Self> {
        let words = words_and_numbers(text);
        let is_in_sheet = |number| sheet.rows.iter().any(|row| *row.cell(0) == Cell::Number(number, None));
        let hint = |index: usize| {
            let measured = words[..index].last().and_then(|before| decimal::parse(before));
            let is_about_rows = match measured {
                // "4 ft" beside a distance of 4 is a hint. "4 inch wheels" is not, nor "50 in" beside 1.27.
                Some(number) => {
                    is_near && is_in_sheet(number) && sheet.rows.iter().any(|row| row.line == line)
                }
                None if words[index].eq_ignore_ascii_case("in") => {
                    is_near && (text.contains("(in)") || text.contains("[in]"))
                }
                None => is_near || mentions_distance(text),
            };
            Self::of_word(words[index], line, "a comment").filter(|_| is_about_rows)
        };
        (0..words.len()).find_map(hint)
    }
}
