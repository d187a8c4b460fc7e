//! A shot of constant speed from a moving robot, aimed as a student would have it.

use glam::DVec2;
use serde::Serialize;
use tsify::Tsify;

/// From above, with the robot at the origin.
#[derive(Clone, Copy, Debug)]
pub struct DriveBy {
    /// Where the goal is: d.
    pub target: DVec2,
    /// The robot's: v.
    pub velocity: DVec2,
    /// The ball's, from the launcher: s.
    pub speed: f64,
}

/// |d − v·τ| = s·τ, squared: square·τ² + linear·τ = constant.
#[derive(Debug, Serialize, Tsify)]
pub struct DriveByWorking {
    /// s² − |v|².
    pub square: f64,
    /// 2·d·v.
    pub linear: f64,
    /// |d|².
    pub constant: f64,
}

/// Where a ball goes.
#[derive(Debug, Serialize, Tsify)]
pub struct DriveByShot {
    /// The way that the launcher points, in radians.
    pub bearing: f64,
    /// Where it comes down.
    pub landing: DVec2,
    /// How far that is from the goal.
    pub miss: f64,
}

impl DriveBy {
    /// The quadratic whose root is the time of flight.
    pub fn working(self) -> DriveByWorking {
        DriveByWorking {
            square: self.speed * self.speed - self.velocity.length_squared(),
            linear: 2.0 * self.target.dot(self.velocity),
            constant: self.target.length_squared(),
        }
    }

    /// A ball that flies for a `time`. With no `bearing`, it is aimed at the virtual target for that time.
    pub fn shot(self, time: f64, bearing: Option<f64>) -> DriveByShot {
        let bearing = bearing.unwrap_or_else(|| (self.target - self.velocity * time).to_angle());
        let landing = (self.velocity + self.speed * DVec2::from_angle(bearing)) * time;
        DriveByShot { bearing, landing, miss: landing.distance(self.target) }
    }
}
