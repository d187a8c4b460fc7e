use glam::{DVec2, dvec2};
use hangtime::{Error, Result};
use serde::Serialize;
use tsify::Tsify;

/// A boat crossing a river that flows along +x, from the bank at y = 0.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Crossing {
    /// The boat's velocity relative to the water.
    pub through_water: DVec2,
    /// That and the current together.
    pub over_ground: DVec2,
    /// Its size.
    pub ground_speed: f64,
    /// To reach the far bank.
    pub crossing_time: f64,
    /// How far downstream it lands.
    pub drift: f64,
    /// The heading that cancels the current. Null if the boat is too slow for that.
    pub straight_heading: Option<f64>,
}

impl Crossing {
    /// The `heading` is in radians, upstream from straight across.
    pub fn new(width: f64, current: f64, boat_speed: f64, heading: f64) -> Result<Self> {
        for (field, value) in [("river_width", width), ("boat_speed", boat_speed)] {
            if value <= 0.0 {
                return Err(Error::invalid(field, format!("`{field}` must be more than 0.")));
            }
        }
        let through_water = boat_speed * dvec2(-heading.sin(), heading.cos());
        let over_ground = through_water + dvec2(current, 0.0);
        let crossing_time = width / over_ground.y;
        Ok(Self {
            through_water,
            over_ground,
            ground_speed: over_ground.length(),
            crossing_time,
            drift: over_ground.x * crossing_time,
            straight_heading: (current.abs() < boat_speed).then(|| (current / boat_speed).asin()),
        })
    }
}
