//! Tells the totals and rates around a table from its classes, and learns from them.

use super::Note;
use super::axes::{self, Axes};
use super::names::{Names, loose};
use super::reading::quoted;
use super::words::{self, Margin, Role};
use crate::format::count;

/// One axis of a table, with each line's numbers. A cell that holds no number is NaN.
struct Side<'a> {
    names: &'a [String],
    cell: &'a dyn Fn(usize, usize) -> f64,
    length: usize,
}

/// Which rows and columns are classes, and what the others told.
pub(super) struct Margins {
    pub(super) rows: Vec<usize>,
    pub(super) columns: Vec<usize>,
    pub(super) axes: Option<Axes>,
    pub(super) notes: Vec<Note>,
}

pub(super) fn find(row_names: &[String], column_names: &[String], values: &[Vec<f64>]) -> Margins {
    let rows = Side { names: row_names, cell: &|row, column| values[row][column], length: values.len() };
    let width = values.first().map_or(0, Vec::len);
    let columns = Side { names: column_names, cell: &|column, row| values[row][column], length: width };
    let (mut class_rows, mut class_columns) = (rows.plain_classes(&columns), columns.plain_classes(&rows));
    let mut notes = Vec::new();

    // A word such as "Total" or "Error" on both axes may be a class. Its numbers decide.
    for (row, column) in shared_margin_names(&rows, &columns) {
        let (before_row, before_column) = (before(&class_rows, row), before(&class_columns, column));
        let is_last = before_row.len() == class_rows.len() && before_column.len() == class_columns.len();
        let is_margin = match words::margin(&row_names[row]) {
            _ if before_row.is_empty() || before_column.is_empty() => {
                class_rows.len() > 1
                    && rows.sums(row, &class_rows, &class_columns) == class_columns.len()
                    && columns.sums(column, &class_columns, &class_rows) == class_rows.len()
                    && values[row][column] > 0.0
                    && !rows.ends_in_total(row)
            }
            Some(Margin::Total) => {
                let agreeing =
                    rows.sums(row, before_row, before_column) + columns.sums(column, before_column, before_row);
                let plausible =
                    rows.bounds(row, before_row, before_column) && columns.bounds(column, before_column, before_row);
                is_last
                    && !rows.ends_in_total(row)
                    && (agreeing * 2 >= before_row.len() + before_column.len()
                        || plausible && before_row.len() > 1 && !row_names[row].eq_ignore_ascii_case("all"))
            }
            _ => {
                let after_total = rows.has_total_before(row, &class_rows);
                let holds_rates = !rows.is_whole(row, before_column) || !columns.is_whole(column, before_row);
                is_last
                    && !rows.ends_in_total(row)
                    && (after_total || holds_rates || values[row][column].is_nan() || row_names[row].starts_with('-'))
            }
        };
        if !is_margin {
            class_rows.insert(before_row.len(), row);
            class_columns.insert(before(&class_columns, column).len(), column);
            if is_last && words::margin(&row_names[row]) == Some(Margin::Total) && !rows.ends_in_total(row) {
                let message =
                    format!("{} is read as a class, since it is not the sum of the others.", quoted(&row_names[row]));
                notes.push(Note::warning("total-as-class", message));
            }
        }
    }
    drop_unnamed_totals(&rows, &columns, &mut class_rows, &mut class_columns, &mut notes);

    notes.extend(columns.wrong_total(&rows, &class_columns, &class_rows, "row"));
    notes.extend(rows.wrong_total(&columns, &class_rows, &class_columns, "column"));
    let mut signs = columns.signs(&rows, &class_columns, &class_rows);
    signs.extend(rows.signs(&columns, &class_rows, &class_columns).into_iter().map(|(role, by)| (role.other(), by)));
    Margins { axes: axes::agreed(&signs), rows: class_rows, columns: class_columns, notes }
}

fn before(lines: &[usize], line: usize) -> &[usize] {
    &lines[..lines.partition_point(|&earlier| earlier < line)]
}

/// The rows and columns that have the same margin word for a name, each paired once.
fn shared_margin_names(rows: &Side, columns: &Side) -> Vec<(usize, usize)> {
    let mut free: Vec<(usize, String)> = Vec::new();
    for (column, name) in columns.names.iter().enumerate().filter(|(_, name)| words::margin(name).is_some()) {
        free.push((column, loose(name)));
    }
    let mut pairs = Vec::new();
    for (row, name) in rows.names.iter().enumerate().filter(|(_, name)| words::margin(name).is_some()) {
        let name = loose(name);
        if let Some(place) = free.iter().position(|(_, other)| *other == name) {
            pairs.push((row, free.remove(place).0));
        }
    }
    pairs
}

