//! Text to a matrix or to labelled scores, with the place of all that was used; else a located error.
//!
//! ```text
//! text ─▶ clean ─▶ split ─▶ propose ─▶ weigh ─▶ finish ─▶ Reading, or a question
//! ```
//!
//! A stage uses only those before it, and `words`, `names` and `text`, which all of them share.

mod clean;
mod costs;
mod doubt;
mod excerpt;
mod facts;
mod file;
mod finish;
mod names;
pub(crate) mod picture;
mod progress;
mod propose;
mod question;
mod reading;
mod roles;
pub(crate) mod split;
mod text;
mod weigh;
mod worded;
mod words;

use std::pin::Pin;
use std::rc::Rc;

use crate::Error;
use file::decoded::SheetFacts;
use progress::Progress;

pub(crate) use clean::{MAX_TEXT, check_is_text, check_text_size, needs_encoding, with_line_feeds};
pub(crate) use costs::{looks_like_costs, read_costs};
pub(crate) use doubt::Doubt;
pub(crate) use excerpt::{Excerpt, Segment};
pub(crate) use facts::{ParsedFacts, facts_in};
pub(crate) use finish::{Scoring, guess_positive, is_background, scorings, shares_in};
pub(crate) use names::unified;
pub(crate) use propose::{CORNER, FORMAT_VERSION};
pub(crate) use reading::{Choices, Fix, MarkKind, ParseOutcome, ParseTrace, ParsedMatrices, Topic};

pub(crate) use file::decoded::{Fault, MAX_UNPACKED};
pub(crate) use file::{FileKind, Sheet, for_editing, notebook_picture, refusal as file_refusal, sheets};
pub(crate) use question::{Alternative, ReadingQuestion};
pub use reading::{Level, Note, Orientation, Reading};
pub(crate) use roles::{ColumnPreview, ColumnRole, check_roles, columns_with, offered_roles, set_role};
pub(crate) use split::latex::plain as plain_latex;
pub(crate) use split::{LATEX_FORMULA_SIGNS, LATEX_LETTERS, LATEX_T1_SIGNS, needs_apostrophe};
pub(crate) use text::is_blank;
pub(crate) use worded::{WordedNumber, WordedProblem, is_worded};
pub(crate) use words::{Axis, are_consecutive_folds, are_repeats, bare_polarity, could_be_margin, numbering};

/// A text this long takes a noticeable time to read, and is too long to edit in a box.
pub(crate) const LONG_TEXT: usize = 200_000;
/// Past this, a copy is of so many plain rows that their markup adds nothing.
const MAX_HTML: usize = 4_000_000;

/// Reads a confusion matrix from a printed table, spreadsheet cells, labels or typed counts.
///
/// ```
/// let reading = unconfuse::read("actual\\predicted,cat,dog\ncat,8,2\ndog,1,9").unwrap();
/// assert_eq!(reading.matrix.classes(), ["cat", "dog"]);
/// assert_eq!(reading.matrix.counts(), [[8.0, 2.0], [1.0, 9.0]]);
/// ```
///
/// # Errors
/// If the text holds no matrix, or the reader is not sure of it. The error names the cause. Where its code is
/// `ambiguous`, [`readings`] lists what the text may mean.
pub fn read(text: &str) -> Result<Reading, Error> {
    read_for_program(text).result
}

/// The readings that [`read`] could not choose between, each with a label in English, and the likeliest first.
/// There are none unless its error has the code `ambiguous`.
///
/// ```
/// let text = "actual,predicted,weight\ncat,cat,4\ncat,cat,5\ndog,cat,30";
/// assert_eq!(unconfuse::read(text).unwrap_err().code, "ambiguous");
/// assert_eq!(unconfuse::readings(text)[1].0, "Each row is one sample.");
/// ```
#[must_use]
pub fn readings(text: &str) -> Vec<(String, Reading)> {
    let alternatives = read_for_program(text).trace.question.into_iter().flat_map(|question| question.alternatives);
    alternatives.map(|alternative| (alternative.label.to_string(), alternative.reading)).collect()
}

pub(crate) fn read_for_program(text: &str) -> ParseOutcome {
    read_as(&with_line_feeds(text), Choices { is_for_program: true, ..Choices::default() })
}

/// As [`read`], in one go, with the user's choices and with a trace of the reading.
pub(crate) fn read_as(text: &str, choices: Choices) -> ParseOutcome {
    progress::complete(read_text(text, choices, &Progress::default()))
}

async fn read_text(text: &str, choices: Choices, progress: &Progress) -> ParseOutcome {
    match file::notebook::outputs(text, progress).await {
        None => Box::pin(question::read_or_ask(text, choices, progress)).await,
        Some(Ok(outputs)) => {
            let mut outcome = Box::pin(question::read_or_ask(&outputs, choices, &Progress::default())).await;
            outcome.trace.text = Some(outputs.into());
            outcome
        }
        // The notebook's own text is of no use for mending.
        Some(Err(error)) => ParseOutcome {
            result: Err(error),
            trace: ParseTrace { text: Some(Rc::default()), ..ParseTrace::default() },
        },
    }
}

/// Whether a text gives a matrix, at once or after a question.
pub(crate) fn holds_matrix(text: &str) -> bool {
    let outcome = read_as(&with_line_feeds(text), Choices::default());
    outcome.result.is_ok() || outcome.trace.question.is_some()
}

