//! The chain lab: the catenary beside its look-alikes, two ways to solve for it, and how to build it by hand.

mod by_hand;
mod measures;
mod model;
mod newton;
mod study;
mod suiting;

pub use by_hand::{Pillar, Placing, Plan, Stance, Step, Supplies};
pub use measures::Measures;
pub use model::{Clearances, MOST_POSTS, Model, Setup};
pub use newton::{NewtonOutcome, NewtonRun};
pub use study::{Hanging, Study};
pub use suiting::{Laying, first_sag};
