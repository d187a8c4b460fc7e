//! Tokens nested by their brackets.

use super::language::Language;
use super::lexer::{Kind, Token};
use crate::table::{MOST_DEPTH, ReadError, Result};

/// A token, or an opening bracket with all that it holds.
#[derive(Debug)]
pub(super) struct Node<'a> {
    pub(super) token: Token<'a>,
    pub(super) inside: Vec<Node<'a>>,
    pub(super) last_line: usize,
    /// Whether it holds statements, and not a list.
    pub(super) is_block: bool,
}

impl<'a> Node<'a> {
    /// Whether this is the symbol or the opening bracket `symbol`.
    pub(super) fn is(&self, symbol: &str) -> bool {
        self.token.is_symbol(symbol)
    }

    pub(super) fn is_group(&self) -> bool {
        self.is("(") || self.is("[") || self.is("{")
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
pub(super) fn nest<'a>(tokens: Vec<Token<'a>>, language: Language) -> Result<Vec<Node<'a>>> {
    let (mut open, mut nodes): (Vec<(Token, Vec<Node>)>, Vec<Node>) = (Vec::new(), Vec::new());
    let close = |(token, outer): (Token<'a>, _), nodes: &mut Vec<_>, last_line| {
        let inside = std::mem::replace(nodes, outer);
        let is_block = token.is_symbol("{") && holds_statements(&inside, language);
        nodes.push(Node { token, inside, last_line, is_block });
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
            _ => nodes.push(Node { token, inside: Vec::new(), last_line: token.line, is_block: false }),
        }
    }
    while let Some(group) = open.pop() {
        let opening = group.0;
        if opening.text != "{" || !holds_statements(&nodes, language) {
            return Err(unclosed(&opening));
        }
        close(group, &mut nodes, opening.line);
    }
    Ok(if language == Language::Python { indented(nodes) } else { nodes })
}

/// Kotlin has no lists in braces.
fn holds_statements(nodes: &[Node], language: Language) -> bool {
    language == Language::Kotlin || nodes.iter().any(|node| node.is(";") || node.is_block)
}

/// Python's nodes, with the lines that are indented under a colon made into a block in place of that colon.
fn indented(nodes: Vec<Node>) -> Vec<Node> {
    // Each block that is open: the indent of the line that opened it, its colon, and the nodes before that.
    let mut open: Vec<(usize, Node, Vec<Node>)> = Vec::new();
    let (mut current, mut indent, mut last_line) = (Vec::<Node>::new(), 0, 0);
    for node in nodes {
        if node.token.line > last_line {
            if open.len() < MOST_DEPTH
                && let Some(colon) = current.pop_if(|last| last.is(":"))
            {
                open.push((indent, colon, std::mem::take(&mut current)));
            }
            indent = node.token.column;
            while let Some((_, colon, outer)) = open.pop_if(|(opened_at, ..)| *opened_at >= indent) {
                current = with_block(outer, &colon, current);
            }
        }
        last_line = node.last_line;
        current.push(node);
    }
    open.into_iter().rev().fold(current, |inside, (_, colon, outer)| with_block(outer, &colon, inside))
}

fn with_block<'a>(mut outer: Vec<Node<'a>>, colon: &Node<'a>, inside: Vec<Node<'a>>) -> Vec<Node<'a>> {
    let last_line = inside.last().unwrap_or(colon).last_line;
    outer.push(Node { token: Token { text: "{", ..colon.token }, inside, last_line, is_block: true });
    outer
}

/// Splits a run of nodes into statements. One that has a block ends with it.
pub(super) fn statements<'n, 'a>(
    nodes: &'n [Node<'a>],
    language: Language,
) -> impl Iterator<Item = &'n [Node<'a>]> {
    let is_directive = |node: &Node| node.token.kind == Kind::Symbol && node.token.text.starts_with('#');
    let mut is_define = nodes.first().is_some_and(is_directive);
    let continues = move |last: &Node, next: &Node| {
        let is_joined =
            next.is(".") || ["=", "+", "-", "*", "/", ".", "\\"].iter().any(|symbol| last.is(symbol));
        let is_new_line = next.token.line > last.last_line && !is_joined;
        let ends = last.is(";")
            || last.is_block
            || is_directive(next)
            || is_new_line && (is_define || language.goes_by_line());
        if ends {
            is_define = is_directive(next);
        }
        !ends
    };
    nodes.chunk_by(continues)
}

fn unclosed(opening: &Token) -> ReadError {
    ReadError::at(
        opening.line,
        &format!("the “{}” here is never closed; the text may have been cut off.", opening.text),
    )
}
