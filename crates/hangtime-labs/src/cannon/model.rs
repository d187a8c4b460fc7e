//! All that the cannon lab shows for a set-up.

use hangtime::flight::Allowance;
use hangtime::{Error, Result};
use serde::Serialize;
use tsify::Tsify;

use super::arc::{Arc, pulls_along};
use super::setup::{CannonMode, Implied, Setup};
use super::{Aiming, Forces, Launching, Pull, World};

/// A waypoint, an obstacle or a change of gravity costs about as much as this many of the integrator's steps.
const STEPS_AN_ENTRY: usize = 120;
/// The muzzle speed of a shot by hand, where nothing suggests another.
pub(super) const USUAL_POWER: f64 = 40.0;

/// What every mode shows.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CannonStage {
    /// The scene.
    pub world: World,
    /// What the world, the object or the game filled in.
    pub implied: Implied,
    /// The shots.
    pub arcs: Vec<Arc>,
    /// The index of the one that is fired and read out.
    pub followed: Option<usize>,
    /// The shot that the textbook would fire.
    pub textbook: Option<Arc>,
    /// The muzzle speed of a shot by hand.
    pub power: f64,
    /// Gravity along the arc that is followed, if it changes with time.
    pub pulls: Vec<Pull>,
    /// On that arc, at its muzzle.
    pub first_forces: Option<Forces>,
}

/// The shots that a mode draws.
pub(super) struct Drawn {
    pub(super) arcs: Vec<Arc>,
    pub(super) followed: usize,
    pub(super) textbook: Option<Arc>,
    pub(super) power: f64,
}

/// What a mode has besides its stage.
#[derive(Debug)]
pub enum Findings<'a> {
    /// There is a target.
    Aiming(Box<Aiming<'a>>),
    /// There is none.
    Launching(Box<Launching<'a>>),
}

/// `None` if the `allowance` of steps is not enough.
pub fn model<'a>(
    mut setup: Setup<'a>,
    allowance: &'a Allowance,
) -> Result<Option<(CannonStage, Findings<'a>)>> {
    let aim = &mut setup.aim;
    aim.allowance = Some(allowance);
    let waypoints = if let hangtime::aim::Target::Path(path) = aim.target { path.len() } else { 0 };
    let entries = waypoints + aim.obstacles.len() + aim.gravity_path.map_or(0, <[_]>::len);
    if !allowance.spend(STEPS_AN_ENTRY * entries) {
        return Ok(None);
    }
    let solved = solve(setup);
    if allowance.is_spent() { Ok(None) } else { solved.map(Some) }
}

fn solve(setup: Setup<'_>) -> Result<(CannonStage, Findings<'_>)> {
    let (setup, implied) = setup.in_force()?;
    let world = World::new(&setup);
    let (Drawn { arcs, followed, textbook, power }, findings) = if setup.choices.mode == CannonMode::Launch {
        Launching::new(&setup, &world).map(|(drawn, found)| (drawn, Findings::Launching(found.into())))?
    } else {
        Aiming::new(&setup, &world).map(|(drawn, found)| (drawn, Findings::Aiming(found.into())))?
    };
    let throw = arcs.get(followed).map(|arc| arc.firing.throw(&setup.aim));
    let stage = CannonStage {
        pulls: throw.as_ref().map_or(Ok(Vec::new()), pulls_along)?,
        first_forces: throw.map(|throw| Forces::new(&throw, 0.0, world.mass)).transpose()?,
        followed: throw.map(|_| followed),
        world,
        implied,
        arcs,
        textbook,
        power,
    };
    Ok((stage, findings))
}

/// An error whose field goes by another name in the lab, so that it marks the right control.
pub(super) fn renamed(error: Error, names: &[(&str, &'static str)]) -> Error {
    let Some(&(old, field)) = names.iter().find(|(old, _)| *old == error.field) else { return error };
    let message = error.message.replace(&format!("`{old}`"), &format!("`{field}`"));
    if error.code == hangtime::ErrorCode::Limit {
        Error::limit(field, message)
    } else {
        Error::invalid(field, message)
    }
}
