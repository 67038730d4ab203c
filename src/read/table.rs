//! Finds the tables whose row names come back as column names, and reads the last of them.

use super::axes::Titles;
use super::block::Block;
use super::grid::{Grid, Row, Separator};
use super::heading::Heading;
use super::labels::MOST_TITLES;
use super::names::{Names, loose};
use super::number::{is_figure, is_number};
use super::{Attempt, Note, gutters, words};
use crate::Error;
use crate::matrix::MOST_CLASSES;

/// A table's rows or columns: its classes, and room for margins and for one class too many.
pub(super) const MOST_LINES: usize = MOST_CLASSES + 50;
/// The row names may follow this many columns of titles, ids or blanks.
const MOST_INDENT: usize = 4;
/// How many rows may be tried as a header in vain, which keeps the search linear.
pub(super) const MOST_TRIES: usize = 300;

/// Where a table lies in a grid.
struct Layout {
    header: usize,
    /// How many cells the header lacks at its start.
    shift: usize,
    /// The column of the row names.
    label: usize,
    body: std::ops::Range<usize>,
    /// How many row names are column names.
    matches: usize,
}

pub(super) fn read(grid: &Grid, text: &str) -> Attempt {
    let mut tables = find_all(grid);
    // A table with one name in common may be a coincidence, so it gives way to one with more.
    let enough = tables.iter().map(|(table, _)| table.shared_names()).max().unwrap_or(0).clamp(1, 2);
    tables.retain(|(table, _)| table.shared_names() >= enough);
    let several = Note::several_matrices(tables.len());
    let Some((table, end)) = tables.pop() else { return Ok(None) };
    if let Some(row) = grid.get(end).filter(|&row| table.misses(row)) {
        return Err(Error::new("ragged", "This row's counts do not line up with the columns.").on_line(row.line));
    }
    let mut crosstab = table.crosstab(grid, text)?;
    crosstab.notes.extend(several);
    crosstab.found()
}

/// Each table, with the blocks of a wrapped one joined, and the row after its last.
fn find_all(grid: &Grid) -> Vec<(Block<'_>, usize)> {
    let mut tables: Vec<(Block, usize)> = Vec::new();
    let (mut header, mut tries) = (0, 0);
    while header < grid.height() && tries < MOST_TRIES {
        let last_end = tables.last().map(|(_, end)| *end);
        let is_tried = may_be_header(grid, header, last_end == Some(header));
        let layout = if is_tried { best_layout(grid, header) } else { None };
        let is_unmatched = layout.as_ref().is_none_or(|layout| layout.matches == 0);
        if is_unmatched && (is_tried || header < MOST_TITLES) && heads_labels(grid, header) {
            header = (header + 2..grid.height()).find(|&row| grid.row(row).after_gap).unwrap_or(grid.height());
            continue;
        }
        let Some(layout) = layout else {
            (header, tries) = (header + 1, tries + usize::from(is_tried));
            continue;
        };
        let block = layout.block(grid);
        if let Some((table, end)) = tables.iter_mut().rev().take(4).find(|(table, _)| table.is_continued_by(&block)) {
            table.extend(block);
            (header, *end) = (layout.body.end, layout.body.end);
            continue;
        }
        tries += usize::from(layout.matches == 0 || tables.len() > MOST_TRIES);
        header = if layout.matches > 0 { layout.body.end } else { header + 1 };
        // The first block of a wrapped table may hold only classes that no row has.
        if layout.matches > 0 || grid.separator == Separator::Spaces && layout.label == 0 {
            tables.push((block, layout.body.end));
        }
    }
    tables
}

/// Whether the rows below are samples. Among many of them, a few may look like a table by chance.
fn heads_labels(grid: &Grid, header: usize) -> bool {
    let head = grid.row(header);
    let Some(first) = grid.get(header + 1) else { return false };
    let names: Vec<&str> = head.cells().filter(|name| !name.is_empty()).collect();
    let is_under = |column: usize| head.cell(column).is_empty() || !first.cell(column).is_empty();
    let fits = first.len() == head.len() && (0..head.len()).all(is_under);
    fits && (first.width() == head.width() || is_figure(first.cell(first.len() - 1))) && gutters::name_both_axes(&names)
}

