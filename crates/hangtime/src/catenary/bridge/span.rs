//! One span seen from the side: how high its deck is, and whether that can be walked.

use glam::{IVec2, Vec3Swizzles};

use super::strip::Strip;
use super::{Bridge, Style};
use crate::catenary::{Axis, Build, Catenary, Chain, Hang};
use crate::roots::{self, Sample};
use crate::{Error, Result};

/// The most that a player steps up without jumping.
const HALF_STEP: f64 = 0.5;
/// The most that a deck rises from one column to the next: two of those, on stairs.
const STEP: f64 = 1.0;
/// Heights that agree this well differ only by rounding.
pub(super) const ROUNDING: f64 = 1e-9;
/// A rail on a diagonal reaches this far past the deck: √2, rounded up.
const RAIL_REACH: f64 = 1.5;
/// What must be left of a span between its landings, in blocks.
const SHORTEST_SLOPE: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) strip: Strip,
    pub(super) curve: Catenary,
    style: Style,
    /// The y of a player's feet at each end.
    pub(super) floors: [i32; 2],
    /// The shares of the strip between which it hangs. Where the bridge turns, the rest is a level landing.
    pub(super) hanging: [f64; 2],
}

impl Span {
    pub(super) fn all(bridge: Bridge, build: &Build, curves: &[Catenary]) -> Result<Vec<Self>> {
        let refusal = |message: String| Error::invalid(build.far_end_field(), message);
        let mut spans: Vec<Self> =
            (0..curves.len()).map(|index| Self::new(bridge, build, index, curves[index])).collect();
        if spans.iter().any(|span| span.strip.length() == 0.0) {
            return Err(refusal("A `bridge` needs ends that are apart, and not one above the other.".into()));
        }
        for post in 1..spans.len() {
            let landing = landing(spans[post - 1].strip, spans[post].strip);
            spans[post - 1].hanging[1] -= landing / spans[post - 1].strip.length();
            spans[post].hanging[0] += landing / spans[post].strip.length();
        }
        for (number, span) in (1..).zip(&spans) {
            if span.hanging != [0.0, 1.0] && span.hanging_length() < SHORTEST_SLOPE {
                return Err(refusal(format!(
                    "Span {number} is too short for the landings where the `bridge` turns. Move the `posts` apart, or \
                     make the turn gentler."
                )));
            } else if span.steepest_step(|share| span.chord(share)) > STEP + ROUNDING {
                let greatest = (STEP / span.stride() + ROUNDING).floor();
                let rise = span.floors[0].abs_diff(span.floors[1]);
                return Err(refusal(format!(
                    "With any sag, this `bridge` is too steep to walk, even on stairs. The ends of span {number} \
                     differ in height by {rise}, and at that distance they may differ by {greatest}."
                )));
            }
        }
        Ok(spans)
    }

    fn new(bridge: Bridge, build: &Build, index: usize, curve: Catenary) -> Self {
        let [from, to] = build.ends_of(index);
        let strip = Strip { start: from.xz(), run: (to - from).xz().as_dvec2(), width: bridge.width as f64 };
        Self { strip, curve, style: bridge.style, floors: [from.y, to.y], hanging: [0.0, 1.0] }
    }

    pub(super) fn hanging_length(&self) -> f64 {
        (self.hanging[1] - self.hanging[0]) * self.strip.length()
    }

    /// The share of the way across the curve that is level with a column.
    pub(super) fn progress(&self, column: IVec2) -> f64 {
        let [start, end] = self.hanging;
        ((self.strip.share(column) - start) / (end - start)).clamp(0.0, 1.0)
    }

    /// The height of the deck's surface in a column, in half blocks.
    pub(super) fn level(&self, column: IVec2) -> i32 {
        let progress = self.progress(column);
        let height = self.deck_height(progress);
        let is_steep = [-1.0, 1.0].into_iter().any(|way| {
            let next = self.deck_height((progress + way * self.stride()).clamp(0.0, 1.0));
            (next - height).abs() > HALF_STEP + ROUNDING
        });
        // Stairs end on whole blocks. Ties all go up, since rounding them away from zero could make a double step.
        let step = if is_steep { STEP } else { HALF_STEP };
        2 * self.floors[0] + (2.0 * step * (height / step + 0.5 + ROUNDING).floor()) as i32
    }

    fn deck_height(&self, progress: f64) -> f64 {
        match self.style {
            Style::Rope => self.curve.height(progress) * self.curve.chain.up.y,
            Style::Suspension => self.chord(progress),
        }
    }

    pub(super) fn axis(&self) -> Axis {
        Axis::of(self.strip.run, 0.0)
    }

    /// Whether a deck that follows the curve climbs by at most a block in each column.
    pub(super) fn is_walkable(&self) -> bool {
        self.steepest_step(|share| self.curve.height(share)) <= STEP + ROUNDING
    }

    /// Rounded down to a hundredth.
    pub(super) fn greatest_walkable_sag(&self) -> f64 {
        let excess = &mut |sag: f64| {
            let curve = Chain { hang: Hang::Sag(sag), ..self.curve.chain }.solve();
            curve.map_or(f64::INFINITY, |curve| self.steepest_step(|share| curve.height(share)) - STEP)
        };
        let straight = Sample::of(&mut *excess, 0.0);
        let deep = Sample::of(&mut *excess, self.strip.length());
        if deep.value <= 0.0 {
            // It is a single step, with nothing between its ends to sag.
            f64::INFINITY
        } else if straight.value >= 0.0 {
            0.0
        } else {
            (100.0 * roots::between(excess, [straight, deep], 0.0).at).floor() / 100.0
        }
    }

    fn chord(&self, share: f64) -> f64 {
        share * f64::from(self.floors[1] - self.floors[0])
    }

    fn stride(&self) -> f64 {
        self.strip.stride() / (self.hanging[1] - self.hanging[0])
    }

    /// The most that `height` changes from one column to the next. A chain is steepest at an end.
    fn steepest_step(&self, height: impl Fn(f64) -> f64) -> f64 {
        let first = height(self.stride()) - height(0.0);
        let last = height(1.0) - height(1.0 - self.stride());
        first.abs().max(last.abs())
    }
}

/// How far from their post two strips overlap, rails and all: the length of the mitre, reach·tan(turn/2).
fn landing(before: Strip, after: Strip) -> f64 {
    let turn = before.run.perp_dot(after.run).abs().atan2(before.run.dot(after.run));
    (0.5 * before.width + RAIL_REACH) * (0.5 * turn).tan()
}
