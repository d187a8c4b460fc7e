//! Hangtime's own JSON, in which nothing is guessed: a control is a control whatever it is called.

use super::program::Program;
use super::value::Field;
use crate::table::TimeSource;
use crate::table::list::NumberList;
use crate::table::names::{SAVED_DISTANCE, saved_time_header};
use crate::table::sheet::{Answer, Cell, Row, Sheet};

/// Its curves, if the program is exactly `{"time_of_flight": pairs, "time_source": word, "controls": {name: pairs}}`.
pub(super) fn lists(program: &Program) -> Option<Vec<NumberList>> {
    let [store] = &program.stores[..] else { return None };
    let is_stated = |source: &TimeSource| {
        store.list.fields.iter().any(|field| field.value.to_cell() == Cell::Text(source.name().into()))
    };
    let time_header = saved_time_header(TimeSource::ALL.into_iter().find(is_stated));
    let mut sheets = Vec::new();
    for field in &store.list.fields {
        match field.name.as_deref()? {
            "time_of_flight" => sheets.push(sheet(field, time_header)?),
            "time_source" => {}
            "controls" => {
                for control in &field.value.as_list()?.fields {
                    let answers = [(1, Answer::CONTROL)].into();
                    sheets.push(Sheet { answers, ..sheet(control, control.name.as_ref()?)? });
                }
            }
            _ => return None,
        }
    }
    let list =
        |sheet: Sheet| NumberList { variable: sheet.headers[1].clone(), sheet, ..NumberList::default() };
    (store.name.is_empty() && !sheets.is_empty()).then(|| sheets.into_iter().map(list).collect())
}

fn sheet(curve: &Field, header: &str) -> Option<Sheet> {
    let is_bare = |part: &Field| part.name.is_none() && part.value.as_list().is_none();
    let mut sheet = Sheet {
        headers: vec![SAVED_DISTANCE.into(), header.into()],
        line: curve.line,
        strict: true,
        is_saved: true,
        ..Sheet::default()
    };
    let rows = &curve.value.as_list()?.fields;
    // Text in the first row may be a header.
    if rows.first()?.value.as_list()?.fields.iter().all(|part| part.value.as_number().is_none()) {
        return None;
    }
    for row in rows {
        let pair =
            row.value.as_list().filter(|pair| pair.fields.len() == 2 && pair.fields.iter().all(is_bare))?;
        sheet.rows.push(Row {
            line: row.line,
            cells: pair.fields.iter().map(|part| part.value.to_cell()).collect(),
        });
    }
    Some(sheet)
}
