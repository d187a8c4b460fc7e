//! The count of steps for every cell, whatever the kind of step.
//!
//! Neighbours start together, and most finish together. The stragglers are gathered and run on in rounds, closing up
//! after each so that the lanes stay full.

use std::array::from_fn;
use std::ops::Range;

use glam::DVec2;
use wide::f64x8;

use super::bands::is_trapped;
use super::block::{Block, newton};
use super::divergence::never_converges;
use super::flight_times::FlightTimes;
use crate::shot::{LANES, Lanes, Launcher, Mask, Method, RUNAWAY, Scene, Tolerance, Vectors, lanes_of};

/// The steps in each round that neighbours run together.
const TOGETHER: [usize; 2] = [4, 24];
/// The steps in each later round; the last repeats. A cycle shows when its period divides one, hence many divisors.
const ROUNDS: [usize; 3] = [24, 36, 60];
/// A cell with no proof after this many steps hardly ever gets one.
const LAST_PROOF: usize = 100;
/// Stragglers to gather before running them.
const BATCH: usize = 8192;
/// Blocks of stragglers that take turns, so that the processor need not wait for each square root.
const ABREAST: usize = 3;

/// `PLAIN` is for the plain recursion without drag.
pub(super) struct Kernel<'a, F, const PLAIN: bool> {
    scene: &'a Scene<'a>,
    flight_times: F,
    /// The tolerance, of either kind.
    bound: f64,
    /// τ₀, if it is the same for every cell.
    first_time: Option<f64>,
    /// Below this speed the recursion contracts, so there is nothing to prove.
    safe_speed: f64,
    stragglers: Vec<Straggler>,
}

/// A cell that was still running when its neighbours were done.
#[derive(Clone, Copy)]
struct Straggler {
    /// Its index among the tile's cells.
    place: usize,
    robot_velocity: DVec2,
    time: f64,
    runaway: f64,
}

impl<'a, F: FlightTimes, const PLAIN: bool> Kernel<'a, F, PLAIN> {
    pub(super) fn new(scene: &'a Scene<'a>, flight_times: F) -> Self {
        let (Tolerance::Miss(bound) | Tolerance::Time(bound)) = scene.shot.tolerance;
        let first_time = (scene.shot.latency == 0.0 && scene.shot.method == Method::FixedPoint)
            .then(|| scene.at(DVec2::ZERO).standing_time());
        let safe_speed = match scene.shot.launcher {
            Launcher::ConstantSpeed(speed) => speed,
            Launcher::Table(table) => table.safe_speed(),
        };
        Self { scene, flight_times, bound, first_time, safe_speed, stragglers: Vec::new() }
    }

    /// The counts of the `wanted` cells from `place` on. Those of stragglers are put right by `finish_stragglers`.
    #[inline]
    pub(super) fn start(&mut self, place: usize, lanes: Lanes, wanted: Mask) -> f64x8 {
        let time = match self.first_time {
            Some(time) => time.into(),
            None if PLAIN || self.scene.shot.method == Method::FixedPoint => {
                self.flight_times.to(lanes.offset.length()).time
            }
            None => newton(&lanes, &self.flight_times, f64x8::ZERO, &lanes.steady_lead(f64x8::ZERO)).0,
        };
        let mut block = self.block(lanes, time, time * RUNAWAY, 0, wanted);
        let mut done = 0;
        for length in TOGETHER {
            let time_before = block.time;
            let end = self.scene.shot.max_iterations.min(done + length);
            for _ in done..end {
                self.step(&mut block);
                if block.running.none() {
                    return block.steps;
                }
            }
            done = end;
            self.stop_endless_lanes(&mut block, time_before, done);
            if block.running.none() {
                return block.steps;
            }
        }
        for lane in lanes_of(block.running) {
            let robot_velocity = block.lanes.robot_velocity.lane(lane);
            let time = block.time.as_array()[lane];
            let runaway = block.runaway.as_array()[lane];
            self.stragglers.push(Straggler { place: place + lane, robot_velocity, time, runaway });
        }
        block.steps
    }

    pub(super) fn has_full_batch(&self) -> bool {
        self.stragglers.len() >= BATCH
    }

    /// Runs every straggler to its end.
    #[inline(never)]
    pub(super) fn finish_stragglers(&mut self, cells: &mut [f32]) {
        let mut done: usize = TOGETHER.iter().sum();
        let mut rounds = ROUNDS.into_iter();
        while !self.stragglers.is_empty() {
            let length = rounds.next().unwrap_or(ROUNDS[ROUNDS.len() - 1]);
            let end = self.scene.shot.max_iterations.min(done + length);
            self.run_round(done..end, cells);
            done = end;
        }
    }

