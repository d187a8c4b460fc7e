//! A build that is part way done: what can be stood on, and what a block can be placed against.

use std::collections::{HashMap, HashSet, VecDeque};

use glam::{IVec2, IVec3, Vec3Swizzles};
use hangtime::catenary::{Axis, Block, Build, FACES, Fill, Part};
use hangtime_formats::minecraft::Guide;

/// Two blocks that meet at a corner are joined by two props. A slab or a chain may need more, to go in the right way.
const MOST_PROPS: usize = 4;

/// Somewhere to stand that will keep its headroom.
#[derive(Clone, Copy)]
pub(super) struct Perch {
    /// The block above it.
    pub(super) feet: IVec3,
    pub(super) is_bottom_slab: bool,
}

pub(super) struct Site {
    planned: HashSet<IVec3>,
    /// The blocks that others can be placed against.
    placed: HashMap<IVec3, Fill>,
    /// Those, and the lights.
    taken: HashSet<IVec3>,
    /// By column.
    perches: HashMap<IVec2, Perch>,
    /// What is walked on.
    floor: Part,
    /// By part.
    follows_line: Vec<bool>,
}

impl Site {
    pub(super) fn new(build: &Build, blocks: &[Block], guide: &Guide) -> Self {
        Self {
            follows_line: guide.follows_line.clone(),
            planned: blocks.iter().map(|block| block.position).collect(),
            placed: HashMap::new(),
            taken: HashSet::new(),
            perches: HashMap::new(),
            floor: if build.bridge.is_some() { Part::Deck } else { Part::Cable },
        }
    }

    pub(super) fn add_bank(&mut self, feet: IVec3) {
        self.perches.insert(feet.xz(), Perch { feet, is_bottom_slab: false });
    }

    pub(super) fn perch(&self, column: IVec2) -> Option<Perch> {
        self.perches.get(&column).copied()
    }

    /// Whether the build leaves room for a player at `feet`, and on a pillar of some `height` there.
    pub(super) fn has_room(&self, feet: IVec3, height: i32) -> bool {
        (0..height + 2).all(|up| !self.planned.contains(&(feet + up * IVec3::Y)))
    }

    /// Places a `lot` of blocks, and gives the props that each needs. It stops short of one whose place a prop has taken.
    pub(super) fn place(&mut self, lot: &[Block], feet: IVec3) -> Vec<Vec<IVec3>> {
        let places: Vec<IVec3> = lot.iter().map(|block| block.position).collect();
        let mut all_props = Vec::new();
        for block in lot {
            if self.placed.contains_key(&block.position) {
                break;
            }
            let props = self
                .props_for(block, feet, &places)
                .or_else(|| self.props_for(block, feet, &[block.position]));
            // The first block has none, and goes against the bank.
            let props = props.unwrap_or_default();
            self.placed.extend(props.iter().map(|&prop| (prop, Fill::Whole)));
            all_props.push(props);
            self.taken.insert(block.position);
            if block.part != Part::Light {
                self.placed.insert(block.position, block.fill);
            }
            let feet = block.position + IVec3::Y;
            if block.part == self.floor && self.has_room(feet, 0) {
                self.perches.insert(feet.xz(), Perch { feet, is_bottom_slab: block.fill == Fill::Bottom });
            }
        }
        for prop in all_props.iter().flatten() {
            self.placed.remove(prop);
        }
        all_props
    }

    /// A chain or a log points at the face that is clicked. A tower's lowest log is under the deck, and may lie as it likes.
    fn suits(&self, block: &Block, face: IVec3, fill: Fill) -> bool {
        let is_upright_of_tower = block.part == Part::Tower && block.axis == Axis::Y;
        let must_point = self.follows_line[block.part as usize] && !is_upright_of_tower;
        block.goes_against(face, fill) && (!must_point || face[block.axis as usize] != 0)
    }

    /// The shortest row of free places from what is built to a face that suits the `block`, by a breadth-first search.
    /// It keeps clear of the player's `feet`, and of the `reserved` places.
    pub(super) fn props_for(&self, block: &Block, feet: IVec3, reserved: &[IVec3]) -> Option<Vec<IVec3>> {
        let is_held_at = |face| {
            self.placed.get(&(block.position + face)).is_some_and(|&fill| self.suits(block, face, fill))
        };
        if FACES.into_iter().any(is_held_at) {
            return Some(Vec::new());
        }
        let is_free = |place: &IVec3| {
            let is_in_players_column = place.xz() == feet.xz() && (place.y - feet.y).abs() <= 1;
            !is_in_players_column
                && !self.placed.contains_key(place)
                && !self.taken.contains(place)
                && !reserved.contains(place)
        };
        let suited = FACES.into_iter().filter(|&face| self.suits(block, face, Fill::Whole));
        let mut rows: VecDeque<Vec<IVec3>> =
            suited.map(|face| block.position + face).filter(is_free).map(|place| vec![place]).collect();
        while let Some(row) = rows.pop_front() {
            let around = FACES.map(|face| row[0] + face);
            if around.iter().any(|place| self.placed.contains_key(place)) {
                return Some(row);
            } else if row.len() < MOST_PROPS {
                rows.extend(around.into_iter().filter(is_free).map(|place| [&[place], &row[..]].concat()));
            }
        }
        None
    }
}
