//! Refining a minimum that three samples enclose.

use super::Sample;

const GOLDEN: f64 = 0.381_966_011_250_105;

/// The bottom of the valley that `left`, `best` and `right` enclose, or the first sample below `enough`.
///
/// Parabolas give speed; a golden-section step follows whenever they fail to shrink the bracket.
pub(super) fn descend(f: &mut dyn FnMut(f64) -> f64, valley: [Sample; 3], enough: f64) -> Sample {
    let [mut left, mut best, mut right] = valley;
    let mut earlier_widths = [f64::INFINITY; 2];
    for _ in 0..200 {
        // A smooth minimum is flat to rounding within the square root of the precision.
        let resolution = 1e-8 * best.at.abs();
        let (behind, ahead) = (left.at - best.at, right.at - best.at);
        let width = ahead - behind;
        if best.value < enough || width <= 4.0 * resolution {
            break;
        }
        let wider = if ahead > -behind { ahead } else { behind };
        let (rise_behind, rise_ahead) = (left.value - best.value, right.value - best.value);
        let vertex = 0.5 * (rise_behind * ahead * ahead - rise_ahead * behind * behind)
            / (rise_behind * ahead - rise_ahead * behind);
        let trusted = behind < vertex && vertex < ahead && width < 0.5 * earlier_widths[0];
        let step = if trusted { vertex } else { GOLDEN * wider };
        let step = if step.abs() < resolution { resolution.copysign(wider) } else { step };
        earlier_widths = [earlier_widths[1], width];

        let mut outer = Sample::of(&mut *f, best.at + step);
        if outer.value < best.value {
            std::mem::swap(&mut outer, &mut best);
        }
        *(if outer.at < best.at { &mut left } else { &mut right }) = outer;
    }
    best
}
