use glam::DVec3;

use super::{Engine, Force, Planet, Thrust};
use crate::{Result, check};

/// Standard gravity on Earth, in m/s².
pub const STANDARD_GRAVITY: f64 = 9.806_65;

/// Everything that acts on a shot once it has left the barrel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Physics {
    /// The acceleration of free fall.
    pub gravity: DVec3,
    /// What pitch, yaw and apex are measured against. `None` means against gravity, or +y without it.
    pub up: Option<DVec3>,
    /// What the shot flies through.
    pub medium: Medium,
    /// Replaces `gravity`, and makes up point away from its centre. It needs a vacuum.
    pub planet: Option<Planet>,
    /// Makes motion relativistic: under `gravity` as a constant force, or round the `planet` as a Schwarzschild
    /// geodesic. It needs a vacuum, and a shooter that stands still.
    pub light_speed: Option<f64>,
    /// Makes the shot a rocket. It needs flat ground, and Newton's laws.
    pub thrust: Option<Thrust>,
}

/// What a shot flies through.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Medium {
    /// Nothing: gravity alone acts.
    Vacuum,
    /// Air, with drag, wind and spin.
    Air(Air),
    /// A game engine's fixed steps and damping.
    Engine(Engine),
}

/// With w = v − wind, the acceleration is g − linear·w − quadratic·|w|·w + magnus × w.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Air {
    /// Drag in proportion to airspeed, per unit of time.
    pub linear_drag: f64,
    /// Drag in proportion to airspeed squared, per unit of length: ½·ρ·Cd·A/m.
    pub quadratic_drag: f64,
    /// Along the spin axis; its length is the rate at which spin turns the path, in radians per unit of time.
    pub magnus: DVec3,
    /// The air's own velocity.
    pub wind: DVec3,
}

impl Default for Physics {
    /// A vacuum on Earth, with y up.
    #[inline]
    fn default() -> Self {
        Self::new(DVec3::NEG_Y * STANDARD_GRAVITY, Medium::Vacuum)
    }
}

impl Physics {
    /// Physics whose up is against `gravity`.
    #[inline]
    pub fn new(gravity: DVec3, medium: Medium) -> Self {
        Self { gravity, up: None, medium, planet: None, light_speed: None, thrust: None }
    }

    /// The unit vector that pitch, yaw and apex are measured against, where gravity is uniform.
    pub fn up(&self) -> DVec3 {
        check::flushed(self.up.unwrap_or(-self.gravity)).normalize_or(DVec3::Y)
    }

    /// Whether there is a wind that moves nothing. Wind acts only through drag and spin.
    pub fn ignores_wind(&self) -> bool {
        !self.forces().any(Force::is_from_air) && check::flushed(self.air().wind) != DVec3::ZERO
    }

    #[inline(always)]
    pub(super) fn check(&self) -> Result<()> {
        check::vector("gravity", self.gravity)?;
        if let Some(up) = self.up {
            check::direction("up", up)?;
        }
        for force in self.given_forces() {
            force.check()?;
        }
        match &self.medium {
            Medium::Vacuum => Ok(()),
            Medium::Air(air) => check::vector("wind", air.wind),
            Medium::Engine(engine) => engine.check(),
        }
    }

    /// Whether gravity alone acts.
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        !matches!(self.medium, Medium::Engine(_)) && self.forces().next().is_none()
    }

    /// The thrust, unless it does nothing.
    #[inline]
    pub(crate) fn burn(&self) -> Option<Thrust> {
        self.forces().find_map(|force| if let Force::Thrust(thrust) = force { Some(thrust) } else { None })
    }

    /// The most speed that the forces can add.
    pub(crate) fn boost(&self) -> f64 {
        self.forces().fold(0.0, |sum, force| sum + force.boost())
    }

    /// The air, which is all zeros in a vacuum or an engine.
    pub(crate) fn air(&self) -> Air {
        match self.medium {
            Medium::Air(air) => air,
            Medium::Vacuum | Medium::Engine(_) => Air::default(),
        }
    }

    /// The rate at which drag brings a body to its terminal speed, under `gravity` of some strength.
    pub(crate) fn settling_rate(&self, gravity: f64) -> f64 {
        match self.medium {
            Medium::Vacuum | Medium::Air(_) => {
                self.forces().fold(0.0, |sum, force| sum + force.settling_rate(gravity))
            }
            Medium::Engine(engine) => engine.damping,
        }
    }
}
