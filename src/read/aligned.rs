//! Splits text whose columns are lined up with spaces. Names may hold spaces too.
//!
//! A row's counts are the numbers at its end, and the rest is its name. The header is cut where the
//! counts end or, failing that, into the names that the rows have.

use std::ops::Range;

use super::grid::{Grid, Separator};
use super::markup::{is_bar, is_rule};
use super::names::{Names, loose};
use super::number::{is_figure, is_nil, is_number};
use super::table::{MOST_LINES, MOST_TRIES};
use super::{gutters, screen, words};

/// A name may end in this many numbers, as "Class 3" ends in one.
const MOST_NUMBERS_IN_NAME: usize = 2;
const MOST_WORDS_IN_NAME: usize = 12;

struct Line<'a> {
    number: usize,
    text: &'a str,
    words: Vec<Range<usize>>,
    /// How many of the last words are counts, or stand for them.
    figures: usize,
}

pub(super) fn split(text: &str) -> Grid {
    let mut grid = Grid::new(Separator::Spaces);
    let texts: Vec<&str> = text.lines().map(without_marks).collect();
    let (mut index, mut tries, mut last_shape) = (0, 0, None);
    while index < texts.len() {
        let line = Line::new(&texts, index);
        index += 1;
        if is_rule(line.text) {
            continue;
        }
        let shape = Some((line.words.len(), line.figures));
        let may_be_header =
            (1..=MOST_LINES * 4).contains(&line.words.len()) && (shape != last_shape || line.figures == 0);
        if may_be_header
            && tries < MOST_TRIES
            && let Some(end) = push_table(&mut grid, &texts, &line, &mut tries)
        {
            (index, last_shape) = (end, None);
            continue;
        }
        last_shape = shape;
        line.push_alone(&mut grid);
    }
    grid
}

/// R Markdown puts "##" before its output, and pandas a backslash after a header that goes on.
fn without_marks(line: &str) -> &str {
    let line = line.trim_end();
    let line = line.strip_prefix("##").or(line.strip_prefix("#>")).unwrap_or(line);
    line.strip_suffix(" \\").unwrap_or(line)
}

/// Pushes the counts or the labels that `header` heads, and returns the number of their last line.
fn push_table(grid: &mut Grid, texts: &[&str], header: &Line, tries: &mut usize) -> Option<usize> {
    let (title, body) = lines_below(texts, header.number);
    let cut = best_cut(header, &body);
    let is_sure = cut.as_ref().is_some_and(|cut| {
        cut.matches * 2 > cut.figures && (cut.matches > 1 || header.figures == 0 || title.is_some())
    });
    let words: Vec<&str> = (0..header.words.len()).map(|word| header.word(word)).collect();
    let may_head_labels =
        !is_sure && header.number < 100 && !header.text.contains([':', ';', '(']) && gutters::name_both_axes(&words);
    if may_head_labels && let Some(lines) = gutters::push_frame(grid, texts, header.number - 1) {
        return Some(header.number - 1 + lines);
    }
    let Some(cut) = cut else {
        *tries += usize::from(!body.is_empty()) + if may_head_labels { MOST_TRIES / 4 } else { 0 };
        return None;
    };
    grid.push_row(&cut.header.into_iter().map(unquoted).collect::<Vec<_>>(), header.number);
    if let Some(title) = title {
        grid.push_row(&[title.text.trim()], title.number);
    }
    for row in &body[..cut.rows] {
        grid.push_row(&row.as_row(cut.figures), row.number);
    }
    Some(body[cut.rows - 1].number)
}

fn unquoted(name: &str) -> &str {
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name)
}

