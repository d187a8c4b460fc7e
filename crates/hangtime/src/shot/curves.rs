//! The curves that are drawn over velocity space.

use std::f64::consts::{FRAC_PI_2, TAU};

use glam::DVec2;

use super::contour::{self, edge, outline};
use super::{MovingShot, Range, Reach, Scene, View};
use crate::Result;
use crate::decay::coasted;
use crate::roots;

const RAYS: usize = 360;
/// Steps along a ray for each natural speed. A band of failure thinner than one step can be missed.
const RAY_STEPS: usize = 128;
const WING_POINTS: usize = 400;

/// Robot velocities, joined by straight lines. A closed one ends on its first point.
pub type Polyline = Vec<DVec2>;

/// Curves in the space of robot velocities.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Curves {
    /// Along each ray from standing still, the speed at which `max_iterations` steps first fail, or the shot
    /// leaves the table. Empty if standing still fails.
    pub envelope: Vec<Polyline>,
    /// The edge of the velocities that have a solution in range.
    pub reachability: Vec<Polyline>,
    /// Where φ′ = 0 because the robot is orbiting the virtual target: the most stable shots.
    pub geodesic: Vec<Polyline>,
}

impl MovingShot<'_> {
    /// The curves for this shot, whatever its `robot_velocity`.
    ///
    /// The two that run to infinity are cut off at `view`, by default four times the shot's speed each way.
    pub fn curves(&self, view: Option<View>) -> Result<Curves> {
        self.check()?;
        view.as_ref().map_or(Ok(()), View::check)?;
        let velocities = RAYS * RAY_STEPS + contour::CELLS.pow(2);
        self.check_work(velocities, "max_iterations", "lower `max_iterations`, or use a shorter table")?;
        let scene = Scene::new(self);
        let corner =
            DVec2::splat(4.0 * scene.natural_speed() + self.target_velocity.length() + scene.swing.length());
        let view = view.unwrap_or(View { min: -corner, max: corner });
        let reach = Reach::new(&scene);
        let reachable = |velocity| reach.contains(velocity);
        let converges = |velocity| reachable(velocity) && scene.at(velocity).count_steps().is_some();
        Ok(Curves {
            envelope: envelope(&converges, scene.natural_speed()),
            reachability: outline(&reachable, view),
            geodesic: scene.geodesic(view),
        })
    }
}

fn envelope(converges: &dyn Fn(DVec2) -> bool, natural_speed: f64) -> Vec<Polyline> {
    if !converges(DVec2::ZERO) {
        return Vec::new();
    }
    let ray = |index: usize| {
        let direction = DVec2::from_angle(TAU * index as f64 / RAYS as f64);
        let mut speed = 0.0_f64;
        // A table of constant time never fails, so the ray has to end somewhere.
        while speed < 64.0 * natural_speed {
            let next = speed + natural_speed.max(speed) / RAY_STEPS as f64;
            if !converges(direction * next) {
                return edge(converges, direction * speed, direction * next);
            }
            speed = next;
        }
        direction * speed
    };
    let mut line: Polyline = (0..RAYS).map(ray).collect();
    line.push(line[0]);
    vec![line]
}

impl Scene<'_> {
    /// For a virtual target at `distance`: the time of flight, the time over which the launcher's velocity acts,
    /// and the diameter of the circle through the launcher on which φ′ = 0 (Thales' theorem).
    fn orbit(&self, distance: f64) -> (f64, f64, DVec2) {
        let MovingShot { launcher, linear_drag, latency, target_velocity, .. } = *self.shot;
        let time = launcher.time_and_slope(distance).0;
        let carry = time * coasted(linear_drag * time) + latency;
        let chase = carry * (linear_drag * time).min(100.0).exp();
        (time, carry, self.offset + self.swing * latency + target_velocity * (time - chase))
    }

    fn geodesic(&self, view: View) -> Vec<Polyline> {
        let near = 1e-3 * self.orbit(0.0).2.length();
        let fits = &mut |distance| 1.0 - self.orbit(distance).2.length() / distance;
        let stride =
            &mut |last: roots::Sample| Some(1.1 * last.at).filter(|&at| last.value < 0.0 && at < 1e6 * near);
        let Some(farthest) = roots::crossings(fits, near, stride, 0.0).first().map(|root| root.at) else {
            return Vec::new();
        };

        let velocity = |index: usize| {
            let angle = FRAC_PI_2 * (2.0 * index as f64 / WING_POINTS as f64 - 1.0);
            let distance = farthest * angle.cos();
            let (time, carry, diameter) = self.orbit(distance);
            let turn = (distance / diameter.length()).min(1.0).acos().copysign(angle);
            let aim = DVec2::from_angle(turn).rotate(diameter.normalize_or_zero()) * distance;
            let drift = self.offset + self.swing * self.shot.latency + self.shot.target_velocity * time - aim;
            let velocity = drift / carry - self.swing;
            let root = Some(velocity)
                .filter(|velocity| velocity.is_finite())
                .and_then(|velocity| self.at(velocity).root())?;
            (root.range == Range::Ok && (root.time - time).abs() <= 1e-6 * time).then_some(velocity)
        };
        let points: Vec<Option<DVec2>> = (1..WING_POINTS).map(velocity).collect();
        // A point is kept if a line from it reaches the view.
        let seen = |index: usize| {
            let near = points[index.saturating_sub(1)..points.len().min(index + 2)].iter().flatten();
            let (min, max) =
                near.fold((DVec2::INFINITY, DVec2::NEG_INFINITY), |(min, max), &p| (min.min(p), max.max(p)));
            points[index].filter(|_| min.cmple(view.max).all() && max.cmpge(view.min).all())
        };
        let points: Vec<_> = (0..points.len()).map(seen).collect();
        points
            .split(Option::is_none)
            .filter(|run| run.len() > 1)
            .map(|run| run.iter().flatten().copied().collect())
            .collect()
    }
}
