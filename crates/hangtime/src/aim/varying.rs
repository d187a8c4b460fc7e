//! Every hit in a vacuum under a gravity path.
//!
//! The equations are those of uniform gravity, with R(t) a cubic on each [`Stretch`] in place of a parabola. So each
//! is a polynomial of degree six at most. Its turning points are *breaks*: times with at most one hit between them.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use super::condition::relative_excess;
use super::problem::Problem;
use super::setting::Setting;
use super::stretches::{Stretch, stretches};
use super::vacuum::{SAME_TIME, roots_among_breaks};
use crate::flight::angles::pitch_of;
use crate::roots::Polynomial;

/// A root this little past `max_time`, relatively, is there only by rounding.
const JUST_LATE: f64 = 1e-13;

pub(super) struct Varying<'a> {
    problem: &'a Problem<'a>,
    stretches: Vec<Stretch>,
}

/// A moment at which some shot peaks at just the apex that is wanted.
struct Peak {
    time: f64,
    /// That shot's upward muzzle speed.
    climb_rate: f64,
}

impl<'a> Varying<'a> {
    pub(super) fn new(problem: &'a Problem<'a>) -> Self {
        Self { problem, stretches: stretches(problem) }
    }

    /// The roots of |R(t)|² − (barrel + speed·t)².
    pub(super) fn hits_at_speed(&self, speed: f64) -> Vec<Setting> {
        let breaks = breaks(&self.stretches, &|stretch| {
            let reach = Polynomial::new(&[self.problem.aim.barrel + speed * stretch.start, speed]);
            stretch.target.dot(&stretch.target) - reach * reach
        });
        let hits = self.hits_among(breaks, &|setting| relative_excess(setting.speed, speed));
        hits.into_iter().map(|hit| Setting { speed, ..hit }).collect()
    }

    /// tan(pitch) = rise/run, so the hits are among the roots of (rise·cos)² − (run·sin)².
    pub(super) fn hits_at_pitch(&self, pitch: f64) -> Vec<Setting> {
        let up = self.problem.up();
        let sin = pitch.sin();
        // The cosine of the nearest number to π/2 is not 0, and would let an absurdly fast shot drift sideways.
        let cos = if pitch.abs() == FRAC_PI_2 { 0.0 } else { pitch.cos() };
        let breaks = breaks(&self.stretches, &|stretch| {
            let rise = stretch.target.along(up * cos);
            let run = stretch.target.mapped(|vector| vector.reject_from_normalized(up) * sin);
            rise * rise - run.dot(&run)
        });
        self.hits_among(breaks, &|setting| pitch_of(setting.direction, up) - pitch)
    }

    /// Each [`Peak`] fixes the rate of climb, which leaves a cubic for the time. There must be no barrel.
    pub(super) fn hits_at_apex(&self, apex: f64) -> Vec<Setting> {
        let up = self.problem.up();
        let peaks = self.peaks(apex, up);
        let mut hits = Vec::new();
        for (index, &Peak { time, climb_rate }) in peaks.iter().enumerate() {
            // By the next peak, which is of a slower climb, this shot has been above the apex.
            let until = peaks.get(index + 1).map_or(f64::INFINITY, |next| next.time);
            // The stretch before the peak's own is there to end with a break before the peak.
            let stretches = &self.stretches[self.index_at(time).saturating_sub(1)..=self.index_at(until)];
            let breaks = breaks(stretches, &|stretch| {
                stretch.target.along(up) - Polynomial::new(&[climb_rate * stretch.start, climb_rate])
            });
            let excess_climb = |setting: Setting| {
                (setting.velocity().dot(up) - climb_rate) / (setting.speed + climb_rate.abs() + apex / time)
            };
            let is_after_peak = |hit: &Setting| (time * (1.0 - SAME_TIME)..until).contains(&hit.time);
            let is_under_apex =
                |hit: &Setting| self.problem.offset(hit.time).dot(up) <= apex * (1.0 + SAME_TIME);
            hits.extend(
                self.hits_among(breaks, &excess_climb)
                    .into_iter()
                    .filter(is_after_peak)
                    .filter(is_under_apex),
            );
        }
        hits
    }

