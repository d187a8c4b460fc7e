//! `aim_batch`.

use hangtime::aim::{Batch, Shooter, Trajectory};
use hangtime::glam::DVec3;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::physics::PhysicsFields;
use crate::js::{self, Answer, Error, Flat, FromJs, Numbers, Reader, Result, choice, request};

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
    solid: bool,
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
        Ok(Self { numbers, stride: if numbers.len() == size { 0 } else { size }, solid: size == 3 })
    }

    #[inline(always)]
    fn vector(&self, index: usize) -> DVec3 {
        let numbers = &self.numbers[index * self.stride..];
        DVec3::new(numbers[0], numbers[1], if self.solid { numbers[2] } else { 0.0 })
    }
}

/// Aims many shooters at a fixed speed in one call.
#[wasm_bindgen]
pub fn aim_batch(request: Ts<BatchRequest>) -> Answer<Ts<BatchResult>> {
    js::answer(&request, |request, _| {
        let (dimension, speed) = (request.dimension.0, &request.speed.0);
        let lists = [
            ("to", Some(&request.to)),
            ("from", request.from.as_ref()),
            ("target_velocity", request.target_velocity.as_ref()),
            ("shooter_velocity", request.shooter_velocity.as_ref()),
        ];
        let counts =
            lists.iter().filter_map(|(_, list)| Some((*list)?.0.len() / dimension)).chain([speed.0.len()]);
        let count = counts.filter(|&count| count != 1).max().unwrap_or(1);
        let [to, from, target_velocity, shooter_velocity] =
            lists.map(|(field, list)| Column::new(field, list, dimension, count));
        let (to, from, target_velocity, shooter_velocity, speed) =
            (to?, from?, target_velocity?, shooter_velocity?, Column::new("speed", Some(speed), 1, count)?);

        let shooters = (0..count).map(|index| {
            let mut shooter = Shooter::new(to.vector(index), speed.numbers[index * speed.stride]);
            shooter.from = from.vector(index);
            shooter.shooter_velocity = shooter_velocity.vector(index);
            shooter.target_velocity = target_velocity.vector(index);
            shooter
        });
        let mut batch = Batch::new();
        (batch.physics, batch.arc) =
            (request.physics.build(dimension)?, request.arc.unwrap_or_default().value());
        let launches = batch.launches(shooters)?;
        Ok(BatchResult {
            velocities: Flat::of(
                launches.iter().map(|launch| launch.map_or(DVec3::ZERO, |launch| launch.velocity)),
                dimension,
            ),
            times: Flat(launches.iter().map(|launch| launch.map_or(0.0, |launch| launch.time)).collect()),
        })
    })
}
