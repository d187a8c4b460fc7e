//! The cannon lab.

use hangtime::aim::{Shot, Target};
use hangtime::flight::Allowance;
use hangtime::glam::DVec3;
use hangtime_js::{self as js, Answer, Count, Result, request};
use hangtime_labs::cannon::{
    self, Aiming, CannonMode, CannonMoment, CannonStage, Choices, Findings, Firing, FlightStudy,
    GivenGravity, Launching, MissCurve, Setup, Sightings, Tracks, Trial,
};
use hangtime_labs::catalogue::{GameName, ObjectName, UnitSystem, WorldName};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::api::aim::{AimRequest, AimResult, AimShot};
use crate::api::fly::FlyResult;
use crate::api::physics::NumberOrVector;

request! {
    /// The lab's set-up. A launch needs no target.
    CannonSetup extends aim: AimRequest {
        mode: CannonMode,
        angle: f64,
        ground: f64,
        hides_blocked: bool,
        textbook: bool,
    } optional {
        power: f64,
        slope: f64,
        at_time: f64,
        at_distance: f64,
        /// Counted from 0.
        shot: Count,
        game: GameName,
        units: UnitSystem,
        world: WorldName,
        object: ObjectName,
        mass: f64,
        diameter: f64,
        drag_coefficient: f64,
        air_density: f64,
    }
}

/// All that the lab shows.
#[derive(Serialize, Tsify)]
pub struct CannonModel {
    stage: CannonStage,
    found: CannonFindings,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum CannonFindings {
    Aiming(Box<AimFindings>),
    Launching(Box<LaunchFindings>),
}

/// With a target.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct AimFindings {
    result: AimResult,
    /// The shot of each arc, unless that is aimed by hand.
    shots: Vec<AimShot>,
    /// The hits that there would be with nothing in the way.
    unhindered: Vec<AimShot>,
    /// The result's `needed_speed`, in few digits.
    advised_speed: Option<f64>,
    boundary: Vec<DVec3>,
    /// The target's track until the last arc ends.
    track: Vec<DVec3>,
    /// The shot that is aimed by hand, and the miss at every angle.
    tried: Option<Trial>,
    misses: Option<MissCurve>,
}

/// Without one.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct LaunchFindings {
    result: FlyResult,
    study: FlightStudy,
    sightings: Sightings,
    /// What ends the flight, as `fly` takes it.
    ground: Option<f64>,
    duration: Option<f64>,
}

impl CannonSetup {
    fn with<T>(&self, dimension: usize, use_setup: impl FnOnce(Setup) -> Result<T>) -> Result<T> {
        let physics = &self.aim.gravity.physics;
        let choices = Choices {
            mode: self.mode,
            angle: self.angle,
            power: self.power,
            ground: self.ground,
            slope: self.slope,
            at_time: self.at_time,
            at_distance: self.at_distance,
            shot: self.shot.map(|shot| shot.0),
            hides_blocked: self.hides_blocked,
            textbook: self.textbook,
            gravity: match physics.gravity {
                None => GivenGravity::None,
                Some(NumberOrVector::Number(_)) => GivenGravity::Strength,
                Some(NumberOrVector::Vector(_)) => GivenGravity::Vector,
            },
            has_drag: physics.quadratic_drag.is_some(),
            engine: physics.engine.as_ref().map(|engine| engine.name),
            game: self.game,
            units: self.units,
            world: self.world,
            object: self.object,
            mass: self.mass,
            diameter: self.diameter,
            drag_coefficient: self.drag_coefficient,
            air_density: self.air_density,
        };
        let use_aim = |&aim: &hangtime::aim::Aim| use_setup(Setup { aim, dimension, choices });
        if self.mode != CannonMode::Launch {
            return self.aim.with(dimension, use_aim);
        }
        let fixed = self.aim.speed.map_or(hangtime::aim::Fixed::LeastSpeed, hangtime::aim::Fixed::Speed);
        self.aim.with_goal(dimension, Target::still(DVec3::ZERO), fixed, use_aim)
    }
}

impl CannonFindings {
    fn new(findings: Findings, stage: &CannonStage, dimension: usize) -> Result<Self> {
        let listed = |shots: &[Shot]| shots.iter().map(|shot| AimShot::new(shot, dimension)).collect();
        Ok(match findings {
            Findings::Aiming(found) => {
                let Aiming { aim, aimed, shots, unhindered, advised_speed, boundary, track, tried } = *found;
                let (tried, misses) = tried.unzip();
                let (shots, unhindered) = (listed(&shots), listed(&unhindered));
                let result = AimResult::new(&aim, &aimed, dimension);
                Self::Aiming(Box::new(AimFindings {
                    result,
                    shots,
                    unhindered,
                    advised_speed,
                    boundary,
                    track,
                    tried,
                    misses,
                }))
            }
            Findings::Launching(found) => {
                let Launching { throw, flown, study, sightings } = *found;
                let result = FlyResult::new(&throw, &flown, stage.arcs[0].points.len(), dimension)?;
                Self::Launching(Box::new(LaunchFindings {
                    result,
                    study,
                    sightings,
                    ground: throw.ground,
                    duration: throw.duration,
                }))
            }
        })
    }
}

/// Undefined if the `allowance` of steps is not enough. Without one it takes as long as it must.
#[wasm_bindgen]
pub fn cannon_model(setup: Ts<CannonSetup>, allowance: Option<usize>) -> Answer<Option<Ts<CannonModel>>> {
    let allowance = Allowance::new(allowance.unwrap_or(usize::MAX));
    let model = js::call(&setup, |setup, dimension| {
        setup.with(dimension, |setup| {
            let Some((stage, findings)) = cannon::model(setup, &allowance)? else { return Ok(None) };
            Ok(Some(CannonModel { found: CannonFindings::new(findings, &stage, dimension)?, stage }))
        })
    })?;
    model.as_ref().map(js::result).transpose()
}

/// One frame of a shot's flight, at a `progress` from 0 to 1.
#[wasm_bindgen]
pub fn cannon_moment(setup: Ts<CannonSetup>, firing: Ts<Firing>, progress: f64) -> Answer<Ts<CannonMoment>> {
    let firing = firing.to_rust().map_err(JsError::from)?;
    js::answer(&setup, |setup, dimension| {
        setup.with(dimension, |setup| Ok(CannonMoment::new(setup, firing, progress)?))
    })
}

/// Follows a request's target and shooter from time 0.
#[wasm_bindgen]
pub fn tracks(request: Ts<AimRequest>, until: f64) -> Answer<Ts<Tracks>> {
    js::answer(&request, |request, dimension| request.with(dimension, |aim| Ok(Tracks::new(aim, until)?)))
}
