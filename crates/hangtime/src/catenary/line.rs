//! A plain line of blocks, with its width, thickness and lights.

use glam::{DVec3, IVec3, Vec3Swizzles};

use super::blocks::{Laid, stations};
use super::trace::{Cell, Span};
use super::{Axis, Block, Build, Catenary, Chain, Fill, Hang, Part};
use crate::{Error, Result, limits};

impl Build<'_> {
    pub(super) fn lay_line(&self, curves: &[Catenary]) -> Result<Vec<Block>> {
        self.check_size(curves)?;
        let lines = (0..curves.len()).map(|span| self.centre_line(span)).collect::<Result<Vec<_>>>()?;
        let mut laid = Laid::default();
        for (span, line) in lines.iter().enumerate() {
            let brush = self.brush(span);
            for block in line {
                for &offset in &brush {
                    laid.add(Block { position: block.position + offset, ..*block });
                }
            }
        }
        if let Some(every) = self.light_every {
            lines.iter().for_each(|line| hang_lights(&mut laid, line, every));
        }
        Ok(laid.blocks)
    }

    /// The offsets of the blocks that are laid for each one of the centre line: a disc in each lane.
    fn brush(&self, span: usize) -> Vec<IVec3> {
        let [from, to] = self.ends_of(span);
        let run = (to - from).abs();
        let [forwards, sideways] = if run.x >= run.z { [IVec3::X, IVec3::Z] } else { [IVec3::Z, IVec3::X] };
        let centred = |count: usize| -(count as i32 - 1) / 2..=count as i32 / 2;
        // In half blocks from the middle of the disc, which for an even thickness lies between two blocks.
        let thickness = self.thickness as i32;
        let from_middle = |steps: i32| 2 * steps - (1 - thickness % 2);

        let mut brush = Vec::new();
        for lane in centred(self.deck_width) {
            for ahead in centred(self.thickness) {
                for down in centred(self.thickness) {
                    if from_middle(ahead).pow(2) + from_middle(down).pow(2) < thickness.pow(2) {
                        brush.push(sideways * lane + forwards * ahead - IVec3::Y * down);
                    }
                }
            }
        }
        brush
    }

    /// The centre line of one span.
    ///
    /// It is always traced from the same end, and at the origin. So swapping or moving the ends keeps its shape.
    fn centre_line(&self, span: usize) -> Result<Vec<Block>> {
        let [from, to] = self.ends_of(span);
        let is_reversed = [to.x, to.z, to.y] < [from.x, from.z, from.y];
        let [start, end] = if is_reversed { [to, from] } else { [from, to] };
        // An arch is traced as a chain, and turned over.
        let flip = IVec3::new(1, if self.arch { -1 } else { 1 }, 1);
        let reach = (end - start) * flip;
        let hang = if let Hang::LowestHeight(height) = self.hang_of(span) {
            Hang::LowestHeight(height - f64::from(start.y))
        } else {
            self.hang_of(span)
        };
        let curve =
            Chain { weight: self.weight, ..Chain::new(DVec3::ZERO, reach.as_dvec3(), hang) }.solve()?;

        let rows = if self.slabs { 2 } else { 1 };
        let span = Span { curve: &curve, end: reach.with_y(reach.y * rows), rows: rows.into() };
        let mut cells = span.trace(self.connect);
        if is_reversed {
            cells.reverse();
        }
        Ok(cells
            .into_iter()
            .map(|Cell { position, axis }| self.block(start, position * flip, axis))
            .collect())
    }

    /// The block that holds a `cell`, which is counted from `start`.
    fn block(&self, start: IVec3, cell: IVec3, axis: Axis) -> Block {
        if !self.slabs {
            return Block::whole(start + cell, axis, Part::Cable);
        }
        // The ends are top slabs, so that a deck starts level with the blocks beside it.
        let fill = if cell.y % 2 == 0 { Fill::Top } else { Fill::Bottom };
        Block::whole(start + cell.with_y((cell.y + 1).div_euclid(2)), axis, Part::Cable).filled(fill)
    }

    fn check_size(&self, curves: &[Catenary]) -> Result<()> {
        // A line steps along one axis at a time: across, down to its lowest point, and up again.
        let steps = |curve: &Catenary| {
            let Chain { from, to, .. } = curve.chain;
            let lowest = curve.lowest().y;
            (to.x - from.x).abs()
                + (to.z - from.z).abs()
                + (from.y - lowest).abs()
                + (to.y - lowest).abs()
                + 1.0
        };
        let section = self.deck_width * self.thickness;
        if curves.iter().map(steps).sum::<f64>() * section as f64 <= limits::BLOCKS as f64 {
            return Ok(());
        }
        let message = "This build passes through more than 1,000,000 blocks; shorten it, narrow the deck, or make it in parts.";
        Err(Error::limit(if self.deck_width > 1 { "deck_width" } else { "to" }, message))
    }
}

/// Each light has a hanger of its own, because the game drops a lantern that hangs straight from a level chain.
fn hang_lights(laid: &mut Laid, line: &[Block], every: usize) {
    let distance = |block: &Block| (block.position - line[0].position).xz().as_dvec2().length();
    let length = line.last().map_or(0.0, distance);
    // The ends are fixed to something, which leaves no room under them.
    for station in stations(length, every).filter(|&station| 1.0 <= station && station <= length - 1.0) {
        let mut place = line[line.partition_point(|block| distance(block) < station)].position;
        while laid.part_at(place).is_some() {
            place.y -= 1;
        }
        laid.add(Block::whole(place, Axis::Y, Part::Hanger));
        laid.add(Block::whole(place - IVec3::Y, Axis::Y, Part::Light));
    }
}
