//! Working out one expression.

use super::calls;
use super::constants::Constants;
use super::language::Language;
use super::lexer::{Kind, unescape};
use super::place::Place;
use super::tree::{CUT_OFF, Node};
use super::value::{Field, List, Value};
use crate::table::number::{Numeral, is_blank};
use crate::table::sheet::{Cell, Damage};
use crate::units::{OTHER, Unit};

/// What expressions may refer to.
#[derive(Default)]
pub(super) struct Scope {
    pub(super) language: Language,
    pub(super) constants: Constants,
    /// Where in the program the expression stands.
    pub(super) place: Place,
    /// The lines on which dividing whole numbers dropped a remainder.
    pub(super) truncated: Vec<usize>,
}

/// A place in a run of nodes.
struct Reader<'r, 'a> {
    rest: &'r [Node<'a>],
    scope: &'r mut Scope,
}

impl Scope {
    /// The items in brackets, each with its name if it has one.
    pub(super) fn fields(&mut self, group: &Node) -> Vec<Field> {
        let mut fields = Vec::new();
        for item in group.items() {
            // What was cut off after a list would have been another item.
            match item {
                [whole @ .., cut] if cut.is(CUT_OFF) && whole.last().is_some_and(Node::is_group) => {
                    fields.extend([self.field(whole), self.field(&item[whole.len()..])]);
                }
                _ => fields.push(self.field(item)),
            }
        }
        fields
    }

    fn field(&mut self, item: &[Node]) -> Field {
        let line = item[0].token.line;
        let Some(mark) = item.iter().position(|node| node.is(":") || node.is("=")).filter(|&mark| mark > 0)
        else {
            return Field::unnamed(self.whole(item), line);
        };
        let (key, value) = (&item[..mark], self.whole(&item[mark + 1..]));
        let label = &key[key.len() - 1].token;
        let key = self.whole(key);
        // Python's keys are expressions, where JavaScript's are names.
        let is_expression =
            label.kind == Kind::Symbol || label.kind == Kind::Name && self.language == Language::Python;
        if item[mark].is(":") && (key.as_number().is_some() || is_expression) {
            // A dictionary from distances is a list of rows.
            return Field::unnamed(Value::entry(key, value, line), line);
        }
        Field { name: Some(unescape(label.text)), value, line }
    }

    /// The expression that `nodes` start with, and the number of nodes in it.
    pub(super) fn leading(&mut self, nodes: &[Node]) -> (Value, usize) {
        let mut reader = Reader { rest: nodes, scope: self };
        let value = reader.pair();
        (value, nodes.len() - reader.rest.len())
    }

    /// The value of `nodes`, if all of them make one expression.
    fn whole(&mut self, nodes: &[Node]) -> Value {
        if let Some(damage) = nodes.iter().find_map(damage) {
            return Value::Cell(Cell::Damaged(damage));
        }
        let (value, used) = self.leading(nodes);
        nodes.get(used).map_or(value, |extra| Value::text(&format!("… {} …", extra.token.text)))
    }
}

impl<'r, 'a> Reader<'r, 'a> {
    fn take_if(&mut self, wanted: impl Fn(&Node) -> bool) -> Option<&'r Node<'a>> {
        let (node, rest) = self.rest.split_first()?;
        wanted(node).then(|| {
            self.rest = rest;
            node
        })
    }

    /// A sum, or Kotlin's `key to value`.
    fn pair(&mut self) -> Value {
        let key = self.sum();
        match self.take_if(|node| node.name() == Some("to")) {
            Some(to) => Value::entry(key, self.sum(), to.token.line),
            None => key,
        }
    }

    fn sum(&mut self) -> Value {
        let mut value = self.product();
        while let Some(operator) = self.take_if(|node| node.is("+") || node.is("-")) {
            value = value.combine(operator.token.text, &self.product());
        }
        value
    }

