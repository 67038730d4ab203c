//! Loads the rows of a text into typed columns, in one pass.

use super::columns::{BLANK_ROW, Categories, SampleList, TypedColumn, cite};
use super::pass::Pass;
use super::weights::WeightColumn;
use super::{numbering, sections, tokens};
use crate::model::error::ErrorKind;
use crate::model::matrix::{ClassId, MAX_CLASSES};
use crate::model::number::parse_score;
use crate::parse::progress::Progress;
use crate::parse::propose::{Evidence, Samples};
use crate::parse::reading::{MarkKind, ParseTrace};
use crate::parse::roles::{ColumnRole, columns_with};
use crate::parse::text::{Label, ParseError, RawCell};
use crate::parse::words::{self, Margin};

/// After so many rows, their length tells about how many there are.
const ESTIMATE_AFTER: usize = 50_000;
/// How many rows are marked in the text.
const MARKED: usize = 300;
/// A column of labels may have this many spellings, or combinations of several labels.
const MAX_SPELLINGS: usize = ClassId::MAX as usize - 1;

/// What is done with the cells of a column.
#[derive(Clone, Copy, PartialEq)]
enum Loading {
    Labels,
    Scores,
    Weights,
    Other,
}

pub(super) async fn columns(
    samples: &Samples,
    trace: &ParseTrace,
    text: &str,
    evidence: &mut Evidence,
    progress: &Progress,
) -> Result<SampleList, ParseError> {
    let roles = with_decimals_as_scores(trace);
    let has_weights = roles.contains(&ColumnRole::Weight);
    let mut loader = Loader::new(&samples.titles, &roles, !trace.choices.is_for_program && !has_weights);
    let counted: Vec<usize> = (0..roles.len()).filter(|&column| roles[column].is_counted()).collect();
    counted.iter().for_each(|&column| evidence.mark(samples.titles[column].span, MarkKind::Axis));
    let mut pass = Pass::new(samples, &roles, text);
    pass.splits_tokens = tokens::are_meant(samples, &roles, text, evidence);
    let (first, second) = (pass.actual.min(pass.predicted), pass.actual.max(pass.predicted));
    let blank_row = vec![RawCell::default(); roles.len()];
    let (mut group, mut first_cell) = (RawCell::default(), RawCell::default());
    let mut breaks = Vec::new();
    while pass.advance()? {
        // Between others, a blank row may be a sample with none of several labels.
        for _ in 0..std::mem::take(&mut pass.blank_rows) * usize::from(!loader.starts.is_empty()) {
            loader.push(&blank_row, BLANK_ROW)?;
        }
        if std::mem::take(&mut pass.follows_break) && !loader.starts.is_empty() {
            breaks.push(loader.starts.len());
        }
        let row = pass.row.as_mut_slice();
        if has_weights {
            // A table of counts by group names each group once, and may have a total for each.
            match (row[first].text.is_empty(), row[second].text.is_empty()) {
                (true, false) => row[first] = group.clone(),
                (false, true) if words::margin(&row[first].text) == Some(Margin::Total) => continue,
                _ => group = row[first].clone(),
            }
        }
        if loader.starts.len() < MARKED {
            for &column in &counted {
                let kind = if roles[column] == ColumnRole::Weight { MarkKind::Count } else { MarkKind::Name };
                evidence.mark(row[column].span, kind);
            }
        }
        let start = row[first].span.start.max(row[0].span.start);
        loader.push(row, start as u32)?;
        std::mem::swap(&mut first_cell, &mut row[0]);
        if loader.starts.len() == ESTIMATE_AFTER {
            loader.reserve(text.len());
        }
        if progress.is_due(start) {
            progress.pause(start).await;
        }
    }
    pass.report_footer(evidence);
    let Loader { mut columns, starts, weights, keeps_text, .. } = loader;
    if let Some(&column) = columns_with(&roles, &ColumnRole::Weight).first() {
        let title = cite(&columns[column].title, column);
        columns[column].numbers = weights.finish(samples.source.dialect(), &title, evidence)?;
    }
    let ends_in_total = words::margin(&first_cell.text) == Some(Margin::Total);
    let parts = sections::find(&breaks, &starts, samples, text, evidence);
    let has_headings = parts.is_some();
    let sections::Parts { sections, folds } = parts.unwrap_or_default();
    let numbers = if keeps_text {
        numbering::numbers(&starts, &samples.source, text, &trace.choices, progress).await
    } else {
        Vec::new()
    };
    Ok(SampleList {
        columns,
        roles,
        starts,
        numbers,
        has_headings,
        sections,
        folds,
        ends_in_total,
        keeps_rows: keeps_text,
    })
}

