//! Lambert's problem: the launch that joins two points round a centre in a given time.
//!
//! The variables are those of Izzo, "Revisiting Lambert's problem" (2015), <https://arxiv.org/abs/1403.2705>. The two
//! ends and the centre make a triangle, with chord c and semi-perimeter s. Its shape is one number, λ² = 1 − c/s.
//! The conics through the ends are numbered by x: ellipses from −1 to 1, a parabola at 1, and hyperbolas beyond.
//! The flight time T(x) falls as x rises, so exactly one of them takes the time that is wanted.
//!
//! For a short throw λ is nearly 1, and the usual formulas subtract nearly equal numbers. Those here are rearranged
//! to add only like signs, with c/s carried beside λ.

use std::f64::consts::PI;

use glam::{DVec2, DVec3};

use super::Transfer;
use super::stumpff::{SERIES_LIMIT, c3_by_series};

/// Halley's method cubes the error, so from a relative error in the time this small, one more step leaves rounding.
const LAST_ERROR: f64 = 2e-6;
/// It usually takes two or three steps. Bisection alone would reach rounding in this many.
const MOST_STEPS: usize = 100;
/// Where |1 − x²| is below this, the formulas for the derivatives tend to 0/0, and their limits are used instead.
const NEARLY_PARABOLIC: f64 = 1e-5;

impl Transfer {
    /// The launch velocity that arrives after `time`, by Newton's law.
    #[inline]
    pub(crate) fn launch(&self, mu: f64, time: f64) -> DVec3 {
        self.plane.lift(self.launch_in_plane(mu, time))
    }

    /// The same, as its level and upward parts.
    pub(super) fn launch_in_plane(&self, mu: f64, time: f64) -> DVec2 {
        let radius = self.plane.radius;
        let chord = self.chord();
        let semi_perimeter = 0.5 * (radius + self.end_radius + chord);
        let triangle = Triangle {
            lambda: (radius * self.end_radius).sqrt() * self.half_sweep.x / semi_perimeter,
            chord_share: chord / semi_perimeter,
        };
        let gamma = (0.5 * mu * semi_perimeter).sqrt();
        let conic = triangle.conic_taking(2.0 * gamma * time / (semi_perimeter * semi_perimeter));

        // The chord's direction, which is Izzo's (σ, −ρ). A shot that is to come back to its start goes straight up.
        let heading = if chord > 0.0 { DVec2::new(self.run(), self.rise) / chord } else { DVec2::Y };
        let lambda_y = triangle.lambda * conic.y;
        let level = heading.x * conic.zeta;
        let upward = (lambda_y - conic.x) + heading.y * (lambda_y + conic.x);
        DVec2::new(level, upward) * (gamma / radius)
    }
}

/// The shape of the triangle of the two ends and the centre.
#[derive(Clone, Copy)]
struct Triangle {
    /// λ: negative for the long way round.
    lambda: f64,
    /// c/s = 1 − λ².
    chord_share: f64,
}

/// One of the conics through the two ends.
#[derive(Clone, Copy)]
struct Conic {
    x: f64,
    /// √(1 − λ²·(1 − x²)).
    y: f64,
    /// η = y − λ·x.
    eta: f64,
    /// ζ = y + λ·x.
    zeta: f64,
    /// 1 − x², which is s/2a: positive for an ellipse.
    binding: f64,
}

impl Triangle {
    /// Solves T(x) = `time` by Halley's method, with bisection whenever that would leave the bracket.
    fn conic_taking(self, time: f64) -> Conic {
        let mut too_slow = -1.0;
        // On a hyperbola T < 2/x, even through the centre.
        let mut too_fast = (2.0 / time).max(1.0) + 1.0;
        let mut x = self.first_guess(time).clamp(too_slow, too_fast);
        for _ in 0..MOST_STEPS {
            let conic = self.conic(x);
            let time_taken = self.time_on(conic);
            let error = time_taken - time;
            let [slope, curvature] = self.derivatives(conic, time_taken);
            let next = x - error * slope / (slope * slope - 0.5 * error * curvature);
            if error.abs() <= LAST_ERROR * time {
                return self.conic(next);
            } else if error < 0.0 {
                too_fast = x;
            } else {
                too_slow = x;
            }
            x = if too_slow < next && next < too_fast { next } else { 0.5 * (too_slow + too_fast) };
        }
        self.conic(x)
    }

