//! The shot lab: its verdict, and where things are as a shot flies.

use hangtime::flight::{Air, Flight, Medium, Physics};
use hangtime::glam::{DVec2, DVec3};
use hangtime::shot::{Launcher, Verdict};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::api::robot::ThresholdFields;
use crate::api::shot::{ShotRequest, pair};
use crate::js::{self, Answer, Count, request};

request! {
    /// A shot, fired as some step of the iteration aims it.
    FieldRequest extends shot: ShotRequest {
        thresholds: ThresholdFields,
        /// Counted from 0, and clamped to the last.
        step: Count,
        /// How far through its flight the shot is, from 0 to 1.
        progress: f64,
    } optional {}
}

/// The field from the moment that the shot leaves.
#[derive(Serialize, Tsify)]
pub struct FieldScene {
    #[tsify(type = r#""fire" | "warn" | "hold""#)]
    verdict: &'static str,
    robot_speed: f64,
    /// Where the shot leaves from, after the latency, and the launcher's velocity there.
    launcher: [f64; 2],
    launcher_velocity: [f64; 2],
    /// The launcher and the robot's heading at this point of the flight.
    mount: [f64; 2],
    heading: f64,
    robot: [f64; 2],
    target: [f64; 2],
    flight_time: f64,
    /// The shot's track so far.
    trail: Vec<[f64; 2]>,
}

/// Lays out the field.
#[wasm_bindgen]
pub fn field_scene(request: Ts<FieldRequest>) -> Answer<Ts<FieldScene>> {
    js::answer(&request, |request, dimension| {
        request.shot.with(dimension, |shot| {
            let (iterated, robot_speed) = (shot.iterate()?, shot.robot_velocity.length());
            let verdict = match request.thresholds.build()?.judge(robot_speed, iterated.solution.as_ref()) {
                Verdict::Fire => "fire",
                Verdict::Warn => "warn",
                Verdict::Hold => "hold",
            };
            let aim = iterated.steps[request.step.0.min(iterated.steps.len() - 1)].virtual_target
                - iterated.launcher;
            let flight_time = match shot.launcher {
                Launcher::Table(table) => table.time_of_flight().at(aim.length()),
                Launcher::ConstantSpeed(speed) => aim.length() / speed,
                _ => 0.0,
            };
            // The shot covers its aim evenly, while the velocity that it inherited dies away.
            let mut air = Air::default();
            air.linear_drag = shot.linear_drag;
            let drift = Flight::new(
                &Physics::new(DVec3::ZERO, Medium::Air(air)),
                DVec3::ZERO,
                iterated.launcher_velocity.extend(0.0),
                flight_time,
            )?;
            let ball = |share: f64| {
                pair(iterated.launcher + aim * share + drift.at(share * flight_time).position.truncate())
            };

            let time =
                if request.progress > 0.0 { shot.latency + request.progress * flight_time } else { 0.0 };
            let (robot, heading) =
                (shot.robot + shot.robot_velocity * time, shot.heading + shot.angular_velocity * time);
            Ok(FieldScene {
                verdict,
                robot_speed,
                launcher: pair(iterated.launcher),
                launcher_velocity: pair(iterated.launcher_velocity),
                mount: pair(robot + DVec2::from_angle(heading).rotate(shot.launcher_offset)),
                heading,
                robot: pair(robot),
                target: pair(shot.target + shot.target_velocity * time),
                flight_time,
                trail: super::shares(24).map(|share| ball(share * request.progress)).collect(),
            })
        })
    })
}
