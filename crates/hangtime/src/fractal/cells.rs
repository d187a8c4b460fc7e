//! What a heatmap's cells hold, worked out eight at a time.

use wide::f64x8;

use super::block::feedback;
use super::flight_times::FlightTimes;
use super::kernel::Kernel;
use crate::shot::{Lanes, Mask, Reach, Scene};

pub(super) trait Cells {
    /// The values of the cells from `place` on, and which of the `asked` ones have a solution in range.
    fn eight(&mut self, place: usize, lanes: Lanes, asked: Mask) -> (f64x8, Mask);

    /// Called after each row, to put right any values that were left for later.
    fn catch_up(&mut self, _cells: &mut [f32], _is_last: bool) {}
}

pub(super) struct Counts<'a, F, const PLAIN: bool> {
    reach: Reach<'a>,
    kernel: Kernel<'a, F, PLAIN>,
}

pub(super) struct Stabilities<'a, F> {
    scene: &'a Scene<'a>,
    reach: Reach<'a>,
    flight_times: F,
}

impl<'a, F: FlightTimes, const PLAIN: bool> Counts<'a, F, PLAIN> {
    pub(super) fn new(scene: &'a Scene<'a>, flight_times: F) -> Self {
        Self { reach: Reach::new(scene), kernel: Kernel::new(scene, flight_times) }
    }
}

impl<F: FlightTimes, const PLAIN: bool> Cells for Counts<'_, F, PLAIN> {
    #[inline]
    fn eight(&mut self, place: usize, lanes: Lanes, asked: Mask) -> (f64x8, Mask) {
        let inside = self.reach.inside(&lanes, asked);
        (if inside.any() { self.kernel.start(place, lanes, inside) } else { f64x8::ZERO }, inside)
    }

    fn catch_up(&mut self, cells: &mut [f32], is_last: bool) {
        if is_last || self.kernel.has_full_batch() {
            self.kernel.finish_stragglers(cells);
        }
    }
}

impl<'a, F: FlightTimes> Stabilities<'a, F> {
    pub(super) fn new(scene: &'a Scene<'a>, flight_times: F) -> Self {
        Self { scene, reach: Reach::new(scene), flight_times }
    }
}

impl<F: FlightTimes> Cells for Stabilities<'_, F> {
    #[inline]
    fn eight(&mut self, _: usize, lanes: Lanes, asked: Mask) -> (f64x8, Mask) {
        let times = self.reach.times_of_flight(&lanes, asked);
        let inside = times.simd_lt(f64::INFINITY);
        if inside.none() {
            return (f64x8::ZERO, inside);
        }
        let lead = lanes.lead(self.scene.shot, inside & times);
        let aim = lanes.offset - lead.value;
        let distance = aim.length();
        (feedback(&aim, distance, &lead, &self.flight_times.to(distance)).abs().fast_min(f64x8::ONE), inside)
    }
}
