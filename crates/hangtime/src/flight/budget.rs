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

    /// Takes some `steps` from the budget; `None` if it has not that many left.
    #[inline]
    pub(crate) fn spend(&self, steps: usize) -> Option<()> {
        if let Some(ration) = RATION.get() {
            RATION.set(Some(ration.saturating_sub(steps as u32)));
            if (ration as usize) < steps {
                self.0.set(0);
            }
        }
        let left = self.0.get().checked_sub(steps);
        self.0.set(left.unwrap_or(0));
        left.map(drop)
    }

    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    /// The error for a spent budget. The `remedy` says what to do with the `field`, which may not have been given.
    pub(crate) fn exhausted(field: &'static str, remedy: &str) -> Error {
        Error::limit(
            field,
            format!("This takes too many steps to follow; {remedy}, or lower the drag or the spin."),
        )
    }

    /// The same, for a search over flight times.
    pub(crate) fn search_exhausted() -> Error {
        Self::exhausted("max_time", "give a short `max_time`")
    }
}
