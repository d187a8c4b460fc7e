//! A designed table, beside the team's own.

use glam::{DVec2, dvec2};
use hangtime::score::{Design, Launcher, Scoring, Trial};
use hangtime::shot::{Curve, Table};
use hangtime::{Error, Result};
use serde::Serialize;
use tsify::Tsify;

use super::study::{standing_chance, trials_in};
use crate::rounding::round;
use crate::sampling::shares;

const ROWS: usize = 10;
/// A row is untried if it is farther than this from every tried one: a share of the speed, and a pitch.
const NEAR: DVec2 = dvec2(0.06, 4_f64.to_radians());
/// The distances, pitches in degrees and rpm that a team with no table starts from.
const FIRST_LIMITS: [[f64; 2]; 3] = [[1.5, 6.0], [45.0, 80.0], [0.0, 6000.0]];

/// A request for a [`Proposal`]. A mechanism can surely do what it has done, so the limits default to that.
#[derive(Debug)]
pub struct Proposing<'a> {
    /// The launcher, and what it shoots at.
    pub scoring: &'a Scoring,
    /// The controls of the team's own table, if it has one.
    pub own: Option<Vec<(String, Curve)>>,
    /// The nearest and the farthest row.
    pub span: Option<[f64; 2]>,
    /// The hood's two ends.
    pub hood_limits: Option<[f64; 2]>,
    /// The flywheel's.
    pub flywheel_limits: Option<[f64; 2]>,
}

/// A table to take in place of the team's own. Its numbers are short enough to type.
#[derive(Debug, Serialize, Tsify)]
pub struct Proposal {
    /// By ascending distance.
    pub rows: Vec<ProposedRow>,
    /// The distances that have no row.
    pub unreachable: Vec<f64>,
    /// The rate that best stands for this ball's air.
    pub linear_drag: f64,
    /// The span, the hood's limits and the flywheel's, as they were given or taken.
    pub limits: [[f64; 2]; 3],
}

/// One row of it.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ProposedRow {
    /// Its distance.
    pub distance: f64,
    /// Its time of flight.
    pub time: f64,
    /// Its setting of the flywheel.
    pub flywheel: f64,
    /// Its setting of the hood, if there is one.
    pub hood: f64,
    /// Its chance of scoring.
    pub chance: f64,
    /// That of the team's own table at this distance, if it has one.
    pub own_chance: Option<f64>,
    /// Whether it is unlike any shot that the team has tried, so that the fit may not hold for it.
    pub is_untried: bool,
}

impl Proposing<'_> {
    /// Designs the table, and compares it.
    pub fn run(self) -> Result<Proposal> {
        let Self { scoring, own, .. } = &self;
        let tried = own.as_ref().map_or(Ok(Vec::new()), |own| trials_in(&scoring.launcher, own))?;
        let limits = self.limits(&tried)?;
        let [[nearest, farthest], hood_limits, flywheel_limits] = limits;
        let distances: Vec<f64> =
            shares(ROWS).map(|share| round(nearest + share * (farthest - nearest), 3)).collect();
        let mut design = Design::new(scoring, &distances);
        (design.hood_limits, design.flywheel_limits) = (Some(hood_limits), Some(flywheel_limits));
        let designed = design.run()?;

        let own =
            own.clone().map(|own| Table::new(designed.table.time_of_flight().clone(), own)).transpose()?;
        let control = |index: usize, distance: f64| {
            designed.table.controls().get(index).map_or(0.0, |(_, curve)| curve.at(distance))
        };
        // Rounding must not take a setting past its limit.
        let short = |value: f64, [a, b]: [f64; 2]| round(value, 4).clamp(a.min(b), a.max(b));
        let row = |&[distance, chance]: &[f64; 2]| {
            let (flywheel, hood) =
                (short(control(0, distance), flywheel_limits), short(control(1, distance), hood_limits));
            Ok(ProposedRow {
                distance,
                time: round(designed.table.time_of_flight().at(distance), 4),
                flywheel,
                hood,
                chance,
                own_chance: own.as_ref().map(|own| standing_chance(scoring, own, distance)).transpose()?,
                is_untried: is_untried(&scoring.launcher, &Trial { distance, flywheel, hood }, &tried),
            })
        };
        let rows = designed.chances.iter().map(row).collect::<Result<_>>()?;
        Ok(Proposal {
            rows,
            unreachable: designed.unreachable,
            linear_drag: round(designed.linear_drag, 2),
            limits,
        })
    }

    fn limits(&self, tried: &[Trial]) -> Result<[[f64; 2]; 3]> {
        let ends = |of: fn(&Trial) -> f64| {
            [tried.iter().map(of).fold(f64::MAX, f64::min), tried.iter().map(of).fold(f64::MIN, f64::max)]
        };
        let [span, hoods, flywheels] = if tried.is_empty() {
            FIRST_LIMITS
        } else {
            // A wheel can always go slower.
            let [least, greatest] = ends(|trial| trial.flywheel);
            [ends(|trial| trial.distance), ends(|trial| trial.hood), [least.min(0.0), greatest.max(0.0)]]
        };
        let span = self.span.unwrap_or(span);
        if !(0.0 < span[0] && span[0] < span[1]) {
            return Err(Error::invalid(
                "span",
                "`span` must be two distances that are more than 0, the nearer first.",
            ));
        }
        Ok([span, self.hood_limits.unwrap_or(hoods), self.flywheel_limits.unwrap_or(flywheels)])
    }
}

/// The team has also tried what lies between its rows, since its robot interpolates.
fn is_untried(launcher: &Launcher, row: &Trial, tried: &[Trial]) -> bool {
    let place =
        |trial: &Trial| dvec2(launcher.speed.at(trial.flywheel).ln(), launcher.pitch.at(trial.hood)) / NEAR;
    let is_near = |pair: &[Trial]| {
        let (start, way) = (place(&pair[0]), place(&pair[1]) - place(&pair[0]));
        let share = ((place(row) - start).dot(way) / way.length_squared().max(1e-12)).clamp(0.0, 1.0);
        place(row).distance(start + way * share) <= 1.0
    };
    !tried.windows(2).any(is_near)
}
