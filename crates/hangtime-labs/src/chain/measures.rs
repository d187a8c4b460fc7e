//! The same chain, said in each of the ways that the lab takes, in numbers that are short enough to type.

use hangtime::catenary::{Build, Catenary, Style};
use serde::Serialize;
use tsify::Tsify;

use super::Study;
use crate::rounding::{round, round_up};

const DIGITS: usize = 5;
/// In newtons, for a straight or vertical chain, which has none to start from.
const ANY_TENSION: f64 = 100.0;

/// Each field is named for the request's own. All but `sags` are of the first span.
#[derive(Debug, Serialize, Tsify)]
pub struct Measures {
    /// Rounded up, so that it still reaches.
    pub length: f64,
    /// The length to spare, as a share of the chord.
    pub slack: f64,
    /// The greatest drop below the chord.
    pub sag: f64,
    /// Absent for an arch or a suspension bridge, which cannot be set by it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lowest_height: Option<f64>,
    /// The horizontal tension.
    pub tension: f64,
    /// Absent for a single span that was not given by it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sags: Option<Vec<f64>>,
}

impl Measures {
    pub(super) fn new(build: &Build, spans: &[Catenary], study: &Study) -> Self {
        let first = &spans[0];
        let is_suspended = build.bridge.is_some_and(|bridge| bridge.style == Style::Suspension);
        let has_lowest_height = !build.arch && !is_suspended;
        let has_sags = build.sags.is_some() || spans.len() > 1;
        let tension = first.horizontal_tension().filter(|&tension| tension > 0.0);
        Self {
            // Rounded, a straight chain would be too short or would sag.
            length: if first.sag() == 0.0 { first.length() } else { round_up(first.length(), DIGITS) },
            slack: round(study.slack, DIGITS),
            sag: round(first.sag(), DIGITS),
            // Rounded down, since a chain cannot be lowest above its lower end.
            lowest_height: has_lowest_height.then(|| (100.0 * study.lowest_height).floor() / 100.0),
            tension: round(tension.unwrap_or(ANY_TENSION), DIGITS),
            sags: has_sags.then(|| spans.iter().map(|span| round(span.sag(), DIGITS)).collect()),
        }
    }
}
