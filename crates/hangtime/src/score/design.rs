//! The table that is most likely to score.

use glam::{DVec2, dvec2};

use super::ball::{Centred, Precision};
use super::odds::Throw;
use super::scoring::Shooter;
use super::{Line, Scoring};
use crate::decay::coasted;
use crate::roots::{Sample, between};
use crate::shot::{Curve, Table};
use crate::{Error, Result, check, limits};

/// The settings of the hood that are tried at each distance.
const HOOD_SETTINGS: usize = 97;
/// The chance that is given up to avoid a change of one radian over one metre. It goes by the square of the change.
const ROUGHNESS: f64 = 0.1;
/// Of two shots that are both certain, the one with more room wins, by this much chance for each metre of it.
const ROOM: f64 = 0.01;
/// A row with less chance than this is left out.
const HOPELESS: f64 = 0.01;
/// The speed at which the air's effect on a moving shot is measured.
const DRIVING_SPEED: f64 = 2.0;

/// A request for a table.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Design<'a> {
    /// The launcher, and what it shoots at.
    pub scoring: &'a Scoring,
    /// Where rows are wanted, in any order.
    pub distances: &'a [f64],
    /// The hood's two ends. A launcher with a hood needs them.
    pub hood_limits: Option<[f64; 2]>,
    /// The flywheel's, if it has any.
    pub flywheel_limits: Option<[f64; 2]>,
}

/// What a [`Design`] gives.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Designed {
    /// The times of flight, the flywheel's settings, and the hood's if there is one.
    pub table: Table,
    /// Each row's `[distance, chance]`, standing still.
    pub chances: Vec<[f64; 2]>,
    /// The distances that have no row, because nothing within the limits scores.
    pub unreachable: Vec<f64>,
    /// The rate that best stands for this ball's air, in a shot on the move.
    pub linear_drag: f64,
}

/// One way to shoot from one distance.
#[derive(Clone, Copy)]
struct Candidate {
    distance: f64,
    flywheel: f64,
    hood: f64,
    pitch: f64,
    throw: Throw,
    chance: f64,
    merit: f64,
}

impl<'a> Design<'a> {
    /// With no limits.
    pub fn new(scoring: &'a Scoring, distances: &'a [f64]) -> Self {
        Self { scoring, distances, hood_limits: None, flywheel_limits: None }
    }

    /// Chooses the rows. It is an error if no distance has one.
    pub fn run(&self) -> Result<Designed> {
        self.check()?;
        let launcher = &self.scoring.launcher;
        let flywheels = launcher.speed.inverse().ok_or_else(|| {
            Error::invalid(
                "launcher.speed",
                "`launcher.speed` must only rise, or only fall, over two rows or more.",
            )
        })?;
        let mut distances = self.distances.to_vec();
        distances.sort_unstable_by(f64::total_cmp);
        distances.dedup();
        let (mut choices, mut unreachable) = (Vec::new(), Vec::new());
        for distance in distances {
            let candidates = self.candidates(distance, &flywheels);
            if candidates.is_empty() { unreachable.push(distance) } else { choices.push(candidates) }
        }
        if choices.is_empty() {
            let message = "No shot within the limits scores from any of the `distances`. Check the limits, \
                           `release_height` and `goal_height`.";
            return Err(Error::invalid("distances", message));
        }
        let rows = smoothest_best(&choices);
        let points =
            |value: &dyn Fn(&Candidate) -> f64| rows.iter().map(|row| [row.distance, value(row)]).collect();
        let ball = self.scoring.range.ball();
        let times = points(&|row| ball.fly_to_height(row.throw.launch(), Precision::Fine).time);
        let mut controls = vec![(launcher.flywheel.clone(), Curve::new("", points(&|row| row.flywheel))?)];
        if let Some(hood) = &launcher.hood {
            controls.push((hood.clone(), Curve::new("", points(&|row| row.hood))?));
        }
        Ok(Designed {
            table: Table::new(Curve::new("", times)?, controls)?,
            chances: points(&|row| row.chance),
            unreachable,
            linear_drag: self.scoring.linear_drag_of(&rows.iter().map(|row| row.throw).collect::<Vec<_>>()),
        })
    }

    fn check(&self) -> Result<()> {
        self.scoring.check()?;
        check::count("distances", self.distances.len(), 1, limits::DESIGNED_ROWS)?;
        self.distances.iter().try_for_each(|&distance| check::positive("distances", distance))?;
        self.hood_limits.iter().flatten().try_for_each(|&limit| check::number("hood_limits", limit))?;
        self.flywheel_limits
            .iter()
            .flatten()
            .try_for_each(|&limit| check::number("flywheel_limits", limit))?;
        if self.scoring.launcher.hood.is_some() && self.hood_limits.is_none() {
            return Err(Error::invalid("hood_limits", "`hood_limits` is missing; give the hood's two ends."));
        }
        Ok(())
    }

