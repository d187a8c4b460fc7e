//! The root finders under every solver. Each method keeps a bracket, so none can diverge.

mod bracket;
mod minimum;
mod polynomial;
mod quadratic;
mod quartic;
mod scan;

pub(crate) use bracket::{Sample, between, newton};
pub(crate) use polynomial::Polynomial;
pub(crate) use quadratic::quadratic;
pub(crate) use quartic::{Evaluation, Quartic};
pub(crate) use scan::{AtPoints, Scan, Tolerances, crossings, lowest};
