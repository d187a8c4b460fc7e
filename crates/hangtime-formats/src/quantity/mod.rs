//! Quantities as people type them: `60 mph`, `1/4 mi`, `(3, 4) m/s`, `50 m/s at 30°`, `9,8`, `1 min 30 s`.

mod measure;
mod system;
mod terms;
mod thousands;

use hangtime::{Error, Result};
use measure::{Measure, Powers};
pub use system::{MIXED, System};
use terms::Term;
pub use thousands::refuse_spaced_thousands;

use crate::decimal::tidied;

const LONGEST_TEXT: usize = 200;

/// What a quantity measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A length or displacement.
    Length,
    /// A time.
    Time,
    /// A speed or velocity.
    Velocity,
    /// An acceleration.
    Acceleration,
}

/// A typed value, in seconds and in metres or pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    /// One, two or three components. One that was typed as `?` is NaN.
    pub values: Vec<f64>,
    /// The kind of unit that it was typed in.
    pub system: System,
}

/// Reads a number or a vector with its unit. A frame lasts 1 / `frame_rate` seconds.
pub fn read(field: &'static str, text: &str, kind: Kind, frame_rate: f64) -> Result<Quantity> {
    let (powers, examples) = match kind {
        Kind::Length => (measure::LENGTH, "m, ft, mi or px"),
        Kind::Time => (measure::TIME, "s, min or frames"),
        Kind::Velocity => (measure::VELOCITY, "m/s, mph or px/frame"),
        Kind::Acceleration => (measure::ACCELERATION, "m/s², ft/s^2 or g"),
    };
    let expected = Expected { powers, examples, frame_rate: Some(frame_rate), bare_size: 1.0 };
    let quantity = expected.read(field, text)?;
    if quantity.values.iter().all(|value| value.is_nan()) {
        return Err(Error::invalid(field, "Leave a quantity empty if all of it is unknown."));
    } else if quantity.values.len() > if kind == Kind::Time { 1 } else { 3 } {
        let message = format!("“{}” has too many numbers for {}.", text.trim(), expected.noun());
        return Err(Error::invalid(field, message));
    }
    Ok(quantity)
}

/// The numbers in `text`, converted to `unit`. A number with no unit is in that one already.
///
/// Frames convert to seconds only with a `frame_rate`.
pub fn convert(field: &'static str, text: &str, unit: &str, frame_rate: Option<f64>) -> Result<Vec<f64>> {
    let wanted =
        Measure::of(unit, None).map_err(|name| Error::invalid(field, format!("“{name}” is not a unit.")))?;
    let examples = if unit.is_empty() { "no unit" } else { unit };
    let expected = Expected { powers: wanted.powers, examples, frame_rate, bare_size: wanted.size };
    let quantity = expected.read(field, text)?;
    if quantity.values.iter().any(|value| value.is_nan()) {
        return Err(Error::invalid(field, "This needs a number in place of the “?”."));
    } else if quantity.system.combine(wanted.system).is_none() {
        return Err(Error::invalid(field, format!("Pixels have no size in metres, so give this in {unit}.")));
    }
    Ok(quantity.values.into_iter().map(|value| tidied(value / wanted.size)).collect())
}

/// Whether any sum in `text` is one that a person would write: `1 min 50 s`, but not `0.9 min 50 s` or `1 min 65 s`.
pub fn is_natural(text: &str) -> bool {
    let size = |term: &Term| Measure::of(&term.unit, None).map_or(f64::NAN, |measure| measure.size);
    let is_in_order = |pair: &[Term]| {
        pair[0].value.fract() == 0.0 && pair[1].value.abs() < tidied(size(&pair[0]) / size(&pair[1]))
    };
    let sums = terms::components(text).ok().flatten().unwrap_or_default();
    sums.iter().all(|terms| terms.windows(2).all(is_in_order))
}

/// What a field takes.
struct Expected<'a> {
    powers: Powers,
    /// Units to suggest.
    examples: &'a str,
    frame_rate: Option<f64>,
    /// The size of the unit that a bare number is in.
    bare_size: f64,
}

