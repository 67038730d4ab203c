//! A table's cells as numbers: which are counts, under which decimal mark, and whether any is missing.

use std::borrow::Cow;

use super::counts::{self, DecimalMarks};
use super::margins::{self, Figures, Margins};
use super::raw_table::RawTable;
use crate::i18n::{Message, Value};
use crate::model::error::{ErrorKind, quoted};
use crate::model::number::{Decimal, Spelling};
use crate::parse::progress::Progress;
use crate::parse::propose::Evidence;
use crate::parse::reading::MarkKind;
use crate::parse::split::{Cell, Dialect};
use crate::parse::text::{Label, ParseError, Span};

impl RawTable<'_> {
    fn printed(&self, row: usize, column: usize) -> Label {
        self.lines[row]
            .get(column)
            .map_or_else(Label::default, |cell| Label { text: self.grid.text_of(cell).into(), span: cell.span })
    }

    /// The margins, and the decimal mark if they agree with the counts under one mark only.
    pub(crate) async fn margins(&self, progress: &Progress) -> (Margins, Option<Decimal>) {
        let width = self.width();
        let under = |decimal: Decimal| {
            let value =
                |cell: &Cell| cell.number().map_or(f64::NAN, |number| number.under(decimal).unwrap_or(number.value));
            let row = |line: &Cow<[Cell]>| {
                let mut values = vec![f64::NAN; width];
                values.iter_mut().zip(&**line).for_each(|(slot, cell)| *slot = value(cell));
                values
            };
            let values: Vec<Vec<f64>> = self.lines.iter().map(row).collect();
            margins::find(
                &self.rows,
                &self.columns,
                &Figures { values: &values, printed: &|row, column| self.printed(row, column) },
            )
        };
        if self.is_bare {
            let (rows, columns) = ((0..self.lines.len()).collect::<Vec<_>>(), (0..width).collect());

            return (Margins { rows, columns, agreeing: 0, unexplained: 0, evidence: Evidence::default() }, None);
        }
        let doubt =
            |cell: &Cell| if let Spelling::Doubtful(mark) = cell.number()?.spelling { Some(mark) } else { None };
        let doubtful = self.lines.iter().flat_map(|line| &**line).find_map(doubt);
        progress.pause_here().await;
        let Some(mark) = doubtful else {
            return (under(Decimal::Point), None);
        };
        let other = if mark == Decimal::Point { Decimal::Comma } else { Decimal::Point };
        let (as_decimals, as_thousands) = (under(mark), under(other));
        match as_thousands.agreeing.cmp(&as_decimals.agreeing) {
            std::cmp::Ordering::Less => (as_decimals, Some(mark)),
            std::cmp::Ordering::Equal => (as_thousands, None),
            std::cmp::Ordering::Greater => (as_thousands, Some(other)),
        }
    }

    pub(crate) async fn counts(
        &self,
        rows: &[usize],
        columns: &[usize],
        decimal: Option<Decimal>,
        evidence: &mut Evidence,
        progress: &Progress,
    ) -> Result<Vec<Vec<f64>>, ParseError> {
        let mut marks = DecimalMarks::default();
        for &row in rows {
            for cell in columns.iter().filter_map(|&column| self.lines[row].get(column)) {
                let is_plain = cell.number().is_none_or(|number| !matches!(number.spelling, Spelling::Doubtful(_)));
                marks.see(cell, if is_plain { "" } else { self.grid.text_of(cell) });
            }
        }
        if let Some(last) = self
            .lines
            .last()
            .and_then(|line| line.last())
            .filter(|last| marks.is_outvoted(last) && last.span.end == self.grid.text.trim_end().len())
        {
            return Err(counts::cut_off(self.grid.text_of(last), last));
        }
        let decimal = decimal.unwrap_or_else(|| marks.settle(self.grid.dialect, evidence));
        progress.pause_here().await;
        let (mut counts, mut has_blanks) = (Vec::new(), false);
        for &row in rows {
            let (line, mut cells) = (&*self.lines[row], vec![0.0; columns.len()]);
            for (count, &column) in cells.iter_mut().zip(columns) {
                let Some(cell) = line.get(column) else { continue };
                *count = match cell.number().and_then(|number| number.under(decimal)) {
                    Some(count) if count >= 0.0 => count,
                    _ => {
                        has_blanks = true;
                        counts::count(cell, self.grid.text_of(cell), decimal, &|| self.place(row, column))?
                    }
                };
                if column < 80 {
                    evidence.mark(cell.span, MarkKind::Count);
                }
            }
            counts.push(cells);
        }
        evidence.notes.extend(has_blanks.then(counts::empty_cells));
        Ok(counts)
    }

    fn place(&self, row: usize, column: usize) -> Message {
        let name = |names: &[Label], line: usize| {
            names.get(line).map_or_else(|| Value::from(line + 1), |name| quoted(&name.text).into())
        };
        message!(row_and_column, row = name(&self.rows, row), column = name(&self.columns, column))
    }

    /// Refuses a class without a name, and a row that stops short.
    pub(crate) fn check_complete(&self, rows: &[usize], columns: &[usize]) -> Result<(), ParseError> {
        let is_nameless = |names: &[Label], line: usize| names.get(line).is_some_and(|name| name.text.is_empty());
        let present = |row: usize| columns.partition_point(|&column| column < self.lines[row].len());
        let named: Vec<usize> = columns.iter().copied().filter(|&column| !is_nameless(&self.columns, column)).collect();
        let nameless: Vec<usize> =
            columns.iter().copied().filter(|&column| is_nameless(&self.columns, column)).collect();
        let needed = match rows.iter().any(|&row| present(row) == rows.len()) {
            _ if !self.columns.is_empty() => named.len(),
            true => rows.len(),
            false => present(rows[0]),
        };
        // Editors trim the tabs of empty cells from the end of a text, or of each line.
        let may_be_trimmed =
            || self.grid.dialect == Dialect::Tab && rows.iter().any(|&row| self.lines[row].iter().any(Cell::is_empty));
        for &row in rows {
            let line = &self.lines[row];
            let place = line
                .iter()
                .take(80)
                .fold(self.rows.get(row).map_or(Span::default(), |name| name.span), |span, cell| span.join(cell.span));
            if is_nameless(&self.rows, row) {
                return Err(ParseError::new(ErrorKind::EmptyName, message!(nameless_row), place));
            }
            if nameless.iter().any(|&column| line.get(column).is_some_and(|cell| !cell.is_empty())) {
                return Err(ParseError::new(ErrorKind::Ragged, message!(nameless_column), place));
            }
            if present(row) < needed && !may_be_trimmed() || present(row) > needed && self.columns.is_empty() {
                let message = message!(ragged_row, row = row + 1, has = present(row), needed);
                return Err(ParseError::new(ErrorKind::Ragged, message, place));
            }
        }
        Ok(())
    }
}
