//! `robot_code`.

use hangtime::shot::Thresholds;
use hangtime_formats::robot::{Language, RobotCode};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::table::FiringTable;
use crate::js::{self, Answer, Error, Result, Vector, choice, request};

choice! {
    /// The language to write.
    RobotLanguage -> Language {
        Java = "java" => Language::Java,
        Cpp = "cpp" => Language::Cpp,
        Python = "python" => Language::Python,
    }
}

request! {
    /// The robot speeds and stabilities above which to warn, and to hold fire.
    ThresholdFields {} optional {
        /// Default 3.
        warn_speed: f64,
        /// Default 4.5.
        hold_speed: f64,
        /// Default 0.5.
        warn_stability: f64,
        /// Default 0.8.
        hold_stability: f64,
    }
}

request! {
    /// What to build into the file.
    RobotCodeRequest extends thresholds: ThresholdFields {
        table: FiringTable,
        language: RobotLanguage,
    } optional {
        /// For Java, such as "frc.robot".
        package: String,
        launcher_offset: Vector,
        latency: f64,
        linear_drag: f64,
    }
}

impl ThresholdFields {
    pub(crate) fn build(&self) -> Result<Thresholds> {
        let mut thresholds = Thresholds::default();
        thresholds.warn_speed = self.warn_speed.unwrap_or(thresholds.warn_speed);
        thresholds.hold_speed = self.hold_speed.unwrap_or(thresholds.hold_speed);
        thresholds.warn_stability = self.warn_stability.unwrap_or(thresholds.warn_stability);
        thresholds.hold_stability = self.hold_stability.unwrap_or(thresholds.hold_stability);
        thresholds.check()?;
        Ok(thresholds)
    }
}

/// Writes a table and its solver as one source file.
#[wasm_bindgen]
pub fn robot_code(request: Ts<RobotCodeRequest>) -> Answer<String> {
    js::call(&request, |request, dimension| {
        if dimension != 2 {
            return Err(Error::invalid("launcher_offset", "`launcher_offset` must be [forward, left]."));
        }
        let code = RobotCode {
            table: &request.table.build()?,
            language: request.language.value(),
            package: request.package.as_deref(),
            launcher_offset: Vector::planar(request.launcher_offset),
            latency: request.latency.unwrap_or(0.0),
            linear_drag: request.linear_drag.unwrap_or(0.0),
            thresholds: request.thresholds.build()?,
        };
        Ok(code.write()?)
    })
}
