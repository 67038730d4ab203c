//! Rows out of lists and objects.

use super::RowReader;
use super::literal::{Items, Literal};
use crate::model::number::parse_score;
use crate::parse::names::Names;
use crate::parse::text::{RawCell, Span};

/// Lists that are rows. Plain values are rows too, as MATLAB writes them: up to a semicolon or a line's end.
pub(crate) struct Tuples<'a> {
    text: &'a str,
    items: Items<'a>,
    has_lists: bool,
}

impl<'a> Tuples<'a> {
    pub(crate) fn new(text: &'a str, span: Span) -> Self {
        Self { text, items: Items(span.of(text)), has_lists: false }
    }
}

impl<'a> RowReader<'a> for Tuples<'a> {
    fn next(&mut self, row: &mut Vec<RawCell<'a>>) -> bool {
        loop {
            let before = self.items.0;
            let Some(item) = self.items.next() else { return !row.is_empty() };
            if !row.is_empty() && (item.starts_row || !item.value.is_plain()) {
                self.items.0 = before;
                return true;
            }
            if !item.value.is_plain() {
                self.has_lists = true;
                for cell in item.value.items() {
                    row.push(cell.value.piece(self.text));
                }
                return true;
            }
            // Between lists, words are remarks, and arguments such as `dtype=int`.
            if !self.has_lists || super::is_ellipsis(item.value.0) {
                row.push(item.value.piece(self.text));
            }
        }
    }
}

pub(crate) struct Records<'a> {
    text: &'a str,
    objects: Items<'a>,
    keys: Names,
}

impl<'a> Records<'a> {
    pub(crate) fn new(text: &'a str, span: Span, keys: Names) -> Self {
        Self { text, objects: Items(span.of(text)), keys }
    }
}

impl<'a> Records<'a> {
    /// Reads `{"key": value, …}` in one pass, if it has all the keys in their order, and only strings without escapes
    /// and bare words as values. Nearly all records are so, and the general walker takes three times as long.
    fn take_usual_record(&mut self, row: &mut Vec<RawCell<'a>>) -> Option<()> {
        let (text, keys) = (self.objects.0, &self.keys.list[..]);
        let (bytes, offset, mut at) = (text.as_bytes(), Span::locate(text, self.text).start, 0);
        let take = |at: &mut usize, wanted: u8| {
            while *at < bytes.len() && matches!(bytes[*at], b' ' | b'\n' | b'\r' | b'\t' | b',') {
                *at += 1;
            }
            (*at < bytes.len() && bytes[*at] == wanted).then(|| *at += 1)
        };
        take(&mut at, b'{')?;
        for key in keys {
            take(&mut at, b'"')?;
            let mut key = key.as_bytes();
            while let [byte, rest @ ..] = key {
                (at < bytes.len() && bytes[at] == *byte).then_some(())?;
                (key, at) = (rest, at + 1);
            }
            matches!(bytes[at..], [b'"', b':', ..]).then_some(())?;
            at += 2;
            let is_string = take(&mut at, b'"').is_some();
            let start = at;
            while at < bytes.len()
                && if is_string {
                    !matches!(bytes[at], b'"' | b'\\' | b'\n')
                } else {
                    matches!(bytes[at], b'0'..=b'9' | b'a'..=b'z' | b'.' | b'-')
                }
            {
                at += 1;
            }
            let is_whole = at < bytes.len()
                && if is_string { bytes[at] == b'"' } else { at > start && matches!(bytes[at], b',' | b'}' | b'\n') };
            is_whole.then_some(())?;
            let span = Span { start: offset + start, end: offset + at };
            row.push(RawCell { text: text[start..at].into(), span, is_apart: true, has_decimal_point: false });
            at += usize::from(is_string);
        }
        take(&mut at, b'}')?;
        self.objects.0 = &text[at..];
        Some(())
    }
}

impl<'a> RowReader<'a> for Records<'a> {
    fn next(&mut self, row: &mut Vec<RawCell<'a>>) -> bool {
        if self.take_usual_record(row).is_some() {
            return true;
        }
        row.clear();
        let Some(object) = self.objects.next() else { return false };
        if object.value.is_plain() {
            row.push(object.value.piece(self.text));
            return true;
        }
        row.resize(self.keys.len(), RawCell::empty(Span::locate(object.value.0, self.text).start));
        for (place, member) in object.value.items().enumerate() {
            let Some(key) = member.key.map(Literal::plain) else { continue };
            // Records mostly keep the order of their keys.
            let column = if self.keys.list.get(place).is_some_and(|usual| *usual == key) {
                Some(place)
            } else {
                self.keys.find(&key)
            };
            if let Some(column) = column {
                row[column] = label(member.value, self.text);
            }
        }
        true
    }
}

/// A value as a label. A list stands for its only member, or for the place of its 1 or of its highest probability.
fn label<'a>(value: Literal<'a>, text: &str) -> RawCell<'a> {
    if value.is_plain() {
        // In quotes, "None" is a class.
        return if value.0 == "None" {
            RawCell { text: "null".into(), ..value.piece(text) }
        } else {
            value.piece(text)
        };
    }
    let members: Vec<Literal> = value.items().map(|item| item.value).collect();
    if let [only] = members[..] {
        return only.piece(text);
    }
    let mut whole = value.piece(text);
    let shares: Vec<f64> =
        members.iter().map_while(|member| parse_score(member.0).filter(|share| (0.0..=1.0).contains(share))).collect();
    if shares.len() == members.len() && (shares.iter().sum::<f64>() - 1.0).abs() < 0.02 {
        let highest = (0..shares.len()).fold(0, |best, place| if shares[place] > shares[best] { place } else { best });
        whole.text = highest.to_string().into();
    }
    whole
}

/// Columns side by side. A row lacks the cells of those that have run out.
pub(crate) struct SideBySide<'a>(Vec<Box<dyn Iterator<Item = RawCell<'a>> + 'a>>);

impl<'a> RowReader<'a> for SideBySide<'a> {
    fn next(&mut self, row: &mut Vec<RawCell<'a>>) -> bool {
        for column in &mut self.0 {
            if let Some(piece) = column.next() {
                row.push(piece);
            }
        }
        !row.is_empty()
    }
}

pub(crate) fn side_by_side<'a>(text: &'a str, lists: &[Span]) -> SideBySide<'a> {
    let column = |list: &Span| Box::new(Literal(list.of(text)).items().map(move |item| label(item.value, text))) as _;
    SideBySide(lists.iter().map(column).collect())
}

pub(crate) fn lying<'a>(lines: impl Iterator<Item = Box<dyn RowReader<'a> + 'a>>) -> SideBySide<'a> {
    let column = |mut line: Box<dyn RowReader<'a> + 'a>| {
        let mut cells = Vec::new();
        line.next(&mut cells);
        Box::new(cells.into_iter().filter(|cell| !cell.text.is_empty())) as _
    };
    SideBySide(lines.map(column).collect())
}
