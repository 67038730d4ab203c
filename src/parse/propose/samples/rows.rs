//! Finds rows that each hold one sample, with or without a header. Only their beginning is looked at here.

use super::columns::Sample;
use crate::model::error::ErrorKind;
use crate::model::number::{is_fraction, is_number};
use crate::parse::names::Names;
use crate::parse::propose::tables::header;
use crate::parse::propose::{Candidate, Confidence, MAX_LINES};
use crate::parse::split::gutters::Columns;
use crate::parse::split::literal::Literal;
use crate::parse::split::{CellGrid, Dialect, Row, RowSource, tells_of_omission};
use crate::parse::text::{Label, ParseError, Span};
use crate::parse::words::sense::{CAPTION, COLUMNS, ROWS};
use crate::parse::words::{self, Axis, Margin};
use crate::util::format::lowercase;

/// How many rows, and how many cells, are looked at to tell what the columns hold.
pub(crate) const SAMPLE: usize = 2_000;
pub(crate) const SAMPLE_CELLS: usize = 30_000;
/// How many rows of titles may come before rows that have no header.
const MAX_TITLES: usize = 40;
const MAX_HEADERS: usize = 12;

/// `text_end` is given where the grid holds only the beginning of the text.
pub(crate) fn in_grid(grid: &CellGrid, text_end: Option<usize>) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let has_bars = |row: &Row| {
        let line = row.line().of(grid.text);
        line[..line.floor_char_boundary(500)].matches(['|', '│']).count() > 1
    };
    // Bars keep the cells of a frame better than the spaces beside them do.
    if grid.dialect == Dialect::Spaces
        && grid.rows().take(SAMPLE).filter(has_bars).count() * 3 > grid.height().min(SAMPLE)
    {
        return found;
    }
    let (mut index, mut tries) = (0, 0);
    while index + 1 < grid.height() && tries < MAX_HEADERS {
        let row = grid.row(index);
        let may_be_header = index < MAX_TITLES || row.after_gap || grid.row(index - 1).len() != row.len();
        if may_be_header && row.len() <= MAX_LINES && names_both_axes(row) && !is_sentence(row, grid.dialect) {
            tries += 1;
            if let Some(candidate) = at_gutters(grid, index, text_end).or_else(|| under_header(grid, index, text_end)) {
                index = (index..grid.height())
                    .find(|&row| grid.row(row).span().start >= candidate.extent.end)
                    .unwrap_or(grid.height())
                    - 1;
                found.push(candidate);
            }
        }
        index += 1;
    }
    if found.is_empty() {
        found.extend(lying(grid));
        found.extend(without_axis_words(grid, text_end));
    }
    found
}

/// Whether some cells name the truth and others a prediction or a score.
fn names_both_axes(row: Row) -> bool {
    let role = |text: &str| if words::is_score(text) { Some(Axis::Predicted) } else { words::hinted_axis(text) };
    let names = row.cells.iter().zip(row.texts()).filter(|(cell, _)| cell.is_text());
    let roles: Vec<Axis> = names.filter_map(|(_, text)| role(text)).collect();
    row.filled() > 1
        && roles.contains(&Axis::Predicted)
        && (roles.contains(&Axis::Actual)
            || row.figures() == 0 && row.texts().any(|name| words::without_axis_word(name).0.is_some()))
}

/// Whether a row that mentions the axes is code or a caption, and so no header.
fn is_sentence(row: Row, dialect: Dialect) -> bool {
    row.texts().take(100).any(|cell| {
        let is_code = cell.contains(['[', '{', '}', '=', '\\']) || cell.contains('(') != cell.contains(')');
        let words = words::words(cell);
        let is_caption =
            words.len() > 1 && words::any(&words, ROWS | COLUMNS) && words::axis_of_words(&words).is_some()
                || words::any_in(&words, "vs versus matrix")
                || words.len() > 6;
        let is_prose = words::any(&words, CAPTION)
            || words::any_in(&words, "rows columns and by the")
            || cell.ends_with(':')
            || words.is_empty() && cell != "#";
        is_code && (words::axis_of_words(&words).is_some() || dialect == Dialect::Spaces)
            // A list of lists, cut at its commas.
            || cell.starts_with("[[")
            || is_caption
            || dialect == Dialect::Spaces && is_prose
    })
}

