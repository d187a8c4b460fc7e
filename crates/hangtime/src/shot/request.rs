use glam::DVec2;

use super::{Range, Table, Turret};
use crate::{Error, Result, check, limits};

/// Under drag, finding the roots on one row of a table costs about as much as this many steps.
const ROW_COST_WITH_DRAG: usize = 10;

/// How the time of flight depends on distance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Launcher<'a> {
    /// A constant horizontal speed.
    ConstantSpeed(f64),
    /// A firing table.
    Table(&'a Table),
}

/// How each step finds the next time of flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The plain recursion: take the flight time to the last virtual target.
    #[default]
    FixedPoint,
    /// Newton's method on τ − φ(τ), with the launcher's own slope. It starts from τ₀ = T(D)/(1 + T′(D)·v·cos θ),
    /// where v·cos θ is the speed towards the target. At a constant speed, that leads it to the earlier of two roots.
    Newton,
}

/// When to stop iterating.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Tolerance {
    /// When the shot lands within this distance of the target.
    Miss(f64),
    /// When the time of flight changes by no more than this.
    Time(f64),
}

/// A rectangle of robot velocities.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The bottom left corner.
    pub min: DVec2,
    /// The top right corner.
    pub max: DVec2,
}

/// A shot from a moving robot. Vectors are in the field's frame, and angles run counter-clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MovingShot<'a> {
    /// The target's position.
    pub target: DVec2,
    /// How the time of flight depends on distance.
    pub launcher: Launcher<'a>,
    /// The position of the robot's centre.
    pub robot: DVec2,
    /// The velocity of the robot's centre.
    pub robot_velocity: DVec2,
    /// The rate of change of that. The robot speeds up through the latency.
    pub robot_acceleration: DVec2,
    /// The target's velocity.
    pub target_velocity: DVec2,
    /// How each step finds the next time of flight.
    pub method: Method,
    /// When to stop iterating.
    pub tolerance: Tolerance,
    /// The most steps to take.
    pub max_iterations: usize,
    /// The rate at which the velocity inherited from the robot dies away.
    pub linear_drag: f64,
    /// The way that the robot faces.
    pub heading: f64,
    /// The robot's rate of turn.
    pub angular_velocity: f64,
    /// The launcher's position in the robot's frame: x forward, y to the left.
    pub launcher_offset: DVec2,
    /// The delay before the shot leaves, over which everything moves on.
    pub latency: f64,
    /// How the launcher is mounted, and how far it can turn.
    pub turret: Turret,
    /// How far from the target a shot may land and still score.
    pub goal_radius: Option<f64>,
}

impl<'a> MovingShot<'a> {
    /// A shot from rest at the origin: up to 1,000 steps of the recursion, to a miss of 0.1.
    pub fn new(target: DVec2, launcher: Launcher<'a>) -> Self {
        Self {
            target,
            launcher,
            robot: DVec2::ZERO,
            robot_velocity: DVec2::ZERO,
            robot_acceleration: DVec2::ZERO,
            target_velocity: DVec2::ZERO,
            method: Method::FixedPoint,
            tolerance: Tolerance::Miss(0.1),
            max_iterations: 1000,
            linear_drag: 0.0,
            heading: 0.0,
            angular_velocity: 0.0,
            launcher_offset: DVec2::ZERO,
            latency: 0.0,
            turret: Turret::default(),
            goal_radius: None,
        }
    }

    /// Whether the request is one that can be answered.
    pub fn check(&self) -> Result<()> {
        check::planar("target", self.target)?;
        check::planar("robot", self.robot)?;
        check::planar("robot_velocity", self.robot_velocity)?;
        check::planar("robot_acceleration", self.robot_acceleration)?;
        check::planar("target_velocity", self.target_velocity)?;
        check::planar("launcher_offset", self.launcher_offset)?;
        check::number("heading", self.heading)?;
        check::number("angular_velocity", self.angular_velocity)?;
        check::non_negative("linear_drag", self.linear_drag)?;
        check::non_negative("latency", self.latency)?;
        self.turret.check()?;
        if let Some(radius) = self.goal_radius {
            check::positive("goal_radius", radius)?;
        }
        check::whole("max_iterations", self.max_iterations, 1, limits::ITERATIONS)?;
        if let Launcher::ConstantSpeed(speed) = self.launcher {
            check::positive("projectile_speed", speed)?;
        }
        match self.tolerance {
            Tolerance::Miss(miss) => check::positive("tolerance", miss),
            Tolerance::Time(time) => check::positive("time_tolerance", time),
        }
    }

    /// Refuses to try this many velocities if that could take minutes.
    pub(crate) fn check_work(&self, velocities: usize, field: &'static str, remedy: &str) -> Result<()> {
        let rows = match self.launcher {
            Launcher::ConstantSpeed(_) => 1,
            Launcher::Table(table) => table.time_of_flight().points().len(),
        };
        let row_cost = if self.has_drag() { ROW_COST_WITH_DRAG } else { 1 };
        let each = self.max_iterations + rows * row_cost;
        if velocities as u64 * each as u64 <= limits::SHOT_WORK {
            return Ok(());
        }
        Err(Error::limit(
            field,
            format!("{velocities} velocities at up to {each} steps each pass the limit of 5e9; {remedy}."),
        ))
    }
}

impl Launcher<'_> {
    /// The time of flight to `distance`, and its slope against distance.
    #[inline]
    pub(crate) fn time_and_slope(&self, distance: f64) -> (f64, f64) {
        match self {
            Self::ConstantSpeed(speed) => (distance / speed, speed.recip()),
            Self::Table(table) => table.time_of_flight().value_and_slope(distance),
        }
    }

    #[inline]
    pub(crate) fn range(&self, distance: f64) -> Range {
        match self {
            Self::Table(table) if distance < table.span()[0] => Range::TooNear,
            Self::Table(table) if distance > table.span()[1] => Range::TooFar,
            Self::Table(_) | Self::ConstantSpeed(_) => Range::Ok,
        }
    }
}

impl View {
    pub(crate) fn check(&self) -> Result<()> {
        check::planar("view", self.min)?;
        check::planar("view", self.max)?;
        if self.min.cmplt(self.max).all() {
            return Ok(());
        }
        Err(Error::invalid("view", "In `view`, both coordinates of `min` must be less than those of `max`."))
    }
}
