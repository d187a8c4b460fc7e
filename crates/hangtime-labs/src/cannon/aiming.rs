//! The cannon lab when there is a target: the solved shots, or one that is aimed by hand.

use glam::{DVec2, DVec3};
use hangtime::Result;
use hangtime::aim::{Aim, Aimed, Boundary, Fixed, Shot};

use super::arc::{Arc, Firing};
use super::model::{Drawn, USUAL_POWER, renamed};
use super::setup::{CannonMode, Setup};
use super::{HandAimed, MissCurve, Outcome, Textbook, Tracks, Trial, World, speed_to_advise};
use crate::rounding::round;

const MOST_ARCS: usize = 8;
const BOUNDARY_DIRECTIONS: usize = 192;
/// With no shot to wait for, the target is followed for this many of its velocity arrows.
const IDLE_ARROWS: f64 = 3.0;

/// What was found about the target.
#[derive(Debug)]
pub struct Aiming<'a> {
    /// The request that was answered.
    pub aim: Aim<'a>,
    /// Its answer.
    pub aimed: Aimed,
    /// The shot of each arc, unless that is aimed by hand.
    pub shots: Vec<Shot>,
    /// The hits that there would be with nothing in the way.
    pub unhindered: Vec<Shot>,
    /// The answer's `needed_speed`, in few digits.
    pub advised_speed: Option<f64>,
    /// The edge of what can be reached.
    pub boundary: Vec<DVec3>,
    /// The target's track until the last arc ends.
    pub track: Vec<DVec3>,
    /// The shot that is aimed by hand, and the miss at every angle.
    pub tried: Option<(Trial, MissCurve)>,
}

impl<'a> Aiming<'a> {
    pub(super) fn new(
        &Setup { aim, choices, dimension }: &Setup<'a>,
        world: &World,
    ) -> Result<(Drawn, Self)> {
        let aimed = aim.solve()?;
        let unhindered = unhindered(aim, &aimed)?;
        let shots = shots_to_draw(&aimed, if choices.hides_blocked { &[] } else { &unhindered });
        let index =
            choices.shot.map_or(first_clear(&shots), |index| index.min(shots.len().saturating_sub(1)));
        let shot = shots.get(index);
        let speed = if let Fixed::Speed(speed) = aim.fixed { Some(speed) } else { None };
        let power = choices.power.or(speed).unwrap_or(shot.map_or(USUAL_POWER, |shot| round(shot.speed, 3)));

        let mut drawn = Drawn { arcs: Vec::new(), followed: 0, textbook: None, power };
        let (mut tried, mut boundary) = (None, Vec::new());
        if choices.mode == CannonMode::Try {
            let (trial, misses) = try_by_hand(aim, choices.angle, power)
                .map_err(|error| renamed(error, &[("speed", "power"), ("velocity", "power")]))?;
            drawn.arcs.push(arc_of_trial(&aim, &trial, choices.angle)?);
            tried = Some((trial, misses));
        } else {
            drawn.arcs = shots.iter().map(|shot| arc_of_shot(&aim, shot)).collect::<Result<_>>()?;
            drawn.followed = index;
            drawn.textbook = if choices.textbook { textbook_arc(aim, &unhindered)? } else { None };
            boundary = speed.map_or(Ok(Vec::new()), |speed| edge_of_reach(&aim, speed, shot, dimension))?;
        }

        let ends = drawn.arcs.iter().map(|arc| arc.firing.fire_time + arc.firing.duration);
        let until = ends.reduce(f64::max).unwrap_or(IDLE_ARROWS * world.arrow_seconds.target);
        let track = Tracks::new(&aim, until)?.target;
        let advised_speed = aimed.needed_speed.map(|needed| speed_to_advise(&aim, needed));
        Ok((drawn, Self { aim, aimed, shots, unhindered, advised_speed, boundary, track, tried }))
    }
}

fn unhindered(mut aim: Aim, aimed: &Aimed) -> Result<Vec<Shot>> {
    let has_surface = aim.physics.planet.is_some_and(|planet| planet.radius.is_some());
    if !aim.clear || aim.obstacles.is_empty() && !has_surface {
        return Ok(aimed.shots.clone());
    }
    aim.clear = false;
    Ok(aim.solve()?.shots)
}