/// The rows that end in numbers from line `index` on, and a title that comes before them.
fn lines_below<'a>(texts: &[&'a str], index: usize) -> (Option<Line<'a>>, Vec<Line<'a>>) {
    let (mut title, mut body, mut gap, mut spaced) = (None, Vec::<Line>::new(), 0, false);
    for index in (index..texts.len()).filter(|&index| !is_rule(texts[index])) {
        let line = Line::new(texts, index);
        if line.words.is_empty() {
            gap += 1;
            if gap > 2 {
                break;
            }
            continue;
        }
        if line.figures == 0 && body.is_empty() && title.is_none() && gap == 0 && !line.text.starts_with("  ") {
            title = Some(line);
            continue;
        }
        spaced |= gap > 0 && body.len() == 1;
        if line.figures == 0 || gap > 0 && !body.is_empty() && !spaced || body.len() > MOST_LINES {
            break;
        }
        // The header of a wrapped table's next block has numbers only, and fewer words than a row.
        if body.len() > 1
            && line.figures == line.words.len()
            && line.figures < body[0].words.len()
            && line.text.starts_with("  ")
            && line.figures < body[body.len() - 1].words.len()
        {
            break;
        }
        gap = 0;
        body.push(line);
    }
    (title, body)
}

/// One way to cut a header and the rows below it into cells.
struct Cut<'a> {
    /// The corner, then the names.
    header: Vec<&'a str>,
    rows: usize,
    /// How many counts each row has.
    figures: usize,
    /// How many column names are row names.
    matches: usize,
    is_lined_up: bool,
}