/// Drops a last row or column that sums the others, if it has no name or none that the other axis knows.
fn drop_unnamed_totals(
    rows: &Side,
    columns: &Side,
    down: &mut Vec<usize>,
    across: &mut Vec<usize>,
    notes: &mut Vec<Note>,
) {
    let (Some((&row, upper)), Some((&column, left))) = (down.split_last(), across.split_last()) else { return };
    let has_counts = upper.iter().any(|&row| (rows.cell)(row, column) > 0.0)
        || left.iter().any(|&column| (rows.cell)(row, column) > 0.0);
    let mut row_sums = has_counts && upper.len() > 1 && rows.sums(row, upper, across) == across.len();
    let mut column_sums = has_counts && left.len() > 1 && columns.sums(column, left, down) == down.len();
    if rows.names.is_empty() || columns.names.is_empty() {
        row_sums &= upper.len() == across.len() - usize::from(column_sums);
        column_sums &= left.len() == down.len() - usize::from(row_sums);
    } else if row_sums && column_sums && rows.names[row] == columns.names[column] && !rows.names[row].is_empty() {
        let message = format!("{} is read as a class, but equals the sum of the others.", quoted(&rows.names[row]));
        return notes.push(Note::warning("perhaps-totals", message));
    } else {
        row_sums &= rows.is_stranger(row, columns);
        column_sums &= columns.is_stranger(column, rows);
    }
    for (is_total, lines, line) in [(row_sums, down, "row"), (column_sums, across, "column")] {
        if is_total {
            lines.pop();
            notes.push(Note::warning(
                "unnamed-totals",
                format!("The last {line} sums the others, so it is read as totals."),
            ));
        }
    }
}

fn is_close(printed: f64, sum: f64, cells: usize) -> bool {
    let rounding =
        if printed.fract() == 0.0 && sum.fract() == 0.0 { 0.0 } else { 0.002 * cells as f64 * printed.abs() };
    (printed - sum).abs() <= rounding.min(0.02 * printed.abs())
}

