//! Shaping stored lists into sheets. What is wrong with one is kept with it, and matters only if it is the table.

use std::collections::HashSet;

use super::calls::{adds_rows, keeps_first};
use super::changes::Effect;
use super::headers::name_columns;
use super::lexer::Token;
use super::place::Frame;
use super::program::{Program, Store};
use super::unit_hints;
use super::value::{Field, List, Value};
use crate::table::list::{NumberList, Shape};
use crate::table::sheet::{Cell, Row, Sheet, quoted};
use crate::table::{MOST_COLUMNS, MOST_LISTS, ReadError};

const CUBIC_NOTE: &str = "InterpLUT draws a cubic curve through its rows. This table is linear between them, so the two agree only at the rows.";

struct Harvest<'p> {
    program: &'p Program,
    comments: &'p [Token<'p>],
    lists: Vec<NumberList>,
}

/// In the order of the file. It stops soon after there are too many.
pub(super) fn lists(program: &Program, comments: &[Token]) -> Vec<NumberList> {
    let mut harvest = Harvest { program, comments, lists: Vec::new() };
    for store in program.stores.iter().filter(|store| !store.list.is_alias) {
        let first = harvest.lists.len();
        harvest.list(store, &store.name, &store.list, false);
        harvest.lists[first..].iter_mut().for_each(|list| mark_if_changed(list, store, program));
    }
    harvest.lists.sort_by_key(|list| list.sheet.line);
    harvest.lists
}

fn mark_if_changed(list: &mut NumberList, store: &Store, program: &Program) {
    let line_of = |effect| {
        let mut uses =
            program.uses.iter().filter(|each| each.effect == effect && each.variable.is(&store.variable));
        uses.next().map(|each| each.line).filter(|_| !store.name.is_empty())
    };
    let is_entry = |field: &Field| field.value.as_list().is_some_and(|row| adds_rows(&row.callee));
    let set_item = line_of(Effect::SetsItem).filter(|_| !store.list.fields.iter().all(is_entry));
    if let Some(line) = line_of(Effect::Changes).or(set_item).or(store.cleared_at) {
        spoil(list, line);
    }
    let name = quoted(&list.variable);
    let mut copies = program.copies.iter().filter(|[_, original]| original.is(&store.variable));
    let copy_changed = copies.find_map(|[copy, _]| program.uses.iter().find(|each| each.variable.is(copy)));
    let reworked =
        store.list.fields.iter().find_map(|row| program.reworking.get(&row.value.as_list()?.callee));
    let doubts = [
        line_of(Effect::FeedsOthers).map(|line| format!("Line {line} works out other rows from {name}")),
        copy_changed.map(|each| format!("Line {} changes a copy of {name}", each.line)),
        reworked.map(|line| format!("Line {line} changes the numbers that the rows of {name} are made with")),
    ];
    list.doubt = doubts.into_iter().flatten().next().map(|doubt| format!("{doubt}, and code is never run"));
}

