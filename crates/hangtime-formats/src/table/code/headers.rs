//! Naming the columns that a program leaves unnamed: from a comment above, the variable's name, or the values' units.

use super::harvest::Source;
use super::lexer::Token;
use crate::table::names::{Role, SAVED_DISTANCE, key_and_value, meaning};
use crate::table::sheet::{Cell, Row, Sheet};
use crate::units::Dimension;

/// Gives whether the program or a comment names a column as the distance, as against its being assumed of a map's keys.
/// `above` are the comments before the first row, and `declared_at` is the variable's line.
pub(super) fn name_columns(source: &mut Source, is_keyed: bool, above: &[Token], declared_at: usize) -> bool {
    let Source { name, sheet: Sheet { headers, rows, line, .. }, notes, .. } = source;
    // Under "controls", a name is all the control's own.
    let [key, value] = match name.rsplit_once('.').unwrap_or(("", name)) {
        (outer, control) if outer.ends_with("controls") => [SAVED_DISTANCE.into(), control.into()],
        (_, leaf) => key_and_value(leaf),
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
        let is_time = |row: &Row| matches!(row.cell(column), Cell::Number(_, Some(unit)) if unit.dimension == Dimension::Time);
        if rows.iter().all(is_time) {
            *header = "time".into();
        }
    }
    has_distance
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
