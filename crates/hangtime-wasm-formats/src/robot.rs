//! `robot_code`.

use hangtime_formats::robot::{Language, RobotCode};
use hangtime_js::shared::{FiringTable, ThresholdFields};
use hangtime_js::{self as js, Answer, Error, Vector, choice, request};
use tsify::Ts;
use wasm_bindgen::prelude::*;

choice! {
    /// The language to write.
    RobotLanguage -> Language {
        Java = "java" => Language::Java,
        Cpp = "cpp" => Language::Cpp,
        Python = "python" => Language::Python,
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
