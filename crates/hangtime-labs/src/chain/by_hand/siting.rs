//! Chooses where to stand next: the place that takes the least trouble.

use glam::{IVec2, IVec3, Vec3Swizzles, ivec2, ivec3};
use hangtime::catenary::Block;

use super::placing::{Effort, Placing, Trial};
use super::site::Site;
use super::stance::{REACH, Stance};

/// The square of the level distance that a pillar serves, which leaves some reach for up and down.
const PILLAR_SERVES: i32 = 13;
/// A pillar is sited for at most so many blocks to come.
const LOOK_AHEAD: usize = 400;
/// A pillar from the ground should be clear of the build for so many blocks under a player.
const CLEAR_BELOW: i32 = 8;

/// A stance, and how the next few blocks are placed from it.
pub(super) struct Choice {
    pub(super) stance: Stance,
    pub(super) placings: Vec<Placing>,
}

impl Choice {
    /// The greater is the better. Ease of the first block counts most; then little climbing; then much done.
    fn merit(&self, before: Stance, to_come: &[Block]) -> impl Ord + use<> {
        let Self { stance, placings } = self;
        let is_new_pillar = stance.is_on_new_pillar(before);
        let stays_up = stance.pillar.is_some() && *stance == before;
        let first = &placings[0];
        let ease = (!first.is_from_below, !is_new_pillar, first.props.is_empty(), stays_up, first.ahead == 0);
        let later_use =
            if is_new_pillar { (served(*stance, to_come), !stance.is_on_bottom_slab) } else { (0, true) };
        (
            ease,
            stance.pillar.is_none(),
            later_use,
            placings.len(),
            -stance.feet.distance_squared(to_come[0].position),
        )
    }
}

fn choices(
    site: &Site,
    stances: impl Iterator<Item = Stance>,
    to_come: &[Block],
    effort: Effort,
) -> impl Iterator<Item = Choice> {
    let choices =
        stances.map(move |stance| Choice { stance, placings: Trial::run(site, stance, to_come, effort) });
    choices.filter(|choice| !choice.placings.is_empty())
}

fn best(choices: impl Iterator<Item = Choice>, before: Stance, to_come: &[Block]) -> Option<Choice> {
    choices.max_by_key(|choice| choice.merit(before, to_come))
}

/// On the build, or on a pillar that stands on it.
pub(super) fn on_build(site: &Site, before: Stance, to_come: &[Block]) -> Option<Choice> {
    let target = to_come[0].position;
    let on_or_over = |perch| {
        let pillars = (target.y - 1..=target.y + 1).filter_map(move |y| Stance::on_pillar(site, perch, y));
        pillars.chain([Stance::on(perch)])
    };
    let stances =
        || columns_round(target).filter_map(|column| site.perch(column)).flat_map(on_or_over).chain([before]);
    // All that is easy goes first. But a player does not come down from a pillar while the next block is still up there.
    let is_timely = |choice: &Choice| {
        before.pillar.is_none() || choice.stance.pillar.is_some() || choice.placings[0].ahead == 0
    };
    let easy =
        choices(site, stances().filter(|stance| !stance.is_on_new_pillar(before)), to_come, Effort::None);
    best(easy.filter(is_timely), before, to_come)
        .or_else(|| best(choices(site, stances(), to_come, Effort::Any), before, to_come))
}

/// For a line that drops too steeply to be reached from itself. It is low enough to see undersides.
pub(super) fn over_ground(site: &Site, before: Stance, to_come: &[Block]) -> Option<Choice> {
    let target = to_come[0].position;
    let stances =
        || columns_round(target).map(|column| Stance::over_ground(ivec3(column.x, target.y - 1, column.y)));
    let is_clear = |stance: &Stance| site.has_room(stance.feet - CLEAR_BELOW * IVec3::Y, CLEAR_BELOW);
    let clear = best(choices(site, stances().filter(is_clear), to_come, Effort::Any), before, to_come);
    clear.or_else(|| best(choices(site, stances(), to_come, Effort::Any), before, to_come))
}

/// How many of the blocks `to_come` a pillar would reach in turn, at one height or another.
fn served(stance: Stance, to_come: &[Block]) -> usize {
    let is_served = |block: &&Block| {
        (1..=PILLAR_SERVES).contains(&block.position.xz().distance_squared(stance.feet.xz()))
    };
    to_come.iter().take(LOOK_AHEAD).take_while(is_served).count()
}

fn columns_round(target: IVec3) -> impl Iterator<Item = IVec2> {
    let reach = REACH as i32;
    (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |z| target.xz() + ivec2(x, z)))
}
