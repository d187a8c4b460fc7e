//! The motion lab: a problem as it was typed, its answer played out, a walk summed up, and a river crossed.

mod crossing;
mod falls;
mod mover;
mod playback;
mod problem;
mod trip;

pub use crossing::Crossing;
pub use falls::Falls;
pub use mover::Mover;
pub use playback::{Moment, Playback, Screen};
pub use problem::{OtherUnit, PartlyKnown, Problem, Typed};
pub use trip::Trip;

/// A vector's first `dimension` components. Adding zero turns −0 into 0.
fn components(vector: glam::DVec3, dimension: usize) -> Vec<f64> {
    (vector + 0.0).to_array()[..dimension].to_vec()
}
