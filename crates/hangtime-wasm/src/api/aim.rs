//! `aim`.

use hangtime::aim::{self, Aim, Fixed, Reason, Target, Timing};
use hangtime::flight;
use hangtime::glam::{DVec2, dvec2};
use hangtime_js::{self as js, Answer, Error, Result, Vector, array, exactly_one, one_of, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::gravity::GravityFields;
use super::notes;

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
    /// Give `to` or `target_path`, and one of `speed`, `pitch`, `impact_angle`, `time`, `apex`, `least_speed` and
    /// `lateral_speed`.
    AimRequest extends gravity: GravityFields {} optional {
        /// The shooter at time 0. Default: the origin.
        from: Vector,
        /// The target at time 0.
        to: Vector,
        /// Fix the muzzle speed.
        speed: f64,
        /// Fix the elevation towards the target, in radians.
        pitch: f64,
        /// Fix the angle of arrival above the horizontal, in radians: negative when coming down.
        impact_angle: f64,
        /// Fix the time of flight.
        time: f64,
        /// Fix the peak height above the muzzle. At 0 the throw is level.
        apex: f64,
        /// Find the gentlest shot.
        least_speed: bool,
        /// Fix the level part of the muzzle velocity. With `apex` as well, gravity is solved for.
        lateral_speed: f64,
        target_velocity: Vector,
        target_acceleration: Vector,
        /// The target falls from time 0 under the same gravity, without drag: the monkey and hunter, or a satellite.
        target_falls: bool,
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
        /// Beside the barrel's axis, turning with it: `[up, right]`, or in 2D `[up]`.
        muzzle_offset: Vec<f64>,
        /// The least and the greatest pitch. Only shots within them are returned.
        pitch_limits: Vec<f64>,
        /// What may be in the way.
        obstacles: Vec<Obstacle>,
        /// Return only shots that nothing blocks. Default true; if false, see each shot's `blocked`.
        clear: bool,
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
    /// With both `lateral_speed` and `apex`, the strength of gravity that this shot needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    gravity: Option<f64>,
}

/// Why nothing hits.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AimReason {
    OutOfRange,
    TargetEscapes,
    PastMaxTime,
    TooLate,
    TooClose,
    PitchCannotReach,
    ApexTooLow,
    Undetermined,
    PitchLimited,
    Blocked,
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
        let path = self.target_path.as_deref().map(waypoints);
        let target = target(self.to, self.target_velocity, self.target_acceleration, path.as_deref())?;
        self.with_goal(dimension, target, self.fixed()?, use_aim)
    }

    /// The same, whatever the request says of its `target` and of what is `fixed`.
    pub(crate) fn with_goal<T>(
        &self,
        dimension: usize,
        target: Target,
        fixed: Fixed,
        use_aim: impl FnOnce(&Aim) -> Result<T>,
    ) -> Result<T> {
        let obstacles = self.obstacles.iter().flatten().map(Obstacle::build).collect::<Result<Vec<_>>>()?;
        let timing = one_of([
            ("fire_time", self.fire_time.map(Timing::FireAt)),
            ("hit_time", self.hit_time.map(Timing::HitAt)),
            ("hit_point", self.hit_point.map(|point| Timing::HitNear(point.0))),
        ])?;
        let (physics, gravity_path) = self.gravity.build(dimension)?;
        let mut aim = Aim::new(target, fixed);
        aim.from = Vector::or_zero(self.from);
        aim.shooter_velocity = Vector::or_zero(self.shooter_velocity);
        aim.barrel = self.barrel.unwrap_or(0.0);
        aim.timing = timing.unwrap_or(aim.timing);
        aim.physics = physics;
        aim.gravity_path = gravity_path.as_deref();
        aim.target_falls = self.target_falls.unwrap_or(false);
        aim.obstacles = &obstacles;
        aim.max_time = self.max_time;
        aim.muzzle_offset = muzzle_offset(self.muzzle_offset.as_deref(), dimension)?;
        aim.pitch_limits = self.pitch_limits.as_deref().map(pitch_limits).transpose()?;
        aim.clear = self.clear.unwrap_or(aim.clear);
        use_aim(&aim)
    }

    fn fixed(&self) -> Result<Fixed> {
        let lateral =
            |speed| self.apex.map_or(Fixed::LateralSpeed(speed), |apex| Fixed::LateralArc { speed, apex });
        exactly_one([
            ("speed", self.speed.map(Fixed::Speed)),
            ("pitch", self.pitch.map(Fixed::Pitch)),
            ("impact_angle", self.impact_angle.map(Fixed::ImpactAngle)),
            ("time", self.time.map(Fixed::Time)),
            ("apex", self.apex.filter(|_| self.lateral_speed.is_none()).map(Fixed::Apex)),
            ("least_speed", self.least_speed.and_then(|wanted| wanted.then_some(Fixed::LeastSpeed))),
            ("lateral_speed", self.lateral_speed.map(lateral)),
        ])
    }
}

