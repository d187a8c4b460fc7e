//! The Dormand–Prince 5(4) method, for quadratic drag and spin, which have no closed form.

use glam::{DMat3, DVec3};
use wide::f64x4;

use super::bundle::Bundle;
use super::{Air, Budget};

/// The relative error allowed in each step of a flight whose numbers are reported.
pub(crate) const TIGHT: f64 = 1e-10;

const STAGES: [[f64; 6]; 6] = [
    [1.0 / 5.0, 0.0, 0.0, 0.0, 0.0, 0.0],
    [3.0 / 40.0, 9.0 / 40.0, 0.0, 0.0, 0.0, 0.0],
    [44.0 / 45.0, -56.0 / 15.0, 32.0 / 9.0, 0.0, 0.0, 0.0],
    [19372.0 / 6561.0, -25360.0 / 2187.0, 64448.0 / 6561.0, -212.0 / 729.0, 0.0, 0.0],
    [9017.0 / 3168.0, -355.0 / 33.0, 46732.0 / 5247.0, 49.0 / 176.0, -5103.0 / 18656.0, 0.0],
    [35.0 / 384.0, 0.0, 500.0 / 1113.0, 125.0 / 192.0, -2187.0 / 6784.0, 11.0 / 84.0],
];
const ERROR: [f64; 7] =
    [71.0 / 57600.0, 0.0, -71.0 / 16695.0, 71.0 / 1920.0, -17253.0 / 339_200.0, 22.0 / 525.0, -1.0 / 40.0];

/// A point on a flight from the origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) time: f64,
    pub(crate) position: DVec3,
    pub(crate) velocity: DVec3,
    pub(crate) acceleration: DVec3,
}

/// The end of a flight, and how it would move with the starting velocity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub(crate) node: Node,
    pub(crate) sensitivity: DMat3,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Integrator {
    pub(crate) gravity: DVec3,
    pub(crate) air: Air,
}

impl Integrator {
    /// Every step of a flight from the origin; `None` if it takes too many.
    pub(super) fn nodes(&self, velocity: DVec3, duration: f64, budget: &Budget) -> Option<Vec<Node>> {
        let mut nodes = Vec::new();
        self.run(velocity, duration, TIGHT, budget, &mut |node| nodes.push(node))?;
        Some(nodes)
    }

    /// Where a flight from the origin ends; `None` if it takes too many steps.
    pub(crate) fn arrival(
        &self,
        velocity: DVec3,
        duration: f64,
        tolerance: f64,
        budget: &Budget,
    ) -> Option<Arrival> {
        let mut last = None;
        let moved = self.run(velocity, duration, tolerance, budget, &mut |node| last = Some(node))?;
        Some(Arrival { node: last?, sensitivity: moved.changes() })
    }

    /// The accelerations at these velocities through the air.
    #[inline(always)]
    fn accelerations(&self, velocities: Bundle) -> Bundle {
        let Air { linear_drag, quadratic_drag, magnus, .. } = self.air;
        let airflow = velocities.shot();
        let squared = airflow.length_squared();
        let quadratic = quadratic_drag * squared.sqrt();
        // A change along the airflow also changes the airspeed.
        let along = velocities.dot(airflow) * f64x4::from([0.0, 1.0, 1.0, 1.0]) * (squared + 1e-150).recip();
        Bundle::of(self.gravity, DMat3::ZERO)
            + velocities.turned_by(magnus)
            + velocities * -linear_drag
            + (velocities + Bundle::along(airflow, along)) * -quadratic
    }

    /// One step of length `h`: the distances moved, the new velocities and accelerations, and the error in velocity.
    #[inline(always)]
    fn step(&self, start: Bundle, first: Bundle, h: f64) -> ([Bundle; 3], f64) {
        let (mut slopes, mut moved) = ([first; 7], start * STAGES[5][0]);
        let mut velocities;
        // Unrolled by hand, so that the slopes stay in registers.
        macro_rules! stages {
            ($($stage:literal)*) => {$(
                velocities = start;
                for (slope, weight) in slopes.iter().zip(STAGES[$stage]).take($stage + 1) {
                    velocities = velocities + *slope * (h * weight);
                }
                slopes[$stage + 1] = self.accelerations(velocities);
                moved = STAGES[5].get($stage + 1).map_or(moved, |&weight| moved + velocities * weight);
            )*};
        }
        stages!(0 1 2 3 4 5);
        let error: DVec3 = slopes.iter().zip(ERROR).map(|(slope, weight)| slope.shot() * weight).sum();
        ([moved * h, velocities, slopes[6]], h * error.length())
    }

    /// Visits each node of a flight, and gives the distances moved.
    fn run(
        &self,
        velocity: DVec3,
        duration: f64,
        tolerance: f64,
        budget: &Budget,
        visit: &mut dyn FnMut(Node),
    ) -> Option<Bundle> {
        let Air { linear_drag, quadratic_drag, magnus, wind } = self.air;
        let (gravity, spin) = (self.gravity.length(), magnus.length());
        let stiffness = |airspeed: f64| linear_drag + spin + 2.0 * quadratic_drag * airspeed;
        // Working in the frame of the air keeps a gale from swamping the airspeed.
        let mut velocities = Bundle::of(velocity - wind, DMat3::IDENTITY);
        let mut airspeed = velocities.shot().length();
        let settled = 1e-3 * tolerance * (gravity + linear_drag * airspeed);

        let (mut time, mut positions) = (0.0, Bundle::of(DVec3::ZERO, DMat3::ZERO));
        let mut accelerations = self.accelerations(velocities);
        let mut h = 3.0 * fifth_root(tolerance) / (stiffness(airspeed) + (quadratic_drag * gravity).sqrt());
        loop {
            let node = Node {
                time,
                position: positions.shot() + wind * time,
                velocity: velocities.shot() + wind,
                acceleration: accelerations.shot(),
            };
            visit(node);
            if time >= duration {
                return Some(positions);
            }
            // At terminal velocity the rest is a straight line, which would take endless stiff steps.
            if node.acceleration.length() <= settled && time * stiffness(airspeed) > 20.0 {
                let node = Node { acceleration: DVec3::ZERO, ..node };
                visit(node);
                visit(Node {
                    time: duration,
                    position: node.position + node.velocity * (duration - time),
                    ..node
                });
                return Some(positions);
            }
            let moved = loop {
                budget.spend()?;
                // Longer steps would ring about the terminal velocity and never settle on it.
                let taken = h.min(2.0 / stiffness(airspeed)).min(duration - time);
                let ([moved, ends, slopes], error) = self.step(velocities, accelerations, taken);
                let excess = error / (tolerance * (airspeed + gravity * taken) + f64::MIN_POSITIVE);
                h = taken * if excess.is_nan() { 0.1 } else { (0.9 / fifth_root(excess)).clamp(0.1, 5.0) };
                if excess <= 1.0 {
                    (velocities, accelerations) = (ends, slopes);
                    time = if taken == duration - time { duration } else { time + taken };
                    break moved;
                }
            };
            positions = positions + moved;
            airspeed = velocities.shot().length();
        }
    }
}

/// Within 6%, which is all that a step size needs: a number's bits are nearly its logarithm.
fn fifth_root(value: f64) -> f64 {
    f64::from_bits(value.to_bits() / 5 + 1.0_f64.to_bits() / 5 * 4)
}
