//! A launcher from a team's own shots.

use super::ball::{Ball, Precision, muzzle_velocity};
use super::regression::{Pitching, Regression, Setting, Solution};
use super::{Launcher, Line, Range};
use crate::error::to_thousandths;
use crate::{Error, Result, check, limits};

/// A speed line, a pitch, and one to spare, without which no row could be checked by the others.
const FEWEST_SHOTS: usize = 3;
/// A shot that is this many deviations out is suspect.
const SUSPECT: f64 = 2.6;
/// No launcher throws a ball that must come down on its goal more steeply than this.
const STEEPEST_USEFUL: f64 = 86_f64.to_radians();

/// A row of a table, or a logged shot that scored. Both are from a robot that stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// From the release to the goal's centre, along the floor.
    pub distance: f64,
    /// The flywheel's setting.
    pub flywheel: f64,
    /// The hood's, which is not read if the launcher has none.
    pub hood: f64,
}

/// A request for the launcher that best explains some shots.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fit<'a> {
    /// The ball and the goal. Their radii are not used.
    pub range: Range,
    /// In any order.
    pub shots: &'a [Trial],
    /// More shots, such as a log of other arcs. The timed shots are not among these.
    pub more: &'a [Trial],
    /// The name of the flywheel's control.
    pub flywheel: &'a str,
    /// The name of the hood's, if there is one.
    pub hood: Option<&'a str>,
    /// The pitch against the hood, as the team believes it to be. It may be some degrees out.
    pub hood_pitch: Option<&'a Line>,
    /// Shots that were timed, each as `[distance, time]`.
    pub timed: &'a [[f64; 2]],
}

/// What a [`Fit`] gives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fitted {
    /// The launcher.
    pub launcher: Launcher,
    /// One for each of the `shots`, and then for each of the `more`.
    pub rows: Vec<FittedRow>,
    /// What is doubtful, and what would settle it.
    pub notes: Vec<String>,
}

/// How the fitted launcher throws one of the shots.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FittedRow {
    /// The shot's own.
    pub distance: f64,
    /// How far beyond the goal's centre the ball comes down. It is negative for one that is short or low.
    pub miss: f64,
    /// Whether it disagrees with the rest.
    pub suspect: bool,
    /// The setting that would centre it, if any would at that pitch.
    pub flywheel: Option<f64>,
}

impl<'a> Fit<'a> {
    /// For a launcher with a fixed pitch, and with nothing else known.
    pub fn new(range: Range, shots: &'a [Trial], flywheel: &'a str) -> Self {
        Self { range, shots, more: &[], flywheel, hood: None, hood_pitch: None, timed: &[] }
    }

    /// Fits the launcher. One bad shot does not bend it.
    pub fn run(&self) -> Result<Fitted> {
        self.check()?;
        let ball = self.range.ball();
        let setting = |&Trial { distance, flywheel, hood }: &Trial| Setting {
            distance,
            flywheel,
            hood: if self.hood.is_some() { hood } else { 0.0 },
        };
        let settings: Vec<Setting> = self.all().map(setting).collect();
        let (own, more) = settings.split_at(self.shots.len());
        let regression =
            Regression::new(ball, own.into(), self.timed, self.hood_pitch, Pitching::Straight).with(more);
        let (solution, left_out) = without_the_worst(&regression, &settings)?;
        let launcher = self.launcher(&regression, &solution)?;
        let flywheels = launcher.speed.inverse().filter(|_| solution.unknowns[1] > 0.0).ok_or_else(|| {
            Error::invalid(
                "flywheel",
                "These shots do not go farther as `flywheel` rises, so it is not their speed.",
            )
        })?;

        let flight = |shot: &Setting| {
            let launch = muzzle_velocity(launcher.speed.at(shot.flywheel), launcher.pitch.at(shot.hood));
            ball.fly_to_height(launch, Precision::Fine)
        };
        let comes_down = |shot: &Setting| {
            ball.centred_at_pitch(shot.distance, launcher.pitch.at(shot.hood)).is_some_and(|centred| {
                ball.fly_for(muzzle_velocity(centred.speed, centred.pitch), centred.time).velocity.z < 0.0
            })
        };
        if !settings.iter().any(comes_down) {
            return Err(out_of_reach());
        }
        let row = |shot: &Setting| {
            let end = flight(shot).position;
            let (long, too_low) = (end.x - shot.distance, ball.rise - end.z);
            let centred = ball.centred_at_pitch(shot.distance, launcher.pitch.at(shot.hood));
            FittedRow {
                distance: shot.distance,
                miss: if too_low > 1e-6 { long.min(-too_low) } else { long },
                suspect: left_out == Some(*shot) || regression.oddness(&solution, shot) > SUSPECT,
                flywheel: centred.map(|centred| flywheels.at(centred.speed)),
            }
        };
        Ok(Fitted {
            rows: settings.iter().map(row).collect(),
            notes: self.notes(&regression, &solution),
            launcher,
        })
    }

