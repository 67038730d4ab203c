//! Rows of cells, held in one buffer so that a million rows cost no million allocations.

/// What parted the cells of a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Comma,
    Semicolon,
    /// `|` and its box-drawing kin.
    Bar,
    /// LaTeX's `&`.
    Ampersand,
    Spaces,
    /// The brackets and commas of JSON or of a programming language.
    Brackets,
}

pub(super) struct Grid {
    pub(super) separator: Separator,
    text: String,
    /// Where each cell starts in `text`, and where the last one ends.
    bounds: Vec<u32>,
    rows: Vec<Span>,
    after_gap: bool,
}

#[derive(Clone, Copy)]
struct Span {
    line: u32,
    end: u32,
    after_gap: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    text: &'a str,
    bounds: &'a [u32],
    /// 1-based.
    pub(super) line: usize,
    /// Whether a blank line comes before it.
    pub(super) after_gap: bool,
}

impl Grid {
    pub(super) fn new(separator: Separator) -> Self {
        Self { separator, text: String::new(), bounds: vec![0], rows: Vec::new(), after_gap: false }
    }

    pub(super) fn push(&mut self, cell: &str) {
        self.text.push_str(cell);
        self.bounds.push(self.text.len() as u32);
    }

    /// Closes the row of the cells pushed since the last one. A blank row is kept only as a gap.
    pub(super) fn end_row(&mut self, line: usize) {
        let start = self.rows.last().map_or(0, |span| span.end as usize);
        let blank = self.bounds[start] as usize == self.text.len();
        if blank {
            self.bounds.truncate(start + 1);
        } else {
            self.rows.push(Span { line: line as u32, end: self.bounds.len() as u32 - 1, after_gap: self.after_gap });
        }
        self.after_gap = blank;
    }

    pub(super) fn push_row(&mut self, cells: &[&str], line: usize) {
        for cell in cells {
            self.push(cell);
        }
        self.end_row(line);
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn row(&self, index: usize) -> Row<'_> {
        let start = if index == 0 { 0 } else { self.rows[index - 1].end as usize };
        let Span { line, end, after_gap } = self.rows[index];
        Row { text: &self.text, bounds: &self.bounds[start..=end as usize], line: line as usize, after_gap }
    }

    pub(super) fn get(&self, index: usize) -> Option<Row<'_>> {
        (index < self.height()).then(|| self.row(index))
    }

    /// The rows from `first` on, as columns.
    pub(super) fn transposed(&self, first: usize) -> Self {
        let mut turned = Self::new(Separator::Brackets);
        for column in 0..self.row(first).width() {
            for row in first..self.height() {
                turned.push(self.row(row).cell(column));
            }
            turned.end_row(self.row(first).line);
        }
        turned
    }
}

impl<'a> Row<'a> {
    /// How many cells it has, empty ones included.
    pub(super) fn len(self) -> usize {
        self.bounds.len() - 1
    }

    /// How many cells it has up to the last filled one.
    pub(super) fn width(self) -> usize {
        let end = self.bounds[self.len()];
        self.bounds.iter().rposition(|&bound| bound < end).map_or(0, |last| last + 1)
    }

    /// Empty past the end of the row.
    pub(super) fn cell(self, column: usize) -> &'a str {
        if column < self.len() {
            &self.text[self.bounds[column] as usize..self.bounds[column + 1] as usize]
        } else {
            ""
        }
    }

    pub(super) fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(move |column| self.cell(column))
    }

    pub(super) fn filled(self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }
}
