use glam::DVec2;

use super::ball::{Ball, Precision, muzzle_velocity};
use crate::flight::STANDARD_GRAVITY;
use crate::{Error, Result, check};

/// The ball, the goal and the air between them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Range {
    /// The height at which the ball's centre leaves the launcher.
    pub release_height: f64,
    /// The height of the goal's rim.
    pub goal_height: f64,
    /// The radius of that rim.
    pub goal_radius: f64,
    /// The ball's radius.
    pub ball_radius: f64,
    /// The strength of gravity.
    pub gravity: f64,
    /// Drag in proportion to speed squared, per metre.
    pub quadratic_drag: f64,
    /// The rate at which backspin turns the path upwards, in radians a second.
    pub magnus: f64,
}

impl Range {
    /// In a vacuum, under standard gravity.
    pub fn new(release_height: f64, goal_height: f64, goal_radius: f64, ball_radius: f64) -> Self {
        let gravity = STANDARD_GRAVITY;
        Self {
            release_height,
            goal_height,
            goal_radius,
            ball_radius,
            gravity,
            quadratic_drag: 0.0,
            magnus: 0.0,
        }
    }

    /// A standing shot from the side, as `count` distances and heights, until it comes down to the goal's height.
    pub fn arc(&self, speed: f64, pitch: f64, count: usize) -> Vec<DVec2> {
        let (ball, launch) = (self.ball(), muzzle_velocity(speed, pitch));
        let duration = ball.fly_to_height(launch, Precision::Fine).time;
        let point = |index: usize| {
            let position = ball.fly_for(launch, duration * index as f64 / (count.max(2) - 1) as f64).position;
            DVec2::new(position.x, self.release_height + position.z)
        };
        (0..count).map(point).collect()
    }

    pub(super) fn ball(&self) -> Ball {
        let rise = self.goal_height - self.release_height;
        Ball { rise, gravity: self.gravity, drag: self.quadratic_drag, magnus: self.magnus }
    }

    /// All but the two radii, which a fit does not need.
    pub(super) fn check_flight(&self) -> Result<()> {
        check::number("release_height", self.release_height)?;
        check::number("goal_height", self.goal_height)?;
        check::positive("gravity", self.gravity)?;
        check::non_negative("quadratic_drag", self.quadratic_drag)?;
        check::number("magnus", self.magnus)
    }

    pub(super) fn check(&self) -> Result<()> {
        self.check_flight()?;
        check::positive("goal_radius", self.goal_radius)?;
        check::non_negative("ball_radius", self.ball_radius)?;
        if self.ball_radius < self.goal_radius {
            return Ok(());
        }
        Err(Error::invalid("ball_radius", "`ball_radius` must be less than `goal_radius`, or no ball fits."))
    }
}
