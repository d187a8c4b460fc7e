use std::f64::consts::FRAC_PI_2;

use glam::{DVec2, DVec3};

use super::Target;
use crate::flight::{Allowance, Barrel, GravityPoint, Obstacle, Physics, Start, Vertical, World};
use crate::{Error, Result, check};

/// Round a dense star, the shooter and the target are at least this many Schwarzschild radii from its centre. Nearer
/// in, Newton's law is too poor a first guess.
const NEAREST_HORIZONS: f64 = 10.0;

/// What is given about the shot. The solver finds the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fixed {
    /// The muzzle speed.
    Speed(f64),
    /// The elevation towards the target, within ±π/2.
    Pitch(f64),
    /// The angle of arrival above the horizontal, within ±π/2. It is negative for a shot that is coming down.
    ImpactAngle(f64),
    /// The time of flight.
    Time(f64),
    /// The height above the muzzle at which the shot peaks, before it comes down on the target. At 0 it is
    /// thrown level.
    Apex(f64),
    /// The lowest muzzle speed that hits.
    LeastSpeed,
    /// The level part of the muzzle velocity.
    LateralSpeed(f64),
    /// That and the apex, with the strength of gravity left to the solver: see [`Shot::gravity`](super::Shot::gravity).
    LateralArc {
        /// The level part of the muzzle velocity.
        speed: f64,
        /// The height above the muzzle at which the shot peaks.
        apex: f64,
    },
}

/// When the shot happens. Time 0 is now, so no shot is fired before it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Timing {
    /// Fire at this time.
    FireAt(f64),
    /// Hit at this time, and find when to fire. Needs [`Fixed::Speed`].
    HitAt(f64),
    /// Hit where the target passes nearest this point, and find when to fire. Needs [`Fixed::Speed`].
    HitNear(DVec3),
}

/// A request to hit a target.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Aim<'a> {
    /// What to hit.
    pub target: Target<'a>,
    /// What is given about the shot.
    pub fixed: Fixed,
    /// The shooter's position at time 0.
    pub from: DVec3,
    /// Carries the shooter, and is inherited by the shot.
    pub shooter_velocity: DVec3,
    /// The shot starts this far from the shooter, along its own direction.
    pub barrel: f64,
    /// And this far above the barrel's axis, and to its right: along direction × up. The offset turns with the barrel.
    pub muzzle_offset: DVec2,
    /// The least and the greatest pitch that the barrel can take. Only shots within them are hits.
    pub pitch_limits: Option<[f64; 2]>,
    /// When the shot happens.
    pub timing: Timing,
    /// What acts on the shot.
    pub physics: Physics,
    /// Replaces the physics' gravity with one that changes. Unless they give an up, it is +y, or against the path if
    /// that always pulls the same way.
    pub gravity_path: Option<&'a [GravityPoint]>,
    /// Whether a [`Target::Moving`] falls from time 0, under the same gravity and without drag.
    pub target_falls: bool,
    /// What may be in the way, besides a planet's surface.
    pub obstacles: &'a [Obstacle],
    /// Whether only shots that nothing blocks are hits, as they are by default. If not, see
    /// [`Shot::blocked`](super::Shot::blocked).
    pub clear: bool,
    /// The longest flight wanted. Without it a polynomial has no limit, and a search covers 20 times the longest
    /// natural time of the problem: to cross the distance, fall it, climb, or for the target to arrive. Round a planet,
    /// at a fixed speed, it covers one orbit.
    pub max_time: Option<f64>,
    /// Limits the integrator's steps over this and other requests.
    pub allowance: Option<&'a Allowance>,
}

impl<'a> Aim<'a> {
    /// A shot fired now, from rest at the origin, in a vacuum on Earth.
    #[inline(always)]
    pub fn new(target: Target<'a>, fixed: Fixed) -> Self {
        Self {
            target,
            fixed,
            from: DVec3::ZERO,
            shooter_velocity: DVec3::ZERO,
            barrel: 0.0,
            muzzle_offset: DVec2::ZERO,
            pitch_limits: None,
            timing: Timing::FireAt(0.0),
            physics: Physics::default(),
            gravity_path: None,
            target_falls: false,
            obstacles: &[],
            clear: true,
            max_time: None,
            allowance: None,
        }
    }

    /// What pitch, yaw and apex are measured against.
    pub fn vertical(&self) -> Vertical {
        self.world().vertical()
    }

