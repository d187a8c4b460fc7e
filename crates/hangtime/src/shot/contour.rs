//! The outline of a region that is known only by a test for membership (marching squares).

use glam::DVec2;

use super::{Polyline, View};

pub(super) const CELLS: usize = 192;
const SIDE: usize = CELLS + 1;
const NONE: usize = usize::MAX;

/// The last point inside on the way from `inside` to `outside`.
pub(super) fn edge(contains: &dyn Fn(DVec2) -> bool, mut inside: DVec2, mut outside: DVec2) -> DVec2 {
    for _ in 0..30 {
        let middle = inside.midpoint(outside);
        *(if contains(middle) { &mut inside } else { &mut outside }) = middle;
    }
    inside
}

pub(super) fn outline(contains: &dyn Fn(DVec2) -> bool, view: View) -> Vec<Polyline> {
    let corner = |index: usize| {
        view.min
            + (view.max - view.min) * DVec2::new((index % SIDE) as f64, (index / SIDE) as f64) / CELLS as f64
    };
    let inside: Vec<bool> = (0..SIDE * SIDE).map(|index| contains(corner(index))).collect();
    // Grid edge 2·i runs right from corner i, and edge 2·i + 1 runs up from it.
    let ends = |id: usize| (id / 2, id / 2 + if id.is_multiple_of(2) { 1 } else { SIDE });

    // Going round each cell, link the edge that leaves the region to the next that enters it.
    let mut next = vec![NONE; 2 * SIDE * SIDE];
    let mut entered = vec![false; next.len()];
    for cell in (0..CELLS * SIDE).filter(|cell| cell % SIDE != CELLS) {
        let corners = [cell, cell + 1, cell + SIDE + 1, cell + SIDE].map(|index| inside[index]);
        let sides = [2 * cell, 2 * cell + 3, 2 * (cell + SIDE), 2 * cell + 1];
        for leaving in (0..4).filter(|&side| corners[side] && !corners[(side + 1) % 4]) {
            if let Some(entering) = (leaving + 1..leaving + 4).find(|side| corners[(side + 1) % 4]) {
                next[sides[leaving]] = sides[entering % 4];
                entered[sides[entering % 4]] = true;
            }
        }
    }

    // Open lines first, from their starts; what is left after them is closed loops.
    let mut lines = Vec::new();
    for start in (0..next.len()).filter(|&id| !entered[id]).chain(0..next.len()) {
        if next[start] != NONE {
            let ids = std::iter::successors(Some(start), |&id| {
                Some(std::mem::replace(&mut next[id], NONE)).filter(|&id| id != NONE)
            });
            let crossing = |(a, b): (usize, usize)| {
                if inside[a] {
                    edge(contains, corner(a), corner(b))
                } else {
                    edge(contains, corner(b), corner(a))
                }
            };
            lines.push(ids.map(ends).map(crossing).collect());
        }
    }
    lines
}