/// The index of the first shot that nothing blocks; 0 if there is none.
fn first_clear(shots: &[Shot]) -> usize {
    shots.iter().position(|shot| !shot.blocked).unwrap_or(0)
}

/// The hits, with those that are blocked among them; or else the closest miss.
fn shots_to_draw(aimed: &Aimed, unhindered: &[Shot]) -> Vec<Shot> {
    if let Some(closest) = aimed.closest {
        return vec![closest];
    }
    let clear = aimed.shots.iter().filter(|shot| !shot.blocked);
    let mut shots: Vec<Shot> = clear.chain(unhindered.iter().filter(|shot| shot.blocked)).copied().collect();
    shots.sort_by(|a, b| a.time.total_cmp(&b.time));
    // However many are blocked, a clear one is drawn.
    if first_clear(&shots) >= MOST_ARCS {
        shots[MOST_ARCS - 1] = shots[first_clear(&shots)];
    }
    shots.truncate(MOST_ARCS);
    shots
}

fn arc_of_shot(aim: &Aim, shot: &Shot) -> Result<Arc> {
    let Shot { muzzle: from, velocity, fire_time, time: duration, gravity, .. } = *shot;
    let firing = Firing { from, is_from_muzzle: true, velocity, fire_time, duration, gravity };
    Ok(Arc { miss: Some(shot.miss), blocked: shot.blocked, ..Arc::new(aim, firing, shot.pitch)? })
}

fn try_by_hand(aim: Aim, angle: f64, power: f64) -> Result<(Trial, MissCurve)> {
    let cannon = HandAimed::new(aim, power)?;
    Ok((cannon.fire(angle)?, cannon.miss_curve()?))
}

fn arc_of_trial(aim: &Aim, trial: &Trial, angle: f64) -> Result<Arc> {
    let Trial { from, velocity, fire_time, time: duration, .. } = *trial;
    let firing = Firing { from, is_from_muzzle: false, velocity, fire_time, duration, gravity: None };
    let blocked = matches!(trial.outcome, Outcome::Blocked | Outcome::PitchLimited);
    Ok(Arc { miss: trial.miss, blocked, ..Arc::new(aim, firing, angle)? })
}

fn textbook_arc(mut aim: Aim, unhindered: &[Shot]) -> Result<Option<Arc>> {
    // It is there to be compared with the real shot, so it lobs over an obstacle only if that one must.
    aim.clear &= unhindered.first().is_none_or(|shot| shot.blocked);
    let Some(shot) = Textbook::new(&aim)?.shot else { return Ok(None) };
    let (from, velocity, fire_time) = (shot.muzzle, shot.velocity, shot.fire_time);
    let firing =
        Firing { from, is_from_muzzle: true, velocity, fire_time, duration: shot.time, gravity: None };
    Ok(Some(Arc { miss: Some(shot.miss), ..Arc::new(&aim, firing, shot.pitch)? }))
}

/// From where the cannon is as it fires the `shot`, and in that shot's plane.
fn edge_of_reach(aim: &Aim, speed: f64, shot: Option<&Shot>, dimension: usize) -> Result<Vec<DVec3>> {
    // The edge is that of a barrel that turns freely about its muzzle's axis.
    if aim.pitch_limits.is_some() || aim.muzzle_offset != DVec2::ZERO {
        return Ok(Vec::new());
    }
    let fire_time = shot.map_or(0.0, |shot| shot.fire_time);
    let mut boundary = Boundary::new(speed);
    boundary.from = aim.from + aim.shooter_velocity * fire_time;
    boundary.shooter_velocity = aim.shooter_velocity;
    boundary.barrel = aim.barrel;
    boundary.yaw = shot.filter(|_| dimension == 3).map_or(0.0, |shot| shot.yaw);
    boundary.physics = aim.physics;
    boundary.count = BOUNDARY_DIRECTIONS;
    boundary.points_within(aim.gravity_path, fire_time, aim.allowance)
}
