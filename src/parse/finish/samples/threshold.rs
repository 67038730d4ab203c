//! Counts a list that has scores and no predicted labels, at the usual threshold.

use super::columns::{Partition, SampleList};
use super::tally::{self, Classified};
use super::{predictions, rows, runs};
use crate::Error;
use crate::i18n::Value;
use crate::model::error::{ErrorKind, quoted};
use crate::model::matrix::{Caveat, ClassId, Matrix, Rows, ScoreColumn};
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::finish::scoring::scorings_in_slices;
use crate::parse::finish::{Counted, Scoring};
use crate::parse::progress::Progress;
use crate::parse::propose::{Evidence, stated_threshold};
use crate::parse::reading::{ExtraMatrix, Note, Topic};
use crate::parse::roles::ColumnRole;
use crate::parse::split::is_ellipsis;
use crate::parse::text::{ParseError, line_at};

/// Refuses a score that is no number, where the counts depend on it.
pub(super) fn check_scores(list: &SampleList) -> Result<(), ParseError> {
    let damaged = list.columns.iter().enumerate().find_map(|(column, own)| Some((column, own.non_number.as_ref()?)));
    damaged.map_or(Ok(()), |(column, cell)| {
        let (text, place) = (quoted(&cell.text), list.cite(column));
        let is_infinite = cell.text.contains('∞') || cell.text.parse().is_ok_and(f64::is_infinite);
        let message = if is_infinite {
            message!(score_is_infinite, text, place)
        } else {
            message!(count_not_a_number, text, place)
        };
        Err(if is_ellipsis(&cell.text) {
            ParseError::truncated(cell.span)
        } else {
            ParseError::new(ErrorKind::NotANumber, message, cell.span)
        })
    })
}

/// Beside predicted labels the counts do not depend on the scores, so a row that lacks one only gets a warning.
pub(super) fn report_missing_scores(list: &SampleList, partition: &Partition, text: &str, evidence: &mut Evidence) {
    let unscored = |column: usize| {
        let scores = &list.columns[column].numbers;
        let mut rows = (0..scores.len()).filter(|&row| scores[row].is_nan() && partition.is_counted(row));
        Some((column, rows.next()?, 1 + rows.count()))
    };
    if let Some((column, first, rows)) =
        (0..list.roles.len()).filter(|&it| list.roles[it].is_score()).find_map(unscored)
    {
        let line = line_at(text, list.place(first, text).start);
        let message = message!(missing_scores, rows, column = list.cite(column), line);
        evidence.notes.push(Note::info("missing-scores", message).about(Topic::Assumption));
    }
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
    let mut scores = predictions::scores(list, &classified.names);
    progress.pause_here().await;
    let has_unranked = leave_out_unscored(&mut scores, &mut classified.partition, list, text, evidence);
    progress.pause_here().await;
    let rivals = vec![Vec::new(); scores.len().saturating_sub(1)];
    let all = Rows { truths: classified.columns[0].clone(), scores, rivals, ..Rows::default() };
    let both = [Some(0), Some(1)];
    let overall = if classified.names.len() == 2 {
        scorings_in_slices(&all, false, &both, &classified.names, progress).await.into_iter().collect()
    } else {
        None
    };
    // The rows are copied again below, and a million of them take much memory.
    drop(all);
    let mut overall: Vec<Scoring> = overall.ok_or_else(|| not_two_classes(&classified, list, text))?;
    if let Some((stated, is_strict)) = stated_threshold(text) {
        for Scoring { scores, start, .. } in overall.iter_mut().filter(|it| it.scores.last_rank.is_none()) {
            let all = || scores.negatives().iter().chain(scores.positives()).copied();
            // A score at the threshold counts as high. "Greater than" leaves it out, as the next score up does.
            let next = all().filter(|&score| score > stated).reduce(f64::min).unwrap_or(stated.next_up());
            *start = if is_strict && all().any(|score| score == stated) { next } else { stated };
        }
    }
    // The class of the first model's high scores comes second.
    if overall[0].ends[1] == 0 {
        classified.names.reverse();
        classified.columns[0].iter_mut().for_each(|class| *class = 1 - *class);
        overall.iter_mut().for_each(|scoring| scoring.ends.reverse());
    }
    let (classes, start, last_rank) = (classified.names.clone(), overall[0].start, overall[0].scores.last_rank);
    let message = match last_rank {
        Some(ranks) => message!(ranks_count_as, ranks, name = quoted(&classes[0])),
        None => message!(score_counts_as, threshold = Value::Exact(start), name = quoted(&classes[1])),
    };
    evidence.notes.push(Note::info("threshold", message).about(Topic::Threshold));
    if last_rank.is_some() && !has_unranked {
        let message = message!(list_taken_as_whole, name = quoted(&classes[0]));
        evidence.notes.push(Note::info("whole-list", message).about(Topic::Assumption));
    }
    let mut names = runs::split(list, &mut classified.partition);
    tally::check_size(&classified, 1)?;
    // Every run is counted at the same threshold, and with high scores standing for the same class.
    let cuts: Vec<(f64, [usize; 2])> = overall.iter().map(|scoring| (scoring.start, scoring.ends)).collect();
    let mut only = names.is_empty().then(|| overall.into_iter().map(Some).collect());
    names.resize(classified.partition.runs, quoted(""));
    progress.pause_here().await;
    // A list that stops before its last relevant result does not say how many other results it left out.
    let caveats = Vec::from_iter(has_unranked.then_some(Caveat::NoTrueNegatives));
    let mut members = Vec::new();
    for (name, mut rows) in names.into_iter().zip(rows::of_each_run(classified, list, evidence)) {
        progress.pause_here().await;
        let mut scorings: Vec<Option<Scoring>> = only.take().unwrap_or_default();
        if scorings.is_empty() {
            rows.scores.iter_mut().zip(&cuts).for_each(|(column, (_, ends))| column.class = Some(ends[1] as ClassId));
            scorings = scorings_in_slices(&rows, false, &both, &classes, progress).await;
            scorings.iter_mut().flatten().zip(&cuts).for_each(|(scoring, (start, _))| scoring.start = *start);
        }
        let matrix = if let Some(scoring) = &scorings[0] {
            Matrix::new(classes.clone(), scoring.scores.counts_at(start))?
        } else {
            // A run with one class has no curve, so its predictions are fixed.
            let labels = |(column, &(start, ends)): (&ScoreColumn, &(f64, [usize; 2]))| -> Vec<ClassId> {
                column.values.iter().map(|&score| ends[usize::from(score >= start)] as ClassId).collect()
            };
            rows.rivals = rows.scores.iter().zip(&cuts).map(labels).collect();
            rows.predictions = rows.rivals.remove(0);
            tally::matrix(&classes, &rows.truths, &rows.predictions, &[])?
        };
        members.push(ExtraMatrix { rows: Some(rows), scorings, ..ExtraMatrix::new(name, matrix, caveats.clone()) });
    }
    let positive = last_rank.map_or((1, message!(why_scores)), |_| (0, message!(why_ranks)));
    Ok(Counted { positive: Some(positive), ..tally::with_one_on_top(members, axes, evidence) })
}

