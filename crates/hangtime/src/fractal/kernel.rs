//! The plain recursion on eight cells at a time.
//!
//! Cells run in rounds. After each, those that have finished or are proven never to are dropped and the rest close up,
//! so the lanes stay full. Each lane does the very arithmetic of the scalar recursion, in double precision: where the
//! recursion is chaotic, anything less would give other counts.

use glam::DVec2;
use wide::f64x8;

use super::flight_times::{FlightTimes, look_up};
use crate::shot::{Method, Scene, Tolerance};

const LANES: usize = 8;
/// Steps in each round; the last repeats. A cycle shows when its period divides the round, hence many divisors.
const ROUNDS: [usize; 4] = [12, 12, 24, 60];
/// Cells to gather before running. The few that take hundreds of steps then still fill their lanes.
const BATCH: usize = 8192;

pub(super) struct Kernel<'a> {
    scene: &'a Scene<'a>,
    flight_times: FlightTimes,
    blocks: Vec<Block>,
    count: usize,
}

/// Eight cells: their places in the tile, the robot's velocity at each, and the time of flight so far.
#[derive(Clone, Copy, Default)]
struct Block {
    places: [u32; LANES],
    x: [f64; LANES],
    y: [f64; LANES],
    time: [f64; LANES],
}

impl<'a> Kernel<'a> {
    /// `None` unless the shot is a plain recursion without drag.
    pub(super) fn new(scene: &'a Scene<'a>, cells: usize) -> Option<Self> {
        (scene.shot.method == Method::FixedPoint && scene.shot.linear_drag == 0.0).then(|| Self {
            scene,
            flight_times: FlightTimes::new(&scene.shot.launcher),
            blocks: vec![Block::default(); cells.min(BATCH).div_ceil(LANES)],
            count: 0,
        })
    }

    /// Queues the cell at `place`. It is filled in by the time that `finish` returns.
    #[inline(always)]
    pub(super) fn add(&mut self, cells: &mut [f32], place: usize, velocity: DVec2) {
        self.push(place as u32, velocity, 0.0);
        if self.count == BATCH {
            self.finish(cells);
        }
    }

    #[inline(always)]
    fn push(&mut self, place: u32, velocity: DVec2, time: f64) {
        let (block, lane) = (&mut self.blocks[self.count / LANES], self.count % LANES);
        (block.places[lane], block.x[lane], block.y[lane], block.time[lane]) =
            (place, velocity.x, velocity.y, time);
        self.count += 1;
    }

    #[inline(never)]
    pub(super) fn finish(&mut self, cells: &mut [f32]) {
        let (mut done, mut rounds, most) = (0, ROUNDS.into_iter(), self.scene.shot.max_iterations);
        while self.count > 0 {
            let length = rounds.next().unwrap_or(ROUNDS[ROUNDS.len() - 1]).min(most - done);
            let queued = self.count;
            // Repeating the last cell fills its block with lanes that finish when it does.
            let (last, lane) = (self.blocks[(queued - 1) / LANES], (queued - 1) % LANES);
            (lane + 1..LANES)
                .for_each(|_| self.push(0, DVec2::new(last.x[lane], last.y[lane]), last.time[lane]));
            self.count = 0;
            for index in 0..queued.div_ceil(LANES) {
                let block = self.blocks[index];
                let (times, misses) = match &self.flight_times {
                    FlightTimes::Constant(speed) => {
                        self.round(&block, done, length, |distance| distance / f64x8::splat(*speed))
                    }
                    FlightTimes::Table(segments) => {
                        self.round(&block, done, length, |distance| look_up(segments, distance))
                    }
                };
                for lane in 0..LANES.min(queued - index * LANES) {
                    let (place, time, velocity) =
                        (block.places[lane], times[lane], DVec2::new(block.x[lane], block.y[lane]));
                    if misses[lane] < length as f64 {
                        cells[place as usize] = (done + 1) as f32 + misses[lane] as f32;
                    } else if done + length == most
                        || time == block.time[lane]
                        || self.scene.at(velocity).is_hopeless(time)
                    {
                        cells[place as usize] = f32::INFINITY;
                    } else {
                        self.push(place, velocity, time);
                    }
                }
            }
            done += length;
        }
    }

    /// Takes up to `length` steps. Gives each lane's time of flight, and how many of its steps were not within tolerance.
    #[inline(always)]
    fn round(
        &self,
        block: &Block,
        done: usize,
        length: usize,
        flight_time: impl Fn(f64x8) -> f64x8,
    ) -> ([f64; LANES], [f64; LANES]) {
        let (Scene { shot, offset, swing, .. }, all) = (self.scene, f64x8::splat);
        let (x, y) = (f64x8::from(block.x), f64x8::from(block.y));
        let (dx, dy) = (all(offset.x) - x * all(shot.latency), all(offset.y) - y * all(shot.latency));
        let (ux, uy) =
            (x + all(swing.x) - all(shot.target_velocity.x), y + all(swing.y) - all(shot.target_velocity.y));
        // Both kinds of tolerance are weight × change² ≤ bound², which needs no root and no division.
        let (weight, bound) = match shot.tolerance {
            Tolerance::Miss(miss) => (ux * ux + uy * uy, all(miss * miss)),
            Tolerance::Time(change) => (f64x8::ONE, all(change * change)),
        };
        let flight_to = |x: f64x8, y: f64x8| flight_time((x * x + y * y).sqrt());

        let mut time = if done == 0 { flight_to(dx, dy) } else { block.time.into() };
        let mut misses = f64x8::ZERO;
        for _ in 0..length {
            let next = flight_to(dx - ux * time, dy - uy * time);
            // A lane that has converged is marked by NaN, which fails this test from then on.
            let missed = (weight * (next - time) * (next - time)).simd_gt(bound);
            if missed.none() {
                break;
            }
            time = next | !missed;
            misses += missed & f64x8::ONE;
        }
        (time.to_array(), misses.to_array())
    }
}
