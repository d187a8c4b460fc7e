//! Instructions for building by hand: a few blocks at a time, each lot from one place.

mod placing;
mod sight;
mod site;
mod siting;
mod stance;
mod supplies;

use glam::{DVec3, IVec3, Vec3Swizzles};
use hangtime::catenary::{Block, Build, Facing, Part};
use hangtime::{Error, Result};
use hangtime_formats::minecraft::Guide;
pub use placing::Placing;
use serde::Serialize;
use site::Site;
use siting::Choice;
pub use stance::{Pillar, Stance};
pub use supplies::Supplies;
use tsify::Tsify;

/// More than anyone would place by hand.
const MOST_BLOCKS: usize = 50_000;
/// So many blocks are looked through for one to bring forward.
const LOOK_AHEAD: usize = 2000;

/// Every step of a build.
#[derive(Debug, Serialize, Tsify)]
pub struct Plan {
    /// Indices of the build's blocks: its own order, but for those that are brought forward because they are in reach.
    pub order: Vec<usize>,
    /// They follow that order.
    pub steps: Vec<Step>,
    /// The most blocks of scaffold that stand at once, apart from any pillar from the ground.
    pub scaffold: usize,
}

/// A few blocks that can be reached from one place.
#[derive(Debug, Serialize, Tsify)]
pub struct Step {
    /// Where its blocks start in the order.
    pub first: usize,
    /// Where the player stands.
    pub stance: Stance,
    /// The point of the compass that they face.
    #[tsify(type = "\"north\" | \"east\" | \"south\" | \"west\"")]
    pub facing: &'static str,
    /// One for each of its blocks.
    pub placings: Vec<Placing>,
}

impl Plan {
    /// For a `build`, its `blocks`, and the `guide` that says what they are made of.
    pub fn new(build: &Build, blocks: &[Block], guide: &Guide) -> Result<Self> {
        if blocks.len() > MOST_BLOCKS {
            let message = "There is a guide only for builds of up to 50,000 blocks. Take it as a file, or build it in parts.";
            return Err(Error::limit("to", message));
        }
        let mut order = build.order(blocks);
        let mut ordered: Vec<Block> = order.iter().map(|&index| blocks[index]).collect();
        let mut site = Site::new(build, blocks, guide);
        let mut stance = Stance::on_bank(build, &site);
        site.add_bank(stance.feet);

        let mut steps = Vec::new();
        let mut first = 0;
        while first < ordered.len() {
            let mut bring_forward = |ordered: &mut [Block], to: usize, from: usize| {
                order[first + to..=first + from].rotate_right(1);
                ordered[first + to..=first + from].rotate_right(1);
            };
            let mut choice = siting::on_build(&site, stance, &ordered[first..]);
            if choice.is_none()
                && let Some(ahead) = stepping_stone(&site, stance, &ordered[first..])
            {
                bring_forward(&mut ordered, 0, ahead);
                choice = siting::on_build(&site, stance, &ordered[first..]);
            }
            // A block that nothing can be found for is still listed.
            let anyhow =
                Choice { stance, placings: vec![Placing { is_from_below: true, ..Placing::default() }] };
            let choice =
                choice.or_else(|| siting::over_ground(&site, stance, &ordered[first..])).unwrap_or(anyhow);
            for (turn, placing) in choice.placings.iter().enumerate() {
                bring_forward(&mut ordered, turn, placing.ahead);
            }
            stance = choice.stance;
            let lot = &ordered[first..][..choice.placings.len()];
            lot.iter().for_each(|&block| site.place(block));
            steps.push(Step {
                first,
                stance,
                facing: facing(stance.feet, lot).name(),
                placings: choice.placings,
            });
            first += lot.len();
        }
        let standing = |step: &Step| {
            step.stance.pillar_height() + step.placings.iter().flat_map(|placing| &placing.props).count()
        };
        Ok(Self { scaffold: steps.iter().map(standing).max().unwrap_or(0), order, steps })
    }
}

/// The order keeps to faces, and so may run on along a rail, out of reach. This finds the nearest block of deck that
/// could go first, by its place among those `to_come`.
fn stepping_stone(site: &Site, stance: Stance, to_come: &[Block]) -> Option<usize> {
    let mut stones: Vec<usize> =
        (1..to_come.len().min(LOOK_AHEAD)).filter(|&ahead| to_come[ahead].part == Part::Deck).collect();
    stones.sort_by_key(|&ahead| to_come[ahead].position.distance_squared(to_come[0].position));
    stones.into_iter().find(|&ahead| siting::on_build(site, stance, &to_come[ahead..=ahead]).is_some())
}

fn facing(feet: IVec3, lot: &[Block]) -> Facing {
    Facing::nearest(lot.iter().map(|block| (block.position - feet).as_dvec3()).sum::<DVec3>().xz())
}
