//! A table of chances that is small enough for a robot to carry.

use glam::dvec2;

use super::Scoring;
use super::odds::Throw;
use super::scoring::Shooter;
use crate::decay::coasted;
use crate::shot::Table;
use crate::{Error, Result, check};

const MOST_DISTANCES: usize = 16;

/// The chance by the virtual target's distance and by the launcher's velocity, which between them settle the shot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ChanceGrid {
    /// Ascending.
    pub distances: Vec<f64>,
    /// At each distance, by the velocity towards the virtual target, from −4 to 4 steps; and then by the speed across,
    /// from 0 to 4 steps.
    pub chances: Vec<[[f64; 5]; 9]>,
}

impl Scoring {
    /// The grid for a robot that shoots by this `table`, `linear_drag` and `latency`. A `step` is a speed.
    pub fn grid(&self, table: &Table, linear_drag: f64, latency: f64, step: f64) -> Result<ChanceGrid> {
        check::positive("step", step)?;
        let shooter = Shooter::new(self, table)?;
        let at = |&distance: &f64| {
            let time = table.time_of_flight().at(distance);
            let standing = shooter.standing_throw(distance);
            let chance = |towards: usize, across: usize| {
                let carried = step * dvec2(towards as f64 - 4.0, across as f64);
                // The real goal is where the robot believes that its velocity will carry the ball.
                let goal = standing.goal + carried * (time * coasted(linear_drag * time));
                Throw { carried, goal, latency, ..standing }.entry(self).chance()
            };
            std::array::from_fn(|towards| std::array::from_fn(|across| chance(towards, across)))
        };
        let distances = distances_of(table)?;
        Ok(ChanceGrid { chances: distances.iter().map(at).collect(), distances })
    }
}

/// The table's own rows, where any bad one is worst, and more in the widest gaps between them.
fn distances_of(table: &Table) -> Result<Vec<f64>> {
    let [nearest, farthest] = table.span();
    if !(nearest < farthest && farthest.is_finite()) {
        return Err(Error::invalid(
            "table",
            "`table` must cover two distances or more, to be given chances.",
        ));
    }
    let rows = table.controls().iter().flat_map(|(_, curve)| curve.points()).map(|row| row[0]);
    let mut distances: Vec<f64> =
        rows.filter(|row| (nearest..farthest).contains(row)).chain([nearest, farthest]).collect();
    distances.sort_unstable_by(f64::total_cmp);
    distances.dedup();
    if distances.len() > MOST_DISTANCES {
        let last = distances.len() - 1;
        return Ok((0..MOST_DISTANCES).map(|index| distances[index * last / (MOST_DISTANCES - 1)]).collect());
    }
    while distances.len() < MOST_DISTANCES {
        let gap = |index: &usize| distances[*index] - distances[index - 1];
        let widest = (1..distances.len()).max_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(1);
        distances.insert(widest, distances[widest] - 0.5 * gap(&widest));
    }
    Ok(distances)
}
