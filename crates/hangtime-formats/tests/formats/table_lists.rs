//! It finds, and the person chooses: lists, logs, changes that are not followed, and damaged files.

use hangtime_formats::table::{Curves, FoundList, Options, find_lists, read};

use crate::{assert_settled, assert_usual, refusal, usual};

const TIMES: &str = "tofMap.put(1.27, 0.82); tofMap.put(2.54, 0.95);";
const RPM: &str = "rpmMap.put(1.27, 2100); rpmMap.put(2.54, 2450);";

fn found(input: &str) -> Vec<FoundList> {
    find_lists(input.as_bytes()).unwrap()
}

fn names(input: &str) -> Vec<String> {
    found(input).into_iter().map(|list| list.name).collect()
}

fn with_lists(names: &[&str]) -> Options {
    Options { lists: Some(names.iter().map(|&name| name.into()).collect()), ..Options::default() }
}

fn curves(input: &str, options: &Options) -> Curves {
    read(input.as_bytes(), options).unwrap_or_else(|error| panic!("{input}: {}", error.message)).curves
}

#[test]
fn every_list_is_found_with_its_own_name_and_its_numbers_as_written() {
    let input = "class A { int[] IDS = {3, 4};
        List<Pose2d> SPOTS = List.of(new Pose2d(1, 2, r), new Pose2d(3, 4, r));
        static { rpmMap.insert(50_in, 2100); rpmMap.insert(100_in, Other.FAST); } }
        class B { static { rpmMap.put(1, 2); rpmMap.put(3, 4); } Curve c = new Curve(new P(1, 5), new P(2, 6)); }";
    assert_eq!(names(input), ["IDS", "SPOTS", "A.rpmMap", "B.rpmMap", "c"]);
    let lists = found(input);
    assert_eq!(lists[0].rows, [[Some(3.0)], [Some(4.0)]]);
    assert_eq!(lists[2].rows, [[Some(50.0), Some(2100.0)], [Some(100.0), None]]);
    assert_eq!(lists.iter().map(|list| list.line).collect::<Vec<_>>(), [1, 2, 3, 4, 4]);
    assert!(found("Nothing to see.").is_empty());
}

#[test]
fn one_bad_list_never_stops_the_rest() {
    let python = "RPM = {1.27: 2100, 2.54: 2450}\nTOF = {1.27: 0.82, 2.54: 0.95}";
    let long: String = (0..30_000).map(|index| format!("{index},")).collect();
    assert_usual(&[
        &format!("IDS = [1, 2, (3\n{python}"),
        &format!("IDS = [1, 2, 3)\n{python}"),
        &format!("SAMPLES = [{long}]\n{python}"),
        &format!("class A {{\n  int[] ids = {{1, 2;\n  static {{\n    {RPM}\n    {TIMES}\n  }}\n}}"),
        &format!("class A {{\n  static {{\n    leds.put(-1, 2;\n    {RPM}\n    {TIMES}\n  }}\n}}"),
        "id,amps\n-1,2,3,4\n-2,3\n\ndistance,tof,rpm\n1.27,0.82,2100\n2.54,0.95,2450",
    ]);
}

#[test]
fn a_name_never_rules_a_list_out() {
    for name in ["COMP_TABLE", "VISION_LIMITS", "ledColours", "x"] {
        let input = format!("{RPM} {TIMES}\ndouble[][] {name} = {{{{1.3, 4100}}, {{2.6, 4400}}}};");
        let error = refusal(&input);
        assert_eq!((error.field, &error.choices[..2]), ("table", &["main".to_string(), name.into()][..]));
        assert_eq!(found(&input).iter().map(|list| list.is_likely).collect::<Vec<_>>(), [true, true, false]);

        let table = read(input.as_bytes(), &with_lists(&["tofMap", "rpmMap"])).unwrap();
        assert_eq!((table.curves, table.left_out), (usual(), vec![name.to_string()]));
    }
}

#[test]
fn a_list_at_the_tables_distances_is_part_of_it() {
    let input = format!("{RPM} {TIMES} intakeLimitMap.put(1.27, 30); intakeLimitMap.put(2.54, 40);");
    let controls = curves(&input, &Options::default()).controls;
    assert_eq!(controls[1], ("intake_limit".into(), vec![[1.27, 30.0], [2.54, 40.0]]));
}

