//! Scored samples of two classes, which give a matrix at any threshold.

use super::{Matrix, Outcomes};
use crate::Error;

/// Finite scores, sorted from low to high. A higher score means "more likely positive".
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Scores {
    /// The negative class, then the positive one.
    classes: [String; 2],
    negatives: Vec<f64>,
    positives: Vec<f64>,
}

impl Scores {
    /// The index of the positive class in [`Self::matrix_at`].
    pub(crate) const POSITIVE: usize = 1;

    pub(crate) fn new(classes: [String; 2], mut negatives: Vec<f64>, mut positives: Vec<f64>) -> Result<Self, Error> {
        super::check_names(&classes)?;
        if !negatives.iter().chain(&positives).all(|score| score.is_finite()) {
            return Err(Error::new("not-a-number", "A score must be a finite number."));
        }
        for scores in [&mut negatives, &mut positives] {
            scores.sort_unstable_by(f64::total_cmp);
        }
        Ok(Self { classes, negatives, positives })
    }

    pub(crate) fn negatives(&self) -> &[f64] {
        &self.negatives
    }

    pub(crate) fn positives(&self) -> &[f64] {
        &self.positives
    }

    /// The lowest and the highest score.
    pub(crate) fn range(&self) -> (f64, f64) {
        let ends = [&self.negatives, &self.positives]
            .into_iter()
            .flat_map(|scores| scores.first().into_iter().chain(scores.last()));
        ends.map(|&score| (score, score)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0))
    }

    pub(crate) fn are_probabilities(&self) -> bool {
        let (lowest, highest) = self.range();
        lowest >= 0.0 && highest <= 1.0
    }

    /// 0.5 for probabilities, 0 for scores of both signs (margins, logits), else the middle of the range.
    pub(crate) fn starting_threshold(&self) -> f64 {
        let (lowest, highest) = self.range();
        if self.are_probabilities() {
            0.5
        } else if lowest < 0.0 && highest > 0.0 {
            0.0
        } else {
            f64::midpoint(lowest, highest)
        }
    }

    /// A score equal to the threshold is called positive.
    pub(crate) fn outcomes_at(&self, threshold: f64) -> Outcomes {
        let below = |scores: &[f64]| scores.partition_point(|&score| score < threshold) as f64;
        let (tn, fn_) = (below(&self.negatives), below(&self.positives));
        Outcomes { tp: self.positives.len() as f64 - fn_, fp: self.negatives.len() as f64 - tn, fn_, tn }
    }

    /// `[[TN, FP], [FN, TP]]`.
    pub(crate) fn matrix_at(&self, threshold: f64) -> Matrix {
        let Outcomes { tp, fp, fn_, tn } = self.outcomes_at(threshold);
        Matrix::assemble(self.classes.to_vec().into(), vec![vec![tn, fp], vec![fn_, tp]])
    }
}
