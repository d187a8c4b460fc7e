//! Which sheets make up one table. A program often has a map for each column, and a second set of them for passing.

use super::harvest::Source;
use crate::table::names::{Role, control_name, meaning, qualifiers, words};
use crate::table::sheet::Found;

/// Words that mark a second table, even where it has no flight times of its own to clash.
const SECOND_TABLE: [&str; 9] =
    ["pass", "passing", "feeding", "lob", "ferry", "ferrying", "shuttle", "shuttling", "old"];

pub(super) fn tables(sources: Vec<Source>, notes: &[String]) -> Vec<Found> {
    let timed: Vec<Vec<String>> = sources
        .iter()
        .filter(|source| curves(source).iter().any(String::is_empty))
        .map(|source| qualifiers(&source.name))
        .collect();
    let tells_apart =
        |word: &String| (1..timed.len()).contains(&timed.iter().filter(|words| words.contains(word)).count());

    // Each table so far, with the words that mark it and the curves that it has.
    let mut tables: Vec<(Vec<String>, Vec<String>, Found)> = Vec::new();
    for source in sources {
        let marks: Vec<String> = words(&source.name)
            .into_iter()
            .filter(|word| tells_apart(word) || SECOND_TABLE.contains(&word.as_str()))
            .collect();
        let curves = curves(&source);
        let joined = tables
            .iter_mut()
            .find(|(others, has, _)| *others == marks && curves.iter().all(|curve| !has.contains(curve)));
        if let Some((_, has, table)) = joined {
            table.name = if marks.is_empty() { "main".into() } else { marks.join(" ") };
            has.extend(curves);
            table.sheets.push(source.sheet);
            table.notes.extend(source.notes);
        } else {
            let name =
                if source.name.is_empty() { format!("line {}", source.sheet.line) } else { source.name };
            tables.push((
                marks,
                curves,
                Found { name, sheets: vec![source.sheet], notes: [notes, &source.notes].concat() },
            ));
        }
    }
    tables.into_iter().map(|(_, _, table)| table).collect()
}

/// The names of the curves that a source gives. The time of flight's is empty, and unnamed ones clash with each other.
fn curves(source: &Source) -> Vec<String> {
    let name = |header: &String| match meaning(header).role {
        Role::Distance => None,
        Role::Time => Some(String::new()),
        Role::Control => Some(format!("control {}", control_name(header))),
    };
    source.sheet.headers.iter().filter_map(name).collect()
}
