//! The validated matrix: rows are actual classes and columns predicted ones.
//!
//! Rows are shared between versions of a matrix, and every sum that a metric needs is kept with
//! them, so changing one cell costs one row and one column, never the whole grid.

mod caption;
mod caveat;
mod columns;
mod edit;
mod rows;
mod scores;
mod unmerged;

use std::collections::HashSet;
use std::rc::Rc;

use super::error::ErrorKind;
use crate::Error;

pub(crate) use caption::Caption;
pub(crate) use caveat::Caveat;
pub(crate) use columns::{BETWEEN_CELLS, CHUNK, Cells, Column, Tags};
pub(crate) use rows::{ClassId, Rows, ScoreColumn};
pub(crate) use scores::Scores;
pub(crate) use unmerged::Unmerged;

pub(crate) const MAX_CLASSES: usize = 2_000;
/// In letters: of one name, and of all together.
pub(crate) const MAX_NAME_LENGTH: usize = 10_000;
pub(crate) const MAX_NAMES_LENGTH: usize = 1_000_000;
/// 2^53: past it a float cannot hold every whole number.
pub(crate) const MAX_TOTAL: f64 = 9_007_199_254_740_992.0;

/// Class names and their counts, `counts[actual][predicted]`. It is always valid.
#[derive(Debug, Clone, PartialEq)]
pub struct Matrix {
    classes: Rc<Vec<String>>,
    rows: Vec<Rc<SharedRow>>,
    columns: Vec<Errors>,
    correct: f64,
    wrong: Errors,
}

#[derive(Debug, PartialEq)]
struct SharedRow {
    cells: Vec<f64>,
    errors: Errors,
    commonest_error: Option<usize>,
    fractional: bool,
}

/// The cells off the diagonal. They are summed apart from it, and the filled ones counted,
/// so that "no errors" is exactly zero with fractional counts too.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Errors {
    sum: f64,
    filled: usize,
}

/// The four outcomes with one class as the positive and all others together as the negative.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Outcomes {
    pub(crate) tp: f64,
    pub(crate) fp: f64,
    pub(crate) fn_: f64,
    pub(crate) tn: f64,
}

/// What a sample counts as, for a given positive class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    TruePositive,
    FalsePositive,
    FalseNegative,
    TrueNegative,
}

impl Outcome {
    pub(crate) fn new(actual: usize, predicted: usize, positive: usize) -> Self {
        match (actual == positive, predicted == positive) {
            (true, true) => Self::TruePositive,
            (false, true) => Self::FalsePositive,
            (true, false) => Self::FalseNegative,
            (false, false) => Self::TrueNegative,
        }
    }
}

impl Outcomes {
    /// Of two classes, with the other one as the positive.
    pub(crate) fn of_other(self) -> Self {
        Self { tp: self.tn, fp: self.fn_, fn_: self.fp, tn: self.tp }
    }
}

impl Errors {
    fn add(&mut self, count: f64) {
        self.sum += count;
        self.filled += usize::from(count > 0.0);
    }
}

impl SharedRow {
    fn new(class: usize, mut cells: Vec<f64>) -> Rc<Self> {
        let (mut errors, mut commonest_error, mut most) = (Errors::default(), None, 0.0);
        let mut fractional = false;
        for (column, cell) in cells.iter_mut().enumerate() {
            // A negative zero would print with its sign.
            *cell = cell.abs();
            fractional |= cell.fract() != 0.0;
            if column != class {
                errors.add(*cell);
                if *cell > most {
                    (commonest_error, most) = (Some(column), *cell);
                }
            }
        }
        Rc::new(Self { cells, errors, commonest_error, fractional })
    }
}

impl Matrix {
    /// # Errors
    /// Unless there are 1 to 2,000 unique, non-blank names, of at most 10,000 letters each and a
    /// million together, with a square of counts that are finite, not negative, and add up to at most 2^53.
    pub fn new(classes: Vec<String>, counts: Vec<Vec<f64>>) -> Result<Self, Error> {
        let size = classes.len();
        check_size(size)?;
        check_names(&classes)?;
        if counts.len() != size || counts.iter().any(|row| row.len() != size) {
            return Err(Error::new(ErrorKind::NotSquare, message!(not_square, size)));
        }
        for (row, cells) in counts.iter().enumerate() {
            for (column, &count) in cells.iter().enumerate() {
                check_count(count).map_err(|error| {
                    Error::new(error.kind, message!(in_cell, row = row + 1, column = column + 1, cause = error.cause))
                })?;
            }
        }
        Self::assemble(Rc::new(classes), counts).within_total()
    }

    /// The class names, in the order of the rows and of the columns.
    #[must_use]
    pub fn classes(&self) -> &[String] {
        &self.classes
    }

    /// A copy of the counts, `counts[actual][predicted]`.
    #[must_use]
    pub fn counts(&self) -> Vec<Vec<f64>> {
        self.rows.iter().map(|row| row.cells.clone()).collect()
    }

    /// What a class is called until someone names it. It is data, as links and exports have it, and so in no language.
    pub(crate) fn default_name(index: usize) -> String {
        format!("Class {index}")
    }

    /// The same allocation for as long as no name changes.
    pub(crate) fn shared_classes(&self) -> Rc<Vec<String>> {
        self.classes.clone()
    }

