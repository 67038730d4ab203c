//! The working of an average, and why the three averages differ.

use super::{Expression, MAX_TERMS, Step, from_formula, sum, sum_of_counts};
use crate::i18n::Value::Percent;
use crate::metrics::{Analysis, OneVsRest, Scope, Statistic};
use crate::model::matrix::Outcome;
use crate::model::settings::{Averaging, UndefinedAs};
use crate::util::order;

/// Of more classes than fit, so many are shown.
const LOWEST: usize = 7;

/// A mean of one statistic over the classes. Balanced accuracy is the macro recall of those that occur.
pub(crate) struct Mean<'a> {
    pub(crate) statistic: Statistic,
    pub(crate) averaging: Averaging,
    /// In the order of the matrix if all are shown, and else from the lowest value on.
    pub(crate) classes: Vec<OneVsRest<'a>>,
    /// How many of them the picture shows.
    pub(crate) shown: usize,
}

impl<'a> Mean<'a> {
    pub(crate) fn new(scope: &Scope<'a>, statistic: Statistic) -> Self {
        let (analysis, is_balanced) = (scope.positive.analysis, statistic == Statistic::BalancedAccuracy);
        let averaging = scope.averaging(statistic).unwrap_or(Averaging::Macro);
        let statistic = if is_balanced { Statistic::Recall } else { statistic };
        let skips =
            is_balanced || analysis.conventions.undefined_as == UndefinedAs::Skip && averaging != Averaging::Micro;
        let classes: Vec<_> = analysis.averaged_classes().filter(|it| !skips || it.value(statistic).is_ok()).collect();
        if classes.len() <= MAX_TERMS {
            return Self { statistic, averaging, shown: classes.len(), classes };
        }
        let values: Vec<f64> = classes.iter().map(|it| it.value(statistic).unwrap_or(0.0)).collect();
        let classes = order::ranked(values.len(), &|place| values[place]).into_iter().map(|place| classes[place]);
        Self { statistic, averaging, classes: classes.collect(), shown: LOWEST }
    }

    /// An undefined value that is not left out counts as 0.
    pub(crate) fn value(&self, class: &OneVsRest) -> f64 {
        class.value(self.statistic).unwrap_or(0.0)
    }

    /// How much a class counts. The micro average is a mean too, weighted by the denominators.
    pub(crate) fn weight(&self, class: &OneVsRest) -> f64 {
        match self.averaging {
            Averaging::Macro => 1.0,
            Averaging::Weighted => class.actual(),
            Averaging::Micro => class.fraction(self.statistic).map_or(0.0, |(_, bottom)| bottom),
        }
    }
}

pub(super) fn steps(scope: &Scope, statistic: Statistic) -> Vec<Step> {
    let (analysis, mean) = (scope.positive.analysis, Mean::new(scope, statistic));
    let name = scope.full_name(statistic);
    if mean.averaging == Averaging::Micro {
        return micro_steps(analysis, &mean, name);
    }
    let of_class = |class: &OneVsRest| {
        let name = Scope { positive: *class, average: None }.full_name(mean.statistic);
        Step { name, is_in_picture: true, ..from_formula(class, mean.statistic) }
    };
    let (percent, is_macro) = (|rate| analysis.localizer.percent(rate), mean.averaging == Averaging::Macro);
    let terms: Vec<f64> = mean.classes.iter().map(|class| mean.weight(class) * mean.value(class)).collect();
    let term = |place: usize| {
        let (weight, rate) = (mean.weight(&mean.classes[place]), percent(mean.value(&mean.classes[place])));
        if is_macro { rate } else { format!("{} × {rate}", analysis.amount(weight)) }
    };
    let top =
        sum(analysis, &terms, MAX_TERMS, &term, &|rest| if is_macro { percent(rest) } else { analysis.amount(rest) });
    let weights = analysis.amount(mean.classes.iter().map(|class| mean.weight(class)).sum());
    let average = Step::new(name, vec![Expression::fraction(top, weights), Expression::line(scope.text(statistic))]);
    mean.classes[..mean.shown].iter().map(of_class).chain([average]).collect()
}

fn micro_steps(analysis: &Analysis, mean: &Mean, name: String) -> Vec<Step> {
    let pooled = analysis.pooled();
    let count = |outcome: Outcome| {
        let counts = mean.classes.iter().map(|class| class.outcomes.of(outcome)).collect();
        Step::of_sum(
            analysis.tr(outcome.symbol()),
            sum_of_counts(analysis, counts),
            analysis.amount(pooled.outcomes.of(outcome)),
        )
    };
    let outcomes = [Outcome::TruePositive, Outcome::FalsePositive, Outcome::FalseNegative, Outcome::TrueNegative];
    let counts = outcomes.into_iter().filter(|&outcome| mean.statistic.has_in_denominator(outcome)).map(count);
    counts.chain([Step { name, ..from_formula(&pooled, mean.statistic) }]).collect()
}

/// Why the macro and the weighted average are apart on this matrix, or are not. None if either has no value.
pub(crate) fn why_they_differ(scope: &Scope, statistic: Statistic) -> Option<String> {
    let analysis = scope.positive.analysis;
    let [plain, weighted] =
        [Averaging::Macro, Averaging::Weighted].map(|it| analysis.average(statistic, it).value.ok());
    let (plain, weighted) = (plain?, weighted?);
    let mean = Mean::new(&Scope { average: Some(Averaging::Macro), ..*scope }, statistic);
    let total: f64 = mean.classes.iter().map(OneVsRest::actual).sum();
    if mean.classes.iter().all(|class| class.actual() == mean.classes[0].actual()) {
        return Some(tr!(analysis, averages_equal_sizes));
    } else if analysis.localizer.percent(plain) == analysis.localizer.percent(weighted) {
        return Some(tr!(analysis, averages_agree));
    }
    // These add up to the gap between the two averages.
    let equal = 1.0 / mean.classes.len() as f64;
    let part = |class: &OneVsRest| (class.actual() / total - equal) * (mean.value(class) - plain) / (weighted - plain);
    let class = mean.classes.iter().reduce(|best, next| if part(next) > part(best) + 1e-12 { next } else { best })?;
    let (rate, share) = (Percent(mean.value(class)), Percent(class.actual() / total));
    Some(tr!(class, averages_differ, rate, share, equal = Percent(equal)))
}
