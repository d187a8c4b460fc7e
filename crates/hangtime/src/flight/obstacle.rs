use glam::DVec3;

use super::Flight;
use crate::{Error, Result, check};

/// The share of a flight ignored at each end, so that a shooter or target may stand on an obstacle.
const ENDS: f64 = 1e-6;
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
        let inner = |time: f64| time.max(ENDS * flight.duration()).min((1.0 - ENDS) * flight.duration());
        let point = |time| (time, flight.at(time).position);
        let knots = flight.knots();
        knots
            .windows(2)
            .any(|pair| self.blocks_arc(flight, point(inner(pair[0])), point(inner(pair[1])), DEPTH))
    }

    /// An arc that bends one way strays from its chord by at most twice what its midpoint does.
    fn blocks_arc(&self, flight: &Flight, start: (f64, DVec3), end: (f64, DVec3), depth: u32) -> bool {
        let time = 0.5 * (start.0 + end.0);
        let middle = (time, flight.at(time).position);
        let stray = 2.0 * (middle.1 - start.1.midpoint(end.1)).abs();
        self.meets(start.1, end.1, stray)
            && (depth == 0
                || self.blocks_arc(flight, start, middle, depth - 1)
                || self.blocks_arc(flight, middle, end, depth - 1))
    }

    /// Whether the segment from `a` to `b` comes within `margin` of the obstacle.
    fn meets(&self, a: DVec3, b: DVec3, margin: DVec3) -> bool {
        let chord = b - a;
        match *self {
            Self::Sphere { center, radius } => {
                let along = (center - a).dot(chord) / chord.length_squared().max(f64::MIN_POSITIVE);
                center.distance(a + along.clamp(0.0, 1.0) * chord) <= radius + margin.length()
            }
            Self::Box { min, max } => {
                let (low, high) = (min - margin - a, max + margin - a);
                let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
                for axis in 0..3 {
                    if chord[axis] != 0.0 {
                        let (near, far) = (low[axis] / chord[axis], high[axis] / chord[axis]);
                        (enter, leave) = (enter.max(near.min(far)), leave.min(near.max(far)));
                    } else if low[axis] > 0.0 || high[axis] < 0.0 {
                        return false;
                    }
                }
                enter <= leave
            }
        }
    }
}
