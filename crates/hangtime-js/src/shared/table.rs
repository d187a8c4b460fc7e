use hangtime::shot::{Curve, Table};
use hangtime_formats::table::Curves;
use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;

use crate::{Entries, Error, Result, object, request};

request! {
    /// Curves of `[distance, value]` rows. Each has its own distances, is linear between them, and is clamped at its ends.
    FiringTable {} optional {
        /// In seconds. Solving needs it; a table that was read may lack it.
        time_of_flight: Vec<[f64; 2]>,
        controls: Entries<Vec<[f64; 2]>>,
    }
}

/// A table in metres and seconds, by ascending distance.
#[derive(Serialize, Tsify)]
pub struct ImportedTable {
    #[serde(skip_serializing_if = "Option::is_none")]
    time_of_flight: Option<Vec<[f64; 2]>>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Record<string, [number, number][]>")]
    controls: Object,
}

impl FiringTable {
    /// The table that the solver takes, which must have times.
    pub fn build(&self) -> Result<Table> {
        let Curves { time_of_flight, controls } = self.curves();
        let missing = || {
            Error::invalid(
                "table",
                "`table` has no `time_of_flight`; measure some, or give one row as a constant.",
            )
        };
        let times = Curve::new("`time_of_flight`", time_of_flight.ok_or_else(missing)?)?;
        let control =
            |(name, points): (String, _)| Curve::new(&format!("“{name}”"), points).map(|curve| (name, curve));
        Ok(Table::new(times, controls.into_iter().map(control).collect::<hangtime::Result<_>>()?)?)
    }

    /// The rows as they were given.
    pub fn curves(&self) -> Curves {
        Curves {
            time_of_flight: self.time_of_flight.clone(),
            controls: self.controls.as_ref().map_or(Vec::new(), |controls| controls.0.clone()),
        }
    }
}

impl From<Curves> for ImportedTable {
    fn from(Curves { time_of_flight, controls }: Curves) -> Self {
        let rows = |points| serde_wasm_bindgen::to_value::<Vec<[f64; 2]>>(points).unwrap_or_default();
        Self { time_of_flight, controls: object(controls.iter().map(|(name, points)| (name, rows(points)))) }
    }
}
