//! Kappa with a cost for each disagreement, and its variance after Fleiss, Cohen and Everitt (1969).

use crate::model::matrix::Matrix;

/// What it costs to be some steps off, in the order of the classes.
#[derive(Clone, Copy)]
pub(super) enum Cost {
    Flat,
    Linear,
    Quadratic,
}

impl Cost {
    fn of(self, steps: f64) -> f64 {
        match self {
            Self::Flat => steps.min(1.0),
            Self::Linear => steps,
            Self::Quadratic => steps * steps,
        }
    }

    /// The mean cost of the samples.
    pub(super) fn observed(self, matrix: &Matrix) -> f64 {
        mean(matrix, |actual, predicted| self.of(actual.abs_diff(predicted) as f64))
    }

    /// The mean cost if the two axes were independent.
    pub(super) fn expected(self, matrix: &Matrix) -> f64 {
        let costs = self.against(&shares(matrix, Matrix::column_total));
        shares(matrix, Matrix::row_total).iter().zip(costs).map(|(share, cost)| share * cost).sum()
    }

    /// The cost by chance minus the observed one. Where they are equal it is 0, and not what rounding leaves.
    pub(super) fn saved(self, matrix: &Matrix) -> f64 {
        let expected = self.expected(matrix);
        let saved = expected - self.observed(matrix);
        if saved.abs() < expected * 1e-14 { 0.0 } else { saved }
    }

    pub(super) fn kappa_error(self, matrix: &Matrix) -> f64 {
        let (observed, expected) = (self.observed(matrix), self.expected(matrix));
        let [of_actual, of_predicted] =
            [Matrix::column_total, Matrix::row_total].map(|it| self.against(&shares(matrix, it)));
        let spread = mean(matrix, |actual, predicted| {
            let by_chance = (of_actual[actual] + of_predicted[predicted]) * observed / expected;
            (by_chance - self.of(actual.abs_diff(predicted) as f64) - observed).powi(2)
        });
        (spread / matrix.total()).sqrt() / expected
    }

    /// The mean cost of each class against these shares. One sweep each way only adds, and so keeps its digits.
    fn against(self, shares: &[f64]) -> Vec<f64> {
        let mut costs = vec![0.0; shares.len()];
        for is_backwards in [false, true] {
            let (mut passed, mut steps, mut squares) = (0.0, 0.0, 0.0);
            for place in 0..shares.len() {
                let class = if is_backwards { shares.len() - 1 - place } else { place };
                costs[class] += [passed, steps, squares][self as usize];
                passed += shares[class];
                squares += 2.0 * steps + passed;
                steps += passed;
            }
        }
        costs
    }
}

fn shares(matrix: &Matrix, total: fn(&Matrix, usize) -> f64) -> Vec<f64> {
    (0..matrix.size()).map(|class| total(matrix, class) / matrix.total()).collect()
}

fn mean(matrix: &Matrix, from_cell: impl Fn(usize, usize) -> f64) -> f64 {
    let mut sum = 0.0;
    for actual in 0..matrix.size() {
        for (predicted, &count) in matrix.row(actual).iter().enumerate() {
            if count > 0.0 {
                sum += count * from_cell(actual, predicted);
            }
        }
    }
    sum / matrix.total()
}