    fn product(&mut self) -> Value {
        let mut value = self.signed();
        while let Some(operator) =
            self.take_if(|node| ["*", "/", "//", "%"].iter().any(|symbol| node.is(symbol)))
        {
            value = match (&value, self.signed()) {
                (&Value::Integer(a), Value::Integer(b))
                    if self.scope.language.truncates_division()
                        && operator.is("/")
                        && (a / b).fract() != 0.0 =>
                {
                    self.scope.truncated.push(operator.token.line);
                    Value::Integer((a / b).trunc())
                }
                (_, other) => value.combine(operator.token.text, &other),
            };
        }
        value
    }

    fn signed(&mut self) -> Value {
        let is_cast = |node: &Node| {
            node.is("(")
                && matches!(&node.inside[..], [only] if matches!(only.name(), Some("double" | "float")))
        };
        let mut factor = None;
        while let Some(prefix) = self.take_if(|node| node.is("-") || node.is("+") || is_cast(node)) {
            let next = if prefix.is("(") {
                Value::number(1.0, None)
            } else {
                Value::Integer(if prefix.is("-") { -1.0 } else { 1.0 })
            };
            factor = Some(factor.map_or(next.clone(), |factor: Value| factor.combine("*", &next)));
        }
        let mut value = self.chain();
        if self.take_if(|node| node.is("**")).is_some() {
            value = value.combine("**", &self.chain());
        }
        factor.map_or(value.clone(), |factor| factor.combine("*", &value))
    }

    /// An operand, and any methods called on it: of a unit, or of a builder.
    fn chain(&mut self) -> Value {
        let mut value = self.operand();
        // A slice keeps only some of the rows.
        if let Value::List(list) = &mut value
            && !list.is_alias
        {
            list.is_reworked |= self.rest.first().is_some_and(|next| next.is("["));
        }
        while self.take_if(|node| node.is(".")).is_some() {
            let Some(name) = self.take_if(|node| node.name().is_some()).map(|node| node.token.text) else {
                break;
            };
            self.skip_type_arguments();
            let arguments = self.take_if(|node| node.is("("));
            let takes_function = arguments.is_some_and(|group| group.inside.iter().any(|node| node.is("->")))
                || self.rest.first().is_some_and(|next| next.is_block && name != "apply");
            let mut fields = arguments.map_or(Vec::new(), |group| self.scope.fields(group));
            let Value::List(list) = &mut value else {
                value =
                    calls::method(&value, name, &fields.iter().map(|field| &field.value).collect::<Vec<_>>());
                continue;
            };
            if takes_function {
                list.is_reworked = true;
            } else {
                list.fields.extend(built(name, &mut fields));
            }
        }
        value
    }

    fn operand(&mut self) -> Value {
        self.take_if(|node| node.name() == Some("new"));
        let Some(node) =
            self.take_if(|node| node.token.kind != Kind::Symbol || node.is_group() && !node.is_block)
        else {
            return Value::text("");
        };
        match node.token.kind {
            Kind::Number => calls::literal(node.token.text),
            Kind::Text => Numeral::parse(node.token.text.trim()).map_or_else(
                || {
                    if is_blank(node.token.text) {
                        Value::Cell(Cell::Blank)
                    } else {
                        Value::text(&unescape(node.token.text))
                    }
                },
                |numeral| {
                    if numeral.doubtful_mark() == Some(',') {
                        Value::text(node.token.text)
                    } else {
                        Value::Cell(numeral.cell('.'))
                    }
                },
            ),
            Kind::Name => self.named(node.token.text),
            Kind::Symbol if node.inside.iter().any(|node| node.name() == Some("for")) => {
                self.comprehension(node)
            }
            Kind::Symbol if node.is("(") && !node.inside.iter().any(|node| node.is(",")) => {
                self.scope.whole(&node.inside)
            }
            Kind::Symbol => measure(self.scope.fields(node)),
        }
    }

    /// It is never run. If it goes over a list that is written out in it, that list is found.
    fn comprehension(&mut self, group: &Node) -> Value {
        let source = group.inside.iter().position(|node| node.name() == Some("in")).map_or(0, |at| at + 1);
        match self.scope.leading(&group.inside[source..]).0.spoiled() {
            list @ Value::List(_) => list,
            Value::Cell(_) | Value::Integer(_) => Value::text("a comprehension"),
        }
    }

