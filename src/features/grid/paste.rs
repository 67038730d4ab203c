//! A paste into the grid: one entry, names, or a block of cells.

use super::spot::{Selection, Spot};
use super::state::GridAction;
use crate::editor::{Editor, Field};
use crate::i18n::Message;
use crate::model::typed;
use crate::parse::LONG_TEXT;

pub(crate) enum GridPaste {
    /// The browser inserts it into the open cell.
    Browser,
    Action(GridAction),
    Refused(Message),
}

/// Whether the reader finds a matrix in a text.
type HoldsMatrix<'a> = &'a dyn Fn(&str) -> bool;

/// None leaves the text to the reader. `may_replace` says whether the reader may replace the matrix.
pub(crate) fn route(
    text: &str,
    selection: &Selection,
    editor: &Editor,
    may_replace: bool,
    holds_matrix: HoldsMatrix,
) -> Option<GridPaste> {
    let line = text.trim_end_matches(['\r', '\n']);
    let is_one_cell = !line.trim().is_empty() && !line.contains(['\t', '\r', '\n']);
    let [top, left] = selection.lines().map(|lines| *lines.start());
    let put = || {
        if editor.entry_in_grid().is_some() {
            GridPaste::Browser
        } else {
            GridPaste::Action(GridAction::Put(line.into()))
        }
    };
    match selection.field(editor)? {
        Field::Name(_) if is_one_cell && !selection.is_range() && !is_matrix_on_one_line(line, holds_matrix) => {
            Some(put())
        }
        Field::Name(_) if is_one_cell && !selection.is_range() => None,
        Field::Name(first) if !selection.is_range() => names_from(editor, first, line, holds_matrix),
        Field::Name(_) if selection.lines().iter().any(|lines| *lines.end() == 0) => {
            names_from(editor, top.max(left).saturating_sub(1), line, holds_matrix)
        }
        Field::Count { .. } if is_one_cell && !selection.is_range() && is_one_entry(line) => Some(put()),
        _ => cells_from(editor, Spot { row: top.max(1), column: left.max(1) }, text, may_replace, holds_matrix),
    }
}

/// A row or a column of names renames the classes from here on.
fn names_from(editor: &Editor, first: usize, line: &str, holds_matrix: HoldsMatrix) -> Option<GridPaste> {
    let joint = if line.contains('\n') { '\n' } else { '\t' };
    let names: Vec<&str> = line.splitn(editor.matrix().size() + 1, joint).map(str::trim).collect();
    let fits = first + names.len() <= editor.matrix().size()
        && names.iter().all(|name| !name.is_empty() && !name.contains('\t'));
    let names = || (first..).zip(names.into_iter().map(String::from)).collect();
    (fits && line.len() <= LONG_TEXT && !holds_matrix(line)).then(|| GridPaste::Action(GridAction::Rename(names())))
}

/// Bare cells fill the grid if they fit. An example has nothing to keep, so a whole matrix replaces it.
fn cells_from(
    editor: &Editor,
    start: Spot,
    text: &str,
    may_replace: bool,
    holds_matrix: HoldsMatrix,
) -> Option<GridPaste> {
    // Without tabs, "1,2" over "3,4" is a matrix and no column of decimals.
    let may_be_rows = !text.contains('\t') && text.trim().contains([',', ' ']);
    let rows = typed::cells(text, editor.localizer())
        .filter(|_| !may_be_rows || text.len() <= LONG_TEXT && !holds_matrix(text))?;
    let rows = match rows {
        Ok(rows) => rows,
        Err(error) => return Some(GridPaste::Refused(error.cause)),
    };
    let (height, width, size) = (rows.len(), rows[0].len(), editor.matrix().size());
    // A square with a negative number may be costs, which the reader offers.
    if height == width && height > 1 && may_replace && rows.iter().flatten().any(|&number| number < 0.0) {
        return None;
    }
    let fits = start.row + height <= size + 1 && start.column + width <= size + 1;
    let replaces = height == width && height > 1 && editor.document().is_made_up() && may_replace;
    if !fits && text.len() <= LONG_TEXT && !holds_matrix(text) {
        return Some(GridPaste::Refused(message!(cells_do_not_fit, height, width)));
    }
    let has_work = !editor.document().is_made_up() && !editor.document().is_blank();
    if !fits && start != Spot::FIRST && has_work {
        let (first, next) = (message!(cells_do_not_fit, height, width), message!(how_to_replace));
        return Some(GridPaste::Refused(message!(sentences, first, next)));
    }
    (fits && !replaces).then(|| GridPaste::Action(GridAction::Fill { start, rows: rows.into() }))
}

fn is_matrix_on_one_line(line: &str, holds_matrix: HoldsMatrix) -> bool {
    line.matches(char::is_numeric).count() > 2 && (line.len() > LONG_TEXT || holds_matrix(line))
}

/// A slip such as `4o` is one too, so that its cell can say what is wrong with it.
fn is_one_entry(line: &str) -> bool {
    typed::sum(line).is_ok() || line.len() < 12 && !line.contains([' ', ',', ';', '[', '='])
}
