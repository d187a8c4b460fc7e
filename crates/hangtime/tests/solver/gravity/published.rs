//! Answers from books, and from formulas that the solver does not use.

use std::f64::consts::{FRAC_PI_4, PI, TAU};

use hangtime::aim::{Boundary, Fixed, Target};
use hangtime::flight::{Flight, GravityPoint, Medium, Physics, Throw};
use hangtime::glam::{DVec2, DVec3, dvec3};

use super::{
    EARTH_MU, EARTH_RADIUS, LIGHT_SPEED, aim, assert_near, earth, on_earth, round_a_point, with_light_speed,
};
use crate::gravity::judge::{Body, Judge};

const SUN_MU: f64 = 1.327_124_400_18e20;
const ASTRONOMICAL_UNIT: f64 = 1.495_978_707e11;
const DAY: f64 = 86_400.0;

fn uniform(strength: f64) -> Physics {
    Physics::new(DVec3::NEG_Y * strength, Medium::Vacuum)
}

fn at_pitch(speed: f64, degrees: f64) -> DVec3 {
    (DVec2::from_angle(degrees.to_radians()) * speed).extend(0.0)
}

#[test]
fn lamberts_problem_in_vallado_and_curtis() {
    let short_way = |from, to, time| {
        let shots = aim(round_a_point(398_600.441_8), from, to, Fixed::Time(time)).solve().unwrap().shots;
        assert_eq!(shots.len(), 2);
        shots[0].velocity
    };
    let vallado = short_way(dvec3(15_945.34, 0.0, 0.0), dvec3(12_214.838_99, 10_249.467_31, 0.0), 4560.0);
    assert!(vallado.abs_diff_eq(dvec3(2.058_913, 2.915_965, 0.0), 1e-6), "{vallado}");
    let curtis = short_way(dvec3(5000.0, 10_000.0, 2100.0), dvec3(-14_600.0, 2500.0, 7000.0), 3600.0);
    assert!(curtis.abs_diff_eq(dvec3(-5.9925, 1.9254, 3.2456), 1e-4), "{curtis}");
}

#[test]
fn a_throw_of_100_m_on_earth_hits_to_a_micrometre() {
    let from = on_earth(0.0);
    let to = on_earth(100.0 / EARTH_RADIUS);
    let flat = uniform(EARTH_MU / EARTH_RADIUS.powi(2));
    for fixed in
        [Fixed::Speed(40.0), Fixed::Time(4.0), Fixed::Pitch(0.6), Fixed::Apex(20.0), Fixed::LeastSpeed]
    {
        let on_the_flat = aim(flat, DVec3::ZERO, DVec3::X * 100.0, fixed).solve().unwrap().shots;
        let mut shots = aim(earth(), from, to, fixed).solve().unwrap().shots;
        // The others go the long way round: through the Earth, or in an orbit that skims it.
        shots.retain(|shot| !shot.blocked && shot.time < 100.0);
        assert_eq!(shots.len(), on_the_flat.len(), "{fixed:?}");
        for (shot, flat) in shots.iter().zip(on_the_flat) {
            let start = Body { time: 0.0, position: from, velocity: shot.velocity };
            assert_near(Judge::of(earth()).fly(start, shot.time).position.distance(to), 0.0, 1e-6);
            assert_near(shot.velocity.distance(flat.velocity), 0.0, 2e-5 * flat.speed);
        }
    }
}

#[test]
fn the_gentlest_shot_over_an_arc_of_the_surface() {
    for arc in [1e-4, 0.1, 1.0, 2.0, 3.0] {
        let shot = aim(earth(), on_earth(0.0), on_earth(arc), Fixed::LeastSpeed).solve().unwrap().shots[0];
        let sine = (0.5 * arc).sin();
        let speed = (2.0 * EARTH_MU / EARTH_RADIUS * sine / (1.0 + sine)).sqrt();
        assert_near(shot.speed, speed, 1e-10 * speed);
        assert_near(shot.pitch, FRAC_PI_4 - arc / 4.0, 1e-5);
        assert!(!shot.blocked);
    }
}

#[test]
fn hohmanns_transfer_from_earth_to_mars() {
    let [near, far] = [ASTRONOMICAL_UNIT, 1.524 * ASTRONOMICAL_UNIT];
    let time = PI * ((0.5 * (near + far)).powi(3) / SUN_MU).sqrt();
    let speed = (2.0 * SUN_MU * far / (near * (near + far))).sqrt();
    let transfer = aim(round_a_point(SUN_MU), DVec3::X * near, DVec3::NEG_X * far, Fixed::Time(time));
    let shots = transfer.solve().unwrap().shots;
    assert_near(time / DAY, 259.0, 0.5);
    assert_near(shots[0].velocity.distance(DVec3::Y * speed), 0.0, 1e-12 * speed);
    assert_near(shots[1].velocity.distance(DVec3::NEG_Y * speed), 0.0, 1e-12 * speed);
    assert!(shots.iter().all(|shot| shot.plane_is_open && shot.miss < 1e-13 * far));
}

