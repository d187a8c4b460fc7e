//! A build as every format wants it: a palette, and cells that point into it.

use std::collections::HashMap;

use hangtime::catenary::Block;
use hangtime::glam::IVec3;
use hangtime::{Error, Result};

use super::state::{Material, State};

pub(super) struct Scene {
    /// Air comes first. There are under 200 states of any one block, so an index fits a byte.
    pub(super) palette: Vec<State>,
    /// Positions from `corner`, with their index in the palette.
    pub(super) cells: Vec<(IVec3, u8)>,
    /// The least corner of the box around the build, in the world.
    pub(super) corner: IVec3,
    pub(super) size: IVec3,
    /// The first post, in the world: where to stand to paste.
    pub(super) anchor: IVec3,
}

impl Scene {
    pub(super) fn new(blocks: &[Block], anchor: IVec3, material: &Material) -> Self {
        let filled: HashMap<IVec3, usize> = blocks.iter().map(|block| (block.position, 0)).collect();
        let corner = blocks.iter().fold(anchor, |corner, block| corner.min(block.position));
        let size = blocks.iter().fold(anchor, |far, block| far.max(block.position)) - corner + 1;
        let mut palette = vec![State::air()];
        let mut cell = |block: &Block| {
            let state = material.state(block, &|position| filled.contains_key(&position));
            let index = palette.iter().position(|known| *known == state).unwrap_or(palette.len());
            palette.extend((index == palette.len()).then_some(state));
            (block.position - corner, index as u8)
        };
        let cells = blocks.iter().map(&mut cell).collect();
        Self { palette, cells, corner, size, anchor }
    }

    /// The palette index of every cell in the box, with the axes in `order` from the fastest to the slowest.
    pub(super) fn dense(&self, order: [usize; 3], most: u32) -> Result<Vec<u8>> {
        let IVec3 { x, y, z } = self.size;
        let volume = self.size.as_dvec3().element_product();
        if volume > f64::from(most) || self.size.max_element() > i16::MAX.into() {
            let message = format!(
                "This format stores all the air in a box of {x} × {y} × {z}, and holds {} million cells, 32,767 a side. \
                 Use \"nbt\" or \"mcfunction\", which store only the blocks, or build it in parts.",
                most / 1_000_000
            );
            return Err(Error::limit("format", message));
        }
        let mut indices = vec![0; volume as usize];
        for &(position, state) in &self.cells {
            let place = order.iter().rev().fold(0, |place, &axis| place * self.size[axis] + position[axis]);
            indices[place as usize] = state;
        }
        Ok(indices)
    }
}
