//! Tokens and comments.

use super::language::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Name,
    Number,
    /// A string; the token's text is what is between the quotes.
    Text,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) line: usize,
    /// The bytes before it on its line.
    pub(super) column: usize,
}

impl Token<'_> {
    pub(super) fn is_symbol(&self, symbol: &str) -> bool {
        self.kind == Kind::Symbol && self.text == symbol
    }

    pub(super) fn is_name(&self, name: &str) -> bool {
        self.kind == Kind::Name && self.text == name
    }
}

const LONG_SYMBOLS: [&str; 19] = [
    "|=", "//=", "//", "::", "->", "**", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "++", "--",
    "&&", "||",
];
/// The lines of C++'s preprocessor that bear on a table. Any other is passed over as a comment.
const DIRECTIVES: [&str; 7] = ["#define", "#ifdef", "#ifndef", "#if", "#elif", "#else", "#endif"];

/// The tokens, and apart from them the comments, each in order.
pub(super) fn tokens(text: &str, language: Language) -> (Vec<Token<'_>>, Vec<Token<'_>>) {
    let (mut tokens, mut comments) = (Vec::<Token>::new(), Vec::new());
    let (mut rest, mut line, mut column) = (text, 1, 0);
    while let Some(first) = rest.chars().next() {
        let token = |kind, text| Token { kind, text, line, column };
        let follows_operand = || {
            let is_operand = |last: &Token| last.kind != Kind::Symbol || matches!(last.text, ")" | "]");
            tokens.last().is_some_and(|last| last.line == line && is_operand(last))
        };
        let is_floor_division = language == Language::Python && rest.starts_with("//") && follows_operand();
        let length = if first.is_whitespace() {
            first.len_utf8()
        } else if language == Language::Java && rest.starts_with("#if 0") {
            through(rest, 0, "#endif").min(through(rest, 0, "#else"))
        } else if let Some(directive) = directive(rest, language) {
            tokens.push(token(Kind::Symbol, directive));
            if directive == "#define" { directive.len() } else { through(rest, 0, "\n") }
        } else if let Some(length) = comment_end(rest, language).filter(|_| !is_floor_division) {
            comments.push(token(Kind::Text, rest[..length].trim_matches(['#', '/', '*', ' ', '\n'])));
            length
        } else if rest.starts_with("\"\"\"") || rest.starts_with("'''") {
            let length = through(rest, 3, &rest[..3]);
            comments.push(token(Kind::Text, rest[..length].trim_matches(first)));
            length
        } else if first == '"' || first == '\'' {
            let end = string_end(rest);
            tokens.push(token(Kind::Text, &rest[1..end]));
            end + usize::from(rest[end..].starts_with(first))
        } else {
            let (kind, length) = word_or_symbol(rest, first);
            tokens.push(token(kind, &rest[..length]));
            length
        };
        let passed = &rest[..length];
        line += passed.matches('\n').count();
        column = passed.rfind('\n').map_or(column + length, |at| length - at - 1);
        rest = &rest[length..];
    }
    (tokens, comments)
}

/// The length of `text` up to and including the first `end` after `from`.
fn through(text: &str, from: usize, end: &str) -> usize {
    text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
}

fn directive(text: &str, language: Language) -> Option<&'static str> {
    let is_allowed = |directive: &&str| language == Language::Java || *directive == "#define";
    DIRECTIVES.into_iter().find(|directive| text.starts_with(directive)).filter(is_allowed)
}

/// The length of the comment that `text` starts with, if it does.
fn comment_end(text: &str, language: Language) -> Option<usize> {
    if text.starts_with('#') || text.starts_with("//") {
        Some(through(text, 0, "\n"))
    } else if !text.starts_with("/*") {
        None
    } else if language == Language::Kotlin {
        Some(nested_comment_end(text.as_bytes()))
    } else {
        Some(through(text, 2, "*/"))
    }
}

/// In Kotlin, one `/* */` may hold another.
fn nested_comment_end(bytes: &[u8]) -> usize {
    let (mut depth, mut index) = (1, 2);
    while depth > 0 && index < bytes.len() {
        let change = match bytes[index..] {
            [b'/', b'*', ..] => 1,
            [b'*', b'/', ..] => -1,
            _ => 0,
        };
        depth += change;
        index += if change == 0 { 1 } else { 2 };
    }
    index
}

fn word_or_symbol(text: &str, first: char) -> (Kind, usize) {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    if text.strip_prefix('.').unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) {
        (Kind::Number, number_end(text.as_bytes()))
    } else if is_word(first) {
        (Kind::Name, text.find(|c| !is_word(c)).unwrap_or(text.len()))
    } else {
        let long = LONG_SYMBOLS.iter().find(|symbol| text.starts_with(**symbol));
        (Kind::Symbol, long.map_or(first.len_utf8(), |symbol| symbol.len()))
    }
}

/// The index of the closing quote, or of the end of the line if there is none.
fn string_end(text: &str) -> usize {
    let (bytes, mut index) = (text.as_bytes(), 1);
    while index < bytes.len() && bytes[index] != bytes[0] && bytes[index] != b'\n' {
        index += if bytes[index] == b'\\' { 2 } else { 1 };
    }
    index.min(bytes.len())
}

/// The length of a number with its separators, exponent and suffix.
fn number_end(bytes: &[u8]) -> usize {
    let continues = |&index: &usize| match bytes[index] {
        b'+' | b'-' => matches!(bytes[index - 1], b'e' | b'E') && !bytes[index - 2].is_ascii_alphabetic(),
        b'\'' => bytes.get(index + 1).is_some_and(u8::is_ascii_digit),
        // A word after the point is a member, as in Kotlin's `3.meters`; one letter is a suffix, as in `3.f`.
        b'.' => !bytes.get(index + 1..index + 3).is_some_and(|next| next.iter().all(u8::is_ascii_alphabetic)),
        byte => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    (1..bytes.len()).find(|index| !continues(index)).unwrap_or(bytes.len())
}

/// A string's text, with the escapes of JSON worked out.
pub(super) fn unescape(text: &str) -> String {
    let (mut units, mut letters) = (Vec::new(), text.chars());
    while let Some(letter) = letters.next() {
        match if letter == '\\' { (true, letters.next().unwrap_or('\\')) } else { (false, letter) } {
            (true, 'u') => {
                units.extend(u16::from_str_radix(&letters.by_ref().take(4).collect::<String>(), 16))
            }
            (true, 'n') => units.push(10),
            (true, 't') => units.push(9),
            (_, letter) => units.extend_from_slice(letter.encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}
