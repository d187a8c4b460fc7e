//! Finding hits where no polynomial gives them.

use std::cell::Cell;

use glam::DVec3;

use super::Fixed;
use super::descent::Descent;
use super::grid::Grid;
use super::problem::{Problem, Setting};
use super::shooting::{Gunner, ROUGH};
use crate::flight::{Flight, Motion, State, TIGHT};
use crate::limits::LARGEST;
use crate::roots;
use crate::sort::sort_by_number;

/// A rough residual nearer zero than this may have the wrong sign.
const DOUBTFUL: f64 = 5e-3;
/// A bracket that closes on a larger residual than this holds a jump, not a root.
const ON_TARGET: f64 = 1e-7;
/// Speeds past this many times the muzzle speed are only estimated.
const CEILING: f64 = 4.0;

pub(super) fn pitch_of(direction: DVec3, up: DVec3) -> f64 {
    direction.dot(up).atan2(direction.reject_from_normalized(up).length())
}

/// How far `value` is past `goal`, between −1 and 1.
fn excess(value: f64, goal: f64) -> f64 {
    (value - goal) / (value.abs() + goal)
}

impl Problem<'_> {
    pub(super) fn search(&self, fixed: Fixed) -> Vec<Setting> {
        let up = self.aim.physics.up();
        match fixed {
            Fixed::Time(time) => self.meet_at(time).into_iter().collect(),
            Fixed::LeastSpeed => self.gentlest().into_iter().collect(),
            Fixed::Speed(speed) => {
                let hits =
                    self.roots_of(fixed, CEILING * speed, &|setting| Some(excess(setting.speed, speed)));
                hits.into_iter().map(|hit| Setting { speed, ..hit }).collect()
            }
            Fixed::Pitch(pitch) => {
                self.roots_of(fixed, self.ceiling(), &|setting| Some(pitch_of(setting.direction, up) - pitch))
            }
            Fixed::Apex(apex) => {
                let (motion, gravity) = (self.aim.physics.motion(), -self.aim.physics.gravity.dot(up));
                let ceiling = self.ceiling();
                let peak = |setting: &Setting| {
                    // The peak of a mere estimate is noise, in which the search would chase one dip after another.
                    if setting.speed >= ceiling {
                        return None;
                    }
                    let start = State {
                        position: DVec3::ZERO,
                        velocity: setting.launch().velocity + self.aim.shooter_velocity,
                    };
                    let flight = Flight::follow(&motion, start, setting.time, self.budget)?;
                    Some((
                        flight.apex(up),
                        flight.at(setting.time).velocity.dot(up).max(0.0).powi(2) / (2.0 * gravity),
                    ))
                };
                // Adding the climb that a shot has left keeps the residual smooth; shots that have any are then dropped.
                let mut hits = self.roots_of(fixed, ceiling, &|setting| {
                    peak(setting).map(|(height, climb)| excess(height + climb, apex))
                });
                hits.retain(|hit| peak(hit).is_some_and(|(_, climb)| climb <= 1e-9 * apex));
                hits
            }
        }
    }

    /// Under quadratic drag the speed needed grows exponentially with distance; past this, the target is out of range.
    fn ceiling(&self) -> f64 {
        match self.aim.physics.motion() {
            Motion::Integrated(integrator) if integrator.air.quadratic_drag > 0.0 => {
                let terminal = (integrator.gravity.length() / integrator.air.quadratic_drag).sqrt();
                if terminal > 0.0 { 1e5 * terminal } else { LARGEST }
            }
            _ => f64::INFINITY,
        }
    }

    fn meet_at(&self, time: f64) -> Option<Setting> {
        let ceiling = self.ceiling();
        let mut gunner = Gunner::new(*self, ceiling);
        // Newton's method can stray from a cold start on a long, curled flight; growing the flight leads it there.
        let setting = gunner.setting(time, TIGHT).or_else(|| {
            (1..=32).map(|step| gunner.setting(time * f64::from(step) / 32.0, TIGHT)).last().flatten()
        });
        setting.filter(|setting| setting.speed < ceiling)
    }

    fn roots_of(
        &self,
        fixed: Fixed,
        ceiling: f64,
        residual: &dyn Fn(&Setting) -> Option<f64>,
    ) -> Vec<Setting> {
        let grid = Grid::new(*self, fixed);
        let mut gunner = Gunner::new(*self, ceiling);
        let noise = gunner.noise();
        // A low apex is a small difference of large speeds, which a rough flight cannot even sign.
        let roughly = matches!(gunner.motion, Motion::Integrated(_)) && !matches!(fixed, Fixed::Apex(_));
        let (mut near_hits, mut last, turnover) = (Vec::new(), 1.0, Cell::new((0.0, f64::INFINITY)));
        let mut sample = |time: f64| {
            let mut at = |tolerance| {
                gunner.setting(time, tolerance).and_then(|setting| Some((setting, residual(&setting)?)))
            };
            // Once a root is being closed in on, the rough flight would be wasted.
            let rough = if roughly && f64::abs(last) > DOUBTFUL { at(ROUGH) } else { None };
            let found = rough.filter(|(_, value)| value.abs() > DOUBTFUL).or_else(|| at(TIGHT));
            // No shot at all counts as too fast, too high, and otherwise as no change.
            last = found.map_or(if let Fixed::Pitch(_) = fixed { last } else { 1.0 }, |(_, value)| value);
            if time > turnover.get().0 {
                turnover.set((time, gunner.turnover()));
            }
            near_hits
                .extend(found.filter(|(setting, value)| value.abs() < ON_TARGET && setting.speed < ceiling));
            last
        };
        let hopeless = |value: f64| matches!(fixed, Fixed::Speed(_)) && value > excess(CEILING, 1.0);
        let descent = if let Fixed::Speed(speed) = fixed { Descent::new(self, speed) } else { None };
        let mut before = 0.0;
        // Going a little past the horizon, or one sample past the descent, shows a dip that straddles it.
        let stride = &mut |last: roots::Sample| {
            if descent.as_ref().is_some_and(|descent| descent.is_past(before)) {
                return None;
            }
            before = last.at;
            let next = grid.after(last.at, 1.5 * grid.horizon, hopeless(last.value))?;
            Some(next.min(last.at + turnover.get().1.max(0.02 * last.at)))
        };
        let roots = roots::crossings(&mut sample, grid.start, stride, noise);
        sort_by_number(&mut near_hits, |(hit, _)| hit.time);
        let at = |time: f64| near_hits.binary_search_by(|(hit, _)| hit.time.total_cmp(&time)).ok();
        roots
            .into_iter()
            .filter(|root| root.at <= grid.horizon)
            .filter_map(|root| Some(near_hits[at(root.at)?].0))
            .collect()
    }

    fn gentlest(&self) -> Option<Setting> {
        let grid = Grid::new(*self, Fixed::LeastSpeed);
        let mut gunner = Gunner::new(*self, self.ceiling());
        let mut least = f64::INFINITY;
        let mut speed = |time| {
            let mut at = |tolerance| {
                gunner.setting(time, tolerance).map_or(f64::INFINITY, |setting| setting.speed.abs())
            };
            let rough = at(ROUGH);
            // Only a speed that is plainly not the least may stay rough.
            let speed = if rough < least * (1.0 + 10.0 * DOUBTFUL) { at(TIGHT) } else { rough };
            least = least.min(speed);
            speed
        };
        let time =
            roots::lowest(&mut speed, grid.start, &mut |last| grid.after(last.at, grid.horizon, false)).at;
        let unbounded = time == grid.horizon && self.max_time.is_none();
        self.meet_at(time)
            .filter(|_| !unbounded)
            .map(|setting| Setting { speed: setting.speed.abs(), ..setting })
    }
}
