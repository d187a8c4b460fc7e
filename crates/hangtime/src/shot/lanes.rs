//! The geometry of eight robot velocities at once.

use std::ops::{Mul, Sub};

use glam::DVec2;
use wide::f64x8;

use super::{MovingShot, Scene};
use crate::decay::{SPENT, lost};

pub(crate) const LANES: usize = 8;

/// All ones in the lanes where something holds, and zeros elsewhere.
pub(crate) type Mask = f64x8;

/// A vector in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Vectors {
    pub(crate) x: f64x8,
    pub(crate) y: f64x8,
}

impl Vectors {
    #[inline]
    pub(crate) fn splat(vector: DVec2) -> Self {
        Self { x: vector.x.into(), y: vector.y.into() }
    }

    pub(crate) fn lane(&self, lane: usize) -> DVec2 {
        DVec2::new(self.x.as_array()[lane], self.y.as_array()[lane])
    }

    #[inline]
    pub(crate) fn dot(&self, other: &Self) -> f64x8 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub(crate) fn length_squared(&self) -> f64x8 {
        self.dot(self)
    }

    #[inline]
    pub(crate) fn length(&self) -> f64x8 {
        self.length_squared().sqrt()
    }
}

impl Sub for Vectors {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64x8> for Vectors {
    type Output = Self;

    #[inline]
    fn mul(self, scale: f64x8) -> Self {
        Self { x: self.x * scale, y: self.y * scale }
    }
}

/// How far the robot's motion has carried a shot, relative to the target, and how fast that is changing.
#[derive(Clone, Copy)]
pub(crate) struct Lead {
    pub(crate) value: Vectors,
    pub(crate) rate: Vectors,
    /// The share of the inherited velocity that is left.
    pub(crate) kept: f64x8,
}

/// Each lane does the very arithmetic of a [`Geometry`](super::Geometry).
pub(crate) struct Lanes {
    pub(crate) robot_velocity: Vectors,
    /// From the launcher to the target.
    pub(crate) offset: Vectors,
    /// The launcher's velocity relative to the target.
    pub(crate) velocity: Vectors,
    /// Its velocity over the field, on which drag acts.
    pub(crate) inherited: Vectors,
}

impl Scene<'_> {
    #[inline]
    pub(crate) fn lanes(&self, robot_velocity: Vectors) -> Lanes {
        let Vectors { x, y } = robot_velocity;
        let Self { shot, offset, swing, .. } = self;
        let inherited = Vectors { x: x + swing.x, y: y + swing.y };
        Lanes {
            robot_velocity,
            offset: Vectors::splat(*offset) - robot_velocity * shot.latency.into(),
            velocity: inherited - Vectors::splat(shot.target_velocity),
            inherited,
        }
    }
}

/// The share of its inherited velocity that a shot has lost to a `drag` after each `time`.
#[inline]
fn shares_lost(drag: f64, time: f64x8) -> f64x8 {
    lost((time * drag).fast_min(SPENT.into()))
}

/// The same as a call, so that its many users share one copy.
#[inline(never)]
fn shares_lost_by_call(drag: f64, time: f64x8) -> f64x8 {
    shares_lost(drag, time)
}

impl Lanes {
    /// From the launcher to the virtual target for `time`, without drag.
    #[inline]
    pub(crate) fn aim(&self, time: f64x8) -> Vectors {
        self.offset - self.velocity * time
    }

    #[inline]
    pub(crate) fn lead(&self, shot: &MovingShot, time: f64x8) -> Lead {
        if shot.has_drag() {
            self.lead_having_lost(shot, time, shares_lost_by_call(shot.linear_drag, time))
        } else {
            self.steady_lead(time)
        }
    }

    /// The same for a shot that has drag, with no branch and no call.
    #[inline]
    pub(crate) fn lead_under_drag(&self, shot: &MovingShot, time: f64x8) -> Lead {
        self.lead_having_lost(shot, time, shares_lost(shot.linear_drag, time))
    }

    /// The same, where the `share` of its velocity that the shot has lost by then is known.
    #[inline]
    pub(crate) fn lead_having_lost(&self, shot: &MovingShot, time: f64x8, share: f64x8) -> Lead {
        let target_velocity = Vectors::splat(shot.target_velocity);
        let kept = f64x8::ONE - share;
        Lead {
            value: self.inherited * (share * shot.linear_drag.recip()) - target_velocity * time,
            rate: self.inherited * kept - target_velocity,
            kept,
        }
    }

    #[inline]
    pub(crate) fn steady_lead(&self, time: f64x8) -> Lead {
        Lead { value: self.velocity * time, rate: self.velocity, kept: f64x8::ONE }
    }

    /// The square of the fastest that the lead ever changes. Under drag, its rate runs from one velocity to the other.
    #[inline]
    pub(crate) fn top_rate_squared(&self, shot: &MovingShot) -> f64x8 {
        let at_first = self.velocity.length_squared();
        if shot.has_drag() {
            at_first.fast_max(shot.target_velocity.length_squared().into())
        } else {
            at_first
        }
    }
}

/// The lanes that a mask holds, ascending.
#[inline]
pub(crate) fn lanes_of(mask: Mask) -> impl Iterator<Item = usize> {
    let mut left = mask.to_bitmask();
    std::iter::from_fn(move || {
        let lane = left.trailing_zeros() as usize;
        // This clears the lowest bit that is set.
        left &= left.wrapping_sub(1);
        (lane < LANES).then_some(lane)
    })
}
