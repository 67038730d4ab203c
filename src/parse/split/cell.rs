//! What a cell holds: nothing, a word, or a figure with whatever people write around one.

use crate::model::matrix::Outcome;
use crate::model::number::{Decimal, Number, Spelling, is_digit};
use crate::parse::text::{RawCell, Span};
use crate::parse::words;

/// A longer cell is a sentence.
const MAX_FIGURE_LENGTH: usize = 160;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) span: Span,
    value: f64,
    /// Its place among the grid's texts that differ from their spans, from 1.
    pub(crate) rewritten: u32,
    kind: CellKind,
    /// What the count is marked as, in a cell such as `TP = 85`.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) is_percent: bool,
    pub(crate) is_apart: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum CellKind {
    Empty,
    /// One of the marks that tables use for "none".
    Nil,
    Ellipsis,
    Text,
    Figure(Spelling),
}

/// Whether a cell stands for others that the printer left out.
pub(crate) fn is_ellipsis(cell: &str) -> bool {
    matches!(cell, "..." | ".." | "…" | "⋮" | "⋯")
}

/// Whether a line under a frame says that it has more rows than were printed.
pub(crate) fn tells_of_omission(line: &str) -> bool {
    ["more rows", "omitted", "only showing"].iter().any(|sign| line.contains(sign))
}

impl Cell {
    pub(crate) fn new(text: &str, span: Span, is_apart: bool) -> Self {
        let cell =
            Self { span, value: 0.0, rewritten: 0, kind: CellKind::Text, outcome: None, is_percent: false, is_apart };
        let with = |number: Number| Self { value: number.value, kind: CellKind::Figure(number.spelling), ..cell };
        if let Some(number) = Number::parse(text) {
            return with(number);
        }
        match text {
            "" => Self { kind: CellKind::Empty, ..cell },
            "." | "-" | "–" | "—" | "·" | "NaN" | "nan" | "NA" | "<NA>" | "null" | "None" => {
                Self { kind: CellKind::Nil, ..cell }
            }
            _ if is_ellipsis(text) => Self { kind: CellKind::Ellipsis, ..cell },
            _ => match remarked(text) {
                Some((number, is_percent, outcome)) => Self { outcome, is_percent, ..with(number) },
                None => cell,
            },
        }
    }

    pub(crate) fn from_raw(raw: &RawCell) -> Self {
        let mut cell = Self::new(&raw.text, raw.span, raw.is_apart);
        if raw.has_decimal_point && matches!(cell.kind, CellKind::Figure(Spelling::Doubtful(Decimal::Point))) {
            cell.kind = CellKind::Figure(Spelling::Only(Decimal::Point));
        }
        cell
    }

    pub(crate) fn number(&self) -> Option<Number> {
        if let CellKind::Figure(spelling) = self.kind { Some(Number { value: self.value, spelling }) } else { None }
    }

    pub(crate) fn is_figure(&self) -> bool {
        matches!(self.kind, CellKind::Figure(_))
    }

    /// Whether it is a figure that is written as a share: with decimals, or in percent.
    pub(crate) fn is_share(&self) -> bool {
        match self.kind {
            CellKind::Figure(Spelling::Only(_)) => self.value < 1000.0 || self.is_percent,
            _ => self.is_percent,
        }
    }

    pub(crate) fn has_point(&self) -> bool {
        matches!(self.kind, CellKind::Figure(Spelling::Only(Decimal::Point) | Spelling::Doubtful(Decimal::Point)))
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self.kind, CellKind::Empty)
    }

    pub(crate) fn is_text(&self) -> bool {
        matches!(self.kind, CellKind::Text)
    }

    pub(crate) fn is_ellipsis(&self) -> bool {
        matches!(self.kind, CellKind::Ellipsis)
    }
}

/// A run of digits, with the marks inside it.
struct Run {
    start: usize,
    end: usize,
    is_bracketed: bool,
    is_percent: bool,
}

