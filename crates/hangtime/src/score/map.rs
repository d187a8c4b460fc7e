//! The chance of scoring, over the field or over velocities.

use std::ops::Range;

use super::Scoring;
use super::scoring::Shooter;
use crate::Result;
use crate::fractal::{Heatmap, Mode};
use crate::shot::{self, MovingShot, Scene, View};

/// What changes from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Over {
    /// The robot's position, at the shot's own velocity.
    Position,
    /// The robot's velocity, at the shot's own position.
    Velocity,
}

/// A grid of chances, sampled at the centres of its cells. Row 0 is at the top.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ChanceMap<'a> {
    /// What decides whether a shot scores.
    pub scoring: &'a Scoring,
    /// The shot, which must have a table.
    pub shot: MovingShot<'a>,
    /// Which of its vectors the cells replace.
    pub over: Over,
    /// The positions or velocities covered.
    pub view: View,
    /// Cells across.
    pub width: usize,
    /// Cells down.
    pub height: usize,
    /// Whether a cell is NaN where a robot would hold fire for want of a row, or in the dead zone.
    pub leaves_gaps: bool,
}

impl<'a> ChanceMap<'a> {
    /// A map of `width` × `height` cells, with no gaps.
    pub fn new(
        scoring: &'a Scoring,
        shot: MovingShot<'a>,
        over: Over,
        view: View,
        width: usize,
        height: usize,
    ) -> Self {
        Self { scoring, shot, over, view, width, height, leaves_gaps: false }
    }

    /// The cells of some rows. Any split into tiles gives the same bytes as one call.
    pub fn tile(&self, rows: Range<usize>) -> Result<Vec<f32>> {
        let grid = Heatmap::new(self.shot, Mode::Stability, self.view, self.width, self.height);
        grid.check(&rows)?;
        let (shooter, scene) = (Shooter::of(self.scoring, &self.shot)?, Scene::new(&self.shot));
        let chance = |column: usize, row: usize| {
            let cell = grid.velocity(column, row);
            let geometry = match self.over {
                Over::Position => scene.with_robot_at(cell),
                Over::Velocity => scene.at(cell),
            };
            match shooter.fire(&scene, &geometry) {
                Some(fired)
                    if self.leaves_gaps && !(fired.range == shot::Range::Ok && fired.turret_reachable) =>
                {
                    f32::NAN
                }
                Some(fired) => fired.throw.entry(self.scoring).chance() as f32,
                None => 0.0,
            }
        };
        let mut cells = Vec::with_capacity(self.width * rows.len());
        for row in rows {
            cells.extend((0..self.width).map(|column| chance(column, row)));
        }
        Ok(cells)
    }
}
