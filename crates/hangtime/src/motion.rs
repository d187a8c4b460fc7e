//! Motion under constant acceleration: from any three quantities, the other two.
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

use glam::DVec3;

use crate::check::{self, flushed};
use crate::roots::quadratic;
use crate::sort::sort_by_number;
use crate::{Error, Result};

/// Axes agree on a time when what is left of the equation is this small beside its terms.
const AGREEMENT: f64 = 1e-9;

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
        let vectors = [self.displacement, self.initial_velocity, self.final_velocity, self.acceleration];
        let vectors = vectors.map(|vector| vector.map(flushed));
        let (times, reason) = match vectors {
            [Some(s), Some(u), Some(v), None] => times([-s, 0.5 * (u + v), DVec3::ZERO])?,
            [Some(s), Some(u), None, Some(a)] => times([-s, u, 0.5 * a])?,
            [Some(s), None, Some(v), Some(a)] => times([-s, v, -0.5 * a])?,
            [None, Some(u), Some(v), Some(a)] => times([u - v, a, DVec3::ZERO])?,
            _ => (self.time.into_iter().collect(), None),
        };
        Ok(Solved {
            solutions: times.into_iter().filter_map(|time| complete(vectors, time)).collect(),
            reason,
        })
    }

    fn check(&self) -> Result<()> {
        let vectors = [
            ("displacement", self.displacement),
            ("initial_velocity", self.initial_velocity),
            ("final_velocity", self.final_velocity),
            ("acceleration", self.acceleration),
        ];
        for (field, vector) in vectors {
            vector.map_or(Ok(()), |vector| check::vector(field, vector))?;
        }
        self.time.map_or(Ok(()), |time| check::positive("time", time))?;
        let given = || {
            vectors
                .iter()
                .map(|(field, vector)| (*field, vector.is_some()))
                .chain([("time", self.time.is_some())])
        };
        let count = given().filter(|(_, is_given)| *is_given).count();
        let Some((field, _)) = given().rfind(|(_, is_given)| count != 3 && *is_given == (count > 3)) else {
            return Ok(());
        };
        let advice = if count > 3 { "The rest follow from three, so leave out" } else { "Add one such as" };
        let message = format!(
            "Give three of `displacement`, `initial_velocity`, `final_velocity`, `acceleration` and `time`, not {count}. {advice} `{field}`."
        );
        Err(Error::invalid(field, message))
    }
}

/// The positive times at which c + b·t + a·t² is zero on every axis.
fn times(terms: [DVec3; 3]) -> Result<(Vec<f64>, Option<Reason>)> {
    let [c, b, a] = terms.map(flushed);
    if [c, b, a] == [DVec3::ZERO; 3] {
        return Err(Error::invalid(
            "time",
            "These three hold for any `time`, so they do not settle it; give `time` in place of one.",
        ));
    }
    let roots =
        |axis: usize| quadratic(c[axis], b[axis], a[axis]).filter(|time| (1e-60..1e60).contains(time));
    let error = |t: f64| (c + t * (b + t * a)).length() / (c.length() + t * (b.length() + t * a.length()));
    let mut times: Vec<f64> = (0..3).flat_map(roots).filter(|&time| error(time) <= AGREEMENT).collect();
    sort_by_number(&mut times, |&time| time);
    times.dedup_by(|later, kept| {
        let same = *later - *kept <= 1e-7 * *later;
        if same && error(*later) < error(*kept) {
            *kept = *later;
        }
        same
    });
    let satisfiable = |axis: usize| roots(axis).next().is_some() || [c[axis], b[axis], a[axis]] == [0.0; 3];
    let reason = if (0..3).all(satisfiable) { Reason::AxesDisagree } else { Reason::NeverHappens };
    let reason = times.is_empty().then_some(reason);
    Ok((times, reason))
}

/// The whole motion from its time and any two vectors. What was given comes back unchanged.
fn complete(vectors: [Option<DVec3>; 4], t: f64) -> Option<Motion> {
    let (u, a) = match vectors {
        [_, Some(u), _, Some(a)] => (u, a),
        [_, Some(u), Some(v), _] => (u, (v - u) / t),
        [_, _, Some(v), Some(a)] => (v - a * t, a),
        [Some(s), Some(u), _, _] => (u, 2.0 * (s / t - u) / t),
        [Some(s), _, Some(v), _] => (2.0 * s / t - v, 2.0 * (v - s / t) / t),
        [Some(s), _, _, Some(a)] => (s / t - 0.5 * a * t, a),
        _ => return None,
    };
    let displacement = vectors[0].unwrap_or(t * (u + 0.5 * t * a));
    let final_velocity = vectors[2].unwrap_or(u + a * t);
    Some(Motion {
        displacement,
        initial_velocity: u,
        final_velocity,
        acceleration: a,
        time: t,
        average_velocity: displacement / t,
    })
}
