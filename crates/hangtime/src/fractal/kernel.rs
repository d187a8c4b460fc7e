//! The plain recursion on sixteen cells at a time, in single precision.
//!
//! A row runs in rounds. After each, the cells that have finished or are proven never to are dropped and the rest
//! close up, so the lanes stay full. No cell's arithmetic depends on its neighbours, so tiling changes nothing.

use wide::f32x16;

use super::flight_times::{FlightTimes, look_up};
use super::heatmap::steps;
use crate::shot::{Geometry, Method, Scene, Tolerance, View};

const LANES: usize = 16;
/// Steps in each round; the last repeats. A cycle shows when its period divides the round, hence many divisors.
const ROUNDS: [usize; 4] = [12, 12, 24, 60];
/// A cell this close to the tolerance, relative to its time of flight, is settled in double precision instead.
const DOUBT: f32 = 16.0 * f32::EPSILON;

pub(super) struct Kernel {
    flight_times: FlightTimes,
    tolerance: Tolerance,
    max_iterations: usize,
    blocks: Vec<Block>,
    count: usize,
}

/// Sixteen cells, each quantity in a vector of its own.
#[derive(Clone, Copy, Default)]
struct Block {
    columns: [usize; LANES],
    offset: [f32x16; 2],
    velocity: [f32x16; 2],
    time: f32x16,
}

/// Where a round leaves a block.
struct Outcome {
    time: f32x16,
    /// Steps that were not within tolerance.
    misses: f32x16,
    /// A bit for each lane whose last step was within tolerance beyond doubt.
    certain: u32,
}

impl Kernel {
    /// `None` if the shot is not a plain recursion without drag, or if single precision cannot resolve it.
    pub(super) fn new(scene: &Scene, view: View, cell_size: f64) -> Option<Self> {
        let shot = scene.shot;
        let corners = [scene.at(view.min), scene.at(view.max)];
        let fastest =
            corners.map(|corner| corner.relative_velocity().length()).into_iter().fold(0.0, f64::max);
        let sizes = [fastest, scene.natural_speed(), corners[0].offset.length(), corners[0].first_time()];
        let resolved = cell_size > 32.0 * f64::from(f32::EPSILON) * fastest.max(scene.natural_speed());
        let plain = shot.method == Method::FixedPoint && shot.linear_drag == 0.0;
        (plain && resolved && sizes.iter().all(|size| (1e-6..1e6).contains(size))).then(|| Self {
            flight_times: FlightTimes::new(&shot.launcher),
            tolerance: shot.tolerance,
            max_iterations: shot.max_iterations,
            blocks: Vec::new(),
            count: 0,
        })
    }

    /// Queues a cell of the current row.
    #[inline]
    pub(super) fn add(&mut self, column: usize, geometry: &Geometry) {
        let (offset, velocity) = (geometry.offset.as_vec2(), geometry.relative_velocity().as_vec2());
        self.push(column, offset.to_array(), velocity.to_array(), 0.0);
    }

    #[inline]
    fn push(&mut self, column: usize, offset: [f32; 2], velocity: [f32; 2], time: f32) {
        if self.count == self.blocks.len() * LANES {
            self.blocks.push(Block::default());
        }
        let (block, lane) = (&mut self.blocks[self.count / LANES], self.count % LANES);
        block.columns[lane] = column;
        block.time.as_mut_array()[lane] = time;
        for axis in 0..2 {
            block.offset[axis].as_mut_array()[lane] = offset[axis];
            block.velocity[axis].as_mut_array()[lane] = velocity[axis];
        }
        self.count += 1;
    }

    /// Fills in every queued cell.
    pub(super) fn run<'a>(&mut self, cells: &mut [f32], geometry: impl Fn(usize) -> Geometry<'a>) {
        let (mut done, mut rounds) = (0, ROUNDS.into_iter());
        while self.count > 0 {
            let length = rounds.next().unwrap_or(ROUNDS[ROUNDS.len() - 1]).min(self.max_iterations - done);
            let queued = std::mem::take(&mut self.count);
            for index in 0..queued.div_ceil(LANES) {
                let (block, lanes) = (self.blocks[index], LANES.min(queued - index * LANES));
                let outcome = match &self.flight_times {
                    FlightTimes::Proportional(pace) => {
                        self.round(&block, lanes, done, length, |distance| distance * f32x16::splat(*pace))
                    }
                    FlightTimes::Table(segments) => {
                        self.round(&block, lanes, done, length, |distance| look_up(segments, distance))
                    }
                };
                for (lane, &column) in block.columns[..lanes].iter().enumerate() {
                    let of = |vector: &f32x16| vector.as_array()[lane];
                    let (time, misses) = (of(&outcome.time), of(&outcome.misses));
                    if misses < length as f32 {
                        let certain = outcome.certain & (1 << lane) != 0;
                        cells[column] =
                            if certain { (done + 1) as f32 + misses } else { steps(&geometry(column)) };
                    } else if done + length == self.max_iterations
                        || time == of(&block.time)
                        || geometry(column).is_hopeless(time.into())
                    {
                        cells[column] = f32::INFINITY;
                    } else {
                        self.push(
                            column,
                            block.offset.each_ref().map(of),
                            block.velocity.each_ref().map(of),
                            time,
                        );
                    }
                }
            }
            done += length;
        }
    }

    #[inline(always)]
    fn round(
        &self,
        block: &Block,
        lanes: usize,
        done: usize,
        length: usize,
        flight_time: impl Fn(f32x16) -> f32x16,
    ) -> Outcome {
        let norm = |x: f32x16, y: f32x16| (x * x + y * y).sqrt();
        let Block { offset: [dx, dy], velocity: [vx, vy], .. } = *block;
        // Lanes past the end hold stale cells, which must not keep the round going.
        let unused =
            f32x16::from(std::array::from_fn(|lane| lane as f32)).simd_ge(f32x16::splat(lanes as f32));
        let settled = match self.tolerance {
            Tolerance::Miss(miss) => f32x16::splat(miss as f32) / norm(vx, vy),
            Tolerance::Time(change) => f32x16::splat(change as f32),
        };
        let settled = unused.select(f32x16::splat(f32::INFINITY), settled);

        let mut time = if done == 0 { flight_time(norm(dx, dy)) } else { block.time };
        let (mut misses, mut excess, mut doubt) = (f32x16::ZERO, f32x16::ZERO, f32x16::ZERO);
        for _ in 0..length {
            let next = flight_time(norm(dx - vx * time, dy - vy * time));
            (excess, doubt) = ((next - time).abs() - settled, next * f32x16::splat(DOUBT));
            let missed = excess.simd_gt(doubt);
            if missed.none() {
                break;
            }
            // A finished lane keeps its time, so it repeats its last step and stays finished.
            time = missed.select(next, time);
            misses += missed & f32x16::ONE;
        }
        Outcome { time, misses, certain: excess.simd_lt(-doubt).to_bitmask() }
    }
}
