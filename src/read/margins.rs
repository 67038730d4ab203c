//! Tells the totals and rates around a table from its classes, and learns from them.
//!
//! A name such as "Total", "All" or "Error" only makes a row or column a suspect. Its numbers decide.

use super::Note;
use super::axes::{self, Axes};
use super::names::{Names, loose};
use super::reading::quoted;
use super::words::{self, Margin, Role};
use crate::format::count;

/// Which rows and columns are classes, and what the others told.
pub(super) struct Margins {
    pub(super) rows: Vec<usize>,
    pub(super) columns: Vec<usize>,
    pub(super) axes: Option<Axes>,
    pub(super) notes: Vec<Note>,
}

/// The rows of a table, or its columns. Each is a "line" here.
struct Side<'a> {
    is_rows: bool,
    /// A cell that holds no number is NaN.
    values: &'a [Vec<f64>],
    names: &'a [String],
    suspicions: Vec<Option<Margin>>,
    /// The line of the other side that has the same name.
    partners: Vec<Option<usize>>,
    /// The lines that are taken for classes so far, in order.
    classes: Vec<usize>,
}

pub(super) fn find(row_names: &[String], column_names: &[String], values: &[Vec<f64>]) -> Margins {
    let mut rows = Side::new(true, values, row_names, column_names);
    let mut columns = Side::new(false, values, column_names, row_names);
    let mut notes = Vec::new();
    if let Some(last) = closing_total(&rows, &columns) {
        (rows.classes, columns.classes) = ((0..last).collect(), (0..last).collect());
    } else {
        (rows.classes, columns.classes) = (rows.without_rates(&columns), columns.without_rates(&rows));
        (rows.classes, columns.classes) = (rows.without_totals(&columns), columns.without_totals(&rows));
        drop_unnamed_totals(&mut rows, &mut columns, &mut notes);
        rows.drop_remarks(&columns, &mut notes);

        if let Some(&row) = rows.classes.last().filter(|&&row| rows.suspicions[row] == Some(Margin::Total)) {
            let message = format!("{} is read as a class: it is not the sum of the others.", quoted(&row_names[row]));
            notes.push(Note::warning("total-as-class", message));
        }
    }
    notes.extend(columns.wrong_total(&rows).or_else(|| rows.wrong_total(&columns)));
    let mut signs = columns.signs(&rows);
    signs.extend(rows.signs(&columns).into_iter().map(|(role, by)| (role.other(), by)));
    Margins { axes: axes::agreed(&signs), rows: rows.classes, columns: columns.classes, notes }
}

/// Warns of a list of lists whose last row and column sum the others. Arrays seldom carry totals.
pub(super) fn perhaps_totals(counts: &[Vec<f64>]) -> Option<Note> {
    let found = find(&[], &[], counts);
    (found.rows.len() < counts.len() && found.rows.len() == found.columns.len()).then(perhaps_totals_note)
}

fn perhaps_totals_note() -> Note {
    Note::warning("perhaps-totals", "The last class equals the sum of the others. If it is totals, remove it.")
}

/// The last line, where both sides have the same names and it sums all the others, whatever they are called.
fn closing_total(rows: &Side, columns: &Side) -> Option<usize> {
    let last = rows.names.len().checked_sub(1).filter(|&last| last > 0 && rows.names == columns.names)?;
    let others: Vec<usize> = (0..last).collect();
    let sums = |side: &Side| side.agreements(last, &others, &others) == last;
    (rows.suspicions[last] == Some(Margin::Total) && sums(rows) && sums(columns)).then_some(last)
}

