//! Proving that every shot has fallen past the target for good, which spares a search its longest flights.
//!
//! The proof compares each shot with a *highest shot*. That one climbs straight up as in a vacuum, and then falls
//! against the strongest drag that any shot can meet. Once it is below the target and sinking away, so are all.
//! In an engine it is simply the shot that is fired straight up. Heights are taken in the frame of the air.

use glam::DVec3;

use super::parabola::Parabola;
use super::problem::Problem;
use crate::decay::{coasted, fallen};
use crate::flight::{Affine, Dynamics, Force};

pub(super) struct FallBound {
    up: DVec3,
    highest: Highest,
    /// When the last piece of the target's path begins.
    last_piece_time: f64,
    /// That piece, measured from the highest that the muzzle can be, in the time since it began.
    target: Parabola,
}

enum Highest {
    /// It falls against this linear drag.
    InAir {
        airspeed: f64,
        gravity: f64,
        drag: f64,
    },
    InEngine {
        airspeed: f64,
        flights: Affine,
        dt: f64,
    },
}

impl FallBound {
    /// `None` where there is no proof: if gravity varies, spin or thrust could hold a shot up, or the target could dive after it.
    pub(super) fn new(problem: &Problem, speed: f64) -> Option<Self> {
        let aim = problem.aim;
        let air = aim.physics.air();
        let pull = problem.world().is_uniform().then(|| problem.gravity())?;
        let up = (-pull).try_normalize()?;
        let last_piece = problem.target.pieces(problem.fire_time).pop()?;
        let target_acceleration = last_piece.curve.acceleration();
        if !aim.physics.forces().all(Force::only_slows) || target_acceleration.dot(up) < 0.0 {
            return None;
        }

        let gravity = pull.length();
        let airspeed = speed + aim.shooter_velocity.distance(air.wind);
        let highest = if let Dynamics::Affine(flights) = problem.world().dynamics()
            && let Some(dt) = flights.dt()
        {
            Highest::InEngine { airspeed, flights, dt }
        } else {
            // No shot goes faster than it started, or than its terminal speed √(g/k₂). Quadratic drag is k₂ times that.
            let quadratic_part = (air.quadratic_drag * airspeed).max((air.quadratic_drag * gravity).sqrt());
            Highest::InAir { airspeed, gravity, drag: air.linear_drag + quadratic_part }
        };

        let last_piece_time = last_piece.start - problem.fire_time;
        let position =
            problem.offset(last_piece_time) - air.wind * last_piece_time - up * aim.muzzle_distance();
        let velocity = last_piece.curve.velocity(0.0) - air.wind;
        Some(Self {
            up,
            highest,
            last_piece_time,
            target: Parabola::new(position, velocity, target_acceleration),
        })
    }

    /// Whether every shot is below the target at `time`, and sinking away from it.
    pub(super) fn is_below_target(&self, time: f64) -> bool {
        let on_piece = time - self.last_piece_time;
        let Some((height, climb_rate)) = self.highest.at(time, self.up) else { return false };
        on_piece >= 0.0
            && self.target.at(on_piece).dot(self.up) > height
            && self.target.velocity(on_piece).dot(self.up) > climb_rate
    }
}

impl Highest {
    /// Its height, and the most that its climb rate will be from then on. `None` if it is too soon to say.
    fn at(&self, time: f64, up: DVec3) -> Option<(f64, f64)> {
        match *self {
            Self::InAir { airspeed, gravity, drag } => {
                let falling = time - airspeed / gravity;
                let peak = 0.5 * airspeed * airspeed / gravity;
                (falling > 0.0).then(|| {
                    (
                        peak - gravity * falling * falling * fallen(drag * falling),
                        -gravity * falling * coasted(drag * falling),
                    )
                })
            }
            // Each step climbs less than the one before.
            Self::InEngine { airspeed, flights, dt } => {
                let height = |time| flights.reach(up * airspeed, time).center.dot(up);
                (time > dt).then(|| height(time)).map(|now| (now, (now - height(time - dt)) / dt))
            }
        }
    }
}
