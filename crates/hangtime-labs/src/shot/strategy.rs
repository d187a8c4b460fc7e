use glam::dvec3;
use hangtime::aim::{Aim, Fixed, Reason, Shot, Target};
use hangtime::flight::Physics;
use hangtime::{Error, Result};
use hangtime_formats::table::{Curves, TimeSource};

use crate::sampling::shares;

const ROWS: usize = 12;
/// A ball that comes down flatter than this has too little room between the rims of a usual goal.
const FLATTEST: f64 = 22_f64.to_radians();

/// What a launcher holds constant as the distance changes.
#[derive(Clone, Copy, Debug)]
pub enum Strategy {
    /// Its elevation, in degrees.
    Angle(f64),
    /// Its muzzle speed.
    Speed(f64),
    /// The distance over the time of flight.
    HorizontalSpeed(f64),
    /// The height of the arc.
    Apex(f64),
}

/// A launcher whose firing table is to be worked out.
#[derive(Debug)]
pub struct Simulation {
    /// What it holds constant.
    pub strategy: Strategy,
    /// What acts on its shots.
    pub physics: Physics,
    /// The goal's height above the launcher.
    pub rise: f64,
    /// The distance of the first row.
    pub nearest: f64,
    /// The distance of the last row.
    pub farthest: f64,
}

/// A simulated table.
#[derive(Debug)]
pub struct Simulated {
    /// Its rows.
    pub curves: Curves,
    /// The distances that have no row, because no shot hits, or it comes in too flat to score.
    pub dropped: Vec<f64>,
    /// Why not, at the first that no shot hits.
    pub reason: Option<Reason>,
}

impl Simulation {
    /// The table, over those distances at which the launcher can hit. Of two arcs it takes the higher.
    pub fn table(&self) -> Result<Simulated> {
        self.strategy.check()?;
        if self.nearest <= 0.0 {
            return Err(Error::invalid("nearest", "`nearest` must be more than 0."));
        } else if self.farthest <= self.nearest {
            return Err(Error::invalid("farthest", "`farthest` must be more than `nearest`."));
        }
        let mut dropped = Vec::new();
        let mut reason = None;
        let mut times = Vec::new();
        let mut speeds = Vec::new();
        let mut angles = Vec::new();
        for share in shares(ROWS) {
            let distance = rounded(self.nearest + share * (self.farthest - self.nearest), 3);
            let mut aim =
                Aim::new(Target::still(dvec3(distance, self.rise, 0.0)), self.strategy.at(distance));
            aim.physics = self.physics;
            let aimed = aim.solve()?;
            let comes_down =
                |shot: &&Shot| (-shot.impact_velocity.y).atan2(shot.impact_velocity.x) >= FLATTEST;
            if let Some(shot) = aimed.shots.last().filter(comes_down) {
                times.push([distance, rounded(shot.time, 3)]);
                speeds.push([distance, rounded(shot.speed, 2)]);
                angles.push([distance, rounded(shot.pitch.to_degrees(), 1)]);
            } else {
                dropped.push(distance);
                reason = reason.or(aimed.reason);
            }
        }
        if times.len() < 2 {
            let message =
                "That launcher cannot come down on the goal at these distances; change its setting.";
            return Err(Error::invalid("value", message));
        }
        let controls = vec![("speed_mps".into(), speeds), ("angle_deg".into(), angles)];
        let curves =
            Curves { time_of_flight: Some(times), time_source: Some(TimeSource::Simulated), controls };
        Ok(Simulated { curves, dropped, reason })
    }
}

impl Strategy {
    fn check(self) -> Result<()> {
        let (is_usable, message) = match self {
            Self::Angle(degrees) => (degrees.abs() < 90.0, "`value` must be between −90° and 90°."),
            Self::Speed(value) | Self::HorizontalSpeed(value) | Self::Apex(value) => {
                (value > 0.0, "`value` must be more than 0.")
            }
        };
        if is_usable { Ok(()) } else { Err(Error::invalid("value", message)) }
    }

    fn at(self, distance: f64) -> Fixed {
        match self {
            Self::Angle(degrees) => Fixed::Pitch(degrees.to_radians()),
            Self::Speed(speed) => Fixed::Speed(speed),
            Self::HorizontalSpeed(speed) => Fixed::Time(distance / speed),
            Self::Apex(height) => Fixed::Apex(height),
        }
    }
}

/// To as many decimal `places` as a team would measure.
fn rounded(value: f64, places: i32) -> f64 {
    let scale = 10_f64.powi(places);
    (value * scale).round() / scale
}
