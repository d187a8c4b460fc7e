//! Giving the source's constants their values.

use hangtime::{Error, Result};

use super::{Language, RobotCode};
use crate::decimal::Decimal;
use crate::units::{Dimension, METRES, Unit};

/// Stands for infinity, which the three languages spell differently.
const ENDLESS: f64 = 1e300;

/// The unit that the code's lengths are in.
#[derive(Clone, Copy)]
pub(super) struct Lengths(Unit);

impl Lengths {
    pub(super) fn named(name: Option<&str>) -> Result<Self> {
        let unit = name.map_or(Some(METRES), Unit::named).filter(|unit| unit.dimension == Dimension::Length);
        unit.map(Self)
            .ok_or_else(|| Error::invalid("distance_unit", "`distance_unit` must be one of: m cm mm in ft."))
    }

    pub(super) fn of(self, metres: f64) -> f64 {
        if metres.is_finite() { METRES.convert(metres, &self.0) } else { metres }
    }
}

/// A number that all three languages read as floating point.
pub(super) fn literal(value: f64) -> String {
    let text = Decimal(value.clamp(-ENDLESS, ENDLESS)).to_string();
    if text.contains(['.', 'e']) { text } else { text + ".0" }
}

pub(super) fn set(source: &str, code: &RobotCode, lengths: Lengths) -> String {
    // By their names in Java and Python, and then in C++.
    let settings = [
        ("METRE", "kMetre", lengths.of(1.0)),
        ("OFFSET_X", "kOffsetX", lengths.of(code.launcher_offset.x)),
        ("OFFSET_Y", "kOffsetY", lengths.of(code.launcher_offset.y)),
        ("LATENCY", "kLatency", code.latency),
        ("DRAG", "kDrag", code.linear_drag),
        ("MOUNTING_ANGLE", "kMountingAngle", code.turret.mounting_angle),
        ("TURRET_MIN", "kTurretMin", code.turret.min),
        ("TURRET_MAX", "kTurretMax", code.turret.max),
        ("WARN_SPEED", "kWarnSpeed", lengths.of(code.thresholds.warn_speed)),
        ("HOLD_SPEED", "kHoldSpeed", lengths.of(code.thresholds.hold_speed)),
        ("WARN_STABILITY", "kWarnStability", code.thresholds.warn_stability),
        ("HOLD_STABILITY", "kHoldStability", code.thresholds.hold_stability),
        ("HOLD_CHANCE", "kHoldChance", code.thresholds.hold_chance),
        ("CHANCE_STEP", "kChanceStep", lengths.of(code.chance_step())),
    ];
    let with_value = |line: &str| {
        let (declaration, _) = line.split_once(" = ")?;
        let name = declaration.rsplit(' ').next()?;
        let (.., value) = settings.iter().find(|setting| name == setting.0 || name == setting.1)?;
        let end = if code.language == Language::Python { "" } else { ";" };
        Some(format!("{declaration} = {}{end}", literal(*value)))
    };
    let source: String = source.lines().map(|line| with_value(line).unwrap_or(line.into()) + "\n").collect();
    source.replace("Lengths are in metres", &format!("Lengths are in {}", lengths.0.name()))
}
