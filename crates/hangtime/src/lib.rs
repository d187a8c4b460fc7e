//! Hangtime works out arcs: how to aim a projectile, how to shoot while moving, and how a chain hangs.
//!
//! ```
//! use hangtime::aim::{Aim, Fixed, Target};
//! use hangtime::glam::dvec3;
//!
//! let aimed = Aim::new(Target::still(dvec3(100.0, 10.0, 0.0)), Fixed::Speed(40.0)).solve()?;
//! let [low, high] = &aimed.shots[..] else { panic!("a target in range has two arcs") };
//! assert!(low.pitch < high.pitch && low.miss < 1e-9);
//! # Ok::<(), hangtime::Error>(())
//! ```
//!
//! Every module works the same way: make a request with `new`, set its public fields, and call a method.
//! Units are any consistent set (defaults are SI), angles are radians, and a 2D problem has z = 0.
//! Having no solution is a result; only a bad request is an [`Error`].
//!
//! Vectors are those of [`glam`], which is re-exported. With another version of it, convert through arrays.

pub mod aim;
pub mod catenary;
pub mod flight;
pub mod fractal;
pub mod limits;
pub mod motion;
pub mod score;
pub mod shot;

mod check;
mod decay;
mod error;
mod orbit;
mod order;
mod roots;

pub use error::{Error, ErrorCode, Result};
pub use glam;
