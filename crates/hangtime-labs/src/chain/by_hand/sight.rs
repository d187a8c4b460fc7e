//! Whether a player can put their crosshair on a face: a ray from their eyes that is short enough, and meets nothing.

use glam::{DVec3, IVec3, Vec3Swizzles, dvec3, ivec3};
use hangtime::catenary::{Facing, Fill};

use super::stance::{SNEAKING_EYES, STANDING_EYES, Stance};

/// In survival, from the eyes to the point that is clicked.
const CLICK_REACH: f64 = 4.5;
/// A jump is 1.25 high, and is at its top for only a moment.
const JUMP: f64 = 1.0;
/// From the middle of a block. A player is 0.6 wide, and cannot fall off while they sneak.
const LEAN: f64 = 0.79;
/// The same, where something is in the way of their body.
const SHUFFLE: f64 = 0.19;
/// The points to try on a face, as shares of its width and its height.
const AIMS: [(f64, f64); 5] = [(0.5, 0.5), (0.15, 0.15), (0.85, 0.15), (0.15, 0.85), (0.85, 0.85)];
/// A ray that comes no further than this into a block only touches it.
const GRAZE: f64 = 1e-6;

/// What is round a player.
pub(super) trait Surroundings {
    /// Of a block that cannot be seen past, as a chain or a fence can.
    fn solid_at(&self, position: IVec3) -> Option<Fill>;
    /// Whether any block is there.
    fn is_taken(&self, position: IVec3) -> bool;
}

/// A click that puts a block in a `place`.
#[derive(Clone, Copy)]
pub(super) struct Click {
    pub(super) place: IVec3,
    /// From that place to the block that is clicked.
    pub(super) face: IVec3,
    /// The fill of the block that is clicked.
    pub(super) support: Fill,
    /// The half of a side that must be clicked.
    pub(super) half: Fill,
    /// Stairs rise the way that the player is looking.
    pub(super) facing: Option<Facing>,
}

impl Click {
    pub(super) fn can_be_made(self, stance: Stance, around: &impl Surroundings) -> bool {
        let works = |eyes: DVec3, aim: DVec3| {
            let ray = aim - eyes;
            ray.dot(self.face.as_dvec3()) > 0.0
                && ray.length() <= CLICK_REACH
                && self.facing.is_none_or(|facing| facing == Facing::nearest(ray.xz()))
                && is_clear(eyes, aim, around)
        };
        let aims = AIMS.map(|shares| self.point(shares));
        viewpoints(stance, self.place, around).any(|eyes| aims.iter().any(|&aim| works(eyes, aim)))
    }

    fn point(self, (across, up): (f64, f64)) -> DVec3 {
        let (bottom, top) = heights(self.support);
        let within = if self.face.y == 0 {
            let (lowest, highest) = heights(self.half);
            let (bottom, top) = (bottom.max(lowest), top.min(highest));
            let side = |step: i32| if step == 0 { across } else { f64::from(step < 0) };
            dvec3(side(self.face.x), bottom + up * (top - bottom), side(self.face.z))
        } else {
            dvec3(across, if self.face.y < 0 { top } else { bottom }, up)
        };
        (self.place + self.face).as_dvec3() + within
    }
}

/// From the bottom of its block.
fn heights(fill: Fill) -> (f64, f64) {
    (if fill == Fill::Top { 0.5 } else { 0.0 }, if fill == Fill::Bottom { 0.5 } else { 1.0 })
}

/// Where the eyes can be, with the body out of the `place` that is to be filled: standing, jumping, or leaning out.
fn viewpoints(stance: Stance, place: IVec3, around: &impl Surroundings) -> impl Iterator<Item = DVec3> {
    let floor = stance.floor();
    let is_free =
        move |offset: IVec3| stance.feet + offset != place && !around.is_taken(stance.feet + offset);
    // On a bottom slab, the legs are in the slab's own layer.
    let is_low = floor.y < f64::from(stance.feet.y);
    let has_room = move |x: i32, z: i32| {
        let legs = ivec3(x, -1, z);
        let is_on_slab = around.solid_at(stance.feet + legs) == Some(Fill::Bottom);
        (!is_low || is_on_slab || is_free(legs)) && is_free(ivec3(x, 0, z)) && is_free(ivec3(x, 1, z))
    };
    let lean = move |(x, z): (i32, i32)| {
        let far = has_room(x, 0) && has_room(0, z) && has_room(x, z);
        floor + ivec3(x, 0, z).as_dvec3() * if far { LEAN } else { SHUFFLE } + SNEAKING_EYES * DVec3::Y
    };
    let standing = floor + STANDING_EYES * DVec3::Y;
    let jumping = is_free(2 * IVec3::Y).then_some(standing + JUMP * DVec3::Y);
    let ways = (-1..=1).flat_map(|x| (-1..=1).map(move |z| (x, z)));
    [standing].into_iter().chain(ways.map(lean)).chain(jumping)
}

/// Walks the ray from block to block, as in Amanatides and Woo's voxel traversal.
fn is_clear(from: DVec3, to: DVec3, around: &impl Surroundings) -> bool {
    let ray = to - from;
    let mut entry = 0.0;
    while entry < 1.0 - GRAZE {
        let corner = (from + (entry + GRAZE) * ray).floor();
        let walls = corner + DVec3::select(ray.cmpgt(DVec3::ZERO), DVec3::ONE, DVec3::ZERO);
        let exits = DVec3::select(ray.cmpeq(DVec3::ZERO), DVec3::ONE, (walls - from) / ray);
        let exit = exits.min_element().clamp(entry + GRAZE, 1.0);
        if let Some((bottom, top)) = around.solid_at(corner.as_ivec3()).map(heights) {
            let [first, last] = [entry, exit].map(|share| from.y + share * ray.y - corner.y);
            if first.min(last) < top - GRAZE && first.max(last) > bottom + GRAZE {
                return false;
            }
        }
        entry = exit;
    }
    true
}
