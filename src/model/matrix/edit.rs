//! Changed versions of a matrix. Each is as valid as the original.

use std::rc::Rc;

use super::{Errors, Matrix, SharedRow, check_count, check_names};
use crate::Error;

impl Matrix {
    pub(crate) fn with_count(&self, actual: usize, predicted: usize, count: f64) -> Result<Self, Error> {
        check_count(count)?;
        let mut cells = self.row(actual).to_vec();
        cells[predicted] = count;
        let mut rows = self.rows.clone();
        rows[actual] = SharedRow::new(actual, cells);

        // Summed afresh: adding the difference would let rounding errors pile up over many edits.
        let mut column = Errors::default();
        for (_, row) in rows.iter().enumerate().filter(|(class, _)| *class != predicted) {
            column.add(row.cells[predicted]);
        }
        let mut columns = self.columns.clone();
        columns[predicted] = column;
        Self::summed(self.classes.clone(), rows, columns).within_total()
    }

    pub(crate) fn with_names(&self, names: &[(usize, String)]) -> Result<Self, Error> {
        let mut classes = self.classes.to_vec();
        for (class, name) in names {
            classes[*class].clone_from(name);
        }
        check_names(&classes)?;
        Ok(Self { classes: Rc::new(classes), ..self.clone() })
    }

    /// With these names, unless they are not valid, as when two are alike. The old ones then stay.
    pub(crate) fn named(self, classes: Vec<String>) -> Self {
        if check_names(&classes).is_ok() { Self { classes: Rc::new(classes), ..self } } else { self }
    }

    #[cfg(test)]
    pub(crate) fn with_name(&self, class: usize, name: &str) -> Result<Self, Error> {
        self.with_names(&[(class, name.to_owned())])
    }

    /// The same classes, with each `(actual, predicted, count)` added to an empty grid.
    pub(crate) fn recounted(&self, cells: &mut dyn Iterator<Item = (usize, usize, f64)>) -> Self {
        let mut counts = vec![vec![0.0; self.size()]; self.size()];
        cells.for_each(|(actual, predicted, count)| counts[actual][predicted] += count);
        self.with_counts(counts)
    }

    /// For counts that are sums of valid ones.
    pub(crate) fn with_counts(&self, counts: Vec<Vec<f64>>) -> Self {
        Self::assemble(self.classes.clone(), counts)
    }

    /// Inserts a class. `row` and `column` are its counts in the new matrix.
    pub(crate) fn with_class(&self, class: usize, name: &str, row: &[f64], column: &[f64]) -> Result<Self, Error> {
        let (mut classes, mut counts) = (self.classes.to_vec(), self.counts());
        classes.insert(class, name.to_owned());
        counts.insert(class, row.to_vec());
        for (actual, cells) in counts.iter_mut().enumerate().filter(|(actual, _)| *actual != class) {
            cells.insert(class, column[actual]);
        }
        Self::new(classes, counts)
    }

    /// The classes in `order`, and no others.
    pub(crate) fn rearranged(&self, order: &[usize]) -> Result<Self, Error> {
        let classes = order.iter().map(|&class| self.name(class).to_owned()).collect();
        let row = |&actual: &usize| order.iter().map(|&predicted| self.count(actual, predicted)).collect();
        Self::new(classes, order.iter().map(row).collect())
    }

    /// Each class is added to the one that `into` gives for it, and only those that take themselves remain.
    pub(crate) fn merged(&self, into: &[usize]) -> Result<Self, Error> {
        let kept: Vec<usize> = (0..self.size()).filter(|&class| into[class] == class).collect();
        let places: Vec<usize> = into.iter().map(|class| kept.partition_point(|kept| kept < class)).collect();
        let mut counts = vec![vec![0.0; kept.len()]; kept.len()];
        for (actual, &row) in places.iter().enumerate() {
            for (count, &column) in self.row(actual).iter().zip(&places) {
                counts[row][column] += count;
            }
        }
        Self::new(kept.iter().map(|&class| self.name(class).to_owned()).collect(), counts)
    }

    /// From names and counts that were valid in other matrices. If two names are alike, all classes are numbered.
    pub(crate) fn from_parts(names: Vec<String>, counts: Vec<Vec<f64>>) -> Self {
        Self::assemble(Rc::new((0..names.len()).map(Self::default_name).collect()), counts).named(names)
    }

    pub(crate) fn empty(size: usize) -> Self {
        Self::assemble(Rc::new((0..size).map(Self::default_name).collect()), vec![vec![0.0; size]; size])
    }

    pub(crate) fn column(&self, predicted: usize) -> Vec<f64> {
        self.rows.iter().map(|row| row.cells[predicted]).collect()
    }

    pub(crate) fn transposed(&self) -> Self {
        Self::assemble(self.classes.clone(), (0..self.size()).map(|class| self.column(class)).collect())
    }

    pub(crate) fn cleared(&self) -> Self {
        self.recounted(&mut std::iter::empty())
    }
}
