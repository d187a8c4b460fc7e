//! From the sheets that were found to one table, with its notes.

use std::ops::RangeInclusive;

use hangtime::limits::{CONTROLS, LARGEST};

use super::answers::{apply, describe};
use super::cells::CellReader;
use super::choose::choose;
use super::column_units::ColumnUnit;
use super::columns::{ask_columns, meanings, numeric_columns, pick};
use super::list::NumberList;
use super::names::{Role, control_name, meaning, names_a_duration, quantity, saved_time_source};
use super::notes::Notes;
use super::sheet::{Cell, Sheet, quoted};
use super::{Column, Curves, Imported, MOST_ROWS, Options, Points, ReadError, Result, TimeSource, join};
use crate::decimal::Decimal;
use crate::units::{Dimension, SECONDS, Unit};

/// How long a robot's shot flies, in seconds.
const USUAL_FLIGHTS: RangeInclusive<f64> = 0.1..=5.0;

/// The table that is in some of `all` an input's lists.
pub(super) fn table(all: &[NumberList], options: &Options) -> Result<Imported> {
    let chosen = choose(all, options)?;
    let mut notes = Notes::default();
    let mut sheets = join::sheets(&chosen, &mut notes)?;
    let answered = apply(&mut sheets, options);
    let columns = describe(&sheets);
    let mut assembly = Assembly { options, curves: Curves::default(), notes };
    let assembled = answered
        .and_then(|()| sheets.iter().try_for_each(|sheet| assembly.add(sheet)))
        .and_then(|()| assembly.ask_if_a_control_may_be_the_time(&sheets, &columns))
        .and_then(|()| assembly.note_on_times());
    match assembled {
        Ok(()) => {
            let names = all.iter().map(|list| list.name.clone());
            let left_out = names.filter(|name| chosen.iter().all(|list| list.name != *name)).collect();
            Ok(Imported { curves: assembly.curves, columns, left_out, notes: assembly.notes.finish() })
        }
        Err(mut error) => {
            error.details.columns = columns;
            Err(error)
        }
    }
}

struct Assembly<'a> {
    options: &'a Options,
    curves: Curves,
    notes: Notes,
}

