//! The first root along one straight piece of the launcher's curve, in eight lanes at once.
//!
//! The *gap* is G = |aim|² − distance², and a root is where it is zero. Along a piece without drag it is a parabola,
//! so one step of the quadratic formula finds the root. Drag changes its curvature by a bounded amount. Then each step
//! goes to the root of the parabola that bends towards zero as sharply as G could. That never passes a root, and it
//! closes in as fast as Newton's method does.

use wide::f64x8;

use super::MovingShot;
use super::lanes::{Lanes, Mask};

/// After a step this short, relative to the way come, what is left is lost in rounding.
const LAST_STEP: f64 = 1e-8;
/// Only a root that is nearly double takes more.
const MOST_STEPS: usize = 24;

/// Its points are `start` + share × (`run`, `rise`). Time does not fall along it, so its first root is its earliest.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// A distance and a time.
    pub(super) start: [f64; 2],
    pub(super) run: f64,
    pub(super) rise: f64,
    /// The share at which it ends: 1 or infinity.
    pub(super) end: f64,
}

/// Eight cells, with the bounds on how their leads change.
pub(super) struct Marcher<'a> {
    pub(super) shot: &'a MovingShot<'a>,
    pub(super) lanes: &'a Lanes,
    /// The most that |lead′| ever is.
    pub(super) top_rate: f64x8,
    /// |lead″| at τ = 0, which is k·|v|. It dies away with the velocity.
    pub(super) bend: f64x8,
}

pub(super) struct Marched {
    /// How far along the piece the root is. It is past the end if there is none.
    pub(super) share: f64x8,
    /// The lanes that ran out of steps.
    pub(super) doubtful: Mask,
}

impl<'a> Marcher<'a> {
    #[inline]
    pub(super) fn new(shot: &'a MovingShot<'a>, lanes: &'a Lanes) -> Self {
        let bend = if shot.has_drag() {
            lanes.inherited.length_squared().sqrt() * shot.linear_drag
        } else {
            f64x8::ZERO
        };
        Self { shot, lanes, top_rate: lanes.top_rate_squared(shot).sqrt(), bend }
    }

    /// `side` is 1 where the gap starts positive, and −1 elsewhere.
    pub(super) fn march(&self, piece: &Piece, side: f64x8, mut running: Mask) -> Marched {
        let mut share = f64x8::ZERO;
        for _ in 0..MOST_STEPS {
            let step = running & self.step(piece, share, side);
            share += step;
            if !self.shot.has_drag() {
                return Marched { share, doubtful: f64x8::ZERO };
            }
            running &= step.simd_gt(share * LAST_STEP) & share.simd_lt(piece.end);
            if running.none() {
                break;
            }
        }
        Marched { share, doubtful: running }
    }

    /// How far the gap is sure to keep its sign, from a `share`.
    #[inline]
    fn step(&self, &Piece { start, run, rise, .. }: &Piece, share: f64x8, side: f64x8) -> f64x8 {
        let lead = self.lanes.lead(self.shot, share * rise + start[1]);
        let aim = self.lanes.offset - lead.value;
        let distance = share * run + start[0];
        let sweep = lead.rate * rise.into();

        // |G| is at least depth − 2·closing·h + curvature·h², a step h further on.
        let depth = side * (aim.length_squared() - distance * distance);
        let closing = side * (aim.dot(&sweep) + distance * run);
        let mut curvature = side * (sweep.length_squared() - run * run);
        let mut longest = f64x8::INFINITY;
        if self.shot.has_drag() {
            // While the lead moves by no more than `size`, |aim·lead″| and the change in |lead′|² are each at most
            // 2·size·|lead″|.
            let size = aim.length_squared().fast_max(distance * distance).sqrt();
            curvature -= size * self.bend * lead.kept * (4.0 * rise * rise);
            longest = size / (self.top_rate * rise);
        }
        // The stable quadratic formula. Where the parabola has no root ahead, the divisor is negative or NaN.
        let divisor = closing + (closing * closing - curvature * depth).sqrt();
        let step = divisor.simd_gt(0.0).select(depth / divisor, f64x8::INFINITY);
        depth.simd_gt(0.0) & step.fast_min(longest)
    }
}
