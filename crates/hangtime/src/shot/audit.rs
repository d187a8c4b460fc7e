//! Where a firing table will fail on the move.

use std::f64::consts::PI;

use glam::DVec2;

use super::{Launcher, Method, MovingShot, Range, Scene, Table, Tolerance};
use crate::rounded::Rounded;
use crate::sort::sort_by_number;
use crate::{Result, check};

const DISTANCES: usize = 24;
const VELOCITIES: usize = 500;
/// More steep rows than this say nothing new.
const MOST_STEEP: usize = 5;

/// A request to check a table.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TableCheck<'a> {
    /// The table.
    pub table: &'a Table,
    /// The robot's top speed.
    pub top_speed: f64,
    /// The steps that the robot's code takes.
    pub max_iterations: usize,
    /// What counts as converged.
    pub tolerance: Tolerance,
    /// How the robot's code iterates.
    pub method: Method,
    /// As [`MovingShot::linear_drag`].
    pub linear_drag: f64,
}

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
    /// There is one time of flight, used at every distance.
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

/// The answer to a [`TableCheck`]. Shares are of distances spread evenly over the table's span, and of velocities
/// spread evenly over the disc up to the top speed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Audit {
    /// See [`Table::safe_speed`].
    pub safe_speed: f64,
    /// What limits it, and anything else odd.
    pub findings: Vec<Finding>,
    /// The share that converge within `max_iterations`.
    pub converged_share: f64,
    /// The share whose virtual target is off the table.
    pub off_table_share: f64,
    /// The share with more than one solution.
    pub several_roots_share: f64,
}

impl<'a> TableCheck<'a> {
    /// A check of five steps of the recursion, to a miss of 0.1, up to a speed of 4.5.
    pub fn new(table: &'a Table) -> Self {
        let (tolerance, method) = (Tolerance::Miss(0.1), Method::FixedPoint);
        Self { table, top_speed: 4.5, max_iterations: 5, tolerance, method, linear_drag: 0.0 }
    }

    /// Runs the check.
    pub fn run(&self) -> Result<Audit> {
        let Self { table, top_speed, max_iterations, tolerance, method, linear_drag } = *self;
        check::positive("top_speed", top_speed)?;
        let base = MovingShot::new(DVec2::ZERO, Launcher::Table(table));
        let mut shot = MovingShot { max_iterations, tolerance, method, linear_drag, ..base };
        shot.check()?;
        shot.check_work(DISTANCES * VELOCITIES, "max_iterations", "lower `max_iterations`")?;

        let only = table.time_of_flight().points()[0][0];
        let [near, far] = if table.span()[1].is_finite() { table.span() } else { [only, only] };
        let mut counts = [0_u32; 3];
        for row in 0..DISTANCES {
            shot.target.x = near + (far - near) * (row as f64 + 0.5) / DISTANCES as f64;
            let scene = Scene::new(&shot);
            for index in 0..VELOCITIES {
                // A sunflower spiral covers the disc evenly.
                let speed = top_speed * ((index as f64 + 0.5) / VELOCITIES as f64).sqrt();
                let geometry =
                    scene.at(DVec2::from_angle(index as f64 * PI * (3.0 - 5.0_f64.sqrt())) * speed);
                let root = geometry.root();
                counts[0] += u32::from(geometry.count_steps().is_some());
                counts[1] += u32::from(root.is_none_or(|root| root.range != Range::Ok));
                counts[2] += u32::from(root.is_some_and(|root| root.several));
            }
        }
        let [converged_share, off_table_share, several_roots_share] =
            counts.map(|count| f64::from(count) / (DISTANCES * VELOCITIES) as f64);
        let (safe_speed, findings) = (table.safe_speed(), self.findings());
        Ok(Audit { safe_speed, findings, converged_share, off_table_share, several_roots_share })
    }

    fn findings(&self) -> Vec<Finding> {
        let (curve, mut findings) = (self.table.time_of_flight(), Vec::new());
        let points = curve.points();
        let mut add =
            |kind, rows: &[[f64; 2]], message| findings.push(Finding { kind, rows: rows.to_vec(), message });
        let mut segments: Vec<(&[[f64; 2]], f64)> = points.windows(2).zip(curve.slopes()).collect();
        sort_by_number(&mut segments, |segment| -segment.1.abs());
        let between = |rows: &[[f64; 2]]| {
            let [[near, sooner], [far, later]] = [rows[0], rows[1]].map(|row| row.map(Rounded));
            format!("Between {near} m and {far} m the time of flight goes from {sooner} s to {later} s")
        };
        for (rank, &(rows, slope)) in segments.iter().enumerate().take(MOST_STEEP) {
            let speed = Rounded(slope.abs().recip());
            if rank == 0 && slope != 0.0 {
                add(
                    FindingKind::Steepest,
                    rows,
                    format!("{}. That sets the safe speed, {speed} m/s.", between(rows)),
                );
            } else if speed.0 < self.top_speed {
                add(
                    FindingKind::Steep,
                    rows,
                    format!("{}, which is unsafe above {speed} m/s.", between(rows)),
                );
            }
        }
        let mut falls = segments.iter().filter(|(_, slope)| *slope < 0.0);
        if let Some((rows, _)) = falls.next() {
            let others = Some(falls.count())
                .filter(|&count| count > 0)
                .map_or(String::new(), |count| format!(", and there are {count} more"));
            add(
                FindingKind::Falling,
                rows,
                format!("{}. A fall is often measuring noise{others}.", between(rows)),
            );
        }
        if self.table.safe_speed().is_infinite() {
            let message = format!("The time of flight is {} s at every distance.", Rounded(points[0][1]));
            add(FindingKind::Constant, &points[..1], message);
        }
        let [near, far] = self.table.span();
        let uncovered: Vec<_> = points.iter().copied().filter(|row| row[0] < near || row[0] > far).collect();
        if near > far {
            add(
                FindingKind::Uncovered,
                &uncovered,
                "No distance is covered by every column, so every shot is off the table.".into(),
            );
        } else if points.len() > 1 && !uncovered.is_empty() {
            let message = format!(
                "Only {} m to {} m is covered by every column; beyond that, shots are off the table.",
                Rounded(near),
                Rounded(far)
            );
            add(FindingKind::Uncovered, &uncovered, message);
        }
        findings
    }
}
