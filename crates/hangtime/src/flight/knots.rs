//! Cutting a flight into arcs that each bend one way, so that a few points of an arc tell what the rest does.

use std::iter::successors;

use glam::DVec3;

use super::Flight;
use super::integrator::Node;
use super::path::Shape;
use crate::orbit::Orbit;

/// An arc of an orbit lasts this share of the time in which the body's place or velocity changes wholly.
const ORBIT_ARC: f64 = 0.1;
/// However near the centre it is, it lasts at least this share of the flight.
const SHORTEST_ARC: f64 = 1e-9;

impl Flight {
    /// Times, from the start to the end, between which the flight bends one way along each of some `axes`.
    pub(super) fn knots(&self, axes: &[DVec3]) -> Vec<f64> {
        let mut knots = match &self.shape {
            Shape::Affine(affine) => std::iter::once(0.0).chain(affine.burnout()).collect(),
            Shape::Catenary(_) => vec![0.0],
            Shape::Conic(orbit) => return orbit_knots(orbit, self.duration()),
            Shape::Integrated(nodes) => nodes.iter().map(|node| node.time).collect(),
            Shape::Swerving(nodes) => with_inflections(nodes, axes),
            Shape::Geodesic(geodesic) => geodesic.times(),
        };
        // The flight may have been cut short.
        knots.truncate(knots.partition_point(|&time| time < self.duration()).max(1));
        knots.push(self.duration());
        knots
    }
}

/// Over one turn at most, since an orbit repeats.
fn orbit_knots(orbit: &Orbit, duration: f64) -> Vec<f64> {
    let end = duration.min(orbit.period());
    let next = |&time: &f64| {
        let arc = (ORBIT_ARC * orbit.time_scale(time)).max(SHORTEST_ARC * end);
        (time < end).then(|| end.min(time + arc))
    };
    successors(Some(0.0), next).collect()
}

/// The times of the nodes, and those between them at which the acceleration along an axis changes sign.
fn with_inflections(nodes: &[Node], axes: &[DVec3]) -> Vec<f64> {
    let mut times: Vec<f64> = nodes.iter().map(|node| node.time).collect();
    for step in nodes.windows(2) {
        for &axis in axes {
            let before = step[0].acceleration.dot(axis);
            let after = step[1].acceleration.dot(axis);
            if before * after < 0.0 {
                times.push(step[0].time + (step[1].time - step[0].time) * before / (before - after));
            }
        }
    }
    times.sort_unstable_by(f64::total_cmp);
    times
}
