//! Walks lists and objects as JSON, Python, R, MATLAB and Julia write them, without building a tree.

use std::borrow::Cow;

use crate::Error;

const DEEPEST: usize = 8;

/// One value, as a slice of the text.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
}

/// A member of a list or of an object.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub(super) key: Option<Value<'a>>,
    pub(super) value: Value<'a>,
    /// Whether a semicolon or a line end comes before it.
    pub(super) starts_row: bool,
}

pub(super) struct Items<'a> {
    rest: &'a str,
    line: usize,
}

/// Whether the text starts as only data does.
pub(super) fn opens(text: &str) -> bool {
    let mut letters = text.chars().filter(|letter| !letter.is_whitespace());
    matches!((letters.next(), letters.next()), (Some('{'), _) | (Some('['), Some('[' | '{')))
}

/// Whether an array is printed with its rows wrapped. Its lines could pass for a table's.
pub(super) fn has_wrapped_array(text: &str) -> bool {
    text.lines().take(3_000).any(|line| {
        let line = line.split_once(" = ").map_or(line, |(_, value)| value).trim_start();
        ["[[", "array([", "tensor(["].iter().any(|start| line.starts_with(start)) && !line.contains(']')
    })
}

/// The length of the bracketed value at the start of `text`, or none if it is never closed.
pub(super) fn extent(text: &str) -> Result<Option<usize>, Error> {
    let bytes = text.as_bytes();
    let (mut at, mut depth) = (0, 0);
    while at < bytes.len() {
        match bytes[at] {
            b'[' | b'{' | b'(' if depth == DEEPEST => {
                return Err(Error::new("too-deep", "The brackets are nested more than 8 deep, which is the limit."));
            }
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' if depth <= 1 => return Ok(Some(at + 1)),
            b']' | b'}' | b')' => depth -= 1,
            b'"' | b'\'' if at == 0 || !bytes[at - 1].is_ascii_alphanumeric() => at += string_length(&bytes[at..]) - 1,
            _ => {}
        }
        at += 1;
    }
    Ok(None)
}

/// A quote that is not closed on its line runs to the line's end.
fn string_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] && bytes[at] != b'\n' {
        at += 1 + usize::from(bytes[at] == b'\\');
    }
    bytes.len().min(at + 1)
}

pub(super) fn line_ends(text: &str) -> usize {
    text.bytes().fold(0, |ends, byte| ends + usize::from(byte == b'\n'))
}

impl<'a> Value<'a> {
    pub(super) fn is_list(self) -> bool {
        matches!(self.text.as_bytes().first(), Some(b'[' | b'(' | b'{')) && !self.is_object()
    }

    pub(super) fn is_object(self) -> bool {
        self.text.starts_with('{') && self.items().next().is_some_and(|item| item.key.is_some())
    }

    pub(super) fn is_plain(self) -> bool {
        !matches!(self.text.as_bytes().first(), Some(b'[' | b'(' | b'{'))
    }

    pub(super) fn items(self) -> Items<'a> {
        let inner = if self.is_plain() { None } else { self.text.get(1..self.text.len() - 1) };
        Items { rest: inner.unwrap_or(""), line: self.line }
    }

    pub(super) fn first(self) -> Option<Self> {
        self.items().next().map(|item| item.value)
    }

    /// A plain value without its quotes and escapes.
    pub(super) fn plain(self) -> Cow<'a, str> {
        let inner = match self.text.as_bytes() {
            [open @ (b'"' | b'\''), .., close] if open == close => &self.text[1..self.text.len() - 1],
            [b'0'..=b'9', .., b'L'] => return self.text.trim_end_matches('L').into(),
            _ => return self.text.into(),
        };
        if !inner.bytes().any(|byte| byte == b'\\') {
            return inner.into();
        }
        let (mut units, mut letters) = (Vec::new(), inner.chars());
        while let Some(letter) = letters.next() {
            let letter = match (letter, letters.clone().next()) {
                ('\\', Some(escape)) => {
                    letters.next();
                    let digits = match escape {
                        'u' => 4,
                        'x' => 2,
                        _ => 0,
                    };
                    if let Some(unit) = letters.as_str().get(..digits).and_then(|hex| u16::from_str_radix(hex, 16).ok())
                    {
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
}

impl<'a> Items<'a> {
    /// Skips to the next value, and says whether a row ended on the way.
    fn skip_separators(&mut self) -> bool {
        let (bytes, mut at, mut ends_row) = (self.rest.as_bytes(), 0, false);
        loop {
            match bytes.get(at..).unwrap_or(&[]) {
                [b'\n', ..] => (self.line, ends_row) = (self.line + 1, true),
                [b';', ..] => ends_row = true,
                [b' ' | b'\t' | b'\r' | b',' | b')' | b']' | b'}' | b':' | b'=', ..] => {}
                [0xC2, 0xA0, ..] => at += 1,
                [b'#', b' ', rest @ ..] => at += 1 + rest.iter().take_while(|&&byte| byte != b'\n').count(),
                _ => break,
            }
            at += 1;
        }
        self.rest = &self.rest[at..];
        ends_row
    }

    /// Takes one value. A call such as `array([1, 2])` or `np.int64(3)` stands for its first argument.
    fn value(&mut self) -> Option<Value<'a>> {
        let bytes = self.rest.as_bytes();
        let mut start = 0;
        let end = match *bytes.first()? {
            b'"' | b'\'' => string_length(bytes),
            _ => {
                while start < bytes.len()
                    && !matches!(
                        bytes[start],
                        b' ' | b'\t'
                            | b'\r'
                            | b'\n'
                            | b','
                            | b';'
                            | b':'
                            | b'='
                            | b'('
                            | b')'
                            | b'['
                            | b']'
                            | b'{'
                            | b'}'
                    )
                    && !bytes[start..].starts_with(&[0xC2, 0xA0])
                {
                    start += 1;
                }
                if matches!(bytes.get(start), Some(b'(' | b'[' | b'{')) {
                    extent(&self.rest[start..]).ok().flatten().map_or(bytes.len(), |length| start + length)
                } else {
                    std::mem::take(&mut start)
                }
            }
        };
        let value = Value { text: self.rest.get(start..end)?, line: self.line };
        let is_call = start > 0 && value.text.starts_with('(') && &self.rest[..start] != "c";
        if !value.is_plain() {
            self.line += line_ends(value.text);
        }
        self.rest = &self.rest[end..];
        if is_call { value.first().or(Some(value)) } else { Some(value) }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let starts_row = self.skip_separators();
        let first = self.value()?;
        if !matches!(self.rest.bytes().find(|&byte| byte != b' '), Some(b':' | b'=')) {
            return Some(Item { key: None, value: first, starts_row });
        }
        self.skip_separators();
        Some(Item { key: Some(first), value: self.value()?, starts_row })
    }
}
