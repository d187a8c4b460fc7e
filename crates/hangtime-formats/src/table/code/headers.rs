//! Naming the columns that a program leaves unnamed: from a comment above, the variable's name, or the values' units.

use super::lexer::Token;
use crate::table::list::{NumberList, Shape};
use crate::table::names::{Role, SAVED_DISTANCE, key_and_value, meaning};
use crate::table::sheet::{Row, Sheet};
use crate::units::Dimension;

/// `above` are the comments before the first row, and `declared_at` is the variable's line.
pub(super) fn name_columns(list: &mut NumberList, above: &[Token], declared_at: usize) {
    let NumberList { variable: name, shape, sheet: Sheet { headers, rows, line, .. }, notes, .. } = list;
    let is_keyed = *shape == Shape::Map;
    // Under "controls", a name is all the control's own.
    let [key, value] = match name.rsplit_once('.').unwrap_or(("", name)) {
        (outer, control) if outer.ends_with("controls") => [SAVED_DISTANCE.into(), control.into()],
        (_, leaf) => key_and_value(if *shape == Shape::Calls { "" } else { leaf }),
    };
    let nearby = above.iter().rev().take(3).take_while(|comment| comment.line + 2 >= declared_at.min(*line));
    let mut listed =
        nearby.filter_map(|comment| Some((comment.line, listed_names(comment.text, headers.len())?)));
    if let Some((comment_line, names)) = listed.next().filter(|_| headers.iter().any(String::is_empty)) {
        notes.push(format!("The columns were named from the comment on line {comment_line}."));
        let is_named_curve =
            headers.len() == 2 && !value.is_empty() && meaning(&names[1]).role == Role::Control;
        for (index, (header, name)) in headers.iter_mut().zip(names).enumerate() {
            if header.is_empty() && !(is_named_curve && index == 1) {
                *header = name;
            }
        }
    }

    let has_distance = headers.iter().any(|header| meaning(header).role == Role::Distance);
    if headers[0].is_empty() && !has_distance && (is_keyed || headers.len() == 2 && !value.is_empty()) {
        headers[0] = key;
    }
    if headers.len() == 2 && headers[1].is_empty() {
        headers[1] = value;
    }
    for (column, header) in headers.iter_mut().enumerate().filter(|(_, header)| header.is_empty()) {
        let is_time =
            |row: &Row| row.cell(column).unit().is_some_and(|unit| unit.dimension == Dimension::Time);
        if rows.iter().all(is_time) {
            *header = "time".into();
        }
    }
    // A map that is only called `table` gives one setting, which goes by its unit if it has one.
    if is_keyed && headers.len() == 2 && headers[1].is_empty() {
        let unit = rows[0].cell(1).unit().filter(|unit| unit.dimension != Dimension::Other);
        headers[1] = unit.map_or("control", |unit| unit.name()).into();
    }
}

/// The names in a comment such as `{distance, rpm}` or `Format: metres -> degrees`, if it has one for each column.
fn listed_names(comment: &str, columns: usize) -> Option<Vec<String>> {
    let list = comment.rsplit(':').next()?.trim().trim_matches(['{', '}', '[', ']']);
    let list =
        list.strip_prefix('(').and_then(|list| list.strip_suffix(')')).unwrap_or(list).replace("->", ",");
    let names: Vec<String> = list.split([',', '|']).map(|name| name.trim().into()).collect();
    let is_name = |name: &String| !name.contains(['=', ';', '.']) && !name.is_empty();
    let is_distance = |name: &String| meaning(name).role == Role::Distance && meaning(name).certainty > 0;
    (names.len() == columns && names.iter().all(is_name) && names.iter().any(is_distance)).then_some(names)
}
