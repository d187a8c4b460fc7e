//! Kepler's problem: where a body is on its conic after some time.
//!
//! This is the universal-variable form, which holds for every conic. The *anomaly* s runs at the rate ds/dt = 1/r.
//! With β = 2μ/r − v² and Gₙ = sⁿ·cₙ(β·s²), where cₙ are [Stumpff's functions](super::stumpff),
//!
//! ```text
//! t = r₀·G₁ + (r₀·v₀)·G₂ + μ·G₃
//! ```
//!
//! See <https://en.wikipedia.org/wiki/Universal_variable_formulation>.

use std::f64::consts::TAU;

use glam::DVec3;

use super::stumpff::stumpff;
use crate::flight::State;
use crate::roots;

/// An orbit more eccentric than this has a sharp periapsis, near which it is measured from there.
const SHARP_ECCENTRICITY: f64 = 0.5;
/// With less angular momentum than this share of r·v, an orbit is a straight line through the centre.
const RADIAL: f64 = 4.0 * f64::EPSILON;
/// A fall into the centre ends this share of its time early, while its speed is still finite.
const SHORT_OF_CENTER: f64 = 1e-12;
/// A bound on the anomaly is widened by this factor, so that rounding cannot put the root outside it.
const MARGIN: f64 = 1.001;

/// The conic on which a launch lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Orbit {
    mu: f64,
    /// From the centre.
    start: DVec3,
    velocity: DVec3,
    /// β = μ/a, which is −2 × the energy: positive for an ellipse.
    binding: f64,
    /// r × v.
    momentum: DVec3,
    /// The eccentricity vector, which points at the periapsis.
    eccentricity: DVec3,
    /// When the next periapsis is passed. Infinite if the last is already behind.
    periapsis_time: f64,
    /// The anomaly then.
    periapsis_anomaly: f64,
}

/// A point on the orbit from which the anomaly is counted.
#[derive(Clone, Copy)]
struct Epoch {
    radius: f64,
    /// r·v, as vectors.
    outward: f64,
}

impl Orbit {
    /// The orbit through `start`, which is measured from the centre.
    pub(crate) fn new(mu: f64, start: DVec3, velocity: DVec3) -> Self {
        let radius = start.length();
        let momentum = start.cross(velocity);
        let mut orbit = Self {
            mu,
            start,
            velocity,
            binding: 2.0 * mu / radius - velocity.length_squared(),
            momentum,
            eccentricity: velocity.cross(momentum) / mu - start / radius,
            periapsis_time: f64::INFINITY,
            periapsis_anomaly: f64::INFINITY,
        };
        let anomaly_since = orbit.anomaly_since_periapsis();
        let (time_since, _) = orbit.time_and_radius(orbit.periapsis(), anomaly_since);
        let is_inbound = anomaly_since < 0.0;
        orbit.periapsis_time = if is_inbound { -time_since } else { orbit.period() - time_since };
        orbit.periapsis_anomaly =
            if is_inbound { -anomaly_since } else { orbit.whole_turn() - anomaly_since };
        orbit
    }

    /// Kepler's third law, 2π·√(a³/μ). Infinite for a body that escapes.
    pub(crate) fn period(&self) -> f64 {
        self.whole_turn() * self.mu / self.binding.abs()
    }

    /// When a straight fall reaches the centre. Infinite for any other orbit.
    pub(crate) fn lifetime(&self) -> f64 {
        let is_radial = self.momentum.length() <= RADIAL * self.start.length() * self.velocity.length();
        if is_radial { (1.0 - SHORT_OF_CENTER) * self.periapsis_time } else { f64::INFINITY }
    }

    /// When the body is next nearest the centre and farthest from it, in order. Infinite for what never happens.
    pub(crate) fn apsis_times(&self) -> [f64; 2] {
        let half_period = 0.5 * self.period();
        if self.periapsis_time > half_period {
            [self.periapsis_time - half_period, self.periapsis_time]
        } else {
            [self.periapsis_time, self.periapsis_time + half_period]
        }
    }

    /// About how long it takes, from `time` on, to cover the distance to the centre, by coasting or by falling.
    pub(crate) fn time_scale(&self, time: f64) -> f64 {
        let State { position, velocity } = self.moved(time);
        let radius = (self.start + position).length();
        radius / (velocity.length_squared() + self.mu / radius).sqrt()
    }

    /// The distance of the periapsis from the centre, if it is passed within a `duration`.
    pub(super) fn periapsis_within(&self, duration: f64) -> Option<f64> {
        (self.periapsis_time <= duration).then(|| self.periapsis().radius)
    }

