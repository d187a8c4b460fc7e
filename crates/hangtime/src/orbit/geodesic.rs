//! Free fall round a dense star: a Schwarzschild geodesic. See <https://en.wikipedia.org/wiki/Schwarzschild_geodesics>.
//!
//! The unknown is the *nearness* u = r₀/r. The parameter λ is Mino's time, in which the angle φ grows steadily. With
//! ρ for the horizon's radius over r₀, and constants k and ℓ that the launch sets,
//!
//! ```text
//! u″ = k − ℓ²·u + (3/2)·ρ·ℓ²·u²        φ′ = ℓ        t′ = r₀ / (u²·(1 − ρ·u))
//! ```
//!
//! The first is Binet's equation with Einstein's extra term, in a form that also holds for a straight fall.
//!
//! The right-hand sides are made of products, so their Taylor series follow from a recurrence. A step of high order
//! is then exact to rounding, which lets the result tend to Newton's with no loss of digits. The method is that of
//! Jorba and Zou, <https://doi.org/10.1080/10586458.2005.10128904>.

use glam::{DVec2, DVec3};

use super::{Plane, Star};
use crate::flight::{Budget, State};
use crate::roots;

/// A step covers this share of the series' radius of convergence, so each term is this share of the last.
const STEP_SHARE: f64 = 0.2;
/// No step turns through more radians than this, so that each bends one way.
const WIDEST_TURN: f64 = 0.5;
/// No step is more than this many times the last, even where the series ends, as a circle's does.
const MOST_GROWTH: f64 = 4.0;
/// By the distant clock a shot never crosses the horizon. Its flight ends within this share of that radius.
const AT_HORIZON: f64 = 1e-6;
/// If the horizon is smaller still, a fall ends at the centre: once a step takes this share of the time so far.
const AT_CENTER: f64 = 1e-13;
const MOST_TERMS: usize = Order::Exact as usize;

/// How many terms of each series are kept.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Order {
    /// Good to about six digits, in an eighth of the time.
    Rough = 9,
    /// Good to rounding.
    Exact = 23,
}

/// A geodesic, followed for some time.
#[derive(Clone, Debug)]
pub(crate) struct Geodesic {
    plane: Plane,
    equation: Equation,
    /// Where each step starts, and where the last ends.
    nodes: Vec<Node>,
}

/// The constants of the motion.
#[derive(Clone, Copy, Debug)]
pub(super) struct Equation {
    /// r₀.
    radius: f64,
    /// ρ.
    compactness: f64,
    /// k, which is Newton's μ/r₀ for a slow shot, and zero for light.
    pull: f64,
    /// ℓ.
    turn_rate: f64,
    terms: usize,
}

/// A point on the geodesic.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) time: f64,
    /// φ.
    sweep: f64,
    /// u.
    nearness: f64,
    /// u − 1, which is summed by itself to keep the digits of a short throw.
    pub(super) nearness_gained: f64,
    /// u′.
    fall_rate: f64,
    /// About how far λ may step from here. Series are in powers of Δλ over this, which keeps their terms in range.
    stride: f64,
}

/// The Taylor series about a node.
struct Series {
    node: Node,
    nearness: [f64; MOST_TERMS],
    /// t′/r₀.
    clock_rate: [f64; MOST_TERMS],
}

impl Geodesic {
    /// Follows a launch from `start`, which is measured from the centre. `None` if the budget runs out.
    pub(crate) fn follow(
        star: Star,
        start: DVec3,
        velocity: DVec3,
        duration: f64,
        order: Order,
        budget: &Budget,
    ) -> Option<Self> {
        let plane = Plane::holding(start, velocity);
        let (equation, first) = Equation::of_launch(star, plane.radius, plane.flatten(velocity), order);
        let mut nodes = vec![first];
        let mut node = first;
        while node.time < duration && !equation.is_swallowed(node) {
            budget.spend(1)?;
            node = equation.step(node, duration);
            nodes.push(node);
        }
        Some(Self { plane, equation, nodes })
    }

    /// When each step starts, and when the last ends.
    pub(crate) fn times(&self) -> Vec<f64> {
        self.nodes.iter().map(|node| node.time).collect()
    }

    /// Less than was asked for, if the shot fell into the star.
    pub(crate) fn duration(&self) -> f64 {
        self.nodes.last().map_or(0.0, |node| node.time)
    }

    /// The state after `time`, with its position measured from the start.
    pub(crate) fn moved(&self, time: f64) -> State {
        let before = self.nodes[self.nodes.partition_point(|node| node.time <= time).max(1) - 1];
        let node = if before.time == time { before } else { self.equation.step(before, time) };
        let Equation { radius, compactness, turn_rate, .. } = self.equation;

        let (sin, cos) = node.sweep.sin_cos();
        let outward = DVec2::new(sin, cos);
        let forward = DVec2::new(cos, -sin);
        let height = -radius * node.nearness_gained / node.nearness;
        // 1 − cos φ = 2·sin²(φ/2).
        let along_circle = radius * DVec2::new(sin, -2.0 * (0.5 * node.sweep).sin().powi(2));
        let metric_factor = 1.0 - compactness * node.nearness;
        let velocity = (forward * (turn_rate * node.nearness) - outward * node.fall_rate) * metric_factor;
        State {
            position: self.plane.lift(along_circle + outward * height),
            velocity: self.plane.lift(velocity),
        }
    }
}

