//! Finds matrices and labels in bracketed lists.

use super::label_lists::{self, list_role};
use crate::model::error::ErrorKind;
use crate::model::matrix::{MAX_CLASSES, Tags};
use crate::model::number::is_number;
use crate::parse::doubt::Answers;
use crate::parse::progress::Progress;
use crate::parse::propose::samples::rows;
use crate::parse::propose::tables::delimited;
use crate::parse::propose::tables::raw_table::{self, RawTable};
use crate::parse::propose::{Candidate, Confidence, Content, CountTable, Layout, MAX_LINES, Stack};
use crate::parse::split::literal::{Literal, Named};
use crate::parse::split::{CellGrid, Dialect, RowSource, is_ellipsis};
use crate::parse::text::{Label, ParseError, RawCell, Span, line_end};
use crate::parse::words;

/// Brackets leave no doubt where a row ends, which cutting the same lines at their spaces does.
const BRACKETS: f64 = 1.0;

/// Added to the score of a list whose rows differ in length, so that no looser reading of it wins.
const RAGGED: f64 = 8.0;

pub(crate) async fn propose(values: &[Named<'_>], text: &str, answers: Answers, progress: &Progress) -> Vec<Candidate> {
    let lists: Vec<Named> = values.iter().copied().filter(|named| named.value.is_list()).collect();
    let mut found: Vec<Candidate> = label_lists::propose(&lists, text, answers).into_iter().collect();
    let flat: Vec<Named> = lists.iter().copied().filter(|list| is_flat(list.value)).collect();
    let are_labels = found.iter().any(|labels| labels.samples().is_some());
    for list in lists.iter().filter(|list| is_table(list.value) && !(are_labels && list_role(list.name).is_some())) {
        let first = found.len();
        found.extend(table(list.value, text, progress).await);
        if is_transposed(list, text) {
            found[first..].iter_mut().for_each(transpose);
        }
        found[first..].iter_mut().for_each(|candidate| name_classes(candidate, &flat, text));
    }
    if !are_labels {
        found.extend((0..flat.len()).filter_map(|index| filled_by_column(flat[index], &flat[index + 1..], text)));
        let mut by_rows = as_rows(&flat, text);
        by_rows.iter_mut().for_each(|candidate| name_classes(candidate, &flat, text));
        found.append(&mut by_rows);
    }
    found.extend(without_brackets(text));
    found
}

pub(crate) fn is_flat(value: Literal) -> bool {
    value.is_list() && value.first().is_some_and(Literal::is_plain) && !is_table(value)
}

/// A list of lists, or numbers whose rows end in semicolons or line ends.
pub(crate) fn is_table(value: Literal) -> bool {
    if !value.is_list() {
        return false;
    }
    let inside = value.inside().trim_start();
    if inside.starts_with('{') {
        // LaTeX nests braces too, but not around numbers alone.
        return inside.trim_start_matches(['{', ' ', '\n']).starts_with(|letter: char| letter.is_ascii_digit())
            && !Literal(inside).is_object();
    }
    let Some(first) = value.first() else { return false };
    if !first.is_plain() {
        return !inside.starts_with('\\');
    }
    let mut items = value.items().take(MAX_LINES * MAX_LINES).skip(1);
    let Some(width) = items.by_ref().take(MAX_LINES).position(|item| item.starts_row).map(|last| last + 1) else {
        return false;
    };
    is_number(first.0)
        && (value.0.contains(';')
            || width > 1 && value.0.matches('\n').count() <= width + 1 && value.items().count() == width * width)
}

/// The candidates for a list of lists: counts, a table with its names, or pairs of labels.
pub(crate) async fn table(mut list: Literal<'_>, text: &str, progress: &Progress) -> Vec<Candidate> {
    let extent = Span::locate(list.0, text);
    while list.inside().trim_start().starts_with("[[")
        && let Some(only) = list.first().filter(|_| list.items().nth(1).is_none())
    {
        list = only;
    }
    let source = RowSource::Tuples(Span::locate(list.inside(), text));
    let mut grid = CellGrid::new(text, Dialect::Brackets);
    let is_all = take_rows(&mut grid, &source, progress).await;
    let Some(first) = grid.get(0) else { return Vec::new() };
    if let Some(inner) = grid
        .rows()
        .take(20)
        .flat_map(|row| row.cells)
        .find(|cell| !Literal(grid.text_of(cell)).is_plain() && !text[..cell.span.start].ends_with(['"', '\'']))
    {
        let message = message!(stack_of_matrices);
        let content =
            stack(list, text, ParseError::new(ErrorKind::SeveralMatrices, message, inner.span)).map(Content::Table);
        return vec![Candidate::new(content, extent, Confidence::Medium, extent.len() as f64)];
    }
    let is_numeric = first.cells.iter().all(|cell| !cell.is_text() && !cell.is_empty());
    let is_tall = grid.height() > first.len();
    let mut found: Vec<Candidate> =
        if is_numeric && !is_tall && grid.height() != 2 { Vec::new() } else { rows::in_tuples(&grid, &source, is_all) };
    let mut tables = if is_numeric {
        vec![RawTable::bare(&grid).candidate_in_slices(progress).await]
    } else {
        raw_table::candidates(delimited::raw_tables(&grid), Answers::default(), progress).await
    };
    for candidate in &mut tables {
        let is_ragged = candidate.content.as_ref().is_err_and(|fault| fault.error.kind == ErrorKind::Ragged);
        if candidate.confidence == Confidence::Medium && (grid.height() > 1 && candidate.table().is_some() || is_ragged)
        {
            candidate.confidence = Confidence::High;
        }
        // Cut at its commas, a list that lacks a number would seem to have an empty cell.
        candidate.score += if is_ragged && is_numeric { RAGGED } else { 0.0 };
    }
    found.append(&mut tables);
    for candidate in &mut found {
        (candidate.extent, candidate.score) = (extent, candidate.score + BRACKETS);
    }
    found
}

/// Layers of 2×2 that all count as many samples are taken for scikit-learn's `[[TN, FP], [FN, TP]]` of each label.
fn stack(list: Literal, text: &str, refusal: ParseError) -> Result<CountTable, ParseError> {
    let layer = |layer: Literal| {
        let mut grid = CellGrid::new(text, Dialect::Brackets);
        let rows = RowSource::Tuples(Span::locate(Some(layer).filter(|it| is_table(*it))?.inside(), text));
        (grid.sample(&mut *rows.open(text), MAX_LINES, rows::SAMPLE_CELLS) && grid.height() > 1).then_some(())?;
        let Ok(Content::Table(table)) = RawTable::bare(&grid).candidate().content else { return None };
        Some(table)
    };
    let tables: Option<Vec<CountTable>> = list.items().take(MAX_CLASSES + 1).map(|item| layer(item.value)).collect();
    let are_alike = |tables: &Vec<CountTable>| {
        (2..=MAX_CLASSES).contains(&tables.len()) && tables.iter().all(|it| it.counts.len() == tables[0].counts.len())
    };
    let Some(mut tables) = tables.filter(are_alike) else { return Err(refusal) };
    let are_labels =
        tables.iter().all(|it| it.counts.len() == 2 && !it.has_fractions() && it.total() == tables[0].total());
    let mut layers: Vec<_> = tables.iter().map(|table| table.counts.clone()).collect();
    let mut first = tables.swap_remove(0);
    if are_labels {
        layers.iter_mut().for_each(|it| *it = vec![vec![it[1][1], it[1][0]], vec![it[0][1], it[0][0]]]);
        first = CountTable {
            counts: layers[0].clone(),
            layout: Layout::Outcomes,
            evidence: first.evidence,
            ..CountTable::for_label(&Tags::numbered(0))
        };
    }
    Ok(CountTable { stack: Some(Stack { layers, are_labels, refusal }), ..first })
}

/// Takes in the rows of a matrix, or the first of a longer list. Says whether that was all of them.
pub(crate) async fn take_rows(grid: &mut CellGrid<'_>, source: &RowSource, progress: &Progress) -> bool {
    let text = grid.text;
    let is_all = grid.sample(&mut *source.open(text), MAX_LINES, rows::SAMPLE_CELLS);
    let is_square = !is_all && grid.get(0).is_some_and(|first| (grid.height()..MAX_LINES).contains(&first.len()));
    if is_square {
        *grid = CellGrid::new(text, Dialect::Brackets);
        grid.fill(&mut *source.open(text), progress).await;
    }
    is_all || is_square
}

/// Whether code turns the literal round, as `.T`, `t(…)` and MATLAB's `'` do.
fn is_transposed(list: &Named, text: &str) -> bool {
    let end = Span::locate(list.value.0, text).end;
    let after = &text[end..line_end(text, end)];
    let words = words::words(after);
    let is_method = words.iter().any(|word| {
        after[..word.start].ends_with('.') && matches!(&after[word.start..word.end], "T" | "t" | "transpose")
    });
    let is_called = words::words(list.name)
        .iter()
        .any(|word| word.is_in("t transpose") && list.name[word.end..].starts_with('(') || word.is_in("cbind"));
    is_method != is_called || after.trim_end().trim_end_matches(';') == "'" && !list.name.ends_with('\'')
}

fn transpose(candidate: &mut Candidate) {
    if let Ok(Content::Table(table)) = &mut candidate.content
        && table.rows.is_empty()
        && table.stack.is_none()
    {
        table.counts =
            (0..table.counts.len()).map(|column| table.counts.iter().map(|row| row[column]).collect()).collect();
        table.evidence.notes.push(crate::parse::Note::info("transposed", message!(code_transposes)));
        // The same numbers, cut at their spaces, are not turned.
        candidate.score += BRACKETS;
    }
}

/// Names a bare matrix by the one list beside it that has a distinct name for each of its rows.
pub(crate) fn name_classes(candidate: &mut Candidate, lists: &[Named], text: &str) {
    let Ok(Content::Table(table @ CountTable { stack: None, .. })) = &mut candidate.content else { return };
    let is_called_so = |list: &&Named| {
        words::any_in(&words::words(list.name), "labels classes names columns index categories cats levels")
    };
    let is_of_strings = |list: &&Named| {
        list.value.first().is_some_and(|first| first.0.starts_with(['"', '\'']))
            && !words::any_in(&words::words(list.name), "feature features inputs models metrics files")
    };
    let fits = |names: &Vec<Label>| {
        let mut seen = crate::parse::names::Names::default();
        names.len() == table.counts.len()
            && names.iter().all(|name| !name.text.trim().is_empty() && seen.insert(&name.text))
    };
    let mut found: Vec<Vec<Label>> =
        lists.iter().filter(is_called_so).map(|list| strings(list.value, text)).filter(fits).collect();
    if found.is_empty() {
        found = lists.iter().filter(is_of_strings).map(|list| strings(list.value, text)).filter(fits).collect();
    }
    if !table.rows.is_empty() || !table.columns.is_empty() || found.is_empty() {
        return;
    }
    let is_same = |names: &Vec<Label>| {
        crate::parse::propose::tables::pairing::texts(names)
            .eq(crate::parse::propose::tables::pairing::texts(&found[0]))
    };
    let by_key = |key: &str| {
        lists
            .iter()
            .find(|list| words::any_in(&words::words(list.name), key))
            .map(|list| strings(list.value, text))
            .filter(fits)
    };
    let (mut rows, mut columns) = match (by_key("index"), by_key("columns")) {
        _ if found.iter().all(is_same) => (found[0].clone(), Vec::new()),
        (Some(rows), Some(columns)) => (rows, columns),
        _ => return,
    };
    let axes = crate::parse::propose::tables::axes::Axes {
        rows: &mut rows,
        columns: &mut columns,
        evidence: &mut table.evidence,
    };
    if let Ok(paired) = axes.pair(&table.counts) {
        rows.iter().chain(&columns).for_each(|name| table.evidence.mark(name.span, crate::parse::MarkKind::Name));
        (table.rows, table.columns, table.partners) = (rows, columns, paired.partners);
    }
}

pub(crate) fn strings(list: Literal, text: &str) -> Vec<Label> {
    list.items().take(MAX_LINES).map(|item| item.value.piece(text).label()).collect()
}

/// Flat lists that follow one another with no words between: the rows of a matrix, or two lists of labels.
fn as_rows(lists: &[Named], text: &str) -> Vec<Candidate> {
    let mut found = Vec::new();
    let follows = |a: &Named, b: &Named| {
        let between = &text[Span::locate(a.value.0, text).end..Span::locate(b.value.0, text).start];
        between.trim().len() < 40 && !between.contains(char::is_alphabetic) && between.matches('\n').count() < 3
    };
    for run in lists
        .chunk_by(follows)
        .filter(|run| run.len() > 1 && run.iter().all(|list| list.value.items().nth(1).is_some()))
        .take(50)
    {
        let values: Vec<Literal> = run.iter().map(|list| list.value).collect();
        let extent = Span::locate(values[0].0, text).join(Span::locate(values[run.len() - 1].0, text));
        if run.len() == 2 && values[0].items().nth(2).is_some() {
            found.extend(rows::side_by_side(&values, None, text));
        }
        let is_square = || values.iter().all(|list| list.items().nth(MAX_LINES).is_none());
        if values[0].first().is_some_and(|first| is_number(first.0)) && is_square() {
            let mut grid = CellGrid::new(text, Dialect::Brackets);
            for list in &values {
                grid.push(&mut list.items().map(|item| item.value.piece(text)).collect());
            }
            found.extend((grid.height() > 1).then(|| Candidate { extent, ..RawTable::bare(&grid).candidate() }));
        }
    }
    found
}

/// R's `matrix(c(…))` and Spark's `DenseMatrix(…)` list their cells column by column, unless told otherwise.
fn filled_by_column(list: Named, later: &[Named], text: &str) -> Option<Candidate> {
    // NumPy's `matrix([…])` and scikit-learn's `confusion_matrix([…], […])` have square brackets.
    let is_by_column = list.value.0.starts_with('(') || list.name.contains("Dense") || list.name.contains("cvxopt");
    if !list.name.to_ascii_lowercase().contains("matrix(") || !is_by_column {
        return None;
    }
    let cells: Vec<RawCell> =
        list.value.items().take(MAX_LINES * MAX_LINES).map(|item| item.value.piece(text)).collect();
    let (side, extent) = (cells.len().isqrt(), Span::locate(list.value.0, text));
    let after = &text[extent.end..text.floor_char_boundary(extent.end + 400)];
    let mut depth = 1;
    let arguments = after.split(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    });
    let arguments = words::all_words(arguments.into_iter().next()?);
    if side * side != cells.len() || side < 2 || cells.iter().any(|cell| is_ellipsis(&cell.text)) {
        return None;
    }
    let is_by_row = arguments.windows(2).any(|pair| pair[0].is_in("byrow") && pair[1].is_in("true t"))
        || arguments.last().is_some_and(|last| last.is_in("true t")) && !words::any_in(&arguments, "dimnames")
        || list.name.contains("Dense") && matches!(&arguments[..], [only] if only.text == "1");
    let is_by_row = is_by_row != is_transposed(&list, text);
    let mut grid = CellGrid::new(text, Dialect::Brackets);
    for row in 0..side {
        grid.push(
            &mut (0..side)
                .map(|column| cells[if is_by_row { row * side + column } else { column * side + row }].clone())
                .collect(),
        );
    }
    let mut raw = (grid.height() == side).then(|| RawTable::bare(&grid))?;
    if words::any_in(&arguments, "dimnames") {
        let [rows, columns, ..] = later else { return None };
        let (rows, columns) = if is_transposed(&list, text) { (columns, rows) } else { (rows, columns) };
        (raw.rows, raw.columns) = (strings(rows.value, text), strings(columns.value, text));
        let title = |list: &Named| {
            vec![Label::slice(
                list.name.rsplit(['(', ',']).next().unwrap_or(list.name).split('=').next().unwrap_or(list.name).trim(),
                text,
            )]
        };
        (raw.titles.beside, raw.titles.above) = (title(rows), title(columns));
        if (raw.rows.len(), raw.columns.len()) != (side, side) {
            return None;
        }
    }
    let candidate = raw.candidate();
    Some(Candidate { extent, confidence: Confidence::High, score: candidate.score + 2.0 * BRACKETS, ..candidate })
}

/// `8 2; 1 9` or `8 2 / 1 9`: a matrix on one line, with nothing else in the text.
fn without_brackets(text: &str) -> Option<Candidate> {
    let is_such = |letter: char| letter.is_ascii_digit() || " ,.;/".contains(letter);
    let line = Some(text.trim()).filter(|line| line.len() < 10_000 && line.chars().all(is_such))?;
    let mut grid = CellGrid::new(text, Dialect::Brackets);
    for row in line.split([';', '/']) {
        grid.push(
            &mut row.split([' ', ',']).filter(|cell| !cell.is_empty()).map(|cell| RawCell::slice(cell, text)).collect(),
        );
    }
    (grid.height() > 1 && grid.row(0).len() > 1).then(|| RawTable::bare(&grid).candidate())
}
