use glam::DVec3;

use super::Catenary;
use super::curve::Form;
use super::profile::{Profile, increasing_root, sinhc_m1, slackness};
use crate::limits::{LARGEST, SMALLEST};
use crate::rounded::Rounded;
use crate::{Error, Result, check};

/// A chain within this share of its chord is taut.
const TAUT: f64 = 1e-14;
/// Past this z the chain is longer than any limit, and squares of sinh(z) near overflow.
const FOLDED: f64 = 200.0;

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
    fn field(self) -> &'static str {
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
        let chord = check::flushed(self.to - self.from);
        let (rise, across) = (chord.dot(up), chord.reject_from_normalized(up));
        // Under a tilted up, ends that are one above the other leave a span of pure rounding.
        let vertical = across.length() <= (4.0 * f64::EPSILON * rise.abs()).max(SMALLEST);
        let span = if vertical { 0.0 } else { across.length() };

        let form = self.form(chord.length(), span, rise, self.from.dot(up))?;
        let curve = Catenary { chain: Self { up, ..*self }, across: across.normalize_or_zero(), form };
        if curve.length() <= 100.0 * LARGEST {
            return Ok(curve);
        }
        Err(Error::limit(
            self.hang.field(),
            format!("That `{}` needs a chain longer than 1e17.", self.hang.field()),
        ))
    }

    fn form(&self, chord: f64, span: f64, rise: f64, height: f64) -> Result<Form> {
        let with_spare = |spare: f64| match spare {
            _ if spare < -TAUT * chord => Form::TooShort,
            _ if spare <= (TAUT * chord).max(SMALLEST) => Form::Taut,
            _ if span == 0.0 => Form::Vertical { length: chord + spare },
            _ => {
                let squares = spare * (2.0 * chord + spare) / (span * span);
                let z = slackness(squares / (1.0 + (1.0 + squares).sqrt()));
                Form::Hanging { profile: Profile::new(span, rise, z), length: chord + spare }
            }
        };
        let with_z = |z: f64| {
            let (profile, excess) = (Profile::new(span, rise, z.min(FOLDED)), sinhc_m1(z.min(FOLDED)));
            let spare = span * span * excess * (2.0 + excess) / (profile.length() + chord);
            if spare > TAUT * chord { Form::Hanging { profile, length: chord + spare } } else { Form::Taut }
        };
        Ok(match self.hang {
            Hang::Length(length) => with_spare(length - chord).of_length(length),
            Hang::Slack(slack) => with_spare(slack * chord),
            Hang::Tension(_) if span == 0.0 => Form::Taut,
            Hang::Tension(tension) => with_z(0.5 * span * self.weight / tension),
            // As the span closes, the chord beside the fold reaches up to the higher end.
            Hang::Sag(sag) if span == 0.0 => with_spare(2.0 * (sag - rise.abs()).max(0.0)),
            Hang::Sag(sag) if sag < SMALLEST => Form::Taut,
            Hang::Sag(sag) => {
                with_z(increasing_root(|z| Profile::new(span, rise, z.min(FOLDED)).sag() / sag - 1.0, 1.0))
            }
            Hang::LowestHeight(lowest) => {
                let depths = [height - lowest, height - lowest + rise];
                if depths[0].min(depths[1]) < -TAUT * (height.abs() + chord) {
                    let message = format!(
                        "`lowest_height` cannot be above the lower end, at {}.",
                        Rounded(height + rise.min(0.0))
                    );
                    return Err(Error::invalid("lowest_height", message));
                }
                let depths = depths.map(|depth| depth.max(0.0));
                if span == 0.0 || depths[0] + depths[1] < SMALLEST {
                    with_spare(2.0 * depths[0].min(depths[1]))
                } else {
                    // Each end lies 2a·asinh(√(depth/2a)) across from the vertex, and the two make up the span.
                    let reach =
                        |z: f64| depths.iter().map(|depth| (depth * z / span).sqrt().asinh()).sum::<f64>();
                    with_z(increasing_root(|z| z / reach(z) - 1.0, 1.0))
                }
            }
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
    Ok(match depth {
        1.0 => 0.0,
        _ if depth < SMALLEST => length,
        _ => length * (1.0 - depth) * (1.0 + depth) * depth.atanh() / depth,
    })
}
