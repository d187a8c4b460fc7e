//! Which lists could give a firing table's curves. That goes by their numbers, and by what their keys are said to be.

use super::list::{NumberList, Shape};
use super::names::{
    Quantity, Role, control_name, ends_with_a_quantity, is_plain_quantity, meaning, qualifiers, quantity,
    words,
};
use super::sheet::Cell;
use crate::units::{Dimension, METRES, Unit};

/// Any function may be called twice with numbers. It takes this many calls to look like a table.
const LEAST_CALLS: usize = 3;
/// Rows that were typed by hand may be out of order this often.
const OUT_OF_ORDER: f64 = 0.25;
/// Lists are at the same distances if this share of the shorter one's are the other's too.
const SHARED: f64 = 0.75;

/// Curves against distance: a list of rows, or an array beside one of distances.
#[derive(Debug)]
pub(super) struct Candidate<'a> {
    pub(super) list: &'a NumberList,
    /// For an array, the one that holds its distances.
    pub(super) keys: Option<&'a NumberList>,
    /// In metres, as far as the file says; ascending and distinct.
    distances: Vec<f64>,
    /// The headers of its curves.
    headers: Vec<String>,
}

impl<'a> Candidate<'a> {
    /// `None` if the `list` cannot be against distance, among `all` the file's lists.
    pub(super) fn new(list: &'a NumberList, all: &'a [NumberList]) -> Option<Self> {
        let keys = if list.shape == Shape::Array { Some(keys_for(list, all.iter())?) } else { None };
        let key_sheet = &keys.unwrap_or(list).sheet;
        let column = key_sheet.named_distance().filter(|_| list.shape != Shape::Map).unwrap_or(0);
        let key_header = key_sheet.headers.get(column)?;
        let is_curve = |&(index, _): &(usize, &String)| keys.is_some() || index != column;
        let headers =
            list.sheet.headers.iter().enumerate().filter(is_curve).map(|(_, header)| header.clone());

        let bare_unit = meaning(key_header).unit.unwrap_or(METRES);
        let in_metres = |cell: &Cell| Some(cell.unit().unwrap_or(bare_unit).convert(cell.number()?, &METRES));
        let written: Vec<f64> = key_sheet.cells(column).filter_map(in_metres).collect();
        let mut distances = written.clone();
        distances.sort_by(f64::total_cmp);
        distances.dedup();
        let candidate = Self { list, keys, distances, headers: headers.collect() };

        let units: Vec<Unit> = key_sheet.cells(column).filter_map(Cell::unit).collect();
        let is_stated = !units.is_empty()
            || meaning(key_header).role == Role::Distance && meaning(key_header).certainty != 1;
        let is_plausible = list.shape != Shape::Geometry
            && !is_keyed_by_something_else(list, key_header, &units)
            && candidate.has_rows_of_a_table(
                key_sheet.cells(column).filter(|cell| matches!(cell, Cell::Unknown(_))).count(),
            )
            && (is_stated || list.shape == Shape::Map || is_nearly_in_order(&written));
        is_plausible.then_some(candidate)
    }

    /// Whether it has values at distances that a shot can have. Some `unknown` ones are constants from elsewhere.
    fn has_rows_of_a_table(&self, unknown: usize) -> bool {
        let NumberList { shape, sheet, part, .. } = self.list;
        let rows = self.distances.iter().filter(|&&distance| distance > 0.0).count() + unknown;
        let is_named = *shape == Shape::Map || !sheet.strict || self.known_quantities() > 0;
        let is_one_row = sheet.rows.len() == 1 && unknown == 0 && is_named;
        let least = if *shape == Shape::Calls {
            LEAST_CALLS
        } else if is_one_row || part.is_some() {
            1
        } else {
            2
        };
        let first_value = usize::from(*shape != Shape::Array);
        let has_values = sheet
            .rows
            .iter()
            .any(|row| row.cells.iter().skip(first_value).any(|cell| cell.number().is_some()));
        // One negative distance among many is a slip, which reading the list will name.
        let negative = self.distances.iter().filter(|&&distance| distance < 0.0).count();
        rows >= least
            && 4 * negative < rows
            && (has_values || self.known_quantities() > 0 || sheet.fault.is_some())
    }

    /// How many of its curves are named as a time of flight or a launcher's setting.
    pub(super) fn known_quantities(&self) -> usize {
        self.headers.iter().filter(|header| quantity(header).is_some()).count()
    }

    /// Whether the two are surely curves of one table.
    ///
    /// They are if they have the same distances. Teams also keep a map for each setting at distances of its own, so
    /// maps that lie side by side, and are named for nothing but their settings, go together too.
    pub(super) fn goes_with(&self, other: &Self) -> bool {
        let are_plain = self.headers.iter().chain(&other.headers).all(|header| is_plain_quantity(header));
        self.has_distances_of(other) || are_plain && self.list.is_beside(other.list) && self.overlaps(other)
    }

