//! Finding where a program stores values: assignments, calls that add a row, and the types that name a row's parts.

use std::collections::HashMap;

use super::calls::{adds_rows, is_standard_verb};
use super::changes::{Variable, copies_in, is_changing, uses_in};
use super::constants::Constants;
use super::declarations::{Target, ends_with_type, members, parameters, tuple_fields};
use super::expression::Scope;
use super::language::Language;
use super::lexer::{Kind, Token};
use super::place::{Frame, Place, class_name};
use super::program::{Helper, Program, Store, line_that_reworks};
use super::tree::{Node, statements};
use super::value::{Field, List, Value};
use crate::table::Options;
use crate::table::sheet::Cell;

/// A constant may be defined below its use, in terms of others that are further below. Each pass settles one more.
const PASSES: usize = 4;
/// The most nodes before a name that can bear on it.
const MOST_BEFORE: usize = 32;
/// A small record may be named once and used in a row; anything larger could multiply without bound.
const MOST_NAMED_FIELDS: usize = 16;

struct Walker {
    scope: Scope,
    program: Program,
    /// The index in `stores` of each list that may still grow, by its place and name.
    growing: HashMap<(Place, String), usize>,
}

pub(super) fn read(nodes: &[Node], language: Language, options: &Options) -> Program {
    let scope =
        Scope { language, constants: Constants::with_answers(&options.constants), ..Scope::default() };
    let mut walker = Walker { scope, program: Program::default(), growing: HashMap::new() };
    for _ in 0..PASSES {
        (walker.program, walker.growing, walker.scope.truncated) = Default::default();
        walker.block(nodes, "");
    }
    note_arguments(nodes, &mut walker.program.passed_after);
    Program { truncated: walker.scope.truncated, ..walker.program }
}

/// Notes each name that ends a call's arguments, with the name before it.
fn note_arguments(nodes: &[Node], passed_after: &mut HashMap<String, String>) {
    for group in nodes.iter().filter(|node| node.is_group()) {
        let names: Vec<Option<&str>> = group.items().map(|item| item.last().and_then(Node::name)).collect();
        if let ([.., Some(keys), Some(values)], true) = (&names[..], group.is("(")) {
            passed_after.insert((*values).into(), (*keys).into());
        }
        note_arguments(&group.inside, passed_after);
    }
}

impl Walker {
    /// `owner` is the variable being initialised, to which a bare `put(…)` adds.
    fn block(&mut self, nodes: &[Node], owner: &str) {
        let depth = self.scope.place.0.len();
        for statement in statements(nodes, self.scope.language) {
            // These branches have no brackets: each lasts until the next.
            let first = statement[0].token.text;
            if matches!(
                first,
                "case" | "default" | "#if" | "#ifdef" | "#ifndef" | "#elif" | "#else" | "#endif"
            ) {
                self.scope.place.0.truncate(depth);
                self.scope.place.0.extend((first != "#endif").then(|| Frame::branch(statement)));
            }
            let outside = self.scope.place.0.len();
            self.scope.place.0.extend(Frame::opened_by(statement));
            self.statement(statement, owner);
            self.program.uses.extend(uses_in(statement, &self.scope, owner));
            self.program.copies.extend(copies_in(statement, &self.scope));
            self.scope.place.0.truncate(outside);
        }
        self.scope.place.0.truncate(depth);
    }

    fn statement(&mut self, nodes: &[Node], owner: &str) {
        if let Some((name, body)) = class_name(nodes).zip(nodes.iter().find(|node| node.is("{"))) {
            self.program.declare(name, members(body, self.scope.language));
        }
        let (mut index, mut owner) = (0, String::from(owner));
        while index < nodes.len() {
            let (before, after) = (&nodes[index.saturating_sub(MOST_BEFORE)..index], &nodes[index..]);
            index += match after {
                [define, name, value @ ..] if define.is("#define") => {
                    let value = constant(self.expression(value).0, &[]);
                    self.scope.constants.define(&Place::default(), &name.token, value);
                    after.len()
                }
                [key, equals, ..] if key.is("[") && equals.is("=") && self.is_map(before, key) => {
                    2 + self.set_entry(before, key, &after[2..])
                }
                [equals, value @ ..] if equals.is("=") => {
                    let target = Target::assigned(before, self.scope.language);
                    owner = target.as_ref().map_or(String::new(), Target::path);
                    1 + target.map_or(0, |target| self.assign(&target, before, value))
                }
                [operator, next @ ..] if is_changing(operator) => {
                    self.change(Target::ending(before).or_else(|| Target::ending(next.get(..1)?)));
                    1
                }
                [name, group, rest @ ..] if name.name().is_some() && group.is_group() && !group.is_block => {
                    self.call(before, name, group, rest.last(), &owner)
                }
                // Kotlin's `rpmMap.apply { put(…) }`.
                [dot, name, body, ..] if dot.is(".") && name.name() == Some("apply") && body.is_block => {
                    self.block(
                        &body.inside,
                        &Target::ending(before).map_or(owner.clone(), |target| target.path()),
                    );
                    3
                }
                [group, ..] if group.is_group() => {
                    self.bare(
                        group,
                        Target::ending(before)
                            .filter(|_| group.is("(") && before[before.len() - 1].name().is_some()),
                        &owner,
                    );
                    1
                }
                _ => 1,
            };
        }
    }

