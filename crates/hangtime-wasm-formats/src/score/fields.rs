//! The fields that the calls about scoring have in common.

use hangtime::score::{self, Line, Range, Scoring};
use hangtime_js::{Error, FromJs, Reader, Result, request};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

request! {
    /// The ball, the goal and the air, in metres and seconds. Every call needs the heights, and a chance needs the radii.
    RangeFields {} optional {
        release_height: f64,
        goal_height: f64,
        goal_radius: f64,
        ball_radius: f64,
        /// Default 9.80665.
        gravity: f64,
        quadratic_drag: f64,
        /// Positive for backspin.
        magnus: f64,
    }
}

request! {
    /// What a table's controls do. Its rows are joined by straight lines, which carry on past the ends.
    Launcher {
        /// The name of the control that sets the launch speed.
        flywheel: String,
        /// `[flywheel, metres a second]` rows.
        speed: Vec<[f64; 2]>,
        /// `[hood, radians]` rows; or with no hood, a number.
        pitch: NumberOrCurve,
    } optional {
        /// The name of the control that sets the pitch.
        hood: String,
    }
}

request! {
    /// Standard deviations from one shot to the next. The defaults are guesses.
    Scatter {} optional {
        /// As a share of the launch speed. Default 0.015.
        speed: f64,
        /// In radians. Default 0.7°.
        pitch: f64,
        /// In radians. Default 0.7°.
        yaw: f64,
        /// Between the truth and what the robot believes, in metres along each axis. Default 0.05.
        position: f64,
        /// The same in metres a second. Default 0.1.
        velocity: f64,
    }
}

request! {
    /// All that decides whether a table's shots score.
    ScoringFields extends range: RangeFields {} optional {
        launcher: Launcher,
        scatter: Scatter,
    }
}

/// One value, or rows of them.
#[derive(Clone, Serialize, Tsify)]
#[serde(untagged)]
#[allow(missing_docs, reason = "each variant stands for the value of its name")]
pub enum NumberOrCurve {
    Number(f64),
    Curve(Vec<[f64; 2]>),
}

impl Default for NumberOrCurve {
    fn default() -> Self {
        Self::Number(0.0)
    }
}

impl FromJs for NumberOrCurve {
    fn from_js(value: &JsValue, reader: &mut Reader) -> Result<Self> {
        if value.is_object() {
            Vec::from_js(value, reader).map(Self::Curve)
        } else {
            f64::from_js(value, reader).map(Self::Number)
        }
    }
}

impl NumberOrCurve {
    pub(super) fn points(&self) -> Vec<[f64; 2]> {
        match self {
            Self::Number(value) => vec![[0.0, *value]],
            Self::Curve(points) => points.clone(),
        }
    }

    pub(super) fn line(&self, field: &'static str) -> Result<Line> {
        Ok(Line::new(field, self.points())?)
    }
}

pub(super) fn needed<T>(field: &str, value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Error::invalid(field, format!("`{field}` is missing.")))
}

impl RangeFields {
    /// A radius that is not given is 0.
    pub(super) fn build(&self) -> Result<Range> {
        let heights =
            (needed("release_height", self.release_height)?, needed("goal_height", self.goal_height)?);
        let mut range = Range::new(
            heights.0,
            heights.1,
            self.goal_radius.unwrap_or(0.0),
            self.ball_radius.unwrap_or(0.0),
        );
        range.gravity = self.gravity.unwrap_or(range.gravity);
        range.quadratic_drag = self.quadratic_drag.unwrap_or(0.0);
        range.magnus = self.magnus.unwrap_or(0.0);
        Ok(range)
    }
}

impl Launcher {
    pub(super) fn build(&self) -> Result<score::Launcher> {
        let mut launcher =
            score::Launcher::new(&self.flywheel, Line::new("launcher.speed", self.speed.clone())?, 0.0);
        launcher.pitch = self.pitch.line("launcher.pitch")?;
        launcher.hood.clone_from(&self.hood);
        Ok(launcher)
    }
}

impl ScoringFields {
    pub(crate) fn build(&self) -> Result<Scoring> {
        let launcher = needed("launcher", self.launcher.as_ref())?.build()?;
        let mut scoring = Scoring::new(self.range.build()?, launcher);
        needed("goal_radius", self.range.goal_radius)?;
        needed("ball_radius", self.range.ball_radius)?;
        if let Some(given) = &self.scatter {
            let scatter = &mut scoring.scatter;
            scatter.speed = given.speed.unwrap_or(scatter.speed);
            scatter.pitch = given.pitch.unwrap_or(scatter.pitch);
            scatter.yaw = given.yaw.unwrap_or(scatter.yaw);
            scatter.position = given.position.unwrap_or(scatter.position);
            scatter.velocity = given.velocity.unwrap_or(scatter.velocity);
        }
        Ok(scoring)
    }
}
