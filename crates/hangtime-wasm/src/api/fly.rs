//! `fly`.

use hangtime::flight::{Ending, Flown, Throw};
use hangtime_js::{self as js, Answer, Count, Flat, Result, Vector, array, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::aim::{Obstacle, muzzle_offset};
use super::gravity::GravityFields;
use super::notes;

const DEFAULT_COUNT: usize = 64;

request! {
    /// A launch to follow, for a `duration` or to the `ground`.
    FlyRequest extends gravity: GravityFields {
        /// The muzzle velocity.
        velocity: Vector,
    } optional {
        /// The longest that the flight lasts. It is needed unless there is something to land on.
        duration: f64,
        /// The flight ends where it comes down to this height along `up`. A planet's `radius` does the same.
        ground: f64,
        /// The ground rises at this angle, in radians, along the shot's level direction, from `ground` under `from`.
        slope: f64,
        /// The flight ends at the first of these that it meets.
        obstacles: Vec<Obstacle>,
        /// Default: the origin.
        from: Vector,
        /// Samples, evenly spaced in time. Default 64.
        count: Count,
        /// Added to `velocity`.
        shooter_velocity: Vector,
        /// The shot starts this far along `velocity`.
        barrel: f64,
        /// Beside the barrel's axis, turning with it: `[up, right]`, or in 2D `[up]`.
        muzzle_offset: Vec<f64>,
        /// When it is fired, on the clock of `gravity_path`. The flight's own times start at 0.
        fire_time: f64,
    }
}

/// A flight, sampled. Vectors lie end to end.
#[derive(Serialize, Tsify)]
pub struct FlyResult {
    times: Flat,
    points: Flat,
    velocities: Flat,
    /// With a ground or obstacles, where the shot meets the first of them: null if it does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Landing | null")]
    landing: Option<Option<Landing>>,
    /// With a ground or obstacles, its highest point.
    #[serde(skip_serializing_if = "Option::is_none")]
    peak: Option<Peak>,
    /// Warnings, such as a wind that has no effect. Absent if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    notes: Vec<String>,
}

/// Where a flight meets the ground, or an obstacle.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Landing {
    time: f64,
    point: Vec<f64>,
    velocity: Vec<f64>,
    /// Its index; null for the ground.
    obstacle: Option<usize>,
}

/// Where a flight is highest.
#[derive(Serialize, Tsify)]
pub struct Peak {
    time: f64,
    point: Vec<f64>,
}

impl FlyRequest {
    /// Lends `use_throw` the request in the solver's terms.
    fn with<T>(&self, dimension: usize, use_throw: impl FnOnce(&Throw) -> Result<T>) -> Result<T> {
        let (physics, gravity_path) = self.gravity.build(dimension)?;
        let obstacles = self.obstacles.iter().flatten().map(Obstacle::build).collect::<Result<Vec<_>>>()?;
        let mut throw = Throw::new(self.velocity.0);
        throw.from = Vector::or_zero(self.from);
        throw.shooter_velocity = Vector::or_zero(self.shooter_velocity);
        throw.barrel = self.barrel.unwrap_or(0.0);
        throw.muzzle_offset = muzzle_offset(self.muzzle_offset.as_deref(), dimension)?;
        throw.physics = physics;
        throw.gravity_path = gravity_path.as_deref();
        throw.fire_time = self.fire_time.unwrap_or(0.0);
        throw.ground = self.ground;
        throw.slope = self.slope;
        throw.obstacles = &obstacles;
        throw.duration = self.duration;
        use_throw(&throw)
    }
}

impl FlyResult {
    pub(crate) fn new(throw: &Throw, flown: &Flown, count: usize, dimension: usize) -> Result<Self> {
        let Flown { flight, ending, peak_time, obstacle, .. } = flown;
        let samples: Vec<_> = flight.sample(count)?.collect();
        let landing = (*ending == Ending::Landed).then(|| {
            let time = flight.duration();
            let state = flight.at(time);
            Landing {
                time,
                point: array(state.position, dimension),
                velocity: array(state.velocity, dimension),
                obstacle: *obstacle,
            }
        });
        let peak = || Peak { time: *peak_time, point: array(flight.at(*peak_time).position, dimension) };
        Ok(Self {
            times: Flat(samples.iter().map(|(time, _)| *time).collect()),
            points: Flat::of(samples.iter().map(|(_, state)| state.position), dimension),
            velocities: Flat::of(samples.iter().map(|(_, state)| state.velocity), dimension),
            landing: throw.has_ground().then_some(landing),
            peak: throw.has_ground().then(peak),
            notes: notes::on_throw(&throw.physics, flown, dimension),
        })
    }
}

/// Follows a shot.
#[wasm_bindgen]
pub fn fly(request: Ts<FlyRequest>) -> Answer<Ts<FlyResult>> {
    js::answer(&request, |request, dimension| {
        let count = request.count.map_or(DEFAULT_COUNT, |count| count.0);
        request.with(dimension, |throw| FlyResult::new(throw, &throw.fly()?, count, dimension))
    })
}
