//! Where a player stands, and what they can reach and see from there.

use glam::{DVec3, IVec3, Vec3Swizzles, dvec3};
use hangtime::catenary::{Build, Facing};
use serde::Serialize;
use tsify::Tsify;

use super::site::{Perch, Site};

/// To the middle of a block. In survival a player reaches 4.5, and the face to click may be its far one.
pub(super) const REACH: f64 = 4.0;
/// The game's eye heights.
pub(super) const SNEAKING_EYES: f64 = 1.27;
pub(super) const STANDING_EYES: f64 = 1.62;

/// Where a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Stance {
    /// The block above the one that they stand on.
    pub feet: IVec3,
    /// If that is scaffold.
    pub pillar: Option<Pillar>,
    /// Whether they, or their pillar, are on a bottom slab. A jump from one is too low to start a pillar, so it is made
    /// a double one for the time.
    pub is_on_bottom_slab: bool,
}

/// A column of scaffold, which a player builds under their own feet and digs down again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Pillar {
    /// The y of its lowest block. It has none if it must rise from the ground, wherever that is.
    pub base: Option<i32>,
}

impl Stance {
    /// Just behind the first post.
    pub(super) fn on_bank(build: &Build, site: &Site) -> Self {
        let back = Facing::nearest((build.posts[0] - build.posts[1]).xz()).step();
        let mut feet = build.posts[0].floor().as_ivec3() + back;
        while !site.has_room(feet, 0) {
            feet += back;
        }
        Self::on(Perch { feet, is_bottom_slab: false })
    }

    pub(super) fn on(perch: Perch) -> Self {
        Self { feet: perch.feet, pillar: None, is_on_bottom_slab: perch.is_bottom_slab }
    }

    /// With its feet at `y`, if that is above the `perch` and nothing is in the way.
    pub(super) fn on_pillar(site: &Site, perch: Perch, y: i32) -> Option<Self> {
        let base = perch.feet.y;
        let stance =
            Self { feet: perch.feet.with_y(y), pillar: Some(Pillar { base: Some(base) }), ..Self::on(perch) };
        (y > base && site.has_room(perch.feet, y - base)).then_some(stance)
    }

    pub(super) fn over_ground(feet: IVec3) -> Self {
        Self { feet, pillar: Some(Pillar { base: None }), is_on_bottom_slab: false }
    }

    pub(super) fn is_on_new_pillar(self, before: Self) -> bool {
        self.pillar.is_some() && (before.pillar != self.pillar || before.feet.xz() != self.feet.xz())
    }

    pub(super) fn pillar_height(self) -> usize {
        self.pillar.and_then(|pillar| pillar.base).map_or(0, |base| (self.feet.y - base) as usize)
    }

    /// Whether the player, or what they stand on, is in a place.
    pub(super) fn fills(self, place: IVec3) -> bool {
        let base = self.pillar.map_or(self.feet.y - 1, |pillar| pillar.base.unwrap_or(i32::MIN));
        place.xz() == self.feet.xz() && (base..=self.feet.y + 1).contains(&place.y)
    }

    /// The middle of what they stand on.
    pub(super) fn floor(self) -> DVec3 {
        let drop = if self.is_on_bottom_slab && self.pillar.is_none() { 0.5 } else { 0.0 };
        self.feet.as_dvec3() + dvec3(0.5, -drop, 0.5)
    }

    pub(super) fn reaches(self, position: IVec3) -> bool {
        let middle = position.as_dvec3() + 0.5;
        let is_near = |eyes: &f64| middle.distance(self.floor() + eyes * DVec3::Y) <= REACH;
        !self.fills(position) && [SNEAKING_EYES, STANDING_EYES].iter().any(is_near)
    }

    /// Whether their eyes might get in front of one `face` of a `block`. It is quicker than a look, and rules most out.
    pub(super) fn might_see(self, block: IVec3, face: IVec3) -> bool {
        let height = block.y - self.feet.y;
        match face.y {
            0 => (self.feet - block).dot(face) >= 0,
            1 => height <= 1,
            _ => height >= 2,
        }
    }
}
