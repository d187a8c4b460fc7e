//! A log is not a table: some of its shots may have missed, and it may have several arcs at one distance.
//!
//! A shot that plainly missed is left out. Where rows fall into groups of any other kind, each group becomes a list of
//! its own, to choose from.

use std::collections::HashSet;

use super::ReadError;
use super::columns::{is_clock, is_remark, is_tally, used_columns};
use super::list::{NumberList, Shape};
use super::names::{Quantity, Role, among, control_name, meaning, quantity, words};
use super::sheet::{Answer, Cell, Row, Sheet};

const HIT: &str = "hit hits made make makes scored score scores success successful good in goal";
const MISS: &str = "miss missed misses fail failed bad out short long wide";
/// Words with which a remark says that its shot missed, or took another arc.
const APART: &str = "miss missed misses fail failed bad short long wide overshot undershot airball rim rimmed bounced \
                     lob lobbed arc";
const YES: &str = "true yes y 1 ✓ ✔ ✅";
const NO: &str = "false no n 0 ✗ ✘ ❌";
/// A column with more values than this does not sort rows into groups.
const MOST_GROUPS: usize = 6;
/// A row is ranked against this many others at its distance.
const MOST_RIVALS: usize = 100;
/// Values that differ by less than this share are one shot, tuned or measured twice.
const SAME_SHOT: f64 = 0.05;
/// Angles that differ by more than this share may be of different arcs.
const OTHER_ARC: f64 = 0.25;

/// Each row's group.
type Labels = Vec<String>;

/// The list itself, or a list for each group of its rows.
pub(super) fn split(list: NumberList) -> Vec<NumberList> {
    // A map has one row at each key, whatever was put there before. Points may well share an x.
    let is_log = matches!(list.shape, Shape::Rows | Shape::Calls)
        && list.sheet.named_distance().is_some_and(|column| list.sheet.headers[column] != "x");
    if !is_log || list.sheet.is_saved {
        return vec![list];
    }
    let sortings = [labels_by_heading, labels_by_tally, labels_by_remark, labels_by_arc, labels_by_cluster];
    sortings
        .into_iter()
        .fold(vec![list], |lists, labels| lists.into_iter().flat_map(|list| parts(list, labels)).collect())
}

/// Whether a remark says that its shot missed, or took another arc.
pub(super) fn sets_shot_apart(remark: &str) -> bool {
    words(remark).iter().any(|word| among(APART, word))
}

/// Takes out the shots that missed, and the column that says so. It gives a note of that.
pub(super) fn drop_misses(sheet: &mut Sheet) -> Option<String> {
    let column = outcome_column(sheet).filter(|&column| sheet.answered_role(column).is_none())?;
    let (header, count) = (&sheet.headers[column], sheet.rows.len());
    let is_hit = |row: &Row| has_scored(header, row.cell(column)) == Some(true);
    if !sheet.rows.iter().any(is_hit) {
        let message =
            format!("by “{header}”, every shot in this log is a miss. A table needs shots that scored.");
        sheet.fault = Some(ReadError::at(sheet.line, &message));
        return None;
    }
    sheet.rows.retain(is_hit);
    let misses = count - sheet.rows.len();
    let note = format!("Only shots that scored were read. By “{header}”, {misses} of {count} did not.");
    sheet.answers.insert(column, Answer { role: Some(Role::Ignored), unit: None });
    Some(note)
}

fn outcome_column(sheet: &Sheet) -> Option<usize> {
    let is_outcome = |&column: &usize| {
        let outcomes = sheet.cells(column).map(|cell| has_scored(&sheet.headers[column], cell));
        let filled = sheet.cells(column).filter(|cell| **cell != Cell::Blank).count();
        // With no hit among them, "long" and "short" may be kinds of shot.
        let is_plain_miss = |cell: &Cell| !among("out short long wide", &mark(cell));
        let is_sure =
            outcomes.clone().flatten().any(|scored| scored) || sheet.cells(column).any(is_plain_miss);
        filled > 0 && outcomes.flatten().count() == filled && is_sure
    };
    let is_about_rows = |&column: &usize| !is_remark(&control_name(&sheet.headers[column]));
    used_columns(sheet).into_iter().filter(is_about_rows).find(is_outcome).filter(|_| !sheet.is_saved)
}

/// What a cell under a `header` says of its shot, if that is plain.
fn has_scored(header: &str, cell: &Cell) -> Option<bool> {
    let mark = mark(cell);
    if among(HIT, &mark) || among(MISS, &mark) {
        return Some(among(HIT, &mark));
    }
    let is_yes = among(YES, &mark).then_some(true).or(among(NO, &mark).then_some(false))?;
    let says = |list| words(header).last().is_some_and(|word| among(list, word));
    if says("miss missed failed") && !control_name(header).contains("_or_") {
        Some(!is_yes)
    } else {
        says("hit made scored score success successful result outcome").then_some(is_yes)
    }
}

fn mark(cell: &Cell) -> String {
    if let Cell::Text(text) = cell { text.to_lowercase() } else { cell.to_string() }
}

