//! The time of flight to eight virtual targets at once.

use wide::f64x8;

use crate::shot::{Curve, LANES, Vectors};

/// A table is cut into at most 2 to this power buckets, far more than it usually has rows.
const BUCKET_BITS: u32 = 10;

pub(super) trait FlightTimes {
    fn to(&self, aim: &Vectors) -> f64x8;

    /// The speed of the shot, if it is constant.
    fn speed(&self) -> Option<f64> {
        None
    }
}

pub(super) struct AtSpeed(pub(super) f64);

impl FlightTimes for AtSpeed {
    #[inline(always)]
    fn to(&self, aim: &Vectors) -> f64x8 {
        aim.length_squared().sqrt() / self.0
    }

    fn speed(&self) -> Option<f64> {
        Some(self.0)
    }
}

/// Straight pieces that cover every distance, the clamped ends included.
pub(super) struct Segments {
    segments: Vec<Segment>,
    /// The segment at the start of each bucket of distances, which leaves little or nothing to search.
    buckets: Vec<usize>,
    /// Distances order as their bits do, so a bucket is the bits past `lowest`, less the last `shift` of them.
    lowest: u64,
    shift: u32,
}

#[derive(Clone, Copy)]
struct Segment {
    start: f64,
    end: f64,
    time: f64,
    slope: f64,
}

impl Segments {
    pub(super) fn new(curve: &Curve) -> Self {
        let points = curve.points();
        let starts = [[0.0, points[0][1]]].into_iter().chain(points.iter().copied());
        let ends = points.iter().map(|point| point[0]).chain([f64::INFINITY]);
        let slopes = [0.0].into_iter().chain(curve.slopes()).chain([0.0]);
        let segments: Vec<_> = starts
            .zip(ends)
            .zip(slopes)
            .map(|(([start, time], end), slope)| Segment { start, end, time, slope })
            .collect();
        let bits = |index: usize| points[index.min(points.len() - 1)][0].abs().to_bits();
        let (near, far) = (bits(usize::from(points[0][0] == 0.0)), bits(points.len()));
        let shift = (far - near).max(1).ilog2().saturating_sub(BUCKET_BITS - 2);
        let lowest = near.saturating_sub(1 << shift);
        let holding = |bucket: u64| {
            segments.partition_point(|segment| segment.end <= f64::from_bits(lowest + (bucket << shift)))
        };
        let buckets = (1..=1 << BUCKET_BITS).map(holding);
        let buckets = [0].into_iter().chain(buckets).chain([points.len()]).collect();
        Self { segments, buckets, lowest, shift }
    }

    #[inline(always)]
    fn holding(&self, distance: f64) -> &Segment {
        let bucket =
            (distance.to_bits().saturating_sub(self.lowest) >> self.shift).min(1 << BUCKET_BITS) as usize;
        let first = &self.segments[self.buckets[bucket]];
        if distance < first.end { first } else { self.search(bucket, distance) }
    }

    #[cold]
    fn search(&self, bucket: usize, distance: f64) -> &Segment {
        let (first, last) = (self.buckets[bucket], self.buckets[bucket + 1]);
        &self.segments[first + self.segments[first..last].partition_point(|segment| segment.end <= distance)]
    }
}

impl FlightTimes for Segments {
    /// WebAssembly has no gather, but neighbouring cells nearly always share a segment.
    #[inline(always)]
    fn to(&self, aim: &Vectors) -> f64x8 {
        let distances = aim.length_squared().sqrt();
        let Segment { start, end, time, slope } = *self.holding(distances.as_array()[0]);
        if (distances.simd_ge(start) & distances.simd_lt(end)).all() {
            return time + slope * (distances - start);
        }
        let [mut start, mut time, mut slope] = [[0.0; LANES]; 3];
        for (lane, &distance) in distances.as_array().iter().enumerate() {
            let segment = self.holding(distance);
            (start[lane], time[lane], slope[lane]) = (segment.start, segment.time, segment.slope);
        }
        f64x8::from(time) + f64x8::from(slope) * (distances - f64x8::from(start))
    }
}
