//! Finds blocks of numbers that have no names, or names that do not come back on the other axis.

use std::ops::Range;

use super::axes::Titles;
use super::block::{Block, ragged};
use super::grid::{Grid, Row, Separator};
use super::names::{Names, loose};
use super::number::{is_figure, is_nil, is_number};
use super::table::{MOST_LINES, MOST_TRIES, titles_above};
use super::{Attempt, Note, screen, words};
use crate::Error;
use crate::matrix::check_size;

pub(super) fn read(grid: &Grid, text: &str) -> Attempt {
    let (mut readings, mut refusal, mut largest) = (Vec::new(), None, 0);
    let mut start = 0;
    for _ in 0..MOST_TRIES {
        let Some(run) = next_run(grid, start) else { break };
        start = run.end;
        let is_all = run.len() == grid.height();
        if run.len() < 2 && !(is_all && grid.row(0).len() == 1) {
            continue;
        }
        match block(grid, &run).and_then(|block| block.crosstab(grid, text)?.reading()) {
            Ok(reading) => readings.push((run.len(), reading)),
            Err(error) if error.code == "report" && refusal.is_some() => {}
            Err(error) if run.len() > largest => {
                largest = if error.code == "report" { 0 } else { run.len() };
                refusal = Some(error);
            }
            Err(_) => {}
        }
    }
    // A small block that can be read does not stand in for a larger one that cannot.
    readings.retain(|(rows, _)| *rows >= largest);
    let most = readings.iter().map(|(rows, _)| *rows).max();
    readings.retain(|(rows, _)| Some(*rows) == most);
    let several = Note::several_matrices(readings.len());
    let Some((_, mut reading)) = readings.pop() else { return refusal.map_or(Ok(None), Err) };
    reading.notes.extend(several);
    Ok(Some(super::Found::Matrix(reading)))
}

/// How many cells of text come before the numbers of a row that is mostly numbers.
fn lead(row: Row, alone: bool) -> Option<usize> {
    let first = row.cells().position(is_figure)?;
    let lead = (0..first).rfind(|&column| !is_nil(row.cell(column))).map_or(0, |last| last + 1);
    let (mut figures, mut texts) = (0, 0);
    for cell in (first..row.len()).map(|column| row.cell(column)) {
        if is_figure(cell) {
            figures += 1;
        } else if !is_nil(cell) {
            texts += 1;
        }
    }
    let names = row.cells().take(lead).filter(|cell| !cell.is_empty()).count();
    ((row.len() > lead + 1 || lead == 0 && !alone) && figures >= texts && names <= 2).then_some(lead)
}

/// The next rows of numbers that belong together.
fn next_run(grid: &Grid, from: usize) -> Option<Range<usize>> {
    let start = (from..grid.height()).find(|&row| lead(grid.row(row), grid.height() > 1).is_some())?;
    let first = grid.row(start);
    let first_lead = lead(first, false)?;
    let mut end = start + 1;
    while let Some(row) = grid.get(end) {
        let Some(lead) = lead(row, false) else { break };
        let is_square = end - start >= first.width() - first_lead;
        let is_apart = row.after_gap && (is_square || row.width() != first.width());
        if is_apart || (lead == 0) != (first_lead == 0) && (is_square || end == start + 1 && row.len() != first.len()) {
            break;
        }
        end += 1;
    }
    Some(start..end)
}

