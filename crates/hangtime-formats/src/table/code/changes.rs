//! What a program does to its lists that the reader does not follow. A list that changes is never read as it was.

use super::calls::adds_rows;
use super::expression::Scope;
use super::place::Place;
use super::tree::Node;
use crate::table::names::among;

const CHANGING_OPERATORS: [&str; 9] = ["+=", "-=", "*=", "/=", "//=", "%=", "|=", "++", "--"];
/// Any other method whose result is thrown away is there to change the list.
const HARMLESS: &str = "createLUT sort reserve clear apply forEach get";
/// These change it even if their result is used.
const TAKING: &str = "pop popitem remove erase pollFirstEntry pollLastEntry";
/// Functions that change a list that they are given.
const REARRANGING: &str = "reverse fill swap setAll replaceAll transform erase_if remove_if";
/// How the last call of a chain starts, if it changes the list through a view, as in `map.keySet().removeIf(…)`.
const THROUGH_A_VIEW: [&str; 7] = ["set", "remove", "clear", "retain", "replace", "erase", "pop"];
/// Calls that give back the list that they are given.
const COPYING: &str = "array asarray list tuple dict zip sorted copyOf unmodifiableMap unmodifiableList";
/// A statement with more nodes than this is data, and not a change.
const LONGEST_STATEMENT: usize = 200;

/// A use of some variable. It matters if that turns out to be a list.
pub(super) struct Use {
    pub(super) variable: Variable,
    pub(super) line: usize,
    pub(super) effect: Effect,
}

#[derive(Clone, Default)]
pub(super) struct Variable {
    /// As `hub.rpmMap`.
    path: String,
    /// Where it is declared, if that can be seen.
    declared: Option<Place>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Changes,
    /// `list[key] = value` adds a row to a map, which is followed, but changes any other list.
    SetsItem,
    /// Other rows are worked out from it, and those may be the real table.
    FeedsOthers,
}

impl Variable {
    pub(super) fn new(path: &str, scope: &Scope) -> Self {
        Self { path: path.into(), declared: scope.constants.declaration(&scope.place, path) }
    }

    pub(super) fn name(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        let is_same_field = self.declared.is_some() && self.name() == other.name();
        self.declared == other.declared && (is_same_field || self.path == other.path)
    }
}

/// The uses in one statement. Those in its blocks are found when the blocks' own statements are.
/// `owner` is the variable being initialised, from which a bare `remove(…)` takes.
pub(super) fn uses_in(statement: &[Node], scope: &Scope, owner: &str) -> Vec<Use> {
    let statement = statement.split(|node| node.is(";")).next().unwrap_or_default();
    if statement.is_empty() || statement.len() > LONGEST_STATEMENT {
        return Vec::new();
    }
    let action = after_condition(statement);
    let takes_from_owner =
        matches!(action, [verb, arguments] if among(TAKING, verb.token.text) && arguments.is("("));
    let of_owner = takes_from_owner.then(|| (owner.into(), Effect::Changes));
    let changed = changed_by(action).into_iter().chain(of_owner).chain(changed_by_calls(statement));
    let line = statement[0].token.line;
    let to_use =
        |(path, effect): (String, Effect)| Use { variable: Variable::new(&path, scope), line, effect };
    changed.chain(used_by_loop(statement)).chain(computed_from(action)).map(to_use).collect()
}

/// For `copy = original` or `copy = dict(zip(keys, values))`: the copy, with each variable that it is made of.
pub(super) fn copies_in(statement: &[Node], scope: &Scope) -> Vec<[Variable; 2]> {
    let statement = statement.split(|node| node.is(";")).next().unwrap_or_default();
    let Some(equals) = statement.iter().take(LONGEST_STATEMENT).position(|node| node.is("=")) else {
        return Vec::new();
    };
    let originals = match &statement[equals + 1..] {
        [.., call, group] if among(COPYING, call.token.text) => paths(&group.inside),
        value => path(value).filter(|(_, rest)| rest.is_empty()).map(|(path, _)| path).into_iter().collect(),
    };
    let Some(copy) = statement[..equals].last().and_then(Node::name) else { return Vec::new() };
    originals.iter().map(|original| [copy, original].map(|name| Variable::new(name, scope))).collect()
}

