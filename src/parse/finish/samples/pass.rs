//! Goes through rows of samples, and keeps track of the lines that are none.

use std::collections::VecDeque;

use super::tokens;
use crate::model::error::ErrorKind;
use crate::parse::propose::{Evidence, Samples};
use crate::parse::reading::Note;
use crate::parse::roles::ColumnRole;
use crate::parse::split::{Dialect, RowReader, RowSource, is_ellipsis, tells_of_omission};
use crate::parse::text::{ParseError, RawCell, Span, line_at, line_end, line_start};

/// How many lines of remarks may follow the last row.
const MAX_FOOTER: usize = 200;

pub(super) struct Pass<'a> {
    samples: &'a Samples,
    text: &'a str,
    rows: Box<dyn RowReader<'a> + 'a>,
    /// The column of the truth, and the first that predicts it.
    pub(super) actual: usize,
    pub(super) predicted: usize,
    last_counted: usize,
    pub(super) row: Vec<RawCell<'a>>,
    taken: usize,
    /// How many rows that had their separators and nothing else were passed over.
    pub(super) blank_rows: usize,
    /// Whether the header came again, or a loop printed something else, before this row.
    pub(super) follows_break: bool,
    /// The first of the lines since the last row that are no rows, and how many there are.
    misfit: Option<(ParseError, usize)>,
    /// Whether each token of a row is a sample.
    pub(super) splits_tokens: bool,
    tokens: VecDeque<Vec<RawCell<'a>>>,
}

impl<'a> Pass<'a> {
    pub(super) fn new(samples: &'a Samples, roles: &[ColumnRole], text: &'a str) -> Self {
        let first_with = |wanted| roles.iter().position(|role| *role == wanted);
        let actual = first_with(ColumnRole::Actual).unwrap_or(0);
        let predicted = first_with(ColumnRole::Predicted).or(roles.iter().position(ColumnRole::is_score)).unwrap_or(0);
        let last_counted = actual.max(predicted).max(first_with(ColumnRole::Weight).unwrap_or(0));
        let rows = samples.source.open(text);
        Self {
            samples,
            text,
            rows,
            actual,
            predicted,
            last_counted,
            row: Vec::new(),
            taken: 0,
            blank_rows: 0,
            follows_break: false,
            misfit: None,
            splits_tokens: false,
            tokens: VecDeque::new(),
        }
    }

    /// Moves to the next sample.
    pub(super) fn advance(&mut self) -> Result<bool, ParseError> {
        if !self.splits_tokens {
            return self.next_row();
        }
        while self.tokens.is_empty() && self.next_row()? {
            self.tokens = tokens::rows(&self.row, [self.actual, self.predicted], self.text)?;
        }
        Ok(self.tokens.pop_front().map(|token| self.row = token).is_some())
    }

    fn next_row(&mut self) -> Result<bool, ParseError> {
        let (actual, predicted, names) = (self.actual, self.predicted, &self.samples.titles[..]);
        loop {
            self.row.clear();
            if !self.rows.next(&mut self.row) {
                return Ok(false);
            }
            let is_usual = self.row.len() == names.len() && !self.row.as_slice()[actual].text.is_empty();
            let is_empty = !is_usual && self.row.iter().all(|cell| cell.text.is_empty());
            if is_empty || !is_usual && !self.is_sample()? {
                self.blank_rows += usize::from(is_empty && self.row.len() == names.len());
                self.follows_break |= matches!(self.samples.source, RowSource::Keyed(..));
                continue;
            }
            // Files that were joined repeat their header, perhaps under a heading.
            let row = self.row.as_slice();
            if *row[actual].text == *names[actual].text && *row[predicted].text == *names[predicted].text {
                self.misfit.take_if(|(_, lines)| *lines == 1);
                self.follows_break = true;
                continue;
            }
            if let Some((fault, _)) = self.misfit.take() {
                return Err(fault);
            }

            self.taken += 1;
            return Ok(true);
        }
    }

    /// Judges a row of another length than the header, and pads it if it is a sample all the same.
    fn is_sample(&mut self) -> Result<bool, ParseError> {
        let (has, needs, dialect) = (self.row.len(), self.samples.titles.len(), self.samples.source.dialect());
        let start = self.row[0].span.start;
        let place = Span::new(line_start(self.text, start), line_end(self.text, start));
        if has != needs && matches!(self.samples.source, RowSource::Lists(_) | RowSource::Lying(..)) {
            let message = message!(unequal_lists, values = self.taken);
            return Err(ParseError::new(ErrorKind::UnequalLists, message, self.row[0].span));
        }
        let line = &place.of(self.text)[..place.of(self.text).floor_char_boundary(200)];
        if has != needs && (self.row.iter().any(|cell| is_ellipsis(&cell.text)) || tells_of_omission(line)) {
            return Err(ParseError::truncated(place));
        }
        // Between spaces an empty cell cannot be seen, so the others could not be placed.

        let may_be_trimmed = matches!(dialect, Dialect::Tab | Dialect::Bar) && (has > 1 || !line.contains(' '));
        let is_short = has < needs && (dialect == Dialect::Spaces || has <= self.last_counted && !may_be_trimmed);
        if is_short || self.row.iter().skip(needs).any(|cell| !cell.text.is_empty()) {
            let message = message!(ragged_cells, has, needs);
            let (fault, lines) =
                self.misfit.get_or_insert_with(|| (ParseError::new(ErrorKind::Ragged, message, place), 0));
            *lines += 1;
            return if *lines > MAX_FOOTER { Err(fault.clone()) } else { Ok(false) };
        }
        self.row.resize(needs, RawCell::empty(place.end));
        Ok(true)
    }

    pub(super) fn report_footer(&self, evidence: &mut Evidence) {
        if let Some((ParseError { span: Some(place), .. }, lines)) = self.misfit {
            let line = place.of(self.text).trim();
            let message = message!(text_left_out, line = line_at(self.text, place.start));
            if line.starts_with(['#', '[', '(']) || line.contains(": ") {
                evidence.notes.push(Note::info("footer", message));
            } else if lines < 3 && !line.contains([',', ';', '\t', '|']) {
                evidence.warn("footer", message, place);
            } else {
                evidence.suspect("footer", message, place);
            }
        }
    }
}