#[test]
fn settings_at_distances_of_their_own_go_together_only_if_they_are_named_for_nothing_else() {
    let with = |name: &str| format!("{RPM} {TIMES} {name}.put(1.5, 20); {name}.put(3.5, 30);");
    assert_eq!(curves(&with("hoodAngleMap"), &Options::default()).controls.len(), 2);
    for name in ["passHoodMap", "armAngleMap", "speedMap"] {
        assert_eq!(refusal(&with(name)).field, "table", "{name}");
    }
}

#[test]
fn arrays_are_paired_by_name_by_a_call_or_by_choice() {
    let arrays = "XS = [1.27, 2.54]\nRPM = [2100, 2450]\nTOF = [0.82, 0.95]\n";
    assert_usual(&[&format!("{arrays}def f(d):\n    return interp(d, XS, RPM), interp(d, XS, TOF)")]);
    assert_eq!(refusal(arrays).choices, ["XS", "RPM", "TOF"]);
    assert_eq!(curves(arrays, &with_lists(&["XS", "RPM", "TOF"])), usual());

    let with_ids = format!("{}MOTOR_IDS = [14, 15]", arrays.replace("XS", "DISTANCES"));
    assert!(refusal(&with_ids).message.contains("may be by chance"));
    assert_eq!(curves(&with_ids, &with_lists(&["DISTANCES", "RPM", "TOF"])), usual());
}

#[test]
fn lists_that_cannot_be_had_are_refused() {
    for lists in [&[][..], &["nope"]] {
        let error = read(RPM.as_bytes(), &with_lists(lists)).unwrap_err();
        assert_eq!((error.field, error.choices), ("lists", vec!["rpmMap".to_string()]));
    }
    let two_robots =
        format!("class A {{ static {{ {RPM} }} }} class B {{ static {{ {} }} }}", RPM.replace("24", "29"));
    assert_eq!(
        read(two_robots.as_bytes(), &with_lists(&["A.rpmMap", "B.rpmMap"])).unwrap_err().field,
        "lists"
    );
}

#[test]
fn what_may_be_a_flight_time_is_asked_about() {
    for other in ["leadMap", "table", "spinUpSeconds"] {
        let input = format!("{RPM}\n{}", TIMES.replace("tofMap", other));
        assert_settled(&input, "columns", 2, |options| {
            options.columns = Some(["distance", "rpm", "distance", "tof"].map(String::from).into());
        });
    }
    assert_eq!(refusal("distance,rpm,wait\n1,2100,820 ms\n2,2450,950 ms").field, "columns");
    assert_eq!(refusal("distance,time,airborne_s\n1,3,0.8\n2,4,0.9").field, "columns");
    assert!(read(b"distance,hood_rad,power\n1,0.8,0.6\n2,0.9,0.7", &Options::default()).is_ok());
}

#[test]
fn a_list_that_is_changed_is_never_read_as_it_was() {
    let dict = "RPM = {1: 2100, 2: 2450, 3: 2900}\n";
    let rows = "RPM = [[1, 2100], [2, 2450], [3, 2900]]\n";
    let arrays = "DISTANCES = [1, 2, 3]; RPM = [2100, 2450, 2900]\n".replace("; ", "\n");
    let python = [
        (dict, "del RPM[2]"),
        (dict, "RPM.pop(2)"),
        (dict, "old = RPM.pop(2)"),
        (dict, "RPM[2] += 50"),
        (dict, "RPM[2] = RPM[2] + 50"),
        (dict, "RPM.update(OTHER)"),
        (dict, "RPM |= OTHER"),
        (dict, "if worn: del RPM[2]"),
        (dict, "RPM = {d: r + 50 for d, r in RPM.items()}"),
        (dict, "def trim():\n    for d in RPM:\n        RPM[d] *= 1.1"),
        (rows, "RPM += EXTRA"),
        (rows, "RPM.remove([2, 2450])"),
        (rows, "RPM[1][1] = 2500"),
        (rows, "RPM[1] = [2, 2500]"),
        (rows, "RPM = RPM[:-1]"),
        (rows, "for row in RPM:\n    row[1] += 50"),
        (&arrays, "RPM[1] = 2500"),
        (&arrays, "RPM = [r * 1.1 for r in RPM]"),
        (&arrays, "RPM.reverse()"),
        ("DISTANCES = [1, 2, 3]\n", "RPM = np.array([2100, 2450, 2900]) * 1.1"),
        ("DISTANCES = [1, 2, 3]\n", "RPM = [r + 50 for r in [2100, 2450, 2900]]"),
        ("", "RPM = [(1, 2100), (2, 2450)] + EXTRA"),
    ];
    let java = [
        "rpmMap.remove(2.54);",
        "if (worn) rpmMap.remove(2.54);",
        "rpmMap.put(2.54, rpmMap.get(2.54) + 50);",
        "rpmMap.replaceAll((d, r) -> r * 1.1);",
        "rpmMap.putAll(OTHER);",
        "rpmMap.clear();",
        "} void trim() { this.rpmMap.merge(2.54, 50.0, Double::sum);",
        "for (auto& row : rpmMap) { row.second *= 1.1; }",
        "rpmMap[2.54] += 50;",
    ];
    let inputs = python.iter().map(|(list, change)| format!("{list}{change}"));
    let inputs =
        inputs.chain(java.map(|change| format!("class A {{ Map rpmMap; A() {{ {RPM}\n{change} }} }}")));
    let kotlin = "val rpm = mapOf(1.0 to 2100.0, 2.0 to 2450.0).mapValues { it.value * 1.1 }".to_string();
    for input in inputs.chain([kotlin]) {
        assert!(["lists", "table"].contains(&refusal(&input).field), "{input}: {}", refusal(&input).message);
        let numbers: Vec<_> = found(&input)
            .into_iter()
            .filter(|list| !list.name.contains("line"))
            .flat_map(|list| list.rows)
            .flatten()
            .collect();
        assert!(!numbers.contains(&Some(2450.0)), "{input}");
    }
}

