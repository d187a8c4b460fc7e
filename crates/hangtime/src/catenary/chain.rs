use glam::DVec3;

use super::Catenary;
use super::chord::Chord;
use super::curve::Form;
use crate::limits::{LARGEST, SMALLEST};
use crate::{Error, Result, check};

/// A chain may be longer than any number in its request, but not by more than this.
const LONGEST: f64 = 100.0 * LARGEST;

/// What decides how far a chain hangs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hang {
    /// Its length.
    Length(f64),
    /// Its length over the chord, less one: 0.1 is 10% longer.
    Slack(f64),
    /// Its greatest drop below the chord.
    Sag(f64),
    /// The height of its lowest point, along up.
    LowestHeight(f64),
    /// The horizontal part of its tension.
    Tension(f64),
}

/// A request to hang a chain.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chain {
    /// One end.
    pub from: DVec3,
    /// The other.
    pub to: DVec3,
    /// What decides how far it hangs.
    pub hang: Hang,
    /// Against gravity.
    pub up: DVec3,
    /// The weight of a unit of length.
    pub weight: f64,
}

impl Hang {
    pub(super) fn field(self) -> &'static str {
        match self {
            Self::Length(_) => "length",
            Self::Slack(_) => "slack",
            Self::Sag(_) => "sag",
            Self::LowestHeight(_) => "lowest_height",
            Self::Tension(_) => "tension",
        }
    }

    fn check(self) -> Result<()> {
        match self {
            Self::Length(value) | Self::Slack(value) | Self::Sag(value) => {
                check::non_negative(self.field(), value)
            }
            Self::LowestHeight(value) => check::number(self.field(), value),
            Self::Tension(value) => check::positive(self.field(), value),
        }
    }
}

impl Chain {
    /// A chain of unit weight, with y up.
    pub fn new(from: DVec3, to: DVec3, hang: Hang) -> Self {
        Self { from, to, hang, up: DVec3::Y, weight: 1.0 }
    }

    /// The curve that the chain takes.
    pub fn solve(&self) -> Result<Catenary> {
        check::vector("from", self.from)?;
        check::vector("to", self.to)?;
        check::positive("weight", self.weight)?;
        self.hang.check()?;
        let up = check::direction("up", self.up)?;
        let between = check::flushed(self.to - self.from);
        let across = between.reject_from_normalized(up);
        let chord = Chord::new(between.length(), across.length(), between.dot(up));

        let form = self.form(chord, self.from.dot(up))?;
        let curve = Catenary { chain: Self { up, ..*self }, across: across.normalize_or_zero(), form };
        if curve.length() <= LONGEST {
            return Ok(curve);
        }
        Err(Error::limit(
            self.hang.field(),
            format!("That `{}` needs a chain longer than 1e17.", self.hang.field()),
        ))
    }

    /// `height` is that of `from`.
    fn form(&self, chord: Chord, height: f64) -> Result<Form> {
        Ok(match self.hang {
            Hang::Length(length) => chord.with_spare_length(length - chord.length).of_length(length),
            Hang::Slack(slack) => chord.with_spare_length(slack * chord.length),
            Hang::Sag(sag) => chord.with_sag(sag),
            Hang::LowestHeight(lowest) => chord.with_lowest_height(height, lowest)?,
            Hang::Tension(tension) => chord.with_tension(tension, self.weight),
        })
    }
}

/// The distance between level ends at which a chain of `length` sags by `sag`.
pub fn level_span(length: f64, sag: f64) -> Result<f64> {
    check::positive("length", length)?;
    check::non_negative("sag", sag)?;
    let depth = 2.0 * sag / length;
    if depth > 1.0 {
        return Err(Error::invalid("sag", "`sag` can be at most half the `length`, when the ends meet."));
    }
    // sag = a·(cosh z − 1) and length = 2a·sinh z, so depth = tanh(z/2). The span is 2a·z.
    Ok(if depth == 1.0 {
        0.0
    } else if depth < SMALLEST {
        length
    } else {
        length * (1.0 - depth) * (1.0 + depth) * depth.atanh() / depth
    })
}
