//! Questions on a short list of scores: a point of the ROC curve, and the area under it.

use super::drawing::Draft;
use super::{Exhibit, ExpectedAnswer, ExpectedNumber, Part, Question, Rule};
use crate::i18n::Value::{Exact, Percent};
use crate::model::matrix::{Outcomes, Scores};

impl Draft {
    /// From the highest score to the lowest, with no tie. Also the pairs of a positive and a negative that are in the
    /// right order, which are more than half of them and not all.
    fn scored_samples(&mut self, positives: usize, negatives: usize) -> Option<(Vec<(bool, f64)>, f64)> {
        let mut hundredths: Vec<u8> = (5..=98).collect();
        self.random.shuffle(&mut hundredths);
        hundredths.truncate(positives + negatives);
        hundredths.sort_unstable_by(|a, b| b.cmp(a));
        let mut classes: Vec<bool> = (0..hundredths.len()).map(|place| place < positives).collect();
        self.random.shuffle(&mut classes);
        let below = |place: usize| classes[place..].iter().filter(|is_positive| !**is_positive).count();
        let ordered: usize = (0..classes.len()).filter(|&place| classes[place]).map(below).sum();
        let samples = classes.iter().zip(hundredths).map(|(&class, score)| (class, f64::from(score) / 100.0)).collect();
        (positives * negatives * 11 / 20 + 1..positives * negatives)
            .contains(&ordered)
            .then_some((samples, ordered as f64))
    }

    /// It has no parts yet. Its matrix is that at the threshold.
    fn of_scores(&mut self, samples: Vec<(bool, f64)>, threshold: f64) -> Option<(Question, Scores)> {
        let of = |wanted: bool| samples.iter().filter(|it| it.0 == wanted).map(|it| it.1).collect();
        let scores = Scores::new(of(false), of(true));
        let question = self.of_two(scores.outcomes_at(threshold))?;
        Some((Question { exhibit: Exhibit::Scores(samples), ..question }.told(message!(scores_are_listed)), scores))
    }

    pub(super) fn roc_point(&mut self) -> Option<Question> {
        let positives = self.random.between(4, 6);
        let (samples, _) = self.scored_samples(positives, 10 - positives)?;
        let threshold = samples[self.random.between(3, 6)].1;
        let (question, scores) = self.of_scores(samples, threshold)?;
        let (Outcomes { tp, fp, fn_, tn }, above) =
            (scores.outcomes_at(threshold), scores.outcomes_at(threshold + 0.005));
        (tp.min(fp).min(fn_).min(tn) > 0.0).then_some(())?;
        let (positives, negatives, class) = (tp + fn_, fp + tn, question.positive);
        let left_out = |counted: f64, own: f64, all: f64| {
            (counted < own).then(|| (counted / all, message!(slip_at_threshold).into()))
        };
        let distractors =
            [(tp / (tp + fp), message!(mistake_precision).into()), (tp / 10.0, message!(mistake_over_all).into())];
        let number =
            ExpectedNumber::new(tp / positives, distractors.into_iter().chain(left_out(above.tp, tp, positives)));
        let working = message!(worked_tpr, top = tp, bottom = positives, rate = Percent(tp / positives));
        let up = Part::new(class, message!(ask_tpr), ExpectedAnswer::Rate(number), working);
        let distractors = [
            (tn / negatives, message!(slip_specificity).into()),
            (fp / (tp + fp), message!(mistake_fpr_denominator).into()),
        ];
        let number =
            ExpectedNumber::new(fp / negatives, distractors.into_iter().chain(left_out(above.fp, fp, negatives)));
        let working = message!(worked_fpr, top = fp, bottom = negatives, rate = Percent(fp / negatives));
        let across = Part::new(class, message!(ask_fpr), ExpectedAnswer::Rate(number), working);
        Some(
            Question { parts: vec![up, across], ..question }
                .told(message!(given_threshold, threshold = Exact(threshold))),
        )
    }

    pub(super) fn auc(&mut self) -> Option<Question> {
        let (positives, negatives) = (self.random.between(3, 4), self.random.between(4, 6));
        let (samples, ordered) = self.scored_samples(positives, negatives)?;
        let (question, _) = self.of_scores(samples, 0.5)?;
        let (positives, negatives, class) = (positives as f64, negatives as f64, question.positive);
        let (pairs, size) = (positives * negatives, positives + negatives);
        let distractors = [
            (size, message!(slip_samples_for_pairs).into()),
            (size * (size - 1.0) / 2.0, message!(slip_any_pairs).into()),
        ];
        let wanted = ExpectedAnswer::Count(ExpectedNumber::new(pairs, distractors));
        let all = Part::new(class, message!(ask_pairs), wanted, message!(worked_pairs, positives, negatives, pairs));
        let wanted =
            ExpectedAnswer::Count(ExpectedNumber::new(ordered, [(pairs - ordered, message!(slip_wrong_order).into())]));
        let right = Part::new(class, message!(ask_ordered_pairs), wanted, message!(worked_ordered_pairs, ordered));
        let distractors = [
            (1.0 - ordered / pairs, message!(slip_wrong_order).into()),
            (question.matrix.correct() / size, message!(slip_accuracy_for_auc).into()),
        ];
        let wanted = ExpectedAnswer::Decimal(ExpectedNumber::new(ordered / pairs, distractors));
        let working = message!(worked_auc, ordered, pairs, area = self.localizer.decimal(ordered / pairs));
        let area = Part::new(class, message!(ask_auc), wanted, working).following(Rule::Ratio([1, 0]));
        Some(Question { parts: vec![all, right, area], ..question })
    }
}
