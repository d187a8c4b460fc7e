//! `aim_batch`.

use hangtime::aim::{Batch, Shooter, Trajectory};
use hangtime::flight::{Engine, Flight};
use hangtime::glam::DVec3;
use hangtime_js::{self as js, Answer, Error, Flat, FromJs, Numbers, Reader, Result, choice, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::notes;
use super::physics::PhysicsFields;

choice! {
    /// The quickest hit, or the slowest.
    ArcName -> Trajectory {
        Low = "low" => Trajectory::Low,
        High = "high" => Trajectory::High,
    }
}

/// 2 or 3.
#[derive(Default, Tsify)]
pub(crate) struct Dimension(#[tsify(type = "2 | 3")] usize);

/// One speed for all, or one each.
#[derive(Default, Tsify)]
pub(crate) struct Speeds(#[tsify(type = "number | Numbers")] Numbers);

request! {
    /// Each list holds one vector for each shooter, end to end, or a single vector for them all.
    BatchRequest extends physics: PhysicsFields {
        dimension: Dimension,
        to: Numbers,
        speed: Speeds,
    } optional {
        from: Numbers,
        target_velocity: Numbers,
        shooter_velocity: Numbers,
        /// Default "low".
        arc: ArcName,
    }
}

/// One launch for each shooter. Where there is none, its time and velocity are 0.
#[derive(Serialize, Tsify)]
pub struct BatchResult {
    velocities: Flat,
    times: Flat,
    /// Warnings, such as a shot that passes its engine's speed cap. Absent if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    notes: Vec<String>,
}

impl FromJs for Dimension {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        let dimension = value
            .as_f64()
            .filter(|number| [2.0, 3.0].contains(number))
            .ok_or_else(|| reader.expected("2 or 3"))?;
        reader.set_dimension(dimension as usize).map(|()| Self(dimension as usize))
    }
}

impl FromJs for Speeds {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        Numbers::from_js(value, reader).map(Self)
    }
}

/// A list read as one item for each shooter. A shared item has a stride of 0.
#[derive(Clone, Copy)]
struct Column<'a> {
    numbers: &'a [f64],
    stride: usize,
    is_3d: bool,
}

impl<'a> Column<'a> {
    fn new(field: &str, numbers: Option<&'a Numbers>, size: usize, count: usize) -> Result<Self> {
        let numbers = numbers.map_or(&[0.0; 3][..size], |numbers| &numbers.0);
        if numbers.len() != size && numbers.len() != size * count {
            let message = format!(
                "`{field}` has {} numbers, but {count} shooters need {}, or {size} to share.",
                numbers.len(),
                size * count
            );
            return Err(Error::invalid(field, message));
        }
        Ok(Self { numbers, stride: if numbers.len() == size { 0 } else { size }, is_3d: size == 3 })
    }

    #[inline]
    fn vector(&self, index: usize) -> DVec3 {
        let numbers = &self.numbers[index * self.stride..];
        DVec3::new(numbers[0], numbers[1], if self.is_3d { numbers[2] } else { 0.0 })
    }
}

impl BatchRequest {
    /// The number of items in the longest list that is not shared.
    fn shooter_count(&self) -> usize {
        let optional = [&self.from, &self.target_velocity, &self.shooter_velocity];
        let vector_lists = optional.into_iter().flatten().chain([&self.to]);
        let counts = vector_lists.map(|list| list.0.len() / self.dimension.0).chain([self.speed.0.0.len()]);
        counts.filter(|&count| count != 1).max().unwrap_or(1)
    }
}

/// Aims many shooters at a fixed speed in one call.
#[wasm_bindgen]
pub fn aim_batch(request: Ts<BatchRequest>) -> Answer<Ts<BatchResult>> {
    js::answer(&request, |request, _| {
        let dimension = request.dimension.0;
        let count = request.shooter_count();
        let vectors = |field, list| Column::new(field, list, dimension, count);
        let to = vectors("to", Some(&request.to))?;
        let from = vectors("from", request.from.as_ref())?;
        let target_velocity = vectors("target_velocity", request.target_velocity.as_ref())?;
        let shooter_velocity = vectors("shooter_velocity", request.shooter_velocity.as_ref())?;
        let speed = Column::new("speed", Some(&request.speed.0), 1, count)?;

        let shooters = (0..count).map(|index| {
            let mut shooter = Shooter::new(to.vector(index), speed.numbers[index * speed.stride]);
            shooter.from = from.vector(index);
            shooter.shooter_velocity = shooter_velocity.vector(index);
            shooter.target_velocity = target_velocity.vector(index);
            shooter
        });
        let mut batch = Batch::new();
        batch.physics = request.physics.build(dimension)?;
        batch.arc = request.arc.unwrap_or_default().value();
        let launches = batch.launches(shooters)?;
        // Each hit's starting velocity, and its time of flight.
        let hits = launches.iter().enumerate().filter_map(|(index, launch)| {
            launch.map(|launch| (launch.velocity + shooter_velocity.vector(index), launch.time))
        });
        let is_over_cap = |engine: &Engine| {
            let flight = |(velocity, time)| Flight::new(&batch.physics, DVec3::ZERO, velocity, time).ok();
            hits.clone().filter_map(flight).any(|flight| engine.slows(&flight))
        };
        Ok(BatchResult {
            velocities: Flat::of(
                launches.iter().map(|launch| launch.map_or(DVec3::ZERO, |launch| launch.velocity)),
                dimension,
            ),
            times: Flat(launches.iter().map(|launch| launch.map_or(0.0, |launch| launch.time)).collect()),
            notes: notes::on_launches(&batch.physics, hits.clone().map(|hit| hit.0), is_over_cap, dimension),
        })
    })
}
