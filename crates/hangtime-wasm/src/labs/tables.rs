//! The shot lab's tables: simulating one, saving one, and measuring an envelope.

use hangtime::aim::{Aim, Fixed, Target};
use hangtime::glam::{DVec2, dvec3};
use hangtime_formats::table::{self, Curves};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::api::physics::PhysicsFields;
use crate::api::table::{FiringTable, ImportedTable};
use crate::js::{self, Answer, Error, choice, request};

const ROWS: usize = 12;

choice! {
    /// What a launcher holds constant as the distance changes.
    Strategy -> fn(f64, f64) -> Fixed {
        Angle = "angle" => |degrees, _| Fixed::Pitch(degrees.to_radians()),
        Speed = "speed" => |speed, _| Fixed::Speed(speed),
        HorizontalSpeed = "horizontal_speed" => |speed, distance| Fixed::Time(distance / speed),
        Apex = "apex" => |height, _| Fixed::Apex(height),
    }
}

request! {
    /// A launcher to simulate.
    StrategyRequest extends physics: PhysicsFields {
        strategy: Strategy,
        /// In degrees, metres a second or metres.
        value: f64,
        /// The goal's height above the launcher.
        rise: f64,
        nearest: f64,
        farthest: f64,
    } optional {}
}

/// The firing table that a strategy gives, over those distances at which it can hit. Of two arcs it takes the higher.
#[wasm_bindgen]
pub fn simulate_table(request: Ts<StrategyRequest>) -> Answer<Ts<ImportedTable>> {
    js::answer(&request, |request, _| {
        if request.nearest <= 0.0 || request.farthest <= request.nearest {
            return Err(Error::invalid("farthest", "The distances must start above 0 and rise."));
        }
        let round = |value: f64, scale: f64| (value * scale).round() / scale;
        let mut columns = [Vec::new(), Vec::new(), Vec::new()];
        for distance in super::shares(ROWS)
            .map(|share| round(request.nearest + share * (request.farthest - request.nearest), 1e3))
        {
            let mut aim = Aim::new(
                Target::still(dvec3(distance, request.rise, 0.0)),
                request.strategy.value()(request.value, distance),
            );
            aim.physics = request.physics.build(2)?;
            if let Some(shot) = aim.solve()?.shots.last() {
                let values =
                    [round(shot.time, 1e3), round(shot.speed, 1e2), round(shot.pitch.to_degrees(), 1e1)];
                columns.iter_mut().zip(values).for_each(|(column, value)| column.push([distance, value]));
            }
        }
        let [times, speeds, angles] = columns;
        if times.len() < 2 {
            return Err(Error::invalid(
                "value",
                "That launcher cannot reach the goal at these distances; raise its setting.",
            ));
        }
        Ok(Curves {
            time_of_flight: Some(times),
            controls: vec![("speed_mps".into(), speeds), ("angle_deg".into(), angles)],
        }
        .into())
    })
}

/// A table as the text of a file.
#[wasm_bindgen]
pub fn write_table(table: Ts<FiringTable>, json: bool) -> Answer<String> {
    js::call(&table, |table, _| {
        let table = table.build()?;
        let controls =
            table.controls().iter().map(|(name, curve)| (name.clone(), curve.points().to_vec())).collect();
        let curves = Curves { time_of_flight: Some(table.time_of_flight().points().to_vec()), controls };
        Ok(if json { table::to_json(&curves) } else { table::to_csv(&curves) })
    })
}

/// The area inside a closed polyline, whose points lie end to end.
///
/// It is infinite for an envelope whose rays never failed, which shows as many points at the very same, greatest speed.
#[wasm_bindgen]
pub fn enclosed_area(points: &[f64]) -> f64 {
    let speeds = || points.as_chunks().0.iter().map(|&point| DVec2::from(point).length());
    let greatest = speeds().fold(0.0, f64::max);
    if speeds().filter(|speed| greatest - speed < 1e-12 * greatest).count() > 4 {
        return f64::INFINITY;
    }
    points
        .as_chunks()
        .0
        .windows(2)
        .map(|pair| DVec2::from(pair[0]).perp_dot(pair[1].into()))
        .sum::<f64>()
        .abs()
        / 2.0
}