fn block<'a>(grid: &'a Grid, run: &Range<usize>) -> Result<Block<'a>, Error> {
    let first = grid.row(run.start);
    if run.len() > MOST_LINES || first.len() > MOST_LINES {
        check_size(MOST_LINES)?;
    }
    let mut rows: Vec<Row> = run.clone().map(|row| grid.row(row)).collect();
    let is_rate = |cell: &str| {
        words::margin(cell).is_some_and(|margin| margin != words::Margin::Total) && !words::is_everyday(cell)
    };
    if rows.iter().all(|row| row.cells().take(2).any(is_rate)) {
        return Err(screen::scores_only());
    }
    let leads: Vec<usize> = rows.iter().map(|&row| lead(row, false).unwrap_or(0)).collect();
    let is_named = leads.iter().filter(|&&lead| lead > 0).count() * 2 > rows.len();
    let indent = rows.iter().map(|row| row.cells().take_while(|cell| cell.is_empty()).count()).min().unwrap_or(0);
    let mut start = if is_named { leads.iter().copied().max().unwrap_or(0) } else { indent };
    let mut width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    if width > MOST_LINES {
        check_size(width)?;
    }

    // Numbers over the columns, with nothing or a word in the corner, are a header too.
    let is_numbered = rows.len() > 2
        && is_numbered_header(first, start.max(1), width)
        && (is_named && leads[0] == 0 || !is_named && leads[0] > 0);
    let (header, above) = if is_numbered {
        rows.remove(0);
        (Some(first), run.start)
    } else {
        let header = header_above(grid, run.start, start, width);
        (header.map(|row| grid.row(row)), header.unwrap_or(run.start))
    };
    let mut columns: Vec<String> = Vec::new();
    let mut corner = "";
    if let Some(header) = header {
        let shift = if header.cell(0).is_empty() { 0 } else { width.saturating_sub(header.width()) };
        let has_corner = shift > 0
            || header.cell(start).is_empty()
            || width - start == rows.len() + 1 && words::margin(header.cell(width - 1)).is_none();
        if !is_named && has_corner {
            start += 1;
        }
        width = width.max(header.width());
        corner = start.checked_sub(shift + 1).map_or("", |column| header.cell(column));
        columns = (start..width)
            .map(|column| column.checked_sub(shift).map_or("", |column| header.cell(column)).into())
            .collect();
        let rates = columns
            .iter()
            .filter(|name| words::margin(name).is_some_and(|margin| margin != words::Margin::Total))
            .count();
        if rates * 2 > columns.len() {
            return Err(screen::scores_only());
        }
    }
    let has_row_names = start > indent || is_named;
    let label = start.saturating_sub(1);
    let mut titles =
        if has_row_names || header.is_some() { titles_above(grid, above, label) } else { Titles::default() };
    titles.either.push(corner.into());
    if grid.separator != Separator::Spaces || !titles.above.is_empty() {
        titles.beside.push(corner.into());
    }
    if header.is_none() {
        titles.above.clear();
        check_even(&rows, start, grid.separator)?;
        if width < start + rows.len()
            && rows.iter().all(|row| row.len() == start + rows.len())
            && grid.separator == Separator::Tab
            && rows.len() == width - start + 1
            && rows[rows.len() - 1].filled() > 0
            && has_blank(&rows, start, width)
        {
            width += 1;
        }
    }
    titles.beside.extend(rows.iter().flat_map(|row| row.cells().take(label)).map(String::from));
    let mut block = Block::new(titles);
    block.columns = columns;
    let places: Vec<usize> = (start..width).collect();
    for row in rows {
        block.rows.extend(has_row_names.then(|| row.cell(label).trim_end_matches(':').into()));
        block.push_cells(row, &places);
    }
    if block.columns.is_empty() && Names::of(&block.rows, loose).len() < block.rows.len() {
        return Err(Error::new("duplicate-name", "Two rows have the same name.").on_line(first.line));
    }
    Ok(block)
}

fn has_blank(rows: &[Row], start: usize, width: usize) -> bool {
    rows.iter().any(|row| (start..width).any(|column| row.cell(column).is_empty()))
}

fn is_numbered_header(row: Row, start: usize, width: usize) -> bool {
    let start = start.saturating_sub(width.saturating_sub(row.width()));
    let numbers: Vec<Option<usize>> = (start..row.width()).map(|column| row.cell(column).parse().ok()).collect();
    matches!(numbers[..], [Some(0 | 1), _, ..]) && numbers.windows(2).all(|pair| pair[0].map(|n| n + 1) == pair[1])
}

/// The row that has a name over each column of numbers.
fn header_above(grid: &Grid, body: usize, start: usize, width: usize) -> Option<usize> {
    let mut index = body.checked_sub(1)?;
    if start > 0 && index > 0 && grid.row(index).width() == 1 && grid.row(index - 1).width() == width {
        index -= 1;
    }
    let row = grid.row(index);
    let names =
        row.cells().skip(start.min(row.width().saturating_sub(width - start))).filter(|cell| !cell.is_empty()).count();
    let fits = row.width() <= width + 1
        && (names == width - start || names + 1 == width - start && names >= 2 && names + 1 > body_height(grid, body));
    let words = words::all_words(&row.cells().collect::<Vec<_>>().join(" "));
    let is_caption = words::any_in("confusion,matrix,rows,columns,vs,results,epoch,fold,model,set", &words)
        || row.cells().any(|cell| cell.ends_with([':', '=']) || cell.starts_with(['#', '>']))
        || grid.separator == Separator::Spaces
            && (row.cells().any(is_number) || grid.row(body).after_gap && start == 0);
    (fits && !is_caption).then_some(index)
}

fn body_height(grid: &Grid, body: usize) -> usize {
    next_run(grid, body).map_or(0, |run| run.len())
}

/// Without a header, only the other rows show how many numbers a row should have.
fn check_even(rows: &[Row], start: usize, separator: Separator) -> Result<(), Error> {
    let has_blanks = rows.iter().any(|row| (start..row.width()).any(|column| row.cell(column).is_empty()));
    if separator == Separator::Tab && has_blanks || rows.iter().all(|row| row.len() == rows[0].len()) {
        return Ok(());
    }
    let length = |row: &Row| row.width().saturating_sub(start);
    let usual = if rows.iter().any(|row| length(row) == rows.len()) { rows.len() } else { length(&rows[0]) };
    match rows.iter().position(|row| length(row) != usual) {
        Some(odd) => Err(ragged(odd, length(&rows[odd]), usual).on_line(rows[odd].line)),
        None => Ok(()),
    }
}
