use glam::{DVec2, DVec3};

use super::ground::Ground;
use super::{
    Allowance, Barrel, Blocker, Blockers, Budget, Flight, GravityPoint, Muzzle, Obstacle, Physics, Start,
    Vertical, World,
};
use crate::limits::{LARGEST, SMALLEST};
use crate::{Error, Result, check};

/// With no duration, the search for a landing doubles its reach this many times.
const MOST_DOUBLINGS: i32 = 12;

/// A launch to follow, for a time or to the ground.
///
/// ```
/// use hangtime::flight::Throw;
/// use hangtime::glam::{DVec2, DVec3};
///
/// let mut throw = Throw::new((DVec2::from_angle(30_f64.to_radians()) * 50.0).extend(0.0));
/// throw.physics.gravity = DVec3::NEG_Y * 9.8;
/// throw.ground = Some(0.0);
/// let flight = throw.fly()?.flight;
/// let landing = flight.at(flight.duration());
/// assert!((landing.position.x - 220.9).abs() < 0.05);
/// # Ok::<(), hangtime::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Throw<'a> {
    /// The muzzle velocity.
    pub velocity: DVec3,
    /// Where the shooter is as it fires.
    pub from: DVec3,
    /// Added to `velocity`.
    pub shooter_velocity: DVec3,
    /// The shot starts this far along `velocity`.
    pub barrel: f64,
    /// And this far above the barrel's axis, and to its right.
    pub muzzle_offset: DVec2,
    /// What acts on the shot.
    pub physics: Physics,
    /// Replaces the physics' gravity with one that changes.
    pub gravity_path: Option<&'a [GravityPoint]>,
    /// When it is fired, on the clock of `gravity_path`. The flight's own times still start at 0.
    pub fire_time: f64,
    /// The flight ends where it comes down to this height along up. Round a planet, its radius is the ground.
    pub ground: Option<f64>,
    /// The ground rises at this angle, in radians, along the shot's level direction. Its height under `from` is
    /// `ground`; or without that, the height of `from` itself.
    pub slope: Option<f64>,
    /// The flight ends at the first of these that it meets.
    pub obstacles: &'a [Obstacle],
    /// The longest that the flight lasts. It is needed unless there is something to land on.
    pub duration: Option<f64>,
    /// Limits the integrator's steps over this and other requests.
    pub allowance: Option<&'a Allowance>,
}

/// What comes of a [`Throw`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Flown {
    /// The path.
    pub flight: Flight,
    /// How the path ends.
    pub ending: Ending,
    /// When it is highest.
    pub peak_time: f64,
    /// The index of the obstacle that it has landed on.
    pub obstacle: Option<usize>,
}

/// What has become of a shot at the end of its flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It has come down to the ground, or met an obstacle.
    Landed,
    /// It has fallen into a planet's centre, or its horizon.
    Swallowed,
    /// It started under the ground, and has not come out.
    Underground,
    /// It has been all the way round a planet.
    Orbiting,
    /// It is leaving a planet for good.
    Escaping,
    /// None of those.
    InFlight,
}

