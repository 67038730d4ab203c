//! A table cut out of a grid, still as cells, and the steps from it to a candidate.

use std::borrow::Cow;

use super::axes::{self, Axes};
use super::margins::Margins;
use super::pairing;
use super::titles::Titles;
use crate::i18n::Phrase;
use crate::model::error::{ErrorKind, quoted};
use crate::model::matrix::{Outcome, check_size};
use crate::parse::doubt::Answers;
use crate::parse::progress::{self, Progress};
use crate::parse::propose::{Candidate, ClueRank, Confidence, Content, CountTable, Evidence, Layout};
use crate::parse::reading::{MarkKind, Note};
use crate::parse::split::{Cell, CellGrid, Dialect, Row};
use crate::parse::text::{Label, ParseError, Span};
use crate::parse::words::{self, Axis, Margin};

/// Of the tables with more cells than this that lie in one place, only the most promising is worked out.
const LARGE: usize = 10_000;
/// What damage costs, so that a whole reading of the same numbers comes first.
const DAMAGE: f64 = 2.5;
/// Separators show where the cells end, which spaces only suggest.
const SEPARATORS: f64 = 1.5;

pub(crate) struct RawTable<'g> {
    pub(crate) grid: &'g CellGrid<'g>,
    /// Empty where the axis has no names.
    pub(crate) rows: Vec<Label>,
    pub(crate) columns: Vec<Label>,
    pub(crate) lines: Vec<Cow<'g, [Cell]>>,
    pub(crate) titles: Titles,
    pub(crate) extent: Span,
    /// Whether it is known to hold nothing but counts, as an array does.
    pub(crate) is_bare: bool,
    /// Figures on its lines, or right under them, that it has no place for.
    pub(crate) left_over: Vec<Span>,
    /// Shares that are printed under its counts.
    pub(crate) shares: Vec<Span>,
    pub(crate) answers: Answers,
}

pub(crate) async fn candidates(raw_tables: Vec<RawTable<'_>>, answers: Answers, progress: &Progress) -> Vec<Candidate> {
    let promise = |raw: &RawTable| {
        let (height, width) = (raw.lines.len(), raw.width());
        let matched = pairing::by_name(&raw.rows, &raw.columns).iter().flatten().count();
        (matched, usize::MAX - height.abs_diff(width), raw.rows.len() + raw.columns.len())
    };
    let large: Vec<_> = raw_tables
        .iter()
        .map(|raw| (raw.lines.len() * raw.width() > LARGE).then(|| (promise(raw), raw.extent)))
        .collect();
    let is_outdone = |index: usize| {
        large[index].is_some_and(|(own, extent)| {
            let is_better = |(other, rival): (usize, &Option<(_, Span)>)| {
                rival.is_some_and(|(promise, place)| place.overlaps(extent) && (promise, index) > (own, other))
            };
            large.iter().enumerate().any(is_better)
        })
    };
    let mut found = Vec::new();
    for (_, raw) in raw_tables.into_iter().enumerate().filter(|(index, _)| !is_outdone(*index)) {
        found.push(RawTable { answers, ..raw }.candidate_in_slices(progress).await);
    }
    found
}

impl<'g> RawTable<'g> {
    pub(crate) fn new(grid: &'g CellGrid<'g>, lines: Vec<Cow<'g, [Cell]>>) -> Self {
        let ends = lines.iter().flat_map(|line| line.first().into_iter().chain(line.last()));
        let extent = ends.fold(Span::default(), |extent, cell| extent.join(cell.span));
        let (rows, columns, left_over, shares) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        Self {
            grid,
            rows,
            columns,
            lines,
            titles: Titles::default(),
            extent,
            is_bare: false,
            left_over,
            shares,
            answers: Answers::default(),
        }
    }

    /// All the rows of a grid, as counts.
    pub(crate) fn bare(grid: &'g CellGrid<'g>) -> Self {
        Self { is_bare: true, ..Self::new(grid, grid.rows().map(|row| row.cells.into()).collect()) }
    }

    /// Whether each line is a key and its values, as `RapidMiner` prints them. The corner then titles the columns.
    pub(crate) fn is_keyed_by(&self, corner: &Label) -> bool {
        self.rows.iter().chain([corner]).all(|name| name.text.ends_with(':'))
    }

    pub(crate) fn width(&self) -> usize {
        self.lines.iter().map(|line| line.len()).fold(self.columns.len(), usize::max)
    }

    pub(crate) fn candidate(self) -> Candidate {
        progress::complete(self.candidate_in_slices(&Progress::default()))
    }

