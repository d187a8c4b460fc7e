//! Flights with a closed form: a vacuum, linear drag, and every game engine.
//!
//! Each is affine in the starting velocity v₀. After a time t the shot has moved by carry(t)·v₀ + drop(t)·g,
//! where `carry` and `drop` are plain numbers. In a vacuum they are t and ½t². A thrust acts as gravity does,
//! so it adds a distance along the launch direction.

use glam::{DMat3, DVec3};

use super::{Start, State, Thrust};
use crate::decay::{coasted, fallen, fallen_given};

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

    /// `n` of these steps as one.
    pub(super) fn repeated(self, n: f64) -> Self {
        Steps::new(self).first(n)
    }
}

/// One step, taken again and again. With r = e^(−decay), the velocities make a geometric series in r.
#[derive(Clone, Copy, Debug)]
struct Steps {
    step: Step,
    /// `coasted` and `fallen` of the step's decay, which every flight time needs.
    coasted: f64,
    fallen: f64,
}

impl Steps {
    fn new(step: Step) -> Self {
        Self { step, coasted: coasted(step.decay), fallen: fallen(step.decay) }
    }

    /// The first `n` as one.
    #[inline]
    fn first(&self, n: f64) -> Step {
        let Step { dt, decay, gain, carry, drop } = self.step;
        // Sₙ = 1 + r + … + rⁿ⁻¹ and S₀ + S₁ + … + Sₙ₋₁, in forms that hold as r goes to 1.
        let all_coasted = coasted(n * decay);
        let sum = n * all_coasted / self.coasted;
        let sum_of_sums =
            n * (n * fallen_given(n * decay, || all_coasted) - self.fallen) / (self.coasted * self.coasted);
        Step {
            dt: n * dt,
            decay: n * decay,
            gain: sum * gain,
            carry: sum * carry,
            drop: sum_of_sums * carry * gain + n * drop,
        }
    }

    /// Those up to `time`. Through the last, unfinished one, position and velocity are interpolated linearly.
    #[inline]
    fn until(&self, time: f64) -> Step {
        let Step { dt, decay, gain, carry, drop } = self.step;
        let count = (time / dt).floor();
        let share = time / dt - count;
        let whole = self.first(count);
        // r − 1: the relative change in a velocity over one step.
        let change = -decay * self.coasted;
        Step {
            dt: time,
            decay: whole.decay - (share * change).ln_1p(),
            gain: whole.gain + share * (change * whole.gain + gain),
            // The next step adds carry·rⁿ, and rⁿ = 1 + (r − 1)·Sₙ.
            carry: whole.carry + share * (carry + change * whole.carry),
            drop: whole.drop + share * (carry * whole.gain + drop),
        }
    }

    /// When a shot is highest, if it leaves at a `climb` rate against a `pull`.
    fn peak_time(&self, climb: f64, pull: f64) -> f64 {
        let Step { dt, decay, gain, carry, drop } = self.step;
        // A step rises while the climb rate at its start is over the `least`. That rate tends to −pull·gain/(1 − r).
        let least = pull * drop / carry;
        let loss = decay * self.coasted;
        let without_damping = (climb - least).max(0.0) / (pull * gain + loss * least);
        let steps =
            if decay > f64::EPSILON { (loss * without_damping).ln_1p() / decay } else { without_damping };
        steps.ceil() * dt
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine {
    /// Gravity, plus the push of any wind.
    acceleration: DVec3,
    rule: Rule,
    thrust: Option<Thrust>,
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    Continuous { drag: f64 },
    Stepped(Steps),
}

/// What can be reached in some time: a launch along d takes the shot to `center` + d·(`carry`·speed + `push`).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    /// Where a shot that was merely dropped is, from where it started.
    pub(crate) center: DVec3,
    pub(crate) carry: f64,
    /// The distance that a thrust has added.
    pub(crate) push: f64,
}

/// What a thrust has added by some time, along the launch direction.
#[derive(Default)]
struct Push {
    distance: f64,
    speed: f64,
}

impl Affine {
    pub(crate) fn continuous(acceleration: DVec3, drag: f64, thrust: Option<Thrust>) -> Self {
        Self { acceleration, rule: Rule::Continuous { drag }, thrust }
    }

