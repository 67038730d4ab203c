//! CSV as people write it: spaces may pad a quoted cell, and a stray quote is only a letter.

use std::borrow::Cow;

use super::RowReader;
use crate::parse::text::{RawCell, Span, trimmed};

pub(crate) struct Delimited<'a> {
    /// Up to the end of the rows.
    text: &'a str,
    at: usize,
    delimiter: u8,
}

impl<'a> Delimited<'a> {
    pub(crate) fn new(text: &'a str, span: Span, delimiter: u8) -> Self {
        let mark = if span.of(text).starts_with('\u{FEFF}') { '\u{FEFF}'.len_utf8() } else { 0 };
        Self { text: &text[..span.end], at: span.start + mark, delimiter }
    }

    fn past_padding(&self, mut at: usize) -> usize {
        let bytes = self.text.as_bytes();
        while at < bytes.len() && bytes[at] != self.delimiter && matches!(bytes[at], b' ' | b'\t' | b'\r') {
            at += 1;
        }
        at
    }

    /// The quoted cell that opens at `open`, and where it ends.
    fn quoted(&self, open: usize) -> Option<(RawCell<'a>, usize)> {
        let (bytes, mut at, mut is_doubled) = (self.text.as_bytes(), open + 1, false);
        loop {
            match (*bytes.get(at)?, bytes.get(at + 1)) {
                (b'"', Some(b'"')) => (at, is_doubled) = (at + 2, true),
                (b'"', _) => break,
                _ => at += 1,
            }
        }
        let end = self.past_padding(at + 1);
        let mut piece = RawCell::slice(unescaped(&self.text[open + 1..at]), self.text);
        if is_doubled {
            piece.text = piece.text.replace("\"\"", "\"").into();
        }
        bytes.get(end).is_none_or(|&next| next == self.delimiter || next == b'\n').then_some((piece, end))
    }
}

impl<'a> RowReader<'a> for Delimited<'a> {
    fn next(&mut self, row: &mut Vec<RawCell<'a>>) -> bool {
        let bytes = self.text.as_bytes();
        if self.at >= bytes.len() {
            return false;
        }
        loop {
            let start = self.past_padding(self.at);
            let mut end = start;
            if start < bytes.len()
                && bytes[start] == b'"'
                && let Some((piece, after)) = self.quoted(start)
            {
                row.push(piece);
                end = after;
            } else {
                while end < bytes.len() && bytes[end] != self.delimiter && bytes[end] != b'\n' {
                    end += 1;
                }
                let last = if end > start && bytes[end - 1] == b'\r' { end - 1 } else { end };
                let cell = &self.text[start..last];
                // Most cells begin with a letter or a digit and end in no space, and so need no second look.
                let (cell, span) =
                    if start < last && matches!(bytes[start], b'('..=b'~') && matches!(bytes[last - 1], b'!'..=b'~') {
                        (cell, Span { start, end: last })
                    } else {
                        let cell = unescaped(trimmed(cell));
                        (cell, Span::locate(cell, self.text))
                    };
                row.push(RawCell { text: Cow::Borrowed(cell), span, is_apart: true, has_decimal_point: false });
            }
            self.at = end + 1;
            if end >= bytes.len() || bytes[end] != self.delimiter {
                return true;
            }
        }
    }
}

/// Whether a spreadsheet would take this text for a formula, or swallow its first letter.
pub(crate) fn needs_apostrophe(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\'']) || text.starts_with(char::is_whitespace)
}

fn unescaped(cell: &str) -> &str {
    if matches!(cell.as_bytes(), [b'\'', ..]) && needs_apostrophe(&cell[1..]) { &cell[1..] } else { cell }
}
