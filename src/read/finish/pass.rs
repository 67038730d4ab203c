//! Goes through rows of samples, and keeps track of the lines that are none.

use crate::read::propose::{Findings, Samples};
use crate::read::reading::{ColumnChoice, Note, Part};
use crate::read::split::{Dialect, Rows, Source, is_ellipsis, tells_of_omission};
use crate::read::text::{Fault, Piece, Span, line_at, line_end, line_start};

/// How many rows are marked in the text.
const MARKED: usize = 300;
/// How many lines of remarks may follow the last row.
const MOST_FOOTER: usize = 200;

pub(super) struct Pass<'a> {
    pub(super) samples: &'a Samples,
    pub(super) choice: ColumnChoice,
    pub(super) text: &'a str,
    rows: Box<dyn Rows<'a> + 'a>,
    pub(super) row: Vec<Piece<'a>>,
    pub(super) taken: usize,
    /// How many rows so far had their separators and nothing else.
    pub(super) empty_rows: usize,
    /// The first of the lines since the last row that are no rows, and how many there are.
    misfit: Option<(Fault, usize)>,
    /// The first row with a missing value, and how many there are.
    pub(super) skipped: Option<(Span, usize)>,
    pub(super) findings: Findings,
}

impl<'a> Pass<'a> {
    pub(super) fn new(samples: &'a Samples, choice: ColumnChoice, text: &'a str) -> Self {
        let mut findings = Findings { notes: samples.notes.clone(), ..Findings::default() };
        for column in choice.picks().into_iter().flatten() {
            findings.mark(samples.names[column].span, Part::Axis);
        }
        Self {
            samples,
            choice,
            text,
            rows: samples.source.open(text),
            row: Vec::new(),
            taken: 0,
            empty_rows: 0,
            misfit: None,
            skipped: None,
            findings,
        }
    }

    /// Moves to the next sample.
    pub(super) fn advance(&mut self) -> Result<bool, Fault> {
        let (ColumnChoice { actual, predicted, count, .. }, names) = (self.choice, &self.samples.names);
        loop {
            self.row.clear();
            if !self.rows.next(&mut self.row) {
                return Ok(false);
            }
            let is_usual = self.row.len() == names.len() && !self.row[actual].text.is_empty();
            let is_empty = !is_usual && self.row.iter().all(|cell| cell.text.is_empty());
            if is_empty || !is_usual && !self.is_sample()? {
                self.empty_rows += usize::from(is_empty && self.row.len() == names.len());
                continue;
            }
            // Files that were joined repeat their header.
            if self.row[actual].text == names[actual].text && self.row[predicted].text == names[predicted].text {
                continue;
            }
            if let Some((fault, _)) = self.misfit.take() {
                return Err(fault);
            }
            if self.taken < MARKED {
                self.findings.mark(self.row[actual].span, Part::Name);
                self.findings.mark(self.row[predicted].span, Part::Name);
                count.inspect(|&column| self.findings.mark(self.row[column].span, Part::Count));
            }
            self.taken += 1;
            return Ok(true);
        }
    }

    /// Judges a row of another length than the header, and pads it if it is a sample all the same.
    fn is_sample(&mut self) -> Result<bool, Fault> {
        let (has, needs, dialect) = (self.row.len(), self.samples.names.len(), self.samples.source.dialect());
        let start = self.row[0].span.start;
        let place = Span::new(line_start(self.text, start), line_end(self.text, start));
        if has != needs && matches!(self.samples.source, Source::Lists(_) | Source::Lying(..)) {
            let message = message!(unequal_lists, values = self.taken);
            return Err(Fault::new("unequal-lists", message, self.row[0].span));
        }
        let line = &place.of(self.text)[..place.of(self.text).floor_char_boundary(200)];
        if has != needs && (self.row.iter().any(|cell| is_ellipsis(&cell.text)) || tells_of_omission(line)) {
            return Err(Fault::truncated(place));
        }
        // Between spaces an empty cell cannot be seen, so the others could not be placed.
        let last_used = self.choice.actual.max(self.choice.predicted).max(self.choice.count.unwrap_or(0));
        let may_be_trimmed = matches!(dialect, Dialect::Tab | Dialect::Bar) && (has > 1 || !line.contains(' '));
        let is_short = has < needs && (dialect == Dialect::Spaces || has <= last_used && !may_be_trimmed);
        if is_short || self.row.iter().skip(needs).any(|cell| !cell.text.is_empty()) {
            let message = message!(ragged_cells, has, needs);
            let (fault, lines) = self.misfit.get_or_insert_with(|| (Fault::new("ragged", message, place), 0));
            *lines += 1;
            return if *lines > MOST_FOOTER { Err(fault.clone()) } else { Ok(false) };
        }
        self.row.resize(needs, Piece::empty(place.end));
        Ok(true)
    }

    pub(super) fn skip(&mut self) {
        let place = self.row.iter().fold(Span::default(), |span, cell| span.join(cell.span));
        self.skipped.get_or_insert((place, 0)).1 += 1;
    }

    pub(super) fn finish(mut self) -> Findings {
        if let Some((place, rows)) = self.skipped {
            let message = message!(missing_labels, line = line_at(self.text, place.start), rows);
            self.findings.warn("missing-labels", message, place);
        }
        if let Some((Fault { span: Some(place), .. }, _)) = self.misfit {
            let line = place.of(self.text).trim();
            let message = message!(text_left_out, line = line_at(self.text, place.start));
            if line.starts_with(['#', '[', '(']) || line.contains(": ") {
                self.findings.notes.push(Note::info("footer", message));
            } else {
                self.findings.warn("footer", message, place);
            }
        }
        self.findings
    }
}