    pub(crate) async fn candidate_in_slices(mut self, progress: &Progress) -> Candidate {
        if !self.columns.is_empty() {
            self.columns.resize(self.width(), Label::default());
        }
        let extent = self.extent;
        let (mut score, mut figures) = (0.0, 0);
        for cell in self.lines.iter().flat_map(|line| &**line) {
            figures += usize::from(cell.is_figure());
            score += if cell.is_figure() {
                1.0
            } else if cell.is_text() {
                -0.5
            } else {
                -0.05
            };
        }
        score -= self.left_over.len() as f64;
        score += self.shares.len() as f64 + if self.grid.dialect == Dialect::Spaces { 0.0 } else { SEPARATORS };
        progress.pause_here().await;
        match self.table(progress).await {
            Ok((table, more, confidence)) => {
                Candidate::new(Ok(Content::Table(table)), extent, confidence, score + more)
            }
            Err(mut fault) => {
                let matched = pairing::by_name(&self.rows, &self.columns).iter().flatten().count();
                let is_shapeless = matches!(
                    fault.error.kind,
                    ErrorKind::NotSquare | ErrorKind::NoCommonNames | ErrorKind::Report | ErrorKind::DuplicateName
                );
                let confidence = match (matched, is_shapeless) {
                    (2.., _) => Confidence::High,
                    (_, false)
                        if figures * 2 > self.lines.len() * self.width()
                            && !self.lines[0].iter().any(Cell::is_share) =>
                    {
                        Confidence::Medium
                    }
                    _ => Confidence::Low,
                };
                if fault.error.kind != ErrorKind::Report {
                    fault.span.get_or_insert(extent);
                }
                // Cutting the same cells another way does not settle how a number is spelled.
                let damage = if matches!(fault.error.kind, ErrorKind::AmbiguousNumber | ErrorKind::CutOff) {
                    0.0
                } else {
                    DAMAGE
                };
                // Between bars, a space may be inside a number, so cutting at it finds more numbers than there are.
                let is_inflated =
                    self.grid.dialect == Dialect::Spaces && extent.of(self.grid.text).contains(['|', '\t', '&']);
                let score =
                    if is_shapeless || is_inflated { score * 0.5 } else { score } + matched as f64 * 4.0 - damage;
                Candidate::new(Err(fault), extent, confidence, score)
            }
        }
    }

