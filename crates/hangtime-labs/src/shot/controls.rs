//! Which of a table's controls launch the ball.

use hangtime::score::Trial;
use hangtime::shot::Curve;
use serde::Serialize;
use tsify::Tsify;

/// Parts of the names that each usually has, from the surest.
const FLYWHEEL: [&str; 7] = ["wheel", "rpm", "rps", "speed", "velocity", "power", "shooter"];
const HOOD: [&str; 6] = ["hood", "pitch", "pivot", "angle", "elevation", "deg"];

/// The reader's choices, and guesses for any that they have not made.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Controls {
    /// Empty if the table has no controls.
    pub flywheel: String,
    /// Absent if the pitch is fixed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hood: Option<String>,
    /// The hood's least and greatest settings.
    pub hoods: [f64; 2],
}

/// A control's name, and every setting of it that was tried.
type Tried = (String, Vec<f64>);

impl Controls {
    /// Picks them out. A `hood` that names no control says that there is none.
    pub fn among(controls: &[Tried], flywheel: Option<&str>, hood: Option<&str>) -> Self {
        let named = |wanted: &str| controls.iter().find(|(name, _)| name == wanted);
        let like = |parts: &[&str], fits: &dyn Fn(&Tried) -> bool| {
            parts.iter().find_map(|part| {
                controls.iter().find(|control| control.0.to_lowercase().contains(part) && fits(control))
            })
        };
        let flywheel = flywheel.and_then(named).or_else(|| like(&FLYWHEEL, &|_| true)).or(controls.first());
        let flywheel = flywheel.map_or(String::new(), |(name, _)| name.clone());
        let could_be_hood =
            |(name, settings): &Tried| *name != flywheel && extremes(settings)[0] < extremes(settings)[1];
        let hood = hood.map_or_else(|| like(&HOOD, &could_be_hood), named);
        Self {
            hood: hood.map(|(name, _)| name.clone()),
            hoods: hood.map_or([0.0; 2], |(_, settings)| extremes(settings)),
            flywheel,
        }
    }
}

/// The least and the greatest.
fn extremes(settings: &[f64]) -> [f64; 2] {
    let values = || settings.iter().copied();
    [values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max)]
}

/// A table's rows, by ascending distance: each at which the flywheel or the hood was set, and which both cover.
pub fn trials_of(flywheel: &Curve, hood: Option<&Curve>) -> Vec<Trial> {
    // A curve of one row is a constant.
    let curves: Vec<&[[f64; 2]]> =
        [flywheel].into_iter().chain(hood).map(Curve::points).filter(|rows| rows.len() > 1).collect();
    let is_covered =
        |distance: &f64| curves.iter().all(|rows| (rows[0][0]..=rows[rows.len() - 1][0]).contains(distance));
    let mut distances: Vec<f64> =
        curves.iter().copied().flatten().map(|row| row[0]).filter(is_covered).collect();
    distances.sort_unstable_by(f64::total_cmp);
    distances.dedup();
    let trial = |distance| Trial {
        distance,
        flywheel: flywheel.at(distance),
        hood: hood.map_or(0.0, |hood| hood.at(distance)),
    };
    // Teams often start a table with a row at 0, to hold its first values.
    distances.into_iter().filter(|&distance| distance > 0.0).map(trial).collect()
}