impl Equation {
    /// The equation and the first node, for a `velocity` that is given as its level and upward parts.
    pub(super) fn of_launch(star: Star, radius: f64, velocity: DVec2, order: Order) -> (Self, Node) {
        let metric_factor = star.metric_factor(radius);
        let local_beta = (velocity / star.local_scale(radius)).length() / star.light_speed;
        let rates = velocity / metric_factor;
        let equation = Self {
            radius,
            compactness: star.horizon() / radius,
            pull: star.mu / radius * (1.0 - local_beta * local_beta) / metric_factor,
            turn_rate: rates.x,
            terms: order as usize,
        };
        let stride = STEP_SHARE / (rates.length_squared() + star.mu / radius).sqrt();
        let first =
            Node { time: 0.0, sweep: 0.0, nearness: 1.0, nearness_gained: 0.0, fall_rate: -rates.y, stride };
        (equation, first)
    }

    /// The node that is a `span` of λ further on. `None` if the shot falls in first, or is not there by the `latest` time.
    pub(super) fn advance(
        &self,
        mut node: Node,
        mut span: f64,
        latest: f64,
        budget: &Budget,
    ) -> Option<Node> {
        while node.time < latest && !self.is_swallowed(node) {
            budget.spend(1)?;
            let series = self.series_about(node);
            let longest = self.longest_step(&series);
            if span <= longest * node.stride {
                return Some(self.node_at(&series, span / node.stride));
            }
            span -= longest * node.stride;
            node = self.node_at(&series, longest);
        }
        None
    }

    fn is_swallowed(&self, node: Node) -> bool {
        let is_at_horizon = self.compactness * node.nearness > 1.0 - AT_HORIZON;
        let step_time = self.radius * node.stride / node.nearness.powi(2);
        let is_at_center = self.turn_rate == 0.0 && step_time < AT_CENTER * node.time;
        node.fall_rate > 0.0 && (is_at_horizon || is_at_center)
    }

    /// The next node: as far on as the series holds, but no later than `until`.
    fn step(&self, node: Node, until: f64) -> Node {
        let series = self.series_about(node);
        let longest = self.longest_step(&series);
        let next = self.node_at(&series, longest);
        if next.time <= until {
            return next;
        }
        let lateness = |share| {
            let (time_taken, rate) = self.time_taken(&series, share);
            (time_taken - (until - node.time), rate)
        };
        let guess = longest * (until - node.time) / (next.time - node.time);
        let share = roots::newton(lateness, 0.0, longest, guess);
        Node { time: until, stride: next.stride, ..self.node_at(&series, share) }
    }

    fn series_about(&self, node: Node) -> Series {
        let turn_squared = self.turn_rate * self.turn_rate;
        // Two terms more than are kept, since each pass of the loop gives the term two ahead.
        let mut u = [0.0; MOST_TERMS + 2];
        u[0] = node.nearness;
        u[1] = node.fall_rate * node.stride;
        let mut u_squared = [0.0; MOST_TERMS];
        let mut divisor = [0.0; MOST_TERMS];
        let mut clock_rate = [0.0; MOST_TERMS];
        for n in 0..self.terms {
            u_squared[n] = term_of_product(&u[..=n], &u[..=n]);
            let constant = if n == 0 { self.pull } else { 0.0 };
            let second_derivative = constant - turn_squared * (u[n] - 1.5 * self.compactness * u_squared[n]);
            u[n + 2] = second_derivative * node.stride * node.stride / ((n + 1) * (n + 2)) as f64;

            // `clock_rate` × `divisor` = 1, where the divisor is u² − ρ·u³.
            divisor[n] = u_squared[n] - self.compactness * term_of_product(&u_squared[..=n], &u[..=n]);
            let remainder = if n == 0 { 1.0 } else { -term_of_product(&clock_rate[..n], &divisor[1..=n]) };
            clock_rate[n] = remainder / divisor[0];
        }
        Series { node, nearness: std::array::from_fn(|n| u[n]), clock_rate }
    }

    /// In strides. Cauchy's root test estimates the radius of convergence, from two terms in case one is zero.
    fn longest_step(&self, series: &Series) -> f64 {
        let reach = |n: usize| (series.clock_rate[0] / series.clock_rate[n]).abs().powf(1.0 / n as f64);
        let by_convergence = STEP_SHARE * reach(self.terms - 1).min(reach(self.terms - 2));
        let by_turning = WIDEST_TURN / (self.turn_rate.abs() * series.node.stride);
        by_convergence.min(by_turning).min(MOST_GROWTH)
    }

    /// The node that is `share` strides along a series.
    fn node_at(&self, series: &Series, share: f64) -> Node {
        let Series { node, nearness, .. } = series;
        // (u − u₀)/share and du/d(share), by Horner's rule.
        let mut mean_slope = 0.0;
        let mut slope = 0.0;
        for n in (1..self.terms).rev() {
            mean_slope = nearness[n] + share * mean_slope;
            slope = n as f64 * nearness[n] + share * slope;
        }
        Node {
            time: node.time + self.time_taken(series, share).0,
            sweep: node.sweep + self.turn_rate * node.stride * share,
            nearness: node.nearness + mean_slope * share,
            nearness_gained: node.nearness_gained + mean_slope * share,
            fall_rate: slope / node.stride,
            stride: node.stride * share,
        }
    }

    /// The time that `share` strides take, and its derivative.
    fn time_taken(&self, series: &Series, share: f64) -> (f64, f64) {
        let mut mean_rate = 0.0;
        let mut rate = 0.0;
        for n in (0..self.terms).rev() {
            mean_rate = series.clock_rate[n] / (n + 1) as f64 + share * mean_rate;
            rate = series.clock_rate[n] + share * rate;
        }
        let scale = self.radius * series.node.stride;
        (scale * share * mean_rate, scale * rate)
    }
}

/// Cauchy's product: term n of the product of two series, given terms 0 to n of each.
fn term_of_product(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b.iter().rev()).map(|(a, b)| a * b).sum()
}
