//! Finding a problem's hits, by the best method that it allows.

use glam::DVec2;

use super::condition::Condition;
use super::least_speed::least_speed;
use super::problem::Problem;
use super::route::Route;
use super::search::search;
use super::setting::Setting;
use super::shooting::setting_at;
use super::vacuum::{SAME_TIME, Vacuum};
use super::varying::Varying;
use super::{Fixed, Target};

/// Launches that agree this well, relatively, are one hit that was found along two routes.
const SAME_LAUNCH: f64 = 1e-6;
/// The gentlest shot is often as gentle both ways round. A later route must be gentler by this share to be chosen.
const GENTLER: f64 = 1e-9;

/// The hits when `fixed` is given, by ascending time.
pub(super) fn hits(problem: &Problem, fixed: Fixed) -> Vec<Setting> {
    if problem.aim.physics.planet.is_none() {
        return hits_on_route(problem, fixed);
    }
    let on_route = |&route: &Route| Problem { route, ..*problem };
    match fixed {
        Fixed::Time(time) => {
            let settings =
                Route::each_way(problem).iter().filter_map(|route| setting_at(&on_route(route), time));
            settings.filter(|setting| HitFilter::new(problem).accepts(setting)).collect()
        }
        Fixed::LeastSpeed => {
            let hits =
                Route::to_search(problem).iter().flat_map(|route| hits_on_route(&on_route(route), fixed));
            let gentler = |best: Setting, hit: Setting| {
                if hit.speed < best.speed * (1.0 - GENTLER) { hit } else { best }
            };
            hits.reduce(gentler).into_iter().collect()
        }
        Fixed::Speed(_)
        | Fixed::Pitch(_)
        | Fixed::ImpactAngle(_)
        | Fixed::Apex(_)
        | Fixed::LateralSpeed(_)
        | Fixed::LateralArc { .. } => {
            let mut hits = Vec::new();
            for route in Route::to_search(problem) {
                hits_on_route(&on_route(route), fixed)
                    .into_iter()
                    .for_each(|hit| insert_if_new(&mut hits, hit));
            }
            hits
        }
    }
}

fn hits_on_route(problem: &Problem, fixed: Fixed) -> Vec<Setting> {
    let mut hits = candidates(problem, fixed);
    let mut filter = HitFilter::new(problem);
    // A body that is only dropped has no pitch.
    let needs_speed = matches!(fixed, Fixed::Pitch(_)) && problem.aim.physics.burn().is_none();
    hits.retain(|hit| (hit.speed > 0.0 || !needs_speed) && filter.accepts(hit));
    hits
}

/// Keeps `hits` in order of time.
fn insert_if_new(hits: &mut Vec<Setting>, hit: Setting) {
    let is_same = |other: &Setting| {
        (other.time - hit.time).abs() <= SAME_LAUNCH * hit.time
            && other.velocity().distance(hit.velocity()) <= SAME_LAUNCH * hit.speed
    };
    if !hits.iter().any(is_same) {
        hits.insert(hits.partition_point(|other| other.time <= hit.time * (1.0 + SAME_TIME)), hit);
    }
}

/// Visits the same hits. For what a game loop asks, a fixed speed in a vacuum, it builds no list.
#[inline(always)]
pub(super) fn for_each_hit(problem: &Problem, fixed: Fixed, mut visit: impl FnMut(Setting)) {
    if let Fixed::Speed(speed) = fixed
        && let Some(piece) = problem.target.only_piece(problem.fire_time)
        && problem.aim.is_plain()
    {
        let mut filter = HitFilter::new(problem);
        Vacuum(problem).for_each_hit_at_speed(
            piece,
            speed,
            #[inline(always)]
            |hit| {
                if filter.accepts(&hit) {
                    visit(hit);
                }
            },
        );
    } else {
        // This branch borrows copies, so that the other can keep the request in registers. That doubles its speed.
        let aim = *problem.aim;
        let target = *problem.target;
        hits(&Problem { aim: &aim, target: &target, ..*problem }, fixed).into_iter().for_each(visit);
    }
}

