//! Tables inside Java, Kotlin, C++, Python or JSON. The code is read, never run.
//!
//! These languages write data alike: brackets, commas, calls and arithmetic. So there is one reader for all, which
//! finds the literals and passes over whatever else it meets.
//!
//! 1. `lexer` makes tokens by the rules of the `language`, `macros` expands them, and `tree` nests them.
//! 2. `statements` finds the lists that the `program` stores, each in its `place`. `expression` works out their values,
//!    and `changes` notices what is done to them that is not followed.
//! 3. `harvest` shapes each list into a sheet, whose columns `headers` names.

mod calls;
mod changes;
mod constants;
mod declarations;
mod expression;
mod harvest;
mod headers;
mod language;
mod lexer;
mod macros;
mod place;
mod program;
mod saved;
mod statements;
mod tree;
mod unit_hints;
mod value;

use language::Language;

use super::list::NumberList;
use super::sheet::Damage;
use super::{Options, Result};

/// The lists in `text`. If it `may_be_rows` of a spreadsheet instead, it has none unless it is valid code.
pub(super) fn lists(text: &str, options: &Options, may_be_rows: bool) -> Result<Vec<NumberList>> {
    let language = Language::of(&lexer::tokens(text, Language::Data).0);
    let (tokens, comments) = lexer::tokens(text, language);
    let unit_in_data = unit_hints::in_data(&tokens);
    let tree = tree::nest(&macros::expand(tokens), language)?;
    let looks_like_code = text.trim_start().starts_with(['[', '{']) || text.contains(['=', ';']);
    if tree.unclosed.is_some() && may_be_rows && !looks_like_code {
        return Ok(Vec::new());
    }
    let program = statements::read(&tree.nodes, language, options);
    let mut lists = saved::lists(&program).unwrap_or_else(|| harvest::lists(&program, &comments));
    unit_hints::add_from_comments(&mut lists, &program, &comments);

    let truncation = |line| {
        format!(
            "Line {line} divides whole numbers, which drops the remainder in this language; so does this reading."
        )
    };
    let cut = |line| format!("Line {line}: {}.", Damage::UnclosedBracket.cause());
    for list in &mut lists {
        list.sheet.unit_hint = list.sheet.unit_hint.take().or_else(|| unit_in_data.clone());
        list.notes.extend(program.truncated.iter().take(5).map(truncation).chain(tree.unclosed.map(cut)));
    }
    Ok(lists)
}
