//! The Dormand–Prince 5(4) method, for quadratic drag and spin, which have no closed form.

use std::array::from_fn;
use std::cell::Cell;

use glam::{DMat3, DVec3};

use super::Air;
use crate::{Error, Result, limits};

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

/// The integrator steps that one request may still take.
#[derive(Debug)]
pub(crate) struct Budget(Cell<usize>);

impl Budget {
    /// For a request with so many `parts`: waypoints, shooters or directions.
    #[inline]
    pub(crate) fn new(parts: usize) -> Self {
        Self(Cell::new(
            limits::INTEGRATOR_STEPS.saturating_add(parts.saturating_mul(limits::INTEGRATOR_STEPS_EACH)),
        ))
    }

    fn spend(&self) -> Option<()> {
        self.0.get().checked_sub(1).map(|left| self.0.set(left))
    }

    pub(crate) fn check(&self, field: &'static str) -> Result<()> {
        if self.0.get() > 0 { Ok(()) } else { Err(Self::exhausted(field)) }
    }

    pub(super) fn exhausted(field: &'static str) -> Error {
        Error::limit(
            field,
            format!("This flight takes too many steps to follow; lower `{field}`, the drag or the spin."),
        )
    }
}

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
        self.run([velocity], duration, TIGHT, budget, |node| nodes.push(node))?;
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
        let nudges = [velocity, DVec3::X, DVec3::Y, DVec3::Z];
        let [_, x, y, z] = self.run(nudges, duration, tolerance, budget, |node| last = Some(node))?;
        Some(Arrival { node: last?, sensitivity: DMat3::from_cols(x, y, z) })
    }

    /// From velocities through the air, the acceleration of the shot (column 0), and to first order of small changes to its velocity (the rest).
    #[inline(always)]
    fn accelerations<const N: usize>(&self, velocities: &[DVec3; N]) -> [DVec3; N] {
        let Air { linear_drag, quadratic_drag, magnus, .. } = self.air;
        let airflow = velocities[0];
        let airspeed = airflow.length();
        let drag = linear_drag + quadratic_drag * airspeed;
        let along = airflow * (quadratic_drag / airspeed.max(f64::MIN_POSITIVE.sqrt()));
        from_fn(|i| match (i, velocities[i]) {
            (0, _) => self.gravity - drag * airflow + magnus.cross(airflow),
            (_, change) => magnus.cross(change) - drag * change - along * airflow.dot(change),
        })
    }

    /// One step of length `h`: the distances moved, the new velocities and accelerations, and the error in velocity.
    #[inline(always)]
    fn step<const N: usize>(&self, start: &[DVec3; N], first: &[DVec3; N], h: f64) -> ([[DVec3; N]; 3], f64) {
        let mut slopes = [*first; 7];
        let mut moved = start.map(|velocity| velocity * (h * STAGES[5][0]));
        let mut velocities;
        // Unrolled by hand, so that the zeros in the table cost nothing.
        macro_rules! stages {
            ($($stage:literal)*) => {$(
                velocities = from_fn(|i| {
                    start[i] + h * (0..$stage).fold(STAGES[$stage][$stage] * slopes[$stage][i], |sum, j| sum + STAGES[$stage][j] * slopes[j][i])
                });
                slopes[$stage + 1] = self.accelerations(&velocities);
                if let Some(&weight) = STAGES[5].get($stage + 1).filter(|&&weight| weight != 0.0) {
                    moved = from_fn(|i| moved[i] + velocities[i] * (h * weight));
                }
            )*};
        }
        stages!(0 1 2 3 4 5);
        let error = h * (0..7).map(|j| ERROR[j] * slopes[j][0]).sum::<DVec3>().length();
        ([moved, velocities, slopes[6]], error)
    }

    fn run<const N: usize>(
        &self,
        mut velocities: [DVec3; N],
        duration: f64,
        tolerance: f64,
        budget: &Budget,
        mut visit: impl FnMut(Node),
    ) -> Option<[DVec3; N]> {
        let Air { linear_drag, quadratic_drag, magnus, wind } = self.air;
        let (gravity, spin) = (self.gravity.length(), magnus.length());
        let stiffness = |airspeed: f64| linear_drag + spin + 2.0 * quadratic_drag * airspeed;
        // Working in the frame of the air keeps a gale from swamping the airspeed.
        velocities[0] -= wind;
        let mut airspeed = velocities[0].length();
        let settled = 1e-3 * tolerance * (gravity + linear_drag * airspeed);

        let (mut time, mut positions) = (0.0, [DVec3::ZERO; N]);
        let mut accelerations = self.accelerations(&velocities);
        let mut h = 3.0 * tolerance.powf(0.2) / (stiffness(airspeed) + (quadratic_drag * gravity).sqrt());
        loop {
            let node = Node {
                time,
                position: positions[0] + wind * time,
                velocity: velocities[0] + wind,
                acceleration: accelerations[0],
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
                let ([moved, ends, slopes], error) = self.step(&velocities, &accelerations, taken);
                let excess = error / (tolerance * (airspeed + gravity * taken) + f64::MIN_POSITIVE);
                h = taken * if excess.is_nan() { 0.1 } else { (0.9 * excess.powf(-0.2)).clamp(0.1, 5.0) };
                if excess <= 1.0 {
                    (velocities, accelerations) = (ends, slopes);
                    time = if taken == duration - time { duration } else { time + taken };
                    break moved;
                }
            };
            positions = from_fn(|i| positions[i] + moved[i]);
            airspeed = velocities[0].length();
        }
    }
}
