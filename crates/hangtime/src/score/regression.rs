//! Fitting launch speed to the flywheel, and pitch to the hood, from shots that scored.
//!
//! The speed is a + b·f, with f the flywheel's change from its mean as a share of that. The pitch is the team's drawing,
//! if there is one, plus c + d·h + e·h², with h running from −1 to 1 over the hood's range. Three kinds of evidence are
//! weighed: each shot should pass through the goal; each timed shot should take its time; and launchers are much alike.
//! Every deviation below is a judgement. The manual says how well the errors that follow from them hold.

use std::array::from_fn;

use glam::{DVec2, DVec3, dvec2};

use super::Line;
use super::ball::{Ball, muzzle_velocity};
use super::least_squares::{Linear, NormalEquations, UNKNOWNS, Vector, dot};
use crate::order::sort_by_number;

const DEGREE: f64 = std::f64::consts::PI / 180.0;
/// How far a shot's speed strays from the line, as a share of it. It includes rows that are tuned a little off centre.
const SPEED_NOISE: f64 = 0.015;
/// How far one timing is off, in seconds. Two repeats of a shot, timed from video, have differed by 0.1 s.
pub(super) const TIMING_NOISE: f64 = 0.035;
/// How far b is from a, as a share of it. They would be equal if the wheel did not slip.
const SLIP_DOUBT: f64 = 0.15;
/// How far a drawing's pitch is off.
const DRAWING_DOUBT: f64 = 3.0 * DEGREE;
/// What is expected of the pitch, and how loosely, when nothing else tells of it.
const USUAL_PITCH: [f64; 2] = [60.0 * DEGREE, 10.0 * DEGREE];
const STEEPEST: f64 = 88.0 * DEGREE;

/// A shot that is this many deviations out counts for nothing, by Tukey's biweight.
const REJECTED: f64 = 3.7;
/// Other evidence counts for half at this many, by Cauchy's weight.
const DOUBTED: f64 = 2.5;
const MOST_ROUNDS: usize = 60;
/// With more shots than this, one at an end cannot pull the lines to itself.
const FEW_SHOTS: usize = 20;

/// Where a shot was taken from, and with what settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Setting {
    pub(super) distance: f64,
    pub(super) flywheel: f64,
    pub(super) hood: f64,
}

/// How closely the pitch is held to a line in the hood.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pitching {
    /// For a launcher, which must also answer for settings that have not been tried.
    Straight,
    /// For the times of the rows themselves. Real hoods are not quite linear, and the distance may stand in for one.
    Free,
}

#[derive(Clone)]
pub(super) struct Regression<'a> {
    pub(super) ball: Ball,
    /// By ascending distance.
    shots: Vec<Setting>,
    timed: Vec<(Setting, f64)>,
    drawing: Option<&'a Line>,
    pitching: Pitching,
    mean_flywheel: f64,
    /// The hood's least and greatest settings.
    pub(super) hoods: [f64; 2],
}

/// The unknowns as fitted, and how sure they are.
#[derive(Clone)]
pub(super) struct Solution {
    pub(super) unknowns: Vector,
    pub(super) equations: NormalEquations,
    /// How many times more the shots stray than was expected; at least 1.
    pub(super) scale: f64,
    /// Minus the logarithm of its likelihood.
    pub(super) cost: f64,
}

/// What the lines say of one shot, once it is known to have scored.
pub(super) struct Reading {
    /// How far they are from making it score, in deviations.
    pub(super) misfit: Linear,
    /// The likeliest pitch that does.
    pub(super) pitch: f64,
    /// That shot's time of flight.
    pub(super) time: Linear,
    /// What doubt would be left in that time if the unknowns were certain.
    pub(super) time_variance: f64,
}

impl<'a> Regression<'a> {
    /// `timed` is `[distance, time]`. There must be a shot, and the flywheel must keep its sign.
    pub(super) fn new(
        ball: Ball,
        mut shots: Vec<Setting>,
        timed: &[[f64; 2]],
        drawing: Option<&'a Line>,
        pitching: Pitching,
    ) -> Self {
        sort_by_number(&mut shots, |shot| shot.distance);
        let hoods = || shots.iter().map(|shot| shot.hood);
        Self {
            ball,
            timed: timed.iter().map(|&[distance, time]| (setting_at(&shots, distance), time)).collect(),
            drawing,
            pitching,
            mean_flywheel: shots.iter().map(|shot| shot.flywheel).sum::<f64>() / shots.len() as f64,
            hoods: [hoods().fold(f64::MAX, f64::min), hoods().fold(f64::MIN, f64::max)],
            shots,
        }
    }

