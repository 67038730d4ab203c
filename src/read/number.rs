//! Numbers as people and programs write them, with either decimal mark.

use super::grid::Separator;
use super::reading::quoted;
use super::{Note, screen, words};
use crate::Error;
use crate::matrix::{LARGEST_TOTAL, Outcome};

/// The decimal mark. The other of the two may group thousands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Decimal {
    Point,
    Comma,
}

/// One number as a person types or pastes it into a cell of the grid.
pub(crate) fn typed_count(text: &str) -> Result<f64, Error> {
    let text = text.trim();
    match parse(text, Decimal::Point).or_else(|| parse(text, Decimal::Comma)) {
        Some(count) if count < 0.0 => Err(Error::new("negative-count", "A count cannot be negative.")),
        Some(count) if count > LARGEST_TOTAL => Err(Error::new("total-too-large", "A count is at most 2^53.")),
        Some(count) => Ok(count.abs()),
        None if text.split([',', '.', ' ']).all(is_digits) => {
            Err(Error::new("ambiguous-number", "This could be several numbers. Write it as 1234 or 12.5."))
        }
        None => Err(Error::new("not-a-number", "This is not a number.")),
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    // By patterns, since a build for size leaves an iterator as calls, and every cell comes through here.
    let mut rest = text.as_bytes();
    while let [b'0'..=b'9', after @ ..] = rest {
        rest = after;
    }
    rest.is_empty() && !text.is_empty()
}

pub(super) fn parse(text: &str, decimal: Decimal) -> Option<f64> {
    if text.len() < 16 && is_digits(text) {
        return Some(text.bytes().fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0')) as f64);
    }
    let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
    if !matches!(unsigned.as_bytes().first()?, b'0'..=b'9' | b'.' | b',') {
        return None;
    }
    let size: f64 = match unsigned.parse() {
        Ok(size) if decimal == Decimal::Point => size,
        _ => ungrouped(unsigned, if decimal == Decimal::Point { '.' } else { ',' })?.parse().ok()?,
    };
    // 2^53 + 1 would round down to the limit and pass for it.
    let size = if size == LARGEST_TOTAL && unsigned.ends_with('3') { size + 2.0 } else { size };
    size.is_finite().then_some(if text.starts_with(['-', '−']) { -size } else { size })
}

/// The number with a decimal point and no grouping, if its groups are those of thousands or of lakhs.
fn ungrouped(text: &str, mark: char) -> Option<String> {
    let (whole, fraction) = text.split_once(mark).unwrap_or((text, ""));
    let groups: Vec<&str> = whole.split([',', '.', ' ', '\u{A0}', '\u{202F}', '\u{2009}', '\'', '’', '_']).collect();
    if let [first, middle @ .., last] = &groups[..] {
        let lakhs = first.len() < 3 && mark == '.' && middle.iter().all(|group| group.len() == 2);
        let regular = lakhs || middle.iter().all(|group| group.len() == 3);
        if !(regular && (1..=3).contains(&first.len()) && !first.starts_with('0') && last.len() == 3) {
            return None;
        }
    }
    Some(if text.contains(mark) { groups.concat() + "." + fraction } else { groups.concat() })
}

pub(super) fn is_number(text: &str) -> bool {
    is_digits(text) || parse(text, Decimal::Point).or_else(|| parse(text, Decimal::Comma)).is_some()
}

/// The number in a cell such as `85%`, `85 (42.5%)`, `<85>` or `TP = 85`, and the outcome that it is marked as.
pub(super) fn figure(cell: &str) -> (&str, Option<Outcome>) {
    if is_digits(cell) || cell.len() > 60 {
        return (cell, None);
    }
    let mut number = cell;
    let words = if cell.contains(char::is_alphabetic) && cell.contains([' ', '=', ':', '\n']) {
        words::words(cell)
    } else {
        vec![]
    };
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let outcome = (0..words.len()).find_map(|start| words::outcome(&words[start..])).map(|(outcome, _)| outcome);
    if outcome.is_some() {
        number = number.trim_matches(|letter: char| letter.is_alphabetic() || " \n=:()".contains(letter));
    }
    if let Some((count, share)) = number.split_once(['(', '\n'])
        && share.trim_end_matches(')').ends_with('%')
    {
        number = count;
    }
    let number = number.strip_prefix('<').and_then(|inner| inner.strip_suffix('>')).unwrap_or(number);
    (number.trim_end_matches('%').trim(), outcome)
}

/// Whether a cell is one of the marks that tables use for "none".
pub(super) fn is_nil(cell: &str) -> bool {
    matches!(cell, "" | "." | "-" | "–" | "—" | "·" | "NaN" | "nan" | "NA" | "<NA>" | "null" | "None")
}

pub(super) fn is_figure(cell: &str) -> bool {
    // Of cells that start with a letter, only those marked as TP, FP, FN or TN hold a figure.
    let is_word =
        matches!(cell.as_bytes().first(), Some(first) if first.is_ascii_alphabetic() && !b"tfTF".contains(first));
    !is_word && (is_digits(cell) || cell.bytes().any(|byte| byte.is_ascii_digit()) && is_number(figure(cell).0))
}

/// Works out a table's decimal mark from all of its cells.
#[derive(Default)]
pub(super) struct Marks {
    point: bool,
    comma: bool,
    plain: bool,
    /// The first cell such as `1.234` or `1,234`, which either mark can read, and its line.
    doubtful: Option<(String, usize)>,
}

impl Marks {
    pub(super) fn see(&mut self, cell: &str, line: usize) {
        let number = figure(cell).0;
        if is_digits(number) {
            self.plain |= number != "0";
            return;
        }
        match (parse(number, Decimal::Point), parse(number, Decimal::Comma)) {
            (Some(_), None) => self.point = true,
            (None, Some(_)) => self.comma = true,
            (Some(a), Some(b)) if a != b && self.doubtful.is_none() => self.doubtful = Some((number.into(), line)),
            _ => {}
        }
    }

    pub(super) fn settle(self, separator: Separator, notes: &mut Vec<Note>) -> Result<Decimal, Error> {
        let evident = if self.comma && !self.point { Decimal::Comma } else { Decimal::Point };
        let Some((number, line)) = self.doubtful.filter(|_| !self.point && !self.comma) else { return Ok(evident) };
        let cited = quoted(&number);
        let as_thousands = Note::info("thousands", format!("{cited} is read as {}.", number.replace(['.', ','], "")));
        match (number.contains(','), separator) {
            // Semicolons part the cells where the comma is the decimal mark.
            (true, Separator::Semicolon) if !self.plain => Ok(Decimal::Comma),
            (true, Separator::Semicolon) | (false, Separator::Tab | Separator::Bar | Separator::Spaces)
                if self.plain =>
            {
                let message = format!(
                    "{cited} could be a decimal or thousands. Remove the thousands separators, or add a 0 to the decimals."
                );
                Err(Error::new("ambiguous-number", message).on_line(line))
            }
            (false, Separator::Semicolon) => {
                notes.push(as_thousands);
                Ok(Decimal::Comma)
            }
            (false, Separator::Tab) => {
                notes.push(Note::warning("decimals", format!("{cited} is read as a decimal, not as thousands.")));
                Ok(Decimal::Point)
            }
            _ => Ok(Decimal::Point),
        }
    }
}

/// The count in a cell of a table. `place` says where that is, for a refusal.
pub(super) fn count(cell: &str, decimal: Decimal, line: usize, place: &dyn Fn() -> String) -> Result<f64, Error> {
    let refuse =
        |code, fault: &str| Err(Error::new(code, format!("{} in {} {fault}.", quoted(cell), place())).on_line(line));
    match parse(figure(cell).0, decimal) {
        Some(count) if count < 0.0 => refuse("negative-count", "is negative, which a count cannot be"),
        Some(count) => Ok(count),
        None if is_nil(cell) => Ok(0.0),
        None if screen::is_ellipsis(cell) => Err(screen::truncated(line)),
        None if is_figure(cell) => refuse("ambiguous-number", "has another decimal mark than the other cells"),
        None => refuse("not-a-number", "is not a number"),
    }
}