fn parts(list: NumberList, labels: fn(&Sheet) -> Option<Labels>) -> Vec<NumberList> {
    // A miss is no arc, and has no say in the groups.
    let mut scored = list.sheet.clone();
    let note = drop_misses(&mut scored);
    let Some(labels) = labels(&scored) else { return vec![list] };
    let mut groups: Vec<(String, Vec<Row>)> = Vec::new();
    for (label, row) in labels.into_iter().zip(std::mem::take(&mut scored.rows)) {
        match groups.iter_mut().find(|(own, _)| *own == label) {
            Some((_, rows)) => rows.push(row),
            None => groups.push((label, vec![row])),
        }
    }
    let whole = NumberList { sheet: scored, notes: list.notes.iter().cloned().chain(note).collect(), ..list };
    let part = |(label, rows)| NumberList {
        part: Some(whole.part.iter().cloned().chain([label]).collect::<Vec<_>>().join(", ")),
        sheet: Sheet { rows, ..whole.sheet.clone() },
        ..whole.clone()
    };
    groups.into_iter().map(part).collect()
}

/// The columns that are neither the distance nor left out.
fn other_columns(sheet: &Sheet) -> impl Iterator<Item = usize> {
    let is_other = |&column: &usize| {
        meaning(&sheet.headers[column]).role != Role::Distance
            && sheet.answered_role(column).is_none()
            && !is_clock(sheet, column)
    };
    used_columns(sheet).into_iter().filter(is_other)
}

/// By the lines of words that stand between the rows, such as “High arc” or “Average”. A comment is no heading.
fn labels_by_heading(sheet: &Sheet) -> Option<Labels> {
    let mut heading = String::from("the first rows");
    let mut label = |row: &Row| {
        let filled: Vec<&Cell> = row.cells.iter().filter(|cell| **cell != Cell::Blank).collect();
        if let [Cell::Text(text)] = filled[..]
            && !text.starts_with(['#', '/'])
        {
            heading = format!("under “{text}”");
        }
        heading.clone()
    };
    let labels: Labels = sheet.rows.iter().map(&mut label).collect();
    let of_shots =
        sheet.rows.iter().zip(&labels).filter(|(row, _)| is_shot(row)).map(|(_, label)| label.clone());
    (!sheet.strict && count_distinct(of_shots) > 1).then_some(labels)
}

fn is_shot(row: &Row) -> bool {
    row.cells.iter().filter(|cell| cell.is_numeric()).count() >= 2
}

/// By a column that counts the shots that scored, where some rows have under half as many as the best.
fn labels_by_tally(sheet: &Sheet) -> Option<Labels> {
    other_columns(sheet).filter(|&column| is_tally(&sheet.headers[column])).find_map(|column| {
        let best = sheet.cells(column).filter_map(Cell::number).reduce(f64::max)?;
        let is_poor = |cell: &Cell| cell.number().is_some_and(|count| count < 0.5 * best);
        let label =
            |cell| format!("{} {}", if is_poor(cell) { "low" } else { "high" }, sheet.headers[column]);
        sheet.cells(column).any(is_poor).then(|| sheet.cells(column).map(label).collect())
    })
}