impl Side<'_> {
    /// The lines whose names are no margin words, and those that stand among such lines as classes do.
    fn plain_classes(&self, other: &Side) -> Vec<usize> {
        if self.names.is_empty() {
            return (0..self.length).collect();
        }
        let (known, partners) = (Names::of(other.names, loose), 0..other.length);
        let is_shared = |line: usize| known.find(&loose(&self.names[line])).is_some();
        let is_word = |line: usize| words::margin(&self.names[line]).is_some();
        let last_shared = (0..self.length).rfind(|&line| !is_word(line) && is_shared(line));
        let first_shared = (0..self.length).find(|&line| !is_word(line) && is_shared(line));
        let first_total = (last_shared.unwrap_or(0)..self.length)
            .find(|&line| words::margin(&self.names[line]) == Some(Margin::Total));
        let shared: Vec<usize> =
            partners.filter(|&line| other.names.get(line).is_some_and(|name| words::margin(name).is_none())).collect();
        let counts_are_whole = last_shared.is_some_and(|line| self.is_whole(line, &shared));
        let is_class = |&line: &usize| {
            if is_word(line) {
                // "Server error" between two classes is one that the other axis lacks.
                let is_inside = first_shared < Some(line) && Some(line) < last_shared;
                !is_shared(line)
                    && (is_inside
                        || other.names.is_empty()
                            && line < other.length
                            && self.length == other.length
                            && line + 1 < self.length
                            && !is_word(self.length - 1))
                    && self.is_whole(line, &shared)
            } else {
                is_shared(line)
                    || last_shared.is_none()
                    || first_total
                        .is_none_or(|total| line < total || is_shared(total) && !self.is_sum_of_earlier(total, &shared))
                        && (!counts_are_whole
                            || Some(line) < last_shared
                            || self.is_whole(line, &shared)
                            || !self.holds_rates(line, &shared))
            }
        };
        (0..self.length).filter(is_class).collect()
    }

    fn is_sum_of_earlier(&self, line: usize, across: &[usize]) -> bool {
        self.sums(line, &(0..line).collect::<Vec<_>>(), across) > 0
    }

    fn is_stranger(&self, line: usize, other: &Side) -> bool {
        self.names[line].is_empty() || Names::of(other.names, loose).find(&loose(&self.names[line])).is_none()
    }

    /// Whether a later line has the same name. It is then the total, and this one a class.
    fn ends_in_total(&self, line: usize) -> bool {
        let last = self.length - 1;
        let earlier: Vec<usize> = (0..last).collect();
        line < last && words::margin(&self.names[last]) == Some(Margin::Total) && self.sums(last, &earlier, &[0]) == 1
    }

    fn has_total_before(&self, line: usize, classes: &[usize]) -> bool {
        (0..line)
            .any(|earlier| !classes.contains(&earlier) && words::margin(&self.names[earlier]) == Some(Margin::Total))
    }

    fn is_whole(&self, line: usize, across: &[usize]) -> bool {
        across.iter().map(|&other| (self.cell)(line, other)).all(|value| value.is_nan() || value.fract() == 0.0)
    }

    fn holds_rates(&self, line: usize, across: &[usize]) -> bool {
        across.iter().map(|&other| (self.cell)(line, other)).all(|value| value.is_nan() || value <= 100.0)
    }

    fn sum(&self, lines: &[usize], other: usize) -> f64 {
        lines.iter().map(|&line| (self.cell)(line, other)).filter(|value| !value.is_nan()).sum()
    }

    /// In how many places `line` is the sum of `lines`.
    fn sums(&self, line: usize, lines: &[usize], across: &[usize]) -> usize {
        across.iter().filter(|&&other| is_close((self.cell)(line, other), self.sum(lines, other), lines.len())).count()
    }

    /// Whether `line` is nowhere less than one of `lines`.
    fn bounds(&self, line: usize, lines: &[usize], across: &[usize]) -> bool {
        across.iter().all(|&other| !lines.iter().any(|&class| (self.cell)(class, other) > (self.cell)(line, other)))
    }

    fn margins(&self, classes: &[usize]) -> Vec<(usize, Margin)> {
        let outside = (0..self.names.len()).filter(|line| classes.binary_search(line).is_err());
        outside.filter_map(|line| Some((line, words::margin(&self.names[line])?))).collect()
    }

    fn wrong_total(&self, other: &Side, classes: &[usize], across: &[usize], kind: &str) -> Option<Note> {
        let (total, _) = self.margins(classes).into_iter().find(|(_, margin)| *margin == Margin::Total)?;
        across.iter().find_map(|&line| {
            let (printed, sum) = ((self.cell)(total, line), self.sum(classes, line));
            let name = other.names.get(line).map_or_else(|| (line + 1).to_string(), |name| quoted(name));
            let message = format!(
                "The total of {kind} {name} is printed as {}, but its cells sum to {}.",
                count(printed),
                count(sum)
            );
            (!printed.is_nan() && !is_close(printed, sum, classes.len())).then(|| Note::warning("wrong-total", message))
        })
    }

    /// What the rates in this side's margins say that the lines of the other side are.
    ///
    /// A recall beside each row makes the rows actual, but only if it was worked out along them.
    fn signs<'a>(&'a self, other: &Side, classes: &[usize], across: &[usize]) -> Vec<(Role, &'a str)> {
        let mut signs = Vec::new();
        for (line, margin) in self.margins(classes) {
            let Margin::Along(role) = margin else { continue };
            let own_names: Vec<String> = classes.iter().map(|&class| loose(&self.names[class])).collect();
            let (mut along, mut against) = (0, 0);
            for (place, &class) in across.iter().enumerate() {
                let name = other.names.get(class).map(|name| loose(name));
                let by_name = own_names.iter().position(|own| Some(own) == name.as_ref());
                let Some(&partner) = classes.get(by_name.unwrap_or(place)) else { continue };
                let (printed, right) = ((self.cell)(line, class), (self.cell)(partner, class));
                let miss = |total: f64| {
                    let rate = right / total;
                    let guesses = [rate, 1.0 - rate, rate * 100.0, 100.0 - rate * 100.0, total];
                    guesses.iter().fold(f64::MAX, |least, guess| least.min((guess - printed).abs() / printed.max(1.0)))
                };
                let (own, crossed) = (miss(self.sum(classes, class)), miss(other.sum(across, partner)));
                along += usize::from(own < 0.011 && own <= crossed);
                against += usize::from(crossed < 0.011 && crossed < own);
            }
            if along.max(against) * 2 > across.len() {
                signs.push((if along > against { role } else { role.other() }, self.names[line].as_str()));
            }
        }
        signs
    }
}

/// Warns of a list of lists whose last row and column sum the others. Arrays seldom carry totals.
pub(super) fn perhaps_totals(counts: &[Vec<f64>]) -> Option<Note> {
    let found = find(&[], &[], counts);
    (found.rows.len() < counts.len() && found.rows.len() == found.columns.len()).then(|| {
        Note::warning("perhaps-totals", "The last class equals the sum of the others. If it is totals, remove it.")
    })
}
