//! What is worth saying about a firing table's rows.

use super::Table;
use crate::error::to_thousandths;
use crate::order::sort_by_number;

/// More steep rows than this say nothing new.
const MOST_STEEP: usize = 5;

/// What a [`Finding`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FindingKind {
    /// These rows set the safe speed.
    Steepest,
    /// These rows too are steep enough to matter below the top speed.
    Steep,
    /// The time of flight falls as the distance grows; these rows are where it falls fastest.
    Falling,
    /// The time of flight, or a control with one row, is the same at every distance.
    Constant,
    /// Some curve stops short, so these rows are off the table.
    Uncovered,
}

/// Something worth knowing about a table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// What it is about.
    pub kind: FindingKind,
    /// The `[distance, time]` rows concerned.
    pub rows: Vec<[f64; 2]>,
    /// The same in words, taking the units to be metres and seconds.
    pub message: String,
}

/// Two neighbouring `[distance, time]` rows, and the slope of time against distance between them.
struct Segment<'a> {
    rows: &'a [[f64; 2]],
    slope: f64,
}

/// The findings on a table, for a robot with this `top_speed`.
pub(super) fn findings(table: &Table, top_speed: f64) -> Vec<Finding> {
    let curve = table.time_of_flight();
    let mut steepest_first: Vec<_> =
        curve.points().windows(2).zip(curve.slopes()).map(|(rows, slope)| Segment { rows, slope }).collect();
    sort_by_number(&mut steepest_first, |stretch| -stretch.slope.abs());

    let mut findings = steep(&steepest_first, top_speed);
    findings.extend(falling(&steepest_first));
    findings.extend(constant(table));
    findings.extend(uncovered(table));
    findings.extend(constant_controls(table));
    findings
}

fn steep(steepest_first: &[Segment], top_speed: f64) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (rank, segment) in steepest_first.iter().enumerate().take(MOST_STEEP) {
        let safe_speed = segment.slope.abs().recip();
        let shown = to_thousandths(safe_speed);
        if rank == 0 && segment.slope != 0.0 {
            findings.push(
                segment.finding(FindingKind::Steepest, &format!(". That sets the safe speed, {shown} m/s.")),
            );
        } else if safe_speed < top_speed {
            findings
                .push(segment.finding(FindingKind::Steep, &format!(", which is unsafe above {shown} m/s.")));
        }
    }
    findings
}

fn falling(steepest_first: &[Segment]) -> Option<Finding> {
    let mut falls = steepest_first.iter().filter(|segment| segment.slope < 0.0);
    let fastest = falls.next()?;
    let others = match falls.count() {
        0 => String::new(),
        count => format!(", and there are {count} more"),
    };
    Some(fastest.finding(FindingKind::Falling, &format!(". A fall is often measuring noise{others}.")))
}

fn constant(table: &Table) -> Option<Finding> {
    let first = table.time_of_flight().points()[0];
    table.safe_speed().is_infinite().then(|| Finding {
        kind: FindingKind::Constant,
        rows: vec![first],
        message: format!("The time of flight is {} s at every distance.", to_thousandths(first[1])),
    })
}

fn constant_controls(table: &Table) -> impl Iterator<Item = Finding> {
    table.controls().iter().filter_map(|(name, curve)| {
        let &[[distance, value]] = curve.points() else { return None };
        let message =
            format!("“{name:.40}” has one row, so it is {} at every distance.", to_thousandths(value));
        let rows = vec![[distance, table.time_of_flight().at(distance)]];
        Some(Finding { kind: FindingKind::Constant, rows, message })
    })
}

fn uncovered(table: &Table) -> Option<Finding> {
    let points = table.time_of_flight().points();
    let [near, far] = table.span();
    let rows: Vec<_> = points.iter().copied().filter(|row| row[0] < near || row[0] > far).collect();
    let message = if near > far {
        "No distance is covered by every column, so every shot is off the table.".into()
    } else if points.len() > 1 && !rows.is_empty() {
        let [near, far] = [near, far].map(to_thousandths);
        format!("Only {near} m to {far} m is covered by every column; beyond that, shots are off the table.")
    } else {
        return None;
    };
    Some(Finding { kind: FindingKind::Uncovered, rows, message })
}

impl Segment<'_> {
    /// A finding whose message describes this segment, and goes on with `ending`.
    fn finding(&self, kind: FindingKind, ending: &str) -> Finding {
        let [near, first_time] = self.rows[0].map(to_thousandths);
        let [far, last_time] = self.rows[1].map(to_thousandths);
        let message = format!(
            "Between {near} m and {far} m the time of flight goes from {first_time} s to {last_time} s{ending}"
        );
        Finding { kind, rows: self.rows.to_vec(), message }
    }
}
