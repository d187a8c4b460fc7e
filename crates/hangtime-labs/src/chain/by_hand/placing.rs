//! How a block is placed from where a player stands: against which face, and with what scaffold.

use std::collections::VecDeque;

use glam::IVec3;
use hangtime::catenary::{Block, FACES, Fill, Part};
use serde::Serialize;
use tsify::Tsify;

use super::site::Site;
use super::stance::Stance;

const MOST_IN_A_STEP: usize = 8;
/// A step takes its blocks from so many at the head of the order.
const WINDOW: usize = 24;
/// Two blocks that meet at a corner are joined by two props. A slab or a chain may need more, to go in the right way.
const MOST_PROPS: usize = 4;

/// How one block is placed.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Placing {
    /// Its place among the blocks that were still to come.
    #[serde(skip)]
    pub(super) ahead: usize,
    /// The scaffold to put up first, in order, and to place it against. It goes when the step ends.
    pub props: Vec<IVec3>,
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

/// A step that is being tried out, with nothing yet changed on the site.
pub(super) struct Trial<'a> {
    site: &'a Site,
    stance: Stance,
    /// What it has placed so far that others can go against.
    added: Vec<(IVec3, Fill)>,
    /// Props keep out of the places of its own blocks.
    reserved: Vec<IVec3>,
}

impl<'a> Trial<'a> {
    /// Those of the next few blocks `to_come` that can be placed from a `stance`.
    pub(super) fn run(site: &'a Site, stance: Stance, to_come: &[Block], effort: Effort) -> Vec<Placing> {
        let mut trial = Self { site, stance, added: Vec::new(), reserved: Vec::new() };
        let mut placings = Vec::new();
        for (ahead, block) in to_come.iter().enumerate().take(WINDOW) {
            let is_in_turn = effort == Effort::Any && ahead == placings.len();
            match trial.placing(block, is_in_turn, ahead == 0) {
                Some(placing) => {
                    trial.reserved.push(block.position);
                    trial.added.extend(placing.props.iter().map(|&prop| (prop, Fill::Whole)));
                    trial.added.extend((block.part != Part::Light).then_some((block.position, block.fill)));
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
        if !self.stance.reaches(block.position) || self.fill_at(block.position).is_some() {
            return None;
        }
        let in_sight = |support: IVec3, position: IVec3| self.stance.sees(support, position - support);
        let is_against_bank = self.site.is_empty() && is_first;
        if is_against_bank || self.is_held(block, &in_sight) {
            return Some(Placing::default());
        }
        let is_held_out_of_sight = || self.is_held(block, &|_, _| true);
        if !may_prop || !is_first && is_held_out_of_sight() {
            return None;
        }
        let from_below = || {
            let props =
                if is_held_out_of_sight() { Vec::new() } else { self.props_for(block, &|_, _| true)? };
            Some(Placing { props, is_from_below: true, ..Placing::default() })
        };
        let propped = self.props_for(block, &in_sight).map(|props| Placing { props, ..Placing::default() });
        propped.or_else(|| is_first.then(from_below).flatten())
    }

    fn fill_at(&self, position: IVec3) -> Option<Fill> {
        let added = self.added.iter().find(|(place, _)| *place == position);
        added.map(|&(_, fill)| fill).or_else(|| self.site.fill_at(position))
    }

    /// `can_click` is given a block, and the place beside it.
    fn is_held(&self, block: &Block, can_click: &dyn Fn(IVec3, IVec3) -> bool) -> bool {
        FACES.into_iter().any(|face| {
            let support = block.position + face;
            self.fill_at(support).is_some_and(|fill| self.site.suits(block, face, fill))
                && can_click(support, block.position)
        })
    }

    /// The shortest row of free places from what is built to a face that suits the `block`, by a breadth-first search.
    fn props_for(&self, block: &Block, can_click: &dyn Fn(IVec3, IVec3) -> bool) -> Option<Vec<IVec3>> {
        let can_prop = |place: IVec3, next: IVec3| {
            let is_taken = self.site.is_taken(place)
                || self.fill_at(place).is_some()
                || self.reserved.contains(&place)
                || place == block.position;
            !self.stance.fills(place) && !is_taken && can_click(place, next)
        };
        let suited = FACES.into_iter().filter(|&face| self.site.suits(block, face, Fill::Whole));
        let ends = suited.map(|face| block.position + face).filter(|&place| can_prop(place, block.position));
        let mut rows: VecDeque<Vec<IVec3>> = ends.map(|place| vec![place]).collect();
        while let Some(row) = rows.pop_front() {
            let around = FACES.map(|face| row[0] + face);
            if around.iter().any(|&place| self.fill_at(place).is_some() && can_click(place, row[0])) {
                return Some(row);
            } else if row.len() < MOST_PROPS {
                let earlier =
                    around.into_iter().filter(|&place| !row.contains(&place) && can_prop(place, row[0]));
                rows.extend(earlier.map(|place| [&[place], &row[..]].concat()));
            }
        }
        None
    }
}
