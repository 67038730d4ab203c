//! Finds the lists and objects in a text, and lays them out as grids.

use super::axes::{self, Axes, ROWS_ASSUMED};
use super::block::ragged;
use super::crosstab::Crosstab;
use super::grid::{Grid, Separator};
use super::literal::{self, Value};
use super::number::{self, Decimal, is_number};
use super::table::MOST_LINES;
use super::{Attempt, ColumnChoice, Found, Note, labels, object, positive, screen, words};
use crate::Error;
use crate::matrix::check_size;

/// A value that stands in the text by itself, and the words before it on its line.
#[derive(Clone, Copy)]
pub(super) struct Named<'a> {
    pub(super) name: &'a str,
    pub(super) value: Value<'a>,
}

pub(super) fn read(text: &str, choice: Option<ColumnChoice>) -> Attempt {
    let values = values_in(text)?;
    let objects: Vec<Value> = values.iter().map(|named| named.value).filter(|value| value.is_object()).collect();
    if objects.len() > 2
        && objects.len() == values.len()
        && let Some(found) = object::read_records(&objects, text, choice)?
    {
        return Ok(Some(found));
    }
    let lists: Vec<Named> = values.iter().copied().filter(|named| is_flat(named.value)).collect();
    let tables: Vec<Named> = values.iter().copied().filter(|named| is_table(named.value)).collect();
    if let Some(table) = tables.last() {
        let mut found = read_table(table.value, &class_names(&lists, table.value), text, choice)?;
        if let Some(Found::Matrix(reading)) = &mut found {
            reading.notes.extend(Note::several_matrices(tables.len()));
        }
        return Ok(found);
    }
    if let Some(object) = objects.last()
        && let Some(found) = object::read(*object, text, choice)?
    {
        return Ok(Some(found));
    }
    read_flat(&lists, text, choice)
}

/// Reads `8 2; 1 9`: a matrix on one line without its brackets.
pub(super) fn read_unbracketed(text: &str) -> Attempt {
    let line = text.trim();
    if !line.contains([';', '/']) || !line.chars().all(|letter| letter.is_ascii_digit() || " ,.;/".contains(letter)) {
        return Ok(None);
    }
    let rows = format!("[{}]", line.replace(" / ", ";"));
    let value = Value { text: &rows, line: 1 };
    if is_table(value) { of_counts(counts(&grid_of(value)?)?, &[], text) } else { Ok(None) }
}

/// Whether the round bracket at `at` holds data, as in `c(1, 2)`, `x = (1, 2)` and `((1, 2), (3, 4))`.
fn opens_vector(text: &str, at: usize) -> bool {
    let before = &text[..at];
    let is_call = before.strip_suffix('c').is_some_and(|rest| !rest.ends_with(char::is_alphanumeric));
    is_call || before.ends_with("rbind") || before.ends_with("= ") || text[at..].starts_with("((")
}

fn values_in(text: &str) -> Result<Vec<Named<'_>>, Error> {
    let (mut values, mut at, mut line, mut name_start) = (Vec::new(), 0, 1, 0);
    let bytes = text.as_bytes();
    let mut unclosed = 0;
    while at < bytes.len() && unclosed < 20 {
        let is_vector = bytes[at] == b'(' && opens_vector(text, at);
        if bytes[at] == b'\n' {
            // A console shows the name of a value on the line before it.
            let is_echo =
                text[name_start..at].starts_with(['>', 'I']) && !text[name_start..at].contains(['=', '(', '\n']);
            (line, name_start) = (line + 1, if is_echo { name_start } else { at + 1 });
        } else if matches!(bytes[at], b'[' | b'{') || is_vector {
            let rest = &text[at..];
            if let Some(length) = literal::extent(rest).map_err(|error| error.on_line(line))? {
                let value = Value { text: &rest[..length], line };
                values.push(Named { name: &text[name_start..at], value });
                line += literal::line_ends(value.text);
                at += length;
                name_start = at;
                continue;
            }
            if literal::opens(rest)
                || rest[1..].trim_start().starts_with(|letter: char| letter.is_ascii_digit())
                    && values.len() < 2
                    && rest.len() > 8
                    && !text[name_start..at].contains([',', '\t'])
            {
                return Err(Error::new(
                    "unclosed",
                    "A bracket that opens here is never closed. Copy the text to its end.",
                )
                .on_line(line));
            }
            unclosed += 1;
        }
        at += 1;
    }
    Ok(values)
}

