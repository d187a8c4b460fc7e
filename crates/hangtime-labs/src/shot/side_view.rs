use glam::{DVec2, dvec3};
use hangtime::Result;
use hangtime::flight::{Flight, Physics};
use hangtime::shot::EstimatedRow;
use serde::Serialize;
use tsify::Tsify;

use crate::sampling::shares;

const ARC_POINTS: usize = 32;

/// One row's shot from the side, with the goal at x = 0 and the floor at y = 0.
#[derive(Debug, Serialize, Tsify)]
pub struct SideArc {
    /// From the release to the goal.
    pub points: Vec<DVec2>,
    /// How far the error in its time moves the landing, for a robot at the driving speed.
    pub miss: f64,
}

impl SideArc {
    /// Flies a row's shot.
    pub fn new(
        row: &EstimatedRow,
        release_height: f64,
        physics: &Physics,
        driving_speed: f64,
    ) -> Result<Self> {
        let release = dvec3(-row.distance, release_height, 0.0);
        let velocity = (DVec2::from_angle(row.pitch) * row.speed).extend(0.0);
        let flight = Flight::new(physics, release, velocity, row.time)?;
        let points =
            shares(ARC_POINTS).map(|share| flight.at(share * row.time).position.truncate()).collect();
        Ok(Self { points, miss: row.error * driving_speed.abs() })
    }
}
