//! The functions, unit wrappers and constants whose meaning is known.

use std::f64::consts::{PI, TAU};

use super::value::Value;
use crate::decimal;
use crate::table::names::among;
use crate::table::sheet::Cell;
use crate::units::{OTHER, Unit};

/// A number as it is written: `3_500.0`, `.95d`, `2'100`, `150_in`.
pub(super) fn literal(text: &str) -> Value {
    let bytes = text.as_bytes();
    let is_suffix = |&index: &usize| match bytes[index] {
        b'e' | b'E' => {
            !bytes.get(index + 1).is_some_and(|next| next.is_ascii_digit() || matches!(next, b'+' | b'-'))
        }
        byte => byte.is_ascii_alphabetic(),
    };
    let (digits, suffix) = text.split_at((0..bytes.len()).find(is_suffix).unwrap_or(bytes.len()));
    let Some(value) = decimal::parse(&digits.replace(['_', '\''], "")) else { return Value::text(text) };
    match suffix {
        "" | "l" | "L" | "u" if !digits.contains(['.', 'e', 'E']) => Value::Integer(value),
        "" | "d" | "D" | "f" | "F" | "L" => Value::number(value, None),
        _ if digits.ends_with('_') || Unit::named(suffix).is_some() => {
            Value::number(value, Unit::named(suffix).or(Some(OTHER)))
        }
        _ => Value::text(text),
    }
}

/// A name that the languages define.
pub(super) fn constant(name: &str) -> Option<Value> {
    let value = match name {
        "PI" | "pi" | "M_PI" => PI,
        "TAU" | "tau" => TAU,
        "MAX_VALUE" | "POSITIVE_INFINITY" | "DBL_MAX" | "INFINITY" | "Infinity" | "inf" => f64::INFINITY,
        "NEGATIVE_INFINITY" => f64::NEG_INFINITY,
        "MIN_VALUE" | "kZero" => 0.0,
        "null" | "None" | "NaN" | "nan" | "NAN" => return Some(Value::Cell(Cell::Blank)),
        "true" | "false" | "True" | "False" => return Some(Value::text(name)),
        _ => return None,
    };
    Some(Value::number(value, None))
}

/// `owner.name(arguments)`, if it is a function of numbers that is known.
pub(super) fn function(owner: &str, name: &str, arguments: &[&Value]) -> Option<Value> {
    let on_number = |argument: &Value, f: &dyn Fn(f64, Option<Unit>) -> Value| {
        Some(argument.as_number().map_or_else(|| argument.spoiled(), |(value, unit)| f(value, unit)))
    };
    let argument = match (name, arguments) {
        ("pow", [base, power]) => return Some(base.combine("**", power)),
        ("max" | "infinity", []) => return constant("inf"),
        (_, [Value::List(_)]) => return None,
        ("float", [Value::Cell(Cell::Text(text))]) => return constant(text),
        (_, [argument]) => *argument,
        _ => return None,
    };
    let conversion = match name {
        "toRadians" | "radians" => Some(("degrees", "radians")),
        "toDegrees" | "degrees" => Some(("radians", "degrees")),
        _ => name.split_once("To").or(name.split_once("_to_")),
    };
    if let Some((from, to)) = conversion.and_then(|(from, to)| Unit::named(from).zip(Unit::named(to))) {
        return on_number(argument, &|value, _| Value::number(from.convert(value, &to), Some(to)));
    }
    let wrapper = match name {
        "of" if !["List", "Set", "Stream", "DoubleStream", "Optional"].contains(&owner) => {
            Some(Unit::named(owner).unwrap_or(OTHER))
        }
        "Rotation2d" => Unit::named("radians"),
        _ if name.ends_with("_t") => Some(Unit::named(&name[..name.len() - 2]).unwrap_or(OTHER)),
        _ => Unit::named(name.strip_prefix("from").unwrap_or(name)).filter(|_| name.len() > 3),
    };
    match (name, wrapper) {
        (_, Some(wrapper)) => {
            on_number(argument, &|value, unit| Value::number(value, unit.or(Some(wrapper))))
        }
        ("sqrt", _) => on_number(argument, &|value, _| Value::number(value.sqrt(), None)),
        ("abs", _) => on_number(argument, &|value, unit| Value::number(value.abs(), unit)),
        ("float" | "double" | "Double" | "valueOf" | "static_cast" | "InterpolatingDouble", _) => {
            on_number(argument, &Value::number)
        }
        _ => None,
    }
}

/// `receiver.name(arguments)` on a number with a unit, as in `Inches.of(50).in(Meters)`.
pub(super) fn method(receiver: &Value, name: &str, arguments: &[&Value]) -> Value {
    let Some((value, unit)) = receiver.as_number() else { return receiver.spoiled() };
    let target = match (name, arguments) {
        ("plus", [other]) => return receiver.combine("+", other),
        ("minus", [other]) => return receiver.combine("-", other),
        ("times", [other]) => return receiver.combine("*", other),
        ("div" | "divide", [other]) => return receiver.combine("/", other),
        ("pow", [other]) => return receiver.combine("**", other),
        ("value" | "magnitude" | "to" | "doubleValue" | "toDouble" | "toFloat", []) => {
            return Value::number(value, unit);
        }
        ("in", [Value::Cell(Cell::Unknown(target))]) => target.rsplit('.').next().and_then(Unit::named),
        // Kotlin gives a bare number its unit so: `1.5.meters`.
        (_, []) if unit.is_none() && Unit::named(name).is_some() => {
            return Value::number(value, Unit::named(name));
        }
        (_, []) => {
            Unit::named(name).or_else(|| Unit::named(name.strip_prefix("get").or(name.strip_prefix("in"))?))
        }
        _ => None,
    };
    match unit.zip(target).filter(|(unit, target)| unit.dimension == target.dimension) {
        Some((unit, target)) => Value::number(unit.convert(value, &target), Some(target)),
        None => Value::text(&format!("{name}(…)")),
    }
}

/// Whether a method of this name adds a row to a map or a list.
pub(super) fn adds_rows(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["put", "add", "insert", "emplace", "append", "push", "entry"].iter().any(|verb| name.starts_with(verb))
}

/// Whether it leaves a key as it is if the map has that already, as C++'s `insert` does.
pub(super) fn keeps_first(name: &str) -> bool {
    among("insert emplace try_emplace putIfAbsent", name)
}

/// Whether it is a standard library's name for that, and not one that a team chose.
pub(super) fn is_standard_verb(name: &str) -> bool {
    among(
        "put putIfAbsent add insert insert_or_assign emplace try_emplace emplace_back push_back append entry",
        name,
    )
}