    /// Whether the two give the same curve, and so belong to different tables.
    pub(super) fn rivals(&self, other: &Self) -> bool {
        let is_apart = !self.has_distances_of(other);
        let is_same = |a: &String, b: &String| match (quantity(a), quantity(b)) {
            (Some(first), Some(second)) if first == second && (first == Quantity::Time || is_apart) => true,
            _ => control_name(a) == control_name(b),
        };
        self.headers.iter().any(|a| other.headers.iter().any(|b| is_same(a, b)))
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let is_before = |a: &Self, b: &Self| a.distances.last() < b.distances.first();
        self.distances.is_empty()
            || other.distances.is_empty()
            || !is_before(self, other) && !is_before(other, self)
    }

    fn has_distances_of(&self, other: &Self) -> bool {
        if let (Some(own), Some(others)) = (self.keys, other.keys)
            && std::ptr::eq(own, others)
        {
            return true;
        }
        let [few, many] =
            if self.distances.len() < other.distances.len() { [self, other] } else { [other, self] };
        let is_shared =
            |distance: &&f64| many.distances.binary_search_by(|own| own.total_cmp(distance)).is_ok();
        let shared = few.distances.iter().filter(is_shared).count();
        shared > 0 && shared as f64 >= SHARED * few.distances.len() as f64
    }

    /// Why it should not be read without asking.
    pub(super) fn doubt(&self) -> Option<String> {
        let NumberList { name, passed_after, doubt, .. } = self.list;
        let keys = self.keys.filter(|keys| passed_after.as_deref() != Some(keys.path().1));
        // An array has no distances of its own to compare.
        let by_chance = keys
            .filter(|_| !ends_with_a_quantity(self.list.path().1))
            .map(|keys| format!("“{name}” is as long as “{}”, which may be by chance", keys.name));
        doubt.clone().or(self.keys.and_then(|keys| keys.doubt.clone())).or(by_chance)
    }
}

/// The array of distances, among some `lists`, that best suits an array of `values`.
pub(super) fn keys_for<'a>(
    values: &NumberList,
    lists: impl Iterator<Item = &'a NumberList>,
) -> Option<&'a NumberList> {
    let is_passed_with = |keys: &NumberList| values.passed_after.as_deref() == Some(keys.path().1);
    let is_as_long = |keys: &NumberList| keys.sheet.rows.len() == values.sheet.rows.len();
    let could_be_keys = |keys: &&NumberList| {
        // A setting that is a row short is still meant to be the table's.
        let is_meant = is_as_long(keys) || keys.is_beside(values) && is_plain_quantity(values.path().1);
        keys.shape == Shape::Array && (holds_distances(keys) || is_passed_with(keys)) && is_meant
    };
    let own_words = words(values.path().1);
    let fit = |keys: &&NumberList| {
        (
            keys.is_beside(values),
            is_passed_with(keys),
            is_as_long(keys),
            words(keys.path().1).iter().filter(|word| own_words.contains(word)).count(),
            std::cmp::Reverse((qualifiers(keys.path().1).len(), keys.sheet.line.abs_diff(values.sheet.line))),
        )
    };
    lists.filter(could_be_keys).max_by_key(fit).filter(|_| !holds_distances(values))
}

pub(super) fn holds_distances(array: &NumberList) -> bool {
    let name = array.path().1;
    words(name).iter().any(|word| word.starts_with("dist")) || meaning(name).role == Role::Distance
}

/// Whether the file says that its keys are not lengths: by their `units`, their `header`, or by mapping them to distances.
fn is_keyed_by_something_else(list: &NumberList, header: &str, units: &[Unit]) -> bool {
    let is_distance = meaning(header).role == Role::Distance;
    let named_units =
        words(header).into_iter().filter(|_| !is_distance).filter_map(|word| Unit::named(&word));
    let maps_to_distances = list.shape == Shape::Map && !is_distance && list.sheet.named_distance().is_some();
    maps_to_distances
        || meaning(header).role == Role::Time
        || named_units.chain(units.iter().copied()).any(|unit| unit.dimension != Dimension::Length)
}

fn is_nearly_in_order(keys: &[f64]) -> bool {
    let steps = keys.len().saturating_sub(1);
    let rising = keys.windows(2).filter(|pair| pair[0] < pair[1]).count();
    let falling = keys.windows(2).filter(|pair| pair[0] > pair[1]).count();
    (steps - rising.max(falling)) as f64 <= OUT_OF_ORDER * steps as f64
}
