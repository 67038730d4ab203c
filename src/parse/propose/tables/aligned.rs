//! Finds tables in lines of words. Names may hold spaces, and the columns need not be quite aligned.
//!
//! A row's counts are the last of its longest run of numbers, and what comes before them is its name. The header is
//! cut in each way that it allows, and the cut that shares most names with the rows is kept.

use std::ops::Range;

use super::body::{self, Body, BodyRow, KnownNames};
use super::raw_table::RawTable;
use super::{header, pairing};
use crate::model::number::{is_digits, is_number};
use crate::parse::propose::MAX_LINES;
use crate::parse::split::{Cell, CellGrid, Row};
use crate::parse::text::{Label, Span, line_start};
use crate::parse::words::{self, Axis, Margin};

/// A name may end in this many numbers, as "Class 3" ends in one.
const MAX_NUMBERS_IN_NAME: usize = 2;

/// `taken` are parts of the text that need no search.
pub(crate) fn raw_tables<'g>(grid: &'g CellGrid<'g>, taken: &[Span]) -> Vec<RawTable<'g>> {
    body::search(grid, &|start, is_inside| {
        let at = grid.row(start).span().start;
        let is_taken = taken.iter().any(|span| (span.start..span.end).contains(&at));
        if is_taken { (Vec::new(), None) } else { raw_tables_at(grid, start, is_inside) }
    })
}

/// The longest run of cells that are figures or stand for them.
fn run(row: Row) -> Range<usize> {
    let (mut best, mut start) = (row.len()..row.len(), 0);
    for end in 1..=row.len() {
        if row.cells[end - 1].is_text() {
            start = end;
        } else if end - start >= best.len() {
            best = start..end;
        }
    }
    // A class may be called "NA" or "None".
    if best.start == 0
        && best.len() > 2
        && row.text(0).starts_with(char::is_alphabetic)
        && !row.cells[0].is_figure()
        && row.text(0) != row.text(1)
        && !row.text(0).eq_ignore_ascii_case("nan")
    {
        best.start = 1;
    }
    // A dash after a row's last count opens a remark.
    if best.end < row.len()
        && best.len() > 1
        && !row.cells[best.end - 1].is_figure()
        && row.cells[best.end].is_text()
        && !row.cells[best.end].is_apart
    {
        best.end -= 1;
    }
    best
}

/// How the rows of one table are cut.
#[derive(Clone, Copy)]
struct Cutter<'k> {
    width: usize,
    is_named: bool,
    /// Whether each row starts with its number, before its name.
    is_numbered: bool,
    known: &'k KnownNames,
}

impl Cutter<'_> {
    fn cut(self, row: Row<'_>) -> BodyRow<'_> {
        let mut counts = run(row);
        let is_name = |end: usize| self.known.has(&self.name(row, end).0.text);
        let ends_in_figures =
            counts.len() > self.width && self.is_named && counts.len() <= self.width + MAX_NUMBERS_IN_NAME;
        if ends_in_figures {
            let start = counts.end - self.width;
            // Set off from a name, a number is a count. Set off from a title, it is the name.
            let is_title = || {
                words::hinted_axis(&row.phrase(0..counts.start).text).is_some()
                    || row.text(counts.start - 1).chars().count() == 1
            };
            if counts.start == 0
                || !row.cells[counts.start].is_apart && (is_name(start) || !is_name(counts.start))
                || !is_name(counts.start)
                    && words::margin(&row.phrase(0..counts.start).text).is_none()
                    && (is_name(start) || is_title())
            {
                counts.start = start;
            }
        } else if self.is_named
            && counts.start == 0
            && is_name(1)
            && counts.len() > 1
            && !row.after_gap
            && counts.len() < self.width
        {
            counts.start = 1;
        } else if counts.len() < self.width && row.len() > self.width && is_name(row.len() - self.width) {
            counts = row.len() - self.width..row.len();
        } else if !self.is_named && row.len() == self.width && row.cells[0].is_figure() {
            counts = 0..row.len();
        }
        let (name, before) = self.name(row, counts.start);
        let lead = &row.cells[..row.cells.partition_point(|cell| cell.span.end <= name.span.start)];
        BodyRow { name, before, lead, cells: &row.cells[counts.clone()], after: &row.cells[counts.end..] }
    }

    /// Whether the first count is really the end of the name: the header has the two together, and a gap follows.
    fn splits_name(self, row: Row) -> bool {
        let counts = run(row);
        counts.start > 0
            && counts.len() == self.width
            && matches!(&row.cells[counts.clone()], [first, second, ..] if !first.is_apart && second.is_apart)
            && self.known.has(&self.name(row, counts.start + 1).0.text)
    }

    /// The name that ends before column `end`, and the titles that a gap parts from it.
    fn name(self, row: Row, end: usize) -> (Label, Vec<Label>) {
        let first = usize::from(self.is_numbered && end > 1 && is_digits(row.text(0)));
        let mut chunks = row.chunks(first..end);
        // SPSS writes "Count" between a name and its counts.
        if chunks.len() > 1
            && chunks.last().is_some_and(|last| {
                words::is_count(&row.phrase(last.clone()).text) && !self.known.has(row.text(last.start))
            })
        {
            chunks.pop();
        }
        let name = chunks.pop().map_or_else(Label::default, |chunk| row.phrase(chunk));
        (name, chunks.into_iter().map(|chunk| row.phrase(chunk)).collect())
    }
}

