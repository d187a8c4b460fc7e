//! The time of flight to eight virtual targets at once.

use wide::f64x8;

use crate::limits::LARGEST;
use crate::shot::{Curve, LANES, Mask, lanes_of};

/// Far more than a table usually has rows.
const BUCKETS: usize = 4096;
/// Over more rows than this, tight bounds would cost more than the steps that they might save.
const MOST_ROWS_TO_SCAN: usize = 100;

/// T and T′ in each lane.
pub(super) struct Flight {
    pub(super) time: f64x8,
    pub(super) slope: f64x8,
}

/// The numbers from `low` to `high`, in each lane.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub(super) low: f64x8,
    pub(super) high: f64x8,
}

impl Band {
    /// The narrowest that holds both.
    #[inline]
    pub(super) fn with(self, other: Self) -> Self {
        Self { low: self.low.fast_min(other.low), high: self.high.fast_max(other.high) }
    }
}

pub(super) trait FlightTimes {
    fn to(&self, distances: f64x8) -> Flight;

    /// In the `asked` lanes, a band that holds the time to each of these distances.
    fn over(&self, distances: Band, asked: Mask) -> Band;
}

/// For the loops that serve either launcher.
pub(super) enum Either {
    Speed(AtSpeed),
    Table(Segments),
}

impl FlightTimes for Either {
    #[inline]
    fn to(&self, distances: f64x8) -> Flight {
        match self {
            Self::Speed(speed) => speed.to(distances),
            Self::Table(segments) => segments.to_by_call(distances),
        }
    }

    fn over(&self, distances: Band, asked: Mask) -> Band {
        match self {
            Self::Speed(speed) => speed.over(distances, asked),
            Self::Table(segments) => segments.over(distances, asked),
        }
    }
}

pub(super) struct AtSpeed(pub(super) f64);

impl FlightTimes for AtSpeed {
    #[inline]
    fn to(&self, distances: f64x8) -> Flight {
        Flight { time: distances / self.0, slope: self.0.recip().into() }
    }

    fn over(&self, distances: Band, _: Mask) -> Band {
        Band { low: distances.low / self.0, high: distances.high / self.0 }
    }
}

/// A table as straight pieces that cover every distance, the clamped ends included.
///
/// A binary search for each lane would be slow, so distances are sorted into buckets. Positive numbers are in the same
/// order as their bits, so a distance's bucket is just its bits, shifted right.
pub(super) struct Segments {
    segments: Vec<Segment>,
    /// The segment at the start of each bucket of distances, which is nearly always the one for all of it.
    buckets: Box<[u16; BUCKETS]>,
    /// Distances are clamped to these first, so that every one has a bucket.
    clamp: [f64; 2],
    /// The bits that are dropped from a distance to give its bucket.
    shift: u32,
}

#[derive(Clone, Copy)]
struct Segment {
    start: f64,
    end: f64,
    time: f64,
    slope: f64,
}

impl Segment {
    fn at(&self, distance: f64) -> f64 {
        self.time + self.slope * (distance - self.start)
    }
}

impl Segments {
    pub(super) fn new(curve: &Curve) -> Self {
        let points = curve.points();
        let starts = [[0.0, points[0][1]]].into_iter().chain(points.iter().copied());
        let ends = points.iter().map(|point| point[0]).chain([f64::INFINITY]);
        let slopes = [0.0].into_iter().chain(curve.slopes()).chain([0.0]);
        let mut segments: Vec<_> = starts
            .zip(ends)
            .zip(slopes)
            .map(|(([start, time], end), slope)| Segment { start, end, time, slope })
            .collect();
        // The last row itself belongs to the segment before it.
        let last_on_table = &mut segments[points.len() - 1];
        last_on_table.end = last_on_table.end.next_up();
        segments[points.len()].start = segments[points.len() - 1].end;
        // Half of all numbers lie between 0 and 1, so a row at 0 is left to the bucket before the first.
        let first_row = points.iter().find(|point| point[0] != 0.0).unwrap_or(&points[0]);
        let near = first_row[0].abs().to_bits();
        let far = points[points.len() - 1][0].abs().to_bits();
        // The table spans between a quarter and a half of the buckets.
        let shift = (far - near).max(1).ilog2().saturating_sub(BUCKETS.ilog2() - 2);
        // One more bucket at each end serves every distance beyond the table.
        let first = (near >> shift).saturating_sub(1);
        let last = (far >> shift) + 1;
        let start = |bucket: u64| f64::from_bits(bucket << shift);
        let mut buckets = Box::new([0; BUCKETS]);
        for bucket in first + 1..=last {
            buckets[bucket as usize % BUCKETS] = search(&segments, start(bucket)) as u16;
        }
        Self { segments, buckets, clamp: [start(first), start(last)], shift }
    }

