//! Settling whether 1,234 and 1.234 hold a decimal mark or a thousands mark, from the numbers around them.

use super::ReadError;
use super::number::{Numeral, is_blank};
use super::sheet::{Cell, Row, Sheet, quoted};

/// Fills in a sheet's rows from some numbered lines of text cells, and gives notes on what was assumed.
pub(super) fn read_cells(
    sheet: &mut Sheet,
    lines: &[(usize, &[String])],
    given: Option<char>,
) -> Vec<String> {
    let mut rows: Vec<Row> = lines.iter().map(|&(line, _)| Row { line, cells: Vec::new() }).collect();
    let mut notes = Vec::new();
    let column = |column: usize| -> Vec<_> {
        lines.iter().map(|(_, cells)| Numeral::parse(cells.get(column)?)).collect()
    };
    let columns: Vec<Vec<Option<Numeral>>> = (0..sheet.headers.len()).map(column).collect();
    let in_file = proven_mark(&columns.concat());
    for (index, numerals) in columns.iter().enumerate() {
        let own = given.or(proven_mark(numerals));
        let mark = own.or(in_file).unwrap_or('.');
        let doubtful = numerals
            .iter()
            .zip(lines)
            .find_map(|(numeral, line)| Some((numeral.as_ref()?.doubtful_mark()?, line)));
        let mut is_open = false;
        if let Some((found, &(line, cells))) = doubtful.filter(|_| given.is_none()) {
            let (text, is_decimal) = (quoted(&cells[index]), found == mark);
            // Beside 950, 1.100 is more likely eleven hundred than it is one and a tenth.
            let has_hundreds = numerals.iter().flatten().any(Numeral::is_whole_hundreds);
            if own.or(in_file).is_none() && (found == ',' || has_hundreds) {
                let message = format!(
                    "the mark in {text} could be for decimals or for thousands; say which is the `decimal` mark."
                );
                let question = ReadError::new("decimal", Some(line), &message);
                sheet.fault.get_or_insert(question.with_choices(vec![",".into(), ".".into()]));
                is_open = true;
            } else if !is_decimal || own.is_none() && (in_file != Some('.') || has_hundreds) {
                let role = if is_decimal { "be a decimal mark" } else { "separate thousands" };
                notes.push(format!("Line {line}: the mark in {text} was taken to {role}."));
            }
        }
        for ((numeral, (_, cells)), row) in numerals.iter().zip(lines).zip(&mut rows) {
            let other = |text: &String| if is_blank(text) { Cell::Blank } else { Cell::Text(text.clone()) };
            let cell = |numeral: Numeral| match numeral.doubtful_mark() {
                Some(_) if is_open => Cell::Unknown(cells[index].clone()),
                Some(_) | None => numeral.cell(mark),
            };
            row.cells.extend(numeral.map(cell).or_else(|| cells.get(index).map(other)));
        }
    }
    sheet.rows = rows;
    notes
}

/// The decimal mark, if the numbers that show theirs all agree.
fn proven_mark(numerals: &[Option<Numeral>]) -> Option<char> {
    let mut marks = numerals.iter().flatten().filter_map(Numeral::proves_mark);
    marks.next().filter(|&first| marks.all(|mark| mark == first))
}
