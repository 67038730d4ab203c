//! Counts a list that has scores and no predicted labels, at the usual threshold.

use super::columns::SampleList;
use super::tally::{self, Classified};
use super::{predictions, rows, runs};
use crate::Error;
use crate::i18n::Value;
use crate::model::error::{ErrorKind, quoted};
use crate::model::matrix::{ClassId, Rows};
use crate::parse::finish::scoring::scoring_in_slices;
use crate::parse::finish::{Counted, Scoring};
use crate::parse::progress::Progress;
use crate::parse::propose::Evidence;
use crate::parse::reading::{ExtraMatrix, Note, Topic};
use crate::parse::roles::ColumnRole;
use crate::parse::split::is_ellipsis;
use crate::parse::text::{ParseError, line_at};

/// Refuses a score that is no number, where the counts depend on it.
pub(super) fn check_scores(list: &SampleList) -> Result<(), ParseError> {
    let damaged = list.columns.iter().enumerate().find_map(|(column, own)| Some((column, own.non_number.as_ref()?)));
    damaged.map_or(Ok(()), |(column, cell)| {
        let message = message!(count_not_a_number, text = quoted(&cell.text), place = list.cite(column));
        Err(if is_ellipsis(&cell.text) {
            ParseError::truncated(cell.span)
        } else {
            ParseError::new(ErrorKind::NotANumber, message, cell.span)
        })
    })
}

pub(super) async fn count(
    mut classified: Classified,
    list: &mut SampleList,
    axes: Note,
    text: &str,
    evidence: &mut Evidence,
    progress: &Progress,
) -> Result<Counted, ParseError> {
    if list.weights().is_some() {
        return Err(Error::new(ErrorKind::WeightedScores, message!(weighted_scores)).into());
    }
    let scored = predictions::scores(list, &classified.names);
    progress.pause_here().await;
    let scores = scored.scores.as_slice();
    let unscored: Vec<usize> =
        (0..list.len()).filter(|&row| scores[row].is_nan() && classified.partition.is_counted(row)).collect();
    if let Some(&first) = unscored.first() {
        let place = list.place(first, text);
        evidence.suspect(
            "missing-labels",
            message!(missing_labels, line = line_at(text, place.start), rows = unscored.len()),
            place,
        );
    }
    progress.pause_here().await;
    let mut all = Rows {
        truths: classified.columns[0].clone(),
        scores: scored.scores,
        score_title: scored.title,
        ..Rows::default()
    };
    for &row in &unscored {
        classified.partition.leave_out(row, list.len());
    }
    for row in (0..classified.partition.of_row.len()).filter(|&row| !classified.partition.is_counted(row)) {
        all.scores[row] = f64::NAN;
    }
    let both = [Some(0), Some(1)];
    let overall = if classified.names.len() == 2 {
        scoring_in_slices(&all, false, &both, &classified.names, progress).await
    } else {
        None
    };
    // The rows are copied again below, and a million of them take much memory.
    drop(all);
    let overall = overall.ok_or_else(|| not_two_classes(&classified, list, text))?;
    // The class of the high scores comes second.
    if overall.ends[1] == 0 {
        classified.names.reverse();
        classified.columns[0].iter_mut().for_each(|class| *class = 1 - *class);
    }
    let (classes, start) = (classified.names.clone(), overall.start);
    let message = message!(score_counts_as, threshold = Value::Exact(start), name = quoted(&classes[1]));
    evidence.notes.push(Note::info("threshold", message).about(Topic::Threshold));
    let mut names = runs::split(list, &mut classified.partition);
    tally::check_size(&classified, 1)?;
    let mut only = names.is_empty().then_some(Scoring { ends: [0, 1], ..overall });
    names.resize(classified.partition.runs, quoted(""));
    progress.pause_here().await;
    let mut members = Vec::new();
    for (name, mut rows) in names.into_iter().zip(rows::of_each_run(classified, list, evidence)) {
        progress.pause_here().await;

        // Every run is counted at the same threshold, and with high scores standing for the same class.
        let mut scoring = only.take();
        if scoring.is_none() {
            rows.score_class = Some(1);
            scoring =
                scoring_in_slices(&rows, false, &both, &classes, progress).await.map(|it| Scoring { start, ..it });
        }
        let matrix = if let Some(scoring) = &scoring {
            crate::model::matrix::Matrix::new(classes.clone(), scoring.scores.counts_at(start))?
        } else {
            rows.predictions = rows.scores.iter().map(|&score| ClassId::from(score >= start)).collect();
            tally::matrix(&classes, &rows.truths, &rows.predictions, &[])?
        };
        members.push(ExtraMatrix { rows: Some(rows), scoring, ..ExtraMatrix::new(name, matrix, Vec::new()) });
    }
    Ok(Counted { positive: Some((1, message!(why_scores))), ..tally::with_one_on_top(members, axes, evidence) })
}

/// Where a third label is the cause, the error names the rarest and its line.
fn not_two_classes(classified: &Classified, list: &SampleList, text: &str) -> ParseError {
    let cite = |is_wanted: fn(&ColumnRole) -> bool| list.cite(list.roles.iter().position(is_wanted).unwrap_or(0));
    let cause = message!(
        scores_need_two,
        scores = cite(ColumnRole::is_score),
        column = cite(|role| *role == ColumnRole::Actual)
    );
    let counted = || (0..list.len()).filter(|&row| classified.partition.is_counted(row));
    let mut sizes = vec![0; classified.names.len()];
    counted().for_each(|row| sizes[usize::from(classified.columns[0][row])] += 1);
    match counted().min_by_key(|&row| sizes[usize::from(classified.columns[0][row])]).filter(|_| sizes.len() == 3) {
        Some(row) => {
            let first =
                message!(third_label, name = quoted(&classified.names[usize::from(classified.columns[0][row])]));
            ParseError::new(
                ErrorKind::ScoresNeedTwoClasses,
                message!(sentences, first, next = cause),
                list.place(row, text),
            )
        }
        None => Error::new(ErrorKind::ScoresNeedTwoClasses, cause).into(),
    }
}
