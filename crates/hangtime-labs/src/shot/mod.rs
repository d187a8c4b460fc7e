//! The shot lab: the field as a shot flies, the heatmaps as pixels, and a team's table beside better ones.

mod area;
mod controls;
mod field;
mod outlook;
mod paint;
mod palette;
mod proposal;
mod strategy;
mod study;

pub use area::enclosed_area;
pub use controls::{Controls, trials_of};
pub use field::{Advice, FieldScene};
pub use outlook::ShotOutlook;
pub use paint::{paint, paint_chances};
pub use palette::{Pixel, chance_ramp, ramp};
pub use proposal::{Proposal, Proposing};
pub use strategy::{Simulated, Simulation, Strategy};
pub use study::TableStudy;
