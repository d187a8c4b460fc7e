//! The bridge to JavaScript for reading and writing files. It is a module of its own, which a page loads on demand.

pub mod game;
pub mod minecraft;
pub mod robot;
pub mod scorm;
pub mod table;
