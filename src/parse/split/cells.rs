//! The cells of a sheet, as `DecodedSheet` describes them. Nothing about them has to be guessed.

use super::RowReader;
use crate::parse::text::{RawCell, Span, trimmed};

pub(crate) struct SheetCells<'a> {
    /// Up to the end of the rows.
    text: &'a str,
    at: usize,
}

impl<'a> SheetCells<'a> {
    pub(crate) fn new(text: &'a str, span: Span) -> Self {
        Self { text: &text[..span.end], at: span.start }
    }
}

impl<'a> RowReader<'a> for SheetCells<'a> {
    fn next(&mut self, row: &mut Vec<RawCell<'a>>) -> bool {
        let bytes = self.text.as_bytes();
        while self.at < bytes.len() || self.at == bytes.len() && !row.is_empty() {
            let mut end = self.at;
            while end < bytes.len() && bytes[end] != b'\t' && bytes[end] != b'\n' {
                end += 1;
            }
            let is_text = end > self.at && bytes[self.at] == b'\'';
            let cell = trimmed(&self.text[self.at + usize::from(is_text)..end]);
            row.push(RawCell { has_decimal_point: !is_text, ..RawCell::slice(cell, self.text) });
            self.at = end + 1;
            if end == bytes.len() || bytes[end] == b'\n' {
                return true;
            }
        }
        false
    }
}
