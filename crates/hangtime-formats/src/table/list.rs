//! A list of numbers, as a file holds it, whatever it is about.

use std::collections::HashMap;

use super::FoundList;
use super::columns::used_columns;
use super::sheet::{Cell, Sheet};

#[derive(Clone, Debug, Default)]
pub(super) struct NumberList {
    /// Unique in its file, once [`name_apart`] has run.
    pub(super) name: String,
    /// What the file calls it, such as `hub.rpmMap` or a sheet's title. It may be empty.
    pub(super) variable: String,
    /// The classes, functions and branches that it is in, from the outermost.
    pub(super) scopes: Vec<String>,
    pub(super) shape: Shape,
    pub(super) sheet: Sheet,
    pub(super) notes: Vec<String>,
    /// For an array, the one that a call takes just before it, as in `interp(x, keys, values)`.
    pub(super) passed_after: Option<String>,
    /// For some of the rows of a log, what tells them from the rest: `hood = 20`.
    pub(super) part: Option<String>,
    /// Whether the program goes on to change it, so that its numbers are not those in force.
    pub(super) is_changed: bool,
    /// Why it is read only once it is chosen.
    pub(super) doubt: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shape {
    #[default]
    Rows,
    /// Rows that are added under a key, which is their first value.
    Map,
    /// One number in each row.
    Array,
    /// The arguments of several calls of one function.
    Calls,
    /// Poses or transforms.
    Geometry,
}

impl NumberList {
    /// The objects that hold it, and its own name.
    pub(super) fn path(&self) -> (&str, &str) {
        self.variable.rsplit_once('.').filter(|_| self.sheet.strict).unwrap_or(("", &self.variable))
    }

    pub(super) fn is_beside(&self, other: &Self) -> bool {
        self.scopes == other.scopes && self.path().0 == other.path().0
    }

    pub(super) fn found(&self, is_likely: bool) -> FoundList {
        let columns = used_columns(&self.sheet);
        let rows =
            self.sheet.rows.iter().filter(|row| self.sheet.strict || row.cells.iter().any(Cell::is_numeric));
        let number = |cell: &Cell| cell.number().filter(|number| number.is_finite() && !self.is_changed);
        FoundList {
            name: self.name.clone(),
            line: self.sheet.line,
            rows: rows.map(|row| columns.iter().map(|&column| number(row.cell(column))).collect()).collect(),
            is_likely,
        }
    }
}

/// Gives each list the shortest name that no other has: its variable, then with its scope, its line, or a count.
pub(super) fn name_apart(lists: &mut [NumberList]) {
    for list in lists.iter_mut() {
        let words: Vec<&str> = [&list.variable].into_iter().chain(&list.part).map(String::as_str).collect();
        list.name = words.join(", ").trim_start_matches(", ").into();
        if list.name.is_empty() {
            list.name = format!("line {}", list.sheet.line);
        }
    }
    lengthen_repeats(lists, |list, _| match list.scopes.last() {
        Some(scope) => format!("{scope}.{}", list.name),
        None => list.name.clone(),
    });
    lengthen_repeats(lists, |list, _| format!("{} at line {}", list.name, list.sheet.line));
    lengthen_repeats(lists, |list, index| format!("{} #{}", list.name, index + 1));
}

fn lengthen_repeats(lists: &mut [NumberList], longer: impl Fn(&NumberList, usize) -> String) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for list in lists.iter() {
        *counts.entry(list.name.clone()).or_default() += 1;
    }
    for (index, list) in lists.iter_mut().enumerate() {
        if counts[&list.name] > 1 {
            list.name = longer(list, index);
        }
    }
}