#[test]
fn a_list_that_others_are_worked_out_from_is_read_only_once_it_is_chosen() {
    let raw = "RAW = [(50, 2100), (100, 2450)]\n";
    for input in [
        format!("{raw}RPM = [(d * 0.0254, r) for d, r in RAW]"),
        format!("{raw}for d, r in RAW:\n    table.put(d, r + TRIM)"),
        format!("{raw}RPM = np.array(RAW) * 1.1"),
        "double[][] RAW = {{50, 2100}, {100, 2450}};\nA() { for (var p : RAW) map.put(Units.inchesToMeters(p[0]), p[1]); }".into(),
    ] {
        assert!(refusal(&input).message.contains("works out other rows"), "{input}");
        assert_eq!(curves(&input, &with_lists(&["RAW"])).controls[0].1[0], [50.0, 2100.0]);
    }
}

#[test]
fn using_a_list_is_not_changing_it() {
    let arrays = "DISTANCES = [1.27, 2.54]\nRPM = [2100, 2450]\nTOF = [0.82, 0.95]\n";
    assert_usual(&[
        &format!("{arrays}RPM = np.array(RPM)\nprint(RPM)\nspan = DISTANCES[-1] - DISTANCES[0]"),
        &format!("{arrays}def f(d):\n    RPM = g(d)\n    RPM += 5\n    return RPM"),
        &format!("{arrays}for i in range(len(RPM)):\n    table.put(DISTANCES[i], RPM[i + 0])"),
        &format!(
            "class A {{ void load() {{ rpmMap.clear(); {RPM} {TIMES} }} double f() {{ return rpmMap.at(d) * 2; }} }}"
        ),
        &format!(
            "class A {{ A() {{ {RPM} {TIMES} }} void f() {{ motor.set(rpmMap.get(d)); x = tofMap.get(d); }} }}"
        ),
    ]);
}

#[test]
fn a_macro_is_text_and_a_first_insert_stays() {
    assert_usual(&[
        &format!(
            "#define OFF 100+150\n#define TWICE 2*OFF\nrpm[1.27] = 2100; rpm[2.54] = 2100 + TWICE; {TIMES}"
        ),
        &format!("rpm.insert(1.27, 2100); rpm.insert(2.54, 2450); rpm.insert(2.54, 9); {TIMES}"),
    ]);
}

