//! The warnings that come with a result.

use hangtime::aim::Aimed;
use hangtime::flight::{Ending, EngineKind, Flown, Medium, Physics};

const IDLE_WIND: &str = "The wind changes nothing, because it acts only through drag or spin. Add some drag.";
const HITS_CUT_SHORT: &str = "The search ran out of steps. These shots hit, but a longer flight may hit too. Limit the flight time to search it all.";
const ADVICE_CUT_SHORT: &str = "Nothing hits, and the search for the nearest miss ran out of steps. Limit the flight time to search it all.";
const OPEN_PLANE: &str = "The target is straight across the planet's centre, so a shot in any plane through both would hit. These are in the one nearest the x–y plane.";
const INTO_CENTER: &str = "The flight ends where it falls into the planet's centre.";
const INTO_HORIZON: &str = "The flight ends where it reaches the horizon.";
const UNDER_GROUND: &str = "The shot starts under the ground, and never rises above it.";

/// About fields that have no effect.
pub(super) fn on_physics(physics: &Physics) -> Vec<String> {
    physics.ignores_wind().then(|| IDLE_WIND.into()).into_iter().collect()
}

/// Those, and about the shots that were found.
pub(super) fn on_aim(physics: &Physics, aimed: &Aimed, dimension: usize) -> Vec<String> {
    let mut notes = on_physics(physics);
    if let Some(cap) = speed_cap(physics, dimension)
        && aimed.shots.iter().any(|shot| shot.over_speed_cap)
    {
        notes.push(format!(
            "A shot passes this engine's default speed cap of {cap:.0}, so it will be slowed and miss. \
             Raise the cap, or fire more gently."
        ));
    }
    if dimension == 3 && aimed.shots.iter().any(|shot| shot.plane_is_open) {
        notes.push(OPEN_PLANE.into());
    }
    if aimed.out_of_steps {
        notes.push(if aimed.shots.is_empty() { ADVICE_CUT_SHORT } else { HITS_CUT_SHORT }.into());
    }
    notes
}

/// Those on the physics, and about a flight that does not end as it was asked to.
pub(super) fn on_throw(physics: &Physics, flown: &Flown) -> Vec<String> {
    let mut notes = on_physics(physics);
    match flown.ending {
        Ending::Swallowed if physics.light_speed.is_some() => notes.push(INTO_HORIZON.into()),
        Ending::Swallowed => notes.push(INTO_CENTER.into()),
        Ending::Underground => notes.push(UNDER_GROUND.into()),
        Ending::Landed | Ending::Orbiting | Ending::Escaping | Ending::InFlight => {}
    }
    notes
}

fn speed_cap(physics: &Physics, dimension: usize) -> Option<f64> {
    let Medium::Engine(engine) = physics.medium else { return None };
    // Godot's cap is that of its 3D engine.
    engine.speed_cap().filter(|_| dimension == 3 || engine.kind != EngineKind::Godot)
}
