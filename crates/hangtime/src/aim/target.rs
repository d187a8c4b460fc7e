use std::fmt;
use std::iter::successors;

use glam::DVec3;

use super::parabola::Parabola;
use crate::flight::Flight;
use crate::roots::{self, AtPoints, Quartic, Tolerances};
use crate::{Error, Result, check, limits};

/// A function's nearest pass is looked for among this many even samples.
const PASS_SAMPLES: f64 = 4096.0;
/// Passes whose distances agree this well, relatively, are equally near.
const SAME_DISTANCE: f64 = 1e-9;

/// Where a target is at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    /// When it is there.
    pub time: f64,
    /// Where it is.
    pub position: DVec3,
}

/// Something to hit.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Target<'a> {
    /// Under constant acceleration, which may be none.
    Moving {
        /// The position at time 0.
        position: DVec3,
        /// The velocity at time 0.
        velocity: DVec3,
        /// The acceleration.
        acceleration: DVec3,
    },
    /// Straight between waypoints in order of time, and still beyond the ends.
    Path(&'a [Waypoint]),
    /// Any continuous function of time. Its hits are searched for, even in a vacuum.
    Function(&'a dyn Fn(f64) -> DVec3),
    /// Something else in flight from time 0, and still once that ends. Its hits are searched for.
    Flying(&'a Flight),
}

/// A stretch of time over which a target's position is one polynomial.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) start: f64,
    pub(super) end: f64,
    /// In the time since `start`.
    pub(super) curve: Parabola,
}

impl Target<'_> {
    /// A target that stays where it is.
    #[inline]
    pub fn still(position: DVec3) -> Self {
        Self::steady(position, DVec3::ZERO)
    }

    /// A target at constant velocity.
    #[inline]
    pub fn steady(position: DVec3, velocity: DVec3) -> Self {
        Self::Moving { position, velocity, acceleration: DVec3::ZERO }
    }

    /// The position at `time`.
    #[inline]
    pub fn at(&self, time: f64) -> DVec3 {
        match *self {
            Self::Moving { position, velocity, acceleration } => {
                Parabola::new(position, velocity, acceleration).at(time)
            }
            Self::Function(function) => function(time),
            Self::Flying(flight) => flight.at(time).position,
            Self::Path(path) => {
                let next = path.partition_point(|waypoint| waypoint.time <= time);
                match (path[..next].last(), path.get(next)) {
                    (Some(a), Some(b)) => a.position.lerp(b.position, (time - a.time) / (b.time - a.time)),
                    (Some(end), None) | (None, Some(end)) => end.position,
                    (None, None) => DVec3::NAN,
                }
            }
        }
    }

    /// `extent` is the largest coordinate allowed.
    #[inline(always)]
    pub(super) fn check(&self, extent: f64) -> Result<()> {
        match *self {
            Self::Moving { position, velocity, acceleration } => {
                check::vector_within("to", position, extent)?;
                check::vector("target_velocity", velocity)?;
                check::vector("target_acceleration", acceleration)
            }
            Self::Path(path) => check_path(path, extent),
            Self::Function(function) => check::vector_within("target_path", function(0.0), extent),
            Self::Flying(_) => Ok(()),
        }
    }

    pub(super) fn is_still(&self) -> bool {
        match *self {
            Self::Moving { velocity, acceleration, .. } => {
                check::flushed(velocity) == DVec3::ZERO && check::flushed(acceleration) == DVec3::ZERO
            }
            Self::Path(path) => path.iter().all(|waypoint| waypoint.position == path[0].position),
            Self::Function(_) | Self::Flying(_) => false,
        }
    }

    /// The one polynomial from time `start` on, of a target under constant acceleration.
    #[inline(always)]
    pub(super) fn only_piece(&self, start: f64) -> Option<Piece> {
        let Self::Moving { position, velocity, acceleration } = *self else { return None };
        Some(Piece {
            start,
            end: f64::INFINITY,
            curve: Parabola::new(position, velocity, acceleration).after(start),
        })
    }

    /// The polynomial pieces from time `start` on. A function or a flight has none.
    pub(super) fn pieces(&self, start: f64) -> Vec<Piece> {
        let Self::Path(path) = self else { return self.only_piece(start).into_iter().collect() };
        let ahead = &path[path.partition_point(|waypoint| waypoint.time <= start)..];
        let mut pieces = vec![leg(&Waypoint { time: start, position: self.at(start) }, ahead.first())];
        pieces.extend((0..ahead.len()).map(|index| leg(&ahead[index], ahead.get(index + 1))));
        pieces
    }

    /// The times, from 0 on, at which the target is nearest `point`. A patrol may pass it several times.
    /// A function or a flight is searched up to `horizon`.
    pub(super) fn passes(&self, point: DVec3, horizon: f64) -> Vec<f64> {
        let distance = |time| self.at(time).distance(point);
        let mut times = vec![0.0];
        let step = horizon / PASS_SAMPLES;
        let points = successors(Some(step), |time| Some(time + step)).take_while(|&time| time <= horizon);
        if let Self::Function(_) = self {
            times.push(roots::lowest(&mut AtPoints { function: distance, points }, 0.0).at);
        } else if let Self::Flying(flight) = self {
            let function = |time| (flight.at(time).position - point).dot(flight.at(time).velocity);
            let exact = Tolerances { noise: 0.0, graze: 0.0 };
            times.extend(
                roots::crossings(&mut AtPoints { function, points }, 0.0, exact).iter().map(|root| root.at),
            );
        }
        for Piece { start, end, curve } in self.pieces(0.0) {
            // On each piece the distance is least where its square turns, or at the end.
            let turning = Quartic(curve.shifted(-point).length_squared()).derivative();
            times.extend(turning.roots(0.0, end - start).into_iter().map(|time| start + time));
            times.extend(Some(end).filter(|end| end.is_finite()));
        }
        let nearest = times.iter().map(|&time| distance(time)).fold(f64::INFINITY, f64::min);
        times.retain(|&time| distance(time) <= nearest + SAME_DISTANCE * (nearest + point.length()));
        times
    }
}

