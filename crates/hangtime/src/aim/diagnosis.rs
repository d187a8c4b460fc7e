//! Why nothing hits, and what comes nearest.

use glam::DVec3;

use super::grid::Grid;
use super::problem::{Problem, Setting};
use super::search::pitch_of;
use super::shooting::{Gunner, Trial};
use super::{Fixed, Reason, Target};
use crate::flight::{Integrator, Motion};
use crate::roots;

impl Problem<'_> {
    pub(super) fn reason(&self) -> Reason {
        let fixed = self.aim.fixed;
        let hits = |problem: Problem| !problem.hits(fixed).is_empty();
        let gap = self.offset(0.0);
        if self.max_time.is_some() && hits(Problem { max_time: None, ..*self }) {
            return Reason::PastMaxTime;
        }
        if gap.length() <= self.aim.barrel {
            return Reason::TooClose;
        }
        match fixed {
            Fixed::Pitch(pitch) if self.any_speed_hits(pitch) => Reason::Undetermined,
            Fixed::Pitch(_) => Reason::PitchCannotReach,
            Fixed::Apex(apex) if gap.dot(self.aim.physics.up()) > apex => Reason::ApexTooLow,
            Fixed::LeastSpeed if !self.hits(Fixed::Time(Grid::new(*self, fixed).horizon)).is_empty() => {
                Reason::Undetermined
            }
            Fixed::Speed(_) | Fixed::Apex(_) if !self.target.is_still() => {
                let held = Target::still(self.target.at(self.fire_time));
                if hits(Problem { target: &held, ..*self }) {
                    Reason::TargetEscapes
                } else {
                    Reason::OutOfRange
                }
            }
            _ => Reason::OutOfRange,
        }
    }

    /// Whether shots of quite different flight times all leave at `pitch`: straight up, or without gravity.
    pub(super) fn any_speed_hits(&self, pitch: f64) -> bool {
        let horizon = Grid::new(*self, Fixed::Pitch(pitch)).horizon;
        let leaves_at_pitch = |share: f64| {
            let hits = self.hits(Fixed::Time(share * horizon));
            hits.first()
                .is_some_and(|hit| (pitch_of(hit.direction, self.aim.physics.up()) - pitch).abs() < 1e-13)
        };
        [[0.001, 0.0017], [0.31, 0.77]]
            .iter()
            .any(|shares| shares.iter().all(|&share| leaves_at_pitch(share)))
    }

    /// The shot at `speed` that passes nearest the target; `None` if the gap only grows from the start.
    pub(super) fn closest(&self, speed: f64) -> Option<Setting> {
        let grid = Grid::new(*self, Fixed::Speed(speed));
        let gunner = Gunner::new(*self, f64::INFINITY);
        let mut direction = self.offset(0.0).normalize_or(DVec3::X);
        let mut nearest = |time: f64| {
            let offset = self.offset(time);
            let miss = match &gunner.motion {
                Motion::Affine(affine) => {
                    let (carry, dropped) = affine.reach(self.aim.shooter_velocity, time);
                    direction = (offset - dropped).normalize_or(direction);
                    (offset.distance(dropped) - self.aim.barrel - carry * speed).abs()
                }
                Motion::Integrated(integrator) => self
                    .steer(&gunner, integrator, Setting { direction, speed, time })
                    .map_or(f64::INFINITY, |trial| {
                        direction = trial.setting.direction;
                        trial.point.distance(offset)
                    }),
            };
            (miss, Setting { direction, speed, time })
        };
        // The nearest pass can come long before a hit could have, so the early times are swept too.
        let start = 1e-6 * grid.start;
        let stride = &mut |last: roots::Sample| {
            if last.at < 0.5 * grid.start {
                Some(2.0 * last.at)
            } else {
                grid.after(last.at, grid.horizon, true)
            }
        };
        let best = roots::lowest(&mut |time| nearest(time).0, start, stride);
        (best.at > start && best.value.is_finite()).then(|| nearest(best.at).1)
    }

    /// Turns the barrel until the shot ends as near the target as it can at that time.
    fn steer(&self, gunner: &Gunner, integrator: &Integrator, start: Setting) -> Option<Trial> {
        const TOLERANCE: f64 = 1e-7;
        let offset = self.offset(start.time);
        let mut trial = gunner.fly(integrator, start, TOLERANCE)?;
        let mut stride = 1.0;
        for _ in 0..30 {
            let (direction, miss) = (trial.setting.direction, offset - trial.point);
            let lever = trial.arrival.sensitivity * start.speed + glam::DMat3::IDENTITY * self.aim.barrel;
            // Were the reachable points a sphere, this would point the barrel straight at the answer.
            let radius = (lever * direction.any_orthonormal_vector()).length_squared();
            let turn = (direction * radius + lever.transpose() * miss).normalize_or(direction) - direction;
            if stride * turn.length() < 1e-5 {
                break;
            }
            let direction = (direction + stride * turn).normalize_or(direction.any_orthonormal_vector());
            let next = gunner.fly(integrator, Setting { direction, ..start }, TOLERANCE)?;
            if next.point.distance(offset) < miss.length() {
                trial = next;
            } else {
                stride *= 0.5;
            }
        }
        Some(trial)
    }
}
