//! Where a firing table will fail on the move.

use std::f64::consts::PI;

use glam::DVec2;

use super::findings::{Finding, findings};
use super::{Launcher, Method, MovingShot, Reach, Scene, Table, Tolerance};
use crate::{Result, check};

const DISTANCES: usize = 24;
const VELOCITIES: usize = 500;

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
        Self {
            table,
            top_speed: 4.5,
            max_iterations: 5,
            tolerance: Tolerance::Miss(0.1),
            method: Method::FixedPoint,
            linear_drag: 0.0,
        }
    }

    /// Runs the check.
    pub fn run(&self) -> Result<Audit> {
        let Self { table, top_speed, max_iterations, tolerance, method, linear_drag } = *self;
        check::positive("top_speed", top_speed)?;
        let base = MovingShot::new(DVec2::ZERO, Launcher::Table(table));
        let mut shot = MovingShot { max_iterations, tolerance, method, linear_drag, ..base };
        shot.check()?;
        shot.check_work(DISTANCES * VELOCITIES, "max_iterations", "lower `max_iterations`")?;

        let mut converged = 0;
        let mut off_table = 0;
        let mut several_roots = 0;
        for distance in distances(table) {
            shot.target.x = distance;
            let scene = Scene::new(&shot);
            let reach = Reach::new(&scene);
            for velocity in velocities(top_speed) {
                let geometry = scene.at(velocity);
                converged += u32::from(geometry.count_steps().is_some());
                off_table += u32::from(!reach.contains(velocity));
                several_roots += u32::from(geometry.has_several_roots());
            }
        }
        let share = |count| f64::from(count) / (DISTANCES * VELOCITIES) as f64;
        Ok(Audit {
            safe_speed: table.safe_speed(),
            findings: findings(table, top_speed),
            converged_share: share(converged),
            off_table_share: share(off_table),
            several_roots_share: share(several_roots),
        })
    }
}

/// Distances spread evenly over a table's span. A table of constants has no span, so its one row is used.
fn distances(table: &Table) -> impl Iterator<Item = f64> {
    let only = table.time_of_flight().points()[0][0];
    let [near, far] = if table.span()[1].is_finite() { table.span() } else { [only, only] };
    (0..DISTANCES).map(move |index| near + (far - near) * (index as f64 + 0.5) / DISTANCES as f64)
}

/// Velocities spread evenly over a disc, by Vogel's sunflower spiral: the radius grows as √n, and the angle by the
/// golden angle, π·(3 − √5). See <https://www.metacpan.org/pod/Math::PlanePath::VogelFloret>.
fn velocities(top_speed: f64) -> impl Iterator<Item = DVec2> {
    (0..VELOCITIES).map(move |index| {
        let speed = top_speed * ((index as f64 + 0.5) / VELOCITIES as f64).sqrt();
        DVec2::from_angle(index as f64 * PI * (3.0 - 5.0_f64.sqrt())) * speed
    })
}
