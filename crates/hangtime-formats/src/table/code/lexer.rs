//! Tokens of any C-like language or of Python.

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
}

const PAIRS: [&str; 12] = ["::", "->", "**", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "&&"];

/// The tokens, and apart from them the comments, each in order.
pub(super) fn tokens(text: &str) -> (Vec<Token<'_>>, Vec<Token<'_>>) {
    let (mut tokens, mut comments, mut rest, mut line) = (Vec::new(), Vec::new(), text, 1);
    while let Some(first) = rest.chars().next() {
        let until =
            |from: usize, end: &str| rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len());
        let token = |kind, text| Token { kind, text, line };
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let length = if first.is_whitespace() {
            first.len_utf8()
        } else if rest.starts_with("#define") {
            tokens.push(token(Kind::Symbol, "#define"));
            "#define".len()
        } else if first == '#' || rest.starts_with("//") || rest.starts_with("/*") {
            let length = if rest.starts_with("/*") { until(2, "*/") } else { until(0, "\n") };
            comments.push(token(Kind::Text, rest[..length].trim_matches(['#', '/', '*', ' ', '\n'])));
            length
        } else if rest.starts_with("\"\"\"") || rest.starts_with("'''") {
            until(3, &rest[..3])
        } else if first == '"' || first == '\'' {
            let end = string_end(rest);
            tokens.push(token(Kind::Text, &rest[1..end]));
            end + usize::from(rest[end..].starts_with(first))
        } else {
            let (kind, length) =
                if rest.strip_prefix('.').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit()) {
                    (Kind::Number, number_end(rest.as_bytes()))
                } else if is_word(first) {
                    (Kind::Name, rest.find(|c| !is_word(c)).unwrap_or(rest.len()))
                } else {
                    (
                        Kind::Symbol,
                        if PAIRS.iter().any(|pair| rest.starts_with(pair)) { 2 } else { first.len_utf8() },
                    )
                };
            tokens.push(token(kind, &rest[..length]));
            length
        };
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    (tokens, comments)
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
        byte => byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_',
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
