//! The one launch that meets the target at a given time, under any physics.

use glam::{DMat3, DVec3};

use super::problem::{Problem, Setting};
use crate::decay::{coasted, fallen};
use crate::flight::{Arrival, Integrator, Motion, TIGHT};

/// The integrator's tolerance while it only matters on which side of a hit a time lies.
pub(super) const ROUGH: f64 = 1e-4;
const MOST_TRIALS: usize = 40;

/// Finds settings for one time after another, starting each from the last.
pub(super) struct Gunner<'a> {
    problem: Problem<'a>,
    pub(super) motion: Motion,
    /// Speeds past this are only estimated: they are of no interest, and dear to find.
    ceiling: f64,
    last: Option<Trial>,
}

/// A test flight.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub(super) setting: Setting,
    pub(super) arrival: Arrival,
    /// Where the shot ends, from the shooter.
    pub(super) point: DVec3,
}

impl<'a> Gunner<'a> {
    pub(super) fn new(problem: Problem<'a>, ceiling: f64) -> Self {
        Self { problem, motion: problem.aim.physics.motion(), ceiling, last: None }
    }

    /// The relative error to expect in a setting found at the `TIGHT` tolerance.
    pub(super) fn noise(&self) -> f64 {
        if let Motion::Affine(_) = self.motion { 4.0 * f64::EPSILON } else { TIGHT }
    }

    /// The setting that meets the target at `time`; `None` if no shot can be found that does.
    pub(super) fn setting(&mut self, time: f64, tolerance: f64) -> Option<Setting> {
        let (aim, offset) = (self.problem.aim, self.problem.offset(time));
        let setting = match self.motion {
            Motion::Affine(affine) => {
                let (carry, dropped) = affine.reach(aim.shooter_velocity, time);
                Setting::covering(offset - dropped, aim.barrel, carry, time)
            }
            Motion::Integrated(integrator) => {
                let guesses =
                    [self.extrapolate(time, offset), Some(self.first_guess(&integrator, time, offset))];
                guesses
                    .into_iter()
                    .flatten()
                    .find_map(|guess| self.refine(&integrator, guess, offset, tolerance))?
            }
        };
        setting.speed.is_finite().then_some(setting)
    }

    /// About how much later the launch last found would have changed by half of itself: a safe stride for a search.
    /// It is endless where the speed needed is past the ceiling and still rising.
    pub(super) fn turnover(&self) -> f64 {
        let Some(Trial { setting, arrival, .. }) = self.last else { return f64::INFINITY };
        let (time, moment) = (setting.time, 1e-6 * setting.time);
        let drift =
            (self.problem.offset(time + moment) - self.problem.offset(time)) / moment - arrival.node.velocity;
        let rate = arrival.sensitivity.try_inverse().map_or(DVec3::ZERO, |inverse| inverse * drift);
        if setting.speed >= self.ceiling && rate.dot(setting.direction) > 0.0 {
            return f64::INFINITY;
        }
        0.5 * setting.speed.abs() / rate.length()
    }

    pub(super) fn fly(&self, integrator: &Integrator, setting: Setting, tolerance: f64) -> Option<Trial> {
        let Problem { aim, budget, .. } = self.problem;
        let arrival = integrator.arrival(
            setting.launch().velocity + aim.shooter_velocity,
            setting.time,
            tolerance,
            budget,
        )?;
        Some(Trial { setting, arrival, point: aim.barrel * setting.direction + arrival.node.position })
    }

    /// Newton's method on the launch, with the step halved whenever the miss grows.
    fn refine(
        &mut self,
        integrator: &Integrator,
        guess: Setting,
        offset: DVec3,
        tolerance: f64,
    ) -> Option<Setting> {
        let capped = |setting: Setting| Setting { speed: setting.speed.min(self.ceiling), ..setting };
        let mut trial = self.fly(integrator, capped(guess), tolerance)?;
        let mut stride = 1.0;
        for _ in 0..MOST_TRIALS {
            let miss = offset - trial.point;
            let (next, change) = self.corrected(&trial, stride * miss)?;
            // The error squares at each step, so the corrected setting need not be flown.
            let settled = change * change <= 0.25 * tolerance;
            let beyond = trial.setting.speed >= self.ceiling && next.speed >= self.ceiling;
            if stride == 1.0 && (settled || beyond) {
                self.last = Some(trial);
                return Some(next);
            }
            match self.fly(integrator, capped(next), tolerance) {
                Some(better) if better.point.distance(offset) < miss.length() => {
                    (trial, stride) = (better, 1.0)
                }
                _ if stride > 1e-3 => stride *= 0.5,
                _ => break,
            }
        }
        None
    }

    /// The setting that to first order moves a trial's end by `shift`, and the relative size of the change.
    ///
    /// The unknown is direction × (barrel + carry × speed), which stays smooth as the speed passes through zero.
    fn corrected(&self, trial: &Trial, shift: DVec3) -> Option<(Setting, f64)> {
        let (Setting { direction, speed, time }, barrel) = (trial.setting, self.problem.aim.barrel);
        let sensitivity = trial.arrival.sensitivity;
        let carry = (sensitivity * direction).length();
        let length = barrel + carry * speed;
        let slope = if barrel == 0.0 {
            sensitivity / carry
        } else {
            let along =
                DMat3::from_cols(direction * direction.x, direction * direction.y, direction * direction.z);
            let across = (DMat3::IDENTITY - along) / length;
            sensitivity * (along / carry + across * speed) + across * barrel
        };
        let change = slope.try_inverse()? * shift;
        let setting = Setting::covering(direction * length + change, barrel, carry, time);
        let scale = length.abs() + 1e-3 * trial.point.length();
        change.is_finite().then(|| (setting, change.length() / scale.max(f64::MIN_POSITIVE)))
    }

    /// A guess from the last trial, if that was for a time near enough. It would be exact in a vacuum.
    fn extrapolate(&self, time: f64, offset: DVec3) -> Option<Setting> {
        let last = self.last.filter(|last| (0.35..=2.8).contains(&(time / last.setting.time)))?;
        let (node, later) = (last.arrival.node, time - last.setting.time);
        let point = last.point + later * (node.velocity + 0.5 * later * node.acceleration);
        let (setting, _) = self.corrected(&last, (offset - point) * (node.time / time))?;
        Some(Setting { time, ..setting })
    }

    /// The exact answer under the linear drag that slows a shot about as much.
    fn first_guess(&self, integrator: &Integrator, time: f64, offset: DVec3) -> Setting {
        let (aim, air) = (self.problem.aim, integrator.air);
        let through_air = offset - air.wind * time;
        let airspeed = through_air.length() / time + 0.25 * integrator.gravity.length() * time;
        let decay = (air.linear_drag + air.quadratic_drag * airspeed) * time;
        let carry = time * coasted(decay);
        let dropped =
            (aim.shooter_velocity - air.wind) * carry + integrator.gravity * (time * time * fallen(decay));
        Setting::covering(through_air - dropped, aim.barrel, carry, time)
    }
}
