//! What happens to scored samples as the threshold moves past each of them.

use super::axis::ScoreAxis;
use crate::model::matrix::{Outcomes, Scores};

/// The distinct scores, from the one that is predicted positive first. A *position* is how many of them the threshold
/// has passed, so it goes from 0 to [`Self::len`].
pub(super) struct Sweep {
    steps: Vec<Step>,
    pub(super) positives: f64,
    pub(super) negatives: f64,
    /// Whether the positive class is that of the low scores.
    pub(super) is_low_positive: bool,
    pub(super) is_of_ranks: bool,
    /// A threshold above every score.
    beyond: f64,
}

/// A score, and the samples that are predicted positive once the threshold has passed it.
#[derive(Clone, Copy)]
struct Step {
    score: f64,
    tp: u32,
    fp: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum CurveKind {
    Roc,
    PrecisionRecall,
}

/// A curve without the points that lie too close together to be seen. Each point has its position.
pub(super) struct Curve {
    kind: CurveKind,
    points: Vec<((f64, f64), usize)>,
    /// AUC, or average precision.
    pub(super) area: Option<f64>,
}

impl Sweep {
    pub(super) fn new(scores: &Scores, is_low_positive: bool) -> Self {
        let (low, high) = (scores.negatives(), scores.positives());
        let (positives, negatives) = if is_low_positive { (low, high) } else { (high, low) };
        // With this sign, the next score is always the lowest that is left.
        let sign = if is_low_positive { 1.0 } else { -1.0 };
        let next = |scores: &[f64], taken: usize| match scores.len().checked_sub(taken + 1) {
            Some(from_end) => sign * scores[if is_low_positive { taken } else { from_end }],
            None => f64::INFINITY,
        };
        let (mut steps, mut tp, mut fp) = (Vec::new(), 0, 0);
        let (mut positive, mut negative) = (next(positives, 0), next(negatives, 0));
        loop {
            let score = if positive < negative { positive } else { negative };
            if score > scores.last_rank.unwrap_or(f64::MAX) {
                break;
            }
            while positive == score {
                tp += 1;
                positive = next(positives, tp);
            }
            while negative == score {
                fp += 1;
                negative = next(negatives, fp);
            }
            steps.push(Step { score: sign * score + 0.0, tp: tp as u32, fp: fp as u32 });
        }
        let axis = ScoreAxis::new(scores);
        Self {
            steps,
            positives: positives.len() as f64,
            negatives: negatives.len() as f64,
            is_low_positive,
            is_of_ranks: scores.last_rank.is_some(),
            beyond: axis.at_step(axis.steps() + f64::from(axis.high <= scores.range().1)),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    /// The last score that was passed. The position must not be 0.
    pub(super) fn score(&self, position: usize) -> f64 {
        self.steps[position - 1].score
    }

    pub(super) fn outcomes(&self, position: usize) -> Outcomes {
        let (tp, fp) = if position == 0 { (0, 0) } else { (self.steps[position - 1].tp, self.steps[position - 1].fp) };
        let (tp, fp) = (f64::from(tp), f64::from(fp));
        Outcomes { tp, fp, fn_: self.positives - tp, tn: self.negatives - fp }
    }

    /// How many positives and how many negatives have the last score that was passed.
    pub(super) fn gains(&self, position: usize) -> [f64; 2] {
        let (before, now) = (self.outcomes(position - 1), self.outcomes(position));
        [now.tp - before.tp, now.fp - before.fp]
    }

    pub(super) fn position(&self, threshold: f64) -> usize {
        self.steps.partition_point(|step| (step.score >= threshold) != self.is_low_positive)
    }

    /// The highest threshold that has this position, unless that is one above all scores.
    pub(super) fn threshold(&self, position: usize) -> f64 {
        if self.is_of_ranks {
            return if position == 0 { 0.5 } else { self.score(position) + 0.5 };
        }
        let step = if self.is_low_positive { Some(position) } else { position.checked_sub(1) };
        step.and_then(|step| self.steps.get(step)).map_or(self.beyond, |step| step.score)
    }

    /// A threshold that has this position, with two decimals if it can.
    pub(super) fn round_threshold(&self, position: usize) -> f64 {
        let at_most = self.threshold(position);
        let rounded = (2..16).map(|decimals| (at_most * 10f64.powi(decimals)).floor() / 10f64.powi(decimals));
        rounded.into_iter().find(|&it| it <= at_most && self.position(it) == position).unwrap_or(at_most)
    }

    /// A ranked list that lacks some relevant results has no ROC curve, since its negatives are not all known.
    pub(super) fn is_whole(&self) -> bool {
        self.outcomes(self.len()).fn_ == 0.0
    }

    /// Of all pairs of a positive and a negative: those in which the positive comes first, and the tied ones.
    pub(super) fn pairs(&self) -> [f64; 2] {
        let (mut ordered, mut tied, mut before) = (0.0, 0.0, Step { score: 0.0, tp: 0, fp: 0 });
        for &step in &self.steps {
            let negatives = f64::from(step.fp - before.fp);
            ordered += negatives * f64::from(before.tp);
            tied += negatives * f64::from(step.tp - before.tp);
            before = step;
        }
        [ordered, tied]
    }

    pub(super) fn auc(&self) -> Option<f64> {
        let (all, [ordered, tied]) = (self.positives * self.negatives, self.pairs());
        (all > 0.0 && self.is_whole()).then(|| (ordered + tied / 2.0) / all)
    }

    /// The mean, over all positives, of the precision at which each is found.
    pub(super) fn average_precision(&self) -> Option<f64> {
        let (mut sum, mut found) = (0.0, 0);
        for &Step { tp, fp, .. } in &self.steps {
            sum += f64::from(tp - found) * f64::from(tp) / f64::from(tp + fp);
            found = tp;
        }
        (self.positives > 0.0).then(|| sum / self.positives)
    }

    pub(super) fn best_f1(&self) -> usize {
        self.lowest(|it| if it.tp > 0.0 { (it.fp + it.fn_) / it.tp } else { f64::INFINITY })
    }

    /// `costs` has what one sample of each outcome costs.
    pub(super) fn cheapest(&self, costs: Outcomes) -> usize {
        self.lowest(|it| it.tp * costs.tp + it.fp * costs.fp + it.fn_ * costs.fn_ + it.tn * costs.tn)
    }

    /// The first position with the lowest loss.
    fn lowest(&self, loss: impl Fn(Outcomes) -> f64) -> usize {
        let mut best = (0, loss(self.outcomes(0)));
        for position in 1..=self.len() {
            let own = loss(self.outcomes(position));
            best = if own < best.1 { (position, own) } else { best };
        }
        best.0
    }

    pub(super) fn curve(&self, kind: CurveKind) -> Curve {
        const UNSEEN: f64 = 0.002;
        let mut points: Vec<((f64, f64), usize)> = Vec::new();
        for position in 0..=self.len() {
            let Some((x, y)) = kind.point(self.outcomes(position)) else { continue };
            let is_apart = points.last().is_none_or(|(last, _)| (x - last.0).abs() + (y - last.1).abs() > UNSEEN);
            if is_apart || position == self.len() {
                points.push(((x, y), position));
            }
        }
        let area = if kind == CurveKind::Roc { self.auc() } else { self.average_precision() };
        Curve { kind, points, area }
    }
}

impl CurveKind {
    /// The false positive rate and recall, or recall and precision.
    pub(super) fn point(self, Outcomes { tp, fp, fn_, tn }: Outcomes) -> Option<(f64, f64)> {
        let [across, up] = if self == Self::Roc { [(fp, tn), (tp, fn_)] } else { [(tp, fn_), (tp, fp)] };
        let (x, y) = (across.0 / (across.0 + across.1), up.0 / (up.0 + up.1));
        (!x.is_nan() && !y.is_nan()).then_some((x, y))
    }
}

impl Curve {
    /// The corners of the line. A gain in recall is drawn at the precision that it is made with, so that the area
    /// under the line is the average precision.
    pub(super) fn line(&self) -> Vec<(f64, f64)> {
        let mut line: Vec<(f64, f64)> = Vec::new();
        for &((x, y), _) in &self.points {
            let recall_before = line.last().map_or(0.0, |last| last.0);
            line.extend((self.kind == CurveKind::PrecisionRecall).then_some((recall_before, y)));
            line.push((x, y));
        }
        line
    }

    /// The position of the point that is nearest.
    pub(super) fn nearest(&self, (x, y): (f64, f64)) -> Option<usize> {
        let distance = |((own_x, own_y), _): &&((f64, f64), usize)| (own_x - x).hypot(own_y - y);
        self.points.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|(_, position)| *position)
    }
}
