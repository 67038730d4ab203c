//! Makes a matrix of a table's counts, with the actual classes as rows.

use super::{Counted, caveats, extra_matrices, ignore_marks};
use crate::i18n::{Message, Phrase};
use crate::model::error::quoted;
use crate::model::matrix::{Matrix, check_size};
use crate::model::number::is_number;
use crate::parse::doubt::{Doubt, OpenDoubt};
use crate::parse::names::{canonical, unified};
use crate::parse::propose::{CountTable, Layout};
use crate::parse::reading::{Note, ParseTrace, Topic};
use crate::parse::text::{Label, ParseError, Span, listed};
use crate::parse::weigh;
use crate::parse::words::Axis;

/// How far before and after a table the text may call its numbers percentages, in bytes.
const NEARBY: usize = 150;

/// `others` are the text's tables, with none in place of this one.
pub(super) fn count(
    table: &mut CountTable,
    others: Vec<(Message, Option<CountTable>)>,
    text: &str,
    trace: &mut ParseTrace,
) -> Result<Counted, ParseError> {
    let mut stack = table.stack.take();
    if let Some(stack) = stack.take_if(|_| trace.choices.is_for_program) {
        return Err(stack.refusal);
    }
    if let Some((doubt, partners)) = table.evidence.other_pairing.take()
        && table.evidence.ask(doubt) == 1
    {
        (table.partners, table.evidence.yes) = (partners, None);
    }
    let (rows, orientation, axes) = weigh::settle(table);
    trace.rows = (table.layout != Layout::Outcomes).then_some(rows);
    let (mut matrix, mut positive) = matrix(table, rows)?;
    if table.layout != Layout::Export && stack.is_none() {
        let left_out = classes_to_leave_out(&matrix, table);
        if !left_out.is_empty() {
            let kept: Vec<usize> = (0..matrix.size()).filter(|class| !left_out.contains(class)).collect();
            positive = positive.and_then(|(class, why)| Some((kept.iter().position(|&own| own == class)?, why)));
            let counts =
                kept.iter().map(|&row| kept.iter().map(|&column| matrix.count(row, column)).collect()).collect();
            matrix = Matrix::new(kept.iter().map(|&class| matrix.name(class).into()).collect(), counts)?;
        }
    }
    let Span { start, end } = trace.extent;
    let nearby = &text[text.ceil_char_boundary(start.saturating_sub(NEARBY))
        ..text.floor_char_boundary((start + 1_000).min(end + NEARBY))];
    let nearby = Some(nearby).filter(|_| table.layout != Layout::Export);
    let caveats = table
        .caveats
        .take()
        .unwrap_or_else(|| caveats::evident(&matrix, table.is_in_percent, nearby, &mut table.evidence));
    let (areas, caption) = (std::mem::take(&mut table.areas), std::mem::take(&mut table.caption));
    let unmerged = table.unmerged.take().filter(|unmerged| unmerged.gives(&matrix));
    let fits = areas.is_empty() || areas.len() == unmerged.as_ref().map_or(matrix.size(), |it| it.matrix.size());
    if !fits {
        table.evidence.warn("bad-areas", message!(areas_left_out), Span::default());
    }
    let areas = if fits { areas } else { Vec::new() };
    let costs = table.costs.take().filter(|costs| costs.size() == matrix.size());
    let mut counted =
        Counted { positive, caveats, areas, unmerged, costs, caption, ..Counted::new(matrix, orientation, axes) };
    counted.extra_matrices = match stack {
        Some(stack) => extra_matrices::from_stack(stack, counted.matrix.classes(), &mut table.evidence),
        None => extra_matrices::from_tables(others, &counted, trace.rows),
    };
    Ok(counted)
}

/// A last class that is the sum of the others may be totals, and a class such as 255 a mark to ignore.
fn classes_to_leave_out(matrix: &Matrix, table: &mut CountTable) -> Vec<usize> {
    let last = matrix.size() - 1;
    let sizes: Vec<[f64; 2]> = (0..=last).map(|class| [matrix.row_total(class), matrix.column_total(class)]).collect();
    let is_half =
        |part: f64, whole: f64| (2.0 * part - whole).abs() <= if matrix.has_fractions() { whole * 0.01 } else { 0.0 };
    let sums = |class: usize| {
        is_half(matrix.count(class, last), sizes[class][0]) && is_half(matrix.count(last, class), sizes[class][1])
    };
    if last > 1 && matrix.count(last, last) > 0.0 && (0..=last).all(sums) && table.evidence.checks.is_empty() {
        let options = vec![message!(last_lines_are_totals).into(), message!(answer_last_is_class).into()];
        if table.evidence.ask(OpenDoubt::new(Doubt::Totals, message!(ask_totals), options)) == 0 {
            return vec![last];
        }
    }
    let names: Vec<&str> = matrix.classes().iter().map(String::as_str).collect();
    ignore_marks::to_leave_out(&names, &sizes, &mut table.evidence)
}

