use std::cell::Cell;

use crate::{Error, limits};

/// The integrator steps that one request may still take.
#[derive(Debug)]
pub(crate) struct Budget(Cell<usize>);

impl Budget {
    /// For a request with so many `parts`: waypoints, shooters or directions.
    #[inline]
    pub(crate) fn new(parts: usize) -> Self {
        let extra = parts.saturating_mul(limits::INTEGRATOR_STEPS_EACH);
        Self(Cell::new(limits::INTEGRATOR_STEPS.saturating_add(extra)))
    }

    /// Takes one step from the budget; `None` if none is left.
    pub(crate) fn spend(&self) -> Option<()> {
        self.0.set(self.0.get().checked_sub(1)?);
        Some(())
    }

    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    /// The error for a spent budget, which names the `field` to lower.
    pub(crate) fn exhausted(field: &'static str) -> Error {
        Error::limit(
            field,
            format!("This flight takes too many steps to follow; lower `{field}`, the drag or the spin."),
        )
    }
}
