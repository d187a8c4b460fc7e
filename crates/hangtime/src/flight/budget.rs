use std::cell::Cell;

use crate::{Error, Result, limits};

/// The integrator steps that one request may still take.
#[derive(Debug)]
pub(crate) struct Budget(Cell<usize>);

impl Budget {
    /// For a request with so many `parts`: waypoints, shooters or directions.
    #[inline]
    pub(crate) fn new(parts: usize) -> Self {
        Self(Cell::new(
            limits::INTEGRATOR_STEPS.saturating_add(parts.saturating_mul(limits::INTEGRATOR_STEPS_EACH)),
        ))
    }

    pub(super) fn spend(&self) -> Option<()> {
        self.0.get().checked_sub(1).map(|left| self.0.set(left))
    }

    #[inline]
    pub(crate) fn check(&self, field: &'static str) -> Result<()> {
        if self.0.get() > 0 { Ok(()) } else { Err(Self::exhausted(field)) }
    }

    pub(super) fn exhausted(field: &'static str) -> Error {
        Error::limit(
            field,
            format!("This flight takes too many steps to follow; lower `{field}`, the drag or the spin."),
        )
    }
}
