//! What an expression comes to.

use crate::table::sheet::Cell;
use crate::units::Unit;

#[derive(Clone, Debug)]
pub(super) enum Value {
    Cell(Cell),
    /// A whole number, which Java, Kotlin and C++ divide differently.
    Integer(f64),
    List(List),
}

/// The contents of brackets, or the arguments of a call.
#[derive(Clone, Debug, Default)]
pub(super) struct List {
    /// What was called, or empty for bare brackets.
    pub(super) callee: String,
    pub(super) fields: Vec<Field>,
    /// Whether it was written elsewhere, and is only named here.
    pub(super) is_alias: bool,
    /// Whether the expression goes on to make something else of it, as `[1, 2] * 3` does.
    pub(super) is_reworked: bool,
}

impl List {
    pub(super) fn new(callee: &str, fields: Vec<Field>) -> Self {
        Self { callee: callee.into(), fields, ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub(super) name: Option<String>,
    pub(super) value: Value,
    pub(super) line: usize,
}

impl Field {
    pub(super) fn unnamed(value: Value, line: usize) -> Self {
        Self { name: None, value, line }
    }
}

impl Value {
    /// A map's key and its value.
    pub(super) fn entry(key: Self, value: Self, line: usize) -> Self {
        Self::List(List::new("entry", vec![Field::unnamed(key, line), Field::unnamed(value, line)]))
    }

    pub(super) fn number(value: f64, unit: Option<Unit>) -> Self {
        Self::Cell(Cell::Number(value, unit))
    }

    pub(super) fn text(text: &str) -> Self {
        Self::Cell(Cell::Text(text.into()))
    }

    pub(super) fn as_number(&self) -> Option<(f64, Option<Unit>)> {
        match *self {
            Self::Cell(Cell::Number(value, unit)) => Some((value, unit)),
            Self::Integer(value) => Some((value, None)),
            Self::Cell(_) | Self::List(_) => None,
        }
    }

    pub(super) fn as_list(&self) -> Option<&List> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    pub(super) fn to_cell(&self) -> Cell {
        match self {
            Self::Cell(cell) => cell.clone(),
            Self::Integer(value) => Cell::Number(*value, None),
            Self::List(list) if list.is_reworked => Cell::Text("an expression".into()),
            Self::List(list) => Cell::Text(format!("{}(…)", list.callee)),
        }
    }

    /// This value as the operand of a sum that cannot be done: an unknown constant stays one, so that it is asked
    /// for, and so does a list that is written out.
    pub(super) fn spoiled(&self) -> Self {
        if let Self::List(list) = self
            && !list.is_alias
            && list.fields.iter().any(|field| field.value.as_list().is_some() || list.callee.is_empty())
        {
            return Self::List(List { is_reworked: true, ..list.clone() });
        }
        Self::Cell(
            Some(self.to_cell()).filter(|cell| *cell != Cell::Blank).unwrap_or(Cell::Text("null".into())),
        )
    }

    /// The result of an operator. A sum is in the left side's unit; a product keeps a lone unit.
    pub(super) fn combine(&self, operator: &str, other: &Self) -> Self {
        let ((a, unit_a), (b, unit_b)) = match (self.as_number(), other.as_number()) {
            (Some(a), Some(b)) => (a, b),
            (None, _) => return self.spoiled(),
            (_, None) => return other.spoiled(),
        };
        let alike = unit_a.zip(unit_b).filter(|(a, b)| a.dimension == b.dimension);
        let b = alike.map_or(b, |(unit_a, unit_b)| unit_b.convert(b, &unit_a));
        let (value, unit) = match operator {
            "+" | "-" if alike.is_none() && unit_a.is_some() && unit_b.is_some() => {
                return Self::text("a sum of unlike units");
            }
            "+" => (a + b, unit_a.or(unit_b)),
            "-" => (a - b, unit_a.or(unit_b)),
            "*" => (a * b, unit_a.xor(unit_b)),
            "/" => (a / b, unit_a.filter(|_| unit_b.is_none())),
            "//" => ((a / b).floor(), unit_a.filter(|_| unit_b.is_none())),
            // The languages agree on a remainder only where nothing is negative.
            "%" if a >= 0.0 && b > 0.0 => (a % b, unit_a),
            "**" => (a.powf(b), None),
            _ => return Self::text(&format!("… {operator} …")),
        };
        match (self, other) {
            (Self::Integer(_), Self::Integer(_)) if value.fract() == 0.0 => Self::Integer(value),
            _ => Self::number(value, unit),
        }
    }
}
