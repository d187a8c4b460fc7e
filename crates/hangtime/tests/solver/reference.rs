//! The cases in `tests/cases`, whose answers were computed by other methods at higher precision.

use hangtime::aim::{Aim, Aimed, Fixed, Target, Timing};
use hangtime::catenary::{Chain, Hang};
use hangtime::flight::{Air, Engine, EngineKind, GravityPoint, Medium, Planet};
use hangtime::glam::DVec3;
use hangtime::shot::{Curve, Launcher, MovingShot, Table, Tolerance};
use serde_json::Value;

fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/../../tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(0.0)
}

fn vector(value: &Value) -> DVec3 {
    DVec3::new(number(&value[0]), number(&value[1]), number(&value[2]))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The API's name for an enum's variant, but for its underscores.
fn is_named(variant: impl std::fmt::Debug, name: &Value) -> bool {
    format!("{variant:?}").to_lowercase() == name.as_str().unwrap().replace('_', "")
}

fn aim(request: &Value) -> Aim<'static> {
    let [position, velocity, acceleration] =
        ["to", "target_velocity", "target_acceleration"].map(|key| vector(&request[key]));
    let mut aim = Aim::new(
        Target::Moving { position, velocity, acceleration },
        Fixed::Speed(number(&request["speed"])),
    );
    (aim.from, aim.shooter_velocity) = (vector(&request["from"]), vector(&request["shooter_velocity"]));
    aim.barrel = number(&request["barrel"]);
    if let Some(gravity) = request.get("gravity") {
        aim.physics.gravity = vector(gravity) - DVec3::Y * number(gravity);
    }
    let mut air = Air::default();
    (air.linear_drag, air.quadratic_drag) =
        (number(&request["linear_drag"]), number(&request["quadratic_drag"]));
    air.wind = vector(&request["wind"]);
    aim.physics.medium = request.get("engine").map_or(Medium::Air(air), |settings| {
        use EngineKind::{Box2d2, Box2d3, Godot, Physx, Rapier};
        let kind =
            [Box2d2, Box2d3, Physx, Godot, Rapier].into_iter().find(|kind| is_named(kind, &settings["name"]));
        let mut engine = Engine::new(kind.unwrap());
        (engine.dt, engine.damping) = (number(&settings["dt"]), number(&settings["damping"]));
        Medium::Engine(engine)
    });
    aim
}

fn aim_with_any_gravity(request: &Value) -> Aimed {
    let mut aim = aim(request);
    if let Some(time) = request["time"].as_f64() {
        aim.fixed = Fixed::Time(time);
    }
    aim.timing = Timing::FireAt(number(&request["fire_time"]));
    aim.target_falls = request["target_falls"] == true;
    aim.physics.light_speed = request["light_speed"].as_f64();
    aim.physics.planet = request.get("planet").map(|fields| {
        let mut planet = Planet::new(number(&fields["mu"]));
        planet.center = vector(&fields["center"]);
        planet
    });
    let point =
        |entry: &Value| GravityPoint { time: number(&entry["time"]), gravity: vector(&entry["gravity"]) };
    let path: Option<Vec<_>> = request.get("gravity_path").map(|path| list(path).iter().map(point).collect());
    aim.gravity_path = path.as_deref();
    aim.solve().unwrap()
}

fn is_shot(shot: &hangtime::aim::Shot, expected: &Value, tolerance: f64) -> bool {
    (shot.time / number(&expected["time"]) - 1.0).abs() <= tolerance
        && shot.velocity.distance(vector(&expected["velocity"])) <= tolerance * shot.speed
}

#[test]
fn every_vacuum_shot() {
    for case in cases("aim") {
        let (shots, expected) = (aim(&case["request"]).solve().unwrap().shots, list(&case["shots"]));
        assert_eq!(shots.len(), expected.len(), "{}", case["name"]);
        assert!(
            shots.iter().zip(expected).all(|(shot, expected)| is_shot(shot, expected, 1e-9)),
            "{}",
            case["name"]
        );
    }
}

#[test]
fn shots_planted_in_air_and_engines() {
    for case in cases("aim-planted") {
        let shots = aim(&case["request"]).solve().unwrap().shots;
        assert!(shots.iter().any(|shot| is_shot(shot, &case["includes"], 1e-5)), "{}", case["name"]);
    }
}