impl Expected<'_> {
    fn noun(&self) -> &'static str {
        measure::noun(self.powers).unwrap_or("another kind of quantity")
    }

    fn read(&self, field: &'static str, text: &str) -> Result<Quantity> {
        if text.len() > LONGEST_TEXT {
            return Err(Error::limit(
                field,
                format!("A value can be at most {LONGEST_TEXT} characters long."),
            ));
        }
        let quantity = match [" at ", "@", "∠"].iter().find_map(|mark| text.split_once(mark)) {
            Some((size, direction)) => self.polar(size.trim(), direction.trim()),
            None => self.quantity(text.trim()),
        };
        quantity.map_err(|message| Error::invalid(field, message))
    }

    /// A size, at an angle from +x such as `30°` or `0.5 rad below the horizontal`.
    fn polar(&self, size: &str, direction: &str) -> std::result::Result<Quantity, String> {
        let direction =
            direction.trim_end_matches("horizontal").trim_end().trim_end_matches("the").trim_end();
        let sign = if direction.ends_with("below") { -1.0 } else { 1.0 };
        let angle = direction.trim_end_matches("below").trim_end_matches("above").trim_end();
        let in_degrees = Expected {
            powers: measure::ANGLE,
            examples: "° or rad",
            frame_rate: None,
            bare_size: 1.0_f64.to_radians(),
        };
        let quantity = self.quantity(size)?;
        let (&[size], &[angle]) = (&quantity.values[..], &in_degrees.quantity(angle)?.values[..]) else {
            return Err("Type one size and one angle, such as 50 m/s at 30°.".into());
        };
        // The cosine of 90° is 0, and not a rounding error.
        let component = |share: f64| if share.abs() < 1e-15 { 0.0 } else { size * share };
        Ok(Quantity { values: vec![component(angle.cos()), sign * component(angle.sin())], ..quantity })
    }

    fn quantity(&self, text: &str) -> std::result::Result<Quantity, String> {
        let no_number =
            || format!("“{text}” is not a number. Type one, with a unit such as {}.", self.examples);
        let components = terms::components(text)?.ok_or_else(no_number)?;
        // In `(3, 4) m/s`, the last unit is for all.
        let shared_unit = components.iter().flatten().last().map_or("", |term| &term.unit);
        let mut quantity = Quantity { values: Vec::new(), system: System::Unstated };
        for terms in &components {
            let mut sum = 0.0;
            let mut last_size = f64::INFINITY;
            for Term { value, unit } in terms {
                let measure = self.measure(if unit.is_empty() { shared_unit } else { unit })?;
                // `1 m 30 cm` is a sum, but `3 m 4 m` is more likely a vector.
                if measure.size >= last_size {
                    return Err(format!(
                        "“{text}” could be a sum or a vector. Type one number, or a vector as (3, 4)."
                    ));
                }
                last_size = measure.size;
                sum += value * measure.size;
                quantity.system = quantity.system.combine(measure.system).ok_or(MIXED)?;
            }
            quantity.values.push(sum);
        }
        Ok(quantity)
    }

    /// A unit, once it is seen to measure the right thing.
    fn measure(&self, unit: &str) -> std::result::Result<Measure, String> {
        if unit.is_empty() {
            return Ok(Measure { size: self.bare_size, powers: self.powers, system: System::Unstated });
        }
        let wanted = self.noun();
        let examples = self.examples;
        // Anywhere else, g is gravity.
        let unit = if unit == "g" && self.powers == measure::MASS { "grams" } else { unit };
        let measure = Measure::of(unit, self.frame_rate).map_err(|name| {
            format!("“{name}” is not a unit that is known here. For {wanted}, try {examples}.")
        })?;
        if measure.powers == self.powers {
            return Ok(measure);
        }
        let actual = measure::noun(measure.powers).unwrap_or("something else");
        Err(format!("“{unit}” measures {actual}, but this is {wanted}. Try {examples}."))
    }
}
