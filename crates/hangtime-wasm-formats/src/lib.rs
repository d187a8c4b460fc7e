//! The bridge to JavaScript for what a figure does not need: files, and whether a robot's shots will score.
//! It is a module of its own, which a page loads on demand.

pub mod game;
pub mod minecraft;
pub mod robot;
pub mod score;
pub mod scorm;
pub mod table;
