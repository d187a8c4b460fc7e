use hangtime::shot::{Curve, Table};
use hangtime_formats::table::{self, Column, Curves, Offer, Role};
use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;

use crate::{Entries, Error, Result, choice, object, request};

choice! {
    /// Where times of flight came from, if not from timing shots.
    TimeSource -> table::TimeSource {
        Estimated = "estimated" => table::TimeSource::Estimated,
        Simulated = "simulated" => table::TimeSource::Simulated,
        Assumed = "assumed" => table::TimeSource::Assumed,
    }
}

choice! {
    /// What a column is to the table.
    ColumnRole -> Role {
        Distance = "distance" => Role::Distance,
        Time = "time" => Role::Time,
        Control = "control" => Role::Control,
        Ignored = "ignored" => Role::Ignored,
    }
}

request! {
    /// Curves of `[distance, value]` rows. Each has its own distances, is linear between them, and is clamped at its ends.
    FiringTable {} optional {
        /// In seconds. Solving needs it; a table that was read may lack it.
        time_of_flight: Vec<[f64; 2]>,
        /// Left out for times that were measured. Saved tables and robot code repeat it.
        time_source: TimeSource,
        controls: Entries<Vec<[f64; 2]>>,
    }
}

/// A table in metres and seconds, by ascending distance.
#[derive(Serialize, Tsify)]
pub struct ImportedTable {
    #[serde(skip_serializing_if = "Option::is_none")]
    time_of_flight: Option<Vec<[f64; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "TimeSource")]
    time_source: Option<&'static str>,
    #[serde(serialize_with = "crate::as_it_is")]
    #[tsify(type = "Record<string, [number, number][]>")]
    controls: Object,
}

/// One of an input's columns. A map has two: its keys and its values.
#[derive(Serialize, Tsify)]
pub struct TableColumn {
    /// Empty if the input gives none.
    name: String,
    #[tsify(type = "ColumnRole")]
    role: &'static str,
    line: usize,
    /// Its first few cells.
    first: Vec<String>,
    /// Whether every cell carries its own unit, so that none can be given.
    has_units: bool,
}

/// One of several tables in an input.
#[derive(Serialize, Tsify)]
pub struct TableCandidate {
    name: String,
    line: usize,
    /// The cells of its first few rows.
    rows: Vec<Vec<String>>,
    /// The names of the lists that it is made of.
    lists: Vec<String>,
}

impl FiringTable {
    /// The table that the solver takes, which must have times.
    pub fn build(&self) -> Result<Table> {
        let advice = "`table` has no `time_of_flight`; measure some, or use `estimate_times`.";
        let times = self.time_of_flight.clone().ok_or_else(|| Error::invalid("table", advice))?;
        Ok(Table::new(Curve::new("`time_of_flight`", times)?, self.controls()?)?)
    }

    /// The controls, checked.
    pub fn controls(&self) -> Result<Vec<(String, Curve)>> {
        let control = |(name, points): &(String, Vec<[f64; 2]>)| {
            Ok((name.clone(), Curve::new(&format!("“{name}”"), points.clone())?))
        };
        self.controls.iter().flat_map(|controls| &controls.0).map(control).collect()
    }

    /// The rows as they were given.
    pub fn curves(&self) -> Curves {
        Curves {
            time_of_flight: self.time_of_flight.clone(),
            time_source: self.time_source.map(TimeSource::value),
            controls: self.controls.as_ref().map_or(Vec::new(), |controls| controls.0.clone()),
        }
    }
}

impl From<Curves> for ImportedTable {
    fn from(Curves { time_of_flight, time_source, controls }: Curves) -> Self {
        let rows = |points| serde_wasm_bindgen::to_value::<Vec<[f64; 2]>>(points).unwrap_or_default();
        Self {
            time_of_flight,
            time_source: time_source.map(table::TimeSource::name),
            controls: object(controls.iter().map(|(name, points)| (name, rows(points)))),
        }
    }
}

impl From<Column> for TableColumn {
    fn from(Column { name, role, line, first, has_units }: Column) -> Self {
        let role = match role {
            Role::Distance => "distance",
            Role::Time => "time",
            Role::Control => "control",
            Role::Ignored => "ignored",
        };
        Self { name, role, line, first, has_units }
    }
}

impl From<Offer> for TableCandidate {
    fn from(Offer { name, line, rows, lists }: Offer) -> Self {
        Self { name, line, rows, lists }
    }
}
