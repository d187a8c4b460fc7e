//! Whether an answer is right, and if not, which slip would explain it.

use serde::Serialize;
use tsify::Tsify;

/// An answer on the very edge of its tolerance must not fail by rounding.
const EDGE: f64 = 1e-9;
/// A share of an angle would depend on where angles are counted from. So it is a share of this, and 2% is 1°.
const ANGLE_SCALE: f64 = 50.0;

/// How far off an answer may be.
#[derive(Clone, Copy, Debug)]
pub enum Tolerance {
    /// A share of the true value; or of one unit, where that is zero.
    Relative(f64),
    /// In the answer's own unit.
    Absolute(f64),
}

/// What kind of thing an answer is.
#[derive(Clone, Copy, Debug)]
pub enum Answering {
    /// Any number.
    Number,
    /// One that can only be over this, as a chain is longer than its span.
    Over(f64),
    /// An angle in degrees, to which whole turns make no difference.
    Direction,
}

/// The verdict on one answer.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Mark {
    /// Whether it is near enough to one of the true answers.
    pub is_right: bool,
    /// Whether it is above the nearest of those.
    pub is_high: bool,
    /// The index of the first slip that gives it.
    pub slip: Option<usize>,
}

impl Tolerance {
    /// How many degrees a direction may be off by.
    pub fn in_degrees(self) -> f64 {
        self.about(ANGLE_SCALE)
    }

    fn about(self, truth: f64) -> f64 {
        match self {
            Self::Relative(share) if truth.abs() < EDGE => share,
            Self::Relative(share) => share * truth.abs(),
            Self::Absolute(size) => size,
        }
    }
}

impl Mark {
    /// `slips` are the answers that common mistakes lead to.
    pub fn new(given: f64, answers: &[f64], slips: &[f64], tolerance: Tolerance, kind: Answering) -> Self {
        let is_direction = matches!(kind, Answering::Direction);
        let error = |truth: f64| {
            if is_direction { (given - truth + 180.0).rem_euclid(360.0) - 180.0 } else { given - truth }
        };
        let is_near = |truth: f64| {
            let allowed = if is_direction { tolerance.in_degrees() } else { tolerance.about(truth) };
            error(truth).abs() <= allowed * (1.0 + EDGE)
        };
        let is_impossible = matches!(kind, Answering::Over(least) if given <= least);
        let is_right = !is_impossible && answers.iter().any(|&answer| is_near(answer));
        let least_error =
            answers.iter().map(|&answer| error(answer)).min_by(|a, b| a.abs().total_cmp(&b.abs()));
        Self {
            is_right,
            is_high: least_error.is_some_and(|error| error > 0.0),
            slip: slips.iter().position(|&slip| !is_right && is_near(slip)),
        }
    }
}

/// For a right answer that came at some `attempt`, counted from 1.
pub fn score(attempt: usize, saw_steps: bool) -> f64 {
    match (saw_steps, attempt) {
        (true, _) => 0.0,
        (false, 1) => 1.0,
        (false, _) => 0.5,
    }
}