#[test]
fn eulers_time_gives_a_parabola_with_a_hyperbola_before_it_and_an_ellipse_after() {
    let [from, to] = [dvec3(1.0, 0.0, 0.0), dvec3(-0.5, 2.0, 0.7)];
    let chord = from.distance(to);
    let radii = from.length() + to.length();
    let parabolic_time = ((radii + chord).powf(1.5) - (radii - chord).powf(1.5)) / 6.0;
    let speed_after =
        |time| aim(round_a_point(1.0), from, to, Fixed::Time(time)).solve().unwrap().shots[0].speed;
    let escape_speed = 2.0_f64.sqrt();
    assert_near(speed_after(parabolic_time), escape_speed, 1e-14);
    assert!(speed_after(parabolic_time * (1.0 - 1e-12)) > escape_speed);
    assert!(speed_after(parabolic_time * (1.0 + 1e-12)) < escape_speed);
}

#[test]
fn the_edge_of_reach_round_a_planet_is_an_ellipse() {
    let mut boundary = Boundary::new(6000.0);
    boundary.from = on_earth(0.3);
    boundary.physics = earth();
    // Its foci are the centre and the shooter, and it touches the top of the upright shot.
    let top = 1.0 / (1.0 / EARTH_RADIUS - 0.5 * 6000.0_f64.powi(2) / EARTH_MU);
    let points = boundary.points().unwrap();
    assert!(points.len() > 60);
    for point in points {
        assert_near(point.length() + point.distance(boundary.from), 2.0 * top - EARTH_RADIUS, 1e-6 * top);
    }
}

#[test]
fn every_point_on_the_edge_of_reach_needs_the_whole_speed() {
    let path = [(0.0, dvec3(0.0, -9.0, 0.0)), (3.0, dvec3(2.0, -12.0, 0.0))]
        .map(|(time, gravity)| GravityPoint { time, gravity });
    let relativistic = with_light_speed(Physics::default(), 50.0);
    let dense = with_light_speed(round_a_point(1e5), 200.0);
    for (physics, path, speed) in
        [(uniform(9.0), Some(&path), 30.0), (relativistic, None, 40.0), (dense, None, 20.0)]
    {
        let mut boundary = Boundary::new(speed);
        boundary.from = DVec3::Y * 100.0;
        boundary.physics = physics;
        boundary.count = 16;
        let points = path.map_or_else(|| boundary.points(), |path| boundary.points_under(path, 0.0)).unwrap();
        assert!(points.len() >= 7);
        for point in points.into_iter().filter(|point| point.length() > 50.0) {
            let mut request = aim(physics, boundary.from, point, Fixed::LeastSpeed);
            request.gravity_path = path.map(|path| &path[..]);
            assert_near(request.solve().unwrap().shots[0].speed, speed, 1e-5 * speed);
        }
    }
}

#[test]
fn the_hunter_aims_straight_at_the_monkey() {
    let path = [(0.0, DVec3::NEG_Y * 9.0), (1.0, dvec3(7.0, 3.0, 1.0))]
        .map(|(time, gravity)| GravityPoint { time, gravity });
    let monkey = dvec3(30.0, 20.0, 5.0);
    for gravity_path in [None, Some(&path[..])] {
        let mut request = aim(Physics::default(), DVec3::ZERO, monkey, Fixed::Speed(12.0));
        request.target_falls = true;
        request.gravity_path = gravity_path;
        let shots = request.solve().unwrap().shots;
        assert_eq!(shots.len(), 1);
        assert_near(shots[0].velocity.distance(monkey.normalize() * 12.0), 0.0, 1e-12);
    }
}

#[test]
fn a_satellite_is_met_on_its_circle() {
    let radius = EARTH_RADIUS + 4e5;
    let turn_rate = (EARTH_MU / radius.powi(3)).sqrt();
    let on_orbit = |angle: f64| DVec2::from_angle(angle).extend(0.0) * radius;
    let mut request = aim(earth(), on_earth(0.0), DVec3::ZERO, Fixed::Speed(3500.0));
    request.target = Target::steady(on_orbit(1.2), on_orbit(1.2 + 0.5 * PI) * turn_rate);
    request.target_falls = true;
    let shots = request.solve().unwrap().shots;
    assert!(shots.iter().any(|shot| !shot.blocked));
    for shot in shots {
        assert_near(shot.point.distance(on_orbit(1.2 + turn_rate * shot.time)), 0.0, 1e-4);
    }
}

#[test]
fn ranges_at_four_fifths_of_the_speed_of_light() {
    for (degrees, range) in [(45.0, 308.0972), (50.0, 311.6525)] {
        let mut throw = Throw::new(at_pitch(40.0, degrees));
        throw.physics = with_light_speed(uniform(9.81), 50.0);
        throw.ground = Some(0.0);
        let flown = throw.fly().unwrap();
        assert_near(flown.flight.at(flown.flight.duration()).position.x, range, 1e-4);
    }
}

