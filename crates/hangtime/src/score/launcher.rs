use std::f64::consts::{FRAC_PI_2, PI};

use crate::limits::{self, SMALLEST};
use crate::order::sort_by_number;
use crate::{Error, Result, check};

/// A ball that is rolled between one wheel and a hood leaves at half the speed of the wheel's rim, less some slip.
const SHARE_OF_RIM_SPEED: f64 = 0.45;

/// A value against a control: linear between its points, and carried straight on past its ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Line(Vec<[f64; 2]>);

/// What a launcher's controls do to a ball.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Launcher {
    /// The name of the control that sets the launch speed.
    pub flywheel: String,
    /// The launch speed against that.
    pub speed: Line,
    /// The name of the control that sets the pitch, unless that is fixed.
    pub hood: Option<String>,
    /// The pitch against that, in radians above the horizontal.
    pub pitch: Line,
}

impl Line {
    /// A line through `[control, value]` points in any order. One point is a constant. `field` is for errors.
    pub fn new(field: &'static str, mut points: Vec<[f64; 2]>) -> Result<Self> {
        check::count(field, points.len(), 1, limits::TABLE_ROWS)?;
        points.as_flattened().iter().try_for_each(|&number| check::number(field, number))?;
        sort_by_number(&mut points, |[control, _]| *control);
        points.dedup();
        if points.windows(2).any(|pair| pair[1][0] - pair[0][0] < SMALLEST) {
            return Err(Error::invalid(
                field,
                format!("`{field}` has two values for one setting; keep one."),
            ));
        }
        Ok(Self(points))
    }

    /// The same value at every setting.
    pub fn constant(value: f64) -> Self {
        Self(vec![[0.0, value]])
    }

    /// The points, by ascending control.
    pub fn points(&self) -> &[[f64; 2]] {
        &self.0
    }

    /// The value at a `setting`.
    #[inline]
    pub fn at(&self, setting: f64) -> f64 {
        if let [[_, only]] = self.0[..] {
            return only;
        }
        let after = self.0.partition_point(|point| point[0] <= setting).clamp(1, self.0.len() - 1);
        let ([start, first], [end, last]) = (self.0[after - 1], self.0[after]);
        first + (last - first) * (setting - start) / (end - start)
    }

    /// The setting against the value, if the value only rises or only falls.
    pub(super) fn inverse(&self) -> Option<Self> {
        let goes = |sign: f64| self.0.windows(2).all(|pair| sign * (pair[1][1] - pair[0][1]) > 0.0);
        let swapped = self.0.iter().map(|&[setting, value]| [value, setting]).collect();
        (self.0.len() > 1 && (goes(1.0) || goes(-1.0))).then(|| Self::new("", swapped).ok())?
    }

    /// Refuses pitches that are surely in degrees.
    pub(super) fn check_pitches(&self, field: &'static str) -> Result<()> {
        if self.0.iter().all(|point| point[1].abs() <= PI) {
            return Ok(());
        }
        Err(Error::invalid(field, format!("`{field}` must be in radians; a right angle is π/2.")))
    }
}

impl Launcher {
    /// A launcher with a fixed `pitch`.
    pub fn new(flywheel: &str, speed: Line, pitch: f64) -> Self {
        Self { flywheel: flywheel.into(), speed, hood: None, pitch: Line::constant(pitch) }
    }

    /// A guess at one that is not yet built. Its controls are `flywheel_rpm`, and `pitch_deg` above the horizontal.
    pub fn with_wheel(diameter: f64) -> Result<Self> {
        check::positive("wheel_diameter", diameter)?;
        let speed_at_60_rpm = SHARE_OF_RIM_SPEED * PI * diameter;
        Ok(Self {
            flywheel: "flywheel_rpm".into(),
            speed: Line(vec![[0.0, 0.0], [60.0, speed_at_60_rpm]]),
            hood: Some("pitch_deg".into()),
            pitch: Line(vec![[0.0, 0.0], [90.0, FRAC_PI_2]]),
        })
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.hood.is_none() && self.pitch.0.len() > 1 {
            return Err(Error::invalid(
                "launcher.hood",
                "`launcher.hood` is missing, so `launcher.pitch` must be a number.",
            ));
        } else if self.hood.as_ref() == Some(&self.flywheel) {
            return Err(Error::invalid(
                "launcher.hood",
                "`launcher.hood` must not be the flywheel's control.",
            ));
        }
        check::number("launcher.pitch", self.pitch.0[0][1])?;
        self.pitch.check_pitches("launcher.pitch")
    }
}
