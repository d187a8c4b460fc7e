use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use super::Plane;

/// A point mass under general relativity. Distances, times and velocities are in Schwarzschild's coordinates: those
/// of a map, and of a clock far away.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Star {
    pub(crate) mu: f64,
    pub(crate) light_speed: f64,
}

impl Star {
    /// The Schwarzschild radius, 2μ/c².
    pub(crate) fn horizon(&self) -> f64 {
        2.0 * self.mu / self.light_speed.powi(2)
    }

    /// f = 1 − 2μ/(c²·r). A clock at that radius runs at the rate √f, and an upright ruler spans √f of its length.
    pub(super) fn metric_factor(&self, radius: f64) -> f64 {
        1.0 - self.horizon() / radius
    }

    /// What a velocity, as its level and upward parts, is multiplied by to turn a local observer's measure into ours.
    pub(super) fn local_scale(&self, radius: f64) -> DVec2 {
        let factor = self.metric_factor(radius);
        DVec2::new(factor.sqrt(), factor)
    }

    /// The speed of light along a `direction`, at `start`, which is measured from the centre.
    pub(crate) fn light_speed_along(&self, start: DVec3, direction: DVec3) -> f64 {
        self.light_speed / self.local_speed(start, direction.normalize_or(start.normalize()))
    }

    /// The speed of light along the level, where it is fastest.
    pub(crate) fn level_light_speed(&self, radius: f64) -> f64 {
        self.light_speed * self.local_scale(radius).x
    }

    /// About how long one orbit takes, by Kepler's third law with the relativistic energy. Infinite for an escape.
    pub(crate) fn period(&self, start: DVec3, velocity: DVec3) -> f64 {
        let speed = self.local_speed(start, velocity);
        let binding =
            (2.0 * self.mu / start.length() - speed * speed) / (1.0 - (speed / self.light_speed).powi(2));
        let is_bound = binding > 0.0 && speed < self.light_speed;
        if is_bound { TAU * self.mu / binding.powf(1.5) } else { f64::INFINITY }
    }

    /// The speed that an observer standing at `start` would measure.
    fn local_speed(&self, start: DVec3, velocity: DVec3) -> f64 {
        let plane = Plane::holding(start, velocity);
        (plane.flatten(velocity) / self.local_scale(plane.radius)).length()
    }
}
