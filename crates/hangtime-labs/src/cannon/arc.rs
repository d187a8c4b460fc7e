//! A shot to draw, and the scene at one moment of it.

use glam::{DVec2, DVec3};
use hangtime::Result;
use hangtime::aim::Aim;
use hangtime::flight::{Flight, Throw};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::noise::Noise;
use super::setup::{CannonMode, Setup};
use super::{FlightStudy, Forces, Pull, Tracks};

const SAMPLES: usize = 97;
/// Samples are even in time, and an orbit takes its sharpest turn in a moment.
const ORBIT_SAMPLES: usize = 385;

/// What flies an arc again, from a set-up's cannon.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Firing {
    /// Where the cannon is, or its muzzle.
    pub from: DVec3,
    /// Which of those it is.
    pub is_from_muzzle: bool,
    /// The muzzle velocity.
    pub velocity: DVec3,
    /// On the scene's clock.
    pub fire_time: f64,
    /// How long the shot flies.
    pub duration: f64,
    /// The strength of a gravity that was solved for.
    pub gravity: Option<f64>,
}

/// A shot: solved, aimed by hand, or by the textbook.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Arc {
    /// What flies it again.
    pub firing: Firing,
    /// Evenly spaced in time.
    pub points: Vec<DVec3>,
    /// At those points, with the cannon's own.
    pub velocities: Vec<DVec3>,
    /// Of the barrel, in radians.
    pub pitch: f64,
    /// Null if it has no target, or never gets there.
    pub miss: Option<f64>,
    /// Whether something stops it.
    pub blocked: bool,
}

/// The scene at one moment, counted from time 0.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CannonMoment {
    time: f64,
    /// Null unless there is a target.
    places: Option<Places>,
    /// Null until the shot is fired.
    pub ball: Option<Ball>,
    /// Null unless gravity changes with time.
    pull: Option<Pull>,
}

#[derive(Debug, Serialize, Tsify)]
struct Places {
    target: DVec3,
    shooter: DVec3,
}

/// The shot in flight.
#[derive(Debug, Serialize, Tsify)]
pub struct Ball {
    /// Where it is.
    pub position: DVec3,
    velocity: DVec3,
    forces: Forces,
}

impl Firing {
    /// Without its radius a planet is no ground, so that a blocked shot is drawn right through it.
    pub(super) fn throw<'a>(&self, aim: &Aim<'a>) -> Throw<'a> {
        let mut throw = aim.throw(self.velocity, self.fire_time);
        throw.from = self.from;
        throw.duration = Some(self.duration);
        if let Some(planet) = &mut throw.physics.planet {
            planet.radius = None;
        }
        if self.is_from_muzzle {
            (throw.barrel, throw.muzzle_offset) = (0.0, DVec2::ZERO);
        }
        if let Some(strength) = self.gravity {
            let up = aim.physics.up();
            (throw.physics.gravity, throw.physics.up) = (-strength * up, Some(up));
        }
        throw
    }
}

impl Arc {
    /// A shot that nothing blocks, and that has no target.
    pub(super) fn new(aim: &Aim, firing: Firing, pitch: f64) -> Result<Self> {
        Self::along(&firing.throw(aim).fly()?.flight, usual_samples(aim), firing, pitch)
    }

    /// The same, for a `flight` that has been flown.
    pub(super) fn along(flight: &Flight, samples: usize, firing: Firing, pitch: f64) -> Result<Self> {
        let noise = Noise::of(flight);
        let states = flight.sample(samples)?.map(|(_, state)| noise.state(state));
        let (points, velocities) = states.map(|state| (state.position, state.velocity)).unzip();
        let firing = Firing { duration: flight.duration(), ..firing };
        Ok(Self { firing, points, velocities, pitch, miss: None, blocked: false })
    }
}

pub(super) fn usual_samples(aim: &Aim) -> usize {
    if aim.physics.planet.is_some() { ORBIT_SAMPLES } else { SAMPLES }
}

/// Gravity along a `throw`. None unless it changes with time.
pub(super) fn pulls_along(throw: &Throw) -> Result<Vec<Pull>> {
    throw.gravity_path.map_or(Ok(Vec::new()), |_| Ok(FlightStudy::new(throw)?.pulls))
}

impl CannonMoment {
    /// Some share of the way from time 0 to the end of a shot.
    pub fn new(setup: Setup, firing: Firing, progress: f64) -> Result<Self> {
        let (Setup { aim, choices, .. }, _) = setup.in_force()?;
        let time = progress * (firing.fire_time + firing.duration);
        let places = (choices.mode != CannonMode::Launch).then(|| Tracks::new(&aim, time)).transpose()?;
        let places = places
            .and_then(|tracks| Some(Places { target: *tracks.target.last()?, shooter: tracks.shooter }));
        if time < firing.fire_time {
            return Ok(Self { time, places, ball: None, pull: None });
        }
        let (throw, flown) = (firing.throw(&aim), time - firing.fire_time);
        let flight = throw.fly()?.flight;
        let state = Noise::of(&flight).state(flight.at(flown));
        let forces = Forces::new(&throw, flown, choices.mass())?;
        let pull = aim
            .gravity_path
            .map(|_| Pull { at: state.position, gravity: throw.gravity_at(state.position, flown) });
        Ok(Self {
            time,
            places,
            ball: Some(Ball { position: state.position, velocity: state.velocity, forces }),
            pull,
        })
    }
}
