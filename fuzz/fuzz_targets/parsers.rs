//! No input may panic or hang a parser, and any table that comes out must be one that the solver takes.

#![no_main]

use hangtime::shot::Curve;
use hangtime_formats::quantity::{self, Kind};
use hangtime_formats::table::{self, Options};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let named = Options { columns: Some(vec!["distance".into(), "tof".into()]), ..Options::default() };
    for options in [Options::default(), named] {
        if let Ok(table::Imported { curves, .. }) = table::read(bytes, &options) {
            for points in curves.controls.into_iter().map(|(_, points)| points).chain(curves.time_of_flight) {
                Curve::new("curve", points).unwrap();
            }
        }
    }
    let _ = quantity::read("field", &String::from_utf8_lossy(bytes), Kind::Velocity, 60.0);
});
