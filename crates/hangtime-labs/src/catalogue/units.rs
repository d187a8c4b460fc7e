//! What a lab may call its numbers.

use hangtime_js::choice;
use serde::{Serialize, Serializer};
use tsify::Tsify;

/// An SI unit, the unit that stands in for it, and about how many of those a scene has for each one.
type StandIn = (&'static str, (&'static str, f64));

/// The units that a lab shows in place of SI ones.
#[derive(Clone, Copy, Debug, Tsify)]
#[tsify(type = "Record<string, [name: string, scale: number] | undefined>")]
pub struct Units(&'static [StandIn]);

choice! {
    /// A consistent set of units.
    UnitSystem -> Units {
        Metres = "metres" => Units(&[]),
        Kilometres = "kilometres" => Units(&[
            ("m", ("km", 100.0)),
            ("s", ("s", 500.0)),
            ("m/s", ("km/s", 0.2)),
            ("m/s²", ("km/s²", 0.001)),
            ("m³/s²", ("km³/s²", 1.0)),
            ("1/m", ("1/km", 0.01)),
        ]),
        Pixels = "pixels" => Units(&[
            ("m", ("px", 20.0)),
            ("m/s", ("px/s", 20.0)),
            ("m/s²", ("px/s²", 20.0)),
            ("1/m", ("1/px", 0.05)),
        ]),
        Minecraft = "minecraft" => Units(&[
            ("m", ("blocks", 1.0)),
            ("s", ("ticks", 20.0)),
            ("m/s", ("blocks/tick", 0.05)),
            ("m/s²", ("blocks/tick²", 0.0025)),
            ("1/s", ("1/tick", 0.05)),
            ("1/m", ("1/block", 1.0)),
            ("rad/s", ("rad/tick", 0.05)),
        ]),
    }
}

impl Units {
    /// The name and the scale of what stands in for an SI `unit`.
    pub fn of(self, unit: &'static str) -> (&'static str, f64) {
        self.0.iter().find(|(own, _)| *own == unit).map_or((unit, 1.0), |&(_, stand_in)| stand_in)
    }
}

impl Serialize for Units {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}
