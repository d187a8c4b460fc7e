//! Motion under constant acceleration: from any three quantities, the other two.
//!
//! These are the [SUVAT equations](https://xmphysics.com/2019/02/16/equations-of-motion/), in vectors. With displacement s,
//! initial velocity u, final velocity v, acceleration a and time t, each leaves out one of the four vectors:
//!
//! ```text
//! v = u + a·t      s = u·t + ½·a·t²      s = v·t − ½·a·t²      s = ½·(u + v)·t
//! ```
//!
//! ```
//! use hangtime::glam::DVec3;
//! use hangtime::motion::Known;
//!
//! let mut rock = Known::default();
//! rock.displacement = Some(DVec3::X * 50.0);
//! rock.initial_velocity = Some(DVec3::ZERO);
//! rock.acceleration = Some(DVec3::X * 9.8);
//! assert!((rock.solve()?.solutions[0].time - 3.194383).abs() < 1e-6);
//! # Ok::<(), hangtime::Error>(())
//! ```

use std::ops::Range;

use glam::DVec3;

use crate::check::{self, flushed};
use crate::roots::quadratic;
use crate::{Error, Result};

/// Axes agree on a time when the equation's residual is this small, relative to its terms.
const AGREEMENT: f64 = 1e-9;
/// Times from different axes that are this close, relatively, are one answer. A double root is only good to √ε.
const SAME_TIME: f64 = 1e-7;
/// Any ratio of two numbers within the [limits](crate::limits) lies in here. A time outside is rounding error.
const PLAUSIBLE_TIMES: Range<f64> = 1e-60..1e60;

/// What is known: exactly three of the five. A problem in one dimension uses x alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Known {
    /// The change in position.
    pub displacement: Option<DVec3>,
    /// The velocity at the start.
    pub initial_velocity: Option<DVec3>,
    /// The velocity at the end.
    pub final_velocity: Option<DVec3>,
    /// The acceleration.
    pub acceleration: Option<DVec3>,
    /// The time taken.
    pub time: Option<f64>,
}

/// All five quantities of one motion.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Motion {
    /// The change in position.
    pub displacement: DVec3,
    /// The velocity at the start.
    pub initial_velocity: DVec3,
    /// The velocity at the end.
    pub final_velocity: DVec3,
    /// The acceleration.
    pub acceleration: DVec3,
    /// The time taken, which is positive.
    pub time: f64,
    /// The displacement over the time.
    pub average_velocity: DVec3,
}

/// Why no motion fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// No time after the start satisfies the equation.
    NeverHappens,
    /// Each axis has an answer, but at different times.
    AxesDisagree,
}

/// The answer to a [`Known`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solved {
    /// No more than two motions, by ascending time.
    pub solutions: Vec<Motion>,
    /// Why there are none.
    pub reason: Option<Reason>,
}

impl Known {
    /// Every motion that fits, with a positive time.
    pub fn solve(&self) -> Result<Solved> {
        self.check()?;
        let known = self.flushed();
        let Some(equation) = known.equation_for_time() else {
            let solutions = known.time.and_then(|time| known.motion_lasting(time)).into_iter().collect();
            return Ok(Solved { solutions, reason: None });
        };
        if equation.holds_at_any_time() {
            let message =
                "These three hold for any `time`, so they do not settle it; give `time` in place of one.";
            return Err(Error::invalid("time", message));
        }
        let solutions: Vec<_> =
            equation.times().into_iter().filter_map(|time| known.motion_lasting(time)).collect();
        let reason = solutions.is_empty().then(|| equation.reason_for_no_time());
        Ok(Solved { solutions, reason })
    }

    fn check(&self) -> Result<()> {
        let vectors = [
            ("displacement", self.displacement),
            ("initial_velocity", self.initial_velocity),
            ("final_velocity", self.final_velocity),
            ("acceleration", self.acceleration),
        ];
        let mut given = Vec::new();
        let mut missing = Vec::new();
        for (field, vector) in vectors {
            match vector {
                Some(vector) => check::vector(field, vector).map(|()| given.push(field))?,
                None => missing.push(field),
            }
        }
        match self.time {
            Some(time) => check::positive("time", time).map(|()| given.push("time"))?,
            None => missing.push("time"),
        }

        let count = given.len();
        let (advice, field) = match count {
            3 => return Ok(()),
            4.. => ("The rest follow from three, so leave out", given[count - 1]),
            ..3 => ("Add one such as", missing[missing.len() - 1]),
        };
        let message = format!(
            "Give three of `displacement`, `initial_velocity`, `final_velocity`, `acceleration` and `time`, not {count}. {advice} `{field}`."
        );
        Err(Error::invalid(field, message))
    }

