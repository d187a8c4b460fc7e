//! The forces that may act on a shot besides gravity.
//!
//! Every question that the solver asks about forces is a full match on [`Force`]. So a new variant does not compile
//! until each has been answered for it.

use glam::DVec3;

use super::{Air, Medium, Physics, Thrust};
use crate::limits::SMALLEST;
use crate::{Result, check};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Force {
    /// −k·w, where w is the velocity through the air.
    LinearDrag(f64),
    /// −k·|w|·w.
    QuadraticDrag(f64),
    /// m × w.
    Spin(DVec3),
    Thrust(Thrust),
}

impl Physics {
    /// Those that act.
    #[inline]
    pub(crate) fn forces(&self) -> impl Iterator<Item = Force> {
        self.given_forces().into_iter().filter(|force| force.acts())
    }

    /// Those that are zero too. These patterns name every field, so that a new one cannot be left out.
    #[inline]
    pub(super) fn given_forces(&self) -> [Force; 4] {
        let Self { medium, thrust, gravity: _, up: _, planet: _, light_speed: _ } = *self;
        let Air { linear_drag, quadratic_drag, magnus, wind: _ } = match medium {
            Medium::Air(air) => air,
            Medium::Vacuum | Medium::Engine(_) => Air::default(),
        };
        [
            Force::Thrust(thrust.unwrap_or(Thrust::new(0.0, 0.0))),
            Force::LinearDrag(linear_drag),
            Force::QuadraticDrag(quadratic_drag),
            Force::Spin(magnus),
        ]
    }
}

impl Force {
    /// The request's field that gives it.
    pub(crate) fn field(self) -> &'static str {
        match self {
            Self::LinearDrag(_) => "linear_drag",
            Self::QuadraticDrag(_) => "quadratic_drag",
            Self::Spin(_) => "magnus",
            Self::Thrust(_) => "thrust",
        }
    }

    #[inline]
    pub(super) fn check(self) -> Result<()> {
        match self {
            Self::LinearDrag(k) | Self::QuadraticDrag(k) => check::non_negative(self.field(), k),
            Self::Spin(spin) => check::vector(self.field(), spin),
            Self::Thrust(thrust) => thrust.check(),
        }
    }

    /// Whether it is more than zero.
    #[inline]
    fn acts(self) -> bool {
        match self {
            Self::LinearDrag(k) | Self::QuadraticDrag(k) => k >= SMALLEST,
            Self::Spin(spin) => check::flushed(spin) != DVec3::ZERO,
            Self::Thrust(thrust) => thrust.acceleration >= SMALLEST && thrust.duration >= SMALLEST,
        }
    }

    /// Whether it comes from the air, and so feels the wind.
    pub(super) fn is_from_air(self) -> bool {
        match self {
            Self::LinearDrag(_) | Self::QuadraticDrag(_) | Self::Spin(_) => true,
            Self::Thrust(_) => false,
        }
    }

    /// Whether it only ever slows a shot through the air. Then it cannot hold one up, or turn it.
    pub(crate) fn only_slows(self) -> bool {
        match self {
            Self::LinearDrag(_) | Self::QuadraticDrag(_) => true,
            Self::Spin(_) | Self::Thrust(_) => false,
        }
    }

    /// Whether it makes the level motion depend on the vertical.
    pub(crate) fn couples_axes(self) -> bool {
        match self {
            Self::LinearDrag(_) => false,
            Self::QuadraticDrag(_) | Self::Spin(_) | Self::Thrust(_) => true,
        }
    }

    /// The most speed that it can add.
    pub(super) fn boost(self) -> f64 {
        match self {
            Self::LinearDrag(_) | Self::QuadraticDrag(_) | Self::Spin(_) => 0.0,
            Self::Thrust(thrust) => thrust.boost(),
        }
    }

    /// The rate at which it brings a body to its terminal speed, under `gravity` of some strength.
    pub(super) fn settling_rate(self, gravity: f64) -> f64 {
        match self {
            Self::LinearDrag(k) => k,
            Self::QuadraticDrag(k) => (k * gravity).sqrt(),
            Self::Spin(_) | Self::Thrust(_) => 0.0,
        }
    }
}
