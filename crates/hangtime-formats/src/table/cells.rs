//! A column's cells as numbers in known units.

use hangtime::limits::LARGEST;

use super::names::{Role, control_name, meaning};
use super::notes::Notes;
use super::sheet::{Cell, Damage, Sheet, quoted};
use super::{Points, ReadError, Result};
use crate::decimal::Decimal;
use crate::units::{Dimension, METRES, SECONDS, Unit};

pub(super) struct CellReader<'a> {
    pub(super) notes: &'a mut Notes,
}

impl CellReader<'_> {
    /// Each row's distance in metres, or `None` for a row that is passed over.
    pub(super) fn distances(
        &mut self,
        sheet: &Sheet,
        column: usize,
        bare: Unit,
        columns: &[usize],
    ) -> Result<Vec<Option<f64>>> {
        let mut unit = Some([bare, METRES]);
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
                self.notes.add(format!("Line {} {why}, and was skipped.", row.line));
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
            Cell::Damaged(damage) => return Err(ReadError::at(line, &format!("{}.", damage.cause()))),
            Cell::Text(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
                return fail(Damage::UnreadableByte.cause());
            }
            Cell::Text(text) => {
                return fail(&format!("{} is not a number; correct it or leave it blank", quoted(text)));
            }
            Cell::Unknown(name) => {
                let message = format!(
                    "{} has no single value here: it is defined elsewhere, or it changes. Give it in `constants`.",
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
        } else if is_control && unit != result && bare == result {
            self.notes.add(format!(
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

    pub(super) fn curve(
        &mut self,
        sheet: &Sheet,
        column: usize,
        distances: &[Option<f64>],
        mut units: Option<[Unit; 2]>,
    ) -> Result<Points> {
        let (mut rows, is_control) = (Vec::new(), units.is_none());
        for (row, distance) in sheet.rows.iter().zip(distances) {
            if let Some(distance) = *distance
                && let Some(value) =
                    self.number(row.line, &sheet.headers[column], row.cell(column), &mut units)?
            {
                rows.push([distance + 0.0, value]);
            }
        }
        let name = control_name(&sheet.headers[column]);
        if let Some([_, unit]) = units.filter(|_| is_control)
            && unit.dimension != Dimension::Other
            && !name.split('_').any(|word| Unit::named(word) == Some(unit))
        {
            self.notes.add(format!(
                "{} is in {}, as written, and robot code gives it so.",
                quoted(&name),
                unit.name()
            ));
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
            self.notes.add(format!(
                "The distance {} m {more} repeated; the last row of each was kept.",
                Decimal(*first)
            ));
        }
        Ok(rows)
    }
}
