//! The time of flight to sixteen distances at once.

use wide::f32x16;

use crate::shot::{Curve, Launcher};

pub(super) enum FlightTimes {
    /// One over the constant speed.
    Proportional(f32),
    /// Straight pieces that cover every distance, the clamped ends included.
    Table(Vec<Segment>),
}

pub(super) struct Segment {
    start: f32,
    end: f32,
    time: f32,
    slope: f32,
}

impl FlightTimes {
    pub(super) fn new(launcher: &Launcher) -> Self {
        match launcher {
            Launcher::ConstantSpeed(speed) => Self::Proportional(speed.recip() as f32),
            Launcher::Table(table) => Self::Table(segments(table.time_of_flight())),
        }
    }
}

fn segments(curve: &Curve) -> Vec<Segment> {
    let points = curve.points();
    let starts = [[0.0, points[0][1]]].into_iter().chain(points.iter().copied());
    let ends = points.iter().map(|point| point[0]).chain([f64::INFINITY]);
    let slopes = [0.0].into_iter().chain(curve.slopes()).chain([0.0]);
    let segment = |(([start, time], end), slope): (([f64; 2], f64), f64)| Segment {
        start: start as f32,
        end: end as f32,
        time: time as f32,
        slope: slope as f32,
    };
    starts.zip(ends).zip(slopes).map(segment).collect()
}

/// WebAssembly has no gather. But neighbouring cells nearly always share a segment, so look one lane up,
/// serve every lane that its segment holds, and repeat for any that are left.
#[inline(always)]
pub(super) fn look_up(segments: &[Segment], distances: f32x16) -> f32x16 {
    let (mut times, mut waiting) = (f32x16::ZERO, u32::from(u16::MAX));
    while waiting != 0 {
        let distance = distances.as_array()[waiting.trailing_zeros() as usize % 16];
        let segment =
            &segments[segments.partition_point(|segment| segment.end <= distance).min(segments.len() - 1)];
        let along = distances - f32x16::splat(segment.start);
        let held = along.simd_ge(f32x16::ZERO) & distances.simd_lt(f32x16::splat(segment.end));
        times = held.select(f32x16::splat(segment.time) + f32x16::splat(segment.slope) * along, times);
        waiting &= (waiting - 1) & !held.to_bitmask();
    }
    times
}
