//! Units by the names that people and programs give them.

use std::f64::consts::{PI, TAU};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dimension {
    Length,
    Time,
    Angle,
    /// A rate of turn.
    Spin,
    /// A unit that is known only not to be any of the above.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Unit {
    pub(crate) dimension: Dimension,
    /// Its size in metres, seconds, radians, or radians a second.
    pub(crate) size: f64,
    /// Its spellings, the full plural first.
    names: &'static str,
}

const fn unit(dimension: Dimension, size: f64, names: &'static str) -> Unit {
    Unit { dimension, size, names }
}

pub(crate) const METRES: Unit = unit(Dimension::Length, 1.0, "metres metre meters meter m");
pub(crate) const SECONDS: Unit = unit(Dimension::Time, 1.0, "seconds second secs sec s");
pub(crate) const OTHER: Unit = unit(Dimension::Other, 1.0, "another_unit");

const UNITS: [Unit; 18] = [
    METRES,
    unit(Dimension::Length, 0.01, "centimetres centimetre centimeters centimeter cm"),
    unit(Dimension::Length, 0.001, "millimetres millimetre millimeters millimeter mm"),
    unit(Dimension::Length, 1000.0, "kilometres kilometre kilometers kilometer km"),
    unit(Dimension::Length, 0.0254, "inches inch in \" ″"),
    unit(Dimension::Length, 0.3048, "feet foot ft ' ′"),
    unit(Dimension::Length, 0.9144, "yards yard yds yd"),
    unit(Dimension::Length, 1609.344, "miles mile mi"),
    SECONDS,
    unit(Dimension::Time, 0.001, "milliseconds millisecond millis msec ms"),
    unit(Dimension::Time, 1e-6, "microseconds microsecond micros us µs"),
    unit(Dimension::Time, 60.0, "minutes minute mins min"),
    unit(Dimension::Time, 3600.0, "hours hour hrs hr h"),
    unit(Dimension::Angle, 1.0, "radians radian rads rad"),
    unit(Dimension::Angle, PI / 180.0, "degrees degree degs deg °"),
    unit(Dimension::Angle, TAU, "rotations rotation revolutions turns turn rot tr"),
    unit(Dimension::Spin, TAU / 60.0, "rpm rotationsperminute revolutionsperminute"),
    unit(Dimension::Spin, TAU, "rps tps rotationspersecond revolutionspersecond turnspersecond"),
];

impl Unit {
    /// The unit with this name, in any case, and with or without spaces and underscores.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name: String =
            name.chars().filter(|c| !matches!(c, ' ' | '_' | '.')).map(|c| c.to_ascii_lowercase()).collect();
        let radians_a_second =
            unit(Dimension::Spin, 1.0, "radians_per_second radianspersecond radpers rad/s");
        UNITS
            .into_iter()
            .chain([radians_a_second])
            .find(|unit| unit.names.split(' ').any(|known| known == name))
    }

    /// One frame of a video.
    pub(crate) fn frame(frame_rate: f64) -> Self {
        unit(Dimension::Time, 1.0 / frame_rate, "frames")
    }

    pub(crate) fn name(&self) -> &'static str {
        self.names.split(' ').next().unwrap_or_default()
    }

    /// `value` in another unit. Rounding to 15 digits makes 50 inches exactly the 1.27 m that a person would type.
    pub(crate) fn convert(&self, value: f64, to: &Self) -> f64 {
        if self.size == to.size {
            return value;
        }
        crate::decimal::tidied(value * self.size / to.size)
    }
}
