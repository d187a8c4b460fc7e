//! What suits a bridge, a block or a post that the reader has just chosen.

use glam::DVec3;
use hangtime::Result;
use hangtime::catenary::{Build, Style};
use serde::Serialize;
use tsify::Tsify;

use crate::rounding::round;

/// A new rope bridge has this share of the greatest sag that can be walked, which on the level needs no stairs.
const EASY_SAG: f64 = 0.4;
/// The sag of a new suspension bridge's cables, as a share of its span. Real ones have about this.
const CABLE_SAG: f64 = 1.0 / 7.0;

/// The sag that a new bridge starts with if none was asked for, to a tenth of a block. A rope bridge keeps the one on show if it can.
pub fn first_sag(build: &Build, sag_on_show: f64) -> Result<f64> {
    let sag = if build.bridge.is_some_and(|bridge| bridge.style == Style::Suspension) {
        CABLE_SAG * (build.posts[1].floor() - build.posts[0].floor()).with_y(0.0).length()
    } else {
        let walkable = build.greatest_sags()?.into_iter().fold(f64::INFINITY, f64::min);
        sag_on_show.min(EASY_SAG * walkable)
    };
    Ok((10.0 * sag).round() / 10.0)
}

/// How a plain line of one block is laid.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Laying {
    /// Slabs are for half steps.
    HalfSteps,
    /// Fences, walls, bars and panes join only so.
    FaceToFace,
    /// However the reader likes.
    Freely,
}

impl Laying {
    /// By the last word of the `block`'s name, so that a mod's blocks are known too.
    pub fn of(block: &str) -> Self {
        let name = block.split_once('[').map_or(block, |(name, _states)| name).trim();
        match name.rsplit_once('_') {
            Some((_, "slab")) => Self::HalfSteps,
            Some((_, "fence" | "wall" | "bars" | "pane")) => Self::FaceToFace,
            _ => Self::Freely,
        }
    }
}

/// A post that is level with the `last`, and as far on again.
pub(super) fn next_post(before: DVec3, last: DVec3, up: DVec3) -> DVec3 {
    (last + (last - before).reject_from(up)).map(|part| round(part, 14))
}