/// Decimals that alone predict whole or named classes are scores, though the user called them predictions.
fn with_decimals_as_scores(trace: &ParseTrace) -> Vec<ColumnRole> {
    let mut roles = trace.roles.clone();
    let has_decimals = |column: usize| trace.columns.iter().any(|it| it.index == column && it.holds_decimals);
    if let (&[actual], &[predicted]) =
        (&columns_with(&roles, &ColumnRole::Actual)[..], &columns_with(&roles, &ColumnRole::Predicted)[..])
        && trace.choices.roles.is_some()
        && has_decimals(predicted)
        && !has_decimals(actual)
        && !roles.iter().any(ColumnRole::is_score)
    {
        roles[predicted] = ColumnRole::Score;
    }
    roles
}

struct Loader {
    columns: Vec<TypedColumn>,
    loadings: Vec<Loading>,
    starts: Vec<u32>,
    weights: WeightColumn,
    /// Whether the rows are to be shown.
    keeps_text: bool,
}

impl Loader {
    fn new(titles: &[Label], roles: &[ColumnRole], keeps_text: bool) -> Self {
        let loading = |role: &ColumnRole| match role {
            ColumnRole::Actual | ColumnRole::Predicted => Loading::Labels,
            ColumnRole::Score | ColumnRole::ClassScore(_) => Loading::Scores,
            ColumnRole::Weight => Loading::Weights,
            ColumnRole::Group | ColumnRole::Run | ColumnRole::Ignore => Loading::Other,
        };
        let loadings: Vec<Loading> = roles.iter().map(loading).collect();
        let column = |(title, loading): (&Label, &Loading)| TypedColumn {
            title: title.clone(),
            categories: matches!(loading, Loading::Labels | Loading::Other).then(Categories::default),
            ..TypedColumn::default()
        };
        let columns = titles.iter().zip(&loadings).map(column).collect();
        Self { columns, loadings, starts: Vec::new(), weights: WeightColumn::default(), keeps_text }
    }

    /// Makes room for the rows of a text of this length. A list that grew by doubling would be copied, in one long task.
    fn reserve(&mut self, length: usize) {
        let (first, last) = (self.starts[0] as usize, self.starts[self.starts.len() - 1] as usize);
        let more = (length.saturating_sub(last) as f64 * self.starts.len() as f64
            / last.saturating_sub(first).max(self.starts.len()) as f64
            * 1.02) as usize;
        self.starts.reserve_exact(more);
        for column in &mut self.columns {
            column.categories.iter_mut().for_each(|categories| categories.codes.reserve_exact(more));
            column.numbers.reserve_exact(if column.numbers.is_empty() { 0 } else { more });
        }
    }

    fn push(&mut self, row: &[RawCell], start: u32) -> Result<(), ParseError> {
        self.starts.push(start);
        let (columns, loadings) = (self.columns.as_mut_slice(), self.loadings.as_slice());
        #[allow(clippy::needless_range_loop, reason = "a build for size leaves zipped iterators as calls")]
        for index in 0..columns.len() {
            let (column, cell, loading) = (&mut columns[index], &row[index], loadings[index]);
            if let Some(categories) = &mut column.categories {
                if categories.push(cell, if loading == Loading::Labels { MAX_SPELLINGS } else { MAX_CLASSES }) {
                    continue;
                }
                if loading == Loading::Labels {
                    let message = message!(too_many_labels, most = MAX_CLASSES, column = cite(&column.title, index));
                    return Err(ParseError::new(ErrorKind::TooManyClasses, message, cell.span));
                }
                if self.keeps_text {
                    column.text = categories.to_text();
                }
                column.categories = None;
            } else if loading == Loading::Scores {
                let score = parse_score(&cell.text);
                if score.is_none() && column.non_number.is_none() && !words::is_missing(&cell.text) {
                    column.non_number = Some(cell.label());
                }
                column.numbers.push(score.unwrap_or(f64::NAN));
            } else if loading == Loading::Weights {
                self.weights.push(cell, start == BLANK_ROW);
            }
            if self.keeps_text {
                column.text.push(&cell.text);
            }
        }
        Ok(())
    }
}