    /// The state after `time`, with its position measured from the start.
    pub(crate) fn moved(&self, time: f64) -> State {
        let time = time % self.period();
        // Seen from afar, a close pass is a small difference of large terms. Seen from the periapsis, none cancel.
        if self.eccentricity.length() > SHARP_ECCENTRICITY && time > 0.5 * self.periapsis_time {
            self.moved_by_periapsis(time - self.periapsis_time)
        } else {
            self.moved_by_start(time)
        }
    }

    /// Lagrange's coefficients give r = f·r₀ + g·v₀. Here 1 is taken from f, to leave the displacement.
    fn moved_by_start(&self, time: f64) -> State {
        let epoch = Epoch { radius: self.start.length(), outward: self.start.dot(self.velocity) };
        let anomaly = self.anomaly_after(epoch, time);
        let [g0, g1, g2, _] = self.g_functions(anomaly);
        let radius = epoch.radius * g0 + epoch.outward * g1 + self.mu * g2;
        let pull = self.start * (-self.mu / epoch.radius);
        State {
            position: pull * g2 + self.velocity * (epoch.radius * g1 + epoch.outward * g2),
            velocity: (pull * g1 + self.velocity * (epoch.radius * g0 + epoch.outward * g1)) / radius,
        }
    }

    /// Along the axis of the conic the body is at q − μ·G₂, and across it at |r × v|·G₁.
    fn moved_by_periapsis(&self, time_since: f64) -> State {
        let epoch = self.periapsis();
        let anomaly = self.anomaly_after(epoch, time_since.abs()).copysign(time_since);
        let [g0, g1, g2, _] = self.g_functions(anomaly);
        let radius = epoch.radius * g0 + self.mu * g2;
        let along = self.eccentricity.normalize();
        let across = self.momentum.cross(along);
        State {
            position: along * (epoch.radius - self.mu * g2) + across * g1 - self.start,
            velocity: (along * (-self.mu * g1) + across * g0) / radius,
        }
    }

    /// Solves Kepler's equation, for a `time` that is less than a period.
    fn anomaly_after(&self, epoch: Epoch, time: f64) -> f64 {
        // The anomalies at which the first term of the equation, and the last, would each take the whole time.
        let by_coasting = time / epoch.radius;
        let by_falling = (6.0 * time / self.mu).cbrt();
        let guess = by_coasting.min(by_falling);
        let bound = if self.binding > 0.0 {
            self.whole_turn()
        } else if epoch.outward < 0.0 {
            self.periapsis_anomaly
        } else if self.binding < 0.0 {
            // On a hyperbola the last term is μ·(sinh x − x)/k³, where x = k·s. It grows far faster than s³.
            let k = (-self.binding).sqrt();
            let by_escaping = (time * k.powi(3) / self.mu + k * guess).asinh() / k;
            guess.min(by_escaping)
        } else {
            guess
        };
        let lateness = |anomaly| {
            let (time_then, radius) = self.time_and_radius(epoch, anomaly);
            (time_then - time, radius)
        };
        roots::newton(lateness, 0.0, MARGIN * bound, guess.min(bound))
    }

    /// Kepler's equation, and its derivative by the anomaly.
    fn time_and_radius(&self, Epoch { radius, outward }: Epoch, anomaly: f64) -> (f64, f64) {
        let [g0, g1, g2, g3] = self.g_functions(anomaly);
        (radius * g1 + outward * g2 + self.mu * g3, radius * g0 + outward * g1 + self.mu * g2)
    }

    fn g_functions(&self, s: f64) -> [f64; 4] {
        let [c0, c1, c2, c3] = stumpff(self.binding * s * s);
        [c0, s * c1, s * s * c2, s * s * s * c3]
    }

    /// q = |r × v|² / (μ·(1 + e)).
    fn periapsis(&self) -> Epoch {
        let radius = self.momentum.length_squared() / (self.mu * (1.0 + self.eccentricity.length()));
        Epoch { radius, outward: 0.0 }
    }

    /// From the nearest periapsis to the start, by r·v = μ·e·G₁ and μ − β·r = μ·e·G₀.
    fn anomaly_since_periapsis(&self) -> f64 {
        let outward = self.start.dot(self.velocity);
        let k = self.binding.abs().sqrt();
        if self.binding > 0.0 {
            // Adding zero turns −0 into +0, so that a start at the apoapsis is half a turn past the periapsis.
            (outward * k + 0.0).atan2(self.mu - self.binding * self.start.length()) / k
        } else if self.binding < 0.0 {
            (outward * k / (self.mu * self.eccentricity.length())).asinh() / k
        } else {
            outward / self.mu
        }
    }

    /// The anomaly of one period.
    fn whole_turn(&self) -> f64 {
        if self.binding > 0.0 { TAU / self.binding.sqrt() } else { f64::INFINITY }
    }
}
