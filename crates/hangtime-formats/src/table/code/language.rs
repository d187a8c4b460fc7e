//! Which language a text is in, as far as that changes what its numbers come to.

use super::lexer::{Kind, Token};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Language {
    /// Java or C++, which are alike in all that is read here.
    Java,
    Kotlin,
    Python,
    /// JSON, or rows pasted without the statement around them.
    #[default]
    Data,
}

impl Language {
    /// Judges by keywords, and failing those by punctuation.
    pub(super) fn of(tokens: &[Token]) -> Self {
        let declares = |keywords: &[&str]| {
            tokens.windows(2).any(|pair| {
                let [keyword, name] = [pair[0], pair[1]];
                keywords.iter().any(|word| keyword.is_name(word))
                    && name.kind == Kind::Name
                    && name.line == keyword.line
            })
        };
        let has = |symbol: &str| tokens.iter().any(|token| token.is_symbol(symbol));
        let has_kotlin_list =
            tokens.iter().any(|token| ["mapOf", "listOf", "arrayOf"].iter().any(|name| token.is_name(name)));

        if declares(&["def", "from"]) {
            Self::Python
        } else if declares(&["val", "fun", "object"]) || has_kotlin_list {
            Self::Kotlin
        } else if has(";") || has("#define") || declares(&["new"]) {
            Self::Java
        } else if has("=") {
            Self::Python
        } else {
            Self::Data
        }
    }

    /// Whether 1 / 2 is 0.
    pub(super) fn truncates_division(self) -> bool {
        matches!(self, Self::Java | Self::Kotlin)
    }

    /// Whether the end of a line can end a statement.
    pub(super) fn goes_by_line(self) -> bool {
        self != Self::Java
    }
}
