//! Shaping stored lists into sheets. What is wrong with one is kept with it, and matters only if it is the table.

use super::arrays::{Array, side_by_side};
use super::calls::adds_rows;
use super::evidence::{Evidence, is_geometry};
use super::headers::name_columns;
use super::lexer::Token;
use super::place::Place;
use super::program::{Program, Store};
use super::unit_hints;
use super::value::{Field, List, Value};
use crate::table::sheet::{Cell, Row, Sheet, quoted};
use crate::table::{MOST_COLUMNS, MOST_ROWS, ReadError, Result};

const MOST_SOURCES: usize = 500;
const CUBIC_NOTE: &str = "InterpLUT draws a cubic curve through its rows. This table is linear between them, so the two agree only at the rows.";

/// A sheet, and where the program keeps it.
pub(super) struct Source {
    pub(super) name: String,
    pub(super) place: Place,
    pub(super) sheet: Sheet,
    pub(super) evidence: Evidence,
    pub(super) notes: Vec<String>,
}

struct Harvest<'p> {
    program: &'p Program,
    comments: &'p [Token<'p>],
    sources: Vec<Source>,
    arrays: Vec<Array<'p>>,
}

pub(super) fn sources(program: &Program, comments: &[Token]) -> Result<Vec<Source>> {
    let mut harvest = Harvest { program, comments, sources: Vec::new(), arrays: Vec::new() };
    for store in program.stores.iter().filter(|store| !store.list.is_alias) {
        harvest.list(store, &store.name, &store.list)?;
    }
    harvest.sources.extend(side_by_side(&harvest.arrays));
    harvest.sources.sort_by_key(|source| source.sheet.line);
    Ok(harvest.sources)
}

fn is_container(callee: &str) -> bool {
    let callee = callee.to_ascii_lowercase();
    callee.is_empty()
        || ["array", "list", "map", "table", "entries", "tuple", "dict", "vector", "interp", "lut", "build"]
            .iter()
            .any(|word| callee.contains(word))
}

/// Whether a list only wraps the real one, as in `np.array([…])` or `new Table(List.of(…))`.
fn is_wrapper(list: &List) -> bool {
    let [Field { value: Value::List(only), .. }] = &list.fields[..] else { return false };
    is_container(&only.callee) && !(list.callee.is_empty() && only.callee.is_empty())
}

fn is_row(field: &Field) -> bool {
    let is_flat = |part: &Field| part.value.as_list().is_none() || part.name.is_some();
    field.value.as_list().is_some_and(|row| row.fields.iter().any(is_flat) || adds_rows(&row.callee))
}

fn entry((key, value): (&Field, &Field)) -> Field {
    Field::unnamed(Value::entry(key.value.clone(), value.value.clone(), key.line), key.line)
}

/// The entries of `Map.of(key, value, key, value, …)`.
fn alternating(list: &List) -> Option<Vec<Field>> {
    let is_number = |field: &Field| !matches!(field.value, Value::List(_) | Value::Cell(Cell::Text(_)));
    let keys = || list.fields.iter().step_by(2);
    let fits = list.callee.contains("Map") && list.fields.len().is_multiple_of(2) && keys().all(is_number);
    fits.then(|| keys().zip(list.fields.iter().skip(1).step_by(2)).map(entry).collect())
}

/// The entries of `np.interp(x, [keys], [values])`, if both lists are written out there.
fn interpolated(call: &List) -> Vec<Field> {
    let written: Vec<&List> =
        call.fields.iter().filter_map(|field| field.value.as_list()).filter(|list| !list.is_alias).collect();
    match written[..] {
        [keys, values] if keys.fields.len() == values.fields.len() => {
            keys.fields.iter().zip(&values.fields).map(entry).collect()
        }
        _ => Vec::new(),
    }
}

