use crate::error::to_thousandths;
use crate::limits::{self, SMALLEST};
use crate::order::sort_by_number;
use crate::{Error, Result, check};

/// The segments in each of a table's [runs](Table::run_from).
const RUN: usize = 32;

/// A value against distance: linear between its points, and clamped at its ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve(Vec<[f64; 2]>);

impl Curve {
    /// A curve through `[distance, value]` points in any order. `name` is for messages.
    pub fn new(name: &str, mut points: Vec<[f64; 2]>) -> Result<Self> {
        let invalid =
            |problem: &str| Err(Error::invalid("table", format!("In `table`, the curve {name} {problem}.")));
        if points.is_empty() {
            return invalid("is empty; give it at least one [distance, value] row");
        }
        check::count("table", points.len(), 1, limits::TABLE_ROWS)?;
        points.as_flattened().iter().try_for_each(|&number| check::number("table", number))?;
        sort_by_number(&mut points, |[distance, _]| *distance);
        points.dedup();
        if points[0][0] < 0.0 {
            return invalid("has a negative distance");
        }
        match points.windows(2).find(|pair| pair[1][0] - pair[0][0] < SMALLEST) {
            Some(pair) => {
                invalid(&format!("has two values at distance {}; keep one", to_thousandths(pair[0][0])))
            }
            None => Ok(Self(points)),
        }
    }

    /// The points, by ascending distance.
    pub fn points(&self) -> &[[f64; 2]] {
        &self.0
    }

    /// The value at `distance`.
    #[inline]
    pub fn at(&self, distance: f64) -> f64 {
        self.value_and_slope(distance).0
    }

    /// On a point, the slope is that of the segment beyond it; on the last point, of the one before.
    #[inline]
    pub(crate) fn value_and_slope(&self, distance: f64) -> (f64, f64) {
        let [nearest, first_value] = self.0[0];
        let [farthest, last_value] = self.0[self.0.len() - 1];
        if distance < nearest || self.0.len() == 1 {
            return (first_value, 0.0);
        } else if distance > farthest {
            return (last_value, 0.0);
        }
        let after = self.0.partition_point(|point| point[0] <= distance).clamp(1, self.0.len() - 1);
        let [start, start_value] = self.0[after - 1];
        let [end, end_value] = self.0[after];
        let slope = (end_value - start_value) / (end - start);
        (start_value + slope * (distance - start), slope)
    }

    /// The greatest value less the least, over a run of segments from the point `first`.
    fn spread(&self, first: usize) -> f64 {
        let values = || self.0[first..].iter().take(RUN + 1).map(|point| point[1]);
        values().fold(f64::NEG_INFINITY, f64::max) - values().fold(f64::INFINITY, f64::min)
    }

    /// The slope of each segment.
    pub(crate) fn slopes(&self) -> impl Iterator<Item = f64> {
        self.0.windows(2).map(|pair| (pair[1][1] - pair[0][1]) / (pair[1][0] - pair[0][0]))
    }
}

/// A firing table: the time of flight and the launcher's settings, against distance, measured standing still.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    time_of_flight: Curve,
    controls: Vec<(String, Curve)>,
    span: [f64; 2],
    safe_speed: f64,
    /// The longest time less the shortest, in each run.
    spreads: Vec<f64>,
}

impl Table {
    /// A table from its curves. Each may have its own distances.
    pub fn new(time_of_flight: Curve, controls: Vec<(String, Curve)>) -> Result<Self> {
        check::count("table.controls", controls.len(), 0, limits::CONTROLS)?;
        if let Some([distance, _]) = time_of_flight.0.iter().find(|point| point[1] < 0.0) {
            return Err(Error::invalid(
                "table",
                format!("In `table`, the time of flight at {} is negative.", to_thousandths(*distance)),
            ));
        }
        let curves = controls.iter().map(|(_, curve)| curve).chain([&time_of_flight]);
        let mut span = [0.0, f64::INFINITY];
        // A curve of one point is a constant, which covers every distance.
        for curve in curves {
            if let [[nearest, _], .., [farthest, _]] = curve.0[..] {
                span = [nearest.max(span[0]), farthest.min(span[1])];
            }
        }
        let safe_speed = time_of_flight.slopes().map(f64::abs).fold(0.0, f64::max).recip();
        let spreads =
            (0..time_of_flight.0.len()).step_by(RUN).map(|first| time_of_flight.spread(first)).collect();
        Ok(Self { time_of_flight, controls, span, safe_speed, spreads })
    }

    /// The time of flight against distance.
    pub fn time_of_flight(&self) -> &Curve {
        &self.time_of_flight
    }

    /// The launcher's settings, by name.
    pub fn controls(&self) -> &[(String, Curve)] {
        &self.controls
    }

    /// The nearest and farthest distances that every curve with two or more points covers.
    pub fn span(&self) -> [f64; 2] {
        self.span
    }

    /// One over the steepest slope of time against distance; infinite if the time is constant.
    ///
    /// Below this speed the recursion always contracts, and there is one solution.
    pub fn safe_speed(&self) -> f64 {
        self.safe_speed
    }

    /// The rows are divided into short runs. This gives the last row of the run that goes on from `row`, and the most by
    /// which two of that run's times differ.
    pub(super) fn run_from(&self, row: usize) -> (usize, f64) {
        let run = row / RUN;
        (((run + 1) * RUN).min(self.time_of_flight.0.len() - 1), self.spreads[run])
    }
}
