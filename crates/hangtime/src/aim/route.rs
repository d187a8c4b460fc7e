//! Round a planet there are two launches for each flight time. A route picks one, so that a search has one function.

use glam::DVec3;

use super::problem::Problem;
use crate::check::flushed;
use crate::orbit::Way;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Route {
    /// The short way round. Without a planet it is the only way.
    Short,
    Long,
    /// Whichever way sets out with the shooter's own motion.
    Prograde,
    Retrograde,
}

impl Route {
    /// Each launch once.
    pub(super) fn each_way(problem: &Problem) -> &'static [Self] {
        if problem.aim.physics.planet.is_some() { &[Self::Short, Self::Long] } else { &[Self::Short] }
    }

    /// Routes such that, at every flight time, each launch changes smoothly along at least one of them.
    ///
    /// As a target crosses the far side, the short way flips from east to west. That is a mirror image, unless the
    /// shooter moves. The prograde way does not flip there, but does as the target passes overhead.
    pub(super) fn to_search(problem: &Problem) -> &'static [Self] {
        let both_move = flushed(problem.aim.shooter_velocity) != DVec3::ZERO && !problem.target.is_still();
        if problem.aim.physics.planet.is_some() && both_move {
            &[Self::Short, Self::Long, Self::Prograde, Self::Retrograde]
        } else {
            Self::each_way(problem)
        }
    }

    /// The way round, for a shot `from` a point along a `chord`.
    #[inline]
    pub(super) fn way(self, problem: &Problem, from: DVec3, chord: DVec3) -> Way {
        let is_short_prograde = || {
            let up = problem.world().vertical().up_at(from);
            chord.reject_from_normalized(up).dot(problem.aim.shooter_velocity) >= 0.0
        };
        let is_short = match self {
            Self::Short => true,
            Self::Long => false,
            Self::Prograde => is_short_prograde(),
            Self::Retrograde => !is_short_prograde(),
        };
        if is_short { Way::Short } else { Way::Long }
    }
}
