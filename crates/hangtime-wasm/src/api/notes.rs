//! The warnings that come with a result.

use hangtime::aim::{Aim, Aimed};
use hangtime::flight::{Ending, Engine, EngineKind, Flown, Medium, Physics};
use hangtime::glam::DVec3;

const IDLE_WIND: &str = "The wind changes nothing, because it acts only through drag or spin. Add some drag.";
const HITS_CUT_SHORT: &str = "The search ran out of steps. These shots hit, but a longer flight may hit too. Limit the flight time to search it all.";
const ADVICE_CUT_SHORT: &str = "The search ran out of steps, so it may have missed a longer flight or a nearer miss. Limit the flight time to search it all.";
const OPEN_PLANE: &str = "The target is straight across the planet's centre, so a shot in any plane through both would hit. These are in the one nearest the x–y plane.";
const INTO_CENTER: &str = "The flight ends where it falls into the planet's centre.";
const INTO_HORIZON: &str = "The flight ends where it reaches the horizon.";
const CANNOT_SUMMON: &str = "Minecraft's /summon sets any part of `Motion` that is over 10 to zero, so a shot this fast cannot be summoned. Fire more gently.";
const UNDER_GROUND: &str = "The shot starts under the ground, and never rises above it.";

/// About fields that have no effect.
fn on_physics(physics: &Physics) -> Vec<String> {
    physics.ignores_wind().then(|| IDLE_WIND.into()).into_iter().collect()
}

/// Those, and about the shots and the advice that were found.
pub(super) fn on_aim(aim: &Aim, aimed: &Aimed, dimension: usize) -> Vec<String> {
    let shots = || aimed.shots.iter().chain(&aimed.closest);
    let is_over_cap = |engine: &Engine| {
        let needs_more = aimed.needed_speed.zip(engine.speed_cap()).is_some_and(|(needed, cap)| needed > cap);
        needs_more || shots().any(|shot| shot.over_speed_cap)
    };
    let launches = shots().map(|shot| shot.velocity + aim.shooter_velocity);
    let mut notes = on_launches(&aim.physics, launches, is_over_cap, dimension);
    if dimension == 3 && aimed.shots.iter().any(|shot| shot.plane_is_open) {
        notes.push(OPEN_PLANE.into());
    }
    if aimed.out_of_steps {
        notes.push(if aimed.shots.is_empty() { ADVICE_CUT_SHORT } else { HITS_CUT_SHORT }.into());
    }
    notes
}

/// Those on the physics, and about a flight that does not go as it was asked to.
pub(super) fn on_throw(physics: &Physics, flown: &Flown, dimension: usize) -> Vec<String> {
    let launch = flown.flight.at(0.0).velocity;
    let mut notes =
        on_launches(physics, [launch].into_iter(), |engine| engine.slows(&flown.flight), dimension);
    match flown.ending {
        Ending::Swallowed if physics.light_speed.is_some() => notes.push(INTO_HORIZON.into()),
        Ending::Swallowed => notes.push(INTO_CENTER.into()),
        Ending::Underground => notes.push(UNDER_GROUND.into()),
        Ending::Landed | Ending::Orbiting | Ending::Escaping | Ending::InFlight => {}
    }
    notes
}

/// Those on the physics, and about what an engine would silently do to shots that start with some `velocities`.
pub(super) fn on_launches(
    physics: &Physics,
    mut velocities: impl Iterator<Item = DVec3>,
    is_over_cap: impl FnOnce(&Engine) -> bool,
    dimension: usize,
) -> Vec<String> {
    let mut notes = on_physics(physics);
    let Medium::Engine(engine) = physics.medium else { return notes };
    // Godot's cap is that of its 3D engine.
    let cap = engine.speed_cap().filter(|_| dimension == 3 || engine.kind != EngineKind::Godot);
    if let Some(cap) = cap
        && is_over_cap(&engine)
    {
        notes.push(format!(
            "A shot passes this engine's default speed cap of {cap:.0}, so it will be slowed and miss. \
             Raise the cap, or fire more gently."
        ));
    }
    if velocities.any(|velocity| engine.cannot_summon(velocity)) {
        notes.push(CANNOT_SUMMON.into());
    }
    notes
}
