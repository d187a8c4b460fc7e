//! A build as every format wants it: a palette, and cells that point into it.

use hangtime::catenary::Build;
use hangtime::glam::IVec3;
use hangtime::{Error, Result};

use super::materials::Materials;
use super::placement::{Placement, Shapes};
use super::state::State;
use super::version::Version;

pub(super) struct Scene {
    /// In the game.
    pub(super) name: String,
    /// Air comes first.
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
    pub(super) fn new(build: &Build, materials: &Materials, version: Version, name: String) -> Result<Self> {
        let blocks = &build.blocks()?;
        let anchor = build.posts[0].floor().as_ivec3();
        let corner = blocks.iter().fold(anchor, |corner, block| corner.min(block.position));
        let size = blocks.iter().fold(anchor, |far, block| far.max(block.position)) - corner + 1;
        let mut scene = Self { name, palette: vec![State::air()], cells: Vec::new(), corner, size, anchor };

        let shapes = Shapes::new(blocks, |part| materials.of(part).shape);
        // A build has few kinds of placement, and a state is slow to work out.
        let mut indices: Vec<(Placement, u8)> = Vec::new();
        for block in blocks {
            let placement = shapes.placement(block, build.bridge.is_none());
            let index = match indices.iter().find(|(known, _)| *known == placement) {
                Some(&(_, index)) => index,
                None => {
                    let stairs = block.stairs.map(|_| materials.stairs(version)).transpose()?;
                    let material = stairs.as_ref().unwrap_or(materials.of(block.part));
                    let index = scene.index_of(material.state(placement))?;
                    indices.push((placement, index));
                    index
                }
            };
            scene.cells.push((block.position - corner, index));
        }
        Ok(scene)
    }

    /// Adds it to the palette if it is new. An index is a byte, which keeps a box of air small.
    fn index_of(&mut self, state: State) -> Result<u8> {
        let index = self.palette.iter().position(|known| *known == state).unwrap_or(self.palette.len());
        if index == self.palette.len() {
            self.palette.push(state);
        }
        let message = "This build has more than 255 block states; use walls for fewer of its `materials`.";
        index.try_into().map_err(|_| Error::limit("materials", message))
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
