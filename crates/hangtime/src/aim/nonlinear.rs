//! The setting that meets the target at a given time, round a planet or near the speed of light.

use glam::DVec3;

use super::problem::Problem;
use super::setting::Setting;
use crate::flight::{Law, Reach};
use crate::orbit::Order;

/// The muzzle has settled once it moves by less than this share of the distance to the target.
const SETTLED: f64 = 1e-14;
/// The same for a launch of a few digits.
const ROUGHLY_SETTLED: f64 = 1e-6;
/// Each round gains about as many digits as the planet is larger than the barrel.
const MOST_ROUNDS: usize = 60;

/// `None` if no launch goes by the problem's route.
#[inline]
pub(super) fn setting_by_law(problem: &Problem, law: &Law, time: f64, order: Order) -> Option<Setting> {
    let aim = problem.aim;
    let shooter = problem.shooter(time);
    let offset = problem.offset(time);
    let way = problem.route.way(problem, shooter, offset);
    let muzzle_velocity_from = |muzzle: DVec3| {
        let launch = law.launch(shooter + muzzle, offset - muzzle, time, way, order, problem.budget)?;
        Some(launch - aim.shooter_velocity)
    };
    let barrel = problem.barrel(time);
    if barrel.is_point() {
        return Some(Setting::covering(muzzle_velocity_from(DVec3::ZERO)?, 0.0, 1.0, time));
    }

    // The launch depends on where the muzzle is, and the muzzle on the launch. Under uniform gravity, muzzle +
    // velocity·time would be the same from any muzzle. Here it nearly is, so iterating on it settles fast.
    let settled = match order {
        Order::Rough => ROUGHLY_SETTLED,
        Order::Exact => SETTLED,
    };
    let coasting = Reach { center: DVec3::ZERO, carry: time, push: 0.0 };
    let mut muzzle = DVec3::ZERO;
    for _ in 0..MOST_ROUNDS {
        let setting =
            Setting::reaching(muzzle + muzzle_velocity_from(muzzle)? * time, &barrel, coasting, time)?;
        let next = barrel.muzzle(setting.direction);
        if next.distance(muzzle) <= settled * (offset.length() + aim.muzzle_distance()) {
            return Some(setting);
        }
        muzzle = next;
    }
    None
}
