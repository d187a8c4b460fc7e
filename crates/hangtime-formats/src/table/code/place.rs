//! Where in a program something stands: in which classes, functions and branches.

use super::lexer::Kind;
use super::tree::Node;
use crate::table::names::among;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Frame {
    /// Or a struct, an object, an enum or a namespace.
    Class(String),
    Function(String),
    /// One arm of an `if`, a `switch` or an `#if`, with its line.
    Branch(String, usize),
}

/// From the outermost frame inwards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Place(pub(super) Vec<Frame>);

impl Frame {
    pub(super) fn label(&self) -> String {
        match self {
            Self::Class(name) | Self::Function(name) => name.clone(),
            Self::Branch(words, line) => format!("{words} at line {line}"),
        }
    }

    /// The frames that a statement opens for whatever it holds.
    pub(super) fn opened_by(statement: &[Node]) -> Vec<Self> {
        let has_block = statement.last().is_some_and(|node| node.is_block);
        let is_arm = has_block && statement.iter().any(|node| node.is("->"));
        if is_arm || statement[0].name().is_some_and(|word| among("if else elif", word)) {
            return vec![Self::branch(statement)];
        } else if !has_block || statement.iter().any(|node| node.is("=")) {
            return Vec::new();
        } else if let Some(name) = class_name(statement) {
            return vec![Self::Class(name.into())];
        }
        let before_parameters = statement.iter().rposition(|node| node.is("(")).map_or(0, |last| {
            // C++ lists a constructor's initialisers after a colon.
            let colon = statement.windows(2).position(|pair| pair[0].is("(") && pair[1].is(":"));
            colon.unwrap_or(last)
        });
        match &statement[..before_parameters] {
            [.., class, path, name] if path.is("::") => {
                vec![Self::Class(class.token.text.into()), Self::Function(name.token.text.into())]
            }
            [.., name] if name.name().is_some_and(|word| !among("for while switch when catch", word)) => {
                vec![Self::Function(name.token.text.into())]
            }
            _ => Vec::new(),
        }
    }

    /// A branch, named by its first few words.
    pub(super) fn branch(statement: &[Node]) -> Self {
        let head = statement.iter().take_while(|node| !node.is_block && !node.is(":"));
        let nodes = head.flat_map(|node| [node].into_iter().chain(&node.inside));
        let is_word = |node: &&Node| node.token.kind == Kind::Name || node.token.text.starts_with('#');
        let words: Vec<&str> = nodes.filter(is_word).take(4).map(|node| node.token.text).collect();
        Self::Branch(words.join(" "), statement[0].token.line)
    }
}

/// The name of the type that a statement declares.
pub(super) fn class_name<'a>(statement: &[Node<'a>]) -> Option<&'a str> {
    let is_keyword = |word: &str| among("class struct object enum record interface namespace", word);
    statement.windows(2).find_map(|pair| {
        pair[0].name().filter(|word| is_keyword(word))?;
        pair[1].name().filter(|name| !is_keyword(name))
    })
}

impl Place {
    pub(super) fn contains(&self, inner: &Self) -> bool {
        inner.0.starts_with(&self.0)
    }

    /// The innermost class's name.
    pub(super) fn class(&self) -> Option<&str> {
        self.0
            .iter()
            .rev()
            .find_map(|frame| if let Frame::Class(name) = frame { Some(&**name) } else { None })
    }

    pub(super) fn classes_only(&self) -> Self {
        Self(self.0.iter().filter(|frame| matches!(frame, Frame::Class(_))).cloned().collect())
    }

    pub(super) fn without_branches(&self) -> Self {
        Self(self.0.iter().filter(|frame| !matches!(frame, Frame::Branch(..))).cloned().collect())
    }
}
