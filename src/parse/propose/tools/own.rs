//! Our own exports as tables. Their names may be anything, so nothing is read into them.

use crate::i18n::choice::Choice;
use crate::model::matrix::Caveat;
use crate::model::number::Spelling;
use crate::parse::propose::tables::raw_table::RawTable;
use crate::parse::propose::{Candidate, Confidence, Content};
use crate::parse::split::{Cell, CellGrid};
use crate::parse::text::Label;
use crate::parse::words::could_be_margin;

pub(crate) const CORNER: &str = "actual \\ predicted";

/// None unless the cell is a corner: the axes, any caveats in square brackets, and any model or group in round ones.
fn caveats_in_corner(cell: &str) -> Option<Vec<Caveat>> {
    let rest = cell.strip_prefix(CORNER)?;
    let (keys, subject) = rest.strip_prefix(" [").and_then(|rest| rest.split_once(']')).unwrap_or(("", rest));
    (subject.is_empty() || subject.starts_with(" (") && subject.ends_with(')')).then_some(())?;
    keys.split_whitespace().map(Caveat::from_key).collect()
}

pub(crate) fn propose(grid: &CellGrid) -> Option<Candidate> {
    let header = grid.get(0)?;
    let (label, caveats) = (0..2).find_map(|column| Some((column, caveats_in_corner(header.text(column))?)))?;
    let mut names: Vec<Label> = (label + 1..header.len()).map(|column| header.label(column)).collect();
    // No export has a count such as `12.125`, whose point could also separate thousands.
    let is_plain = |cell: &Cell| cell.number().is_some_and(|number| !matches!(number.spelling, Spelling::Doubtful(_)));
    let is_row = |(index, name): (usize, &Label)| {
        let row = grid.row(index + 1);
        row.len() == header.len() && row.text(label) == name.text && row.cells[label + 1..].iter().all(is_plain)
    };
    if grid.height() != names.len() + 1 || !names.iter().enumerate().all(is_row) {
        return None;
    }
    let value = |cell: &Cell| cell.number().map_or(0.0, |number| number.value);
    let ends_in_sum = |row: usize| {
        let Some((last, others)) = grid.row(row).cells[label + 1..].split_last() else { return false };
        (others.iter().map(value).sum::<f64>() - value(last)).abs() <= value(last) * 1e-9
    };
    // Totals follow where a class could be taken for them. If those were edited, the general rules judge them.
    if names.len() > 1 && names.last().is_some_and(|last| could_be_margin(&last.text)) {
        let is_total = names[names.len() - 1].text == "Total";
        match ((1..grid.height()).all(ends_in_sum), is_total) {
            (true, true) => drop(names.pop()),
            (false, false) => {}
            _ => return None,
        }
    }
    let lines = (1..=names.len()).map(|row| grid.row(row).cells[label + 1..][..names.len()].into());
    let rows = (1..=names.len()).map(|row| grid.row(row).label(label)).collect();
    let mut raw = RawTable { rows, ..RawTable::new(grid, lines.collect()) };
    (raw.columns, raw.titles.corners) = (names, vec![Label { text: CORNER.into(), ..header.label(label) }]);
    let mut candidate = raw.with_names_as_given();
    if let Ok(Content::Table(table)) = &mut candidate.content {
        table.caveats = Some(caveats).filter(|caveats| !caveats.is_empty());
    }
    let extent = header.span().join(grid.row(grid.height() - 1).span());
    Some(Candidate { extent, confidence: Confidence::High, score: 100.0 + extent.len() as f64, ..candidate })
        .filter(|it| it.content.is_ok())
}
