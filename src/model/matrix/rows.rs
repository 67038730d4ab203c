//! Samples as they were pasted, one to a row.

use super::{BETWEEN_CELLS, CHUNK, Cells, Column, Tags};
use crate::i18n::Message;

/// Which class a sample has, whatever that class is later called and wherever it is moved.
pub(crate) type ClassId = u16;

/// Columns of equal length. A column that the text did not have is empty.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Rows {
    pub(crate) truths: Vec<ClassId>,
    pub(crate) predictions: Vec<ClassId>,
    /// NaN where a row has none.
    pub(crate) scores: Vec<f64>,
    /// What the text calls the scores, which may name their class.
    pub(crate) score_title: String,
    /// The class that it named when it was read, if these are scores beside predictions.
    pub(crate) score_class: Option<ClassId>,
    /// The predictions of the models after the first.
    pub(crate) rivals: Vec<Vec<ClassId>>,
    /// For each model, the scores that only put its rows in order.
    pub(crate) sureness: Vec<Vec<f32>>,
    pub(crate) columns: Vec<Column>,
    /// The number that each row has in its file.
    pub(crate) numbers: Vec<u32>,
    /// What each code was called when it was read.
    pub(crate) spellings: Vec<String>,
    pub(crate) tags: Option<Tags>,
}

impl Rows {
    pub(crate) fn predictions_of(&self, model: usize) -> &[ClassId] {
        model.checked_sub(1).map_or(&self.predictions, |rival| &self.rivals[rival])
    }

    pub(crate) fn column_of(&self, model: usize) -> Option<usize> {
        self.columns.iter().position(|column| column.cells == Cells::Predictions(model))
    }

    pub(crate) fn title(&self, column: usize) -> Message {
        match self.columns[column].title.as_str() {
            "" => message!(Numbered_column, number = column + 1),
            text => message!(verbatim, text),
        }
    }

    pub(crate) fn cell(&self, column: usize, row: usize) -> &str {
        match &self.columns[column].cells {
            Cells::Truths => &self.spellings[usize::from(self.truths[row])],
            Cells::Predictions(model) => &self.spellings[usize::from(self.predictions_of(*model)[row])],
            Cells::Few { values, codes, .. } => &values[usize::from(codes[row])],
            Cells::Many(chunks) => chunks[row / CHUNK].split(BETWEEN_CELLS).nth(row % CHUNK).unwrap_or(""),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        let others = self.truths.len() * (2 * self.rivals.len() + 4 * self.sureness.len());
        let others = others + self.columns.iter().map(Column::bytes).sum::<usize>();
        // The scores are kept twice: in the rows' order, and sorted.
        others
            + 4 * self.numbers.len()
            + size_of_val(&self.truths[..])
            + size_of_val(&self.predictions[..])
            + 2 * size_of_val(&self.scores[..])
    }
}
