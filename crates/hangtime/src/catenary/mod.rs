//! Hanging chains, as smooth curves and as blocks.
//!
//! In the vertical plane through both ends a chain is y = a·cosh((x − c)/a) + b. The solver's unknown is
//! z = span / 2a, which behaves well from taut (z → 0) to folded (z → ∞). In terms of it,
//! [the usual equation](https://www.geogebra.org/m/SPA65Fqk) for a, √(length² − rise²) = 2a·sinh(span/2a), is
//! sinh(z)/z = √(length² − rise²)/span.
//!
//! ```
//! use hangtime::catenary::{Chain, Hang};
//! use hangtime::glam::{DVec3, dvec3};
//!
//! let cable = Chain::new(DVec3::ZERO, dvec3(100.0, 0.0, 0.0), Hang::Sag(10.0)).solve()?;
//! assert!((cable.length() - 102.6186868).abs() < 1e-7);
//! assert!(cable.points(3)?.nth(1).unwrap().distance(dvec3(50.0, -10.0, 0.0)) < 1e-12);
//! # Ok::<(), hangtime::Error>(())
//! ```

mod blocks;
mod bridge;
mod build;
mod chain;
mod chord;
mod curve;
mod line;
mod order;
mod profile;
mod trace;

pub use blocks::{Axis, Block, Connect, FACES, Facing, Fill, Part};
pub use bridge::{Bridge, Style};
pub use build::Build;
pub use chain::{Chain, Hang, level_span};
pub use curve::{Catenary, Shape};