/// What a deletion, an assignment or a call whose result is thrown away changes.
fn changed_by(action: &[Node]) -> Option<(String, Effect)> {
    if action.first()?.name() == Some("del") {
        return Some((path(&action[1..])?.0, Effect::Changes));
    }
    let (subject, rest) = path(action)?;
    let mentions_subject = |nodes: &[Node]| paths(nodes).contains(&subject);
    let effect = match rest {
        [key, equals, ..] if key.is("[") && equals.is("=") && !mentions_subject(&rest[1..]) => {
            Effect::SetsItem
        }
        [equals, value @ ..] if equals.is("=") => {
            let is_copy = matches!(value, [.., call, group] if call.name().is_some_and(|name| among(COPYING, name)) && !has_arithmetic(&group.inside) && !is_comprehension(group));
            (mentions_subject(value) && !is_copy).then_some(Effect::Changes)?
        }
        // A row is added, which is followed unless it is made of the list's own values.
        [_, method, arguments] if adds_rows(method.token.text) && !method.token.text.ends_with("All") => {
            mentions_subject(&arguments.inside).then_some(Effect::Changes)?
        }
        [_, method, arguments] if arguments.is_group() && among(HARMLESS, method.token.text) => return None,
        [dot, _, arguments] if is_dot(dot) && arguments.is_group() => Effect::Changes,
        [.., dot, method, arguments]
            if is_dot(dot) && arguments.is_group() && !rest.iter().any(|node| node.is("=")) =>
        {
            THROUGH_A_VIEW
                .iter()
                .any(|verb| method.token.text.starts_with(verb))
                .then_some(Effect::Changes)?
        }
        [first, ..] if first.is("[") || is_dot(first) || is_changing(first) => {
            rest.iter().any(|node| node.is("=") || is_changing(node)).then_some(Effect::Changes)?
        }
        _ => return None,
    };
    Some((subject, effect))
}

/// What calls anywhere in a statement take from or rearrange.
fn changed_by_calls(statement: &[Node]) -> Vec<(String, Effect)> {
    let changed = |nodes: &[Node]| match nodes {
        [receiver, dot, method] if is_dot(dot) && among(TAKING, method.token.text) => {
            receiver.name().map(String::from)
        }
        [_, function, arguments] if among(REARRANGING, function.token.text) => {
            Some(path(&arguments.inside)?.0)
        }
        _ => None,
    };
    statement.windows(3).filter_map(changed).map(|path| (path, Effect::Changes)).collect()
}

/// The lists that a loop goes over, if it changes their rows or stores others that it works out from them.
fn used_by_loop(statement: &[Node]) -> Vec<(String, Effect)> {
    let Some(start) = statement.iter().position(|node| matches!(node.name(), Some("for" | "forEach"))) else {
        return Vec::new();
    };
    let body_start =
        statement[start..].iter().position(|node| node.is_block).map_or(start + 2, |at| start + at);
    let (header, body) = match statement[start].name() {
        Some("for") => statement.split_at(body_start.min(statement.len())),
        _ => statement.split_at(start),
    };
    let body = body.first().filter(|first| first.is_block).map_or(body, |block| &block.inside);
    let names = paths(header);
    // C++'s `for (auto& row : list)` changes the list by assigning to the row.
    let is_by_reference = header.iter().any(|node| node.holds(&|node| node.is("&")));
    let changes_a_row = |(index, node): (usize, &Node)| {
        let Some(next) = body.get(index + 1) else { return false };
        let is_row = node.name().is_some_and(|name| names.iter().any(|own| own == name));
        if is_row && is_by_reference && (next.is("=") || is_changing(next)) {
            return true;
        }
        let is_row = is_row && (next.is("[") || is_dot(next));
        let mut rest =
            body[index..].iter().take_while(|node| !node.is(";") && !node.is("=") && !node.is("("));
        is_row && rest.any(|node| node.token.line == body[index].token.line && is_changing(node))
    };
    let (names, effect) = if body.iter().take(LONGEST_STATEMENT).enumerate().any(changes_a_row) {
        (names, Effect::Changes)
    } else if stores_worked_out_rows(body) {
        ([names, paths(body)].concat(), Effect::FeedsOthers)
    } else {
        return Vec::new();
    };
    names.into_iter().map(|name| (name, effect)).collect()
}