    /// The climb that reaches the `apex` at time t is (apex − the dropped shot's height)/t. Wherever that is at a
    /// minimum, and lower than ever before, the shot peaks there and has not been higher.
    fn peaks(&self, apex: f64, up: DVec3) -> Vec<Peak> {
        let mut peaks: Vec<Peak> = Vec::new();
        for Stretch { start, end, dropped, .. } in &self.stretches {
            let stationary = dropped.change_of_mean(*start).along(-up) - Polynomial::new(&[apex]);
            for t in stationary.crossings((end - start) * (1.0 + SAME_TIME)) {
                let time = start + t;
                let climb_rate = (apex - dropped.at(t).dot(up)) / time;
                if peaks.last().is_none_or(|last| climb_rate < last.climb_rate) {
                    peaks.push(Peak { time, climb_rate });
                }
            }
        }
        peaks
    }

    /// The speed needed, |R(t)|/t, is least where it is stationary, or at the end of a stretch. There must be no barrel.
    pub(super) fn least_speed(&self) -> Option<Setting> {
        let max_time = self.problem.max_time.unwrap_or(f64::INFINITY);
        let mut times = Vec::new();
        // If R(t) ends up on a straight line, the speed needed tends to the speed along it.
        let mut speed_at_infinity = f64::INFINITY;
        for &Stretch { start, end, target, .. } in
            self.stretches.iter().filter(|stretch| stretch.start < max_time)
        {
            let end = end.min(max_time);
            let stationary = target.dot(&target.change_of_mean(start));
            times.extend(stationary.crossings(end - start).into_iter().map(|t| start + t));
            let [_, velocity, half_acceleration, _] = target.0;
            if end.is_finite() {
                times.push(end);
            } else if half_acceleration == DVec3::ZERO {
                speed_at_infinity = velocity.length();
            }
        }
        let settings = times.into_iter().filter(|&time| time > 0.0).map(|time| self.setting_at(time));
        settings
            .filter(|setting| setting.speed <= speed_at_infinity)
            .min_by(|a, b| a.speed.total_cmp(&b.speed))
    }

    /// The setting that meets the target at `time`.
    pub(super) fn setting_at(&self, time: f64) -> Setting {
        let stretch = &self.stretches[self.index_at(time)];
        Setting::covering(stretch.target.at(time - stretch.start), self.problem.aim.barrel, time, time)
    }

    fn index_at(&self, time: f64) -> usize {
        self.stretches.partition_point(|stretch| stretch.end < time)
    }

    /// The settings whose `residual` is zero, with at most one between two `breaks`.
    fn hits_among(&self, breaks: Vec<f64>, residual: &dyn Fn(Setting) -> f64) -> Vec<Setting> {
        let max_time = self.problem.max_time.unwrap_or(f64::INFINITY);
        let on_time =
            |time: f64| if time <= max_time * (1.0 + JUST_LATE) { time.min(max_time) } else { time };
        let times = roots_among_breaks(breaks, &|time| residual(self.setting_at(time)));
        times.into_iter().map(|time| self.setting_at(on_time(time))).collect()
    }
}

/// The turning points of a polynomial on each stretch, the stretches' ends, and a time after the last root.
fn breaks(stretches: &[Stretch], polynomial_on: &dyn Fn(&Stretch) -> Polynomial) -> Vec<f64> {
    let mut breaks = Vec::new();
    for stretch @ &Stretch { start, end, .. } in stretches {
        let polynomial = polynomial_on(stretch);
        let slope = polynomial.derivative();
        breaks.extend(slope.crossings(end - start).into_iter().map(|t| start + t));
        breaks.push(if end.is_finite() {
            end
        } else {
            2.0 * (start + polynomial.bound().max(slope.bound()))
        });
    }
    breaks
}
