//! Gravity that is the same everywhere, and may change with time.

use glam::DVec3;

use crate::{Error, Result, check, limits};

/// Gravity at one time. A list of these is a *gravity path*: linear between them, and held beyond the ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GravityPoint {
    /// On the clock of the fire time.
    pub time: f64,
    /// The acceleration of free fall then.
    pub gravity: DVec3,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Gravity<'a> {
    Uniform(DVec3),
    /// In order of time, and never empty.
    Path(&'a [GravityPoint]),
}

/// Gravity over a stretch in which it changes steadily.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    /// When the stretch begins, since the launch.
    pub(super) since: f64,
    pub(super) gravity: DVec3,
    pub(super) rate: DVec3,
}

impl Ramp {
    #[inline]
    pub(super) fn at(&self, time: f64) -> DVec3 {
        self.gravity + self.rate * (time - self.since)
    }
}

impl<'a> Gravity<'a> {
    /// The acceleration at a `time` on the request's clock.
    #[inline]
    pub(crate) fn at(&self, time: f64) -> DVec3 {
        match *self {
            Self::Uniform(gravity) => gravity,
            Self::Path(path) => along(path, time),
        }
    }

    /// The greatest strength that it ever has.
    #[inline]
    pub(crate) fn strongest(&self) -> f64 {
        match *self {
            Self::Uniform(gravity) => gravity.length(),
            Self::Path(path) => path.iter().map(|point| point.gravity.length()).fold(0.0, f64::max),
        }
    }

    /// The points at which its rate of change jumps, that come after a `time`.
    #[inline]
    pub(crate) fn corners_after(&self, time: f64) -> &'a [GravityPoint] {
        match *self {
            Self::Uniform(_) => &[],
            Self::Path(path) => &path[path.partition_point(|point| point.time <= time)..],
        }
    }
}

fn along(path: &[GravityPoint], time: f64) -> DVec3 {
    let next = path.partition_point(|point| point.time <= time);
    match (path[..next].last(), path.get(next)) {
        (Some(a), Some(b)) => a.gravity.lerp(b.gravity, (time - a.time) / (b.time - a.time)),
        (Some(end), None) | (None, Some(end)) => end.gravity,
        (None, None) => DVec3::ZERO,
    }
}

/// The one direction in which a path pulls; `None` if it has several, or none.
pub(super) fn common_direction(path: &[GravityPoint]) -> Option<DVec3> {
    /// Unit vectors this close differ only by rounding.
    const SAME_DIRECTION: f64 = 1e-12;
    let mut directions = path.iter().filter_map(|point| check::flushed(point.gravity).try_normalize());
    let first = directions.next()?;
    directions.all(|direction| direction.distance(first) < SAME_DIRECTION).then_some(first)
}

pub(super) fn check_path(path: &[GravityPoint]) -> Result<()> {
    check::count("gravity_path", path.len(), 1, limits::GRAVITY_POINTS)?;
    for point in path {
        check::number("gravity_path", point.time)?;
        check::vector("gravity_path", point.gravity)?;
    }
    path.windows(2).position(|pair| pair[1].time - pair[0].time < limits::SMALLEST).map_or(Ok(()), |index| {
        let message = format!(
            "Times in `gravity_path` must rise, but entry {} is not after the one before.",
            index + 2
        );
        Err(Error::invalid("gravity_path", message))
    })
}
