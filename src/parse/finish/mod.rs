//! The last stage: counts the chosen candidate, and says what was read and what is in doubt.

mod caveats;
mod extra_matrices;
mod ignore_marks;
mod positive;
mod samples;
mod scoring;
mod suspicions;
mod table;

pub(crate) use caveats::shares_in;
pub(crate) use positive::{guess, guess_positive, is_background};
pub(crate) use scoring::{Scoring, scorings};

use super::doubt::{Doubt, OpenDoubt};
use super::file::unknown_cells;
use super::progress::Progress;
use super::propose::{Content, Evidence, Layout};
use super::reading::{
    Choices, Level, MarkKind, Note, Orientation, ParseOutcome, ParseTrace, ParsedMatrices, Reading, TextMark, Topic,
};
use super::text::{ParseError, Span, listed};
use super::weigh::BestCandidate;
use crate::Error;
use crate::i18n::{Message, Phrase};
use crate::model::matrix::{Caption, Caveat, Matrix, Rows};

/// What one pass through the stages gives.
pub(crate) struct StagesResult {
    pub(crate) outcome: ParseOutcome,
    /// The doubts that were taken at their first option.
    pub(crate) open: Vec<OpenDoubt>,
    /// Why the user must confirm the reading.
    pub(crate) suspicions: Vec<Message>,
}

/// A matrix, whether it was a table or was counted from samples.
struct Counted {
    matrix: Matrix,
    orientation: Orientation,
    /// Says which axis or column is the truth.
    axes: Note,
    /// The positive class and the reason, if the text tells.
    positive: Option<(usize, Phrase)>,
    /// The classes that should not be guessed to be the positive one.
    never_positive: Vec<usize>,
    caveats: Vec<Caveat>,
    areas: Vec<Option<f64>>,
    unmerged: Option<crate::model::matrix::Unmerged>,
    costs: Option<crate::model::costs::Costs>,
    caption: Caption,
    rows: Option<Rows>,
    scorings: Vec<Option<Scoring>>,
    extra_matrices: ParsedMatrices,
}

impl StagesResult {
    pub(crate) fn refused(error: Error) -> Self {
        let outcome = ParseOutcome { result: Err(error), trace: ParseTrace::default() };
        Self { outcome, open: Vec::new(), suspicions: Vec::new() }
    }
}

impl Counted {
    fn new(matrix: Matrix, orientation: Orientation, axes: Note) -> Self {
        Self {
            matrix,
            orientation,
            axes,
            positive: None,
            never_positive: Vec::new(),
            caveats: Vec::new(),
            areas: Vec::new(),
            unmerged: None,
            costs: None,
            caption: Caption::default(),
            rows: None,
            scorings: Vec::new(),
            extra_matrices: ParsedMatrices::default(),
        }
    }
}