fn raw_tables_at<'g>(grid: &'g CellGrid<'g>, start: usize, is_inside: bool) -> (Vec<RawTable<'g>>, Option<usize>) {
    let (first, counts) = (grid.row(start), run(grid.row(start)));
    let next = grid.get(start + 1);
    let is_numbered = counts.start > 1
        && is_digits(first.text(0))
        && first.cells[1].is_text()
        && next.is_some_and(|next| pairing::are_positions([first.text(0), next.text(0)].into_iter()));
    let (mut raw_tables, mut end, mut has_header) = (Vec::new(), None, false);
    let widths = || (counts.len().saturating_sub(MAX_NUMBERS_IN_NAME).max(1)..=counts.len()).rev();
    let nothing = KnownNames::default();
    let cutter = |width: usize| Cutter {
        width,
        is_named: counts.start > 0 || width < counts.len(),
        is_numbered,
        known: &nothing,
    };
    for head in heads(grid, start) {
        let known = known_in(grid.row(head));
        // "1 star" and "2 stars" are names, if the header has them.
        let is_numbered = is_numbered && !known.has(&first.phrase(0..counts.start).text);
        for width in widths() {
            let cutter = Cutter { known: &known, is_numbered, ..cutter(width) };
            if cutter.cut(first).cells.len() != width || cutter.splits_name(first) {
                continue;
            }
            let body = Body::from(grid, start, &known, &|row| cutter.cut(row));
            let Some((raw, matched, is_evident)) = headed(grid, head, start, &body) else { continue };
            has_header |= matched > 0 || is_evident;
            let is_whole = matched > 1 && (matched == raw.columns.len() || matched == raw.rows.len());

            raw_tables.push(raw);
            end = end.max((matched > 1).then_some(body.end));
            if is_whole && body.entries.len() > 50 {
                return (raw_tables, end);
            }
        }
    }
    if !has_header && !is_inside {
        raw_tables.extend(widths().filter_map(|width| headless(grid, start, cutter(width), counts.len() - width)));
    }
    (raw_tables, end)
}

/// The rows above `start` that may be its header. A title may lie between.
fn heads(grid: &CellGrid, start: usize) -> Vec<usize> {
    let is_title = |&head: &usize| {
        let row = grid.row(head + 1);
        let is_short_row =
            || row.len() == 2 && (row.figures() == 2 || grid.row(head).texts().any(|word| word == row.text(0)));
        row.figures() == 0 || row.len() <= 2 && !is_short_row()
    };
    let mut heads: Vec<usize> = start.checked_sub(1).into_iter().collect();
    heads.extend(start.checked_sub(2).filter(is_title));
    // NLTK writes its names downwards, a letter to a line. They are the rows' names again.
    let is_letters = |row: usize| grid.row(row).texts().all(|word| word.chars().count() == 1);
    let is_downwards = start > 1 && is_letters(start - 1) && is_letters(start - 2) && !grid.row(start - 1).after_gap;
    heads.retain(|&head| {
        grid.row(head).len() <= MAX_LINES * 4
            && !is_downwards
            && !["= [", ": ["].iter().any(|list| grid.row(head).line().of(grid.text).contains(list))
    });
    heads
}

