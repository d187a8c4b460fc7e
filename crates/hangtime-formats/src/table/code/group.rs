//! Which sheets make up one table.
//!
//! A program often has a map for each column, and a second set of them for passing or for another robot. Two sheets
//! that give the same curve cannot be in one table, so whatever tells them apart (a class, a receiver, a word in
//! their names) marks a table. Sheets with the same marks go together.

use super::evidence::{Evidence, TELLING_ROWS};
use super::harvest::Source;
use super::place::Frame;
use crate::table::names::{Role, among, control_name, meaning, qualifiers, words};
use crate::table::sheet::{Answer, Found, Sheet, quoted};

/// Words that mark another kind of shot, which shares nothing with the main one.
const PURPOSES: &str = "pass passing feeding lob ferry ferrying shuttle shuttling old";
/// Words that mark another robot or another field.
const VARIANTS: &str = "comp competition practice proto prototype alpha beta backup red blue";

struct Table<'s> {
    marks: Vec<String>,
    members: Vec<&'s Source>,
}

/// The tables that the best evidence makes, and after them the other lists, which can still be asked for by name.
pub(super) fn tables(mut sources: Vec<Source>) -> Vec<Found> {
    promote_those_with_the_same_distances(&mut sources);
    let best = sources.iter().map(|source| source.evidence).max();
    let (likely, others): (Vec<&Source>, Vec<&Source>) =
        sources.iter().partition(|source| Some(source.evidence) == best);
    let doubtful: Vec<&Source> =
        others.iter().copied().filter(|source| source.evidence == Evidence::Doubtful).collect();

    let alone = |source| Table { marks: Vec::new(), members: vec![source] };
    let tables = if best == Some(Evidence::Foreign) {
        likely.into_iter().map(alone).collect()
    } else {
        grouped(&likely)
    };
    let mut found: Vec<Found> = tables.iter().map(|table| table.found(&tables, &doubtful)).collect();
    found.extend(
        others.into_iter().map(|source| Found { is_unlikely: true, ..alone(source).found(&[], &[]) }),
    );
    found
}

/// A list with an odd name is part of the table if most of its keys are that table's distances.
fn promote_those_with_the_same_distances(sources: &mut [Source]) {
    let keys = |source: &Source| -> Vec<f64> {
        source.sheet.rows.iter().filter_map(|row| row.cell(0).number()).collect()
    };
    let mut known: Vec<f64> =
        sources.iter().filter(|source| source.evidence == Evidence::Clear).flat_map(keys).collect();
    known.sort_by(f64::total_cmp);
    for source in
        sources.iter_mut().filter(|source| source.evidence == Evidence::Doubtful && !source.name.is_empty())
    {
        let shared = keys(source)
            .iter()
            .filter(|key| known.binary_search_by(|own| own.total_cmp(key)).is_ok())
            .count();
        if shared >= 2 && 2 * shared > source.sheet.rows.len() {
            source.evidence = Evidence::Clear;
        }
    }
}

fn grouped<'s>(sources: &[&'s Source]) -> Vec<Table<'s>> {
    let telling = telling_labels(sources);
    let mut tables: Vec<Table> = Vec::new();
    for &source in sources {
        let marks = marks(source, &telling);
        match tables.iter_mut().find(|table| table.marks == marks && !table.clashes_with(source)) {
            Some(table) => table.members.push(source),
            None => tables.push(Table { marks, members: vec![source] }),
        }
    }
    share_the_unmarked(&mut tables);
    tables
}

/// Two robots may have a flywheel map each, and one map of times between them.
fn share_the_unmarked(tables: &mut Vec<Table>) {
    let Some(index) = tables.iter().position(|table| table.marks.is_empty()) else { return };
    let shared = tables[index].members.clone();
    let can_share =
        |table: &Table| !table.marks.is_empty() && !table.marks.iter().any(|mark| among(PURPOSES, mark));
    let mut takers: Vec<&mut Table> = tables.iter_mut().filter(|table| can_share(table)).collect();
    if takers.is_empty() || takers.iter().any(|table| shared.iter().any(|source| table.clashes_with(source)))
    {
        return;
    }
    takers.iter_mut().for_each(|table| table.members.extend(&shared));
    tables.remove(index);
}

