use glam::DVec3;

use crate::{Error, Result, check, limits};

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
    pub(crate) fn check_all(obstacles: &[Self]) -> Result<()> {
        check::count("obstacles", obstacles.len(), 0, limits::OBSTACLES)?;
        obstacles.iter().try_for_each(Self::check)
    }

    fn check(&self) -> Result<()> {
        match *self {
            Self::Box { min, max } => {
                check::vector("obstacles", min)?;
                check::vector("obstacles", max)?;
                let message = "In `obstacles`, a box's least corner, `min`, must not be beyond its greatest, `max`, along any axis.";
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

    /// The least and the greatest corner of the smallest box that holds it.
    pub(super) fn bounds(&self) -> [DVec3; 2] {
        match *self {
            Self::Box { min, max } => [min, max],
            Self::Sphere { center, radius } => [center - radius, center + radius],
        }
    }

    /// The share of the way along a `chord` `from` a point at which it first comes within `margin` of the obstacle.
    pub(super) fn entry(&self, from: DVec3, chord: DVec3, margin: DVec3) -> Option<f64> {
        match *self {
            Self::Box { min, max } => entry_to_box(chord, min - margin - from, max + margin - from),
            Self::Sphere { center, radius } => {
                entry_to_sphere(chord, center - from, radius + margin.length())
            }
        }
    }
}

/// For the segment from the origin to `end`.
///
/// This is the slab method: the segment is in the box once it is between every pair of faces, and until it leaves any.
/// See <https://every-algorithm.github.io/2024/11/09/slab_method.html>.
fn entry_to_box(end: DVec3, min: DVec3, max: DVec3) -> Option<f64> {
    let mut enters = 0.0_f64;
    let mut leaves = 1.0_f64;
    for axis in 0..3 {
        if end[axis] != 0.0 {
            let at_min = min[axis] / end[axis];
            let at_max = max[axis] / end[axis];
            enters = enters.max(at_min.min(at_max));
            leaves = leaves.min(at_min.max(at_max));
        } else if min[axis] > 0.0 || max[axis] < 0.0 {
            return None;
        }
    }
    (enters <= leaves).then_some(enters)
}

/// For the segment from the origin to `end`. Its line enters half a chord before it passes nearest the centre.
fn entry_to_sphere(end: DVec3, center: DVec3, radius: f64) -> Option<f64> {
    let length_squared = end.length_squared().max(f64::MIN_POSITIVE);
    let nearest = center.dot(end) / length_squared;
    if center.distance(nearest.clamp(0.0, 1.0) * end) > radius {
        return None;
    }
    let half_chord_squared = radius * radius - center.distance_squared(nearest * end);
    Some((nearest - (half_chord_squared.max(0.0) / length_squared).sqrt()).clamp(0.0, 1.0))
}
