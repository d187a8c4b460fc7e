//! The cannon's one call: what a world, an object or a game fills in, and what is drawn.

use std::f64::consts::{FRAC_PI_4, PI};

use glam::{DVec3, dvec3};
use hangtime::aim::{Aim, Fixed, Target};
use hangtime::flight::{Air, Allowance, Engine, Medium, Obstacle, Planet};
use hangtime_labs::cannon::{
    CannonMode, CannonMoment, CannonScene, CannonStage, Choices, Findings, GivenGravity, Setup, model,
};
use hangtime_labs::catalogue::{EngineName, GameName, ObjectName, UnitSystem, WorldName};

use crate::assert_near;

fn setup(choices: Choices) -> Setup<'static> {
    let mut aim = Aim::new(Target::still(dvec3(30.0, 0.0, 0.0)), Fixed::Speed(25.0));
    if let Some(name) = choices.engine {
        aim.physics.medium = Medium::Engine(Engine::new(name.value()));
    }
    Setup { aim, dimension: 2, choices }
}

fn stage(setup: Setup) -> CannonStage {
    model(setup, &Allowance::new(usize::MAX)).unwrap().unwrap().0
}

fn launch(choices: Choices) -> Setup<'static> {
    setup(Choices { mode: CannonMode::Launch, angle: FRAC_PI_4, power: Some(20.0), ..choices })
}

#[test]
fn a_world_gives_the_gravity_unless_the_set_up_has_its_own() {
    let mut on_the_moon = launch(Choices { world: Some(WorldName::Moon), ..Choices::default() });
    let shown = stage(on_the_moon);
    assert_eq!(shown.world.name, Some(WorldName::Moon));
    // At 45°, the range is v²/g.
    assert_near(shown.arcs[0].points.last().unwrap().x, 400.0 / 1.62, 1e-6);

    on_the_moon.choices.units = Some(UnitSystem::Kilometres);
    assert_near(stage(on_the_moon).world.gravity.unwrap(), 0.001_62, 1e-12);

    on_the_moon.choices.gravity = GivenGravity::Strength;
    on_the_moon.aim.physics.gravity = DVec3::NEG_Y * 5.0;
    let shown = stage(on_the_moon);
    assert_eq!((shown.world.name, shown.world.gravity), (None, Some(5.0)));
}

#[test]
fn an_object_feels_the_drag_equation() {
    let shown = stage(launch(Choices { object: Some(ObjectName::Baseball), ..Choices::default() }));
    let drag = 0.5 * 1.225 * 0.35 * (PI * 0.037 * 0.037) * 400.0;
    assert_near(shown.first_forces.unwrap().rest.length(), drag, 1e-3 * drag);
}

#[test]
fn a_game_keeps_its_units_and_its_way_down_whatever_gravity_is_typed() {
    for &name in GameName::ALL {
        let game = name.value();
        let mut given = setup(Choices { game: Some(name), engine: game.engine, ..Choices::default() });
        if game.units != UnitSystem::Minecraft {
            assert_eq!(stage(given).world.gravity, Some(game.gravity), "{name:?}");
        }
        given.choices.gravity = GivenGravity::Strength;
        for strength in [0.0, 3.0, 1200.0] {
            given.aim.physics.gravity = DVec3::NEG_Y * strength;
            let world = stage(given).world;
            assert_eq!((world.scene, world.game, world.system), (CannonScene::Game, name, game.units));
            assert_eq!(
                (world.gravity, world.is_upside_down),
                (Some(strength), game.units == UnitSystem::Pixels)
            );
        }
    }
}

#[test]
fn every_engine_has_a_game() {
    for &engine in EngineName::ALL {
        let world = stage(setup(Choices { engine: Some(engine), ..Choices::default() })).world;
        assert_eq!(world.game.value().engine, Some(engine));
    }
}

#[test]
fn a_planets_first_target_is_hit_at_its_first_speed() {
    for (mu, radius, height) in [(398_600.0, 6371.0, 7200.0), (1e5, 100.0, 100.0), (4902.8, 1737.4, 1738.0)] {
        let mut given = launch(Choices::default());
        let mut planet = Planet::new(mu);
        planet.radius = Some(radius);
        (given.aim.physics.planet, given.aim.from) = (Some(planet), DVec3::Y * height);
        let orbit = stage(given).world.orbit.unwrap();
        (given.aim.target, given.aim.fixed) =
            (Target::still(orbit.first_target), Fixed::Speed(orbit.first_speed));
        assert!(!given.aim.solve().unwrap().shots.is_empty(), "{mu}");
    }
}

#[test]
fn a_blocked_arc_is_drawn_and_the_clear_one_is_followed() {
    let wall = [Obstacle::Box { min: dvec3(14.0, 0.0, -1.0), max: dvec3(16.0, 15.0, 1.0) }];
    let mut given = setup(Choices::default());
    given.aim.obstacles = &wall;
    let shown = stage(given);
    assert_eq!(shown.arcs.iter().map(|arc| arc.blocked).collect::<Vec<_>>(), [true, false]);
    assert_eq!(shown.followed, Some(1));
    let end = CannonMoment::new(given, shown.arcs[1].firing, 1.0).unwrap().ball.unwrap();
    assert_near(end.position.distance(dvec3(30.0, 0.0, 0.0)), 0.0, 1e-9);

    given.choices.hides_blocked = true;
    assert_eq!(stage(given).arcs.len(), 1);
}

#[test]
fn a_model_is_whole_or_is_not_given() {
    let mut air = Air::default();
    air.quadratic_drag = 0.005;
    let mut given = setup(Choices::default());
    given.aim.physics.medium = Medium::Air(air);
    let shots = |steps| {
        let allowance = Allowance::new(steps);
        let Findings::Aiming(found) = model(given, &allowance).unwrap()?.1 else { unreachable!() };
        Some((found.shots, found.boundary))
    };
    let answers = [0, 30, 1000, 30_000, usize::MAX].map(shots);
    assert!(answers[0].is_none() && answers[4].is_some());
    assert!(answers.iter().all(|answer| answer.is_none() || *answer == answers[4]));
}

#[test]
fn the_scenery_is_that_of_the_world_whose_gravity_is_in_force() {
    let mut own = launch(Choices { gravity: GivenGravity::Strength, ..Choices::default() });
    for (gravity, world) in [
        (9.81, Some(WorldName::Earth)),
        (1.6, Some(WorldName::Moon)),
        (3.7, Some(WorldName::Mars)),
        (5.0, Some(WorldName::Earth)),
        (0.0, None),
    ] {
        own.aim.physics.gravity = DVec3::NEG_Y * gravity;
        assert_eq!(stage(own).world.scenery, world, "{gravity}");
    }
    let mercury = launch(Choices { world: Some(WorldName::Mercury), ..Choices::default() });
    assert_eq!(stage(mercury).world.scenery, Some(WorldName::Mercury));

    let mut orbit = launch(Choices { units: Some(UnitSystem::Kilometres), ..Choices::default() });
    orbit.aim.from = DVec3::Y * 7000.0;
    for (mu, radius, world) in [
        (398_600.0, 6371.0, Some(WorldName::Earth)),
        (4902.8, 1737.4, Some(WorldName::Moon)),
        (9.0, 9.0, None),
    ] {
        let mut planet = Planet::new(mu);
        planet.radius = Some(radius);
        orbit.aim.physics.planet = Some(planet);
        assert_eq!(stage(orbit).world.scenery, world, "{mu}");
    }
}
