//! The blocks of a bridge: its deck, and the rails, towers, cables, hangers and lights on its edges.

use std::ops::RangeInclusive;

use glam::{DVec3, IVec2, IVec3};

use super::mending::mend;
use super::span::{ROUNDING, Span};
use super::strip::Lane;
use super::walkway::{Edge, Tread, Walkway, row_above};
use super::{Bridge, Style};
use crate::catenary::blocks::{Laid, stations};
use crate::catenary::{Axis, Block, Build, Connect, Fill, Hang, Part};

/// A beam between towers is at least this far above a player's feet, which leaves headroom on a rising deck.
const LOWEST_BEAM: i32 = 4;
/// A tower of this height has a second beam, half way up.
const TALL_TOWER: i32 = 10;

pub(super) struct Fittings<'a> {
    bridge: Bridge,
    walkway: &'a Walkway,
    tower_height: i32,
    laid: Laid,
}

/// The edges along one side of a span, from tower to tower.
struct Side<'a> {
    span: &'a Span,
    edges: Vec<Edge>,
}

fn at(column: IVec2, y: i32) -> IVec3 {
    IVec3::new(column.x, y, column.y)
}

impl<'a> Fittings<'a> {
    /// Where two parts want one place, the one that is laid first has it.
    pub(super) fn lay(bridge: Bridge, walkway: &'a Walkway, spans: &[Span], tower_height: i32) -> Vec<Block> {
        let mut fittings = Self { bridge, walkway, tower_height, laid: Laid::default() };
        let sides_of =
            |span| Some([Side::new(span, Lane::Left, walkway)?, Side::new(span, Lane::Right, walkway)?]);
        let pairs: Vec<[Side; 2]> = spans.iter().filter_map(sides_of).collect();

        walkway.treads.iter().for_each(|&tread| fittings.tread(tread));
        pairs.iter().for_each(|pair| fittings.towers(pair));
        if bridge.rails {
            walkway.edges.iter().for_each(|&edge| fittings.rail(edge));
        }
        for side in pairs.iter().flatten() {
            match bridge.style {
                Style::Rope => fittings.lights(side, &[]),
                Style::Suspension => fittings.suspend(side),
            }
        }
        mend(&mut fittings.laid, walkway);
        fittings.laid.blocks
    }

    fn tread(&mut self, tread: Tread) {
        let block = Block::whole(at(tread.column, row_above(tread.level) - 1), tread.axis, Part::Deck);
        match self.walkway.stairs(tread) {
            None => self.laid.add(block.filled(if tread.level % 2 == 0 { Fill::Top } else { Fill::Bottom })),
            stairs => {
                self.laid.add(Block { stairs, ..block });
                // A slab under them joins them to the tread at their foot, so that a flight can be built from itself.
                self.laid.add(Block { position: block.position - IVec3::Y, ..block.filled(Fill::Top) });
            }
        }
    }

    /// What stands on an edge needs a flat top under it. Beside a bottom slab, that takes a double one.
    fn kerb(&mut self, Edge { column, low, axis, .. }: Edge) {
        let fill = if low % 2 == 0 { Fill::Top } else { Fill::Whole };
        self.laid.add(Block::whole(at(column, row_above(low) - 1), axis, Part::Deck).filled(fill));
    }

    fn rail(&mut self, edge: Edge) {
        self.kerb(edge);
        self.stack(edge.column, row_above(edge.low)..=self.walkway.rail_top(edge), edge.axis, Part::Rail);
    }

    /// One at each end of each side.
    fn towers(&mut self, pair: &[Side; 2]) {
        for (end, floor) in pair[0].span.floors.into_iter().enumerate() {
            let feet = pair.each_ref().map(|side| side.ends()[end]);
            for edge in feet {
                let top = self.walkway.rail_top(edge).max(floor + self.tower_height);
                self.stack(edge.column, row_above(edge.low) - 1..=top, Axis::Y, Part::Tower);
            }
            if self.tower_height >= LOWEST_BEAM {
                self.beam(feet, floor + self.tower_height);
            }
            if self.tower_height >= TALL_TOWER {
                self.beam(feet, floor + self.tower_height / 2);
            }
        }
    }