/// `source` is the version of `text` that the candidate was found in.
pub(crate) async fn outcome(
    best: BestCandidate,
    source: &str,
    text: &str,
    choices: &Choices,
    progress: &Progress,
) -> StagesResult {
    let BestCandidate { candidate, matrices, chosen, tables, mut evidence } = best;
    let mut trace = ParseTrace {
        extent: candidate.extent,
        matrices,
        matrix: chosen,
        choices: choices.clone(),
        ..ParseTrace::default()
    };
    let is_export = candidate.table().is_some_and(|table| table.layout == Layout::Export);
    let counted = match candidate.content {
        Ok(Content::Table(mut table)) => {
            table.evidence.absorb(std::mem::take(&mut evidence));
            let checked = if choices.is_for_costs {
                Ok(())
            } else {
                suspicions::of_table(&mut table, candidate.confidence, candidate.extent, source)
            };
            progress.pause_here().await;
            checked
                .and_then(|()| table::count(&mut table, tables, source, &mut trace))
                .inspect(|_| evidence = std::mem::take(&mut table.evidence))
                // The hidden rows may be what is missing.
                .inspect_err(|_| {
                    evidence.open =
                        table.evidence.open.iter().filter(|it| it.doubt == Doubt::HiddenRows).cloned().collect();
                })
        }
        Ok(Content::Samples(samples)) => {
            let counted = samples::count(samples, source, &mut trace, &mut evidence, progress).await;
            if counted.as_ref().is_ok_and(|counted| counted.extra_matrices.members.is_empty()) {
                suspicions::of_tagged_lines(text, trace.extent, &mut evidence);
            }
            counted
        }
        Err(fault) => Err(fault),
    };
    let counted = match &choices.sheet {
        Some(sheet) if sheet.has_unknown_cells => unknown_cells::check(source, &trace, counted.is_ok()).and(counted),
        _ => counted,
    };
    let merged = choices.sheet.as_ref().map_or(&[][..], |sheet| &sheet.merged_numbers);
    let counted =
        counted.and_then(|it| unknown_cells::check_merged(source, merged, &trace, &evidence.marks).map(|()| it));
    let left_out = choices.sheet.iter().flat_map(|sheet| &sheet.left_out).map(String::as_str).collect::<Vec<_>>();
    if !left_out.is_empty() {
        evidence.notes.push(Note::info("columns-left-out", message!(columns_left_out, columns = listed(&left_out, 5))));
    }
    progress.pause_here().await;
    let has_lost_letters = |counted: &Counted| counted.matrix.classes().iter().any(|name| name.contains('\u{FFFD}'));
    if counted.as_ref().is_ok_and(has_lost_letters) && !is_export {
        evidence.suspect("not-utf-8", message!(letters_lost), Span::default());
    }
    let mut suspicions = Vec::new();
    for note in std::mem::take(&mut evidence.suspicions) {
        suspicions.extend((!choices.is_confirmed()).then(|| note.said.clone()));
        evidence.notes.push(if choices.is_confirmed() { Note { level: Level::Info, ..note } } else { note });
    }
    let Evidence { mut marks, open, notes, checks, .. } = evidence;
    if let Err(ParseError { span: Some(span), .. }) = counted {
        marks = vec![TextMark { span, part: MarkKind::Trouble }];
    }
    let order = crate::util::order::ranked(marks.len(), &|mark| marks[mark].span.start as f64);
    trace.marks = order.into_iter().map(|mark| marks[mark]).collect();
    trace.classes = counted.as_ref().map_or(0, |counted| counted.matrix.size());
    let result = counted.map(|counted| reading(counted, notes, &checks)).map_err(|fault| fault.into_error(text));
    StagesResult { outcome: ParseOutcome { result, trace }, open, suspicions }
}

fn reading(counted: Counted, mut other_notes: Vec<Note>, checks: &[Message]) -> Reading {
    let Counted {
        matrix, orientation, caveats, areas, unmerged, costs, caption, rows, scorings, extra_matrices, ..
    } = counted;
    let (positive, why) = positive::choose(&matrix, counted.positive, &counted.never_positive);
    let mut notes = vec![summary(&matrix, &caveats), counted.axes, why];
    notes.extend(checks_note(checks));
    if matrix.size() == 1 {
        notes.push(Note::warning("one-class", message!(one_class)));
    }
    notes.append(&mut other_notes);
    notes.extend(caveats.iter().copied().map(caveats::note));
    let positive = matrix.name(positive).into();
    Reading {
        matrix,
        orientation,
        positive,
        notes,
        caveats,
        areas,
        unmerged,
        costs,
        caption,
        rows,
        scorings,
        extra_matrices,
    }
}

/// The caveats that the numbers and the names show by themselves.
pub(super) fn evident_caveats(matrix: &Matrix, is_in_percent: bool) -> Vec<Caveat> {
    caveats::evident(matrix, is_in_percent, None, &mut Evidence::default())
}

/// Of numbers that come from a picture. `side` is the axis that is down its side, if that is known.
pub(super) fn checked_reading(matrix: Matrix, side: Option<super::Axis>, caveats: Vec<Caveat>) -> Reading {
    let (orientation, axes) = match side {
        None => (Orientation::Assumed, Note::info("orientation-assumed", message!(picture_axes_assumed))),
        Some(super::Axis::Actual) => {
            (Orientation::Stated, Note::info("orientation-stated", message!(picture_rows_actual)))
        }
        Some(_) => (Orientation::Stated, Note::info("orientation-stated", message!(picture_rows_predicted))),
    };
    let never_positive =
        (0..matrix.size()).filter(|&class| matrix.size() > 1 && is_background(matrix.name(class))).take(1).collect();
    let counted = Counted { never_positive, caveats, ..Counted::new(matrix, orientation, axes.about(Topic::Axes)) };
    reading(counted, Vec::new(), &[])
}

fn summary(matrix: &Matrix, caveats: &[Caveat]) -> Note {
    let classes = matrix.size();
    let message = if caveats.iter().any(|caveat| caveat.is_of_shares()) {
        message!(read_shares, classes)
    } else if matrix.has_fractions() {
        message!(read_fractional, classes)
    } else {
        message!(read_counts, samples = matrix.total(), classes)
    };
    Note::info("read", message).about(Topic::Summary)
}

fn checks_note(checks: &[Message]) -> Option<Note> {
    let list = Message::list_with_and(checks)?;
    Some(Note::info("adds-up", message!(counts_agree, list)).about(Topic::Checks))
}
