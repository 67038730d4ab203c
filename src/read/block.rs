//! A table cut out of a grid, still as text, and the steps from it to counts with axes.

use super::axes::{self, Axes, ROWS_ASSUMED, Titles};
use super::crosstab::Crosstab;
use super::grid::{Grid, Row, Separator};
use super::names::{self, Names, loose};
use super::number::{self, Marks};
use super::reading::quoted;
use super::words::Role;
use super::{Note, margins, positive, screen};
use crate::Error;
use crate::matrix::{MOST_CLASSES, Outcome, check_size};

pub(super) struct Block<'a> {
    /// Empty where the axis has no names.
    pub(super) rows: Vec<String>,
    pub(super) columns: Vec<String>,
    titles: Titles,
    lines: Vec<Line<'a>>,
}

struct Line<'a> {
    number: usize,
    cells: Vec<&'a str>,
    /// The first of its cells that lies past the end of the row in the text.
    cut_at: Option<usize>,
}

impl<'a> Block<'a> {
    pub(super) fn new(titles: Titles) -> Self {
        Self { rows: Vec::new(), columns: Vec::new(), titles, lines: Vec::new() }
    }

    pub(super) fn push_cells(&mut self, row: Row<'a>, columns: &[usize]) {
        let cut_at = columns.iter().position(|&column| column >= row.len());
        self.lines.push(Line {
            number: row.line,
            cells: columns.iter().map(|&column| row.cell(column)).collect(),
            cut_at,
        });
    }

    pub(super) fn shared_names(&self) -> usize {
        let known = Names::of(&self.columns, loose);
        self.rows.iter().filter(|name| !name.is_empty() && known.find(&loose(name)).is_some()).count()
    }

    /// Whether the row after the table has counts for a class that the table lacks a row for.
    pub(super) fn misses(&self, row: Row) -> bool {
        let is_missing = |cell: &str| {
            !number::is_number(cell)
                && self.columns.iter().any(|name| name == cell)
                && !self.rows.iter().any(|name| name == cell)
        };
        !row.after_gap
            && row.cells().any(number::is_figure)
            && row
                .cells()
                .take(4)
                .any(|cell| !cell.is_empty() && super::words::margin(cell).is_none() && is_missing(cell))
    }

    /// Whether `next` holds further columns of the same rows.
    pub(super) fn is_continued_by(&self, next: &Self) -> bool {
        self.rows == next.rows
            && self.columns.len() <= MOST_CLASSES
            && !next.columns.iter().any(|name| self.columns.contains(name))
    }

    pub(super) fn extend(&mut self, mut next: Self) {
        for (line, mut more) in self.lines.iter_mut().zip(next.lines) {
            line.cut_at = line.cut_at.or(more.cut_at.map(|cut| cut + line.cells.len()));
            line.cells.append(&mut more.cells);
        }
        self.columns.append(&mut next.columns);
    }

    pub(super) fn crosstab(self, grid: &Grid, text: &str) -> Result<Crosstab, Error> {
        let mut notes = Vec::new();
        let mut marks = Marks::default();
        for line in &self.lines {
            for cell in &line.cells {
                marks.see(cell, line.number);
            }
        }
        let decimal = marks.settle(grid.separator, &mut notes)?;
        let value = |cell: &&str| number::parse(number::figure(cell).0, decimal).unwrap_or(f64::NAN);
        let values: Vec<Vec<f64>> = self.lines.iter().map(|line| line.cells.iter().map(value).collect()).collect();
        let mut margins = margins::find(&self.rows, &self.columns, &values);
        if margins.rows.is_empty() || margins.columns.is_empty() {
            return Err(screen::scores_only());
        }
        check_size(margins.rows.len().max(margins.columns.len()))?;
        self.check_complete(&margins.rows, &margins.columns, grid.separator)?;

        let (mut counts, mut blanks) = (Vec::new(), 0);
        for &row in &margins.rows {
            let line = &self.lines[row];
            let mut cells = Vec::with_capacity(margins.columns.len());
            for &column in &margins.columns {
                let mut count = values[row][column];
                if count.is_nan() || count < 0.0 {
                    count = number::count(line.cells[column], decimal, line.number, &|| self.place(row, column))?;
                    blanks += 1;
                }
                cells.push(count);
            }
            counts.push(cells);
        }
        if blanks > 0 {
            notes.push(Note::empty_cells());
        }

        let kept =
            |names: &[String], lines: &[usize]| lines.iter().filter_map(|&line| names.get(line).cloned()).collect();
        let (mut rows, mut columns): (Vec<String>, Vec<String>) =
            (kept(&self.rows, &margins.rows), kept(&self.columns, &margins.columns));
        let by_names = axes::from_names(&mut rows, &mut columns);
        notes.extend(names::fill_in_by_position(&mut rows, &mut columns));
        let marked = self.marked_outcomes(&margins.rows, &margins.columns);
        let by_words = by_names
            .or_else(|| axes::from_titles(&self.titles))
            .or_else(|| axes::from_statement(text))
            .or_else(|| axes::from_key(&self.titles, text));
        let by_numbers = marked.as_ref().map(|(_, axes)| axes.clone()).or(margins.axes);
        if let (Some(words), Some(numbers)) = (&by_words, &by_numbers)
            && words.rows() != numbers.rows()
        {
            let message = "The table's own rates or marks fit the other way round than its titles.";
            notes.push(Note { fix: Some(super::Fix::SwapAxes), ..Note::warning("orientation-conflict", message) });
        }
        let axes = by_words.or(by_numbers).unwrap_or(Axes::Assumed(ROWS_ASSUMED));
        let marked_name =
            |(class, _): (usize, Axes)| rows.get(class).cloned().unwrap_or_else(|| crate::Matrix::default_name(class));
        let positive = marked.map(marked_name).or_else(|| positive::named_in(text));
        let percentages = self.lines[margins.rows[0]].cells[margins.columns[0]].ends_with('%');
        notes.append(&mut margins.notes);
        Ok(Crosstab { positive, percentages, notes, ..Crosstab::new(rows, columns, counts, axes) })
    }

