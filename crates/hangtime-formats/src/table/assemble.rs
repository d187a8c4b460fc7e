//! From sheets of cells to curves: choose the table, find its distances and times, and convert their units.

use super::names::{Meaning, Role, SAVED_TIME, control_name, meaning};
use super::sheet::{Cell, Found, Sheet, quoted};
use super::{Imported, MOST_ROWS, Options, Points, ReadError, Result};
use crate::decimal::Decimal;
use crate::units::{Dimension, METRES, SECONDS, Unit};
use hangtime::limits::{CONTROLS, LARGEST};

const MOST_NOTES: usize = 40;

pub(super) fn table(found: Vec<Found>, options: &Options) -> Result<Imported> {
    let Found { sheets, notes, .. } = choose(found, options)?;
    let mut assembly = Assembly { options, table: Imported { notes, ..Imported::default() } };
    let lone = sheets.len() == 1;
    for mut sheet in sheets {
        if let Some(columns) =
            options.columns.as_ref().filter(|_| lone || sheet.headers.iter().any(String::is_empty))
        {
            rename(&mut sheet, columns)?;
        }
        assembly.add(&sheet)?;
    }
    assembly.finish()
}

fn choose(mut found: Vec<Found>, options: &Options) -> Result<Found> {
    let line = |table: &Found| table.sheets.first().map_or(1, |sheet| sheet.line);
    found.truncate(MOST_NOTES);
    for index in 1..found.len() {
        if found[..index].iter().any(|earlier| earlier.name == found[index].name) {
            found[index].name = format!("{} at line {}", found[index].name, line(&found[index]));
        }
    }
    let chosen = found.iter().position(|table| Some(&table.name) == options.table.as_ref());
    if let Some(index) = chosen.or((found.len() == 1).then_some(0)) {
        return Ok(found.swap_remove(index));
    }
    let listed: Vec<_> =
        found.iter().map(|table| format!("{} (line {})", quoted(&table.name), line(table))).collect();
    let message = format!("There are {} tables: {}. Choose one as `table`.", found.len(), listed.join(", "));
    let error = ReadError { line: found.get(1).map(line), ..ReadError::new("table", None, &message) };
    Err(error.with_choices(found.into_iter().map(|table| table.name).collect()))
}

/// The columns that hold anything. Margins and spacer columns are not the user's to name.
fn used_columns(sheet: &Sheet) -> Vec<usize> {
    let is_used = |&column: &usize| {
        !sheet.headers[column].is_empty() || sheet.rows.iter().any(|row| *row.cell(column) != Cell::Blank)
    };
    (0..sheet.headers.len()).filter(is_used).collect()
}

fn rename(sheet: &mut Sheet, names: &[String]) -> Result<()> {
    let used = used_columns(sheet);
    if used.len() != names.len() {
        return Err(ask_columns(
            sheet,
            &format!("the table has {} columns, but {} are named", used.len(), names.len()),
        ));
    }
    for (column, name) in used.into_iter().zip(names) {
        sheet.headers[column] = name.trim().into();
        if name.trim().is_empty() {
            sheet
                .rows
                .iter_mut()
                .filter_map(|row| row.cells.get_mut(column))
                .for_each(|cell| *cell = Cell::Blank);
        }
    }
    Ok(())
}

fn ask_columns(sheet: &Sheet, cause: &str) -> ReadError {
    let message = format!("{cause}. Name the `columns` in order, such as distance_m, tof_s, rpm.");
    let names = used_columns(sheet).into_iter().map(|column| sheet.headers[column].clone());
    ReadError::new("columns", Some(sheet.line), &message).with_choices(names.collect())
}

struct Assembly<'a> {
    options: &'a Options,
    table: Imported,
}

