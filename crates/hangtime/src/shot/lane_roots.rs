//! The earliest root in range, for eight cells at once. No cell depends on its neighbours, so nor does a tile.

use wide::f64x8;

use super::lanes::Mask;
use super::marching::{Marched, Marcher, Piece};
use super::stretches::{Knot, Stretch, Stretches};

/// A bound is trusted only when it is this far clear of rounding, relatively.
pub(super) const CLEAR: f64 = 1e-12;

pub(super) struct Roots {
    /// Infinite where there is none.
    pub(super) time: f64x8,
    /// The lanes that are too close to call.
    pub(super) doubtful: Mask,
}

/// Which root will do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Any,
    Earliest,
}

impl Marcher<'_> {
    /// At a constant speed, the launcher's curve is one endless piece.
    #[inline]
    pub(super) fn root_at_speed(&self, speed: f64, lanes: Mask) -> Roots {
        let piece = Piece { start: [0.0, 0.0], run: speed, rise: 1.0, end: f64::INFINITY };
        let Marched { share, doubtful } = self.march(&piece, f64x8::ONE, lanes);
        Roots { time: share, doubtful }
    }

    #[inline]
    pub(super) fn root_on_table(&self, stretches: &Stretches, mut lanes: Mask, wanted: Wanted) -> Roots {
        let mut roots = Roots { time: f64x8::INFINITY, doubtful: f64x8::ZERO };
        let mut index = 0;
        while let Some(stretch) = stretches.all.get(index) {
            let could_be_earlier = roots.time.simd_gt(stretch.middle.time - stretch.half_rise);
            let possible = lanes & could_be_earlier & self.could_meet(stretch);
            index = if possible.any() { index + 1 } else { stretch.after };
            if let Some(ends) = &stretch.segment
                && possible.any()
            {
                self.search_segment(ends, possible, &mut roots);
                if wanted == Wanted::Any {
                    lanes &= roots.time.simd_eq(f64::INFINITY);
                }
            }
        }
        roots
    }

    /// Whether the virtual target could come to one of a stretch's distances, within its times.
    #[inline]
    fn could_meet(&self, stretch: &Stretch) -> Mask {
        let Stretch { middle, half_run, half_rise, .. } = stretch;
        let leeway = self.top_rate * *half_rise + (half_run + CLEAR * middle.distance);
        let farthest = middle.distance + leeway;
        let nearest = (middle.distance - leeway).fast_max(f64x8::ZERO);
        let squared = middle.aim(self.shot, self.lanes).length_squared();
        squared.simd_le(farthest * farthest) & squared.simd_ge(nearest * nearest)
    }

    #[inline]
    fn search_segment(&self, [start, end]: &[Knot; 2], lanes: Mask, roots: &mut Roots) {
        let piece = start.piece_to(*end);
        let [first, last] = [start.gap(self.shot, self.lanes), end.gap(self.shot, self.lanes)];
        let crosses = first.simd_gt(0.0) ^ last.simd_gt(0.0);
        // Between its ends the gap strays from its chord by at most an eighth of its greatest second derivative.
        let sweep = self.top_rate * piece.rise;
        let bending = (sweep + start.distance.max(end.distance)) * self.bend * (piece.rise * piece.rise);
        let bulge = (sweep * sweep + bending + piece.run * piece.run) * 0.25;
        let possible = lanes & (crosses | first.abs().fast_min(last.abs()).simd_le(bulge));
        if possible.none() {
            return;
        }
        let side = first.simd_gt(0.0).select(f64x8::ONE, -f64x8::ONE);
        let Marched { share, doubtful } = self.march(&piece, side, possible);
        // A change of sign is a root, even if rounding puts it just past the end.
        let found = possible & (crosses | share.simd_le(1.0));
        let time = share.fast_min(f64x8::ONE) * piece.rise + start.time;
        roots.time = found.select(time.fast_min(roots.time), roots.time);
        roots.doubtful |= doubtful;
    }
}
