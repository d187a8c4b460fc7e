//! Which of an input's tables is read.

use super::sheet::{Found, Sheet, quoted};
use super::{Candidate, Options, ReadError, Result};

/// The most tables that are offered to choose from.
const MOST_CHOICES: usize = 40;
/// The rows of each that are shown.
pub(super) const FIRST_ROWS: usize = 3;

pub(super) fn choose(mut found: Vec<Found>, options: &Options) -> Result<Found> {
    name_apart(&mut found);
    let likely = || found.iter().enumerate().filter(|(_, table)| !table.is_unlikely).take(MOST_CHOICES);
    let chosen = match &options.table {
        Some(name) => found.iter().position(|table| table.name == *name),
        None => likely().next().filter(|_| likely().count() == 1).map(|(index, _)| index),
    };
    if let Some(index) = chosen {
        return Ok(found.swap_remove(index));
    }

    let tables: Vec<Candidate> = likely().map(|(_, table)| candidate(table)).collect();
    let shown = |table: &Candidate| {
        let rows: Vec<String> = table.rows.iter().map(|row| row.join(", ")).collect();
        format!("{} (line {}: {})", quoted(&table.name), table.line, rows.join("; "))
    };
    let listed = tables.iter().map(shown).collect::<Vec<_>>().join(", ");
    let message = match &options.table {
        Some(name) => {
            format!("No table is called {}. Choose one of these as `table`: {listed}.", quoted(name))
        }
        None => format!("There are {} tables: {listed}. Choose one as `table`.", tables.len()),
    };
    let mut error = ReadError::new("table", None, &message)
        .with_choices(tables.iter().map(|table| table.name.clone()).collect());
    error.line = tables.get(1).map(|table| table.line);
    error.details.tables = tables;
    Err(error)
}

fn line(table: &Found) -> usize {
    table.sheets.first().map_or(1, |sheet| sheet.line)
}

fn name_apart(found: &mut [Found]) {
    let mut taken = std::collections::HashSet::new();
    for table in found {
        if table.name.is_empty() {
            table.name = format!("line {}", line(table));
        }
        if !taken.insert(table.name.clone()) {
            table.name = format!("{} at line {}", table.name, line(table));
        }
    }
}

fn candidate(table: &Found) -> Candidate {
    let first_rows = |sheet: &Sheet| {
        let rows = sheet.rows.iter().take(FIRST_ROWS);
        rows.map(|row| row.cells.iter().take(6).map(ToString::to_string).collect()).collect()
    };
    Candidate {
        name: table.name.clone(),
        line: line(table),
        rows: table.sheets.first().map_or(Vec::new(), first_rows),
    }
}
