//! A question on Cohen's kappa, by way of the observed agreement and the chance agreement.

use super::drawing::Draft;
use super::{ExpectedAnswer, ExpectedNumber, Part, Question, Rule};
use crate::i18n::Value::Percent;
use crate::model::settings::Metric;

impl Draft {
    pub(super) fn kappa(&mut self) -> Option<Question> {
        let question = self.usual()?;
        let (matrix, class) = (&question.matrix, question.positive);
        let (total, right) = (matrix.total(), matrix.correct());
        let product = |class: usize| matrix.row_total(class) * matrix.column_total(class) / (total * total);
        let (observed, chance) = (right / total, product(0) + product(1));
        let kappa = (observed - chance) / (1.0 - chance);

        let number = ExpectedNumber::new(observed, [(1.0 - observed, message!(mistake_complement).into())]);
        let working = message!(worked_observed, right, total, rate = Percent(observed));
        let first = Part::new(class, message!(ask_observed), ExpectedAnswer::Rate(number), working);

        let one_class = [0, 1].map(|class| (product(class), message!(slip_one_product).into()));
        let number =
            ExpectedNumber::new(chance, one_class.into_iter().chain([(0.5, message!(slip_even_chance).into())]));
        let [first_actual, second_actual] = [0, 1].map(|class| matrix.row_total(class));
        let [first_predicted, second_predicted] = [0, 1].map(|class| matrix.column_total(class));
        let rate = Percent(chance);
        let working =
            message!(worked_chance, first_actual, first_predicted, second_actual, second_predicted, total, rate);
        let second = Part::new(class, message!(ask_chance), ExpectedAnswer::Rate(number), working);

        let mistakes = question.with_class(class, |target| Metric::Kappa.mistakes(target, None));
        let number = ExpectedNumber::new(kappa, mistakes.into_iter().map(|(value, why)| (value, why.into())));
        let [observed, chance, kappa] = [observed, chance, kappa].map(|value| self.localizer.decimal(value));
        let working = message!(worked_kappa, observed, chance, kappa);
        let last = Part::new(class, message!(ask_kappa), ExpectedAnswer::Decimal(number), working);
        Some(Question { parts: vec![first, second, last.following(Rule::Kappa([0, 1]))], ..question })
    }
}
