//! The names that a declaration gives: to a variable, to a function's parameters, or to a record's parts.

use super::language::Language;
use super::lexer::Token;
use super::tree::{Node, statements};
use super::value::{Field, List, Value};
use crate::table::MOST_COLUMNS;
use crate::table::names::among;
use crate::table::sheet::Cell;

/// The left side of an assignment, or the receiver of a call.
pub(super) struct Target<'a> {
    /// The names in `hub.rpmMap`, the last one apart.
    pub(super) owners: Vec<&'a str>,
    pub(super) name: Token<'a>,
    /// Whether a type or a keyword stands before it.
    pub(super) is_declared: bool,
}

impl<'a> Target<'a> {
    /// The path that `nodes` end with, in `double x[]`, `self.x`, `maps[1].x` or `x: list[float]`.
    pub(super) fn assigned(nodes: &[Node<'a>], language: Language) -> Option<Self> {
        let annotation = nodes.iter().rposition(|node| node.is(":")).filter(|_| language != Language::Java);
        let nodes = &nodes[..annotation.unwrap_or(nodes.len())];
        Self::ending(&nodes[..=nodes.iter().rposition(|node| !node.is("["))?])
    }

    pub(super) fn ending(nodes: &[Node<'a>]) -> Option<Self> {
        let (last, mut before) = nodes.split_last()?;
        let mut owners = Vec::new();
        while let [rest @ .., owner, dot] = before
            && [".", "->", "::"].iter().any(|symbol| dot.is(symbol))
        {
            owners.extend(selector(owner));
            before = rest;
        }
        owners.reverse();
        let name = Token { text: selector(last)?, ..last.token };
        Some(Self { owners, name, is_declared: ends_with_type(before) })
    }

    pub(super) fn owner(&self) -> &'a str {
        self.owners.last().copied().unwrap_or_default()
    }

    /// As `hub.rpmMap`, without `this` or `self`.
    pub(super) fn path(&self) -> String {
        let parts = self.owners.iter().copied().chain([self.name.text]);
        parts.filter(|part| !among("this self Map", part)).collect::<Vec<_>>().join(".")
    }
}

/// A name, or what picks one of several things in `maps["hub"]` or `maps.get(Goal.HUB)`.
fn selector<'a>(node: &Node<'a>) -> Option<&'a str> {
    let last_inside = node.inside.last().filter(|last| !node.is("{") && !last.is_group());
    node.name().or(last_inside.map(|last| last.token.text))
}

/// Whether a name after these nodes is being declared.
pub(super) fn ends_with_type(nodes: &[Node]) -> bool {
    nodes.last().is_some_and(|last| {
        last.name().is_some_and(|word| !among("return else", word))
            || last.is(">")
            || last.is("&")
            || last.is("[") && last.inside.is_empty()
    })
}

/// The names in `(double rpm)`, `(val rpm: Double)` or `(self, rpm)`; `None` if these are a call's arguments.
pub(super) fn parameters<'a>(
    before: &[Node],
    group: &Node<'a>,
    language: Language,
) -> Option<Vec<Token<'a>>> {
    let name = |item: &[Node<'a>]| {
        let declared = item.split(|node| node.is("=")).next()?;
        let target = Target::assigned(declared, language)?;
        let is_parameter = match language {
            Language::Python => before.last()?.name() == Some("def"),
            Language::Kotlin => declared.iter().any(|node| node.is(":")),
            Language::Java | Language::Data => target.is_declared && declared.last()?.name().is_some(),
        };
        is_parameter.then_some(target.name)
    };
    let names: Vec<Token> = group.items().take(MOST_COLUMNS).map(name).collect::<Option<_>>()?;
    (!names.is_empty()).then(|| names.into_iter().filter(|name| name.text != "self").collect())
}

/// The members of a struct, or the annotated fields of a Python class.
pub(super) fn members(body: &Node, language: Language) -> Vec<String> {
    let is_field = |statement: &&[Node]| match language {
        Language::Python => statement.get(1).is_some_and(|node| node.is(":")),
        Language::Java | Language::Kotlin | Language::Data => {
            !statement.iter().any(|node| node.is("(") || node.is_block || node.name() == Some("static"))
        }
    };
    let name = |declarator: &[Node]| {
        let declared = declarator.split(|node| node.is("=") || node.is(";") || node.is("{")).next()?;
        Some(Target::assigned(declared, language)?.name.text.into())
    };
    let fields = statements(&body.inside, language).filter(is_field);
    fields.flat_map(|field| field.split(|node| node.is(","))).filter_map(name).take(MOST_COLUMNS).collect()
}

/// The fields of `namedtuple("Row", "a b")` or `namedtuple("Row", ["a", "b"])`.
pub(super) fn tuple_fields(call: &List) -> Vec<String> {
    let listed: &[Field] = call
        .fields
        .get(1)
        .map_or(&[], |field| field.value.as_list().map_or(std::slice::from_ref(field), |list| &list.fields));
    let texts = listed
        .iter()
        .filter_map(|field| if let Value::Cell(Cell::Text(text)) = &field.value { Some(text) } else { None });
    texts.flat_map(|text| text.split([' ', ','])).filter(|name| !name.is_empty()).map(String::from).collect()
}
