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
    pub(crate) scores: Vec<ScoreColumn>,
    /// The predictions of the models after the first. A model that has only scores has an empty list.
    pub(crate) rivals: Vec<Vec<ClassId>>,
    pub(crate) columns: Vec<Column>,
    /// The column whose title or values say that its groups are the folds of a cross-validation.
    pub(crate) fold_column: Option<usize>,
    /// The number that each row has in its file.
    pub(crate) numbers: Vec<u32>,
    /// What each code was called when it was read.
    pub(crate) spellings: Vec<String>,
    pub(crate) tags: Option<Tags>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct ScoreColumn {
    pub(crate) title: String,
    /// The model that gave them. None if this is one of three or more columns that each hold the scores for a class.
    pub(crate) model: Option<usize>,
    /// The class that high scores stand for, if the text tells.
    pub(crate) class: Option<ClassId>,
    /// NaN where a row has none.
    pub(crate) values: Vec<f64>,
    /// Set if the values are ranks. A higher value than this stands for a result that was not retrieved.
    pub(crate) last_rank: Option<f64>,
}

impl Rows {
    pub(crate) fn models(&self) -> usize {
        self.rivals.len() + 1
    }

    pub(crate) fn scores_of(&self, model: usize) -> Option<&ScoreColumn> {
        self.scores.iter().find(|column| column.model == Some(model))
    }

    pub(crate) fn class_scores(&self) -> impl Iterator<Item = &ScoreColumn> {
        self.scores.iter().filter(|column| column.model.is_none())
    }

    /// The title of its predictions, or else of its scores.
    pub(crate) fn model_name(&self, model: usize) -> Option<Message> {
        let of_scores = || {
            Some(match self.scores_of(model)?.title.as_str() {
                "" => message!(numbered_model, number = model + 1),
                text => message!(verbatim, text),
            })
        };
        self.column_of(model).map(|column| self.title(column)).or_else(of_scores)
    }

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
        let others = self.truths.len() * (2 * self.rivals.len());
        let others = others + self.columns.iter().map(Column::bytes).sum::<usize>();
        // The scores are kept twice: in the rows' order, and sorted.
        others
            + 4 * self.numbers.len()
            + size_of_val(&self.truths[..])
            + size_of_val(&self.predictions[..])
            + 2 * self.scores.iter().map(|column| size_of_val(&column.values[..])).sum::<usize>()
    }
}
