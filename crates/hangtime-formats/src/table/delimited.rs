//! Tables as rows of cells: CSV, TSV, pasted cells, Markdown, and columns lined up with spaces.

use csv::ReaderBuilder;

use super::hints::UnitHint;
use super::list::NumberList;
use super::log::sets_shot_apart;
use super::marks::read_cells;
use super::names::{Role, SAVED_TIMES, meaning};
use super::number::Numeral;
use super::sheet::{Cell, Sheet};
use super::{MOST_COLUMNS, MOST_ROWS, Options, ReadError, Result};
use crate::units::Unit;

/// Rows looked at to choose the separator and to find a header.
const SAMPLE: usize = 200;

#[derive(Clone, Debug)]
struct Line {
    number: usize,
    cells: Vec<String>,
}

pub(super) struct Rows<'a> {
    text: &'a str,
    separator: u8,
    sample: Vec<Line>,
}

impl Line {
    fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| Numeral::parse(cell).is_some()).count()
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether a cell cuts through brackets, as it does when the line is code.
    fn is_torn(&self) -> bool {
        self.cells
            .iter()
            .any(|cell| cell.matches(['(', '[', '{']).count() != cell.matches([')', ']', '}']).count())
    }

    fn is_header(&self) -> bool {
        let names_distance = || self.cells.iter().any(|cell| meaning(cell).role == Role::Distance);
        self.filled() >= 2 && self.numbers() == 0 && !self.is_torn() && names_distance()
    }
}

impl<'a> Rows<'a> {
    /// Takes the separator that leaves the most numbers whole.
    pub(super) fn split(text: &'a str) -> Self {
        let with =
            |separator| Self { text, separator, sample: lines(text, separator).take(SAMPLE).collect() };
        let better = |best: Self, other: Self| if other.score() > best.score() { other } else { best };
        let best = [b';', b'|', b','].map(with).into_iter().fold(with(b'\t'), better);
        // Spaces also part thousands and words, so they compete only with commas, which may be decimal.
        if best.separator == b',' || best.score() == 0 { better(best, with(b' ')) } else { best }
    }

    fn score(&self) -> usize {
        let data = self.sample.iter().filter(|line| line.numbers() >= 2);
        let header = usize::from(self.separator != b' ' && self.sample.iter().any(Line::is_header));
        data.map(|line| (3 * line.numbers()).saturating_sub(line.filled())).sum::<usize>() * (1 + header)
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.sample.iter().any(|line| line.numbers() >= 2 && !line.is_torn())
    }

    pub(super) fn has_header(&self) -> bool {
        let below = self.sample.iter().skip_while(|line| !line.is_header());
        let is_code =
            |line: &Line| line.cells.iter().any(|cell| cell.contains(['=', '{']) && !cell.starts_with('='));
        let mut before_numbers = below.clone().take_while(|line| line.numbers() == 0);
        below
            .clone()
            .find(|line| line.numbers() > 0)
            .is_some_and(|line| line.numbers() >= 2 && !line.is_torn())
            && !before_numbers.any(|line| is_code(line) || line.is_torn())
    }

