//! The counts that rows of labels carry.

use crate::i18n::Message;
use crate::model::number::{Decimal, Spelling};
use crate::parse::propose::{self, DecimalMarks, Evidence};
use crate::parse::split::{Cell, Dialect};
use crate::parse::text::{ParseError, RawCell, Span};
use crate::parse::words;

/// A column of counts. Those that are not plain wait until the column's decimal mark is known.
#[derive(Default)]
pub(super) struct WeightColumn {
    values: Vec<f64>,
    marks: DecimalMarks,
    waiting: Vec<(usize, Cell)>,
    /// The first that is no number.
    damaged: Option<(Cell, String)>,
    empty: Option<(Span, usize)>,
}

impl WeightColumn {
    pub(super) fn push(&mut self, piece: &RawCell, is_row_blank: bool) {
        let cell = Cell::from_raw(piece);
        self.marks.see(&cell, &piece.text);
        match cell.number() {
            Some(number) if number.value >= 0.0 && !matches!(number.spelling, Spelling::Doubtful(_)) => {
                return self.values.push(number.value);
            }
            Some(number) if number.value >= 0.0 => self.waiting.push((self.values.len(), cell)),
            None if is_row_blank => {}
            None if !cell.is_ellipsis() && (!cell.is_text() || words::is_missing(&piece.text)) => {
                self.empty.get_or_insert((piece.span, 0)).1 += 1;
            }
            _ => drop(self.damaged.get_or_insert_with(|| (cell, piece.text.to_string()))),
        }
        self.values.push(0.0);
    }

    pub(super) fn finish(
        mut self,
        dialect: Dialect,
        title: &Message,
        evidence: &mut Evidence,
    ) -> Result<Vec<f64>, ParseError> {
        if let Some((cell, text)) = &self.damaged {
            propose::count(cell, text, Decimal::Point, &|| title.clone())?;
        }
        let decimal = self.marks.settle(dialect, evidence);
        for (row, cell) in &self.waiting {
            self.values[*row] = propose::count(cell, "", decimal, &|| title.clone())?;
        }
        if let Some((place, rows)) = self.empty {
            evidence.suspect("empty-count", message!(empty_count, column = title, rows), place);
        }
        Ok(self.values)
    }
}
