//! The one setting that meets the target at a given time, under any physics.
//!
//! Where flights have a closed form, so does this. Otherwise it is a boundary value problem, solved by the shooting
//! method: fly a trial shot, see how it misses, and correct the launch by Newton's method.
//! See <https://www.cfm.brown.edu/people/dobrush/am33/Matlab/ch7/shoot.html>.

use std::ops::RangeInclusive;

use glam::{DMat3, DVec3};

use super::accuracy::Accuracy;
use super::nonlinear::setting_by_law;
use super::problem::Problem;
use super::setting::Setting;
use crate::flight::{Affine, Arrival, Dynamics, Integrator, Law, NetForce, TIGHT, across};
use crate::limits::LARGEST;
use crate::orbit::Order;
use crate::roots::Tolerances;

/// Under quadratic drag, a shot that needs this many times the terminal speed counts as out of range.
const ABSURD_SPEED: f64 = 1e5;
/// The most flights in one run of Newton's method.
const MOST_TRIALS: usize = 40;
/// Newton's method gives up when even this share of its step makes the miss worse.
const LEAST_DAMPING: f64 = 1e-3;
/// The last trial is a good start for a time that is within these multiples of its own. The widest step
/// of a search, once past its earliest times, is 2.5.
const NEAR_ENOUGH: RangeInclusive<f64> = 0.35..=2.8;
/// A flight that cannot be solved from cold is grown to its length in this many stages.
const CONTINUATION_STAGES: u32 = 32;
/// The target's velocity is differenced over this share of the flight time.
const MOMENT: f64 = 1e-6;
/// A launch that is nearly zero has its change measured against this share of the distance flown instead.
const LEAST_SCALE: f64 = 1e-3;

/// The setting that meets the target at `time`, with no earlier trial to start from.
pub(super) fn setting_at(problem: &Problem, time: f64) -> Option<Setting> {
    if let Some(law) = problem.world().law() {
        return setting_by_law(problem, &law, time, Order::Exact).filter(|&setting| problem.allows(setting));
    }
    let mut shooting = Shooting::new(problem, highest_useful_speed(problem));
    let mut setting = shooting.setting_at(time, Accuracy::Tight);
    if setting.is_none() {
        // Newton's method can stray on a long, curled flight. Continuation leads it there, by way of shorter ones.
        for stage in 1..=CONTINUATION_STAGES {
            setting = shooting
                .setting_at(time * f64::from(stage) / f64::from(CONTINUATION_STAGES), Accuracy::Tight);
        }
    }
    setting.filter(|&setting| !shooting.is_over_speed_limit(setting))
}

/// Under quadratic drag the speed needed grows exponentially with distance, so it is cut off somewhere.
pub(super) fn highest_useful_speed(problem: &Problem) -> f64 {
    let drag = problem.aim.physics.air().quadratic_drag;
    if drag == 0.0 || matches!(problem.world().dynamics(), Dynamics::Affine(_)) {
        return f64::INFINITY;
    }
    let terminal_speed = (problem.strongest_gravity() / drag).sqrt();
    if terminal_speed > 0.0 { ABSURD_SPEED * terminal_speed } else { LARGEST }
}

/// Finds settings for one time after another, starting each from the last.
pub(super) struct Shooting<'a> {
    problem: Problem<'a>,
    dynamics: Dynamics<'a>,
    /// No trial is flown faster than this. A setting that would need more is only estimated.
    speed_limit: f64,
    last: Option<TrialFlight>,
}

/// A setting, and where it took the shot.
#[derive(Clone, Copy)]
struct TrialFlight {
    setting: Setting,
    accuracy: Accuracy,
    arrival: Arrival,
    /// Where the shot ends, from the shooter.
    end: DVec3,
}

/// One step of Newton's method.
struct Correction {
    setting: Setting,
    /// The size of the step, relative to the launch.
    change: f64,
}

impl TrialFlight {
    /// `None` if the budget runs out.
    fn fly(problem: &Problem, force: &NetForce, setting: Setting, accuracy: Accuracy) -> Option<Self> {
        let arrival = Integrator::new(force, problem.start(setting), accuracy.tolerance())
            .arrival(setting.time, problem.budget)?;
        let muzzle = problem.barrel(setting.time).muzzle(setting.direction);
        Some(Self { setting, accuracy, arrival, end: muzzle + arrival.node.position })
    }
}

impl<'a> Shooting<'a> {
    pub(super) fn new(problem: &Problem<'a>, speed_limit: f64) -> Self {
        Self { problem: *problem, dynamics: problem.world().dynamics(), speed_limit, last: None }
    }

