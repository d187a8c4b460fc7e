use std::f64::consts::TAU;

use glam::{DMat3, DVec3};

use super::solve::forward;
use crate::flight::{Budget, Motion, Physics};
use crate::roots::{self, Sample};
use crate::{Result, check};

/// The edge of what a muzzle speed can reach, traced by the shots in one vertical plane.
///
/// In a vacuum this is the parabola of safety. A crosswind or side spin carries it out of the plane.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Boundary {
    /// The muzzle speed.
    pub speed: f64,
    /// The shooter's position.
    pub from: DVec3,
    /// The shooter's velocity, which the shot inherits.
    pub shooter_velocity: DVec3,
    /// The barrel's length.
    pub barrel: f64,
    /// The direction of the plane, as a shot's [`yaw`](super::Shot::yaw).
    pub yaw: f64,
    /// What acts on the shots.
    pub physics: Physics,
    /// How many directions to try, all the way round. Those aimed downwards never touch the edge.
    pub count: usize,
}

impl Boundary {
    /// The boundary from rest at the origin, in a vacuum on Earth.
    pub fn new(speed: f64) -> Self {
        let (from, shooter_velocity) = (DVec3::ZERO, DVec3::ZERO);
        Self { speed, from, shooter_velocity, barrel: 0.0, yaw: 0.0, physics: Physics::default(), count: 128 }
    }

    /// Points along the edge, from far ahead, over the top, to far behind. Without gravity there is no edge.
    pub fn points(&self) -> Result<Vec<DVec3>> {
        self.physics.check()?;
        check::positive("speed", self.speed)?;
        check::vector("from", self.from)?;
        check::vector("shooter_velocity", self.shooter_velocity)?;
        check::non_negative("barrel", self.barrel)?;
        check::number("yaw", self.yaw)?;
        check::count("count", self.count, 4, 4096)?;
        let (up, budget) = (self.physics.up(), Budget::new(self.count));
        let ahead = forward(up) * self.yaw.cos() + up.cross(forward(up)) * self.yaw.sin();
        let directions = (1..self.count).map(|i| (TAU * i as f64 / self.count as f64).sin_cos());
        let points =
            directions.filter_map(|(sin, cos)| self.touch(ahead * sin - up * cos, &budget)).collect();
        budget.check("count").map(|()| points)
    }

    /// Where the shot along `direction` touches the edge: there, flying on does no more than turning the barrel would.
    fn touch(&self, direction: DVec3, budget: &Budget) -> Option<DVec3> {
        let (motion, velocity) = (self.physics.motion(), direction * self.speed + self.shooter_velocity);
        let outward = |time: f64| match motion {
            Motion::Affine(affine) => {
                let state = affine.state(velocity, time);
                Some((state.position, direction.dot(state.velocity)))
            }
            Motion::Integrated(integrator) => {
                let arrival = integrator.arrival(velocity, time, 1e-8, budget)?;
                let lever = arrival.sensitivity + DMat3::IDENTITY * (self.barrel / self.speed);
                Some((
                    arrival.node.position,
                    time * direction.dot(lever.try_inverse()? * arrival.node.velocity),
                ))
            }
        };
        let gravity = check::flushed(self.physics.gravity).length();
        let climb = Some((self.speed / gravity).min(self.physics.settling_rate().recip()))
            .filter(|_| gravity > 0.0)?;
        let rate = &mut |time| outward(time).map_or(f64::NAN, |(_, rate)| rate);
        let mut early = Some(Sample::of(&mut *rate, climb / 16.0)).filter(|sample| sample.value > 0.0)?;
        for _ in 0..6 {
            let late = Sample::of(&mut *rate, 4.0 * early.at);
            if late.value <= 0.0 {
                let tolerance = if let Motion::Affine(_) = motion { 0.0 } else { 1e-6 };
                let (position, _) = outward(roots::between(rate, [early, late], tolerance).at)?;
                return Some(self.from + direction * self.barrel + position);
            }
            early = late;
        }
        None
    }
}
