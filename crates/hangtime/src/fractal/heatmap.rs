use std::ops::Range;

use glam::DVec2;

use super::kernel::Kernel;
use crate::shot::{self, Geometry, MovingShot, Scene, View};
use crate::{Error, Result, check, limits};

/// The value of a cell whose virtual target is off the table.
pub const OFF_TABLE: f32 = -1.0;

/// What a cell holds. In every mode it is NaN where there is no solution, and [`OFF_TABLE`] where that is out of range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// The steps to converge, or infinity if `max_iterations` do not suffice.
    #[default]
    Iterations,
    /// The solution's |φ′|, capped at 1.
    Stability,
}

/// A grid of robot velocities, sampled at the centres of its cells. Row 0 is at the top.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Heatmap<'a> {
    /// The shot. Its own `robot_velocity` is not used.
    pub shot: MovingShot<'a>,
    /// What the cells hold.
    pub mode: Mode,
    /// The velocities covered.
    pub view: View,
    /// Cells across.
    pub width: usize,
    /// Cells down.
    pub height: usize,
}

impl<'a> Heatmap<'a> {
    /// A heatmap of `width` × `height` cells.
    pub fn new(shot: MovingShot<'a>, mode: Mode, view: View, width: usize, height: usize) -> Self {
        Self { shot, mode, view, width, height }
    }

    /// The cells of some rows. Any split into tiles gives the same bytes as one call.
    pub fn tile(&self, rows: Range<usize>) -> Result<Vec<f32>> {
        self.check(&rows)?;
        let scene = Scene::new(&self.shot);
        let limits = scene.range_limits();
        let mut cells = vec![0.0; self.width * rows.len()];
        let mut kernel = Kernel::new(&scene, cells.len());
        let across: Vec<f64> = (0..self.width).map(|column| self.velocity(column, 0).x).collect();
        for (first, row) in (0..).step_by(self.width).zip(rows) {
            let up = self.velocity(0, row).y;
            for (place, velocity) in (first..).zip(across.iter().map(|&across| DVec2::new(across, up))) {
                let geometry = scene.at(velocity);
                if self.mode == Mode::Stability {
                    cells[place] = stability(&geometry);
                    continue;
                }
                match (geometry.is_in_range(&limits), &mut kernel) {
                    (None, _) => cells[place] = f32::NAN,
                    (Some(false), _) => cells[place] = OFF_TABLE,
                    (Some(true), None) => cells[place] = steps(&geometry),
                    (Some(true), Some(kernel)) => kernel.add(&mut cells, place, velocity),
                }
            }
        }
        if let Some(kernel) = &mut kernel {
            kernel.finish(&mut cells);
        }
        Ok(cells)
    }

    /// The robot velocity at the centre of a cell.
    #[inline]
    pub fn velocity(&self, column: usize, row: usize) -> DVec2 {
        let size = self.view.max - self.view.min;
        DVec2::new(
            self.view.min.x + (column as f64 + 0.5) * size.x / self.width as f64,
            self.view.max.y - (row as f64 + 0.5) * size.y / self.height as f64,
        )
    }

    /// Whether more than one time of flight hits at a cell's velocity.
    pub fn has_several_roots(&self, column: usize, row: usize) -> bool {
        Scene::new(&self.shot).at(self.velocity(column, row)).root().is_some_and(|root| root.several)
    }

    fn check(&self, rows: &Range<usize>) -> Result<()> {
        self.shot.check()?;
        self.view.check()?;
        check::count("width", self.width, 1, limits::HEATMAP_SIDE)?;
        check::count("height", self.height, 1, limits::HEATMAP_SIDE)?;
        if rows.start >= self.height || rows.end > self.height {
            let field = if rows.start >= self.height { "row" } else { "rows" };
            return Err(Error::invalid(
                field,
                format!("`row` + `rows` must stay within the `height` of {}.", self.height),
            ));
        }
        let cells = self.width.saturating_mul(rows.len());
        if cells > limits::TILE_CELLS {
            let message =
                format!("A tile holds at most {} cells; ask for fewer `rows` at a time.", limits::TILE_CELLS);
            return Err(Error::limit("rows", message));
        }
        let max_iterations = if self.mode == Mode::Iterations { self.shot.max_iterations } else { 1 };
        MovingShot { max_iterations, ..self.shot }.check_work(cells, "rows", "ask for fewer `rows` at a time")
    }
}

fn steps(geometry: &Geometry) -> f32 {
    geometry.count_steps().map_or(f32::INFINITY, |steps| steps as f32)
}

fn stability(geometry: &Geometry) -> f32 {
    match geometry.root() {
        None => f32::NAN,
        Some(root) if root.range != shot::Range::Ok => OFF_TABLE,
        Some(root) => geometry.feedback_at(&root).abs().min(1.0) as f32,
    }
}