impl<'p> Harvest<'p> {
    fn list(&mut self, store: &'p Store, name: &str, list: &'p List) -> Result<()> {
        let fields = &list.fields[..];
        if fields.len() > 2 * MOST_ROWS {
            return Err(ReadError::too_many_rows());
        } else if self.sources.len() + self.arrays.len() > MOST_SOURCES {
            return Err(ReadError::limit(
                "The code holds more than 500 lists of numbers; paste just the table.",
            ));
        }
        let is_positional = !fields.is_empty() && fields.iter().all(|field| field.name.is_none());
        let is_collection = is_positional && is_container(&list.callee);
        // A look-up takes named lists beside a number; a table's rows are all alike.
        let is_lookup = !list.callee.is_empty()
            && fields.iter().any(|field| field.value.as_list().is_none())
            && fields.iter().any(|field| field.value.as_list().is_some_and(|list| list.is_alias));

        if matches!(&*list.callee, "interp" | "interp1d") || is_lookup {
            self.rows(store, name, &interpolated(list));
        } else if let Some(entries) = alternating(list).filter(|_| is_positional) {
            self.rows(store, name, &entries);
        } else if is_collection && fields.iter().any(is_row) && !is_wrapper(list) {
            self.rows(store, name, fields);
        } else if is_collection && fields.iter().any(|field| field.value.as_number().is_some()) {
            self.arrays.push(Array { name: name.into(), place: &store.place, fields });
        } else {
            for field in fields {
                let Some(inner) = field.value.as_list().filter(|inner| !inner.is_alias) else { continue };
                let path = field.name.as_ref().map_or(name.into(), |field| format!("{name}.{field}"));
                self.list(store, path.trim_start_matches('.'), inner)?;
            }
        }
        Ok(())
    }

    /// Adds the sheet that these rows make, if they hold numbers.
    fn rows(&mut self, store: &Store, name: &str, fields: &[Field]) {
        let Some(mut sheet) = self.sheet(store, fields).filter(holds_numbers) else { return };
        let rows = || fields.iter().filter_map(|field| field.value.as_list());
        if rows().any(is_geometry) {
            return;
        }
        let helper = rows().find_map(|row| self.program.helpers.get_key_value(&row.callee));
        sheet.unit_hint = unit_hints::in_signature(&mut sheet)
            .or(helper.and_then(|(_, helper)| unit_hints::in_helper(helper)));

        let (name, place, notes) = (name.into(), store.place.clone(), Vec::new());
        let mut source = Source { name, place, sheet, evidence: Evidence::Doubtful, notes };
        let is_keyed = rows().any(|row| adds_rows(&row.callee) && row.fields.len() == 2);
        let above =
            &self.comments[..self.comments.partition_point(|comment| comment.line < source.sheet.line)];
        let was_named = name_columns(&mut source, is_keyed, above, store.line);
        let types = rows()
            .take(1)
            .flat_map(|row| row.fields.iter().filter_map(|part| part.value.as_list()).chain([row]));
        let types: Vec<&str> = types.map(|list| &*list.callee).collect();
        source.evidence = Evidence::of(&source, &types, was_named);

        let changed_by_helper = helper.and_then(|(name, helper)| {
            let advice = "and code is never run; paste the rows as they are stored";
            Some(ReadError::at(
                helper.arithmetic?,
                &format!("{} changes the numbers that it is given, {advice}.", quoted(name)),
            ))
        });
        source.sheet.fault = uneven_row(&source.sheet).or(changed_by_helper);
        if self.program.is_made_by(&store.name, "InterpLUT") || self.program.finishes_a_lut {
            source.notes.push(CUBIC_NOTE.into());
        }
        self.sources.push(source);
    }

