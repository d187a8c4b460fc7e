//! Proving that the recursion will jump between an early band of times and a late one for ever.
//!
//! If φ takes the whole of each band into the other, no time ever leaves them. If the bands are also further apart than
//! the tolerance, no step converges. That holds for any launcher and any drag, and for chaos within the bands too.
//!
//! The bands are found by interval arithmetic: start with one about the present time, and stretch it to hold whatever
//! two steps make of it, until that is nothing new.

use glam::DVec2;
use wide::f64x8;

use super::flight_times::{Band, FlightTimes};
use crate::shot::{Lanes, Lead, Mask, MovingShot, Scene, Tolerance, Vectors};

/// A band that has not closed after this many tries seldom does.
const TRIES: usize = 3;
/// The first band reaches this share of the next step to each side. The root is mostly further off than that.
const FIRST_REACH: f64 = 0.25;
/// Distances are bounded this much more loosely, relatively, to allow for rounding.
const ROUNDING: f64 = 1e-12;

/// Those of the `asked` lanes in which no step from `time` on can converge. The rest merely have no proof.
#[inline(never)]
pub(super) fn is_trapped(
    scene: &Scene,
    flight_times: &dyn FlightTimes,
    robot_velocity: Vectors,
    time: f64x8,
    mut asked: Mask,
) -> Mask {
    let shot = scene.shot;
    let lanes = &scene.lanes(robot_velocity);
    let swept = |times| Sweep::new(shot, lanes, times);
    let mut trapped = f64x8::ZERO;
    let next = flight_times.to((lanes.offset - lanes.lead(shot, time).value).length_squared().sqrt()).time;
    let reach = (next - time).abs() * FIRST_REACH;
    let mut band = Band { low: (time - reach).fast_max(f64x8::ZERO), high: time + reach };
    for _ in 0..TRIES {
        let here = swept(band);
        let there = swept(flight_times.over(here.distances(shot, lanes), asked));
        asked &= here.is_clear_before(shot, &there) | there.is_clear_before(shot, &here);
        let back = flight_times.over(there.distances(shot, lanes), asked);
        trapped |= asked & back.low.simd_ge(band.low) & back.high.simd_le(band.high);
        asked &= !trapped;
        if asked.none() {
            break;
        }
        band = Band { low: band.low.fast_min(back.low), high: band.high.fast_max(back.high) };
    }
    trapped
}

/// A band of times, with the lead at each end of it.
struct Sweep {
    times: Band,
    first: Lead,
    last: Lead,
}

impl Sweep {
    #[inline(never)]
    fn new(shot: &MovingShot, lanes: &Lanes, times: Band) -> Self {
        Self { times, first: lanes.lead(shot, times.low), last: lanes.lead(shot, times.high) }
    }

    /// Bounds on the distance to the virtual target, which moves along a chord.
    #[inline(never)]
    fn distances(&self, shot: &MovingShot, lanes: &Lanes) -> Band {
        let start = lanes.offset - self.first.value;
        let chord = self.last.value - self.first.value;
        // A chord of no length gives NaN, and so a share of 0.
        let share = start.dot(&chord) / chord.length_squared();
        let nearest_share = share.simd_gt(0.0) & share.fast_min(f64x8::ONE);
        let nearest = (start - chord * nearest_share).length_squared().sqrt();
        let farthest = start.length_squared().fast_max((start - chord).length_squared()).sqrt();
        let slack = self.bow(shot) + farthest * ROUNDING;
        Band { low: (nearest - slack).fast_max(f64x8::ZERO), high: farthest + slack }
    }

    /// How far the lead strays from its chord. Its rate runs along a line, so that is at most |Δrate|·Δτ/4.
    #[inline(always)]
    fn bow(&self, shot: &MovingShot) -> f64x8 {
        // Towards a still target the rate changes only in size.
        if shot.target_velocity == DVec2::ZERO {
            return f64x8::ZERO;
        }
        (self.last.rate - self.first.rate).length_squared().sqrt() * (self.times.high - self.times.low) * 0.25
    }

    /// Whether every step between these times and some `later` ones is over the tolerance.
    #[inline(never)]
    fn is_clear_before(&self, shot: &MovingShot, later: &Self) -> Mask {
        let wait = later.times.low - self.times.high;
        match shot.tolerance {
            Tolerance::Time(change) => wait.simd_gt(change),
            Tolerance::Miss(miss) => {
                let gap = later.first.value - self.last.value;
                // If the lead never turns back along the gap, the nearest two times miss by the least.
                let goes_on = self.first.rate.dot(&gap).simd_ge(0.0) & later.last.rate.dot(&gap).simd_ge(0.0);
                wait.simd_gt(0.0) & goes_on & gap.length_squared().simd_gt(miss * miss)
            }
        }
    }
}
