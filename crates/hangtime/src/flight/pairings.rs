//! Which parts of a request go together, and what is refused near a planet or the speed of light.

use glam::DVec3;

use super::gravity::check_path;
use super::{Force, Law, Medium, Start, World};
use crate::error::to_six_digits;
use crate::limits::{ASTRONOMICAL, LARGEST};
use crate::{Error, Result, check};

impl World<'_> {
    #[inline(always)]
    pub(crate) fn check(&self) -> Result<()> {
        self.physics.check()?;
        if self.is_uniform() {
            return Ok(());
        }
        // A copy, so that a request under uniform gravity can stay in registers.
        let physics = *self.physics;
        World { physics: &physics, gravity_path: self.gravity_path }.check_gravity()
    }

    /// The largest coordinate allowed.
    #[inline(always)]
    pub(crate) fn extent(&self) -> f64 {
        if self.physics.planet.is_some() || self.physics.light_speed.is_some() {
            ASTRONOMICAL
        } else {
            LARGEST
        }
    }

    fn check_gravity(&self) -> Result<()> {
        let physics = self.physics;
        if let Some(path) = self.gravity_path {
            check_path(path)?;
            if physics.planet.is_some() {
                return Err(Error::unsupported("gravity_path", "planet", "each replaces `gravity`"));
            } else if physics.light_speed.is_some() {
                let reason = "relativity is solved only for a constant force, or a `planet`";
                return Err(Error::unsupported("gravity_path", "light_speed", reason));
            }
            self.check_no_engine("gravity_path")?;
        }
        if let Some(planet) = physics.planet {
            planet.check()?;
            self.check_no_engine("planet")?;
            self.check_no_forces("planet", "air thins with height, and there is no model of that")?;
            if physics.up.is_some() {
                return Err(Error::unsupported("up", "planet", "up is away from its centre"));
            }
        }
        if let Some(light_speed) = physics.light_speed {
            check::positive_within("light_speed", light_speed, ASTRONOMICAL)?;
            self.check_no_engine("light_speed")?;
            self.check_no_forces("light_speed", "the formulas for air hold only for slow shots")?;
        }
        Ok(())
    }

    fn check_no_engine(&self, field: &'static str) -> Result<()> {
        let Medium::Engine(_) = self.physics.medium else { return Ok(()) };
        Err(Error::unsupported("engine", field, "its steps are modelled only for Newton's uniform gravity"))
    }

    fn check_no_forces(&self, field: &'static str, why_no_air: &str) -> Result<()> {
        let Some(force) = self.physics.forces().next() else { return Ok(()) };
        let reason = match force {
            Force::LinearDrag(_) | Force::QuadraticDrag(_) | Force::Spin(_) => why_no_air,
            Force::Thrust(_) => "a rocket is modelled only on flat ground, under Newton's laws",
        };
        Err(Error::unsupported(force.field(), field, reason))
    }

    /// Velocities near light's do not add, so a relativistic shooter stands still.
    pub(crate) fn check_shooter_velocity(&self, velocity: DVec3) -> Result<()> {
        if self.physics.light_speed.is_none() || check::flushed(velocity) == DVec3::ZERO {
            return Ok(());
        }
        Err(Error::unsupported(
            "shooter_velocity",
            "light_speed",
            "near the speed of light, velocities do not add",
        ))
    }

    /// Refuses a `position` at a planet's centre, or within so many `horizons`: Schwarzschild radii.
    pub(crate) fn check_position(&self, field: &'static str, position: DVec3, horizons: f64) -> Result<()> {
        let Some(planet) = self.physics.planet else { return Ok(()) };
        planet.check_off_center(field, position)?;
        let Some(Law::Schwarzschild(star, center)) = self.law() else { return Ok(()) };
        let distance = position.distance(center);
        let horizon = to_six_digits(star.horizon());
        if distance <= star.horizon() {
            let message = format!(
                "`{field}` is inside the horizon, from which nothing leaves. This `planet` and `light_speed` put it \
                 at a radius of {horizon}."
            );
            Err(Error::invalid(field, message))
        } else if distance < horizons * star.horizon() {
            let message = format!(
                "`{field}` is too near the `planet`. With this `light_speed` its horizon has a radius of {horizon}, \
                 and aiming needs {horizons} times that."
            );
            Err(Error::limit(field, message))
        } else {
            Ok(())
        }
    }

    /// Refuses a launch that is as fast as light.
    pub(crate) fn check_velocity(&self, field: &'static str, start: &Start) -> Result<()> {
        let limit = self.law().map_or(f64::INFINITY, |law| law.light_speed_for(start));
        self.check_below(field, start.velocity.length(), limit)
    }

    /// Refuses a `speed` at a `position` that is as fast as light in every direction.
    pub(crate) fn check_speed(&self, field: &'static str, speed: f64, position: DVec3) -> Result<()> {
        let limit = match self.law() {
            None | Some(Law::Kepler(_)) => f64::INFINITY,
            Some(Law::ConstantForce(force)) => force.light_speed,
            Some(Law::Schwarzschild(star, center)) => star.level_light_speed(position.distance(center)),
        };
        self.check_below(field, speed, limit)
    }

    fn check_below(&self, field: &'static str, speed: f64, limit: f64) -> Result<()> {
        if speed < limit {
            return Ok(());
        }
        let slowed = if self.physics.light_speed.is_some_and(|light_speed| speed < light_speed) {
            format!(", which this near the `planet` is slowed to {}", to_six_digits(limit))
        } else {
            String::new()
        };
        Err(Error::invalid(field, format!("`{field}` must be slower than `light_speed`{slowed}.")))
    }
}
