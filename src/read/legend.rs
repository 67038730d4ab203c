//! Reads counts whose names stand apart from them, and unnamed columns that are printed in blocks.

use super::axes::{self, Axes, ROWS_ASSUMED};
use super::crosstab::Crosstab;
use super::grid::{Grid, Separator};
use super::number::{self, Decimal, is_number};
use super::table::MOST_LINES;
use super::words::{self, Role};
use super::{Attempt, Note, nested};
use crate::Error;

pub(super) fn read(text: &str) -> Attempt {
    for reader in [names_after_rows, names_in_comments, numbered_blocks] {
        if let Some(crosstab) = reader(text)? {
            return crosstab.found();
        }
    }
    Ok(None)
}

/// Weka's `87 7 18 | a = sunny`, under a header that ends in `<-- classified as`.
fn names_after_rows(text: &str) -> Result<Option<Crosstab>, Error> {
    let (mut grid, mut names, mut title, mut tables) = (Grid::new(Separator::Spaces), Vec::new(), None, 0);
    let mut in_table = false;
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        if let Some((_, words)) = line.split_once("<--").filter(|(_, words)| words::role(words).is_some()) {
            (grid, names, title, in_table) = (Grid::new(Separator::Spaces), Vec::new(), Some(words.trim()), true);
            tables += 1;
        } else if let Some((counts, (_, name))) =
            line.split_once('|').and_then(|(counts, key)| Some((counts, key.split_once('=')?))).filter(|_| in_table)
        {
            grid.push_row(&counts.split_whitespace().collect::<Vec<_>>(), index + 1);
            names.push(name.trim().to_owned());
        } else {
            in_table = false;
        }
    }
    let Some(title) = title.filter(|_| grid.height() == names.len() && !names.is_empty()) else { return Ok(None) };
    let axes = Axes::told(words::role(title).map_or(Role::Actual, Role::other), title);
    let notes = Note::several_matrices(tables).into_iter().collect();
    Ok(Some(Crosstab { notes, ..Crosstab::new(names, Vec::new(), nested::counts(&grid)?, axes) }))
}

/// `#Reference labels (rows):1,2,3` and its like for the columns, over rows of counts.
fn names_in_comments(text: &str) -> Result<Option<Crosstab>, Error> {
    let names = |axis: &str| {
        let mut comments = text.lines().take(10).filter_map(|line| line.trim().strip_prefix('#')?.split_once(':'));
        let (_, list) = comments.find(|(key, list)| key.contains(axis) && list.contains(','))?;
        Some(list.split(',').take(MOST_LINES).map(|name| name.trim().to_owned()).collect::<Vec<_>>())
    };
    let (Some(rows), Some(columns)) = (names("rows"), names("columns")) else { return Ok(None) };
    let mut grid = Grid::new(Separator::Comma);
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().starts_with('#')) {
        grid.push_row(&line.split(',').map(str::trim).collect::<Vec<_>>(), index + 1);
    }
    let counts = nested::counts(&grid)?;
    if (counts.len(), counts[0].len()) != (rows.len(), columns.len()) {
        return Err(Error::new(
            "not-square",
            "The comments name other numbers of rows and columns than the counts have.",
        ));
    }
    Ok(Some(Crosstab::new(rows, columns, counts, axes::from_statement(text).unwrap_or(Axes::Assumed(ROWS_ASSUMED)))))
}

/// MATLAB's and Octave's `Columns 1 through 11`, and the factor `1.0e+03 *` that they print over large numbers.
fn numbered_blocks(text: &str) -> Result<Option<Crosstab>, Error> {
    let (mut rows, mut next, mut factor): (Vec<(usize, Vec<&str>)>, _, _) = (Vec::new(), None, None);
    for (index, line) in text.lines().enumerate() {
        if next.is_none() && !line.contains("Column") && !line.trim_end().ends_with('*') {
            continue;
        }
        let cells: Vec<&str> = line.split_whitespace().collect();
        match cells[..] {
            ["Columns" | "Column", first, ..]
                if is_number(first.trim_end_matches(':'))
                    && cells.len() != 3
                    && cells.get(2).is_none_or(|word| words::is_in("through,and,to", word)) =>
            {
                if first == "1" {
                    rows.clear();
                }
                next = Some(0);
            }
            [scale, "*"] if is_number(scale) => (factor, next) = (number::parse(scale, Decimal::Point), Some(0)),
            [first, ..] if is_number(first) => {
                let Some(row) = &mut next else { continue };
                if *row == rows.len() {
                    rows.push((index + 1, Vec::new()));
                }
                rows[*row].1.extend(cells);
                *row += 1;
            }
            [] => {}
            _ => next = None,
        }
    }
    if rows.is_empty() {
        return Ok(None);
    }
    if factor.is_some() {
        let message = "These numbers were scaled and rounded for display. Print them in full, with mat2str.";
        return Err(Error::new("rounded", message).on_line(rows[0].0));
    }
    let mut grid = Grid::new(Separator::Spaces);
    for (line, cells) in &rows {
        grid.push_row(cells, *line);
    }
    let axes = axes::from_statement(text).unwrap_or(Axes::Assumed(ROWS_ASSUMED));
    Ok(Some(Crosstab::new(Vec::new(), Vec::new(), nested::counts(&grid)?, axes)))
}