/// The matrix, and the positive class with its reason if the text tells.
pub(super) fn matrix(table: &mut CountTable, rows: Axis) -> Result<(Matrix, Option<(usize, Phrase)>), ParseError> {
    let (height, of_columns) = (table.counts.len(), table.column_classes());
    let size = of_columns.iter().map(|class| class + 1).fold(height, usize::max);
    check_size(size)?;
    let mut column_of = vec![None; size];
    of_columns.iter().enumerate().for_each(|(column, &class)| column_of[class] = Some(column));
    let is_turned = rows == Axis::Predicted;
    let name = |class: usize| {
        let (row, column) = (table.rows.get(class), column_of[class].and_then(|column| table.columns.get(column)));
        let (actual, predicted) = if is_turned { (column, row) } else { (row, column) };
        // Of "1.0" and "1", the plainer is kept.
        let plainer = predicted
            .filter(|predicted| actual.is_none_or(|actual| canonical(&unified(&actual.text)) == predicted.text));
        plainer.or(actual).map_or_else(|| Matrix::default_name(class), |name: &Label| name.text.clone())
    };
    let names: Vec<String> = (0..size).map(name).collect();
    let only_rows: Vec<&str> =
        (0..height).filter(|&class| column_of[class].is_none()).map(|class| names[class].as_str()).collect();
    let only_columns: Vec<&str> = names[height..].iter().map(String::as_str).collect();
    let may_be_cut = table.layout == Layout::Rows
        && only_rows.is_empty()
        && of_columns.last().is_some_and(|&last| last >= height)
        && of_columns.is_sorted();
    let (only_actual, only_predicted) =
        if is_turned { (&only_columns, &only_rows) } else { (&only_rows, &only_columns) };
    // Printed totals or rates that agree show that nothing is missing.
    let is_checked = !table.evidence.checks.is_empty();
    match one_sided_note(only_actual, only_predicted) {
        Some(_) if may_be_cut && !is_checked => {
            table.evidence.suspect(
                "perhaps-cut-off",
                message!(perhaps_cut_off, name = quoted(only_columns[0])),
                Span::default(),
            );
        }
        Some(note)
            if !only_rows.is_empty() && !only_columns.is_empty() && !names.iter().all(|name| is_number(name)) =>
        {
            table.evidence.suspicions.push(note);
        }
        note => table.evidence.notes.extend(note),
    }

    let order: Vec<usize> = if is_turned {
        of_columns.iter().copied().chain((0..size).filter(|&class| column_of[class].is_none())).collect()
    } else {
        (0..size).collect()
    };
    let counts = if !is_turned && size == height && of_columns.iter().copied().eq(0..size) {
        std::mem::take(&mut table.counts)
    } else {
        let count = |row: usize, class: usize| {
            table.counts.get(row).zip(column_of[class]).map_or(0.0, |(row, column)| row[column])
        };
        let row = |&actual: &usize| {
            order
                .iter()
                .map(|&predicted| if is_turned { count(predicted, actual) } else { count(actual, predicted) })
                .collect()
        };
        order.iter().map(row).collect()
    };
    let yes = table.evidence.yes.map(|row| (row, message!(why_yes)));
    let positive =
        table.positive.take().or(yes).and_then(|(row, why)| Some((order.iter().position(|&class| class == row)?, why)));
    Ok((Matrix::new(order.iter().map(|&class| names[class].clone()).collect(), counts)?, positive))
}

pub(super) fn one_sided_note(only_actual: &[&str], only_predicted: &[&str]) -> Option<Note> {
    let (actual, predicted) = (listed(only_actual, 2), listed(only_predicted, 2));
    let note = match (only_actual.is_empty(), only_predicted.is_empty()) {
        (true, true) => None,
        (false, true) => Some(Note::info("filled-with-zeros", message!(only_actual, actual))),
        (true, false) => Some(Note::info("filled-with-zeros", message!(only_predicted, predicted))),
        (false, false) => Some(Note::warning("unmatched-names", message!(unmatched_names, actual, predicted))),
    };
    note.map(|note| note.about(Topic::Classes))
}
