//! Some seconds of the scene, played out. Each shell is aimed by what its tower believes, and flies by the truth.

use std::f64::consts::{PI, TAU};

use hangtime::Result;
use hangtime::aim::{Choice, Shot, Target, Turret, Waypoint};
use hangtime::flight::{Flight, Obstacle, Physics};
use hangtime::glam::{DQuat, DVec3};
use serde::Serialize;
use tsify::Tsify;

use super::TowersSetup;
use super::layout::{CREEP_RADIUS, Road, SHELL_RADIUS, TOWERS, WALL};

/// Orders to fire are given for this long, in seconds.
const DURATION: f64 = 20.0;
/// A tower with nothing to shoot at looks again after this long.
const LOOK_INTERVAL: f64 = 0.25;
/// No shell is followed for longer.
const LONGEST_FLIGHT: f64 = 8.0;
/// A creep's future is given to a tower as waypoints this far apart in time.
const WAYPOINT_INTERVAL: f64 = 0.2;
/// A shell is tested for contact this often.
const CONTACT_INTERVAL: f64 = 0.005;
/// Paths are drawn through points this far apart in time.
const FRAME: f64 = 0.05;
/// A shell is aimed to pass the wall by this much.
const CLEARANCE: f64 = 2.0 * SHELL_RADIUS;

/// The `result` of `<hangtime-towers>`.
#[derive(Debug, Serialize, Tsify)]
pub struct Battle {
    /// Until the last shell has landed.
    pub duration: f64,
    /// Each tower's, in order of time.
    pub shots: Vec<Salvo>,
    /// Each creep's centre, at even times from 0 to `duration`.
    creeps: Vec<Vec<[f64; 3]>>,
    creep_radius: f64,
    road: Vec<[f64; 3]>,
    towers: Vec<[f64; 3]>,
    wall: Vec<[f64; 3]>,
}

/// One shell.
#[derive(Debug, Serialize, Tsify)]
pub struct Salvo {
    tower: usize,
    /// The index of the creep that it was meant for.
    pub target: usize,
    /// When the barrel was on aim, and the order was given.
    ordered: f64,
    /// When it left, and when it met something.
    left: f64,
    landed: f64,
    yaw: f64,
    pitch: f64,
    /// Whether it met a creep.
    pub hits: bool,
    /// At even times from the one to the other.
    points: Vec<[f64; 3]>,
}

struct Scene<'a> {
    setup: &'a TowersSetup,
    road: Road,
}

/// Plays the scene out.
pub fn battle(setup: &TowersSetup) -> Result<Battle> {
    let scene = Scene { setup, road: Road::default() };
    let walls = [Obstacle::Box { min: WALL[0] - CLEARANCE, max: WALL[1] + CLEARANCE }];
    let mut shots = Vec::new();
    for (tower, &from) in TOWERS.iter().enumerate() {
        let mut turret = setup.turret()?;
        turret.from = from;
        turret.obstacles = &walls;
        scene.serve(tower, turret, &mut shots)?;
    }
    let duration = shots.iter().map(|shot| shot.landed).fold(DURATION, f64::max);
    let plain = |points: &[DVec3]| points.iter().map(DVec3::to_array).collect();
    Ok(Battle {
        duration,
        shots,
        creeps: scene.creeps().map(|creep| sampled(duration, |time| scene.creep_at(creep, time))).collect(),
        creep_radius: CREEP_RADIUS,
        road: plain(&scene.road.corners),
        towers: plain(&TOWERS),
        wall: plain(&WALL),
    })
}

