use std::f64::consts::SQRT_2;

use glam::DVec3;
use hangtime::flight::Throw;
use serde::Serialize;
use tsify::Tsify;

/// What the picture needs to know of the world at the cannon.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Surroundings {
    /// The local vertical.
    pub up: DVec3,
    /// Null unless there is a planet.
    pub orbit: Option<OrbitScales>,
    /// The Schwarzschild radius. Null unless there is a planet and a speed of light.
    pub horizon: Option<f64>,
}

/// How fast things happen round a planet, by Newton's law.
#[derive(Debug, Serialize, Tsify)]
pub struct OrbitScales {
    /// Of a circular orbit through the cannon: √(μ/r).
    pub circular_speed: f64,
    /// √(2μ/r).
    pub escape_speed: f64,
    /// The time in which that circular orbit turns one radian.
    pub radian_time: f64,
    /// μ/r².
    pub gravity: f64,
}

impl Surroundings {
    /// Where the throw starts.
    pub fn new(throw: &Throw) -> Self {
        let planet = throw.physics.planet;
        let orbit = planet.map(|planet| {
            let radius = throw.from.distance(planet.center);
            let circular_speed = (planet.mu / radius).sqrt();
            OrbitScales {
                circular_speed,
                escape_speed: SQRT_2 * circular_speed,
                radian_time: radius / circular_speed,
                gravity: planet.mu / (radius * radius),
            }
        });
        let horizon = planet.zip(throw.physics.light_speed).map(|(planet, c)| 2.0 * planet.mu / (c * c));
        Self { up: throw.vertical().up_at(throw.from), orbit, horizon }
    }
}
