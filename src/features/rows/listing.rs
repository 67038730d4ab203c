//! The pasted rows as a table to look at and to save.

use crate::document::{Chosen, Counter, Document};
use crate::export;
use crate::i18n::Message;
use crate::model::matrix::{Cells, Matrix};

/// A column is one of the text's, or None for a prediction that was worked out from scores.
pub(crate) struct Listing<'a> {
    counter: Counter<'a>,
    matrix: &'a Matrix,
    chosen: Chosen,
    is_worked_out: bool,
}

impl<'a> Listing<'a> {
    pub(crate) fn new(document: &'a Document) -> Option<Self> {
        let (rows, chosen) = document.rows()?;
        let is_worked_out = rows.column_of(chosen.model).is_none() || document.context.threshold().is_some();
        Some(Self { counter: document.counter(chosen)?, matrix: &document.matrix, chosen, is_worked_out })
    }

    pub(crate) fn len(&self) -> usize {
        self.counter.len()
    }

    /// As in the file.
    pub(crate) fn number(&self, row: usize) -> f64 {
        self.counter.rows.numbers.get(row).map_or(row as f64 + 1.0, |&number| number.into())
    }

    pub(crate) fn width(&self) -> usize {
        self.counter.rows.columns.len() + usize::from(self.is_worked_out)
    }

    fn columns(&self) -> Vec<Option<usize>> {
        (0..self.counter.rows.columns.len()).map(Some).chain(self.is_worked_out.then_some(None)).collect()
    }

    /// The truth and the prediction come first, since a wide text would push them out of view.
    pub(super) fn leading_columns(&self, models: Option<[usize; 2]>, most: usize) -> Vec<Option<usize>> {
        let leads = |column: &Option<usize>| match column.map(|column| &self.counter.rows.columns[column].cells) {
            Some(Cells::Truths) | None => true,
            Some(Cells::Predictions(model)) => models.unwrap_or([self.chosen.model; 2]).contains(model),
            _ => false,
        };
        let (first, others): (Vec<_>, Vec<_>) = self.columns().into_iter().partition(leads);
        first.into_iter().chain(others).take(most).collect()
    }

    pub(crate) fn title(&self, column: Option<usize>) -> Message {
        column.map_or(message!(predicted_from_scores).into(), |column| self.counter.rows.title(column))
    }

    pub(crate) fn cell(&self, column: Option<usize>, row: usize) -> &'a str {
        match column {
            Some(column) => self.counter.rows.cell(column, row),
            None => self.counter.cell(row).map_or("", |(_, predicted)| self.matrix.name(predicted)),
        }
    }

    /// With the row's number, and then every column in the text's order.
    pub(crate) fn csv(&self, rows: &[usize]) -> String {
        let (columns, mut csv) = (self.columns(), String::new());
        let titles: Vec<String> = columns.iter().map(|&column| self.title(column).to_string()).collect();
        export::add_csv_line(&mut csv, &mut ["row"].into_iter().chain(titles.iter().map(String::as_str)));
        for &row in rows {
            let (number, cells) = (self.number(row).to_string(), columns.iter().map(|&column| self.cell(column, row)));
            export::add_csv_line(&mut csv, &mut [number.as_str()].into_iter().chain(cells));
        }
        csv
    }
}
