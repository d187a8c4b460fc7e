//! From the lists that were chosen to sheets that each have a column of distances.

use super::candidate::{holds_distances, keys_for};
use super::list::{NumberList, Shape};
use super::log::{drop_misses, has_rival_rows};
use super::names::{control_name, meaning};
use super::notes::Notes;
use super::sheet::{Sheet, quoted};
use super::{ReadError, Result};

/// Arrays are set side by side, and the parts of one log or one map end to end.
pub(super) fn sheets(chosen: &[&NumberList], notes: &mut Notes) -> Result<Vec<Sheet>> {
    let arrays: Vec<&NumberList> = chosen.iter().copied().filter(|list| list.shape == Shape::Array).collect();
    // Where none is named as the distances, the first array holds them.
    let usual_keys = arrays.iter().find(|array| holds_distances(array)).or(arrays.first()).copied();
    let keys_of =
        |array| keys_for(array, arrays.iter().copied()).or(usual_keys.filter(|_| !holds_distances(array)));

    let mut sheets: Vec<(&NumberList, Sheet)> = Vec::new();
    for &list in chosen {
        list.notes.iter().for_each(|note| notes.add(note.clone()));
        let keys = (list.shape == Shape::Array).then(|| keys_of(list).unwrap_or(list));
        let first = keys.unwrap_or(list);
        let is_continued = |(earlier, _): &(&NumberList, Sheet)| {
            earlier.name == first.name || keys.is_none() && are_parts_of_one(earlier, list)
        };
        match (sheets.iter().position(is_continued), keys) {
            (Some(index), None) => append(&mut sheets[index].1, list)?,
            (None, None) => sheets.push((list, list.sheet.clone())),
            (found, Some(keys)) => {
                if found.is_none() {
                    sheets.push((keys, distances_of(keys)));
                }
                let index = found.unwrap_or(sheets.len() - 1);
                if keys.name != list.name {
                    add_column(&mut sheets[index].1, keys, list)?;
                }
            }
        }
    }
    for (_, sheet) in &mut sheets {
        drop_misses(sheet).into_iter().for_each(|note| notes.add(note));
    }
    Ok(sheets.into_iter().map(|(_, sheet)| sheet).collect())
}

/// A map may be filled in several functions of one class.
fn are_parts_of_one(a: &NumberList, b: &NumberList) -> bool {
    let is_one_log = a.part.is_some() && a.sheet.line == b.sheet.line;
    let is_one_map = a.shape == Shape::Map && !a.variable.is_empty() && a.variable == b.variable;
    a.sheet.headers == b.sheet.headers && (is_one_log || is_one_map)
}

fn append(sheet: &mut Sheet, more: &NumberList) -> Result<()> {
    sheet.rows.extend_from_slice(&more.sheet.rows);
    sheet.fault = sheet.fault.take().or_else(|| more.sheet.fault.clone());
    if !has_rival_rows(sheet) {
        return Ok(());
    }
    let message = format!(
        "{} has other shots at the same distances. One curve cannot hold both; leave one out of the `lists`.",
        quoted(&more.name)
    );
    Err(ReadError::new("lists", Some(more.sheet.line), &message))
}

fn distances_of(keys: &NumberList) -> Sheet {
    let unit = meaning(keys.path().1).unit.map_or("", |unit| unit.name());
    Sheet { headers: vec![format!("distance {unit}").trim_end().into()], ..keys.sheet.clone() }
}

fn add_column(sheet: &mut Sheet, keys: &NumberList, values: &NumberList) -> Result<()> {
    if let Some(fault) = &values.sheet.fault {
        return Err(fault.clone());
    }
    let (count, usual) = (values.sheet.rows.len(), sheet.rows.len());
    if count != usual && sheet.fault.is_none() {
        let message = format!(
            "{} has {count} values, but {} has {usual}. Mend it, or leave it out of the `lists`.",
            quoted(&values.name),
            quoted(&keys.name)
        );
        return Err(ReadError::new("lists", Some(values.sheet.line), &message));
    }
    let name = values.path().1;
    sheet.headers.push(if control_name(name).is_empty() { "control" } else { name }.into());
    for (row, value) in sheet.rows.iter_mut().zip(values.sheet.cells(0)) {
        row.cells.push(value.clone());
    }
    Ok(())
}
