use std::array::from_fn;
use std::ops::Range;

use glam::DVec2;
use wide::f64x8;

use super::cells::{Cells, Counts, Stabilities};
use super::flight_times::{AtSpeed, Either, Segments};
use crate::shot::{LANES, Launcher, Method, MovingShot, Scene, Vectors, View};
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
        let scene = &Scene::new(&self.shot);
        let times = match self.shot.launcher {
            Launcher::ConstantSpeed(speed) => Either::Speed(AtSpeed(speed)),
            Launcher::Table(table) => Either::Table(Segments::new(table.time_of_flight())),
        };
        let is_plain = self.shot.method == Method::FixedPoint && !self.shot.has_drag();
        // Only the plain recursion gains by a loop for each launcher, and each loop adds to the download.
        Ok(match (self.mode, times) {
            (Mode::Stability, times) => self.fill(rows, scene, Stabilities::new(scene, times)),
            (Mode::Iterations, Either::Speed(times)) if is_plain => {
                self.fill(rows, scene, Counts::<_, true>::new(scene, times))
            }
            (Mode::Iterations, Either::Table(times)) if is_plain => {
                self.fill(rows, scene, Counts::<_, true>::new(scene, times))
            }
            (Mode::Iterations, times) => self.fill(rows, scene, Counts::<_, false>::new(scene, times)),
        })
    }

    #[inline(never)]
    fn fill(&self, rows: Range<usize>, scene: &Scene, mut source: impl Cells) -> Vec<f32> {
        let missing = f64x8::splat(self.out_of_reach().into());
        // The x velocities of eight columns, and which of them exist: the last eight may overhang the row.
        let columns_from = |first: usize| {
            let exists = f64x8::from(from_fn(|lane| (first + lane) as f64)).simd_lt(self.width as f64);
            (f64x8::from(from_fn(|lane| self.velocity(first + lane, 0).x)), exists)
        };
        let columns: Vec<_> = (0..self.width).step_by(LANES).map(columns_from).collect();
        let mut cells = Vec::with_capacity(self.width * rows.len() + LANES);
        for row in rows {
            let y = self.velocity(0, row).y.into();
            let end = cells.len() + self.width;
            for &(x, exists) in &columns {
                let (values, inside) = source.eight(cells.len(), scene.lanes(Vectors { x, y }), exists);
                cells.extend_from_slice(&inside.select(values, missing).to_array().map(|value| value as f32));
            }
            cells.truncate(end);
            source.catch_up(&mut cells, false);
        }
        source.catch_up(&mut cells, true);
        cells
    }

    /// A table is clamped, and so always has a solution.
    fn out_of_reach(&self) -> f32 {
        if let Launcher::Table(_) = self.shot.launcher { OFF_TABLE } else { f32::NAN }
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

    /// Whether more than one time of flight hits at a cell's velocity. For the painter; not part of the API.
    #[doc(hidden)]
    pub fn has_several_roots(&self, column: usize, row: usize) -> bool {
        Scene::new(&self.shot).at(self.velocity(column, row)).has_several_roots()
    }

    pub(crate) fn check(&self, rows: &Range<usize>) -> Result<()> {
        self.shot.check()?;
        self.view.check()?;
        check::whole("width", self.width, 1, limits::HEATMAP_SIDE)?;
        check::whole("height", self.height, 1, limits::HEATMAP_SIDE)?;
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