/// For a list that changes on some `line`.
fn spoil(list: &mut NumberList, line: usize) {
    let message = format!(
        "{} is changed here, and code is never run. Paste its rows as they end up, or leave it out of the `lists`.",
        quoted(&list.variable)
    );
    list.sheet.fault = Some(ReadError::new("lists", Some(line), &message));
    list.is_changed = true;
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

impl Harvest<'_> {
    /// `is_reworked` if the expression that it is in makes something else of it.
    fn list(&mut self, store: &Store, name: &str, list: &List, is_reworked: bool) {
        if self.lists.len() > MOST_LISTS {
            return;
        }
        let fields = &list.fields[..];
        let is_reworked = is_reworked || list.is_reworked;
        let is_positional = !fields.is_empty() && fields.iter().all(|field| field.name.is_none());
        let is_collection = is_positional && is_container(&list.callee);
        // A look-up takes arrays that were written elsewhere, and perhaps a number.
        let is_named = |field: &Field| field.value.as_list().is_some_and(|list| list.is_alias);
        let is_array = |field: &Field| field.value.as_list().is_none_or(|list| is_container(&list.callee));
        let is_lookup = !list.callee.is_empty() && fields.iter().any(is_named) && fields.iter().all(is_array);

        let found = if matches!(&*list.callee, "interp" | "interp1d") || is_lookup {
            self.rows(store, name, &interpolated(list))
        } else if let Some(entries) = alternating(list).filter(|_| is_positional) {
            self.rows(store, name, &entries)
        } else if is_collection && fields.iter().any(is_row) && !is_wrapper(list) || are_like_records(fields)
        {
            self.rows(store, name, fields)
        } else if is_collection && fields.iter().any(|field| field.value.as_number().is_some()) {
            Some(self.array(store, name, fields))
        } else {
            for field in fields {
                let Some(inner) = field.value.as_list().filter(|inner| !inner.is_alias) else { continue };
                let path = field.name.as_ref().map_or(name.into(), |field| format!("{name}.{field}"));
                self.list(store, path.trim_start_matches('.'), inner, is_reworked);
            }
            None
        };
        if let Some(mut found) = found {
            if is_reworked {
                spoil(&mut found, store.line);
            }
            self.lists.push(found);
        }
    }

    fn array(&self, store: &Store, name: &str, fields: &[Field]) -> NumberList {
        let own_name = name.rsplit('.').next().unwrap_or_default();
        let row = |field: &Field| Row { line: field.line, cells: vec![field.value.to_cell()] };
        let rows = fields.iter().map(row).collect();
        let sheet = Sheet {
            headers: vec![own_name.into()],
            rows,
            line: fields[0].line,
            strict: true,
            ..Sheet::default()
        };
        let passed_after = self.program.passed_after.get(own_name).cloned();
        NumberList { passed_after, ..new_list(store, name, Shape::Array, sheet) }
    }

    /// The list that these rows make, if they hold numbers.
    fn rows(&self, store: &Store, name: &str, fields: &[Field]) -> Option<NumberList> {
        let mut sheet = self.sheet(store, fields).filter(holds_numbers)?;
        let rows = || fields.iter().filter_map(|field| field.value.as_list());
        let shape = if rows().any(is_geometry) {
            Shape::Geometry
        } else if store.is_of_calls {
            (fields.len() > 1).then_some(Shape::Calls)?
        } else if rows().any(|row| adds_rows(&row.callee) && row.fields.len() == 2) {
            Shape::Map
        } else {
            Shape::Rows
        };
        if shape == Shape::Map && rows().all(|row| keeps_first(&row.callee)) {
            let mut keys = HashSet::new();
            sheet.rows.retain(|row| {
                row.cell(0).number().is_none_or(|key| keys.insert((key.to_bits(), row.cell(0).to_string())))
            });
        }
        let helper = rows().find_map(|row| self.program.helpers.get_key_value(&row.callee));
        sheet.unit_hint = unit_hints::in_signature(&mut sheet)
            .or(helper.and_then(|(_, helper)| unit_hints::in_helper(helper)));

        let mut list = new_list(store, name, shape, sheet);
        let above = &self.comments[..self.comments.partition_point(|comment| comment.line < list.sheet.line)];
        name_columns(&mut list, above, store.line);

        let changed_by_helper = helper.and_then(|(name, helper)| {
            let advice = "and code is never run; paste the rows as they are stored";
            Some(ReadError::at(
                helper.arithmetic?,
                &format!("{} changes the numbers that it is given, {advice}.", quoted(name)),
            ))
        });
        list.sheet.fault = damaged_row(&list.sheet).or_else(|| uneven_row(&list.sheet)).or(changed_by_helper);
        if self.program.is_made_by(&store.name, "InterpLUT") || self.program.finishes_a_lut {
            list.notes.push(CUBIC_NOTE.into());
        }
        Some(list)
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

fn new_list(store: &Store, name: &str, shape: Shape, sheet: Sheet) -> NumberList {
    let scopes = store.place.0.iter().map(Frame::label).collect();
    NumberList { variable: name.into(), scopes, shape, sheet, ..NumberList::default() }
}

/// Whether there are several, all made alike and of plain values, whatever holds them.
fn are_like_records(fields: &[Field]) -> bool {
    let form = |field: &Field| {
        let record = field.value.as_list().filter(|record| record.fields.len() > 1 && !record.is_alias)?;
        let names: Vec<_> = record.fields.iter().map(|part| part.name.clone()).collect();
        let is_record = !is_container(&record.callee) || names.iter().all(Option::is_some);
        let is_flat = record.fields.iter().all(|part| part.value.as_list().is_none());
        (is_record && is_flat).then(|| (record.callee.clone(), names))
    };
    fields.len() > 1
        && form(&fields[0]).is_some()
        && fields.iter().all(|field| form(field) == form(&fields[0]))
}

/// Whether a row is a pose or a transform, or holds one.
fn is_geometry(row: &List) -> bool {
    let is_pose = |list: &List| ["Pose", "Transform"].iter().any(|word| list.callee.contains(word));
    is_pose(row) || row.fields.iter().filter_map(|part| part.value.as_list()).any(is_pose)
}

/// Whether it is more than a function passing on its parameters, which is a single row of names.
fn holds_numbers(sheet: &Sheet) -> bool {
    let count = |row: &Row, test: fn(&Cell) -> bool| row.cells.iter().filter(|cell| test(cell)).count();
    let numbers = |row: &Row| count(row, |cell| cell.number().is_some());
    match &sheet.rows[..] {
        [only] => numbers(only) > 0 && count(only, Cell::is_numeric) >= 2,
        rows => rows.iter().filter(|row| numbers(row) > 0 || count(row, Cell::is_numeric) >= 2).count() > 1,
    }
}

/// The damage may have joined two values or parted one, so no column is to be trusted.
fn damaged_row(sheet: &Sheet) -> Option<ReadError> {
    let damage = |cell: &Cell| if let Cell::Damaged(damage) = cell { Some(damage.cause()) } else { None };
    let fault =
        |row: &Row| Some(ReadError::at(row.line, &format!("{}.", row.cells.iter().find_map(damage)?)));
    sheet.rows.iter().find_map(fault)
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
