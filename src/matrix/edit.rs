//! Changed versions of a matrix. Each is as valid as the original.

use std::rc::Rc;

use super::{Errors, Matrix, Row, check_count, check_names};
use crate::Error;

impl Matrix {
    pub(crate) fn with_count(&self, actual: usize, predicted: usize, count: f64) -> Result<Self, Error> {
        check_count(count)?;
        let mut cells = self.row(actual).to_vec();
        cells[predicted] = count;
        let mut rows = self.rows.clone();
        rows[actual] = Row::new(actual, cells);

        // Summed afresh: adding the difference would let rounding errors pile up over many edits.
        let mut column = Errors::default();
        for (_, row) in rows.iter().enumerate().filter(|(class, _)| *class != predicted) {
            column.add(row.cells[predicted]);
        }
        let mut columns = self.columns.clone();
        columns[predicted] = column;
        Self::summed(self.classes.clone(), rows, columns).within_total()
    }

    pub(crate) fn with_name(&self, class: usize, name: &str) -> Result<Self, Error> {
        let mut classes = self.classes.to_vec();
        name.clone_into(&mut classes[class]);
        check_names(&classes)?;
        Ok(Self { classes: Rc::new(classes), ..self.clone() })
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

    pub(crate) fn column(&self, predicted: usize) -> Vec<f64> {
        self.rows.iter().map(|row| row.cells[predicted]).collect()
    }

    pub(crate) fn transposed(&self) -> Self {
        Self::assemble(self.classes.clone(), (0..self.size()).map(|class| self.column(class)).collect())
    }

    pub(crate) fn cleared(&self) -> Self {
        Self::assemble(self.classes.clone(), vec![vec![0.0; self.size()]; self.size()])
    }
}
