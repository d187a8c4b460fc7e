use glam::DVec3;

use super::integrator::Node;
use super::{Affine, Budget, Motion, Physics};
use crate::roots::{self, Sample};
use crate::{Result, check, limits};

/// Where a shot is, and how it is moving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    /// The position.
    pub position: DVec3,
    /// The velocity. In an engine it is the body's at each step, and a blend of the two nearest in between.
    pub velocity: DVec3,
}

/// One shot's whole path, which can be read at any time.
#[derive(Clone, Debug)]
pub struct Flight {
    start: State,
    duration: f64,
    shape: Shape,
}

#[derive(Clone, Debug)]
enum Shape {
    Exact(Affine),
    Integrated(Vec<Node>),
}

impl Flight {
    /// Flies a shot `from` a point with a `velocity`, for a `duration`.
    pub fn new(physics: &Physics, from: DVec3, velocity: DVec3, duration: f64) -> Result<Self> {
        physics.check()?;
        check::vector("from", from)?;
        check::vector("velocity", velocity)?;
        check::non_negative("duration", duration)?;
        Self::follow(&physics.motion(), State { position: from, velocity }, duration, &Budget::new(0))
            .ok_or_else(|| Budget::exhausted("duration"))
    }

    pub(crate) fn follow(motion: &Motion, start: State, duration: f64, budget: &Budget) -> Option<Self> {
        let shape = match motion {
            Motion::Affine(affine) => Shape::Exact(*affine),
            Motion::Integrated(integrator) => {
                Shape::Integrated(integrator.nodes(start.velocity, duration, budget)?)
            }
        };
        Some(Self { start, duration, shape })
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
        check::count("count", count, 2, limits::POINTS)?;
        let times = (0..count).map(move |i| self.duration * (i as f64 / (count - 1) as f64));
        Ok(times.map(|time| (time, self.at(time))))
    }

    /// The greatest height above the start, along the unit vector `up`.
    pub(crate) fn apex(&self, up: DVec3) -> f64 {
        let height = |time| self.moved(time).position.dot(up);
        let climb = &mut |time| self.moved(time).velocity.dot(up);
        let mut apex = height(self.duration).max(0.0);
        for pair in self.knots().windows(2) {
            let ends = [Sample::of(&mut *climb, pair[0]), Sample::of(&mut *climb, pair[1])];
            let peak = if ends[0].value > 0.0 && ends[1].value <= 0.0 {
                roots::between(climb, ends, 1e-9).at
            } else {
                pair[usize::from(ends[1].value > 0.0)]
            };
            apex = apex.max(height(peak));
            // A stepped path is highest at a corner, within a step of where its velocity turns.
            if let Shape::Exact(affine) = &self.shape
                && let Some(dt) = affine.dt()
            {
                apex = [-1.0, 0.0, 1.0, 2.0]
                    .map(|n| height(((peak / dt).floor() + n) * dt))
                    .into_iter()
                    .fold(apex, f64::max);
            }
        }
        apex
    }

    /// Times that cut the flight into arcs, each of which bends one way.
    pub(super) fn knots(&self) -> Vec<f64> {
        match &self.shape {
            Shape::Exact(_) => vec![0.0, self.duration],
            Shape::Integrated(nodes) => nodes.iter().map(|node| node.time).collect(),
        }
    }

    fn moved(&self, time: f64) -> State {
        let time = time.max(0.0).min(self.duration);
        match &self.shape {
            Shape::Exact(affine) => affine.state(self.start.velocity, time),
            Shape::Integrated(nodes) => {
                let after = nodes.partition_point(|node| node.time <= time).max(1);
                let before = &nodes[after - 1];
                let on_node = State { position: before.position, velocity: before.velocity };
                nodes.get(after).map_or(on_node, |after| hermite(before, after, time))
            }
        }
    }
}

/// The quintic that matches position, velocity and acceleration at both nodes: as exact as the step itself.
fn hermite(a: &Node, b: &Node, time: f64) -> State {
    let h = b.time - a.time;
    let s = (time - a.time) / h;
    let (c1, c2) = (a.velocity, 0.5 * h * a.acceleration);
    let position = (b.position - a.position) / h - c1 - c2;
    let velocity = b.velocity - c1 - 2.0 * c2;
    let acceleration = h * b.acceleration - 2.0 * c2;
    let c3 = 10.0 * position - 4.0 * velocity + 0.5 * acceleration;
    let c4 = -15.0 * position + 7.0 * velocity - acceleration;
    let c5 = 6.0 * position - 3.0 * velocity + 0.5 * acceleration;
    State {
        position: a.position + h * s * (c1 + s * (c2 + s * (c3 + s * (c4 + s * c5)))),
        velocity: c1 + s * (2.0 * c2 + s * (3.0 * c3 + s * (4.0 * c4 + s * 5.0 * c5))),
    }
}
