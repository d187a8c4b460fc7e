//! Motion round a point mass, by Newton's law and by Einstein's.
//!
//! | | Where does this launch go? | Which launch arrives on time? |
//! | --- | --- | --- |
//! | Newton | [`kepler`] | [`lambert`] |
//! | Einstein | [`geodesic`] | [`geodesic_transfer`] |
//!
//! Every orbit lies in a [`Plane`] through the centre. Results are displacements from the start, never positions, so
//! that a throw of a few metres keeps its digits on a planet of millions.

mod geodesic;
mod geodesic_transfer;
mod kepler;
mod lambert;
mod plane;
mod star;
mod stumpff;
mod transfer;

pub(crate) use geodesic::{Geodesic, Order};
pub(crate) use kepler::Orbit;
use plane::Plane;
pub(crate) use plane::height_gained;
pub(crate) use star::Star;
pub(crate) use transfer::{Transfer, Way};
