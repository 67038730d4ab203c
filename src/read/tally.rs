//! Counts rows of labels into a matrix, or gathers labels with their scores.

use std::ops::Range;

use super::axes::Axes;
use super::crosstab::Crosstab;
use super::grid::{Grid, Row, Separator};
use super::names::{Names, canonical};
use super::number::{self, Decimal, Marks};
use super::reading::quoted;
use super::{Attempt, ColumnChoice, Found, Note, positive, screen, words};
use crate::Error;
use crate::format::{count, counted};
use crate::matrix::{MOST_CLASSES, Scores};

/// Rows of a grid that each hold one sample, or one cell of the matrix with its count.
pub(super) struct Samples<'a> {
    pub(super) grid: &'a Grid,
    pub(super) names: Vec<String>,
    pub(super) header: Option<usize>,
    pub(super) rows: Range<usize>,
}

/// The classes of one column, each under all of its spellings.
#[derive(Default)]
struct Labels {
    spellings: Names,
    /// The class of each spelling, or none for one that marks a missing value.
    meanings: Vec<Option<u16>>,
    classes: Names,
}

/// Whether a cell is a number with a fraction, which a label seldom is.
pub(super) fn is_score(cell: &str) -> bool {
    !number::is_digits(cell) && score(cell).is_some_and(|score| score.fract() != 0.0)
}

fn score(cell: &str) -> Option<f64> {
    if let Some(percent) = cell.strip_suffix('%') {
        return score(percent.trim_end_matches(['%', ' '])).map(|percent| percent / 100.0);
    }
    number::parse(cell, if cell.contains(',') { Decimal::Comma } else { Decimal::Point })
}

fn is_missing(cell: &str) -> bool {
    matches!(cell, "" | "NA" | "NaN" | "nan" | "<NA>" | "null" | "NULL" | "#N/A")
}

impl Labels {
    fn class(&mut self, cell: &str, column: &str, line: usize) -> Result<Option<u16>, Error> {
        let spelling = self.spellings.add(cell);
        if spelling == self.meanings.len() {
            if screen::is_ellipsis(cell) {
                return Err(screen::truncated(line));
            }
            self.meanings.push((!is_missing(cell)).then(|| self.classes.add(&canonical(cell)) as u16));
            if self.classes.len() > MOST_CLASSES {
                let message =
                    format!("{} has more than 2,000 classes, which is the limit. Does it hold ids?", quoted(column));
                return Err(Error::new("too-many-classes", message).on_line(line));
            }
        }
        Ok(self.meanings[spelling])
    }

    fn look_alike_note(&self) -> Option<Note> {
        let mut folded = Names::default();
        let mut names = self.classes.list.iter().enumerate();
        let (_, name) = names.find(|(index, name)| folded.add(&look_alike(name)) != *index)?;
        let twin = &self.classes.list[folded.add(&look_alike(name))];
        Some(Note::warning("similar-names", format!("{} and {} are counted apart.", quoted(twin), quoted(name))))
    }
}