/// The cut at which most names match. Each takes another number of a row's last words for counts.
fn best_cut<'a>(header: &Line<'a>, body: &[Line<'a>]) -> Option<Cut<'a>> {
    let first = body.first()?;
    let most = first.figures.min(first.words.len() - 1);
    let cuts =
        (most.saturating_sub(MOST_NUMBERS_IN_NAME).max(1)..=most).filter_map(|figures| cut(header, body, figures));
    cuts.max_by_key(|cut| (cut.matches, cut.is_lined_up))
}

fn cut<'a>(header: &Line<'a>, body: &[Line<'a>], figures: usize) -> Option<Cut<'a>> {
    let fits = |row: &&Line| {
        (figures..=figures + MOST_NUMBERS_IN_NAME + 1).contains(&row.figures) && row.words.len() > figures
    };
    let rows = &body[..body.iter().take_while(fits).count()];
    let (mut known, mut distinct) = (Names::default(), Names::default());
    for row in rows {
        known.add(&loose(row.name(figures)));
        distinct.add(row.name(figures));
    }
    let by_edges = [false, true].into_iter().find_map(|wide| header.cut_at_edges(rows, figures, wide, &known));
    let is_lined_up = by_edges.is_some() && rows.len() > 1;
    let cells = by_edges.or_else(|| header.cut_into_names(figures, &known))?;
    let matches = cells[1..].iter().filter(|name| known.find(&loose(unquoted(name))).is_some()).count();

    let corner = cells[0];
    let is_data =
        corner.rsplit(' ').next().is_some_and(is_number) || words::margin(corner).is_some() && header.figures > 0;
    // A row that is cut wrongly keeps a count or a gap in its name.
    let is_whole = |row: &&Line| !row.name_ends_in_count(figures) || cells.contains(&row.name(figures));
    let is_plain = rows.iter().all(|row| is_whole(&row) && !row.name(figures).contains("  "));
    let is_named = !is_number(rows.first()?.name(figures)) || corner.is_empty() || words::role(corner).is_some();
    let is_table = distinct.len() + 1 >= rows.len() && (matches > 0 || is_lined_up && is_plain && is_named);
    let rows = rows.iter().take_while(is_whole).count();
    (is_table && !is_data && rows > 0).then_some(Cut { header: cells, rows, figures, matches, is_lined_up })
}

fn width(text: &str, wide: bool) -> usize {
    text.chars().map(|letter| gutters::letter_width(letter, wide)).sum()
}

impl<'a> Line<'a> {
    fn new(texts: &[&'a str], index: usize) -> Self {
        let text = texts[index];
        let (mut words, mut start) = (Vec::new(), None);
        for (at, letter) in text.char_indices().chain([(text.len(), ' ')]) {
            let is_mark = matches!(letter, '<' | '>') && is_marked_count(text, at);
            if letter.is_whitespace() || is_bar(letter) || is_mark {
                words.extend(start.take().map(|start| start..at));
            } else if start.is_none() {
                start = Some(at);
            }
        }
        let mut line = Self { number: index + 1, text, words, figures: 0 };
        line.drop_worked_rate();
        let is_count = |word: &str| is_figure(word) || is_nil(word) || screen::is_ellipsis(word);
        line.figures = (0..line.words.len()).rev().take_while(|&word| is_count(line.word(word))).count();
        line
    }

    /// Drops a closing `= 14 / 42` or `(14/42)`, and its name: it only works out the rate before it.
    fn drop_worked_rate(&mut self) {
        let count = self.words.len();
        let back = |steps: usize| count.checked_sub(steps).map_or("", |word| self.word(word));
        let is_fraction = back(1).starts_with('(') && back(1).contains('/') && is_figure(back(2));
        let is_its_name = back(1) == "Rate" && back(2) == "Error" && self.has_gap_before(count - 1);
        if count > 5 && back(2) == "/" && back(4) == "=" {
            self.words.truncate(count - 4);
        } else if count > 2 && (is_fraction || is_its_name) {
            self.words.pop();
        }
    }

    fn word(&self, word: usize) -> &'a str {
        self.span(word..word + 1)
    }

    fn span(&self, words: Range<usize>) -> &'a str {
        if words.is_empty() { "" } else { &self.text[self.words[words.start].start..self.words[words.end - 1].end] }
    }

    fn has_gap_before(&self, word: usize) -> bool {
        word > 0 && !matches!(&self.text[self.words[word - 1].end..self.words[word].start], " " | "\u{A0}" | "\u{3000}")
    }

    fn name(&self, figures: usize) -> &'a str {
        unquoted(self.span(self.name_start(figures)..self.words.len() - figures))
    }

    /// A title or a row number may stand before the name, set off by a gap.
    fn name_start(&self, figures: usize) -> usize {
        let is_apart = self.words.len() - figures > 1 && self.has_gap_before(1);
        let first = self.word(0);
        usize::from(
            is_apart
                && (words::role(first).is_some() || first.len() == 1 && first != self.word(1) || is_number(first))
                && (self.words.len() - self.figures > 1 || first.len() == 1 && !is_number(first)),
        )
    }

    fn name_ends_in_count(&self, figures: usize) -> bool {
        let last = self.words.len() - figures - 1;
        self.figures > figures && last > self.name_start(figures) && self.has_gap_before(last)
    }

    fn as_row(&self, figures: usize) -> Vec<&'a str> {
        let counts = (self.words.len() - figures..self.words.len()).map(|word| self.word(word));
        [self.name(figures)].into_iter().chain(counts).collect()
    }

    /// The column of the screen at which each word ends.
    fn edges(&self, wide: bool) -> Vec<usize> {
        let (mut column, mut at) = (0, 0);
        let edge = |word: &Range<usize>| {
            column += width(&self.text[at..word.end], wide);
            at = word.end;
            column
        };
        self.words.iter().map(edge).collect()
    }

    /// Cuts a header whose names end where the counts below them do. The first cell is the corner.
    fn cut_at_edges(&self, rows: &[Line], figures: usize, wide: bool, known: &Names) -> Option<Vec<&'a str>> {
        let count_edges = |row: &Line| row.edges(wide).split_off(row.words.len() - figures);
        let edges = count_edges(rows.first()?);
        if rows.iter().take(3).any(|row| count_edges(row) != edges) {
            return None;
        }
        let own = self.edges(wide);
        let ends: Vec<usize> =
            edges.iter().map(|edge| own.binary_search(edge).ok().map(|word| word + 1)).collect::<Option<_>>()?;
        if ends.last() != Some(&self.words.len()) {
            return None;
        }
        // The first name starts after the row names end. Of the words there, some may be the corner's.
        let names_end =
            rows.iter().map(|row| width(&row.text[..row.words[row.words.len() - figures - 1].end], wide)).max()?;
        let free = (0..ends[0]).find(|&word| own[word] - width(self.word(word), wide) >= names_end)?;
        let named = (free..ends[0]).find(|&word| known.find(&loose(self.span(word..ends[0]))).is_some());
        let indented = self.text.starts_with("  ").then_some(0);
        let mut start = (1..ends[0])
            .rfind(|&word| self.has_gap_before(word))
            .filter(|&gap| gap >= free)
            .or(indented)
            .or(named)
            .unwrap_or(free);
        let mut cells = vec![self.span(0..start)];
        for end in ends {
            cells.push(self.span(start..end));
            start = end;
        }
        Some(cells)
    }

    /// Cuts a header, from its end, into the longest names that the rows have too.
    fn cut_into_names(&self, figures: usize, known: &Names) -> Option<Vec<&'a str>> {
        let has_gaps = (1..self.words.len()).filter(|&word| self.has_gap_before(word)).count() + 1 >= figures.max(2);
        let (mut cells, mut end) = (Vec::new(), self.words.len());
        for left in (0..figures).rev() {
            let earliest = end.saturating_sub(MOST_WORDS_IN_NAME).max(left);
            let after_gap = (earliest..end).rfind(|&word| word == 0 || self.has_gap_before(word));
            let is_known = |&start: &usize| {
                let name = self.span(start..end);
                // "Predicted" before the first name is the corner, unless the other names have it too.
                let is_corner = left == 0
                    && figures > 1
                    && words::without_axis_word(name).0.is_some()
                    && cells.last().is_some_and(|next: &&str| words::without_axis_word(next).0.is_none());
                !is_corner
                    && (known.find(&loose(unquoted(name))).is_some()
                        || start + 2 == end
                            && words::margin(name) == Some(words::Margin::Total)
                            && words::margin(self.word(start)).is_none())
            };
            let named = (after_gap.unwrap_or(earliest)..end).find(is_known);
            let start =
                if has_gaps && left > 0 { after_gap.or(named) } else { named.or(after_gap.filter(|_| has_gaps)) };
            let start = start.or(end.checked_sub(1))?;
            cells.push(self.span(start..end));
            end = start;
        }
        if end > 6 {
            return None;
        }
        cells.push(self.span(0..end));
        cells.reverse();
        Some(cells)
    }

    /// Pushes a line that is part of no table with names: a title, a row of numbers, or a row of labels.
    fn push_alone(&self, grid: &mut Grid) {
        let count = self.words.len();
        let has_gaps = (1..count).any(|word| self.has_gap_before(word));
        let lead = count - self.figures;
        let is_indented_title = self.figures == 0 && !has_gaps && self.text.starts_with([' ', '\t']) && count > 0;
        if is_indented_title && (count == 1 || words::role(self.text.trim()).is_some()) {
            return grid.push_row(&["", self.text.trim()], self.number);
        }
        if count > 2 && self.figures == 0 && self.text.contains(['/', '\\']) && !has_gaps {
            return grid.push_row(&[self.text.trim()], self.number);
        }
        let mut start = 0;
        for end in 1..=count {
            let in_name = self.figures > 1 && end < lead && !self.has_gap_before(end) && !has_gaps;
            if !in_name {
                grid.push(self.span(start..end).trim_matches('"'));
                start = end;
            }
        }
        grid.end_row(self.number);
    }
}

/// Whether the `<` or `>` at `at` is one of a pair around a count, as on the diagonal of NLTK's tables.
fn is_marked_count(text: &str, at: usize) -> bool {
    let bytes = text.as_bytes();
    let is_inner = |byte: &&u8| byte.is_ascii_digit() || **byte == b'.';
    if bytes[at] == b'<' {
        let length = bytes[at + 1..].iter().take_while(is_inner).count();
        length > 0 && bytes.get(at + 1 + length) == Some(&b'>')
    } else {
        let length = bytes[..at].iter().rev().take_while(is_inner).count();
        length > 0 && at > length && bytes[at - length - 1] == b'<'
    }
}
