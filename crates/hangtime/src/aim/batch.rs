use glam::DVec3;

use super::hits::for_each_hit;
use super::problem::Problem;
use super::{Aim, Fixed, Launch, Target};
use crate::flight::{Budget, Physics, World};
use crate::{Result, check, limits};

/// Which hit to take when there are several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trajectory {
    /// The quickest.
    #[default]
    Low,
    /// The slowest.
    High,
}

/// One shooter of a batch, firing now at a target of constant velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shooter {
    /// The target's position.
    pub to: DVec3,
    /// The muzzle speed.
    pub speed: f64,
    /// The shooter's position.
    pub from: DVec3,
    /// The shooter's velocity, which the shot inherits.
    pub shooter_velocity: DVec3,
    /// The target's velocity.
    pub target_velocity: DVec3,
}

impl Shooter {
    /// At rest at the origin, firing at a still target.
    #[inline]
    pub fn new(to: DVec3, speed: f64) -> Self {
        Self { to, speed, from: DVec3::ZERO, shooter_velocity: DVec3::ZERO, target_velocity: DVec3::ZERO }
    }
}

/// What many shooters have in common.
///
/// ```
/// use hangtime::aim::{Batch, Shooter};
/// use hangtime::glam::dvec3;
///
/// let shooters = [30.0, 900.0].map(|x| Shooter::new(dvec3(x, 0.0, 0.0), 25.0));
/// let launches = Batch::new().launches(shooters)?;
/// assert!(launches[0].is_some() && launches[1].is_none());
/// # Ok::<(), hangtime::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Batch {
    /// What acts on every shot.
    pub physics: Physics,
    /// Which hit each shooter takes.
    pub arc: Trajectory,
}

impl Batch {
    /// The low arcs, in a vacuum on Earth.
    pub fn new() -> Self {
        Self::default()
    }

    /// The launch of each shooter that can hit, in order.
    pub fn launches(
        &self,
        shooters: impl IntoIterator<Item = Shooter, IntoIter: ExactSizeIterator>,
    ) -> Result<Vec<Option<Launch>>> {
        self.aim_each(&mut shooters.into_iter())
    }

    /// Not generic, so that it is compiled here, for speed, whatever the caller is compiled for.
    fn aim_each(&self, shooters: &mut dyn ExactSizeIterator<Item = Shooter>) -> Result<Vec<Option<Launch>>> {
        let physics = self.physics;
        World::of(&physics).check()?;
        let count = shooters.len();
        check::count(
            "to",
            count,
            0,
            if World::of(&physics).is_parabolic() { limits::BATCH } else { limits::SEARCHED_BATCH },
        )?;
        let budget = Budget::new(count, None);
        let mut launches = Vec::with_capacity(count);
        for Shooter { to, speed, from, shooter_velocity, target_velocity } in shooters.take(count) {
            let aim = Aim {
                from,
                shooter_velocity,
                physics,
                ..Aim::new(Target::steady(to, target_velocity), Fixed::Speed(speed))
            };
            aim.check()?;
            let mut chosen = None;
            for_each_hit(&Problem::new(&aim, &aim.target, 0.0, &budget), aim.fixed, |hit| {
                if self.arc == Trajectory::High || chosen.is_none() {
                    chosen = Some(hit.launch());
                }
            });
            if budget.is_spent() {
                return Err(Budget::exhausted("to", "give fewer targets in `to`"));
            }
            launches.push(chosen);
        }
        Ok(launches)
    }
}
