//! A target that falls: the monkey that the hunter aims at, or a satellite.

use glam::DVec3;

use super::problem::Problem;
use super::scales::TimeScales;
use super::{Aim, Fixed, Target, Timing};
use crate::flight::{Budget, Dynamics, Engine, Flight, Law, Medium, Physics, Start, World};
use crate::limits::LARGEST;
use crate::{Error, Result, check};

/// A search looks a little past its horizon, so a target is followed for this many times as long.
const SPARE_TIME: f64 = 2.0;

impl Aim<'_> {
    /// The target's fall for a `duration`, if `target_falls`. As a [`Target::Flying`], it is the same target.
    pub fn falling_target(&self, duration: f64) -> Result<Option<Flight>> {
        self.check()?;
        check::non_negative("duration", duration)?;
        self.target_start().map(|start| self.fall(start, || duration)).transpose()
    }

    /// Lends `use_target` the target as it really moves. A fall with no closed form is followed `until` some time.
    pub(super) fn with_target<T>(
        &self,
        until: impl FnOnce() -> f64,
        use_target: impl FnOnce(&Target) -> Result<T>,
    ) -> Result<T> {
        match self.target_start() {
            None => use_target(&self.target),
            Some(Start { position, velocity, .. }) if self.falls_on_a_parabola() => {
                use_target(&Target::Moving { position, velocity, acceleration: self.physics.gravity })
            }
            Some(start) => use_target(&Target::Flying(&self.fall(start, until)?)),
        }
    }

    /// No search asks where the target is later than this.
    pub(super) fn latest_time(&self) -> f64 {
        let budget = Budget::new(0, None);
        let start = match self.timing {
            Timing::FireAt(time) | Timing::HitAt(time) => time,
            Timing::HitNear(_) => 0.0,
        };
        // A search for why nothing hits sets `max_time` aside, and one for the speed needed sets the speed aside.
        let problem = Problem { max_time: None, ..Problem::new(self, &self.target, 0.0, &budget) };
        let horizons = [self.fixed, Fixed::LeastSpeed].map(|fixed| TimeScales::of(&problem, fixed).horizon);
        let flight_time =
            if let Fixed::Time(time) = self.fixed { time } else { self.max_time.unwrap_or(0.0) };
        start + SPARE_TIME * horizons.into_iter().fold(flight_time, f64::max)
    }

    pub(super) fn check_fall(self) -> Result<()> {
        let reason = "a falling target has only a position and a velocity";
        match self.target {
            Target::Moving { acceleration, .. } if check::flushed(acceleration) == DVec3::ZERO => Ok(()),
            Target::Moving { .. } => Err(Error::unsupported("target_falls", "target_acceleration", reason)),
            Target::Path(_) | Target::Function(_) | Target::Flying(_) => {
                Err(Error::unsupported("target_falls", "target_path", reason))
            }
        }
    }

    fn target_start(&self) -> Option<Start> {
        let Target::Moving { position, velocity, .. } = self.target else { return None };
        self.target_falls.then(|| Start::adrift(0.0, position, velocity))
    }

    fn falls_on_a_parabola(&self) -> bool {
        self.world().is_uniform() && !matches!(self.physics.medium, Medium::Engine(_))
    }

    /// The target meets no air. An engine steps it as it does the shot, but with no damping.
    fn fall(&self, start: Start, until: impl FnOnce() -> f64) -> Result<Flight> {
        let medium = match self.physics.medium {
            Medium::Engine(engine) => Medium::Engine(Engine { damping: 0.0, ..engine }),
            Medium::Vacuum | Medium::Air(_) => Medium::Vacuum,
        };
        let world = World {
            physics: &Physics { medium, thrust: None, ..self.physics },
            gravity_path: self.gravity_path,
        };
        let dynamics = world.dynamics();
        let is_costly = matches!(dynamics, Dynamics::Nonlinear(Law::Schwarzschild(..)));
        let duration = if is_costly { until() } else { LARGEST };
        Flight::follow(&dynamics, start, duration, &Budget::new(world.parts(), self.allowance))
            .ok_or_else(Budget::search_exhausted)
    }
}
