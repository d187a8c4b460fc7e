//! The convergence heatmap: what becomes of the iteration at every robot velocity.
//!
//! ```
//! use hangtime::fractal::{Heatmap, Mode};
//! use hangtime::glam::dvec2;
//! use hangtime::shot::{Launcher, MovingShot, View};
//!
//! let shot = MovingShot::new(dvec2(0.0, 7.0), Launcher::ConstantSpeed(3.5));
//! let view = View { min: dvec2(-5.0, -5.0), max: dvec2(5.0, 5.0) };
//! let middle_row = Heatmap::new(shot, Mode::Iterations, view, 5, 5).tile(2..3)?;
//! assert_eq!(middle_row[1..4], [3.0, 1.0, 3.0]);
//! assert!(middle_row[0].is_nan());
//! # Ok::<(), hangtime::Error>(())
//! ```

mod bands;
mod block;
mod cells;
mod divergence;
mod flight_times;
mod heatmap;
mod kernel;

pub use heatmap::{Heatmap, Mode, OFF_TABLE};
