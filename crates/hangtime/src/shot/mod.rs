//! Shooting on the move, seen from above.
//!
//! A shot inherits the robot's velocity, so the robot must aim at a *virtual target*, displaced against its motion
//! by the time of flight. That time depends on the distance to the virtual target, hence a recursion.
//! [`MovingShot::iterate`] runs it as a robot would, and also gives the exact answer.
//!
//! ```
//! use hangtime::glam::dvec2;
//! use hangtime::shot::{Launcher, MovingShot};
//!
//! let mut shot = MovingShot::new(dvec2(0.0, 7.0), Launcher::ConstantSpeed(3.5));
//! shot.robot_velocity = dvec2(2.0, 0.0);
//! let iterated = shot.iterate()?;
//! assert_eq!(iterated.steps.len(), 3);
//! assert!((iterated.solution.unwrap().time_of_flight - 2.437087).abs() < 1e-6);
//! # Ok::<(), hangtime::Error>(())
//! ```

mod audit;
mod contour;
mod curves;
mod findings;
mod fixed_points;
mod geodesic;
mod geometry;
mod lane_roots;
mod lanes;
mod marching;
mod reach;
mod recursion;
mod request;
mod solution;
mod stretches;
mod table;
mod turret;
mod verdict;

pub use audit::{Audit, TableCheck};
pub use contour::Polyline;
pub use curves::Curves;
pub use findings::{Finding, FindingKind};
pub(crate) use geometry::{Geometry, Scene};
pub(crate) use lanes::{LANES, Lanes, Lead, Mask, Vectors, lanes_of};
pub(crate) use reach::Reach;
pub(crate) use recursion::RUNAWAY;
pub use recursion::{Iterated, Step};
pub use request::{Launcher, Method, MovingShot, Tolerance, View};
pub use solution::{Range, Solution};
pub use table::{Curve, Table};
pub use turret::Turret;
pub use verdict::{Thresholds, Verdict};

pub use crate::score::estimate::{Estimate, Estimated, EstimatedRow, Known};