    /// Each setting of the hood that has a hope, with the flywheel's that centres it. `flywheels` is against speed.
    fn candidates(&self, distance: f64, flywheels: &Line) -> Vec<Candidate> {
        let Scoring { range, launcher, .. } = self.scoring;
        let [first, last] = self.hood_limits.unwrap_or_default();
        let settings = if launcher.hood.is_some() { HOOD_SETTINGS } else { 1 };
        let candidate = |index: usize| {
            let hood = first + (last - first) * index as f64 / (HOOD_SETTINGS - 1) as f64;
            let hood = hood.clamp(first.min(last), first.max(last));
            let Centred { speed, pitch, .. } =
                range.ball().centred_at_pitch(distance, launcher.pitch.at(hood))?;
            let [slowest, fastest] = self.flywheel_limits.unwrap_or([f64::MIN, f64::MAX]);
            let flywheel = flywheels.at(speed).clamp(slowest.min(fastest), slowest.max(fastest));
            let throw = Throw::standing(launcher.speed.at(flywheel), pitch, distance);
            let entry = throw.entry(self.scoring);
            let chance = entry.chance();
            let merit = chance + ROOM * entry.over_near_rim.mean.min(entry.under_far_rim.mean);
            (chance >= HOPELESS).then_some(Candidate {
                distance,
                flywheel,
                hood,
                pitch,
                throw,
                chance,
                merit,
            })
        };
        (0..settings).filter_map(candidate).collect()
    }
}

/// One candidate from each row, for the most merit less roughness in all. This is Viterbi's algorithm.
fn smoothest_best(choices: &[Vec<Candidate>]) -> Vec<Candidate> {
    // The best way to reach a candidate from the row before: its index there, and the total so far.
    let best_before = |candidate: &Candidate, earlier: &[Candidate], totals: &[f64]| {
        let total = |(index, before): (usize, &Candidate)| {
            let run = candidate.distance - before.distance;
            // Merit is counted for each metre, so that closer rows give the same curve.
            (
                index,
                totals[index] - ROUGHNESS * (candidate.pitch - before.pitch).powi(2) / run
                    + candidate.merit * run,
            )
        };
        earlier.iter().enumerate().map(total).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    };
    let first_run = choices.get(1).map_or(1.0, |next| next[0].distance - choices[0][0].distance);
    let mut totals: Vec<f64> = choices[0].iter().map(|candidate| candidate.merit * first_run).collect();
    let mut ways_back = Vec::new();
    for pair in choices.windows(2) {
        let (back, reached): (Vec<usize>, _) =
            pair[1].iter().map(|each| best_before(each, &pair[0], &totals)).unzip();
        ways_back.push(back);
        totals = reached;
    }
    let mut index = (0..totals.len()).max_by(|&a, &b| totals[a].total_cmp(&totals[b])).unwrap_or(0);
    let mut rows = Vec::new();
    for candidates in choices.iter().rev() {
        rows.push(candidates[index]);
        index = ways_back.pop().map_or(0, |back| back[index]);
    }
    rows.reverse();
    rows
}

impl Scoring {
    /// The `linear_drag` that best stands for this ball's air, for a robot that shoots by this `table`.
    pub fn linear_drag(&self, table: &Table) -> Result<f64> {
        let shooter = Shooter::new(self, table)?;
        let rows = table.time_of_flight().points();
        Ok(self.linear_drag_of(&rows.iter().map(|row| shooter.standing_throw(row[0])).collect::<Vec<_>>()))
    }

    /// The k for which v·(1 − e^(−kt))/k is, on average, how far a velocity v really moves these throws' landings.
    fn linear_drag_of(&self, throws: &[Throw]) -> f64 {
        let ball = self.range.ball();
        let landing = |throw: &Throw, carried: DVec2| {
            ball.fly_to_height(Throw { carried, ..*throw }.launch(), Precision::Fine)
        };
        let (mut times, mut carried_for) = (Vec::new(), 0.0);
        for throw in throws {
            let standing = landing(throw, DVec2::ZERO);
            times.push(standing.time);
            for direction in [DVec2::X, DVec2::Y, dvec2(-1.0, 0.0), dvec2(0.0, -1.0)] {
                let moved =
                    (landing(throw, DRIVING_SPEED * direction).position - standing.position).truncate();
                carried_for += 0.25 * moved.dot(direction) / DRIVING_SPEED;
            }
        }
        let mut excess =
            |drag: f64| times.iter().map(|time| time * coasted(drag * time)).sum::<f64>() - carried_for;
        let ends = [0.0, 100.0].map(|drag| Sample::of(&mut excess, drag));
        // Backspin can carry a ball farther than no air would, which no drag stands for.
        let has_drag = ends[0].value > 1e-9 * carried_for && ends[1].value < 0.0;
        if has_drag { between(&mut excess, ends, 1e-9).at } else { 0.0 }
    }
}
