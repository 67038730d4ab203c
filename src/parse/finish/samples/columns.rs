//! A list of samples as typed columns. Counting starts from these, whatever they were read from.

use crate::i18n::Message;
use crate::model::error::quoted;
use crate::model::matrix::{BETWEEN_CELLS, CHUNK};
use crate::parse::names::Names;
use crate::parse::roles::{ColumnRole, columns_with};
use crate::parse::text::{Label, RawCell, Span, line_end, line_start};

/// In place of where a row starts, for a row that has its separators and nothing else.
pub(super) const BLANK_ROW: u32 = u32::MAX;

pub(super) struct SampleList {
    pub(super) columns: Vec<TypedColumn>,
    pub(super) roles: Vec<ColumnRole>,
    /// Where in the text each row starts.
    pub(super) starts: Vec<u32>,
    /// The number of each row in the file, if the rows are to be shown.
    pub(super) numbers: Vec<u32>,
    /// Whether repeated headers or headings divide the rows into parts.
    pub(super) has_headings: bool,
    /// The first row and the name of each part that is counted on its own. It is empty where there are no such parts.
    pub(super) sections: Vec<(usize, Message)>,
    /// The same for parts whose headings call them folds. Those are counted together.
    pub(super) folds: Vec<(usize, Message)>,
    /// Whether the first cell of the last row is a word such as "Total".
    pub(super) ends_in_total: bool,
    /// Whether the rows are to be shown, and not only counted.
    pub(super) keeps_rows: bool,
}

#[derive(Default)]
pub(super) struct TypedColumn {
    pub(super) title: Label,
    /// None for numbers, and for a column with too many different values.
    pub(super) categories: Option<Categories>,
    /// Scores or weights, with NaN for a cell that holds none.
    pub(super) numbers: Vec<f64>,
    /// The first cell among scores that is neither a number nor a missing value.
    pub(super) non_number: Option<Label>,
    /// The cells that are no categories, if they are to be shown.
    pub(super) text: TextCells,
}

/// The different values of a column, and which of them each row has.
#[derive(Default)]
pub(super) struct Categories {
    pub(super) names: Names,
    /// Where each first stands.
    pub(super) spans: Vec<Span>,
    /// How many rows have each.
    pub(super) sizes: Vec<usize>,
    pub(super) codes: Vec<u16>,
}

/// Cells joined into chunks, since a million strings would take long to allocate.
#[derive(Default)]
pub(super) struct TextCells {
    chunks: Vec<Box<str>>,
    open: String,
    open_cells: usize,
}

impl SampleList {
    pub(super) fn len(&self) -> usize {
        self.starts.len()
    }

    pub(super) fn with_role(&self, role: &ColumnRole) -> Vec<usize> {
        columns_with(&self.roles, role)
    }

    pub(super) fn weights(&self) -> Option<&[f64]> {
        self.with_role(&ColumnRole::Weight).first().map(|&column| &self.columns[column].numbers[..])
    }

    /// A column as a message cites it.
    pub(super) fn cite(&self, column: usize) -> Message {
        cite(&self.columns[column].title, column)
    }

    /// The line that a row is on, or an empty span for a blank row.
    pub(super) fn place(&self, row: usize, text: &str) -> Span {
        let start = Some(self.starts[row]).filter(|&start| start != BLANK_ROW).map(|start| start as usize);
        start.map_or(Span::default(), |start| Span::new(line_start(text, start), line_end(text, start)))
    }
}

pub(super) fn cite(title: &Label, column: usize) -> Message {
    if title.text.is_empty() { message!(numbered_column, number = column + 1) } else { quoted(&title.text) }
}

impl Categories {
    /// Says whether there was room for the cell among `most` categories.
    pub(super) fn push(&mut self, cell: &RawCell, most: usize) -> bool {
        let code = self.names.add(&cell.text);
        if code == self.sizes.len() {
            if code == most {
                return false;
            }
            self.spans.push(cell.span);
            self.sizes.push(0);
        }
        self.sizes.as_mut_slice()[code] += 1;
        self.codes.push(code as u16);
        true
    }

    pub(super) fn len(&self) -> usize {
        self.sizes.len()
    }

    pub(super) fn to_text(&self) -> TextCells {
        let mut text = TextCells::default();
        for &code in &self.codes {
            text.push(&self.names.list[usize::from(code)]);
        }
        text
    }
}

impl TextCells {
    pub(super) fn push(&mut self, cell: &str) {
        if cell.as_bytes().contains(&(BETWEEN_CELLS as u8)) {
            self.open.push_str(&cell.replace(BETWEEN_CELLS, " "));
        } else {
            self.open.push_str(cell);
        }
        self.open.push(BETWEEN_CELLS);
        self.open_cells += 1;
        if self.open_cells == CHUNK {
            self.chunks.push(self.open.as_str().into());
            self.open.clear();
            self.open_cells = 0;
        }
    }

    pub(super) fn into_chunks(mut self) -> Vec<Box<str>> {
        self.chunks.push(self.open.into());
        self.chunks
    }
}

/// Sorts the rows into runs, and leaves some of them out.
pub(super) struct Partition {
    /// The run of each row, or [`Self::LEFT_OUT`]. It is empty where all rows are one run.
    pub(super) of_row: Vec<u16>,
    pub(super) runs: usize,
}

impl Partition {
    pub(super) const LEFT_OUT: u16 = u16::MAX;

    pub(super) fn whole() -> Self {
        Self { of_row: Vec::new(), runs: 1 }
    }

    pub(super) fn leave_out(&mut self, row: usize, rows: usize) {
        self.of_row.resize(rows, 0);
        self.of_row[row] = Self::LEFT_OUT;
    }

    pub(super) fn keep_only(&mut self, run: usize) {
        self.of_row.iter_mut().for_each(|own| *own = if usize::from(*own) == run { 0 } else { Self::LEFT_OUT });
        self.runs = 1;
    }

    pub(super) fn is_counted(&self, row: usize) -> bool {
        self.of_row.get(row) != Some(&Self::LEFT_OUT)
    }

    /// The values of each run.
    pub(super) fn split<T: Copy>(&self, values: Vec<T>) -> Vec<Vec<T>> {
        if self.of_row.is_empty() {
            return vec![values];
        }
        let mut runs = vec![Vec::new(); self.runs];
        for (&value, &run) in values.iter().zip(&self.of_row).filter(|(_, run)| **run != Self::LEFT_OUT) {
            runs[usize::from(run)].push(value);
        }
        runs
    }

    pub(super) fn split_text(&self, text: TextCells) -> Vec<Vec<Box<str>>> {
        let chunks = text.into_chunks();
        if self.of_row.is_empty() {
            return vec![chunks];
        }
        let mut runs: Vec<TextCells> = (0..self.runs).map(|_| TextCells::default()).collect();
        let cells = chunks.iter().flat_map(|chunk| chunk.split_terminator(BETWEEN_CELLS));
        for (cell, &run) in cells.zip(&self.of_row).filter(|(_, run)| **run != Self::LEFT_OUT) {
            runs[usize::from(run)].push(cell);
        }
        runs.into_iter().map(TextCells::into_chunks).collect()
    }
}
