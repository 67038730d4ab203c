//! The rows of a passage, kept so that they can be searched.

use std::borrow::Cow;
use std::ops::Range;

use super::{Cell, Dialect, RowReader};
use crate::parse::progress::Progress;
use crate::parse::text::{Label, RawCell, Span, line_end, line_start};

/// A sample of rows with longer cells than this ends early, once it has some rows.
const BYTES_IN_CELL: usize = 100;
const MIN_SAMPLE: usize = 50;

pub(crate) struct CellGrid<'a> {
    pub(crate) text: &'a str,
    pub(crate) dialect: Dialect,
    rows: Vec<Stored>,
    rewritten: Vec<String>,
    after_gap: bool,
}

struct Stored {
    cells: Box<[Cell]>,
    after_gap: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'g> {
    grid: &'g CellGrid<'g>,
    pub(crate) cells: &'g [Cell],
    /// Whether a blank line comes before it.
    pub(crate) after_gap: bool,
}

impl<'a> CellGrid<'a> {
    pub(crate) fn new(text: &'a str, dialect: Dialect) -> Self {
        Self { text, dialect, rows: Vec::new(), rewritten: Vec::new(), after_gap: false }
    }

    /// Takes in all the rows, and pauses on the way.
    pub(crate) async fn fill(&mut self, rows: &mut dyn RowReader<'a>, progress: &Progress) {
        let mut row = Vec::new();
        while rows.next(&mut row) {
            let at = row.last().map_or(progress.position(), |piece| piece.span.end);
            self.push(&mut row);
            if progress.is_due(at) {
                progress.pause(at).await;
            }
        }
    }

    /// Takes in the first rows, up to a number of them or of their cells. Says whether that was all.
    pub(crate) fn sample(&mut self, rows: &mut dyn RowReader<'a>, most_rows: usize, most_cells: usize) -> bool {
        let (mut row, mut cells, mut first) = (Vec::new(), 0, None);
        while rows.next(&mut row) {
            let start = *first.get_or_insert(row.first().map_or(0, |cell| cell.span.start));
            let length = row.last().map_or(0, |cell| cell.span.end.saturating_sub(start));
            if self.height() >= most_rows
                || cells > most_cells
                || length > most_cells.saturating_mul(BYTES_IN_CELL) && self.height() > MIN_SAMPLE
            {
                return false;
            }
            cells += row.len();
            self.push(&mut row);
        }
        true
    }

    /// Empties `row` into the grid. A blank row is kept only as a gap.
    pub(crate) fn push(&mut self, row: &mut Vec<RawCell>) {
        let is_blank = row.iter().all(|piece| piece.text.is_empty());
        if !is_blank {
            let mut cells = Vec::with_capacity(row.len());
            for piece in &*row {
                let mut cell = Cell::from_raw(piece);
                if matches!(piece.text, Cow::Owned(_)) || piece.text.len() != piece.span.len() {
                    self.rewritten.push(piece.text.to_string());
                    cell.rewritten = self.rewritten.len() as u32;
                }
                cells.push(cell);
            }
            self.rows.push(Stored { cells: cells.into(), after_gap: self.after_gap });
        }
        self.after_gap = is_blank;
        row.clear();
    }

    pub(crate) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn row(&self, index: usize) -> Row<'_> {
        Row { grid: self, cells: &self.rows[index].cells, after_gap: self.rows[index].after_gap }
    }

    pub(crate) fn get(&self, index: usize) -> Option<Row<'_>> {
        (index < self.height()).then(|| self.row(index))
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.height()).map(|index| self.row(index))
    }

    pub(crate) fn text_of(&self, cell: &Cell) -> &str {
        if cell.rewritten > 0 { &self.rewritten[cell.rewritten as usize - 1] } else { cell.span.of(self.text) }
    }
}

impl<'g> Row<'g> {
    /// How many cells it has, empty ones included.
    pub(crate) fn len(self) -> usize {
        self.cells.len()
    }

    /// How many cells it has up to the last filled one.
    pub(crate) fn width(self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub(crate) fn filled(self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub(crate) fn figures(self) -> usize {
        self.cells.iter().filter(|cell| cell.is_figure()).count()
    }

    /// Empty past the end of the row.
    pub(crate) fn text(self, column: usize) -> &'g str {
        self.cells.get(column).map_or("", |cell| self.grid.text_of(cell))
    }

    pub(crate) fn texts(self) -> impl Iterator<Item = &'g str> {
        self.cells.iter().map(move |cell| self.grid.text_of(cell))
    }

    pub(crate) fn label(self, column: usize) -> Label {
        Label { text: self.text(column).into(), span: self.cells.get(column).map_or(Span::default(), |cell| cell.span) }
    }

    /// Several words as one name.
    pub(crate) fn phrase(self, columns: Range<usize>) -> Label {
        let span = self.cells[columns.clone()].iter().fold(Span::default(), |span, cell| span.join(cell.span));
        Label { text: columns.map(|column| self.text(column)).collect::<Vec<_>>().join(" "), span }
    }

    /// The stretches of these columns that no gap parts.
    pub(crate) fn chunks(self, columns: Range<usize>) -> Vec<Range<usize>> {
        let mut chunks: Vec<Range<usize>> = Vec::new();
        for column in columns.filter(|&column| !self.cells[column].is_empty()) {
            match chunks.last_mut() {
                Some(last) if !self.cells[column].is_apart => last.end = column + 1,
                _ => chunks.push(column..column + 1),
            }
        }
        chunks
    }

    /// From its first cell to its last.
    pub(crate) fn span(self) -> Span {
        Span::new(self.cells[0].span.start, self.cells[self.len() - 1].span.end.max(self.cells[0].span.start))
    }

    /// The whole lines that it lies on.
    pub(crate) fn line(self) -> Span {
        let Span { start, end } = self.span();
        Span::new(line_start(self.grid.text, start), line_end(self.grid.text, end))
    }
}
