//! Which world a set-up is drawn on. It changes no number.

use super::setup::Setup;
use crate::catalogue::{UnitSystem, WorldName};

/// Gravity within this share of a world's own is taken to be that world's.
const LIKENESS: f64 = 0.03;

/// `None` is open space; or, with a planet, one that is like no world in the catalogue.
pub(super) fn scenery(setup: &Setup, system: UnitSystem) -> Option<WorldName> {
    let metres_in_a_unit = match system {
        UnitSystem::Metres => Some(1.0),
        UnitSystem::Kilometres => Some(1000.0),
        UnitSystem::Pixels | UnitSystem::Minecraft => None,
    };
    let world_with = |gravity: f64| world_with_gravity(gravity * metres_in_a_unit?);
    let physics = &setup.aim.physics;
    if let Some(planet) = physics.planet {
        return world_with(planet.mu / planet.radius?.powi(2));
    }
    if !setup.has_one_gravity() {
        return Some(WorldName::Earth);
    }
    let gravity = physics.gravity.length();
    let likely = setup.world().or_else(|| world_with(gravity));
    (gravity > 0.0).then_some(likely.unwrap_or(WorldName::Earth))
}

/// Mercury's gravity is that of Mars, which is more often meant.
fn world_with_gravity(gravity: f64) -> Option<WorldName> {
    let mut worlds = WorldName::ALL.iter().copied().filter(|&world| world != WorldName::Mercury);
    worlds.find(|world| (gravity / world.value().gravity - 1.0).abs() < LIKENESS)
}
