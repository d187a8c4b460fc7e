//! What a hit must satisfy, besides meeting the target, as a residual that is zero when it does.

use super::Fixed;
use super::problem::Problem;
use super::setting::Setting;
use crate::flight::angles::pitch_of;
use crate::flight::{Dynamics, Flight};

/// A shot with less than this share of its apex left to climb is at its peak.
const AT_PEAK: f64 = 1e-9;

/// The quantity that a search holds fixed.
#[derive(Clone, Copy)]
pub(super) enum Condition {
    Speed(f64),
    Pitch(f64),
    ImpactAngle(f64),
    /// An apex of 0: the shot leaves level, counting what it inherits from the shooter.
    Level,
    Apex(f64),
    LateralSpeed(f64),
}

/// How far one setting is from a [`Condition`].
#[derive(Clone, Copy)]
pub(super) struct Residual {
    /// Of order 1 whatever the units, and positive for too fast, too steep or too high.
    pub(super) value: f64,
    /// With a fixed apex, whether the shot meets the target before it peaks. Such a root is not a hit.
    pub(super) is_before_apex: bool,
}

impl Condition {
    /// `None` if the setting's flight is needed, and cannot be followed.
    pub(super) fn residual(
        self,
        problem: &Problem,
        dynamics: &Dynamics,
        setting: Setting,
    ) -> Option<Residual> {
        Some(match self {
            Self::Speed(speed) => {
                let push = pushed_speed(problem, setting.time);
                Residual { value: relative_excess(setting.speed + push, speed + push), is_before_apex: false }
            }
            Self::Pitch(pitch) => {
                Residual { value: pitch_of(setting.direction, problem.up()) - pitch, is_before_apex: false }
            }
            Self::ImpactAngle(angle) => {
                Residual { value: angle - impact_angle(problem, dynamics, setting)?, is_before_apex: false }
            }
            Self::Level => Residual {
                value: pitch_of(problem.start(setting).velocity, problem.up()),
                is_before_apex: false,
            },
            Self::LateralSpeed(speed) => {
                let level = setting.direction.reject_from_normalized(problem.up()).length();
                Residual { value: relative_excess(level * setting.speed, speed), is_before_apex: false }
            }
            Self::Apex(apex) => {
                // Counting the climb that is still to come keeps the residual smooth as the hit passes the peak.
                let Climb { so_far, to_come } = Climb::of(problem, dynamics, setting)?;
                Residual {
                    value: relative_excess(so_far + to_come, apex),
                    is_before_apex: to_come > AT_PEAK * apex,
                }
            }
        })
    }
}

impl From<Condition> for Fixed {
    fn from(condition: Condition) -> Self {
        match condition {
            Condition::Speed(speed) => Self::Speed(speed),
            Condition::Pitch(pitch) => Self::Pitch(pitch),
            Condition::ImpactAngle(angle) => Self::ImpactAngle(angle),
            Condition::Level => Self::Apex(0.0),
            Condition::Apex(apex) => Self::Apex(apex),
            Condition::LateralSpeed(speed) => Self::LateralSpeed(speed),
        }
    }
}

/// The angle above the horizontal at which a setting's shot arrives.
fn impact_angle(problem: &Problem, dynamics: &Dynamics, setting: Setting) -> Option<f64> {
    let flight = Flight::follow(dynamics, problem.start(setting), setting.time, problem.budget)?;
    let end = flight.at(setting.time);
    // An engine's velocity jumps at each step, and might jump over the angle. The way that the body has come in the
    // last step's time does not.
    let heading = match dynamics.engine_step() {
        Some(dt) => end.position - flight.at((setting.time - dt).max(0.0)).position,
        None => end.velocity,
    };
    Some(pitch_of(heading, problem.aim.vertical().up_at(end.position)))
}

/// About what a thrust adds to the mean speed over a flight of some `time`. A rocket may leave at almost no speed, so
/// errors are measured against this too.
fn pushed_speed(problem: &Problem, time: f64) -> f64 {
    problem.aim.physics.burn().map_or(0.0, |thrust| 0.5 * thrust.acceleration * thrust.duration.min(time))
}

/// How far `value` is past a positive `goal`, squeezed to between −1 and 1.
pub(super) fn relative_excess(value: f64, goal: f64) -> f64 {
    (value - goal) / (value.abs() + goal)
}

/// The height that a shot gains above the muzzle, before it meets the target and after.
struct Climb {
    so_far: f64,
    to_come: f64,
}

impl Climb {
    fn of(problem: &Problem, dynamics: &Dynamics, setting: Setting) -> Option<Self> {
        let vertical = problem.aim.vertical();
        let is_uniform = problem.world().is_uniform();
        let gravity =
            if is_uniform { -problem.gravity().dot(problem.up()) } else { problem.strongest_gravity() };
        let fly_for = |duration| Flight::follow(dynamics, problem.start(setting), duration, problem.budget);
        let flight = fly_for(setting.time)?;
        let peak = flight.peak(vertical);
        let so_far = peak.value;
        let end = flight.at(setting.time);
        let climb_rate = end.velocity.dot(vertical.up_at(end.position)).max(0.0);
        let to_come = match dynamics.engine_step() {
            // An engine's body can be falling while its velocity still points up, or the reverse. So fly on and see.
            Some(dt) => fly_for(setting.time + climb_rate / gravity + dt)?.peak(vertical).value - so_far,
            // A shot that is rising again, as it may round a planet, has had its peak.
            None if !is_uniform && peak.at < setting.time => 0.0,
            // As in a vacuum. It need only be right about whether there is any.
            None => climb_rate.powi(2) / (2.0 * gravity),
        };
        Some(Self { so_far, to_come })
    }
}