impl<'a> Samples<'a> {
    /// The first cells of a column.
    pub(super) fn sample(&self, column: usize, most: usize) -> impl Iterator<Item = &'a str> {
        let grid = self.grid;
        self.rows.clone().take(most).map(move |row| grid.row(row).cell(column))
    }

    /// Whether a column starts with numbers, and some of its numbers have fractions.
    pub(super) fn holds_scores(&self, column: usize) -> bool {
        self.sample(column, 20).all(|cell| is_missing(cell) || score(cell).is_some())
            && self.sample(column, usize::MAX).any(|cell| cell.len() > 1 && is_score(cell))
    }

    pub(super) fn tally(&self, choice: ColumnChoice, axes: Axes) -> Attempt {
        let mut notes = Vec::new();
        let rows = self.without_footer(&mut notes)?;
        let is_named_score = words::is_score(&self.names[choice.predicted]);
        let is_numeric = self.sample(choice.predicted, 20).any(|cell| score(cell).is_some());
        if is_numeric && (is_named_score || self.holds_scores(choice.predicted) && !self.holds_scores(choice.actual)) {
            return self.scores(rows, choice, axes, notes);
        }
        let mut marks = Marks::default();
        if let Some(column) = choice.count {
            rows.clone().map(|row| self.grid.row(row)).for_each(|row| marks.see(row.cell(column), row.line));
            notes.push(Note::info("count-column", format!("Counts are from {}.", self.column_name(column))));
        }
        let decimal = marks.settle(self.grid.separator, &mut notes)?;

        // The classes are all known, and known to be few, before any room is made for their counts.
        let (mut actual, mut predicted) = (Labels::default(), Labels::default());
        let (mut pairs, mut weights, mut skipped) = (Vec::with_capacity(rows.len()), Vec::new(), Vec::new());
        let mut group = "";
        for row in rows.map(|row| self.grid.row(row)) {
            if self.is_header_again(row, choice) {
                continue;
            }
            self.check_length(row, choice)?;
            // A table of counts by group names each group once.
            if choice.count.is_none() || !row.cell(choice.actual.min(choice.predicted)).is_empty() {
                group = row.cell(choice.actual.min(choice.predicted));
            }
            let cell = |column| if column == choice.actual.min(choice.predicted) { group } else { row.cell(column) };
            let truth = actual.class(cell(choice.actual), &self.names[choice.actual], row.line)?;
            let guess = predicted.class(cell(choice.predicted), &self.names[choice.predicted], row.line)?;
            let Some(pair) = truth.zip(guess) else {
                skipped.push(row.line);
                continue;
            };
            pairs.push(pair);
            if let Some(column) = choice.count {
                weights.push(number::count(row.cell(column), decimal, row.line, &|| self.column_name(column))?);
            }
        }
        self.check_are_classes(&actual, &predicted, pairs.len(), choice)?;
        let mut counts = vec![vec![0.0; predicted.classes.len()]; actual.classes.len()];
        for (index, (truth, guess)) in pairs.into_iter().enumerate() {
            counts[usize::from(truth)][usize::from(guess)] += weights.get(index).unwrap_or(&1.0);
        }
        notes
            .extend(skipped_note(&skipped).into_iter().chain(actual.look_alike_note().or(predicted.look_alike_note())));
        let crosstab = Crosstab::new(actual.classes.list, predicted.classes.list, counts, axes);
        let caveats = choice.count.is_none().then(Vec::new);
        Crosstab { unordered: true, notes, caveats, ..crosstab }.found()
    }

    fn scores(&self, rows: Range<usize>, choice: ColumnChoice, axes: Axes, mut notes: Vec<Note>) -> Attempt {
        let (labels_name, scores_name) = (self.column_name(choice.actual), self.column_name(choice.predicted));
        if choice.count.is_some() {
            return Err(Error::new(
                "weighted-scores",
                "Scores cannot be read with counts. Give one row for each sample.",
            ));
        }
        let (mut labels, mut scores, mut skipped) = (Labels::default(), [Vec::new(), Vec::new()], Vec::new());
        let not_two = || {
            let message = format!(
                "Scores such as {scores_name} need exactly two classes in {labels_name}. Paste predicted labels instead."
            );
            Error::new("scores-need-two-classes", message)
        };
        for row in rows.map(|row| self.grid.row(row)).filter(|&row| !self.is_header_again(row, choice)) {
            self.check_length(row, choice)?;
            let cell = row.cell(choice.predicted);
            match (labels.class(row.cell(choice.actual), &self.names[choice.actual], row.line)?, score(cell)) {
                (Some(class), Some(score)) => scores.get_mut(usize::from(class)).ok_or_else(not_two)?.push(score),
                (Some(_), None) if !is_missing(cell) => {
                    let message = format!("{} in {scores_name} is not a number.", quoted(cell));
                    return Err(Error::new("not-a-number", message).on_line(row.line));
                }
                _ => skipped.push(row.line),
            }
        }
        let mut classes: [String; 2] = labels.classes.list.try_into().map_err(|_| not_two())?;
        if scored_class(&classes, &scores, &self.names[choice.predicted]) == 0 {
            classes.swap(0, 1);
            scores.swap(0, 1);
        }
        let [negatives, positives] = scores;
        let scores = Scores::new(classes.clone(), negatives, positives)?;
        let threshold = scores.starting_threshold();
        let message = format!("A score of {} or more counts as {}.", count(threshold), quoted(&classes[1]));
        notes.insert(0, Note::info("threshold", message));
        notes.extend(skipped_note(&skipped));
        let crosstab = Crosstab::new(classes.to_vec(), classes.to_vec(), scores.matrix_at(threshold).counts(), axes);
        let positive = Some(classes[Scores::POSITIVE].clone());
        let mut reading = Crosstab { positive, notes, caveats: Some(Vec::new()), ..crosstab }.reading()?;
        reading.notes.insert(2, Note { fix: None, ..positive::guessed_note(&classes, Scores::POSITIVE) });
        reading.scores = Some(scores);
        Ok(Some(Found::Matrix(reading)))
    }

    fn column_name(&self, column: usize) -> String {
        if self.names[column].is_empty() { format!("column {}", column + 1) } else { quoted(&self.names[column]) }
    }

    /// Files that were joined repeat their header.
    fn is_header_again(&self, row: Row, choice: ColumnChoice) -> bool {
        self.header.is_some()
            && [choice.actual, choice.predicted].iter().all(|&column| row.cell(column) == self.names[column])
    }

    fn check_length(&self, row: Row, choice: ColumnChoice) -> Result<(), Error> {
        let (has, needs) = (row.len(), self.names.len());
        // Between spaces an empty cell cannot be seen, so the others could not be placed.
        let last_used = choice.actual.max(choice.predicted).max(choice.count.unwrap_or(0));
        let is_short = has < needs
            && (self.grid.separator == Separator::Spaces || has <= last_used && self.grid.separator != Separator::Tab);
        if is_short || has > needs && row.width() > needs {
            if row.cells().any(screen::is_ellipsis) {
                return Err(screen::truncated(row.line));
            }
            let message = format!("This row has {} where {needs} are expected.", counted(has as f64, "cell", "cells"));
            return Err(Error::new("ragged", message).on_line(row.line));
        }
        Ok(())
    }

    /// The rows without the totals and remarks that close a printout.
    fn without_footer(&self, notes: &mut Vec<Note>) -> Result<Range<usize>, Error> {
        let mut rows = self.rows.clone();
        while rows.len() > 1 && self.rows.end - rows.end < 10 {
            let row = self.grid.row(rows.end - 1);
            let line = row.cells().take(20).collect::<Vec<_>>().join(" ");
            if line.contains("more rows") || line.contains("omitted") || line.contains("only showing") {
                return Err(screen::truncated(row.line));
            }
            let is_remark = row.len() == 1
                || line.starts_with(['#', '[', '(']) && row.len() != self.names.len()
                || line.contains("dtype:")
                || row.after_gap && row.len() != self.names.len();
            let is_total = || {
                let comes_earlier = (rows.start..rows.end - 1)
                    .any(|earlier| self.grid.row(earlier).cells().any(|cell| cell == row.cell(0)));
                words::margin(row.cell(0)) == Some(words::Margin::Total) && !comes_earlier
            };
            if !is_remark && !is_total() {
                break;
            }
            rows.end -= 1;
        }
        if let Some(row) = self.grid.get(rows.end) {
            notes.push(Note::warning("footer", format!("The text from line {} on is left out.", row.line)));
        }
        Ok(rows)
    }

    fn check_are_classes(
        &self,
        actual: &Labels,
        predicted: &Labels,
        pairs: usize,
        choice: ColumnChoice,
    ) -> Result<(), Error> {
        if pairs == 0 {
            return Err(Error::new("no-matrix", "No row has both an actual and a predicted label."));
        }
        for (labels, column) in [(actual, choice.actual), (predicted, choice.predicted)] {
            let classes = &labels.classes.list;
            let name = self.column_name(column);
            if classes.len() * 2 > pairs.max(6)
                && classes.iter().filter(|class| is_score(class)).count() * 2 > classes.len()
            {
                return Err(Error::new("not-labels", format!("{name} holds measurements, not classes.")));
            }
            if classes.len() == pairs
                && pairs > 20
                && actual.classes.len().min(predicted.classes.len()) * 4 < pairs
                && choice.count.is_none()
            {
                return Err(Error::new(
                    "not-labels",
                    format!("{name} differs on every row, so it holds ids, not classes."),
                ));
            }
        }
        Ok(())
    }
}

