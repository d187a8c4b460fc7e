//! Places in a program that hint at the unit of a table's distances, without stating it.

use super::lexer::{Kind, Token};
use super::program::{Helper, Program};
use crate::table::hints::UnitHint;
use crate::table::list::NumberList;
use crate::table::names::{Role, among, meaning, words};
use crate::table::sheet::Sheet;
use crate::units::Unit;

/// A comment this many lines above a declaration or a first row is about it.
const LINES_ABOVE: usize = 4;
/// As many as are in `"units": {"distance":`.
const TOKENS_BEFORE: usize = 5;
/// More than are in `"value": -50, "unit":`.
const TOKENS_NEAR: usize = 8;

/// A parameter called `distanceIn` may be in inches, or only the one that comes in. Its header loses that word.
pub(super) fn in_signature(sheet: &mut Sheet) -> Option<UnitHint> {
    let is_doubtful = |header: &&mut String| header.ends_with("In") && meaning(header).role == Role::Distance;
    let header = sheet.headers.iter_mut().find(is_doubtful)?;
    let hint =
        UnitHint { line: sheet.line, unit: Unit::named("in")?, source: format!("the name “{header}”") };
    header.truncate(header.len() - "In".len());
    Some(hint)
}

/// A function that calls `inchesToMeters` or `Inches.of` on its argument is given inches.
pub(super) fn in_helper(helper: &Helper) -> Option<UnitHint> {
    helper
        .calls
        .iter()
        .find_map(|(call, line)| UnitHint::of_word(words(call).first()?, *line, &format!("“{call}”")))
}

pub(super) fn add_from_comments(lists: &mut [NumberList], program: &Program, comments: &[Token]) {
    let with_units: Vec<&Token> =
        comments.iter().filter(|comment| UnitHint::may_be_in(comment.text)).take(200).collect();
    for NumberList { variable: name, sheet, .. } in lists {
        let declared_at =
            program.stores.iter().find(|store| store.name == *name).map_or(sheet.line, |store| store.line);
        let last_row = sheet.rows.last().map_or(sheet.line, |row| row.line);
        let hint = |comment: &&Token| {
            let ends_at = comment.line + comment.text.lines().count().saturating_sub(1);
            let is_by = |first: usize, last: usize| ends_at + LINES_ABOVE >= first && comment.line <= last;
            let is_near = is_by(declared_at, declared_at) || is_by(sheet.line, last_row);
            UnitHint::in_comment(comment.text, comment.line, is_near, sheet)
        };
        sheet.unit_hint = sheet.unit_hint.clone().or_else(|| with_units.iter().find_map(hint));
    }
}

/// Data such as `"distance_unit": "ft"` may hold for any list in the file.
pub(super) fn in_data(tokens: &[Token]) -> Option<UnitHint> {
    let hint = |(index, token): (usize, &Token)| {
        let before = &tokens[index.saturating_sub(TOKENS_BEFORE)..index];
        let names_unit = |key: &Token| words(key.text).iter().any(|word| among("unit units", word));
        let hint = UnitHint::of_word(token.text, token.line, &format!("“{}”", token.text))?;
        // In `{"value": 50, "unit": "in"}` the unit is that number's own.
        let mut near = tokens.iter().skip(index.saturating_sub(TOKENS_NEAR)).take(2 * TOKENS_NEAR);
        (before.iter().any(names_unit) && !near.any(|token| token.text == "value")).then_some(hint)
    };
    tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Text).find_map(hint)
}
