//! Questions whose table of two classes is to be filled in.

use super::drawing::Draft;
use super::two_classes::{cell_of, other_cells};
use super::{Exhibit, ExpectedAnswer, ExpectedNumber, Part, Question, Rule, Said};
use crate::i18n::Value::Level;
use crate::model::matrix::Outcomes;
use crate::model::settings::Metric;

// The places of the blanks among the parts.
const TP: usize = 0;
const FP: usize = 1;
const FN: usize = 2;
const TN: usize = 3;

impl Question {
    /// Each blank has its working, and the slips besides those of taking another cell.
    fn with_blanks(self, blanks: [(Said, Vec<(f64, Said)>); 4]) -> Self {
        let outcomes = self.matrix.outcomes(self.positive);
        let blank = |(case, (working, mut distractors)): (usize, (Said, Vec<_>))| {
            let [actual, predicted] = cell_of(case, self.positive);
            distractors.extend(other_cells(outcomes, case));
            let number = ExpectedNumber::new(self.matrix.count(actual, predicted), distractors);
            let prompt =
                message!(ask_blank, actual = self.matrix.name(actual), predicted = self.matrix.name(predicted));
            Part {
                cell: Some([actual, predicted]),
                ..Part::new(self.positive, prompt, ExpectedAnswer::Count(number), working)
            }
        };
        Self { parts: blanks.into_iter().enumerate().map(blank).collect(), ..self }
    }

    /// This blank is what the others leave of a whole.
    fn with_rest(mut self, blank: usize, whole: f64, others: &[usize]) -> Self {
        let rule = Rule::Sum(whole, others.iter().map(|&other| (other, -1.0)).collect());
        self.parts[blank] = self.parts[blank].clone().following(rule);
        self
    }
}

impl Draft {
    pub(super) fn table_from_story(&mut self) -> Option<Question> {
        let outcomes @ Outcomes { tp, fp, fn_, tn } = self.outcomes()?;
        let (actual, flagged, total) = (tp + fn_, tp + fp, tp + fp + fn_ + tn);
        let (all_actual, all_flagged) =
            ((actual, message!(slip_all_actual).into()), (flagged, message!(slip_all_flagged).into()));
        let too_many = vec![
            (total - actual, message!(slip_all_negatives).into()),
            (total - flagged, message!(slip_all_cleared).into()),
            (total - actual - flagged, message!(slip_taken_twice).into()),
        ];
        let question = self.of_two(outcomes)?.told(message!(told_counts, total, actual, flagged, right = tp));
        let question = Question { exhibit: Exhibit::Nothing, ..question }.with_blanks([
            (message!(story_tp, tp).into(), vec![all_actual.clone(), all_flagged.clone()]),
            (message!(story_fp, flagged, tp, fp).into(), vec![all_flagged]),
            (message!(rest_fn, actual, tp, missed = fn_).into(), vec![all_actual]),
            (message!(story_tn, total, tp, fp, missed = fn_, tn).into(), too_many),
        ]);
        let question = question.with_rest(FP, flagged, &[TP]).with_rest(FN, actual, &[TP]);
        (total > actual + flagged).then(|| question.with_rest(TN, total, &[TP, FP, FN]))
    }

    pub(super) fn table_from_rates(&mut self) -> Option<Question> {
        let total = self.random.among(&[200.0, 400.0, 500.0, 800.0, 1000.0]);
        let prevalence = self.random.among(&[5.0, 10.0, 20.0, 25.0, 30.0, 40.0]);
        let [recall, specificity] = [(); 2].map(|()| self.random.among(&[60.0, 70.0, 75.0, 80.0, 85.0, 90.0, 95.0]));
        let share = |whole: f64, percent: f64| whole * percent / 100.0;
        let actual = share(total, prevalence);
        let others = total - actual;
        let (tp, tn) = (share(actual, recall), share(others, specificity));
        let (fn_, fp) = (actual - tp, others - tn);
        let distractors = |whole, percent, other_percent| {
            let of_all = (share(total, percent), message!(slip_rate_of_all).into());
            let mut distractors = vec![of_all, (share(whole, other_percent), message!(slip_other_rate).into())];
            distractors.retain(|(value, _): &(f64, Said)| value.fract() == 0.0);
            distractors
        };
        let distractors = [
            distractors(actual, recall, specificity),
            distractors(others, 100.0 - specificity, 100.0 - recall),
            distractors(actual, 100.0 - recall, 100.0 - specificity),
            distractors(others, specificity, recall),
        ];
        let [prevalence, recall, specificity] =
            [prevalence, recall, specificity].map(|percent| move || Level(percent / 100.0));
        let text =
            message!(told_rates, total, prevalence = prevalence(), recall = recall(), specificity = specificity());
        let [of_tp, of_fp, of_fn, of_tn] = distractors;
        let question = self.of_two(Outcomes { tp, fp, fn_, tn })?.told(text);
        let question = Question { exhibit: Exhibit::Nothing, ..question }.with_blanks([
            (message!(rates_tp, total, prevalence = prevalence(), actual, recall = recall(), tp).into(), of_tp),
            (message!(rates_fp, total, actual, others, specificity = specificity(), tn, fp).into(), of_fp),
            (message!(rest_fn, actual, tp, missed = fn_).into(), of_fn),
            (message!(rates_tn, others, specificity = specificity(), tn).into(), of_tn),
        ]);
        let is_whole = tp.fract() == 0.0 && tn.fract() == 0.0;
        is_whole.then(|| question.with_rest(FN, actual, &[TP]).with_rest(FP, others, &[TN]))
    }

    pub(super) fn table_from_labels(&mut self) -> Option<Question> {
        let counts = [(3, 8), (1, 4), (1, 4), (2, 8)].map(|(low, high)| self.random.between(low, high));
        let cases = (0..4).flat_map(|case| std::iter::repeat_n(cell_of(case, 0).map(|class| class == 0), counts[case]));
        let mut labels: Vec<[bool; 2]> = cases.collect();
        // More would not fit a phone, and most are right.
        (labels.len() <= 15 && 3 * (counts[FP] + counts[FN]) <= labels.len() + 2)
            .then(|| self.random.shuffle(&mut labels))?;
        let [tp, fp, fn_, tn] = counts.map(|count| count as f64);
        let question = self.of_two(Outcomes { tp, fp, fn_, tn })?;
        let text = message!(told_labels, other = question.matrix.name(1 - question.positive));
        let blanks = [0, 1, 2, 3].map(|case| {
            let [actual, predicted] = cell_of(case, 0).map(|class| 1 - class);
            (message!(worked_labels, actual, predicted, count = counts[case]).into(), Vec::new())
        });
        let mut question = Question { exhibit: Exhibit::Labels(labels), ..question }.told(text).with_blanks(blanks);
        let errors = if self.metric == Metric::Precision { FP } else { FN };
        question.parts.push(question.step_part(question.positive, self.metric).following(Rule::Share([TP, errors])));
        Some(question)
    }
}
