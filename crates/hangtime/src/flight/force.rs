//! Everything that accelerates a shot whose flight is integrated.

use glam::DMat3;
use wide::f64x4;

use super::bundle::Bundle;
use super::gravity::Ramp;
use super::{Air, Gravity, Thrust};

/// Added to the squared airspeed before dividing by it, so that still air gives 0 and not NaN.
const TINY: f64 = 1e-150;

/// The force on each unit of mass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Force<'a> {
    pub(crate) gravity: Gravity<'a>,
    pub(crate) air: Air,
    pub(crate) thrust: Option<Thrust>,
}

/// A shot in flight, seen from the moving air. That frame keeps a gale from swamping the airspeed's digits.
#[derive(Clone, Copy)]
pub(super) struct Phase {
    /// Since the start.
    pub(super) time: f64,
    /// From the start, through the air.
    pub(super) displacement: Bundle,
    /// Through the air.
    pub(super) velocity: Bundle,
}

impl Force<'_> {
    /// a = g(t) + push + m × w − k₁·w − k₂·|w|·w, where w is the velocity through the air.
    #[inline(always)]
    pub(super) fn acceleration(&self, gravity: &Ramp, push: Bundle, phase: Phase) -> Bundle {
        let Air { linear_drag, quadratic_drag, magnus, .. } = self.air;
        let w = phase.velocity;
        // The derivative of |w|·w is |w|·(δw + w·(w·δw)/|w|²). The second term goes in the derivatives' lanes alone.
        let airspeed_squared = w.value().length_squared();
        let shares_along =
            w.dot(w.value()) * f64x4::from([0.0, 1.0, 1.0, 1.0]) * (airspeed_squared + TINY).recip();
        let quadratic =
            (w + Bundle::multiples_of(w.value(), shares_along)) * -(quadratic_drag * airspeed_squared.sqrt());
        let weight = Bundle::new(gravity.at(phase.time), DMat3::ZERO);
        weight + push + w.turned_by(magnus) + w * -linear_drag + quadratic
    }

    /// The fastest rate at which the air changes a velocity: a bound on |∂a/∂w|.
    pub(super) fn stiffness(&self, airspeed: f64) -> f64 {
        self.air.linear_drag + self.air.magnus.length() + 2.0 * self.air.quadratic_drag * airspeed
    }
}
