//! Tokens nested by their brackets.

use super::lexer::{Kind, Token};
use crate::table::{MOST_DEPTH, ReadError, Result};

/// A token, or an opening bracket with all that it holds.
#[derive(Debug)]
pub(super) struct Node<'a> {
    pub(super) token: Token<'a>,
    pub(super) inside: Vec<Node<'a>>,
    pub(super) last_line: usize,
}

impl<'a> Node<'a> {
    /// Whether this is the symbol or the opening bracket `symbol`.
    pub(super) fn is(&self, symbol: &str) -> bool {
        self.token.kind == Kind::Symbol && self.token.text == symbol
    }

    pub(super) fn is_group(&self) -> bool {
        self.is("(") || self.is("[") || self.is("{")
    }

    /// Whether these brackets hold statements, and not a list.
    pub(super) fn is_block(&self) -> bool {
        self.inside.iter().any(|node| node.is(";"))
            || matches!(&self.inside[..], [only] if only.is("{") && only.is_block())
    }

    pub(super) fn name(&self) -> Option<&'a str> {
        (self.token.kind == Kind::Name).then_some(self.token.text)
    }

    /// What stands between the commas in these brackets.
    pub(super) fn items(&self) -> impl Iterator<Item = &[Node<'a>]> {
        let mut angles = 0_usize;
        let mut after_name = false;
        let is_comma = move |node: &Node| {
            // The comma in `Map<Double, Row>` parts nothing.
            angles = if node.is("<") && after_name {
                angles + 1
            } else {
                angles.saturating_sub(usize::from(node.is(">")))
            };
            after_name = node.name().is_some();
            angles == 0 && node.is(",")
        };
        self.inside.split(is_comma).filter(|item| !item.is_empty())
    }
}

/// A pasted fragment may lack braces at either end. Any other open bracket means that data was cut off.
pub(super) fn nest(tokens: Vec<Token<'_>>) -> Result<Vec<Node<'_>>> {
    let (mut open, mut nodes): (Vec<(Token, Vec<Node>)>, Vec<Node>) = (Vec::new(), Vec::new());
    let close = |(token, outer), nodes: &mut Vec<_>, last_line| {
        let inside = std::mem::replace(nodes, outer);
        nodes.push(Node { token, inside, last_line });
    };
    for token in tokens {
        match (token.kind, token.text) {
            (Kind::Symbol, "(" | "[" | "{") if open.len() == MOST_DEPTH => {
                return Err(ReadError::limit(&format!(
                    "Line {}: brackets nest more than 64 deep.",
                    token.line
                )));
            }
            (Kind::Symbol, "(" | "[" | "{") => open.push((token, std::mem::take(&mut nodes))),
            (Kind::Symbol, ")" | "]" | "}") => match open.pop() {
                Some(group) if matches!((group.0.text, token.text), ("(", ")") | ("[", "]") | ("{", "}")) => {
                    close(group, &mut nodes, token.line)
                }
                Some((opening, _)) => return Err(unclosed(&opening)),
                None => {}
            },
            _ => nodes.push(Node { token, inside: Vec::new(), last_line: token.line }),
        }
    }
    while let Some(group) = open.pop() {
        let (opening, holds_statements) = (group.0, nodes.iter().any(|node| node.is(";") || node.is_block()));
        if opening.text != "{" || !holds_statements {
            return Err(unclosed(&opening));
        }
        close(group, &mut nodes, opening.line);
    }
    Ok(nodes)
}

fn unclosed(opening: &Token) -> ReadError {
    ReadError::at(
        opening.line,
        &format!("the “{}” here is never closed; the text may have been cut off.", opening.text),
    )
}
