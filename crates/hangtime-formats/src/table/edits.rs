//! Reading a source again, without losing what a person has since changed in its table.
//!
//! Each curve is a three-way merge: as it was read, as it was edited, and as it is read now. A curve is known by its
//! numbers and not by its name, since that may be what has changed.

use std::collections::{HashMap, HashSet};

use super::{Curves, Points};

/// Converting units leaves numbers in proportion, to about this.
const ROUNDING: f64 = 1e-9;

/// A table as it was read, and as it was then edited.
#[derive(Clone, Debug)]
pub struct Edited {
    /// Before the edits.
    pub read: Curves,
    /// After them.
    pub edited: Curves,
}

/// How a reading differs from the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rereading {
    /// It is of the same text, with other lists, names, roles or units.
    OtherOptions,
    /// It is of another text, with the same options.
    OtherText,
}

/// A curve under its control's name. The time of flight has none.
type Curve<'a> = (Option<&'a str>, &'a Points);

/// A new `reading`, with the edits that were made to its curves in `earlier` ones, of which the latest is first.
///
/// `None` if it has no curve in common with those.
pub fn with_edits(reading: &Curves, earlier: &[Edited], kind: Rereading) -> Option<Curves> {
    let mut merged = Curves { time_source: reading.time_source, ..Curves::default() };
    let mut latest_match = None;
    for curve @ (name, points) in curves(reading) {
        let found = earlier.iter().find_map(|pair| Some((pair, counterpart(curve, &pair.read, kind)?)));
        let points =
            found.map_or_else(|| points.clone(), |(pair, was)| merge(was, &pair.edited, curve, kind));
        match (name, found) {
            _ if points.is_empty() => {}
            (Some(name), _) => merged.controls.push((name.into(), points)),
            (None, Some((pair, (None, _)))) => {
                (merged.time_of_flight, merged.time_source) = (Some(points), pair.edited.time_source);
            }
            (None, _) => merged.time_of_flight = Some(points),
        }
        latest_match = latest_match.or(found.map(|(pair, (_, was))| (pair, was[0][0] == curve.1[0][0])));
    }

    // Times that were estimated for a source with none hold for as long as its distances do.
    let (pair, has_same_distances) = latest_match?;
    if reading.time_of_flight.is_none() && pair.read.time_of_flight.is_none() && has_same_distances {
        merged.time_of_flight.clone_from(&pair.edited.time_of_flight);
        merged.time_source = pair.edited.time_source;
    }
    Some(merged)
}

fn curves(table: &Curves) -> impl Iterator<Item = Curve<'_>> {
    let controls = table.controls.iter().map(|(name, points)| (Some(name.as_str()), points));
    let all = table.time_of_flight.iter().map(|points| (None, points)).chain(controls);
    all.filter(|(_, points)| !points.is_empty())
}

/// The curve of a `table` that is this one, in other units or with a few other rows. One of the same name comes first.
fn counterpart<'t>((name, now): Curve, table: &'t Curves, kind: Rereading) -> Option<Curve<'t>> {
    let is_same = |&(old_name, was): &Curve| match kind {
        Rereading::OtherOptions => {
            let is_telling = was.len() > 1 || old_name == name || was == now;
            was.len() == now.len() && is_telling && [0, 1].iter().all(|&part| scale(was, now, part).is_some())
        }
        Rereading::OtherText => {
            let old_rows: HashSet<[u64; 2]> = was.iter().map(|row| row.map(f64::to_bits)).collect();
            2 * now.iter().filter(|row| old_rows.contains(&row.map(f64::to_bits))).count() >= was.len()
        }
    };
    curves(table).filter(is_same).min_by_key(|&(old_name, _)| old_name != name)
}

/// The factor that takes one `part` of every row that `was` read to what it is `now`, if there is one.
fn scale(was: &Points, now: &Points, part: usize) -> Option<f64> {
    let pairs = || was.iter().zip(now).map(|(was, now)| (was[part], now[part]));
    let factor = pairs().find(|&(was, _)| was != 0.0).map_or(1.0, |(was, now)| now / was);
    pairs().all(|(was, now)| (factor * was - now).abs() <= ROUNDING * now.abs()).then_some(factor)
}

fn merge((old_name, was): Curve, edited: &Curves, (name, now): Curve, kind: Rereading) -> Points {
    let edited = curves(edited).find(|&(own, _)| own == old_name).map_or(&[][..], |(_, points)| points);
    let mut merged = match kind {
        // What was typed stays, in the metres and seconds that it was typed in. A control has only its column's unit.
        Rereading::OtherOptions => {
            let is_time = old_name.is_none() && name.is_none();
            let factor = if is_time { 1.0 } else { scale(was, now, 1).unwrap_or(1.0) };
            let [distances, values] = [0, 1].map(|part| -> HashMap<u64, f64> {
                was.iter().zip(now).map(|(was, now)| (was[part].to_bits(), now[part])).collect()
            });
            let converted = |&[distance, value]: &[f64; 2]| {
                let value = values.get(&value.to_bits()).copied().unwrap_or(factor * value);
                [distances.get(&distance.to_bits()).copied().unwrap_or(distance), value]
            };
            edited.iter().map(converted).collect()
        }
        // The new text wins wherever it has changed a row.
        Rereading::OtherText => {
            let rows = |points: &[[f64; 2]]| -> HashSet<_> {
                points.iter().map(|row| row.map(f64::to_bits)).collect()
            };
            let (old_rows, new_rows) = (rows(was), rows(now));
            let is_old = |row: &&[f64; 2]| old_rows.contains(&row.map(f64::to_bits));
            let still_holds = |row: &&[f64; 2]| !is_old(row) || new_rows.contains(&row.map(f64::to_bits));
            let changed = now.iter().filter(|row| !is_old(row));
            changed.chain(edited.iter().filter(still_holds)).copied().collect::<Points>()
        }
    };
    merged.sort_by(|a, b| a[0].total_cmp(&b[0]));
    merged.dedup_by_key(|row| row[0]);
    merged
}
