//! The cells of a sheet that have no value of their own: errors, formulas that were never calculated, and merged counts.

use crate::model::error::{ErrorKind, quoted};
use crate::model::number::is_number;
use crate::parse::reading::{MarkKind, ParseTrace, TextMark};
use crate::parse::roles::ColumnRole;
use crate::parse::text::{ParseError, Span, line_number, line_start};
use crate::parse::words;

/// Totals and rates stand in the first rows of a sheet, or in its last.
const MAX_ROWS: usize = 5_000;

fn is_formula(cell: &str) -> bool {
    cell.starts_with('=')
}

fn is_unknown(cell: &str) -> bool {
    is_formula(cell) || cell.starts_with('#') && words::is_missing(cell)
}

/// `B3` for row 2 and column 1.
fn address(row: usize, column: usize) -> String {
    let (mut letters, mut rest) = (String::new(), column + 1);
    while rest > 0 {
        letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    format!("{letters}{}", row + 1)
}

/// Those that are totals or rates, by their titles or because they add up the cells right before them. The counts do
/// not depend on these.
pub(super) fn in_margins(text: &str) -> Vec<Span> {
    let (mut found, mut is_margin_column) = (Vec::new(), Vec::new());
    for (row, line) in text.split('\n').enumerate().take(MAX_ROWS) {
        let mut is_margin_row = false;
        for (column, cell) in line.split('\t').enumerate().filter(|(_, cell)| !cell.is_empty()) {
            is_margin_column.resize(is_margin_column.len().max(column + 1), false);
            if is_unknown(cell) {
                let before =
                    [column.checked_sub(1).map(|left| (row, left)), row.checked_sub(1).map(|above| (above, column))];
                let formula = cell.replace('$', "").to_uppercase();
                let adds_up = |(row, column)| {
                    formula.starts_with("=SUM(") && formula.ends_with(&format!(":{})", address(row, column)))
                };
                if is_margin_row || is_margin_column[column] || before.into_iter().flatten().any(adds_up) {
                    found.push(Span::locate(cell, text));
                }
            } else if !is_number(cell) {
                is_margin_row = words::margin(cell).is_some() && !words::is_everyday(cell);
                is_margin_column[column] = is_margin_row;
            }
        }
    }
    found
}

/// Refuses a reading that such a cell may be part of. `is_read` says whether there is one.
pub(crate) fn check(text: &str, trace: &ParseTrace, is_read: bool) -> Result<(), ParseError> {
    let Span { start, end } = trace.extent;
    // A line's number is one more than its index, so these take in the lines above and below.
    let near = line_number(text, start).saturating_sub(2)..=line_number(text, end);
    let last_column = text[line_start(text, end)..end].matches('\t').count();
    let is_list = is_read && !trace.roles.is_empty();
    for (row, line) in text.split('\n').enumerate().filter(|(row, _)| start == end || near.contains(row)) {
        let matters = |&(column, cell): &(usize, &str)| match trace.roles.get(column) {
            // An error in a list is a missing value, and has been asked about.
            Some(role) if is_list => role.is_counted() && is_formula(cell),
            _ => !is_list && is_unknown(cell) && (!is_read || column <= last_column + 1),
        };
        if let Some((column, cell)) = line.split('\t').enumerate().find(matters) {
            let place = address(row, column);
            let cause = if is_formula(cell) {
                message!(cell_not_calculated, place)
            } else {
                message!(cell_is_error, place, error = quoted(cell))
            };
            return Err(ParseError::new(ErrorKind::UnknownCell, cause, Span::locate(cell, text)));
        }
    }
    Ok(())
}

/// Refuses a reading that counts a merged number once for each of its rows. As a label, such a number holds for them all.
pub(crate) fn check_merged(
    text: &str,
    merged: &[[u32; 2]],
    trace: &ParseTrace,
    marks: &[TextMark],
) -> Result<(), ParseError> {
    let last_row = merged.last().map_or(0, |&[row, _]| row as usize + 1);
    let lines: Vec<&str> = text.split('\n').take(last_row).collect();
    for [row, column] in merged.iter().map(|place| place.map(|index| index as usize)) {
        let Some(cell) = lines.get(row).and_then(|line| line.split('\t').nth(column)) else { continue };
        let span = Span::locate(cell, text);
        let is_count = match trace.roles.get(column) {
            Some(role) => *role == ColumnRole::Weight && trace.extent.overlaps(span),
            None => marks.iter().any(|mark| mark.part == MarkKind::Count && mark.span.overlaps(span)),
        };
        if is_count {
            return Err(ParseError::new(
                ErrorKind::UnknownCell,
                message!(cell_is_merged, place = address(row, column)),
                span,
            ));
        }
    }
    Ok(())
}
