//! MATLAB and Octave print a wide matrix in blocks under `Columns 1 through 11`, and large numbers under a factor.

use std::borrow::Cow;

use crate::model::error::ErrorKind;
use crate::parse::propose::tables::raw_table::RawTable;
use crate::parse::propose::{Candidate, Confidence};
use crate::parse::split::{Cell, CellGrid, Row};
use crate::parse::text::{ParseError, Span};
use crate::parse::words::is_in;

pub(crate) fn propose(grid: &CellGrid) -> Vec<Candidate> {
    let (mut lines, mut next, mut factor): (Vec<Cow<[Cell]>>, _, _) = (Vec::new(), None, None);
    let (mut extent, mut found) = (Span::default(), Vec::new());
    for row in grid.rows() {
        if is_heading(row) {
            if row.text(1) == "1" {
                // A factor stands before the first block of its matrix.
                if !lines.is_empty() {
                    found.push(candidate(grid, std::mem::take(&mut lines), factor.take(), extent));
                }
                extent = row.span();
            }
            next = Some(0);
        } else if row.len() == 2 && row.cells[0].is_figure() && row.text(1) == "*" {
            if !lines.is_empty() {
                found.push(candidate(grid, std::mem::take(&mut lines), factor, extent));
            }
            (factor, next, extent) = (Some(row.span()), Some(0), row.span());
        } else if let Some(line) = next.as_mut().filter(|_| row.cells[0].is_figure()) {
            lines.resize(lines.len().max(*line + 1), Cow::default());
            lines[*line].to_mut().extend_from_slice(row.cells);
            (*line, extent) = (*line + 1, extent.join(row.span()));
        } else {
            next = None;
        }
    }
    found.extend((!lines.is_empty()).then(|| candidate(grid, lines, factor, extent)));
    found
}

fn candidate<'a>(grid: &'a CellGrid, lines: Vec<Cow<'a, [Cell]>>, factor: Option<Span>, extent: Span) -> Candidate {
    let score = lines.iter().map(|line| line.len()).sum::<usize>() as f64 + 2.0;
    let content = match factor {
        Some(factor) => Err(ParseError::new(ErrorKind::Rounded, message!(rounded_for_display), factor)),
        None => RawTable { is_bare: true, ..RawTable::new(grid, lines) }.candidate().content,
    };
    Candidate::new(content, extent, Confidence::High, score)
}

fn is_heading(row: Row) -> bool {
    let is_numbered = || crate::model::number::is_digits(row.text(1).trim_end_matches(':'));
    matches!(row.text(0), "Columns" | "Column")
        && is_numbered()
        && (row.len() == 2 || row.len() == 4 && is_in("through and to", row.text(2)))
}
