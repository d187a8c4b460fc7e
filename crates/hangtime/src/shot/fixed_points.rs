//! Every τ with τ = T(|offset − lead(τ)|), found without iterating.
//!
//! Walk along the launcher's curve of time against distance, and watch the *gap*: the distance to the virtual target
//! for that time, less the curve's distance. Roots are where it is zero. Without drag the gap is convex along each
//! straight segment, so the signs at the ends say how many roots there are. Drag bends it by a bounded amount.

use std::ops::ControlFlow;

use glam::DVec2;

use super::{Geometry, Launcher, Table};
use crate::roots::{self, quadratic};

/// Squared speeds that agree this well, relatively, differ only by rounding.
const SAME_SPEED: f64 = 4.0 * f64::EPSILON;
/// A target as fast as the shot would be chased for ever, so their speeds are taken to differ by at least this share.
const LEAST_SPEED_MARGIN: f64 = 1e-12;
/// With fewer rows left than this, looking for segments to skip costs more than it saves.
const FEWEST_ROWS_TO_SKIP: usize = 12;
/// Only this share of the distance that is proved free of roots is skipped, to allow for rounding.
const SKIPPED_SHARE: f64 = 0.99;
/// The most strides along one segment under drag.
const MOST_STRIDES: usize = 2000;
/// A stride this short, relatively, is taken whether or not anything is proved about it.
const SHORTEST_STRIDE: f64 = 1e-10;

/// It is given each root's time, and says whether to look for more.
type Visit<'a> = &'a mut dyn FnMut(f64) -> ControlFlow<()>;

/// A point on the launcher's curve.
#[derive(Clone, Copy)]
struct Knot {
    distance: f64,
    time: f64,
    /// Whether the gap is positive here: the virtual target for this time is beyond this distance.
    falls_short: bool,
}

/// The gap at some share of the way along a segment, and its derivative by that share.
#[derive(Clone, Copy)]
struct Gap {
    share: f64,
    value: f64,
    slope: f64,
}

