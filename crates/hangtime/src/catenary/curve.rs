use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use super::Chain;
use super::profile::Profile;
use crate::{Result, check, limits};

/// How a chain hangs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// As a true catenary.
    Hanging,
    /// Folded, because one end is above the other.
    Vertical,
    /// Straight, being as long as its chord.
    Taut,
    /// Not at all: it cannot reach. The curve is the chord.
    TooShort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Hanging { profile: Profile, length: f64 },
    Vertical { length: f64 },
    Taut,
    TooShort,
}

impl Form {
    /// The same form with the length as it was given, free of rounding.
    pub(super) fn of_length(self, length: f64) -> Self {
        match self {
            Self::Hanging { profile, .. } => Self::Hanging { profile, length },
            Self::Vertical { .. } => Self::Vertical { length },
            Self::Taut | Self::TooShort => self,
        }
    }
}

/// A solved chain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Catenary {
    /// The request, with `up` of unit length.
    pub(super) chain: Chain,
    /// The horizontal unit vector from `from` towards `to`.
    pub(super) across: DVec3,
    pub(super) form: Form,
}

impl Catenary {
    /// How the chain hangs.
    pub fn shape(&self) -> Shape {
        match self.form {
            Form::Hanging { .. } => Shape::Hanging,
            Form::Vertical { .. } => Shape::Vertical,
            Form::Taut => Shape::Taut,
            Form::TooShort => Shape::TooShort,
        }
    }

    /// The a of y = a·cosh(x/a), if the chain is hanging.
    pub fn a(&self) -> Option<f64> {
        self.profile().map(|profile| profile.a)
    }

    /// The bottom of the whole cosh curve, if the chain is hanging. It may lie beyond an end.
    pub fn vertex(&self) -> Option<DVec3> {
        self.profile()
            .map(|profile| self.place(profile.span * profile.vertex(), profile.height(profile.vertex())))
    }

    /// The length along the curve.
    pub fn length(&self) -> f64 {
        match self.form {
            Form::Hanging { length, .. } | Form::Vertical { length } => length,
            Form::Taut | Form::TooShort => self.chain.from.distance(self.chain.to),
        }
    }

    /// The greatest drop below the chord. For a fold that is from the higher end, as it is when the span shrinks to nothing.
    pub fn sag(&self) -> f64 {
        match self.form {
            Form::Hanging { profile, .. } => profile.sag(),
            Form::Vertical { length } => 0.5 * (length + self.rise().abs()),
            Form::Taut | Form::TooShort => 0.0,
        }
    }

    /// The lowest point of the chain.
    pub fn lowest(&self) -> DVec3 {
        let lower_end = if self.rise() < 0.0 { self.chain.to } else { self.chain.from };
        match self.form {
            Form::Hanging { profile, .. } if (0.0..1.0).contains(&profile.vertex()) => {
                self.vertex().unwrap_or(lower_end)
            }
            Form::Vertical { length } => self.place(0.0, 0.5 * (self.rise() - length)),
            Form::Hanging { .. } | Form::Taut | Form::TooShort => lower_end,
        }
    }

    /// The horizontal part of the tension, the same all along. A straight chain has none that is finite.
    pub fn horizontal_tension(&self) -> Option<f64> {
        match self.form {
            Form::Hanging { profile, .. } => Some(profile.a * self.chain.weight),
            Form::Vertical { .. } => Some(0.0),
            Form::Taut | Form::TooShort => None,
        }
    }

    /// The tension at `from` and at `to`.
    pub fn end_tensions(&self) -> Option<[f64; 2]> {
        let lengths = match self.form {
            Form::Hanging { profile, .. } => {
                [0.0, 1.0].map(|share| profile.a * profile.slope(share).hypot(1.0))
            }
            Form::Vertical { length } => [0.5 * (length - self.rise()), 0.5 * (length + self.rise())],
            Form::Taut | Form::TooShort => return None,
        };
        Some(lengths.map(|length| length * self.chain.weight))
    }

    /// The angle above the horizontal at `from` and at `to`, going from the one to the other.
    pub fn end_angles(&self) -> [f64; 2] {
        match self.form {
            Form::Hanging { profile, .. } => [0.0, 1.0].map(|share| profile.slope(share).atan()),
            Form::Vertical { .. } => [-FRAC_PI_2, FRAC_PI_2],
            Form::Taut | Form::TooShort => {
                [self.rise().atan2((self.chain.to - self.chain.from).dot(self.across)); 2]
            }
        }
    }

    /// `count` points evenly spaced along the chain. The first and last are exactly its ends.
    pub fn points(&self, count: usize) -> Result<impl ExactSizeIterator<Item = DVec3>> {
        check::whole("count", count, 2, limits::POINTS)?;
        let Chain { from, to, .. } = self.chain;
        let length = self.length();
        let rise = self.rise();
        let spacing = ((count - 1) as f64).recip();
        let along_curve = self.profile().map(|profile| profile.by_arc_length());
        Ok((0..count).map(move |index| {
            let share = index as f64 * spacing;
            if index == 0 {
                from
            } else if index == count - 1 {
                to
            } else if let Some(along_curve) = &along_curve {
                let (across, height) = along_curve(share * length);
                self.place(across, height)
            } else if let Form::Vertical { .. } = self.form {
                // Straight down from one end, and straight up to the other.
                self.place(0.0, (-share * length).max(rise - (1.0 - share) * length))
            } else {
                from + share * (to - from)
            }
        }))
    }

    pub(super) fn profile(&self) -> Option<Profile> {
        if let Form::Hanging { profile, .. } = self.form { Some(profile) } else { None }
    }

    /// The height above `from`, along up, at a `share` of the way across.
    pub(super) fn height(&self, share: f64) -> f64 {
        self.profile().map_or(share * self.rise(), |profile| profile.height(share))
    }

    fn rise(&self) -> f64 {
        (self.chain.to - self.chain.from).dot(self.chain.up)
    }

    #[inline]
    fn place(&self, across: f64, height: f64) -> DVec3 {
        self.chain.from + (across * self.across + height * self.chain.up)
    }
}