impl Assembly<'_> {
    fn add(&mut self, sheet: &Sheet) -> Result<()> {
        let is_left_out = |column| sheet.answered_role(column) == Some(Role::Ignored);
        if sheet.headers.len() > 1 && (1..sheet.headers.len()).all(is_left_out) {
            return Ok(());
        } else if let Some(fault) = &sheet.fault {
            return Err(fault.clone());
        } else if sheet.rows.len() > MOST_ROWS {
            return Err(ReadError::too_many_rows());
        } else if sheet.headers.iter().all(String::is_empty) && self.options.roles.is_none() {
            return Err(ask_columns(sheet, "the columns have no names"));
        }
        let (options, meanings) = (self.options, meanings(sheet));
        let columns = numeric_columns(sheet, &meanings, &mut self.notes);
        let distance = pick(sheet, &columns, &meanings, Role::Distance, &mut self.notes)?;
        let distance =
            distance.ok_or_else(|| ask_columns(sheet, "no column of numbers is named as the distance"))?;
        let time = pick(sheet, &columns, &meanings, Role::Time, &mut self.notes)?;

        let unit = |column: usize| ColumnUnit { sheet, column, meaning: &meanings[column], options };
        let bare = unit(distance).of_distances(&mut self.notes)?;
        let distances = CellReader { notes: &mut self.notes }.distances(sheet, distance, bare, &columns)?;
        for &column in columns.iter().filter(|&&column| column != distance) {
            let header = &sheet.headers[column];
            if Some(column) == time {
                let units = [unit(column).of_times(&mut self.notes)?, SECONDS];
                let points =
                    CellReader { notes: &mut self.notes }.curve(sheet, column, &distances, Some(units))?;
                self.add_times(sheet, header, points)?;
            } else {
                let (name, unit) = (control_name(header), unit(column).of_control()?);
                let units = unit.map(|unit| [unit_in_name(&name, unit.dimension).unwrap_or(unit), unit]);
                let points = CellReader { notes: &mut self.notes }.curve(sheet, column, &distances, units)?;
                self.add_control(sheet, with_unit(name, unit), points)?;
            }
        }
        Ok(())
    }

    fn add_times(&mut self, sheet: &Sheet, header: &str, points: Points) -> Result<()> {
        if points.is_empty() {
            return Ok(());
        } else if self.curves.time_of_flight.is_some() {
            let cause = format!(
                "{} is a second time of flight, and a table has only one. Leave one out of the `lists`, if it is another table's",
                quoted(&control_name(header))
            );
            return Err(ask_columns(sheet, &cause));
        }
        self.curves.time_of_flight = Some(points);
        self.curves.time_source = saved_time_source(header);
        Ok(())
    }

    fn add_control(&mut self, sheet: &Sheet, name: String, points: Points) -> Result<()> {
        let controls = &mut self.curves.controls;
        if name.is_empty() {
            return Err(ask_columns(sheet, "a column of numbers has no name"));
        } else if points.is_empty() {
            return Ok(());
        } else if controls.iter().any(|(other, _)| *other == name) {
            return Err(ask_columns(sheet, &format!("two columns are both called {}", quoted(&name))));
        } else if controls.len() == CONTROLS {
            return Err(ReadError::limit("The table has more than 100 controls."));
        }
        controls.push((name, points));
        Ok(())
    }

    fn ask_if_a_control_may_be_the_time(&self, sheets: &[Sheet], columns: &[Column]) -> Result<()> {
        let Options { columns: names, roles, time_of_flight, .. } = self.options;
        let is_sure_of_time =
            |column: &Column| column.role == Role::Time && meaning(&column.name).certainty != 1;
        if names.is_some()
            || roles.is_some()
            || time_of_flight.is_some()
            || columns.iter().any(is_sure_of_time)
        {
            return Ok(());
        }
        let mut times = self.curves.time_of_flight.iter().flatten().map(|[_, time]| time);
        let may_be_a_clock = self.options.time_unit.is_none() && times.any(|time| time > USUAL_FLIGHTS.end());
        let may_be_time = |column: &&Column| {
            let sheet =
                sheets.iter().find(|sheet| sheet.line == column.line && sheet.headers.contains(&column.name));
            let index =
                sheet.and_then(|sheet| sheet.headers.iter().position(|header| *header == column.name));
            let is_doubtful =
                |(sheet, index)| may_be_flight_time(sheet, index, self.curves.time_of_flight.is_some());
            column.role == Role::Time && may_be_a_clock
                || column.role == Role::Control && sheet.zip(index).is_some_and(is_doubtful)
        };
        let Some(column) = columns.iter().find(may_be_time) else { return Ok(()) };
        let message = format!(
            "{} may be the time of flight. Say so in `roles`, or name the `columns` in order, with tof_s or tof_ms for it if it is.",
            quoted(&column.name)
        );
        let names = columns.iter().map(|column| column.name.clone());
        Err(ReadError::new("columns", Some(column.line), &message).with_choices(names.collect()))
    }

    fn note_on_times(&mut self) -> Result<()> {
        match &self.curves.time_of_flight {
            None => self.assume_time_of_flight()?,
            Some(points) if points.len() == 1 => {
                self.notes.add("There is one time of flight, which is used at every distance.".into());
            }
            Some(points) if points.windows(2).any(|pair| pair[1][1] < pair[0][1]) => {
                let note = "The time of flight falls somewhere as the distance grows, which is often measuring noise.";
                self.notes.add(note.into());
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// For a table with no times: takes the constant in the options, or says that there is none.
    fn assume_time_of_flight(&mut self) -> Result<()> {
        let first_distances = self.curves.controls.iter().map(|(_, points)| points[0][0]);
        let Some(nearest) = first_distances.reduce(f64::min) else {
            let message = "The table has distances, but no column of numbers beside them.";
            return Err(ReadError::new("input", None, message));
        };
        let Some(time) = self.options.time_of_flight else {
            let note = "The table has no time of flight. Measure or estimate some, or give a constant `time_of_flight`.";
            self.notes.add_first(note.into());
            return Ok(());
        };
        if !(time > 0.0 && time <= LARGEST) {
            let message = "`time_of_flight` must be a number of seconds, more than 0.";
            return Err(ReadError::new("time_of_flight", None, message));
        }
        self.curves.time_of_flight = Some(vec![[nearest, time]]);
        self.curves.time_source = Some(TimeSource::Assumed);
        self.notes.add_first(format!(
            "The time of flight is assumed to be {} s at every distance; it was not measured.",
            Decimal(time)
        ));
        Ok(())
    }
}

/// Whether a control is in seconds; or, unless the table `has_times`, has values that flights do.
fn may_be_flight_time(sheet: &Sheet, column: usize, has_times: bool) -> bool {
    let header = &sheet.headers[column];
    let units: Vec<Unit> = sheet.cells(column).filter_map(Cell::unit).collect();
    let is_duration = names_a_duration(header) || units.iter().any(|unit| unit.dimension == Dimension::Time);
    let is_unknown = units.is_empty() && quantity(header).is_none();
    let is_like_flights =
        sheet.cells(column).filter_map(Cell::number).all(|value| USUAL_FLIGHTS.contains(&value));
    !sheet.is_saved && (is_duration || is_unknown && is_like_flights && !has_times)
}

/// The unit that a control's name gives it, as `hood_deg` does.
fn unit_in_name(name: &str, dimension: Dimension) -> Option<Unit> {
    name.rsplit('_').filter_map(Unit::named).find(|unit| unit.dimension == dimension)
}

/// A control's name says what unit it has been given, in place of any that it was converted from.
fn with_unit(name: String, unit: Option<Unit>) -> String {
    let Some(unit) = unit.filter(|_| !name.is_empty()) else { return name };
    let old = unit_in_name(&name, unit.dimension);
    if old == Some(unit) {
        return name;
    }
    let kept = name.split('_').filter(|word| old.is_none() || Unit::named(word) != old);
    kept.chain([unit.name()]).collect::<Vec<_>>().join("_")
}
