//! Compound units, such as `km/h` or `m s^-2`: how large one is, and what it measures.

use std::array;

use hangtime::flight::STANDARD_GRAVITY;

use super::System;
use crate::units::{Dimension, Unit};

/// The powers of length, time, angle, force and frames.
pub(super) type Powers = [i32; 5];

pub(super) const NUMBER: Powers = [0, 0, 0, 0, 0];
pub(super) const LENGTH: Powers = [1, 0, 0, 0, 0];
pub(super) const TIME: Powers = [0, 1, 0, 0, 0];
pub(super) const VELOCITY: Powers = [1, -1, 0, 0, 0];
pub(super) const ACCELERATION: Powers = [1, -2, 0, 0, 0];
const FREQUENCY: Powers = [0, -1, 0, 0, 0];
pub(super) const ANGLE: Powers = [0, 0, 1, 0, 0];
const SPIN: Powers = [0, -1, 1, 0, 0];
const FORCE: Powers = [0, 0, 0, 1, 0];
/// A force over an acceleration.
pub(super) const MASS: Powers = [-1, 2, 0, 1, 0];
const FRAMES: Powers = [0, 0, 0, 0, 1];

/// Minecraft runs at twenty ticks a second.
const TICK: f64 = 0.05;
const POUND: f64 = 0.453_592_37;
const POUND_FORCE: f64 = POUND * STANDARD_GRAVITY;

#[derive(Clone, Copy)]
pub(super) struct Measure {
    /// In metres or pixels, seconds, radians and newtons.
    pub(super) size: f64,
    pub(super) powers: Powers,
    pub(super) system: System,
}

impl Measure {
    /// With no `frame_rate`, frames convert to nothing else. The error is the name that is not known.
    pub(super) fn of(unit: &str, frame_rate: Option<f64>) -> Result<Self, String> {
        let mut product = Self { size: 1.0, powers: NUMBER, system: System::Unstated };
        for (index, part) in spelt_plainly(unit).split('/').enumerate() {
            let sign = if index == 0 { 1 } else { -1 };
            for word in part.split_whitespace().filter(|&word| word != "1") {
                let name = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
                let power = sign * word[name.len()..].parse::<i8>().map_or(1, i32::from);
                let factor = Self::named(name, frame_rate).ok_or(name)?;
                product.size *= factor.size.powi(power);
                product.powers = array::from_fn(|base| product.powers[base] + factor.powers[base] * power);
                product.system = product.system.max(factor.system);
            }
        }
        Ok(product)
    }

    fn named(name: &str, frame_rate: Option<f64>) -> Option<Self> {
        let (size, powers, system) = match name {
            "px" | "pixel" | "pixels" => (1.0, LENGTH, System::Pixels),
            "block" | "blocks" => (1.0, LENGTH, System::Metres),
            "tick" | "ticks" => (TICK, TIME, System::Unstated),
            "f" | "frame" | "frames" => match frame_rate {
                Some(rate) => (rate.recip(), TIME, System::Unstated),
                None => (1.0, FRAMES, System::Unstated),
            },
            "mph" => (1609.344 / 3600.0, VELOCITY, System::Miles),
            "kph" | "kmh" => (1.0 / 3.6, VELOCITY, System::Kilometres),
            "kn" | "knot" | "knots" => (1852.0 / 3600.0, VELOCITY, System::Metres),
            "g" => (STANDARD_GRAVITY, ACCELERATION, System::Metres),
            "hz" | "fps" => (1.0, FREQUENCY, System::Unstated),
            "n" | "newton" | "newtons" => (1.0, FORCE, System::Unstated),
            "lbf" => (POUND_FORCE, FORCE, System::Unstated),
            "kg" => (1.0, MASS, System::Unstated),
            "gram" | "grams" => (1e-3, MASS, System::Unstated),
            "lb" | "lbs" => (POUND, MASS, System::Unstated),
            "oz" => (POUND / 16.0, MASS, System::Unstated),
            "%" => (0.01, NUMBER, System::Unstated),
            _ => return Self::simple(Unit::named(name)?),
        };
        Some(Self { size, powers, system })
    }

    fn simple(unit: Unit) -> Option<Self> {
        let (powers, system) = match (unit.dimension, unit.name()) {
            (Dimension::Length, "kilometres") => (LENGTH, System::Kilometres),
            (Dimension::Length, "inches" | "feet" | "yards") => (LENGTH, System::Feet),
            (Dimension::Length, "miles") => (LENGTH, System::Miles),
            (Dimension::Length, _) => (LENGTH, System::Metres),
            (Dimension::Time, _) => (TIME, System::Unstated),
            (Dimension::Angle, _) => (ANGLE, System::Unstated),
            (Dimension::Spin, _) => (SPIN, System::Unstated),
            (Dimension::Other, _) => return None,
        };
        Some(Self { size: unit.size, powers, system })
    }
}

/// What something with these powers is, for a message.
pub(super) fn noun(powers: Powers) -> Option<&'static str> {
    Some(match powers {
        NUMBER => "a plain number",
        LENGTH => "a length",
        TIME => "a time",
        VELOCITY => "a velocity",
        ACCELERATION => "an acceleration",
        FREQUENCY => "a rate",
        ANGLE => "an angle",
        SPIN => "a rate of turn",
        FORCE => "a force",
        MASS => "a mass",
        _ => return None,
    })
}

/// In lower case, with `/` to divide, spaces to multiply, and each power right after its name: `m s-2`.
fn spelt_plainly(unit: &str) -> String {
    let unit = unit.to_ascii_lowercase().replace(" squared", "2").replace(" per ", "/").replace(" a ", "/");
    let unit = unit
        .replace(['^', '·', '*'], " ")
        .replace('²', "2")
        .replace('³', "3")
        .replace('¹', "1")
        .replace('⁻', "-");
    unit.replace(" 2", "2").replace(" 3", "3").replace(" -", "-")
}
