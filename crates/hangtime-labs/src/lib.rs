//! The numbers and pixels that the labs show beyond the solver's own answers, so that the front end holds no physics.
//!
//! There is a module for each lab, and one for the exercises that any can set. A result that derives `Tsify` reaches the front end as it stands. Nothing here
//! calls JavaScript, so all of it is tested natively.

pub mod cannon;
pub mod chain;
pub mod exercise;
pub mod motion;
pub mod shot;
pub mod triangle;

mod rounding;
mod sampling;
