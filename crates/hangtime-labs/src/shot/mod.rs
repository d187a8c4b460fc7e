//! The shot lab: the field as a shot flies, the heatmap as pixels, and simulated firing tables.

mod area;
mod field;
mod paint;
mod palette;
mod side_view;
mod strategy;

pub use area::enclosed_area;
pub use field::{Advice, FieldScene};
pub use paint::paint;
pub use palette::{Pixel, ramp};
pub use side_view::SideArc;
pub use strategy::{Simulated, Simulation, Strategy};
