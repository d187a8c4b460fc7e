//! Tables inside Java, Kotlin, C++, Python or JSON. The code is read, never run.
//!
//! These languages write data alike: brackets, commas, calls and arithmetic. So there is one reader for all, which
//! finds the literals and passes over whatever else it meets.
//!
//! 1. `lexer` makes tokens by the rules of the `language`, and `tree` nests them.
//! 2. `statements` finds the lists that the `program` stores, each in its `place`. `expression` works out their values.
//! 3. `harvest` and `arrays` shape each list into a sheet, whose columns `headers` names.
//! 4. `evidence` judges each sheet alone, and `group` decides which of them make up one table.

mod arrays;
mod calls;
mod constants;
mod declarations;
mod evidence;
mod expression;
mod group;
mod harvest;
mod headers;
mod language;
mod lexer;
mod place;
mod program;
mod saved;
mod statements;
mod tree;
mod unit_hints;
mod value;

use language::Language;

use super::sheet::Found;
use super::{Options, Result};

/// The tables in `text`. If it `may_be_rows` of a spreadsheet instead, being no valid code is not an error.
pub(super) fn tables(text: &str, options: &Options, may_be_rows: bool) -> Result<Vec<Found>> {
    let language = Language::of(&lexer::tokens(text, Language::Data).0);
    let (tokens, comments) = lexer::tokens(text, language);
    let nodes = match tree::nest(tokens, language) {
        Err(_) if may_be_rows && !text.trim_start().starts_with(['[', '{']) && !text.contains(['=', ';']) => {
            return Ok(Vec::new());
        }
        nested => nested?,
    };
    let program = statements::read(&nodes, language, options)?;
    if let Some(table) = saved::table(&program) {
        return Ok(vec![table]);
    }
    let mut sources = harvest::sources(&program, &comments)?;
    unit_hints::add_from_comments(&mut sources, &program, &comments);
    let mut tables = group::tables(sources);
    let note = |line| {
        format!(
            "Line {line} divides whole numbers, which drops the remainder in this language; so does this reading."
        )
    };
    for table in &mut tables {
        table.notes.extend(program.truncated.iter().take(5).map(note));
    }
    Ok(tables)
}
