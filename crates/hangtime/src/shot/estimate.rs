//! Times of flight for a table that has none.

use std::f64::consts::FRAC_PI_2;

use glam::dvec3;

use super::Curve;
use super::flywheel::{Sample, SpeedFit};
use crate::aim::{Aim, Fixed, Shot, Target};
use crate::error::to_thousandths;
use crate::flight::Physics;
use crate::order::sort_by_number;
use crate::{Error, Result, check, limits};

/// How far one timing may be off, in seconds. Two repeats of a shot, timed from video, have differed by twice this.
const TIMING_ERROR: f64 = 0.05;
/// How far a launch angle that is taken from a drawing or a hood's encoder may be off.
const PITCH_ERROR: f64 = 3_f64.to_radians();
/// A row is far from a timed shot at this share of the table's span.
const FAR: f64 = 0.25;

/// What is known of a launcher's shots.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Known<'a> {
    /// The launch angle above the horizontal, against distance.
    Pitch(&'a Curve),
    /// A few timed shots. The launch speed is fitted to the flywheel's setting.
    Timed {
        /// Each is `[distance, time]`. A distance may be repeated.
        shots: &'a [[f64; 2]],
        /// The control that sets the launch speed, against distance.
        flywheel: &'a Curve,
    },
}

/// A request for the times of flight at some distances. Time is in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate<'a> {
    /// Where times are wanted, ascending.
    pub distances: &'a [f64],
    /// The height at which the shot leaves.
    pub release_height: f64,
    /// The height at which it scores.
    pub goal_height: f64,
    /// What the times are worked out from.
    pub known: Known<'a>,
    /// What acts on the shot, which flies along +x with +y up.
    pub physics: Physics,
}

/// The shot that scores from one distance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EstimatedRow {
    /// Along the floor.
    pub distance: f64,
    /// From the release to the goal.
    pub time: f64,
    /// The launch angle above the horizontal.
    pub pitch: f64,
    /// The launch speed.
    pub speed: f64,
    /// How far `time` may be off, either way.
    pub error: f64,
}

/// What an [`Estimate`] gives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimated {
    /// A row for each distance that can be reached.
    pub rows: Vec<EstimatedRow>,
    /// The distances that cannot.
    pub unreachable: Vec<f64>,
    /// The distance at which a timed shot would help most.
    pub time_next: Option<f64>,
    /// What was assumed and what was left out, taking lengths to be in metres.
    pub notes: Vec<String>,
}

impl<'a> Estimate<'a> {
    /// In a vacuum, under standard gravity.
    pub fn new(distances: &'a [f64], release_height: f64, goal_height: f64, known: Known<'a>) -> Self {
        Self { distances, release_height, goal_height, known, physics: Physics::default() }
    }

    /// Finds each row's shot. It is an error if no row has one.
    pub fn run(&self) -> Result<Estimated> {
        self.check()?;
        let (found, mut notes) = match self.known {
            Known::Pitch(pitches) => self.at_pitches(pitches)?,
            Known::Timed { shots, flywheel } => self.at_fitted_speeds(shots, flywheel)?,
        };
        let rows: Vec<EstimatedRow> = found.iter().flatten().copied().collect();
        let unreachable: Vec<f64> = self
            .distances
            .iter()
            .zip(&found)
            .filter(|(_, row)| row.is_none())
            .map(|(&distance, _)| distance)
            .collect();

        let (field, how) = if let Known::Pitch(_) = self.known {
            ("pitch", "that angle")
        } else {
            ("timed", "the flywheel's speed")
        };
        if rows.is_empty() {
            let message = format!(
                "No shot at {how} reaches the goal from any row; check `{field}`, `release_height` and `goal_height`."
            );
            return Err(Error::invalid(field, message));
        } else if !unreachable.is_empty() {
            let listed: Vec<String> =
                unreachable.iter().map(|&distance| format!("{} m", to_thousandths(distance))).collect();
            notes.insert(
                0,
                format!(
                    "No shot at {how} reaches the goal from {}, so no time is given there.",
                    listed.join(", ")
                ),
            );
        }
        let is_untimed = |distance: &f64| !self.timed().iter().any(|shot| shot[0] == *distance);
        let least_sure =
            rows.iter().filter(|row| is_untimed(&row.distance)).max_by(|a, b| a.error.total_cmp(&b.error));
        let time_next = unreachable.iter().copied().rfind(is_untimed).or(least_sure.map(|row| row.distance));
        Ok(Estimated { rows, unreachable, time_next, notes })
    }

    fn check(&self) -> Result<()> {
        check::count("table", self.distances.len(), 1, limits::ESTIMATED_ROWS)?;
        self.distances.iter().try_for_each(|&distance| check::non_negative("table", distance))?;
        check::number("release_height", self.release_height)?;
        check::number("goal_height", self.goal_height)?;
        match self.known {
            Known::Pitch(pitches) if pitches.points().iter().any(|point| point[1].abs() >= FRAC_PI_2) => {
                Err(Error::invalid("pitch", "`pitch` must be less than a right angle, which is π/2 radians."))
            }
            Known::Pitch(_) => Ok(()),
            Known::Timed { shots, flywheel } => {
                check::count("timed", shots.len(), 1, limits::TIMED_SHOTS)?;
                shots.as_flattened().iter().try_for_each(|&number| check::positive("timed", number))?;
                let all_have_sign = |sign: f64| shots.iter().all(|shot| sign * flywheel.at(shot[0]) > 0.0);
                if all_have_sign(1.0) || all_have_sign(-1.0) {
                    return Ok(());
                }
                Err(Error::invalid(
                    "flywheel",
                    "`flywheel` is zero or changes sign at the timed shots, so it is not their speed.",
                ))
            }
        }
    }

