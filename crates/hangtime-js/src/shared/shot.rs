//! A shot from a moving robot, as every call about one takes it.

use hangtime::shot::{self, Launcher, MovingShot};

use super::{FiringTable, IterationFields, TurretSettings};
use crate::{Error, Result, Vector, exactly_one, request};

request! {
    /// A top-down, 2D field. Give one of `projectile_speed` and `table`.
    ShotModel extends iteration: IterationFields {
        target: Vector,
    } optional {
        robot: Vector,
        /// In the field's frame. The robot speeds up through the latency.
        robot_acceleration: Vector,
        target_velocity: Vector,
        /// A constant horizontal speed.
        projectile_speed: f64,
        table: FiringTable,
        /// In radians, counter-clockwise.
        heading: f64,
        angular_velocity: f64,
        /// In the robot's frame: x forward, y to the left.
        launcher_offset: Vector,
        /// The delay before the shot leaves.
        latency: f64,
    }
}

request! {
    /// A shot from a moving robot.
    ShotRequest extends model: ShotModel {} optional {
        /// In the field's frame.
        robot_velocity: Vector,
        turret: TurretSettings,
        /// How far from the target a shot may land and still score.
        goal_radius: f64,
    }
}

request! {
    /// A rectangle of robot velocities, or of positions.
    View {
        min: Vector,
        max: Vector,
    } optional {}
}

impl ShotModel {
    /// Lends `use_shot` the model in the solver's terms, standing still.
    pub fn with<T>(&self, dimension: usize, use_shot: impl FnOnce(MovingShot) -> Result<T>) -> Result<T> {
        if dimension != 2 {
            return Err(Error::invalid(
                "target",
                "The field is seen from above, so `target` and every other vector is [x, y].",
            ));
        }
        let table = self.table.as_ref().map(FiringTable::build).transpose()?;
        let launcher = exactly_one([
            ("projectile_speed", self.projectile_speed.map(Launcher::ConstantSpeed)),
            ("table", table.as_ref().map(Launcher::Table)),
        ])?;
        let mut shot = MovingShot::new(self.target.0.truncate(), launcher);
        shot.robot = Vector::planar(self.robot);
        shot.robot_acceleration = Vector::planar(self.robot_acceleration);
        shot.target_velocity = Vector::planar(self.target_velocity);
        shot.launcher_offset = Vector::planar(self.launcher_offset);
        shot.heading = self.heading.unwrap_or(0.0);
        shot.angular_velocity = self.angular_velocity.unwrap_or(0.0);
        shot.latency = self.latency.unwrap_or(0.0);

        let iteration = &self.iteration;
        shot.linear_drag = iteration.linear_drag.unwrap_or(0.0);
        shot.method = iteration.method.unwrap_or_default().value();
        shot.tolerance = iteration.tolerance()?.unwrap_or(shot.tolerance);
        shot.max_iterations = iteration.max_iterations.map_or(shot.max_iterations, |count| count.0);
        use_shot(shot)
    }
}

impl ShotRequest {
    /// Lends `use_shot` the shot in the solver's terms.
    pub fn with<T>(&self, dimension: usize, use_shot: impl FnOnce(MovingShot) -> Result<T>) -> Result<T> {
        self.model.with(dimension, |mut shot| {
            shot.robot_velocity = Vector::planar(self.robot_velocity);
            shot.turret = self.turret.as_ref().map_or(shot.turret, TurretSettings::build);
            shot.goal_radius = self.goal_radius;
            use_shot(shot)
        })
    }
}

impl View {
    /// In the solver's terms.
    pub fn build(&self) -> shot::View {
        shot::View { min: self.min.0.truncate(), max: self.max.0.truncate() }
    }
}
