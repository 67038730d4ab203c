//! Finds the columns of actual and predicted labels in a grid, or asks which they are.

use super::axes::Axes;
use super::grid::{Grid, Row, Separator};
use super::names::{Names, canonical, loose};
use super::number::{is_digits, is_number};
use super::reading::{listed, quoted};
use super::table::{MOST_LINES, is_type};
use super::tally::{Samples, is_score};
use super::words::{self, Role};
use super::{Attempt, Column, ColumnChoice, Found};
use crate::Error;
use crate::format::shortened;

/// How many rows of titles may come before the header.
pub(super) const MOST_TITLES: usize = 40;
/// How many rows are looked at to tell what a column holds.
const SAMPLE: usize = 2_000;
const FIRST_ASSUMED: &str = "The first labels are assumed to be the actual ones.";

/// Reads labels under a header that names an actual and a predicted column, or a label and a score.
pub(super) fn read_headed(grid: &Grid, choice: Option<ColumnChoice>) -> Attempt {
    for header in 0..grid.height().saturating_sub(1).min(MOST_TITLES) {
        let row = grid.row(header);
        if row.len() > MOST_LINES || row.filled() < 2 || is_sentence(row, grid.separator) {
            continue;
        }
        let Some(samples) = under_header(grid, header) else { continue };
        let (actual, predicted) = (candidates(&samples, Role::Actual), candidates(&samples, Role::Predicted));
        let is_sure = |columns: &[usize]| {
            columns
                .iter()
                .any(|&column| words::role(&samples.names[column]).is_some() || words::is_score(&samples.names[column]))
        };
        if actual.is_empty() || predicted.is_empty() || !is_sure(&actual) && !is_sure(&predicted) {
            continue;
        }
        // "Actual, Predicted No, Predicted Yes" over two rows is a table of counts.
        if predicted.len() > 1 && samples.rows.len() <= predicted.len() + 1
            || actual.len() > 1 && samples.rows.len() <= actual.len() + 1
        {
            continue;
        }
        return match (choice, &actual[..], &predicted[..]) {
            (Some(choice), ..) => chosen(&samples, choice),
            (None, &[actual], &[predicted]) => {
                with_count(&samples, actual, predicted, stated(&samples, actual, predicted))
            }
            _ => Ok(Some(ask(&samples))),
        };
    }
    Ok(None)
}

