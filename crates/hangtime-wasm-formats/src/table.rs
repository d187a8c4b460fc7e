//! `find_lists`, `read_table`, and the lab's editing and saving of one.

use hangtime_formats::table::{self, Curves, Edited, MOST_BYTES, Options, ReadError, Rereading};
use hangtime_js::shared::{ColumnRole, FiringTable, ImportedTable, TableColumn};
use hangtime_js::{self as js, Answer, Entries, Error, Result, choice, request};
use js_sys::{ArrayBuffer, JsString, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

choice! {
    /// The mark before a number's fraction.
    DecimalMark -> char {
        Point = "." => '.',
        Comma = "," => ',',
    }
}

request! {
    /// Answers to what an input may leave open. An error's `field` names the one that is needed.
    ReadOptions {} optional {
        /// A name for each column in order. An empty name drops its column.
        columns: Vec<String>,
        /// A role for each column in order, whatever its name suggests.
        roles: Vec<ColumnRole>,
        /// A unit for each column in order, or "" to leave it as it is.
        units: Vec<String>,
        /// Such as "in", for distances that do not carry their own unit.
        distance_unit: String,
        /// Such as "ms", or "frames".
        time_unit: String,
        /// Frames a second, for times in frames.
        frame_rate: f64,
        /// Values for names that source code uses.
        constants: Entries<f64>,
        /// The names of the lists that make the table, as `find_lists` gives them.
        lists: Vec<String>,
        /// Or which of the tables that an error offered to read.
        table: String,
        decimal: DecimalMark,
        /// A constant time of flight, for a table that has none.
        time_of_flight: f64,
    }
}

/// A table, with notes on the units and columns that were guessed, and on what was left out.
#[derive(Serialize, Tsify)]
pub struct ReadResult {
    table: ImportedTable,
    /// What it was made from, in the order that `columns`, `roles` and `units` follow.
    columns: Vec<TableColumn>,
    /// The names of the lists that are no part of it.
    left_out: Vec<String>,
    notes: Vec<String>,
}

/// Every list of numbers in an input, in its order.
#[derive(Serialize, Tsify)]
pub struct FindResult {
    lists: Vec<FoundList>,
}

/// A list of numbers, whatever it is about.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FoundList {
    /// No other list in the input has it.
    name: String,
    line: usize,
    /// As written, in their own units. A cell that could not be worked out is null.
    rows: Vec<Vec<Option<f64>>>,
    /// Whether it is part of the likeliest table.
    likely: bool,
}

/// The input's bytes, refused before they are copied if there are too many.
fn bytes(input: &JsValue) -> Result<Vec<u8>> {
    let fits = |length: u32| {
        if length as usize <= MOST_BYTES { Ok(()) } else { Err(Error::from(ReadError::too_large())) }
    };
    if let Some(text) = input.dyn_ref::<JsString>() {
        return fits(text.length()).map(|()| String::from(text).into_bytes());
    }
    let bytes = input
        .dyn_ref::<ArrayBuffer>()
        .map(|buffer| Uint8Array::new(buffer))
        .or_else(|| input.clone().dyn_into().ok());
    let bytes: Uint8Array = bytes.ok_or_else(|| {
        Error::invalid("input", "The input must be a string, a Uint8Array or an ArrayBuffer.")
    })?;
    fits(bytes.length()).map(|()| bytes.to_vec())
}

/// Reads a firing table from CSV, TSV, Markdown, JSON, Java, Kotlin, C++ or Python.
#[wasm_bindgen]
pub fn read_table(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] input: JsValue,
    options: Ts<ReadOptions>,
) -> Answer<Ts<ReadResult>> {
    js::answer(&options, |given, _| {
        let options = Options {
            columns: given.columns.clone(),
            roles: given.roles.as_ref().map(|roles| roles.iter().map(|role| role.value()).collect()),
            units: given.units.clone(),
            frame_rate: given.frame_rate,
            distance_unit: given.distance_unit.clone(),
            time_unit: given.time_unit.clone(),
            constants: given.constants.as_ref().map_or(Vec::new(), |constants| constants.0.clone()),
            lists: given.lists.clone(),
            table: given.table.clone(),
            decimal: given.decimal.map(DecimalMark::value),
            time_of_flight: given.time_of_flight,
        };
        let imported = table::read(&bytes(&input)?, &options)?;
        let columns = imported.columns.into_iter().map(Into::into).collect();
        Ok(ReadResult {
            table: imported.curves.into(),
            columns,
            left_out: imported.left_out,
            notes: imported.notes,
        })
    })
}

/// Finds every list of numbers in such an input.
#[wasm_bindgen]
pub fn find_lists(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] input: JsValue,
) -> Answer<Ts<FindResult>> {
    let found = table::find_lists(&bytes(&input)?).map_err(Error::from)?;
    let list =
        |table::FoundList { name, line, rows, is_likely }| FoundList { name, line, rows, likely: is_likely };
    js::result(&FindResult { lists: found.into_iter().map(list).collect() })
}

/// A table as the text of a file.
#[wasm_bindgen]
pub fn write_table(table: Ts<FiringTable>, json: bool) -> Answer<String> {
    js::call(&table, |table, _| {
        let (time_source, table) = (table.curves().time_source, table.build()?);
        let controls = table.controls().iter().map(|(name, curve)| (name.clone(), curve.points().to_vec()));
        let curves = Curves {
            time_of_flight: Some(table.time_of_flight().points().to_vec()),
            time_source,
            controls: controls.collect(),
        };
        Ok(if json { table::to_json(&curves) } else { table::to_csv(&curves) })
    })
}

/// A file's text, for the lab to keep.
#[wasm_bindgen]
pub fn text_of(#[wasm_bindgen(unchecked_param_type = "Uint8Array")] input: JsValue) -> Answer<String> {
    Ok(table::text_of(&bytes(&input)?).map_err(Error::from)?)
}

request! {
    /// A table as it was read, and as it was then edited.
    EditedTable {
        read: FiringTable,
        edited: FiringTable,
    } optional {}
}

request! {
    /// A new reading of a source, and the earlier ones from the latest back.
    MergeRequest {
        reading: FiringTable,
        earlier: Vec<EditedTable>,
        is_same_text: bool,
    } optional {}
}

/// The reading with its edits.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Merged {
    /// Null if the reading has nothing in common with the earlier ones.
    table: Option<ImportedTable>,
}

/// Carries edits over to a new reading.
#[wasm_bindgen]
pub fn with_edits(request: Ts<MergeRequest>) -> Answer<Ts<Merged>> {
    js::answer(&request, |request, _| {
        let pair = |pair: &EditedTable| Edited { read: pair.read.curves(), edited: pair.edited.curves() };
        let earlier: Vec<Edited> = request.earlier.iter().map(pair).collect();
        let kind = if request.is_same_text { Rereading::OtherOptions } else { Rereading::OtherText };
        Ok(Merged { table: table::with_edits(&request.reading.curves(), &earlier, kind).map(Into::into) })
    })
}