fn runs(text: &str) -> Vec<Run> {
    let (mut runs, mut depth) = (Vec::<Run>::new(), 0);
    for (at, letter) in text.char_indices() {
        depth += i32::from("([（".contains(letter)) - i32::from(")]）".contains(letter));
        if !is_digit(letter) {
            continue;
        }
        let end = at + letter.len_utf8();
        let is_percent = text[end..].trim_start().starts_with(['%', '％']);
        // In `50 100%` the three digits are the count's share, and not its thousands.
        let after_number =
            || text[at..].trim_start_matches(|it: char| it.is_ascii_digit() || ".,".contains(it)).trim_start();
        let is_group =
            text[at..].bytes().take_while(u8::is_ascii_digit).count() == 3 && !after_number().starts_with(['%', '％']);
        match runs.last_mut() {
            Some(run)
                if matches!(&text[run.end..at], "" | "." | "," | "'" | "\u{202F}")
                    || is_group && matches!(&text[run.end..at], " " | "\u{A0}") =>
            {
                (run.end, run.is_percent) = (end, is_percent);
            }
            _ => runs.push(Run { start: at, end, is_bracketed: depth > 0, is_percent }),
        }
    }
    runs
}

/// The figure in a cell such as `85%`, `85 (42.5%)`, `42.5% (85)`, `<85>`, `85 ± 3`, `85 ✓`, `85 (hits)` or `TP = 85`.
fn remarked(text: &str) -> Option<(Number, bool, Option<Outcome>)> {
    if text.len() > MAX_FIGURE_LENGTH || !text.contains(is_digit) {
        return None;
    }
    // A mean with its spread.
    if let Some((mean, spread)) = text.split_once('±').or_else(|| text.split_once("+/-")) {
        let number = |text: &str| Number::parse(text.trim().trim_end_matches('%').trim_end());
        return number(spread).and(number(mean)).map(|mean| (mean, text.contains('%'), None));
    }
    let runs = runs(text);
    let open: Vec<&Run> = runs.iter().filter(|run| !run.is_bracketed).collect();
    let is_whole = |run: &Run| !run.is_percent && !text[run.start..run.end].contains('.');
    let run = match (&open[..], &runs[..]) {
        (_, [only]) => only,
        (_, [share, count]) if share.is_percent && is_whole(count) => count,
        ([count], _) => count,
        ([count, shares @ ..], _) if shares.iter().all(|run| run.is_percent) => count,
        _ => return None,
    };
    let (before, after) = (&text[..run.start], &text[run.end..]);
    let is_bound = before.contains(['<', '>', '≤', '≥']) && !(before.ends_with('<') && after.starts_with('>'));
    let is_index = before.ends_with(',') || after.starts_with(",]");
    if is_bound
        || is_index
        || before.ends_with(['-', '−', '.', '#', '_'])
        || after == ","
        || after.starts_with(['+', '-', ':', '/'])
        || text.contains(['\t', '|', ';'])
    {
        return None;
    }
    let number = Number::parse(&text[run.start..run.end])?;
    let words = words::words(text);
    let (mut outcome, mut index) = (None, 0);
    while let Some(word) = words.get(index) {
        let named = words::outcome(&words[index..]);
        outcome = outcome.or(named.map(|(outcome, _)| outcome));
        let is_in_brackets = text[..word.start].rfind(['(', '（', '[']) > text[..word.start].rfind([')', '）', ']']);
        // A letter may stand for the count, as in "a = 85", and a unit or a remark may follow it.
        let is_symbol = word.text.len() == 1 && text[word.end..].trim_start().starts_with('=');
        let is_scale =
            word.is_in(words::SCALES) || word.is_in(words::SCALE_CHARACTERS) || matches!(after.trim(), "k" | "K" | "M");
        let is_remark = word.start >= run.end
            && !run.is_bracketed
            && !is_scale
            && (word.start > run.end && text[run.end..].starts_with([' ', '\n', '\u{A0}'])
                || word.is_in("件 人 例 个 枚 명 건 개"));
        if !(named.is_some()
            || word.text.starts_with(is_digit)
            || is_symbol
            || is_remark
            || is_in_brackets && !run.is_bracketed)
        {
            return None;
        }
        index += named.map_or(1, |(_, length)| length);
    }
    Some((number, run.is_percent, outcome))
}
