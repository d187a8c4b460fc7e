//! Flights with a closed form: a vacuum, linear drag, and every game engine.
//!
//! Each is affine in the starting velocity v₀. After a time t the shot has moved by carry(t)·v₀ + drop(t)·g,
//! where `carry` and `drop` are plain numbers. In a vacuum they are t and ½t².

use glam::DVec3;

use super::State;
use crate::decay::{coasted, fallen};

/// A linear update over the time `dt`:
///
/// ```text
/// p ← p + carry·v + drop·g
/// v ← e^(−decay)·v + gain·g
/// ```
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) dt: f64,
    pub(super) decay: f64,
    pub(super) gain: f64,
    pub(super) carry: f64,
    pub(super) drop: f64,
}

impl Step {
    /// The exact update over any `time` under linear `drag`.
    fn continuous(drag: f64, time: f64) -> Self {
        let decay = drag * time;
        let carry = time * coasted(decay);
        Self { dt: time, decay, gain: carry, carry, drop: time * time * fallen(decay) }
    }

    /// `n` of these steps as one. With r = e^(−decay), the velocities make a geometric series in r.
    pub(super) fn repeated(self, n: f64) -> Self {
        // Sₙ = 1 + r + … + rⁿ⁻¹ and S₀ + S₁ + … + Sₙ₋₁, in forms that hold as r goes to 1.
        let one_step = coasted(self.decay);
        let sum = n * coasted(n * self.decay) / one_step;
        let sum_of_sums = n * (n * fallen(n * self.decay) - fallen(self.decay)) / (one_step * one_step);
        Self {
            dt: n * self.dt,
            decay: n * self.decay,
            gain: sum * self.gain,
            carry: sum * self.carry,
            drop: sum_of_sums * self.carry * self.gain + n * self.drop,
        }
    }

    /// These steps up to `time`. Through the last, unfinished one, position and velocity are interpolated linearly.
    fn until(self, time: f64) -> Self {
        let count = (time / self.dt).floor();
        let share = time / self.dt - count;
        let whole = self.repeated(count);
        let velocity_kept = (-whole.decay).exp();
        // r − 1: the relative change in a velocity over one step.
        let change = (-self.decay).exp_m1();
        Self {
            dt: time,
            decay: whole.decay - (share * change).ln_1p(),
            gain: whole.gain + share * (change * whole.gain + self.gain),
            carry: whole.carry + share * self.carry * velocity_kept,
            drop: whole.drop + share * (self.carry * whole.gain + self.drop),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine {
    /// Gravity, plus the push of any wind.
    acceleration: DVec3,
    rule: Rule,
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    Continuous { drag: f64 },
    Stepped(Step),
}

/// What can be reached in some time: a launch velocity v takes the shot to `center` + `carry`·v.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    /// Where a shot that was merely dropped is, from where it started.
    pub(crate) center: DVec3,
    pub(crate) carry: f64,
}

impl Affine {
    pub(super) fn continuous(acceleration: DVec3, drag: f64) -> Self {
        Self { acceleration, rule: Rule::Continuous { drag } }
    }

    pub(super) fn stepped(acceleration: DVec3, step: Step) -> Self {
        Self { acceleration, rule: Rule::Stepped(step) }
    }

    /// The time between the corners of the path, if it has any.
    pub(crate) fn dt(&self) -> Option<f64> {
        if let Rule::Stepped(step) = self.rule { Some(step.dt) } else { None }
    }

    /// When a smooth flight that leaves at `velocity` is highest along `up`.
    /// `None` for a stepped flight, or one that is not pulled down.
    pub(super) fn peak_time(&self, velocity: DVec3, up: DVec3) -> Option<f64> {
        let Rule::Continuous { drag } = self.rule else { return None };
        let pull = -self.acceleration.dot(up);
        // The climb rate is (v + g/k)·e^(−k·t) − g/k, which is zero at t = ln(1 + k·v/g)/k.
        let in_a_vacuum = velocity.dot(up).max(0.0) / pull;
        let slowing = drag * in_a_vacuum;
        (pull > 0.0).then(|| if slowing > f64::EPSILON { slowing.ln_1p() / drag } else { in_a_vacuum })
    }

    /// What can be reached in `time` by shots that inherit a `shooter_velocity`.
    pub(crate) fn reach(&self, shooter_velocity: DVec3, time: f64) -> Reach {
        let whole = self.over(time);
        Reach { center: whole.carry * shooter_velocity + whole.drop * self.acceleration, carry: whole.carry }
    }

    /// The state after `time` of a shot that leaves the origin at `velocity`.
    pub(crate) fn state(&self, velocity: DVec3, time: f64) -> State {
        let whole = self.over(time);
        State {
            position: whole.carry * velocity + whole.drop * self.acceleration,
            velocity: (-whole.decay).exp() * velocity + whole.gain * self.acceleration,
        }
    }

    fn over(&self, time: f64) -> Step {
        match self.rule {
            Rule::Continuous { drag } => Step::continuous(drag, time),
            Rule::Stepped(step) => step.until(time),
        }
    }
}
