//! Following a flight that has no closed form, by the Dormand–Prince 5(4) method.
//!
//! That is a Runge–Kutta method of order 5, whose stages also give an answer of order 4. Their difference estimates
//! the error, and sets the next step's length. See <https://scipy.github.io/devdocs/reference/generated/scipy.integrate.RK45.html>.

use glam::{DMat3, DVec3};

use super::bundle::Bundle;
use super::gravity::Ramp;
use super::net_force::Phase;
use super::{Budget, GravityPoint, NetForce, Start};

/// The relative error allowed in each step of a flight whose numbers are reported.
pub(crate) const TIGHT: f64 = 1e-10;

/// The Butcher tableau. Row i weighs the earlier stages for stage i, and the last row gives the answer.
const WEIGHTS: [[f64; 6]; 7] = [
    [0.0; 6],
    [1.0 / 5.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [3.0 / 40.0, 9.0 / 40.0, 0.0, 0.0, 0.0, 0.0],
    [44.0 / 45.0, -56.0 / 15.0, 32.0 / 9.0, 0.0, 0.0, 0.0],
    [19372.0 / 6561.0, -25360.0 / 2187.0, 64448.0 / 6561.0, -212.0 / 729.0, 0.0, 0.0],
    [9017.0 / 3168.0, -355.0 / 33.0, 46732.0 / 5247.0, 49.0 / 176.0, -5103.0 / 18656.0, 0.0],
    [35.0 / 384.0, 0.0, 500.0 / 1113.0, 125.0 / 192.0, -2187.0 / 6784.0, 11.0 / 84.0],
];
/// How far through the step each stage is.
const STAGE_TIMES: [f64; 7] = [0.0, 1.0 / 5.0, 3.0 / 10.0, 4.0 / 5.0, 8.0 / 9.0, 1.0, 1.0];
/// The weights of order 5, less those of order 4.
const ERROR_WEIGHTS: [f64; 7] =
    [71.0 / 57600.0, 0.0, -71.0 / 16695.0, 71.0 / 1920.0, -17253.0 / 339_200.0, 22.0 / 525.0, -1.0 / 40.0];

/// A step aims a little under the tolerance, so that few are rejected.
const SAFETY: f64 = 0.9;
/// The least and the most by which one step's length is multiplied to give the next.
const LEAST_GROWTH: f64 = 0.1;
const MOST_GROWTH: f64 = 5.0;
/// The first step, in units of tolerance^(1/5) / stiffness.
const FIRST_STEP: f64 = 3.0;
/// The longest step, in units of 1 / stiffness. Longer ones would ring about the terminal velocity for ever.
const STABLE_STEP: f64 = 2.0;
/// A shot is at terminal velocity once its acceleration is this share of what the tolerance allows…
const TERMINAL_ACCELERATION: f64 = 1e-3;
/// …and drag has had this many time constants to bring it there.
const TERMINAL_TIME: f64 = 20.0;

/// A point on a flight, measured from its start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) time: f64,
    pub(crate) position: DVec3,
    pub(crate) velocity: DVec3,
    pub(crate) acceleration: DVec3,
}

/// The end of a flight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub(crate) node: Node,
    /// ∂(final position)/∂(starting velocity).
    pub(crate) sensitivity: DMat3,
}

/// One flight, part of the way through.
pub(crate) struct Integrator<'a> {
    force: &'a NetForce<'a>,
    start: Start,
    tolerance: f64,
    /// The greatest strength of gravity, plus that of any thrust.
    gravity: f64,
    phase: Phase,
    acceleration: Bundle,
    airspeed: f64,
    /// The corners of a gravity path that are still to come. No step crosses one.
    corners: &'a [GravityPoint],
    /// Gravity up to the first of those.
    ramp: Ramp,
    /// The thrust, which is zero once it has ended.
    push: Bundle,
    /// When it ends, since the start. Infinite once it has, or if there is none.
    burnout: f64,
    /// The length of step to try next.
    step: f64,
}

/// The outcome of one step, which may yet be rejected.
struct Attempt {
    phase: Phase,
    acceleration: Bundle,
    velocity_error: f64,
}

/// The velocity and the acceleration at each stage of a step.
struct Stages {
    velocities: [Bundle; 7],
    accelerations: [Bundle; 7],
    /// The accelerations so far, summed with the error weights.
    error: DVec3,
}

