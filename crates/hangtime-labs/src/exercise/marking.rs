//! Whether an answer is right, and if not, which slip would explain it.

use serde::Serialize;
use tsify::Tsify;

/// An answer on the very edge of its tolerance must not fail by rounding.
const EDGE: f64 = 1e-9;

/// How far off an answer may be.
#[derive(Clone, Copy, Debug)]
pub enum Tolerance {
    /// A share of the true value; or of one unit, where that is zero.
    Relative(f64),
    /// In the answer's own unit.
    Absolute(f64),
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
    fn allows(self, given: f64, truth: f64) -> bool {
        let allowed = match self {
            Self::Relative(share) if truth.abs() < EDGE => share,
            Self::Relative(share) => share * truth.abs(),
            Self::Absolute(size) => size,
        };
        (given - truth).abs() <= allowed * (1.0 + EDGE)
    }
}

impl Mark {
    /// `slips` are the answers that common mistakes lead to.
    pub fn new(given: f64, answers: &[f64], slips: &[f64], tolerance: Tolerance) -> Self {
        let is_right = answers.iter().any(|&answer| tolerance.allows(given, answer));
        let nearest = answers.iter().min_by(|a, b| (*a - given).abs().total_cmp(&(*b - given).abs()));
        Self {
            is_right,
            is_high: nearest.is_some_and(|&nearest| given > nearest),
            slip: slips.iter().position(|&slip| !is_right && tolerance.allows(given, slip)),
        }
    }
}
