//! One shot in full: its chance, where it lands, and what mostly loses it.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

use super::ball::{Precision, muzzle_velocity};
use super::odds::{Entry, Normal, Throw};
use super::scoring::{Fired, Shooter};
use super::{Scatter, Scoring};
use crate::shot::{self, MovingShot, Scene};
use crate::{Error, Result};

/// An arc is flat if it leaves the ball less than this share of the room that a ball from straight above has.
const FLAT: f64 = 0.55;

/// What is to be expected of a shot.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// From 0 to 1.
    pub chance: f64,
    /// Where it lands with no scatter.
    pub landing: Landing,
    /// How steeply it comes down, in radians below the horizontal.
    pub descent: f64,
    /// What loses most of those that are lost.
    pub cause: Cause,
}

/// Where a ball comes down through the goal's height, as seen from the launcher. One that stays lower is at its apex.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landing {
    /// Beyond the goal's centre.
    pub long: f64,
    /// To its right.
    pub right: f64,
    /// Whether it goes in cleanly.
    pub scores: bool,
}

/// Why shots miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The turret cannot point that way.
    DeadZone,
    /// The virtual target is nearer than the table goes.
    TooNear,
    /// It is farther than the table goes.
    TooFar,
    /// The ball does not rise as high as the goal.
    Low,
    /// It meets the rim on its way up.
    Rising,
    /// It comes in too flat to fit between the rims.
    Flat,
    /// Even with no scatter, it is short.
    Short,
    /// Even with no scatter, it is long.
    Long,
    /// Even with no scatter, it is to one side.
    Wide,
    /// The scatter in the launch speed.
    Speed,
    /// The scatter in the pitch.
    Pitch,
    /// The scatter in the yaw.
    Yaw,
    /// The robot's error in its position.
    Position,
    /// The robot's error in its velocity.
    Velocity,
}

impl Scoring {
    /// Of the exact solution of a `shot`, as a robot would fire it.
    pub fn outlook(&self, shot: &MovingShot) -> Result<Outlook> {
        let fired = self.fire(shot)?;
        let entry = fired.throw.entry(self);
        let state = self.range.ball().fly_to_height(fired.throw.launch(), Precision::Fine);
        let is_low = state.position.z < self.range.ball().rise - 1e-6;
        let landing = self.landing(&fired.throw, fired.throw.goal);
        if !(landing.long + landing.right).is_finite() {
            return Err(Error::limit(
                "launcher",
                "With this `launcher` and air, the ball is too fast to follow.",
            ));
        }
        Ok(Outlook {
            chance: entry.chance(),
            landing,
            descent: (-state.velocity.z)
                .atan2((state.velocity.truncate() - fired.throw.goal_velocity).length()),
            cause: cause(&fired, &entry, is_low),
        })
    }

    /// Where `count` such shots land, with their scatter. The same request always gives the same ones.
    pub fn volley(&self, shot: &MovingShot, count: usize) -> Result<Vec<Landing>> {
        let aimed = self.fire(shot)?.throw;
        let Scatter { speed, pitch, yaw, position, velocity } = self.scatter;
        let landing = |index: usize| {
            let [launch, turn, place, drive] = normal_pairs(index);
            let aimed_pitch = aimed.muzzle.z.atan2(aimed.muzzle.x);
            let muzzle = muzzle_velocity(
                aimed.muzzle.length() * (1.0 + speed * launch.x),
                aimed_pitch + pitch * launch.y,
            );
            let throw = Throw {
                muzzle,
                carried: aimed.carried + velocity * drive + DVec2::Y * (muzzle.x * yaw * turn.x),
                goal: aimed.goal - position * place - velocity * drive * aimed.latency,
                ..aimed
            };
            self.landing(&throw, aimed.goal)
        };
        Ok((1..=count).map(landing).collect())
    }