/// A printed frame, cut at the gutters that all of its lines leave blank.
fn at_gutters(grid: &CellGrid, header: usize, text_end: Option<usize>) -> Option<Candidate> {
    let (text, start) = (grid.text, grid.row(header).line().start);
    if grid.dialect != Dialect::Spaces {
        return None;
    }
    let (known, width) = (first_cells(grid, header + 1), grid.row(header + 1).len());
    let is_inside = |row: &Row| {
        let line = row.line().of(text);
        let goes_on =
            !row.after_gap || row.len().abs_diff(width) < 3 && row.texts().filter(|cell| known.has(cell)).count() > 1;
        row.line().start == start
            || goes_on && !line.contains("dtype:") && !line.starts_with("# ") && !line.contains(" rows")
    };
    let end = grid.row(grid.height() - 1).line().end;
    let frame: Vec<&str> =
        grid.rows().skip(header).take_while(is_inside).take(SAMPLE).map(|row| row.line().of(text)).collect();
    let columns = Columns::detect(&frame)?;
    let last = Span::locate(frame[frame.len() - 1], text).end;
    let goes_on = frame.len() == SAMPLE || last == end && text_end.is_some();
    let last = if goes_on { text_end.unwrap_or(end) } else { last };
    let mut cut = CellGrid::new(text, Dialect::Bar);
    cut.sample(&mut *RowSource::Gutters(columns.clone(), Span::new(start, last)).open(text), SAMPLE, usize::MAX);
    let first = first_sample(&cut, 0).filter(|_| names_both_axes(cut.row(0)))?;
    // Where the spaces were squeezed out, some names stand over nothing.
    let is_void = |column: usize| {
        !cut.row(0).text(column).is_empty() && cut.rows().skip(first).all(|row| row.text(column).is_empty())
    };
    if (0..cut.row(0).len()).any(is_void) {
        return None;
    }
    let names = (0..cut.row(0).len()).map(|column| cut.row(0).label(column)).collect();
    // What follows may say that rows were left out.
    let footer = grid.rows().find(|row| row.span().start > last).filter(|row| tells_of_omission(row.line().of(text)));
    let source = RowSource::Gutters(columns, Span::new(cut.row(first).line().start, last));
    let mut candidate = in_source(&cut, Some(names), first, source, goes_on && text_end.is_some())?;
    candidate.extent = Span::new(start, last);
    if let Some(footer) = footer {
        candidate.content = Err(ParseError::truncated(footer.span()));
    }
    Some(candidate)
}

/// The first row under a header, past the columns' types.
fn first_sample(grid: &CellGrid, header: usize) -> Option<usize> {
    // "cat" is a type to polars, and a label to everyone else.
    let is_types = |row: Row| row.texts().all(header::is_type) && row.texts().any(|cell| !matches!(cell, "" | "cat"));
    (header + 1..grid.height()).take(3).find(|&row| !is_types(grid.row(row)))
}

fn under_header(grid: &CellGrid, header: usize, text_end: Option<usize>) -> Option<Candidate> {
    let (head, start) = (grid.row(header), first_sample(grid, header)?);
    let first = grid.row(start);
    // R and pandas write no name over the row numbers.
    let is_numbered =
        || !first.text(0).is_empty() && grid.rows().skip(start + 1).take(20).all(|row| row.text(0) != first.text(0));
    let shift = usize::from(first.len() == head.len() + 1 && first.width() == head.width() + 1 && is_numbered());
    if first.width() > head.len() + shift || first.filled() < 2 && grid.height() - start < 3 {
        return None;
    }
    let names =
        std::iter::repeat_n(Label::default(), shift).chain((0..head.len()).map(|column| head.label(column))).collect();
    let mut candidate = from_row(grid, Some(names), start, head.len() + shift, text_end)?;
    candidate.extent.start = head.span().start;
    Some(candidate)
}

/// The rows from `start` to the last that fits. Between spaces, other text after a blank line ends them.
fn from_row(
    grid: &CellGrid,
    names: Option<Vec<Label>>,
    start: usize,
    width: usize,
    text_end: Option<usize>,
) -> Option<Candidate> {
    let known = first_cells(grid, start);
    let has_labels = |row: Row| row.texts().take(50).filter(|cell| !cell.is_empty() && known.has(cell)).count() > 1;
    let is_spaced = grid.dialect == Dialect::Spaces;
    let fits = |&row: &usize| {
        let row = grid.row(row);
        // An editor trims empty cells from a row's end, and a program may add some.
        row.len() == width
            || if is_spaced { row.len() + 1 == width && width > 2 } else { row.width() <= width && has_labels(row) }
    };
    let is_inside = |&row: &usize| {
        !is_spaced || row == start || !grid.row(row).after_gap || fits(&row) && has_labels(grid.row(row))
    };
    let last = (start..grid.height()).take_while(is_inside).filter(fits).last()?;
    let goes_on = text_end.is_some() && last + 3 >= grid.height();
    let rows =
        Span::new(grid.row(start).line().start, text_end.filter(|_| goes_on).unwrap_or(grid.row(last).line().end));
    // A short last row, or a line that says that rows were left out, is for the count to judge.
    let footer = (last + 1..grid.height()).take(2).take_while(|&row| !grid.row(row).after_gap).last();
    let lines = footer.map_or(rows, |row| rows.join(grid.row(row).line()));
    let lines =
        if matches!(grid.dialect, Dialect::Latex | Dialect::Html) { rows } else { without_summary(lines, grid.text) };
    let last = (start..=last).rfind(|&row| grid.row(row).span().start < lines.end)?;
    let source = RowSource::Lines(grid.dialect, lines);
    let sample = Sample::new(grid, names, start..(last + 1).min(start + SAMPLE), width);
    Some(Candidate { extent: rows, ..sample.candidate(source, last + 1 - start, goes_on)? })
}

