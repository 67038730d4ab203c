//! Reads a heat map: its cells, and then the names and titles around them.

use crate::cells::{Cell, MIN_TEXT_HEIGHT};
use crate::digits::Model;
use crate::grid::Grid;
use crate::image::{Picture, difference, median};
use crate::labels::{Labels, Side};
use crate::{Fault, Findings, MAX_CLASSES, Name, Ocr, Printed, Reason, checks};

/// None if the grid is that of a ruled table.
pub(crate) fn read(picture: &Picture, grid: &Grid, digits: &Model, ocr: Ocr) -> Option<Findings> {
    let cells: Vec<Cell> = grid.cells().map(|rect| Cell::read(picture, rect, digits)).collect();
    let text_height = median(cells.iter().map(|cell| cell.text_height).filter(|&height| height > 0));
    let (filled, numbers) =
        (cells.iter().filter(|cell| !cell.is_empty()).count(), cells.iter().filter_map(Cell::value).count());
    let refused = |fault| Some(Findings { fault: Some(fault), ..Findings::default() });
    let unclear = cells.iter().filter(|cell| !cell.is_empty() && !cell.is_clear).count();
    if (1..MIN_TEXT_HEIGHT).contains(&text_height) || unclear > 20 && unclear * 4 > filled * 3 {
        return refused(Fault::TextTooSmall);
    } else if cells.iter().all(|cell| difference(cell.colour, cells[0].colour) <= 8) {
        return None;
    } else if numbers == 0 {
        return refused(Fault::NoNumbers);
    } else if numbers * 2 <= filled || has_headers(&cells) {
        return None;
    }
    let (cells, off_totals) = without_margins(cells);
    let size = cells.len().isqrt();
    if size > MAX_CLASSES {
        return refused(Fault::TooManyClasses);
    }
    let (off_colours, off_percentages) = (checks::against_colours(&cells), checks::against_percentages(&cells));
    let blanks_are_zeros = blanks_are_zeros(&cells);
    // A cell that has fewer numbers than the others may have lost its count.
    let usual_numbers = median(cells.iter().filter(|cell| !cell.is_empty()).map(|cell| cell.numbers.len()));
    let is_unclear = |cell: &Cell| !cell.is_empty() && (!cell.is_clear || cell.numbers.len() < usual_numbers.max(1));
    let printed = |(index, cell): (usize, &Cell)| {
        let text = cell.number().or((cell.is_empty() && blanks_are_zeros).then_some("0"));
        let doubt = match text {
            None if cell.is_empty() => Some(Reason::Missing),
            _ if off_totals.contains(&index) || off_percentages.contains(&index) => Some(Reason::Total),
            _ if off_colours.contains(&index) => Some(Reason::Colour),
            _ => is_unclear(cell).then_some(Reason::Unclear),
        };
        Printed { text: text.unwrap_or_default().into(), area: picture.area_of(cell.rect), doubt, offset: 0 }
    };
    let [left, under, above] =
        [Side::Left, Side::Under, Side::Above].map(|side| Labels::find(picture, grid, side, text_height.max(7)));
    let across = if !under.has_text() && above.has_one_name_each(size) { &above } else { &under };
    let names = |labels: &Labels| {
        if labels.has_one_name_each(size) { labels.names(size, digits, ocr) } else { vec![Name::default(); size] }
    };
    Some(Findings {
        printed: cells.iter().enumerate().map(printed).collect(),
        row_names: names(&left),
        column_names: names(across),
        has_stray_names: [&left, across].iter().all(|it| !it.has_one_name_each(size))
            && (left.has_text() || across.has_text()),
        side_title: left.title(ocr),
        other_titles: vec![under.title(ocr), above.title(ocr)],
        ..Findings::default()
    })
}

/// Whether the first row and the first column hold names, also such as `0`, `1` and `2`.
fn has_headers(cells: &[Cell]) -> bool {
    let size = cells.len().isqrt();
    let is_word = |cell: &Cell| !cell.is_empty() && (cell.number().is_none() || !cell.is_clear);
    let is_header = |class: usize| {
        let (top, side) = (&cells[class], &cells[class * size]);
        is_word(top)
            || is_word(side)
            || top.number() == side.number()
                && top.value().is_some_and(|it| it == class as f64 || it == class as f64 - 1.0)
    };
    size > 2 && (cells[0].is_empty() || is_word(&cells[0])) && (1..size).all(is_header)
}

/// Takes off a last row and column of totals or of rates. Also gives the cells that do not fit the totals.
fn without_margins(mut cells: Vec<Cell>) -> (Vec<Cell>, Vec<usize>) {
    let size = cells.len().isqrt() - 1;
    if size < 2 {
        return (cells, Vec::new());
    }
    let last_row = cells.split_off(size * (size + 1));
    let last_column: Vec<Cell> = (0..size).map(|row| cells.remove((row + 1) * size)).collect();
    let is_rate = |cell: &Cell| cell.number().is_none_or(|number| number.ends_with('%')) && !cell.is_empty();
    let rates = last_row.iter().chain(&last_column).filter(|cell| is_rate(cell)).count();
    let are_rates = rates > size && cells.iter().filter(|cell| is_rate(cell)).count() < size;
    if let Some(misfits) = checks::against_totals(&cells, [&last_column, &last_row]).or(are_rates.then(Vec::new)) {
        return (cells, misfits);
    }
    last_column.into_iter().enumerate().for_each(|(row, cell)| cells.insert(row * (size + 1) + size, cell));
    cells.extend(last_row);
    (cells, Vec::new())
}

/// YOLO and MATLAB leave zeros white, and other plots leave them in the lowest colour. But a fault in seaborn printed
/// only the first row, and its other cells are no zeros.
fn blanks_are_zeros(cells: &[Cell]) -> bool {
    let size = cells.len().isqrt();
    let Some(blank) = cells.iter().find(|cell| cell.is_empty()).map(|cell| cell.colour) else { return false };
    let are_alike = cells.iter().filter(|cell| cell.is_empty()).all(|cell| difference(cell.colour, blank) <= 3);
    let printed = || cells.iter().filter_map(|cell| Some((cell.value()?, difference(cell.colour, blank))));
    let by_value = |one: &(f64, u8), other: &(f64, u8)| one.0.total_cmp(&other.0);
    let is_lowest =
        printed().min_by(by_value).zip(printed().max_by(by_value)).is_some_and(|(least, most)| least.1 < most.1);
    let prints_zeros = cells.iter().any(|cell| cell.number() == Some("0"));
    are_alike
        && !prints_zeros
        && (is_lowest || difference(blank, [255; 3]) <= 2)
        && cells[size..].iter().any(|cell| !cell.is_empty())
}