    /// A list for each header.
    pub(super) fn lists(&self, options: &Options) -> Result<Vec<NumberList>> {
        let mut all: Vec<Line> = Vec::new();
        for line in lines(self.text, self.separator) {
            if line.cells.len() > MOST_COLUMNS {
                return Err(ReadError::limit(&format!("Line {} has more than 256 columns.", line.number)));
            } else if all.len() > MOST_ROWS + SAMPLE {
                return Err(ReadError::too_many_rows());
            }
            all.push(line);
        }
        let all = transposed(&all).unwrap_or(all);
        let Some(first_data) = all.iter().position(|line| line.numbers() >= 2) else { return Ok(Vec::new()) };
        // A header names a distance, or comes after a blank line and before a row as wide as itself.
        let is_header = |index: usize| {
            let (line, next) = (&all[index], all.get(index + 1));
            let is_set_apart = index > first_data && all[index - 1].number + 1 < line.number;
            let heads_a_row = next.is_some_and(|next| next.numbers() >= 2 && next.filled() == line.filled());
            line.is_header() || is_set_apart && line.numbers() == 0 && heads_a_row
        };
        // A title can mention distance too, so a header is the last such line before some numbers.
        let is_last = |index: &usize| {
            all[index + 1..]
                .iter()
                .find(|line| line.numbers() > 0 || line.is_header() && !is_units(line))
                .is_some_and(|line| line.numbers() > 0)
        };
        let mut starts: Vec<usize> = (0..all.len())
            .filter(|&index| is_header(index))
            .filter(|&index| index == 0 || !is_units(&all[index]) || !all[index - 1].is_header())
            .filter(is_last)
            .collect();
        // The same header again, with no title of its own, is a page break.
        starts.dedup_by(|again, first| {
            all[*again].cells == all[*first].cells
                && all[*again - 1].numbers() > 0
                && all[*again].number == all[*again - 1].number + 1
        });
        // Rows above the first header are a list too, if they are more than a title with a number in it.
        let first_start = starts.first().copied().unwrap_or(all.len());
        let above = &all[..first_start];
        let mut lists = Vec::new();
        if starts.is_empty() || above.iter().filter(|line| line.numbers() >= 2).count() >= 2 {
            let header = all[..first_data].iter().rposition(|line| line.filled() >= 2 && line.numbers() == 0);
            let body = &above[header.map_or(0, |index| index + 1)..];
            lists.push(self.list(header.map(|index| &all[index]), body, options));
        }
        let skipped = if lists.is_empty() { above } else { &[] };
        let ends = starts.iter().skip(1).copied().chain([all.len()]);
        let list = |(&start, end): (&usize, usize)| {
            let title = all[..start].last().filter(|line| line.filled() == 1).map(|line| line.cells.concat());
            let mut found = self.list(Some(&all[start]), &all[start + 1..end], options);
            found.variable = title.unwrap_or_default();
            let skipped = skipped.iter().filter(|line| line.numbers() > 0);
            found.notes.extend(
                skipped.map(|line| format!("Line {} is above the header, and was skipped.", line.number)),
            );
            found
        };
        lists.extend(starts.iter().zip(ends).map(list));
        Ok(lists)
    }

    fn list(&self, header: Option<&Line>, mut body: &[Line], options: &Options) -> NumberList {
        let mut headers = header.map_or(Vec::new(), |line| line.cells.clone());
        if let [units, rest @ ..] = body
            && is_units(units)
        {
            for (header, unit) in headers
                .iter_mut()
                .zip(&units.cells)
                .filter(|(header, unit)| !unit.is_empty() && !header.eq_ignore_ascii_case(unit))
            {
                *header = format!("{header} ({})", unit.trim_matches(['(', ')', '[', ']']));
            }
            body = rest;
        }
        let body: Vec<&Line> =
            body.iter().filter(|line| header.is_none_or(|header| header.cells != line.cells)).collect();
        let data = || body.iter().filter(|line| line.numbers() > 0);
        let width = data().map(|line| line.cells.len()).fold(headers.len(), usize::max);
        let usual = if header.is_some() { headers.len() } else { width };
        let overflows =
            |line: &Line| line.cells.iter().skip(usual).any(|cell| Numeral::parse(cell).is_some());
        // With spaces between the columns, there is no telling which cell of a short row is missing.
        let is_short =
            |line: &Line| self.separator == b' ' && line.numbers() >= 2 && line.cells.len() < usual;
        let fault =
            data().find(|line| options.columns.is_none() && overflows(line) || is_short(line)).map(|line| {
                let advice = if self.separator == b' ' {
                    "put commas or tabs between the columns"
                } else {
                    "check its separators and decimal marks"
                };
                let count = line.cells.len();
                ReadError::at(
                    line.number,
                    &format!("this row has {count} cells where {usual} are expected; {advice}."),
                )
            });
        headers.resize(width, String::new());

        let line = header.or(data().next().copied()).map_or(1, |line| line.number);
        let mut sheet = Sheet { headers, line, fault, ..Sheet::default() };
        let written: Vec<(usize, &[String])> =
            body.iter().map(|line| (line.number, &line.cells[..])).collect();
        let has_our_header = sheet.headers.iter().any(|header| SAVED_TIMES.contains(&&**header));
        let saved_mark = (self.separator == b',' && has_our_header).then_some('.');
        let notes = read_cells(&mut sheet, &written, options.decimal.or(saved_mark));
        sheet.is_saved = has_our_header && is_as_saved(&sheet);
        sheet.unit_hint = self.hint_above(&sheet).or_else(|| UnitHint::in_cells(&sheet));
        NumberList { sheet, notes, ..NumberList::default() }
    }

    /// A title or a comment just above the header may say what the header does not.
    fn hint_above(&self, sheet: &Sheet) -> Option<UnitHint> {
        let above = self.sample.iter().rev().skip_while(|line| line.number >= sheet.line);
        let mut remarks = above.take_while(|line| line.numbers() < 2);
        remarks.find_map(|line| UnitHint::in_comment(&line.cells.join(" "), line.number, true, sheet))
    }
}

