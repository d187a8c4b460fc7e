//! The laws of motion in a vacuum under which where a shot goes is not linear in its launch.
//!
//! Each answers two questions directly: where a launch goes, and which launch arrives at a given time.

use glam::{DMat3, DVec3};

use super::constant_force::ConstantForce;
use super::{Budget, Planet, Response, Start, State};
use crate::orbit::{Geodesic, Orbit, Order, Star, Transfer, Way};

/// The share of its speed by which a launch is changed, to difference where it goes.
const NUDGE: f64 = 1e-7;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Law {
    /// Newton's, round a planet.
    Kepler(Planet),
    /// Special relativity.
    ConstantForce(ConstantForce),
    /// General relativity, round a star at this centre.
    Schwarzschild(Star, DVec3),
}

impl Law {
    /// The velocity that takes a shot `from` a point along a `chord` in `time`. It may be faster than light.
    #[inline]
    pub(crate) fn launch(
        &self,
        from: DVec3,
        chord: DVec3,
        time: f64,
        way: Way,
        order: Order,
        budget: &Budget,
    ) -> Option<DVec3> {
        match *self {
            Self::Kepler(planet) => {
                Some(Transfer::new(from - planet.center, chord, way)?.launch(planet.mu, time))
            }
            Self::ConstantForce(force) => Some(force.launch(chord, time)),
            Self::Schwarzschild(star, center) => {
                Transfer::new(from - center, chord, way)?.geodesic_launch(star, time, order, budget)
            }
        }
    }

    /// The speed of light along a launch. Infinite under Newton's law.
    pub(crate) fn light_speed_for(&self, start: &Start) -> f64 {
        match *self {
            Self::Kepler(_) => f64::INFINITY,
            Self::ConstantForce(force) => force.light_speed,
            Self::Schwarzschild(star, center) => {
                star.light_speed_along(start.position - center, start.velocity)
            }
        }
    }

    /// How long a launch takes to go once round. Infinite if it never does.
    pub(crate) fn period(&self, start: &Start) -> f64 {
        match *self {
            Self::Kepler(planet) => {
                Orbit::new(planet.mu, start.position - planet.center, start.velocity).period()
            }
            Self::ConstantForce(_) => f64::INFINITY,
            Self::Schwarzschild(star, center) => star.period(start.position - center, start.velocity),
        }
    }

    /// By finite differences, to about six digits. `None` if the budget runs out.
    pub(super) fn response(&self, start: Start, time: f64, budget: &Budget) -> Option<Response> {
        let end = self.moved(start, time, budget)?;
        let speed = start.velocity.length().max(end.position.length() / time);
        let nudge = NUDGE * speed.min((self.light_speed_for(&start) - start.velocity.length()).abs());
        let slope = |axis: DVec3| {
            let nudged = Start { velocity: start.velocity + axis * nudge, ..start };
            Some((self.moved(nudged, time, budget)?.position - end.position) / nudge)
        };
        let sensitivity = DMat3::from_cols(slope(DVec3::X)?, slope(DVec3::Y)?, slope(DVec3::Z)?);
        Some(Response { end, sensitivity })
    }

    /// The state after `time`, or where the flight ends if that is sooner, with its position measured from the start.
    fn moved(&self, Start { position, velocity, .. }: Start, time: f64, budget: &Budget) -> Option<State> {
        Some(match *self {
            Self::Kepler(planet) => {
                let orbit = Orbit::new(planet.mu, position - planet.center, velocity);
                orbit.moved(time.min(orbit.lifetime()))
            }
            Self::ConstantForce(force) => force.moved(velocity, time),
            Self::Schwarzschild(star, center) => {
                let geodesic =
                    Geodesic::follow(star, position - center, velocity, time, Order::Rough, budget)?;
                geodesic.moved(geodesic.duration())
            }
        })
    }
}
