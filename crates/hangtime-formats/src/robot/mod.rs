//! Firing tables and their solver, as one source file that a robot can run.
//!
//! The solver is the code in `source`, which compiles and is linted as it stands. Only its `settings` and its `tables`
//! are written here. The tests run each language against `iterate_shot`.

mod adapter;
mod goals;
mod names;
mod settings;
mod tables;

pub use adapter::Adapter;
use hangtime::glam::DVec2;
use hangtime::score::Scoring;
use hangtime::shot::{Curve, Launcher, MovingShot, Table, Thresholds, Turret};
use hangtime::{Error, Result};
use settings::Lengths;

use crate::table::TimeSource;

/// The most tables in one file.
const MOST_TABLES: usize = 16;
/// A class's static initialiser holds 64 kB of bytecode, and each row takes 19 bytes of it.
const MOST_JAVA_ROWS: usize = 3000;
/// A table's chances take as much of it as this many rows.
const ROWS_OF_CHANCES: usize = 300;

/// The language to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Java 8 or later.
    Java,
    /// C++17, as a header.
    Cpp,
    /// Python 3.9 or later.
    Python,
}

/// A table, and what the robot calls it.
#[derive(Clone, Debug)]
pub struct NamedTable {
    /// Such as "goal" or "pass".
    pub name: String,
    /// In metres and seconds.
    pub table: Table,
    /// Where its times came from, unless they were measured.
    pub time_source: Option<TimeSource>,
    /// How far from the target a shot may land and still score, if there is no `scoring` to say.
    pub goal_radius: Option<f64>,
    /// What gives its chances, if its launcher is known.
    pub scoring: Option<Scoring>,
}

/// A request for robot code. Its lengths are in metres, whatever unit the code is to use.
#[derive(Clone, Copy, Debug)]
pub struct RobotCode<'a> {
    /// The tables to build in. The robot starts with the first. All have the same controls.
    pub tables: &'a [NamedTable],
    /// The language to write.
    pub language: Language,
    /// The Java package, such as `frc.robot`.
    pub package: Option<&'a str>,
    /// In place of `ShotSolver`.
    pub class_name: Option<&'a str>,
    /// The unit of every length in the code, in place of metres.
    pub distance_unit: Option<&'a str>,
    /// A library whose types the code is also to take.
    pub adapter: Option<Adapter>,
    /// The launcher's position in the robot's frame.
    pub launcher_offset: DVec2,
    /// The delay before the shot leaves.
    pub latency: f64,
    /// The rate at which inherited velocity dies away.
    pub linear_drag: f64,
    /// How the launcher is mounted, and how far it can turn.
    pub turret: Turret,
    /// When to warn and to hold fire.
    pub thresholds: Thresholds,
}

impl NamedTable {
    fn control(&self, name: &str) -> Option<&Curve> {
        self.table.controls().iter().find(|(own, _)| own == name).map(|(_, curve)| curve)
    }

    fn curves(&self) -> impl Iterator<Item = &Curve> {
        self.table.controls().iter().map(|(_, curve)| curve).chain([self.table.time_of_flight()])
    }
}

impl Language {
    fn source(self) -> &'static str {
        match self {
            Self::Java => include_str!("source/ShotSolver.java"),
            Self::Cpp => include_str!("source/ShotSolver.h"),
            Self::Python => include_str!("source/shot_solver.py"),
        }
    }
}

impl RobotCode<'_> {
    /// The source text. The user's names appear only as escaped strings and as identifiers made from their letters.
    pub fn write(&self) -> Result<String> {
        self.check()?;
        let lengths = Lengths::named(self.distance_unit)?;
        let source = self.language.source();
        let mut source =
            self.adapter.map_or(source.into(), |adapter| adapter.added_to(source, self.language));
        if let Some(name) = self.class_name {
            source = names::renamed(&source, name, self.language)?;
        }
        source = settings::set(&source, self, lengths);
        // The tables go in last, so that nothing in them is ever taken for part of the source.
        source = tables::set(&source, self.tables, self.language, lengths, &goals::written(self, lengths)?);
        Ok(self.package.map_or(String::new(), |package| format!("package {package};\n\n")) + &source)
    }

    fn check(&self) -> Result<()> {
        let Some(first) = self.tables.first() else {
            return Err(Error::invalid("tables", "`tables` is empty; give it at least one, by name."));
        };
        if self.tables.len() > MOST_TABLES {
            return Err(Error::limit("tables", format!("`tables` may have at most {MOST_TABLES}.")));
        }
        self.tables.iter().try_for_each(|named| check_same_controls(named, first))?;
        let mut shot = MovingShot::new(DVec2::ZERO, Launcher::Table(&first.table));
        shot.launcher_offset = self.launcher_offset;
        shot.latency = self.latency;
        shot.linear_drag = self.linear_drag;
        shot.turret = self.turret;
        for named in self.tables {
            shot.goal_radius = named.goal_radius;
            shot.check()?;
        }
        self.thresholds.check()?;
        if let Some(package) = self.package {
            names::check_package(package, self.language)?;
        }
        let rows: usize =
            self.tables.iter().flat_map(NamedTable::curves).map(|curve| curve.points().len()).sum();
        let rows =
            rows + ROWS_OF_CHANCES * self.tables.iter().filter(|named| named.scoring.is_some()).count();
        if self.language == Language::Java && rows > MOST_JAVA_ROWS {
            let message = format!(
                "A Java class holds {MOST_JAVA_ROWS} rows over all curves, and this has {rows}, counting {ROWS_OF_CHANCES} for each \
                 table's chances; keep fewer."
            );
            return Err(Error::limit(if self.tables.len() == 1 { "table" } else { "tables" }, message));
        }
        Ok(())
    }
}

/// The robot must never be told to fire with a setting that nobody gave.
fn check_same_controls(named: &NamedTable, first: &NamedTable) -> Result<()> {
    for [has, lacks] in [[first, named], [named, first]] {
        if let Some((control, _)) =
            has.table.controls().iter().find(|(name, _)| lacks.control(name).is_none())
        {
            let message = format!(
                "In `tables`, “{:.40}” has the control “{control:.40}”, and “{:.40}” does not. Give every table the \
                     same controls, under the same names.",
                has.name, lacks.name
            );
            return Err(Error::invalid("tables", message));
        }
    }
    Ok(())
}