/// Reads labels whose header, if they have one, does not name both columns.
pub(super) fn read_unheaded(grid: &Grid, choice: Option<ColumnChoice>) -> Attempt {
    let Some(last) = grid.height().checked_sub(1) else { return Ok(None) };
    if (1..=3).contains(&last) && grid.row(last).width() > 4 && grid.row(last - 1).width() > 4 {
        return read_lying(grid, last - 1, choice);
    }
    let usual = grid.row(grid.height() / 2);
    let fits = |row: Row| {
        row.len() == usual.len() && row.filled() + 1 >= usual.filled().max(3)
            || grid.separator == Separator::Spaces && row.len() + 1 == usual.len() && row.len() > 1
    };
    let Some(first) = (0..grid.height().min(MOST_TITLES)).find(|&row| fits(grid.row(row))) else { return Ok(None) };
    if usual.len() < 2 || usual.len() > MOST_LINES || grid.height() - first < 3 {
        return Ok(None);
    }
    let unnamed = Samples {
        grid,
        names: (1..=usual.len()).map(|n| format!("Column {n}")).collect(),
        header: None,
        rows: first..grid.height(),
    };
    let samples = if is_header(grid, first) { under_header(grid, first) } else { Some(unnamed) };
    let Some(samples) = samples else { return Ok(None) };
    let even = samples.rows.clone().take(SAMPLE).filter(|&row| grid.row(row).len() == usual.len()).count();
    if even * 10 < samples.rows.len().min(SAMPLE) * 7 {
        return Ok(None);
    }
    let columns: Vec<usize> = (0..samples.names.len()).filter(|&column| !is_index(&samples, column)).collect();
    let values: Vec<Names> = columns.iter().map(|&column| distinct(&samples, column)).collect();
    let rows = samples.rows.len().min(SAMPLE);
    let is_numeric = |names: &Names| names.list.iter().all(|name| is_number(name));
    let repeats = |names: &Names| {
        if is_numeric(names) {
            names.len() * 2 <= rows && !names.list.iter().any(|name| is_score(name))
        } else {
            names.len() < rows
        }
    };
    let shares = |a: &Names, b: &Names| {
        a.list.iter().filter(|name| b.find(name).is_some()).count() * 2
            >= a.len().max(b.len()).min(2 * a.len().min(b.len()))
    };
    let are_labels = |a: &Names, b: &Names| {
        shares(a, b) && (repeats(a) && repeats(b) || !is_numeric(a) && grid.separator != Separator::Spaces)
    };
    let are_scored =
        |a: &Names, b: &Names| a.len() == 2 && rows > 3 && is_numeric(b) && b.list.iter().any(|name| is_score(name));
    if let Some(choice) = choice {
        return chosen(&samples, choice);
    }
    let assumed = Axes::Assumed(FIRST_ASSUMED);
    match (&columns[..], &values[..]) {
        (&[first, second], [a, b]) if are_labels(a, b) => {
            let role = |column: usize| words::role(&samples.names[column]);
            match role(first).or(role(second).map(Role::other)).filter(|_| role(first) != role(second)) {
                Some(Role::Actual) => with_count(&samples, first, second, stated(&samples, first, second)),
                Some(Role::Predicted) => with_count(&samples, second, first, stated(&samples, second, first)),
                None => with_count(&samples, first, second, assumed),
            }
        }
        (&[first, second], [a, b]) if are_scored(a, b) => {
            with_count(&samples, first, second, stated(&samples, first, second))
        }
        (&[first, second], [a, b]) if are_scored(b, a) => {
            with_count(&samples, second, first, stated(&samples, second, first))
        }
        (&[first, second, third], [a, b, c])
            if are_labels(a, b)
                && is_numeric(c)
                && !(repeats(c) && shares(a, c))
                && pairs_are_distinct(&samples, first, second) =>
        {
            samples.tally(ColumnChoice { actual: first, predicted: second, count: Some(third) }, assumed)
        }
        _ => {
            let is_pair = |(index, a): (usize, &Names)| {
                values.iter().take(index).take(50).any(|b| are_labels(a, b) || are_scored(a, b) || are_scored(b, a))
            };
            let is_counts = samples.header.is_none() && values.iter().all(is_numeric) && rows < 4 * columns.len();
            let is_data = samples.header.is_some()
                && grid.separator != Separator::Spaces
                && rows > 2 * columns.len()
                && values.iter().any(repeats);
            Ok((columns.len() > 1 && !is_counts && (is_data || values.iter().enumerate().any(is_pair)))
                .then(|| ask(&samples)))
        }
    }
}

/// Reads two lists that lie along rows.
fn read_lying(grid: &Grid, first: usize, choice: Option<ColumnChoice>) -> Attempt {
    let (upper, lower) = (grid.row(first), grid.row(first + 1));
    let is_named = |row: Row| {
        row.cell(0).contains([':', '='])
            || words::role(row.cell(0)).is_some() && !row.cells().skip(1).any(|cell| cell == row.cell(0))
    };
    if first > 0 && grid.row(first - 1).width() > 4 && !(is_named(upper) && is_named(lower)) {
        return Ok(None);
    }
    let mut lists = Grid::new(Separator::Brackets);
    for row in [upper, lower] {
        let head = row.cell(0);
        let (name, value) = head.split_once([':', '=']).unwrap_or((head, ""));
        let start: &[&str] = if is_named(row) { &[name.trim(), value.trim()] } else { &[head] };
        for cell in start.iter().copied().chain(row.cells().skip(1)).filter(|cell| !matches!(*cell, "" | "=" | ":")) {
            lists.push(cell);
        }
        lists.end_row(row.line);
    }
    let is_prose = !is_named(upper) && grid.separator == Separator::Spaces && !upper.cells().all(is_number);
    if lists.height() < 2 || is_prose && upper.width() != lower.width() {
        Ok(None)
    } else {
        read_lists(&lists, is_named(upper), choice)
    }
}

