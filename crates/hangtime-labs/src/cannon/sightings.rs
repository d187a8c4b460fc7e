//! A launch at the moments that a question can name. They are for level ground, with y up and the shot along +x.

use glam::{DVec3, dvec3};
use hangtime::Result;
use hangtime::flight::{Flight, Obstacle, Throw};
use hangtime::limits::LARGEST;
use serde::Serialize;
use tsify::Tsify;

use super::Choices;

/// Each is null if it was not asked for, or if the shot has come down before it. None is affected by obstacles.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Sightings {
    /// This one is given even if it is under the ground.
    pub at_time: Option<Sighting>,
    /// At a distance along the level.
    pub at_distance: Option<Sighting>,
    /// At the near side of the first obstacle, if that is a box.
    pub at_wall: Option<Sighting>,
}

/// The shot at one moment.
#[derive(Debug, Serialize, Tsify)]
pub struct Sighting {
    /// Since it was fired.
    pub time: f64,
    /// From where it started.
    pub moved: DVec3,
    /// Its velocity.
    pub velocity: DVec3,
    /// The size of that.
    pub speed: f64,
    /// Its direction above the horizontal, in radians.
    pub pitch: f64,
}

impl Sightings {
    pub(super) fn new(throw: &Throw, choices: &Choices) -> Result<Self> {
        let wall = throw
            .obstacles
            .first()
            .and_then(|obstacle| if let Obstacle::Box { min, .. } = obstacle { Some(min.x) } else { None });
        let passing = |x: Option<f64>| x.map_or(Ok(None), |x| Sighting::passing(throw, x));
        Ok(Self {
            at_time: choices
                .at_time
                .map(|time| throw.fly_through(time))
                .transpose()?
                .as_ref()
                .map(Sighting::ending),
            at_distance: passing(choices.at_distance.map(|distance| throw.from.x + distance))?,
            at_wall: passing(wall)?,
        })
    }
}

impl Sighting {
    /// The shot is stopped by a screen that has no edges.
    fn passing(throw: &Throw, x: f64) -> Result<Option<Self>> {
        let screen = [Obstacle::Box { min: dvec3(x, -LARGEST, -LARGEST), max: dvec3(x, LARGEST, LARGEST) }];
        let mut screened = *throw;
        screened.obstacles = &screen;
        let flown = screened.fly()?;
        Ok(flown.obstacle.map(|_| Self::ending(&flown.flight)))
    }

    fn ending(flight: &Flight) -> Self {
        let time = flight.duration();
        let end = flight.at(time);
        Self {
            time,
            moved: end.position - flight.at(0.0).position,
            velocity: end.velocity,
            speed: end.velocity.length(),
            pitch: end.velocity.truncate().to_angle(),
        }
    }
}
