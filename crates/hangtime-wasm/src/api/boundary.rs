//! `aim_boundary`.

use hangtime::aim::Boundary;
use hangtime::flight::Engine;
use hangtime::glam::DVec3;
use hangtime_js::{self as js, Answer, Count, Error, Flat, Vector, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::gravity::GravityFields;
use super::notes;

request! {
    /// The dimension is that of the vectors given: 2D if there are none.
    BoundaryRequest extends gravity: GravityFields {
        /// The muzzle speed.
        speed: f64,
    } optional {
        from: Vector,
        shooter_velocity: Vector,
        barrel: f64,
        /// In 3D, the vertical plane to fire in, as a shot's `yaw`. Default 0.
        yaw: f64,
        /// Directions to try, all the way round. Default 128.
        count: Count,
        /// When the shots are fired, on the clock of `gravity_path`. `from` is where the shooter is then.
        fire_time: f64,
    }
}

/// The edge of what can be reached.
#[derive(Serialize, Tsify)]
pub struct BoundaryResult {
    /// From far ahead, over the top, to far behind. Empty without gravity, or if the shots escape a planet.
    points: Flat,
    /// Warnings, such as a wind that has no effect. Absent if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    notes: Vec<String>,
}

/// Traces the edge of what a muzzle speed can reach.
#[wasm_bindgen]
pub fn aim_boundary(request: Ts<BoundaryRequest>) -> Answer<Ts<BoundaryResult>> {
    js::answer(&request, |request, dimension| {
        if dimension == 2 && request.yaw.is_some_and(|yaw| yaw != 0.0) {
            return Err(Error::invalid("yaw", "`yaw` needs 3D; give `from` as [x, y, z]."));
        }
        let mut boundary = Boundary::new(request.speed);
        boundary.from = Vector::or_zero(request.from);
        boundary.shooter_velocity = Vector::or_zero(request.shooter_velocity);
        boundary.barrel = request.barrel.unwrap_or(0.0);
        boundary.yaw = request.yaw.unwrap_or(0.0);
        boundary.count = request.count.map_or(boundary.count, |count| count.0);
        let (physics, gravity_path) = request.gravity.build(dimension)?;
        boundary.physics = physics;
        let points = match gravity_path {
            Some(path) => boundary.points_under(&path, request.fire_time.unwrap_or(0.0))?,
            None => boundary.points()?,
        };
        let top_speed = boundary.speed + boundary.shooter_velocity.length();
        let is_over_cap = |engine: &Engine| engine.speed_cap().is_some_and(|cap| top_speed > cap);
        Ok(BoundaryResult {
            points: Flat::of(points.into_iter(), dimension),
            notes: notes::on_launches(&physics, [top_speed * DVec3::X].into_iter(), is_over_cap, dimension),
        })
    })
}
