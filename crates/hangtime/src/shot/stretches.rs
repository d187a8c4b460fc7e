//! A table's span as a tree of stretches, so that a search for roots can pass over most of it.

use wide::f64x8;

use super::lanes::{Lanes, Vectors};
use super::marching::Piece;
use super::{MovingShot, Table};

/// A point on the table, with the share of its velocity that a shot has lost by that time.
#[derive(Clone, Copy)]
pub(super) struct Knot {
    pub(super) distance: f64,
    pub(super) time: f64,
    pub(super) lost: f64,
}

/// The box around some neighbouring rows.
pub(super) struct Stretch {
    pub(super) middle: Knot,
    /// Half its width in distance, and half its height in time.
    pub(super) half_run: f64,
    pub(super) half_rise: f64,
    /// The index of the first stretch that is not a part of this one.
    pub(super) after: usize,
    /// If it is a single segment, its ends. The earlier is first.
    pub(super) segment: Option<[Knot; 2]>,
}

pub(super) struct Stretches {
    /// Each comes just before its two halves.
    pub(super) all: Vec<Stretch>,
    /// The near end of the span, and the far one.
    pub(super) ends: [Knot; 2],
}

impl Knot {
    fn new(shot: &MovingShot, [distance, time]: [f64; 2]) -> Self {
        Self { distance, time, lost: shot.share_lost(time) }
    }

    /// From the launcher to the virtual target for this time.
    #[inline]
    pub(super) fn aim(&self, shot: &MovingShot, lanes: &Lanes) -> Vectors {
        if shot.has_drag() {
            lanes.offset - lanes.lead_having_lost(shot, self.time.into(), self.lost.into()).value
        } else {
            lanes.aim(self.time.into())
        }
    }

    /// The squared distance to that, less the knot's own.
    #[inline]
    pub(super) fn gap(&self, shot: &MovingShot, lanes: &Lanes) -> f64x8 {
        self.aim(shot, lanes).length_squared() - self.distance * self.distance
    }

    #[inline]
    pub(super) fn piece_to(self, end: Self) -> Piece {
        Piece {
            start: [self.distance, self.time],
            run: end.distance - self.distance,
            rise: end.time - self.time,
            end: 1.0,
        }
    }
}

impl Stretches {
    /// `None` if the span is empty or endless.
    pub(super) fn new(shot: &MovingShot, table: &Table) -> Option<Self> {
        let curve = table.time_of_flight();
        let [near, far] = table.span();
        if near >= far || far.is_infinite() {
            return None;
        }
        let mut points = vec![[near, curve.at(near)]];
        points.extend(curve.points().iter().filter(|point| near < point[0] && point[0] < far));
        points.push([far, curve.at(far)]);

        let ends = [points[0], points[points.len() - 1]].map(|point| Knot::new(shot, point));
        let mut stretches = Self { all: Vec::new(), ends };
        stretches.add(shot, &points);
        Some(stretches)
    }

    fn add(&mut self, shot: &MovingShot, points: &[[f64; 2]]) {
        let [near, far] = [points[0][0], points[points.len() - 1][0]];
        let earliest = points.iter().map(|point| point[1]).fold(f64::INFINITY, f64::min);
        let latest = points.iter().map(|point| point[1]).fold(0.0, f64::max);
        let segment = match *points {
            [first, second] if first[1] <= second[1] => Some([first, second]),
            [first, second] => Some([second, first]),
            _ => None,
        };
        let index = self.all.len();
        self.all.push(Stretch {
            middle: Knot::new(shot, [near.midpoint(far), earliest.midpoint(latest)]),
            half_run: 0.5 * (far - near),
            half_rise: 0.5 * (latest - earliest),
            after: 0,
            segment: segment.map(|ends| ends.map(|point| Knot::new(shot, point))),
        });
        if segment.is_none() {
            let half = points.len() / 2;
            self.add(shot, &points[..=half]);
            self.add(shot, &points[half..]);
        }
        self.all[index].after = self.all.len();
    }
}