    fn beam(&mut self, [left, right]: [Edge; 2], y: i32) {
        let ends = [DVec3::ZERO, at(right.column - left.column, 0).as_dvec3()];
        let line = Build { connect: Connect::Face, ..Build::new(&ends, Hang::Slack(0.0)) };
        for block in line.blocks().expect("a beam is within every limit") {
            self.laid.add(Block::whole(at(left.column, y) + block.position, block.axis, Part::Tower));
        }
    }

    fn suspend(&mut self, side: &Side) {
        let hung = side.indices_every(self.bridge.hanger_every);
        let cable_bottoms = self.cable(side);
        self.lights(side, &hung);
        for index in hung {
            let edge = side.edges[index];
            self.kerb(edge);
            self.stack(edge.column, row_above(edge.low)..=cable_bottoms[index] - 1, Axis::Y, Part::Hanger);
        }
    }

    /// Lays a cable whose blocks join face to face, and gives its lowest y in each column.
    fn cable(&mut self, Side { span, edges }: &Side) -> Vec<i32> {
        // A column's blocks run from the height at which the curve comes in to the height at which it leaves.
        let between = edges
            .windows(2)
            .map(|pair| span.progress(pair[0].column).midpoint(span.progress(pair[1].column)));
        let walls: Vec<f64> = [0.0].into_iter().chain(between).chain([1.0]).collect();
        let top = span.floors[0] + self.tower_height;
        let mut bottoms = Vec::new();
        for (edge, walls) in edges.iter().zip(walls.windows(2)) {
            let heights = [walls[0], walls[1]].map(|share| span.curve.height(share));
            let slope = (heights[1] - heights[0]) / ((walls[1] - walls[0]) * span.hanging_length());
            let rows = heights.map(|height| top + height.round() as i32);
            let bottom = rows[0].min(rows[1]);
            self.stack(
                edge.column,
                bottom..=rows[0].max(rows[1]),
                Axis::of(span.strip.run, slope),
                Part::Cable,
            );
            bottoms.push(bottom);
        }
        bottoms
    }

    /// Each stands on whatever is on its edge. One that would be in the way of a hanger moves on by a column.
    fn lights(&mut self, side: &Side, hung: &[usize]) {
        let Some(every) = self.bridge.light_every else { return };
        let last = side.edges.len() - 1;
        for index in side.indices_every(every) {
            let is_taken = 0 < index && index < last && hung.binary_search(&index).is_ok();
            let edge = side.edges[index + usize::from(is_taken)];
            self.kerb(edge);
            let mut place = at(edge.column, row_above(edge.low));
            while matches!(self.laid.part_at(place), Some(Part::Rail | Part::Tower)) {
                place.y += 1;
            }
            self.laid.add(Block::whole(place, Axis::Y, Part::Light));
        }
    }

    fn stack(&mut self, column: IVec2, rows: RangeInclusive<i32>, axis: Axis, part: Part) {
        for y in rows {
            self.laid.add(Block::whole(at(column, y), axis, part));
        }
    }
}

impl<'a> Side<'a> {
    /// `None` if other spans' treads cover the whole of it.
    fn new(span: &'a Span, lane: Lane, walkway: &Walkway) -> Option<Self> {
        let columns = span.strip.columns(lane, span.hanging[0]..=span.hanging[1]);
        let edges: Vec<Edge> = columns.into_iter().filter_map(|column| walkway.edge(column)).collect();
        (!edges.is_empty()).then_some(Self { span, edges })
    }

    fn ends(&self) -> [Edge; 2] {
        [self.edges[0], self.edges[self.edges.len() - 1]]
    }

    /// The indices of edges that are `every` blocks apart, ascending and each once.
    fn indices_every(&self, every: usize) -> Vec<usize> {
        let length = self.span.hanging_length();
        let is_before =
            |edge: &Edge, station: f64| self.span.progress(edge.column) * length < station - ROUNDING;
        let index_at = |station| self.edges.partition_point(|edge| is_before(edge, station));
        let mut indices: Vec<usize> =
            stations(length, every).map(index_at).map(|index| index.min(self.edges.len() - 1)).collect();
        indices.dedup();
        indices
    }
}