    /// Several descents, from the best, since the loss has several valleys. Those that overflow are left out.
    pub(super) fn solve(&self) -> Vec<Solution> {
        let last = self.shots.len() - 1;
        let suspects =
            if (3..FEW_SHOTS).contains(&last) { &[None, Some(0), Some(last)][..] } else { &[None] };
        // Most speeds reach the goal by a low arc and by a high one, so the slope is in doubt until something fixes it.
        let is_sloped =
            self.drawing.is_some() || self.timed.iter().any(|(shot, _)| shot.hood != self.timed[0].0.hood);
        let slopes =
            if is_sloped || self.hoods[0] == self.hoods[1] { &[0.0][..] } else { &[0.0, -0.15, 0.15] };
        let mut solutions = Vec::new();
        for &slope in slopes {
            for level in self.starting_pitches(slope) {
                solutions
                    .extend(suspects.iter().map(|&suspect| self.descend(self.start(level, slope), suspect)));
            }
        }
        solutions.retain(|solution| solution.cost.is_finite());
        sort_by_number(&mut solutions, |solution| solution.cost);
        solutions
    }

    /// How many deviations a shot is from where the others put it. Its own pull on the lines is allowed for.
    pub(super) fn oddness(&self, solution: &Solution, shot: &Setting) -> f64 {
        let misfit = self.read(&solution.unknowns, shot).misfit.against(0.0, solution.scale);
        let leverage = trust(misfit.value).powi(2) * solution.equations.variance(&misfit.gradient);
        misfit.value.abs() / (1.0 - leverage).max(0.2).sqrt()
    }

    /// The same, with `more` shots, among which the timed ones are not looked for.
    pub(super) fn with(&self, more: &[Setting]) -> Self {
        let all = self.shots.iter().chain(more).copied().collect();
        Self { timed: self.timed.clone(), ..Self::new(self.ball, all, &[], self.drawing, self.pitching) }
    }

    /// The same, less one of its shots.
    pub(super) fn without(&self, shot: &Setting) -> Self {
        Self { shots: self.shots.iter().filter(|other| *other != shot).copied().collect(), ..self.clone() }
    }

    /// Gauss–Newton steps, reweighted each time. At first no shot but the `suspect` is rejected.
    pub(super) fn descend(&self, mut unknowns: Vector, suspect: Option<usize>) -> Solution {
        for round in 0..MOST_ROUNDS {
            let leniency = 1.0 + 8.0 * (1.0 - round as f64 / 8.0).max(0.0).powi(2);
            let step = self.weigh(unknowns, leniency, suspect.filter(|_| leniency > 1.0)).equations.step();
            // No step changes the speed by more than a fifth, or the pitch by more than a fifth of a radian.
            let size = |index: usize| (step[index] / if index < 2 { unknowns[0] } else { 1.0 }).abs();
            let largest = (0..UNKNOWNS).map(size).fold(0.0, f64::max);
            unknowns = from_fn(|index| unknowns[index] + step[index] / (5.0 * largest).max(1.0));
            if leniency == 1.0 && largest < 1e-5 {
                break;
            }
        }
        self.weigh(unknowns, 1.0, None)
    }

