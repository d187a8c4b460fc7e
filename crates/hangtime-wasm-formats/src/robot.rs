//! `robot_code`.

use hangtime_formats::robot::{Adapter, Language, NamedTable, RobotCode};
use hangtime_js::shared::{FiringTable, ThresholdFields, TurretSettings};
use hangtime_js::{self as js, Answer, Entries, Error, Result, Vector, choice, request};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::score::fields::ScoringFields;

choice! {
    /// The language to write.
    RobotLanguage -> Language {
        Java = "java" => Language::Java,
        Cpp = "cpp" => Language::Cpp,
        Python = "python" => Language::Python,
    }
}

choice! {
    /// A library whose pose and velocity the code is also to take.
    RobotAdapter -> Adapter {
        Wpilib2026 = "wpilib2026" => Adapter::Wpilib2026,
        Wpilib2027 = "wpilib2027" => Adapter::Wpilib2027,
    }
}

request! {
    /// What to build into the file, apart from its tables. Lengths here are in metres, whatever `distance_unit` is.
    RobotSettings extends thresholds: ThresholdFields {
        language: RobotLanguage,
    } optional {
        /// For Java, such as "frc.robot".
        package: String,
        /// Default "ShotSolver".
        class_name: String,
        /// The unit of every length that the code takes and gives, such as "in". Default "m".
        distance_unit: String,
        adapter: RobotAdapter,
        launcher_offset: Vector,
        latency: f64,
        linear_drag: f64,
        turret: TurretSettings,
    }
}

request! {
    /// Give one of `table` and `tables`. With a `launcher`, the first table has its chances of scoring.
    RobotCodeRequest extends settings: RobotSettings, scoring: ScoringFields {} optional {
        table: FiringTable,
        /// By name. The robot starts with the first.
        tables: Entries<FiringTable>,
        /// By a table's name: its own goal, and any launcher.
        goals: Entries<ScoringFields>,
    }
}

impl RobotCodeRequest {
    /// Another table's goal is not the first's, so its shots must not be held by that one's chances.
    fn named(&self, name: &str, table: &FiringTable, is_first: bool) -> Result<NamedTable> {
        let own =
            self.goals.iter().flat_map(|goals| &goals.0).find(|(own, _)| own == name).map(|(_, goal)| goal);
        let scored = own.or(is_first.then_some(&self.scoring)).filter(|fields| fields.launcher.is_some());
        Ok(NamedTable {
            name: name.into(),
            table: table.build()?,
            time_source: table.curves().time_source,
            goal_radius: own.unwrap_or(&self.scoring).range.goal_radius,
            scoring: scored.map(ScoringFields::build).transpose()?,
        })
    }

    fn tables(&self) -> Result<Vec<NamedTable>> {
        let is_table =
            |name: &String| self.tables.iter().flat_map(|tables| &tables.0).any(|(own, _)| own == name);
        if let Some((stray, _)) =
            self.goals.iter().flat_map(|goals| &goals.0).find(|(name, _)| !is_table(name))
        {
            return Err(Error::invalid(
                "goals",
                format!("`goals` has “{stray:.40}”, which is not among the `tables`."),
            ));
        }
        match (&self.table, &self.tables) {
            (Some(_), Some(_)) => Err(Error::clash("tables", "table")),
            (None, None) => {
                Err(Error::invalid("table", "`table` is missing; give it, or several as `tables`."))
            }
            (Some(table), None) => Ok(vec![self.named("main", table, true)?]),
            (None, Some(tables)) => {
                let in_tables =
                    |name: &str, error: Error| error.renamed("table", &format!("tables.{name:.40}"));
                tables
                    .0
                    .iter()
                    .enumerate()
                    .map(|(index, (name, table))| {
                        self.named(name, table, index == 0).map_err(|error| in_tables(name, error))
                    })
                    .collect()
            }
        }
    }
}

/// Writes tables and their solver as one source file.
#[wasm_bindgen]
pub fn robot_code(request: Ts<RobotCodeRequest>) -> Answer<String> {
    js::call(&request, |request, dimension| {
        if dimension != 2 {
            return Err(Error::invalid("launcher_offset", "`launcher_offset` must be [forward, left]."));
        }
        let settings = &request.settings;
        let code = RobotCode {
            tables: &request.tables()?,
            language: settings.language.value(),
            package: settings.package.as_deref(),
            class_name: settings.class_name.as_deref(),
            distance_unit: settings.distance_unit.as_deref(),
            adapter: settings.adapter.map(RobotAdapter::value),
            launcher_offset: Vector::planar(settings.launcher_offset),
            latency: settings.latency.unwrap_or(0.0),
            linear_drag: settings.linear_drag.unwrap_or(0.0),
            turret: settings.turret.as_ref().map(TurretSettings::build).unwrap_or_default(),
            thresholds: settings.thresholds.build()?,
        };
        Ok(code.write()?)
    })
}
