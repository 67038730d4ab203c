//! Places in the pasted text. Every stage keeps them, so that a reading can show what it used.

use std::borrow::Cow;

use crate::Error;
use crate::i18n::{Message, Value};
use crate::model::error::{ErrorKind, quoted};

/// A stretch of the text, in bytes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

/// A cell as a splitter finds it. Its text differs from what its span holds where markup was taken off.
#[derive(Debug, Clone, Default)]
pub(crate) struct RawCell<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) span: Span,
    /// Whether more than a single space parts it from the piece before.
    pub(crate) is_apart: bool,
    /// Whether a point in it is known to be the decimal mark, as in a number of a workbook.
    pub(crate) has_decimal_point: bool,
}

/// A name or a title.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Label {
    pub(crate) text: String,
    pub(crate) span: Span,
}

/// Why something cannot be read, and where.
#[derive(Debug, Clone)]
pub(crate) struct ParseError {
    pub(crate) error: Error,
    pub(crate) span: Option<Span>,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    /// Where `part`, which is a slice of `text`, lies in it.
    pub(crate) fn locate(part: &str, text: &str) -> Self {
        let start = part.as_ptr() as usize - text.as_ptr() as usize;
        Self { start, end: start + part.len() }
    }

    pub(crate) fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }

    pub(crate) fn len(self) -> usize {
        self.end - self.start
    }

    /// The least span that holds both. An empty one adds nothing.
    pub(crate) fn join(self, other: Self) -> Self {
        match (self.len(), other.len()) {
            (0, _) => other,
            (_, 0) => self,
            _ => Self { start: self.start.min(other.start), end: self.end.max(other.end) },
        }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

impl<'a> RawCell<'a> {
    /// `part` is a slice of `text`.
    pub(crate) fn slice(part: &'a str, text: &str) -> Self {
        Self { text: Cow::Borrowed(part), span: Span::locate(part, text), is_apart: true, has_decimal_point: false }
    }

    /// A cell that the text does not spell out, as under a merged one.
    pub(crate) fn empty(at: usize) -> Self {
        Self { text: Cow::Borrowed(""), span: Span::new(at, at), is_apart: true, has_decimal_point: false }
    }

    pub(crate) fn label(&self) -> Label {
        Label { text: self.text.to_string(), span: self.span }
    }
}

impl Label {
    /// `part` is a slice of `text`.
    pub(crate) fn slice(part: &str, text: &str) -> Self {
        Self { text: part.into(), span: Span::locate(part, text) }
    }

    pub(crate) fn piece(&self) -> RawCell<'static> {
        RawCell { text: self.text.clone().into(), span: self.span, is_apart: true, has_decimal_point: false }
    }

    /// A name that stands nowhere in the text.
    pub(crate) fn made(text: impl Into<String>) -> Self {
        Self { text: text.into(), span: Span::default() }
    }
}

impl ParseError {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>, span: Span) -> Self {
        Self { error: Error::new(kind, message), span: Some(span) }
    }

    pub(crate) fn truncated(span: Span) -> Self {
        let message = message!(truncated);
        Self::new(ErrorKind::Truncated, message, span)
    }

    pub(crate) fn scores_only() -> Self {
        let message = message!(report_only);
        Error::new(ErrorKind::Report, message).into()
    }

    pub(crate) fn into_error(self, text: &str) -> Error {
        match self.span {
            Some(span) => self.error.on_line(line_number(text, span.start)),
            None => self.error,
        }
    }
}

impl From<Error> for ParseError {
    fn from(error: Error) -> Self {
        Self { error, span: None }
    }
}

/// From 1.
pub(crate) fn line_number(text: &str, at: usize) -> usize {
    1 + text[..at].matches('\n').count()
}

/// Where the line that holds `at` ends, before its line feed.
pub(crate) fn line_end(text: &str, at: usize) -> usize {
    let (bytes, mut end) = (text.as_bytes(), at);
    while end < bytes.len() && bytes[end] != b'\n' {
        end += 1;
    }
    end
}

pub(crate) fn line_start(text: &str, at: usize) -> usize {
    let (bytes, mut start) = (text.as_bytes(), at);
    while start > 0 && bytes[start - 1] != b'\n' {
        start -= 1;
    }
    start
}

/// As `str::trim`, which is slow when built for size, and also without invisible marks.
pub(crate) fn trimmed(cell: &str) -> &str {
    let bytes = cell.as_bytes();
    let (mut start, mut end) = (0, bytes.len());
    while start < end && bytes[start] == b' ' {
        start += 1;
    }
    while start < end && bytes[end - 1] == b' ' {
        end -= 1;
    }
    match bytes[start..end] {
        [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => &cell[start..end],
        _ => cell.trim_matches(is_blank),
    }
}

pub(crate) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200B}' | '\u{FEFF}')
}

/// The first few of some names, as a message cites them.
pub(crate) fn listed(names: &[&str], most: usize) -> Message {
    let list = Message::list(&mut names.iter().take(most).map(|name| quoted(name))).unwrap_or_else(|| quoted(""));
    if names.len() > most { message!(list_and_more, more = names.len() - most, list) } else { list }
}

/// The number of the line that holds `at`, as a message cites it.
pub(crate) fn line_at(text: &str, at: usize) -> Value {
    Value::Exact(line_number(text, at) as f64)
}
