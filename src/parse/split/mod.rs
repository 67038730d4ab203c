//! The second stage: cuts a text into rows of cells, in each way that it allows.
//!
//! Each way is a [`RowReader`], which hands out one row at a time. A [`CellGrid`] keeps the rows that are to be searched,
//! while a long list of labels is counted as it goes by.

mod cell;
mod cells;
mod delimited;
mod grid;
pub(crate) mod gutters;
mod html;
mod keyed;
pub(crate) mod latex;
mod lists;
pub(crate) mod literal;
mod numbers;
mod pairs;
mod ruled;
mod spaced;

pub(crate) use cell::{Cell, is_ellipsis, tells_of_omission};
pub(crate) use delimited::needs_apostrophe;
pub(crate) use grid::{CellGrid, Row};
pub(crate) use html::tables_as_text;
pub(crate) use latex::{LATEX_FORMULA_SIGNS, LATEX_LETTERS, LATEX_T1_SIGNS};
pub(crate) use numbers::numbers_in;
pub(crate) use pairs::ARROWS;

use super::names::Names;
use super::text::{Label, RawCell, Span};

/// How many lines at each end of a passage are searched for separators.
const SAMPLE: usize = 200;

/// What parts the cells of a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Tab,
    Comma,
    Semicolon,
    /// `|` and its box-drawing kin.
    Bar,
    Latex,
    Html,
    /// Any white space, bars and brackets. A cell is a word, and an empty one cannot be seen.
    Spaces,
    /// JSON, or a programming language.
    Brackets,
    /// The cells of a workbook or another file that has them.
    Sheet,
}

pub(crate) trait RowReader<'a> {
    /// Adds the cells of the next row, which may be blank. False at the end.
    fn next(&mut self, row: &mut Vec<RawCell<'a>>) -> bool;
}

impl<'a> RowReader<'a> for std::vec::IntoIter<Vec<Label>> {
    fn next(&mut self, row: &mut Vec<RawCell<'a>>) -> bool {
        Iterator::next(self).map(|cells| row.extend(cells.iter().map(|cell| -> RawCell<'a> { cell.piece() }))).is_some()
    }
}

/// Where some rows lie and how they are cut, so that they can be gone through again.
#[derive(Debug, Clone)]
pub(crate) enum RowSource {
    Lines(Dialect, Span),
    Gutters(gutters::Columns, Span),
    /// Lines that each hold these keys and their values.
    Keyed(Vec<String>, Span),
    /// Pairs of labels, each with its count.
    Pairs(Span),
    /// Lists, each of which is a row.
    Tuples(Span),
    /// Objects, each of which is a row with these keys.
    Records(Vec<String>, Span),
    /// Bracketed lists, each of which is a column.
    Lists(Vec<Span>),
    /// Lines, each of which is a column.
    Lying(Dialect, Vec<Span>),
    /// Rows whose cells were picked out of sentences.
    Picked(Vec<Vec<Label>>),
}

impl RowSource {
    pub(crate) fn open<'a>(&self, text: &'a str) -> Box<dyn RowReader<'a> + 'a> {
        match self {
            Self::Lines(dialect, span) => lines(text, *dialect, *span),
            Self::Gutters(columns, span) => Box::new(columns.clone().rows(Lines::new(text, *span))),
            Self::Keyed(keys, span) => Box::new(keyed::Keyed { lines: Lines::new(text, *span), keys: keys.clone() }),
            Self::Pairs(span) => Box::new(pairs::Pairs::new(text, *span)),
            Self::Tuples(span) => Box::new(lists::Tuples::new(text, *span)),
            Self::Records(keys, span) => {
                let mut names = Names::default();
                for key in keys {
                    names.add(key);
                }
                Box::new(lists::Records::new(text, *span, names))
            }
            Self::Picked(rows) => Box::new(rows.clone().into_iter()),
            Self::Lists(spans) => Box::new(lists::side_by_side(text, spans)),
            Self::Lying(dialect, spans) => {
                Box::new(lists::lying(spans.iter().map(|span| lines(text, *dialect, *span))))
            }
        }
    }

    pub(crate) fn dialect(&self) -> Dialect {
        match self {
            Self::Lines(dialect, _) => *dialect,
            Self::Gutters(..) => Dialect::Bar,
            _ => Dialect::Brackets,
        }
    }
}

fn lines<'a>(text: &'a str, dialect: Dialect, span: Span) -> Box<dyn RowReader<'a> + 'a> {
    match dialect {
        Dialect::Tab => Box::new(delimited::Delimited::new(text, span, b'\t')),
        Dialect::Sheet => Box::new(cells::SheetCells::new(text, span)),
        Dialect::Comma => Box::new(delimited::Delimited::new(text, span, b',')),
        Dialect::Semicolon => Box::new(delimited::Delimited::new(text, span, b';')),
        Dialect::Bar => Box::new(ruled::Ruled(Lines::new(text, span))),
        Dialect::Latex => Box::new(latex::Latex::new(text, span)),
        Dialect::Html => Box::new(html::Html::new(text, span)),
        Dialect::Spaces | Dialect::Brackets => Box::new(spaced::Spaced(Lines::new(text, span))),
    }
}

/// The lines of a span, without those that only draw a rule.
pub(crate) struct Lines<'a> {
    text: &'a str,
    rest: Span,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str, span: Span) -> Self {
        Self { text, rest: span }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while self.rest.start < self.rest.end {
            let end = super::text::line_end(&self.text[..self.rest.end], self.rest.start);
            let line = &self.text[self.rest.start..end];
            self.rest.start = end + 1;
            if !ruled::is_rule(line) {
                return Some(line);
            }
        }
        None
    }
}

/// The dialects that a passage shows signs of. Spaces are always among them, and last.
pub(crate) fn dialects(passage: &str) -> Vec<Dialect> {
    type Sign = fn(&str) -> bool;
    let sample: Vec<&str> = passage.lines().take(SAMPLE).chain(passage.lines().rev().take(SAMPLE)).collect();
    let signs: [(Dialect, Sign); 6] = [
        (Dialect::Html, |line| ["<td", "<TD"].iter().any(|tag| line.contains(tag))),
        (Dialect::Latex, |line| line.contains("\\\\") || line.contains("\\tabularnewline")),
        (Dialect::Bar, |line| line.contains(ruled::is_bar)),
        (Dialect::Tab, |line| line.contains('\t')),
        (Dialect::Semicolon, |line| line.contains(';')),
        (Dialect::Comma, |line| line.contains(',')),
    ];
    let shown = signs.into_iter().filter(|(_, has_sign)| sample.iter().any(|line| has_sign(line)));
    shown.map(|(dialect, _)| dialect).chain([Dialect::Spaces]).collect()
}
