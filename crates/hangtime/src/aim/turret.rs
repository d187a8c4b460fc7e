//! A turret takes time to turn, and its target moves on meanwhile.
//!
//! For each time t at which it might be told to fire there is a shot, and the barrel needs some time to turn to that
//! shot's aim. The earliest shot is at the first root of
//!
//! ```text
//! lateness(t) = the time needed to turn to the shot for t − t
//! ```

use std::f64::consts::PI;

use glam::DVec3;

use super::solve::shots;
use super::{Aim, Fixed, Shot, Target, Timing};
use crate::flight::angles::wrapped;
use crate::flight::{Blockers, Obstacle, Physics};
use crate::order::sort_by_number;
use crate::roots::{self, Sample};
use crate::{Result, check, limits};

/// While a target cannot be hit, it is tried this many more times within the time of a half turn.
const RETRIES: f64 = 16.0;
/// Each trial waits this many times as long as the barrel was late by, so as to pass the root and bracket it.
const OVERSHOOT: f64 = 1.5;
/// The relative precision of a fire time.
const TOLERANCE: f64 = 1e-10;

/// Which to shoot at, among the targets that can be hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Priority {
    /// The first in the list.
    #[default]
    First,
    /// The nearest now.
    Nearest,
    /// The one that would be hit soonest, counting the turn and the flight.
    Soonest,
}

/// Which of a target's shots to take. If that one is blocked, or past the pitch limits, the other is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arc {
    /// The quickest.
    #[default]
    Low,
    /// The lob.
    High,
}

/// A gun with a fixed muzzle speed, which turns at a limited rate.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Turret<'a> {
    /// Where the barrel pivots.
    pub from: DVec3,
    /// The muzzle speed.
    pub speed: f64,
    /// What acts on the shot.
    pub physics: Physics,
    /// The shot starts this far from the pivot, along its own direction.
    pub barrel: f64,
    /// The least and the greatest pitch that the barrel can take.
    pub pitch_limits: Option<[f64; 2]>,
    /// What may be in the way.
    pub obstacles: &'a [Obstacle],
    /// The barrel's yaw and pitch now, measured as a [`Shot`]'s are.
    pub facing: [f64; 2],
    /// How fast the yaw and the pitch can each change, both at once. With `None`, turning takes no time.
    pub turn_rate: Option<f64>,
    /// From the order to fire until the shot leaves; or how old the sightings of the targets are.
    pub delay: f64,
    /// Which target to take.
    pub priority: Priority,
    /// Which shot to take.
    pub arc: Arc,
}

/// What a turret should shoot at, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The target's index.
    pub target: usize,
    /// Its `fire_time` is when to give the order, so it leaves the turret's `delay` later.
    pub shot: Shot,
}

impl<'a> Turret<'a> {
    /// One at the origin, in a vacuum on Earth, that turns in no time.
    pub fn new(speed: f64) -> Self {
        Self {
            from: DVec3::ZERO,
            speed,
            physics: Physics::default(),
            barrel: 0.0,
            pitch_limits: None,
            obstacles: &[],
            facing: [0.0; 2],
            turn_rate: None,
            delay: 0.0,
            priority: Priority::default(),
            arc: Arc::default(),
        }
    }

    /// The earliest shot that can be fired, at the target that has priority.
    ///
    /// It looks as far ahead as a half turn takes, by when the barrel can point anywhere. A turret that cannot turn
    /// holds its fire.
    pub fn choose(&self, targets: &[Target]) -> Result<Option<Choice>> {
        self.check(targets)?;
        if self.turn_rate == Some(0.0) {
            return Ok(None);
        }
        let mut order: Vec<usize> = (0..targets.len()).collect();
        if self.priority == Priority::Nearest {
            sort_by_number(&mut order, |&index| targets[index].at(0.0).distance(self.from));
        }

        let blockers = Blockers::new(self.obstacles, self.physics.planet);
        let hit_time = |shot: Shot| shot.fire_time + shot.time;
        let mut best: Option<Choice> = None;
        for target in order {
            let Some(shot) = self.earliest_shot(targets[target], &blockers)? else { continue };
            if best.is_none_or(|best| hit_time(shot) < hit_time(best.shot)) {
                best = Some(Choice { target, shot });
            }
            if self.priority != Priority::Soonest {
                break;
            }
        }
        Ok(best)
    }

