//! How carefully a trial shot is flown. Far from a hit, a search needs little more than the sign of its residual.

use crate::flight::{Dynamics, TIGHT};
use crate::orbit::Order;

/// A residual within this many times a flight's tolerance of zero may have the wrong sign.
const DOUBT: f64 = 50.0;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Accuracy {
    /// Good to about four digits, in a tenth of the steps.
    Rough,
    /// Good to about seven, in a quarter of them.
    Fair,
    /// Good enough to report.
    Tight,
}

impl Accuracy {
    /// Those that cost less than a tight flight, cheapest first.
    pub(super) fn shortcuts(dynamics: &Dynamics) -> &'static [Self] {
        match dynamics {
            Dynamics::Integrated(_) => &[Self::Rough, Self::Fair],
            Dynamics::Nonlinear(_) if dynamics.needs_trials() => &[Self::Rough],
            Dynamics::Nonlinear(_) | Dynamics::Affine(_) => &[],
        }
    }

    /// For the integrator.
    pub(super) fn tolerance(self) -> f64 {
        match self {
            Self::Rough => 1e-4,
            Self::Fair => 1e-7,
            Self::Tight => TIGHT,
        }
    }

    /// For an orbit.
    pub(super) fn order(self) -> Order {
        match self {
            Self::Rough => Order::Rough,
            Self::Fair | Self::Tight => Order::Exact,
        }
    }

    pub(super) fn is_sure_of_sign(self, residual: f64) -> bool {
        residual.abs() > DOUBT * self.tolerance()
    }
}
