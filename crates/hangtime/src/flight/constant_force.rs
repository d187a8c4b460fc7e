//! Special relativity under a constant force: d(γ·v)/dt = g.
//!
//! The *celerity* u = γ·v then grows as Newton's velocity does, and the path is a catenary. Along the force, a shot's
//! rapidity rises in step with its own clock, the proper time τ. Across it, the shot covers u·τ.
//! See <https://en.wikipedia.org/wiki/Hyperbolic_motion_(relativity)>.
//!
//! No formula here subtracts 1 from γ, so each tends to Newton's with all its digits.

use glam::DVec3;

use super::State;
use crate::roots::{self, Sample};

/// Past this tanh of half the change in rapidity, inverting it loses more digits than subtracting the rapidities.
const LARGEST_TANH: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct ConstantForce {
    /// The force on each unit of rest mass.
    pub(crate) gravity: DVec3,
    pub(crate) light_speed: f64,
}

impl ConstantForce {
    /// The Lorentz factor, γ = 1/√(1 − v²/c²).
    pub(crate) fn lorentz_factor(&self, speed: f64) -> f64 {
        let beta = speed / self.light_speed;
        ((1.0 - beta) * (1.0 + beta)).sqrt().recip()
    }

    /// The state after `time` of a shot that leaves the origin at `velocity`.
    pub(super) fn moved(&self, velocity: DVec3, time: f64) -> State {
        let c = self.light_speed;
        let down = self.gravity.normalize_or_zero();
        let first_gamma = self.lorentz_factor(velocity.length());
        let first = velocity * first_gamma;
        let last = first + self.gravity * time;
        let last_gamma = (1.0 + (last / c).length_squared()).sqrt();
        let across = first.reject_from_normalized(down);

        let slowed_time = 2.0 * time / (first_gamma + last_gamma);
        let tanh = 0.5 * self.gravity.length() * slowed_time / c;
        let proper_time = if tanh <= LARGEST_TANH {
            slowed_time * over_argument(f64::atanh, tanh)
        } else {
            let scale = c.hypot(across.length());
            let rapidity = |celerity: DVec3| (celerity.dot(down) / scale).asinh();
            (rapidity(last) - rapidity(first)) * c / self.gravity.length()
        };
        // The work done is the gain in energy, g·x = c²·(γ₁ − γ₀), here as a difference of squares.
        let along = first.midpoint(last).dot(down) * slowed_time;
        State { position: down * along + across * proper_time, velocity: last / last_gamma }
    }

    /// The launch velocity that covers a `chord` in `time`.
    ///
    /// If even light could not, this is the straight line's. So it passes smoothly through the speed of light.
    pub(super) fn launch(&self, chord: DVec3, time: f64) -> DVec3 {
        let c = self.light_speed;
        if chord.length() >= c * time {
            return chord / time;
        }
        let down = self.gravity.normalize_or_zero();
        let across = chord.reject_from_normalized(down);
        let mean_fall_rate = chord.dot(down) / time;
        let proper_time = self.proper_time(across.length() / c, time / self.lorentz_factor(mean_fall_rate));

        // The mean rate of fall has the rapidity of halfway, so half the gain is taken off it: Einstein's subtraction.
        let half_gain = 0.5 * self.gravity.length() * proper_time / c;
        let lost_rate = 0.5 * self.gravity.length() * proper_time * over_argument(f64::tanh, half_gain);
        let fall_rate = (mean_fall_rate - lost_rate) / (1.0 - (mean_fall_rate / c) * (lost_rate / c));

        let celerity_across = across / proper_time;
        let gamma = (1.0 + (celerity_across / c).length_squared()).sqrt() * self.lorentz_factor(fall_rate);
        down * fall_rate + celerity_across / gamma
    }

    /// Solves √(τ² + `crossing`²)·sinh(h)/h = `interval`, where h = g·τ/2c.
    ///
    /// `crossing` is the time that light takes to cover the chord's part across the force. `interval` is the proper
    /// time of a steady journey over its part along the force.
    fn proper_time(&self, crossing: f64, interval: f64) -> f64 {
        let rate = 0.5 * self.gravity.length() / self.light_speed;
        let excess = &mut |tau: f64| tau.hypot(crossing) * over_argument(f64::sinh, rate * tau) - interval;
        // The root if there were nothing to cross.
        let longest = Sample::of(&mut *excess, interval * over_argument(f64::asinh, rate * interval));
        if longest.value <= 0.0 {
            return longest.at;
        }
        let shortest = Sample::of(&mut *excess, 0.0);
        roots::between(excess, [shortest, longest], 0.0).at
    }
}

/// f(x)/x, for a function that leaves the origin with slope 1.
fn over_argument(f: fn(f64) -> f64, x: f64) -> f64 {
    if x == 0.0 { 1.0 } else { f(x) / x }
}
