//! How a statistic varies over the folds of a cross-validation, or over repeated runs.

use crate::i18n::{Localizer, Message};
use crate::metrics::{Analysis, Scope, Statistic};
use crate::model::costs::Costs;
use crate::model::matrix::{Caveat, Matrix};
use crate::model::settings::{Cards, Metric, UndefinedAs};

/// Each matrix has the classes of the document.
pub(crate) struct Folds {
    pub(crate) names: Vec<Message>,
    pub(crate) matrices: Vec<Matrix>,
    pub(crate) caveats: Vec<Vec<Caveat>>,
    pub(crate) costs: Option<Costs>,
    /// Folds are never weighted by area, which must be said where there are areas.
    pub(crate) knows_of_areas: bool,
}

/// The mean of some values, and how far they lie apart.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Spread {
    pub(crate) mean: f64,
    /// The sample standard deviation, which divides by one less than the number of values.
    pub(crate) deviation: f64,
    pub(crate) range: (f64, f64),
}

/// One statistic in each fold.
pub(crate) struct OverFolds {
    pub(crate) statistic: Statistic,
    pub(crate) name: String,
    /// None where a fold has none.
    pub(crate) values: Vec<Option<f64>>,
    pub(crate) spread: Option<Spread>,
    /// Why a fold has no value, and what the mean does about it.
    pub(crate) note: Option<String>,
}

impl Spread {
    /// None for fewer than two values.
    pub(crate) fn of(values: &[f64]) -> Option<Self> {
        let count = Some(values.len() as f64).filter(|&count| count > 1.0)?;
        let range = values.iter().fold((f64::MAX, f64::MIN), |(least, most), &it| (least.min(it), most.max(it)));
        // The sum of equal values need not divide back to them exactly.
        let mean = (values.iter().sum::<f64>() / count).clamp(range.0, range.1);
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Some(Self { mean, deviation: (squares / (count - 1.0)).sqrt(), range })
    }
}

impl Folds {
    /// The statistics of the cards, and then those of the usual four that have no card. `shown` says what they are for.
    pub(crate) fn statistics(&self, shown: &Scope, cards: Cards) -> Vec<OverFolds> {
        let usual = Metric::USUAL.into_iter().chain([Metric::F1]).filter(|&metric| !cards.has(metric));
        cards.all().iter().copied().chain(usual).map(|metric| self.of(shown, metric.statistic())).collect()
    }

    fn of(&self, shown: &Scope, statistic: Statistic) -> OverFolds {
        let Analysis { conventions, localizer, .. } = *shown.positive.analysis;
        let (mut values, mut lacking, mut is_unknown) = (Vec::new(), Vec::new(), false);
        for (fold, (matrix, caveats)) in self.matrices.iter().zip(&self.caveats).enumerate() {
            let analysis =
                Analysis { caveats, costs: self.costs.as_ref(), conventions, localizer, ..Analysis::plain(matrix) };
            let entry = Scope { positive: analysis.of(shown.positive.class), average: shown.average }.entry(statistic);
            is_unknown |= entry.is_unknown;
            values.push(entry.value.map_err(|reason| lacking.push((fold, reason))).ok());
        }
        let is_zero = conventions.undefined_as == UndefinedAs::Zero;
        let counted: Vec<f64> = values.iter().filter_map(|value| value.or(is_zero.then_some(0.0))).collect();
        let spread = Spread::of(&counted).filter(|_| !is_unknown && lacking.len() < values.len());
        let name = shown.full_name(statistic);
        let note = lacking.first().map(|(_, reason)| {
            let folds = Message::list(&mut lacking.iter().take(5).map(|(fold, _)| self.names[*fold].clone()));
            match folds.filter(|_| spread.is_some()) {
                Some(folds) if is_zero => tr!(localizer, folds_count_as_zero, name = &name, folds),
                Some(folds) => tr!(localizer, folds_are_left_out, name = &name, folds),
                None => tr!(localizer, folds_have_no_mean, name = &name, reason),
            }
        });
        OverFolds { statistic, name, values, spread, note }
    }

    pub(crate) fn sum(&self) -> Matrix {
        let classes = || 0..self.matrices[0].size();
        let cell = |actual, predicted| self.matrices.iter().map(|it| it.count(actual, predicted)).sum();
        self.matrices[0].with_counts(classes().map(|row| classes().map(|column| cell(row, column)).collect()).collect())
    }

    /// What must be known to quote the values.
    pub(crate) fn notes(&self, statistics: &[OverFolds], localizer: Localizer) -> String {
        let areas = self.knows_of_areas.then(|| tr!(localizer, folds_are_unweighted));
        let notes = statistics.iter().filter_map(|it| it.note.clone()).chain(areas);
        notes.chain([tr!(localizer, folds_method)]).collect::<Vec<_>>().join(" ")
    }
}

impl OverFolds {
    /// The mean, the standard deviation and the range, as they are written.
    pub(crate) fn texts(&self, analysis: &Analysis) -> [String; 3] {
        let Some(Spread { mean, deviation, range }) = self.spread else {
            return [tr!(analysis, not_known), String::new(), String::new()];
        };
        let number = |value| analysis.number(self.statistic, value);
        [number(mean), number(deviation), analysis.range(self.statistic, range)]
    }

    /// Such as "Accuracy: mean 85.0%, standard deviation 2.1%, range 82.0% to 88.0%."
    pub(crate) fn sentence(&self, analysis: &Analysis) -> Option<String> {
        let [mean, deviation, range] = self.texts(analysis);
        self.spread.map(|_| tr!(analysis, over_folds, name = &self.name, mean, deviation, range))
    }
}
