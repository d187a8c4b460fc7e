//! The fields for gravity that is not uniform, and for thrust, shared by `aim`, `fly` and `aim_boundary`.

use hangtime::flight::{self, Physics};
use hangtime_js::{Result, Vector, one_of, request};

use super::physics::{NumberOrVector, PhysicsFields};

request! {
    /// Gravity at one time.
    GravityPoint {
        time: f64,
        /// A strength acting against `up`, or a vector.
        gravity: NumberOrVector,
    } optional {}
}

request! {
    /// A body that pulls by the inverse square of the distance.
    Planet {
        /// The gravitational parameter, G × its mass.
        mu: f64,
    } optional {
        /// Default: the origin.
        center: Vector,
        /// Its surface sets a shot's `blocked`, and is the ground for `fly`.
        radius: f64,
    }
}

request! {
    /// A steady push along the direction of the launch, from the firing.
    Thrust {
        acceleration: f64,
        duration: f64,
    } optional {}
}

request! {
    /// Give at most one of `gravity`, `gravity_path` and `planet`.
    GravityFields extends physics: PhysicsFields {} optional {
        /// Linear between the entries and held beyond them, on the clock of `fire_time`.
        gravity_path: Vec<GravityPoint>,
        /// Pitch and apex are then against the local vertical.
        planet: Planet,
        /// Relativistic motion: under a constant force, or with `planet` along a Schwarzschild geodesic.
        light_speed: f64,
        /// Makes the shot a rocket.
        thrust: Thrust,
    }
}

impl GravityFields {
    pub(crate) fn build(&self, dimension: usize) -> Result<(Physics, Option<Vec<flight::GravityPoint>>)> {
        one_of([
            ("gravity", self.physics.gravity.map(drop)),
            ("gravity_path", self.gravity_path.as_ref().map(drop)),
            ("planet", self.planet.as_ref().map(drop)),
        ])?;
        let mut physics = self.physics.build(dimension)?;
        physics.planet = self.planet.as_ref().map(Planet::build);
        physics.light_speed = self.light_speed;
        physics.thrust =
            self.thrust.as_ref().map(|thrust| flight::Thrust::new(thrust.acceleration, thrust.duration));

        let point = |entry: &GravityPoint| {
            let gravity = entry.gravity.as_gravity("gravity_path", physics.up(), dimension)?;
            Ok(flight::GravityPoint { time: entry.time, gravity })
        };
        let path = self.gravity_path.as_ref().map(|entries| entries.iter().map(point).collect::<Result<_>>());
        Ok((physics, path.transpose()?))
    }
}

impl Planet {
    fn build(&self) -> flight::Planet {
        let mut planet = flight::Planet::new(self.mu);
        planet.center = Vector::or_zero(self.center);
        planet.radius = self.radius;
        planet
    }
}
