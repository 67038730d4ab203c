//! Walks lists and objects as JSON, Python, R, MATLAB and Julia write them, without building a tree.

use std::borrow::Cow;

use crate::model::error::ErrorKind;
use crate::parse::text::{ParseError, RawCell, Span, line_end, line_start};

const DEEPEST: usize = 8;
/// After this many brackets that never close, the rest of a text is not searched.
const MAX_UNCLOSED: usize = 20;

/// One value, as a slice of the text.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Literal<'a>(pub(crate) &'a str);

/// A member of a list or of an object.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub(crate) key: Option<Literal<'a>>,
    pub(crate) value: Literal<'a>,
    /// Whether a semicolon or a line end comes before it.
    pub(crate) starts_row: bool,
}

/// The values in a text, one after another.
pub(crate) struct Items<'a>(pub(crate) &'a str);

/// A value that stands in the text by itself, and the words before it.
#[derive(Clone, Copy)]
pub(crate) struct Named<'a> {
    pub(crate) name: &'a str,
    pub(crate) value: Literal<'a>,
}

enum Extent {
    Closed(usize),
    Unclosed,
    TooDeep,
}

/// The length of the bracketed value at the start of `text`.
fn extent(text: &str) -> Extent {
    let bytes = text.as_bytes();
    let (mut at, mut depth) = (0, 0);
    while at < bytes.len() {
        match bytes[at] {
            b'[' | b'{' | b'(' if depth == DEEPEST => return Extent::TooDeep,
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' if depth <= 1 => return Extent::Closed(at + 1),
            b']' | b'}' | b')' => depth -= 1,
            b'"' | b'\'' if !bytes[at - 1].is_ascii_alphanumeric() => at += string_length(&bytes[at..]) - 1,
            _ => {}
        }
        at += 1;
    }
    Extent::Unclosed
}

/// A quote that is not closed on its line runs to the line's end.
fn string_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] && bytes[at] != b'\n' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    if at < bytes.len() { at + 1 } else { bytes.len() }
}

/// The bracketed values that start in a passage, up to `most`, and why the first broken one cannot be read.
pub(crate) fn values_in(text: &str, passage: Span, most: usize) -> (Vec<Named<'_>>, Option<ParseError>) {
    let (mut values, mut fault, mut unclosed) = (Vec::new(), None, 0);
    // The standard search takes a word at a time, and most long texts have no bracket at all.
    if !b"[{(".iter().any(|bracket| passage.of(text).as_bytes().contains(bracket)) {
        return (values, fault);
    }
    let (bytes, mut at, mut end, mut name_start) = (text.as_bytes(), passage.start, passage.end, passage.start);
    while at < end && unclosed < MAX_UNCLOSED && values.len() < most {
        if matches!(bytes[at], b'[' | b'{') || bytes[at] == b'(' && opens_vector(text, at) {
            let rest = &text[at..];
            // In a cell of a table, a bracket is only a letter.
            let is_data = || {
                !text[line_start(text, at)..at].contains(['\t', '|', '"', '&', ','])
                    && !text[at..line_end(text, at)].contains(['\t', '|', '&'])
            };
            match extent(rest) {
                Extent::Closed(length) => {
                    values.push(Named { name: name_before(text, name_start, at), value: Literal(&rest[..length]) });
                    at += length;
                    // A list that runs out of the passage may have its twin after it.
                    (name_start, end) = (at, if length > 1_000 { end.max(text.len().min(at + 1_000)) } else { end });
                    continue;
                }
                Extent::TooDeep if is_data() => {
                    fault.get_or_insert_with(|| {
                        ParseError::new(ErrorKind::TooDeep, message!(too_deep), Span::new(at, line_end(text, at)))
                    });
                }
                Extent::Unclosed
                    if is_data()
                        && (rest[1..].trim_start().starts_with(['[', '{'])
                            || rest.starts_with("{\"")
                            || text[name_start..at].ends_with("= ")) =>
                {
                    let message = message!(unclosed);
                    fault.get_or_insert_with(|| {
                        ParseError::new(
                            ErrorKind::Unclosed,
                            message,
                            Span::new(at, rest.find("\n\n").map_or(text.len(), |gap| at + gap)),
                        )
                    });
                }
                _ => {}
            }
            unclosed += 1;
        }
        at += 1;
    }
    (values, fault)
}

/// The words before a value on its line. Where there are none, a console shows its name on the line above.
fn name_before(text: &str, earliest: usize, at: usize) -> &str {
    let start = earliest + line_start(&text[earliest..], at - earliest);
    let own = &text[start..at];
    if start == earliest || !matches!(own.trim(), "" | "array(" | "tensor(") {
        return own;
    }
    let above = &text[earliest + line_start(&text[earliest..], start - 1 - earliest)..start - 1];
    if above.len() < 60 && !above.contains(['(', '[']) { above } else { own }
}

/// Whether the round bracket at `at` holds data, as in `c(1, 2)`, `x = (1, 2)` and `((1, 2), (3, 4))`.
fn opens_vector(text: &str, at: usize) -> bool {
    let before = &text[..at];
    let is_call = before.strip_suffix('c').is_some_and(|rest| !rest.ends_with(char::is_alphanumeric));
    is_call || before.ends_with("bind") || before.ends_with("= ") || text[at..].starts_with("((")
}