pub(super) fn is_flat(value: Value) -> bool {
    value.is_list() && value.first().is_some_and(Value::is_plain) && !is_table(value)
}

/// A list of lists or of records, or numbers whose rows end in semicolons or line ends.
pub(super) fn is_table(value: Value) -> bool {
    let Some(first) = value.first().filter(|_| value.is_list()) else { return false };
    if !first.is_plain() {
        return true;
    }
    let mut items = value.items().take(MOST_LINES * MOST_LINES).skip(1);
    let Some(width) = items.by_ref().take(MOST_LINES).position(|item| item.starts_row).map(|last| last + 1) else {
        return false;
    };
    is_number(first.text)
        && (value.text.contains(';')
            || width > 1
                && 1 + items.filter(|item| item.starts_row).count() + 1 == width
                && value.items().count() == width * width)
}

/// The one list beside a matrix that has a distinct name for each of its rows.
fn class_names(lists: &[Named], table: Value) -> Vec<String> {
    let is_names =
        |list: &&Named| words::any_in("labels,classes,names,columns,index,categories", &words::words(list.name));
    let mut found = lists.iter().filter(is_names).map(|list| strings(list.value));
    let names = found.next().filter(|first| found.all(|other| other == *first));
    names.filter(|names| names.len() == table.items().count()).unwrap_or_default()
}

pub(super) fn strings(list: Value) -> Vec<String> {
    list.items().take(MOST_LINES).map(|item| item.value.plain().into_owned()).collect()
}

pub(super) fn grid_of(table: Value) -> Result<Grid, Error> {
    let mut grid = Grid::new(Separator::Brackets);
    let mut line = table.line;
    for item in table.items() {
        if item.value.is_plain() {
            if item.starts_row {
                grid.end_row(line);
            }
            push(&mut grid, item.value)?;
            line = item.value.line;
            continue;
        }
        for cell in item.value.items() {
            push(&mut grid, cell.value)?;
        }
        grid.end_row(item.value.line);
    }
    grid.end_row(line);
    Ok(grid)
}

pub(super) fn push(grid: &mut Grid, value: Value) -> Result<(), Error> {
    if screen::is_ellipsis(value.text) {
        return Err(screen::truncated(value.line));
    }
    if !value.is_plain() {
        let message =
            "These are several matrices, such as one for each label, not one confusion matrix. Paste one of them.";
        return Err(Error::new("several-matrices", message).on_line(value.line));
    }
    grid.push(&value.plain());
    Ok(())
}

/// The counts of a grid that holds nothing else.
pub(super) fn counts(grid: &Grid) -> Result<Vec<Vec<f64>>, Error> {
    check_size(grid.height())?;
    let is_square = (0..grid.height()).any(|row| grid.row(row).len() == grid.height());
    let width = if is_square { grid.height() } else { grid.row(0).len() };
    check_size(width)?;
    let mut counts = Vec::new();
    for index in 0..grid.height() {
        let row = grid.row(index);
        if row.len() != width {
            return Err(ragged(index, row.len(), width).on_line(row.line));
        }
        let mut cells = Vec::with_capacity(width);
        for (column, cell) in row.cells().enumerate() {
            cells.push(number::count(cell, Decimal::Point, row.line, &|| {
                format!("row {}, column {}", index + 1, column + 1)
            })?);
        }
        counts.push(cells);
    }
    Ok(counts)
}

pub(super) fn read_table(mut table: Value, names: &[String], text: &str, choice: Option<ColumnChoice>) -> Attempt {
    while let Some(only) = table.first().filter(|&only| table.items().nth(1).is_none() && is_table(only)) {
        table = only;
    }
    if table.first().is_some_and(Value::is_object) {
        return object::read_records(&table.items().map(|item| item.value).collect::<Vec<_>>(), text, choice);
    }
    read_rows(&grid_of(table)?, names, text, choice)
}

fn read_rows(grid: &Grid, names: &[String], text: &str, choice: Option<ColumnChoice>) -> Attempt {
    let Some(first) = grid.get(0) else { return Ok(None) };
    let is_numeric =
        first.cells().take(MOST_LINES).all(|cell| is_number(cell) || number::is_nil(cell) && !cell.is_empty());
    if !is_numeric && let Some(found) = object::read_grid(grid, text, choice)? {
        return Ok(Some(found));
    }
    if first.len() != grid.height()
        && let Some(found) = labels::read_unheaded(grid, choice)?
    {
        return Ok(Some(found));
    }
    let mut found = of_counts(counts(grid)?, names, text)?;
    if let Some(Found::Matrix(reading)) = &mut found
        && (0..grid.height())
            .any(|row| grid.row(row).cells().any(|cell| !number::is_digits(cell) && number::is_nil(cell)))
    {
        reading.notes.push(Note::empty_cells());
    }
    Ok(found)
}

