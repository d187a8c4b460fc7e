//! The iteration, as a robot runs it.

use glam::DVec2;

use super::{Geometry, Method, MovingShot, Scene, Solution, Tolerance};
use crate::Result;

/// The iteration has run away once the time of flight is this many times the first.
const RUNAWAY: f64 = 1e6;

/// One step of the iteration.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The new estimate of the time of flight.
    pub time_of_flight: f64,
    /// Where this step aims.
    pub virtual_target: DVec2,
    /// The direction from the launcher to the virtual target.
    pub bearing: f64,
    /// Where that shot lands, against the target's present position.
    pub landing: DVec2,
    /// The distance from there to the target.
    pub miss: f64,
}

/// The iteration beside the exact answer. Positions are as they are after the latency.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Iterated {
    /// The steps, up to the first within tolerance.
    pub steps: Vec<Step>,
    /// Whether the last step is within tolerance.
    pub converged: bool,
    /// The ratio of the last two changes in the time of flight that stand clear of rounding.
    pub contraction: Option<f64>,
    /// The exact answer, which does not depend on the iteration; `None` if the target cannot be reached.
    pub solution: Option<Solution>,
    /// Where the shot leaves from.
    pub launcher: DVec2,
    /// The launcher's velocity, with its swing about the robot's centre.
    pub launcher_velocity: DVec2,
}

struct Advance {
    time: f64,
    lead: DVec2,
    /// From the target to where the shot lands.
    error: DVec2,
    converged: bool,
}

impl MovingShot<'_> {
    /// Runs the iteration, and solves the same shot exactly.
    pub fn iterate(&self) -> Result<Iterated> {
        self.check()?;
        let scene = Scene::new(self);
        let geometry = scene.at(self.robot_velocity);
        let first = geometry.first_time();
        let (mut times, mut steps, mut converged) = (vec![first], Vec::new(), false);
        while !converged && steps.len() < self.max_iterations && times[steps.len()] <= RUNAWAY * first {
            let advance = geometry.advance(times[steps.len()]);
            converged = advance.converged;
            times.push(advance.time);
            steps.push(Step {
                time_of_flight: advance.time,
                virtual_target: scene.target - advance.lead,
                bearing: (geometry.offset - advance.lead).to_angle(),
                landing: scene.target + advance.error,
                miss: advance.error.length(),
            });
        }
        Ok(Iterated {
            steps,
            converged,
            contraction: contraction(&times),
            solution: scene.solve(&geometry),
            launcher: scene.target - geometry.offset,
            launcher_velocity: geometry.velocity,
        })
    }
}

impl Geometry<'_> {
    #[inline]
    fn advance(&self, time: f64) -> Advance {
        let lead = self.lead(time);
        let aim = self.offset - lead;
        let distance = aim.length();
        let (flight, slope) = self.shot.launcher.time_and_slope(distance);
        let next = match self.shot.method {
            Method::FixedPoint => flight,
            // Where the tangent gives no positive time, a plain step always does.
            Method::Newton => {
                Some(time - (time - flight) / (1.0 - self.feedback(time, aim, distance, slope)))
                    .filter(|next| *next > 0.0 && next.is_finite())
                    .unwrap_or(flight)
            }
        };
        let error = self.lead(flight) - lead;
        let converged = match self.shot.tolerance {
            Tolerance::Miss(miss) => error.length_squared() <= miss * miss,
            Tolerance::Time(change) => (next - time).abs() <= change,
        };
        Advance { time: next, lead, error, converged }
    }

    /// The number of steps that [`MovingShot::iterate`] takes to converge, if it does.
    pub(crate) fn count_steps(&self) -> Option<usize> {
        let first = self.first_time();
        let (mut time, mut landmark) = (first, first);
        for step in 1..=self.shot.max_iterations {
            let advance = self.advance(time);
            if advance.converged {
                return Some(step);
            }
            time = advance.time;
            // Brent's cycle detection: the landmark moves on at each power of two.
            if time == landmark || time > RUNAWAY * first {
                break;
            }
            if step.is_power_of_two() {
                landmark = time;
            }
        }
        None
    }
}

fn contraction(times: &[f64]) -> Option<f64> {
    times.windows(3).rev().find_map(|times| {
        let (earlier, later) = ((times[1] - times[0]).abs(), (times[2] - times[1]).abs());
        (earlier.min(later) > 1e-11 * times[2]).then(|| later / earlier)
    })
}