#[test]
fn a_fast_shot_traces_a_hanging_chain_turned_over() {
    let mut throw = Throw::new(at_pitch(40.0, 50.0));
    throw.physics = with_light_speed(uniform(9.81), 50.0);
    throw.ground = Some(0.0);
    let flown = throw.fly().unwrap();
    let range = flown.flight.at(flown.flight.duration()).position.x;
    let apex = flown.flight.at(flown.peak_time).position.y;
    // y = h − (E/g)·(cosh((x − range/2)·g/(p·c)) − 1), with the energy E and the momentum p at the peak.
    let momentum = throw.velocity.x / (1.0 - 0.8_f64.powi(2)).sqrt();
    let energy = 50.0 * momentum.hypot(50.0);
    for (_, state) in flown.flight.sample(20).unwrap() {
        let phase = (state.position.x - 0.5 * range) * 9.81 / (momentum * 50.0);
        assert_near(state.position.y, apex - energy / 9.81 * (phase.cosh() - 1.0), 1e-9);
    }
}

#[test]
fn as_light_gets_faster_the_answer_tends_to_newtons_with_all_its_digits() {
    let [from, to] = [dvec3(0.0, 100.0, 0.0), dvec3(70.0, 90.0, 10.0)];
    for newtonian in [Physics::default(), round_a_point(1e5)] {
        for fixed in [Fixed::Time(4.0), Fixed::Speed(30.0), Fixed::Pitch(0.5)] {
            let shot_under = |physics| aim(physics, from, to, fixed).solve().unwrap().shots[0];
            let newton = shot_under(newtonian);
            for light_speed in [1e3, 1e5, 1e7, 1e9, 1e15, 1e30] {
                let einstein = shot_under(with_light_speed(newtonian, light_speed));
                let expected_change = 20.0 * (newton.speed / light_speed).powi(2);
                let change = einstein.velocity.distance(newton.velocity) / newton.speed;
                assert!(change <= expected_change + 1e-13, "{fixed:?} at {light_speed}: {change}");
            }
        }
    }
}

/// The angle of the periapsis that is passed near a `time`, where the climb rate turns from negative to positive.
fn periapsis_angle(flight: &Flight, time: f64) -> f64 {
    let [mut early, mut late] = [0.99 * time, 1.01 * time];
    for _ in 0..60 {
        let middle = 0.5 * (early + late);
        let state = flight.at(middle);
        *(if state.position.dot(state.velocity) < 0.0 { &mut early } else { &mut late }) = middle;
    }
    flight.at(early).position.truncate().to_angle()
}

#[test]
fn mercurys_perihelion_advances_by_43_arcseconds_a_century() {
    let [axis, eccentricity] = [5.790_905e10, 0.205_630];
    let perihelion = axis * (1.0 - eccentricity);
    let speed = (SUN_MU * (1.0 + eccentricity) / perihelion).sqrt();
    let period = TAU * (axis.powi(3) / SUN_MU).sqrt();
    let physics = with_light_speed(round_a_point(SUN_MU), LIGHT_SPEED);
    let flight = Flight::new(&physics, DVec3::X * perihelion, DVec3::Y * speed, 1.1 * period).unwrap();
    let arcseconds = periapsis_angle(&flight, period).to_degrees() * 3600.0;
    assert_near(arcseconds * 36_525.0 * DAY / period, 42.98, 0.01);
}

#[test]
fn a_shot_that_grazes_the_sun_at_nearly_the_speed_of_light_bends_by_einsteins_angle() {
    let [passing_distance, far] = [6.957e8, 1e14];
    let physics = with_light_speed(round_a_point(SUN_MU), LIGHT_SPEED);
    let velocity = DVec3::X * LIGHT_SPEED * (1.0 - 1e-8);
    let flight = Flight::new(&physics, dvec3(-far, passing_distance, 0.0), velocity, 2.0 * far / LIGHT_SPEED);
    let bend = -flight.unwrap().at(f64::INFINITY).velocity.truncate().to_angle();
    assert_near(bend, 4.0 * SUN_MU / (LIGHT_SPEED.powi(2) * passing_distance), 1e-4 * bend);
    assert_near(bend.to_degrees() * 3600.0, 1.75, 0.005);
}

#[test]
fn a_circular_orbit_near_a_black_hole_keeps_keplers_period() {
    let radius: f64 = 7.0;
    let turn_rate = radius.powf(-1.5);
    let physics = with_light_speed(round_a_point(1.0), 1.0);
    let flight = Flight::new(&physics, DVec3::X * radius, DVec3::Y * radius * turn_rate, TAU / turn_rate);
    assert_near(flight.unwrap().at(f64::INFINITY).position.distance(DVec3::X * radius), 0.0, 1e-11);
}
