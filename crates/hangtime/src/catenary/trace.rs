//! Following one span through the grid, from the origin to `end`.
//!
//! The curve lies in a vertical plane, so the columns that it passes through are those of a straight line, in an order
//! that whole numbers decide. Its heights where it enters and leaves a column give the cells in that column.

use glam::{DVec3, IVec3};

use super::{Axis, Catenary, Connect};
use crate::sort::sort_by_number;

/// A cell on the curve, and the way that the curve runs there.
pub(super) type Cell = (IVec3, Axis);

pub(super) struct Span<'a> {
    /// Hung from the origin, with y up.
    pub(super) curve: &'a Catenary,
    /// The far end, in cells.
    pub(super) end: IVec3,
    /// Cells to a block, vertically: 2 for slabs.
    pub(super) rows: f64,
}

impl Span<'_> {
    pub(super) fn trace(&self, connect: Connect) -> Vec<Cell> {
        let mut path = self.face_path();
        let IVec3 { x, y, z } = self.end;
        // Rounding and thinning need not treat two halves alike, so a symmetric span is one half and its mirror image.
        let mirrored = y == 0 && (x == 0) != (z == 0);
        if mirrored {
            path.retain(|cell| 2 * (cell.x + cell.z).abs() <= (x + z).abs());
        }
        let fold = self.fold(&path);
        if connect == Connect::Corner {
            let doubled_end = mirrored && (x + z) % 2 != 0;
            path = self.thin(&path, fold.first().map(|&top| top + IVec3::Y), doubled_end);
        }
        if mirrored {
            let image = |cell: &IVec3| IVec3::new(x - cell.x, cell.y, z - cell.z);
            let other_half: Vec<_> =
                path.iter().rev().filter(|cell| image(cell) != **cell).map(image).collect();
            path.extend(other_half);
        }
        let mut cells: Vec<Cell> = path.into_iter().map(|cell| (cell, self.axis(cell))).collect();
        if let Some(anchor) =
            fold.first().and_then(|&top| cells.iter().position(|(cell, _)| *cell == top + IVec3::Y))
        {
            cells.splice(anchor + 1..anchor + 1, fold.into_iter().map(|cell| (cell, Axis::Y)));
        }
        cells
    }

    /// The height, in cells, at a share of the way across.
    fn height(&self, share: f64) -> f64 {
        self.curve
            .profile()
            .map_or(share * f64::from(self.end.y), |profile| self.rows * profile.height(share))
    }

    fn slope(&self, share: f64) -> f64 {
        let chord = f64::from(self.end.y) / self.rows / self.end.with_y(0).as_dvec3().length();
        self.curve.profile().map_or(chord, |profile| profile.slope(share))
    }

    /// The share of the way across that is level with a cell.
    fn share(&self, cell: IVec3) -> f64 {
        let across = self.end.with_y(0).as_dvec3();
        (cell.as_dvec3().dot(across) / across.length_squared().max(1.0)).clamp(0.0, 1.0)
    }

    fn axis(&self, cell: IVec3) -> Axis {
        let across = self.end.with_y(0).as_dvec3().abs();
        if across == DVec3::ZERO
            || self.slope(self.share(cell)).abs() * across.length() > across.max_element()
        {
            Axis::Y
        } else if across.x >= across.z {
            Axis::X
        } else {
            Axis::Z
        }
    }

    /// Every cell that the curve passes through, each sharing a face with the last, but for a fold.
    fn face_path(&self) -> Vec<IVec3> {
        let (mut path, mut cell) = (vec![IVec3::ZERO], IVec3::ZERO);
        let (columns_x, columns_z) = (i64::from(self.end.x.abs()), i64::from(self.end.z.abs()));
        loop {
            // Twice the distance to the next wall on each axis, in cells.
            let (wall_x, wall_z) = (2 * i64::from(cell.x.abs()) + 1, 2 * i64::from(cell.z.abs()) + 1);
            let (step, row) = if cell.x == self.end.x && cell.z == self.end.z {
                (None, self.end.y)
            } else {
                let along_x = columns_x > 0 && wall_x * columns_z <= wall_z * columns_x;
                let (step, wall, columns) =
                    if along_x { (IVec3::X, wall_x, columns_x) } else { (IVec3::Z, wall_z, columns_z) };
                (
                    Some(step * self.end.signum()),
                    self.height(wall as f64 / (2 * columns) as f64).round() as i32,
                )
            };
            while cell.y != row {
                cell.y += (row - cell.y).signum();
                path.push(cell);
            }
            let Some(step) = step else { return path };
            cell += step;
            path.push(cell);
        }
    }

    /// The cells, from the top down, where the curve goes down and up again within one column.
    fn fold(&self, path: &[IVec3]) -> Vec<IVec3> {
        let lowest = self.curve.lowest();
        let bottom = (self.rows * lowest.y - 1e-9).ceil() as i32;
        let from_lowest = |cell: &IVec3| cell.as_dvec3().with_y(0.0).distance(lowest.with_y(0.0));
        let anchor = path.iter().min_by(|a, b| from_lowest(a).total_cmp(&from_lowest(b)).then(a.y.cmp(&b.y)));
        let reached = path.iter().any(|cell| cell.y <= bottom);
        anchor
            .filter(|_| !reached)
            .map_or(Vec::new(), |top| (bottom..top.y).rev().map(|y| top.with_y(y)).collect())
    }

    /// Drops each cell whose neighbours touch without it, starting with those farthest from the curve.
    ///
    /// If the path's end is to be doubled by a mirror, the cell before it goes first, or the four would clump.
    fn thin(&self, path: &[IVec3], anchor: Option<IVec3>, doubled_end: bool) -> Vec<IVec3> {
        let across = self.end.with_y(0).as_dvec3();
        let stray = |index: usize| {
            let (cell, share) = (path[index].as_dvec3(), self.share(path[index]));
            let above =
                (cell.y - self.height(share)).powi(2) / (1.0 + (self.rows * self.slope(share)).powi(2));
            if doubled_end && index + 2 == path.len() {
                f64::INFINITY
            } else {
                above + cell.with_y(0.0).distance_squared(share * across)
            }
        };
        let mut order: Vec<(f64, usize)> =
            (1..path.len().saturating_sub(1)).map(|index| (stray(index), index)).collect();
        sort_by_number(&mut order, |entry| -entry.0);

        let lowest = self.rows * self.curve.lowest().y;
        let mut links: Vec<Option<[usize; 2]>> =
            (0..path.len()).map(|index| Some([index.wrapping_sub(1), index + 1])).collect();
        for (_, index) in order {
            let Some([before, after]) = links[index] else { continue };
            let (cell, touching) = (path[index], (path[before] - path[after]).abs().max_element() <= 1);
            // Two strands side by side touch all the way up; this keeps them from being eaten from the bottom.
            let is_bottom = cell.y < path[before].y.min(path[after].y) && f64::from(cell.y) >= lowest - 1e-9;
            if touching && !is_bottom && Some(cell) != anchor {
                links[index] = None;
                links[before] = links[before].map(|[earlier, _]| [earlier, after]);
                links[after] = links[after].map(|[_, later]| [before, later]);
            }
        }
        path.iter().zip(links).filter_map(|(&cell, link)| link.map(|_| cell)).collect()
    }
}
