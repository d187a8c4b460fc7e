use glam::DVec3;

use super::{Aim, Fixed, Launch, Target};
use crate::flight::{Budget, Physics};
use crate::{Result, check, limits};

/// Which hit to take when there are several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arc {
    /// The quickest.
    Low,
    /// The slowest.
    High,
}

/// One shooter of a batch, firing now at a target of constant velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shooter {
    /// The shooter's position.
    pub from: DVec3,
    /// The shooter's velocity, which the shot inherits.
    pub shooter_velocity: DVec3,
    /// The target's position.
    pub to: DVec3,
    /// The target's velocity.
    pub target_velocity: DVec3,
    /// The muzzle speed.
    pub speed: f64,
}

impl Arc {
    /// Aims `count` shooters under the same physics, and gives the launch of each that can hit.
    pub fn aim_batch(
        self,
        physics: &Physics,
        count: usize,
        shooter: &dyn Fn(usize) -> Shooter,
    ) -> Result<Vec<Option<Launch>>> {
        physics.check()?;
        check::count(
            "to",
            count,
            0,
            if physics.is_vacuum() { limits::BATCH } else { limits::SEARCHED_BATCH },
        )?;
        let budget = Budget::new(count);
        let mut aim = Aim { physics: *physics, ..Aim::new(Target::still(DVec3::ZERO), Fixed::LeastSpeed) };
        let mut launches = Vec::with_capacity(count);
        for index in 0..count {
            let Shooter { from, shooter_velocity, to, target_velocity, speed } = shooter(index);
            (aim.from, aim.shooter_velocity) = (from, shooter_velocity);
            (aim.target, aim.fixed) = (Target::steady(to, target_velocity), Fixed::Speed(speed));
            aim.check()?;
            let mut chosen = None;
            aim.problem(&aim.target, 0.0, &budget).for_each_hit(aim.fixed, |hit| {
                if self == Self::High || chosen.is_none() {
                    chosen = Some(hit);
                }
            });
            budget.check("to")?;
            launches.push(chosen.map(|hit| hit.launch()));
        }
        Ok(launches)
    }
}
