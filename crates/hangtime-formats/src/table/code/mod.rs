//! Tables inside Java, C++, Python or JSON. The code is read, never run.
//!
//! These languages write data alike: brackets, commas, calls and arithmetic. So there is one reader for all, which
//! finds the literals and passes over whatever else it meets. `lexer` makes tokens and `tree` nests them;
//! `expression` works out values; `statements` finds where values are stored; `harvest` shapes those into sheets;
//! and `group` decides which sheets make up one table.

mod calls;
mod expression;
mod group;
mod harvest;
mod lexer;
mod saved;
mod statements;
mod tree;
mod value;

use super::sheet::Found;
use super::{Options, Result};

/// The tables in `text`. If it `may_be_rows` of a spreadsheet instead, being no valid code is not an error.
pub(super) fn tables(text: &str, options: &Options, may_be_rows: bool) -> Result<Vec<Found>> {
    let (tokens, comments) = lexer::tokens(text);
    let nodes = match tree::nest(tokens) {
        Err(_) if may_be_rows && !text.trim_start().starts_with(['[', '{']) && !text.contains(['=', ';']) => {
            return Ok(Vec::new());
        }
        nested => nested?,
    };
    let program = statements::read(&nodes, options)?;
    if let Some(table) = saved::table(&program) {
        return Ok(vec![table]);
    }
    let sources = harvest::sources(&program, &comments)?;
    Ok(group::tables(sources, &program.notes))
}
