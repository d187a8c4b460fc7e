//! The columns that are walked on, each with its level, and the edge that encloses them.

use glam::{IVec2, Vec3Swizzles, ivec2};
use rustc_hash::FxHashMap;

use super::span::Span;
use super::strip::{Lane, Strip};
use crate::catenary::{Axis, Facing};
use crate::{Error, Result};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
const CORNERS: [IVec2; 4] = [ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];
/// So many blocks beyond each end are the way on and off, and are left open.
const APPROACH: f64 = 2.0;

/// A column that is walked on.
#[derive(Clone, Copy)]
pub(super) struct Tread {
    pub(super) column: IVec2,
    /// The height of its surface, in half blocks.
    pub(super) level: i32,
    pub(super) axis: Axis,
    /// Its span's.
    strip: Strip,
}

/// A column beside the treads.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) column: IVec2,
    /// The levels of the lowest and the highest tread beside it.
    pub(super) low: i32,
    pub(super) high: i32,
    pub(super) axis: Axis,
}

#[derive(Default)]
pub(super) struct Walkway {
    /// In order from the first post.
    pub(super) treads: Vec<Tread>,
    /// They join face to face, as fences need.
    pub(super) edges: Vec<Edge>,
    levels: FxHashMap<IVec2, i32>,
    edge_indices: FxHashMap<IVec2, usize>,
}

/// The y of the first whole block above a `level`.
pub(super) fn row_above(level: i32) -> i32 {
    (level + 1).div_euclid(2)
}

impl Walkway {
    pub(super) fn new(spans: &[Span]) -> Result<Self> {
        let mut walkway = Self::default();
        for (index, span) in spans.iter().enumerate() {
            if index > 0 {
                for column in outside_of_turn(&spans[index - 1], span) {
                    walkway.add_tread(span, column)?;
                }
            }
            for column in span.strip.columns(Lane::Walk, 0.0..=1.0) {
                walkway.add_tread(span, column)?;
            }
        }
        walkway.find_edges(|column| is_on_approach(spans, column));
        Ok(walkway)
    }

    pub(super) fn edge(&self, column: IVec2) -> Option<Edge> {
        self.edge_indices.get(&column).map(|&index| self.edges[index])
    }

    /// The y of the top of the rail on an edge. Fences join only on the level, so it reaches up to the foot of the next.
    pub(super) fn rail_top(&self, edge: Edge) -> i32 {
        let neighbours = SIDES.iter().filter_map(|&side| self.edge(edge.column + side));
        row_above(neighbours.map(|neighbour| neighbour.low).fold(edge.high, i32::max))
    }

    /// The way that a tread's stairs rise, if it is a whole block above one beside it.
    ///
    /// On a diagonal there may be two of those. It takes the one on the centre line, so that that can always be walked.
    pub(super) fn stairs(&self, Tread { column, level, strip, .. }: Tread) -> Option<Facing> {
        let foot = |facing: &Facing| column - facing.step().xz();
        let centre_line = Strip { width: 0.0, ..strip };
        let is_central = |column: IVec2| centre_line.lane(column) == Some(Lane::Walk);
        let ways_up =
            Facing::ALL.into_iter().filter(|facing| self.levels.get(&foot(facing)) == Some(&(level - 2)));
        ways_up.max_by_key(|facing| {
            (
                is_central(column) && is_central(foot(facing)),
                facing.step().xz().dot(strip.run.as_ivec2()).abs(),
            )
        })
    }

    fn add_tread(&mut self, span: &Span, column: IVec2) -> Result<()> {
        let level = span.level(column);
        let earlier = self.levels.insert(column, level);
        let most_rise = if level % 2 == 0 { 2 } else { 1 };
        let is_a_jump = |&side: &IVec2| {
            self.levels.get(&(column + side)).is_some_and(|next| next.abs_diff(level) > most_rise)
        };
        if earlier.is_some_and(|earlier| earlier != level) || SIDES.iter().any(is_a_jump) {
            let message = format!(
                "The `bridge` runs into itself at x = {}, z = {}. Move the `posts` apart, or build it in parts.",
                column.x, column.y
            );
            return Err(Error::invalid("posts", message));
        }
        if earlier.is_none() {
            self.treads.push(Tread { column, level, axis: span.axis(), strip: span.strip });
        }
        Ok(())
    }

    fn find_edges(&mut self, is_open: impl Fn(IVec2) -> bool) {
        let treads = std::mem::take(&mut self.treads);
        for tread in &treads {
            let is_barred = SIDES
                .map(|side| tread.column + side)
                .map(|next| !self.levels.contains_key(&next) && !is_open(next));
            for (turn, side) in SIDES.into_iter().enumerate().filter(|&(turn, _)| is_barred[turn]) {
                self.add_edge(tread, side);
                // Two barred sides meet only at a corner, so a third column joins them.
                let corner = tread.column + CORNERS[turn];
                if is_barred[(turn + 1) % 4] && !self.levels.contains_key(&corner) && !is_open(corner) {
                    self.add_edge(tread, CORNERS[turn]);
                }
            }
        }
        self.treads = treads;
    }

    fn add_edge(&mut self, &Tread { column, level, axis, .. }: &Tread, offset: IVec2) {
        let column = column + offset;
        let index = *self.edge_indices.entry(column).or_insert_with(|| {
            self.edges.push(Edge { column, low: level, high: level, axis });
            self.edges.len() - 1
        });
        let edge = &mut self.edges[index];
        edge.low = edge.low.min(level);
        edge.high = edge.high.max(level);
    }
}

/// The wedge that two strips leave between them, rounded off.
fn outside_of_turn(before: &Span, after: &Span) -> impl Iterator<Item = IVec2> {
    let radius = 0.5 * after.strip.width;
    let reach = radius as i32;
    let square = (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |z| ivec2(x, z)));
    let disc = square.filter(move |offset| offset.as_dvec2().length() < radius);
    disc.map(|offset| after.strip.start + offset)
        .filter(|&column| before.strip.share(column) > 1.0 && after.strip.share(column) < 0.0)
}

fn is_on_approach(spans: &[Span], column: IVec2) -> bool {
    let first = spans[0].strip;
    let last = spans[spans.len() - 1].strip;
    let overshoots = [(first, -first.share(column)), (last, last.share(column) - 1.0)];
    overshoots.into_iter().any(|(strip, share)| {
        0.0 < share && share * strip.length() <= APPROACH && strip.lane(column) == Some(Lane::Walk)
    })
}
