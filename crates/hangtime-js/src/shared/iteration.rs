//! The fields that say how the time-of-flight iteration runs, shared by shots, heatmaps and table checks.

use crate::{Count, Result, choice, one_of, request};
use hangtime::shot::{Method, Tolerance};

choice! {
    /// How each step finds the next time of flight.
    MethodName -> Method {
        FixedPoint = "fixed_point" => Method::FixedPoint,
        Newton = "newton" => Method::Newton,
    }
}

request! {
    /// How the iteration runs.
    IterationFields {} optional {
        /// Default `"fixed_point"`.
        method: MethodName,
        /// Converged means a landing miss within this. Default 0.1.
        tolerance: f64,
        /// Or a change in the time of flight within this.
        time_tolerance: f64,
        /// Default 1000; in `check_table`, 5.
        max_iterations: Count,
        /// The rate at which the velocity inherited from the robot dies away.
        linear_drag: f64,
    }
}

impl IterationFields {
    /// Whichever was given.
    pub fn tolerance(&self) -> Result<Option<Tolerance>> {
        one_of([
            ("tolerance", self.tolerance.map(Tolerance::Miss)),
            ("time_tolerance", self.time_tolerance.map(Tolerance::Time)),
        ])
    }
}