    /// Takes these `steps` for every straggler, writes its count, and keeps those that are still running.
    #[inline]
    fn run_round(&mut self, steps: Range<usize>, cells: &mut [f32]) {
        let count = self.stragglers.len();
        // Copies of the last one fill up the lanes.
        self.stragglers.resize(count.next_multiple_of(ABREAST * LANES), self.stragglers[count - 1]);
        let mut kept = 0;
        for first in (0..count).step_by(ABREAST * LANES) {
            let mut blocks: [Block; ABREAST] =
                from_fn(|index| self.gather(first + index * LANES, steps.start));
            let times_before: [f64x8; ABREAST] = from_fn(|index| blocks[index].time);
            for _ in steps.clone() {
                for block in &mut blocks {
                    self.step(block);
                }
                if blocks.iter().all(|block| block.running.none()) {
                    break;
                }
            }
            for (index, block) in blocks.iter_mut().enumerate() {
                self.stop_endless_lanes(block, times_before[index], steps.end);
                let running = block.running.to_bitmask();
                for (lane, at) in (first + index * LANES..count).take(LANES).enumerate() {
                    let cell = Straggler { time: block.time.as_array()[lane], ..self.stragglers[at] };
                    cells[cell.place] = block.steps.as_array()[lane] as f32;
                    // Always writing, and moving on only if it is running, avoids a branch that cannot be predicted.
                    self.stragglers[kept] = cell;
                    kept += (running >> lane & 1) as usize;
                }
            }
        }
        self.stragglers.truncate(kept);
    }

    /// The eight stragglers from `first` on, which have `done` so many steps.
    #[inline(never)]
    fn gather(&self, first: usize, done: usize) -> Block {
        let [mut x, mut y, mut time, mut runaway] = [[0.0; LANES]; 4];
        for (lane, cell) in self.stragglers[first..first + LANES].iter().enumerate() {
            x[lane] = cell.robot_velocity.x;
            y[lane] = cell.robot_velocity.y;
            time[lane] = cell.time;
            runaway[lane] = cell.runaway;
        }
        self.block(
            self.scene.lanes(Vectors { x: x.into(), y: y.into() }),
            time.into(),
            runaway.into(),
            done,
            !f64x8::ZERO,
        )
    }

    #[inline]
    fn block(&self, lanes: Lanes, time: f64x8, runaway: f64x8, done: usize, running: Mask) -> Block {
        let weight = match self.scene.shot.tolerance {
            Tolerance::Miss(_) => lanes.velocity.length_squared(),
            Tolerance::Time(_) => f64x8::ONE,
        };
        let keeps_lead = !PLAIN && self.scene.shot.method == Method::FixedPoint;
        let lead =
            if keeps_lead { lanes.lead(self.scene.shot, time).value } else { Vectors::splat(DVec2::ZERO) };
        Block { lanes, weight, time, lead, runaway, steps: (done as f64).into(), running }
    }

    #[inline]
    fn step(&self, block: &mut Block) {
        if PLAIN {
            block.plain_step(&self.flight_times, self.bound);
        } else {
            block.general_step(self.scene.shot, &self.flight_times);
        }
    }

    /// Stops the lanes that are out of steps, have cycled back to their time before the round, or are proven never to
    /// converge.
    #[inline]
    fn stop_endless_lanes(&self, block: &mut Block, time_before: f64x8, done: usize) {
        let shot = self.scene.shot;
        let has_cycled = block.time.simd_eq(time_before);
        block.give_up(if done == shot.max_iterations { block.running } else { has_cycled });
        if shot.method == Method::Newton || done >= LAST_PROOF {
            return;
        }
        let suspects = block.running & block.lanes.top_rate_squared(shot).simd_gt(self.safe_speed.powi(2));
        if suspects.none() {
            return;
        }
        let Block { lanes, time, .. } = block;
        let never = if PLAIN && let Launcher::ConstantSpeed(speed) = shot.launcher {
            never_converges(lanes, speed, self.bound / block.weight.sqrt(), *time)
        } else {
            is_trapped(self.scene, &self.flight_times, lanes.robot_velocity, *time, suspects)
        };
        block.give_up(never);
    }
}