    fn all(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.shots.iter().chain(self.more)
    }

    fn launcher(&self, regression: &Regression, Solution { unknowns, .. }: &Solution) -> Result<Launcher> {
        let flywheels = || self.all().map(|shot| shot.flywheel);
        let [slowest, fastest] = [flywheels().fold(f64::MAX, f64::min), flywheels().fold(f64::MIN, f64::max)];
        // A line needs two points, even for a wheel that is always run at one speed.
        let ends = if slowest < fastest { [slowest, fastest] } else { [0.5 * slowest, slowest] };
        let speed = ends.map(|flywheel| [flywheel, regression.speed(unknowns, flywheel).value]);
        let mut launcher = Launcher::new(
            self.flywheel,
            Line::new("flywheel", speed.into())?,
            regression.pitch(unknowns, 0.0).value,
        );
        if let Some(name) = self.hood {
            let drawn = self.hood_pitch.iter().flat_map(|drawing| drawing.points()).map(|point| point[0]);
            let pitches =
                drawn.chain(regression.hoods).map(|hood| [hood, regression.pitch(unknowns, hood).value]);
            launcher.hood = Some(name.into());
            launcher.pitch = Line::new("hood", pitches.collect())?;
        }
        Ok(launcher)
    }

    fn notes(&self, regression: &Regression, solution: &Solution) -> Vec<String> {
        let mut notes = timing_notes(regression, solution);
        let is_timed_once = self.timed.iter().all(|shot| shot[0] == self.timed[0][0]);
        if self.timed.is_empty() && self.hood_pitch.is_none() {
            notes.push(
                "Rows alone do not settle the pitch, so this fit is a guess. Time a near shot and a far one."
                    .into(),
            );
        } else if self.timed.is_empty() {
            notes.push(
                "The pitch rests on your drawing, which is often some degrees out. Time a shot to check it."
                    .into(),
            );
        } else if is_timed_once && self.hood.is_some() && self.hood_pitch.is_none() {
            notes.push(
                "One timed distance does not settle what the hood does. Time another, far from it.".into(),
            );
        }
        if solution.scale > 2.0 {
            notes.push(
                "The shots stray from the fit by more than a launcher's usually do. Check the heights, the units, and \
                 which controls are the flywheel and the hood."
                    .into(),
            );
        }
        notes
    }

