//! Which of an input's lists are read. Unless the options say, or there is only one plausible table, that is a question.

use std::collections::HashSet;

use super::candidate::Candidate;
use super::group::tables;
use super::list::NumberList;
use super::sheet::quoted;
use super::{Offer, Options, ReadError, Result};

/// The most tables that a message names.
const MOST_NAMED: usize = 8;
/// The rows of each that are shown.
pub(super) const FIRST_ROWS: usize = 3;

/// Some lists under one name.
pub(super) struct Choice<'a> {
    name: String,
    pub(super) lists: Vec<&'a NumberList>,
    doubt: Option<String>,
}

/// The plausible tables, the likeliest first.
pub(super) fn plausible(all: &[NumberList]) -> Vec<Choice<'_>> {
    if all.len() == 1 || !all.is_empty() && all.iter().all(|list| list.sheet.is_saved && list.sheet.strict) {
        let doubt = all[0].doubt.clone();
        return vec![Choice { name: all[0].name.clone(), lists: all.iter().collect(), doubt }];
    }
    let candidates: Vec<Candidate> = all.iter().filter_map(|list| Candidate::new(list, all)).collect();
    let mut taken = HashSet::new();
    let mut choices = Vec::new();
    for table in tables(&candidates) {
        let lists: Vec<_> = table.lists().iter().filter_map(|list| named(all, &list.name)).collect();
        let mut name = table.name(!taken.contains("main"));
        if !taken.insert(name.clone()) {
            name = format!("{name}, with {}", lists[0].name);
        }
        choices.push(Choice { name, lists, doubt: table.doubt() });
    }
    choices
}

/// The lists to read, in the order of the file.
pub(super) fn choose<'a>(all: &'a [NumberList], options: &Options) -> Result<Vec<&'a NumberList>> {
    if all.is_empty() {
        let message = "No table was found: no line has a distance and a value. Paste rows such as “2.5, 0.9, 3000”, or the code that holds them.";
        return Err(ReadError::new("input", None, message));
    }
    let tables = plausible(all);
    let chosen: Vec<&NumberList> = match (&options.lists, &options.table, &tables[..]) {
        (Some(_), Some(_), _) => {
            return Err(ReadError::new(
                "lists",
                None,
                "`lists` does not combine with `table`; give one or the other.",
            ));
        }
        (Some(names), None, _) => by_name(all, names)?,
        (None, Some(name), _) => match tables.iter().find(|table| table.name == *name) {
            Some(table) => table.lists.clone(),
            None => {
                let unknown = || ask(all, &tables, &format!("No table is called {}.", quoted(name)));
                vec![named(all, name).ok_or_else(unknown)?]
            }
        },
        (None, None, [only]) => match &only.doubt {
            None => only.lists.clone(),
            Some(doubt) => return Err(ask(all, &tables, &format!("{doubt}."))),
        },
        (None, None, []) => return Err(ask(all, &tables, "No list here is plainly against distance.")),
        (None, None, _) => {
            return Err(ask(all, &tables, &format!("There could be {} tables here.", tables.len())));
        }
    };
    Ok(all.iter().filter(|list| chosen.iter().any(|other| other.name == list.name)).collect())
}

fn named<'a>(all: &'a [NumberList], name: &str) -> Option<&'a NumberList> {
    all.iter().find(|list| list.name == name)
}

fn by_name<'a>(all: &'a [NumberList], names: &[String]) -> Result<Vec<&'a NumberList>> {
    let refuse = |message: &str| {
        ReadError::new("lists", None, message)
            .with_choices(all.iter().map(|list| list.name.clone()).collect())
    };
    if names.is_empty() {
        return Err(refuse("Choose at least one of the `lists`."));
    }
    let unknown = |name| refuse(&format!("None of the `lists` is called {}.", quoted(name)));
    names.iter().map(|name| named(all, name).ok_or_else(|| unknown(name))).collect()
}

/// The question. It offers the plausible `tables`, and then every list on its own.
fn ask(all: &[NumberList], tables: &[Choice], cause: &str) -> ReadError {
    let mut offers: Vec<Offer> = tables.iter().map(|table| offer(&table.name, &table.lists)).collect();
    let others = all.iter().filter(|list| tables.iter().all(|table| table.name != list.name));
    offers.extend(others.map(|list| offer(&list.name, &[list])));

    let shown = |offer: &Offer| {
        let rows: Vec<String> = offer.rows.iter().map(|row| row.join(", ")).collect();
        format!("{} (line {}: {})", quoted(&offer.name), offer.line, rows.join("; "))
    };
    let count = if tables.is_empty() { MOST_NAMED } else { tables.len().min(MOST_NAMED) };
    let listed: Vec<String> = offers.iter().take(count).map(shown).collect();
    let message = format!("{cause} Name the `lists` to read, or choose a `table`: {}.", listed.join(", "));
    let mut error = ReadError::new("table", None, &message);
    error.choices = offers.iter().map(|offer| offer.name.clone()).collect();
    error.line = offers[..tables.len()].iter().take(2).map(|offer| offer.line).max();
    error.details.tables = offers;
    error
}

fn offer(name: &str, lists: &[&NumberList]) -> Offer {
    let sheet = &lists[0].sheet;
    let rows = sheet.rows.iter().take(FIRST_ROWS);
    Offer {
        name: name.into(),
        line: sheet.line,
        rows: rows.map(|row| row.cells.iter().take(6).map(ToString::to_string).collect()).collect(),
        lists: lists.iter().map(|list| list.name.clone()).collect(),
    }
}
