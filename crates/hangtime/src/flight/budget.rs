use std::cell::Cell;

use crate::{Error, limits};

thread_local! {
    /// The steps that all of this thread's requests may still take between them, if those are rationed.
    static RATION: Cell<Option<u32>> = const { Cell::new(None) };
}

/// Sets this thread's ration of integrator steps, and gives what was left of the last. Once one is used up, answers are
/// cut short and must be thrown away. For the labs, which then ask a worker instead; not part of the API.
#[doc(hidden)]
pub fn ration_steps(steps: Option<u32>) -> Option<u32> {
    RATION.replace(steps)
}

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
        match RATION.get() {
            None => {}
            Some(0) => self.0.set(0),
            Some(left) => RATION.set(Some(left - 1)),
        }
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