impl<'a> Integrator<'a> {
    pub(crate) fn new(force: &'a NetForce<'a>, start: Start, tolerance: f64) -> Self {
        let phase = Phase {
            time: 0.0,
            displacement: Bundle::new(DVec3::ZERO, DMat3::ZERO),
            velocity: Bundle::new(start.velocity - force.air.wind, DMat3::IDENTITY),
        };
        let gravity = force.gravity.strongest() + force.thrust.map_or(0.0, |thrust| thrust.acceleration);
        let airspeed = phase.velocity.value().length();
        // A shot that starts slowly meets quadratic drag as it falls, at the rate √(k₂·g).
        let rate = force.stiffness(airspeed) + (force.air.quadratic_drag * gravity).sqrt();
        let step = FIRST_STEP * fifth_root(tolerance) / rate;
        let corners = force.gravity.corners_after(start.time);
        let ramp = ramp_from(
            GravityPoint { time: start.time, gravity: force.gravity.at(start.time) },
            corners,
            &start,
        );
        let push = force.thrust.map_or(Bundle::ZERO, |thrust| {
            Bundle::new(start.muzzle.direction * thrust.acceleration, thrust.turning(start.muzzle))
        });
        let burnout = force.thrust.map_or(f64::INFINITY, |thrust| thrust.duration);
        let acceleration = force.acceleration(&ramp, push, phase);
        Self {
            force,
            start,
            tolerance,
            gravity,
            phase,
            acceleration,
            airspeed,
            corners,
            ramp,
            push,
            burnout,
            step,
        }
    }

    /// Every step of the flight; `None` if the budget runs out.
    pub(super) fn nodes(self, duration: f64, budget: &Budget) -> Option<Vec<Node>> {
        let mut nodes = Vec::new();
        self.run(duration, budget, &mut |node| nodes.push(node))?;
        Some(nodes)
    }

    /// Where the flight ends; `None` if the budget runs out.
    pub(crate) fn arrival(self, duration: f64, budget: &Budget) -> Option<Arrival> {
        self.run(duration, budget, &mut |_| ())
    }

    /// Visits each node of the flight, and gives its end.
    fn run(mut self, duration: f64, budget: &Budget, visit: &mut dyn FnMut(Node)) -> Option<Arrival> {
        let first_forces = self.gravity + self.force.air.linear_drag * self.airspeed;
        let negligible_acceleration = TERMINAL_ACCELERATION * self.tolerance * first_forces;
        let mut node = self.node();
        visit(node);
        while node.time < duration {
            if node.time >= self.burnout {
                // The acceleration jumps here, so this time has a node on each side of it.
                self.end_burn();
                node = self.node();
            } else if self.is_at_terminal_velocity(negligible_acceleration) {
                // The rest is a straight line, which would take endless stiff steps.
                node.acceleration = DVec3::ZERO;
                visit(node);
                node.position += node.velocity * (duration - node.time);
                node.time = duration;
            } else {
                let next_corner = self.next_corner().min(self.burnout);
                self.advance(duration.min(next_corner), budget)?;
                node = self.node();
            }
            visit(node);
        }
        Some(Arrival { node, sensitivity: self.phase.displacement.derivatives() })
    }

    /// The present state, back in the frame of the ground.
    fn node(&self) -> Node {
        let Phase { time, displacement, velocity } = self.phase;
        let wind = self.force.air.wind;
        Node {
            time,
            position: displacement.value() + wind * time,
            velocity: velocity.value() + wind,
            acceleration: self.acceleration.value(),
        }
    }

    fn end_burn(&mut self) {
        self.push = Bundle::ZERO;
        self.burnout = f64::INFINITY;
        self.acceleration = self.force.acceleration(&self.ramp, self.push, self.phase);
    }

    fn is_at_terminal_velocity(&self, negligible_acceleration: f64) -> bool {
        self.corners.is_empty()
            && self.burnout == f64::INFINITY
            && self.acceleration.value().length() <= negligible_acceleration
            && self.phase.time * self.force.stiffness(self.airspeed) > TERMINAL_TIME
    }

    /// When gravity next changes its rate, since the start.
    #[inline]
    fn next_corner(&mut self) -> f64 {
        while let [corner, later @ ..] = self.corners {
            let time = corner.time - self.start.time;
            if time > self.phase.time {
                return time;
            }
            self.ramp = ramp_from(*corner, later, &self.start);
            self.corners = later;
        }
        f64::INFINITY
    }