/// Every run of a few words in a header, since any may be a name.
fn known_in(header: Row) -> KnownNames {
    let (mut known, longest) = (KnownNames::default(), if header.len() > 100 { 2 } else { 5 });
    for chunk in header.chunks(0..header.len()) {
        for start in chunk.clone() {
            (start + 1..=chunk.end).take(longest).for_each(|end| known.add(&header.phrase(start..end).text));
        }
        known.add(&header.phrase(chunk).text);
    }
    known
}

/// The table under a header, how many names they share, and whether the layout shows that it is one.
fn headed<'g>(
    grid: &'g CellGrid<'g>,
    head: usize,
    start: usize,
    body: &Body<'g>,
) -> Option<(RawTable<'g>, usize, bool)> {
    let (header, mut raw, mut known) = (grid.row(head), body.raw(grid), KnownNames::default());
    if raw.rows.is_empty() {
        raw.rows = body.names_after(grid, &known_in(header)).unwrap_or_default();
    }
    pairing::texts(&raw.rows).for_each(|name| known.add(name));
    let (cut, columns, matched) = header::best_cut(grid, header, body, &raw.rows, &known)?;
    if cut.names[0].start > 6 && matched < 2 {
        return None;
    }
    let before = header.chunks(0..cut.names[0].start);
    let corner = header.phrase(if before.len() > 2 { before[before.len() - 1].clone() } else { 0..cut.names[0].start });
    let width = body.entries[0].cells.len();
    let ends_in_number =
        cut.names[0].start > 0 && is_number(header.text(cut.names[0].start - 1)) && !corner.text.contains('=');
    // With a name over each number, the first is a count, although a header's name may end in the same.
    let chunks = header.chunks(0..header.len());
    let is_cut_short = chunks.len() == width + 1
        && cut.names[0].start < chunks[0].end
        && matched < raw.rows.len()
        && body.names().all(is_number);
    if ends_in_number || is_cut_short || !header::is_plausible(&corner.text, &columns, body, matched) {
        return None;
    }
    let is_bracketed = grid.row(start).line().of(grid.text).contains('[');
    let is_typed = header.len() == width
        && !is_bracketed
        && !grid.row(start).after_gap
        && header.texts().all(|word| !word.contains(char::is_uppercase) && !word.contains(':'));
    let has_axis_words = pairing::texts(&columns).all(|name| words::without_axis_word(name).0.is_some());
    let is_evident = columns.len() == width
        && (cut.is_evident && !(is_bracketed && header.chunks(0..header.len()).len() == 1) || has_axis_words);
    let is_meant = is_evident
        || is_typed && raw.rows.is_empty()
        || !raw.rows.is_empty() && (matched > 0 || header.len() <= width + 3);
    if !is_meant || head + 1 < start && matched == 0 && !is_evident {
        return None;
    }
    (raw.columns, raw.extent) = (columns, raw.extent.join(header.span()));
    add_titles(&mut raw, head, start, corner);
    let remark = header.phrase(cut.names[cut.names.len() - 1].end..header.len());
    raw.titles.above.extend(Some(remark).filter(|remark| !remark.text.is_empty()));
    add_titles_above(&mut raw, head, start);
    Some((raw, matched, is_evident))
}

/// A table without a header. The last `figures` words of each name are numbers.
fn headless<'g>(grid: &'g CellGrid<'g>, start: usize, cutter: Cutter, figures: usize) -> Option<RawTable<'g>> {
    let body = Body::from(grid, start, cutter.known, &|row| cutter.cut(row));
    let is_sole = grid.height() == 1 && grid.row(0).len() == 1;
    let stem = |name: &str| name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ').to_owned();
    let are_numbered = || {
        !stem(&body.entries[0].name.text).is_empty()
            && body.names().all(|name| stem(name) == stem(&body.entries[0].name.text))
    };
    if !is_sole && (body.entries.len() < 2 || cutter.width < 2 || figures > 0 && !are_numbered()) {
        return None;
    }
    let mut raw = body.raw(grid);
    add_titles_above(&mut raw, start, start);
    Some(raw)
}