    fn flushed(&self) -> Self {
        Self {
            displacement: self.displacement.map(flushed),
            initial_velocity: self.initial_velocity.map(flushed),
            final_velocity: self.final_velocity.map(flushed),
            acceleration: self.acceleration.map(flushed),
            time: self.time,
        }
    }

    /// The equation that leaves out the unknown vector. `None` if the time is given, and so two vectors are unknown.
    fn equation_for_time(&self) -> Option<TimeEquation> {
        let Self { displacement: s, initial_velocity: u, final_velocity: v, acceleration: a, .. } = *self;
        match (s, u, v, a) {
            (None, Some(u), Some(v), Some(a)) => Some(TimeEquation::new(u - v, a, DVec3::ZERO)),
            (Some(s), Some(u), None, Some(a)) => Some(TimeEquation::new(-s, u, 0.5 * a)),
            (Some(s), None, Some(v), Some(a)) => Some(TimeEquation::new(-s, v, -0.5 * a)),
            (Some(s), Some(u), Some(v), None) => Some(TimeEquation::new(-s, 0.5 * (u + v), DVec3::ZERO)),
            _ => None,
        }
    }

    /// The whole motion, from its time `t` and any two vectors. What was given comes back unchanged.
    fn motion_lasting(&self, t: f64) -> Option<Motion> {
        let Self { displacement: s, initial_velocity: u, final_velocity: v, acceleration: a, .. } = *self;
        let acceleration = match (s, u, v, a) {
            (_, _, _, Some(a)) => a,
            (_, Some(u), Some(v), None) => (v - u) / t,
            (Some(s), Some(u), None, None) => 2.0 * (s / t - u) / t,
            (Some(s), None, Some(v), None) => 2.0 * (v - s / t) / t,
            _ => return None,
        };
        let initial_velocity = match (s, u, v, a) {
            (_, Some(u), _, _) => u,
            (_, None, Some(v), Some(a)) => v - a * t,
            (Some(s), None, Some(v), None) => 2.0 * s / t - v,
            (Some(s), None, None, Some(a)) => s / t - 0.5 * a * t,
            _ => return None,
        };
        let displacement = s.unwrap_or(t * (initial_velocity + 0.5 * t * acceleration));
        let final_velocity = v.unwrap_or(initial_velocity + acceleration * t);
        let average_velocity = displacement / t;
        Some(Motion {
            displacement,
            initial_velocity,
            final_velocity,
            acceleration,
            time: t,
            average_velocity,
        })
    }
}

/// constant + linear·t + square·t² = 0, which is three equations in one time.
struct TimeEquation {
    constant: DVec3,
    linear: DVec3,
    square: DVec3,
}

impl TimeEquation {
    fn new(constant: DVec3, linear: DVec3, square: DVec3) -> Self {
        Self { constant: flushed(constant), linear: flushed(linear), square: flushed(square) }
    }

    /// The positive times that satisfy every axis, ascending.
    fn times(&self) -> Vec<f64> {
        let mut times: Vec<f64> = (0..3).flat_map(|axis| self.roots_on(axis)).collect();
        times.retain(|&time| self.relative_error(time) <= AGREEMENT);
        times.sort_unstable_by(f64::total_cmp);
        // Each axis finds the same answer with its own rounding. The one that fits best stands for them all.
        let answers = times.chunk_by(|earlier, later| later - earlier <= SAME_TIME * later);
        let by_error = |a: &f64, b: &f64| self.relative_error(*a).total_cmp(&self.relative_error(*b));
        answers.filter_map(|same| same.iter().copied().min_by(by_error)).collect()
    }

    fn reason_for_no_time(&self) -> Reason {
        let has_answer = |axis| self.is_zero_on(axis) || self.roots_on(axis).next().is_some();
        if (0..3).all(has_answer) { Reason::AxesDisagree } else { Reason::NeverHappens }
    }

    fn holds_at_any_time(&self) -> bool {
        (0..3).all(|axis| self.is_zero_on(axis))
    }

    fn is_zero_on(&self, axis: usize) -> bool {
        [self.constant[axis], self.linear[axis], self.square[axis]] == [0.0; 3]
    }

    fn roots_on(&self, axis: usize) -> impl Iterator<Item = f64> {
        quadratic(self.constant[axis], self.linear[axis], self.square[axis])
            .filter(|time| PLAUSIBLE_TIMES.contains(time))
    }

    /// What is left of the equation at time `t`, beside the size of its terms.
    fn relative_error(&self, t: f64) -> f64 {
        let left_over = self.constant + t * (self.linear + t * self.square);
        left_over.length() / (self.constant.length() + t * (self.linear.length() + t * self.square.length()))
    }
}
