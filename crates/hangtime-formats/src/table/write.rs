//! Tables as files that read back the same.

use super::names::{SAVED_DISTANCE, saved_time_header};
use super::{Curves, Points, control_name};
use crate::decimal::Decimal;

impl Curves {
    fn named(&self) -> impl Iterator<Item = (&str, &Points)> {
        let controls = self.controls.iter().map(|(name, points)| (name.as_str(), points));
        self.time_of_flight.iter().map(|points| (saved_time_header(self.time_source), points)).chain(controls)
    }
}

/// One row for each distance, with a blank where a curve has no point.
///
/// Headers are written as they would be read: in snake case, which no spreadsheet takes for a formula.
pub fn to_csv(curves: &Curves) -> String {
    let mut headers = vec![String::from(SAVED_DISTANCE)];
    for (name, _) in curves.named() {
        let mut name =
            Some(control_name(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| "control".into());
        while headers.contains(&name) {
            name += "_2";
        }
        headers.push(name);
    }
    let mut distances: Vec<f64> =
        curves.named().flat_map(|(_, points)| points.iter().map(|point| point[0])).collect();
    distances.sort_by(f64::total_cmp);
    distances.dedup();
    let row = |&distance: &f64| {
        let values = curves.named().map(|(_, points)| {
            let found = points.binary_search_by(|point| point[0].total_cmp(&distance));
            found.map_or(String::new(), |index| Decimal(points[index][1]).to_string())
        });
        [Decimal(distance).to_string()].into_iter().chain(values).collect()
    };
    // Nothing here needs quoting: the cells are snake-case names and plain numbers.
    let rows = [headers].into_iter().chain(distances.iter().map(row));
    rows.map(|cells| cells.join(",") + "\n").collect()
}

/// The form that `iterate_shot` takes.
pub fn to_json(curves: &Curves) -> String {
    let list = |points: &Points| {
        points
            .iter()
            .map(|&[distance, value]| format!("[{}, {}]", Decimal(distance), Decimal(value)))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let escape = |c: char| {
        if c == '"' || c == '\\' || c < ' ' { format!("\\u{:04x}", u32::from(c)) } else { c.into() }
    };
    let control = |(name, points): &(String, Points)| {
        format!("\n    \"{}\": [{}]", name.chars().map(escape).collect::<String>(), list(points))
    };
    let time = curves
        .time_of_flight
        .as_ref()
        .map_or(String::new(), |points| format!("\n  \"time_of_flight\": [{}],", list(points)));
    let source = curves
        .time_source
        .map_or(String::new(), |source| format!("\n  \"time_source\": \"{}\",", source.name()));
    format!(
        "{{{time}{source}\n  \"controls\": {{{}\n  }}\n}}\n",
        curves.controls.iter().map(control).collect::<Vec<_>>().join(",")
    )
}