/// By a setting that jumps to and fro between a low range and a high one, as the distance grows.
fn labels_by_cluster(sheet: &Sheet) -> Option<Labels> {
    let in_order = runs_by_distance(sheet).concat();
    let mut settings =
        other_columns(sheet).filter(|&column| quantity(&sheet.headers[column]) == Some(Quantity::Angle));
    settings.find_map(|column| {
        let values: Vec<f64> = in_order.iter().filter_map(|row| row.cell(column).number()).collect();
        let mut sorted = values.clone();
        sorted.sort_by(f64::total_cmp);
        let gap = sorted.windows(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
        let is_wide = gap[1] - gap[0] > 0.5 * (sorted.last()? - sorted[0])
            && gap[1] - gap[0] > OTHER_ARC * gap[1].abs();
        let jumps = values.windows(2).filter(|pair| (pair[0] > gap[0]) != (pair[1] > gap[0])).count();
        let range = |cell: &Cell| if cell.number() > Some(gap[0]) { "higher" } else { "lower" };
        let label = |cell| format!("the {} {}", range(cell), sheet.headers[column]);
        (is_wide && jumps > 2).then(|| sheet.cells(column).map(label).collect())
    })
}

/// By a column of a few words or marks, which may be saying which shots scored; or by remarks that speak of a miss.
fn labels_by_remark(sheet: &Sheet) -> Option<Labels> {
    let shots: Vec<&Row> = sheet.rows.iter().filter(|row| is_shot(row)).collect();
    other_columns(sheet).find_map(|column| {
        let header = &sheet.headers[column];
        let cells = || shots.iter().map(|row| row.cell(column));
        let is_flag =
            |cell: &Cell| matches!(cell.number(), Some(0.0 | 1.0)) && meaning(header).role != Role::Time;
        if !cells().all(|cell| matches!(cell, Cell::Text(_) | Cell::Blank) || is_flag(cell)) {
            return None;
        }
        let speaks_of_miss = |cell: &Cell| sets_shot_apart(&mark(cell));
        let values = count_distinct(cells().map(mark));
        let is_prose = header.is_empty() && cells().any(speaks_of_miss)
            || is_remark(&control_name(header))
            || values > MOST_GROUPS
            || values == shots.len();
        if !is_prose && values > 1 {
            Some(sheet.cells(column).map(|cell| format!("{header} = {}", mark(cell))).collect())
        } else if cells().any(speaks_of_miss) && !cells().all(speaks_of_miss) {
            let label =
                |cell| if speaks_of_miss(cell) { "rows that mention a miss or an arc" } else { "other rows" };
            Some(sheet.cells(column).map(|cell| label(cell).into()).collect())
        } else {
            None
        }
    })
}

/// By a setting that goes to and fro between a few values; or else by rank, where a distance has several shots.
fn labels_by_arc(sheet: &Sheet) -> Option<Labels> {
    let runs = runs_by_distance(sheet);
    let in_order = runs.concat();
    let has_rivals = |column| runs.iter().any(|run| has_rivals(run, column));
    let alternates = |&column: &usize| {
        let values = count_distinct(in_order.iter().map(|row| mark(row.cell(column))));
        let changes = in_order.windows(2).filter(|pair| differ(pair[0], pair[1], column)).count();
        let is_few = values <= MOST_GROUPS && 2 * values <= in_order.len() + 1;
        // A setting that only steps up, or up and back, changes no more often than it has values.
        is_few
            && meaning(&sheet.headers[column]).role != Role::Time
            && (changes > values || has_rivals(column))
    };
    if let Some(column) = other_columns(sheet).find(alternates) {
        return Some(sheet.cells(column).map(|cell| format!("{} = {cell}", sheet.headers[column])).collect());
    }

    let rival_columns: Vec<usize> = other_columns(sheet).filter(|&column| has_rivals(column)).collect();
    let column = *rival_columns.first().filter(|_| !is_one_correction(&runs, &rival_columns))?;
    let distance = sheet.named_distance()?;
    let label = |row: &Row| {
        let key = |row: &Row| row.cell(distance).number();
        let run = runs.get(runs.partition_point(|run| key(run[0]) < key(row))).filter(|_| key(row).is_some());
        let mut rivals =
            run.into_iter().flatten().take(MOST_RIVALS).filter(|other| differ(row, other, column));
        let rank = match rivals.next() {
            None => "only",
            Some(other) if row.cell(column).number() < other.cell(column).number() => "lower",
            Some(_) => "higher",
        };
        format!("the {rank} {} at its distance", sheet.headers[column])
    };
    Some(sheet.rows.iter().map(label).collect())
}

/// Whether just one distance was shot again, and its last row is no other arc: it changes one of the `columns`, or
/// else comes nearer to the row beside it.
fn is_one_correction(runs: &[Vec<&Row>], columns: &[usize]) -> bool {
    let repeats: Vec<usize> = (0..runs.len())
        .filter(|&index| columns.iter().any(|&column| has_rivals(&runs[index], column)))
        .collect();
    let [index] = repeats[..] else { return false };
    let Some(beside) = runs.get(index + 1).or(runs[..index].last()).map(|run| run[0]) else { return false };
    let gap = |row: &Row, column| Some((row.cell(column).number()? - beside.cell(column).number()?).abs());
    let [first, last] = [runs[index][0], runs[index][runs[index].len() - 1]];
    columns.len() == 1 || columns.iter().all(|&column| gap(last, column) <= gap(first, column))
}

/// Whether a sheet holds different shots at one distance.
pub(super) fn has_rival_rows(sheet: &Sheet) -> bool {
    let runs = runs_by_distance(sheet);
    other_columns(sheet).any(|column| runs.iter().any(|run| has_rivals(run, column)))
}

/// The rows at each distance, nearest first.
fn runs_by_distance(sheet: &Sheet) -> Vec<Vec<&Row>> {
    let column = sheet.named_distance();
    let distance = |row: &Row| row.cell(column?).number();
    let mut rows: Vec<(f64, &Row)> =
        sheet.rows.iter().filter_map(|row| Some((distance(row)?, row))).collect();
    rows.sort_by(|a, b| a.0.total_cmp(&b.0));
    rows.chunk_by(|a, b| a.0 == b.0).map(|run| run.iter().map(|&(_, row)| row).collect()).collect()
}

fn has_rivals(run: &[&Row], column: usize) -> bool {
    run.iter().any(|row| differ(run[0], row, column))
}

fn differ(a: &Row, b: &Row, column: usize) -> bool {
    let values = a.cell(column).number().zip(b.cell(column).number());
    values.is_some_and(|(a, b)| (a - b).abs() > SAME_SHOT * a.abs().max(b.abs()))
}

fn count_distinct(marks: impl Iterator<Item = String>) -> usize {
    marks.collect::<HashSet<_>>().len()
}
