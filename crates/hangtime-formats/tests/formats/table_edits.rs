//! Edits to a table outlive another reading of its source.

use hangtime_formats::table::{Curves, Edited, Options, Rereading, TimeSource, read, with_edits};

const SOURCE: &str = "distance,tof,hood\n1,0.8,10\n2,0.9,20\n4,1.2,40";

fn reading(source: &str, options: &Options) -> Curves {
    read(source.as_bytes(), options).unwrap().curves
}

/// One cell changed, one row removed and one added.
fn earlier() -> [Edited; 1] {
    let edited = Curves {
        time_of_flight: Some(vec![[1.0, 0.85], [4.0, 1.2], [5.0, 1.5]]),
        time_source: None,
        controls: vec![("hood".into(), vec![[1.0, 10.0], [4.0, 44.0], [5.0, 50.0]])],
    };
    [Edited { read: reading(SOURCE, &Options::default()), edited }]
}

fn reread(options: &Options) -> Curves {
    with_edits(&reading(SOURCE, options), &earlier(), Rereading::OtherOptions).unwrap()
}

fn texts(texts: &[&str]) -> Option<Vec<String>> {
    Some(texts.iter().map(|&text| text.into()).collect())
}

#[test]
fn edits_outlive_a_new_name_or_unit() {
    let [Edited { edited, .. }] = earlier();
    assert_eq!(reread(&Options::default()), edited);
    for (options, name) in [
        (Options { columns: texts(&["distance", "tof", "pivot"]), ..Options::default() }, "pivot"),
        (Options { units: texts(&["", "", "degrees"]), ..Options::default() }, "hood_degrees"),
    ] {
        let controls = vec![(name.into(), edited.controls[0].1.clone())];
        assert_eq!(reread(&options), Curves { controls, ..edited.clone() });
    }
}

#[test]
fn what_was_read_is_converted_and_what_was_typed_stays() {
    let table = reread(&Options { distance_unit: Some("cm".into()), ..Options::default() });
    assert_eq!(table.time_of_flight.unwrap(), [[0.01, 0.85], [0.04, 1.2], [5.0, 1.5]]);
}

#[test]
fn a_mended_text_keeps_the_edits_to_its_other_rows() {
    let mended =
        reading(&format!("{}\n6,1.7,60", SOURCE.replace("1,0.8,10", "1,0.7,10")), &Options::default());
    let table = with_edits(&mended, &earlier(), Rereading::OtherText).unwrap();
    assert_eq!(table.time_of_flight.unwrap(), [[1.0, 0.7], [4.0, 1.2], [5.0, 1.5], [6.0, 1.7]]);
    assert_eq!(table.controls[0].1, [[1.0, 10.0], [4.0, 44.0], [5.0, 50.0], [6.0, 60.0]]);
}

#[test]
fn another_table_takes_no_edits() {
    let other = reading("distance,tof,hood\n1,0.5,15\n3,0.9,22\n4,1.1,31", &Options::default());
    for kind in [Rereading::OtherOptions, Rereading::OtherText] {
        assert_eq!(with_edits(&other, &earlier(), kind), None);
    }
}

#[test]
fn estimated_times_last_only_while_the_distances_do() {
    let source = "distance,rpm\n1,2000\n3,3000";
    let read = reading(source, &Options::default());
    let times = Some(vec![[1.0, 0.8], [3.0, 1.1]]);
    let edited = Curves { time_of_flight: times, time_source: Some(TimeSource::Estimated), ..read.clone() };
    let earlier = [Edited { read: read.clone(), edited: edited.clone() }];
    assert_eq!(with_edits(&read, &earlier, Rereading::OtherOptions), Some(edited));
    let in_feet = reading(source, &Options { distance_unit: Some("ft".into()), ..Options::default() });
    assert_eq!(with_edits(&in_feet, &earlier, Rereading::OtherOptions).unwrap().time_of_flight, None);
}