    fn expression(&mut self, nodes: &[Node]) -> (Value, usize) {
        let (value, used) = self.scope.leading(nodes);
        let ended = nodes.get(used).is_none_or(|next| next.is(";") || next.is(","));
        (if ended || value.as_list().is_some() { value } else { Value::text("an expression") }, used)
    }

    /// Whether `name[key] =` sets an entry, and does not declare an array or annotate a type.
    fn is_map(&self, before: &[Node], key: &Node) -> bool {
        let is_annotation = self.scope.language == Language::Python && before.iter().any(|node| node.is(":"));
        !key.inside.is_empty() && !is_annotation && Target::ending(before).is_some_and(|map| !map.is_declared)
    }

    fn set_entry(&mut self, before: &[Node], key: &Node, nodes: &[Node]) -> usize {
        let (value, used) = self.expression(nodes);
        let mut fields = self.scope.fields(key);
        fields.push(Field::unnamed(value, key.token.line));
        let map = Target::ending(before).map_or(String::new(), |map| map.path());
        self.add_row(&map, List::new("entry", fields), key.token.line);
        used
    }

    /// Stores the expression at the start of `nodes`, and gives the number of nodes in it.
    fn assign(&mut self, target: &Target, before: &[Node], nodes: &[Node]) -> usize {
        let (value, used) = self.expression(nodes);
        self.store(target, before, value);
        used
    }

    fn store(&mut self, target: &Target, before: &[Node], value: Value) {
        let declared_with: Vec<String> = before.iter().filter_map(Node::name).map(String::from).collect();
        let Scope { language, constants, place, .. } = &mut self.scope;
        let known = constant(value.clone(), &declared_with);
        // In Python, to assign a bare name is to declare it.
        if target.is_declared || *language == Language::Python && target.owners.is_empty() {
            constants.define(place, &target.name, known);
        } else {
            constants.assign(place, target.owner(), &target.name, known);
        }
        let Value::List(list) = value else { return };
        if list.callee == "namedtuple" {
            self.program.declare(target.name.text, tuple_fields(&list));
        }
        let key = (place.clone(), target.path());
        // A list in bare brackets can be added to; a constructor's arguments are not its rows.
        if list.callee.is_empty() {
            self.growing.insert(key.clone(), self.program.stores.len());
        } else {
            self.growing.remove(&key);
        }
        let (place, name) = key;
        let variable = Variable::new(&name, &self.scope);
        let line = target.name.line;
        self.program.stores.push(Store {
            name,
            place,
            variable,
            declared_with,
            list,
            line,
            ..Store::default()
        });
    }

    /// What `+=` or `++` changes is no constant.
    fn change(&mut self, target: Option<Target>) {
        if let Some(target) = target {
            self.scope.constants.assign(&self.scope.place, target.owner(), &target.name, None);
        }
    }

    /// `name(…)` or `name{…}`: a declaration, a row being added, or a list that C++ initialises without `=`.
    /// Gives the number of nodes that it has dealt with.
    fn call(
        &mut self,
        before: &[Node],
        name: &Node,
        group: &Node,
        last: Option<&Node>,
        owner: &str,
    ) -> usize {
        let has_receiver = before.last().is_some_and(|dot| dot.is(".") || dot.is("->"));
        let receiver = has_receiver.then(|| Target::ending(&before[..before.len() - 1])).flatten();
        let receiver = receiver.map(|target| target.path()).filter(|path| !path.is_empty());
        let (receiver, verb) = (receiver.unwrap_or(owner.into()), name.token.text);

        if group.is("(")
            && !has_receiver
            && let Some(names) = parameters(before, group, self.scope.language)
        {
            self.declare_function(verb, &names, last.filter(|body| body.is_block));
        } else if group.is("(") && adds_rows(verb) {
            let fields = self.scope.fields(group);
            self.add(&receiver, List::new(verb, fields), group.token.line);
        } else if verb == "createLUT" {
            self.program.finishes_a_lut = true;
        } else if verb == "clear" {
            if let Some(index) = self.growing.remove(&(self.scope.place.clone(), receiver)) {
                self.program.stores[index].cleared_at = Some(name.token.line);
            }
        } else if group.is("{") && ends_with_type(before) {
            let value = match &self.scope.fields(group)[..] {
                [only] if only.value.as_number().is_some() => only.value.clone(),
                fields => Value::List(List::new("", fields.into())),
            };
            self.store(&Target { owners: Vec::new(), name: name.token, is_declared: true }, before, value);
        } else {
            return 1;
        }
        2
    }

