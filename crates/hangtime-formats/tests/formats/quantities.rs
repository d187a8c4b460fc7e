use hangtime_formats::quantity::{Kind, read};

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