    fn timed(&self) -> &[[f64; 2]] {
        if let Known::Timed { shots, .. } = self.known { shots } else { &[] }
    }

    fn shots(&self, distance: f64, fixed: Fixed) -> Result<Vec<Shot>> {
        let mut aim =
            Aim::new(Target::still(dvec3(distance, self.goal_height - self.release_height, 0.0)), fixed);
        aim.physics = self.physics;
        Ok(aim.solve()?.shots)
    }

    fn at_pitches(&self, pitches: &Curve) -> Result<(Vec<Option<EstimatedRow>>, Vec<String>)> {
        let row = |&distance: &f64| {
            let shot_at = |pitch: f64| {
                Ok(self.shots(distance, Fixed::Pitch(pitch.clamp(-FRAC_PI_2, FRAC_PI_2)))?.first().copied())
            };
            let pitch = pitches.at(distance);
            let Some(shot) = shot_at(pitch)? else { return Ok(None) };
            let bounds = [shot_at(pitch - PITCH_ERROR)?, shot_at(pitch + PITCH_ERROR)?];
            Ok(Some(EstimatedRow::new(distance, &shot, bounds)))
        };
        let note = "The errors allow for a launch angle that is 3° off. Real ones can be further off, so time a shot to check.";
        Ok((self.distances.iter().map(row).collect::<Result<_>>()?, vec![note.into()]))
    }

    fn at_fitted_speeds(
        &self,
        timed: &[[f64; 2]],
        flywheel: &Curve,
    ) -> Result<(Vec<Option<EstimatedRow>>, Vec<String>)> {
        let (mut samples, mut pitches) = (Vec::new(), Vec::new());
        for &[distance, time] in timed {
            let shot = self.timed_shot(distance, time)?;
            let later = self.timed_shot(distance, time + TIMING_ERROR)?;
            samples.push(Sample {
                setting: flywheel.at(distance),
                speed: shot.speed,
                error: (later.speed - shot.speed).abs(),
            });
            pitches.push([distance, shot.pitch]);
        }
        sort_by_number(&mut pitches, |[distance, _]| *distance);
        pitches.dedup_by(|later, kept| later[0] - kept[0] < limits::SMALLEST);
        let (fit, pitches) = (SpeedFit::new(samples), Curve::new("`timed`", pitches)?);

        let row = |&distance: &f64| {
            // A speed has a low arc and a high one. The launcher's is the one more like the timed shots.
            let unlikeness = |shot: &Shot| (shot.pitch - pitches.at(distance)).abs();
            let shot_at = |speed: f64| {
                let shots = if speed > limits::SMALLEST {
                    self.shots(distance, Fixed::Speed(speed))?
                } else {
                    Vec::new()
                };
                Ok(shots.into_iter().min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b))))
            };
            let setting = flywheel.at(distance);
            let (speed, error) = (fit.speed(setting), fit.error(setting, self.remoteness(distance)));
            let Some(shot) = shot_at(speed)? else { return Ok(None) };
            // Below the least speed there is no shot, and the two arcs have met at that one.
            let slower = match shot_at(speed - error)? {
                None => self.shots(distance, Fixed::LeastSpeed)?.first().copied(),
                found => found,
            };
            Ok(Some(EstimatedRow::new(distance, &shot, [slower, shot_at(speed + error)?])))
        };
        let note = if fit.is_proportional() {
            "The launch speed is taken to be proportional to the flywheel's, as the timed shots fix no slope. Time one at a distance far from them."
        } else {
            "The launch speed is a straight line in the flywheel's, fitted to the timed shots. The errors allow 0.05 s for each timing."
        };
        Ok((self.distances.iter().map(row).collect::<Result<_>>()?, vec![note.into()]))
    }

    fn timed_shot(&self, distance: f64, time: f64) -> Result<Shot> {
        let impossible = || {
            let [distance, time] = [distance, time].map(to_thousandths);
            Error::invalid(
                "timed",
                format!("In `timed`, no shot takes {time} s over {distance} m; times are in seconds."),
            )
        };
        let is_plausible = time <= limits::TIMED_FLIGHT;
        let shots = if is_plausible { self.shots(distance, Fixed::Time(time))? } else { Vec::new() };
        shots.first().copied().ok_or_else(impossible)
    }

    /// From 0 at a timed shot to 1 far from any.
    fn remoteness(&self, distance: f64) -> f64 {
        let gap = self.timed().iter().map(|shot| (shot[0] - distance).abs()).fold(f64::INFINITY, f64::min);
        let span = self.distances[self.distances.len() - 1] - self.distances[0];
        if gap < FAR * span { gap / (FAR * span) } else { 1.0 }
    }
}

impl EstimatedRow {
    /// The error is the greater change in time, of those of the `bounds` that reach the goal.
    fn new(distance: f64, shot: &Shot, bounds: [Option<Shot>; 2]) -> Self {
        let changes = bounds.iter().flatten().map(|bound| (bound.time - shot.time).abs());
        let error = changes.reduce(f64::max).unwrap_or(shot.time);
        Self { distance, time: shot.time, pitch: shot.pitch, speed: shot.speed, error }
    }
}
