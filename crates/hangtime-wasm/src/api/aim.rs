//! `aim`.

use hangtime::aim::{self, Aim, Fixed, Reason, Target, Timing};
use hangtime::flight::{self, EngineKind, Medium};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::physics::PhysicsFields;
use crate::js::{self, Answer, Error, Result, Vector, array, exactly_one, one_of, request};

request! {
    /// Where a target is at one time.
    Waypoint {
        time: f64,
        position: Vector,
    } optional {}
}

request! {
    /// A box with `min` and `max`, or a ball with `center` and `radius`.
    Obstacle {} optional {
        min: Vector,
        max: Vector,
        center: Vector,
        radius: f64,
    }
}

request! {
    /// Give `to` or `target_path`, and one of `speed`, `pitch`, `time`, `apex` and `least_speed`.
    AimRequest extends physics: PhysicsFields {} optional {
        /// The shooter at time 0. Default: the origin.
        from: Vector,
        /// The target at time 0.
        to: Vector,
        /// Fix the muzzle speed.
        speed: f64,
        /// Fix the elevation towards the target, in radians.
        pitch: f64,
        /// Fix the time of flight.
        time: f64,
        /// Fix the peak height above the muzzle.
        apex: f64,
        /// Find the gentlest shot.
        least_speed: bool,
        target_velocity: Vector,
        target_acceleration: Vector,
        /// Replaces `to`: straight between points, still beyond the ends.
        target_path: Vec<Waypoint>,
        /// Carries the shooter, and is inherited by the shot.
        shooter_velocity: Vector,
        /// Fire at this time. Default 0.
        fire_time: f64,
        /// With `speed`: hit at this time, and find when to fire.
        hit_time: f64,
        /// With `speed`: hit where the target passes nearest this point, and find when to fire.
        hit_point: Vector,
        /// The shot starts this far along its own direction.
        barrel: f64,
        /// They set a shot's `blocked`.
        obstacles: Vec<Obstacle>,
        /// The longest flight wanted.
        max_time: f64,
    }
}

/// A shot, and what comes of it.
#[derive(Serialize, Tsify)]
pub struct AimShot {
    /// The muzzle velocity, relative to the shooter.
    velocity: Vec<f64>,
    speed: f64,
    /// Above the horizontal, within ±π/2.
    pitch: f64,
    /// Right-handed about `up`, from +x; 0 or π in 2D.
    yaw: f64,
    /// The time of flight.
    time: f64,
    fire_time: f64,
    /// Where the shot starts.
    muzzle: Vec<f64>,
    /// Where it ends.
    point: Vec<f64>,
    impact_velocity: Vec<f64>,
    /// The greatest height above the muzzle on the way.
    apex: f64,
    /// The distance from `point` to the target, found by flying the shot again.
    miss: f64,
    blocked: bool,
}

/// Why nothing hits.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum AimReason {
    OutOfRange,
    TargetEscapes,
    PastMaxTime,
    TooLate,
    TooClose,
    PitchCannotReach,
    ApexTooLow,
    Undetermined,
}

/// The hits, or why there are none.
#[derive(Serialize, Tsify)]
pub struct AimResult {
    /// By ascending time of flight.
    shots: Vec<AimShot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<AimReason>,
    /// With no hit at a fixed speed, the shot that misses least.
    #[serde(skip_serializing_if = "Option::is_none")]
    closest: Option<AimShot>,
    /// With no hit at a fixed speed, the least speed that would hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    needed_speed: Option<f64>,
    /// Warnings, such as a shot that passes its engine's speed cap.
    notes: Vec<String>,
}

