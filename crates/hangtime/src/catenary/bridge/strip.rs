//! One span seen from above: which columns are walked on, and which run beside them.
//!
//! A band of columns is Reveillès's arithmetic line: those whose cross product with the run lies in a half-open range.
//! That gives it its true width at any angle. With a range of at least |Δx| + |Δz|, its columns join face to face.

use std::ops::RangeInclusive;

use glam::{DVec2, IVec2, dvec2};

use crate::order::sort_by_number;

/// A band of columns along the span, as a player who walks from its start sees them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lane {
    Left,
    Walk,
    Right,
}

/// Columns are (x, z).
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub(super) start: IVec2,
    /// From the start to the end.
    pub(super) run: DVec2,
    pub(super) width: f64,
}

impl Strip {
    pub(super) fn length(&self) -> f64 {
        self.run.length()
    }

    /// The share of the way from the start to the end that is level with a column.
    pub(super) fn share(&self, column: IVec2) -> f64 {
        (column - self.start).as_dvec2().dot(self.run) / self.run.length_squared()
    }

    /// The most that a step from one column to the next can add to the share.
    pub(super) fn stride(&self) -> f64 {
        self.run.abs().max_element() / self.run.length_squared()
    }

    pub(super) fn lane(&self, column: IVec2) -> Option<Lane> {
        // These are all distances across the strip, times its length. That keeps the thinnest band in whole numbers.
        let rightwards = self.run.perp_dot((column - self.start).as_dvec2());
        let thinnest = self.run.abs().element_sum();
        let half_width = 0.5 * (self.width * self.length()).max(thinnest);
        let is_within = |half: f64| -half < rightwards && rightwards <= half;
        if is_within(half_width) {
            Some(Lane::Walk)
        } else if is_within(half_width + thinnest) {
            Some(if rightwards > 0.0 { Lane::Right } else { Lane::Left })
        } else {
            None
        }
    }

    /// The columns of a lane between two `shares`, in order from the start.
    pub(super) fn columns(&self, lane: Lane, shares: RangeInclusive<f64>) -> Vec<IVec2> {
        let is_wanted =
            |&column: &IVec2| self.lane(column) == Some(lane) && shares.contains(&self.share(column));
        let mut columns: Vec<IVec2> = self.nearby().filter(is_wanted).collect();
        sort_by_number(&mut columns, |&column| self.share(column));
        columns
    }

    /// Every column that could be in a lane: a row across the line at each step along its main axis.
    fn nearby(&self) -> impl Iterator<Item = IVec2> {
        let steps = self.run.abs().max_element();
        let across = if self.run.x.abs() == steps { dvec2(0.0, 1.0) } else { dvec2(1.0, 0.0) };
        // A row meets the line at 45° or more, so it leaves the lanes within √2·(width/2 + √2).
        let reach = self.width as i32 + 3;
        (-reach..=steps as i32 + reach).flat_map(move |step| {
            let middle = (self.run * f64::from(step) / steps).round();
            (-reach..=reach).map(move |aside| self.start + (middle + across * f64::from(aside)).as_ivec2())
        })
    }
}
