//! Which of a sheet's columns are read, and which hold the distance and the time.

use super::column_units::LONGEST_FLIGHT;
use super::names::{
    Meaning, Role, among, control_name, meaning, meaning_as, names_a_clock, names_a_duration, quantity, words,
};
use super::notes::Notes;
use super::sheet::{Cell, Sheet, quoted};
use super::{ReadError, Result};
use crate::decimal::Decimal;
use crate::units::SECONDS;

/// The columns that hold anything. Margins and spacer columns are not the user's to name.
pub(super) fn used_columns(sheet: &Sheet) -> Vec<usize> {
    let is_used = |&column: &usize| {
        !sheet.headers[column].is_empty()
            || sheet.answers.contains_key(&column)
            || sheet.rows.iter().any(|row| *row.cell(column) != Cell::Blank)
    };
    (0..sheet.headers.len()).filter(is_used).collect()
}

/// What each header means, or else what the user says of its column.
pub(super) fn meanings(sheet: &Sheet) -> Vec<Meaning> {
    let of_column = |(column, header): (usize, &String)| {
        sheet.answered_role(column).map_or_else(|| meaning(header), |role| meaning_as(header, role, u8::MAX))
    };
    sheet.headers.iter().enumerate().map(of_column).collect()
}

pub(super) fn ask_columns(sheet: &Sheet, cause: &str) -> ReadError {
    let (columns, first) = (used_columns(sheet), sheet.rows.first());
    let shown = |&column: &usize| match first.map(|row| row.cell(column)) {
        Some(Cell::Number(value, _)) => format!("{}", Decimal(*value)),
        _ => "?".into(),
    };
    let sample: Vec<_> = columns.iter().take(12).map(shown).collect();
    let message = format!(
        "{cause}. Name the `columns` in order, such as distance_m, tof_s, rpm. The first row is {}.",
        sample.join(", ")
    );
    let names = columns.into_iter().map(|column| sheet.headers[column].clone());
    ReadError::new("columns", Some(sheet.line), &message).with_choices(names.collect())
}

/// The columns to read: not remarks, a log's clock, or a spreadsheet's row numbers.
pub(super) fn numeric_columns(sheet: &Sheet, meanings: &[Meaning], notes: &mut Notes) -> Vec<usize> {
    let mut columns = used_columns(sheet);
    let first = columns.first().copied();
    columns.retain(|&column| {
        if let Some(role) = sheet.answered_role(column) {
            return role != Role::Ignored;
        }
        let cells = || sheet.cells(column);
        let name = control_name(&sheet.headers[column]);
        let texts = cells().filter(|cell| matches!(cell, Cell::Text(_))).count();
        let numbers = cells().filter(|cell| cell.is_numeric()).count();
        let counts_from =
            |start| cells().zip(start..).all(|(cell, index)| *cell == Cell::Number(f64::from(index), None));
        let is_index = Some(column) == first
            && ["", "index", "row", "id", "no"].contains(&&*name)
            && sheet.headers.iter().any(|header| !header.is_empty());
        let is_remark = is_remark(&name) && !sheet.strict && !sheet.is_saved;
        let why = if is_clock(sheet, column) {
            "is a clock"
        } else if meanings[column].role != Role::Control
            && (numbers > 0 || texts > 0 && meanings[column].certainty > 1)
        {
            return true;
        } else if is_tally(&name) && !sheet.is_saved {
            "counts shots"
        } else if is_index && (counts_from(0) || counts_from(1)) {
            "only numbers the rows"
        } else if numbers == 0
            && cells().any(|cell| matches!(cell, Cell::Text(text) if text.ends_with("(…)")))
        {
            "holds calls, which are never run (paste the record that they make, or their numbers)"
        } else if is_remark || texts > numbers && (numbers == 0 || !sheet.strict) {
            "holds text"
        } else if numbers == 0 {
            "is empty"
        } else {
            return true;
        };
        let label = if sheet.headers[column].is_empty() {
            (column + 1).to_string()
        } else {
            quoted(&sheet.headers[column])
        };
        notes.add(format!("Column {label} {why}, and was left out."));
        false
    });
    columns
}

pub(super) fn is_remark(name: &str) -> bool {
    among("note notes comment comments remark remarks", name)
}

/// Whether a header names a count of shots, or the share of them that scored.
pub(super) fn is_tally(header: &str) -> bool {
    let is_count = |word: &String| among("made makes hits scored attempts tries accuracy success", word);
    quantity(header).is_none() && words(header).iter().any(is_count)
}

/// Whether a column tells when each row was logged: by its name, or as seconds that no flight could last.
/// Whole numbers may be milliseconds or frames under the wrong name, and are asked about.
pub(super) fn is_clock(sheet: &Sheet, column: usize) -> bool {
    let header = &sheet.headers[column];
    let numbers = || sheet.cells(column).filter_map(Cell::number);
    let is_in_seconds = meaning_as(header, Role::Time, 0).unit == Some(SECONDS) && names_a_duration(header);
    let is_too_long =
        numbers().any(|time| time > LONGEST_FLIGHT && time.fract() != 0.0) && numbers().is_sorted();
    let may_be_a_flight = meaning(header).role == Role::Time && meaning(header).certainty > 1;
    !sheet.is_saved
        && !may_be_a_flight
        && numbers().any(|time| time > LONGEST_FLIGHT)
        && (names_a_clock(header) || is_in_seconds && is_too_long)
}

/// The one column most surely in a role.
pub(super) fn pick(
    sheet: &Sheet,
    columns: &[usize],
    meanings: &[Meaning],
    role: Role,
    notes: &mut Notes,
) -> Result<Option<usize>> {
    let what = if role == Role::Distance { "the distance" } else { "the time of flight" };
    let candidates = || columns.iter().copied().filter(|&column| meanings[column].role == role);
    let best = candidates().map(|column| meanings[column].certainty).max();
    let mut surest = candidates().filter(|&column| Some(meanings[column].certainty) == best);
    match (surest.next(), surest.next()) {
        (Some(a), Some(b)) => Err(ask_columns(
            sheet,
            &format!("both {} and {} could be {what}", quoted(&sheet.headers[a]), quoted(&sheet.headers[b])),
        )),
        (Some(column), None)
            if sheet.answered_role(column).is_none() && (best < Some(2) || candidates().count() > 1) =>
        {
            notes.add(format!("{} was taken to be {what}.", quoted(&sheet.headers[column])));
            Ok(Some(column))
        }
        (column, _) => Ok(column),
    }
}