/// A quick test that spares most rows of a long list the full one.
fn may_be_header(grid: &Grid, index: usize, follows_table: bool) -> bool {
    let row = grid.row(index);
    let has_figures = |row: Row| row.cells().any(is_figure);
    if row.len() > MOST_LINES || !(index + 1..grid.height()).take(3).any(|below| has_figures(grid.row(below))) {
        return false;
    }
    if index == 0 || row.after_gap || follows_table || !has_figures(row) {
        return true;
    }
    let above = grid.row(index - 1);
    let goes_on = above.len() == row.len() && is_figure(above.cell(above.len() - 1));
    !goes_on && shape(above) != shape(row)
}

/// The length of a row and the kinds of its first cells. A header differs in these from the row above it.
fn shape(row: Row) -> (usize, u32) {
    let kind = |cell: &str| if cell.is_empty() { 0 } else { 1 + u32::from(is_figure(cell)) };
    (row.len(), row.cells().take(6).fold(0, |kinds, cell| kinds * 3 + kind(cell)))
}

fn best_layout(grid: &Grid, header: usize) -> Option<Layout> {
    let head = grid.row(header);
    let first = (header + 1..grid.height()).take(3).map(|row| grid.row(row)).find(|row| row.cells().any(is_figure))?;
    let lacking = first.width().saturating_sub(head.width());
    let mut best: Option<Layout> = None;
    let indent = first.cells().take_while(|cell| cell.is_empty()).count();
    for label in indent..(indent + MOST_INDENT).min(first.len()) {
        for shift in [0, lacking].into_iter().take(1 + usize::from(lacking > 0 && lacking <= label + 1)) {
            let layout = Layout::at(grid, header, shift, label);
            if layout.as_ref().map(|layout| layout.matches) > best.as_ref().map(|best| best.matches) {
                best = layout;
            }
        }
    }
    best
}

impl Layout {
    fn at(grid: &Grid, header: usize, shift: usize, label: usize) -> Option<Self> {
        let heading = Heading::new(grid, header, shift, label)?;
        let start = (header + 1..grid.height()).take(3).find(|&row| !heading.is_title(grid.row(row)))?;
        // Where a skipped row has names too, it is the header and this one a title.
        if (header + 1..start).any(|row| grid.row(row).cells().skip(label + 1).any(|cell| !is_type(cell))) {
            return None;
        }
        let (mut end, mut seen, mut classes) = (start, Names::default(), Names::default());
        let (mut figures, mut texts, mut has_empty_row) = (0, 0, false);
        while let Some(row) = grid.get(end).filter(|_| end - start < MOST_LINES) {
            let (name, content) = (row.cell(label), heading.content(row));
            let is_repeat = !name.is_empty() && seen.find(name).is_some();
            let is_class = heading.knows(name) && !is_repeat;
            let is_spaced = (end < start + 2 || grid.row(end - 1).after_gap) && row.width() == grid.row(start).width();
            let is_apart = row.after_gap && (is_repeat || !is_spaced);
            if !(if is_class {
                heading.holds_class(row, content)
            } else {
                !is_apart && heading.holds_other(row, content)
            }) {
                break;
            }
            if is_repeat && words::margin(name).is_none() {
                return None;
            }
            if is_class {
                classes.add(&loose(name));
            }
            seen.add(name);
            (figures, texts, end) = (figures + content.figures, texts + content.texts, end + 1);
            has_empty_row |= content.figures == 0;
        }
        let matches = classes.len();
        let is_unnamed = |column: usize| grid.row(header).cell(column - shift).is_empty();
        if matches < 2 && (label + 1..grid.row(start).width()).any(is_unnamed) {
            return None;
        }
        let is_sure = matches == heading.known.len() || matches > 1 && matches * 2 > heading.known.len();
        let is_clean = matches > 1 || texts == 0 && !has_empty_row;
        (figures > texts && (is_sure || is_clean && !heading.is_doubtful(&classes))).then_some(Self {
            header,
            shift,
            label,
            body: start..end,
            matches,
        })
    }

