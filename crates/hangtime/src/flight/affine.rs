//! Motion of the form p = p₀ + A(t)·v₀ + B(t)·g with scalar A and B: a vacuum, linear drag, and every engine.

use glam::DVec3;

use super::State;
use crate::decay::{coasted, fallen};

/// A linear update over `dt`: p += carry·v + drop·g, and v = e^(−decay)·v + gain·g.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(super) dt: f64,
    pub(super) decay: f64,
    pub(super) gain: f64,
    pub(crate) carry: f64,
    pub(super) drop: f64,
}

impl Step {
    /// `n` of these steps as one, summed in closed form.
    pub(super) fn repeated(self, n: f64) -> Self {
        let one = coasted(self.decay);
        let sum = n * coasted(n * self.decay) / one;
        let sum_of_sums = n * (n * fallen(n * self.decay) - fallen(self.decay)) / (one * one);
        Self {
            dt: n * self.dt,
            decay: n * self.decay,
            gain: sum * self.gain,
            carry: sum * self.carry,
            drop: sum_of_sums * self.carry * self.gain + n * self.drop,
        }
    }

    /// These steps up to `time`, with a straight line through the last, unfinished one.
    fn until(self, time: f64) -> Self {
        let steps = (time / self.dt).floor();
        let part = time / self.dt - steps;
        let whole = self.repeated(steps);
        let (kept, lost) = ((-whole.decay).exp(), (-self.decay).exp_m1());
        Self {
            dt: time,
            decay: whole.decay - (part * lost).ln_1p(),
            gain: whole.gain + part * (lost * whole.gain + self.gain),
            carry: whole.carry + part * self.carry * kept,
            drop: whole.drop + part * (self.carry * whole.gain + self.drop),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine {
    /// Gravity, plus the push of any wind.
    force: DVec3,
    rule: Rule,
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    Continuous { drag: f64 },
    Stepped(Step),
}

impl Affine {
    pub(super) fn continuous(force: DVec3, drag: f64) -> Self {
        Self { force, rule: Rule::Continuous { drag } }
    }

    pub(super) fn stepped(force: DVec3, step: Step) -> Self {
        Self { force, rule: Rule::Stepped(step) }
    }

    /// The time between the corners of the path, if it has any.
    pub(crate) fn dt(&self) -> Option<f64> {
        if let Rule::Stepped(step) = self.rule { Some(step.dt) } else { None }
    }

    /// A(t), and where a shot that starts at the origin with `velocity` is at that time.
    pub(crate) fn reach(&self, velocity: DVec3, time: f64) -> (f64, DVec3) {
        let whole = self.over(time);
        (whole.carry, whole.carry * velocity + whole.drop * self.force)
    }

    pub(crate) fn state(&self, velocity: DVec3, time: f64) -> State {
        let whole = self.over(time);
        State {
            position: whole.carry * velocity + whole.drop * self.force,
            velocity: (-whole.decay).exp() * velocity + whole.gain * self.force,
        }
    }

    fn over(&self, time: f64) -> Step {
        match self.rule {
            Rule::Continuous { drag } => {
                let decay = drag * time;
                let carry = time * coasted(decay);
                Step { dt: time, decay, gain: carry, carry, drop: time * time * fallen(decay) }
            }
            Rule::Stepped(step) => step.until(time),
        }
    }
}
