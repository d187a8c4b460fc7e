//! The chain lab: the catenary beside its look-alikes, two ways to solve for it, and how to build it by hand.

mod measures;
mod model;
mod newton;
mod plan;
mod study;
mod suiting;

pub use measures::Measures;
pub use model::{Clearances, MOST_POSTS, Model, Setup};
pub use newton::{NewtonOutcome, NewtonRun};
pub use plan::{Plan, Run, RunFill};
pub use study::{Hanging, Study};
pub use suiting::{Laying, first_sag};
