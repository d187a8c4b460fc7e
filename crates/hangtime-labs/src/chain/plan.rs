//! Instructions for building by hand.

use glam::IVec3;
use hangtime::Result;
use hangtime::catenary::{Block, Build, Fill};
use serde::Serialize;
use tsify::Tsify;

/// A build's centre line, cut into straight runs.
#[derive(Debug, Serialize, Tsify)]
pub struct Plan {
    /// In order from the first end.
    pub runs: Vec<Run>,
}

/// Blocks laid in a straight line, and the step that leads on from them.
#[derive(Debug, Serialize, Tsify)]
pub struct Run {
    /// The first block.
    pub from: IVec3,
    /// The last block.
    pub to: IVec3,
    /// How many there are.
    pub count: usize,
    /// From this run's last block to the next run's first. Zero after the last run.
    pub step: IVec3,
    /// What is laid in each.
    pub fill: RunFill,
}

/// What is laid in each place of a run.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum RunFill {
    /// A whole block.
    Whole,
    /// A bottom slab.
    Bottom,
    /// A top slab.
    Top,
}

impl Plan {
    /// Plans the centre line of a `build` that is not a bridge.
    pub fn new(mut build: Build) -> Result<Self> {
        build.deck_width = 1;
        build.thickness = 1;
        build.light_every = None;
        let blocks = build.blocks()?;
        let mut runs = Vec::new();
        let mut unplanned = &blocks[..];
        while let Some(first) = unplanned.first() {
            let count = run_length(unplanned);
            let last = unplanned[count - 1].position;
            unplanned = &unplanned[count..];
            runs.push(Run {
                from: first.position,
                to: last,
                count,
                step: unplanned.first().map_or(IVec3::ZERO, |next| next.position - last),
                fill: first.fill.into(),
            });
        }
        Ok(Self { runs })
    }
}

/// How many of the first blocks are alike and in line. Only a line along an axis can be laid without looking.
fn run_length(blocks: &[Block]) -> usize {
    let [first, second, ..] = blocks else { return 1 };
    let heading = second.position - first.position;
    if heading.abs().element_sum() != 1 {
        return 1;
    }
    let carries_on =
        |pair: &&[Block]| pair[1].position - pair[0].position == heading && pair[1].fill == first.fill;
    1 + blocks.windows(2).take_while(carries_on).count()
}

impl From<Fill> for RunFill {
    fn from(fill: Fill) -> Self {
        match fill {
            Fill::Whole => Self::Whole,
            Fill::Bottom => Self::Bottom,
            Fill::Top => Self::Top,
        }
    }
}