fn of_counts(counts: Vec<Vec<f64>>, names: &[String], text: &str) -> Attempt {
    let axes = axes::from_statement(text).unwrap_or(Axes::Assumed(ROWS_ASSUMED));
    let mut crosstab = Crosstab::new(names.to_vec(), Vec::new(), counts, axes);
    crosstab.notes.extend(super::margins::perhaps_totals(&crosstab.counts));
    Crosstab { positive: positive::named_in(text), ..crosstab }.found()
}

/// Reads lists of plain values: the labels of two columns, the rows of a matrix, or a whole one.
fn read_flat(lists: &[Named], text: &str, choice: Option<ColumnChoice>) -> Attempt {
    let lists: Vec<Named> = lists.iter().copied().filter(|list| list.value.items().nth(1).is_some()).collect();
    if let [list] = lists[..] {
        return read_filled_by_column(list, text);
    }
    if let Some(found) = read_labels(&lists, choice)? {
        return Ok(Some(found));
    }
    if !(2..=MOST_LINES).contains(&lists.len()) {
        return Ok(None);
    }
    let mut grid = Grid::new(Separator::Brackets);
    for list in &lists {
        for item in list.value.items() {
            push(&mut grid, item.value)?;
        }
        grid.end_row(list.value.line);
    }
    if grid.height() == 2 && grid.row(0).len() > 2 {
        return labels::read_lists(&grid, false, choice);
    }
    // Words before each list would name the rows, or show that these are not rows at all.
    let are_rows = lists.iter().skip(1).all(|list| !list.name.contains(char::is_alphabetic)) && !text.contains("cbind");
    if are_rows && grid.row(0).cells().all(is_number) { of_counts(counts(&grid)?, &[], text) } else { Ok(None) }
}

/// Reads the lists whose names say that they are labels or scores.
pub(super) fn read_labels(lists: &[Named], choice: Option<ColumnChoice>) -> Attempt {
    let mut grid = Grid::new(Separator::Brackets);
    let longest = lists.iter().take(MOST_LINES).map(|list| list.value.text.len()).max().unwrap_or(0);
    for list in lists.iter().take(MOST_LINES) {
        let name = list
            .name
            .split(['=', ':', '<', '\n'])
            .next()
            .unwrap_or("")
            .trim_matches([' ', '\t', ',', ';', '>', '"', '\'']);
        let is_sure = words::role(name).is_some() || words::is_score(name);
        if !is_sure
            && (words::faint_role(name).is_none()
                || lists.len() > 2 && list.value.text.len() * 8 < longest
                || lists.iter().any(|other| words::role(other.name) == words::faint_role(name)))
        {
            continue;
        }
        grid.push(name);
        for item in list.value.items() {
            push(&mut grid, item.value)?;
        }
        grid.end_row(list.value.line);
    }
    if grid.height() < 2 { Ok(None) } else { labels::read_lists(&grid, true, choice) }
}

/// R's `matrix(c(…))` and Spark's `DenseMatrix(…)` list their cells column by column, unless told otherwise.
fn read_filled_by_column(list: Named, text: &str) -> Attempt {
    let cells = list.value.items().count();
    let side = cells.isqrt();
    if !list.name.to_ascii_lowercase().contains("matrix(") || side * side != cells {
        return Ok(None);
    }
    let after = text.rsplit_once(list.value.text).map_or("", |(_, after)| after.lines().next().unwrap_or(""));
    let arguments = words::all_words(after);
    if words::any_in("dimnames", &arguments) {
        return Ok(None);
    }
    let by_row = words::any_in("true,t", &arguments) || list.name.contains("Dense") && arguments == ["1"];
    let mut grid = Grid::new(Separator::Brackets);
    for (index, item) in list.value.items().enumerate() {
        push(&mut grid, item.value)?;
        if (index + 1) % side == 0 {
            grid.end_row(item.value.line);
        }
    }
    if grid.height() < side {
        return Ok(None);
    }
    of_counts(counts(&if by_row { grid } else { grid.transposed(0) })?, &[], text)
}