    fn declare_function(&mut self, name: &str, parameters: &[Token], body: Option<&Node>) {
        let Scope { constants, place, .. } = &mut self.scope;
        // A parameter hides a constant of the same name.
        if matches!(place.0.last(), Some(Frame::Function(_))) {
            parameters.iter().for_each(|parameter| constants.define(place, parameter, None));
        }
        let names: Vec<String> = parameters.iter().map(|parameter| parameter.text.into()).collect();
        if let Some(body) = body.filter(|_| adds_rows(name)) {
            self.program.helpers.insert(name.into(), Helper::new(body, &names));
        }
        let name = place.class().filter(|_| name == "__init__").unwrap_or(name);
        if let Some(line) = body.and_then(|body| line_that_reworks(&body.inside, &names)) {
            self.program.reworking.insert(name.into(), line);
        }
        self.program.declare(name, names);
    }

    /// Brackets on their own: a block, a JSON document, a row pasted without what was around it, or the arguments of
    /// some `function`.
    fn bare(&mut self, group: &Node, function: Option<Target>, owner: &str) {
        let is_literal = |item: &[Node]| {
            item[0].token.kind != Kind::Name
                || item[0].name() == Some("new")
                || item.len() <= 2
                || item[1].is(":")
        };
        let is_data = !group.is_block && group.items().all(is_literal);
        let fields = if is_data { self.scope.fields(group) } else { Vec::new() };
        let count = |test: fn(&Value) -> bool| fields.iter().filter(|field| test(&field.value)).count();
        let line = group.token.line;
        if count(|value| value.as_number().is_some()) >= 2 && count(|value| value.as_list().is_some()) == 0 {
            match function {
                None => self.add_row("", List::new("", fields), line),
                Some(function) => self.add_call(&function, fields, line),
            }
        } else if count(|value| value.as_list().is_some_and(|list| !list.fields.is_empty() && !list.is_alias))
            > 0
        {
            let (place, list) = (self.scope.place.clone(), List::new("", fields));
            self.program.stores.push(Store { name: owner.into(), place, list, line, ..Store::default() });
        } else {
            self.block(&group.inside, owner);
        }
    }

    /// Calls of one function may be rows. So may an enum's constants, which are calls of its constructor.
    fn add_call(&mut self, function: &Target, arguments: Vec<Field>, line: usize) {
        let is_constant = !function.is_declared && !function.name.text.contains(char::is_lowercase);
        let class = self.scope.place.class().filter(|_| is_constant).map(String::from);
        let row = List::new(class.as_deref().unwrap_or(function.name.text), arguments);
        let store = self.growing_store(&class.unwrap_or_else(|| function.path()), "", line);
        store.is_of_calls = true;
        store.list.fields.push(Field::unnamed(Value::List(row), line));
    }

    /// `put(1.5, 2300)` adds a row, and `append(2300)` a number.
    fn add(&mut self, receiver: &str, mut call: List, line: usize) {
        if call.fields.len() > 1 || call.fields.first().is_some_and(|only| only.value.as_list().is_some()) {
            self.add_row(receiver, call, line);
        } else if is_standard_verb(&call.callee) {
            self.growing_store(receiver, "", line).list.fields.append(&mut call.fields);
        }
    }

    fn add_row(&mut self, receiver: &str, row: List, line: usize) {
        let own_verb = if is_standard_verb(&row.callee) { "" } else { &row.callee };
        self.growing_store(receiver, own_verb, line).list.fields.push(Field::unnamed(Value::List(row), line));
    }

    /// What has been added to `receiver` here. Calls of `addShot` and of `addPass` fill different lists.
    fn growing_store(&mut self, receiver: &str, own_verb: &str, line: usize) -> &mut Store {
        let mut place = self.scope.place.clone();
        place.0.extend((!own_verb.is_empty()).then(|| Frame::Function(own_verb.into())));
        let stores = &mut self.program.stores;
        let index = *self.growing.entry((place.clone(), receiver.into())).or_insert_with(|| {
            let variable = Variable::new(receiver, &self.scope);
            stores.push(Store { name: receiver.into(), place, variable, line, ..Store::default() });
            stores.len() - 1
        });
        &mut stores[index]
    }
}

/// What a variable's name stands for, if its value is fit to be used in a row.
fn constant(value: Value, declared_with: &[String]) -> Option<Value> {
    let is_declared = |types: [&str; 2]| {
        declared_with.iter().any(|word| types.iter().any(|own| word.eq_ignore_ascii_case(own)))
    };
    match value {
        Value::Integer(number) if is_declared(["double", "float"]) => Some(Value::number(number, None)),
        Value::Cell(Cell::Number(number, None)) if is_declared(["int", "long"]) => {
            Some(Value::Integer(number.trunc()))
        }
        Value::List(ref list) => {
            let is_small = (1..=MOST_NAMED_FIELDS).contains(&list.fields.len());
            (is_small
                && !list.is_reworked
                && list.fields.iter().all(|field| field.value.as_number().is_some()))
            .then_some(value)
        }
        Value::Integer(_) | Value::Cell(Cell::Number(..) | Cell::Unknown(_)) => Some(value),
        Value::Cell(Cell::Blank | Cell::Text(_) | Cell::Damaged(_)) => None,
    }
}
