use hangtime_formats::table::{Options, read};

use crate::{assert_settled, assert_usual, refusal};

#[test]
fn java() {
    assert_usual(&[
        r#"package frc.robot;
        import java.util.Map;
        /** Shoots; it's {@link Shooter}'s job. */
        public class Shooter extends SubsystemBase {
          private static final InterpolatingDoubleTreeMap m_rpmTable = new InterpolatingDoubleTreeMap();
          private final Transform2d offset = new Transform2d(new Translation2d(0.1, 0.2), new Rotation2d(3.1));
          static final SwerveDriveKinematics K = new SwerveDriveKinematics(new Translation2d(-1, 1), new Translation2d(1, 1));
          double[] stdDevs = {0.1, 0.1, 0.5};
          public Shooter(double gain, int port) {
            SmartDashboard.putNumber("Shooter // rpm", 3000);
            addRequirements(hood, wheel);
            for (int i = 0; i < 4; i++) { if (x < 3 && y > 2) { total += i; } }
            m_rpmTable.put(Units.inchesToMeters(Shooter.NEAR), 2100.0);
            m_rpmTable.put(Inches.of(100).in(Meters), (2400 + 25 * 2));
            m_rpmTable.put(Double.MAX_VALUE, 2450.0);
            timeOfFlight.put(1.27, 0.82); timeOfFlight.put(2.54, 950 / 1000.0);
          }
          static final double NEAR = 25 * 2;
        }"#,
        "var kTof = InterpolatingDoubleTreeMap.ofEntries(entry(1.27, 0.82), entry(2.54, .95d));
         Map<Double, Double> distanceInchesToRpm = Map.of(50.0, 2100.0, 100.0, 2450.0);",
        "class Shot { Shot(double distance, double rpm, double tof) { this.rpm = rpm; } }
         Shot[] shots = new Shot[] { new Shot(1.27, 2100, 0.82), new Shot(2.54, 2450, 0.95) };",
        "List<Shot> shots = List.of(
           new Shot().withDistance(Inches.of(50)).withRpm(RPM.of(2100)).withTimeOfFlight(Seconds.of(0.82)),
           Shot.builder().distance(2.54).rpm(2450).timeOfFlight(0.95).build());",
        "// distance, rpm, tof\nprivate static final double[][] TABLE = {\n{1.27, 2100, 0.82},\n{2.54, 2450, 0.95},\n};",
        "record Row(double rpm, double tof) {}\nstatic final Row NEAR = new Row(2100, 0.82);
         TreeMap<Double, Row> map = new TreeMap<>() {{ put(1.27, NEAR); put(2.54, new Row(2450, 0.95)); }};",
        "void addPoint(double distance, double rpm, double tof) { }\nvoid load() { addPoint(1.27, 2100, 0.82); addPoint(2.54, 2450, 0.95); }",
        "double[] distances = {\n1.27, 2.54\n};\ndouble rpm[] = {\n2100, 2450\n};\ndouble[] flightTimes = new double[] {0.82, 0.95};",
        "    rpm.add(1.27, 2100); rpm.add(2.54, 2450);\n    tofLUT.add(1.27, 0.82); tofLUT.add(2.54, 0.95);\n  }\n}",
    ]);
}

