//! The unit of a column's bare numbers.

use hangtime::limits::LARGEST;

use super::names::{Meaning, SAVED_TIMES, among, words};
use super::notes::Notes;
use super::sheet::{Cell, Sheet, quoted};
use super::{Options, ReadError, Result};
use crate::decimal::Decimal;
use crate::units::{Dimension, METRES, SECONDS, Unit};

/// No field is longer, in metres.
const LONGEST_SHOT: f64 = 30.0;
/// No shot flies for longer, in seconds.
pub(super) const LONGEST_FLIGHT: f64 = 20.0;

pub(super) struct ColumnUnit<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) column: usize,
    pub(super) meaning: &'a Meaning,
    pub(super) options: &'a Options,
}

impl ColumnUnit<'_> {
    /// From the options, the header, or the cells that have one; else metres, unless something hints otherwise.
    pub(super) fn of_distances(&self, notes: &mut Notes) -> Result<Unit> {
        let ask = |line, cause: &str| ask_unit("distance_unit", &["m", "cm", "mm", "in", "ft"], line, cause);
        if let Some((name, line)) = self.named(self.options.distance_unit.as_deref()) {
            return unit_of(name, Dimension::Length).ok_or_else(|| ask(line, &unknown(name)));
        }
        let (unit, Some(largest)) = (self.in_cells(METRES), self.largest_bare()) else { return Ok(METRES) };
        if let Some(hint) = self.sheet.unit_hint.as_ref().filter(|hint| hint.unit != unit) {
            let cause = format!(
                "{} hints that the distances are in {}, but they do not say",
                hint.source,
                hint.unit.name()
            );
            return Err(ask(Some(hint.line), &cause));
        }
        let mut note = format!("Distances with no unit were taken to be in {}.", unit.name());
        if unit == METRES && largest > LONGEST_SHOT {
            let largest = Decimal(largest);
            note += &format!(
                " They reach {largest}, which looks like inches or centimetres: if so, set the `distance_unit`."
            );
        }
        notes.add(note);
        Ok(unit)
    }

    /// Likewise, else seconds. Flights that would be far too long are a question, unless the unit is an answer.
    pub(super) fn of_times(&self, notes: &mut Notes) -> Result<Unit> {
        let ask = |line, cause: &str| ask_unit("time_unit", &["s", "ms", "frames"], line, cause);
        let named = self.named(self.options.time_unit.as_deref());
        let unit = match named {
            Some((name, line)) if words(name).iter().any(|word| among("frame frames", word)) => {
                return self.frame(line);
            }
            Some((name, line)) => unit_of(name, Dimension::Time).ok_or_else(|| ask(line, &unknown(name)))?,
            None => self.in_cells(SECONDS),
        };
        let Some(largest) = self.largest_bare() else { return Ok(unit) };
        let is_settled = named.is_some_and(|(_, line)| line.is_none())
            || SAVED_TIMES.contains(&&*self.sheet.headers[self.column]);
        if !is_settled && unit.convert(largest, &SECONDS) > LONGEST_FLIGHT {
            let cause = format!(
                "the times of flight reach {}, which is too long for {}",
                Decimal(largest),
                unit.name()
            );
            return Err(ask(Some(self.sheet.line), &cause));
        } else if named.is_none() {
            notes.add(format!("Times with no unit were taken to be in {}.", unit.name()));
        }
        Ok(unit)
    }

    /// A control has a unit only if the user gives it one.
    pub(super) fn of_control(&self) -> Result<Option<Unit>> {
        let unit = |name: &str| {
            Unit::named(name).ok_or_else(|| ReadError::new("units", None, &format!("{}.", unknown(name))))
        };
        self.answer().map(unit).transpose()
    }

    fn answer(&self) -> Option<&str> {
        self.sheet.answers.get(&self.column)?.unit.as_deref()
    }

    /// The unit as the user names it; or as the header does, with the header's line.
    fn named<'n>(&'n self, for_all_columns: Option<&'n str>) -> Option<(&'n str, Option<usize>)> {
        let in_header = self.meaning.unit.map(|unit| unit.name()).or(self.meaning.strange_unit.as_deref());
        let answer = self.answer().or(for_all_columns);
        answer.map(|name| (name, None)).or(in_header.map(|name| (name, Some(self.sheet.line))))
    }

    fn frame(&self, line: Option<usize>) -> Result<Unit> {
        let ask = |message| {
            ReadError::new("frame_rate", line, message)
                .with_choices(["30", "60", "120", "240"].map(String::from).into())
        };
        match self.options.frame_rate {
            Some(rate) if rate > 0.0 && rate <= LARGEST => Ok(Unit::frame(rate)),
            Some(_) => Err(ask("The `frame_rate` must be a number of frames a second, more than 0.")),
            None => Err(ask("The times are in frames of a video; give its `frame_rate`.")),
        }
    }

    fn numbers(&self) -> impl Iterator<Item = (f64, Option<Unit>)> {
        let cells = self.sheet.rows.iter().map(|row| row.cell(self.column));
        cells
            .filter_map(|cell| if let Cell::Number(value, unit) = *cell { Some((value, unit)) } else { None })
    }

    /// In a spreadsheet, a unit that is written in some cells holds for the rest.
    fn in_cells(&self, base: Unit) -> Unit {
        let mut stated =
            self.numbers().filter_map(|(_, unit)| unit).filter(|unit| unit.dimension == base.dimension);
        stated.next().filter(|first| !self.sheet.strict && stated.all(|unit| unit == *first)).unwrap_or(base)
    }

    fn largest_bare(&self) -> Option<f64> {
        let bare = self.numbers().filter(|(value, unit)| unit.is_none() && value.abs() <= LARGEST);
        bare.map(|(value, _)| value).reduce(f64::max)
    }
}

fn unit_of(name: &str, dimension: Dimension) -> Option<Unit> {
    Unit::named(name).filter(|unit| unit.dimension == dimension)
}

fn unknown(name: &str) -> String {
    format!("{} is not a unit that is known here", quoted(name))
}

fn ask_unit(field: &'static str, choices: &[&str], line: Option<usize>, cause: &str) -> ReadError {
    let message = format!("{cause}; give the `{field}` as one of: {}.", choices.join(" "));
    ReadError::new(field, line, &message).with_choices(choices.iter().map(|&choice| choice.into()).collect())
}