/// Takes lines such as `Accuracy,0.85` off the end of a list, unless their name is a label of the rows above.
fn without_summary(mut rows: Span, text: &str) -> Span {
    while let Some((above, line)) = rows.of(text).trim_end().rsplit_once('\n') {
        let line = line.trim_matches(|letter: char| letter.is_whitespace() || ",;|".contains(letter));
        let Some((name, value)) = line.split_once([',', ';', '\t', '|']).or_else(|| line.rsplit_once(' ')) else {
            break;
        };
        let is_rate = words::margin(name).is_some_and(|margin| margin != Margin::Total);
        let value = value.trim_matches(|letter: char| letter.is_whitespace() || ",;|\"".contains(letter));
        if !is_rate || !is_fraction(value) || above.contains(name.trim()) {
            break;
        }
        rows.end = rows.start + above.len();
    }
    rows
}

/// The cells of a list's first rows, by which its later rows are known.
fn first_cells(grid: &CellGrid, start: usize) -> Names {
    let is_spaced_out = grid.get(start + 1).is_some_and(|second| second.after_gap);
    let rows =
        (start..grid.height()).take(100).take_while(|&row| row == start || is_spaced_out || !grid.row(row).after_gap);
    let mut cells = Names::default();
    rows.flat_map(|row| grid.row(row).texts().take(50)).for_each(|cell| _ = cells.add(cell));
    cells
}

/// Rows whose header, if they have one, does not name both axes.
fn without_axis_words(grid: &CellGrid, text_end: Option<usize>) -> Option<Candidate> {
    let usual = grid.get(grid.height() / 2)?;
    let fits = |row: Row| {
        row.len() == usual.len() && row.filled() + 1 >= usual.filled().max(3)
            || grid.dialect == Dialect::Spaces && row.len() + 1 == usual.len() && row.len() > 1
    };
    let is_start =
        |&row: &usize| fits(grid.row(row)) && grid.get(row + 1).is_some_and(|next| next.len() == usual.len());
    let first = (0..grid.height().min(MAX_TITLES)).find(is_start)?;
    let even = (first..grid.height()).take(SAMPLE).filter(|&row| grid.row(row).len() == usual.len()).count();
    if !(2..=MAX_LINES).contains(&usual.len())
        || grid.height() - first < 3
        || even * 10 < (grid.height() - first).min(SAMPLE) * 7
    {
        return None;
    }
    let is_set_off = grid.row(first + 1).after_gap
        && !grid.row(first + 2).after_gap
        && grid.row(first).texts().any(|cell| cell.contains(' '));
    match is_header(grid, first) {
        true if is_sentence(grid.row(first), grid.dialect) || is_set_off => {
            from_row(grid, None, first + 1, usual.len(), text_end)
        }
        true => under_header(grid, first, text_end),
        false => from_row(grid, None, first, usual.len(), text_end),
    }
}

/// Whether a row is a header: it numbers the columns, stands over scores, is shorter than the next row, or has only
/// words that do not come back below.
fn is_header(grid: &CellGrid, index: usize) -> bool {
    let head = grid.row(index);
    let names: Vec<String> = head.texts().filter(|name| !name.is_empty()).take(50).map(lowercase).collect();
    let comes_back = |row: usize| grid.row(row).texts().take(50).any(|cell| names.contains(&lowercase(cell)));
    let is_numbering = head.text(0).is_empty() && head.text(1) == "0" && head.text(2) == "1";
    // Columns of probabilities may be named by their classes alone.
    let is_over_scores =
        head.figures() == 0 && grid.row(index + 1).texts().take(50).filter(|it| is_fraction(it)).count() > 1;
    is_numbering
        || is_over_scores
        || head.len() < grid.row(index + 1).len()
        || !head.texts().any(is_number) && !(index + 1..grid.height()).take(300).any(comes_back)
}

