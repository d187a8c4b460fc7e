//! The blocks of each release, from the tables that `scripts/blocks` makes.
//!
//! A table's words are parted by spaces. `@ RELEASE [STAMP]` lists a release. A block's line is `NAME SINCE UNTIL …`,
//! where `-` means none, and goes on in one of two ways:
//!
//! - Java: `cube` or `-`; its slab; and each property as `name=default|other|…`.
//! - Bedrock: the Java block's default state, in Bedrock's terms; then rules, as `property=value>[changed states]`.
//!   A rule that has a name before its bracket replaces the whole state.

use super::state::State;
use super::version::{Number, parse_number};

pub(super) const JAVA: Table = Table(include_str!("tables/java.txt"));
pub(super) const BEDROCK: Table = Table(include_str!("tables/bedrock.txt"));

#[derive(Clone, Copy)]
pub(super) struct Table(&'static str);

/// The blocks of one release.
#[derive(Clone, Copy)]
pub(super) struct Registry {
    table: Table,
    pub(super) release: Number,
    /// Bedrock's version of block states, by which a later game upgrades them.
    pub(super) stamp: i32,
    /// Whether the game is newer than the table, and so may have blocks that are not in it.
    pub(super) is_outdated: bool,
}

/// A block, over a run of releases.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) name: &'static str,
    /// The rest of its line, from SINCE.
    words: &'static str,
}

impl Table {
    /// The last release that is not after this version; or else the first.
    pub(super) fn at(self, version: Number) -> Registry {
        let listed = self.0.lines().skip(1).map_while(|line| line.strip_prefix("@ "));
        let releases: Vec<(Number, i32)> = listed.filter_map(parse_release).collect();
        let &(release, stamp) =
            releases.iter().rfind(|(release, _)| *release <= version).unwrap_or(&releases[0]);
        // Hotfixes add no blocks. Java numbers them as 26.1.2, and Bedrock as 1.26.61.
        let without_hotfix = |[major, minor, patch]: Number| [major, minor, patch / 10];
        let is_outdated =
            releases.iter().all(|&(release, _)| without_hotfix(release) < without_hotfix(version));
        Registry { table: self, release, stamp, is_outdated }
    }

    /// A block as it last was.
    pub(super) fn latest(self, name: &str) -> Option<Row> {
        self.rows().filter(|row| row.name == name).last()
    }

    fn rows(self) -> impl Iterator<Item = Row> {
        let lines = self.0.lines().filter(|line| !line.starts_with(['#', '@']));
        lines.filter_map(|line| line.split_once(' ')).map(|(name, words)| Row { name, words })
    }
}

fn parse_release(words: &str) -> Option<(Number, i32)> {
    let (release, stamp) = words.split_once(' ').unwrap_or((words, "0"));
    Some((parse_number(release)?, stamp.parse().ok()?))
}

impl Registry {
    pub(super) fn get(self, name: &str) -> Option<Row> {
        self.table.rows().find(|row| row.name == name && row.is_in(self.release))
    }

    /// In alphabetical order.
    pub(super) fn rows(self) -> impl Iterator<Item = Row> {
        self.table.rows().filter(move |row| row.is_in(self.release))
    }

    /// The name that is fewest slips of the keyboard away.
    pub(super) fn nearest(self, name: &str) -> &'static str {
        let names = self.rows().map(|row| row.name);
        names.min_by_key(|known| strsim::osa_distance(name, known)).unwrap_or_default()
    }
}

impl Row {
    fn is_in(self, release: Number) -> bool {
        let mut bounds = self.words.split(' ').map(parse_number);
        let [since, until] = [bounds.next().flatten(), bounds.next().flatten()];
        since.is_some_and(|since| since <= release) && until.is_none_or(|until| release < until)
    }

    fn details(self) -> impl Iterator<Item = &'static str> {
        self.words.split(' ').skip(2)
    }

    /// Of a Java block: whether it fills its place.
    pub(super) fn is_cube(self) -> bool {
        self.details().next() == Some("cube")
    }

    /// Of a Java block: the slab that is made of it.
    pub(super) fn slab(self) -> Option<&'static str> {
        self.details().nth(1).filter(|slab| *slab != "-")
    }

    /// Of a Java block: each property, and its values with the default first.
    pub(super) fn properties(self) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        let pairs = self.details().skip(2).filter_map(|word| word.split_once('='));
        pairs.map(|(name, values)| (name, values.split('|').collect()))
    }

    /// Of a Bedrock block: a `java` state in Bedrock's terms.
    pub(super) fn translate(self, java: &State) -> State {
        let read = |text| State::parse(text).expect("the table's states are well formed");
        let mut words = self.details();
        let base = read(words.next().unwrap_or_default());
        let holds = |condition: &str| {
            condition.split_once('=').is_some_and(|(key, value)| java.get(key) == Some(value))
        };
        let rules = words.filter_map(|word| word.split_once('>')).filter(|(condition, _)| holds(condition));
        let (changes, replacements): (Vec<State>, _) =
            rules.map(|(_, effect)| read(effect)).partition(|effect| effect.name.is_empty());

        let mut state = replacements.into_iter().next().unwrap_or(base);
        for (key, value) in changes.into_iter().flat_map(|change| change.properties) {
            state.properties.entry(key).and_modify(|known| *known = value);
        }
        state
    }
}
