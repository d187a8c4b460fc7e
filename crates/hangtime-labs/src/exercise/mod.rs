//! Exercises: a student's own numbers, the working that a textbook would show, and the marking.

mod drive_by;
mod launch;
mod marking;
mod scatter;
mod seed;

pub use drive_by::{DriveBy, DriveByShot, DriveByWorking};
pub use launch::{Launch, LaunchSlips, LaunchWorking, Until};
pub use marking::{Answering, Mark, Tolerance, score};
pub use scatter::scattered;
pub use seed::{drawn_between, varied};