    /// A constant, a call or a constructor, with its path.
    fn named(&mut self, mut name: &'a str) -> Value {
        let mut owner = "";
        loop {
            self.skip_type_arguments();
            // What follows a constant's dot is its method or its unit.
            let is_value = match self.scope.constants.value(&self.scope.place, owner, name) {
                Some(Value::List(_)) => self.rest.get(2).is_some_and(|node| node.is("(")),
                Some(value) => value.as_number().is_some(),
                None => false,
            };
            match self.rest {
                [dot, next, ..]
                    if (dot.is(".") && !is_value || dot.is("::") || dot.is("->"))
                        && next.name().is_some() =>
                {
                    (owner, name, self.rest) = (name, next.token.text, &self.rest[2..]);
                }
                _ => break,
            }
        }
        let mut is_array = false;
        while self.take_if(|node| node.is("[") && node.inside.is_empty()).is_some() {
            is_array = true;
        }
        let Some(group) = self.take_if(|node| node.is("(") || node.is("{") && !node.is_block) else {
            let known =
                self.scope.constants.value(&self.scope.place, owner, name).or_else(|| calls::constant(name));
            return known.unwrap_or_else(|| Value::Cell(Cell::Unknown(Constants::full_name(owner, name))));
        };
        let mut fields = self.scope.fields(group);
        if let Some(value) =
            calls::function(owner, name, &fields.iter().map(|field| &field.value).collect::<Vec<_>>())
        {
            return value;
        }
        let callee = match name {
            _ if is_array => "",
            "of" | "builder" | "create" if !owner.is_empty() => owner,
            _ => name,
        };
        if name.starts_with("with") {
            fields = built(name, &mut fields).into_iter().collect();
        }
        Value::List(List::new(callee, fields))
    }

    fn skip_type_arguments(&mut self) {
        let is_type = |node: &&Node| {
            node.name().is_some() || ["<", ">", ",", ".", "::", "?", "["].iter().any(|symbol| node.is(symbol))
        };
        let mut depth = 0;
        for (index, node) in self.rest.iter().take(64).take_while(is_type).enumerate() {
            depth += i32::from(node.is("<")) - i32::from(node.is(">"));
            if depth <= 0 {
                self.rest = &self.rest[if index > 0 { index + 1 } else { 0 }..];
                break;
            }
        }
    }
}

fn damage(node: &Node) -> Option<Damage> {
    let marks = [("\u{FFFD}", Damage::UnreadableByte), (CUT_OFF, Damage::UnclosedBracket)];
    marks.into_iter().find_map(|(mark, damage)| node.is(mark).then_some(damage))
}

/// What a builder's method adds: `.withRpm(2100)` a named value, `.add(1.27, 2100)` a row.
fn built(method: &str, arguments: &mut Vec<Field>) -> Option<Field> {
    let line = arguments.first()?.line;
    if arguments.len() == 1 {
        let name = method.trim_start_matches("with").trim_start_matches("set").trim_start_matches('_');
        let is_row = calls::adds_rows(method);
        return arguments.pop().map(|field| Field { name: (!is_row).then(|| name.into()), ..field });
    }
    Some(Field::unnamed(Value::List(List::new(method, std::mem::take(arguments))), line))
}

/// Bare brackets: a list, unless they are JSON's `{"value": 14, "unit": "Degree"}`.
fn measure(fields: Vec<Field>) -> Value {
    let field = |names: [&str; 2]| {
        fields.iter().find(|field| field.name.as_deref().is_some_and(|name| names.contains(&name)))
    };
    match (field(["value", "magnitude"]).and_then(|field| field.value.as_number()), field(["unit", "units"]))
    {
        (Some((value, _)), Some(Field { value: Value::Cell(Cell::Text(unit)), .. })) if fields.len() == 2 => {
            Value::number(value, Unit::named(unit).or(Some(OTHER)))
        }
        _ => Value::List(List::new("", fields)),
    }
}
