//! The time of flight to eight distances at once.

use wide::f64x8;

use crate::shot::{Curve, Launcher};

pub(super) enum FlightTimes {
    /// At this speed.
    Constant(f64),
    /// Straight pieces that cover every distance, the clamped ends included.
    Table(Vec<Segment>),
}

pub(super) struct Segment {
    start: f64,
    end: f64,
    time: f64,
    slope: f64,
}

impl FlightTimes {
    pub(super) fn new(launcher: &Launcher) -> Self {
        match launcher {
            Launcher::ConstantSpeed(speed) => Self::Constant(*speed),
            Launcher::Table(table) => Self::Table(segments(table.time_of_flight())),
        }
    }
}

fn segments(curve: &Curve) -> Vec<Segment> {
    let points = curve.points();
    let starts = [[0.0, points[0][1]]].into_iter().chain(points.iter().copied());
    let ends = points.iter().map(|point| point[0]).chain([f64::INFINITY]);
    let slopes = [0.0].into_iter().chain(curve.slopes()).chain([0.0]);
    starts
        .zip(ends)
        .zip(slopes)
        .map(|(([start, time], end), slope)| Segment { start, end, time, slope })
        .collect()
}

/// WebAssembly has no gather. But neighbouring cells nearly always share a segment, so look one lane up,
/// serve every lane that its segment holds, and repeat for any that are left. A NaN stays NaN.
#[inline(always)]
pub(super) fn look_up(segments: &[Segment], distances: f64x8) -> f64x8 {
    let (mut times, mut waiting) = (distances, distances.simd_ge(f64x8::ZERO).to_bitmask());
    while waiting != 0 {
        let distance = distances.as_array()[waiting.trailing_zeros() as usize % 8];
        let segment =
            &segments[segments.partition_point(|segment| segment.end <= distance).min(segments.len() - 1)];
        let along = distances - f64x8::splat(segment.start);
        let held = along.simd_ge(f64x8::ZERO) & distances.simd_lt(f64x8::splat(segment.end));
        times = held.select(f64x8::splat(segment.time) + f64x8::splat(segment.slope) * along, times);
        waiting &= (waiting - 1) & !held.to_bitmask();
    }
    times
}