/// Reads lists that are the rows of `lists`, each after its name if they are `named`.
pub(super) fn read_lists(lists: &Grid, named: bool, choice: Option<ColumnChoice>) -> Attempt {
    let length = |row: usize| lists.row(row).len() - usize::from(named);
    if let Some(odd) = (1..lists.height()).find(|&row| length(row) != length(0)) {
        let message = format!("The lists differ in length: one has {} values and another {}.", length(0), length(odd));
        return Err(Error::new("unequal-lists", message).on_line(lists.row(odd).line));
    }
    let columns = lists.transposed(0);
    match read_headed(&columns, choice)? {
        None if columns.height() > 3 => read_unheaded(&columns, choice),
        found => Ok(found),
    }
}

/// Whether a row that mentions the axes is code or a caption, and so no header.
fn is_sentence(row: Row, separator: Separator) -> bool {
    row.cells().any(|cell| {
        let is_code = cell.contains(['[', '{', '=', '\\']) || cell.contains('(') != cell.contains(')');
        let words = words::words(cell);
        let is_caption = words::any_in("rows,columns,cols,vs,versus,matrix", &words)
            || separator == Separator::Spaces
                && (words::any_in("row,and,by,the", &words) || words.is_empty() && cell != "#" && !cell.is_empty());
        is_code && (words::role_of(&words).is_some() || separator == Separator::Spaces) || is_caption
    })
}

fn under_header(grid: &Grid, header: usize) -> Option<Samples<'_>> {
    let head = grid.row(header);
    // "cat" is a type to polars, and a label to everyone else.
    let is_types = |row: Row| row.cells().all(is_type) && row.cells().any(|cell| !matches!(cell, "" | "cat"));
    let start = (header + 1..grid.height()).take(3).find(|&row| !is_types(grid.row(row)))?;
    let first = grid.get(start)?;
    // R and pandas write no name over the row numbers.
    let shift = usize::from(first.len() == head.len() + 1 && first.width() == head.width() + 1);
    if first.width() > head.len() + shift || first.filled() < 2 && grid.height() - start < 3 {
        return None;
    }
    let names = std::iter::repeat_n("", shift).chain(head.cells()).map(String::from).collect();
    Some(Samples { grid, names, header: Some(header), rows: start..grid.height() })
}

/// Whether none of a row's cells comes back in the rows below it.
fn is_header(grid: &Grid, index: usize) -> bool {
    let head = grid.row(index);
    let names: Vec<String> = head.cells().filter(|name| !name.is_empty()).take(50).map(words::lowercase).collect();
    let comes_back = |row: usize| grid.row(row).cells().take(50).any(|cell| names.contains(&words::lowercase(cell)));
    let is_numbering = head.cell(0).is_empty() && head.cell(1) == "0" && head.cell(2) == "1";
    is_numbering
        || head.len() < grid.row(index + 1).len()
        || !head.cells().any(is_number) && !(index + 1..grid.height()).take(SAMPLE).any(comes_back)
}

/// The columns that the header most surely gives this role.
fn candidates(samples: &Samples, role: Role) -> Vec<usize> {
    let strength = |column: usize| {
        let name = &samples.names[column];
        // The first row of a large matrix has a thousand of these, and none is a word.
        if is_number(name) {
            return 0;
        }
        let is_flag = words::any_in("correct,is,match,error,count,time,date,path,file", &words::words(name))
            && !name.to_ascii_lowercase().starts_with("is");
        match words::role(name) {
            _ if role == Role::Predicted && words::is_score(name) && samples.sample(column, 5).any(is_number) => 2,
            _ if words::is_score(name) || is_flag => 0,
            Some(own) if own == role => {
                if samples.holds_scores(column) {
                    3
                } else {
                    4
                }
            }
            None if words::faint_role(name) == Some(role) => 1,
            _ => 0,
        }
    };
    let strengths: Vec<u8> = (0..samples.names.len()).map(strength).collect();
    let best = strengths.iter().copied().max().unwrap_or(0).max(1);
    (0..strengths.len()).filter(|&column| strengths[column] == best).collect()
}

fn stated(samples: &Samples, actual: usize, predicted: usize) -> Axes {
    let (actual, predicted) = (quoted(&samples.names[actual]), quoted(&samples.names[predicted]));
    Axes::Stated(Role::Actual, format!("{actual} is actual and {predicted} predicted."))
}

