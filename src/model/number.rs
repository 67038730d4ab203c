//! Numbers as people and programs write them, with either decimal mark.

use std::borrow::Cow;

use super::matrix::MAX_TOTAL;

/// The decimal mark. The other of the two may group thousands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Decimal {
    Point,
    Comma,
}

/// What a number's spelling says of the decimal mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// `1234`, `1 234`.
    Plain,
    /// `12.5`, `1,234,567`.
    Only(Decimal),
    /// `1.234` or `1,234`, with the mark that it has.
    Doubtful(Decimal),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Number {
    /// A doubtful number is taken as in English.
    pub(crate) value: f64,
    pub(crate) spelling: Spelling,
}

impl Number {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if let Some(value) = small_whole(text) {
            return Some(Self { value, spelling: Spelling::Plain });
        }
        if let Some(value) = plain_fraction(text) {
            return Some(Self { value, spelling: Spelling::Only(Decimal::Point) });
        }
        let text = narrowed(text);
        let with_point = parse(&text, Decimal::Point);
        let has_comma = text.as_bytes().contains(&b',');
        // A fraction such as 0.0125 is by far the commonest case, and cannot be thousands.
        let is_surely_point = !has_comma && text.starts_with("0.");
        let with_comma = if is_surely_point { None } else { parse(&text, Decimal::Comma) };
        let (value, spelling) = match (with_point, with_comma) {
            (Some(a), Some(b)) if a == b => (a, Spelling::Plain),
            (Some(a), Some(_)) => (a, Spelling::Doubtful(if has_comma { Decimal::Comma } else { Decimal::Point })),
            (Some(a), None) => (a, Spelling::Only(Decimal::Point)),
            (None, b) => (b?, Spelling::Only(Decimal::Comma)),
        };
        Some(Self { value, spelling })
    }

    /// Its value in a table with this decimal mark. None if it is written with the other one.
    pub(crate) fn under(self, decimal: Decimal) -> Option<f64> {
        match (self.spelling, decimal) {
            (Spelling::Only(own), _) if own != decimal => None,
            (Spelling::Doubtful(Decimal::Point), Decimal::Comma) => Some((self.value * 1000.0).round()),
            (Spelling::Doubtful(Decimal::Comma), Decimal::Comma) => Some(self.value / 1000.0),
            _ => Some(self.value),
        }
    }
}

/// By patterns, since a build for size leaves an iterator as calls, and every cell comes through here.
fn small_whole(text: &str) -> Option<f64> {
    let (mut rest, mut value) = (text.as_bytes(), 0u64);
    if rest.is_empty() || rest.len() > 15 {
        return None;
    }
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (rest, value) = (after, value * 10 + u64::from(digit - b'0'));
    }
    rest.is_empty().then_some(value as f64)
}

/// `0.` and up to 15 digits, as nearly all scores are. The digits and the power of ten are both exact in a
/// float, so dividing them gives the same number as parsing would.
fn plain_fraction(text: &str) -> Option<f64> {
    let digits = text.strip_prefix("0.")?;
    Some(small_whole(digits)? / 10_u64.pow(digits.len() as u32) as f64).filter(|&value| value > 0.0)
}

pub(crate) fn is_digits(text: &str) -> bool {
    let mut rest = text.as_bytes();
    while let [b'0'..=b'9', after @ ..] = rest {
        rest = after;
    }
    rest.is_empty() && !text.is_empty()
}

pub(crate) fn is_digit(letter: char) -> bool {
    matches!(letter, '0'..='9' | '０'..='９')
}

pub(crate) fn is_number(text: &str) -> bool {
    Number::parse(text).is_some()
}

/// A score in a column of them: a comma is its decimal mark, and `%` makes it hundredths.
pub(crate) fn parse_score(cell: &str) -> Option<f64> {
    if let Some(percent) = cell.strip_suffix('%') {
        return parse_score(percent.trim_end_matches(['%', ' '])).map(|percent| percent / 100.0);
    }
    let number = Number::parse(cell)?;
    if number.spelling == Spelling::Doubtful(Decimal::Comma) {
        number.under(Decimal::Comma)
    } else {
        Some(number.value)
    }
}

/// Whether a cell is a number with a fraction, which a label seldom is.
pub(crate) fn is_fraction(cell: &str) -> bool {
    !is_digits(cell) && parse_score(cell).is_some_and(|score| score.fract() != 0.0)
}

/// Half a unit of the last digit that a number is printed with.
pub(crate) fn rounding(text: &str) -> f64 {
    let decimals =
        text.rsplit_once(['.', ',']).map_or(0, |(_, end)| end.bytes().take_while(u8::is_ascii_digit).count());
    0.5 / 10f64.powi(decimals.min(12) as i32)
}

/// With full-width letters, digits and signs as their ASCII twins.
pub(crate) fn narrowed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let narrow = |letter| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        '−' => '-',
        _ => letter,
    };
    text.chars().map(narrow).collect::<String>().into()
}

fn parse(text: &str, decimal: Decimal) -> Option<f64> {
    let (is_negative, unsigned) = match text.as_bytes() {
        [sign @ (b'-' | b'+'), ..] => (*sign == b'-', &text[1..]),
        _ => (false, text),
    };
    if !matches!(unsigned.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9' | b'.' | b',', .., b'0'..=b'9' | b'.']) {
        return None;
    }
    let size: f64 = match unsigned.parse() {
        Ok(size) if decimal == Decimal::Point => size,
        _ => ungrouped(unsigned, if decimal == Decimal::Point { '.' } else { ',' })?.parse().ok()?,
    };
    // 2^53 + 1 would round down to the limit and pass for it.
    let size = if size == MAX_TOTAL && unsigned.ends_with('3') { size + 2.0 } else { size };
    size.is_finite().then_some(if is_negative { -size } else { size })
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