/// The class that high scores stand for: the one in the column's name, a "yes", or the one that scores higher.
fn scored_class(classes: &[String; 2], scores: &[Vec<f64>; 2], column: &str) -> usize {
    let is_named = |class: usize| {
        words::words(column).ends_with(&words::words(&classes[class])) && !words::words(&classes[class]).is_empty()
    };
    if is_named(0) != is_named(1) {
        return usize::from(is_named(1));
    }
    let are_plain_numbers = classes.iter().all(|class| number::is_digits(class) && class != "0");
    if !are_plain_numbers && words::polarity(&classes[0]) != words::polarity(&classes[1]) {
        return positive::guess(classes);
    }
    let mean = |scores: &[f64]| scores.iter().sum::<f64>() / scores.len() as f64;
    usize::from(mean(&scores[1]) >= mean(&scores[0]))
}

fn skipped_note(lines: &[usize]) -> Option<Note> {
    let rows = counted(lines.len() as f64, "row", "rows");
    lines
        .first()
        .map(|line| Note::warning("missing-labels", format!("Left out {rows} with a missing value, from line {line}.")))
}

/// The same for labels that differ only in case, spacing, stray punctuation, the width of their
/// letters or how an accent is encoded. It is loose enough for a warning, and merges nothing.
fn look_alike(label: &str) -> String {
    const ACCENTED: char = 'é';
    let mut key = String::new();
    for letter in words::lowercase(label).chars() {
        match letter {
            '\u{FF01}'..='\u{FF5E}' => key.push(char::from((u32::from(letter) - 0xFEE0) as u8)),
            '\u{300}'..='\u{36F}' => {
                key.pop();
                key.push(ACCENTED);
            }
            '\u{C0}'..='\u{24F}' => key.push(ACCENTED),
            _ => key.push(letter),
        }
    }
    if key.contains(char::is_alphabetic) {
        key.retain(|letter| !letter.is_whitespace() && letter != '_');
        return key.trim_matches(['.', ',', ';', ':', '!', '*']).into();
    }
    key
}