    fn check(&self) -> Result<()> {
        self.range.check_flight()?;
        if self.shots.is_empty() || self.all().count() < FEWEST_SHOTS {
            let message = format!(
                "A fit needs {FEWEST_SHOTS} or more shots that scored, and `shots` has {}.",
                self.shots.len()
            );
            return Err(Error::invalid("shots", message));
        }
        check::count("shots", self.all().count(), FEWEST_SHOTS, limits::ESTIMATED_ROWS)?;
        for shot in self.all() {
            check::positive("shots", shot.distance)?;
            check::number("shots", shot.flywheel)?;
            check::number("shots", shot.hood)?;
        }
        check_flywheel(self.all().map(|shot| shot.flywheel))?;
        self.check_hood()?;
        let ball = self.range.ball();
        check_timed(&ball, self.timed)?;
        // To come down on the goal, tan(pitch) must be more than twice the slope of the line to it.
        if self.all().all(|shot| (2.0 * ball.rise).atan2(shot.distance) > STEEPEST_USEFUL) {
            return Err(out_of_reach());
        }
        Ok(())
    }

    fn check_hood(&self) -> Result<()> {
        self.hood_pitch.map_or(Ok(()), |drawing| drawing.check_pitches("hood_pitch"))?;
        let problem = match self.hood {
            Some(name) if name == self.flywheel => "must not be the same control as `flywheel`",
            Some(_) if self.all().all(|shot| shot.hood == self.shots[0].hood) => {
                "never changes, so these shots cannot show what it does. Leave it out, to fit one fixed pitch"
            }
            None if self.hood_pitch.is_some_and(|drawing| drawing.points().len() > 1) => {
                "is missing, so `hood_pitch` must be one number"
            }
            _ => return Ok(()),
        };
        Err(Error::invalid("hood", format!("`hood` {problem}.")))
    }
}

/// A bad row at an end of a short table can pull the lines until it looks half right. So the oddest is left out whole.
fn without_the_worst(regression: &Regression, shots: &[Setting]) -> Result<(Solution, Option<Setting>)> {
    let solution = regression.solve().into_iter().next().ok_or_else(out_of_reach)?;
    let oddest = shots
        .iter()
        .map(|shot| (*shot, regression.oddness(&solution, shot)))
        .max_by(|a, b| a.1.total_cmp(&b.1));
    let can_spare = |shot: &Setting| shots.iter().filter(|other| *other != shot).count() > FEWEST_SHOTS;
    Ok(match oddest {
        Some((shot, oddness)) if oddness > SUSPECT && can_spare(&shot) => {
            (regression.without(&shot).descend(solution.unknowns, None), Some(shot))
        }
        _ => (solution, None),
    })
}

fn out_of_reach() -> Error {
    let message = "No shot from these distances could come down at that `goal_height`. Check it, `release_height`, \
                   and any angles and times. Lengths are in metres.";
    Error::invalid("goal_height", message)
}

pub(super) fn check_flywheel(settings: impl Iterator<Item = f64> + Clone) -> Result<()> {
    if [1.0, -1.0].iter().any(|sign| settings.clone().all(|setting| sign * setting > 0.0)) {
        return Ok(());
    }
    Err(Error::invalid(
        "flywheel",
        "`flywheel` is zero or changes sign, so it is not the speed of these shots.",
    ))
}

pub(super) fn check_timed(ball: &Ball, timed: &[[f64; 2]]) -> Result<()> {
    check::count("timed", timed.len(), 0, limits::ESTIMATED_ROWS + limits::TIMED_SHOTS)?;
    for &[distance, time] in timed {
        check::positive("timed", distance)?;
        check::positive("timed", time)?;
        if time > limits::TIMED_FLIGHT || ball.centred_in_time(distance, time).is_none() {
            let [distance, time] = [distance, time].map(to_thousandths);
            let message =
                format!("In `timed`, no shot takes {time} s over {distance} m; times are in seconds.");
            return Err(Error::invalid("timed", message));
        }
    }
    Ok(())
}

pub(super) fn timing_notes(regression: &Regression, solution: &Solution) -> Vec<String> {
    let note = |[distance, time, expected]: [f64; 3]| {
        let [distance, time] = [distance, time].map(to_thousandths);
        format!(
            "The shot from {distance} m was timed at {time} s, where the rest suggest {expected:.2} s. Time it again."
        )
    };
    regression.odd_timings(solution).into_iter().take(3).map(note).collect()
}
