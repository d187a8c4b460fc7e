//! `aim_turret`.

use hangtime::aim::Turret;
use hangtime_js::shared::{TurretArc, TurretPriority};
use hangtime_js::{self as js, Answer, Error, Result, Vector, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::aim::{AimShot, Obstacle, Waypoint, pitch_limits, target, waypoints};
use super::physics::PhysicsFields;

request! {
    /// Give `to` or `target_path`, as for `aim`.
    TurretTarget {} optional {
        to: Vector,
        target_velocity: Vector,
        target_acceleration: Vector,
        target_path: Vec<Waypoint>,
    }
}

request! {
    /// A gun that turns at a limited rate, and what it may shoot at.
    TurretAimRequest extends physics: PhysicsFields {
        /// The muzzle speed.
        speed: f64,
        targets: Vec<TurretTarget>,
    } optional {
        /// Where the barrel pivots. Default: the origin.
        from: Vector,
        /// The shot starts this far along its own direction.
        barrel: f64,
        /// The least and the greatest pitch.
        pitch_limits: Vec<f64>,
        /// What may be in the way.
        obstacles: Vec<Obstacle>,
        /// The barrel's `[yaw, pitch]` now. Default: level, along +x.
        facing: Vec<f64>,
        /// How fast each of the two can change, both at once. Without it, turning takes no time.
        turn_rate: f64,
        /// From the order to fire until the shot leaves; or how old the sightings are.
        delay: f64,
        /// Default `"first"`.
        priority: TurretPriority,
        /// Default `"low"`.
        arc: TurretArc,
    }
}

/// Both are null if no target can be hit.
#[derive(Serialize, Tsify)]
pub struct TurretAimResult {
    /// An index into `targets`.
    #[tsify(type = "number | null")]
    target: Option<usize>,
    /// Its `fire_time` is the earliest at which the barrel can be on aim.
    #[tsify(type = "AimShot | null")]
    shot: Option<AimShot>,
}

impl TurretAimRequest {
    fn answer(&self, dimension: usize) -> Result<TurretAimResult> {
        let paths: Vec<_> =
            self.targets.iter().map(|given| given.target_path.as_deref().map(waypoints)).collect();
        let targets = self.targets.iter().zip(&paths).map(|(given, path)| {
            target(given.to, given.target_velocity, given.target_acceleration, path.as_deref())
        });
        let targets = targets.collect::<Result<Vec<_>>>()?;
        let obstacles = self.obstacles.iter().flatten().map(Obstacle::build).collect::<Result<Vec<_>>>()?;

        let mut turret = Turret::new(self.speed);
        turret.from = Vector::or_zero(self.from);
        turret.physics = self.physics.build(dimension)?;
        turret.barrel = self.barrel.unwrap_or(turret.barrel);
        turret.pitch_limits = self.pitch_limits.as_deref().map(pitch_limits).transpose()?;
        turret.obstacles = &obstacles;
        turret.facing = self.facing.as_deref().map_or(Ok(turret.facing), facing)?;
        turret.turn_rate = self.turn_rate;
        turret.delay = self.delay.unwrap_or(turret.delay);
        turret.priority = self.priority.map_or(turret.priority, TurretPriority::value);
        turret.arc = self.arc.map_or(turret.arc, TurretArc::value);

        let choice = turret.choose(&targets)?;
        Ok(TurretAimResult {
            target: choice.map(|choice| choice.target),
            shot: choice.map(|choice| AimShot::new(&choice.shot, dimension)),
        })
    }
}

fn facing(given: &[f64]) -> Result<[f64; 2]> {
    given.try_into().map_err(|_| Error::invalid("facing", "`facing` must be [yaw, pitch]."))
}

/// Chooses a target, and gives the earliest shot at it that a turret can fire.
#[wasm_bindgen]
pub fn aim_turret(request: Ts<TurretAimRequest>) -> Answer<Ts<TurretAimResult>> {
    js::answer(&request, TurretAimRequest::answer)
}
