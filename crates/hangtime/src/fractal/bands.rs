//! Proving that the recursion will jump between an early band of times and a late one for ever.
//!
//! If φ takes the whole of each band into the other, no time ever leaves them. If the bands are also further apart than
//! the tolerance, no step converges. That holds for any launcher and any drag, and for chaos within the bands too.
//!
//! The bands are found by interval arithmetic: start with an early one about the present step, and stretch it to hold
//! whatever two steps make of it, until that is nothing new.

use glam::DVec2;
use wide::f64x8;

use super::flight_times::{Band, FlightTimes};
use crate::shot::{Lanes, Lead, Mask, MovingShot, Scene, Tolerance, Vectors};

/// A band that has not closed after this many tries seldom does.
const TRIES: usize = 3;
/// The early band starts as low as φ goes within this many steps' lengths ahead, where it has nearly always turned.
const LOOK_AHEAD: f64 = 3.0;
/// It reaches this share of the way across the step. The root is mostly further on than that.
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
    let image = |sweep: &Sweep, asked| flight_times.over(sweep.distances(shot, lanes), asked);

    let next = flight_times.to((lanes.offset - lanes.lead(shot, time).value).length()).time;
    let sooner = time.fast_min(next);
    let later = time.fast_max(next);
    let step = later - sooner;
    let ahead = swept(Band { low: sooner, high: later + step * LOOK_AHEAD });
    let mut early =
        Band { low: image(&ahead, asked).low.fast_min(sooner), high: sooner + step * FIRST_REACH };

    let mut trapped = f64x8::ZERO;
    for _ in 0..TRIES {
        let over_early = swept(early);
        let over_late = swept(image(&over_early, asked).with(Band { low: later, high: later }));
        asked &= over_early.is_clear_before(shot, &over_late);
        let back = image(&over_late, asked);
        trapped |= asked & back.low.simd_ge(early.low) & back.high.simd_le(early.high);
        asked &= !trapped;
        if asked.none() {
            break;
        }
        early = early.with(back);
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
        let nearest = (start - chord * nearest_share).length();
        let farthest = start.length_squared().fast_max((start - chord).length_squared()).sqrt();
        let slack = self.bow(shot) + farthest * ROUNDING;
        Band { low: (nearest - slack).fast_max(f64x8::ZERO), high: farthest + slack }
    }

    /// How far the lead strays from its chord. Its rate runs along a line, so that is at most |Δrate|·Δτ/4.
    #[inline]
    fn bow(&self, shot: &MovingShot) -> f64x8 {
        // Towards a still target the rate changes only in size.
        if shot.target_velocity == DVec2::ZERO {
            return f64x8::ZERO;
        }
        (self.last.rate - self.first.rate).length() * (self.times.high - self.times.low) * 0.25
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
