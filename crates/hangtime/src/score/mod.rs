//! Whether a robot's shot will score: a launcher that is fitted to a team's own shots, and the ball that it throws.
//!
//! A ball scores if it comes down through the goal's level circle, and its centre is never within its own radius of the
//! rim. Lengths are in metres and times in seconds, since the fit weighs its evidence by what is usual for such robots.
//!
//! ```
//! use hangtime::glam::dvec2;
//! use hangtime::score::{Design, Launcher, Line, Range, Scoring};
//! use hangtime::shot::{self, MovingShot};
//!
//! let mut launcher = Launcher::new("rpm", Line::new("speed", vec![[0.0, 0.0], [4000.0, 10.0]])?, 0.0);
//! launcher.hood = Some("hood".into());
//! launcher.pitch = Line::new("pitch", vec![[0.0, 0.0], [1.0, 1.0]])?;
//! let scoring = Scoring::new(Range::new(0.5, 1.83, 0.53, 0.075), launcher);
//!
//! let mut design = Design::new(&scoring, &[2.0, 3.0, 4.0, 5.0]);
//! design.hood_limits = Some([0.8, 1.3]);
//! let table = design.run()?.table;
//!
//! let mut shot = MovingShot::new(dvec2(3.5, 0.0), shot::Launcher::Table(&table));
//! shot.robot_velocity = dvec2(0.0, 1.5);
//! assert!(scoring.outlook(&shot)?.chance > 0.9);
//! # Ok::<(), hangtime::Error>(())
//! ```

mod ball;
mod design;
pub(crate) mod estimate;
mod fit;
mod grid;
mod launcher;
mod least_squares;
mod map;
mod odds;
mod outlook;
mod range;
mod regression;
mod scoring;

pub use design::{Design, Designed};
pub use fit::{Fit, Fitted, FittedRow, Trial};
pub use grid::ChanceGrid;
pub use launcher::{Launcher, Line};
pub use map::{ChanceMap, Over};
pub use outlook::{Cause, Landing, Outlook};
pub use range::Range;
pub use scoring::{Scatter, Scoring, control_named};