    pub(crate) fn size(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn name(&self, class: usize) -> &str {
        &self.classes[class]
    }

    pub(crate) fn is_unnamed(&self) -> bool {
        (0..self.size()).all(|class| self.name(class) == Self::default_name(class))
    }

    pub(crate) fn class_named(&self, name: &str) -> Option<usize> {
        self.classes.iter().position(|class| class == name)
    }

    pub(crate) fn row(&self, actual: usize) -> &[f64] {
        &self.rows[actual].cells
    }

    pub(crate) fn count(&self, actual: usize, predicted: usize) -> f64 {
        self.rows[actual].cells[predicted]
    }

    pub(crate) fn row_total(&self, actual: usize) -> f64 {
        self.count(actual, actual) + self.rows[actual].errors.sum
    }

    pub(crate) fn column_total(&self, predicted: usize) -> f64 {
        self.count(predicted, predicted) + self.columns[predicted].sum
    }

    /// The sum of the diagonal.
    pub(crate) fn correct(&self) -> f64 {
        self.correct
    }

    pub(crate) fn wrong(&self) -> f64 {
        self.wrong.sum
    }

    /// How many cells off the diagonal are not zero.
    pub(crate) fn filled_errors(&self) -> usize {
        self.wrong.filled
    }

    pub(crate) fn total(&self) -> f64 {
        self.correct + self.wrong.sum
    }

    pub(crate) fn has_fractions(&self) -> bool {
        self.rows.iter().any(|row| row.fractional)
    }

    /// The class that this one is most often taken for.
    pub(crate) fn commonest_error(&self, actual: usize) -> Option<usize> {
        self.rows[actual].commonest_error
    }

    pub(crate) fn outcomes(&self, positive: usize) -> Outcomes {
        let tp = self.count(positive, positive);
        let tn = self.correct - tp + self.mixed_up_without(positive);
        Outcomes { tp, fp: self.columns[positive].sum, fn_: self.rows[positive].errors.sum, tn }
    }

    /// The errors that do not involve this class.
    pub(crate) fn mixed_up_without(&self, class: usize) -> f64 {
        let (missed, false_alarms) = (self.rows[class].errors, self.columns[class]);
        if self.wrong.filled == missed.filled + false_alarms.filled {
            0.0
        } else {
            (self.wrong.sum - missed.sum - false_alarms.sum).max(0.0)
        }
    }

    fn assemble(classes: Rc<Vec<String>>, counts: Vec<Vec<f64>>) -> Self {
        let rows: Vec<_> = counts.into_iter().enumerate().map(|(class, cells)| SharedRow::new(class, cells)).collect();
        let mut columns = vec![Errors::default(); rows.len()];
        for (actual, row) in rows.iter().enumerate() {
            for (predicted, &count) in row.cells.iter().enumerate() {
                if predicted != actual {
                    columns[predicted].add(count);
                }
            }
        }
        Self::summed(classes, rows, columns)
    }

    fn summed(classes: Rc<Vec<String>>, rows: Vec<Rc<SharedRow>>, columns: Vec<Errors>) -> Self {
        let (mut correct, mut wrong) = (0.0, Errors::default());
        for (class, row) in rows.iter().enumerate() {
            correct += row.cells[class];
            wrong.sum += row.errors.sum;
            wrong.filled += row.errors.filled;
        }
        Self { classes, rows, columns, correct, wrong }
    }

    fn within_total(self) -> Result<Self, Error> {
        // A float sum that lands on the limit may have been rounded down to it.
        let exact_total = || self.rows.iter().flat_map(|row| &row.cells).map(|&count| count as u64).sum::<u64>();
        if self.total() > MAX_TOTAL || (self.total() == MAX_TOTAL && exact_total() > MAX_TOTAL as u64) {
            return Err(Error::new(ErrorKind::TotalTooLarge, message!(total_too_large)));
        }
        Ok(self)
    }
}

pub(crate) fn check_size(classes: usize) -> Result<(), Error> {
    match classes {
        0 => Err(Error::new(ErrorKind::NoClasses, message!(no_classes))),
        1..=MAX_CLASSES => Ok(()),
        _ => Err(Error::new(ErrorKind::TooManyClasses, message!(too_many_classes, most = MAX_CLASSES))),
    }
}

pub(crate) fn names_too_long() -> Error {
    Error::new(ErrorKind::NameTooLong, message!(name_too_long, most = MAX_NAME_LENGTH))
}

fn check_names(classes: &[String]) -> Result<(), Error> {
    let (mut seen, mut letters) = (HashSet::new(), 0);
    for name in classes {
        let length = name.chars().take(MAX_NAME_LENGTH + 1).count();
        letters += length;
        if length > MAX_NAME_LENGTH || letters > MAX_NAMES_LENGTH {
            return Err(names_too_long());
        }
        if name.trim().is_empty() {
            return Err(Error::new(ErrorKind::EmptyName, message!(empty_name)));
        }
        if !seen.insert(name.as_str()) {
            let name = crate::util::format::isolated(name, 60);
            return Err(Error::new(ErrorKind::DuplicateName, message!(duplicate_name, name)));
        }
    }
    Ok(())
}

fn check_count(count: f64) -> Result<(), Error> {
    if !count.is_finite() {
        Err(Error::new(ErrorKind::NotANumber, message!(count_not_finite)))
    } else if count < 0.0 {
        Err(Error::new(ErrorKind::NegativeCount, message!(negative_count)))
    } else {
        Ok(())
    }
}

#[cfg(test)]
pub(crate) mod tests;
