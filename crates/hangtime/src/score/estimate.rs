//! Times of flight for a table that has none.

use std::f64::consts::FRAC_PI_2;

use glam::DVec3;

use super::ball::{Ball, Centred};
use super::fit::{check_flywheel, check_timed, timing_notes};
use super::regression::{Pitching, Regression, Setting, TIMING_NOISE, trust};
use super::{Line, Range};
use crate::error::to_thousandths;
use crate::flight::{Air, Medium, Physics};
use crate::shot::Curve;
use crate::{Error, Result, check, limits};

/// Nine normal deviates in ten are within this.
const NINE_IN_TEN: f64 = 1.645;
/// How far a launch angle that is taken from a drawing or a hood's encoder may be off.
const PITCH_ERROR: f64 = 5_f64.to_radians();
/// The drag and the backspin that a light ball may have, where none is given.
const UNSAID_AIR: [f64; 2] = [0.05, 0.2];
/// Where some is given, it may be more by this share.
const AIR_DOUBT: f64 = 0.3;
/// With one timed distance and no drawing, a time that is a whole table's length from it may be off by this share.
const UNANCHORED: f64 = 0.45;
/// Another fit whose cost is within this of the best is at least a tenth as likely, and so may be the truth.
const RIVAL: f64 = 2.3;

/// What is known of a launcher's shots.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Known<'a> {
    /// The launch angle above the horizontal, against distance.
    Pitch(&'a Curve),
    /// A few timed shots, to which the launcher is fitted.
    Timed {
        /// Each is `[distance, time]`. A distance may be repeated.
        shots: &'a [[f64; 2]],
        /// The control that sets the launch speed, against distance.
        flywheel: &'a Curve,
    },
}

/// A request for the times of flight at some distances, in metres and seconds.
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
    /// What acts on the shot, which flies along +x with +y up. It may have gravity, quadratic drag and backspin.
    pub physics: Physics,
    /// With timed shots, the control that sets the pitch, against distance.
    pub hood: Option<&'a Curve>,
    /// With timed shots, a rough pitch: against the `hood`, or without one against distance.
    pub hood_pitch: Option<&'a Line>,
    /// The `[distance, time]` rows that have been measured. They are kept, and they count as timed shots.
    pub measured: &'a [[f64; 2]],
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
    /// How far `time` may be off, either way. It is meant to hold for nine rows in ten.
    pub error: f64,
}

/// What an [`Estimate`] gives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimated {
    /// A row for each distance that can be reached.
    pub rows: Vec<EstimatedRow>,
    /// The distances that no shot of any speed or pitch can reach, such as 0.
    pub unreachable: Vec<f64>,
    /// The distance at which a timed shot would help most.
    pub time_next: Option<f64>,
    /// What was assumed, and what is doubtful.
    pub notes: Vec<String>,
}

/// A row for each distance, if it has one; and the notes.
type Found = (Vec<Option<EstimatedRow>>, Vec<String>);

impl<'a> Estimate<'a> {
    /// In a vacuum, under standard gravity.
    pub fn new(distances: &'a [f64], release_height: f64, goal_height: f64, known: Known<'a>) -> Self {
        let physics = Physics::default();
        Self {
            distances,
            release_height,
            goal_height,
            known,
            physics,
            hood: None,
            hood_pitch: None,
            measured: &[],
        }
    }

    /// Finds each row's shot. It is an error if no row has one.
    pub fn run(&self) -> Result<Estimated> {
        check::count("table", self.distances.len(), 1, limits::ESTIMATED_ROWS)?;
        self.distances.iter().try_for_each(|&distance| check::non_negative("table", distance))?;
        let (ball, timed) = (self.ball()?, self.timed()?);
        check_timed(&ball, &timed)?;
        let (found, mut notes) = match self.known {
            Known::Pitch(pitches) => self.at_pitches(&ball, pitches)?,
            Known::Timed { flywheel, .. } => self.by_fitting(&ball, flywheel, &timed)?,
        };
        let (mut rows, mut unreachable) = (Vec::new(), Vec::new());
        for (&distance, estimated) in self.distances.iter().zip(found) {
            match self.as_timed(&ball, distance, &timed).or(estimated) {
                Some(row) => rows.push(row),
                None => unreachable.push(distance),
            }
        }
        if rows.is_empty() {
            return Err(Error::invalid("table", "No shot reaches the goal from any row of the `table`."));
        } else if !unreachable.is_empty() {
            notes.push(format!(
                "No shot reaches the goal from {}, so no time is given there.",
                listed(&unreachable)
            ));
        }
        let is_untimed = |row: &&EstimatedRow| !timed.iter().any(|shot| shot[0] == row.distance);
        let least_sure = rows.iter().filter(is_untimed).max_by(|a, b| a.error.total_cmp(&b.error));
        Ok(Estimated { time_next: least_sure.map(|row| row.distance), rows, unreachable, notes })
    }