/// A clipboard's HTML as text, where it has a table to read. Plain text loses merged and empty cells, but is kept
/// where only it can be read, as when a table merely numbers the lines of some code.
pub(crate) fn table_in_copy(plain: &str, html: &str) -> Option<String> {
    let table = (html.len() <= MAX_HTML).then(|| split::tables_as_text(html))??;

    (holds_matrix(&table) || !holds_matrix(plain)).then_some(table)
}

/// A reading that is done a slice at a time. Dropping it cancels it.
pub(crate) struct ReadTask {
    work: Pin<Box<dyn Future<Output = ParseOutcome>>>,
    progress: Rc<Progress>,
    length: usize,
}

impl ReadTask {
    pub(crate) fn new(text: Rc<String>, choices: Choices) -> Self {
        let (progress, length) = (Rc::new(Progress::default()), text.len());
        let shared = progress.clone();
        Self { work: Box::pin(async move { read_text(&text, choices, &shared).await }), progress, length }
    }

    pub(crate) fn for_sheets(sheets: Rc<[Sheet]>) -> Self {
        let (progress, length) =
            (Rc::new(Progress::default()), sheets.iter().map(|it| it.text.len()).max().unwrap_or(0));
        let shared = progress.clone();
        Self { work: Box::pin(async move { file::read_best(&sheets, &shared).await }), progress, length }
    }

    /// Works for a few milliseconds.
    pub(crate) fn advance(&mut self) -> Option<ParseOutcome> {
        progress::advance(self.work.as_mut())
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        self.progress.done(self.length)
    }
}

/// Goes through the stages once. A doubt that `choices` does not answer is taken at its likeliest.
async fn attempt(text: &str, choices: &Choices, progress: &Progress) -> finish::StagesResult {
    if let Err(error) = check_is_text(text) {
        return finish::StagesResult::refused(error);
    }
    let sheet = choices.sheet.as_deref();
    if let Some(sheet) = sheet.filter(|sheet| sheet.shape != file::decoded::Shape::Text) {
        return attempt_sheet(text, sheet, choices, progress).await;
    }
    // A sheet with one column holds lines of text, some of which may be hidden.
    let hidden_rows = sheet.and_then(|sheet| file::doubt_about_hidden_rows(text, sheet));
    let visible = sheet.and_then(|sheet| file::cleaned(text, sheet, choices));
    let text = visible.as_deref().unwrap_or(text);
    let mut candidates = propose::in_opening(text, false);
    progress.pause_here().await;
    let mut cleaned = None;
    if !candidates.iter().any(propose::Candidate::is_whole_text) || choices.corners.is_some() {
        let passages = clean::passages(text, progress).await;
        cleaned = clean::cleaned(text, &passages, progress).await;
        progress.begin_main_pass();
        candidates.extend(propose::in_passages(text, cleaned.as_deref(), &passages, choices.answers, progress).await);
    }
    progress.begin_main_pass();
    // Rows that run on past their passage must be cleaned to their end.
    if candidates.iter().any(|it| it.is_cleaned && it.is_whole_text()) {
        cleaned = clean::cleaned(text, &[text::Span::new(0, text.len())], progress).await;
    }
    let clean = cleaned.as_deref().unwrap_or(text);
    if let Some(corners) = choices.corners {
        candidates = vec![propose::between(corners, candidates, choices.answers, clean)];
    }
    progress.pause_here().await;
    let mut best = weigh::choose(candidates, text, clean, choices);
    progress.pause_here().await;

    if let Some(exercise) = propose::exercise(&best.candidate, text).filter(|_| choices.corners.is_none()) {
        best = weigh::choose(vec![exercise], text, clean, choices);
    }
    if let Some(unbroken) = propose::as_last_resort(&best.candidate, clean, choices) {
        best = weigh::choose(vec![unbroken], text, clean, choices);
    }
    if let Some(doubt) = hidden_rows {
        best.evidence.ask(doubt);
    }
    let source = if best.candidate.is_cleaned { clean } else { text };
    finish::outcome(best, source, text, choices, progress).await
}

/// The same for the cells of a file, which need no search for their passages or their dialect.
async fn attempt_sheet(text: &str, sheet: &SheetFacts, choices: &Choices, progress: &Progress) -> finish::StagesResult {
    let cleaned = file::cleaned(text, sheet, choices);
    let clean = cleaned.as_deref().unwrap_or(text);
    progress.begin_main_pass();
    progress.pause_here().await;
    let mut candidates = propose::in_opening(clean, true);
    if !candidates.iter().any(propose::Candidate::is_whole_text) {
        candidates.extend(propose::in_sheet(clean, choices.answers, progress).await);
    }
    if let Some(corners) = choices.corners {
        candidates = vec![propose::between(corners, candidates, choices.answers, clean)];
    }
    progress.pause_here().await;
    let mut best = weigh::choose(candidates, clean, clean, choices);
    progress.pause_here().await;

    if let Some(doubt) = file::doubt_about_hidden_rows(text, sheet) {
        best.evidence.ask(doubt);
    }
    finish::outcome(best, clean, text, choices, progress).await
}

#[cfg(test)]
mod tests;