    fn sheet(&self, store: &Store, mut fields: &[Field]) -> Option<Sheet> {
        let mut sheet = Sheet { line: fields.first()?.line, strict: true, ..Sheet::default() };
        let text = |field: &Field| {
            if let Value::Cell(Cell::Text(text)) = &field.value { Some(text.clone()) } else { None }
        };
        let header_row = fields[0].value.as_list().filter(|row| !adds_rows(&row.callee));
        if let Some(headers) = header_row.and_then(|row| row.fields.iter().map(text).collect()) {
            (sheet.headers, fields) = (headers, &fields[1..]);
        }
        for field in fields {
            let mut parts = Vec::new();
            match field.value.as_list() {
                Some(row) => self.flatten(store, row, &mut parts),
                None => parts.push((None, field.value.to_cell())),
            }
            sheet.rows.push(Row { line: field.line, cells: place(parts, &mut sheet.headers) });
            if sheet.headers.len() > MOST_COLUMNS {
                return None;
            }
        }
        Some(sheet)
    }

    /// A row's values in order, each with its name from the call or from the type's declaration.
    fn flatten(&self, store: &Store, row: &List, parts: &mut Vec<(Option<String>, Cell)>) {
        let positional = row.fields.iter().take_while(|field| field.name.is_none()).count();
        let is_innermost = row.fields.iter().all(|field| field.value.as_list().is_none());
        let types = [&row.callee]
            .into_iter()
            .chain(store.declared_with.iter().filter(|_| row.callee.is_empty() && is_innermost));
        let mut signatures = types.filter_map(|name| self.program.signatures.get(name)).flatten();
        let signature = signatures.find(|names| names.len() == row.fields.len());
        for (index, field) in row.fields.iter().enumerate().take(MOST_COLUMNS + 1) {
            let declared = || signature.filter(|_| index < positional).map(|names| names[index].clone());
            match field.value.as_list().filter(|inner| self.is_record(inner)) {
                Some(inner) => self.flatten(store, inner, parts),
                None => parts.push((field.name.clone().or_else(declared), field.value.to_cell())),
            }
        }
    }

    /// A call that is not known, around one value, may be a conversion: it must not be passed through.
    fn is_record(&self, list: &List) -> bool {
        let is_declared_type =
            self.program.signatures.contains_key(&list.callee) && list.callee.starts_with(char::is_uppercase);
        match &list.fields[..] {
            [] => false,
            [only] => list.callee.is_empty() || only.name.is_some() || is_declared_type,
            _ => true,
        }
    }
}

/// Whether some row has two numbers or constants. A single row of names is only a function passing on its parameters.
fn holds_numbers(sheet: &Sheet) -> bool {
    let is_number = |cell: &&Cell| matches!(cell, Cell::Number(..));
    let is_numeric = |cell: &&Cell| matches!(cell, Cell::Number(..) | Cell::Unknown(_));
    let rows: Vec<&Row> =
        sheet.rows.iter().filter(|row| row.cells.iter().filter(is_numeric).count() >= 2).collect();
    rows.len() > 1 || rows.iter().flat_map(|row| &row.cells).any(|cell| is_number(&cell))
}

/// Values without names go by position, so every row must have as many.
fn uneven_row(Sheet { headers, rows, .. }: &Sheet) -> Option<ReadError> {
    let usual = rows[0].cells.len();
    let row =
        rows.iter().find(|row| row.cells.len() != usual).filter(|_| headers.iter().any(String::is_empty))?;
    Some(ReadError::at(
        row.line,
        &format!("this row has {} values, but the first has {usual}.", row.cells.len()),
    ))
}

/// Puts a row's values under their headers, adding any that are new. Unnamed values go by position.
fn place(parts: Vec<(Option<String>, Cell)>, headers: &mut Vec<String>) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (position, (name, cell)) in parts.into_iter().enumerate().take(MOST_COLUMNS + 1) {
        let column = name.as_ref().map_or(position, |name| {
            headers.iter().position(|header| header.eq_ignore_ascii_case(name)).unwrap_or(headers.len())
        });
        if column >= headers.len() {
            headers.resize(column + 1, name.unwrap_or_default());
        }
        cells.resize(cells.len().max(column + 1), Cell::Blank);
        cells[column] = cell;
    }
    cells
}
