//! Whole files, in which most of the code is not the table.

use hangtime_formats::table::{Options, Points, Role, read};

use crate::{assert_settled, assert_usual, refusal, usual};

const TIMES: &str = "tofMap.put(1.27, 0.82); tofMap.put(2.54, 0.95);";
const RPM: &str = "rpmMap.put(1.27, 2100); rpmMap.put(2.54, 2450);";
const PYTHON: &str = "RPM = {1.27: 2100, 2.54: 2450}\nTOF = {1.27: 0.82, 2.54: 0.95}\n";

fn assert_usual_with(template: impl Fn(&str) -> String, others: &[&str]) {
    let inputs: Vec<String> = others.iter().map(|other| template(other)).collect();
    assert_usual(&inputs.iter().map(String::as_str).collect::<Vec<_>>());
}

fn choosing(table: &str) -> impl FnOnce(&mut Options) {
    |options| options.table = Some(table.into())
}

#[test]
fn other_java_neither_stops_the_read_nor_joins_the_table() {
    assert_usual_with(
        |other| format!("class Constants {{\n{other}\nstatic {{ {RPM}\n{TIMES} }} }}"),
        &[
            "static { rpmToDistance.put(2100.0, 1.27); rpmToDistance.put(2450.0, 2.54); }",
            "static { distanceByTy.put(-8.0, 4.0); distanceByTy.put(3.0, 2.0); distanceByTy.put(9.0, 1.0); }",
            "static { distanceMap.put(-8.0, 4.0); distanceMap.put(3.0, 2.0); distanceMap.put(9.0, 1.0); }",
            "static { tagPoses.put(1, new Pose3d(1, 2, 3, r)); shootingSpots.add(new Translation2d(2, 3)); }",
            "double[][] MODULES = {{0.3, 0.3}, {0.3, -0.3}, {-0.3, 0.3, 1}};",
            "void f() { pid.setPID(0.1, 0, 0); pid.range(-1, 1); x.configure(1, 2, 3, 4); v.addVisionMeasurement(p, 0.1, 2); }",
            "void f() { tab.addNumber(\"Shooter RPM\", () -> rpm).withPosition(1, 2); chooser.addOption(\"a\", new Auto(1, 2)); }",
            "void f() { telemetry.addData(\"shot\", \"%f\", 1.0, 2.0); telemetry.addData(\"rpm\", \"%f\", 1.0, 3.0); }",
            "double distance = 0, rpm = 0; void tune(double distance, double rpm) { rpmMap.put(distance, rpm); }",
        ],
    );
}

#[test]
fn other_lists_that_could_be_against_distance_are_offered_after_the_table() {
    for other in [
        "static { stdDevMap.put(1.0, 0.1); stdDevMap.put(2.0, 0.4); stdDevMap.put(6.0, 2.0); }",
        "class Vision { static { trustMap.put(1.0, Other.X); trustMap.put(2.0, 3.0, 4.0); } }",
        "class DriveConstants { static { speedMap.put(0.0, 0.0); speedMap.put(0.5, 1.0); speedMap.put(1.0, 4.5); } }",
        "int[][] WIDGETS = {{1, 7}, {2, 9}, {3, 8}};",
        "enum Level { LOW(0.2, 10), MID(0.7, 20), TOP(1.4, 35); Level(double height, double tilt) {} }",
        "double[] cameraDistances = {1, 2, 3}; double[] xyStdDevs = {0.1, 0.2, 0.4};",
        "class Vision { static { stdDevMap.put(1.27, 0.1); stdDevMap.put(2.54, 0.4); } }",
    ] {
        let input = format!("{other}\nclass Constants {{ static {{ {RPM}\n{TIMES} }} }}");
        let first = refusal(&input).details.tables.remove(0);
        assert!(first.lists.ends_with(&["rpmMap".into(), "tofMap".into()]), "{input}: {first:?}");
        let options = Options { lists: Some(vec!["rpmMap".into(), "tofMap".into()]), ..Options::default() };
        assert_eq!(read(input.as_bytes(), &options).unwrap().curves, usual());
    }
}

#[test]
fn other_python_neither_stops_the_read_nor_joins_the_table() {
    assert_usual_with(
        |other| format!("import math\n{other}\n{PYTHON}"),
        &[
            "TAGS = list(range(2, 12))\nCOLOURS = [(255, 0, 0), (0, 255, 0)]",
            "def f(d):\n    rpm = np.interp(d, XS, YS)\n    return clamp(rpm, 0, 6000) // 2",
            "STEPS = [(0.25, -6.0), (0.1, 0.0), (0.5, 4.0, 1)]",
        ],
    );
    assert_usual_with(
        |other| format!("DISTANCES = [1.27, 2.54]\nRPM = [2100, 2450]\nTOF = [0.82, 0.95]\n{other}"),
        &[
            "MOTOR_IDS = [14, 15, 16]",
            "table = dict(zip(DISTANCES, RPM))",
            "rpm_at = interp1d(DISTANCES, RPM)",
            "def f(d):\n    speed = lookup_table(d, DISTANCES, RPM)",
            "class Shooter:\n    def __init__(self):\n        self.speeds = RPM",
        ],
    );
}