impl AimRequest {
    /// Lends `use_aim` the request in the solver's terms.
    pub(crate) fn with<T>(&self, dimension: usize, use_aim: impl FnOnce(&Aim) -> Result<T>) -> Result<T> {
        let waypoint = |point: &Waypoint| aim::Waypoint { time: point.time, position: point.position.0 };
        let path: Vec<_> = self.target_path.iter().flatten().map(waypoint).collect();
        let obstacles = self.obstacles.iter().flatten().map(Obstacle::build).collect::<Result<Vec<_>>>()?;
        let (velocity, acceleration) =
            (Vector::or_zero(self.target_velocity), Vector::or_zero(self.target_acceleration));
        let on_path = self.target_path.as_ref().map(|_| Target::Path(&path));
        let target = exactly_one([
            ("to", self.to.map(|to| Target::Moving { position: to.0, velocity, acceleration })),
            ("target_path", on_path),
        ])?;
        for (field, motion) in
            [("target_velocity", self.target_velocity), ("target_acceleration", self.target_acceleration)]
        {
            one_of([("target_path", on_path.map(drop)), (field, motion.map(drop))])?;
        }
        let fixed = exactly_one([
            ("speed", self.speed.map(Fixed::Speed)),
            ("pitch", self.pitch.map(Fixed::Pitch)),
            ("time", self.time.map(Fixed::Time)),
            ("apex", self.apex.map(Fixed::Apex)),
            ("least_speed", self.least_speed.and_then(|wanted| wanted.then_some(Fixed::LeastSpeed))),
        ])?;
        let timing = one_of([
            ("fire_time", self.fire_time.map(Timing::FireAt)),
            ("hit_time", self.hit_time.map(Timing::HitAt)),
            ("hit_point", self.hit_point.map(|point| Timing::HitNear(point.0))),
        ])?;
        let mut aim = Aim::new(target, fixed);
        (aim.from, aim.shooter_velocity) =
            (Vector::or_zero(self.from), Vector::or_zero(self.shooter_velocity));
        (aim.barrel, aim.timing) = (self.barrel.unwrap_or(0.0), timing.unwrap_or(aim.timing));
        (aim.physics, aim.obstacles, aim.max_time) =
            (self.physics.build(dimension)?, &obstacles, self.max_time);
        use_aim(&aim)
    }
}

impl Obstacle {
    fn build(&self) -> Result<flight::Obstacle> {
        match (self.min, self.max, self.center, self.radius) {
            (Some(min), Some(max), None, None) => Ok(flight::Obstacle::Box { min: min.0, max: max.0 }),
            (None, None, Some(center), Some(radius)) => {
                Ok(flight::Obstacle::Sphere { center: center.0, radius })
            }
            _ => Err(Error::invalid(
                "obstacles",
                "Each of `obstacles` must be {min, max} or {center, radius}.",
            )),
        }
    }
}

impl AimShot {
    fn new(shot: &aim::Shot, dimension: usize) -> Self {
        let aim::Shot { speed, pitch, yaw, time, fire_time, apex, miss, blocked, .. } = *shot;
        let [velocity, muzzle, point, impact_velocity] =
            [shot.velocity, shot.muzzle, shot.point, shot.impact_velocity]
                .map(|vector| array(vector, dimension));
        Self {
            velocity,
            speed,
            pitch,
            yaw,
            time,
            fire_time,
            muzzle,
            point,
            impact_velocity,
            apex,
            miss,
            blocked,
        }
    }
}

fn reason(reason: Reason) -> AimReason {
    match reason {
        Reason::TargetEscapes => AimReason::TargetEscapes,
        Reason::PastMaxTime => AimReason::PastMaxTime,
        Reason::TooLate => AimReason::TooLate,
        Reason::TooClose => AimReason::TooClose,
        Reason::PitchCannotReach => AimReason::PitchCannotReach,
        Reason::ApexTooLow => AimReason::ApexTooLow,
        Reason::Undetermined => AimReason::Undetermined,
        _ => AimReason::OutOfRange,
    }
}

/// Finds the launches that hit a target.
#[wasm_bindgen]
pub fn aim(request: Ts<AimRequest>) -> Answer<Ts<AimResult>> {
    js::answer(&request, |request, dimension| {
        request.with(dimension, |aim| {
            let aimed = aim.solve()?;
            let cap = match aim.physics.medium {
                // Godot's cap is that of its 3D engine.
                Medium::Engine(engine) if dimension == 3 || engine.kind != EngineKind::Godot => engine.speed_cap(),
                _ => None,
            };
            let note = |cap: f64| format!("A shot passes this engine's default speed cap of {}, so it will be slowed and miss. Raise the cap, or fire more gently.", cap.round() as u64);
            Ok(AimResult {
                shots: aimed.shots.iter().map(|shot| AimShot::new(shot, dimension)).collect(),
                reason: aimed.reason.map(reason),
                closest: aimed.closest.map(|shot| AimShot::new(&shot, dimension)),
                needed_speed: aimed.needed_speed,
                notes: cap.filter(|_| aimed.shots.iter().any(|shot| shot.over_speed_cap)).map(note).into_iter().collect(),
            })
        })
    })
}
