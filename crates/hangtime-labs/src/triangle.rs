//! The triangle lab: an angle from two sides, a reticle's step, and three ways to aim.

use glam::{DVec2, DVec3};
use hangtime::Result;
use hangtime::aim::{Aim, Fixed, Target};
use hangtime::flight::{Flight, Physics};

use crate::cannon::Trial;

const POINTS: usize = 48;
/// The target is drawn as a point, so a shot must come within this share of its distance.
const HIT: f64 = 1e-4;

/// The right triangle from a barrel at the origin to a target. A ratio is `None` where its divisor is 0.
#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    /// The target. Its x is the adjacent side, and its y the opposite.
    pub to: DVec2,
}

impl Triangle {
    /// By atan2, which is right in every quadrant.
    pub fn angle(self) -> f64 {
        self.to.y.atan2(self.to.x)
    }

    /// By atan, which is wrong whenever the target is behind.
    pub fn atan_angle(self) -> Option<f64> {
        self.tangent().map(f64::atan)
    }

    /// The distance to the target.
    pub fn hypotenuse(self) -> f64 {
        self.to.length()
    }

    /// Opposite over hypotenuse.
    pub fn sine(self) -> Option<f64> {
        ratio(self.to.y, self.hypotenuse())
    }

    /// Adjacent over hypotenuse.
    pub fn cosine(self) -> Option<f64> {
        ratio(self.to.x, self.hypotenuse())
    }

    /// Opposite over adjacent.
    pub fn tangent(self) -> Option<f64> {
        ratio(self.to.y, self.to.x)
    }
}

fn ratio(above: f64, below: f64) -> Option<f64> {
    Some(above / below).filter(|ratio| ratio.is_finite())
}

/// How far a reticle moves when a stick is pushed at `angle`.
pub fn reticle_step(angle: f64, sensitivity: f64) -> DVec2 {
    DVec2::from_angle(angle) * sensitivity
}

/// One way to aim at a moving target, and what comes of it.
#[derive(Debug)]
pub struct Attempt {
    /// The barrel's angle from +x.
    pub angle: f64,
    /// When and how it passes the target.
    pub trial: Trial,
    /// Whether it meets the target.
    pub hits: bool,
    /// Its path until then.
    pub points: Vec<DVec3>,
    /// Where the target is by then.
    pub target: DVec2,
}

/// Fires straight at a target, allowing for drop, and allowing for drop and lead. `None` where that cannot reach.
pub fn attempts(
    to: DVec3,
    target_velocity: DVec3,
    speed: f64,
    physics: Physics,
) -> Result<Vec<Option<Attempt>>> {
    let mut moving = Aim::new(Target::steady(to, target_velocity), Fixed::Speed(speed));
    moving.physics = physics;
    let mut still = moving;
    still.target = Target::still(to);

    let straight = to.try_normalize().map(|direction| direction * speed);
    let velocities = [straight, low_arc(&still)?, low_arc(&moving)?];
    let fire = |velocity| Attempt::fire(&moving, velocity);
    velocities.into_iter().map(|velocity| velocity.map(fire).transpose()).collect()
}

fn low_arc(aim: &Aim) -> Result<Option<DVec3>> {
    Ok(aim.solve()?.shots.first().map(|shot| shot.velocity))
}

impl Attempt {
    fn fire(aim: &Aim, velocity: DVec3) -> Result<Self> {
        let trial = Trial::fire(aim, velocity, 0.0)?;
        let flight = Flight::new(&aim.physics, DVec3::ZERO, velocity, trial.time)?;
        Ok(Self {
            angle: velocity.truncate().to_angle(),
            points: flight.sample(POINTS)?.map(|(_, state)| state.position).collect(),
            target: aim.target.at(trial.time).truncate(),
            hits: trial.closest <= HIT * aim.target.at(0.0).length(),
            trial,
        })
    }
}
