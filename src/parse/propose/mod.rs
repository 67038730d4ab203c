//! The third stage: every matrix or list of samples that might be meant, each with its evidence.
//!
//! A proposer never has the last word. It says what it found and how much of the text that explains, and a
//! candidate that is damaged is proposed too, so that a refusal can describe it.

mod candidate;
mod literals;
mod named;
mod samples;
mod tables;
mod tools;

pub(crate) use candidate::{
    Candidate, Clue, ClueRank, Confidence, Content, CountTable, Evidence, Layout, Samples, Stack,
};
pub(crate) use literals::objects::FORMAT_VERSION;
pub(crate) use literals::report::entries as report_entries;
pub(crate) use named::figures::{NamedFigure, figures};
pub(crate) use named::outcomes::{mentions, named_counts};
pub(crate) use samples::{RoleBasis, exercise, stated_threshold, subject};
pub(crate) use tables::counts::{DecimalMarks, count};
pub(crate) use tables::pairing;
pub(crate) use tables::pointed::between;
pub(crate) use tables::raw_table::are_shares;
pub(crate) use tables::titles::from_corner;
pub(crate) use tables::unbroken::as_last_resort;
pub(crate) use tools::CORNER;

use super::clean::SHORT_TEXT;
use super::doubt::Answers;
use super::progress::Progress;
use super::split::{self, CellGrid, Dialect, RowSource, literal};
use super::text::{ParseError, Span, line_end};
use crate::model::error::ErrorKind;
use crate::model::matrix::MAX_CLASSES;
use literals::{arrays, objects};
use samples::{pairs, printed, rows};
use tables::{aligned, delimited, raw_table, wrapped};

/// A table's rows or columns: its classes, and room for margins and for one class too many.
const MAX_LINES: usize = MAX_CLASSES + 50;
/// Cleaning may take off what is data after all, so the text as it came is searched too, and counts for less.
const UNCLEANED: f64 = 0.6;
/// No row of a matrix is longer than this, in bytes.
const MAX_ROW_LENGTH: usize = 1_000_000;
/// So many lines show whether a long text is worth a closer look for rows of samples.
const GLANCE: usize = 100;

/// The rows of samples that a long text begins with.
pub(crate) fn in_opening(text: &str, is_sheet: bool) -> Vec<Candidate> {
    if text.len() <= SHORT_TEXT {
        return Vec::new();
    }
    let (whole, opening) = (Span::new(0, text.len()), &text[..line_end(text, 4_000)]);
    if let Some(records) = (!is_sheet).then(|| objects::long_records(text)).flatten() {
        return records;
    }
    if let Some(printed) = (!is_sheet)
        .then(|| printed::propose(text, Span::locate(opening, text)))
        .flatten()
        .filter(Candidate::is_whole_text)
    {
        return vec![printed];
    }
    let is_list = |line: &str| {
        line.len() > SHORT_TEXT && (line[..line.floor_char_boundary(200)].contains('[') || line.len() > MAX_ROW_LENGTH)
    };
    // A whole list on one line is no row, and is too long to cut for a look.
    if text.split('\n').take(GLANCE).any(is_list) {
        return Vec::new();
    }
    let look = |dialect: Dialect, most_rows: usize| {
        let mut grid = CellGrid::new(text, dialect);
        let is_all = grid.sample(&mut *RowSource::Lines(dialect, whole).open(text), most_rows, rows::SAMPLE_CELLS);
        rows::in_grid(&grid, (!is_all).then_some(text.len()))
    };
    let mut found = Vec::new();
    let dialects = if is_sheet { vec![Dialect::Sheet] } else { split::dialects(opening) };
    for dialect in dialects.into_iter().filter(|&dialect| !look(dialect, GLANCE).is_empty()) {
        found.extend(look(dialect, rows::SAMPLE));
        if found.iter().any(Candidate::is_whole_text) {
            break;
        }
    }
    found
}

/// A sheet has one way to be split, and no prefixes or printed lists.
pub(crate) async fn in_sheet(text: &str, answers: Answers, progress: &Progress) -> Vec<Candidate> {
    let (whole, mut grid) = (Span::new(0, text.len()), CellGrid::new(text, Dialect::Sheet));
    grid.fill(&mut *RowSource::Lines(Dialect::Sheet, whole).open(text), progress).await;
    if let Some(export) = tools::own_export(&grid) {
        return vec![export];
    }
    let mut found = raw_table::candidates(delimited::raw_tables(&grid), answers, progress).await;
    progress.pause_here().await;
    found.extend(tools::propose(&grid).into_iter().chain(rows::in_grid(&grid, None)));
    if text.len() <= SHORT_TEXT {
        found.extend(named::count_sets::propose(text, whole, answers));
    }
    found
}

pub(crate) async fn in_passages(
    text: &str,
    cleaned: Option<&str>,
    passages: &[Span],
    answers: Answers,
    progress: &Progress,
) -> Vec<Candidate> {
    let mut found = Vec::new();
    let versions = cleaned.map(|cleaned| (cleaned, true)).into_iter().chain([(text, false)]);
    for (version, is_cleaned) in versions {
        let is_second_look = !is_cleaned && cleaned.is_some();
        let mut searched = 0;
        for &passage in passages {
            let passage = Span::new(passage.start.max(searched), passage.end);
            let is_known =
                || passage.len() > SHORT_TEXT || cleaned.is_some_and(|cleaned| passage.of(cleaned) == passage.of(text));
            if passage.start >= passage.end || is_second_look && is_known() {
                continue;
            }
            let first = found.len();
            searched = in_passage(version, passage, is_second_look, answers, &mut found, progress).await;
            let more = found
                .split_off(first)
                .into_iter()
                .filter(|it| !is_second_look || it.confidence == Confidence::High && it.content.is_ok());
            found.extend(more.map(|it| Candidate {
                is_cleaned,
                score: it.score * if is_second_look { UNCLEANED } else { 1.0 },
                ..it
            }));
        }
    }
    found
}

