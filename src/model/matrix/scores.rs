//! Scored samples of two classes, which give a matrix at any threshold.

use super::Outcomes;

/// Finite scores, sorted from low to high. High scores stand for the class that is called positive here.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Scores {
    negatives: Vec<f64>,
    positives: Vec<f64>,
    /// Set if they are ranks, so that the low ones are the good ones. What lies beyond it was not retrieved.
    pub(crate) last_rank: Option<f64>,
}

impl Scores {
    pub(crate) fn new(mut negatives: Vec<f64>, mut positives: Vec<f64>) -> Self {
        for scores in [&mut negatives, &mut positives] {
            scores.sort_unstable_by(f64::total_cmp);
        }
        Self { negatives, positives, last_rank: None }
    }

    /// With high scores standing for the other class.
    pub(crate) fn turned(&self) -> Self {
        Self { negatives: self.positives.clone(), positives: self.negatives.clone(), ..*self }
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

    /// 0.5 for probabilities, 0 for scores of both signs (margins, logits), 50 for percentages, else the middle of the range.
    /// Of a ranked list, all results count as retrieved.
    pub(crate) fn starting_threshold(&self) -> f64 {
        let (lowest, highest) = self.range();
        if let Some(last) = self.last_rank {
            last + 0.5
        } else if self.are_probabilities() {
            0.5
        } else if lowest < 0.0 && highest > 0.0 {
            0.0
        } else if lowest < 50.0 && (50.0..=100.0).contains(&highest) {
            50.0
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

    /// The counts of the negative and the positive class: `[[TN, FP], [FN, TP]]`.
    pub(crate) fn counts_at(&self, threshold: f64) -> Vec<Vec<f64>> {
        let Outcomes { tp, fp, fn_, tn } = self.outcomes_at(threshold);
        vec![vec![tn, fp], vec![fn_, tp]]
    }
}