impl Geometry<'_> {
    /// Visits every root. One on a table's row may come twice.
    pub(super) fn for_each_root(&self, mut visit: impl FnMut(f64)) {
        _ = self.try_each_root(&mut |time| {
            visit(time);
            ControlFlow::Continue(())
        });
    }

    /// The same, until `visit` breaks off.
    pub(super) fn try_each_root(&self, visit: Visit) -> ControlFlow<()> {
        match self.shot.launcher {
            Launcher::ConstantSpeed(_) if self.offset == DVec2::ZERO => visit(0.0),
            Launcher::ConstantSpeed(speed) if self.shot.has_drag() => {
                let latest = self.latest_root_with_drag(speed);
                self.roots_with_drag(self.knot([0.0, 0.0]), self.knot([speed * latest, latest]), visit)
            }
            Launcher::ConstantSpeed(speed) => self.roots_at_speed(speed).try_for_each(visit),
            Launcher::Table(table) => self.roots_on_table(table, visit),
        }
    }

    /// The roots of |d − v·τ|² = (speed·τ)².
    #[inline]
    fn roots_at_speed(&self, speed: f64) -> impl Iterator<Item = f64> {
        let velocity = self.relative_velocity();
        let outruns = velocity.length_squared() - speed * speed;
        // At exactly the shot's speed, rounding would invent a root in the far future.
        let outruns = if outruns.abs() <= SAME_SPEED * speed * speed { 0.0 } else { outruns };
        quadratic(self.offset.length_squared(), -2.0 * self.offset.dot(velocity), outruns)
            .filter(|&time| time >= 0.0)
    }

    /// Twice the time in which the shot and the target part by more than the offset and all the inherited drift, v/k.
    fn latest_root_with_drag(&self, speed: f64) -> f64 {
        let reach = self.offset.length() + self.velocity.length() / self.shot.linear_drag;
        let speed_margin = (speed - self.shot.target_velocity.length()).abs().max(LEAST_SPEED_MARGIN * speed);
        2.0 * reach / speed_margin
    }

    #[inline]
    fn roots_on_table(&self, table: &Table, visit: Visit) -> ControlFlow<()> {
        let rows = table.time_of_flight().points();
        let mut row = 0;
        let mut start = self.knot(rows[0]);
        // The table is clamped, so a virtual target that is nearer than its first row has that row's time.
        if !start.falls_short {
            visit(start.time)?;
        }
        loop {
            row = self.rootless_until(table, row);
            // With no root on the way, the gap still has its sign.
            [start.distance, start.time] = rows[row];
            let Some(&next_row) = rows.get(row + 1) else { break };
            let end = self.knot(next_row);
            if self.shot.has_drag() {
                self.roots_with_drag(start, end, visit)?;
            } else if start.falls_short || end.falls_short {
                self.roots_without_drag(start, end, visit)?;
            }
            start = end;
            row += 1;
        }
        // Likewise beyond its last row.
        if start.falls_short {
            visit(start.time)?;
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn knot(&self, [distance, time]: [f64; 2]) -> Knot {
        let falls_short = (self.offset - self.lead(time)).length_squared() > distance * distance;
        Knot { distance, time, falls_short }
    }

    /// The last row, from `row` on, before which the gap is too wide to close. A long table is crossed in a few such skips.
    #[inline]
    fn rootless_until(&self, table: &Table, row: usize) -> usize {
        let rows = table.time_of_flight().points();
        if rows.len() - row <= FEWEST_ROWS_TO_SKIP {
            return row;
        }
        let [distance, time] = rows[row];
        let gap = SKIPPED_SHARE * ((self.offset - self.lead(time)).length() - distance).abs();
        let top_rate = self.velocity.length() + self.shot.target_velocity.length();

        // On a smooth table, |d gap/d distance| ≤ 1 + |lead′|·|T′|, and |T′| ≤ 1/safe_speed.
        let clear_until = distance + gap / (1.0 + top_rate / table.safe_speed());
        let (last, spread) = table.run_from(row);
        // A noisy one has steep slopes, but its times still stay within their spread.
        if rows[last][0] >= clear_until && gap > rows[last][0] - distance + top_rate * spread {
            last
        } else if rows[row + 1][0] < clear_until {
            row + rows[row + 1..].partition_point(|later| later[0] < clear_until)
        } else {
            row
        }
    }

    /// At a share s of the way along, |aim − s·sweep|² = (distance + s·run)², which is a·s² + 2h·s + c = 0.
    #[inline]
    fn roots_without_drag(&self, start: Knot, end: Knot, visit: Visit) -> ControlFlow<()> {
        let run = end.distance - start.distance;
        let rise = end.time - start.time;
        let aim = self.offset - self.relative_velocity() * start.time;
        let sweep = self.relative_velocity() * rise;
        let a = sweep.length_squared() - run * run;
        let h = -aim.dot(sweep) - start.distance * run;
        let c = aim.length_squared() - start.distance * start.distance;
        let discriminant = h * h - a * c;

        // Between two positive ends there are roots only if the vertex, −h/a, lies between them and below zero.
        let dips_below_zero = 0.0 < -h && -h < a && discriminant >= 0.0;
        if start.falls_short && end.falls_short && !dips_below_zero {
            return ControlFlow::Continue(());
        }
        // The stable quadratic formula, with its roots sorted by whether the gap falls or rises through them.
        let q = -(h + discriminant.max(0.0).sqrt().copysign(h));
        let [falling, rising] = if h.is_sign_negative() { [c / q, q / a] } else { [q / a, c / q] };
        let time_at = |share: f64| start.time + rise * if share > 0.0 { share.min(1.0) } else { 0.0 };
        if start.falls_short {
            visit(time_at(falling))?;
        }
        if end.falls_short {
            visit(time_at(rising))?;
        }
        ControlFlow::Continue(())
    }

    /// Marches along the segment in strides on which the gap provably has one root or none.
    fn roots_with_drag(&self, start: Knot, end: Knot, visit: Visit) -> ControlFlow<()> {
        let drag = self.shot.linear_drag;
        let run = end.distance - start.distance;
        let rise = end.time - start.time;
        let time_at = |share: f64| if share == 1.0 { end.time } else { start.time + rise * share };
        let gap_at = |share: f64| {
            let aim = self.offset - self.lead(time_at(share));
            let closing = aim.normalize_or_zero().dot(self.lead_rate(time_at(share)));
            Gap { share, value: aim.length() - (start.distance + run * share), slope: -closing * rise - run }
        };
        let value_and_slope = |share| {
            let gap = gap_at(share);
            (gap.value, gap.slope)
        };
        // The gap is convex but for the lead's own bend, |lead″| = k·|v|·e^(−k·τ). This is that at τ = 0, by the share.
        let first_bend = drag * self.velocity.length() * rise * rise;

        let mut from = gap_at(0.0);
        let mut was_short = start.falls_short;
        let mut stride = 1.0;
        for _ in 0..MOST_STRIDES {
            let to = gap_at((from.share + stride).min(1.0));
            let width = to.share - from.share;
            let bend = first_bend * (-drag * time_at(from.share).min(time_at(to.share))).exp();
            if !has_at_most_one_root(from, to, bend) && width > SHORTEST_STRIDE * to.share {
                stride = 0.5 * width;
                continue;
            }
            let is_last = to.share == 1.0;
            let is_short = if is_last { end.falls_short } else { to.value > 0.0 };
            if was_short != is_short {
                let [negative, positive] =
                    if was_short { [to.share, from.share] } else { [from.share, to.share] };
                let root =
                    roots::newton(value_and_slope, negative, positive, from.share - from.value / from.slope);
                visit(time_at(root.max(from.share).min(to.share)))?;
            }
            if is_last {
                break;
            }
            from = to;
            was_short = is_short;
            stride = 2.0 * width;
        }
        ControlFlow::Continue(())
    }
}

/// Whether a gap whose second derivative is at least −`bend` is monotone between these ends, or keeps its sign.
fn has_at_most_one_root(from: Gap, to: Gap, bend: f64) -> bool {
    let width = to.share - from.share;
    let most_slope_lost = bend * width;
    let is_monotone = from.slope > most_slope_lost || to.slope < -most_slope_lost;

    // It stays within this much of what holds for a convex function: under its chord, and over its tangents.
    let slack = most_slope_lost * width / 8.0;
    let ceiling = from.value.max(to.value) + slack;
    let tangents_at_middle = (from.value + 0.5 * width * from.slope).min(to.value - 0.5 * width * to.slope);
    let floor = from.value.min(to.value).min(tangents_at_middle - slack);
    is_monotone || ceiling < 0.0 || floor > 0.0
}
