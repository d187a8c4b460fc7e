//! Things to fly through, for seeded tests.

use hangtime::flight::{Air, Engine, EngineKind, Medium};
use hangtime::glam::DVec3;
use proptest::prelude::*;

use crate::seeded::{maybe, scale, vector};

pub(crate) const ENGINES: [EngineKind; 12] = [
    EngineKind::Box2d2,
    EngineKind::Box2d3,
    EngineKind::Physx,
    EngineKind::Godot,
    EngineKind::Rapier,
    EngineKind::Minecraft,
    EngineKind::MinecraftThrown,
    EngineKind::MinecraftThrownEarly,
    EngineKind::Matter,
    EngineKind::Arcade,
    EngineKind::CannonEs,
    EngineKind::Jolt,
];

pub(crate) fn air(linear_drag: f64, quadratic_drag: f64, magnus: DVec3, wind: DVec3) -> Medium {
    let mut air = Air::default();
    air.linear_drag = linear_drag;
    air.quadratic_drag = quadratic_drag;
    air.magnus = magnus;
    air.wind = wind;
    Medium::Air(air)
}

pub(crate) fn linear_drag() -> BoxedStrategy<Medium> {
    (maybe(0.0..0.8), maybe(vector(6.0))).prop_map(|(drag, wind)| air(drag, 0.0, DVec3::ZERO, wind)).boxed()
}

pub(crate) fn quadratic_drag() -> BoxedStrategy<Medium> {
    (maybe(0.0..0.8), scale(1e-4, 0.05), maybe(vector(0.15)), maybe(vector(6.0)))
        .prop_map(|(linear, quadratic, spin, wind)| air(linear, quadratic, spin, wind))
        .boxed()
}

/// About as a shuttlecock or a foam ball meets.
pub(crate) fn thick_air() -> BoxedStrategy<Medium> {
    (0.02..0.2, maybe(vector(3.0))).prop_map(|(drag, wind)| air(0.0, drag, DVec3::ZERO, wind)).boxed()
}

/// With no drag, a shot loops for ever.
pub(crate) fn spin_alone() -> BoxedStrategy<Medium> {
    vector(0.15).prop_map(|spin| air(0.0, 0.0, spin, DVec3::ZERO)).boxed()
}

pub(crate) fn engines() -> BoxedStrategy<Medium> {
    let engine = |(kind, dt, damping)| {
        let mut engine = Engine::new(kind);
        engine.dt = dt;
        engine.damping = damping;
        Medium::Engine(engine)
    };
    (prop::sample::select(&ENGINES[..]), 0.008..0.05, maybe(0.0..0.8)).prop_map(engine).boxed()
}
