//! A build that is part way done: what can be stood on, and what a block can be placed against.

use std::collections::{HashMap, HashSet};

use glam::{IVec2, IVec3, Vec3Swizzles};
use hangtime::catenary::{Block, Build, Fill, Part};
use hangtime_formats::minecraft::Guide;

/// Somewhere to stand that will keep its headroom.
#[derive(Clone, Copy)]
pub(super) struct Perch {
    /// The block above it.
    pub(super) feet: IVec3,
    pub(super) is_bottom_slab: bool,
}

pub(super) struct Site {
    planned: HashSet<IVec3>,
    placed: HashMap<IVec3, Block>,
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
            planned: blocks.iter().map(|block| block.position).collect(),
            placed: HashMap::new(),
            perches: HashMap::new(),
            floor: if build.bridge.is_some() { Part::Deck } else { Part::Cable },
            follows_line: guide.follows_line.clone(),
        }
    }

    pub(super) fn add_bank(&mut self, feet: IVec3) {
        self.perches.insert(feet.xz(), Perch { feet, is_bottom_slab: false });
    }

    pub(super) fn place(&mut self, block: Block) {
        self.placed.insert(block.position, block);
        let feet = block.position + IVec3::Y;
        if block.part == self.floor && self.has_room(feet, 0) {
            self.perches.insert(feet.xz(), Perch { feet, is_bottom_slab: block.fill == Fill::Bottom });
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    pub(super) fn is_taken(&self, position: IVec3) -> bool {
        self.placed.contains_key(&position)
    }

    /// Of a block that others can be placed against.
    pub(super) fn fill_at(&self, position: IVec3) -> Option<Fill> {
        self.placed.get(&position).filter(|block| block.part != Part::Light).map(|block| block.fill)
    }

    pub(super) fn perch(&self, column: IVec2) -> Option<Perch> {
        self.perches.get(&column).copied()
    }

    /// Whether the build leaves room for a player at `feet`, and on a pillar of some `height` there.
    pub(super) fn has_room(&self, feet: IVec3, height: i32) -> bool {
        (0..height + 2).all(|up| !self.planned.contains(&(feet + up * IVec3::Y)))
    }

    /// Whether a `block` goes in the right way, if it is placed against one of some `fill` across one `face`.
    ///
    /// A chain or a log points at the face that is clicked. A tower's lowest log is in the deck, and may lie as it likes.
    pub(super) fn suits(&self, block: &Block, face: IVec3, fill: Fill) -> bool {
        let is_planned = |up: i32| self.planned.contains(&(block.position + up * IVec3::Y));
        let is_foot_of_tower = block.part == Part::Tower && is_planned(1) && !is_planned(-1);
        let must_point = self.follows_line[block.part as usize] && !is_foot_of_tower;
        // A light stands on a bridge, and hangs under a line.
        let is_held = block.part != Part::Light || face.y == if self.floor == Part::Deck { -1 } else { 1 };
        is_held && (!must_point || face[block.axis as usize] != 0) && block.goes_against(face, fill)
    }
}
