//! Questions on one value for three classes.

use super::drawing::Draft;
use super::stories::{THREE_CLASSES, THREE_SETTINGS};
use super::{ExpectedAnswer, ExpectedNumber, Kind, Part, Question, Rule, Said};
use crate::i18n::Value::Percent;
use crate::i18n::Vocabulary;
use crate::i18n::choice::Choice;
use crate::model::settings::Averaging;
use crate::model::settings::Metric;

impl Question {
    fn average(&self, metric: Metric, averaging: Averaging) -> f64 {
        self.with_class(0, |target| target.analysis.average(metric.statistic(), averaging).value.unwrap_or_default())
    }
}

impl Draft {
    /// Classes of unlike sizes, or all averages would be alike. The bottoms of this metric are round.
    fn of_three(&mut self, metric: Metric) -> Option<Question> {
        let mut sizes = [[10, 20], [20, 25], [50, 60]].map(|sizes| self.random.among(&sizes));
        self.random.shuffle(&mut sizes);
        let lines = [0, 1, 2].map(|class| {
            let right = self.random.between(sizes[class] * 2 / 5 + 1, sizes[class] - 1);
            let next = self.random.between(0, sizes[class] - right);
            let mut line = [right, next, sizes[class] - right - next].map(|count| count as f64);
            line.rotate_right(class);
            line
        });
        let count =
            |row: usize, column: usize| if metric == Metric::Recall { lines[row][column] } else { lines[column][row] };
        let counts = (0..3).map(|row| (0..3).map(|column| count(row, column)).collect()).collect();
        let telling = match self.localizer.vocabulary() {
            Vocabulary::MachineLearning => self.telling % THREE_CLASSES.len(),
            Vocabulary::Map => 1,
            Vocabulary::Medical => 3,
        };
        let leads = (0..3)
            .all(|own| (0..3).all(|other| other == own || lines[own][own] > lines[own][other].max(lines[other][own])));
        leads.then(|| self.of(&THREE_CLASSES[telling], counts, vec![THREE_SETTINGS[telling].into()]))?
    }

    /// Weighted recall is the accuracy, which would leave nothing to tell apart. So the weighted average is of precision.
    pub(super) fn mean(&mut self) -> Option<Question> {
        let is_macro = self.kind == Kind::Macro;
        let metric = if is_macro { self.metric } else { Metric::Precision };
        let question = self.of_three(metric)?;
        let mut parts: Vec<Part> = (0..3).map(|class| question.step_part(class, metric)).collect();
        let [first, second, third] = [0, 1, 2].map(|class| Percent(parts[class].number().map_or(0.0, |it| it.value)));
        let [plain, weighted, pooled] = [Averaging::Macro, Averaging::Weighted, Averaging::Micro]
            .map(|averaging| question.average(metric, averaging));
        let (sizes, total) = ([0, 1, 2].map(|class| question.matrix.row_total(class)), question.matrix.total());
        let last = if is_macro {
            let other = if metric == Metric::Recall { Metric::Precision } else { Metric::Recall };
            let of_other = (question.average(other, Averaging::Macro), message!(slip_other_metric).into());
            let mut number = ExpectedNumber::new(plain, [(pooled, message!(slip_pooled).into()), of_other]);
            number
                .distractors
                .extend((metric == Metric::Precision).then(|| (weighted, message!(slip_weighted).into())));
            let prompt = [message!(ask_macro_precision), message!(ask_macro_recall)][metric.index()];
            Part::new(
                0,
                prompt,
                ExpectedAnswer::Rate(number),
                message!(worked_macro, first, second, third, rate = Percent(plain)),
            )
        } else {
            let distractors = [(plain, message!(slip_macro).into()), (pooled, message!(slip_wrong_weights).into())];
            let [first_size, second_size, third_size] = sizes;
            let rate = Percent(weighted);
            let working =
                message!(worked_weighted, first, second, third, first_size, second_size, third_size, total, rate);
            Part::new(
                0,
                message!(ask_weighted),
                ExpectedAnswer::Rate(ExpectedNumber::new(weighted, distractors)),
                working,
            )
        };
        let weights = (0..3).map(|class| (class, if is_macro { 1.0 / 3.0 } else { sizes[class] / total }));
        parts.push(last.following(Rule::Sum(0.0, weights.collect())));
        Some(Question { parts, ..question })
    }

    pub(super) fn micro(&mut self) -> Option<Question> {
        let question = self.of_three(Metric::Precision)?;
        let (right, wrong, total) = (question.matrix.correct(), question.matrix.wrong(), question.matrix.total());
        let all = || (total, Said::from(message!(slip_all_samples)));
        let diagonal = ExpectedNumber::new(right, [(wrong, message!(slip_off_diagonal).into()), all()]);
        let twice = (2.0 * wrong, message!(slip_errors_twice).into());
        let errors = ExpectedNumber::new(wrong, [(right, message!(slip_diagonal).into()), twice, all()]);
        let distractors = [
            (question.average(Metric::Precision, Averaging::Macro), message!(slip_macro).into()),
            (question.average(Metric::Precision, Averaging::Weighted), message!(slip_weighted).into()),
            (right / (total + wrong), message!(slip_errors_twice).into()),
            (wrong / total, message!(mistake_complement).into()),
        ];
        let working = message!(worked_micro, right, wrong, rate = Percent(right / total));
        let parts = vec![
            Part::new(0, message!(ask_all_tp), ExpectedAnswer::Count(diagonal), message!(worked_all_tp, right)),
            Part::new(0, message!(ask_all_fp), ExpectedAnswer::Count(errors), message!(worked_all_fp, wrong)),
            Part::new(
                0,
                message!(ask_micro),
                ExpectedAnswer::Rate(ExpectedNumber::new(right / total, distractors)),
                working,
            )
            .following(Rule::Share([0, 1])),
        ];
        Some(Question { parts, ..question })
    }
}
