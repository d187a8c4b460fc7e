//! Makes a bridge one piece, by adding a slab wherever two parts of it meet only along an edge.

use glam::{IVec3, Vec3Swizzles};

use super::walkway::{Walkway, row_above};
use crate::catenary::blocks::Laid;
use crate::catenary::{Block, FACES, Facing, Fill, Part};

/// Which blocks are joined face to face: a disjoint-set forest over their indices. Nothing is held up by a light.
#[derive(Default)]
struct Pieces {
    parents: Vec<usize>,
    count: usize,
}

pub(super) fn mend(laid: &mut Laid, walkway: &Walkway) {
    let mut pieces = Pieces::default();
    (0..laid.blocks.len()).for_each(|index| pieces.add(laid, index));

    let is_in_kerb =
        |place: IVec3| walkway.edge(place.xz()).is_some_and(|edge| place.y < row_above(edge.high));
    // A slab is least in the way under the deck, so that is tried first.
    for offset in [IVec3::NEG_Y].into_iter().chain(Facing::ALL.map(Facing::step)) {
        for index in 0..laid.blocks.len() {
            if pieces.count == 1 {
                return;
            }
            let Block { position, axis, part, .. } = laid.blocks[index];
            let place = position + offset;
            let has_room = laid.part_at(place).is_none() && (offset.y < 0 || is_in_kerb(place));
            let is_footing = part == Part::Deck || part == Part::Tower && is_in_kerb(position);
            if is_footing
                && has_room
                && joined(laid, place).any(|other| pieces.root(other) != pieces.root(index))
            {
                laid.add(Block::whole(place, axis, Part::Deck).filled(Fill::Top));
                pieces.add(laid, laid.blocks.len() - 1);
            }
        }
    }
}

/// The blocks that one at `position` would be joined to.
fn joined(laid: &Laid, position: IVec3) -> impl Iterator<Item = usize> {
    let neighbours = FACES.into_iter().filter_map(move |face| laid.index_at(position + face));
    neighbours.filter(|&index| laid.blocks[index].part != Part::Light)
}

impl Pieces {
    /// Blocks are added in order.
    fn add(&mut self, laid: &Laid, index: usize) {
        self.parents.push(index);
        if laid.blocks[index].part == Part::Light {
            return;
        }
        self.count += 1;
        for earlier in joined(laid, laid.blocks[index].position).filter(|&other| other < index) {
            let roots = [self.root(earlier), self.root(index)];
            self.parents[roots[1]] = roots[0];
            self.count -= usize::from(roots[0] != roots[1]);
        }
    }

    /// It halves the path as it goes.
    fn root(&mut self, mut index: usize) -> usize {
        while self.parents[index] != index {
            self.parents[index] = self.parents[self.parents[index]];
            index = self.parents[index];
        }
        index
    }
}