/// Places the corner, and a title between the header and the first row.
pub(super) fn add_titles(raw: &mut RawTable, head: usize, start: usize, corner: Label) {
    let (grid, header) = (raw.grid, raw.grid.row(head));
    let indent = |at: usize| at - line_start(grid.text, at);
    if head + 1 < start {
        let between = grid.row(head + 1);
        if between.len() >= raw.columns.len() && between.chunks(0..between.len()).len() > 1 {
            return raw.titles.beside.push(corner);
        }
        // pandas puts the columns' title in the corner, and the rows' on a line of its own.
        raw.titles.beside.push(between.phrase(0..between.len()));
        return raw.titles.above.push(corner);
    }
    if corner.text.is_empty() {
        return;
    }
    let has_bars = header.line().of(grid.text).contains(['|', '│', '\t']);
    // R indents its row names, and leaves a line for the columns' title even where there is none.
    let is_of_r = raw.rows.iter().take(20).any(|name| indent(name.span.start) > indent(corner.span.start));
    let has_title_above = head > 0
        && !header.after_gap
        && grid.row(head - 1).len() <= 4
        && indent(grid.row(head - 1).span().start) > indent(corner.span.start);
    if raw.titles.beside.iter().any(|title| words::axis(&title.text).is_some()) || raw.is_keyed_by(&corner) {
        raw.titles.above.push(corner);
    } else if has_bars || is_of_r || has_title_above {
        raw.titles.beside.push(corner);
    } else {
        raw.titles.unplaced.push(corner);
    }
}

/// Takes the titles from the two lines over `top`. One that starts over the counts heads the columns.
pub(super) fn add_titles_above(raw: &mut RawTable, top: usize, start: usize) {
    let grid = raw.grid;
    let first = grid.row(start);
    let places = header::places(grid, first.cells, true);
    let counts_at = first.len().saturating_sub(raw.lines[0].len() + first.len() - run(first).end);
    let names_end = if counts_at == 0 { places[0].start } else { places[counts_at - 1].end };
    let indent = |row: usize| header::places(grid, &grid.row(row).cells[..1], true)[0].start;
    let left =
        (top..start + raw.lines.len().min(20)).take_while(|&row| row < grid.height()).map(indent).min().unwrap_or(0);
    for index in (top.saturating_sub(2)..top).rev() {
        let row = grid.row(index);
        let line = row.line().of(grid.text);
        let is_code = line.trim_start().starts_with(['>', '$', '.'])
            || line.contains("<-") && !line.contains("->")
            || line.contains(['"', '\'', '(']) && line.contains([',', '=', '['])
            || line.matches('(').count() != line.matches(')').count();
        if row.figures() > 1
            || row.cells.iter().any(Cell::is_share)
            || row.len() > 24
            || row.chunks(0..row.len()).iter().any(|chunk| chunk.len() > 7)
            || is_code
        {
            break;
        }
        let is_adjacent = (index + 1..=top).all(|below| !grid.row(below).after_gap);
        let (own, chunks) = (header::places(grid, row.cells, true), row.chunks(0..row.len()));
        let is_over = |chunk: &Range<usize>| {
            own[chunk.start].start > left + 1
                && own[chunk.end - 1].end > names_end + 1
                && (chunk.start > 0 || (own[0].start - left) * 2 >= names_end.saturating_sub(left))
        };
        let has_title_over = chunks.iter().any(is_over);
        for chunk in &chunks {
            let title = row.phrase(chunk.clone());
            let is_setting =
                title.text.contains(": ") && words::without_axis_word(&title.text).0 != Some(Axis::Predicted);
            if words::margin(&title.text) == Some(Margin::Total) || is_setting {
                continue;
            }
            let place = match (is_over(chunk), has_title_over) {
                (true, _) => &mut raw.titles.above,
                (false, true) => &mut raw.titles.beside,
                // A copy often loses the indent of its first line.
                _ if is_adjacent && index + 1 == top && top < start && row.len() <= 2 && chunks.len() == 1 => {
                    &mut raw.titles.loose
                }
                _ if is_adjacent => &mut raw.titles.corners,
                _ => continue,
            };
            place.push(title);
        }
    }
}
