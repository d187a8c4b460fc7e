//! Instructions for building by hand: a few blocks at a time, each lot from one place.

mod site;
mod stance;
mod supplies;

use glam::{DVec3, IVec3, Vec3Swizzles};
use hangtime::catenary::{Block, Build, Facing, Part};
use hangtime::{Error, Result};
use hangtime_formats::minecraft::Guide;
use serde::Serialize;
use site::Site;
pub use stance::{Pillar, Stance};
pub use supplies::Supplies;
use tsify::Tsify;

/// More than anyone would place by hand.
const MOST_BLOCKS: usize = 50_000;
const MOST_IN_A_STEP: usize = 8;
/// So many blocks of deck are looked through for one to bring forward.
const MOST_STONES: usize = 2000;

/// Every step of a build.
#[derive(Debug, Serialize, Tsify)]
pub struct Plan {
    /// Indices of the build's blocks: its own order, but for any that are brought forward to stand on.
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
    /// How many it has.
    pub count: usize,
    /// Where the player stands.
    pub stance: Stance,
    /// The point of the compass that they face.
    #[tsify(type = "\"north\" | \"east\" | \"south\" | \"west\"")]
    pub facing: &'static str,
    /// For each of its blocks, the scaffold to put up first and to place it against. All of it goes when the step ends.
    pub props: Vec<Vec<IVec3>>,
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
            let mut next = stance.next(&site, &ordered[first..]);
            if next.is_none()
                && build.bridge.is_some()
                && let Some((ahead, nearer)) = stepping_stone(&site, stance, &ordered[first..])
            {
                order[first..=first + ahead].rotate_right(1);
                ordered[first..=first + ahead].rotate_right(1);
                next = Some(nearer);
            }
            let to_come = &ordered[first..];
            stance = next.unwrap_or_else(|| stance.on_pillar_from_ground(&site, to_come));
            let lot = &to_come[..stance.reached(to_come).max(1)];
            let props = site.place(lot, stance.feet);
            let lot = &lot[..props.len()];
            steps.push(Step {
                first,
                count: lot.len(),
                stance,
                facing: facing(stance.feet, lot).name(),
                props,
            });
            first += lot.len();
        }
        let standing = |step: &Step| step.stance.pillar_height() + step.props.iter().flatten().count();
        Ok(Self { scaffold: steps.iter().map(standing).max().unwrap_or(0), order, steps })
    }
}

/// The order keeps to faces, and so may run on along a rail, out of reach. This finds the block of deck to bring
/// forward, by its place among those `to_come`, and the stance for it. It is the nearest that can be propped.
fn stepping_stone(site: &Site, stance: Stance, to_come: &[Block]) -> Option<(usize, Stance)> {
    let mut stones: Vec<usize> =
        (0..to_come.len()).filter(|&ahead| to_come[ahead].part == Part::Deck).take(MOST_STONES).collect();
    stones.sort_by_key(|&ahead| to_come[ahead].position.distance_squared(to_come[0].position));
    stones.into_iter().find_map(|ahead| {
        let stone = &to_come[ahead];
        let nearer = stance.next(site, &[*stone])?;
        site.props_for(stone, nearer.feet, &[stone.position]).map(|_| (ahead, nearer))
    })
}

fn facing(feet: IVec3, lot: &[Block]) -> Facing {
    Facing::nearest(lot.iter().map(|block| (block.position - feet).as_dvec3()).sum::<DVec3>().xz())
}
