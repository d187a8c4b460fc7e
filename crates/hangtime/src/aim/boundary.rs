use std::f64::consts::TAU;
use std::iter::successors;

use glam::{DMat3, DVec3};

use crate::flight::angles::forward;
use crate::flight::{Allowance, Budget, Dynamics, GravityPoint, Muzzle, Physics, Response, Start, World};
use crate::roots::{self, Sample};
use crate::{Result, check};

const MOST_DIRECTIONS: usize = 4096;
/// The edge is only drawn, so its flights and its times may be rougher than a shot's.
const FLIGHT_TOLERANCE: f64 = 1e-8;
const TIME_TOLERANCE: f64 = 1e-6;
/// The search for where a shot touches the edge starts at this share of the time to climb…
const FIRST_TIME: f64 = 1.0 / 16.0;
/// …and multiplies that time by this…
const TIME_GROWTH: f64 = 4.0;
/// …this many times. A shot that touches later is aimed almost level, and far out of any picture.
const MOST_GROWTHS: usize = 6;
/// Round a planet a shot touches the edge well within this share of its orbit, or never if it escapes.
const LATEST_IN_ORBIT: f64 = 0.75;
/// A shot that sinks by less than this share of its speed is level, but for rounding.
const LEVEL: f64 = 1e-12;
/// A shot that nearly escapes takes long to get there.
const MOST_GROWTHS_IN_ORBIT: usize = 24;

/// The edge of what a muzzle speed can reach, traced by the shots in one vertical plane.
///
/// In a vacuum this is the [parabola of safety](https://en.wikipedia.org/wiki/Parabola_of_safety). A crosswind or side spin carries it out of the plane.
/// Round a planet it is an ellipse, with the centre and the shooter at its foci.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Boundary {
    /// The muzzle speed.
    pub speed: f64,
    /// The shooter's position.
    pub from: DVec3,
    /// The shooter's velocity, which the shot inherits.
    pub shooter_velocity: DVec3,
    /// The barrel's length.
    pub barrel: f64,
    /// The direction of the plane, as a shot's [`yaw`](super::Shot::yaw).
    pub yaw: f64,
    /// What acts on the shots.
    pub physics: Physics,
    /// How many directions to try, all the way round. Those aimed downwards never touch the edge.
    pub count: usize,
}

impl Boundary {
    /// The boundary from rest at the origin, in a vacuum on Earth.
    pub fn new(speed: f64) -> Self {
        Self {
            speed,
            from: DVec3::ZERO,
            shooter_velocity: DVec3::ZERO,
            barrel: 0.0,
            yaw: 0.0,
            physics: Physics::default(),
            count: 128,
        }
    }

    /// Points along the edge, from far ahead, over the top, to far behind. Without gravity there is no edge.
    /// Nor is there one where shots escape a planet.
    pub fn points(&self) -> Result<Vec<DVec3>> {
        self.points_within(None, 0.0, None)
    }

    /// The same under a gravity path, for shots fired at `fire_time` on its clock.
    ///
    /// Each point is where a shot first touches an edge. If gravity swings far, later flights may reach past it.
    pub fn points_under(&self, gravity_path: &[GravityPoint], fire_time: f64) -> Result<Vec<DVec3>> {
        self.points_within(Some(gravity_path), fire_time, None)
    }

    /// Either of those, with its steps taken from an `allowance`.
    pub fn points_within(
        &self,
        gravity_path: Option<&[GravityPoint]>,
        fire_time: f64,
        allowance: Option<&Allowance>,
    ) -> Result<Vec<DVec3>> {
        Tracer::new(self, World { physics: &self.physics, gravity_path }, fire_time, allowance)?.points()
    }
}

/// A boundary that has been checked.
struct Tracer<'a> {
    boundary: &'a Boundary,
    world: World<'a>,
    dynamics: Dynamics<'a>,
    fire_time: f64,
    budget: Budget<'a>,
}

impl<'a> Tracer<'a> {
    fn new(
        boundary: &'a Boundary,
        world: World<'a>,
        fire_time: f64,
        allowance: Option<&'a Allowance>,
    ) -> Result<Self> {
        world.check()?;
        check::positive("speed", boundary.speed)?;
        check::vector_within("from", boundary.from, world.extent())?;
        check::vector("shooter_velocity", boundary.shooter_velocity)?;
        check::non_negative("barrel", boundary.barrel)?;
        check::number("yaw", boundary.yaw)?;
        check::whole("count", boundary.count, 4, MOST_DIRECTIONS)?;
        check::non_negative("fire_time", fire_time)?;
        world.check_shooter_velocity(boundary.shooter_velocity)?;
        world.check_position("from", boundary.from, 1.0)?;
        world.check_speed("speed", boundary.speed, boundary.from)?;
        let budget = Budget::new(boundary.count + world.parts(), allowance);
        Ok(Self { boundary, world, dynamics: world.dynamics(), fire_time, budget })
    }

