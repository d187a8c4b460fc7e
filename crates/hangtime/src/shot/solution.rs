use std::ops::ControlFlow;

use glam::DVec2;

use super::turret::bearing_tolerance;
use super::{Geometry, Launcher, Scene};
use crate::decay::coasted;

/// Roots this close, relatively, are one root that was found from both sides of a table's row.
const SAME_TIME: f64 = 1e-12;
const MOST_NEWTON_STEPS: usize = 6;

/// Where the virtual target lies against the table's [span](super::Table::span).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    /// On the table, or there is no table.
    Ok,
    /// Nearer than the table goes. The clamped values would miss.
    TooNear,
    /// Farther than the table goes. The clamped values would miss.
    TooFar,
}

/// The exact shot: the earliest root in range, or else the earliest.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The time of flight.
    pub time_of_flight: f64,
    /// Where to aim.
    pub virtual_target: DVec2,
    /// The distance from the launcher to there.
    pub distance: f64,
    /// The direction to aim in, in the field's frame.
    pub bearing: f64,
    /// The same direction from the turret's zero: the turn within its limits that is nearest zero, or else the
    /// limit that points nearest.
    pub turret_angle: f64,
    /// The rate of change of `turret_angle`, if the robot's acceleration and all other rates hold.
    pub turret_rate: f64,
    /// Whether the turret can point that way.
    pub turret_reachable: bool,
    /// How far the aim may be off and still land within the goal's radius, if one was given.
    pub bearing_tolerance: Option<f64>,
    /// The table's controls at `distance`, in the table's order.
    pub controls: Vec<f64>,
    /// |φ′|: 0 is stable, 1 is fragile, and above 1 the plain recursion cannot find this shot.
    pub stability: f64,
    /// Every root, ascending.
    pub times: Vec<f64>,
    /// Whether `distance` is on the table.
    pub range: Range,
}

/// The part of a [`Solution`] that a heatmap needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Root {
    pub(crate) time: f64,
    pub(crate) range: Range,
    /// From the launcher to the virtual target.
    pub(crate) aim: DVec2,
    pub(crate) distance: f64,
}

fn same_time(a: f64, b: f64) -> bool {
    (a - b).abs() <= SAME_TIME * a.max(b)
}

impl Geometry<'_> {
    /// The earliest root in range, or else the earliest.
    #[inline]
    pub(crate) fn root(&self) -> Option<Root> {
        let rank = |root: &Root| (root.range != Range::Ok, root.time);
        let mut best: Option<Root> = None;
        self.for_each_root(|time| {
            let aim = self.offset - self.lead(time);
            let distance = aim.length();
            let root = Root { time, range: self.shot.launcher.range(distance), aim, distance };
            if best.is_none_or(|best| rank(&root) < rank(&best)) {
                best = Some(root);
            }
        });
        best
    }

    /// The same root to within a microsecond. Newton's method finds one sooner than a search, and it is usually the one.
    #[inline]
    pub(crate) fn rough_root(&self) -> Option<Root> {
        let mut time = self.standing_time();
        for _ in 0..MOST_NEWTON_STEPS {
            let aim = self.offset - self.lead(time);
            let distance = aim.length();
            let (flight, slope) = self.shot.launcher.time_and_slope(distance);
            if (flight - time).abs() < 1e-6 {
                let root = Root { time, range: self.shot.launcher.range(distance), aim, distance };
                return if self.has_no_rival(&root) { Some(root) } else { self.root() };
            }
            time = (time + (flight - time) / (1.0 - self.feedback(time, aim, distance, slope))).max(0.0);
        }
        self.root()
    }

    /// Whether no other root could be preferred. From one root to another, the virtual target would have to cover the
    /// difference in their distances within the difference in their times.
    #[inline]
    fn has_no_rival(&self, root: &Root) -> bool {
        let Launcher::Table(table) = self.shot.launcher else { return false };
        let top_rate =
            self.relative_velocity().length_squared().max(self.shot.target_velocity.length_squared()).sqrt();
        let is_too_far = |&[distance, time]: &[f64; 2]| {
            // A root that is in range gives way only to an earlier one.
            let interval = if root.range == Range::Ok { root.time - time } else { (root.time - time).abs() };
            (distance - root.distance).abs() > top_rate * interval
        };
        top_rate < table.safe_speed() || table.time_of_flight().points().iter().all(is_too_far)
    }

    /// A noisy table can have hundreds, so this stops at the second.
    pub(crate) fn has_several_roots(&self) -> bool {
        let mut first = None;
        let stop_at_another = &mut |time| {
            if same_time(*first.get_or_insert(time), time) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        self.try_each_root(stop_at_another).is_break()
    }

    /// φ′ at a root.
    #[inline]
    pub(crate) fn feedback_at(&self, root: &Root) -> f64 {
        self.feedback(root.time, root.aim, root.distance, self.shot.launcher.time_and_slope(root.distance).1)
    }
}

impl Scene<'_> {
    pub(super) fn solve(&self, geometry: &Geometry) -> Option<Solution> {
        let root = geometry.root()?;
        let mut times = Vec::new();
        geometry.for_each_root(|time| times.push(time));
        times.sort_unstable_by(f64::total_cmp);
        times.dedup_by(|a, b| same_time(*a, *b));
        let controls = if let Launcher::Table(table) = self.shot.launcher { table.controls() } else { &[] };
        let bearing = root.aim.to_angle();
        let turn = self.shot.turret.turn_to(bearing - self.heading);
        Some(Solution {
            time_of_flight: root.time,
            virtual_target: self.target - geometry.lead(root.time),
            distance: root.distance,
            bearing,
            turret_angle: turn.unwrap_or_else(|limit| limit),
            turret_rate: turn
                .map_or(0.0, |_| self.bearing_rate(geometry, &root) - self.shot.angular_velocity),
            turret_reachable: turn.is_ok(),
            bearing_tolerance: self.shot.goal_radius.map(|radius| bearing_tolerance(radius, root.distance)),
            controls: controls.iter().map(|(_, curve)| curve.at(root.distance)).collect(),
            stability: geometry.feedback_at(&root).abs(),
            times,
            range: root.range,
        })
    }

    /// The derivative of the solution itself, in which the time of flight changes too. Zero where it has none.
    fn bearing_rate(&self, geometry: &Geometry, root: &Root) -> f64 {
        let Root { time, aim, distance, .. } = *root;
        // How the aim would drift at a fixed τ: the target moves, and the launcher's velocity changes.
        let acceleration = self.shot.robot_acceleration - self.shot.angular_velocity.powi(2) * self.arm;
        let drift =
            -geometry.relative_velocity() - acceleration * (time * coasted(self.shot.linear_drag * time));
        // Differentiating τ = T(|aim|) gives dτ/dt = T′·(aim·drift)/|aim| / (1 − φ′).
        let slope = self.shot.launcher.time_and_slope(distance).1;
        let time_rate = slope * aim.dot(drift) / distance / (1.0 - geometry.feedback_at(root));
        // A vector turns at aim × (d aim/dt) / |aim|².
        let rate = aim.perp_dot(drift - geometry.lead_rate(time) * time_rate) / (distance * distance);
        if rate.is_finite() { rate } else { 0.0 }
    }
}