/// Straight from one waypoint to the next, or still for ever after the last.
fn leg(from: &Waypoint, to: Option<&Waypoint>) -> Piece {
    let end = to.map_or(f64::INFINITY, |to| to.time);
    let velocity =
        to.map_or(DVec3::ZERO, |to| (to.position - from.position) / (end - from.time).max(limits::SMALLEST));
    Piece { start: from.time, end, curve: Parabola::new(from.position, velocity, DVec3::ZERO) }
}

fn check_path(path: &[Waypoint], extent: f64) -> Result<()> {
    check::count("target_path", path.len(), 1, limits::WAYPOINTS)?;
    for waypoint in path {
        check::number("target_path", waypoint.time)?;
        check::vector_within("target_path", waypoint.position, extent)?;
    }
    let is_too_fast = |pair: &[Waypoint]| {
        pair[0].position.distance(pair[1].position) > limits::PATH_SPEED * (pair[1].time - pair[0].time)
    };
    if path.windows(2).any(|pair| pair[1].time > pair[0].time && is_too_fast(pair)) {
        return Err(Error::limit(
            "target_path",
            "Between waypoints, `target_path` moves faster than 1e9; allow more time.",
        ));
    }
    path.windows(2).position(|pair| pair[1].time <= pair[0].time).map_or(Ok(()), |index| {
        let message = format!(
            "Times in `target_path` must rise, but waypoint {} is not after the one before.",
            index + 2
        );
        Err(Error::invalid("target_path", message))
    })
}

impl fmt::Debug for Target<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Moving { position, velocity, acceleration } => {
                f.debug_tuple("Moving").field(position).field(velocity).field(acceleration).finish()
            }
            Self::Path(path) => f.debug_tuple("Path").field(path).finish(),
            Self::Function(_) => f.write_str("Function(..)"),
            Self::Flying(flight) => f.debug_tuple("Flying").field(flight).finish(),
        }
    }
}
