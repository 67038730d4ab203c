//! The variance of an AUC, and the test of the difference of two, by the method in Biometrics 44, 837 (1988).
//!
//! A sample's *placement* is the share of the other class that it is in the right order with, a tie counting half. The
//! AUC is the mean placement in either class, so its variance follows from theirs.

use super::sweep::Sweep;
use crate::metrics::comparison::Spread;
use crate::metrics::distributions::{normal_p, normal_quantile};
use crate::model::matrix::Scores;

/// An AUC, or the difference of two.
#[derive(Debug, Clone, Copy)]
pub(super) struct AucEstimate {
    pub(super) value: f64,
    pub(super) variance: f64,
}

impl AucEstimate {
    /// None unless each class has two samples.
    pub(super) fn of(sweep: &Sweep) -> Option<Self> {
        let (positives, negatives) = (sweep.positives, sweep.negatives);
        let value = sweep.auc().filter(|_| positives.min(negatives) > 1.0)?;
        let mut squares = [0.0; 2];
        for position in 1..=sweep.len() {
            let (now, [new_positives, new_negatives]) = (sweep.outcomes(position), sweep.gains(position));
            squares[0] += new_positives * ((now.tn + new_negatives / 2.0) / negatives - value).powi(2);
            squares[1] += new_negatives * ((now.tp - new_positives / 2.0) / positives - value).powi(2);
        }
        let variance = squares[0] / (positives - 1.0) / positives + squares[1] / (negatives - 1.0) / negatives;
        Some(Self { value, variance })
    }

    /// The second's AUC less the first's, on the rows that both have scored. A row is whether it is a positive, and its
    /// score, which is NaN if it has none. High scores stand for the positive class.
    pub(super) fn paired_difference(rows: [&[(bool, f64)]; 2]) -> Option<Self> {
        let shared: Vec<usize> = (0..rows[0].len()).filter(|&row| rows.iter().all(|it| !it[row].1.is_nan())).collect();
        let [first, second] = rows.map(|rows| placements(&shared.iter().map(|&row| rows[row]).collect::<Vec<_>>()));
        let of_class = |class: usize| {
            let differences: Vec<f64> = second[class].iter().zip(&first[class]).map(|(b, a)| b - a).collect();
            Spread::of(&differences).map(|it| (it.mean, it.deviation.powi(2) / differences.len() as f64))
        };
        let ((value, of_negatives), (_, of_positives)) = (of_class(0)?, of_class(1)?);
        Some(Self { value, variance: of_negatives + of_positives })
    }

    /// This one less another, where the two have different samples.
    pub(super) fn independent_difference(self, other: Self) -> Self {
        Self { value: self.value - other.value, variance: self.variance + other.variance }
    }

    /// None where the samples show no variation, as with an AUC of 1. `least` is the lowest possible value.
    pub(super) fn interval(self, confidence: f64, least: f64) -> Option<(f64, f64)> {
        let reach = normal_quantile(confidence) * self.variance.sqrt();
        (reach > 1e-12).then(|| ((self.value - reach).max(least), (self.value + reach).min(1.0)))
    }

    /// Of a difference.
    pub(super) fn p(self) -> Option<f64> {
        (self.variance > 1e-24).then(|| normal_p(self.value / self.variance.sqrt()))
    }
}

/// Of the negatives and of the positives, each in the order of the rows.
fn placements(rows: &[(bool, f64)]) -> [Vec<f64>; 2] {
    let of = |wanted: bool| rows.iter().filter(move |row| row.0 == wanted).map(|row| row.1);
    let sorted = Scores::new(of(false).collect(), of(true).collect());
    let share_below = |others: &[f64], score: f64| {
        let (below, not_above) = (others.partition_point(|&it| it < score), others.partition_point(|&it| it <= score));
        (below + not_above) as f64 / 2.0 / others.len() as f64
    };
    [
        of(false).map(|score| 1.0 - share_below(sorted.positives(), score)).collect(),
        of(true).map(|score| share_below(sorted.negatives(), score)).collect(),
    ]
}
