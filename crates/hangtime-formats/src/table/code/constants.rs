//! The named values in a program, each in the class or function that defines it.

use std::collections::HashMap;

use super::lexer::Token;
use super::place::{Frame, Place};
use super::value::{List, Value};
use crate::table::sheet::Cell;

/// More definitions of one name than this are not told apart, and the name is asked for.
const MOST_DEFINITIONS: usize = 200;

struct Definition {
    place: Place,
    /// Its line and column, by which a later pass knows it again.
    position: [usize; 2],
    /// `None` for what is not a constant, such as a parameter.
    value: Option<Value>,
    is_reassigned: bool,
}

#[derive(Default)]
pub(super) struct Constants {
    /// The user's answers, which outrank the program.
    given: HashMap<String, f64>,
    definitions: HashMap<String, Vec<Definition>>,
}

fn is_own(owner: &str) -> bool {
    matches!(owner, "" | "this" | "self" | "cls")
}

impl Constants {
    pub(super) fn with_answers(given: &[(String, f64)]) -> Self {
        Self { given: given.iter().cloned().collect(), ..Self::default() }
    }

    /// How a constant is asked for: `TRIM`, or `Flywheel.TRIM`.
    pub(super) fn full_name(owner: &str, name: &str) -> String {
        if is_own(owner) { name.into() } else { format!("{owner}.{name}") }
    }

    /// What `owner.name` means at `place`, if that is certain.
    pub(super) fn value(&self, place: &Place, owner: &str, name: &str) -> Option<Value> {
        if let Some(given) = self.given.get(&Self::full_name(owner, name)).or(self.given.get(name)) {
            return Some(Value::number(*given, None));
        }
        let definitions = self.definitions.get(name).filter(|all| all.len() < MOST_DEFINITIONS)?;
        let definition = &definitions[meant(definitions, place, owner)?];
        match definition.value.clone().filter(|_| !definition.is_reassigned)? {
            Value::List(list) => Some(Value::List(List { is_alias: true, ..list })),
            value @ (Value::Cell(_) | Value::Integer(_)) => Some(value),
        }
    }

    /// Where the variable that a `path` such as `hub.rpmMap` means at `place` is declared, if that can be seen.
    pub(super) fn declaration(&self, place: &Place, path: &str) -> Option<Place> {
        let mut names = path.rsplit('.');
        let definitions = self.definitions.get(names.next()?)?;
        Some(definitions[meant(definitions, place, names.next().unwrap_or_default())?].place.clone())
    }

    /// Declares `name` at `place`. With two values there, there is no telling which one a row means.
    pub(super) fn define(&mut self, place: &Place, name: &Token, value: Option<Value>) {
        let (place, position) = (place.without_branches(), [name.line, name.column]);
        let definitions = self.definitions.entry(name.text.into()).or_default();
        let is_full = definitions.len() == MOST_DEFINITIONS;
        match definitions.iter_mut().find(|definition| definition.place == place) {
            Some(same) if same.position == position => same.value = value,
            Some(earlier) => earlier.is_reassigned |= !is_same_number(earlier.value.as_ref(), value.as_ref()),
            None if is_full => {}
            None => definitions.push(Definition { place, position, value, is_reassigned: false }),
        }
    }

    /// Assigns to `owner.name`, which was declared elsewhere: as a field, if nowhere that can be seen.
    pub(super) fn assign(&mut self, place: &Place, owner: &str, name: &Token, value: Option<Value>) {
        let declared = self.definitions.get(name.text).and_then(|all| Some(&all[meant(all, place, owner)?]));
        let place = match declared {
            Some(definition) => definition.place.clone(),
            None if is_own(owner) => place.classes_only(),
            None => Place(vec![Frame::Class(owner.into())]),
        };
        self.define(&place, name, value);
    }
}

/// Which of a name's definitions `owner.name` refers to at `place`.
fn meant(definitions: &[Definition], place: &Place, owner: &str) -> Option<usize> {
    let place = place.without_branches();
    let is_member = |definition: &Definition| !matches!(definition.place.0.last(), Some(Frame::Function(_)));
    let matching = |test: &dyn Fn(&Definition) -> bool| -> Vec<usize> {
        (0..definitions.len()).filter(|&index| test(&definitions[index])).collect()
    };
    let only = |indices: Vec<usize>| (indices.len() == 1).then(|| indices[0]);
    if !is_own(owner) {
        return only(matching(&|found| is_member(found) && found.place.class() == Some(owner)));
    }
    let visible = matching(&|found| found.place.contains(&place) && (owner.is_empty() || is_member(found)));
    let innermost = visible.into_iter().max_by_key(|&index| definitions[index].place.0.len());
    // A bare name can also come from a static import or a base class.
    innermost.or_else(|| only(matching(&is_member)).filter(|_| owner.is_empty()))
}

fn is_same_number(a: Option<&Value>, b: Option<&Value>) -> bool {
    match (a.map(Value::to_cell), b.map(Value::to_cell)) {
        (Some(a @ Cell::Number(..)), Some(b)) => a == b,
        _ => false,
    }
}
