use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use hangtime::Result;
use hangtime::flight::{Air, Flight, Medium, Physics};
use hangtime::shot::{Launcher, MovingShot, Thresholds, Turret, Verdict};
use serde::Serialize;
use tsify::Tsify;

use crate::sampling::shares;

const TRAIL_POINTS: usize = 24;

/// The field, seen from above, part of the way through a shot's flight.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FieldScene {
    /// Whether to take the shot on show.
    pub verdict: Advice,
    /// How far it lands from the target, if that is not within the tolerance.
    pub miss: Option<f64>,
    /// The size of the robot's velocity.
    pub robot_speed: f64,
    /// Where the shot leaves from, after the latency.
    pub launcher: DVec2,
    /// The launcher's velocity there.
    pub launcher_velocity: DVec2,
    /// The launcher now.
    pub mount: DVec2,
    /// The robot's heading now.
    pub heading: f64,
    /// The bearings that the turret cannot reach as the shot leaves, counter-clockwise from the first to the second.
    pub dead_zone: Option<[f64; 2]>,
    /// The robot now.
    pub robot: DVec2,
    /// The target now.
    pub target: DVec2,
    /// How long the whole flight takes.
    pub flight_time: f64,
    /// The shot's track so far.
    pub trail: Vec<DVec2>,
}

/// Whether to take a shot.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Advice {
    /// Take it.
    Fire,
    /// It is past a warning threshold.
    Warn,
    /// Do not.
    Hold,
}

impl FieldScene {
    /// Fires as `step` of the iteration aims, or as the last step does. `progress` runs from 0 to 1 over the flight.
    pub fn new(shot: &MovingShot, thresholds: &Thresholds, step: usize, progress: f64) -> Result<Self> {
        let iterated = shot.iterate()?;
        let robot_speed = shot.robot_velocity.length();
        let last = iterated.steps.len() - 1;
        let shown = iterated.steps[step.min(last)];
        // The steps end at the first that is within the tolerance.
        let lands = iterated.converged && step >= last;
        let verdict =
            if lands { thresholds.judge(robot_speed, iterated.solution.as_ref()) } else { Verdict::Hold };
        let aim = shown.virtual_target - iterated.launcher;
        let flight_time = time_of_flight(shot.launcher, aim.length());

        // The shot covers its aim evenly, and drifts with the velocity that it inherited.
        let drift = drift(iterated.launcher_velocity, shot.linear_drag, flight_time)?;
        let ball =
            |share: f64| iterated.launcher + aim * share + drift.at(share * flight_time).position.truncate();

        let now = if progress > 0.0 { shot.latency + progress * flight_time } else { 0.0 };
        // It is taken to drive on at the velocity that it has when it fires.
        let speeding_up = now.min(shot.latency);
        let gained = shot.robot_acceleration * (speeding_up * (now - 0.5 * speeding_up));
        let robot = shot.robot + shot.robot_velocity * now + gained;
        let heading = shot.heading + shot.angular_velocity * now;
        Ok(Self {
            verdict: verdict.into(),
            miss: (!lands).then_some(shown.miss),
            robot_speed,
            launcher: iterated.launcher,
            launcher_velocity: iterated.launcher_velocity,
            mount: robot + DVec2::from_angle(heading).rotate(shot.launcher_offset),
            heading,
            dead_zone: dead_zone(&shot.turret, shot.heading + shot.angular_velocity * shot.latency),
            robot,
            target: shot.target + shot.target_velocity * now,
            flight_time,
            trail: shares(TRAIL_POINTS).map(|share| ball(share * progress)).collect(),
        })
    }
}

fn dead_zone(turret: &Turret, heading: f64) -> Option<[f64; 2]> {
    let zero = heading + turret.mounting_angle;
    (turret.max - turret.min < TAU).then_some([zero + turret.max, zero + turret.min + TAU])
}

fn time_of_flight(launcher: Launcher, distance: f64) -> f64 {
    match launcher {
        Launcher::Table(table) => table.time_of_flight().at(distance),
        Launcher::ConstantSpeed(speed) => distance / speed,
        _ => unreachable!("every launcher is listed"),
    }
}

/// How far an inherited velocity carries a shot, as drag wears it away.
fn drift(velocity: DVec2, linear_drag: f64, duration: f64) -> Result<Flight> {
    let mut air = Air::default();
    air.linear_drag = linear_drag;
    Flight::new(&Physics::new(DVec3::ZERO, Medium::Air(air)), DVec3::ZERO, velocity.extend(0.0), duration)
}

impl From<Verdict> for Advice {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Fire => Self::Fire,
            Verdict::Warn => Self::Warn,
            Verdict::Hold => Self::Hold,
        }
    }
}
