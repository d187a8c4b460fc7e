//! Following one span through the grid, from the origin to `end`.
//!
//! The curve lies in a vertical plane, so the columns that it passes through are those of a straight line, in an order
//! that whole numbers decide. Its heights where it enters and leaves a column give the cells in that column.
//! The walk through the columns is Amanatides and Woo's voxel traversal: <https://doi.org/10.2312/egtp.19871000>.

use glam::{IVec3, Vec3Swizzles};

use super::{Axis, Catenary, Connect};
use crate::order::sort_by_number;

/// Heights that agree this well, in cells, differ only by rounding.
const SAME_HEIGHT: f64 = 1e-9;

/// A cell on the curve, and the way that the curve runs there.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) position: IVec3,
    pub(super) axis: Axis,
}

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
        let fold_anchor = fold.first().map(|&top| top + IVec3::Y);
        if connect == Connect::Corner {
            let doubled_end = mirrored && (x + z) % 2 != 0;
            path = self.thin(&path, fold_anchor, doubled_end);
        }
        if mirrored {
            let image = |cell: &IVec3| IVec3::new(x - cell.x, cell.y, z - cell.z);
            let other_half: Vec<_> =
                path.iter().rev().filter(|cell| image(cell) != **cell).map(image).collect();
            path.extend(other_half);
        }
        let mut cells: Vec<_> =
            path.into_iter().map(|position| Cell { position, axis: self.axis(position) }).collect();
        if let Some(anchor) = cells.iter().position(|cell| Some(cell.position) == fold_anchor) {
            let hanging = fold.into_iter().map(|position| Cell { position, axis: Axis::Y });
            cells.splice(anchor + 1..anchor + 1, hanging);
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
        Axis::of(self.end.xz().as_dvec2(), self.slope(self.share(cell)))
    }

    /// Every cell that the curve passes through, each sharing a face with the last, but for a fold.
    fn face_path(&self) -> Vec<IVec3> {
        let mut cell = IVec3::ZERO;
        let mut path = vec![cell];
        loop {
            let exit = self.exit_from_column(cell);
            let row = exit.map_or(self.end.y, |(_, share)| self.height(share).round() as i32);
            while cell.y != row {
                cell.y += (row - cell.y).signum();
                path.push(cell);
            }
            let Some((step, _)) = exit else { return path };
            cell += step;
            path.push(cell);
        }
    }

    /// The step to the next column, and the share of the way across at which the line takes it. `None` in the last.
    fn exit_from_column(&self, cell: IVec3) -> Option<(IVec3, f64)> {
        if cell.x == self.end.x && cell.z == self.end.z {
            return None;
        }
        // Everything is in half cells, so that the nearer wall is found exactly.
        let [length_x, length_z] = [self.end.x, self.end.z].map(|end| 2 * i64::from(end.abs()));
        let [wall_x, wall_z] = [cell.x, cell.z].map(|at| 2 * i64::from(at.abs()) + 1);
        let meets_x_wall_first = length_x > 0 && wall_x * length_z <= wall_z * length_x;
        Some(if meets_x_wall_first {
            (IVec3::X * self.end.signum(), wall_x as f64 / length_x as f64)
        } else {
            (IVec3::Z * self.end.signum(), wall_z as f64 / length_z as f64)
        })
    }

    /// The cells, from the top down, where the curve goes down and up again within one column.
    fn fold(&self, path: &[IVec3]) -> Vec<IVec3> {
        let lowest = self.curve.lowest();
        let bottom = (self.rows * lowest.y - SAME_HEIGHT).ceil() as i32;
        if path.iter().any(|cell| cell.y <= bottom) {
            return Vec::new();
        }
        // It hangs from the lowest cell of the column that is nearest the lowest point.
        let from_lowest = |cell: &IVec3| cell.as_dvec3().with_y(0.0).distance(lowest.with_y(0.0));
        let anchor = path.iter().min_by(|a, b| from_lowest(a).total_cmp(&from_lowest(b)).then(a.y.cmp(&b.y)));
        anchor.map_or(Vec::new(), |anchor| (bottom..anchor.y).rev().map(|y| anchor.with_y(y)).collect())
    }

    /// Drops each cell whose neighbours touch without it, starting with those farthest from the curve.
    ///
    /// If the path's end is to be doubled by a mirror, the cell before it goes first, or the four would clump.
    fn thin(&self, path: &[IVec3], fold_anchor: Option<IVec3>, doubled_end: bool) -> Vec<IVec3> {
        let mut distances: Vec<f64> = path.iter().map(|&cell| self.distance_squared(cell)).collect();
        if doubled_end && let [.., before_end, _] = &mut distances[..] {
            *before_end = f64::INFINITY;
        }
        let mut farthest_first: Vec<usize> = (1..path.len().saturating_sub(1)).collect();
        sort_by_number(&mut farthest_first, |&index| -distances[index]);

        // The cells that are kept make a doubly linked list.
        let mut is_kept = vec![true; path.len()];
        let mut previous: Vec<usize> = (0..path.len()).map(|index| index.saturating_sub(1)).collect();
        let mut next: Vec<usize> = (1..=path.len()).collect();
        let lowest = self.rows * self.curve.lowest().y;
        for index in farthest_first {
            let [before, cell, after] = [previous[index], index, next[index]].map(|index| path[index]);
            let neighbours_touch = (before - after).abs().max_element() <= 1;
            // Two strands side by side touch all the way up. Keeping their bottom stops them being eaten from there.
            let is_bottom = cell.y < before.y.min(after.y) && f64::from(cell.y) >= lowest - SAME_HEIGHT;
            if neighbours_touch && !is_bottom && Some(cell) != fold_anchor {
                is_kept[index] = false;
                next[previous[index]] = next[index];
                previous[next[index]] = previous[index];
            }
        }
        path.iter().zip(is_kept).filter_map(|(&cell, is_kept)| is_kept.then_some(cell)).collect()
    }

    /// About the squared distance from a cell's centre to the curve: to its tangent, and to its plane.
    fn distance_squared(&self, cell: IVec3) -> f64 {
        let share = self.share(cell);
        let center = cell.as_dvec3();
        let from_tangent =
            (center.y - self.height(share)).powi(2) / (1.0 + (self.rows * self.slope(share)).powi(2));
        from_tangent + center.with_y(0.0).distance_squared(share * self.end.with_y(0).as_dvec3())
    }
}
