//! The requests and results that both modules use.

mod chain;
mod iteration;
mod shot;
mod table;
mod targeting;
mod thresholds;
mod turret;

pub use chain::{BlocksRequest, HangFields, Materials};
pub use iteration::IterationFields;
pub use shot::{ShotModel, ShotRequest, View};
pub use table::{ColumnRole, FiringTable, ImportedTable, TableCandidate, TableColumn};
pub use targeting::{TurretArc, TurretPriority};
pub use thresholds::ThresholdFields;
pub use turret::TurretSettings;
