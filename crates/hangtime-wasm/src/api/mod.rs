//! The package's public functions. Their names and fields are promised to stay.

pub mod aim;
pub mod batch;
pub mod blocks;
pub mod boundary;
pub mod catenary;
pub mod fly;
pub mod gravity;
pub mod heatmap;
pub mod motion;
pub mod physics;
pub mod shot;
pub mod table;
pub mod turret;

mod notes;
