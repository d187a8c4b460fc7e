use glam::DVec3;
use hangtime::Result;
use hangtime::aim::{Aim, Target};
use hangtime::flight::Flight;
use serde::Serialize;
use tsify::Tsify;

use crate::sampling::shares;

const POINTS: usize = 97;

/// Where the target and the shooter go.
#[derive(Debug, Serialize, Tsify)]
pub struct Tracks {
    /// The target's path, evenly spaced in time.
    pub target: Vec<DVec3>,
    /// The shooter at the end.
    pub shooter: DVec3,
}

impl Tracks {
    /// Follows both from time 0 to `until`.
    pub fn new(aim: &Aim, until: f64) -> Result<Self> {
        let target = TargetTrack::new(aim, until)?;
        Ok(Self {
            target: shares(POINTS).map(|share| target.at(share * until)).collect(),
            shooter: aim.from + aim.shooter_velocity * until,
        })
    }
}

/// The target as it really moves, whether it falls or not.
pub(super) struct TargetTrack<'a> {
    target: Target<'a>,
    fall: Option<Flight>,
}

impl<'a> TargetTrack<'a> {
    pub(super) fn new(aim: &Aim<'a>, until: f64) -> Result<Self> {
        let fall = if aim.target_falls { aim.falling_target(until)? } else { None };
        Ok(Self { target: aim.target, fall })
    }

    pub(super) fn at(&self, time: f64) -> DVec3 {
        self.fall.as_ref().map_or_else(|| self.target.at(time), |fall| fall.at(time).position)
    }
}
