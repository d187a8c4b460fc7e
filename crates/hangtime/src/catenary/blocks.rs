//! Blocks, and a growing list of them.

use std::collections::hash_map::Entry;

use glam::{DVec2, IVec3};
use rustc_hash::FxHashMap;

/// How each block touches the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Connect {
    /// By at least a corner: the thinnest line.
    #[default]
    Corner,
    /// By a whole face, as fences and walls need.
    Face,
}

/// The axis that the curve most nearly follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// East and west.
    X,
    /// Up and down.
    Y,
    /// North and south.
    Z,
}

/// How much of a block is filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    /// All of it.
    Whole,
    /// A bottom slab.
    Bottom,
    /// A top slab.
    Top,
}

/// A point of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    /// Towards −z.
    North,
    /// Towards +x.
    East,
    /// Towards +z.
    South,
    /// Towards −x.
    West,
}

impl Facing {
    /// Clockwise from above, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The one that is nearest to a level `direction`, in x and z.
    pub fn nearest(direction: DVec2) -> Self {
        match (direction.x.abs() >= direction.y.abs(), direction.x >= 0.0, direction.y >= 0.0) {
            (true, true, _) => Self::East,
            (true, false, _) => Self::West,
            (false, _, true) => Self::South,
            (false, _, false) => Self::North,
        }
    }

    /// One block that way.
    pub fn step(self) -> IVec3 {
        [IVec3::NEG_Z, IVec3::X, IVec3::Z, IVec3::NEG_X][self as usize]
    }

    /// As the game has it.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

/// From a block to each of the six that share a face with it.
pub const FACES: [IVec3; 6] = [IVec3::NEG_Y, IVec3::X, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z, IVec3::Y];

/// What a block is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// What is walked on, and the kerb beside it.
    Deck,
    /// What keeps a player on the deck.
    Rail,
    /// A suspension bridge's cables, or a plain line.
    Cable,
    /// What hangs the deck from a cable, or a light from a line.
    Hanger,
    /// The uprights at each post, and the beams between them.
    Tower,
    /// A lamp.
    Light,
}

impl Part {
    /// Every part, in the order of their discriminants.
    pub const ALL: &[Self] = &[Self::Deck, Self::Rail, Self::Cable, Self::Hanger, Self::Tower, Self::Light];

    /// Its name in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Self::Deck => "deck",
            Self::Rail => "rail",
            Self::Cable => "cable",
            Self::Hanger => "hanger",
            Self::Tower => "tower",
            Self::Light => "light",
        }
    }
}

/// One block of a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// Its world coordinates.
    pub position: IVec3,
    /// The way that the curve runs through it.
    pub axis: Axis,
    /// How much of it is filled.
    pub fill: Fill,
    /// What it is there for.
    pub part: Part,
    /// If it is stairs, the way that they rise. Its `fill` is then [`Fill::Whole`].
    pub stairs: Option<Facing>,
}

impl Axis {
    /// For a line that goes along a level `run`, in x and z, at some `slope`.
    pub(super) fn of(run: DVec2, slope: f64) -> Self {
        let run = run.abs();
        if run == DVec2::ZERO || slope.abs() * run.length() > run.max_element() {
            Self::Y
        } else if run.x >= run.y {
            Self::X
        } else {
            Self::Z
        }
    }
}

impl Block {
    pub(super) fn whole(position: IVec3, axis: Axis, part: Part) -> Self {
        Self { position, axis, fill: Fill::Whole, part, stairs: None }
    }

    pub(super) fn filled(self, fill: Fill) -> Self {
        Self { fill, ..self }
    }

    /// The half of a side that a player must click to place it. It is [`Fill::Whole`] if either will do.
    pub fn half_to_click(&self) -> Fill {
        if self.stairs.is_some() { Fill::Bottom } else { self.fill }
    }

    /// Whether a player can place it, the right way up, against a block of some `fill` that lies across one `face`.
    ///
    /// Slabs and stairs take the half that is clicked. A slab on the open side of another only makes that a double one.
    pub fn goes_against(&self, face: IVec3, fill: Fill) -> bool {
        let half = self.half_to_click();
        let may_be_slab = self.stairs.is_none() && matches!(self.part, Part::Deck | Part::Cable);
        match face.y {
            0 => half == Fill::Whole || fill == Fill::Whole || half == fill,
            -1 => half != Fill::Top && !(may_be_slab && fill == Fill::Bottom),
            _ => half != Fill::Bottom && !(may_be_slab && fill == Fill::Top),
        }
    }
}

/// Blocks in the order that they were laid. The first to be laid in a place keeps it.
#[derive(Default)]
pub(super) struct Laid {
    pub(super) blocks: Vec<Block>,
    indices: FxHashMap<IVec3, usize>,
}

impl Laid {
    pub(super) fn part_at(&self, position: IVec3) -> Option<Part> {
        self.index_at(position).map(|index| self.blocks[index].part)
    }

    pub(super) fn index_at(&self, position: IVec3) -> Option<usize> {
        self.indices.get(&position).copied()
    }

    pub(super) fn add(&mut self, block: Block) {
        match self.indices.entry(block.position) {
            Entry::Vacant(entry) => {
                entry.insert(self.blocks.len());
                self.blocks.push(block);
            }
            // A top slab and a bottom slab make a whole block.
            Entry::Occupied(entry) => {
                let earlier = &mut self.blocks[*entry.get()];
                if earlier.part == block.part && earlier.fill != block.fill {
                    earlier.fill = Fill::Whole;
                }
            }
        }
    }
}

/// Distances along a `length` that are `every` blocks apart, with as much left over at one end as at the other.
pub(super) fn stations(length: f64, every: usize) -> impl Iterator<Item = f64> {
    let gaps = length as usize / every;
    let first = 0.5 * (length - (gaps * every) as f64);
    (0..=gaps).map(move |gap| first + (gap * every) as f64)
}