/// Whether it has only numbers, and its distances are in order. A log may have the same headers.
fn is_as_saved(sheet: &Sheet) -> bool {
    let distances = || sheet.cells(0).map(Cell::number);
    let has_text = sheet.rows.iter().flat_map(|row| &row.cells).any(|cell| matches!(cell, Cell::Text(_)));
    !has_text && (distances().is_sorted_by(|a, b| a < b) || distances().is_sorted_by(|a, b| a > b))
}

/// Whether this is a row of units, such as some tables have under the header.
fn is_units(line: &Line) -> bool {
    let units =
        line.cells.iter().filter(|cell| Unit::named(cell.trim_matches(['(', ')', '[', ']'])).is_some());
    line.numbers() == 0 && 2 * units.count() >= line.filled()
}

/// The table turned upright, if it has its names down the left and its distances along a row.
fn transposed(lines: &[Line]) -> Option<Vec<Line>> {
    let is_named_row = |line: &&Line| line.numbers() > 0 && Numeral::parse(&line.cells[0]).is_none();
    let rows: Vec<&Line> = lines.iter().filter(is_named_row).collect();
    let distances = rows.iter().find(|line| meaning(&line.cells[0]).role == Role::Distance)?;
    let column = |index| Line {
        number: distances.number,
        cells: rows.iter().map(|line| line.cells.get(index).cloned().unwrap_or_default()).collect(),
    };
    let fits =
        rows.len() <= MOST_COLUMNS && lines.iter().all(|line| line.numbers() == 0 || is_named_row(&line));
    (fits && !lines.iter().any(Line::is_header)).then(|| (0..distances.cells.len()).map(column).collect())
}

/// The lines that hold anything, cut into trimmed cells.
fn lines(text: &str, separator: u8) -> impl Iterator<Item = Line> {
    let reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut widest = 0;
    let lines = reader.into_records().map_while(move |record| {
        let record = record.ok()?;
        // A record's position is that of any blank lines before it.
        let position = record.position()?;
        let blank_lines =
            text.as_bytes()[position.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let (mut cells, mut comment) = (Vec::new(), String::new());
        for (index, cell) in record.iter().enumerate() {
            // Short of the last column, a number in the next cell is the row's own, which a comment must not swallow.
            let next = record.get(index + 1).filter(|_| separator != b' ' && index + 1 < widest);
            let may_end_row = next.is_none_or(|next| Numeral::parse(next.trim()).is_none());
            let uncommented = before_comment(cell, &cells, separator).filter(|_| may_end_row);
            add_cell(&mut cells, uncommented.unwrap_or(cell).trim().trim_matches(['*', '`']), separator);
            if uncommented.is_some() {
                comment = record.iter().skip(index).collect::<Vec<_>>().join(" ");
                break;
            }
        }
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        widest = widest.max(cells.len());
        // A comment that sets its shot apart from the others becomes a remark, in a column of its own.
        if sets_shot_apart(&comment) {
            cells.resize(widest, String::new());
            cells.push(format!("# {comment}"));
        }
        Some(Line { number: position.line() as usize + blank_lines, cells })
    });
    // Markdown rules off its header with a line such as |:--|--:|.
    let is_rule = |cell: &String| cell.chars().all(|c| "-:=+".contains(c));
    lines.filter(move |line| !line.cells.iter().all(is_rule))
}

/// The number in a cell such as `2870 # retuned`, where a comment takes the rest of the row.
fn before_comment<'c>(cell: &'c str, earlier: &[String], separator: u8) -> Option<&'c str> {
    let (number, _) = cell.split_once('#').or_else(|| cell.split_once("//"))?;
    // With spaces between the columns, the comment starts a cell of its own.
    let last = if separator == b' ' && number.is_empty() { earlier.last()? } else { number.trim() };
    Numeral::parse(last).map(|_| number)
}

fn add_cell(cells: &mut Vec<String>, cell: &str, separator: u8) {
    let cell = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell);
    let is_filler =
        separator == b' ' && matches!(cell, "" | "#") || cells.len() >= MOST_COLUMNS && cell.is_empty();
    if is_filler || cells.len() > MOST_COLUMNS {
        return;
    }
    match cells.last_mut() {
        // A unit belongs to the word or number before it.
        Some(last)
            if separator == b' '
                && (cell.starts_with(['(', '['])
                    || Numeral::parse(last).is_some() && Unit::named(cell).is_some()) =>
        {
            *last = format!("{last} {cell}");
        }
        _ => cells.push(cell.into()),
    }
}