    fn check(&self, targets: &[Target]) -> Result<()> {
        check::count("targets", targets.len(), 0, limits::TARGETS)?;
        check::non_negative("delay", self.delay)?;
        check::non_negative("turn_rate", self.turn_rate.unwrap_or(0.0))?;
        self.facing.iter().try_for_each(|&angle| check::number("facing", angle))?;
        let gun = self.aim(Target::still(self.from), 0.0);
        gun.check()?;
        Obstacle::check_all(gun.obstacles)?;
        targets.iter().try_for_each(|&target| self.aim(target, 0.0).check())
    }

    fn aim(&self, target: Target<'a>, fire_time: f64) -> Aim<'a> {
        Aim {
            from: self.from,
            physics: self.physics,
            barrel: self.barrel,
            pitch_limits: self.pitch_limits,
            obstacles: self.obstacles,
            timing: Timing::FireAt(fire_time + self.delay),
            ..Aim::new(target, Fixed::Speed(self.speed))
        }
    }

    /// The shot to take if the order is given at `fire_time`, wherever the barrel points.
    fn shot_at(&self, target: Target, fire_time: f64, blockers: &Blockers) -> Result<Option<Shot>> {
        let allowed = self.aim(target, fire_time).pose(blockers, shots)?.shots;
        // Where nothing pulls a shot down, a second hit is no lob: it is the target running into a slow shot.
        let is_pulled = self.physics.gravity != DVec3::ZERO || self.physics.planet.is_some();
        let lob = allowed.get(1).filter(|_| self.arc == Arc::High && is_pulled);
        Ok(lob.or(allowed.first()).map(|&shot| Shot { fire_time, ..shot }))
    }

    /// The greater of the two angles through which the barrel must turn. The yaw goes the short way round.
    fn angle_to(&self, shot: &Shot) -> f64 {
        let [yaw, pitch] = self.facing;
        wrapped(shot.yaw - yaw).abs().max((shot.pitch - pitch).abs())
    }

    fn earliest_shot(&self, target: Target, blockers: &Blockers) -> Result<Option<Shot>> {
        let Some(turn_rate) = self.turn_rate else { return self.shot_at(target, 0.0, blockers) };
        let half_turn = PI / turn_rate;
        let retry = half_turn / RETRIES;
        let lateness =
            |shot: Option<Shot>| shot.map_or(retry, |shot| self.angle_to(&shot) / turn_rate - shot.fire_time);

        // Step forwards until the barrel is in time.
        let mut too_early = None;
        let mut time = 0.0;
        let mut earliest = loop {
            let shot = self.shot_at(target, time, blockers)?;
            let late_by = lateness(shot);
            if late_by <= 0.0 {
                break shot;
            }
            if time >= half_turn {
                return Ok(None);
            }
            too_early = Some(Sample { at: time, value: late_by });
            time = half_turn.min(time + (OVERSHOOT * late_by).clamp(retry / RETRIES, retry));
        };
        let Some(too_early) = too_early else { return Ok(earliest) };

        // Close in. The lateness jumps where a target comes into reach, so the side that is in time is the one kept.
        let in_time = Sample { at: time, value: lateness(earliest) };
        let mut try_time = |time| {
            // A search that fails counts as no shot, as there is one in hand.
            let shot = self.shot_at(target, time, blockers).unwrap_or(None);
            let late_by = lateness(shot);
            if late_by <= TOLERANCE * time {
                earliest = shot;
            }
            late_by
        };
        roots::between(&mut try_time, [too_early, in_time], TOLERANCE);
        Ok(earliest)
    }
}
