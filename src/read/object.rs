//! Reads JSON objects and Python dictionaries: a matrix with its names, rows by name, or columns of labels.

use super::axes::{Axes, ROWS_ASSUMED};
use super::crosstab::Crosstab;
use super::grid::{Grid, Separator};
use super::literal::Value;
use super::names::Names;
use super::nested::{self, Named, is_flat, is_table, strings};
use super::reading::quoted;
use super::table::MOST_LINES;
use super::words::{self, Role};
use super::{Attempt, ColumnChoice, Found, Note, Orientation, labels, table};
use crate::Error;
use crate::matrix::{Caveat, check_size};

/// The version of the JSON export.
pub(crate) const FORMAT_VERSION: u32 = 1;
/// What the JSON export calls each caveat.
pub(crate) const CAVEAT_NAMES: [(Caveat, &str); 4] = [
    (Caveat::NoTrueNegatives, "no-true-negatives"),
    (Caveat::RowShares, "row-shares"),
    (Caveat::ColumnShares, "column-shares"),
    (Caveat::Background, "background"),
];
const OUTER_ASSUMED: &str = "Outer keys are assumed to be the actual classes, but pandas writes columns first.";

/// An object's members, under their keys without quotes.
struct Members<'a>(Vec<(String, Value<'a>)>);

impl<'a> Members<'a> {
    fn of(object: Value<'a>) -> Self {
        let members =
            object.items().take(MOST_LINES).filter_map(|item| Some((item.key?.plain().into_owned(), item.value)));
        Self(members.collect())
    }

    fn get(&self, keys: &str) -> Option<Value<'a>> {
        self.0.iter().find(|(key, _)| words::is_in(keys, &words::words(key).concat())).map(|(_, value)| *value)
    }

    fn list(&self, keys: &str) -> Option<Vec<String>> {
        self.get(keys).filter(|list| is_flat(*list)).map(strings)
    }
}

pub(super) fn read(object: Value, text: &str, choice: Option<ColumnChoice>) -> Attempt {
    let members = Members::of(object);
    let is_export = members.get("format").is_some_and(|format| format.plain() == "unconfuse");
    if is_export
        && let Some(version) = members.get("version").filter(|version| version.text.parse() != Ok(FORMAT_VERSION))
    {
        let message = format!(
            "This export has format version {}, and this Unconfuse reads version 1. Open it in a newer one.",
            quoted(version.text)
        );
        return Err(Error::new("newer-version", message));
    }
    let is_counts = |value: &Value| is_table(*value);
    let only_table = || {
        let mut tables = members.0.iter().map(|(_, value)| *value).filter(is_counts);
        tables.next().filter(|_| tables.next().is_none())
    };
    if let Some(table) =
        members.get("counts,matrix,confusionmatrix,confusion,cm,data,values").filter(is_counts).or_else(only_table)
    {
        return read_with_names(&members, table, text, choice);
    }
    if members.0.iter().all(|(_, value)| value.is_object())
        && let Some(found) = read_rows_by_name(&members, choice)?
    {
        return Ok(Some(found));
    }
    let lists: Vec<Named> = members
        .0
        .iter()
        .filter(|(_, value)| is_flat(*value))
        .map(|(name, value)| Named { name, value: *value })
        .collect();
    if let Some(found) = nested::read_labels(&lists, choice)? {
        return Ok(Some(found));
    }
    if lists.len() == members.0.len() && lists.len() > 1 {
        return read_lists_by_name(&members, text, choice);
    }
    match members.get("matrix,confusionmatrix,confusion,cm,data,table").filter(|inner| inner.is_object()) {
        Some(inner) => read(inner, text, choice),
        None => Ok(None),
    }
}

/// Reads counts whose names are in other members.
fn read_with_names(members: &Members, table: Value, text: &str, choice: Option<ColumnChoice>) -> Attempt {
    let classes = members.list("classes,labels,classnames,names,categories,targetnames,displaylabels");
    if table.first().is_some_and(Value::is_object) {
        return nested::read_table(table, &[], text, choice);
    }
    let grid = nested::grid_of(table)?;
    let (rows, columns) = (members.list("index,rows").or(classes.clone()), members.list("columns").or(classes));
    if rows.is_none() && columns.is_none() && members.get("rows,columns").is_none() {
        return nested::read_table(table, &[], text, choice);
    }
    let (rows, columns) = (rows.unwrap_or_default(), columns.unwrap_or_default());
    if members.get("data").is_some() && !columns.is_empty() {
        let mut frame = Grid::new(Separator::Brackets);
        for name in std::iter::once("").chain(columns.iter().map(String::as_str)) {
            frame.push(name);
        }
        frame.end_row(table.line);
        for index in 0..grid.height() {
            frame.push(rows.get(index).map_or("", String::as_str));
            frame.push_row(&grid.row(index).cells().collect::<Vec<_>>(), grid.row(index).line);
        }
        if let Some(found) = read_grid(&frame, "", choice)? {
            return Ok(Some(found));
        }
    }
    let counts = nested::counts(&grid)?;
    if let Some((names, size)) = [(&rows, counts.len()), (&columns, counts[0].len())]
        .into_iter()
        .find(|(names, size)| !names.is_empty() && names.len() != *size)
    {
        return Err(Error::new(
            "not-square",
            format!("There are {} names for {size} rows or columns of counts.", names.len()),
        ));
    }
    let role = |key| members.get(key).filter(|value| value.is_plain()).and_then(|value| words::role(value.text));
    let axes = role("rows")
        .or(role("columns").map(Role::other))
        .map_or(Axes::Assumed(ROWS_ASSUMED), |rows| Axes::told(rows, "rows"));
    let positive = members.get("positive,positiveclass,poslabel").map(|name| name.plain().into_owned());
    let caveats = members.get("caveats").map(|list| {
        let names = strings(list);
        names.iter().filter_map(|name| Some(CAVEAT_NAMES.iter().find(|known| known.1 == name)?.0)).collect()
    });
    Crosstab { positive, caveats, ..Crosstab::new(rows, columns, counts, axes) }.found()
}

