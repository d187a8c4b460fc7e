//! C++'s macros are text, not values: with `#define OFF 0.1+0.2`, `3*OFF` is 0.5.

use std::collections::HashMap;

use super::lexer::{Kind, Token};

/// A longer macro is not expanded, so that a chain of them cannot multiply without bound.
const MOST_TOKENS: usize = 16;

/// The tokens, with each macro that is a sum or a product written out where it is used.
///
/// Any other macro is as good as a constant, and is left to be read as one. One that is too long, or is defined twice,
/// loses its body, and so is asked for.
pub(super) fn expand(tokens: Vec<Token<'_>>) -> Vec<Token<'_>> {
    let mut definitions: HashMap<&str, usize> = HashMap::new();
    for pair in tokens.windows(2).filter(|pair| pair[0].is_symbol("#define")) {
        *definitions.entry(pair[1].text).or_default() += 1;
    }
    let mut macros: HashMap<&str, Vec<Token>> = HashMap::new();
    let mut expanded = Vec::new();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let ([define, name, body @ ..], true) = (line, line[0].is_symbol("#define")) else {
            expanded.extend(written_out(line, &macros));
            continue;
        };
        let body = written_out(body, &macros);
        expanded.extend([*define, *name]);
        if !has_bare_operator(&body) {
            expanded.extend(body);
        } else if body.len() <= MOST_TOKENS && definitions[name.text] == 1 {
            macros.insert(name.text, body);
        }
    }
    expanded
}

fn written_out<'a>(tokens: &[Token<'a>], macros: &HashMap<&str, Vec<Token<'a>>>) -> Vec<Token<'a>> {
    let mut written = Vec::new();
    for &token in tokens {
        match macros.get(token.text).filter(|_| token.kind == Kind::Name) {
            Some(body) => {
                written.extend(body.iter().map(|part| Token { kind: part.kind, text: part.text, ..token }))
            }
            None => written.push(token),
        }
    }
    written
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
