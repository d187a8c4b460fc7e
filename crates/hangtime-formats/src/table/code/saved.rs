//! Hangtime's own JSON, in which nothing is guessed: a control is a control whatever it is called.

use super::statements::Program;
use super::value::Field;
use crate::table::names::{SAVED_DISTANCE, SAVED_TIME};
use crate::table::sheet::{Found, Row, Sheet};

/// The table, if the program is exactly `{"time_of_flight": pairs, "controls": {name: pairs}}`.
pub(super) fn table(program: &Program) -> Option<Found> {
    let [store] = &program.stores[..] else { return None };
    let mut sheets = Vec::new();
    for field in &store.list.fields {
        match field.name.as_deref()? {
            "time_of_flight" => sheets.push(sheet(field, SAVED_TIME)?),
            "controls" => {
                for control in &field.value.as_list()?.fields {
                    sheets.push(Sheet { is_control: true, ..sheet(control, control.name.as_ref()?)? });
                }
            }
            _ => return None,
        }
    }
    (store.name.is_empty() && !sheets.is_empty()).then(|| Found { sheets, ..Found::default() })
}

fn sheet(curve: &Field, header: &str) -> Option<Sheet> {
    let is_bare = |part: &Field| part.name.is_none() && part.value.as_list().is_none();
    let mut sheet = Sheet {
        headers: vec![SAVED_DISTANCE.into(), header.into()],
        line: curve.line,
        strict: true,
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
