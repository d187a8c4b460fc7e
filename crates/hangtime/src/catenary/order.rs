//! An order in which blocks can be placed by hand.
//!
//! The build grows from its first block, as in Prim's algorithm: of the blocks that touch what is there, the one with
//! the lowest [`Rank`] goes next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use glam::{IVec2, IVec3, Vec3Swizzles, ivec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Block, Build, FACES, Part};

/// What stands on a deck goes up in square bays of this side, each of which can be reached from one scaffold.
const BAY: i32 = 5;
/// A slab that would go in the wrong way up waits for so many rows, in case a better neighbour comes.
const PATIENCE: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The deck and its rails, or a plain line. They come first, so that there is somewhere to stand.
    Underfoot {
        row: usize,
        y: i32,
    },
    Overhead {
        bay_row: usize,
        bay: [i32; 2],
        y: i32,
    },
}

impl Build<'_> {
    /// Indices of this build's `blocks`, starting beside its first post. Each goes against a face of an earlier one,
    /// except where a plain line joins only at corners.
    pub fn order(&self, blocks: &[Block]) -> Vec<usize> {
        let indices: FxHashMap<IVec3, usize> = (blocks.iter().map(|block| block.position)).zip(0..).collect();
        let post = self.posts[0].floor().as_ivec3();
        let ranks = match self.bridge {
            Some(_) => bridge_ranks(blocks, post.xz()),
            None => (0..blocks.len()).map(|row| Rank::Underfoot { row, y: 0 }).collect(),
        };
        let first = if self.bridge.is_some() { post - IVec3::Y } else { post };
        // A light stands on a bridge, and hangs under a line.
        let to_holder = if self.bridge.is_some() { IVec3::NEG_Y } else { IVec3::Y };

        let mut order = Vec::with_capacity(blocks.len());
        let mut is_placed = vec![false; blocks.len()];
        for seed in indices.get(&first).copied().into_iter().chain(0..blocks.len()) {
            let mut touching = BinaryHeap::from([Reverse((ranks[seed], seed))]);
            while let Some(Reverse((_, index))) = touching.pop() {
                if std::mem::replace(&mut is_placed[index], true) {
                    continue;
                }
                order.push(index);
                let support = &blocks[index];
                for face in FACES.into_iter().filter(|_| support.part != Part::Light) {
                    let Some(&next) = indices.get(&(support.position - face)) else { continue };
                    if !is_placed[next] && (blocks[next].part != Part::Light || face == to_holder) {
                        let is_awkward = !blocks[next].goes_against(face, support.fill);
                        touching.push(Reverse((ranks[next].later_if(is_awkward), next)));
                    }
                }
            }
        }
        order
    }
}

impl Rank {
    fn later_if(self, is_awkward: bool) -> Self {
        match self {
            Self::Underfoot { row, y } if is_awkward => Self::Underfoot { row: row + PATIENCE, y },
            Self::Underfoot { .. } | Self::Overhead { .. } => self,
        }
    }
}

fn bridge_ranks(blocks: &[Block], start: IVec2) -> Vec<Rank> {
    let rows = rows_from(start, blocks.iter().map(|block| block.position.xz()).collect());
    let row_of = |block: &Block| rows.get(&block.position.xz()).copied().unwrap_or(rows.len());
    let bay_of = |block: &Block| (block.position.xz() - start + BAY / 2).div_euclid(IVec2::splat(BAY));
    let mut bay_rows = FxHashMap::default();
    for block in blocks {
        let first_row = bay_rows.entry(bay_of(block)).or_insert(usize::MAX);
        *first_row = row_of(block).min(*first_row);
    }
    // A tower's foot stands in for the kerb and the rail, so the deck may need it to go on.
    let places: FxHashSet<IVec3> =
        blocks.iter().filter(|block| block.part == Part::Tower).map(|block| block.position).collect();
    let is_foot = |position: IVec3| {
        places.contains(&(position + IVec3::Y)) && !places.contains(&(position - 2 * IVec3::Y))
    };
    let rank = |block: &Block| {
        let (bay, y) = (bay_of(block), block.position.y);
        if matches!(block.part, Part::Deck | Part::Rail)
            || block.part == Part::Tower && is_foot(block.position)
        {
            Rank::Underfoot { row: row_of(block), y }
        } else {
            Rank::Overhead { bay_row: bay_rows[&bay], bay: bay.to_array(), y }
        }
    };
    blocks.iter().map(rank).collect()
}

/// How many king's moves each of the `columns` is from the `start`, keeping to them.
fn rows_from(start: IVec2, mut columns: FxHashSet<IVec2>) -> FxHashMap<IVec2, usize> {
    let mut rows = FxHashMap::default();
    let mut waiting = VecDeque::from([(start, 0)]);
    columns.remove(&start);
    while let Some((column, row)) = waiting.pop_front() {
        rows.insert(column, row);
        let around = (-1..=1).flat_map(|x| (-1..=1).map(move |z| column + ivec2(x, z)));
        waiting.extend(around.filter(|next| columns.remove(next)).map(|next| (next, row + 1)));
    }
    rows
}
