//! What a program was found to hold.

use std::collections::HashMap;

use super::changes::{Use, Variable};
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