impl Assembly<'_> {
    fn note(&mut self, note: String) {
        if self.table.notes.len() <= MOST_NOTES && !self.table.notes.contains(&note) {
            self.table.notes.push(note);
        }
    }

    fn add(&mut self, sheet: &Sheet) -> Result<()> {
        if sheet.rows.len() > MOST_ROWS {
            return Err(ReadError::too_many_rows());
        }
        let meanings: Vec<Meaning> = sheet.headers.iter().map(|header| meaning(header)).collect();
        let columns = self.numeric_columns(sheet, &meanings);
        if sheet.headers.iter().all(String::is_empty) {
            return Err(ask_columns(sheet, "the columns have no names"));
        }
        let distance = self.pick(sheet, &columns, &meanings, Role::Distance)?;
        let distance =
            distance.ok_or_else(|| ask_columns(sheet, "no column of numbers is named as the distance"))?;
        let time = self.pick(sheet, &columns, &meanings, Role::Time)?;
        let distances = self.distances(sheet, distance, &meanings[distance], &columns)?;

        for &column in columns.iter().filter(|&&column| column != distance) {
            let name = control_name(&sheet.headers[column]);
            if name.is_empty() {
                return Err(ask_columns(sheet, "a column of numbers has no name"));
            }
            let is_time = Some(column) == time;
            let unit = if is_time { self.unit(sheet, column, &meanings[column], SECONDS)? } else { None };
            let points = self.curve(sheet, column, &distances, unit)?;
            let curves = &mut self.table.curves;
            if points.is_empty() {
                continue;
            } else if is_time {
                curves.time_of_flight = Some(points);
            } else if curves.controls.iter().any(|(other, _)| *other == name) {
                return Err(ask_columns(sheet, &format!("two columns are both called {}", quoted(&name))));
            } else if curves.controls.len() == CONTROLS {
                return Err(ReadError::limit("The table has more than 100 controls."));
            } else {
                curves.controls.push((name, points));
            }
        }
        Ok(())
    }

    /// The columns to read: not remarks, and not a spreadsheet's row numbers.
    fn numeric_columns(&mut self, sheet: &Sheet, meanings: &[Meaning]) -> Vec<usize> {
        let mut columns = used_columns(sheet);
        let first = columns.first().copied();
        columns.retain(|&column| {
            let cells = || sheet.rows.iter().map(|row| row.cell(column));
            let name = control_name(&sheet.headers[column]);
            let texts = cells().filter(|cell| matches!(cell, Cell::Text(_))).count();
            let numbers = cells().filter(|cell| matches!(cell, Cell::Number(..) | Cell::Unknown(_))).count();
            let counts_from = |start| {
                cells().zip(start..).all(|(cell, index)| *cell == Cell::Number(f64::from(index), None))
            };
            let is_index = Some(column) == first
                && ["", "index", "row", "id", "no"].contains(&&*name)
                && sheet.headers.iter().any(|header| !header.is_empty());
            let is_remark = ["note", "notes", "comment", "comments", "remark", "remarks"].contains(&&*name)
                && !sheet.strict
                && !sheet.headers.iter().any(|header| header == SAVED_TIME);
            let why = if meanings[column].role != Role::Control
                && (numbers > 0 || texts > 0 && meanings[column].certainty > 1)
            {
                return true;
            } else if is_index && (counts_from(0) || counts_from(1)) {
                "only numbers the rows"
            } else if is_remark || texts > numbers && (numbers == 0 || !sheet.strict) {
                "holds text"
            } else if numbers == 0 {
                "is empty"
            } else {
                return true;
            };
            let label = if sheet.headers[column].is_empty() {
                (column + 1).to_string()
            } else {
                quoted(&sheet.headers[column])
            };
            self.note(format!("Column {label} {why}, and was left out."));
            false
        });
        columns
    }

    /// The one column most surely in a role.
    fn pick(
        &mut self,
        sheet: &Sheet,
        columns: &[usize],
        meanings: &[Meaning],
        role: Role,
    ) -> Result<Option<usize>> {
        let what = if role == Role::Distance { "the distance" } else { "the time of flight" };
        let candidates = || columns.iter().copied().filter(|&column| meanings[column].role == role);
        let best = candidates().map(|column| meanings[column].certainty).max();
        let mut surest = candidates().filter(|&column| Some(meanings[column].certainty) == best);
        match (surest.next(), surest.next()) {
            (Some(a), Some(b)) => Err(ask_columns(
                sheet,
                &format!(
                    "both {} and {} could be {what}",
                    quoted(&sheet.headers[a]),
                    quoted(&sheet.headers[b])
                ),
            )),
            (Some(column), None) if best < Some(2) || candidates().count() > 1 => {
                self.note(format!("{} was taken to be {what}.", quoted(&sheet.headers[column])));
                Ok(Some(column))
            }
            (column, _) => Ok(column),
        }
    }

    /// The unit of a column's bare numbers: from the options, the header, or the cells that have one, else `base`.
    fn unit(
        &mut self,
        sheet: &Sheet,
        column: usize,
        meaning: &Meaning,
        base: Unit,
    ) -> Result<Option<[Unit; 2]>> {
        let (field, given, what, choices, suspect, likely) = if base.dimension == Dimension::Length {
            (
                "distance_unit",
                &self.options.distance_unit,
                "Distances",
                "m cm mm in ft",
                30.0,
                "inches or centimetres",
            )
        } else {
            ("time_unit", &self.options.time_unit, "Times", "s ms", 20.0, "milliseconds")
        };
        let ask = |line, name: &str| {
            let message = format!(
                "{} is not a unit that is known here; give the `{field}` as one of: {choices}.",
                quoted(name)
            );
            ReadError::new(field, line, &message).with_choices(choices.split(' ').map(String::from).collect())
        };
        if let Some(name) = given {
            let unit = Unit::named(name)
                .filter(|unit| unit.dimension == base.dimension)
                .ok_or_else(|| ask(None, name))?;
            return Ok(Some([unit, base]));
        } else if let Some(unit) = meaning.unit {
            return Ok(Some([unit, base]));
        } else if let Some(name) = &meaning.strange_unit {
            return Err(ask(Some(sheet.line), name));
        }
        let numbers = || {
            sheet.rows.iter().filter_map(|row| {
                if let Cell::Number(value, unit) = *row.cell(column) { Some((value, unit)) } else { None }
            })
        };
        let mut stated =
            numbers().filter_map(|(_, unit)| unit).filter(|unit| unit.dimension == base.dimension);
        let unit =
            stated.next().filter(|first| !sheet.strict && stated.all(|unit| unit == *first)).unwrap_or(base);
        let bare = numbers().filter(|(value, unit)| unit.is_none() && value.abs() <= LARGEST);
        if let Some(largest) = bare.map(|(value, _)| value).reduce(f64::max) {
            let doubt = if unit == base && largest > suspect {
                format!(
                    " They reach {}, which looks like {likely}: if so, set the `{field}`.",
                    Decimal(largest)
                )
            } else {
                String::new()
            };
            self.note(format!("{what} with no unit were taken to be in {}.{doubt}", unit.name()));
        }
        Ok(Some([unit, base]))
    }

    /// Each row's distance in metres, or `None` for a row that is passed over.
    fn distances(
        &mut self,
        sheet: &Sheet,
        column: usize,
        meaning: &Meaning,
        columns: &[usize],
    ) -> Result<Vec<Option<f64>>> {
        let mut unit = self.unit(sheet, column, meaning, METRES)?;
        let mut distances = Vec::new();
        for row in &sheet.rows {
            let has_numbers =
                columns.iter().any(|&other| other != column && matches!(row.cell(other), Cell::Number(..)));
            let label = row.cells.iter().find(|cell| **cell != Cell::Blank);
            let is_aside = |text: &str| {
                text.starts_with(['#', '/']) && !text.ends_with(['!', '?'])
                    || ["total", "totals", "sum", "average", "mean"].contains(&&*control_name(text))
            };
            let skipped = match (row.cell(column), label) {
                (_, None) => None,
                (_, Some(Cell::Text(text))) if !sheet.strict && is_aside(text) => {
                    Some("is a comment or a summary")
                }
                (Cell::Blank, _) => Some("has no distance"),
                (Cell::Text(_), _) if !has_numbers && !sheet.strict => Some("has no numbers"),
                (Cell::Number(value, _), _) if value.abs() > LARGEST => {
                    Some("stands for an endless distance, where a table is clamped anyway")
                }
                _ => {
                    distances.push(self.number(
                        row.line,
                        &sheet.headers[column],
                        row.cell(column),
                        &mut unit,
                    )?);
                    continue;
                }
            };
            if let Some(why) = skipped {
                self.note(format!("Line {} {why}, and was skipped.", row.line));
            }
            distances.push(None);
        }
        Ok(distances)
    }

    /// A cell's value. `units` are those of a bare number and of the result; a control adopts the first that it meets.
    fn number(
        &mut self,
        line: usize,
        header: &str,
        cell: &Cell,
        units: &mut Option<[Unit; 2]>,
    ) -> Result<Option<f64>> {
        let fail = |problem: &str| Err(ReadError::at(line, &format!("under {}, {problem}.", quoted(header))));
        let (value, unit) = match cell {
            Cell::Blank => return Ok(None),
            Cell::Text(text) => {
                return fail(&format!("{} is not a number; correct it or leave it blank", quoted(text)));
            }
            Cell::Unknown(name) => {
                let message = format!(
                    "{} is not defined here; paste its definition too, or give it in `constants`.",
                    quoted(name)
                );
                return Err(
                    ReadError::new("constants", Some(line), &message).with_choices(vec![name.clone()])
                );
            }
            Cell::Number(value, _) if value.is_nan() || value.abs() > LARGEST => {
                return fail("the value is not a usable number");
            }
            Cell::Number(value, unit) => (*value, *unit),
        };
        let is_control = !matches!(units, Some([_, result]) if *result == METRES || *result == SECONDS);
        *units = units.or(unit.map(|unit| [unit, unit]));
        let Some([bare, result]) = *units else { return Ok(Some(value)) };
        let unit = unit.unwrap_or(bare);
        if unit.dimension != result.dimension {
            return fail(&format!("{} cannot be turned into {}", unit.name(), result.name()));
        } else if is_control && unit != result {
            self.note(format!(
                "Under {}, {} were converted to {}, like the first row.",
                quoted(header),
                unit.name(),
                result.name()
            ));
        } else if value < 0.0 && meaning(header).role != Role::Control {
            return fail("the value is negative");
        }
        Ok(Some(unit.convert(value, &result)))
    }

    fn curve(
        &mut self,
        sheet: &Sheet,
        column: usize,
        distances: &[Option<f64>],
        mut units: Option<[Unit; 2]>,
    ) -> Result<Points> {
        let mut rows = Vec::new();
        for (row, distance) in sheet.rows.iter().zip(distances) {
            if let Some(distance) = *distance
                && let Some(value) =
                    self.number(row.line, &sheet.headers[column], row.cell(column), &mut units)?
            {
                rows.push([distance + 0.0, value]);
            }
        }
        rows.sort_by(|a: &[f64; 2], b: &[f64; 2]| a[0].total_cmp(&b[0]));
        let mut repeated: Vec<f64> = Vec::new();
        rows.dedup_by(|later, kept| {
            let same = later[0] == kept[0];
            if same {
                *kept = *later;
                repeated.push(kept[0]);
            }
            same
        });
        repeated.dedup();
        if let [first, others @ ..] = &repeated[..] {
            let more =
                if others.is_empty() { "is".into() } else { format!("and {} others are", others.len()) };
            self.note(format!(
                "The distance {} m {more} repeated; the last row of each was kept.",
                Decimal(*first)
            ));
        }
        Ok(rows)
    }

    fn finish(mut self) -> Result<Imported> {
        let nearest = self.table.curves.controls.iter().map(|(_, points)| points[0][0]).reduce(f64::min);
        match (&self.table.curves.time_of_flight, self.options.time_of_flight, nearest) {
            (None, _, None) => {
                return Err(ReadError::new(
                    "input",
                    None,
                    "The table has distances, but no column of numbers beside them.",
                ));
            }
            (None, Some(time), Some(nearest)) => {
                if !(time > 0.0 && time <= LARGEST) {
                    return Err(ReadError::new(
                        "time_of_flight",
                        None,
                        "`time_of_flight` must be a number of seconds, more than 0.",
                    ));
                }
                self.table.curves.time_of_flight = Some(vec![[nearest, time]]);
                self.table.notes.insert(
                    0,
                    format!(
                        "The time of flight is assumed to be {} s at every distance; it was not measured.",
                        Decimal(time)
                    ),
                );
            }
            (None, None, _) => self.table.notes.insert(
                0,
                "The table has no time of flight. Measure some, or give a constant `time_of_flight`.".into(),
            ),
            (Some(points), ..) if points.len() == 1 => {
                self.note("There is one time of flight, which is used at every distance.".into())
            }
            (Some(points), ..) if points.windows(2).any(|pair| pair[1][1] < pair[0][1]) => {
                self.note("The time of flight falls somewhere as the distance grows, which is often measuring noise.".into());
            }
            _ => {}
        }
        if self.table.notes.len() > MOST_NOTES {
            self.table.notes.truncate(MOST_NOTES);
            self.table.notes.push("There were more notes like these.".into());
        }
        Ok(self.table)
    }
}