/// The classes, functions and branches that a source is in, and the objects that hold it.
fn scopes(source: &Source) -> Vec<String> {
    let receivers = source.name.split('.').rev().skip(1).map(String::from);
    source.place.0.iter().map(Frame::label).chain(receivers).collect()
}

/// Its scopes, and the words of its own name.
fn labels(source: &Source) -> Vec<String> {
    [scopes(source), qualifiers(source.name.rsplit('.').next().unwrap_or_default())].concat()
}

/// The labels that one of two clashing sources has and the other lacks.
fn telling_labels(sources: &[&Source]) -> Vec<String> {
    let described: Vec<_> = sources.iter().map(|source| (curves(source), labels(source))).collect();
    let mut telling = Vec::new();
    for (own_curves, own_labels) in &described {
        let rivals =
            || described.iter().filter(|(curves, _)| curves.iter().any(|curve| own_curves.contains(curve)));
        telling.extend(
            own_labels.iter().filter(|label| rivals().any(|(_, labels)| !labels.contains(label))).cloned(),
        );
    }
    telling
}

fn marks(source: &Source, telling: &[String]) -> Vec<String> {
    let (mut marks, rest): (Vec<String>, Vec<String>) =
        labels(source).into_iter().partition(|label| telling.contains(label));
    let is_marking = |word: &String| among(PURPOSES, word) || among(VARIANTS, word);
    marks.extend(rest.iter().flat_map(|label| words(label)).filter(is_marking));
    marks.dedup();
    marks
}

/// The names of the curves that a source gives. The time of flight's is empty, and unnamed ones clash with each other.
fn curves(source: &Source) -> Vec<String> {
    let name = |header: &String| match meaning(header).role {
        Role::Distance | Role::Ignored => None,
        Role::Time => Some(String::new()),
        Role::Control => Some(format!("control {}", control_name(header))),
    };
    source.sheet.headers.iter().filter_map(name).collect()
}

impl Table<'_> {
    fn clashes_with(&self, source: &Source) -> bool {
        let added = curves(source);
        self.members.iter().flat_map(|member| curves(member)).any(|curve| added.contains(&curve))
    }

    /// A single list goes by its own name, if no other table has a list of that name.
    fn name(&self, all: &[Table]) -> String {
        let namesakes = |name: &str| {
            all.iter().flat_map(|table| &table.members).filter(|other| other.name == name).count()
        };
        match self.members[..] {
            [only] if self.marks.is_empty() && only.name.is_empty() => format!("line {}", only.sheet.line),
            [only] if !only.name.is_empty() && (self.marks.is_empty() || namesakes(&only.name) <= 1) => {
                only.name.clone()
            }
            _ if self.marks.is_empty() => "main".into(),
            _ => self.marks.join(" "),
        }
    }

    /// A `doubtful` map beside the table is listed with it but left out, so that it can be given a role.
    fn found(&self, all: &[Table], doubtful: &[&Source]) -> Found {
        let mut found = Found { name: self.name(all), ..Found::default() };
        for member in &self.members {
            found.sheets.push(member.sheet.clone());
            found.notes.extend_from_slice(&member.notes);
        }
        let is_beside = |source: &&&Source| {
            let is_a_curve =
                source.sheet.rows.len() >= TELLING_ROWS && !source.sheet.headers.iter().any(String::is_empty);
            is_a_curve && self.members.iter().any(|member| member.place.class() == source.place.class())
        };
        for Source { name, sheet, .. } in doubtful.iter().filter(is_beside) {
            let answers = (1..sheet.headers.len()).map(|column| (column, Answer::LEFT_OUT)).collect();
            found.sheets.push(Sheet { answers, ..sheet.clone() });
            found.notes.push(format!(
                "Line {}: nothing shows that {} is part of the table, so it was left out.",
                sheet.line,
                quoted(name)
            ));
        }
        found
    }
}
