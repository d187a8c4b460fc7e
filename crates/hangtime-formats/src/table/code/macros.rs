//! C++'s macros are text, not values: with `#define OFF 0.1+0.2`, `3*OFF` is 0.5.

use std::collections::HashMap;

use super::lexer::{Kind, Token};

/// A longer macro is not expanded, so that a chain of them cannot multiply without bound.
const MOST_TOKENS: usize = 16;
/// The same, for one with parameters once its arguments are filled in.
const MOST_FILLED_IN: usize = 200;

struct Macro<'a> {
    /// `None` unless it is used as a function is.
    parameters: Option<Vec<&'a str>>,
    body: Vec<Token<'a>>,
}

/// The tokens, with each macro that has parameters, or is a sum or a product, written out where it is used.
///
/// Any other macro is as good as a constant, and is left to be read as one. One that is too long, or is defined twice,
/// loses its body, and so is asked for.
pub(super) fn expand(tokens: Vec<Token<'_>>) -> Vec<Token<'_>> {
    let mut definitions: HashMap<&str, usize> = HashMap::new();
    for pair in tokens.windows(2).filter(|pair| pair[0].is_symbol("#define")) {
        *definitions.entry(pair[1].text).or_default() += 1;
    }
    let mut macros: HashMap<&str, Macro> = HashMap::new();
    let mut expanded = Vec::new();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let ([define, name, body @ ..], true) = (line, line[0].is_symbol("#define")) else {
            expanded.extend(written_out(line, &macros));
            continue;
        };
        let (parameters, body) = parameters_of(name, body);
        let body = written_out(body, &macros);
        expanded.extend([*define, *name]);
        let longest = if parameters.is_some() { MOST_FILLED_IN } else { MOST_TOKENS };
        if parameters.is_none() && !has_bare_operator(&body) {
            expanded.extend(body);
        } else if body.len() <= longest && definitions[name.text] == 1 {
            macros.insert(name.text, Macro { parameters, body });
        }
    }
    expanded
}

/// A macro has parameters if a bracket touches its `name`. They come with the rest of its line.
fn parameters_of<'t, 'a>(name: &Token, rest: &'t [Token<'a>]) -> (Option<Vec<&'a str>>, &'t [Token<'a>]) {
    let touches = rest.first().is_some_and(|open| open.column == name.column + name.text.len());
    match arguments(rest).filter(|_| touches) {
        Some((names, body)) => (Some(names.into_iter().flatten().map(|name| name.text).collect()), body),
        None => (None, rest),
    }
}

/// What stands between the commas of the round brackets that `tokens` start with, and what follows those.
fn arguments<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Vec<&'t [Token<'a>]>, &'t [Token<'a>])> {
    tokens.first().filter(|open| open.is_symbol("("))?;
    let (mut depth, mut start, mut found) = (0, 1, Vec::new());
    for (index, token) in tokens.iter().enumerate().take(MOST_FILLED_IN) {
        depth += i32::from(token.is_symbol("(")) - i32::from(token.is_symbol(")"));
        if depth == 0 || depth == 1 && token.is_symbol(",") {
            found.push(&tokens[start..index]);
            start = index + 1;
        }
        if depth == 0 {
            return Some((found, &tokens[start..]));
        }
    }
    None
}

fn written_out<'a>(mut tokens: &[Token<'a>], macros: &HashMap<&str, Macro<'a>>) -> Vec<Token<'a>> {
    let mut written = Vec::new();
    while let [token, after @ ..] = tokens {
        let known = macros.get(token.text).filter(|_| token.kind == Kind::Name);
        let (text, rest) =
            known.and_then(|known| known.filled_in(after, macros)).unwrap_or((vec![*token], after));
        written.extend(text.iter().map(|part| Token { kind: part.kind, text: part.text, ..*token }));
        tokens = rest;
    }
    written
}

impl<'a> Macro<'a> {
    /// Its text, with any arguments that come just `after` its name; and what follows those.
    fn filled_in<'t>(
        &self,
        after: &'t [Token<'a>],
        macros: &HashMap<&str, Self>,
    ) -> Option<(Vec<Token<'a>>, &'t [Token<'a>])> {
        let Some(parameters) = &self.parameters else { return Some((self.body.clone(), after)) };
        let (given, rest) = arguments(after).filter(|(given, _)| given.len() == parameters.len())?;
        let given: Vec<_> = given.into_iter().map(|argument| written_out(argument, macros)).collect();
        let replaced = |part: &Token<'a>| match parameters.iter().position(|name| part.is_name(name)) {
            Some(index) => given[index].clone(),
            None => vec![*part],
        };
        let text: Vec<_> = self.body.iter().flat_map(replaced).collect();
        // One that is too long is left as a name, whose value is asked for.
        Some((
            if text.len() <= MOST_FILLED_IN {
                text
            } else {
                vec![Token { text: "a long macro", kind: Kind::Name, ..after[0] }]
            },
            rest,
        ))
    }
}

/// Whether it has an operator between two operands, outside all brackets.
fn has_bare_operator(body: &[Token]) -> bool {
    let mut depth = 0;
    body.iter().enumerate().any(|(index, token)| {
        depth += i32::from(token.is_symbol("(") || token.is_symbol("{"));
        depth -= i32::from(token.is_symbol(")") || token.is_symbol("}"));
        index > 0 && depth == 0 && ["+", "-", "*", "/", "%"].iter().any(|symbol| token.is_symbol(symbol))
    })
}