    #[inline]
    fn first_in(&self, bucket: u64) -> &Segment {
        &self.segments[usize::from(self.buckets[bucket as usize % BUCKETS])]
    }

    /// WebAssembly has no gather, so this goes a lane at a time.
    #[inline]
    fn look_up(&self, distances: f64x8, buckets: [u64; LANES]) -> Flight {
        let [mut start, mut end, mut time, mut slope] = [[0.0; LANES]; 4];
        for (lane, bucket) in buckets.into_iter().enumerate() {
            Segment { start: start[lane], end: end[lane], time: time[lane], slope: slope[lane] } =
                *self.first_in(bucket);
        }
        // A bucket that holds the end of a segment needs the search after all.
        for lane in lanes_of(distances.simd_ge(f64x8::from(end))) {
            Segment { start: start[lane], time: time[lane], slope: slope[lane], .. } =
                self.by_search(distances.as_array()[lane]);
        }
        let slope = f64x8::from(slope);
        Flight { time: f64x8::from(time) + slope * (distances - f64x8::from(start)), slope }
    }

    /// Bounds on the time. The least and the greatest are each at an end, or on a row between.
    fn times_between(&self, near: f64, far: f64) -> [f64; 2] {
        let [first, last] = [near, far].map(|distance| search(&self.segments, distance));
        if last - first > MOST_ROWS_TO_SCAN {
            return [0.0, LARGEST];
        }
        let ends = [self.segments[first].at(near), self.segments[last].at(far)];
        let rows = self.segments[first + 1..last + 1].iter().map(|segment| segment.time);
        rows.chain(ends).fold([f64::INFINITY, 0.0], |[low, high], time| [time.min(low), time.max(high)])
    }

    /// [`FlightTimes::to`] as a call, so that the longer steps share one copy.
    #[inline(never)]
    fn to_by_call(&self, distances: f64x8) -> Flight {
        self.to(distances)
    }

    #[cold]
    #[inline(never)]
    fn by_search(&self, distance: f64) -> Segment {
        self.segments[search(&self.segments, distance)]
    }
}

fn search(segments: &[Segment], distance: f64) -> usize {
    segments.partition_point(|segment| segment.end <= distance).min(segments.len() - 1)
}

impl FlightTimes for Segments {
    /// Neighbours nearly always share a segment.
    #[inline]
    fn to(&self, distances: f64x8) -> Flight {
        let clamped = distances.fast_max(self.clamp[0].into()).fast_min(self.clamp[1].into());
        let buckets = (clamped.to_bits() >> self.shift).to_array();
        let Segment { start, end, time, slope } = *self.first_in(buckets[0]);
        let is_shared = (distances.simd_ge(start) & distances.simd_lt(end)).all();
        if is_shared {
            Flight { time: time + slope * (distances - start), slope: slope.into() }
        } else {
            self.look_up(distances, buckets)
        }
    }

    fn over(&self, distances: Band, asked: Mask) -> Band {
        let mut times = Band { low: f64x8::ZERO, high: f64x8::ZERO };
        for lane in lanes_of(asked) {
            let [near, far] = [distances.low, distances.high].map(|distance| distance.as_array()[lane]);
            let [low, high] = self.times_between(near, far);
            times.low.as_mut_array()[lane] = low;
            times.high.as_mut_array()[lane] = high;
        }
        times
    }
}
