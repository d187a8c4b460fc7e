//! The iteration on eight cells at a time, for any launcher, either method, and with drag or without.
//!
//! Neighbours start together, and most finish together. The stragglers are gathered and run on in rounds, closing up
//! after each so that the lanes stay full. Each lane does the very arithmetic of the scalar recursion, in double
//! precision: where the recursion is chaotic, anything less would give other counts.

use std::array::from_fn;
use std::ops::Range;

use glam::DVec2;
use wide::f64x8;

use super::bands::is_trapped;
use super::divergence::never_converges;
use super::flight_times::{Flight, FlightTimes};
use crate::shot::{LANES, Lanes, Launcher, Lead, Mask, Method, RUNAWAY, Scene, Tolerance, Vectors, lanes_of};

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

/// `PLAIN` is for the plain recursion without drag. Its step is so short that even a branch in it halves its speed.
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

/// Eight cells on their way.
struct Block {
    lanes: Lanes,
    /// Without drag, either tolerance is weight × change² ≤ bound². The weight is |v|² for one on the miss, or else 1.
    weight: f64x8,
    time: f64x8,
    /// The share of its inherited velocity that a shot has lost by that time.
    lost: f64x8,
    /// The time past which the iteration is given up.
    runaway: f64x8,
    /// The steps taken, or infinity once it is known that no number will do.
    steps: f64x8,
    running: Mask,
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
    #[inline(always)]
    pub(super) fn start(&mut self, place: usize, lanes: Lanes, wanted: Mask) -> f64x8 {
        let time = match self.first_time {
            Some(time) => time.into(),
            None => self.next_times(&lanes, f64x8::ZERO, &lanes.steady_lead(f64x8::ZERO)).0,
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
    #[inline(always)]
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

    #[inline(always)]
    fn block(&self, lanes: Lanes, time: f64x8, runaway: f64x8, done: usize, running: Mask) -> Block {
        let weight = match self.scene.shot.tolerance {
            Tolerance::Miss(_) => lanes.velocity.length_squared(),
            Tolerance::Time(_) => f64x8::ONE,
        };
        let lost = if PLAIN { f64x8::ZERO } else { self.scene.shot.shares_lost(time) };
        Block { lanes, weight, time, lost, runaway, steps: (done as f64).into(), running }
    }

    /// The method's next time after `time`, and the time of flight to the virtual target that `lead` gives.
    #[inline(always)]
    fn next_times(&self, lanes: &Lanes, time: f64x8, lead: &Lead) -> (f64x8, f64x8) {
        let aim = lanes.offset - lead.value;
        let distance = aim.length_squared().sqrt();
        let flight = self.flight_times.to(distance);
        if PLAIN || self.scene.shot.method == Method::FixedPoint {
            return (flight.time, flight.time);
        }
        let next = time - (time - flight.time) / (f64x8::ONE - feedback(&aim, distance, lead, &flight));
        let is_usable = next.simd_gt(0.0) & next.simd_lt(f64::INFINITY);
        (is_usable.select(next, flight.time), flight.time)
    }

    #[inline(always)]
    fn step(&self, block: &mut Block) {
        if PLAIN { self.plain_step(block) } else { self.general_step(block) }
    }

    #[inline(always)]
    fn plain_step(&self, block: &mut Block) {
        let (next, _) = self.next_times(&block.lanes, block.time, &block.lanes.steady_lead(block.time));
        let change = next - block.time;
        block.move_on(next, (block.weight * change * change).simd_le(self.bound * self.bound));
    }

    #[inline(always)]
    fn general_step(&self, block: &mut Block) {
        let shot = self.scene.shot;
        let Block { lanes, time, lost, .. } = &*block;
        let lead = lanes.lead_having_lost(shot, *time, *lost);
        let (next, flight) = self.next_times(lanes, *time, &lead);
        let lost_by_next = shot.shares_lost(next);
        let converged = match shot.tolerance {
            Tolerance::Miss(miss) => {
                let lost_in_flight =
                    if shot.method == Method::Newton { shot.shares_lost(flight) } else { lost_by_next };
                let at_landing = lanes.lead_having_lost(shot, flight, lost_in_flight);
                (at_landing.value - lead.value).length_squared().simd_le(miss * miss)
            }
            Tolerance::Time(change) => (next - *time).abs().simd_le(change),
        };
        block.lost = lost_by_next;
        block.move_on(next, converged);
        block.give_up(next.simd_gt(block.runaway));
    }

    /// Stops the lanes that are out of steps, have cycled back to their time before the round, or are proven never to
    /// converge.
    #[inline(always)]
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

impl Block {
    #[inline(always)]
    fn move_on(&mut self, time: f64x8, converged: Mask) {
        self.steps += self.running & f64x8::ONE;
        self.running &= !converged;
        self.time = time;
    }

    #[inline(always)]
    fn give_up(&mut self, lanes: Mask) {
        self.steps = (self.running & lanes).select(f64x8::INFINITY, self.steps);
        self.running &= !lanes;
    }
}

/// φ′ = −T′·(aim·lead′)/|aim|.
#[inline(always)]
pub(super) fn feedback(aim: &Vectors, distance: f64x8, lead: &Lead, flight: &Flight) -> f64x8 {
    distance.simd_gt(0.0) & (-flight.slope * aim.dot(&lead.rate) / distance)
}
