//! Exercises: a student's own numbers, the working that a textbook would show, and the marking.

mod drive_by;
mod launch;
mod marking;
mod seed;

pub use drive_by::{DriveBy, DriveByShot, DriveByWorking};
pub use launch::{Launch, LaunchSlips, LaunchWorking};
pub use marking::{Answering, Mark, Tolerance};
pub use seed::varied;
