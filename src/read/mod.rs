//! Text to a matrix, to labelled scores, or to columns to choose from; else a located error.
//!
//! The text is split into a [`Grid`] of cells in each way that it allows. A grid is then searched for
//! a table of counts or for columns of labels, the surest kinds first. Both end as a `Crosstab`,
//! whose columns are matched to its rows by name.

mod aligned;
mod axes;
mod bare;
mod block;
mod crosstab;
mod grid;
mod gutters;
mod heading;
mod labels;
mod legend;
mod literal;
mod margins;
mod markup;
mod names;
mod nested;
mod number;
mod object;
mod positive;
mod reading;
mod screen;
mod split;
mod table;
mod tally;
mod typed;
mod words;

pub(crate) use markup::LATEX_LETTERS;
pub(crate) use number::typed_count;
pub(crate) use object::{CAVEAT_NAMES, FORMAT_VERSION};
pub(crate) use positive::guess_positive;
pub(crate) use reading::{Column, ColumnChoice, Fix, Found};
pub use reading::{Level, Note, Orientation, Reading};
pub(crate) use screen::{LARGEST_TEXT, check_text_size};
pub(crate) use split::{is_blank, needs_apostrophe};
pub(crate) use words::could_be_margin;

use crate::Error;
use grid::{Grid, Separator};

/// Far more rows than any table of counts has.
const LONG_LIST: usize = 20_000;

/// What one way of reading made of the text: `None` leaves it to the next way, an error ends the search.
type Attempt = Result<Option<Found>, Error>;

/// Reads a confusion matrix from a printed table, spreadsheet cells, labels or typed counts.
///
/// ```
/// let reading = unconfuse::read("actual\\predicted,cat,dog\ncat,8,2\ndog,1,9").unwrap();
/// assert_eq!(reading.matrix.classes(), ["cat", "dog"]);
/// assert_eq!(reading.matrix.counts(), [[8.0, 2.0], [1.0, 9.0]]);
/// ```
///
/// # Errors
/// If the text holds no matrix, or could be read in more than one way. The error names the cause.
pub fn read(text: &str) -> Result<Reading, Error> {
    match read_or_ask(text, None)? {
        Found::Matrix(reading) => Ok(reading),
        Found::Columns(columns) => Err(labels::unclear(&columns)),
    }
}

/// As [`read`], but where the header does not tell which columns are meant, returns them to choose from.
pub(crate) fn read_or_ask(text: &str, choice: Option<ColumnChoice>) -> Result<Found, Error> {
    let text = screen::plain_text(text)?;
    let mut found = search(&text, choice)?.ok_or_else(|| screen::no_matrix(&text))?;
    if let Found::Matrix(reading) = &mut found {
        reading.notes.extend(screen::encoding_note(&text));
    }
    Ok(found)
}

fn search(text: &str, choice: Option<ColumnChoice>) -> Attempt {
    let opens_with_data = literal::opens(text) || literal::has_wrapped_array(text);
    if opens_with_data && let Some(found) = nested::read(text, choice)? {
        return Ok(Some(found));
    }
    let mut grids: Vec<Grid> = Vec::new();
    for separator in split::separators(text) {
        let grid = split::split(text, separator);
        if let Some(found) = table::read(&grid, text)? {
            return Ok(Some(found));
        }
        if let Some(found) = labels::read_headed(&grid, choice)? {
            return Ok(Some(found));
        }
        // So many plain rows can only be labels, and need not be searched for anything else.
        let is_long = grid.height() > LONG_LIST && !text.contains(['[', '{', '(']);
        if is_long && let Some(found) = labels::read_unheaded(&grid, choice)? {
            return Ok(Some(found));
        }
        grids.push(grid);
    }
    if let Some(found) = legend::read(text)? {
        return Ok(Some(found));
    }
    if !opens_with_data && let Some(found) = nested::read(text, choice)? {
        return Ok(Some(found));
    }
    if let Some(found) = typed::read(text)? {
        return Ok(Some(found));
    }
    let mut refusal = None;
    for grid in &grids {
        match read_unmatched(grid, text, choice) {
            Ok(None) => {}
            // The commas may be inside the numbers, with something else between them.
            Err(error) if grid.separator == Separator::Comma => refusal = Some(error),
            attempt => return attempt.map_err(|error| refusal.unwrap_or(error)),
        }
    }
    if let Some(error) = refusal {
        return Err(error);
    }
    nested::read_unbracketed(text)
}

/// Reads a grid whose rows and columns share no names, and whose header names no axes.
fn read_unmatched(grid: &Grid, text: &str, choice: Option<ColumnChoice>) -> Attempt {
    match bare::read(grid, text) {
        Ok(Some(found)) => Ok(Some(found)),
        refused => labels::read_unheaded(grid, choice)?.map_or(refused, |found| Ok(Some(found))),
    }
}

#[cfg(test)]
mod tests;