pub(super) fn waypoints(given: &[Waypoint]) -> Vec<aim::Waypoint> {
    given.iter().map(|point| aim::Waypoint { time: point.time, position: point.position.0 }).collect()
}

/// A target from the fields `to`, `target_velocity`, `target_acceleration` and `target_path`.
pub(super) fn target(
    to: Option<Vector>,
    velocity: Option<Vector>,
    acceleration: Option<Vector>,
    path: Option<&[aim::Waypoint]>,
) -> Result<Target<'_>> {
    let moving = |to: Vector| Target::Moving {
        position: to.0,
        velocity: Vector::or_zero(velocity),
        acceleration: Vector::or_zero(acceleration),
    };
    let target = exactly_one([("to", to.map(moving)), ("target_path", path.map(Target::Path))])?;
    for (field, motion) in [("target_velocity", velocity), ("target_acceleration", acceleration)] {
        one_of([("target_path", path.map(drop)), (field, motion.map(drop))])?;
    }
    Ok(target)
}

pub(super) fn pitch_limits(given: &[f64]) -> Result<[f64; 2]> {
    given.try_into().map_err(|_| Error::invalid("pitch_limits", "`pitch_limits` must be [least, greatest]."))
}

pub(super) fn muzzle_offset(given: Option<&[f64]>, dimension: usize) -> Result<DVec2> {
    match given {
        None => Ok(DVec2::ZERO),
        Some(&[up]) => Ok(dvec2(up, 0.0)),
        Some(&[up, right]) if dimension == 3 || right == 0.0 => Ok(dvec2(up, right)),
        Some(_) => {
            Err(Error::invalid("muzzle_offset", "`muzzle_offset` must be [up, right] in 3D, and [up] in 2D."))
        }
    }
}

impl Obstacle {
    pub(super) fn build(&self) -> Result<flight::Obstacle> {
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
    pub(crate) fn new(shot: &aim::Shot, dimension: usize) -> Self {
        Self {
            velocity: array(shot.velocity, dimension),
            speed: shot.speed,
            pitch: shot.pitch,
            yaw: shot.yaw,
            time: shot.time,
            fire_time: shot.fire_time,
            muzzle: array(shot.muzzle, dimension),
            point: array(shot.point, dimension),
            impact_velocity: array(shot.impact_velocity, dimension),
            apex: shot.apex,
            miss: shot.miss,
            blocked: shot.blocked,
            gravity: shot.gravity,
        }
    }
}

impl AimResult {
    pub(crate) fn new(aim: &Aim, aimed: &aim::Aimed, dimension: usize) -> Self {
        Self {
            shots: aimed.shots.iter().map(|shot| AimShot::new(shot, dimension)).collect(),
            reason: aimed.reason.map(reason),
            closest: aimed.closest.map(|shot| AimShot::new(&shot, dimension)),
            needed_speed: aimed.needed_speed,
            notes: notes::on_aim(aim, aimed, dimension),
        }
    }
}

pub(crate) fn reason(reason: Reason) -> AimReason {
    match reason {
        Reason::OutOfRange => AimReason::OutOfRange,
        Reason::TargetEscapes => AimReason::TargetEscapes,
        Reason::PastMaxTime => AimReason::PastMaxTime,
        Reason::TooLate => AimReason::TooLate,
        Reason::TooClose => AimReason::TooClose,
        Reason::PitchCannotReach => AimReason::PitchCannotReach,
        Reason::ApexTooLow => AimReason::ApexTooLow,
        Reason::Undetermined => AimReason::Undetermined,
        Reason::PitchLimited => AimReason::PitchLimited,
        Reason::Blocked => AimReason::Blocked,
        _ => unreachable!("every reason is listed"),
    }
}

/// Finds the launches that hit a target.
#[wasm_bindgen]
pub fn aim(request: Ts<AimRequest>) -> Answer<Ts<AimResult>> {
    js::answer(&request, |request, dimension| {
        request.with(dimension, |aim| Ok(AimResult::new(aim, &aim.solve()?, dimension)))
    })
}
