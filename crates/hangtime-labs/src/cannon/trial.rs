use glam::DVec3;
use hangtime::Result;
use hangtime::aim::Aim;
use serde::Serialize;
use tsify::Tsify;

use super::pass::{Chase, ROUNDING};

/// A shot that was aimed by hand, and how it does.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Trial {
    /// The muzzle velocity.
    pub velocity: DVec3,
    /// When it passes the target, or is given up on.
    pub time: f64,
    /// How far above the target it passes. Null if it never gets there.
    pub miss: Option<f64>,
    /// How far to either side it passes.
    pub aside: f64,
    /// Its least distance from the target at any one time. Only this says whether it hits.
    pub closest: f64,
    /// Whether an obstacle or the planet stops it before it is that close.
    pub blocked: bool,
}

impl Trial {
    /// Fires `velocity` at time 0.
    pub fn fire(aim: &Aim, velocity: DVec3) -> Result<Self> {
        let chase = Chase::new(aim, velocity)?;
        let approach = aim.closest_approach(velocity, chase.duration())?;
        let to_target = aim.target.at(0.0) - aim.from;
        let is_hit = |offset: DVec3| offset.length() <= ROUNDING * to_target.length();

        // A shot straight up is level with its target all along, and a shot can pass a moving one and hit it later.
        let pass = chase.pass();
        let hits_elsewhere =
            is_hit(approach.offset) && !pass.as_ref().is_some_and(|pass| is_hit(pass.offset));
        let is_overhead = is_hit(to_target.reject_from_normalized(aim.vertical().up_at(aim.from)));
        let pass = if hits_elsewhere || is_overhead && pass.is_none() {
            Some(chase.at(approach.time))
        } else {
            pass
        };
        Ok(Self {
            velocity,
            time: pass.as_ref().map_or(chase.duration(), |pass| pass.time),
            miss: pass.as_ref().map(|pass| pass.above),
            aside: pass.map_or(0.0, |pass| pass.aside),
            closest: approach.offset.length(),
            blocked: approach.blocked,
        })
    }
}
