//! What a program was found to hold.

use std::collections::HashMap;

use super::changes::{Use, Variable, has_arithmetic, is_changing};
use super::lexer::Kind;
use super::place::Place;
use super::tree::Node;
use super::value::List;

const MOST_OVERLOADS: usize = 8;

#[derive(Default)]
pub(super) struct Program {
    pub(super) stores: Vec<Store>,
    /// What is done to variables, and is not followed.
    pub(super) uses: Vec<Use>,
    /// Each variable that is a copy of another, or another name for it; and that other.
    pub(super) copies: Vec<[Variable; 2]>,
    /// The functions and constructors that change one of their own parameters, each with that line.
    pub(super) reworking: HashMap<String, usize>,
    /// For each name that some call is passed just after another, that other, as in `interp(x, keys, values)`.
    pub(super) passed_after: HashMap<String, String>,
    /// The names of the parameters or members of each function and type.
    pub(super) signatures: HashMap<String, Vec<Vec<String>>>,
    /// The program's own functions for adding a row.
    pub(super) helpers: HashMap<String, Helper>,
    /// Whether it calls `createLUT`, as a fragment may without declaring its table.
    pub(super) finishes_a_lut: bool,
    /// The lines on which dividing whole numbers dropped a remainder.
    pub(super) truncated: Vec<usize>,
}

/// A list that is stored under a name, whether at once or a row at a time.
#[derive(Default)]
pub(super) struct Store {
    /// With its receiver, as `hub.rpmMap`.
    pub(super) name: String,
    pub(super) place: Place,
    pub(super) variable: Variable,
    /// Whether its rows are only the arguments of calls, which may store nothing.
    pub(super) is_of_calls: bool,
    /// The line on which it is cleared.
    pub(super) cleared_at: Option<usize>,
    /// The other names in the statement that declares it, one of which may be the type of its rows.
    pub(super) declared_with: Vec<String>,
    pub(super) list: List,
    pub(super) line: usize,
}

/// What a function such as `addShot` does to its arguments before it stores them.
#[derive(Default)]
pub(super) struct Helper {
    /// A line on which it does arithmetic with one.
    pub(super) arithmetic: Option<usize>,
    /// The functions that it calls, each with its line. `inchesToMeters` gives a unit away.
    pub(super) calls: Vec<(String, usize)>,
}

impl Program {
    /// Whether a variable of this name is made by a constructor of that one.
    pub(super) fn is_made_by(&self, variable: &str, constructor: &str) -> bool {
        self.stores.iter().any(|store| store.name == variable && store.list.callee == constructor)
    }

    pub(super) fn declare(&mut self, name: &str, parameters: Vec<String>) {
        let known = self.signatures.entry(name.into()).or_default();
        if !parameters.is_empty() && known.len() < MOST_OVERLOADS {
            known.push(parameters);
        }
    }
}

impl Helper {
    pub(super) fn new(body: &Node, parameters: &[String]) -> Self {
        let mut helper = Self::default();
        helper.search(&body.inside, parameters);
        helper
    }

    fn search(&mut self, nodes: &[Node], parameters: &[String]) {
        let is_parameter = |node: &Node| parameters.iter().any(|name| node.name() == Some(name));
        let is_operator = |node: &Node| ["+", "-", "*", "/"].iter().any(|symbol| node.is(symbol));
        // Java joins text with a plus.
        let is_message = nodes.iter().any(|node| node.token.kind == Kind::Text);
        for pair in nodes.windows(2).filter(|_| !is_message) {
            let [first, second] = [&pair[0], &pair[1]];
            if is_parameter(first) && is_operator(second) || is_operator(first) && is_parameter(second) {
                self.arithmetic = self.arithmetic.or(Some(first.token.line));
            } else if let Some(name) = first.name().filter(|_| second.inside.iter().any(is_parameter)) {
                self.calls.push((name.into(), first.token.line));
            }
        }
        nodes.iter().for_each(|node| self.search(&node.inside, parameters));
    }
}

/// The line of `rpm += 150` or `this.rpm = rpm * 1.1`, where `rpm` is one of some `parameters`.
pub(super) fn line_that_reworks(nodes: &[Node], parameters: &[String]) -> Option<usize> {
    let reworks = |at: usize| {
        let [name, operator, rest @ ..] = &nodes[at..] else { return None };
        let name = name.name().filter(|name| parameters.iter().any(|own| own == name))?;
        let value = rest.split(|node| node.is(";") || node.token.line > operator.last_line).next()?;
        let uses_itself = value.iter().any(|node| node.holds(&|node| node.name() == Some(name)));
        let is_changed = is_changing(operator) || operator.is("=") && uses_itself && has_arithmetic(value);
        is_changed.then_some(operator.token.line)
    };
    (0..nodes.len())
        .find_map(reworks)
        .or_else(|| nodes.iter().find_map(|node| line_that_reworks(&node.inside, parameters)))
}