    fn ball(&self) -> Result<Ball> {
        let air = if let Medium::Air(air) = self.physics.medium { air } else { Air::default() };
        let mut range = Range::new(self.release_height, self.goal_height, 0.0, 0.0);
        (range.gravity, range.quadratic_drag, range.magnus) =
            (-self.physics.gravity.y, air.quadratic_drag, air.magnus.z);
        range.check_flight()?;
        let plain_air =
            Air { quadratic_drag: air.quadratic_drag, magnus: DVec3::Z * air.magnus.z, ..Air::default() };
        let is_as_in = |medium| {
            self.physics
                == Physics { up: self.physics.up, ..Physics::new(DVec3::NEG_Y * range.gravity, medium) }
        };
        if is_as_in(Medium::Vacuum) || is_as_in(Medium::Air(plain_air)) {
            return Ok(range.ball());
        }
        Err(Error::invalid(
            "physics",
            "An estimate takes only gravity along −y, quadratic drag, and spin about z.",
        ))
    }

    /// The timed shots, and then the measured rows.
    fn timed(&self) -> Result<Vec<[f64; 2]>> {
        let measured = self.measured.iter().filter(|[distance, time]| *distance > 0.0 && *time > 0.0);
        let Known::Timed { shots, .. } = self.known else { return Ok(measured.copied().collect()) };
        check::count("timed", shots.len(), usize::from(measured.clone().count() == 0), limits::TIMED_SHOTS)?;
        Ok(shots.iter().chain(measured).copied().collect())
    }

    /// The row that has been measured at this very distance, or else the mean of the shots that were timed there.
    fn as_timed(&self, ball: &Ball, distance: f64, timed: &[[f64; 2]]) -> Option<EstimatedRow> {
        let here = |shots: &[[f64; 2]]| {
            shots.iter().filter(|shot| shot[0] == distance).map(|shot| shot[1]).collect::<Vec<_>>()
        };
        let times =
            Some(here(self.measured)).filter(|times| !times.is_empty()).unwrap_or_else(|| here(timed));
        let mean = times.iter().copied().reduce(|sum, time| sum + time)? / times.len() as f64;
        let farthest = times.iter().map(|time| (time - mean).abs()).fold(0.0, f64::max);
        Some(EstimatedRow::new(
            distance,
            ball.centred_in_time(distance, mean)?,
            farthest.max(NINE_IN_TEN * TIMING_NOISE),
        ))
    }

    fn at_pitches(&self, ball: &Ball, pitches: &Curve) -> Result<Found> {
        if pitches.points().iter().any(|point| point[1].abs() >= FRAC_PI_2) {
            return Err(Error::invalid(
                "pitch",
                "`pitch` must be less than a right angle, which is π/2 radians.",
            ));
        }
        let mut too_flat = Vec::new();
        let mut row = |&distance: &f64| {
            let pitch = pitches.at(distance);
            let Some(shot) = ball.centred_at_pitch(distance, pitch) else {
                too_flat.push(distance);
                // The team says that it scores, so the angle is wrong. The gentlest shot is the likeliest.
                let gentlest =
                    ball.centred_at_pitch(distance, 0.5 * (FRAC_PI_2 + ball.rise.atan2(distance)))?;
                return Some(EstimatedRow::new(distance, gentlest, gentlest.time));
            };
            let change = |ball: &Ball, pitch: f64| {
                Some((ball.centred_at_pitch(distance, pitch)?.time - shot.time).abs())
            };
            let changes = [pitch - PITCH_ERROR, pitch + PITCH_ERROR].map(|pitch| change(ball, pitch));
            let by_pitch = changes.into_iter().flatten().reduce(f64::max).unwrap_or(shot.time);
            let by_air = change(&in_more_air(ball), pitch).unwrap_or(shot.time);
            Some(EstimatedRow::new(distance, shot, by_pitch.hypot(by_air)))
        };
        let rows = self.distances.iter().map(&mut row).collect();
        let mut notes = vec!["The errors allow for a launch angle that is 5° off, and for the air. A timed shot would make them smaller.".into()];
        if too_flat.len() == self.distances.len() {
            let message = "No shot at that angle reaches the goal from any row; check `pitch`, `release_height` and `goal_height`.";
            return Err(Error::invalid("pitch", message));
        } else if !too_flat.is_empty() {
            notes.insert(
                0,
                format!(
                    "That angle cannot reach the goal from {}, so the time there is a guess.",
                    listed(&too_flat)
                ),
            );
        }
        Ok((rows, notes))
    }