    pub(super) fn dynamics(&self) -> &Dynamics<'a> {
        &self.dynamics
    }

    /// How exact a tight setting is, relatively. A double root is allowed more: a hit at the `needed_speed`
    /// carries the error of the search that found that speed, as well as its own.
    pub(super) fn tolerances(&self) -> Tolerances {
        match self.dynamics {
            Dynamics::Affine(_) => Tolerances { noise: 4.0 * f64::EPSILON, graze: 1e-12 },
            Dynamics::Integrated(_) => Tolerances { noise: TIGHT, graze: 10.0 * TIGHT },
            Dynamics::Nonlinear(Law::Kepler(_) | Law::ConstantForce(_)) => {
                Tolerances { noise: 1e-15, graze: 1e-12 }
            }
            Dynamics::Nonlinear(Law::Schwarzschild(..)) => Tolerances { noise: 1e-14, graze: 1e-11 },
        }
    }

    /// No trial is flown that fast, so with an integrator such a setting is only an extrapolation. Nor may a shot
    /// be as fast as light.
    pub(super) fn is_over_speed_limit(&self, setting: Setting) -> bool {
        setting.speed >= self.speed_limit || !self.problem.allows(setting)
    }

    /// The setting that meets the target at `time`; `None` if none can be found.
    pub(super) fn setting_at(&mut self, time: f64, accuracy: Accuracy) -> Option<Setting> {
        let aim = self.problem.aim;
        let target = self.problem.offset(time);
        let setting = match self.dynamics {
            Dynamics::Affine(affine) => {
                let reach = affine.reach(aim.shooter_velocity, time);
                Setting::reaching(target, &self.problem.barrel(time), reach, time)?
            }
            Dynamics::Integrated(force) => self.shoot(&force, time, target, accuracy)?,
            Dynamics::Nonlinear(law) => setting_by_law(&self.problem, &law, time, accuracy.order())?,
        };
        setting.speed.is_finite().then_some(setting)
    }

    /// About how much later the launch velocity last found would have changed by half of itself.
    /// It is infinite where there was no trial, or where the speed needed is past the limit and still rising.
    pub(super) fn safe_step(&self) -> f64 {
        let Some(TrialFlight { setting, arrival, .. }) = self.last else { return f64::INFINITY };
        let moment = MOMENT * setting.time;
        let target_velocity =
            (self.problem.offset(setting.time + moment) - self.problem.offset(setting.time)) / moment;
        // To stay on target, the launch must make up their relative velocity:
        // sensitivity · d(launch)/dt = the target's velocity − the shot's.
        let relative_velocity = target_velocity - arrival.node.velocity;
        let launch_rate =
            arrival.sensitivity.try_inverse().map_or(DVec3::ZERO, |inverse| inverse * relative_velocity);
        if self.is_over_speed_limit(setting) && launch_rate.dot(setting.direction) > 0.0 {
            return f64::INFINITY;
        }
        0.5 * setting.speed.abs() / launch_rate.length()
    }

    fn shoot(&mut self, force: &NetForce, time: f64, target: DVec3, accuracy: Accuracy) -> Option<Setting> {
        let warm = self.warm_guess(time, target).and_then(|guess| {
            if self.needs_no_trial(&guess, accuracy) {
                return Some(guess.setting);
            }
            self.newton(force, guess.setting, target, accuracy)
        });
        warm.or_else(|| self.newton(force, self.cold_guess(force, time, target)?, target, accuracy))
    }

    /// Whether a warm `guess` is so near the last trial that it is as good as a step of Newton's method from there.
    fn needs_no_trial(&self, guess: &Correction, accuracy: Accuracy) -> bool {
        // If the time of the hit is fixed, a longer flight starts sooner, which the guess does not allow for.
        self.problem.hit_time.is_none()
            && self.last.as_ref().is_some_and(|last| {
                let later = guess.setting.time / last.setting.time - 1.0;
                last.accuracy >= accuracy && is_last_step(guess.change.max(later.abs()), accuracy)
            })
    }

    /// Damped Newton's method on the launch: a step that makes the miss worse is halved, and tried again.
    fn newton(
        &mut self,
        force: &NetForce,
        guess: Setting,
        target: DVec3,
        accuracy: Accuracy,
    ) -> Option<Setting> {
        let fly = |setting: Setting| {
            let speed = setting.speed.min(self.speed_limit);
            TrialFlight::fly(&self.problem, force, Setting { speed, ..setting }, accuracy)
        };
        let mut trial = fly(guess)?;
        let mut damping = 1.0;
        for _ in 0..MOST_TRIALS {
            let miss = target - trial.end;
            let Correction { setting, change } = self.correction(&trial, damping * miss)?;
            let has_converged = is_last_step(change, accuracy);
            // In thick air, a shot that is far too fast overshoots only a little. The step that would undo that goes
            // through zero and out the other side, which is no sign that more speed is needed.
            let is_reversed = setting.direction.dot(trial.setting.direction) < 0.0;
            let is_past_limit =
                self.is_over_speed_limit(trial.setting) && self.is_over_speed_limit(setting) && !is_reversed;
            if damping == 1.0 && (has_converged || is_past_limit) {
                self.last = Some(trial);
                return Some(setting);
            }
            if let Some(better) = fly(setting).filter(|next| next.end.distance(target) < miss.length()) {
                trial = better;
                damping = 1.0;
            } else if damping > LEAST_DAMPING {
                damping *= 0.5;
            } else {
                break;
            }
        }
        None
    }

    /// The setting that, to first order, moves the end of a `trial` by `shift`.
    ///
    /// The unknown is u = direction·(head start + carry·speed). `carry` is the distance that a unit of speed adds, and
    /// the head start is what the barrel and the thrust add. Unlike the velocity, u stays smooth as the speed passes
    /// through zero.
    fn correction(&self, trial: &TrialFlight, shift: DVec3) -> Option<Correction> {
        let Setting { direction, speed, time } = trial.setting;
        let barrel = self.problem.barrel(time);
        let sensitivity = trial.arrival.sensitivity;
        let carry = (sensitivity * direction).length();
        // Newton's step is right whatever the head start, so the thrust's part need only be about right.
        let burn = self.problem.aim.physics.burn();
        let push = burn.map_or(0.0, |thrust| 0.5 * thrust.acceleration * thrust.duration.min(time) * carry);
        let head_start = barrel.length + push;
        let length = head_start + carry * speed;

        // ∂end/∂u. Along the barrel, u changes the speed. Across it, u turns both the velocity and the barrel.
        let jacobian = if barrel.is_point() && burn.is_none() {
            sensitivity / carry
        } else {
            let along = DMat3::IDENTITY - across(direction);
            let turn = across(direction) / length;
            sensitivity * (along / carry + turn * speed) + barrel.turning(direction) * turn
        };
        let step = jacobian.try_inverse()? * shift;
        let scale = length.abs() + LEAST_SCALE * trial.end.length();
        step.is_finite().then(|| Correction {
            setting: Setting::covering(direction * length + step, head_start, carry, time),
            change: step.length() / scale.max(f64::MIN_POSITIVE),
        })
    }

    /// A guess from the last trial, if that was for a time near enough. It would be exact in a vacuum.
    fn warm_guess(&self, time: f64, target: DVec3) -> Option<Correction> {
        let last = self.last.filter(|last| NEAR_ENOUGH.contains(&(time / last.setting.time)))?;
        let node = last.arrival.node;
        let later = time - last.setting.time;
        let end = last.end + later * (node.velocity + 0.5 * later * node.acceleration);
        // The sensitivity grows about as the time does, so the same shift needs a smaller change of launch.
        let correction = self.correction(&last, (target - end) * (node.time / time))?;
        Some(Correction { setting: Setting { time, ..correction.setting }, ..correction })
    }

    /// The exact answer under uniform gravity, and the linear drag that slows a shot about as much.
    fn cold_guess(&self, force: &NetForce, time: f64, target: DVec3) -> Option<Setting> {
        let aim = self.problem.aim;
        let air = force.air;
        let gravity = self.problem.gravity();
        let through_air = target - air.wind * time;
        // The mean speed along the chord, plus the mean vertical speed of a lob, g·t/4.
        let airspeed = through_air.length() / time + 0.25 * gravity.length() * time;
        let drag = air.linear_drag + air.quadratic_drag * airspeed;
        let reach =
            Affine::continuous(gravity, drag, force.thrust).reach(aim.shooter_velocity - air.wind, time);
        Setting::reaching(through_air, &self.problem.barrel(time), reach, time)
    }
}

/// The error left by a step is about the square of its relative `change`, so after a small one there is no need to fly.
fn is_last_step(change: f64, accuracy: Accuracy) -> bool {
    change * change <= 0.25 * accuracy.tolerance()
}
