use hangtime::ErrorCode;
use hangtime_formats::table::{Options, read};

use crate::{assert_settled, assert_usual, refusal, usual};

#[test]
fn spreadsheets_as_people_save_them() {
    assert_usual(&[
        "distance,tof,rpm\r\n1.27,0.82,2100\r\n2.54,0.95,2450",
        "sep=;\nRange [cm];Air time (ms);RPM\n254;950;2 450\n127;820;2 100\n",
        "Range test, week 3\n\nDistance (in),Time of flight (s),RPM,Notes\n50,0.82,\"2,100\",\"low, left (2, 3)\"\n\n100,.95,\"2,450\",\n",
        "| Distance | **ToF** | RPM |\n|---:|:-:|---|\n| 1.27 m | 820 ms | 2100 rpm |\n| 2.54 m | 950 ms | 2450 rpm |",
        "dist (m)   tof (s)   rpm\n  1,27     0,82    2100\n  2,54     0,95    2450",
        "# distance tof rpm\n1.27e0 8.2e-1 2.1e3\n2.54 0.95 2450",
        ",distance,time,rpm\n0,1.27,0.82,2100\n1,2.54,0.95,2450",
        "Distance\tTime\tRPM\nin\tms\trpm\n50\t820\t2100\n100\t950\t2450",
        "Distance\t1.27\t2.54\nTOF\t0.82\t0.95\nRPM\t2100\t2450",
        "distance,tof,rpm\n4' 2\",0.82,2100\n8 ft 4 in,0.95,2450\nAverage,0.885,2275",
        "distance,tof,rpm\n1.27,0.7,1\n# 2,0.9,2300\n1.27,0.82,2100\ndistance,tof,rpm\n2.54,0.95,2450",
        "distance,tof,rpm\n1.27,0.82,\n1.27,,2100\n2.54,0.95,2450\n,,",
    ]);
}

#[test]
fn other_encodings() {
    let text = "Distance (m);Time (s);RPM;Notes\n1,27;0,82;2100;café\n2,54;0,95;2450;";
    let wide = |bytes: fn(u16) -> [u8; 2], mark: &str| {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let narrow = text.chars().map(|c| c as u8).collect();
    for bytes in [wide(u16::to_le_bytes, "\u{feff}"), wide(u16::to_be_bytes, "\u{feff}"), narrow] {
        let bytes: Vec<u8> = bytes;
        assert_eq!(read(&bytes, &Options::default()).unwrap().curves, usual());
    }
    let unmarked: Vec<u8> = wide(u16::to_le_bytes, "");
    assert!(read(&unmarked, &Options::default()).unwrap_err().message.contains("not UTF-8"));
}

#[test]
fn what_is_ambiguous_is_asked_and_can_be_answered() {
    let names = |names: &[&str]| Some(names.iter().map(|&name| name.into()).collect());
    assert_settled("1.27,0.82,2100\n2.54,0.95,2450", "columns", 1, |options| {
        options.columns = names(&["distance", "tof", "rpm"])
    });
    assert_settled("range_ft,dist_m,tof,rpm\n4,1.27,0.82,2100\n8,2.54,0.95,2450", "columns", 1, |options| {
        options.columns = names(&["", "dist_m", "tof", "rpm"]);
    });
    assert_settled("cm\tms\trpm\n127\t820\t2,100\n254\t950\t2,450", "decimal", 2, |options| {
        options.decimal = Some('.')
    });
    assert_settled("distance (px),tof,rpm\n50,0.82,2100\n100,0.95,2450", "distance_unit", 1, |options| {
        options.distance_unit = Some("in".into())
    });
    let two = "Passing\ndistance,tof\n5,1\n9,2\n\nHub\ndistance,tof,rpm\n1.27,0.82,2100\n2.54,0.95,2450";
    assert_settled(two, "table", 7, |options| options.table = Some("Hub".into()));
    assert_eq!(refusal("distance\tflight_ms\n2\t950\n3\t1.100").field, "decimal");
}

#[test]
fn a_bad_cell_names_its_line() {
    for (input, line) in [
        ("distance,tof\n1,0.8\n2,0.9o\n3,1", 3),
        ("rpm,distance\n#DIV/0!,1\n2000,2\n2100,3", 2),
        ("distance,tof,rpm\n\n1,27,0,82,2100", 3),
        ("distance,tof\n1,0.8\n-2,0.9", 3),
        ("distance,tof\n1,0.8\n2 s,0.9", 3),
        ("distance tof rpm\n1 0.8 2000\n2 2100", 3),
    ] {
        assert_eq!(refusal(input).line, Some(line), "{input}");
    }
    assert!(refusal("PK\u{3}\u{4}").message.contains("workbook"));
}

#[test]
fn assumptions_are_noted() {
    let options = Options { time_of_flight: Some(0.9), ..Options::default() };
    let table = read("distance,Hood (°)\n60,1\n60,2\n,3\n90,4".as_bytes(), &options).unwrap();
    assert_eq!(table.curves.controls, [("hood_deg".into(), vec![[60.0, 2.0], [90.0, 4.0]])]);
    for phrase in ["assumed to be 0.9 s", "looks like inches", "is repeated", "Line 4 has no distance"] {
        assert!(table.notes.iter().any(|note| note.contains(phrase)), "{phrase} in {:?}", table.notes);
    }
}

#[test]
fn limits() {
    let rows = |count: usize, row: fn(usize) -> String| (0..count).map(row).collect::<String>();
    let [csv, java]: [fn(usize) -> String; 2] = [|i| format!("{i},1\n"), |i| format!("tof.put({i}, 1);\n")];
    for (head, row) in [("distance,tof\n", csv), ("", java)] {
        let table = read((head.to_string() + &rows(10_000, row)).as_bytes(), &Options::default()).unwrap();
        assert_eq!(table.curves.time_of_flight.unwrap().len(), 10_000);
        assert_eq!(refusal(&(head.to_string() + &rows(10_001, row))).code, ErrorCode::Limit);
    }
    assert_eq!(refusal(&" ".repeat(5_000_001)).code, ErrorCode::Limit);
    assert_eq!(refusal(&"[".repeat(65)).code, ErrorCode::Limit);
}

#[test]
fn too_many_controls_are_refused_from_the_first_rows() {
    let with_controls = |count: usize| {
        let names: String = (0..count).map(|index| format!(",c{index}")).collect();
        let rows: String =
            (1..=100).map(|distance| format!("{distance},1{}\n", ",7".repeat(count))).collect();
        format!("distance,tof{names}\n{rows}")
    };
    let read = |text: String| read(text.as_bytes(), &Options::default());
    assert_eq!(read(with_controls(100)).unwrap().curves.controls.len(), 100);
    // If the last row were reached, its own fault would be reported.
    let error = read(with_controls(101) + &"1,".repeat(200)).unwrap_err();
    assert_eq!(error.message, "The table has more than 100 controls.");
}

#[test]
fn a_comment_does_not_swallow_the_numbers_after_it() {
    assert_usual(&["distance,tof,rpm\n1.27,0.82,2100 # retuned, twice\n2.54,0.95,2450"]);
    let error = refusal("rpm,tof,distance\n2100 # retuned,0.82,1.27\n2450,0.95,2.54\n2800,1.1,3.81");
    assert_eq!(error.line, Some(2), "{}", error.message);
}
