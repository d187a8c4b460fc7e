//! What the lab adds to a flight: its measures, the gravity along it, and the chain that has its shape.

use std::f64::consts::TAU;

use glam::DVec3;
use hangtime::Result;
use hangtime::catenary::{Chain, Hang};
use hangtime::flight::{Ending, Flown, State, Throw};
use serde::Serialize;
use tsify::Tsify;

use super::OrbitSpeeds;
use super::noise::Noise;
use crate::sampling::shares;

const GRAVITY_ARROWS: usize = 9;
const CHAIN_LINKS: usize = 41;

/// One flight, in more detail than its points.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FlightStudy {
    /// How it ends.
    pub ending: FlightEnding,
    /// Along the level, from the start to the end. Round a planet, along the circle through the end.
    pub range: f64,
    /// The same along a slope.
    pub along_slope: f64,
    /// The greatest height above the start.
    pub apex: f64,
    /// At the end.
    pub speed: f64,
    /// Above the local horizontal, at the end, in radians.
    pub pitch: f64,
    /// How far ahead and how high a shot at this speed could go in a vacuum, at any angle. Null round a planet.
    pub reach: Option<[f64; 2]>,
    /// At evenly spaced times.
    pub pulls: Vec<Pull>,
    /// Null unless the flight is under a constant force near the speed of light.
    pub chain: Option<StretchedChain>,
    /// Null unless it is round a planet, by Newton's law.
    pub orbit_speeds: Option<OrbitSpeeds>,
}

/// See [`Ending`].
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the variants are the solver's")]
pub enum FlightEnding {
    Landed,
    Swallowed,
    Underground,
    Orbiting,
    Escaping,
    InFlight,
}

/// Gravity as the shot feels it at one point.
#[derive(Debug, Serialize, Tsify)]
pub struct Pull {
    /// Where the shot is.
    pub at: DVec3,
    /// The acceleration of free fall.
    pub gravity: DVec3,
}

/// A chain that is hung between the ends of a flight, turned over, and made taller.
#[derive(Debug, Serialize, Tsify)]
pub struct StretchedChain {
    /// Evenly spaced along the chain, before it is stretched.
    pub points: Vec<DVec3>,
    /// By how much its heights are multiplied: c over the shot's speed at the top.
    pub stretch: f64,
}

impl FlightStudy {
    /// Flies the throw.
    pub fn new(throw: &Throw) -> Result<Self> {
        let Flown { flight, ending, peak_time, .. } = throw.fly()?;
        let vertical = throw.vertical();
        let start = flight.at(0.0);
        let end = flight.at(flight.duration());
        let up = vertical.up_at(end.position);
        let pull = |share: f64| {
            let time = share * flight.duration();
            let at = flight.at(time).position;
            Pull { at, gravity: throw.gravity_at(at, time) }
        };
        let range = match throw.physics.planet {
            Some(planet) => {
                let first_up = vertical.up_at(start.position);
                let ahead = start.velocity.reject_from_normalized(first_up).normalize_or_zero();
                let sweep = up.dot(ahead).atan2(up.dot(first_up)).rem_euclid(TAU);
                sweep * end.position.distance(planet.center)
            }
            None => (end.position - start.position).reject_from_normalized(up).length(),
        };
        let noise = Noise::of(&flight);
        let range = noise.length(range);
        Ok(Self {
            ending: ending.into(),
            range,
            along_slope: range / throw.slope.map_or(1.0, f64::cos),
            apex: noise.length(vertical.rise(start.position, flight.at(peak_time).position - start.position)),
            speed: end.velocity.length(),
            pitch: end.velocity.dot(up).atan2(end.velocity.reject_from_normalized(up).length()),
            reach: reach(throw),
            pulls: shares(GRAVITY_ARROWS).map(pull).collect(),
            chain: StretchedChain::over(throw, start, end.position),
            orbit_speeds: OrbitSpeeds::of(throw, start.position),
        })
    }
}

/// The parabola of safety: its top is at v²/2g, and it meets ground that is h below at (v/g)·√(v² + 2gh).
fn reach(throw: &Throw) -> Option<[f64; 2]> {
    let (speed, gravity) = (throw.velocity.length(), -throw.physics.gravity.y);
    let height = (throw.from.y - throw.ground?).max(0.0);
    let ahead = speed / gravity * (speed * speed + 2.0 * gravity * height).sqrt();
    (gravity > 0.0).then_some([ahead, speed * speed / (2.0 * gravity)])
}

impl StretchedChain {
    /// A constant force keeps the level momentum p = γ·v. The path is y = −(c/v)·a·cosh(x/a), where a = p·c/g and v
    /// is the speed at the top. A chain of unit weight hangs as y = a·cosh(x/a), where a is its level tension.
    fn over(throw: &Throw, start: State, end: DVec3) -> Option<Self> {
        let light_speed = throw.physics.light_speed.filter(|_| throw.physics.planet.is_none())?;
        let (down, gravity) = throw.physics.gravity.normalize_and_length();
        let lorentz_factor = (1.0 - start.velocity.length_squared() / light_speed.powi(2)).sqrt().recip();
        let momentum = lorentz_factor * start.velocity.reject_from_normalized(down).length();
        let stretch = momentum.hypot(light_speed) / momentum;
        let scale_heights =
            |offset: DVec3, by: f64| offset + offset.project_onto_normalized(down) * (by - 1.0);

        let far_end = scale_heights(end - start.position, stretch.recip());
        let mut chain = Chain::new(DVec3::ZERO, far_end, Hang::Tension(momentum * light_speed / gravity));
        chain.up = down;
        // With no gravity, or a shot straight up, no chain has the shape.
        let catenary = chain.solve().ok()?;
        let points =
            catenary.points(CHAIN_LINKS).ok()?.map(|point| start.position + scale_heights(point, stretch));
        Some(Self { points: points.collect(), stretch })
    }
}

impl From<Ending> for FlightEnding {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Landed => Self::Landed,
            Ending::Swallowed => Self::Swallowed,
            Ending::Underground => Self::Underground,
            Ending::Orbiting => Self::Orbiting,
            Ending::Escaping => Self::Escaping,
            Ending::InFlight => Self::InFlight,
        }
    }
}
