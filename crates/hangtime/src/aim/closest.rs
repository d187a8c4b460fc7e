//! The shot that misses least, when none hits at the fixed speed.
//!
//! This is two minimisations, one inside the other: over the flight time, and for each time over the direction.

use glam::{DMat3, DVec3};

use super::grid::{Grid, Pace};
use super::nonlinear::setting_by_law;
use super::problem::Problem;
use super::route::Route;
use super::setting::Setting;
use super::{Aim, Fixed};
use crate::flight::{Affine, Dynamics, Law, Physics, Response};
use crate::orbit::Order;
use crate::roots::{self, Sample, Scan};

/// The nearest pass can come long before a hit could have, so the scan starts at this share of the grid's start.
const EARLY_START: f64 = 1e-6;
/// A miss is a distance to show, so its flights may be rougher than a hit's.
const FLIGHT_TOLERANCE: f64 = 1e-7;
/// The miss is flat at its minimum, so a turn of this many radians changes only its tenth digit.
const SMALLEST_TURN: f64 = 1e-5;
const MOST_TURNS: usize = 30;
/// A shot that goes round a planet comes back to where it was. It must be nearer by this share to be chosen.
const NEARER: f64 = 1e-6;
/// Round a dense star, only the times within this factor of the nearest pass by Newton's law are tried.
const NEAR_NEWTONS: f64 = 1.25;

/// The setting at `speed` that passes nearest the target; `None` if the gap only grows from the start.
pub(super) fn closest(problem: &Problem, speed: f64) -> Option<Setting> {
    let Some(Law::Schwarzschild(..)) = problem.world().law() else {
        return closest_within(problem, speed, [0.0, f64::INFINITY]);
    };
    // Each geodesic is costly, and Newton's law says well enough when to look.
    let aim = Aim { physics: Physics { light_speed: None, ..problem.aim.physics }, ..*problem.aim };
    let time = closest(&Problem { aim: &aim, ..*problem }, speed)?.time;
    closest_within(problem, speed, [time / NEAR_NEWTONS, time * NEAR_NEWTONS])
}

fn closest_within(problem: &Problem, speed: f64, times: [f64; 2]) -> Option<Setting> {
    let misses = Route::each_way(problem)
        .iter()
        .filter_map(|&route| least_miss(&Problem { route, ..*problem }, speed, times));
    let nearer =
        |best: Miss, miss: Miss| if miss.distance < best.distance * (1.0 - NEARER) { miss } else { best };
    misses.reduce(nearer).map(|miss| miss.setting)
}

fn least_miss(problem: &Problem, speed: f64, [earliest, latest]: [f64; 2]) -> Option<Miss> {
    let mut grid = Grid::new(problem, Fixed::Speed(speed));
    grid.horizon = grid.horizon.min(latest);
    let first_moment = EARLY_START * grid.start;
    let mut scan = LeastMiss {
        problem: *problem,
        dynamics: problem.world().dynamics(),
        grid,
        speed,
        last_direction: problem.offset(0.0).normalize_or(DVec3::X),
        best: None,
    };
    roots::lowest(&mut scan, first_moment.max(earliest));
    scan.best.filter(|best| best.setting.time > first_moment)
}

/// The least miss, as a function of the flight time.
struct LeastMiss<'a> {
    problem: Problem<'a>,
    dynamics: Dynamics<'a>,
    grid: Grid<'a>,
    speed: f64,
    /// The best direction for the last time tried, from which the next starts.
    last_direction: DVec3,
    best: Option<Miss>,
}

#[derive(Clone, Copy)]
struct Miss {
    setting: Setting,
    distance: f64,
}

/// A setting, and where it took the shot.
struct Trial {
    setting: Setting,
    /// From the shooter.
    end: DVec3,
    /// ∂end/∂(starting velocity).
    sensitivity: DMat3,
}

