//! `check_table`.

use hangtime::shot::{FindingKind, TableCheck};
use hangtime_js::shared::{FiringTable, IterationFields};
use hangtime_js::{self as js, Answer, request};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

request! {
    /// A table, and how a robot would use it.
    CheckRequest extends iteration: IterationFields {
        table: FiringTable,
    } optional {
        /// The robot's top speed. Default 4.5.
        top_speed: f64,
    }
}

/// Something worth knowing about a table.
#[derive(Serialize, Tsify)]
pub struct Finding {
    #[tsify(type = r#""steepest" | "steep" | "falling" | "constant" | "uncovered""#)]
    kind: &'static str,
    /// The `[distance, time]` rows concerned.
    rows: Vec<[f64; 2]>,
    message: String,
}

/// Shares are from 0 to 1, over the table's distances and all velocities up to the top speed.
#[derive(Serialize, Tsify)]
pub struct CheckResult {
    /// Below this speed the recursion always contracts. `Infinity` if the time of flight is constant.
    safe_speed: f64,
    findings: Vec<Finding>,
    converged_share: f64,
    off_table_share: f64,
    several_roots_share: f64,
}

/// Finds where a table will fail on the move.
#[wasm_bindgen]
pub fn check_table(request: Ts<CheckRequest>) -> Answer<Ts<CheckResult>> {
    js::answer(&request, |CheckRequest { iteration, table, top_speed }, _| {
        let table = table.build()?;
        let mut check = TableCheck::new(&table);
        check.top_speed = top_speed.unwrap_or(check.top_speed);
        check.max_iterations = iteration.max_iterations.map_or(check.max_iterations, |count| count.0);
        check.tolerance = iteration.tolerance()?.unwrap_or(check.tolerance);
        check.method = iteration.method.unwrap_or_default().value();
        check.linear_drag = iteration.linear_drag.unwrap_or(0.0);
        let audit = check.run()?;
        let finding = |finding: hangtime::shot::Finding| {
            let kind = match finding.kind {
                FindingKind::Steepest => "steepest",
                FindingKind::Steep => "steep",
                FindingKind::Falling => "falling",
                FindingKind::Constant => "constant",
                FindingKind::Uncovered => "uncovered",
                _ => unreachable!("every kind is listed"),
            };
            Finding { kind, rows: finding.rows, message: finding.message }
        };
        Ok(CheckResult {
            safe_speed: audit.safe_speed,
            converged_share: audit.converged_share,
            off_table_share: audit.off_table_share,
            several_roots_share: audit.several_roots_share,
            findings: audit.findings.into_iter().map(finding).collect(),
        })
    })
}
