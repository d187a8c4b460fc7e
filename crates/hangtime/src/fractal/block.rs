//! One step of the iteration on eight cells, for any launcher, either method, and with drag or without.
//!
//! Each lane does the very arithmetic of the scalar recursion, in double precision: where the recursion is chaotic,
//! anything less would give other counts.

use wide::f64x8;

use super::flight_times::{Flight, FlightTimes};
use crate::shot::{Lanes, Lead, Mask, Method, MovingShot, Tolerance, Vectors};

/// Eight cells on their way.
pub(super) struct Block {
    pub(super) lanes: Lanes,
    /// Without drag, either tolerance is weight × change² ≤ bound². The weight is |v|² for one on the miss, or else 1.
    pub(super) weight: f64x8,
    pub(super) time: f64x8,
    /// The lead at that time. Only the plain recursion under drag keeps it, since each of its steps finds the next.
    pub(super) lead: Vectors,
    /// The time past which the iteration is given up.
    pub(super) runaway: f64x8,
    /// The steps taken, or infinity once it is known that no number will do.
    pub(super) steps: f64x8,
    pub(super) running: Mask,
}

impl Block {
    /// The plain recursion without drag. It is so short that even a branch in it halves its speed.
    #[inline]
    pub(super) fn plain_step(&mut self, flight_times: &impl FlightTimes, bound: f64) {
        let next = flight_times.to(self.lanes.aim(self.time).length()).time;
        let change = next - self.time;
        self.move_on(next, (self.weight * change * change).simd_le(bound * bound));
    }

    /// Any other. Each kind is a function of its own, which is up to a sixth faster than one with branches.
    #[inline]
    pub(super) fn general_step(&mut self, shot: &MovingShot, flight_times: &impl FlightTimes) {
        match shot.method {
            Method::FixedPoint => self.dragged_step(shot, flight_times),
            Method::Newton if shot.has_drag() => {
                self.newton_step(shot, flight_times, |lanes, time| lanes.lead(shot, time));
            }
            Method::Newton => self.newton_step(shot, flight_times, Lanes::steady_lead),
        }
        self.give_up(self.time.simd_gt(self.runaway));
    }

    /// The plain recursion under drag.
    #[inline(never)]
    fn dragged_step(&mut self, shot: &MovingShot, flight_times: &impl FlightTimes) {
        let next = flight_times.to((self.lanes.offset - self.lead).length()).time;
        let at_landing = self.lanes.lead_under_drag(shot, next).value;
        let converged = is_within(shot.tolerance, at_landing - self.lead, next - self.time);
        self.lead = at_landing;
        self.move_on(next, converged);
    }

    #[inline(never)]
    fn newton_step(
        &mut self,
        shot: &MovingShot,
        flight_times: &impl FlightTimes,
        lead_at: impl Fn(&Lanes, f64x8) -> Lead,
    ) {
        let lead = lead_at(&self.lanes, self.time);
        let (next, flight) = newton(&self.lanes, flight_times, self.time, &lead);
        let at_landing = lead_at(&self.lanes, flight).value;
        let converged = is_within(shot.tolerance, at_landing - lead.value, next - self.time);
        self.move_on(next, converged);
    }

    #[inline]
    fn move_on(&mut self, time: f64x8, converged: Mask) {
        self.steps += self.running & f64x8::ONE;
        self.running &= !converged;
        self.time = time;
    }

    #[inline]
    pub(super) fn give_up(&mut self, lanes: Mask) {
        self.steps = (self.running & lanes).select(f64x8::INFINITY, self.steps);
        self.running &= !lanes;
    }
}

/// Newton's next time after `time`, and the time of flight to the virtual target that `lead` gives.
#[inline]
pub(super) fn newton(
    lanes: &Lanes,
    flight_times: &impl FlightTimes,
    time: f64x8,
    lead: &Lead,
) -> (f64x8, f64x8) {
    let aim = lanes.offset - lead.value;
    let distance = aim.length();
    let flight = flight_times.to(distance);
    let next = time - (time - flight.time) / (f64x8::ONE - feedback(&aim, distance, lead, &flight));
    // Where the tangent gives no positive time, a plain step always does.
    let is_usable = next.simd_gt(0.0) & next.simd_lt(f64::INFINITY);
    (is_usable.select(next, flight.time), flight.time)
}

/// φ′ = −T′·(aim·lead′)/|aim|.
#[inline]
pub(super) fn feedback(aim: &Vectors, distance: f64x8, lead: &Lead, flight: &Flight) -> f64x8 {
    distance.simd_gt(0.0) & (-flight.slope * aim.dot(&lead.rate) / distance)
}

/// Whether a step has converged, given how far its shot misses and how much it changes the time.
#[inline]
fn is_within(tolerance: Tolerance, miss: Vectors, change: f64x8) -> Mask {
    let (error, bound) = match tolerance {
        Tolerance::Miss(bound) => (miss.length_squared(), bound * bound),
        Tolerance::Time(bound) => (change.abs(), bound),
    };
    error.simd_le(bound)
}
