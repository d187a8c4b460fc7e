use hangtime::shot::Curve;
use hangtime_formats::table::{Curves, Options, Points, TimeSource, read, to_csv, to_json};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn curve(values: impl Strategy<Value = f64>) -> impl Strategy<Value = Points> {
    prop::collection::btree_map(0..400_u32, values, 1..12)
        .prop_map(|rows| rows.into_iter().map(|(step, value)| [f64::from(step) / 40.0, value]).collect())
}

fn tables() -> impl Strategy<Value = Curves> {
    let value = || {
        prop_oneof![-1e4..1e4, (0..5000).prop_map(f64::from), (0..5000).prop_map(|n| f64::from(n) / 1000.0)]
    };
    let names = prop::sample::subsequence(
        vec![
            "rpm",
            "hood_deg",
            "höhe",
            "range_offset",
            "spin_up_time",
            "distance",
            "notes",
            "index",
            "shot_time",
            "time",
            "tof",
            "passing_rpm",
        ],
        0..4,
    );
    let source = prop::option::of(prop::sample::select(vec![
        TimeSource::Estimated,
        TimeSource::Simulated,
        TimeSource::Assumed,
    ]));
    (curve(0.1..3.0), source, names, prop::collection::vec(curve(value()), 4)).prop_map(
        |(times, time_source, names, curves)| Curves {
            time_of_flight: Some(times),
            time_source,
            controls: names.into_iter().map(String::from).zip(curves).collect(),
        },
    )
}

fn curves(text: &str) -> Result<Curves, String> {
    read(text.as_bytes(), &Options::default()).map(|table| table.curves).map_err(|error| error.message)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 1000, ..Config::default() })]

    #[test]
    fn a_saved_table_reads_back_the_same(table in tables()) {
        prop_assert_eq!(curves(&to_csv(&table)), Ok(table.clone()));
        prop_assert_eq!(curves(&to_json(&table)), Ok(table));
    }

    #[test]
    fn resaving_changes_nothing(table in tables(), separator in prop::sample::select(vec![";", "\t", " | "]), commas: bool, reversed: bool) {
        let saved = to_csv(&table).replace(',', separator).replace('.', if commas { "," } else { "." });
        let mut lines: Vec<&str> = saved.lines().collect();
        if reversed {
            lines[1..].reverse();
        }
        prop_assert_eq!(curves(&format!("\u{feff}Our table\r\n\r\n{}", lines.join("\r\n"))), Ok(table));
    }

    #[test]
    fn any_jumble_gives_an_error_or_a_table_that_the_solver_takes(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40)) {
        match curves(&pieces.concat()) {
            Ok(table) => {
                for points in table.controls.into_iter().map(|(_, points)| points).chain(table.time_of_flight) {
                    prop_assert!(Curve::new("curve", points).is_ok());
                }
            }
            Err(message) => prop_assert!(message.ends_with('.')),
        }
    }
}

const PIECES: &[&str] = &[
    "distance,tof\n",
    "tof.put(1, 2);",
    "1",
    "2.5",
    "1e400",
    "-",
    ",",
    ",",
    ";",
    "\t",
    "\n",
    "\n",
    " ",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "=",
    ":",
    ".",
    "/",
    "*",
    "#",
    "\\",
    "rpm",
    "new ",
    "put",
    "_in",
    "é",
    "<",
    ">",
];
