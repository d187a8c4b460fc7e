//! A table's columns as the user sees them, and the names, roles and units that the user gives them.

use super::choose::FIRST_ROWS;
use super::columns::{ask_columns, meanings, numeric_columns, pick, used_columns};
use super::names::Role;
use super::notes::Notes;
use super::sheet::{Cell, Sheet};
use super::{Column, Options, ReadError, Result};

/// Each column that holds anything, as its sheet and its index there.
fn positions(sheets: &[Sheet]) -> Vec<(usize, usize)> {
    let of_sheet = |(index, sheet)| used_columns(sheet).into_iter().map(move |column| (index, column));
    sheets.iter().enumerate().flat_map(of_sheet).collect()
}

/// Applies the options that have an item for each column.
pub(super) fn apply(sheets: &mut [Sheet], options: &Options) -> Result<()> {
    let positions = positions(sheets);
    let counts =
        [("roles", options.roles.as_ref().map(Vec::len)), ("units", options.units.as_ref().map(Vec::len))];
    for (field, count) in counts {
        if let Some(count) = count.filter(|&count| count != positions.len()) {
            let message = format!("The table has {} columns, but `{field}` has {count}.", positions.len());
            return Err(ReadError::new(field, None, &message));
        }
    }
    match &options.columns {
        Some(names) if names.len() == positions.len() => {
            for (&(sheet, column), name) in positions.iter().zip(names) {
                rename(&mut sheets[sheet], column, name);
            }
        }
        Some(names) => rename_the_unnamed(sheets, names)?,
        None => {}
    }
    for (&(sheet, column), &role) in positions.iter().zip(options.roles.iter().flatten()) {
        sheets[sheet].answers.entry(column).or_default().role = Some(role);
    }
    for (&(sheet, column), unit) in positions.iter().zip(options.units.iter().flatten()) {
        sheets[sheet].answers.entry(column).or_default().unit =
            Some(unit.clone()).filter(|unit| !unit.is_empty());
    }
    Ok(())
}

/// In a table of several maps, names may be given for just the one that lacks some.
fn rename_the_unnamed(sheets: &mut [Sheet], names: &[String]) -> Result<()> {
    let is_lone = sheets.len() == 1;
    for sheet in sheets.iter_mut().filter(|sheet| is_lone || sheet.headers.iter().any(String::is_empty)) {
        let used = used_columns(sheet);
        if used.len() != names.len() {
            let cause = format!("the table has {} columns, but {} are named", used.len(), names.len());
            return Err(ask_columns(sheet, &cause));
        }
        used.into_iter().zip(names).for_each(|(column, name)| rename(sheet, column, name));
    }
    Ok(())
}

/// An empty name drops its column.
fn rename(sheet: &mut Sheet, column: usize, name: &str) {
    sheet.headers[column] = name.trim().into();
    sheet.answers.entry(column).or_default().role = name.trim().is_empty().then_some(Role::Ignored);
}

/// Every column, with the role that it has or would have.
pub(super) fn describe(sheets: &[Sheet]) -> Vec<Column> {
    let roles: Vec<Vec<Role>> = sheets.iter().map(roles).collect();
    let column = |(index, column): (usize, usize)| {
        let sheet: &Sheet = &sheets[index];
        let cells = || sheet.cells(column).filter(|cell| **cell != Cell::Blank);
        Column {
            name: sheet.headers[column].clone(),
            role: roles[index][column],
            line: sheet.line,
            first: cells().take(FIRST_ROWS).map(ToString::to_string).collect(),
            has_units: cells().all(|cell| matches!(cell, Cell::Number(_, Some(_)))),
        }
    };
    positions(sheets).into_iter().map(column).collect()
}

fn roles(sheet: &Sheet) -> Vec<Role> {
    let (meanings, unread) = (meanings(sheet), &mut Notes::default());
    let columns = numeric_columns(sheet, &meanings, unread);
    let mut roles = vec![Role::Ignored; sheet.headers.len()];
    for &column in &columns {
        roles[column] = sheet.answered_role(column).unwrap_or(Role::Control);
    }
    for role in [Role::Distance, Role::Time] {
        if let Ok(Some(column)) = pick(sheet, &columns, &meanings, role, unread) {
            roles[column] = role;
        }
    }
    roles
}