#[test]
fn each_language_has_its_own_comments_and_operators() {
    assert_usual(&[
        "RPM = {1.27: 4201 // 2, 2.54: 2400 + 150 % 100}  # 7 // 2\nTOF = {1.27: 0.82, 2.54: 0.95}",
        "def rpm(d):\n    rpm = np.interp(d, [1.27, 2.54], [2100, 2450])\n    tof = np.interp(d, [1.27, 2.54], [0.82, 0.95])",
        "val rpm = mapOf(1.27 to 2100, // 2\n 2.54 to 4901 / 2)\n/* old /* older */ val x = mapOf(1 to 2) */\nval tof = mapOf(50.inches to 820.milliseconds, 2.54 to 0.95)",
        "data class Shot(val distance: Double, val rpm: Double, val tof: Double)\nval shots: List<Shot> = listOf(\n  Shot(1.27, 2100.0, 0.82),\n  Shot(distance = 2.54, rpm = 2450.0, tof = 0.95),\n)",
        "object T {\n const val FAR = 100\n val rpmMap = Map().apply {\n put(1.27, 2100.0)\n put(FAR.inches.inMeters, 2450.0)\n }\n init {\n tofMap[1.27] = 0.82\n tofMap[2.54] = 19.toDouble() / 20\n }\n}",
        &format!("#ifndef T_H\n#define T_H\n#if 0\nrpmMap.insert(9, 9);\n#endif\n{RPM}\n{TIMES}\n#endif"),
        "distance tof rpm\n1.27 0.82 2100 # was 2050 2000\n2.54 0.95 2450 // good",
        "distance,tof,rpm\n1.27,0.82,2100 # was 2050, 2000\n2.54,0.95,2450// good",
    ]);
}

#[test]
fn lists_of_one_name_in_different_scopes_are_different_tables() {
    let other = "rpmMap.put(1.5, 9); rpmMap.put(3.0, 9);";
    for (input, name) in [
        (format!("class A {{ static {{ {RPM} }} }}\nclass B {{ static {{ {other} }} }} {TIMES}"), "A"),
        (format!("void comp() {{ {RPM} }}\nvoid test() {{ {other} }} {TIMES}"), "comp"),
        (format!("if (isNew) {{ {RPM} }}\nelse {{ {other} }} {TIMES}"), "if isNew at line 1"),
        (format!("switch (bot) {{ case A: {RPM} break;\ncase B: {other} }} {TIMES}"), "case A at line 1"),
        (
            format!("{}{TIMES}\n{}", RPM.replace("rpmMap", "a.rpmMap"), other.replace("rpmMap", "b.rpmMap")),
            "a",
        ),
    ] {
        assert_settled(&input, "table", 2, choosing(name));
    }
    let python = format!("class A:\n  {}\nclass B:\n  RPM = {{1: 9, 2: 9}}", PYTHON.replace('\n', "\n  "));
    assert_settled(&python, "table", 6, choosing("A"));
}

#[test]
fn a_question_about_tables_shows_each_and_an_unknown_answer_is_refused() {
    let input = format!("{RPM}\npassRpmMap.put(6, 3000); passRpmMap.put(9, 4000);");
    let tables = refusal(&input).details.tables;
    assert_eq!((&*tables[1].name, tables[1].line), ("passRpmMap", 2));
    assert_eq!(tables[1].rows, [["6", "3000"], ["9", "4000"]]);
    for input in [&*input, RPM, "distance,rpm\n1,2"] {
        let options = Options { table: Some("nope".into()), ..Options::default() };
        assert_eq!(read(input.as_bytes(), &options).unwrap_err().field, "table");
    }
}

#[test]
fn a_constant_is_the_one_in_scope() {
    assert_usual_with(
        |code| format!("{code} {TIMES}"),
        &[
            "class A { double T = 1; } class B { double T = 50; void f() { rpmMap.put(1.27, 2099 + A.T); rpmMap.put(2.54, 2400 + T); } }",
            "class A { void e() { double t = 7; } void f() { double t = 50; rpmMap.put(1.27, 2100); rpmMap.put(2.54, 2400 + t); } }",
            "class A { void f() { rpmMap.put(1.27, 2100); rpmMap.put(2.54, X); } double X = Y + 50, Y = Z * 2; double Z = 1200; }",
        ],
    );
}

