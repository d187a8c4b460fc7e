//! The iteration, as a robot runs it.
//!
//! The time of flight is a fixed point of φ(τ) = T(|offset − lead(τ)|). The plain recursion is fixed-point iteration,
//! τ ← φ(τ), which converges where |φ′| < 1. WPILib's manual describes it, and Newton's method for the same equation,
//! at <https://github.com/wpilibsuite/wpilib-docs/pull/3242>.

use glam::DVec2;

use super::{Geometry, Method, MovingShot, Scene, Solution, Tolerance};
use crate::Result;

/// The iteration has run away once the time of flight is this many times the first.
pub(crate) const RUNAWAY: f64 = 1e6;
/// A change in the time of flight that is less than this share of it is mostly rounding.
const CLEAR_OF_ROUNDING: f64 = 1e-11;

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

/// One step, from the time before it.
struct Advance {
    time: f64,
    /// The lead for the time before, by which this step aims.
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
        let first = geometry.starting_time();
        let mut times = vec![first];
        let mut steps = Vec::new();
        let mut converged = false;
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
    /// τ₀.
    fn starting_time(&self) -> f64 {
        match self.shot.method {
            Method::FixedPoint => self.standing_time(),
            // Newton's step from τ = 0, which at a constant speed is WPILib's start, D/(vₚ + v·cos θ). There φ is convex,
            // so this never passes the earlier root. From T(D) the method can land beyond it, and find the later one.
            Method::Newton => self.advance(0.0).time,
        }
    }

    #[inline]
    fn advance(&self, time: f64) -> Advance {
        let lead = self.lead(time);
        let aim = self.offset - lead;
        let distance = aim.length();
        let (flight, slope) = self.shot.launcher.time_and_slope(distance);
        let next = match self.shot.method {
            Method::FixedPoint => flight,
            Method::Newton => {
                let next = time - (time - flight) / (1.0 - self.feedback(time, aim, distance, slope));
                // Where the tangent gives no positive time, a plain step always does.
                if next > 0.0 && next.is_finite() { next } else { flight }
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
        let first = self.starting_time();
        let mut time = first;
        // Brent's cycle detection: an earlier time is kept, and replaced at each power of two, to see if it comes again.
        let mut kept_time = first;
        for step in 1..=self.shot.max_iterations {
            let advance = self.advance(time);
            if advance.converged {
                return Some(step);
            }
            time = advance.time;
            if time == kept_time || time > RUNAWAY * first {
                break;
            }
            if step.is_power_of_two() {
                kept_time = time;
            }
        }
        None
    }
}

/// |φ′| ≈ |τₙ − τₙ₋₁| / |τₙ₋₁ − τₙ₋₂|, at the last step where both stand clear of rounding.
fn contraction(times: &[f64]) -> Option<f64> {
    times.windows(3).rev().find_map(|times| {
        let earlier = (times[1] - times[0]).abs();
        let later = (times[2] - times[1]).abs();
        (earlier.min(later) > CLEAR_OF_ROUNDING * times[2]).then(|| later / earlier)
    })
}
