use hangtime_formats::quantity::{Kind, convert, read};

#[test]
fn values_as_people_type_them() {
    for (text, kind, expected) in [
        ("60 mph", Kind::Velocity, &[26.8224][..]),
        ("36km/h", Kind::Velocity, &[10.0]),
        ("3 metres per second", Kind::Velocity, &[3.0]),
        ("150 px/s", Kind::Velocity, &[150.0]),
        ("2 px/frame", Kind::Velocity, &[120.0]),
        ("9.8 m/s²", Kind::Acceleration, &[9.8]),
        ("−9,8", Kind::Acceleration, &[-9.8]),
        ("32 ft/s^2", Kind::Acceleration, &[9.7536]),
        ("2 m s^-2", Kind::Acceleration, &[2.0]),
        ("340 mph/s", Kind::Acceleration, &[151.9936]),
        ("1/4 mi", Kind::Length, &[402.336]),
        ("1½ ft", Kind::Length, &[0.4572]),
        ("1,500.5", Kind::Length, &[1500.5]),
        ("1e3 mm", Kind::Length, &[1.0]),
        ("30 frames", Kind::Time, &[0.5]),
        ("(3,4) km", Kind::Length, &[3000.0, 4000.0]),
        ("1,5; -2,5", Kind::Length, &[1.5, -2.5]),
        ("1 cm, 2 m, 3 m", Kind::Length, &[0.01, 2.0, 3.0]),
        ("1,2,3", Kind::Length, &[1.0, 2.0, 3.0]),
    ] {
        let values = read("field", text, kind, 60.0).unwrap_or_else(|error| panic!("{text}: {error}")).values;
        assert!(
            values.len() == expected.len() && values.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9),
            "{text}: {values:?}"
        );
    }
}

#[test]
fn mistakes_are_named() {
    for (text, kind, phrase) in [
        ("5 s", Kind::Length, "measures a time, but this is a length"),
        ("9.8 m/s", Kind::Acceleration, "measures a velocity"),
        ("3 furlongs", Kind::Length, "not a unit"),
        ("1,500 mph", Kind::Velocity, "could be 1500 or 1.500"),
        ("fast", Kind::Velocity, "not a number"),
        ("1/0", Kind::Time, "divides by zero"),
        ("1 px, 2 m", Kind::Length, "Pixels"),
        ("1 2 3 4", Kind::Length, "too many"),
    ] {
        let message = read("field", text, kind, 60.0).unwrap_err().message;
        assert!(message.contains(phrase), "{text}: {message}");
    }
}

#[test]
fn dashes_bare_g_and_sums_are_read() {
    for (text, kind, expected) in [
        ("–50", Kind::Length, -50.0),
        ("g", Kind::Acceleration, 9.80665),
        ("–g", Kind::Acceleration, -9.80665),
        ("1 min 30 s", Kind::Time, 90.0),
        ("1h 2min 3s", Kind::Time, 3723.0),
        ("-1 m 50 cm", Kind::Length, -1.5),
    ] {
        assert_eq!(read("time", text, kind, 60.0).unwrap().values, [expected], "{text}");
    }
    assert!(read("time", "3 m 4 m", Kind::Length, 60.0).unwrap_err().message.contains("sum or a vector"));
}

#[test]
fn a_value_is_converted_to_its_fields_unit() {
    for (text, unit, expected) in [
        ("80 ms", "s", &[0.08][..]),
        ("12 ft", "m", &[3.6576]),
        ("5' 3\"", "m", &[1.6002]),
        ("(12, -6) in", "m", &[0.3048, -0.1524]),
        ("0, -g", "m/s²", &[0.0, -9.80665]),
        ("0.25 turn", "°", &[90.0]),
        ("1/2", "°", &[0.5]),
        ("60 rpm", "°/s", &[360.0]),
        ("0.1 1/s", "1/s", &[0.1]),
        ("2/km", "1/m", &[0.002]),
        ("60 m/s", "blocks/tick", &[3.0]),
        ("4 px/frame", "px a frame", &[4.0]),
        ("10%", "", &[0.1]),
    ] {
        assert_eq!(convert("text", text, unit, None).unwrap(), expected, "{text}");
    }
    for (text, unit, cause) in
        [("5 m", "s", "a length"), ("5 m", "px", "Pixels"), ("3 frames", "s", "something else")]
    {
        assert!(convert("text", text, unit, None).unwrap_err().message.contains(cause), "{text}");
    }
}

#[test]
fn a_space_that_could_part_thousands_is_refused() {
    let is_refused =
        |text, takes_one| hangtime_formats::quantity::refuse_spaced_thousands("x", text, takes_one).is_err();
    for text in ["1 500", "-12 000 m", "1\u{a0}500\u{a0}000", "1 500, 20", "(3; 1 500)"] {
        assert!(is_refused(text, true), "{text}");
    }
    for text in ["1500", "0 700", "1 50", "1 5000", "1.5 200", "1 1/2 in", "3, 400"] {
        assert!(!is_refused(text, true), "{text}");
    }
    assert!(!is_refused("1 500", false) && is_refused("1 500, 20", false));
}

#[test]
fn a_sum_is_natural_if_each_part_is_whole_and_holds_the_next() {
    use hangtime_formats::quantity::is_natural;
    assert!(["1 min 50 s", "5 ft 11.5 in", "0.9 min", "(3, 4) m/s"].map(is_natural) == [true; 4]);
    assert!(["0.91 min 50 s", "1 min 65 s", "5 ft 12 in"].map(is_natural) == [false; 3]);
}