/// The solutions of the equation, by ascending time. Some may be repeated, too late, or of negative speed.
fn candidates(problem: &Problem, fixed: Fixed) -> Vec<Setting> {
    let is_in_vacuum = problem.aim.physics.is_empty() && problem.world().law().is_none();
    let is_target_polynomial = match problem.target {
        Target::Moving { .. } | Target::Path(_) => true,
        Target::Flying(_) => problem.aim.target_falls,
        Target::Function(_) => false,
    };
    // A barrel puts a square root into every equation but those for speed and pitch. An offset spoils those too.
    let has_square_root = problem.aim.muzzle_offset != DVec2::ZERO
        || problem.aim.barrel != 0.0 && !matches!(fixed, Fixed::Speed(_) | Fixed::Pitch(_) | Fixed::Time(_));
    if !is_in_vacuum || !is_target_polynomial || has_square_root {
        searched(problem, fixed)
    } else if problem.aim.gravity_path.is_some() {
        under_gravity_path(problem, fixed)
    } else {
        under_uniform_gravity(problem, fixed)
    }
}

fn under_uniform_gravity(problem: &Problem, fixed: Fixed) -> Vec<Setting> {
    let vacuum = Vacuum(problem);
    match fixed {
        Fixed::Time(time) => setting_at(problem, time).into_iter().collect(),
        Fixed::Speed(speed) => vacuum.hits_at_speed(speed),
        Fixed::Pitch(pitch) => vacuum.hits_at_pitch(pitch),
        Fixed::ImpactAngle(_) => searched(problem, fixed),
        Fixed::Apex(apex) => vacuum.hits_at_apex(apex),
        Fixed::LeastSpeed => vacuum.least_speed().into_iter().collect(),
        Fixed::LateralSpeed(speed) | Fixed::LateralArc { speed, .. } => vacuum.hits_at_lateral_speed(speed),
    }
}

fn under_gravity_path(problem: &Problem, fixed: Fixed) -> Vec<Setting> {
    let varying = Varying::new(problem);
    match fixed {
        Fixed::Time(time) => vec![varying.setting_at(time)],
        Fixed::Speed(speed) => varying.hits_at_speed(speed),
        Fixed::Pitch(pitch) => varying.hits_at_pitch(pitch),
        Fixed::Apex(apex) if apex > 0.0 => varying.hits_at_apex(apex),
        Fixed::LeastSpeed => varying.least_speed().into_iter().collect(),
        Fixed::ImpactAngle(_) | Fixed::Apex(_) | Fixed::LateralSpeed(_) | Fixed::LateralArc { .. } => {
            searched(problem, fixed)
        }
    }
}

fn searched(problem: &Problem, fixed: Fixed) -> Vec<Setting> {
    match fixed {
        Fixed::Time(time) => setting_at(problem, time).into_iter().collect(),
        Fixed::Speed(speed) => search(problem, Condition::Speed(speed)),
        Fixed::Pitch(pitch) => search(problem, Condition::Pitch(pitch)),
        Fixed::ImpactAngle(angle) => search(problem, Condition::ImpactAngle(angle)),
        Fixed::Apex(0.0) => search(problem, Condition::Level),
        Fixed::Apex(apex) => search(problem, Condition::Apex(apex)),
        Fixed::LeastSpeed => least_speed(problem).into_iter().collect(),
        Fixed::LateralSpeed(speed) | Fixed::LateralArc { speed, .. } => {
            search(problem, Condition::LateralSpeed(speed))
        }
    }
}

/// Given candidates by ascending time, accepts each real hit once.
struct HitFilter {
    max_time: f64,
    last_time: f64,
}

impl HitFilter {
    #[inline(always)]
    fn new(problem: &Problem) -> Self {
        Self { max_time: problem.max_time.unwrap_or(f64::INFINITY), last_time: 0.0 }
    }

    #[inline(always)]
    fn accepts(&mut self, hit: &Setting) -> bool {
        let is_new = hit.time > self.last_time * (1.0 + SAME_TIME);
        let is_accepted = is_new && hit.time <= self.max_time && hit.speed >= 0.0;
        if is_accepted {
            self.last_time = hit.time;
        }
        is_accepted
    }
}
