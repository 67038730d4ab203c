//! Finds the tables whose row names come back as column names, and reads the last of them.

use super::axes::Titles;
use super::block::Block;
use super::grid::{Grid, Row, Separator};
use super::names::{Names, loose};
use super::number::{is_figure, is_nil, is_number};
use super::{Attempt, Note, screen, words};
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
    let mut tables: Vec<Block> = Vec::new();
    let (mut header, mut tries, mut table_end) = (0, 0, 0);
    let mut previous = None;
    while header < grid.height() && tries < MOST_TRIES {
        let row = grid.row(header);
        let shape = Some(shape(row));
        let is_new = shape != previous || row.after_gap || header == table_end || !row.cells().any(is_figure);
        previous = shape;
        header += 1;
        if !is_new || row.len() > MOST_LINES || !(0..3).any(starts_counts_after(grid, header)) {
            continue;
        }
        let Some(layout) = best_layout(grid, header - 1) else {
            tries += 1;
            continue;
        };
        (header, table_end) = (layout.body.end, layout.body.end);
        let block = layout.block(grid);
        match tables.last_mut() {
            Some(table) if table.is_continued_by(&block) => table.extend(block),
            _ => tables.push(block),
        }
    }
    tables.retain(|table| table.shared_names() > 0);
    // A table with one name in common may be a coincidence, so it gives way to one with more.
    if tables.iter().any(|table| table.shared_names() > 1) {
        tables.retain(|table| table.shared_names() > 1);
    }
    let several = Note::several_matrices(tables.len());
    let Some(table) = tables.pop() else { return Ok(None) };
    let mut crosstab = table.crosstab(grid, text)?;
    crosstab.notes.extend(several);
    crosstab.found()
}

fn starts_counts_after(grid: &Grid, first: usize) -> impl Fn(usize) -> bool {
    move |offset| grid.get(first + offset).is_some_and(|row| row.cells().any(is_figure))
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
        let head = grid.row(header);
        let names: Vec<&str> = head.cells().skip(label + 1 - shift).filter(|name| !name.is_empty()).collect();
        let corner = if label >= shift { head.cell(label - shift) } else { "" };
        if names.is_empty()
            || is_number(corner)
            || words::margin(corner).is_some() && names.iter().all(|name| is_figure(name))
        {
            return None;
        }
        let mut known = Names::default();
        for name in &names {
            known.add(&loose(name));
        }
        let is_known = |row: Row| !row.cell(label).is_empty() && known.find(&loose(row.cell(label))).is_some();
        let figures = |row: Row| row.cells().skip(label + 1).filter(|cell| is_figure(cell)).count();
        let others = |row: Row| {
            row.cells().skip(label + 1).filter(|cell| !is_nil(cell) && !screen::is_ellipsis(cell)).count()
                - figures(row)
        };

        let is_title =
            |row: Row| figures(row) == 0 && (grid.separator == Separator::Spaces || !is_known(row) || others(row) > 0);
        let start = (header + 1..grid.height()).take(3).find(|&row| !is_title(grid.row(row)))?;
        // Where a skipped row has the names too, it is the header and this one a title.
        if (header + 1..start).any(|row| grid.row(row).cells().skip(label + 1).any(|cell| !is_type(cell))) {
            return None;
        }
        let (mut end, mut matches, mut seen, mut repeats) = (start, 0, Names::default(), 0);
        let (mut all_figures, mut all_others) = (0, 0);
        while let Some(row) = grid.get(end).filter(|_| end - start < MOST_LINES) {
            let (name, numbers, texts) = (row.cell(label), figures(row), others(row));
            let (is_class, is_repeat) = (is_known(row), seen.find(name).is_some());
            let is_spaced = end < start + 2 || grid.row(end - 1).after_gap;
            let fits = numbers > texts
                && row.width() > label + 1
                && (numbers * 2 > names.len() || row.len() >= head.len() + shift);
            let belongs = if is_class && !is_repeat {
                numbers > 0
                    || texts == 0 && grid.separator != Separator::Spaces
                    || !row.after_gap && row.width() == head.width() + shift
            } else {
                let is_header = name.is_empty()
                    && row
                        .cells()
                        .skip(label + 1)
                        .any(|cell| known.find(cell).is_some() || grid.separator == Separator::Spaces)
                    && (row.after_gap || grid.separator == Separator::Spaces);
                (fits || screen::is_ellipsis(name))
                    && !is_header
                    && (!row.after_gap
                        || is_spaced
                            && !is_repeat
                            && row.width() == grid.row(start).width()
                            && !is_header_again(row, head))
                    && !is_header_again(row, head)
            };
            if !belongs {
                break;
            }
            matches += usize::from(is_class && !is_repeat);
            repeats += usize::from(is_repeat && !name.is_empty() && words::margin(name).is_none());
            (all_figures, all_others) = (all_figures + numbers, all_others + texts);
            seen.add(name);
            end += 1;
        }
        // A block of a wrapped table may hold only a margin, or classes that no row has.
        let may_continue = grid.separator == Separator::Spaces
            && label == 0
            && head.cell(0).is_empty() | (start > header + 1 || header > 0);
        let is_list = repeats > 0
            || grid.separator != Separator::Spaces
                && matches < 2
                && header > 0
                && !head.after_gap
                && grid.row(header - 1).len() == head.len()
                && grid.row(header - 1).filled() == head.len();
        ((matches > 0 || may_continue && end > start + 1 && header > end - start)
            && !is_list
            && all_figures > all_others)
            .then_some(Self { header, shift, label, body: start..end, matches })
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

fn is_header_again(row: Row, head: Row) -> bool {
    !head.cell(0).is_empty() && row.cell(0) == head.cell(0) && row.after_gap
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
