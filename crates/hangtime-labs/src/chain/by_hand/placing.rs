//! How a block is placed from where a player stands: against which face, and with what scaffold.

use std::borrow::Cow;
use std::collections::VecDeque;

use glam::IVec3;
use hangtime::catenary::{Block, FACES, Fill};
use serde::Serialize;
use tsify::Tsify;

use super::sight::{Click, Surroundings};
use super::site::{Occupant, Site};
use super::stance::Stance;

const MOST_IN_A_STEP: usize = 8;
/// A step takes its blocks from so many at the head of the order.
const WINDOW: usize = 24;
/// Two blocks that meet at a corner are joined by two props. A slab or a chain may need more, to go in the right way.
const MOST_PROPS: usize = 4;
/// The square of the distance from a swim's first block to any other of its blocks.
const SWIM_SERVES: i32 = 25;

/// How one block is placed.
#[derive(Debug, Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Placing {
    /// Its place among the blocks that were still to come.
    #[serde(skip)]
    pub(super) ahead: usize,
    /// The scaffold to put up first, in order, and to place it against. It goes when the step ends.
    pub props: Vec<IVec3>,
    /// From the block to the one to click. The first block has none, since it goes against the bank.
    pub against: Option<IVec3>,
    /// Whether the face to click can be seen from nowhere on the build. So it is wherever a build steps down.
    pub is_from_below: bool,
}

/// How much trouble may be taken over a step's first block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// It is passed over, unless it can simply be placed.
    None,
    /// It is propped, or placed from below. Failing that, the step has no blocks.
    Any,
}

/// Where a click is made from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    /// The step's stance.
    Standing,
    /// Anywhere.
    Swimming,
}

/// A step that is being tried out, with nothing yet changed on the site.
#[derive(Clone)]
pub(super) struct Trial<'a> {
    site: &'a Site,
    stance: Stance,
    /// What it has placed so far.
    added: Vec<(IVec3, Occupant)>,
}

impl<'a> Trial<'a> {
    /// Those of the next few blocks `to_come` that can be placed from a `stance`.
    pub(super) fn run(site: &'a Site, stance: Stance, to_come: &[Block], effort: Effort) -> Vec<Placing> {
        let mut trial = Self { site, stance, added: Vec::new() };
        let mut placings: Vec<Placing> = Vec::new();
        for (ahead, block) in to_come.iter().enumerate().take(WINDOW) {
            let is_in_turn = effort == Effort::Any && ahead == placings.len();
            let placing = if placings.first().is_some_and(|first| first.is_from_below) {
                trial.on_the_same_swim(block, to_come[0].position)
            } else {
                trial.placing(block, is_in_turn, ahead == 0)
            };
            match placing {
                Some(placing) => {
                    trial.added.extend(placing.props.iter().map(|&prop| (prop, Occupant::SCAFFOLD)));
                    trial.added.push((block.position, site.occupant(block)));
                    placings.push(Placing { ahead, ..placing });
                }
                None if is_in_turn && ahead == 0 => break,
                None => {}
            }
            if placings.len() == MOST_IN_A_STEP {
                break;
            }
        }
        placings
    }

    /// A block that is held out of sight takes trouble only if it is the first, since another stance may save that.
    fn placing(&self, block: &Block, may_prop: bool, is_first: bool) -> Option<Placing> {
        if !self.stance.reaches(block.position) || self.is_taken(block.position) {
            return None;
        } else if self.site.is_empty() && is_first {
            return Some(Placing::default());
        }
        let plain = self.after(&[], block, Access::Standing);
        if plain.is_some() || !may_prop {
            return plain;
        }
        let out_of_sight = self.after(&[], block, Access::Swimming);
        if !is_first && out_of_sight.is_some() {
            return None;
        }
        let from_below = || out_of_sight.or_else(|| self.propped(block, Access::Swimming));
        self.propped(block, Access::Standing).or_else(|| is_first.then(from_below).flatten())
    }