impl Scene<'_> {
    fn creeps(&self) -> std::ops::Range<usize> {
        0..self.road.starts().len()
    }

    fn creep_at(&self, creep: usize, time: f64) -> DVec3 {
        self.road.at(self.road.starts()[creep] + self.setup.creep_speed * time)
    }

    /// A creep's path from `now`, on a clock that starts then.
    fn future(&self, creep: usize, now: f64) -> Vec<Waypoint> {
        let waypoint = |index: usize| {
            let time = WAYPOINT_INTERVAL * index as f64;
            Waypoint { time, position: self.creep_at(creep, now + time) }
        };
        (0..(LONGEST_FLIGHT / WAYPOINT_INTERVAL) as usize).map(waypoint).collect()
    }

    /// Adds all of one tower's shots. When to fire, and at what, is always planned by the truth.
    fn serve(&self, tower: usize, mut turret: Turret, shots: &mut Vec<Salvo>) -> Result<()> {
        let TowersSetup { delay, reload_time, .. } = *self.setup;
        let mut now = 0.0;
        let mut idle = 0.0;
        while now < DURATION {
            let futures: Vec<_> = self.creeps().map(|creep| self.future(creep, now)).collect();
            let targets: Vec<_> = futures.iter().map(|path| Target::Path(path)).collect();
            let Some(Choice { target, shot, .. }) = choose_after_turning(turret, idle, &targets)? else {
                (now, idle) = (now + LOOK_INTERVAL, 0.0);
                continue;
            };
            let ordered = now + shot.fire_time;
            if let Some(shot) = self.believed_shot(turret, target, ordered)? {
                turret.facing = [shot.yaw, shot.pitch];
                let velocity = astray(shot.velocity, self.setup.spread.to_radians(), shots.len());
                let flight = Flight::new(&turret.physics, shot.muzzle, velocity, LONGEST_FLIGHT)?;
                let left = ordered + delay;
                let (time, hits) = self.first_contact(&flight, left);
                let points = sampled(time, |time| flight.at(time).position);
                let Shot { yaw, pitch, .. } = shot;
                shots.push(Salvo {
                    tower,
                    target,
                    ordered,
                    left,
                    landed: left + time,
                    yaw,
                    pitch,
                    hits,
                    points,
                });
            }
            (now, idle) = (ordered + delay + reload_time.max(LOOK_INTERVAL), reload_time);
        }
        Ok(())
    }

    /// The shot that a tower orders `now`, given only what it allows for.
    fn believed_shot(&self, mut turret: Turret, creep: usize, now: f64) -> Result<Option<Shot>> {
        let setup = self.setup;
        let position = self.creep_at(creep, now);
        let velocity = (self.creep_at(creep, now + CONTACT_INTERVAL) - position) / CONTACT_INTERVAL;
        let future = self.future(creep, now);
        let target = match (setup.lead, setup.acceleration) {
            (true, true) => Target::Path(&future),
            (true, false) => Target::steady(position, velocity),
            (false, _) => Target::still(position),
        };
        if !setup.drop {
            turret.physics = Physics::new(DVec3::ZERO, Physics::default().medium);
        } else if !setup.engine_rule {
            turret.physics = Physics::new(turret.physics.gravity, Physics::default().medium);
        }
        if !setup.allow_for_delay {
            turret.delay = 0.0;
        }
        turret.turn_rate = None;
        Ok(turret.choose(&[target])?.map(|choice| choice.shot))
    }

    /// How long a shell that `left` at some time flies, and whether what it then meets is a creep.
    fn first_contact(&self, flight: &Flight, left: f64) -> (f64, bool) {
        let contact = |time: f64| {
            let at = flight.at(time).position;
            let touches =
                |creep| self.creep_at(creep, left + time).distance(at) <= CREEP_RADIUS + SHELL_RADIUS;
            let is_stopped = at.y <= SHELL_RADIUS || at.clamp(WALL[0], WALL[1]).distance(at) <= SHELL_RADIUS;
            let hits = self.creeps().any(touches);
            (hits || is_stopped).then_some((time, hits))
        };
        let mut times =
            (1..(LONGEST_FLIGHT / CONTACT_INTERVAL) as usize).map(|step| CONTACT_INTERVAL * step as f64);
        times.find_map(contact).unwrap_or((LONGEST_FLIGHT, false))
    }
}

/// A barrel turns towards its next shot during the `idle` time that it takes to reload.
fn choose_after_turning(mut turret: Turret, idle: f64, targets: &[Target]) -> Result<Option<Choice>> {
    let Some(Choice { target, shot, .. }) = turret.choose(targets)? else { return Ok(None) };
    let most = idle * turret.turn_rate.unwrap_or(0.0);
    let [yaw, pitch] = turret.facing;
    let across = (shot.yaw - yaw + PI).rem_euclid(TAU) - PI;
    turret.facing = [yaw + across.clamp(-most, most), pitch + (shot.pitch - pitch).clamp(-most, most)];
    let sooner = turret.choose(&targets[target..=target])?;
    Ok(sooner.map(|mut choice| {
        choice.target = target;
        choice
    }))
}

/// The shot of this `index` is turned by up to `spread`. The R2 sequence covers the cone evenly, and is the same each time.
fn astray(velocity: DVec3, spread: f64, index: usize) -> DVec3 {
    let [around, out] = [0.754_877_666, 0.569_840_291].map(|step: f64| (0.5 + step * index as f64).fract());
    let ahead = velocity.normalize();
    let axis = DQuat::from_axis_angle(ahead, TAU * around) * ahead.any_orthonormal_vector();
    DQuat::from_axis_angle(axis, spread * out.sqrt()) * velocity
}

fn sampled(duration: f64, at: impl Fn(f64) -> DVec3) -> Vec<[f64; 3]> {
    let steps = (duration / FRAME).ceil();
    (0..=steps as usize).map(|step| at(duration * step as f64 / steps).to_array()).collect()
}