/// Leaves out, for all models, the rows that lack a score. Says whether rows that lack a rank are counted.
fn leave_out_unscored(
    columns: &mut [ScoreColumn],
    partition: &mut Partition,
    list: &SampleList,
    text: &str,
    evidence: &mut Evidence,
) -> bool {
    let (mut unscored, mut has_unranked) = (Vec::new(), false);
    for column in columns.iter() {
        let (scores, last) = (column.values.as_slice(), column.last_rank.unwrap_or(f64::MAX));
        let lacking: Vec<usize> = (0..scores.len())
            .filter(|&row| (scores[row].is_nan() || scores[row] > last) && partition.is_counted(row))
            .collect();
        let Some(&first) = lacking.first() else { continue };
        let (place, rows) = (list.place(first, text), lacking.len());
        let line = line_at(text, place.start);
        if column.last_rank.is_some() {
            let options = vec![message!(answer_not_retrieved).into(), message!(answer_only_listed).into()];
            has_unranked = evidence.ask(OpenDoubt::new(Doubt::Unranked, message!(ask_unranked, line), options)) == 0;
        } else if unscored.is_empty() {
            evidence.suspect("missing-labels", message!(missing_labels, line, rows), place);
        }
        if !has_unranked {
            for &row in &lacking {
                partition.leave_out(row, list.len());
            }
            unscored.extend(lacking);
        }
    }
    for row in (0..partition.of_row.len()).filter(|&row| !partition.is_counted(row)) {
        columns.iter_mut().for_each(|column| column.values[row] = f64::NAN);
    }
    has_unranked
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
    if let [only] = (0..sizes.len()).filter(|&class| sizes[class] > 0).collect::<Vec<_>>()[..] {
        let message = message!(scores_of_one_class, name = quoted(&classified.names[only]));
        return ParseError::new(
            ErrorKind::ScoresNeedTwoClasses,
            message,
            list.place(counted().next().unwrap_or(0), text),
        );
    }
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