impl<'a> Literal<'a> {
    pub(crate) fn is_list(self) -> bool {
        !self.is_plain() && !self.is_object()
    }

    pub(crate) fn is_object(self) -> bool {
        self.0.starts_with('{') && Items(self.inside()).next_key().is_some()
    }

    pub(crate) fn is_plain(self) -> bool {
        !matches!(self.0.as_bytes(), [b'[' | b'(' | b'{', ..])
    }

    /// What stands between its brackets.
    pub(crate) fn inside(self) -> &'a str {
        self.0.get(1..self.0.len().saturating_sub(1)).filter(|_| !self.is_plain()).unwrap_or(&self.0[..0])
    }

    pub(crate) fn items(self) -> Items<'a> {
        Items(self.inside())
    }

    pub(crate) fn first(self) -> Option<Self> {
        self.items().next().map(|item| item.value)
    }

    /// As a cell of `text`, without its quotes and escapes.
    pub(crate) fn piece(self, text: &str) -> RawCell<'a> {
        let inner = match self.0.as_bytes() {
            [open @ (b'"' | b'\''), .., close] if open == close => &self.0[1..self.0.len() - 1],
            [b'0'..=b'9', .., b'L'] => return RawCell::slice(self.0.trim_end_matches('L'), text),
            _ => return RawCell::slice(self.0, text),
        };
        RawCell { text: unescaped(inner), ..RawCell::slice(inner, text) }
    }

    pub(crate) fn plain(self) -> Cow<'a, str> {
        self.piece(self.0).text
    }
}

fn unescaped(text: &str) -> Cow<'_, str> {
    let mut rest = text.as_bytes();
    while let [byte, after @ ..] = rest
        && *byte != b'\\'
    {
        rest = after;
    }
    if rest.is_empty() {
        return text.into();
    }
    let (mut units, mut letters) = (Vec::new(), text.chars());
    while let Some(letter) = letters.next() {
        let letter = match (letter, letters.clone().next()) {
            ('\\', Some(escape)) => {
                letters.next();
                let digits = match escape {
                    'u' => 4,
                    'x' => 2,
                    _ => 0,
                };
                if let Some(unit) = letters.as_str().get(..digits).and_then(|hex| u16::from_str_radix(hex, 16).ok()) {
                    units.push(unit);
                    letters.nth(digits - 1);
                    continue;
                }
                "ntrbf".find(escape).map_or(escape, |index| ['\n', '\t', '\r', '\u{8}', '\u{C}'][index])
            }
            _ => letter,
        };
        units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16_lossy(&units).into()
}

impl<'a> Items<'a> {
    /// Skips to the next value, and says whether a row ended on the way.
    fn skip_separators(&mut self) -> bool {
        let (bytes, mut at, mut ends_row) = (self.0.as_bytes(), 0, false);
        while at < bytes.len() {
            match bytes[at] {
                b'\n' | b';' => ends_row = true,
                b' ' | b'\t' | b'\r' | b',' | b')' | b']' | b'}' | b':' | b'=' => {}
                0xC2 if bytes[at + 1] == 0xA0 => at += 1,
                b'#' if bytes.get(at + 1) == Some(&b' ') => at = line_end(self.0, at) - 1,
                _ => break,
            }
            at += 1;
        }
        self.0 = &self.0[at..];
        ends_row
    }

    /// Takes one value. A call such as `array([1, 2])` or `np.int64(3)` stands for its first argument.
    fn value(&mut self) -> Option<Literal<'a>> {
        let (text, bytes) = (self.0, self.0.as_bytes());
        let mut end = 0;
        if matches!(*bytes.first()?, b'"' | b'\'') {
            end = string_length(bytes);
        } else {
            while end < bytes.len() && !ends_word(bytes[end]) && !(bytes[end] == 0xC2 && bytes[end + 1] == 0xA0) {
                end += 1;
            }
            if end < bytes.len() && matches!(bytes[end], b'(' | b'[' | b'{') {
                let start = end;
                end = if let Extent::Closed(length) = extent(&text[start..]) { start + length } else { bytes.len() };
                self.0 = &text[end..];
                let value = Literal(&text[start..end]);
                let is_call = start > 0 && bytes[start] == b'(' && &text[..start] != "c";
                return if is_call { value.first().or(Some(value)) } else { Some(value) };
            }
        }
        let (value, rest) = text.split_at(end);
        self.0 = rest;
        Some(Literal(value))
    }

    fn follows_key(&self) -> bool {
        let mut rest = self.0.as_bytes();
        while let [b' ', after @ ..] = rest {
            rest = after;
        }
        matches!(rest, [b':' | b'=', ..])
    }

    fn next_key(&mut self) -> Option<Literal<'a>> {
        self.skip_separators();
        Literal(self.0).is_plain().then(|| self.value())?.filter(|_| self.follows_key())
    }
}

fn ends_word(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b':' | b'=' | b'(' | b')' | b'[' | b']' | b'{' | b'}')
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let starts_row = self.skip_separators();
        let first = self.value()?;
        if !self.follows_key() {
            return Some(Item { key: None, value: first, starts_row });
        }
        self.skip_separators();
        Some(Item { key: Some(first), value: self.value()?, starts_row })
    }
}