fn chosen(samples: &Samples, choice: ColumnChoice) -> Attempt {
    let ColumnChoice { actual, predicted, count } = choice;
    let is_repeated = actual == predicted || count == Some(actual) || count == Some(predicted);
    if is_repeated || actual.max(predicted).max(count.unwrap_or(0)) >= samples.names.len() {
        return Err(Error::new("bad-columns", "Choose a different column of the text for each part."));
    }
    samples.tally(choice, stated(samples, actual, predicted))
}

/// Counts the two columns, by a third if that one holds the counts.
fn with_count(samples: &Samples, actual: usize, predicted: usize, axes: Axes) -> Attempt {
    let is_other = |&column: &usize| column != actual && column != predicted;
    let is_numeric = |&column: &usize| samples.sample(column, 5).any(is_number);
    let others: Vec<usize> = (0..samples.names.len()).filter(is_other).filter(is_numeric).collect();
    let mut count = others.iter().copied().find(|&column| words::is_count(&samples.names[column]));
    if count.is_none() {
        let might_count = |&column: &usize| !is_index(samples, column) && !words::is_score(&samples.names[column]);
        let unexplained: Vec<usize> = others.into_iter().filter(might_count).collect();
        let is_weight = |&column: &usize| words::is_in("weight,weights,w", &words::lowercase(&samples.names[column]));
        let is_long_form = pairs_are_distinct(samples, actual, predicted) && !samples.holds_scores(predicted);
        let is_amount = |column: usize| {
            words::any_in(
                "0,value,values,total,size,num,number,pixels,area,cases,samples,weight,cnt",
                &words::words(&samples.names[column]),
            ) || samples.names[column].is_empty()
        };
        match unexplained[..] {
            [column] if is_long_form && is_amount(column) => count = Some(column),
            [_, ..] if is_long_form || unexplained.iter().any(is_weight) => return Ok(Some(ask(samples))),
            _ => {}
        }
    }
    samples.tally(ColumnChoice { actual, predicted, count }, axes)
}

fn pairs_are_distinct(samples: &Samples, first: usize, second: usize) -> bool {
    let mut seen = Names::default();
    let mut pairs =
        samples.sample(first.min(second), SAMPLE).zip(samples.sample(first.max(second), SAMPLE)).enumerate();
    let mut group = "";
    pairs.all(|(index, (a, b))| {
        group = if a.is_empty() { group } else { a };
        seen.add(&[group, b].join("\n")) == index
    })
}

/// Whether a column is empty, or only numbers or names the rows.
fn is_index(samples: &Samples, column: usize) -> bool {
    let cells: Vec<&str> = samples.sample(column, SAMPLE).collect();
    let counts_up = (0..2)
        .any(|first| cells.iter().enumerate().all(|(row, cell)| cell.trim_end_matches(':').parse() == Ok(first + row)));
    let is_id = words::any_in("id,index,idx,unnamed", &words::words(&samples.names[column]));
    let is_unnamed = column == 0 && samples.names[0].is_empty() && cells.iter().all(|cell| is_digits(cell));
    cells.iter().all(|cell| cell.is_empty()) || samples.names.len() > 2 && (counts_up || is_id || is_unnamed)
}

fn distinct(samples: &Samples, column: usize) -> Names {
    let mut spellings = Names::default();
    for cell in samples.sample(column, SAMPLE).filter(|cell| !cell.is_empty()) {
        spellings.add(cell);
    }
    Names::of(
        &spellings.list,
        if spellings.len() > 100 {
            canonical
        } else {
            |name| if is_number(name) { canonical(name) } else { loose(name) }
        },
    )
}

fn ask(samples: &Samples) -> Found {
    let column = |(index, name): (usize, &String)| {
        let values: Vec<String> = samples.sample(index, 4).map(|cell| shortened(cell, 16)).collect();
        Column {
            name: if name.is_empty() { format!("Column {}", index + 1) } else { name.clone() },
            preview: values.join(", "),
        }
    };
    Found::Columns(samples.names.iter().enumerate().map(column).collect())
}

/// The refusal for a caller that cannot ask.
pub(super) fn unclear(columns: &[Column]) -> Error {
    let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
    let message = format!(
        "It is unclear which of the columns {} are meant. Keep two named “actual” and “predicted”, and any “count”.",
        listed(&names, 8)
    );
    Error::new("choose-columns", message)
}
