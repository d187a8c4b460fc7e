//! Which candidates make up one table.
//!
//! A program often has a map for each column, and a second set of them for passing or for another robot. Two lists
//! that give the same curve cannot be in one table, so whatever tells them apart (a class, a receiver, a word in
//! their names) marks a table. Lists with the same marks go together.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::candidate::Candidate;
use super::list::NumberList;
use super::names::qualifiers;

/// Lists that may be a firing table.
pub(super) struct Table<'a> {
    marks: Vec<String>,
    pub(super) members: Vec<&'a Candidate<'a>>,
}

/// The tables that some `candidates` could make, the likeliest first.
pub(super) fn tables<'a>(candidates: &'a [Candidate<'a>]) -> Vec<Table<'a>> {
    let telling = telling_labels(candidates);
    let mut tables: Vec<Table> = Vec::new();
    for candidate in candidates {
        let mut marks = labels(candidate.list);
        marks.retain(|label| telling.contains(label));
        let takes_it = |table: &&mut Table| {
            let belongs = !marks.is_empty() || table.members.iter().any(|member| member.goes_with(candidate));
            table.marks == marks && belongs && !table.rivals(candidate)
        };
        match tables.iter_mut().find(takes_it) {
            Some(table) => table.members.push(candidate),
            None => tables.push(Table { marks, members: vec![candidate] }),
        }
    }
    share_the_unmarked(&mut tables);
    tables.sort_by_key(|table| {
        Reverse(table.members.iter().map(|member| member.known_quantities()).sum::<usize>())
    });
    tables
}

/// Two robots may have a flywheel map each, and one map of times between them.
fn share_the_unmarked(tables: &mut Vec<Table>) {
    let Some(index) = tables.iter().position(|table| table.marks.is_empty()) else { return };
    let shared = tables[index].members.clone();
    let can_take = |table: &Table| {
        let suits = |candidate: &&Candidate| table.members[0].overlaps(candidate) && !table.rivals(candidate);
        shared.iter().all(suits) && shared.iter().any(|candidate| candidate.known_quantities() > 0)
    };
    let mut marked: Vec<&mut Table> = tables.iter_mut().filter(|table| !table.marks.is_empty()).collect();
    if marked.len() > 1 && marked.iter().all(|table| can_take(table)) {
        marked.iter_mut().for_each(|table| table.members.extend(&shared));
        tables.remove(index);
    }
}

/// Its scopes, the objects that hold it, the words of its own name, and which part of a log it is.
fn labels(list: &NumberList) -> Vec<String> {
    let (holders, name) = list.path();
    let holders = holders.split('.').filter(|holder| !holder.is_empty()).map(String::from);
    list.scopes.iter().cloned().chain(holders).chain(qualifiers(name)).chain(list.part.clone()).collect()
}

/// The labels that one of two rivals has and the other lacks.
fn telling_labels(candidates: &[Candidate]) -> HashSet<String> {
    let labelled: Vec<_> = candidates.iter().map(|candidate| (candidate, labels(candidate.list))).collect();
    let mut telling = HashSet::new();
    for (candidate, own) in &labelled {
        for (_, others) in labelled.iter().filter(|(other, _)| candidate.rivals(other)) {
            telling.extend(own.iter().filter(|label| !others.contains(label)).cloned());
        }
    }
    telling
}

impl<'a> Table<'a> {
    fn rivals(&self, candidate: &Candidate) -> bool {
        self.members.iter().any(|member| member.rivals(candidate))
    }

    /// Why it should not be read without asking.
    pub(super) fn doubt(&self) -> Option<String> {
        let is_stranger = |member: &&&Candidate| {
            let is_elsewhere = |other: &&Candidate| other.list.scopes.first() != member.list.scopes.first();
            member.known_quantities() == 0 && self.members.iter().any(is_elsewhere)
        };
        let stranger = self.members.iter().find(is_stranger).map(|member| {
            format!("“{}” has the table's distances, but is kept somewhere else", member.list.name)
        });
        self.members.iter().find_map(|member| member.doubt()).or(stranger)
    }

    /// Those of its members, each after its array of distances.
    pub(super) fn lists(&self) -> Vec<&'a NumberList> {
        let mut seen = HashSet::new();
        let lists = self.members.iter().flat_map(|member| member.keys.into_iter().chain([member.list]));
        lists.filter(|list| seen.insert(&list.name)).collect()
    }

    /// A single list goes by its own name, unless that needed its scope to tell it from another.
    /// Only the table that `is_first` can be the main one.
    pub(super) fn name(&self, is_first: bool) -> String {
        match self.lists()[..] {
            [only] if self.marks.is_empty() || only.name == only.variable || only.part.is_some() => {
                only.name.clone()
            }
            _ if self.marks.is_empty() && is_first => "main".into(),
            [first, ..] if self.marks.is_empty() => format!("{} and others", first.name),
            _ => self.marks.join(" "),
        }
    }
}
