//! Finding roots and minima of a function that can only be sampled.

use super::minimum::descend;
use super::{Sample, between};

/// Given the last sample, where to take the next; `None` ends the scan.
pub(crate) type Stride<'a> = &'a mut dyn FnMut(Sample) -> Option<f64>;

/// The roots of `f`, ascending, from `start` on. `f` should be of order 1, and good to `noise`.
///
/// Each change of sign gives a root. Each dip towards zero is followed to its bottom, which finds close
/// pairs and double roots. What can be missed is a wiggle that leaves no trace in the samples.
pub(crate) fn crossings(
    f: &mut dyn FnMut(f64) -> f64,
    start: f64,
    stride: Stride,
    noise: f64,
) -> Vec<Sample> {
    let mut roots = Vec::new();
    let mut before: Option<Sample> = None;
    let mut last = Sample::of(&mut *f, start);
    while let Some(at) = stride(last) {
        let next = Sample::of(&mut *f, at);
        let negative = last.value < 0.0;
        if negative != (next.value < 0.0) {
            // Within the noise, one sample is as good a root as another.
            let denoised = &mut |at| match f(at) {
                value if value.abs() <= noise => 0.0,
                value => value,
            };
            roots.push(between(denoised, [last, next], noise));
        } else if let Some(before) = before.filter(|before| negative == (before.value < 0.0)) {
            let sign = if negative { -1.0 } else { 1.0 };
            let valley = [before, last, next].map(|sample| Sample { value: sign * sample.value, ..sample });
            if is_valley(valley, noise) {
                let upright = &mut |at| sign * f(at);
                let bottom = descend(upright, valley, -noise);
                if bottom.value < -noise {
                    roots.push(between(upright, [valley[0], bottom], noise));
                    roots.push(between(upright, [bottom, valley[2]], noise));
                } else if bottom.value <= noise {
                    roots.push(bottom);
                }
            }
        }
        (before, last) = (Some(last), next);
    }
    roots
}

/// The lowest of the minima that the samples enclose, and of the first and last samples.
pub(crate) fn lowest(f: &mut dyn FnMut(f64) -> f64, start: f64, stride: Stride) -> Sample {
    let mut last = Sample::of(&mut *f, start);
    let (mut before, mut best) = (None, last);
    while let Some(at) = stride(last) {
        let next = Sample::of(&mut *f, at);
        let valley = before.map(|before| [before, last, next]).filter(|valley| is_valley(*valley, 0.0));
        for candidate in valley.map(|valley| descend(f, valley, f64::NEG_INFINITY)).into_iter().chain([next])
        {
            if candidate.value < best.value {
                best = candidate;
            }
        }
        (before, last) = (Some(last), next);
    }
    best
}

fn is_valley([left, middle, right]: [Sample; 3], noise: f64) -> bool {
    middle.value <= left.value
        && middle.value < right.value
        && left.value.max(right.value) - middle.value > noise
}
