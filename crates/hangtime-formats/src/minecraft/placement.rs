//! All that decides a block's state, besides its material. A pasted fence keeps the links that it was saved with.

use std::collections::HashMap;

use hangtime::catenary::{Axis, Block, Facing, Fill, Part};
use hangtime::glam::IVec3;

use super::material::Shape;

pub(super) const SIDES: [(&str, IVec3); 4] =
    [("east", IVec3::X), ("north", IVec3::NEG_Z), ("south", IVec3::Z), ("west", IVec3::NEG_X)];

/// How a fence or a wall joins the block on one side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    None,
    Low,
    /// Up to a link above it.
    Tall,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Placement {
    pub(super) part: Part,
    pub(super) axis: Axis,
    pub(super) fill: Fill,
    /// In the order of [`SIDES`].
    pub(super) links: [Link; 4],
    is_covered: bool,
    /// Whether it is a light under a line.
    pub(super) is_hung: bool,
    /// The way that stairs rise, and their `shape` property.
    pub(super) stairs: Option<(Facing, &'static str)>,
}

/// The shape of the block in each place.
pub(super) struct Shapes {
    shapes: HashMap<IVec3, Shape>,
    stairs: HashMap<IVec3, Facing>,
}

impl Link {
    /// As a wall's property has it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Low => "low",
            Self::Tall => "tall",
        }
    }
}

impl Placement {
    /// A wall has a post unless it runs straight through, with nothing on top.
    pub(super) fn has_post(self) -> bool {
        let [east, north, south, west] = self.links.map(|link| link != Link::None);
        let runs_straight = east == west && north == south && (east || north);
        !runs_straight || self.is_covered
    }
}

impl Shapes {
    pub(super) fn new(blocks: &[Block], shape_of: impl Fn(Part) -> Shape) -> Self {
        let shape = |block: &Block| match shape_of(block.part) {
            Shape::Slab if block.stairs.is_some() => Shape::Other,
            Shape::Slab if block.fill == Fill::Whole => Shape::Cube,
            shape @ (Shape::Fence | Shape::Bars | Shape::Wall | Shape::Slab | Shape::Cube | Shape::Other) => {
                shape
            }
        };
        Self {
            shapes: blocks.iter().map(|block| (block.position, shape(block))).collect(),
            stairs: blocks.iter().filter_map(|block| Some((block.position, block.stairs?))).collect(),
        }
    }

    /// A bridge's lights stand, and those of a plain line hang.
    pub(super) fn placement(
        &self,
        &Block { position, axis, fill, part, stairs, .. }: &Block,
        is_line: bool,
    ) -> Placement {
        let above = position + IVec3::Y;
        let link = |(_, side): (&str, IVec3)| match (self.joins(position, side), self.joins(above, side)) {
            (false, _) => Link::None,
            (true, false) => Link::Low,
            (true, true) => Link::Tall,
        };
        let is_covered = self.shapes.contains_key(&above);
        let is_hung = is_line && part == Part::Light;
        let stairs = stairs.map(|facing| (facing, self.stairs_shape(position, facing)));
        Placement { part, axis, fill, links: SIDES.map(link), is_covered, is_hung, stairs }
    }

    /// The game makes an outer corner of stairs whose back is against the side of others, unless they are in a row.
    /// It would make an inner one if their foot were, but a deck is always lower there.
    fn stairs_shape(&self, position: IVec3, facing: Facing) -> &'static str {
        let Some(&behind) = self.stairs.get(&(position + facing.step())) else { return "straight" };
        let is_in_row = self.stairs.get(&(position - behind.step())) == Some(&facing);
        match (is_in_row, facing.step().cross(behind.step()).y) {
            (false, 1) => "outer_left",
            (false, -1) => "outer_right",
            _ => "straight",
        }
    }

    /// As it is from the block that lies against one `side` of it. Only the back of straight stairs is a whole face.
    fn seen_from(&self, position: IVec3, side: IVec3) -> Option<Shape> {
        match self.stairs.get(&position) {
            Some(&facing) if facing.step() == side && self.stairs_shape(position, facing) == "straight" => {
                Some(Shape::Cube)
            }
            _ => self.shapes.get(&position).copied(),
        }
    }

    fn joins(&self, position: IVec3, side: IVec3) -> bool {
        let neighbour = || self.seen_from(position + side, -side);
        match self.shapes.get(&position) {
            Some(Shape::Fence) => matches!(neighbour(), Some(Shape::Fence | Shape::Cube)),
            Some(Shape::Bars | Shape::Wall) => {
                matches!(neighbour(), Some(Shape::Bars | Shape::Wall | Shape::Cube))
            }
            Some(Shape::Slab | Shape::Cube | Shape::Other) | None => false,
        }
    }
}
