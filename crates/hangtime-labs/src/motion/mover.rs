//! What a motion is drawn as. It changes no number.

use hangtime::motion::Motion;
use serde::Serialize;
use tsify::Tsify;

use super::Problem;

/// What textbooks take for g, in m/s²: from 32 ft/s² up to a round 10.
const FREE_FALL: std::ops::RangeInclusive<f64> = 9.75..=10.0;
/// No car is faster than this, in m/s.
const FASTEST_CAR: f64 = 150.0;

/// The thing that a problem is most likely about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Mover {
    /// Along a road.
    Car,
    /// Along a line, faster than any car.
    Rocket,
    /// In pixels, on a screen.
    Sprite,
    /// In free fall, where down is positive.
    Rock,
    /// In free fall, where up is positive.
    TossedBall,
    /// In two or three dimensions.
    Ball,
}

impl Mover {
    /// For one answer to a problem.
    pub fn of(problem: &Problem, motion: &Motion) -> Self {
        let acceleration = motion.acceleration.x;
        let fastest = motion.initial_velocity.length().max(motion.final_velocity.length());
        if problem.length_unit() == "px" {
            Self::Sprite
        } else if problem.dimension > 1 {
            Self::Ball
        } else if FREE_FALL.contains(&acceleration) {
            Self::Rock
        } else if FREE_FALL.contains(&-acceleration) {
            Self::TossedBall
        } else if fastest > FASTEST_CAR {
            Self::Rocket
        } else {
            Self::Car
        }
    }
}