    fn place(&self, row: usize, column: usize) -> String {
        let name =
            |names: &[String], line: usize| names.get(line).map_or_else(|| (line + 1).to_string(), |name| quoted(name));
        format!("row {}, column {}", name(&self.rows, row), name(&self.columns, column))
    }

    /// Refuses a class without a name, and a row that stops short.
    fn check_complete(&self, rows: &[usize], columns: &[usize], separator: Separator) -> Result<(), Error> {
        let is_missing = |names: &[String], line: usize| names.get(line).is_some_and(String::is_empty);
        if let Some(line) = self.lines.iter().find(|line| line.cells.iter().any(|cell| screen::is_ellipsis(cell))) {
            return Err(screen::truncated(line.number));
        }
        // Editors trim the tabs of empty cells from the end of a text, or of each line.
        let has_blanks = rows.iter().any(|&row| {
            let line = &self.lines[row];
            columns.iter().any(|&column| line.cells[column].is_empty() && line.cut_at.is_none_or(|cut| column < cut))
        });
        for &row in rows {
            let line = &self.lines[row];
            let refuse = |code, message: String| Err(Error::new(code, message).on_line(line.number));
            if is_missing(&self.rows, row) {
                return refuse("empty-name", "This row has counts but no name.".into());
            }
            if columns.iter().any(|&column| is_missing(&self.columns, column) && !line.cells[column].is_empty()) {
                return refuse("ragged", "This row has a count in a column that has no name.".into());
            }
            let present = columns.iter().filter(|&&column| line.cut_at.is_none_or(|cut| column < cut)).count();
            let is_named = |&&column: &&usize| !is_missing(&self.columns, column);
            let needed = columns.iter().filter(is_named).count();
            if present < needed && !(separator == Separator::Tab && has_blanks) {
                return Err(ragged(row, present, needed).on_line(line.number));
            }
        }
        Ok(())
    }

    /// The positive class's row and the axes, where the cells of two classes are marked TP, FN and so on.
    fn marked_outcomes(&self, rows: &[usize], columns: &[usize]) -> Option<(usize, Axes)> {
        if rows.len() != 2 || columns.len() != 2 {
            return None;
        }
        let row_of = |outcome| {
            let is_marked = |&row: &usize| {
                columns.iter().any(|&column| number::figure(self.lines[row].cells[column]).1 == Some(outcome))
            };
            rows.iter().position(is_marked)
        };
        let (hit, miss) = (row_of(Outcome::TruePositive)?, row_of(Outcome::FalseNegative)?);
        Some((hit, Axes::told(if hit == miss { Role::Actual } else { Role::Predicted }, "FN")))
    }
}

pub(super) fn ragged(row: usize, has: usize, needs: usize) -> Error {
    let numbers = crate::format::counted(has as f64, "number", "numbers");
    Error::new("ragged", format!("Row {} has {numbers} where {needs} are expected.", row + 1))
}