    fn block<'a>(&self, grid: &'a Grid) -> Block<'a> {
        let head = grid.row(self.header);
        let over = |row: Row<'a>, column: usize| column.checked_sub(self.shift).map_or("", |column| row.cell(column));
        let above = self.header.checked_sub(1).map(|row| grid.row(row));
        let rows: Vec<Row> = self.body.clone().map(|row| grid.row(row)).collect();
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(0).max(head.width() + self.shift);

        let mut block = Block::new(self.titles(grid));
        let mut columns = Vec::new();
        for column in self.label + 1..width {
            // A merged cell leaves "Total" one row above the other names.
            let merged = above.map(|row| row.cell(column)).filter(|name| words::margin(name).is_some());
            let name = Some(over(head, column)).filter(|name| !name.is_empty()).or(merged).unwrap_or("");
            if !name.is_empty() || rows.iter().any(|row| is_figure(row.cell(column))) {
                block.columns.push(name.into());
                columns.push(column);
            }
        }
        for row in rows {
            let merged = row.cells().take(self.label).filter(|name| words::margin(name).is_some()).last();
            let name = Some(row.cell(self.label)).filter(|name| !name.is_empty()).or(merged).unwrap_or("");
            block.rows.push(name.into());
            block.push_cells(row, &columns);
        }
        block
    }

    fn titles(&self, grid: &Grid) -> Titles {
        let mut titles = titles_above(grid, self.header, self.label);
        let filled = |row: Row, cells: usize| -> Vec<String> {
            row.cells().take(cells).filter(|cell| !cell.is_empty()).map(String::from).collect()
        };
        let corner = filled(grid.row(self.header), self.label + 1 - self.shift);
        titles.either.extend(corner.clone());
        let below: Vec<String> = (self.header + 1..self.body.start)
            .flat_map(|row| filled(grid.row(row), self.label + 1))
            .filter(|cell| !is_type(cell))
            .collect();
        if !below.is_empty() {
            // pandas puts the columns' title in the corner, and the rows' on a line of its own.
            titles.above.extend(corner);
            titles.beside.extend(below);
        } else if corner.len() == 2 && corner.iter().all(|title| words::role(title).is_some()) {
            titles.either.push(corner.join("\\"));
        } else if grid.separator != Separator::Spaces || !titles.above.is_empty() {
            // In aligned text a lone word in the corner may be either title.
            titles.beside.extend(corner);
        }
        for row in self.body.clone() {
            titles
                .beside
                .extend(filled(grid.row(row), self.label).into_iter().filter(|cell| words::margin(cell).is_none()));
        }
        titles
    }
}

/// Whether a cell under a column's name is empty or gives its type, as polars and tibbles do.
pub(super) fn is_type(cell: &str) -> bool {
    let types = ",---,str,cat,enum,bool,i8,i16,i32,i64,u8,u16,u32,u64,f32,f64,<chr>,<fct>,<int>,<dbl>,<lgl>,<ord>,<char>,<num>,<fctr>";
    words::is_in(types, cell)
}

/// The titles in the rows just above `header`, for a table whose row names are in column `label`.
pub(super) fn titles_above(grid: &Grid, header: usize, label: usize) -> Titles {
    let mut titles = Titles::default();
    for index in (header.saturating_sub(2)..header).rev() {
        let row = grid.row(index);
        if row.cells().any(is_number) {
            break;
        }
        let is_adjacent = index + 1 == header && !grid.row(header).after_gap;
        let has_title_above = row.cells().skip(label + 1).any(|cell| !cell.is_empty());
        for (column, cell) in row.cells().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            titles.either.push(cell.into());
            if column > label {
                titles.above.push(cell.into());
            } else if has_title_above && is_adjacent {
                titles.beside.push(cell.into());
            }
        }
    }
    titles
}
