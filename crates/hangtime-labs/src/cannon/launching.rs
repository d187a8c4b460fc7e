//! The cannon lab when there is no target: one shot, followed to the ground.

use glam::DVec3;
use hangtime::Result;
use hangtime::aim::Fixed;
use hangtime::flight::{Flown, Medium, Throw};

use super::arc::{Arc, Firing, usual_samples};
use super::model::{Drawn, USUAL_POWER, renamed};
use super::setup::Setup;
use super::{FlightStudy, Sightings, World, launch_velocity};

/// A flight with a set duration may go round many times.
const MANY_TURNS_SAMPLES: usize = 1537;
/// With no surface to end it, a flight lasts while a circular orbit turns this many radians.
const ENDLESS_RADIANS: f64 = 12.0;

/// What was found about the flight.
#[derive(Debug)]
pub struct Launching<'a> {
    /// The request that was flown.
    pub throw: Throw<'a>,
    /// What came of it.
    pub flown: Flown,
    /// Its measures.
    pub study: FlightStudy,
    /// Where it is at the moments that were asked about.
    pub sightings: Sightings,
}

impl<'a> Launching<'a> {
    pub(super) fn new(setup: &Setup<'a>, world: &World) -> Result<(Drawn, Self)> {
        Self::fly(setup, world)
            .map_err(|error| renamed(error, &[("velocity", "power"), ("duration", "max_time")]))
    }

    fn fly(Setup { aim, choices, .. }: &Setup<'a>, world: &World) -> Result<(Drawn, Self)> {
        let speed = if let Fixed::Speed(speed) = aim.fixed { speed } else { USUAL_POWER };
        let power = choices.power.unwrap_or(speed);
        let mut throw = aim.throw(DVec3::ZERO, 0.0);
        throw.velocity = launch_velocity(&throw, choices.angle, power);
        // Where y is down, a height of 0 is the top of the screen. The ground is then taken to be under the cannon.
        let is_overhead = world.is_upside_down && choices.ground == 0.0;
        let ground = if is_overhead { throw.from.dot(throw.physics.up()).min(0.0) } else { choices.ground };
        throw.ground = world.orbit.is_none().then_some(ground);
        throw.slope = choices.slope.filter(|_| world.orbit.is_none());
        let endless = world.orbit.as_ref().filter(|_| !throw.has_ground());
        throw.obstacles = aim.obstacles;
        throw.duration = aim.max_time.or(endless.map(|orbit| ENDLESS_RADIANS * orbit.radian_time));

        let may_go_round = world.orbit.is_some() && throw.duration.is_some();
        let samples = if may_go_round { MANY_TURNS_SAMPLES } else { usual_samples(aim) };
        let Throw { from, velocity, .. } = throw;
        let firing =
            Firing { from, is_from_muzzle: false, velocity, fire_time: 0.0, duration: 0.0, gravity: None };
        let arc_of = |flown: &Flown| Arc::along(&flown.flight, samples, firing, choices.angle);
        let flown = throw.fly()?;
        let textbook = choices.textbook.then(|| arc_of(&by_the_textbook(throw).fly()?)).transpose()?;
        let drawn = Drawn { arcs: vec![arc_of(&flown)?], followed: 0, textbook, power };
        Ok((
            drawn,
            Self {
                throw,
                flown,
                study: FlightStudy::new(&throw)?,
                sightings: Sightings::new(&throw, choices)?,
            },
        ))
    }
}

/// The same launch in a vacuum, under steady gravity and Newton's laws.
fn by_the_textbook(mut throw: Throw) -> Throw {
    if throw.physics.planet.is_none() {
        throw.physics.gravity = throw.gravity_at(throw.from, 0.0);
    }
    throw.gravity_path = None;
    throw.physics.medium = Medium::Vacuum;
    throw.physics.light_speed = None;
    throw
}
