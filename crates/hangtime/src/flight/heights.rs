//! How high and how low a flight goes, and when it comes down.

use super::blockers::ROUNDING;
use super::path::Shape;
use super::{Flight, Planet, Vertical};
use crate::roots::{self, Sample};

/// The relative error allowed in the time of a peak. The height is flat there, so its own error is the square of this.
const TURNING_TOLERANCE: f64 = 1e-9;
/// A shot that dips under a planet's surface by this share of the distance between its ends only grazes it.
const GRAZE: f64 = 1e-7;

impl Flight {
    /// The time of the highest point, and its height above the start.
    pub(crate) fn peak(&self, vertical: Vertical) -> Sample {
        if let Shape::Affine(affine) = &self.shape
            && let Some(time) = affine.peak_time(self.start.velocity, vertical.up_at(self.start.position))
        {
            let time = time.min(self.duration());
            return Sample { at: time, value: self.height(vertical, time).max(0.0) };
        }
        let mut peak = Sample { at: 0.0, value: 0.0 };
        for time in self.turning_times(vertical) {
            let height = self.height(vertical, time);
            if height > peak.value {
                peak = Sample { at: time, value: height };
            }
        }
        peak
    }

    /// When the flight first comes down to a height above its start.
    pub(super) fn descent_to(&self, vertical: Vertical, level: f64) -> Option<f64> {
        let clearance = &mut |time| self.height(vertical, time) - level;
        let mut last = Sample::of(&mut *clearance, 0.0);
        for time in self.turning_times(vertical) {
            let next = Sample::of(&mut *clearance, time);
            if last.value >= 0.0 && next.value < 0.0 {
                return Some(roots::between(clearance, [last, next], 0.0).at);
            }
            last = next;
        }
        None
    }

    /// When, between two times, the flight goes under the surface of a `planet`.
    pub(super) fn impact_on(&self, planet: &Planet, [earliest, latest]: [f64; 2]) -> Option<f64> {
        let radius = planet.radius?;
        let vertical = Vertical::Radial(planet.center);
        let altitude = self.start.position.distance(planet.center) - radius;
        let allowed_depth = GRAZE * self.span() + ROUNDING * radius;
        let clearance = &mut |time| altitude + allowed_depth + self.height(vertical, time);
        let mut last = Sample::of(&mut *clearance, earliest);
        if last.value < 0.0 {
            return Some(earliest);
        }
        for time in self.turning_times(vertical) {
            let next = Sample::of(&mut *clearance, time.clamp(earliest, latest));
            if next.value < 0.0 {
                return Some(roots::between(clearance, [last, next], 0.0).at);
            }
            last = next;
        }
        None
    }

    /// The height above the start.
    pub(crate) fn height(&self, vertical: Vertical, time: f64) -> f64 {
        vertical.rise(self.start.position, self.moved(time).position)
    }

    /// Times, in order, between which the flight only rises or only falls. The last is the end.
    fn turning_times(&self, vertical: Vertical) -> Vec<f64> {
        let mut times = if let Shape::Conic(orbit) = &self.shape {
            // An orbit repeats, so one turn shows all its heights.
            orbit.apsis_times().into_iter().chain([orbit.period()]).collect()
        } else {
            self.times_of_level_flight(vertical)
        };
        times.retain(|&time| time < self.duration());
        times.push(self.duration());
        times
    }

    fn times_of_level_flight(&self, vertical: Vertical) -> Vec<f64> {
        let climb_rate = &mut |time| {
            let state = self.at(time);
            state.velocity.dot(vertical.up_at(state.position))
        };
        let mut last = Sample::of(&mut *climb_rate, 0.0);
        let turn_before = |knot| {
            let next = Sample::of(&mut *climb_rate, knot);
            let before = std::mem::replace(&mut last, next);
            let turns = (before.value > 0.0) != (next.value > 0.0);
            turns.then(|| roots::between(climb_rate, [before, next], TURNING_TOLERANCE).at)
        };
        let knots = self.knots(&[vertical.up_at(self.start.position)]);
        let times: Vec<f64> = knots.into_iter().skip(1).filter_map(turn_before).collect();

        // A stepped path turns at a corner, within a step of where its velocity does, or of an end.
        if let Shape::Affine(affine) = &self.shape
            && let Some(dt) = affine.dt()
        {
            let end = if last.value > 0.0 { self.duration() } else { 0.0 };
            let turns = if times.is_empty() { vec![end] } else { times };
            let corners_by =
                |turn: f64| [-1.0, 0.0, 1.0, 2.0].map(|steps| ((turn / dt).floor() + steps) * dt);
            let mut corners: Vec<f64> =
                turns.into_iter().flat_map(corners_by).filter(|&time| time > 0.0).collect();
            corners.sort_unstable_by(f64::total_cmp);
            return corners;
        }
        times
    }
}
