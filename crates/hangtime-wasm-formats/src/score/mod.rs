//! Whether a robot's shots will score.

pub mod chance;
pub mod design;
pub mod estimate;
pub mod fields;
pub mod fit;
pub mod lab;