    fn by_fitting(&self, ball: &Ball, flywheel: &Curve, timed: &[[f64; 2]]) -> Result<Found> {
        let hood = self.hood.filter(|hood| {
            hood.points().iter().any(|point| point[1] != hood.points()[0][1]) || self.hood_pitch.is_some()
        });
        let setting = |distance: f64| Setting {
            distance,
            flywheel: flywheel.at(distance),
            hood: hood.map_or(distance, |hood| hood.at(distance)),
        };
        let distances = self.distances.iter().copied().filter(|&distance| distance > 0.0);
        let shots: Vec<Setting> = distances.map(setting).collect();
        check::count("table", shots.len(), 1, limits::ESTIMATED_ROWS)?;
        check_flywheel(shots.iter().map(|shot| shot.flywheel))?;
        self.hood_pitch.map_or(Ok(()), |drawing| drawing.check_pitches("hood_pitch"))?;
        let fit = Regression::new(*ball, shots, timed, self.hood_pitch, Pitching::Free);
        let solutions = fit.solve();
        let solution = solutions
            .first()
            .ok_or_else(|| Error::invalid("timed", "No launcher fits these rows and `timed` shots."))?;
        let rivals = solutions.iter().take_while(|rival| rival.cost < solution.cost + RIVAL);
        // The same evidence, had the air been thicker than was said.
        let mut thicker = fit.clone();
        thicker.ball = in_more_air(ball);
        let in_thicker = thicker.descend(solution.unknowns, None);

        let is_timed_once = timed.iter().all(|shot| shot[0] == timed[0][0]);
        let anchor = (is_timed_once && self.hood_pitch.is_none()).then_some(timed[0][0]);
        let span = self.distances[self.distances.len() - 1] - self.distances[0];
        let mut suspects = Vec::new();
        let mut row = |&distance: &f64| {
            let shot = setting(distance);
            let reading = fit.read(&solution.unknowns, &shot);
            let on_line = fit.pitch(&solution.unknowns, shot.hood).value;
            // A row that is far out says nothing of its own pitch.
            let is_believed = trust(reading.misfit.value / solution.scale) > 0.0;
            let pitch = if is_believed { reading.pitch } else { on_line };
            let centred = ball.centred_at_pitch(distance, fit.reaching(pitch, distance))?;
            suspects.extend((!is_believed).then_some(distance));
            let variance = solution.equations.variance(&reading.time.gradient)
                + solution.scale.powi(2) * reading.time_variance;
            let by_air = thicker.read(&in_thicker.unknowns, &shot).time.value - reading.time.value;
            // Its ball really does fly otherwise than the shot that it should have been.
            let by_misfit = centred.time - reading.time.value;
            let by_rivals = rivals
                .clone()
                .map(|rival| (fit.read(&rival.unknowns, &shot).time.value - reading.time.value).abs());
            let error = (NINE_IN_TEN.powi(2) * variance + by_air.powi(2) + by_misfit.powi(2)).sqrt();
            let error = error.hypot(by_rivals.fold(0.0, f64::max));
            let unanchored =
                anchor.map_or(0.0, |anchor| UNANCHORED * centred.time * (distance - anchor).abs() / span);
            let error = error.max(unanchored);
            Some(EstimatedRow::new(distance, centred, error.min(centred.time)))
        };
        let rows = self.distances.iter().map(&mut row).collect();
        let mut notes = timing_notes(&fit, solution);
        if !suspects.is_empty() {
            notes.insert(
                0,
                format!(
                    "The flywheel's setting at {} disagrees with the rest, so the time there is less sure.",
                    listed(&suspects)
                ),
            );
        }
        if is_timed_once {
            notes.push("With one timed distance, the launch speed is taken to be nearly proportional to the flywheel's. Time another, far from it.".into());
        }
        notes.push(
            "The errors allow for the timing, for rows that are a little off centre, and for the air.".into(),
        );
        Ok((rows, notes))
    }
}

impl EstimatedRow {
    fn new(distance: f64, Centred { speed, pitch, time }: Centred, error: f64) -> Self {
        Self { distance, time, pitch, speed, error }
    }
}

/// With as much more drag and backspin as it may well have.
fn in_more_air(ball: &Ball) -> Ball {
    let more = |given: f64, unsaid: f64| if given == 0.0 { unsaid } else { given + AIR_DOUBT * given.abs() };
    Ball { drag: more(ball.drag, UNSAID_AIR[0]), magnus: more(ball.magnus, UNSAID_AIR[1]), ..*ball }
}

fn listed(distances: &[f64]) -> String {
    let named: Vec<String> =
        distances.iter().take(6).map(|&distance| format!("{} m", to_thousandths(distance))).collect();
    named.join(", ") + if distances.len() > named.len() { " and more" } else { "" }
}