    #[inline(always)]
    pub(super) fn world(&self) -> World<'_> {
        World { physics: &self.physics, gravity_path: self.gravity_path }
    }

    /// From the shooter to the muzzle.
    pub(super) fn muzzle_distance(&self) -> f64 {
        self.barrel.hypot(self.muzzle_offset.length())
    }

    /// Whether every flight is a parabola that starts on the barrel's axis.
    #[inline(always)]
    pub(super) fn is_plain(&self) -> bool {
        self.world().is_parabolic() && self.muzzle_offset == DVec2::ZERO
    }

    /// The checks that this calls take copies. A reference would keep the request out of registers, which halves the
    /// speed of `launches`.
    #[inline(always)]
    pub(super) fn check(&self) -> Result<()> {
        let extent = self.world().extent();
        self.target.check(extent)?;
        self.world().check()?;
        check::vector_within("from", self.from, extent)?;
        check::vector("shooter_velocity", self.shooter_velocity)?;
        Barrel::check(self.barrel, self.muzzle_offset)?;
        if let Some(limits) = self.pitch_limits {
            check_pitch_limits(limits)?;
        }
        if let Some(max_time) = self.max_time {
            check::positive("max_time", max_time)?;
        }
        match self.fixed {
            Fixed::Speed(speed) => check::positive("speed", speed)?,
            Fixed::Time(time) => check::positive("time", time)?,
            Fixed::Pitch(pitch) => check_elevation("pitch", pitch)?,
            Fixed::ImpactAngle(angle) => check_elevation("impact_angle", angle)?,
            Fixed::Apex(apex) => self.check_apex(apex)?,
            Fixed::LeastSpeed => {}
            Fixed::LateralSpeed(speed) => check::positive("lateral_speed", speed)?,
            Fixed::LateralArc { speed, apex } => self.check_lateral_arc(speed, apex)?,
        }
        if self.target_falls {
            self.check_fall()?;
        }
        if !self.world().is_uniform() {
            self.check_against_law()?;
        }
        match self.timing {
            Timing::FireAt(time) => check::non_negative("fire_time", time),
            Timing::HitAt(time) => {
                check::positive("hit_time", time)?;
                self.check_fire_time_is_solvable("hit_time")
            }
            Timing::HitNear(point) => {
                check::vector_within("hit_point", point, extent)?;
                self.check_fire_time_is_solvable("hit_point")
            }
        }
    }

    fn check_apex(self, apex: f64) -> Result<()> {
        if apex > 0.0 {
            check::positive_within("apex", apex, self.world().extent())?;
        } else {
            check::non_negative("apex", apex)?;
        }
        let up = self.vertical().up_at(self.from);
        let pulls_down = |gravity: DVec3| check::flushed(gravity).dot(up) < 0.0;
        let comes_down = match self.gravity_path {
            Some(path) => path.iter().any(|point| pulls_down(point.gravity)),
            None => self.physics.planet.is_some() || pulls_down(self.physics.gravity),
        };
        if comes_down {
            return Ok(());
        }
        Err(Error::invalid(
            "apex",
            "`apex` needs a `gravity` that pulls the shot back down; fix `time` or `speed`.",
        ))
    }

    /// Nothing may be at a planet's centre, near its horizon, or as fast as light.
    fn check_against_law(self) -> Result<()> {
        let world = self.world();
        world.check_shooter_velocity(self.shooter_velocity)?;
        world.check_position("from", self.from, NEAREST_HORIZONS)?;
        if let Fixed::Speed(speed) = self.fixed {
            world.check_speed("speed", speed, self.from)?;
        } else if let Fixed::LateralSpeed(speed) = self.fixed {
            world.check_speed("lateral_speed", speed, self.from)?;
        }
        match self.target {
            Target::Moving { position, velocity, .. } => {
                world.check_position("to", position, NEAREST_HORIZONS)?;
                world.check_velocity("target_velocity", &Start::adrift(0.0, position, velocity))
            }
            Target::Path(path) => {
                for waypoint in path {
                    world.check_position("target_path", waypoint.position, NEAREST_HORIZONS)?;
                }
                path.windows(2).try_for_each(|leg| {
                    let speed = leg[0].position.distance(leg[1].position) / (leg[1].time - leg[0].time);
                    world.check_speed("target_path", speed, leg[0].position)
                })
            }
            Target::Function(_) | Target::Flying(_) => Ok(()),
        }
    }

    /// Finding when to fire needs a fixed speed.
    fn check_fire_time_is_solvable(self, field: &'static str) -> Result<()> {
        let fixed = match self.fixed {
            Fixed::Speed(_) if field == "hit_point" && self.target.is_still() && !self.target_falls => {
                let message =
                    "`hit_point` needs a target that moves, and `to` alone does not; use `hit_time`.";
                return Err(Error::invalid(field, message));
            }
            Fixed::Speed(_) => return Ok(()),
            Fixed::Pitch(_) => "pitch",
            Fixed::ImpactAngle(_) => "impact_angle",
            Fixed::Time(_) => "time",
            Fixed::Apex(_) => "apex",
            Fixed::LeastSpeed => "least_speed",
            Fixed::LateralSpeed(_) | Fixed::LateralArc { .. } => "lateral_speed",
        };
        Err(Error::invalid(
            field,
            format!("`{field}` does not combine with `{fixed}`; give `speed` instead."),
        ))
    }
}

fn check_elevation(field: &'static str, angle: f64) -> Result<()> {
    check::number(field, angle)?;
    if angle.abs() <= FRAC_PI_2 {
        return Ok(());
    }
    let message = format!("`{field}` must be between straight down and straight up: ±π/2 radians, or ±90°.");
    Err(Error::invalid(field, message))
}

fn check_pitch_limits([least, greatest]: [f64; 2]) -> Result<()> {
    if -FRAC_PI_2 <= least && least <= greatest && greatest <= FRAC_PI_2 {
        return Ok(());
    }
    Err(Error::invalid(
        "pitch_limits",
        "`pitch_limits` must be the least pitch and then the greatest, each within ±π/2 radians, or ±90°.",
    ))
}