impl Scan for LeastMiss<'_> {
    fn value(&mut self, time: f64) -> f64 {
        let guess = Setting { direction: self.last_direction, speed: self.speed, time };
        let miss = match &self.dynamics {
            Dynamics::Affine(affine) => self.nearest_on_sphere(affine, guess),
            Dynamics::Integrated(_) => self.nearest_by_turning(guess),
            // Starting from the direction that would hit, at another speed, keeps the shot to the problem's route.
            Dynamics::Nonlinear(law) => setting_by_law(&self.problem, law, time, Order::Rough)
                .and_then(|hit| self.nearest_by_turning(Setting { direction: hit.direction, ..guess }))
                .filter(|miss| self.problem.allows(miss.setting)),
        };
        let Some(miss) = miss.filter(|miss| miss.distance.is_finite()) else { return f64::INFINITY };
        self.last_direction = miss.setting.direction;
        if self.best.is_none_or(|best| miss.distance < best.distance) {
            self.best = Some(miss);
        }
        miss.distance
    }

    fn next_point(&mut self, last: Sample) -> Option<f64> {
        if self.problem.budget.is_spent() {
            return None;
        }
        let doubled = 2.0 * last.at;
        if doubled < self.grid.start {
            Some(doubled)
        } else {
            self.grid.after(last.at, self.grid.horizon, Pace::Coarse)
        }
    }

    fn corner_spacing(&self) -> Option<f64> {
        self.dynamics.engine_step()
    }
}

impl LeastMiss<'_> {
    /// With a closed form, the shots at one time lie on a sphere about a dropped one.
    fn nearest_on_sphere(&self, affine: &Affine, guess: Setting) -> Option<Miss> {
        let reach = affine.reach(self.problem.aim.shooter_velocity, guess.time);
        let barrel = self.problem.barrel(guess.time);
        let to_target = self.problem.offset(guess.time) - reach.center;
        let along_axis = barrel.length + reach.push + reach.carry * guess.speed;
        let radius = along_axis.hypot(self.problem.aim.muzzle_offset.length());
        let nearest = to_target.normalize_or(guess.direction) * radius;
        let (direction, _) = barrel.pointing_at(nearest)?;
        Some(Miss { setting: Setting { direction, ..guess }, distance: (to_target.length() - radius).abs() })
    }

    /// Otherwise the barrel is turned downhill, by gradient descent. A turn that does not help is halved.
    fn nearest_by_turning(&self, guess: Setting) -> Option<Miss> {
        let target = self.problem.offset(guess.time);
        let fly = |direction| {
            let setting = Setting { direction, ..guess };
            let start = self.problem.start(setting);
            let Response { end, sensitivity } =
                self.dynamics.response(start, setting.time, FLIGHT_TOLERANCE, self.problem.budget)?;
            Some(Trial {
                setting,
                end: self.problem.barrel(guess.time).muzzle(direction) + end.position,
                sensitivity,
            })
        };
        let mut trial = fly(guess.direction)?;
        let mut damping = 1.0;
        for _ in 0..MOST_TURNS {
            let direction = trial.setting.direction;
            let turn = damping * self.turn_towards(&trial, target);
            if turn.length() < SMALLEST_TURN {
                break;
            }
            let next = fly((direction + turn).normalize_or(direction.any_orthonormal_vector()))?;
            if next.end.distance(target) < trial.end.distance(target) {
                trial = next;
            } else {
                damping *= 0.5;
            }
        }
        Some(Miss { setting: trial.setting, distance: trial.end.distance(target) })
    }

    /// The change of direction that would be exact if the shots lay on a sphere of radius r: towards r²·d + Jᵀ·miss.
    fn turn_towards(&self, trial: &Trial, target: DVec3) -> DVec3 {
        let direction = trial.setting.direction;
        // J = ∂end/∂direction.
        let jacobian =
            trial.sensitivity * self.speed + self.problem.barrel(trial.setting.time).turning(direction);
        let radius_squared = (jacobian * direction.any_orthonormal_vector()).length_squared();
        let downhill = jacobian.transpose() * (target - trial.end);
        (direction * radius_squared + downhill).normalize_or(direction) - direction
    }
}