    #[inline]
    fn conic(self, x: f64) -> Conic {
        let lambda_x = self.lambda * x;
        let y = (self.chord_share + lambda_x * lambda_x).sqrt();
        // η·ζ = c/s, so whichever would be a difference comes from the one that is a sum.
        let sum = y + lambda_x.abs();
        let difference = self.chord_share / sum;
        let [eta, zeta] = if lambda_x > 0.0 { [difference, sum] } else { [sum, difference] };
        Conic { x, y, eta, zeta, binding: (1.0 - x) * (1.0 + x) }
    }

    /// Lagrange's equation, as two positive terms. ψ is half the difference of his two angles.
    ///
    /// ```text
    /// T = (ψ − sin ψ)/(1 − x²)^(3/2) + (1 + λ)·(y − x)/(1 − x²)        sin ψ = η·√(1 − x²)
    /// ```
    #[inline]
    fn time_on(self, Conic { x, y, eta, binding, .. }: Conic) -> f64 {
        let root = binding.abs().sqrt();
        // ψ/√(1 − x²), which stays finite at the parabola.
        let chi = if binding > 0.0 {
            (eta * root).atan2(x * y + self.lambda * binding) / root
        } else if binding < 0.0 {
            (eta * root).asinh() / root
        } else {
            eta
        };
        let psi_squared = binding * chi * chi;
        let first = if psi_squared.abs() < SERIES_LIMIT {
            chi * chi * chi * c3_by_series(psi_squared)
        } else {
            (chi - eta) / binding
        };
        // y² − x² = (c/s)·(1 − x²).
        let second = if x > 0.0 { self.chord_share / (y + x) } else { (y - x) / binding };
        first + self.one_plus_lambda() * second
    }

    /// dT/dx and d²T/dx²: Izzo's equation 22.
    #[inline]
    fn derivatives(self, Conic { x, y, eta, binding, .. }: Conic, time: f64) -> [f64; 2] {
        let Self { lambda, chord_share } = self;
        if x > 0.0 && binding.abs() < NEARLY_PARABOLIC {
            let curvature = 16.0 / 35.0 * (1.0 - lambda.powi(5)) + 6.0 / 7.0 * chord_share * lambda.powi(5);
            return [-0.4 * (1.0 - lambda.powi(5)) + curvature * (x - 1.0), curvature];
        }
        let slope = (3.0 * time * x - 2.0 * (eta + lambda * chord_share * x) / y) / binding;
        let curvature = (3.0 * time + 5.0 * x * slope + 2.0 * chord_share * (lambda / y).powi(3)) / binding;
        [slope, curvature]
    }

    /// A curve that has the right time and slope for the gentlest ellipse, x = 0, and the right shape far from it.
    #[inline]
    fn first_guess(self, time: f64) -> f64 {
        let Self { lambda, chord_share } = self;
        let sine = chord_share.sqrt();
        let gentlest_time = sine.atan2(lambda) + lambda * sine;
        if time >= gentlest_time {
            // A long flight has T ≈ π/(2 + 2x)^(3/2).
            return (PI / (time - gentlest_time + PI)).powf(2.0 / 3.0) - 1.0;
        }
        // A short one is nearly straight, and has T ≈ (1 − λ·|λ|)/x. At x = 0, dT/dx = −2.
        let straight = if lambda > 0.0 { chord_share } else { 2.0 - chord_share };
        let shortfall = 1.0 - time / gentlest_time;
        shortfall * (0.5 * gentlest_time + straight * shortfall / time)
    }

    #[inline]
    fn one_plus_lambda(self) -> f64 {
        if self.lambda < 0.0 { self.chord_share / (1.0 - self.lambda) } else { 1.0 + self.lambda }
    }
}