    fn weigh(&self, unknowns: Vector, leniency: f64, suspect: Option<usize>) -> Solution {
        let misfits: Vec<Linear> = self.shots.iter().map(|shot| self.read(&unknowns, shot).misfit).collect();
        // The median of a normal deviate's size is 1/1.48.
        let scale = (1.48 * median(misfits.iter().map(|misfit| misfit.value.abs()))).max(1.0);
        let mut equations = NormalEquations::default();
        let mut cost = misfits.len() as f64 * scale.ln();
        for (_, misfit) in misfits.iter().enumerate().filter(|(index, _)| Some(*index) != suspect) {
            let trust = trust(misfit.value / (scale * leniency));
            equations.add(misfit.against(0.0, scale), trust * trust);
            cost += REJECTED.powi(2) / 6.0 * (1.0 - trust.powi(3));
        }
        let timings = self.timed.iter().map(|(shot, time)| self.timing_misfit(&unknowns, shot, *time));
        for misfit in timings.chain(self.priors(&unknowns)) {
            let growth = 1.0 + (misfit.value / (DOUBTED * leniency)).powi(2);
            equations.add(misfit, growth.recip());
            cost += 0.5 * DOUBTED.powi(2) * growth.ln();
        }
        Solution { unknowns, equations, scale, cost }
    }

    fn timing_misfit(&self, unknowns: &Vector, shot: &Setting, time: f64) -> Linear {
        let reading = self.read(unknowns, shot);
        reading.time.against(time, (TIMING_NOISE.powi(2) + reading.time_variance).sqrt())
    }

    /// The timed shots that the `solution` does not believe, each as its distance, its time, and the time expected.
    pub(super) fn odd_timings(&self, solution: &Solution) -> Vec<[f64; 3]> {
        let is_odd = |(shot, time): &&(Setting, f64)| {
            self.timing_misfit(&solution.unknowns, shot, *time).value.abs() > 3.0
        };
        let expected = |shot| self.read(&solution.unknowns, shot).time.value;
        self.timed.iter().filter(is_odd).map(|(shot, time)| [shot.distance, *time, expected(shot)]).collect()
    }

    fn priors(&self, unknowns: &Vector) -> [Linear; 4] {
        let of = |gradient: Vector| Linear { value: dot(&gradient, unknowns), gradient };
        let [level, level_doubt, slope_doubt] = match self.drawing {
            Some(drawing) => {
                let swing = 0.5 * (drawing.at(self.hoods[1]) - drawing.at(self.hoods[0])).abs();
                let slope_doubt = if self.pitching == Pitching::Straight { DEGREE } else { 3.0 * DEGREE };
                [0.0, DRAWING_DOUBT, slope_doubt + 0.15 * swing]
            }
            None if self.timed.is_empty() => [USUAL_PITCH[0], USUAL_PITCH[1], 10.0 * DEGREE],
            None => [USUAL_PITCH[0], f64::INFINITY, 10.0 * DEGREE],
        };
        let bend_doubt = if self.pitching == Pitching::Straight { 1e-6 } else { 4.0 * DEGREE };
        [
            of([-1.0, 1.0, 0.0, 0.0, 0.0]).against(0.0, SLIP_DOUBT * unknowns[0]),
            of([0.0, 0.0, 1.0, 0.0, 0.0]).against(level, level_doubt),
            of([0.0, 0.0, 0.0, 1.0, 0.0]).against(0.0, slope_doubt),
            of([0.0, 0.0, 0.0, 0.0, 1.0]).against(0.0, bend_doubt),
        ]
    }

    pub(super) fn speed(&self, unknowns: &Vector, flywheel: f64) -> Linear {
        let gradient = [1.0, flywheel / self.mean_flywheel - 1.0, 0.0, 0.0, 0.0];
        Linear { value: dot(&gradient, unknowns), gradient }
    }

    pub(super) fn pitch(&self, unknowns: &Vector, hood: f64) -> Linear {
        let [least, greatest] = self.hoods;
        let h = if least < greatest { (2.0 * hood - least - greatest) / (greatest - least) } else { 0.0 };
        let gradient = [0.0, 0.0, 1.0, h, h * h];
        Linear {
            value: self.drawing.map_or(0.0, |drawing| drawing.at(hood)) + dot(&gradient, unknowns),
            gradient,
        }
    }

