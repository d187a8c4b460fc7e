//! Tables that are kept as arrays side by side, one of them the distances.

use std::cmp::Reverse;

use super::evidence::Evidence;
use super::harvest::Source;
use super::place::Place;
use super::value::Field;
use crate::table::ReadError;
use crate::table::names::{Role, meaning, qualifiers, words};
use crate::table::sheet::{Answer, Row, Sheet, quoted};

/// A list of plain numbers.
pub(super) struct Array<'p> {
    pub(super) name: String,
    pub(super) place: &'p Place,
    pub(super) fields: &'p [Field],
}

impl Array<'_> {
    /// The object that it is in, and its own name.
    fn path(&self) -> (&str, &str) {
        self.name.rsplit_once('.').unwrap_or(("", &self.name))
    }

    fn holds_distances(&self) -> bool {
        let (_, leaf) = self.path();
        words(leaf).iter().any(|word| word.starts_with("dist")) || meaning(leaf).role == Role::Distance
    }

    fn evidence(&self) -> Evidence {
        Evidence::of_names(&[&self.name], self.place)
    }

    /// How well these distances suit some `values`: first by scope, then by name, length and nearness.
    fn fit(&self, values: &Self) -> impl Ord {
        let own_words = words(&values.name);
        (
            self.place == values.place && self.path().0 == values.path().0,
            self.fields.len() == values.fields.len(),
            words(&self.name).iter().filter(|word| own_words.contains(word)).count(),
            Reverse(qualifiers(&self.name).len()),
            Reverse(self.fields[0].line.abs_diff(values.fields[0].line)),
        )
    }
}

/// A sheet for each array of distances, with the arrays that suit it best.
pub(super) fn side_by_side(arrays: &[Array]) -> Vec<Source> {
    let (keys, others): (Vec<&Array>, Vec<&Array>) = arrays.iter().partition(|array| array.holds_distances());
    let mut columns = vec![Vec::new(); keys.len()];
    for values in others {
        if let Some(best) = (0..keys.len()).max_by_key(|&index| keys[index].fit(values)) {
            columns[best].push(values);
        }
    }
    keys.into_iter().zip(columns).filter_map(|(distances, columns)| source(distances, &columns)).collect()
}

fn source(distances: &Array, columns: &[&Array]) -> Option<Source> {
    let unit = meaning(distances.path().1).unit.map_or("", |unit| unit.name());
    let first_cell = |field: &Field| Row { line: field.line, cells: vec![field.value.to_cell()] };
    let mut sheet = Sheet {
        headers: vec![format!("distance {unit}").trim_end().into()],
        rows: distances.fields.iter().map(first_cell).collect(),
        line: distances.fields[0].line,
        strict: true,
        ..Sheet::default()
    };
    let is_as_long = |values: &Array| values.fields.len() == distances.fields.len();
    let could_join = |values: &&&Array| is_as_long(values) || values.evidence() == Evidence::Clear;
    let best = columns.iter().filter(could_join).map(|values| values.evidence()).max()?;

    let mut notes = Vec::new();
    for values in columns {
        let (line, name, evidence) = (values.fields[0].line, quoted(&values.name), values.evidence());
        if is_as_long(values) && (evidence == best || evidence == Evidence::Doubtful) {
            if evidence < best {
                sheet.answers.insert(sheet.headers.len(), Answer::LEFT_OUT);
                notes.push(format!(
                    "Line {line}: nothing shows that {name} is part of the table, so it was left out."
                ));
            }
            sheet.headers.push(values.path().1.into());
            sheet
                .rows
                .iter_mut()
                .zip(values.fields)
                .for_each(|(row, field)| row.cells.push(field.value.to_cell()));
        } else if evidence == Evidence::Clear {
            let (count, usual) = (values.fields.len(), distances.fields.len());
            let mismatch = format!("{name} has {count} values, but {} has {usual}", quoted(&distances.name));
            if meaning(values.path().1).role == Role::Time {
                sheet.fault = Some(ReadError::at(line, &format!("{mismatch}.")));
            }
            notes.push(format!("Line {line}: {mismatch}, so it was left out."));
        }
    }
    let evidence =
        if distances.evidence() == Evidence::Foreign { best.min(Evidence::Doubtful) } else { best };
    Some(Source { name: distances.name.clone(), place: distances.place.clone(), sheet, evidence, notes })
}