/// Two lists of labels that lie along the last two lines of a short text.
fn lying(grid: &CellGrid) -> Option<Candidate> {
    let first = grid
        .height()
        .checked_sub(2)
        .filter(|&first| first < 3 && grid.row(first).width() > 4 && grid.row(first + 1).width() > 4)?;
    let (text, rows) = (grid.text, [grid.row(first), grid.row(first + 1)]);
    let name = |row: Row| {
        let line = row.line().of(text);
        let keyed = line.split_once([':', '=']).filter(|(key, _)| key.len() < 40 && !key.contains([',', '\t', ';']));
        let is_word = words::axis(row.text(0)).is_some() && !row.texts().skip(1).any(|cell| cell == row.text(0));
        keyed.or(is_word.then(|| (row.cells[0].span.of(text), &text[row.cells[1].span.start..row.line().end])))
    };
    let named = name(rows[0]).zip(name(rows[1]));
    let is_prose =
        grid.dialect == Dialect::Spaces && rows[0].figures() < rows[0].len() && rows[0].len() != rows[1].len();
    if named.is_none() && (is_prose || first > 0 && grid.row(first - 1).width() > 4)
        || rows[0].line().of(text).contains('[')
    {
        return None;
    }
    let lists = named.map_or(rows.map(Row::line), |(a, b)| [a.1, b.1].map(|list| Span::locate(list, text)));
    let names = named.map(|(a, b)| [a.0, b.0].map(|name| Label::slice(name.trim(), text)).to_vec());
    let candidate = in_columns(RowSource::Lying(grid.dialect, lists.to_vec()), names, 2, text)?;
    Some(Candidate { extent: rows[0].line().join(rows[1].line()), ..candidate })
}

/// Bracketed lists, each of which is a column.
pub(crate) fn side_by_side(lists: &[Literal], names: Option<Vec<Label>>, text: &str) -> Option<Candidate> {
    let spans: Vec<Span> = lists.iter().map(|list| Span::locate(list.0, text)).collect();
    let extent = spans.iter().fold(Span::default(), |extent, span| extent.join(*span));
    Some(Candidate { extent, ..in_columns(RowSource::Lists(spans), names, lists.len(), text)? })
}

fn in_columns(source: RowSource, names: Option<Vec<Label>>, width: usize, text: &str) -> Option<Candidate> {
    let mut grid = CellGrid::new(text, Dialect::Brackets);
    let is_all = grid.sample(&mut *source.open(text), SAMPLE, SAMPLE_CELLS);
    let seen = if is_all { grid.height() } else { usize::MAX };
    if grid.height() == 0 && names.is_none() {
        return Some(Candidate::refused(
            crate::Error::new(ErrorKind::NoMatrix, message!(empty_lists)).into(),
            Confidence::Low,
            0.0,
        ));
    }
    Sample::new(&grid, names, 0..grid.height(), width).candidate(source, seen, false)
}

/// A list of pairs, of rows under a header, or of two lists of labels.
pub(crate) fn in_tuples(grid: &CellGrid, source: &RowSource, is_all: bool) -> Vec<Candidate> {
    let (first, RowSource::Tuples(span)) = (grid.row(0), source) else { return Vec::new() };
    let lists = || crate::parse::split::literal::Items(span.of(grid.text)).map(|item| item.value);
    if grid.height() <= 2 && first.len() > 3 {
        let two: Vec<Literal> = lists().take(3).collect();
        return side_by_side(&two, None, grid.text).filter(|_| two.len() == 2).into_iter().collect();
    }
    let names =
        (grid.height() > 1 && is_header(grid, 0)).then(|| (0..first.len()).map(|column| first.label(column)).collect());
    let start = usize::from(names.is_some());
    let skipped =
        lists().next().filter(|_| start > 0).map_or(span.start, |header| Span::locate(header.0, grid.text).end);
    in_source(grid, names, start, RowSource::Tuples(Span::new(skipped, span.end)), !is_all).into_iter().collect()
}

/// All the rows of a grid from `start` on, which are the first of `source`.
pub(crate) fn in_source(
    grid: &CellGrid,
    names: Option<Vec<Label>>,
    start: usize,
    source: RowSource,
    goes_on: bool,
) -> Option<Candidate> {
    let width = names.as_ref().map_or(grid.get(start)?.len(), Vec::len);
    let extent = grid.get(start)?.span().join(grid.row(grid.height() - 1).span());
    Some(Candidate {
        extent,
        ..Sample::new(grid, names, start..grid.height(), width).candidate(source, grid.height() - start, goes_on)?
    })
}