#[test]
fn shots_planted_under_gravity_that_varies() {
    for case in cases("aim-gravity") {
        let shots = aim_with_any_gravity(&case["request"]).shots;
        assert!(shots.iter().any(|shot| is_shot(shot, &case["includes"], 1e-8)), "{}", case["name"]);
    }
}

#[test]
fn moving_shots() {
    for case in cases("shot") {
        let (request, name) = (&case["request"], &case["name"]);
        let curve =
            |points: &Value| Curve::new("curve", serde_json::from_value(points.clone()).unwrap()).unwrap();
        let table = request.get("table").map(|table| {
            let controls = table["controls"]
                .as_object()
                .unwrap()
                .iter()
                .map(|(name, points)| (name.clone(), curve(points)));
            Table::new(curve(&table["time_of_flight"]), controls.collect()).unwrap()
        });
        let launcher = table
            .as_ref()
            .map_or(Launcher::ConstantSpeed(number(&request["projectile_speed"])), Launcher::Table);
        let planar = |key: &str| vector(&request[key]).truncate();
        let mut shot = MovingShot::new(planar("target"), launcher);
        [shot.robot_velocity, shot.target_velocity, shot.launcher_offset] =
            ["robot_velocity", "target_velocity", "launcher_offset"].map(planar);
        [shot.linear_drag, shot.heading, shot.angular_velocity, shot.latency] =
            ["linear_drag", "heading", "angular_velocity", "latency"].map(|key| number(&request[key]));
        shot.tolerance = Tolerance::Miss(request["tolerance"].as_f64().unwrap_or(0.1));
        shot.max_iterations = number(&request["max_iterations"]) as usize;

        let result = shot.iterate().unwrap();
        let close = |actual: f64, expected: &Value| {
            assert!((actual - number(expected)).abs() <= 1e-9, "{name}: {actual} for {expected}")
        };
        assert_eq!(
            (result.converged, result.steps.len()),
            (case["converged"] == true, list(&case["steps"]).len()),
            "{name}"
        );
        for (step, expected) in result.steps.iter().zip(list(&case["steps"])) {
            close(step.time_of_flight, &expected["time_of_flight"]);
            close(step.miss, &expected["miss"]);
            (0..2).for_each(|axis| close(step.virtual_target[axis], &expected["virtual_target"][axis]));
        }
        let expected = &case["solution"];
        assert_eq!(result.solution.is_none(), expected.is_null(), "{name}");
        let Some(solution) = result.solution else { continue };
        assert_eq!(solution.times.len(), list(&expected["times"]).len(), "{name}");
        solution
            .times
            .iter()
            .zip(list(&expected["times"]))
            .for_each(|(&time, expected)| close(time, expected));
        close(solution.time_of_flight, &expected["time_of_flight"]);
        close(solution.distance, &expected["distance"]);
        close(solution.bearing, &expected["bearing"]);
        for ((control, _), &value) in table.iter().flat_map(Table::controls).zip(&solution.controls) {
            close(value, &expected["controls"][control]);
        }
        assert!(is_named(solution.range, &expected["range"]), "{name}");
        assert!((solution.stability - number(&expected["stability"])).abs() <= 1e-5, "{name}");
    }
}

#[test]
fn chains() {
    for case in cases("chain") {
        let (request, name) = (&case["request"], &case["name"]);
        let length = number(&request["length"]);
        let curve = Chain::new(vector(&request["from"]), vector(&request["to"]), Hang::Length(length))
            .solve()
            .unwrap();
        assert!(is_named(curve.shape(), &case["shape"]), "{name}");
        assert!((curve.a().unwrap_or(0.0) - number(&case["a"])).abs() <= 1e-6 * number(&case["a"]), "{name}");
        assert!((curve.lowest().y - number(&case["lowest_height"])).abs() <= 1e-9 * length, "{name}");
        for (point, expected) in
            curve.points(5).unwrap().zip(list(&case["points"]).chunks(list(&request["from"]).len()))
        {
            assert!(point.distance(vector(&expected.into())) <= 1e-9 * length, "{name}");
        }
    }
}
