//! Real objects and real worlds.

use std::f64::consts::FRAC_PI_4;

use hangtime::{Error, Result};
use hangtime_js::choice;
use serde::Serialize;
use tsify::Tsify;

use super::TEXTBOOK_GRAVITY;

/// What the air sees of a shot.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Body {
    /// In kilograms.
    pub mass: f64,
    /// In metres.
    pub diameter: f64,
    /// A typical one, at the speeds of play.
    pub drag_coefficient: f64,
}

impl Body {
    /// A smooth sphere, for whichever measures are not given.
    pub const SPHERE: Self = Self { mass: 1.0, diameter: 0.1, drag_coefficient: 0.47 };

    /// The k of a = −k·|v|·v, from the drag equation F = ½·ρ·C·A·v².
    pub fn quadratic_drag(self, air_density: f64) -> Result<f64> {
        if self.mass <= 0.0 {
            return Err(Error::invalid("mass", "`mass` must be more than 0."));
        }
        let area = FRAC_PI_4 * self.diameter * self.diameter;
        Ok(0.5 * air_density * self.drag_coefficient * area / self.mass)
    }
}

/// Something to fire.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Object {
    label: &'static str,
    /// Its measures.
    pub body: Body,
}

fn object(label: &'static str, mass: f64, diameter: f64, drag_coefficient: f64) -> Object {
    Object { label, body: Body { mass, diameter, drag_coefficient } }
}

choice! {
    /// A real object.
    ObjectName -> Object {
        Cannonball = "cannonball" => object("Cannonball", 5.4, 0.112, 0.47),
        Pumpkin = "pumpkin" => object("Pumpkin", 5.0, 0.28, 0.6),
        Baseball = "baseball" => object("Baseball", 0.145, 0.074, 0.35),
        Basketball = "basketball" => object("Basketball", 0.62, 0.24, 0.54),
        Football = "football" => object("Football (soccer)", 0.43, 0.22, 0.25),
        GolfBall = "golf_ball" => object("Golf ball", 0.046, 0.043, 0.25),
        TennisBall = "tennis_ball" => object("Tennis ball", 0.058, 0.067, 0.55),
        TableTennisBall = "table_tennis_ball" => object("Table tennis ball", 0.0027, 0.04, 0.45),
    }
}

/// The surface of a world, or for Jupiter where the pressure is one bar.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Place {
    label: &'static str,
    /// In m/s².
    pub gravity: f64,
    /// In kg/m³.
    pub air_density: f64,
}

choice! {
    /// A real world. The figures are those of NASA's fact sheets.
    WorldName -> Place {
        Earth = "earth" => Place { label: "Earth", gravity: TEXTBOOK_GRAVITY, air_density: 1.225 },
        Moon = "moon" => Place { label: "Moon", gravity: 1.62, air_density: 0.0 },
        Mercury = "mercury" => Place { label: "Mercury", gravity: 3.7, air_density: 0.0 },
        Venus = "venus" => Place { label: "Venus", gravity: 8.87, air_density: 65.0 },
        Mars = "mars" => Place { label: "Mars", gravity: 3.71, air_density: 0.02 },
        Jupiter = "jupiter" => Place { label: "Jupiter", gravity: 24.79, air_density: 0.16 },
        Pluto = "pluto" => Place { label: "Pluto", gravity: 0.62, air_density: 0.0 },
    }
}