/// Reads `{"cat": {"cat": 8, "dog": 2}, …}`, or pandas' `{"actual": {"0": "cat", …}, …}`.
fn read_rows_by_name(members: &Members, choice: Option<ColumnChoice>) -> Attempt {
    let has_key = |value: Value, name: &str| {
        value.items().take(MOST_LINES).any(|item| item.key.is_some_and(|key| key.plain() == name))
    };
    let lists: Vec<Named> = members.0.iter().map(|(name, value)| Named { name, value: *value }).collect();
    if !lists.iter().take(3).any(|list| has_key(list.value, list.name))
        && let Ok(Some(found)) = nested::read_labels(&lists, choice)
    {
        return Ok(Some(found));
    }
    let rows: Vec<Value> = lists.iter().map(|list| list.value).collect();
    let names: Vec<&str> = lists.iter().map(|list| list.name).collect();
    let Some(grid) = records(&rows, &names)? else { return Ok(None) };
    Ok(table::read(&grid, "")?.map(with_outer_keys_note))
}

/// Reads `{"cat": [8, 2], "dog": [1, 9]}`, or columns of labels under unknown names.
fn read_lists_by_name(members: &Members, text: &str, choice: Option<ColumnChoice>) -> Attempt {
    let mut grid = Grid::new(Separator::Brackets);
    for (name, list) in &members.0 {
        grid.push(name);
        for item in list.items() {
            nested::push(&mut grid, item.value)?;
        }
        grid.end_row(list.line);
    }
    if grid.height() > 0 && grid.row(0).len() == grid.height() + 1 {
        return Ok(super::bare::read(&grid, text)?.map(with_outer_keys_note));
    }
    labels::read_lists(&grid, true, choice)
}

fn with_outer_keys_note(mut found: Found) -> Found {
    if let Found::Matrix(reading) = &mut found
        && reading.orientation == Orientation::Assumed
    {
        let is_assumption = |note: &&mut Note| note.code == "orientation-assumed";
        reading.notes.iter_mut().filter(is_assumption).for_each(|note| *note = Axes::Assumed(OUTER_ASSUMED).note());
    }
    found
}

/// Reads objects that are each one row.
pub(super) fn read_records(rows: &[Value], text: &str, choice: Option<ColumnChoice>) -> Attempt {
    let Some(grid) = records(rows, &[])? else { return Ok(None) };
    read_grid(&grid, text, choice)
}

pub(super) fn read_grid(grid: &Grid, text: &str, choice: Option<ColumnChoice>) -> Attempt {
    if let Some(found) = table::read(grid, text)? {
        return Ok(Some(found));
    }
    if let Some(found) = labels::read_headed(grid, choice)? {
        return Ok(Some(found));
    }
    super::read_unmatched(grid, text, choice)
}

/// A header of all the keys, and a row for each object, after its name if it has one.
fn records(rows: &[Value], names: &[&str]) -> Result<Option<Grid>, Error> {
    let mut keys = Names::default();
    for key in rows.iter().take(MOST_LINES).flat_map(|row| row.items()).filter_map(|item| item.key) {
        keys.add(&key.plain());
        check_size(keys.len().saturating_sub(MOST_LINES - crate::matrix::MOST_CLASSES).max(1))?;
    }
    // Many records with few keys each would make a grid far larger than their text.
    if rows.len() > MOST_LINES && keys.len() > 4 * rows[0].items().count() {
        return Ok(None);
    }
    let mut grid = Grid::new(Separator::Brackets);
    for key in names.first().map(|_| "").into_iter().chain(keys.list.iter().map(String::as_str)) {
        grid.push(key);
    }
    grid.end_row(rows.first().map_or(1, |row| row.line));
    let mut cells: Vec<Option<Value>> = vec![None; keys.len()];
    for (index, row) in rows.iter().enumerate() {
        for item in row.items() {
            if let Some(column) = item.key.and_then(|key| keys.find(&key.plain())) {
                cells[column] = Some(item.value).filter(|value| value.is_plain());
            }
        }
        if let Some(name) = names.get(index) {
            grid.push(name);
        }
        for cell in &mut cells {
            grid.push(&cell.take().map_or("".into(), Value::plain));
        }
        grid.end_row(row.line);
    }
    Ok(Some(grid))
}
