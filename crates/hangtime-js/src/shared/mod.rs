//! The requests and results that both modules use.

mod chain;
mod table;
mod thresholds;

pub use chain::{BlocksRequest, HangFields};
pub use table::{FiringTable, ImportedTable};
pub use thresholds::ThresholdFields;