/// Returns how far the text has been searched, which is past the passage where a list runs out of it.
async fn in_passage(
    text: &str,
    passage: Span,
    is_second_look: bool,
    answers: Answers,
    found: &mut Vec<Candidate>,
    progress: &Progress,
) -> usize {
    let first = found.len();
    let (values, broken) = literal::values_in(text, passage, if is_second_look { 0 } else { MAX_LINES * 2 });
    found.extend(
        broken
            .map(|fault| (fault.span.map_or(0, Span::len), fault))
            .map(|(length, fault)| Candidate::refused(fault, Confidence::Medium, length as f64)),
    );
    found.extend(arrays::propose(&values, text, answers, progress).await);
    found.extend(objects::propose(&values, text, answers, progress).await);
    let end = values.last().map_or(0, |last| Span::locate(last.value.0, text).end).max(passage.end);
    let is_long = passage.len() > SHORT_TEXT;
    let is_one_value = values.iter().any(|named| named.value.0.len() > SHORT_TEXT.max(passage.len() / 8));
    if is_one_value || is_long && passage.of(text).split('\n').any(|line| line.len() > MAX_ROW_LENGTH) {
        return end;
    }
    progress.pause_here().await;
    let dialects = if is_long { vec![likeliest_dialect(text, passage)] } else { split::dialects(passage.of(text)) };
    progress.pause_here().await;

    for dialect in dialects {
        let mut grid = CellGrid::new(text, dialect);
        grid.fill(&mut *RowSource::Lines(dialect, passage).open(text), progress).await;
        if let Some(export) = tools::own_export(&grid) {
            found.push(export);
            return end;
        }
        progress.pause_here().await;
        let raw_tables = match dialect {
            // Between spaces, a prefix that is left on would pass for part of the names.
            Dialect::Spaces if is_second_look => Vec::new(),
            Dialect::Spaces => {
                let joined = wrapped::raw_tables(&grid);
                progress.pause_here().await;

                // The blocks of a long table would each be searched at length, and then lose to the whole.
                let taken: Vec<Span> = joined.iter().map(|raw| raw.extent).filter(|it| it.len() > SHORT_TEXT).collect();
                aligned::raw_tables(&grid, &taken).into_iter().chain(joined).collect()
            }
            _ => delimited::raw_tables(&grid),
        };
        progress.pause_here().await;
        found.extend(raw_table::candidates(raw_tables, answers, progress).await);
        progress.pause_here().await;
        found.extend(tools::propose(&grid));
        progress.pause_here().await;
        found.extend(rows::in_grid(&grid, (passage.end < text.len()).then_some(text.len())));
    }
    refuse_cut_rows(&mut found[first..], passage, text.len());
    if !is_second_look {
        found.extend(printed::propose(text, passage));
    }
    if !is_long && !is_second_look {
        found.extend(pairs::propose(text, passage));
        found.extend(named::count_sets::propose(text, passage, answers));
    }
    end
}

/// Rows that reach an edge of a passage may go on beyond it. Counting only these would give a wrong matrix.
fn refuse_cut_rows(found: &mut [Candidate], passage: Span, length: usize) {
    const EDGE: usize = 400;
    for candidate in found {
        let Span { start, end } = candidate.extent;
        let is_by_lines = |samples: &&Samples| !matches!(samples.source, RowSource::Lists(_) | RowSource::Tuples(_));
        let Some(samples) = candidate.samples().filter(is_by_lines) else { continue };
        let has_header =
            samples.titles.iter().any(|name| name.span.len() > 0) && !matches!(samples.source, RowSource::Records(..));
        if passage.start > 0 && start < passage.start + EDGE && !has_header
            || passage.end < length && end + EDGE > passage.end && !samples.goes_on
        {
            let message = message!(rows_among_text);
            candidate.content = Err(ParseError::new(ErrorKind::RowsAmongText, message, candidate.extent));
            candidate.score /= 2.0;
        }
    }
}

/// The first dialect that finds about as many figures as any other in the first rows of a passage.
fn likeliest_dialect(text: &str, passage: Span) -> Dialect {
    let figures = |dialect: Dialect| {
        let mut grid = CellGrid::new(text, dialect);
        grid.sample(&mut *RowSource::Lines(dialect, passage).open(text), 400, 12_000);
        let cells: usize = grid.rows().map(split::Row::filled).sum();
        let figures: usize = grid.rows().map(split::Row::figures).sum();
        (dialect, figures as f64 / cells.max(1) as f64 * f64::from(u8::from(figures > 2 * grid.height())))
    };
    let opening = passage.of(text);
    let tried: Vec<_> =
        split::dialects(&opening[..opening.floor_char_boundary(SHORT_TEXT)]).into_iter().map(figures).collect();
    let most = tried.iter().fold(0.0, |most: f64, (_, share)| most.max(*share));
    tried.iter().find(|(_, share)| most > 0.0 && *share >= most * 0.8).map_or(Dialect::Spaces, |(dialect, _)| *dialect)
}