/// The lists that a comprehension, or arithmetic on a whole array, makes another from.
fn computed_from(action: &[Node]) -> Vec<(String, Effect)> {
    let value = action.iter().position(|node| node.is("=")).map_or(&[][..], |at| &action[at + 1..]);
    let works_out_items = |node: &Node| is_comprehension(node) && has_arithmetic(&node.inside);
    let is_mapped = value.iter().any(|node| matches!(node.name(), Some("map" | "mapValues" | "mapKeys")));
    let is_wrapped = |pair: &[Node]| pair[0].name().is_some_and(|name| among(COPYING, name));
    let names = if value.iter().any(|node| node.holds(&works_out_items)) || is_mapped && has_arithmetic(value)
    {
        paths(value)
    } else if let Some(at) = value.iter().position(is_operator) {
        match &value[..at] {
            [.., _, group] if is_wrapped(&value[at - 2..]) => paths(&group.inside),
            [only] => only.name().map(String::from).into_iter().collect(),
            _ => Vec::new(),
        }
    } else {
        Vec::new()
    };
    names.into_iter().map(|name| (name, Effect::FeedsOthers)).collect()
}

/// Whether some call or `map[key] = value` adds a row with arithmetic or a change of units in it.
fn stores_worked_out_rows(nodes: &[Node]) -> bool {
    let converts = |node: &Node| node.name().is_some_and(|name| name.ends_with("ToMeters"));
    let is_worked_out = |group: &Node| has_arithmetic(&group.inside) || group.holds(&converts);
    let stores = |pair: &[Node]| pair[0].name().is_some_and(adds_rows) && is_worked_out(&pair[1]);
    let sets_item = |at: usize| match &nodes[at..] {
        [key, equals, rest @ ..] if key.is("[") && equals.is("=") => {
            let value = rest.split(|node| node.is(";") || node.token.line > equals.last_line).next();
            is_worked_out(key) || value.is_some_and(has_arithmetic)
        }
        _ => false,
    };
    nodes.windows(2).any(stores)
        || (0..nodes.len()).any(sets_item)
        || nodes.iter().any(|node| stores_worked_out_rows(&node.inside))
}

/// What follows `if (…)` or `else`, where that has no block.
fn after_condition<'n, 'a>(statement: &'n [Node<'a>]) -> &'n [Node<'a>] {
    match statement {
        [keyword, _, rest @ ..]
            if matches!(keyword.name(), Some("if" | "for" | "while")) && statement[1].is("(") =>
        {
            rest
        }
        [keyword, rest @ ..] if keyword.name() == Some("else") => after_condition(rest),
        _ => match statement.iter().position(|node| node.is(":")) {
            Some(colon) if matches!(statement[0].name(), Some("if" | "for")) => &statement[colon + 1..],
            Some(_) | None => statement,
        },
    }
}

/// The variable that some nodes start with, as `hub.rpmMap`, and what follows it. A method is not part of it.
fn path<'n, 'a>(nodes: &'n [Node<'a>]) -> Option<(String, &'n [Node<'a>])> {
    let mut names = vec![nodes.first()?.name()?];
    let mut rest = &nodes[1..];
    while let [dot, member, after @ ..] = rest
        && is_dot(dot)
        && !after.first().is_some_and(|next| next.is("(") || next.is_block)
    {
        names.extend(member.name());
        rest = after;
    }
    names.retain(|name| !among("this self", name));
    Some((names.join("."), rest))
}

/// Every variable in some nodes, at any depth.
fn paths(nodes: &[Node]) -> Vec<String> {
    let starts = (0..nodes.len()).filter(|&index| index == 0 || !is_dot(&nodes[index - 1]));
    let own = starts.filter_map(|index| path(&nodes[index..])).map(|(path, _)| path);
    own.chain(nodes.iter().flat_map(|node| paths(&node.inside))).collect()
}

/// An index such as `[i + 1]` is no arithmetic on a value.
pub(super) fn has_arithmetic(nodes: &[Node]) -> bool {
    nodes.windows(2).any(|pair| is_operator(&pair[1]) && !pair[0].is(","))
        || nodes.iter().any(|node| !node.is("[") && has_arithmetic(&node.inside))
}

fn is_comprehension(group: &Node) -> bool {
    !group.is_block && group.inside.iter().any(|node| node.name() == Some("for"))
}

fn is_operator(node: &Node) -> bool {
    ["+", "-", "*", "/", "//", "**"].iter().any(|symbol| node.is(symbol))
}

pub(super) fn is_changing(node: &Node) -> bool {
    CHANGING_OPERATORS.iter().any(|symbol| node.is(symbol))
}

fn is_dot(node: &Node) -> bool {
    [".", "->", "::"].iter().any(|symbol| node.is(symbol))
}