impl Throw<'_> {
    /// From rest at the origin, in a vacuum on Earth.
    pub fn new(velocity: DVec3) -> Self {
        Self {
            velocity,
            from: DVec3::ZERO,
            shooter_velocity: DVec3::ZERO,
            barrel: 0.0,
            muzzle_offset: DVec2::ZERO,
            physics: Physics::default(),
            gravity_path: None,
            fire_time: 0.0,
            ground: None,
            slope: None,
            obstacles: &[],
            duration: None,
            allowance: None,
        }
    }

    /// Whether there is anything to land on.
    pub fn has_ground(&self) -> bool {
        let has_surface = self.physics.planet.is_some_and(|planet| planet.radius.is_some());
        self.ground.is_some() || self.slope.is_some() || !self.obstacles.is_empty() || has_surface
    }

    /// Follows the shot.
    ///
    /// With no duration, one that never lands is followed for its [natural time](Self::natural_time).
    pub fn fly(&self) -> Result<Flown> {
        self.check()?;
        if !self.has_ground() && self.duration.is_none() {
            return Err(Error::invalid("duration", "`duration` is missing; give it, or a `ground`."));
        }
        let ground = Ground::under(self, &self.start());
        let natural_time = self.natural_time(ground.map_or(0.0, |ground| ground.level));
        let landing = if self.has_ground() { self.land(ground, natural_time)? } else { None };
        let (flight, ending, obstacle) = if let Some((flight, obstacle)) = landing {
            (flight, Ending::Landed, obstacle)
        } else {
            let wanted = self.duration.unwrap_or(natural_time);
            let flight = self.follow(wanted)?;
            let is_buried = ground.is_some_and(|ground| flight.peak(ground.normal).value < ground.level);
            let ending =
                if is_buried { Ending::Underground } else { self.ending_in_the_open(&flight, wanted) };
            (flight, ending, None)
        };
        let peak_time = flight.peak(self.vertical()).at;
        Ok(Flown { flight, ending, peak_time, obstacle })
    }

    /// Once round its orbit; or else about as long as the shot takes to rise, and to fall by a further `drop`.
    pub fn natural_time(&self, drop: f64) -> f64 {
        let world = self.world();
        let start = self.start();
        let gravity = world.strongest_gravity(start.position);
        let speed = start.velocity.length() + self.physics.boost();
        let to_rise_and_return = 2.0 * world.celerity(speed) / gravity;
        let to_fall = (2.0 * drop.abs() / gravity).sqrt();
        let to_sink = drop.abs() * self.physics.settling_rate(gravity) / gravity;
        let to_coast = drop.abs() / speed;
        let times = [self.period(), to_rise_and_return + to_fall + to_sink, to_coast];
        times.into_iter().find(|time| (SMALLEST..=LARGEST).contains(time)).unwrap_or(1.0)
    }

    /// The acceleration of a body at rest, at a `position` and a `time` since the firing.
    pub fn gravity_at(&self, position: DVec3, time: f64) -> DVec3 {
        self.world().gravity_at(position, self.fire_time + time)
    }

    /// What heights are measured against.
    pub fn vertical(&self) -> Vertical {
        self.world().vertical()
    }

    /// Follows the shot for a `duration`, through any ground.
    pub fn fly_through(&self, duration: f64) -> Result<Flight> {
        Throw { duration: Some(duration), ..*self }.check()?;
        self.follow(duration)
    }

    /// Follows the shot for longer and longer, until it comes down to the `ground` or meets an obstacle.
    fn land(&self, ground: Option<Ground>, natural_time: f64) -> Result<Option<(Flight, Option<usize>)>> {
        let blockers = Blockers::new(self.obstacles, None);
        let longest = self.duration.unwrap_or(natural_time * 2.0_f64.powi(MOST_DOUBLINGS)).min(LARGEST);
        let mut duration = natural_time.min(longest);
        loop {
            let flight = match self.follow(duration) {
                Ok(flight) => flight,
                // Spin can hold a shot up for ever. Nobody asked for so long a flight, so it is no error.
                Err(_) if self.duration.is_none() && duration > natural_time => return Ok(None),
                Err(error) => return Err(error),
            };
            let descent = ground.and_then(|ground| flight.descent_to(ground.normal, ground.level));
            let flight = flight.until(descent.unwrap_or(duration));
            let passage = blockers.passage(&flight, &self.budget()).ok_or_else(too_long)?;
            if let Some(contact) = passage.contact()
                && let Blocker::Obstacle(index) = contact.blocker
            {
                return Ok(Some((flight.until(contact.time), Some(index))));
            }
            if descent.is_some() {
                return Ok(Some((flight, None)));
            }
            // A second turn of an orbit goes no lower than the first.
            let has_gone_round = duration >= 2.0 * self.period();
            if duration == longest || has_gone_round {
                return Ok(None);
            }
            duration = (2.0 * duration).min(longest);
        }
    }

    /// For a `flight` that has met no ground, and was `wanted` for some time.
    fn ending_in_the_open(&self, flight: &Flight, wanted: f64) -> Ending {
        let Some(planet) = self.physics.planet else { return Ending::InFlight };
        let end = flight.at(wanted);
        let is_rising = end.velocity.dot(end.position - planet.center) > 0.0;
        if flight.duration() < wanted {
            Ending::Swallowed
        } else if wanted >= self.period() {
            Ending::Orbiting
        } else if self.period().is_infinite() && is_rising {
            Ending::Escaping
        } else {
            Ending::InFlight
        }
    }

    fn period(&self) -> f64 {
        self.world().law().map_or(f64::INFINITY, |law| law.period(&self.start()))
    }

    fn follow(&self, duration: f64) -> Result<Flight> {
        Flight::follow(&self.world().dynamics(), self.start(), duration, &self.budget()).ok_or_else(too_long)
    }

    fn budget(&self) -> Budget<'_> {
        Budget::new(self.world().parts(), self.allowance)
    }

    fn start(&self) -> Start {
        let direction = self.velocity.normalize_or_zero();
        let barrel = Barrel::new(self.barrel, self.muzzle_offset, self.world(), self.from);
        Start {
            time: self.fire_time,
            position: self.from + barrel.muzzle(direction),
            velocity: self.velocity + self.shooter_velocity,
            muzzle: Muzzle { direction, speed: self.velocity.length() },
        }
    }

    fn world(&self) -> World<'_> {
        World { physics: &self.physics, gravity_path: self.gravity_path }
    }

    fn check(&self) -> Result<()> {
        let world = self.world();
        world.check()?;
        Barrel::check(self.barrel, self.muzzle_offset)?;
        check::vector_within("from", self.from, world.extent())?;
        check::vector("velocity", self.velocity)?;
        check::vector("shooter_velocity", self.shooter_velocity)?;
        check::non_negative("fire_time", self.fire_time)?;
        if let Some(duration) = self.duration {
            check::non_negative("duration", duration)?;
        }
        if self.physics.burn().is_some() && check::flushed(self.velocity) == DVec3::ZERO {
            return Err(Error::invalid(
                "velocity",
                "`thrust` acts along `velocity`, which must not be zero.",
            ));
        }
        Ground::check(self, world.extent())?;
        Obstacle::check_all(self.obstacles)?;
        world.check_shooter_velocity(self.shooter_velocity)?;
        world.check_position("from", self.start().position, 1.0)?;
        world.check_velocity("velocity", &self.start())
    }
}

fn too_long() -> Error {
    Budget::exhausted("duration", "give a short `duration`")
}
