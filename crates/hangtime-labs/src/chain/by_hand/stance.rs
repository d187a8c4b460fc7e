//! Where a player stands to reach the next few blocks.

use glam::{IVec2, IVec3, Vec3Swizzles, dvec3, ivec2, ivec3};
use hangtime::catenary::{Block, Build, Facing};
use serde::Serialize;
use tsify::Tsify;

use super::MOST_IN_A_STEP;
use super::site::{Perch, Site};

/// To the middle of a block. In survival a player reaches 4.5, and the face to click may be its far one.
const REACH: f64 = 4.0;
/// The game's eye heights, sneaking and standing, from the middle of the block that a player's feet are in.
const EYES: [f64; 2] = [1.27 - 0.5, 1.62 - 0.5];
/// The square of the level distance that a pillar serves, which leaves some reach for up and down.
const PILLAR_SERVES: i32 = 13;
/// A pillar is sited for at most so many blocks to come.
const LOOK_AHEAD: usize = 400;

/// Where a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Stance {
    /// The block above the one that they stand on.
    pub feet: IVec3,
    /// If that is scaffold.
    pub pillar: Option<Pillar>,
}

/// A column of scaffold, which a player builds under their own feet and digs down again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Pillar {
    /// The y of its lowest block. It has none if it must rise from the ground, wherever that is.
    pub base: Option<i32>,
    /// A jump from a bottom slab is too low to start a pillar, so that slab is made a double one for the time.
    pub is_on_bottom_slab: bool,
}

impl Stance {
    /// Just behind the first post.
    pub(super) fn on_bank(build: &Build, site: &Site) -> Self {
        let back = Facing::nearest((build.posts[0] - build.posts[1]).xz()).step();
        let mut feet = build.posts[0].floor().as_ivec3() + back;
        while !site.has_room(feet, 0) {
            feet += back;
        }
        Self { feet, pillar: None }
    }

    pub(super) fn pillar_height(self) -> usize {
        self.pillar.and_then(|pillar| pillar.base).map_or(0, |base| (self.feet.y - base) as usize)
    }

    /// How many of the blocks `to_come` it reaches in turn, up to a step's worth.
    pub(super) fn reached(self, to_come: &[Block]) -> usize {
        let is_reached = |block: &&Block| {
            let offset = block.position - self.feet;
            let is_in_the_way = offset.xz() == IVec2::ZERO && (0..=1).contains(&offset.y);
            !is_in_the_way
                && EYES.iter().any(|&eyes| offset.as_dvec3().distance(dvec3(0.0, eyes, 0.0)) <= REACH)
        };
        to_come.iter().take(MOST_IN_A_STEP).take_while(is_reached).count()
    }

    /// The one for the blocks `to_come` that takes the least climbing from this one, if they can be reached from the build.
    pub(super) fn next(self, site: &Site, to_come: &[Block]) -> Option<Self> {
        let target = to_come[0].position;
        let reaches = |stance: &Self| stance.reached(to_come) > 0;
        let perches: Vec<Perch> = columns_round(target).filter_map(|column| site.perch(column)).collect();
        let on_foot = || {
            let stances = perches.iter().map(|perch| Self { feet: perch.feet, pillar: None }).filter(reaches);
            stances.max_by_key(|stance| (stance.reached(to_come), -stance.feet.distance_squared(self.feet)))
        };
        let on_same_pillar = || {
            let perch = site.perch(self.feet.xz()).filter(|_| self.pillar.is_some());
            Self::on_pillar(site, perch?, target.y).filter(reaches)
        };
        let on_new_pillar = || {
            let stances =
                perches.iter().filter_map(|&perch| Self::on_pillar(site, perch, target.y)).filter(reaches);
            stances.max_by_key(|stance| {
                (stance.served(to_come), stance.pillar.is_some_and(|pillar| !pillar.is_on_bottom_slab))
            })
        };
        let staying = Some(self).filter(|stance| stance.pillar.is_some() && reaches(stance));
        staying.or_else(on_foot).or_else(on_same_pillar).or_else(on_new_pillar)
    }

    /// With its feet at `y`, if that is above the `perch` and nothing is in the way.
    fn on_pillar(site: &Site, Perch { feet, is_bottom_slab }: Perch, y: i32) -> Option<Self> {
        let pillar = Pillar { base: Some(feet.y), is_on_bottom_slab: is_bottom_slab };
        (y > feet.y && site.has_room(feet, y - feet.y))
            .then_some(Self { feet: feet.with_y(y), pillar: Some(pillar) })
    }

    /// For a line that drops too steeply to be reached from itself. It keeps this one's column if it can.
    pub(super) fn on_pillar_from_ground(self, site: &Site, to_come: &[Block]) -> Self {
        let target = to_come[0].position;
        let pillar = Some(Pillar { base: None, is_on_bottom_slab: false });
        let stances = columns_round(target)
            .map(|column| Self { feet: ivec3(column.x, target.y - 1, column.y), pillar });
        let merit = |stance: &Self| {
            let is_same = self.pillar == pillar && self.feet.xz() == stance.feet.xz();
            let is_clear =
                site.has_room(stance.feet - MOST_IN_A_STEP as i32 * IVec3::Y, MOST_IN_A_STEP as i32);
            (stance.reached(to_come) > 0, is_clear, is_same, stance.served(to_come))
        };
        stances.max_by_key(merit).unwrap_or(self)
    }

    /// How many of the blocks `to_come` a pillar here would reach in turn, at one height or another.
    fn served(self, to_come: &[Block]) -> usize {
        let is_served = |block: &&Block| {
            (1..=PILLAR_SERVES).contains(&block.position.xz().distance_squared(self.feet.xz()))
        };
        to_come.iter().take(LOOK_AHEAD).take_while(is_served).count()
    }
}

fn columns_round(target: IVec3) -> impl Iterator<Item = IVec2> {
    let reach = REACH as i32;
    (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |z| target.xz() + ivec2(x, z)))
}