    /// A swimmer also places what is near their `first` block. It must be under another, and so out of the water's way.
    fn on_the_same_swim(&self, block: &Block, first: IVec3) -> Option<Placing> {
        let is_near = block.position.y == first.y && block.position.distance_squared(first) <= SWIM_SERVES;
        let is_covered = self.is_taken(block.position + IVec3::Y) && !self.is_taken(block.position);
        (is_near && is_covered && self.stance.reaches(block.position))
            .then(|| self.after(&[], block, Access::Swimming))?
    }

    fn at(&self, position: IVec3) -> Option<Occupant> {
        let added = self.added.iter().find(|(place, _)| *place == position);
        added.map(|&(_, occupant)| occupant).or_else(|| self.site.at(position))
    }

    /// Of a block that others can be placed against.
    fn fill_at(&self, position: IVec3) -> Option<Fill> {
        self.at(position).filter(|occupant| occupant.holds).map(|occupant| occupant.fill)
    }

    /// The way from a `place` to a neighbour that can be clicked to put a `block` there; or with none, scaffold.
    fn face_for(&self, place: IVec3, block: Option<&Block>, access: Access) -> Option<IVec3> {
        let facing = block.and_then(|block| block.stairs);
        let half = block.map_or(Fill::Whole, Block::half_to_click);
        FACES.into_iter().find(|&face| {
            let Some(support) = self.fill_at(place + face) else { return false };
            let is_in_sight = || {
                self.stance.might_see(place + face, -face)
                    && Click { place, face, support, half, facing }.can_be_made(self.stance, self)
            };
            block.is_none_or(|block| self.site.suits(block, face, support))
                && (access == Access::Swimming || is_in_sight())
        })
    }

    /// How a `block` is placed after a row of `props`, if each of them can be.
    fn after(&self, props: &[IVec3], block: &Block, access: Access) -> Option<Placing> {
        let mut trial = Cow::Borrowed(self);
        for &prop in props {
            trial.face_for(prop, None, access)?;
            trial.to_mut().added.push((prop, Occupant::SCAFFOLD));
        }
        let against = Some(trial.face_for(block.position, Some(block), access)?);
        Some(Placing { props: props.to_vec(), against, is_from_below: access == Access::Swimming, ahead: 0 })
    }

    /// With the shortest row of free places from what is built to a face that suits, by a breadth-first search.
    fn propped(&self, block: &Block, access: Access) -> Option<Placing> {
        let can_prop = |place: IVec3, next: IVec3| {
            let is_free = place != block.position && !self.is_taken(place) && !self.stance.fills(place);
            is_free && (access == Access::Swimming || self.stance.might_see(place, next - place))
        };
        let suited = FACES.into_iter().filter(|&face| self.site.suits(block, face, Fill::Whole));
        let ends = suited.map(|face| block.position + face).filter(|&place| can_prop(place, block.position));
        let mut rows: VecDeque<Vec<IVec3>> = ends.map(|place| vec![place]).collect();
        while let Some(row) = rows.pop_front() {
            if let Some(placing) = self.after(&row, block, access) {
                return Some(placing);
            } else if row.len() < MOST_PROPS {
                let around = FACES.into_iter().map(|face| row[0] + face);
                let earlier = around.filter(|&place| !row.contains(&place) && can_prop(place, row[0]));
                rows.extend(earlier.map(|place| [&[place], &row[..]].concat()));
            }
        }
        None
    }
}

impl Surroundings for Trial<'_> {
    fn solid_at(&self, position: IVec3) -> Option<Fill> {
        let is_pillar =
            self.stance.pillar.is_some() && self.stance.fills(position) && position.y < self.stance.feet.y;
        let solid = || self.at(position).filter(|occupant| occupant.is_solid).map(|occupant| occupant.fill);
        if is_pillar { Some(Fill::Whole) } else { solid() }
    }

    fn is_taken(&self, position: IVec3) -> bool {
        self.at(position).is_some()
    }
}
