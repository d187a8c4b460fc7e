use std::cell::Cell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::{Error, limits};

/// Integrator steps that several requests may take between them, for a caller that has a deadline.
///
/// Once it [is spent](Self::is_spent), searches are cut short, and their answers should be thrown away.
///
/// ```
/// use hangtime::aim::{Aim, Fixed, Target};
/// use hangtime::flight::Allowance;
/// use hangtime::glam::dvec3;
///
/// let allowance = Allowance::new(100_000);
/// let mut aim = Aim::new(Target::still(dvec3(60.0, 0.0, 0.0)), Fixed::Speed(40.0));
/// aim.allowance = Some(&allowance);
/// let aimed = aim.solve();
/// assert!(aimed.is_ok() && !allowance.is_spent());
/// ```
#[derive(Debug)]
pub struct Allowance(AtomicUsize);

impl Allowance {
    /// Of so many `steps`.
    pub fn new(steps: usize) -> Self {
        Self(AtomicUsize::new(steps))
    }

    /// The steps that are left.
    pub fn left(&self) -> usize {
        self.0.load(Relaxed)
    }

    /// Whether none is left.
    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }

    /// Takes some `steps`, or all that are left if that is fewer. It says whether there were enough.
    pub fn spend(&self, steps: usize) -> bool {
        let before = self.0.fetch_update(Relaxed, Relaxed, |left| Some(left.saturating_sub(steps)));
        before.is_ok_and(|left| left >= steps)
    }
}

/// The integrator steps that one request may still take.
#[derive(Debug)]
pub(crate) struct Budget<'a> {
    left: Cell<usize>,
    /// Each step comes out of this too.
    allowance: Option<&'a Allowance>,
}

impl<'a> Budget<'a> {
    /// For a request with so many `parts`: waypoints, shooters or directions.
    #[inline]
    pub(crate) fn new(parts: usize, allowance: Option<&'a Allowance>) -> Self {
        let extra = parts.saturating_mul(limits::INTEGRATOR_STEPS_EACH);
        Self { left: Cell::new(limits::INTEGRATOR_STEPS.saturating_add(extra)), allowance }
    }

    /// Takes some `steps` from the budget; `None` if it has not that many left.
    #[inline]
    pub(crate) fn spend(&self, steps: usize) -> Option<()> {
        let is_allowed = self.allowance.is_none_or(|allowance| allowance.spend(steps));
        let left = self.left.get().checked_sub(steps).filter(|_| is_allowed);
        self.left.set(left.unwrap_or(0));
        left.map(drop)
    }

    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.left.get() == 0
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
