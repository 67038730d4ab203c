//! Makes a candidate of the first rows of a list, and scores it.

use std::ops::Range;

use super::column::SampleColumn;
use super::roles::{RoleBasis, RoleProposal, SampleTable};
use crate::model::number::is_number;
use crate::parse::names::folded;
use crate::parse::propose::{Candidate, Confidence, Content, Samples};
use crate::parse::roles::{ColumnRole, columns_with};
use crate::parse::split::{CellGrid, Dialect, RowSource};
use crate::parse::text::{Label, Span};
use crate::parse::words::{self, Axis};

/// Of a very wide list, the roles are proposed from fewer rows.
const MAX_CELLS: usize = 60_000;
const MIN_ROWS: usize = 50;

/// The first rows of a list.
pub(crate) struct Sample<'g> {
    grid: &'g CellGrid<'g>,
    titles: Vec<Label>,
    has_header: bool,
    rows: Range<usize>,
}

impl<'g> Sample<'g> {
    pub(crate) fn new(grid: &'g CellGrid<'g>, titles: Option<Vec<Label>>, rows: Range<usize>, width: usize) -> Self {
        let has_header = titles.is_some();
        let titles = titles.unwrap_or_else(|| vec![Label::default(); width]);
        let height = rows.len().min(MIN_ROWS.max(MAX_CELLS / titles.len().max(1)));
        Self { grid, titles, has_header, rows: rows.start..rows.start + height }
    }

    fn table(&self) -> SampleTable<'_> {
        let cells = |column: usize| self.rows.clone().map(|row| self.grid.row(row).text(column)).collect();
        SampleTable {
            columns: (0..self.titles.len()).map(|it| SampleColumn::new(&self.titles[it].text, cells(it))).collect(),
            height: self.rows.len(),
            has_header: self.has_header,
            may_be_prose: self.grid.dialect == Dialect::Spaces,
        }
    }

    /// `seen` is how many rows are known to be there.
    pub(crate) fn candidate(self, source: RowSource, seen: usize, goes_on: bool) -> Option<Candidate> {
        let table = self.table();
        let is_list = self.is_list_of_samples(&table);
        let proposal = table.propose_roles(is_list)?;
        let cells = self.explained_cells(&proposal, if goes_on { usize::MAX } else { seen });
        let (confidence, score) = match (proposal.is_complete(), proposal.is_by_titles) {
            (true, true) if table.are_related(&proposal.roles) => (Confidence::High, cells + 10.0),
            (true, true) => (Confidence::Medium, cells),
            (true, false) => (Confidence::Medium, cells * 0.8),
            (false, _) if is_list => (Confidence::High, 2.0 * cells + 10.0),
            (false, is_by_titles) => (Confidence::Medium, cells * 0.3 + f64::from(u8::from(is_by_titles))),
        };
        let is_filled = |&column: &usize| table.columns[column].cells.iter().all(|cell| is_number(cell));
        let samples = Samples {
            source,
            previews: table.columns.iter().enumerate().filter_map(|(index, column)| column.preview(index)).collect(),
            is_long_form: proposal.possible_weight().as_ref().is_some_and(is_filled),
            outranks_tables: confidence == Confidence::High && self.is_titled_list(&table, &proposal),
            titles: self.titles.clone(),
            proposal,
            seen,
            goes_on,
            printed: None,
        };
        let strictness = if self.grid.dialect == Dialect::Spaces { 0.9 } else { 1.0 };
        Some(Candidate::new(Ok(Content::Samples(samples)), Span::default(), confidence, score * strictness))
    }

    /// About how many cells of a list of `height` rows these roles account for.
    fn explained_cells(&self, proposal: &RoleProposal, height: usize) -> f64 {
        let in_each_row = if proposal.is_complete() {
            let models = columns_with(&proposal.roles, &ColumnRole::Predicted).len();
            1 + models.max(1) + proposal.roles.iter().filter(|role| role.is_score()).count().max(1)
        } else {
            usize::MAX
        };
        let rows = self.rows.clone().map(|row| self.grid.row(row)).filter(|row| row.width() <= self.titles.len());
        let in_sample: usize = rows.map(|row| row.filled().min(in_each_row)).sum();
        let cells = in_sample as f64 * height.min(1_000_000) as f64 / self.rows.len().max(1) as f64;
        // However far the rows go on, a cell takes two bytes.
        if proposal.is_complete() { cells } else { cells.min(self.grid.text.len() as f64 / 2.0) }
    }

    fn is_even(&self) -> bool {
        self.rows.clone().all(|row| self.grid.row(row).len() == self.titles.len())
    }

    /// Whether a column of truths repeats its labels under a header that has none of them, as no matrix would.
    fn is_list_of_samples(&self, table: &SampleTable) -> bool {
        let is_of_truths = |&column: &usize| {
            let truths = &table.columns[column];
            truths.labels().len() * 2 <= self.rows.len()
                && truths.cells.iter().all(|cell| !cell.is_empty())
                && !self.has_class_as_title(truths)
        };
        self.has_header
            && matches!(self.grid.dialect, Dialect::Comma | Dialect::Semicolon | Dialect::Tab | Dialect::Sheet)
            && self.titles.len() > 2
            && table.titled_as(Axis::Actual).first().is_some_and(is_of_truths)
            && self.is_even()
    }

    fn has_class_as_title(&self, truths: &SampleColumn) -> bool {
        self.titles.iter().any(|title| truths.labels().has(&folded(words::without_axis_word(&title.text).1)))
    }

    /// Whether whole titles name the truth and the prediction, as `y_true` and `y_pred` do and `Predicted cat` does not.
    fn is_titled_list(&self, table: &SampleTable, proposal: &RoleProposal) -> bool {
        let first_with = |role| columns_with(&proposal.roles, &role).first().map(|&column| &table.columns[column]);
        let (Some(truths), Some(predictions)) = (first_with(ColumnRole::Actual), first_with(ColumnRole::Predicted))
        else {
            return false;
        };
        let subject = |column: &SampleColumn| {
            Some(words::without_axis_word(column.title))
                .filter(|(axis, _)| axis.is_some())
                .map(|(_, rest)| folded(rest))
        };
        proposal.basis == RoleBasis::Titles
            && subject(truths).zip(subject(predictions)).is_none_or(|(own, other)| own == other)
            && self.titles.iter().skip(1).all(|title| !title.text.is_empty())
            && subject(truths).is_none_or(|subject| !truths.labels().has(&subject))
            && predictions.shared_labels(truths) > 0
            && self.is_even()
    }
}