    fn fire(&self, shot: &MovingShot) -> Result<Fired> {
        let scene = Scene::new(shot);
        let fired = Shooter::of(self, shot)?.fire(&scene, &scene.at(shot.robot_velocity));
        fired.ok_or_else(|| {
            Error::limit("robot_velocity", "At this `robot_velocity` no shot can be worked out.")
        })
    }

    fn landing(&self, throw: &Throw, line_of_sight: DVec2) -> Landing {
        let miss = throw.miss(&self.range.ball().fly_to_height(throw.launch(), Precision::Fine));
        let ahead = line_of_sight.normalize_or(DVec2::X);
        let scores = throw.entry(self).without_scatter().chance() > 0.5;
        Landing { long: ahead.dot(miss), right: miss.perp_dot(ahead), scores }
    }
}

impl Entry {
    fn without_scatter(&self) -> Self {
        let exact = |normal: Normal| Normal { spread: Default::default(), ..normal };
        Self {
            over_near_rim: exact(self.over_near_rim),
            under_far_rim: exact(self.under_far_rim),
            aside: exact(self.aside),
            rising: self.rising.map(exact),
            ..*self
        }
    }
}

/// Each fault is mended in turn. The first whose mending would save half of the lost shots is the cause.
fn cause(fired: &Fired, entry: &Entry, is_low: bool) -> Cause {
    let would_do = |mended: &Entry| 1.0 - mended.chance() < 0.5 * (1.0 - entry.chance());
    let with_mean = |normal: Normal, mean: f64| Normal { mean, ..normal };
    let room = entry.half_length();
    let unhindered = Entry { rising: None, ..*entry };
    let straight = Entry { aside: with_mean(entry.aside, 0.0), ..unhindered };
    let centred = Entry {
        over_near_rim: with_mean(entry.over_near_rim, room),
        under_far_rim: with_mean(entry.under_far_rim, room),
        ..straight
    };
    match fired.range {
        _ if !fired.turret_reachable => Cause::DeadZone,
        shot::Range::TooNear => Cause::TooNear,
        shot::Range::TooFar => Cause::TooFar,
        shot::Range::Ok if is_low => Cause::Low,
        shot::Range::Ok if would_do(&unhindered) => Cause::Rising,
        shot::Range::Ok if would_do(&straight) => Cause::Wide,
        shot::Range::Ok if would_do(&centred) && entry.over_near_rim.mean < room => Cause::Short,
        shot::Range::Ok if would_do(&centred) => Cause::Long,
        shot::Range::Ok if room < FLAT * entry.half_width => Cause::Flat,
        shot::Range::Ok => greatest_source(entry),
    }
}

/// The source of scatter that takes up most of the room, along the goal and across it.
fn greatest_source(entry: &Entry) -> Cause {
    let shares = |Normal { spread, .. }: Normal, room: f64| {
        let sizes = [
            spread.launch.x,
            spread.launch.y,
            spread.launch.z,
            spread.position.length(),
            spread.velocity.length(),
        ];
        sizes.map(|size| (size / room).powi(2))
    };
    let (along, across) =
        (shares(entry.over_near_rim, entry.half_length()), shares(entry.aside, entry.half_width));
    let causes = [Cause::Speed, Cause::Pitch, Cause::Yaw, Cause::Position, Cause::Velocity];
    let share = |index: &usize| along[*index].max(across[*index]);
    causes[(0..causes.len()).max_by(|a, b| share(a).total_cmp(&share(b))).unwrap_or(0)]
}

/// Eight normal deviates, by Box and Muller's transform of a Kronecker sequence, which is more even than chance.
fn normal_pairs(index: usize) -> [DVec2; 4] {
    let uniform = |prime: f64| (index as f64 * prime.sqrt()).fract();
    let pair =
        |primes: DVec2| (-2.0 * uniform(primes.x).ln()).sqrt() * DVec2::from_angle(TAU * uniform(primes.y));
    [dvec2(2.0, 3.0), dvec2(5.0, 7.0), dvec2(11.0, 13.0), dvec2(17.0, 19.0)].map(pair)
}