    /// For a square whose columns are known to be its rows, so that nothing is read into their names.
    pub(crate) fn with_names_as_given(mut self) -> Candidate {
        let (rows, columns) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.columns));
        let mut candidate = Self { is_bare: true, ..self }.candidate();
        if let Ok(Content::Table(table)) = &mut candidate.content {
            rows.iter().chain(&columns).for_each(|name| table.evidence.mark(name.span, MarkKind::Name));
            table.rows = rows;
            table.evidence.notes.clear();
            table.evidence.open.clear();
            table.layout = Layout::Export;
        }
        candidate
    }

    /// The table, what its names and margins add to its score, and how surely it is a confusion matrix.
    async fn table(&self, progress: &Progress) -> Result<(CountTable, f64, Confidence), ParseError> {
        if let Some(cell) = self.lines.iter().flat_map(|line| &**line).find(|cell| cell.is_ellipsis()) {
            return Err(ParseError::truncated(cell.span));
        }
        if self.lines.len().max(self.width()) >= crate::parse::propose::MAX_LINES {
            check_size(crate::parse::propose::MAX_LINES)?;
        }
        progress.pause_here().await;
        let (margins, decimal) = self.margins(progress).await;
        progress.pause_here().await;

        let Margins { rows, columns, agreeing, unexplained, mut evidence } = margins;
        evidence.answers = self.answers;
        let rates = |names: &[Label]| names.iter().take(12).filter(|name| is_rate(&name.text)).count();
        if rows.is_empty()
            || columns.is_empty()
            || self.lists_outcomes()
            || columns.len() < 2 && rates(&self.columns) > 1
            || rows.len() < 2 && rates(&self.rows) > 1
        {
            return Err(ParseError::scores_only());
        }
        check_size(rows.len().max(columns.len()))?;
        self.check_complete(&rows, &columns)?;
        if (self.rows.is_empty() || self.columns.is_empty()) && rows.len() != columns.len() {
            return Err(axes::not_square(rows.len(), columns.len()));
        }
        let counts = self.counts(&rows, &columns, decimal, &mut evidence, progress).await?;
        progress.pause_here().await;

        let kept =
            |names: &[Label], lines: &[usize]| lines.iter().filter_map(|&line| names.get(line).cloned()).collect();
        let (mut row_names, mut column_names): (Vec<Label>, Vec<Label>) =
            (kept(&self.rows, &rows), kept(&self.columns, &columns));
        self.titles.tell(&mut evidence);
        let paired =
            Axes { rows: &mut row_names, columns: &mut column_names, evidence: &mut evidence }.pair(&counts)?;
        let is_titled = evidence.clues.iter().any(|clue| clue.rank >= ClueRank::Title);
        let is_named = !row_names.is_empty() && !column_names.is_empty();
        if is_named
            && !is_titled
            && !paired.is_sure
            && agreeing < 2
            && counts.len().min(columns.len()) < 2
            && self.grid.height() > self.lines.len() + 2
        {
            return Err(ParseError::scores_only());
        }
        let positive = self.marked_positive(&rows, &columns, &mut evidence);
        for name in row_names.iter().chain(&column_names) {
            evidence.mark(name.span, MarkKind::Name);
        }
        self.report_the_rest(&mut evidence);
        let marked = if is_named && positive.is_some() { 4.0 } else { 0.0 };
        let score = paired.score + marked + agreeing as f64 * 0.5 - unexplained as f64 * 1.5
            + if is_titled { 3.0 } else { 0.0 };
        let corner = |row: usize, column: usize| self.lines[row].get(column).map_or(Span::default(), |cell| cell.span);
        let table = CountTable {
            rows: row_names,
            columns: column_names,
            partners: paired.partners,
            has_twin_names: paired.is_sure,
            headings: self.titles.above.clone(),
            is_in_percent: self.lines[rows[0]].get(columns[0]).is_some_and(|cell| cell.is_percent),
            corners: (corner(rows[0], columns[0]), corner(rows[rows.len() - 1], columns[columns.len() - 1])),
            counts,
            positive,
            evidence,
            ..CountTable::default()
        };
        let is_counts = || !table.has_fractions() || table.counts.len() > 1 && are_shares(&table.counts);
        let confidence = match () {
            () if paired.is_sure => Confidence::High,
            () if !is_counts() => Confidence::Low,
            () if is_titled && table.counts.len() > 1 => Confidence::High,
            () => Confidence::Medium,
        };
        Ok((table, score, confidence))
    }

    /// Whether each of its rows or columns is a matrix of its own, given as TP, FP, FN and TN.
    fn lists_outcomes(&self) -> bool {
        let are_outcomes = |names: &[Label]| {
            names.iter().take(12).filter(|name| words::outcome(&words::words(&name.text)).is_some()).count() > 2
        };
        let is_outcome = |cell: &str| {
            let words = words::all_words(cell);
            words::outcome(&words).is_some_and(|(_, length)| length == words.len())
        };
        let is_header = |row: Row| {
            row.len() == self.width() + usize::from(!self.rows.is_empty())
                && (0..row.len()).filter(|&column| is_outcome(row.text(column))).count() > 2
        };
        // This candidate may have left out its header, so the row above it is checked too.
        let above = || self.grid.rows().take_while(|row| row.span().end <= self.extent.start).last();
        let has_header = self.columns.is_empty() && above().is_some_and(is_header);
        // In a matrix, the cells that are marked TP are on the diagonal.
        let is_hit = |line: usize, column: usize| {
            self.lines
                .get(line)
                .and_then(|cells| cells.get(column))
                .is_some_and(|cell| cell.outcome == Some(Outcome::TruePositive))
        };
        let has_line_of_hits =
            (0..12).any(|place| is_hit(0, place) && is_hit(1, place) || is_hit(place, 0) && is_hit(place, 1));
        are_outcomes(&self.rows) || are_outcomes(&self.columns) || has_header || has_line_of_hits
    }

    /// The positive class's row, where the cells of two classes are marked TP, FN and so on. They also tell the axes.
    fn marked_positive(&self, rows: &[usize], columns: &[usize], evidence: &mut Evidence) -> Option<(usize, Phrase)> {
        let marked = |outcome: Outcome| {
            let is_marked = |cell: &&Cell| cell.outcome == Some(outcome);
            rows.iter().enumerate().find_map(|(class, &row)| {
                Some((class, columns.iter().filter_map(|&column| self.lines[row].get(column)).find(is_marked)?))
            })
        };
        let (hit, _) = marked(Outcome::TruePositive).filter(|_| rows.len() == 2 && columns.len() == 2)?;
        let (miss, cell) = marked(Outcome::FalseNegative)?;
        let by = Label { text: self.grid.text_of(cell).into(), span: Span::default() };
        evidence.clue(if hit == miss { Axis::Actual } else { Axis::Predicted }, ClueRank::CellTags, &by);
        Some((hit, message!(why_marked)))
    }

    fn report_the_rest(&self, evidence: &mut Evidence) {
        if !self.shares.is_empty() {
            evidence.notes.push(Note::info("shares-left-out", message!(shares_left_out)));
        }
        if let Some(first) = self.left_over.first() {
            let others = self.left_over.len() - 1;
            evidence.suspect(
                "left-out",
                message!(numbers_left_out, first = quoted(first.of(self.grid.text)), others),
                *first,
            );
            self.left_over[1..].iter().take(100).for_each(|span| evidence.mark(*span, MarkKind::Trouble));
        }
    }
}

fn is_rate(name: &str) -> bool {
    words::margin(name).is_some_and(|margin| margin != Margin::Total) && !words::is_everyday(name)
}

/// Whether the rows, the columns or all the cells sum to about 1 or 100.
pub(crate) fn are_shares(counts: &[Vec<f64>]) -> bool {
    let is_whole = |sum: f64| (sum - 1.0).abs() < 0.06 || (sum - 100.0).abs() < 6.0;
    let column = |column: usize| counts.iter().map(|row| row[column]).sum::<f64>();
    is_whole(counts[0].iter().sum()) || is_whole(column(0)) || is_whole(counts.iter().flatten().sum())
}
