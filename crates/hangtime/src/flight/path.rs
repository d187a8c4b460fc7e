use glam::DVec3;

use super::constant_force::ConstantForce;
use super::integrator::Node;
use super::{Affine, Budget, Dynamics, Integrator, Law, Muzzle, Physics, TIGHT, Throw};
use crate::orbit::{Geodesic, Orbit, Order};
use crate::{Result, check, limits};

/// Where a shot is, and how it is moving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    /// The position.
    pub position: DVec3,
    /// The velocity. In an engine it is the body's at each step, and a blend of the two nearest in between.
    pub velocity: DVec3,
}

/// When, where and how fast a flight begins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    /// On the request's clock.
    pub(crate) time: f64,
    pub(crate) position: DVec3,
    pub(crate) velocity: DVec3,
    /// Which way a thrust pushes.
    pub(crate) muzzle: Muzzle,
}

impl Start {
    /// Of a body that was not fired, and so has no thrust.
    pub(crate) fn adrift(time: f64, position: DVec3, velocity: DVec3) -> Self {
        Self { time, position, velocity, muzzle: Muzzle::default() }
    }
}

/// One shot's whole path, which can be read at any time.
#[derive(Clone, Debug)]
pub struct Flight {
    pub(super) start: Start,
    duration: f64,
    pub(super) shape: Shape,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Affine(Affine),
    /// Under uniform gravity.
    Integrated(Vec<Node>),
    /// Integrated under a gravity path, so that one step may bend both ways.
    Swerving(Vec<Node>),
    Conic(Orbit),
    Catenary(ConstantForce),
    Geodesic(Geodesic),
}

impl Flight {
    /// Flies a shot `from` a point with a `velocity`, for a `duration`.
    ///
    /// It ends sooner if it falls into a planet's centre or horizon. For a ground or a gravity path, see [`Throw`].
    pub fn new(physics: &Physics, from: DVec3, velocity: DVec3, duration: f64) -> Result<Self> {
        Throw { from, physics: *physics, ..Throw::new(velocity) }.fly_through(duration)
    }

    /// `None` if the budget runs out.
    pub(crate) fn follow(dynamics: &Dynamics, start: Start, duration: f64, budget: &Budget) -> Option<Self> {
        let shape = match *dynamics {
            Dynamics::Affine(affine) => Shape::Affine(affine),
            Dynamics::Integrated(force) => {
                let nodes = Integrator::new(&force, start, TIGHT).nodes(duration, budget)?;
                let is_steady = force.gravity.corners_after(start.time).is_empty();
                if is_steady { Shape::Integrated(nodes) } else { Shape::Swerving(nodes) }
            }
            Dynamics::Nonlinear(Law::Kepler(planet)) => {
                Shape::Conic(Orbit::new(planet.mu, start.position - planet.center, start.velocity))
            }
            Dynamics::Nonlinear(Law::ConstantForce(force)) => Shape::Catenary(force),
            Dynamics::Nonlinear(Law::Schwarzschild(star, center)) => {
                let position = start.position - center;
                Shape::Geodesic(Geodesic::follow(
                    star,
                    position,
                    start.velocity,
                    duration,
                    Order::Exact,
                    budget,
                )?)
            }
        };
        let lifetime = match &shape {
            Shape::Conic(orbit) => orbit.lifetime(),
            Shape::Geodesic(geodesic) => geodesic.duration(),
            Shape::Affine(_) | Shape::Integrated(_) | Shape::Swerving(_) | Shape::Catenary(_) => duration,
        };
        Some(Self { start, duration: duration.min(lifetime), shape })
    }

    /// The same flight, cut short.
    pub(crate) fn until(self, time: f64) -> Self {
        Self { duration: time.min(self.duration), ..self }
    }

    /// How long the flight lasts.
    pub fn duration(&self) -> f64 {
        self.duration
    }

    /// The state at `time`, which is clamped to the flight.
    pub fn at(&self, time: f64) -> State {
        let moved = self.moved(time);
        State { position: self.start.position + moved.position, ..moved }
    }

    /// `count` times and states, evenly spaced in time from the start to the end.
    pub fn sample(&self, count: usize) -> Result<impl Iterator<Item = (f64, State)>> {
        check::whole("count", count, 2, limits::POINTS)?;
        let times = (0..count).map(move |i| self.duration * (i as f64 / (count - 1) as f64));
        Ok(times.map(|time| (time, self.at(time))))
    }

    /// An engine's velocity runs along straight lines. So it is fastest at one end, or where a thrust ends.
    pub(super) fn top_speed_in_engine(&self) -> f64 {
        self.knots(&[]).into_iter().map(|time| self.moved(time).velocity.length()).fold(0.0, f64::max)
    }

    /// The state at `time`, with its position measured from the start.
    pub(super) fn moved(&self, time: f64) -> State {
        let time = time.max(0.0).min(self.duration);
        match &self.shape {
            Shape::Affine(affine) => affine.state(&self.start, time),
            Shape::Integrated(nodes) | Shape::Swerving(nodes) => {
                let after = nodes.partition_point(|node| node.time <= time).max(1);
                let before = &nodes[after - 1];
                let on_node = State { position: before.position, velocity: before.velocity };
                nodes.get(after).map_or(on_node, |after| hermite(before, after, time))
            }
            Shape::Conic(orbit) => orbit.moved(time),
            Shape::Catenary(force) => force.moved(self.start.velocity, time),
            Shape::Geodesic(geodesic) => geodesic.moved(time),
        }
    }
}

/// Quintic Hermite interpolation: the polynomial that matches position, velocity and acceleration at both nodes. It is
/// as exact as the step itself. See <https://www.boost.org/doc/libs/1_80_0/libs/math/doc/html/math_toolkit/quintic_hermite.html>.
fn hermite(a: &Node, b: &Node, time: f64) -> State {
    // p = p₀ + h·(c₁·s + … + c₅·s⁵), where s runs from 0 to 1 over the step h.
    let h = b.time - a.time;
    let s = (time - a.time) / h;
    let c1 = a.velocity;
    let c2 = 0.5 * h * a.acceleration;
    // What those two terms leave unmatched at the far end, the other three make up.
    let position_gap = (b.position - a.position) / h - c1 - c2;
    let velocity_gap = b.velocity - c1 - 2.0 * c2;
    let acceleration_gap = h * b.acceleration - 2.0 * c2;
    let c3 = 10.0 * position_gap - 4.0 * velocity_gap + 0.5 * acceleration_gap;
    let c4 = -15.0 * position_gap + 7.0 * velocity_gap - acceleration_gap;
    let c5 = 6.0 * position_gap - 3.0 * velocity_gap + 0.5 * acceleration_gap;
    State {
        position: a.position + h * s * (c1 + s * (c2 + s * (c3 + s * (c4 + s * c5)))),
        velocity: c1 + s * (2.0 * c2 + s * (3.0 * c3 + s * (4.0 * c4 + s * 5.0 * c5))),
    }
}
