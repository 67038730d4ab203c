//! What one sample costs in each cell of a matrix.

use super::matrix::Matrix;

/// The page takes costs for so many classes, which is as many as always fit a link.
pub(crate) const MAX_CLASSES_WITH_COSTS: usize = 50;
/// Of a cost, and of a gain.
pub(crate) const MAX_COST: f64 = 1e12;

/// By the actual and then the predicted class. A gain is negative, and None is a cost that nobody has given.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Costs(Vec<Vec<Option<f64>>>);

pub(crate) fn is_cost(number: f64) -> bool {
    number.abs() <= MAX_COST
}

impl Costs {
    /// None unless the rows make a square of costs.
    pub(crate) fn new(rows: Vec<Vec<Option<f64>>>) -> Option<Self> {
        let fits = |row: &Vec<Option<f64>>| row.len() == rows.len() && row.iter().flatten().all(|&cost| is_cost(cost));
        rows.iter().all(fits).then_some(Self(rows))
    }

    pub(crate) fn from_fn(size: usize, cost: &dyn Fn(usize, usize) -> Option<f64>) -> Self {
        Self((0..size).map(|actual| (0..size).map(|predicted| cost(actual, predicted)).collect()).collect())
    }

    /// As a link and JSON write them. `unknown` stands for a cost that is not given.
    pub(crate) fn written_rows(&self, unknown: &str) -> Vec<String> {
        let cell = |cost: &Option<f64>| cost.map_or_else(|| unknown.into(), crate::util::format::score);
        self.0.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(",")).collect()
    }

    pub(crate) fn size(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn get(&self, actual: usize, predicted: usize) -> Option<f64> {
        self.0[actual][predicted]
    }

    pub(crate) fn transposed(&self) -> Self {
        Self::from_fn(self.size(), &|actual, predicted| self.get(predicted, actual))
    }

    /// The cost of so many samples in a cell. An empty cell needs no cost.
    pub(crate) fn of_samples(&self, samples: f64, actual: usize, predicted: usize) -> Option<f64> {
        if samples == 0.0 { Some(0.0) } else { Some(samples * self.get(actual, predicted)? + 0.0) }
    }

    pub(crate) fn total(&self, matrix: &Matrix) -> Option<f64> {
        let row = |actual| {
            let cell = |predicted| self.of_samples(matrix.count(actual, predicted), actual, predicted);
            (0..self.size()).map(cell).collect::<Option<Vec<f64>>>()
        };
        Some(net_sum(&(0..self.size()).map(row).collect::<Option<Vec<_>>>()?.concat()))
    }

    /// The class that is cheapest to give as the answer for every sample, and the total cost of that.
    pub(crate) fn cheapest_answer(&self, matrix: &Matrix) -> Option<(usize, f64)> {
        let total = |answer: usize| {
            let row = |actual| self.of_samples(matrix.row_total(actual), actual, answer);
            Some((answer, net_sum(&(0..self.size()).map(row).collect::<Option<Vec<_>>>()?)))
        };
        // A class that was just added, with no sample and no cost, is no answer yet.
        let is_new = |&class: &usize| {
            matrix.row_total(class) + matrix.column_total(class) == 0.0 && self.0.iter().all(|row| row[class].is_none())
        };
        let totals: Vec<(usize, f64)> =
            (0..self.size()).filter(|class| !is_new(class)).map(total).collect::<Option<_>>()?;
        totals.into_iter().reduce(|best, next| if next.1 < best.1 { next } else { best })
    }
}

/// Costs and gains that cancel give 0, and not what rounding leaves of them.
fn net_sum(amounts: &[f64]) -> f64 {
    let (net, gross) = amounts.iter().fold((0.0, 0.0), |(net, gross), amount| (net + amount, gross + amount.abs()));
    if net.abs() < gross * 1e-14 { 0.0 } else { net }
}
