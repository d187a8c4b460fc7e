//! The chain lab: the catenary beside its look-alikes, two ways to solve for it, and how to build it by hand.

mod model;
mod newton;
mod plan;
mod study;

pub use model::{Clearances, MOST_POSTS, Model, Setup};
pub use newton::{NewtonOutcome, NewtonRun};
pub use plan::{Plan, Run, RunFill};
pub use study::{Hanging, Study};
