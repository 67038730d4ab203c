//! The same test in a population where the positive class is more or less common.

use crate::metrics::{Analysis, OneVsRest, Statistic};
use crate::model::matrix::Matrix;

const PREVALENCES: [f64; 16] =
    [0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.75, 0.9];
const MIN_TO_COUNT: f64 = 10.0;
/// A larger population is drawn to scale.
const MAX_DOTS: f64 = 10_000.0;

pub(crate) struct Population {
    pub(crate) size: f64,
    /// The expected counts, which need not be whole: the positive class first, then all others.
    pub(crate) matrix: Matrix,
}

/// How common the positive class is in the user's matrix.
pub(super) fn own_prevalence(target: &OneVsRest) -> f64 {
    target.actual() / target.analysis.matrix.total()
}

/// The stops of the slider. A class that is rarer than the usual ones has its own, and one that is ten times rarer yet.
pub(crate) fn stops(own: f64) -> Vec<f64> {
    let rarer = (own > 0.0 && own < PREVALENCES[0]).then_some([own / 10.0, own]);
    rarer.into_iter().flatten().chain(PREVALENCES).collect()
}

/// Keeps the class's recall and specificity. The error says why they are not known.
pub(crate) fn population(target: &OneVsRest, prevalence: f64) -> Result<Population, String> {
    let rate = |statistic| target.value(statistic).map_err(|cause| tr!(target, reason, reason = target.reason(cause)));
    let (recall, false_positive_rate) = (rate(Statistic::Recall)?, rate(Statistic::FalsePositiveRate)?);
    let mut sizes = (2..15).map(|zeros| 10f64.powi(zeros));
    let size = sizes.find(|size| (size * prevalence * 1e6).round() >= MIN_TO_COUNT * 1e6).unwrap_or(1e15);
    let (positives, negatives) = (size * prevalence, size * (1.0 - prevalence));
    let counts = vec![
        vec![positives * recall, positives * (1.0 - recall)],
        vec![negatives * false_positive_rate, negatives * (1.0 - false_positive_rate)],
    ];
    // The second name is never shown.
    let classes = vec![target.name().to_owned(), if target.name() == "-" { "+" } else { "-" }.into()];
    Matrix::new(classes, counts).map(|matrix| Population { size, matrix }).map_err(|error| target.tr(error.cause))
}

impl Population {
    /// TP, FN, FP and TN as whole members of the population.
    pub(crate) fn members(&self) -> [f64; 4] {
        self.in_units(1.0)
    }

    /// How many members a dot stands for.
    pub(crate) fn unit(&self) -> f64 {
        (self.size / MAX_DOTS).max(1.0)
    }

    pub(super) fn in_units(&self, unit: f64) -> [f64; 4] {
        let whole = |count: f64| (count / unit).round();
        let (size, positives) = (whole(self.size), whole(self.matrix.row_total(0)));
        let (tp, fp) =
            (whole(self.matrix.count(0, 0)).min(positives), whole(self.matrix.count(1, 0)).min(size - positives));
        [tp, positives - tp, fp, size - positives - fp]
    }

    /// What happened to precision, against the user's own matrix.
    pub(crate) fn sentence(&self, own: &OneVsRest) -> String {
        let analysis = Analysis::plain(&self.matrix);
        let here = analysis.of(0);
        let Ok(precision) = here.value(Statistic::Precision) else {
            return tr!(own, what_if_never);
        };
        let (localizer, [found, _, alarms, _]) = (own.localizer(), self.members());
        let now = localizer.percent(precision);
        let change = match own.value(Statistic::Precision).ok().map(|before| (before, localizer.percent(before))) {
            _ if here.outcomes.fp == 0.0 => tr!(own, what_if_no_alarms, now),
            _ if here.outcomes.tp == 0.0 => tr!(own, what_if_none_found, now),
            Some((_, before)) if before == now => tr!(own, what_if_same, now),
            Some((rate, before)) if precision < rate / 2.0 => tr!(own, what_if_collapses, before, now, alarms, found),
            Some((rate, before)) if precision < rate => tr!(own, what_if_falls, before, now),
            Some((_, before)) => tr!(own, what_if_rises, before, now),
            None => tr!(own, what_if_would_be, now),
        };
        [change, tr!(own, what_if_recall, recall = own.text(Statistic::Recall))].join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::matrix::tests::lettered;

    fn at(counts: [[u32; 2]; 2], prevalence: f64) -> Result<(Population, String), String> {
        let matrix = lettered(counts);
        let analysis = Analysis::plain(&matrix);
        let population = population(&analysis.of(0), prevalence)?;
        let sentence = population.sentence(&analysis.of(0));
        Ok((population, sentence))
    }

    #[test]
    fn precision_comes_from_the_rates_and_not_from_rounded_members() {
        let (population, sentence) = at([[16, 8], [2, 38]], 0.001).unwrap();
        let expected = (2.0 / 3.0 * 0.001) / (2.0 / 3.0 * 0.001 + 0.05 * 0.999);
        assert!(
            (Analysis::plain(&population.matrix).of(0).value(Statistic::Precision).unwrap() - expected).abs() < 1e-12
        );
        assert_eq!(population.members(), [7.0, 3.0, 500.0, 9490.0]);
        assert!(
            sentence.starts_with("Precision falls sharply, from 88.9% to 1.3%")
                && sentence.ends_with("stays at 66.7%.")
        );
    }

    #[test]
    fn the_sentence_follows_the_numbers() {
        let said = |counts, prevalence| at(counts, prevalence).unwrap().1;
        assert!(said([[16, 8], [0, 40]], 0.001).contains("stays at 100%"));
        assert!(said([[16, 8], [2, 38]], 0.9).contains("rises"));
        assert!(said([[16, 8], [2, 38]], 0.375).contains("as in your matrix"));
        assert!(said([[0, 8], [0, 38]], 0.1).contains("never says A"));
    }

    #[test]
    fn a_very_rare_class_starts_at_its_own_prevalence() {
        let (population, sentence) = at([[90, 10], [9_999, 989_901]], 1e-4).unwrap();
        assert_eq!((population.members(), population.unit()), ([9.0, 1.0, 1000.0, 98_990.0], 10.0));
        assert!(sentence.contains("as in your matrix") && stops(1e-4).contains(&1e-4));
    }

    #[test]
    fn unknown_rates_get_a_reason() {
        assert_eq!(at([[0, 0], [2, 38]], 0.1).err().unwrap(), "A never occurs.");
    }
}
