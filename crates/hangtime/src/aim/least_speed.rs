//! Finding the gentlest hit where no polynomial gives it: the minimum, over flight times, of the speed needed.

use super::Fixed;
use super::accuracy::Accuracy;
use super::grid::{Grid, Pace};
use super::problem::Problem;
use super::setting::Setting;
use super::shooting::{Shooting, highest_useful_speed};
use crate::order::sort_by_number;
use crate::roots::{self, Sample, Scan};

/// A rough speed that is within this factor of the least so far is worked out again tightly.
const CONTENDER: f64 = 1.05;

/// `None` if nothing hits, or if a longer flight always needs less.
pub(super) fn least_speed(problem: &Problem) -> Option<Setting> {
    let scan = SpeedNeeded::scan(problem);
    let is_still_decreasing =
        |setting: &Setting| setting.time == scan.grid.horizon && problem.max_time.is_none();
    scan.gentlest
        .filter(|setting| !is_still_decreasing(setting) && !scan.shooting.is_over_speed_limit(*setting))
}

/// The speed needed at rising flight times, up to the horizon. The bottom of every dip is among them.
pub(super) fn speeds_needed(problem: &Problem) -> Vec<Sample> {
    let mut samples = SpeedNeeded::scan(problem).samples;
    sort_by_number(&mut samples, |sample| sample.at);
    samples
}

/// The speed needed, as a function of the flight time.
struct SpeedNeeded<'a> {
    problem: Problem<'a>,
    grid: Grid<'a>,
    shooting: Shooting<'a>,
    /// The slowest setting tried so far.
    gentlest: Option<Setting>,
    samples: Vec<Sample>,
}

impl<'a> SpeedNeeded<'a> {
    fn scan(problem: &Problem<'a>) -> Self {
        let grid = Grid::new(problem, Fixed::LeastSpeed);
        let start = grid.start;
        let shooting = Shooting::new(problem, highest_useful_speed(problem));
        let mut scan = Self { problem: *problem, grid, shooting, gentlest: None, samples: Vec::new() };
        // The scan itself keeps the setting at the lowest point.
        roots::lowest(&mut scan, start);
        scan
    }

    /// With a barrel the speed needed can pass through zero. Its absolute value has a minimum there.
    fn unsigned_setting(&mut self, time: f64, accuracy: Accuracy) -> Option<Setting> {
        self.shooting
            .setting_at(time, accuracy)
            .map(|setting| Setting { speed: setting.speed.abs(), ..setting })
    }

    fn speed_at(&mut self, time: f64) -> f64 {
        let least = speed_of(self.gentlest);
        if self.shooting.dynamics().needs_trials() {
            let rough_speed = speed_of(self.unsigned_setting(time, Accuracy::Rough));
            if rough_speed >= CONTENDER * least {
                return rough_speed;
            }
        }
        let setting = self.unsigned_setting(time, Accuracy::Tight);
        if speed_of(setting) < least {
            self.gentlest = setting;
        }
        speed_of(setting)
    }
}

impl Scan for SpeedNeeded<'_> {
    fn value(&mut self, time: f64) -> f64 {
        let value = self.speed_at(time);
        self.samples.push(Sample { at: time, value });
        value
    }

    fn next_point(&mut self, last: Sample) -> Option<f64> {
        self.grid.after(last.at, self.grid.horizon, Pace::Fine).filter(|_| !self.problem.budget.is_spent())
    }

    fn corner_spacing(&self) -> Option<f64> {
        self.shooting.dynamics().engine_step()
    }
}

fn speed_of(setting: Option<Setting>) -> f64 {
    setting.map_or(f64::INFINITY, |setting| setting.speed)
}
