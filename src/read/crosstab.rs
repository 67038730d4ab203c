//! Counts as the text laid them out, and the last steps from them to a reading.

use super::axes::Axes;
use super::names::{self, Matched};
use super::words::Role;
use super::{Found, Note, Reading, positive};
use crate::Error;
use crate::matrix::{Caveat, Matrix, check_size};

pub(super) struct Crosstab {
    /// Empty where the axis has no names.
    pub(super) rows: Vec<String>,
    pub(super) columns: Vec<String>,
    pub(super) counts: Vec<Vec<f64>>,
    pub(super) axes: Axes,
    /// The positive class, if the text names it.
    pub(super) positive: Option<String>,
    /// The caveats, if the text lists them. Otherwise they are worked out from the counts.
    pub(super) caveats: Option<Vec<Caveat>>,
    /// Whether the cells were written with `%`.
    pub(super) percentages: bool,
    /// Whether the classes have no order of their own.
    pub(super) unordered: bool,
    pub(super) notes: Vec<Note>,
}

impl Crosstab {
    pub(super) fn new(rows: Vec<String>, columns: Vec<String>, counts: Vec<Vec<f64>>, axes: Axes) -> Self {
        let notes = Vec::new();
        Self { rows, columns, counts, axes, positive: None, caveats: None, percentages: false, unordered: false, notes }
    }

    pub(super) fn found(self) -> Result<Option<Found>, Error> {
        self.reading().map(|reading| Some(Found::Matrix(reading)))
    }

    pub(super) fn reading(mut self) -> Result<Reading, Error> {
        let matrix = self.matrix()?;
        let classes = matrix.classes();
        let mut notes = vec![Note::summary(&matrix), self.axes.note()];
        let named = self.positive.as_ref().and_then(|name| positive::find(classes, name));
        let positive = named.unwrap_or_else(|| positive::guess(classes));
        if named.is_none() {
            notes.push(positive::guessed_note(classes, positive));
        }
        if matrix.size() == 1 {
            notes.push(Note::warning("one-class", "With one class, nothing can be confused."));
        }
        let caveats = self.caveats.take().unwrap_or_else(|| self.evident_caveats(&matrix));
        notes.append(&mut self.notes);
        notes.extend(caveats.iter().copied().map(Note::caveat));
        let positive = classes[positive].clone();
        Ok(Reading { orientation: self.axes.orientation(), matrix, positive, notes, caveats, scores: None })
    }

    fn matrix(&mut self) -> Result<Matrix, Error> {
        let shape = (self.counts.len(), self.counts.first().map_or(0, Vec::len));
        check_size(shape.0.max(shape.1))?;
        let turned = self.axes.rows() == Role::Predicted;
        let (actual, predicted) = if turned { (&self.columns, &self.rows) } else { (&self.rows, &self.columns) };
        let mut matched = names::match_up(actual, predicted, shape, &mut self.notes)?;
        if self.unordered {
            sort(&mut matched);
        }
        let Matched { classes, rows, columns } = matched;
        let mut counts = vec![vec![0.0; classes.len()]; classes.len()];
        for (row, cells) in std::mem::take(&mut self.counts).into_iter().enumerate() {
            for (column, count) in cells.into_iter().enumerate() {
                let (actual, predicted) = if turned { (column, row) } else { (row, column) };
                counts[rows[actual]][columns[predicted]] = count;
            }
        }
        Matrix::new(classes, counts)
    }

    fn evident_caveats(&mut self, matrix: &Matrix) -> Vec<Caveat> {
        let (mut caveats, size) = (Vec::new(), matrix.size());
        let by_row = |whole| sums_to(matrix, Matrix::row_total, whole);
        let by_column = |whole| sums_to(matrix, Matrix::column_total, whole);
        if matrix.has_fractions() || self.percentages {
            let (rows, columns) = (by_row(1.0) || by_row(100.0), by_column(1.0) || by_column(100.0));
            // Where both fit within the rounding, the closer one is meant.
            let closer = spread(matrix, Matrix::row_total) <= spread(matrix, Matrix::column_total) + 1e-9;
            if rows && (closer || !columns) {
                caveats.push(Caveat::RowShares);
            } else if columns {
                caveats.push(Caveat::ColumnShares);
            } else if self.percentages || (matrix.total() - 1.0).abs() < 0.02 {
                self.notes.push(Note::info("shares", "The cells are shares, so the number of samples is unknown."));
            }
        } else if size > 1 {
            for (total, class, metric) in
                [(Matrix::row_total as Total, "actual", "recall"), (Matrix::column_total, "predicted", "precision")]
            {
                if (0..size).all(|class| total(matrix, class) == 100.0) {
                    let message =
                        format!("Each {class} class sums to 100: if these are percentages, only {metric} holds.");
                    self.notes.push(Note::warning("perhaps-shares", message));
                    break;
                }
            }
        }
        if size > 1
            && (0..size).any(|class| matrix.count(class, class) == 0.0 && positive::is_background(matrix.name(class)))
        {
            caveats.push(Caveat::Background);
        }
        caveats
    }
}

type Total = fn(&Matrix, usize) -> f64;

fn filled_totals(matrix: &Matrix, total: Total) -> Vec<f64> {
    (0..matrix.size()).map(|class| total(matrix, class)).filter(|&sum| sum > 0.0).collect()
}

/// Allows for shares that were printed with two digits.
fn sums_to(matrix: &Matrix, total: Total, whole: f64) -> bool {
    let slack = (0.005 * matrix.size() as f64).min(0.06) + 1e-9;
    let totals = filled_totals(matrix, total);
    totals.len() > 1 && totals.iter().all(|sum| (sum / whole - 1.0).abs() <= slack)
}

fn spread(matrix: &Matrix, total: Total) -> f64 {
    let totals = filled_totals(matrix, total);
    totals.iter().fold(0.0, |most: f64, &sum| most.max(sum))
        - totals.iter().fold(f64::MAX, |least, &sum| least.min(sum))
}

/// Numbers by their value, then other names by their letters.
fn sort(matched: &mut Matched) {
    let key = |name: &String| {
        (
            name.parse::<f64>().ok().filter(|value| value.is_finite()).unwrap_or(f64::MAX),
            super::words::lowercase(name),
            name.clone(),
        )
    };
    let keys: Vec<_> = matched.classes.iter().map(key).collect();
    let mut order: Vec<usize> = Vec::new();
    for (class, key) in keys.iter().enumerate() {
        order.insert(order.partition_point(|&earlier| keys[earlier] < *key), class);
    }
    let mut places = vec![0; order.len()];
    for (place, &class) in order.iter().enumerate() {
        places[class] = place;
        matched.classes[place].clone_from(&keys[class].2);
    }
    for class in matched.rows.iter_mut().chain(&mut matched.columns) {
        *class = places[*class];
    }
}