/// Drops a last row or column that sums the others, if it has no name or none that the other side has.
fn drop_unnamed_totals(rows: &mut Side, columns: &mut Side, notes: &mut Vec<Note>) {
    let (mut row, mut column) = (rows.closing_sum(columns), columns.closing_sum(rows));
    if rows.names.is_empty() || columns.names.is_empty() {
        let remaining = |side: &Side, total: Option<usize>| side.classes.len() - usize::from(total.is_some());
        if remaining(rows, row) != remaining(columns, column) {
            return;
        }
    } else {
        if column.is_some() && row.is_some_and(|row| rows.partners[row] == column) {
            notes.push(perhaps_totals_note());
        }
        row = row.filter(|&row| rows.partners[row].is_none());
        column = column.filter(|&column| columns.partners[column].is_none());
    }
    let dropped = match (row, column) {
        (None, None) => return,
        (Some(_), None) => "row is",
        (None, Some(_)) => "column is",
        _ => "row and column are",
    };
    rows.classes.retain(|&line| Some(line) != row);
    columns.classes.retain(|&line| Some(line) != column);
    notes.push(Note::warning("unnamed-totals", format!("The last {dropped} the sum of the others, and left out.")));
}

/// Whole numbers must agree exactly. Fractions were rounded when they were printed.
fn is_close(printed: f64, sum: f64, cells: usize) -> bool {
    let slack = if printed.fract() == 0.0 && sum.fract() == 0.0 { 0.0 } else { (0.005 * cells as f64).min(0.02) };
    (printed - sum).abs() <= slack * printed.abs()
}

/// How far a printed figure is from the nearest of those that `right` out of `total` gives.
fn distance(printed: f64, right: f64, total: f64) -> f64 {
    let rate = right / total;
    let rates = [rate, 1.0 - rate, rate * 100.0, 100.0 - rate * 100.0];
    let nearest = rates.iter().fold(f64::MAX, |least, rate| least.min((rate - printed).abs() / printed.max(1.0)));
    if printed == total || printed == total - right { 0.0 } else { nearest }
}

/// A rate that is printed with two digits is no further than this from its value.
const ROUNDING: f64 = 0.011;

