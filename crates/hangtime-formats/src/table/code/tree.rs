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
    fn of(token: Token<'a>) -> Self {
        Self { token, inside: Vec::new(), last_line: token.line, is_block: false }
    }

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

    /// Whether this or anything inside it passes a `test`.
    pub(super) fn holds(&self, test: &dyn Fn(&Node) -> bool) -> bool {
        test(self) || self.inside.iter().any(|node| node.holds(test))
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

/// Stands for whatever was lost from brackets that are never closed.
pub(super) const CUT_OFF: &str = "\0";

pub(super) struct Tree<'a> {
    pub(super) nodes: Vec<Node<'a>>,
    /// The line of a bracket that is never closed.
    pub(super) unclosed: Option<usize>,
}

/// A pasted fragment may lack the braces of its blocks, at either end. Any other open bracket spoils its own list.
pub(super) fn nest<'a>(tokens: &[Token<'a>], language: Language) -> Result<Tree<'a>> {
    let tree = Nesting::run(tokens, language, false)?;
    // It would swallow all that comes after it, so then the indentation says where each list ends.
    if tree.unclosed.is_some() { Nesting::run(tokens, language, true) } else { Ok(tree) }
}

struct Nesting<'a> {
    language: Language,
    open: Vec<Open<'a>>,
    /// What the innermost open bracket holds so far.
    nodes: Vec<Node<'a>>,
    unclosed: Option<usize>,
}

struct Open<'a> {
    bracket: Token<'a>,
    /// Of its line.
    indent: usize,
    /// What came before it.
    outer: Vec<Node<'a>>,
}

impl<'a> Nesting<'a> {
    fn run(tokens: &[Token<'a>], language: Language, goes_by_indent: bool) -> Result<Tree<'a>> {
        let mut nesting = Self { language, open: Vec::new(), nodes: Vec::new(), unclosed: None };
        for line in tokens.chunk_by(|a, b| a.line == b.line) {
            let indent = line[0].column;
            let is_outside = |open: &Open| indent <= open.indent && line[0].kind == Kind::Name;
            while goes_by_indent && nesting.open.last().is_some_and(is_outside) && !nesting.is_in_block() {
                nesting.abandon();
            }
            line.iter().try_for_each(|&token| nesting.take(token, indent))?;
        }
        while !nesting.open.is_empty() {
            nesting.abandon();
        }
        let nodes = if language == Language::Python { indented(nesting.nodes) } else { nesting.nodes };
        Ok(Tree { nodes, unclosed: nesting.unclosed })
    }

    fn take(&mut self, token: Token<'a>, indent: usize) -> Result<()> {
        let opens =
            |open: &Open| matches!((open.bracket.text, token.text), ("(", ")") | ("[", "]") | ("{", "}"));
        match (token.kind, token.text) {
            (Kind::Symbol, "(" | "[" | "{") if self.open.len() == MOST_DEPTH => {
                return Err(ReadError::limit(&format!(
                    "Line {}: brackets nest more than 64 deep.",
                    token.line
                )));
            }
            (Kind::Symbol, "(" | "[" | "{") => {
                self.open.push(Open { bracket: token, indent, outer: std::mem::take(&mut self.nodes) });
            }
            (Kind::Symbol, ")" | "]" | "}") => {
                while self.open.last().is_some_and(|open| !opens(open)) && !self.is_in_block() {
                    self.abandon();
                }
                if self.open.last().is_some_and(opens) {
                    self.close(token.line);
                }
            }
            _ => self.nodes.push(Node::of(token)),
        }
        Ok(())
    }

    fn is_in_block(&self) -> bool {
        let is_brace = self.open.last().is_some_and(|open| open.bracket.text == "{");
        is_brace && holds_statements(&self.nodes, self.language)
    }

    fn close(&mut self, last_line: usize) {
        let is_block = self.is_in_block();
        let Some(Open { bracket, outer, .. }) = self.open.pop() else { return };
        let inside = std::mem::replace(&mut self.nodes, outer);
        self.nodes.push(Node { token: bracket, inside, last_line, is_block });
    }

    /// Closes the innermost bracket, which the text does not.
    fn abandon(&mut self) {
        let Some(bracket) = self.open.last().map(|open| open.bracket) else { return };
        let last_line = self.nodes.last().map_or(bracket.line, |last| last.last_line);
        let is_cut_off = !self.is_in_block();
        // A statement's own end is not part of the list.
        let end = self.nodes.pop_if(|last| is_cut_off && last.is(";"));
        if is_cut_off {
            self.unclosed.get_or_insert(bracket.line);
            self.nodes.push(Node::of(Token { text: CUT_OFF, line: last_line, ..bracket }));
        }
        self.close(last_line);
        self.nodes.extend(end);
    }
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
