//! A build that is part way done: what can be stood on, and what a block can be placed against.

use glam::{IVec2, IVec3, Vec3Swizzles};
use hangtime::catenary::{Block, Build, Fill, Part};
use hangtime_formats::minecraft::Guide;
use rustc_hash::{FxHashMap, FxHashSet};

/// Kinds of block that a player can see past.
const THIN: [&str; 7] = ["chain", "_fence", "_bars", "_pane", "_rod", "torch", "candle"];

/// Somewhere to stand that will keep its headroom.
#[derive(Clone, Copy)]
pub(super) struct Perch {
    /// The block above it.
    pub(super) feet: IVec3,
    pub(super) is_bottom_slab: bool,
}

/// A block that has been placed.
#[derive(Clone, Copy)]
pub(super) struct Occupant {
    pub(super) fill: Fill,
    /// Whether others can be placed against it.
    pub(super) holds: bool,
    /// Whether it hides what is behind it.
    pub(super) is_solid: bool,
}

impl Occupant {
    pub(super) const SCAFFOLD: Self = Self { fill: Fill::Whole, holds: true, is_solid: true };
}

pub(super) struct Site {
    planned: FxHashSet<IVec3>,
    placed: FxHashMap<IVec3, Occupant>,
    /// By column.
    perches: FxHashMap<IVec2, Perch>,
    /// What is walked on.
    floor: Part,
    /// By part.
    follows_line: Vec<bool>,
    /// By part.
    is_thin: Vec<bool>,
}

impl Site {
    pub(super) fn new(build: &Build, blocks: &[Block], guide: &Guide) -> Self {
        Self {
            planned: blocks.iter().map(|block| block.position).collect(),
            placed: FxHashMap::default(),
            perches: FxHashMap::default(),
            floor: if build.bridge.is_some() { Part::Deck } else { Part::Cable },
            follows_line: guide.follows_line.clone(),
            is_thin: guide.blocks.iter().map(|name| THIN.iter().any(|kind| name.ends_with(kind))).collect(),
        }
    }

    pub(super) fn add_bank(&mut self, feet: IVec3) {
        self.perches.insert(feet.xz(), Perch { feet, is_bottom_slab: false });
    }

    pub(super) fn place(&mut self, block: Block) {
        self.placed.insert(block.position, self.occupant(&block));
        let feet = block.position + IVec3::Y;
        if block.part == self.floor && self.has_room(feet, 0) {
            self.perches.insert(feet.xz(), Perch { feet, is_bottom_slab: block.fill == Fill::Bottom });
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    pub(super) fn at(&self, position: IVec3) -> Option<Occupant> {
        self.placed.get(&position).copied()
    }

    pub(super) fn occupant(&self, block: &Block) -> Occupant {
        let holds = block.part != Part::Light;
        Occupant { fill: block.fill, holds, is_solid: holds && !self.is_thin[block.part as usize] }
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
