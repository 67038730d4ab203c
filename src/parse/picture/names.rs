//! The draft of a heat map. Each class is named twice, which mends a misread name and shows the order of the rows.

use super::findings::Name;
use super::{Draft, DraftCell, Findings};
use crate::model::matrix::Matrix;
use crate::parse::{Axis, words};

/// A name that was read with less confidence is taken as unread.
const READ: f32 = 0.45;

pub(super) fn draft(findings: &Findings) -> Draft {
    let size = findings.row_names.len();
    let ((rows, of_rows), (columns, of_columns)) = (cleaned(&findings.row_names), cleaned(&findings.column_names));
    let is_same = |row: usize, column: usize| !key(&rows[row]).is_empty() && key(&rows[row]) == key(&columns[column]);
    let matches = |order: &Vec<usize>| (0..size).filter(|&row| is_same(row, order[row])).count();
    let by_name = (0..size).map(|row| (0..size).find(|&column| is_same(row, column))).collect::<Option<Vec<_>>>();
    let by_name = by_name.filter(|order| (0..size).all(|column| order.contains(&column)));
    // Of equally good orders the last wins.
    let orders = by_name.into_iter().chain([(0..size).rev().collect(), (0..size).collect()]);
    let row_classes: Vec<usize> = orders.max_by_key(matches).unwrap_or_default();

    let mut draft = Draft { side: of_rows.or(of_columns.map(Axis::other)), ..Draft::empty(size) };
    let (mut read, mut from_rows) = (Vec::new(), 0);
    for (row, &class) in row_classes.iter().enumerate() {
        let is_from_row = columns[class].confidence <= rows[row].confidence + 0.05;
        let best = if is_from_row { &rows[row] } else { &columns[class] };
        // Several numbers are the ticks of a scale.
        let is_scale = best.text.contains(' ') && !best.text.contains(char::is_alphabetic);
        if best.confidence >= READ && !is_scale && !key(best).is_empty() && !read.contains(&&best.text) {
            draft.classes[class].clone_from(&best.text);
            read.push(&best.text);
            from_rows += usize::from(is_from_row);
        }
    }
    draft.are_rows_named = from_rows * 2 >= read.len();
    let (unread, matched) = (size - read.len(), matches(&row_classes));
    let is_order_open = matched + 1 < size && matched * 4 < size * 3;
    let warnings = [
        (findings.has_stray_names, message!(picture_stray_names)),
        (unread > 0 && !findings.has_stray_names, message!(picture_names_unread)),
        (is_order_open && unread == 0, message!(picture_names_differ)),
        (!row_classes.is_sorted(), message!(picture_rows_reordered)),
    ];
    draft.warnings = warnings.into_iter().filter(|warning| warning.0).map(|warning| warning.1.into()).collect();
    if Matrix::new(draft.classes.clone(), vec![vec![0.0; size]; size]).is_err() {
        draft.classes = Draft::empty(size).classes;
    }
    Draft { row_classes, cells: findings.printed.iter().map(DraftCell::from_printed).collect(), ..draft }
}

/// Names such as "Predicted: cat" lose their first word, and give their axis.
fn cleaned(names: &[Name]) -> (Vec<Name>, Option<Axis>) {
    let parted: Vec<(Option<Axis>, &str)> = names.iter().map(|name| words::without_axis_word(&name.text)).collect();
    let axis = parted.first().and_then(|first| first.0).filter(|&axis| parted.iter().all(|name| name.0 == Some(axis)));
    let name = |(name, (_, rest)): (&Name, (Option<Axis>, &str))| Name {
        text: if axis.is_some() { rest } else { &name.text }.into(),
        ..*name
    };
    (names.iter().zip(parted).map(name).collect(), axis)
}

fn key(name: &Name) -> String {
    name.text
        .chars()
        .filter(|&letter| letter.is_ascii_alphanumeric() || "+-".contains(letter))
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}
