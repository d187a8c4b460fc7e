//! The labs' models: all that each lab shows for a set-up, so that the front end holds no physics.
//!
//! There is a module for each lab, one for the exercises that any can set, and a catalogue of what they offer by name.
//! A result that derives `Tsify` reaches the front end as it stands. No model calls JavaScript, so all are tested natively.

pub mod cannon;
pub mod catalogue;
pub mod chain;
pub mod exercise;
pub mod motion;
pub mod shot;
pub mod towers;
pub mod triangle;

mod rounding;
mod sampling;
