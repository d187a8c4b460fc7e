//! Every τ with τ = T(|offset − lead(τ)|), found without iterating.
//!
//! Walk along the launcher's curve of time against distance, and watch the *gap*: the distance to the virtual target
//! for that time, less the curve's distance. Roots are where it is zero. Without drag the gap is convex along each
//! straight segment, so the signs at the ends say how many roots there are. Drag bends it by a bounded amount.

use glam::DVec2;

use super::{Geometry, Launcher};
use crate::roots::{self, quadratic};

/// A point on the launcher's curve.
#[derive(Clone, Copy)]
struct Knot {
    distance: f64,
    time: f64,
}

impl Geometry<'_> {
    /// Visits every root. One on a table's row may come twice.
    #[inline]
    pub(super) fn for_each_root(&self, mut visit: impl FnMut(f64)) {
        let dragged = self.shot.linear_drag > 0.0;
        match self.shot.launcher {
            Launcher::ConstantSpeed(_) if self.offset == DVec2::ZERO => visit(0.0),
            Launcher::ConstantSpeed(speed) if dragged => {
                // Neither the inherited drift nor the target's own motion can keep up beyond this time.
                let reach = self.offset.length() + self.velocity.length() / self.shot.linear_drag.max(1e-30);
                let time =
                    2.0 * reach / (speed - self.shot.target_velocity.length()).abs().max(1e-12 * speed);
                let ends = [Knot { distance: 0.0, time: 0.0 }, Knot { distance: speed * time, time }];
                self.roots_with_drag(ends, &mut visit);
            }
            Launcher::ConstantSpeed(speed) => {
                let velocity = self.relative_velocity();
                let outruns = velocity.length_squared() - speed * speed;
                // At exactly the shot's speed, rounding would invent a root in the far future.
                let outruns = if outruns.abs() <= 4.0 * f64::EPSILON * speed * speed { 0.0 } else { outruns };
                let roots =
                    quadratic(self.offset.length_squared(), -2.0 * self.offset.dot(velocity), outruns);
                roots.filter(|&time| time >= 0.0).for_each(visit);
            }
            Launcher::Table(table) => {
                let points = table.time_of_flight().points();
                let knot = |&[distance, time]: &[f64; 2]| Knot { distance, time };
                let (first, last) = (knot(&points[0]), knot(&points[points.len() - 1]));
                let mut start_outside = self.is_outside(first);
                if !start_outside {
                    visit(first.time);
                }
                let mut rest = points;
                loop {
                    rest = &rest[self.rootless_segments(rest, table.safe_speed())..];
                    let [start, end, ..] = rest else { break };
                    let ends = [knot(start), knot(end)];
                    let end_outside = self.is_outside(ends[1]);
                    if dragged {
                        self.roots_with_drag(ends, &mut visit);
                    } else if start_outside || end_outside {
                        self.roots_without_drag(ends, [start_outside, end_outside], &mut visit);
                    }
                    (start_outside, rest) = (end_outside, &rest[1..]);
                }
                if start_outside {
                    visit(last.time);
                }
            }
        }
    }

    /// How many segments from the start the gap is too wide to close in. A long table is crossed in a few such leaps.
    #[inline]
    fn rootless_segments(&self, points: &[[f64; 2]], safe_speed: f64) -> usize {
        const WORTH_A_LEAP: usize = 12;
        if points.len() <= WORTH_A_LEAP {
            return 0;
        }
        let [distance, time] = points[0];
        let gap = ((self.offset - self.lead(time)).length() - distance).abs();
        let steepest = 1.0 + (self.velocity.length() + self.shot.target_velocity.length()) / safe_speed;
        let reach = distance + 0.99 * gap / steepest;
        if points[1][0] < reach { points[1..].partition_point(|point| point[0] < reach) } else { 0 }
    }

    /// Whether the virtual target for the knot's time is farther away than its distance.
    #[inline]
    fn is_outside(&self, Knot { distance, time }: Knot) -> bool {
        (self.offset - self.lead(time)).length_squared() > distance * distance
    }

    #[inline]
    fn roots_without_drag(&self, [start, end]: [Knot; 2], outside: [bool; 2], visit: &mut impl FnMut(f64)) {
        let (run, rise) = (end.distance - start.distance, end.time - start.time);
        let (aim, sweep) =
            (self.offset - self.relative_velocity() * start.time, self.relative_velocity() * rise);
        let (a, half_b) = (sweep.length_squared() - run * run, -aim.dot(sweep) - start.distance * run);
        if outside == [true, true] && !(0.0 < -half_b && -half_b < a) {
            return;
        }
        let c = aim.length_squared() - start.distance * start.distance;
        let discriminant = half_b * half_b - a * c;
        if outside == [true, true] && discriminant < 0.0 {
            return;
        }
        let sum = -(half_b + discriminant.max(0.0).sqrt().copysign(half_b));
        let (falling, rising) =
            if half_b.is_sign_negative() { (c / sum, sum / a) } else { (sum / a, c / sum) };
        for (share, crosses) in [falling, rising].into_iter().zip(outside) {
            if crosses {
                visit(start.time + rise * if share > 0.0 { share.min(1.0) } else { 0.0 });
            }
        }
    }

    /// Marches along the segment in strides on which the gap provably has one root or none.
    fn roots_with_drag(&self, [start, end]: [Knot; 2], visit: &mut impl FnMut(f64)) {
        const MOST_STRIDES: usize = 2000;
        let (run, rise) = (end.distance - start.distance, end.time - start.time);
        let time = |share: f64| if share == 1.0 { end.time } else { start.time + rise * share };
        let gap = |share: f64| {
            let aim = self.offset - self.lead(time(share));
            let closing = aim.normalize_or_zero().dot(self.lead_rate(time(share)));
            (aim.length() - (start.distance + run * share), -closing * rise - run)
        };
        let (drag, pull) =
            (self.shot.linear_drag, self.shot.linear_drag * self.velocity.length() * rise * rise);
        let (mut a, mut stride, (mut gap_a, mut slope_a)) = (0.0_f64, 1.0, gap(0.0));
        let mut outside_a = self.is_outside(start);
        for _ in 0..MOST_STRIDES {
            let b = (a + stride).min(1.0);
            let ((gap_b, slope_b), width) = (gap(b), b - a);
            // The most by which the slope can fall over this stride.
            let bend = pull * (-drag * time(a).min(time(b))).exp() * width;
            let sag = bend * width / 8.0;
            let monotone = slope_a > bend || slope_b < -bend;
            let floor = (gap_a + 0.5 * width * slope_a).min(gap_b - 0.5 * width * slope_b) - sag;
            let clear = gap_a.max(gap_b) + sag < 0.0 || gap_a.min(gap_b).min(floor) > 0.0;
            if !(monotone || clear || width <= 1e-10 * b) {
                stride = 0.5 * width;
                continue;
            }
            let outside_b = if b == 1.0 { self.is_outside(end) } else { gap_b > 0.0 };
            if outside_a != outside_b {
                let (negative, positive) = if outside_a { (b, a) } else { (a, b) };
                visit(time(roots::newton(gap, negative, positive, a - gap_a / slope_a).max(a).min(b)));
            }
            if b == 1.0 {
                break;
            }
            (a, stride, gap_a, slope_a, outside_a) = (b, 2.0 * width, gap_b, slope_b, outside_b);
        }
    }
}