#[test]
fn a_shot_that_plainly_missed_is_no_row() {
    for (header, hit, miss) in [
        ("successful", "TRUE", "FALSE"),
        ("Made?", "y", "n"),
        ("scored", "1", "0"),
        ("missed", "0", "1"),
        ("result", "Hit", "short"),
        ("hit", "✓", ""),
    ] {
        let rows = format!("1.27,0.82,2100,{hit}\n1.27,0.7,1900,{miss}\n2,1,9,{miss}\n2.54,0.95,2450,{hit}");
        assert_usual(&[
            &format!("distance,tof,rpm,{header}\n{rows}"),
            &format!("distance_m,time_of_flight_s,rpm,{header}\n{rows}"),
        ]);
    }
    assert_usual(&[r#"[{"distance": 1.27, "tof": 0.82, "rpm": 2100, "hit": true},
        {"distance": 2, "tof": 1, "rpm": 9, "hit": false}, {"distance": 2.54, "tof": 0.95, "rpm": 2450, "hit": true}]"#]);
}

#[test]
fn rows_that_fall_into_groups_are_asked_about() {
    for (header, first, second, name) in [
        ("Treffer", "ja", "nein", "Treffer = ja"),
        ("ok", "x", "", "ok = x"),
        ("notes", "", "missed left", "other rows"),
    ] {
        let input = format!(
            "distance,tof,rpm,{header}\n1.27,0.82,2100,{first}\n2,1,9,{second}\n2.54,0.95,2450,{first}"
        );
        assert_eq!(refusal(&input).field, "table", "{input}");
        assert_eq!(curves(&input, &with_lists(&[name])), usual(), "{input}");
    }
}

#[test]
fn two_arcs_are_never_mixed() {
    let hoods = |input: &str, name: &str| -> Vec<f64> {
        curves(input, &with_lists(&[name])).controls[0].1.iter().map(|row| row[1]).collect()
    };
    let repeated = "distance,hood,rpm\n1,20,26\n1,30,22\n2,30,25\n2,20,29\n3,20,33";
    let interleaved = "distance,hood,rpm\n1,20,26\n1.1,30,22\n2,20,29\n2.1,30,25\n3,20,33";
    for input in [repeated, interleaved] {
        assert_eq!(refusal(input).choices, ["hood = 20", "hood = 30"]);
        assert_eq!(hoods(input, "hood = 20"), [20.0; 3]);
    }
    assert_eq!(
        read(repeated.as_bytes(), &with_lists(&["hood = 20", "hood = 30"])).unwrap_err().field,
        "lists"
    );

    let varied = "distance,hood,rpm\n1,20,26\n1,60,22\n2,55,25\n2,24,29\n3,27,33\n3,51,28";
    assert_eq!(hoods(varied, &refusal(varied).choices[0]), [20.0, 24.0, 27.0]);
    assert_eq!(refusal("distance,hood,rpm\n1,20,26\n1,60,22\n2,24,29\n3,27,33").field, "table");
    // A hood that steps up once is one table.
    assert_eq!(names("distance,hood,rpm\n1,20,26\n2,20,29\n3,30,27\n4,30,31").len(), 1);
}

#[test]
fn a_clock_is_left_out() {
    for header in ["timestamp", "match_time", "t (s)"] {
        assert_usual(&[&format!("{header},distance,tof,rpm\n112.4,1.27,0.82,2100\n187.9,2.54,0.95,2450")]);
    }
}

#[test]
fn an_unreadable_byte_changes_no_number() {
    let with_byte =
        |text: &str| -> Vec<u8> { text.bytes().map(|byte| if byte == b'@' { 0xB0 } else { byte }).collect() };
    let outcome = |text: &str| read(&with_byte(text), &Options::default());
    let table = outcome("Distance (m),tof,Trim (@),notes\n1,0.8,−2,caf@\n2,0.9,−3,").unwrap();
    assert_eq!(table.curves.controls, [("trim".into(), vec![[1.0, -2.0], [2.0, -3.0]])]);

    for (text, line) in [
        ("distance,tof,hood\n1,0.8,20@\n2,0.9,25@", 2),
        ("distance,tof,rpm\n1,0.8,2100\n2,0.9,2@450", 3),
        ("distance,tof\n1,0.8\n@2,0.9", 3),
        ("rpm.put(1, 2100);\nrpm.put(2, @2450);", 2),
    ] {
        let error = outcome(text).unwrap_err();
        assert!(error.line == Some(line) && error.message.contains("not UTF-8"), "{text}: {}", error.message);
    }
    assert_eq!(outcome("distance,tof (@s)\n1,8\n2,9").unwrap_err().field, "time_unit");
    assert_eq!(outcome("distance (@),tof\n50,0.8\n100,0.9").unwrap_err().field, "distance_unit");
}

const ARRAYS: &str = "DISTANCES = [2.0, 3.0, 4.0]\nRPMS = [2500, 2900, 3300]\n";
const VECTORS: &str =
    "std::vector<double> distances = {2.0, 3.0, 4.0};\nstd::vector<double> rpms = {2500, 2900, 3300};\n";

#[test]
fn a_change_through_a_view_a_copy_a_loop_or_a_constructor_is_asked_about() {
    for input in [
        format!("{VECTORS}void Init() {{ for (auto& r : rpms) r *= 1.1; }}"),
        format!("{VECTORS}void Init() {{ for (int i = 0; i < 3; i++) map.put(Units.feetToMeters(distances[i]), rpms[i]); }}"),
        format!("{ARRAYS}table = {{}}\nfor d, r in zip(DISTANCES, RPMS):\n    table[d + 0.6] = r"),
        format!("{ARRAYS}table = dict(zip(DISTANCES, RPMS))\ndel table[4.0]"),
        format!("{RPM} rpmMap.keySet().removeIf(d -> d > 2);"),
        format!("{RPM} rpmMap.tailMap(2.0).clear();"),
        format!("{RPM} std::erase_if(rpmMap, IsFar);"),
        "val rpmMap = TreeMap<Double, Double>().apply {\n put(2.0, 2500.0)\n put(3.0, 2900.0)\n remove(3.0)\n}".into(),
        "RPM = [(2.0, 2500), (3.0, 2900), (4.0, 3300)][:-1]".into(),
        "record Shot(double distance, double rpm) { Shot { rpm += 150; } }
         List<Shot> shots = List.of(new Shot(2.0, 2500), new Shot(3.0, 2900));".into(),
    ] {
        assert!(refusal(&input).message.contains("never run"), "{input}");
    }
}

#[test]
fn a_macro_with_parameters_is_written_out() {
    let input = "#define IN(x) ((x) * 0.5)\n#define ROW(d, r) {d + 1, r}
        std::map<double, double> rpmMap = {ROW(IN(2), 2500), ROW(IN(4), 2900)};";
    assert_eq!(curves(input, &Options::default()).controls[0].1, [[2.0, 2500.0], [3.0, 2900.0]]);
}

#[test]
fn a_unit_that_is_given_as_data_is_asked_about() {
    let shots = r#""shots": [{"distance": 6, "rpm": 2500}, {"distance": 9, "rpm": 2900}]"#;
    for input in [
        format!(r#"{{"distance_unit": "ft", {shots}}}"#),
        format!(r#"{{"units": {{"distance": "ft"}}, {shots}}}"#),
        "distance,unit,rpm\n6,ft,2500\n9,ft,2900".into(),
    ] {
        assert_eq!(refusal(&input).field, "distance_unit", "{input}");
    }
}

#[test]
fn rows_that_a_heading_a_tally_or_a_remark_sets_apart_are_a_list_of_their_own() {
    for input in [
        "distance,rpm,made\n2,2500,9\n2.5,2000,0\n3,2900,10",
        "distance,rpm,accuracy\n2,2500,90%\n2.5,2000,10%\n3,2900,100%",
        "distance,rpm\n2,2500\n2.5,2000 # miss\n3,2900",
        "distance,rpm,notes\n2,2500,\n2.5,2000,too short\n3,2900,",
        "distance,rpm,notes\n2,2500,\n2.5,2000,lob\n3,2900,",
        "distance,rpm\n2,2500\n3,2900\n\nHigh arc\n3.5,4400\n4.5,4900",
        "distance,rpm\n2,2500\n3,2900\nAverage\n2.5,2700",
    ] {
        assert_eq!(refusal(input).field, "table", "{input}");
        let first = curves(input, &with_lists(&[&names(input)[0]]));
        assert_eq!(first.controls, [("rpm".into(), vec![[2.0, 2500.0], [3.0, 2900.0]])], "{input}");
    }
    let two_arcs = "distance,hood\n2,20\n2.5,65\n3,23\n3.5,62\n4,26";
    assert_eq!(names(two_arcs), ["the lower hood", "the higher hood"]);
}

#[test]
fn what_may_be_a_clock_or_a_list_of_gains_is_asked_about() {
    assert_eq!(refusal("Time (s),Distance (m),RPM\n3.2,3,2900\n8.9,2,2500\n14.1,4,3300").field, "columns");
    for name in ["MOTOR_IDS", "FLYWHEEL_PID", "HOOD_LIMITS"] {
        assert_eq!(refusal(&format!("{ARRAYS}{name} = [10, 25, 45]")).field, "table");
    }
}