    fn points(&self) -> Result<Vec<DVec3>> {
        let Boundary { from, yaw, count, .. } = *self.boundary;
        let up = self.world.vertical().up_at(from);
        let ahead = forward(up) * yaw.cos() + up.cross(forward(up)) * yaw.sin();
        // Round the circle from straight down, which is itself left out.
        let directions = (1..count).map(|index| {
            let (sin, cos) = (TAU * index as f64 / count as f64).sin_cos();
            ahead * sin - up * cos
        });
        let points = directions.filter_map(|direction| self.touching_point(direction)).collect();
        if self.budget.is_spent() {
            Err(Budget::exhausted("count", "give a small `count`"))
        } else {
            Ok(points)
        }
    }

    /// Where the shot along `direction` touches the edge, which is when its outward rate falls to zero.
    fn touching_point(&self, direction: DVec3) -> Option<DVec3> {
        let start = self.start(direction);
        let progress = |time| self.progress(direction, time);
        let outward_rate = &mut |time| progress(time).map_or(f64::NAN, |progress| progress.outward_rate);

        let mut times = self.times_to_try(&start).into_iter();
        let mut early =
            Some(Sample::of(&mut *outward_rate, times.next()?)).filter(|sample| sample.value > 0.0)?;
        for time in times {
            let late = Sample::of(&mut *outward_rate, time);
            if late.value <= 0.0 {
                let tolerance = if let Dynamics::Affine(_) = self.dynamics { 0.0 } else { TIME_TOLERANCE };
                let time = roots::between(outward_rate, [early, late], tolerance).at;
                return Some(start.position + progress(time)?.displacement);
            }
            early = late;
        }
        None
    }

    /// Rising times, among which a shot touches the edge if it ever does.
    fn times_to_try(&self, start: &Start) -> Vec<f64> {
        let gravity = self.world.strongest_gravity(start.position);
        if gravity == 0.0 {
            return Vec::new();
        }
        let settling_time = self.world.physics.settling_rate(gravity).recip();
        let burn_time = self.world.physics.burn().map_or(0.0, |thrust| thrust.duration);
        let top_speed = self.world.celerity(self.boundary.speed) + self.world.physics.boost();
        let climb_time = (top_speed / gravity).min(settling_time + burn_time);
        let times = successors(Some(FIRST_TIME * climb_time), |time| Some(TIME_GROWTH * time));
        let (Some(_), Some(law)) = (self.world.physics.planet, self.world.law()) else {
            return times.take(1 + MOST_GROWTHS).collect();
        };
        // A shot that sets out downwards swings round the centre, and touches the edge where an upward one does.
        let climb_rate = start.velocity.dot(self.world.vertical().up_at(start.position));
        let latest = LATEST_IN_ORBIT * law.period(start);
        if climb_rate < -LEVEL * start.velocity.length() || latest.is_infinite() {
            return Vec::new();
        }
        times.take(MOST_GROWTHS_IN_ORBIT).take_while(|&time| time < latest).chain([latest]).collect()
    }

    fn start(&self, direction: DVec3) -> Start {
        let Boundary { from, barrel, speed, shooter_velocity, .. } = *self.boundary;
        Start {
            time: self.fire_time,
            position: from + direction * barrel,
            velocity: direction * speed + shooter_velocity,
            muzzle: Muzzle { direction, speed },
        }
    }

    fn progress(&self, direction: DVec3, time: f64) -> Option<Progress> {
        let start = self.start(direction);
        if let Dynamics::Affine(affine) = &self.dynamics {
            let state = affine.state(&start, time);
            return Some(Progress {
                displacement: state.position,
                outward_rate: direction.dot(state.velocity),
            });
        }
        let Response { end, sensitivity } =
            self.dynamics.response(start, time, FLIGHT_TOLERANCE, &self.budget)?;
        // J = ∂position/∂(launch velocity). J⁻¹·v is the change of launch that does as much as flying on does.
        let jacobian = sensitivity + DMat3::IDENTITY * (self.boundary.barrel / self.boundary.speed);
        let outward_rate = time * direction.dot(jacobian.try_inverse()? * end.velocity);
        Some(Progress { displacement: end.position, outward_rate })
    }
}

/// A shot at some time in its flight.
struct Progress {
    displacement: DVec3,
    /// How fast it is leaving the surface that all shots of its speed have reached. At zero it moves along that surface.
    outward_rate: f64,
}