    pub(super) fn stepped(acceleration: DVec3, step: Step, thrust: Option<Thrust>) -> Self {
        Self {
            acceleration,
            rule: Rule::Stepped(Steps::new(step)),
            thrust: thrust.map(|thrust| thrust.in_steps_of(step.dt)),
        }
    }

    /// When the thrust ends, if there is one.
    pub(super) fn burnout(&self) -> Option<f64> {
        self.thrust.map(|thrust| thrust.duration)
    }

    /// The time between the corners of the path, if it has any.
    pub(crate) fn dt(&self) -> Option<f64> {
        if let Rule::Stepped(steps) = self.rule { Some(steps.step.dt) } else { None }
    }

    /// When a flight that leaves at `velocity` is highest along `up`. `None` for a rocket, or one that is not pulled down.
    pub(super) fn peak_time(&self, velocity: DVec3, up: DVec3) -> Option<f64> {
        let climb = velocity.dot(up);
        let pull = -self.acceleration.dot(up);
        (pull > 0.0 && self.thrust.is_none()).then(|| match self.rule {
            Rule::Stepped(steps) => steps.peak_time(climb, pull),
            Rule::Continuous { drag } => {
                // The climb rate is (v + g/k)·e^(−k·t) − g/k, which is zero at t = ln(1 + k·v/g)/k.
                let in_a_vacuum = climb.max(0.0) / pull;
                let slowing = drag * in_a_vacuum;
                if slowing > f64::EPSILON { slowing.ln_1p() / drag } else { in_a_vacuum }
            }
        })
    }

    /// What can be reached in `time` by shots that inherit a `shooter_velocity`.
    pub(crate) fn reach(&self, shooter_velocity: DVec3, time: f64) -> Reach {
        let whole = self.over(time);
        Reach {
            center: whole.carry * shooter_velocity + whole.drop * self.acceleration,
            carry: whole.carry,
            push: self.push(time).distance,
        }
    }

    /// The state after `time`, with its position measured from the `start`.
    pub(crate) fn state(&self, start: &Start, time: f64) -> State {
        let whole = self.over(time);
        let push = self.push(time);
        let direction = start.muzzle.direction;
        State {
            position: whole.carry * start.velocity
                + whole.drop * self.acceleration
                + push.distance * direction,
            velocity: (-whole.decay).exp() * start.velocity
                + whole.gain * self.acceleration
                + push.speed * direction,
        }
    }

    /// ∂(the position after `time`)/∂(starting velocity).
    pub(super) fn sensitivity(&self, start: &Start, time: f64) -> DMat3 {
        let Reach { carry, push, .. } = self.reach(DVec3::ZERO, time);
        let of_thrust = |thrust: Thrust| thrust.turning(start.muzzle) * (push / thrust.acceleration);
        DMat3::IDENTITY * carry + self.thrust.map_or(DMat3::ZERO, of_thrust)
    }

    /// The shot gains speed through the burn, and then coasts.
    fn push(&self, time: f64) -> Push {
        let Some(Thrust { acceleration, duration }) = self.thrust else { return Push::default() };
        let burn = self.over(time.min(duration));
        let coast = self.over((time - duration).max(0.0));
        Push {
            distance: acceleration * (burn.drop + burn.gain * coast.carry),
            speed: acceleration * burn.gain * (-coast.decay).exp(),
        }
    }

    #[inline]
    fn over(&self, time: f64) -> Step {
        match self.rule {
            Rule::Continuous { drag } => Step::continuous(drag, time),
            Rule::Stepped(steps) => steps.until(time),
        }
    }
}
