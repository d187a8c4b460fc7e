use glam::DVec3;

use super::Flight;
use super::heights::ENDS;
use crate::{Error, Result, check};

/// Halvings of an arc. After this many it is a straight line to a part in 10⁹.
const DEPTH: u32 = 16;

/// Something in a shot's way.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A box along the axes. It may be flat, as a wall or a floor is.
    Box {
        /// The corner with the least coordinates.
        min: DVec3,
        /// The opposite corner.
        max: DVec3,
    },
    /// A ball.
    Sphere {
        /// Its centre.
        center: DVec3,
        /// Its radius.
        radius: f64,
    },
}

impl Obstacle {
    pub(crate) fn check(&self) -> Result<()> {
        match *self {
            Self::Box { min, max } => {
                check::vector("obstacles", min)?;
                check::vector("obstacles", max)?;
                let message = "In `obstacles`, each coordinate of a box's `min` must be at most its `max`.";
                if min.cmple(max).all() { Ok(()) } else { Err(Error::invalid("obstacles", message)) }
            }
            Self::Sphere { center, radius } => {
                check::vector("obstacles", center)?;
                let message = "In `obstacles`, a `radius` must be 0 or more.";
                check::number("obstacles", radius)?;
                if radius >= 0.0 { Ok(()) } else { Err(Error::invalid("obstacles", message)) }
            }
        }
    }

    /// Whether the flight touches this obstacle on its way.
    pub(crate) fn blocks(&self, flight: &Flight) -> bool {
        let earliest = ENDS * flight.duration();
        let latest = (1.0 - ENDS) * flight.duration();
        let point = |time: f64| PathPoint::on(flight, time.max(earliest).min(latest));
        flight
            .knots(&DVec3::AXES)
            .windows(2)
            .any(|arc| self.blocks_arc(flight, point(arc[0]), point(arc[1]), DEPTH))
    }

    /// Halves an arc for as long as it could touch the obstacle.
    fn blocks_arc(&self, flight: &Flight, start: PathPoint, end: PathPoint, depth: u32) -> bool {
        let middle = PathPoint::on(flight, 0.5 * (start.time + end.time));
        // An arc that bends one way strays from its chord by at most twice what its midpoint does.
        let margin = 2.0 * (middle.position - start.position.midpoint(end.position)).abs();
        if !self.is_near_segment(start.position, end.position, margin) {
            return false;
        }
        depth == 0
            || self.blocks_arc(flight, start, middle, depth - 1)
            || self.blocks_arc(flight, middle, end, depth - 1)
    }

    /// Whether the segment from `a` to `b` comes within `margin` of the obstacle.
    fn is_near_segment(&self, a: DVec3, b: DVec3, margin: DVec3) -> bool {
        let chord = b - a;
        match *self {
            Self::Sphere { center, radius } => {
                let nearest_share = (center - a).dot(chord) / chord.length_squared().max(f64::MIN_POSITIVE);
                center.distance(a + nearest_share.clamp(0.0, 1.0) * chord) <= radius + margin.length()
            }
            Self::Box { min, max } => crosses_box(chord, min - margin - a, max + margin - a),
        }
    }
}

#[derive(Clone, Copy)]
struct PathPoint {
    time: f64,
    position: DVec3,
}

impl PathPoint {
    fn on(flight: &Flight, time: f64) -> Self {
        Self { time, position: flight.at(time).position }
    }
}

/// Whether the segment from the origin to `end` touches a box.
///
/// This is the slab method: the segment is in the box once it is between every pair of faces, and until it leaves any.
/// See <https://every-algorithm.github.io/2024/11/09/slab_method.html>.
fn crosses_box(end: DVec3, min: DVec3, max: DVec3) -> bool {
    let mut enters = 0.0_f64;
    let mut leaves = 1.0_f64;
    for axis in 0..3 {
        if end[axis] != 0.0 {
            let at_min = min[axis] / end[axis];
            let at_max = max[axis] / end[axis];
            enters = enters.max(at_min.min(at_max));
            leaves = leaves.min(at_min.max(at_max));
        } else if min[axis] > 0.0 || max[axis] < 0.0 {
            return false;
        }
    }
    enters <= leaves
}