#[test]
fn a_constant_that_changes_or_is_another_classs_is_asked_for() {
    for (before, after, name) in [
        ("double t = 1; t += 2;", "", "t"),
        ("double t = 1; t++;", "", "t"),
        ("double t = 1; --t;", "", "t"),
        ("double t = 1; t = dashboard.get();", "", "t"),
        ("double t = 1; if (worn) { t = 2; }", "", "t"),
        ("double t = 1;", "void set(double to) { this.t = to; }", "t"),
        ("double t = 1;", "", "Wheel.t"),
        ("class Hood { double t = 1; }", "", "Wheel.t"),
    ] {
        let input = format!(
            "class A {{ {before} {TIMES} rpmMap.put(1.27, 2100);\nrpmMap.put(2.54, 2400 + {name}); {after} }}"
        );
        assert_eq!(refusal(&input).choices, [name], "{input}");
        assert_settled(&input, "constants", 2, |options| options.constants.push((name.into(), 50.0)));
    }
}

#[test]
fn a_unit_that_is_only_hinted_at_is_asked_for() {
    let rows = "add(50, 2100, 0.82); add(100, 2450, 0.95);";
    let helper = |parameter: &str, body: &str| {
        format!("void add(double {parameter}, double rpm, double tof) {{ {body} }}")
    };
    for input in [
        format!("// Measured in inches.\n{rows} {}", helper("distance", "")),
        format!("/** Every distance is in inches. */\n\n\n\n\n\n\n{rows} {}", helper("distance", "")),
        format!("{rows} {} // 50 in", helper("distance", "")),
        format!("{rows} {}", helper("distanceIn", "")),
        format!("{rows} {}", helper("distance", "map.put(Units.inchesToMeters(distance), rpm);")),
        "# in inches\ndistance,rpm,tof\n50,2100,0.82\n100,2450,0.95".into(),
    ] {
        assert_settled(&input, "distance_unit", 1, |options| options.distance_unit = Some("in".into()));
    }
    assert_usual(&[&format!("// With 4 inch wheels, in the shop.\n{RPM} // 50 in\n{TIMES}")]);
}

#[test]
fn a_function_that_changes_its_rows_is_not_read_past() {
    let input = "addShot(1, 2000); addShot(2, 2500);\nvoid addShot(double distance, double rpm) { map.put(distance, rpm * 1.1); }";
    assert_eq!((refusal(input).field, refusal(input).line), ("input", Some(2)));
}

#[test]
fn times_that_are_too_long_or_oddly_named_are_asked_about() {
    let with_header = |header: &str| format!("distance,rpm,{header}\n1.27,2100,820\n2.54,2450,950");
    for header in ["tof", "tof_s"] {
        assert_settled(&with_header(header), "time_unit", 1, |options| options.time_unit = Some("ms".into()));
    }
    assert_settled(&with_header("tof (frames)"), "frame_rate", 1, |options| {
        options.frame_rate = Some(1000.0)
    });
    let roles = || Some(vec![Role::Distance, Role::Control, Role::Time]);
    assert_settled(&with_header("delay_ms"), "columns", 1, |options| options.roles = roles());
    assert_settled(&with_header("delay_s"), "columns", 1, |options| {
        options.roles = roles();
        options.time_unit = Some("ms".into());
    });
    let odd = format!("{RPM}\n{}", TIMES.replace("tofMap", "secondsToHub"));
    assert_settled(&odd, "columns", 2, |options| {
        options.columns = Some(["distance", "rpm", "distance", "tof"].map(String::from).into());
    });
}

#[test]
fn each_column_takes_its_own_role_and_unit() {
    let input = "rpmMap.put(50, 2100); rpmMap.put(100, 2450); rpmMap.put(150, 2800);
        gizmoMap.put(127, 30); gizmoMap.put(254, 45); gizmoMap.put(381, 60);";
    let lists = Some(vec!["rpmMap".into(), "gizmoMap".into()]);
    let first = read(input.as_bytes(), &Options { lists: lists.clone(), ..Options::default() }).unwrap();
    let roles: Vec<Role> = first.columns.iter().map(|column| column.role).collect();
    assert_eq!(roles, [Role::Distance, Role::Control, Role::Distance, Role::Control]);

    let options = Options {
        lists,
        roles: Some(vec![Role::Distance, Role::Control, Role::Distance, Role::Time]),
        units: Some(["in", "", "cm", "frames"].map(String::from).into()),
        frame_rate: Some(30.0),
        ..Options::default()
    };
    let curves = read(input.as_bytes(), &options).unwrap().curves;
    let times: Points = vec![[1.27, 1.0], [2.54, 1.5], [3.81, 2.0]];
    assert_eq!((curves.time_of_flight, curves.controls[0].1[2]), (Some(times), [3.81, 2800.0]));
}

#[test]
fn a_cubic_table_gets_a_note() {
    let is_noted = |input: &str| {
        read(input.as_bytes(), &Options::default()).unwrap().notes.iter().any(|note| note.contains("cubic"))
    };
    assert!(is_noted("InterpLUT rpm = new InterpLUT(); rpm.add(1, 2000); rpm.add(2, 2500);"));
    assert!(is_noted("rpm.add(1, 2000); rpm.add(2, 2500); rpm.createLUT();"));
    assert!(!is_noted(RPM));
}
