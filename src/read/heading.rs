//! A row taken on trial as a table's header, and the tests of which rows below it belong to it.

use super::grid::{Grid, Row, Separator};
use super::names::{Names, loose};
use super::number::{is_figure, is_nil, is_number};
use super::tally::is_score;
use super::{gutters, screen, words};

pub(super) struct Heading<'a> {
    row: Row<'a>,
    /// How many cells the header lacks at its start.
    shift: usize,
    /// The column of the row names.
    label: usize,
    is_aligned: bool,
    names: Vec<&'a str>,
    /// The names, spelled loosely.
    pub(super) known: Names,
}

/// What a row holds after its name.
#[derive(Clone, Copy, Default)]
pub(super) struct Content {
    pub(super) figures: usize,
    pub(super) texts: usize,
}

impl<'a> Heading<'a> {
    pub(super) fn new(grid: &'a Grid, header: usize, shift: usize, label: usize) -> Option<Self> {
        let row = grid.row(header);
        let names: Vec<&str> = row.cells().skip(label + 1 - shift).filter(|name| !name.is_empty()).collect();
        let corner = if label >= shift { row.cell(label - shift) } else { "" };
        let is_row_of_rates = words::margin(corner).is_some() && names.iter().all(|name| is_figure(name));
        if names.is_empty() || is_number(corner) || is_row_of_rates {
            return None;
        }
        let mut known = Names::default();
        for name in &names {
            known.add(&loose(name));
        }
        Some(Self { row, shift, label, is_aligned: grid.separator == Separator::Spaces, names, known })
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        !name.is_empty() && self.known.find(&loose(name)).is_some()
    }

    /// Whether this is more likely a row of figures, or the header of columns of labels.
    pub(super) fn is_doubtful(&self, matched: &Names) -> bool {
        let unmatched: Vec<&str> = self.row.cells().filter(|name| matched.find(&loose(name)).is_none()).collect();
        self.names.iter().any(|name| is_score(name)) || gutters::name_both_axes(&unmatched)
    }

    pub(super) fn content(&self, row: Row) -> Content {
        let mut content = Content::default();
        for cell in row.cells().skip(self.label + 1) {
            if is_figure(cell) {
                content.figures += 1;
            } else if !is_nil(cell) && !screen::is_ellipsis(cell) {
                content.texts += 1;
            }
        }
        content
    }

    /// Whether a row between the header and the counts only titles them. An empty class looks much the same.
    pub(super) fn is_title(&self, row: Row) -> bool {
        let content = self.content(row);
        content.figures == 0 && (self.is_aligned || content.texts > 0 || !self.knows(row.cell(self.label)))
    }

    /// Whether a row that is named as a column belongs. It does even if damaged, so that it is refused and not lost.
    pub(super) fn holds_class(&self, row: Row, content: Content) -> bool {
        content.figures > 0
            || content.texts == 0 && !self.is_aligned
            || !row.after_gap && row.width() == self.row.width() + self.shift
    }

    /// Whether a row with another name belongs: a margin, or a class that was never predicted.
    pub(super) fn holds_other(&self, row: Row, content: Content) -> bool {
        let name = row.cell(self.label);
        let is_wide = content.figures * 2 > self.names.len() || row.len() >= self.row.len() + self.shift;
        let repeats_names = row.after_gap && row.cells().any(|cell| self.knows(cell));
        let is_next_header =
            if name.is_empty() { self.is_aligned || repeats_names } else { row.after_gap && name == self.row.cell(0) };
        (content.figures > content.texts && is_wide || screen::is_ellipsis(name)) && !is_next_header
    }
}
