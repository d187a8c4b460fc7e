//! The root finder under every solver. Each method keeps a bracket, so none can diverge.

mod bracket;
mod minimum;
mod quartic;
mod scan;

pub(crate) use bracket::{Sample, between, newton};
pub(crate) use quartic::{Quartic, quadratic};
pub(crate) use scan::{crossings, lowest};