    /// Takes one step towards `duration`, shortening it until its error is within the tolerance.
    #[inline]
    fn advance(&mut self, duration: f64, budget: &Budget) -> Option<()> {
        let time_left = duration - self.phase.time;
        let longest = time_left.min(STABLE_STEP / self.force.stiffness(self.airspeed));
        loop {
            budget.spend(1)?;
            let step = self.step.min(longest);
            let attempt = self.attempt(step);
            let allowed_error = self.tolerance * (self.airspeed + self.gravity * step) + f64::MIN_POSITIVE;
            let error_ratio = attempt.velocity_error / allowed_error;
            self.step = step * growth(error_ratio);
            if error_ratio <= 1.0 {
                self.phase = attempt.phase;
                self.acceleration = attempt.acceleration;
                self.airspeed = attempt.phase.velocity.value().length();
                // Rounding must not leave a sliver of the flight to go.
                if step == time_left {
                    self.phase.time = duration;
                }
                return Some(());
            }
        }
    }

    #[inline]
    fn attempt(&self, step: f64) -> Attempt {
        let mut stages = Stages::EMPTY;
        stages.record(0, self.phase.velocity, self.acceleration);
        // With constant indices the stages stay in registers. In memory, a flight takes 1.6 times as long in wasm.
        self.stage::<1>(&mut stages, step);
        self.stage::<2>(&mut stages, step);
        self.stage::<3>(&mut stages, step);
        self.stage::<4>(&mut stages, step);
        self.stage::<5>(&mut stages, step);
        let phase = self.stage::<6>(&mut stages, step);
        let velocity_error = step * stages.error.length();
        Attempt { phase, acceleration: stages.accelerations[6], velocity_error }
    }

    /// Fills in stage i, at pᵢ = p + h·Σ wᵢⱼ·vⱼ and vᵢ = v + h·Σ wᵢⱼ·aⱼ.
    #[inline]
    fn stage<const I: usize>(&self, stages: &mut Stages, step: f64) -> Phase {
        let displacement = at_stage::<I>(self.phase.displacement, &stages.velocities, step);
        let velocity = at_stage::<I>(self.phase.velocity, &stages.accelerations, step);
        let phase = Phase { time: self.phase.time + STAGE_TIMES[I] * step, displacement, velocity };
        stages.record(I, velocity, self.force.acceleration(&self.ramp, self.push, phase));
        phase
    }
}

impl Stages {
    const EMPTY: Self =
        Self { velocities: [Bundle::ZERO; 7], accelerations: [Bundle::ZERO; 7], error: DVec3::ZERO };

    #[inline]
    fn record(&mut self, stage: usize, velocity: Bundle, acceleration: Bundle) {
        self.velocities[stage] = velocity;
        self.accelerations[stage] = acceleration;
        self.error += acceleration.value() * ERROR_WEIGHTS[stage];
    }
}

/// `start` + h·Σ wᵢⱼ·rateⱼ, over the stages before stage i.
#[inline]
fn at_stage<const I: usize>(start: Bundle, rates: &[Bundle; 7], step: f64) -> Bundle {
    (0..I).fold(start, |sum, j| sum + rates[j] * (step * WEIGHTS[I][j]))
}

/// What to multiply a step by, given its error over the error allowed. The error goes as the step's fifth power.
fn growth(error_ratio: f64) -> f64 {
    if error_ratio.is_nan() {
        return LEAST_GROWTH;
    }
    (SAFETY / fifth_root(error_ratio)).clamp(LEAST_GROWTH, MOST_GROWTH)
}

/// Within 6%, which is all that a step's length needs. A number's bits are nearly its logarithm, so this takes a fifth
/// of their distance from the bits of 1.
fn fifth_root(value: f64) -> f64 {
    f64::from_bits(value.to_bits() / 5 + 1.0_f64.to_bits() / 5 * 4)
}

/// Gravity from one `point` to the first of the `later` ones, or held if there is none.
fn ramp_from(point: GravityPoint, later: &[GravityPoint], start: &Start) -> Ramp {
    let rate =
        later.first().map_or(DVec3::ZERO, |next| (next.gravity - point.gravity) / (next.time - point.time));
    Ramp { since: point.time - start.time, gravity: point.gravity, rate }
}