#[test]
fn cpp() {
    assert_usual(&[
        "#include <map>\n#define BOOST 100\nstruct Row { units::meter_t distance; double rpm, tof; };
         const std::vector<Row> kRows{{50_in, 2'000 + BOOST, 0.82}, {units::inch_t{100}, 2450, 0.95}};",
        "std::map<double, double> tof = {{1.27, 0.82}, {2.54, 0.95}};\nrpm[1.27] = 2100;\nrpm[2.54] = 2450;",
        "constexpr auto kFar = 1_m + 154_cm;\nstd::array<Row, 2> rows = {{{.distance = 1.27_m, .rpm = 2100, .tof = 820_ms}, {.distance = kFar, .rpm = 2450, .tof = 0.95_s}}};",
    ]);
}

#[test]
fn python() {
    assert_usual(&[
        "\"\"\"Tables (1, 2), (3, 4).\"\"\"\nFAR: float = 1.27 * 2\nRPM = [(1.27, 2100), (FAR, 2450)]  # it's tuned\nTOF = {1.27: 0.82, FAR: 19 / 20}",
        "@dataclass\nclass Shot:\n    rpm: float\n    tof: float\n\nSHOTS = {1.27: Shot(2100, 0.82), 2.54: Shot(rpm=2450, tof=0.95)}",
        "Row = namedtuple('Row', 'distance rpm tof')\nrows = [Row(1.27, 2100, 0.82), Row(2.54, 2450, 0.95)]",
        "class Gun:\n    def __init__(self):\n        self.ranges = np.array([1.27, 2.54])\n        self.rpm = (2100, 2450)\n        self.times = (0.82, 0.95)",
    ]);
}

#[test]
fn json() {
    assert_usual(&[
        r#"{"time_of_flight": [[1.27, 0.82], [2.54, 0.95]], "controls": {"rpm": [[1.27, 2100], [2.54, 2450]]}}"#,
        r#"{"team": 9999, "rows": [{"distance": {"value": 50, "unit": "Inch"}, "tof": "0.82", "rpm": 2100, "note": "x"}, {"rpm": 2450, "tof": 0.95, "distance": 2.54}]}"#,
        r#"[["distance", "tof", "rpm"], [1.27, 0.82, 2100], [2.54, 0.95, 2450]]"#,
        r#"{"1.27": {"rpm": 2100, "tof": 0.82}, "2.54": {"rpm": 2450, "tof": 0.95}}"#,
        r#"{"distance": [1.27, 2.54], "tof": [0.82, 0.95], "rpm": [2100, 2450]}"#,
        "{\"distance\": 1.27, \"tof\": 0.82, \"rpm\": 2100}\n{\"distance\": 2.54, \"tof\": 0.95, \"rpm\": 2450}",
    ]);
}

#[test]
fn what_is_ambiguous_is_asked_and_can_be_answered() {
    let maps = "tofMap.put(1.27, 0.82);\ntofMap.put(2.54, 0.95);\nrpmMap.put(1.27, 2100);\n";
    assert_settled(&format!("{maps}rpmMap.put(2.54, 2400 + Tuning.TRIM);"), "constants", 4, |options| {
        options.constants.push(("TRIM".into(), 50.0))
    });
    let passing =
        format!("{maps}rpmMap.put(2.54, 2450);\npassingRpmMap.put(6, 3000);\npassingRpmMap.put(9, 4000);");
    assert_settled(&passing, "table", 5, |options| options.table = Some("main".into()));
    assert_settled(
        "\nmap.put(1.27, new Row(2100, 0.82));\nmap.put(2.54, new Row(2450, 0.95));",
        "columns",
        2,
        |options| {
            options.columns = Some(vec!["distance".into(), "rpm".into(), "tof".into()]);
        },
    );
}

#[test]
fn what_cannot_be_worked_out_is_never_dropped_or_guessed() {
    for (input, line) in [
        ("tof.put(1, 0.8);\ntof.put(toMetres(80), 0.9);", 2),
        ("tof.put(1, 0.8);\ntof.put(2, red ? 0.9 : 1.0);", 2),
        ("tof.put(1, 0.8);\ntof.put(2, trim.get());", 2),
        ("tof.put(1, 0.8);\ntof.put(2, 0.", 2),
        ("distances = [1, 2, 3]\ntof = [0.8, 0.9]", 2),
        ("[{\"distance\": 1, \"tof\": 0.8},\n{\"distance\": 2, \"tof\": 0.9", 2),
    ] {
        assert_eq!(refusal(input).line, Some(line), "{input}");
    }
}

#[test]
fn whole_numbers_divide_as_the_language_does() {
    let time = |input: &str| {
        read(input.as_bytes(), &Options::default()).unwrap().curves.time_of_flight.unwrap()[0][1]
    };
    assert_eq!(
        [time("tof.put(1, 3 / 2);"), time("tof.put(1, (double) 3 / 2);"), time("tof = [(1, 3 / 2)]")],
        [1.0, 1.5, 1.5]
    );
}

#[test]
fn controls_keep_their_own_units() {
    let input = "hoodAngleMap.put(1.0, Rotation2d.fromDegrees(19));\nhoodAngleMap.put(2.0, Rotation2d.fromRadians(Math.PI / 6));";
    let table = read(input.as_bytes(), &Options::default()).unwrap();
    assert_eq!(table.curves.controls, [("hood_angle".into(), vec![[1.0, 19.0], [2.0, 30.0]])]);
    assert!(table.notes.iter().any(|note| note.contains("radians were converted to degrees")));
}

#[test]
fn a_control_whose_name_hides_its_unit_gets_a_note() {
    let notes = |name: &str| {
        let input = format!("{name}.put(1.0, Rotation2d.fromDegrees(19));");
        read(input.as_bytes(), &Options::default()).unwrap().notes.join(" ")
    };
    assert!(notes("hoodAngleMap").contains("“hood_angle” is in degrees"));
    assert!(!notes("hoodDegreesMap").contains("is in degrees"));
}

#[test]
fn naming_a_second_time_of_flight_is_refused() {
    let input = "shots.put(1.4, new Shot(2250, 0)); shots.put(1.7, new Shot(2500, 0)); tof.put(1.4, 1.0);";
    assert!(refusal(input).message.ends_with("The first row is 1.4, 2250, 0."));
    let columns = Some(["distance_m", "tof_ms", "rpm"].map(String::from).into());
    let error = read(input.as_bytes(), &Options { columns, ..Options::default() }).unwrap_err();
    assert!(error.field == "columns" && error.message.contains("second time of flight"), "{}", error.message);
}