    pub(super) fn read(&self, unknowns: &Vector, shot: &Setting) -> Reading {
        let (speed, pitch) = (self.speed(unknowns, shot.flywheel), self.pitch(unknowns, shot.hood));
        let angle = pitch.value.clamp(-STEEPEST, STEEPEST);
        let launch = muzzle_velocity(speed.value.max(0.05 * unknowns[0]), angle);
        let state = self.ball.fly_to_distance(launch, shot.distance);

        // Derivatives are by the speed and by the pitch.
        let polar = |by: DVec3| dvec2(by.dot(launch) / launch.length(), by.z * launch.x - by.x * launch.z);
        let chained = |value: f64, by: DVec2| Linear {
            value,
            gradient: from_fn(|index| by.x * speed.gradient[index] + by.y * pitch.gradient[index]),
        };
        let pitch_noise = if self.pitching == Pitching::Straight { 0.7 * DEGREE } else { 2.0 * DEGREE };
        let noise = dvec2(SPEED_NOISE * launch.length(), pitch_noise);
        let (height_by, time_by) = (polar(state.height_by_launch()), polar(state.time_by_launch()));
        let (too_high, height_variance) =
            (state.position.z - self.ball.rise, (height_by * noise).length_squared());

        // It did score, so its own speed and pitch were off the lines. This is Kalman's gain for each metre of height.
        let gain = height_by * noise * noise / height_variance;
        let corrected_by = time_by - height_by * time_by.dot(gain);
        Reading {
            misfit: chained(too_high, height_by).against(0.0, height_variance.sqrt()),
            pitch: angle - gain.y * too_high,
            time: chained(state.time - time_by.dot(gain) * too_high, corrected_by),
            time_variance: (corrected_by * noise).length_squared(),
        }
    }

    /// Values of c to start from, with this `slope` for d.
    fn starting_pitches(&self, slope: f64) -> Vec<f64> {
        let unexplained = |(shot, time): &(Setting, f64)| {
            let in_a_vacuum = (self.ball.rise + 0.5 * self.ball.gravity * time * time).atan2(shot.distance);
            in_a_vacuum - self.pitch(&[0.0, 0.0, 0.0, slope, 0.0], shot.hood).value
        };
        match (self.drawing, self.timed.is_empty()) {
            (None, true) => vec![45.0 * DEGREE, 60.0 * DEGREE, 72.0 * DEGREE],
            (Some(_), true) => vec![0.0],
            (drawing, false) => {
                [median(self.timed.iter().map(unexplained))].into_iter().chain(drawing.map(|_| 0.0)).collect()
            }
        }
    }

    /// A wheel that does not slip, and is right for the median shot in a vacuum.
    fn start(&self, level: f64, slope: f64) -> Vector {
        let unknowns = [0.0, 0.0, level, slope, 0.0];
        let mean_speed = |shot: &Setting| {
            let pitch = self.reaching(self.pitch(&unknowns, shot.hood).value, shot.distance);
            let time = (2.0 * (shot.distance * pitch.tan() - self.ball.rise) / self.ball.gravity).sqrt();
            shot.distance / (time * pitch.cos()) * self.mean_flywheel / shot.flywheel
        };
        let speed = median(self.shots.iter().map(mean_speed));
        [speed, speed, level, slope, 0.0]
    }

    /// The nearest to a `pitch` that points well above the goal, and not straight up.
    pub(super) fn reaching(&self, pitch: f64, distance: f64) -> f64 {
        let line_of_sight = self.ball.rise.atan2(distance);
        pitch.min(STEEPEST).max(line_of_sight + 0.03 * (90.0 * DEGREE - line_of_sight))
    }
}

/// The square root of Tukey's weight, for a shot that is so many deviations out.
pub(super) fn trust(misfit: f64) -> f64 {
    (1.0 - (misfit / REJECTED).powi(2)).max(0.0)
}

/// What a table of these `shots` would give at a `distance`.
fn setting_at(shots: &[Setting], distance: f64) -> Setting {
    let after = shots.partition_point(|shot| shot.distance < distance);
    let (near, far) = (shots[after.saturating_sub(1)], shots[after.min(shots.len() - 1)]);
    let share = if near.distance < far.distance {
        (distance - near.distance) / (far.distance - near.distance)
    } else {
        0.0
    };
    let [flywheel, hood] =
        dvec2(near.flywheel, near.hood).lerp(dvec2(far.flywheel, far.hood), share).to_array();
    Setting { distance, flywheel, hood }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    0.5 * (values[(values.len() - 1) / 2] + values[values.len() / 2])
}
