//! The gentlest shot that pitch limits and blockers leave.
//!
//! It is at the bottom of a dip in the speed needed, or on the edge of what is allowed. Edges are bisected for between
//! any two flight times that no one thing rules out. So a narrow gap between two obstacles is found, although no
//! sample falls in it.

use super::Fixed;
use super::accuracy::Accuracy;
use super::grid::Grid;
use super::hits::hits;
use super::least_speed::speeds_needed;
use super::problem::Problem;
use super::restrictions::Objection;
use super::route::Route;
use super::setting::Setting;
use super::shooting::{Shooting, highest_useful_speed, setting_at};
use crate::order::sort_by_number;
use crate::roots::Sample;

/// The edge of what is allowed is found to this share of the flight time.
const EDGE_TOLERANCE: f64 = 1e-12;
/// The shot that is given is this share inside that edge, so that asking again for its speed also gives one inside.
/// A gap that is any narrower is not looked for.
const CLEARANCE: f64 = 1e-7;

/// The slowest hit that may be fired.
pub(super) fn gentlest_allowed(problem: &Problem) -> Option<Setting> {
    let gentlest = hits(problem, Fixed::LeastSpeed).first().copied();
    if !problem.aim.is_restricted() {
        return gentlest;
    }
    gentlest.filter(|&hit| problem.objection(hit).is_none()).or_else(|| gentlest_on_any_route(problem))
}

fn gentlest_on_any_route(problem: &Problem) -> Option<Setting> {
    let on_route = |&route: &Route| EdgeSearch::run(&Problem { route, ..*problem });
    Route::to_search(problem).iter().filter_map(on_route).min_by(|a, b| a.speed.total_cmp(&b.speed))
}

struct EdgeSearch<'a> {
    problem: &'a Problem<'a>,
    shooting: Shooting<'a>,
    gentlest: Option<Setting>,
    /// Its speed; or, if it was moved in from an edge, the speed at that edge.
    least_speed: f64,
}

/// What comes of one flight time.
#[derive(Clone, Copy)]
struct Probe {
    time: f64,
    setting: Option<Setting>,
    objection: Option<Objection>,
}

impl Probe {
    fn speed(&self) -> f64 {
        self.setting.map_or(f64::INFINITY, |setting| setting.speed)
    }
}

impl<'a> EdgeSearch<'a> {
    fn run(problem: &'a Problem<'a>) -> Option<Setting> {
        let samples = speeds_needed(problem);
        let least_in = |span: &[Sample]| span[0].value.min(span[1].value);
        let mut spans: Vec<&[Sample]> = samples.windows(2).collect();
        sort_by_number(&mut spans, |span| least_in(span));

        let shooting = Shooting::new(problem, highest_useful_speed(problem));
        let mut search = Self { problem, shooting, gentlest: None, least_speed: f64::INFINITY };
        for span in spans {
            if least_in(span) >= search.least_speed || problem.budget.is_spent() {
                break;
            }
            let ends = [search.probe(span[0].at), search.probe(span[1].at)];
            search.look_between(ends);
        }
        // At the horizon, a longer flight would be gentler still.
        let horizon = Grid::new(problem, Fixed::LeastSpeed).horizon;
        search.gentlest.filter(|setting| setting.time < horizon || problem.max_time.is_some())
    }

    fn probe(&mut self, time: f64) -> Probe {
        let found =
            self.shooting.setting_at(time, Accuracy::Tight).or_else(|| setting_at(self.problem, time));
        let setting = found.filter(|&setting| !self.shooting.is_over_speed_limit(setting));
        let objection = match setting {
            Some(setting) if setting.speed >= 0.0 => self.problem.objection(setting),
            Some(_) | None => Some(Objection::NoShot),
        };
        Probe { time, setting, objection }
    }

    /// Between two samples the speed needed only rises or only falls. So the gentler half is looked through first.
    fn look_between(&mut self, [a, b]: [Probe; 2]) {
        let [gentle, fast] = if a.speed() <= b.speed() { [a, b] } else { [b, a] };
        if gentle.speed() >= self.least_speed || self.problem.budget.is_spent() {
            return;
        }
        let width = (fast.time - gentle.time).abs() / gentle.time;
        match (gentle.objection, fast.objection) {
            (None, _) => self.consider(gentle, gentle.speed()),
            (Some(_), None) if width <= EDGE_TOLERANCE => self.consider_edge(fast, gentle.time),
            (Some(_), Some(_)) if width <= CLEARANCE || self.have_one_objection(gentle, fast) => {}
            (Some(_), _) => {
                let middle = self.probe(gentle.time.midpoint(fast.time));
                self.look_between([gentle, middle]);
                self.look_between([middle, fast]);
            }
        }
    }

    /// Whether one thing rules out both, and so all between them. Where obstacles overlap, it need not be the first
    /// in the way of each.
    fn have_one_objection(&self, a: Probe, b: Probe) -> bool {
        let Problem { blockers, budget, .. } = self.problem;
        let also_stops = |stopped: Probe, other: Probe| {
            let Some(Objection::Blocked(blocker)) = stopped.objection else { return false };
            let flight = other.setting.and_then(|setting| self.problem.flight(setting));
            flight.is_some_and(|flight| blockers.is_in_way(blocker, &flight, budget))
        };
        a.objection == b.objection || also_stops(a, b) || also_stops(b, a)
    }

    /// Considers the shot just inside an `edge`, which has a `refused` time on its other side.
    fn consider_edge(&mut self, edge: Probe, refused: f64) {
        let inside = self.probe(edge.time + (CLEARANCE * edge.time).copysign(edge.time - refused));
        self.consider(if inside.objection.is_none() { inside } else { edge }, edge.speed());
    }

    fn consider(&mut self, allowed: Probe, least_speed: f64) {
        let is_in_time = self.problem.max_time.is_none_or(|max_time| allowed.time <= max_time);
        if is_in_time && least_speed < self.least_speed {
            self.gentlest = allowed.setting;
            self.least_speed = least_speed;
        }
    }
}
