//! Everything that accelerates a shot whose flight is integrated.

use glam::{DMat3, DVec3};
use wide::f64x4;

use super::bundle::Bundle;
use super::gravity::Ramp;
use super::{Air, Force, Gravity, Physics, Thrust};

/// Added to the squared airspeed before dividing by it, so that still air gives 0 and not NaN.
const TINY: f64 = 1e-150;
/// 1 in the lanes of a bundle that hold derivatives.
const DERIVATIVES: f64x4 = f64x4::from_array([0.0, 1.0, 1.0, 1.0]);

/// The force on each unit of mass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NetForce<'a> {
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

impl<'a> NetForce<'a> {
    /// Gathers the forces, so that a step of the integrator need not ask which there are.
    pub(super) fn new(gravity: Gravity<'a>, physics: &Physics) -> Self {
        let mut net = Self { gravity, air: Air { wind: physics.air().wind, ..Air::default() }, thrust: None };
        for force in physics.forces() {
            match force {
                Force::LinearDrag(k) => net.air.linear_drag = k,
                Force::QuadraticDrag(k) => net.air.quadratic_drag = k,
                Force::Spin(spin) => net.air.magnus = spin,
                Force::Thrust(thrust) => net.thrust = Some(thrust),
            }
        }
        net
    }

    /// a = g(t) + push + m × w − k₁·w − k₂·|w|·w, where w is the velocity through the air.
    #[inline]
    pub(super) fn acceleration(&self, gravity: &Ramp, push: Bundle, phase: Phase) -> Bundle {
        let Air { linear_drag, quadratic_drag, magnus, wind: _ } = self.air;
        let w = phase.velocity;
        let airspeed_squared = w.value().length_squared();
        let drag_rate = quadratic_drag * airspeed_squared.sqrt();
        // The derivative of |w|·w is |w|·(δw + w·(w·δw)/|w|²). The second term goes in the derivatives' lanes alone.
        let shares_along = w.dot(w.value()) * (DERIVATIVES * (-drag_rate / (airspeed_squared + TINY)));
        let drag = w * -(linear_drag + drag_rate) + Bundle::multiples_of(w.value(), shares_along);
        let without_spin = Bundle::new(gravity.at(phase.time), DMat3::ZERO) + push + drag;
        if magnus == DVec3::ZERO { without_spin } else { without_spin + w.turned_by(magnus) }
    }

    /// The fastest rate at which the air changes a velocity: a bound on |∂a/∂w|.
    pub(super) fn stiffness(&self, airspeed: f64) -> f64 {
        let Air { linear_drag, quadratic_drag, magnus, wind: _ } = self.air;
        linear_drag + magnus.length() + 2.0 * quadratic_drag * airspeed
    }
}