impl<'a> Side<'a> {
    fn new(is_rows: bool, values: &'a [Vec<f64>], names: &'a [String], other_names: &[String]) -> Self {
        let length = if is_rows { values.len() } else { values.first().map_or(0, Vec::len) };
        let (mut known, mut owners) = (Names::default(), Vec::new());
        for (line, name) in other_names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            if known.add(&loose(name)) == owners.len() {
                owners.push(line);
            }
        }
        let partners = (0..length).map(|line| Some(owners[known.find(&loose(names.get(line)?))?])).collect();
        let suspicions: Vec<_> = (0..length).map(|line| words::margin(names.get(line)?)).collect();
        let classes = (0..length).filter(|&line| suspicions[line].is_none()).collect();
        Self { is_rows, values, names, suspicions, partners, classes }
    }

    fn cell(&self, line: usize, across: usize) -> f64 {
        if self.is_rows { self.values[line][across] } else { self.values[across][line] }
    }

    fn sum(&self, lines: &[usize], across: usize) -> f64 {
        lines.iter().map(|&line| self.cell(line, across)).filter(|value| !value.is_nan()).sum()
    }

    /// In how many places `line` is the sum of `lines`.
    fn agreements(&self, line: usize, lines: &[usize], across: &[usize]) -> usize {
        across.iter().filter(|&&place| is_close(self.cell(line, place), self.sum(lines, place), lines.len())).count()
    }

    fn has_fractions(&self, line: usize, across: &[usize]) -> bool {
        across.iter().any(|&place| self.cell(line, place).fract() > 0.0)
    }

    fn has_blanks(&self, line: usize, across: &[usize]) -> bool {
        across.iter().any(|&place| self.cell(line, place).is_nan())
    }

    /// The line of the other side that crosses the class `line` on the diagonal.
    fn opposite(&self, line: usize, other: &Self) -> Option<usize> {
        let is_unmatched = self.classes.iter().all(|&class| self.partners[class].is_none());
        if is_unmatched {
            other.classes.get(self.classes.binary_search(&line).ok()?).copied()
        } else {
            self.partners[line]
        }
    }

    /// How far the figure in `line` is from one worked out along the other side's class, and from one across it.
    fn distances(&self, line: usize, class: usize, other: &Self) -> (f64, f64) {
        let opposite = other.opposite(class, self);
        let (printed, right) = (self.cell(line, class), opposite.map_or(0.0, |opposite| self.cell(opposite, class)));
        let across =
            opposite.map_or(f64::MAX, |opposite| distance(printed, right, other.sum(&other.classes, opposite)));
        (distance(printed, right, self.sum(&self.classes, class)), across)
    }

    /// The classes, with the suspected rates that turn out to be classes too.
    fn without_rates(&self, other: &Self) -> Vec<usize> {
        let across = &other.classes;
        let matched: Vec<usize> = across.iter().copied().filter(|&class| other.partners[class].is_some()).collect();
        let counted = if matched.is_empty() { across } else { &matched };
        let first = self.classes.first().copied();
        let last_matched = self.classes.iter().copied().rfind(|&line| self.partners[line].is_some());
        let is_count = |line: &&usize| last_matched.is_none() || self.partners[**line].is_some();
        let are_whole = !self.classes.iter().filter(is_count).any(|&line| self.has_fractions(line, counted));
        let is_class = |&line: &usize| {
            let is_fraction = are_whole && self.has_fractions(line, counted);
            let is_worked_out = || {
                self.classes.len() > 1 && across.iter().all(|&class| self.distances(line, class, other).0 < ROUNDING)
            };
            match (self.suspicions[line], self.partners[line]) {
                (Some(Margin::Total), _) => false,
                (None, Some(_)) => true,
                // Fractions after whole counts are a rate under an unknown name, and a column of text is remarks.
                (None, None) => {
                    let is_text = !self.is_rows && across.iter().all(|&class| self.cell(line, class).is_nan());
                    !((is_fraction || is_text) && last_matched.is_some_and(|last| last < line))
                }
                (Some(_), Some(partner)) => {
                    let is_last = Some(line) > last_matched && first.is_some();
                    !(is_fraction
                        || is_last && (self.cell(line, partner).is_nan() || self.names[line].starts_with('-')))
                }
                (Some(_), None) => {
                    are_whole && !is_fraction && words::is_everyday(&self.names[line]) && !is_worked_out()
                }
            }
        };
        (0..self.suspicions.len()).filter(is_class).collect()
    }

    /// The classes without what follows the totals, and with the suspected totals that are none.
    fn without_totals(&self, other: &Self) -> Vec<usize> {
        let is_total = |line: usize| {
            self.suspicions[line] == Some(Margin::Total)
                && self.is_total(line, other)
                && self.partners[line].is_none_or(|partner| other.is_total(partner, self))
        };
        let lines = 0..self.suspicions.len();
        let end = lines.clone().find(|&line| self.classes.first().is_some_and(|&first| first < line) && is_total(line));
        let is_class = |&line: &usize| match self.suspicions[line] {
            None if self.partners[line].is_some() => true,
            _ if end.is_some_and(|end| end <= line) => false,
            Some(Margin::Total) => !is_total(line),
            _ => self.classes.binary_search(&line).is_ok(),
        };
        lines.filter(is_class).collect()
    }

    /// Totals may be mistyped, so it is enough that half of them agree or that none is less than a cell.
    fn is_total(&self, line: usize, other: &Self) -> bool {
        let earlier = &self.classes[..self.classes.partition_point(|&class| class < line)];
        let summed = if earlier.is_empty() { &self.classes } else { earlier };
        let is_exceeded = |&place: &usize| summed.iter().any(|&class| self.cell(class, place) > self.cell(line, place));
        let is_plausible = self.partners[line].is_none() || summed.len() > 1 && !other.classes.iter().any(is_exceeded);
        let agreements = self.agreements(line, summed, &other.classes);
        agreements > 0 && agreements * 2 >= other.classes.len()
            || is_plausible && !self.names[line].eq_ignore_ascii_case("all")
    }

    /// The last class, if it is the sum of two or more others.
    fn closing_sum(&self, other: &Self) -> Option<usize> {
        let (&last, earlier) = self.classes.split_last()?;
        let sums = earlier.len() > 1 && self.agreements(last, earlier, &other.classes) == other.classes.len();
        (sums && other.classes.iter().any(|&place| self.cell(last, place) > 0.0)).then_some(last)
    }

    /// Drops a half-empty line such as "n, 120" that follows a table with no empty cells.
    fn drop_remarks(&mut self, other: &Self, notes: &mut Vec<Note>) {
        let is_matched = |side: &Self, line: usize| side.partners[line].is_some();
        let across: Vec<usize> = other.classes.iter().copied().filter(|&line| is_matched(other, line)).collect();
        let is_key = |name: &String| {
            name.ends_with([':', '=']) || words::is_in("n,samples,threshold,mcc,auc,seed", &words::lowercase(name))
        };
        let is_remark = |line: usize| {
            !is_matched(self, line) && self.names.get(line).is_some_and(is_key) && self.has_blanks(line, &across)
        };
        let kept = self.classes.len() - self.classes.iter().rev().take_while(|&&line| is_remark(line)).count();
        let (table, remarks) = self.classes.split_at(kept);
        let is_full = !table.iter().any(|&line| self.has_blanks(line, &across));

        if let Some(&first) = remarks.first().filter(|_| is_full) {
            notes.push(Note::warning(
                "footer",
                format!("The half-empty row {} is left out.", quoted(&self.names[first])),
            ));
            self.classes.truncate(kept);
        }
    }

    fn margins(&self) -> impl Iterator<Item = (usize, Margin)> {
        let outside = (0..self.names.len()).filter(|line| self.classes.binary_search(line).is_err());
        outside.filter_map(|line| Some((line, self.suspicions[line]?)))
    }

    fn wrong_total(&self, other: &Self) -> Option<Note> {
        let (total, _) = self.margins().find(|(_, margin)| *margin == Margin::Total)?;
        let figures = |line: usize| (self.cell(total, line), self.sum(&self.classes, line));
        let is_wrong = |(printed, sum): (f64, f64)| !printed.is_nan() && !is_close(printed, sum, self.classes.len());
        let line = *other.classes.iter().find(|&&line| is_wrong(figures(line)))?;
        let name = other.names.get(line).map_or_else(|| (line + 1).to_string(), |name| quoted(name));
        let (kind, (printed, sum)) = (if other.is_rows { "row" } else { "column" }, figures(line));
        let message = format!("The total of {kind} {name} is {}, but its cells sum to {}.", count(printed), count(sum));
        Some(Note::warning("wrong-total", message))
    }

    /// What the rates in this side's margins say that the other side's classes are.
    ///
    /// A recall beside each row makes the rows actual, unless it was worked out down the columns.
    fn signs(&self, other: &Self) -> Vec<(Role, &'a str)> {
        let mut signs = Vec::new();
        for (line, margin) in self.margins().take(8) {
            let Margin::Along(role) = margin else { continue };
            let (mut along, mut across, mut either) = (0, 0, 0);
            for &class in &other.classes {
                match self.distances(line, class, other) {
                    (own, crossed) if own < ROUNDING && own == crossed => either += 1,
                    (own, crossed) if own < ROUNDING && own < crossed => along += 1,
                    (_, crossed) if crossed < ROUNDING => across += 1,
                    _ => {}
                }
            }
            if (usize::max(along, across) + either) * 2 > other.classes.len() {
                signs.push((if along >= across { role } else { role.other() }, self.names[line].as_str()));
            }
        }
        signs
    }
}
