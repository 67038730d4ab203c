//! The working of a value with the user's numbers, as steps that can be drawn or written out.

pub(crate) mod agreement;
pub(crate) mod averages;
pub(crate) mod costs;
#[cfg(test)]
mod tests;
pub(crate) mod text;

use super::{Analysis, Notation, OneVsRest, Scope, Statistic, Token, Tone};
use crate::model::matrix::Outcome;

/// A longer sum shows its first few terms, and the others as one.
pub(crate) const MAX_TERMS: usize = 10;
const FIRST_TERMS: usize = 3;

/// A name, and expressions that all equal it. The last one is its value.
pub(crate) struct Step {
    pub(crate) name: String,
    pub(crate) expressions: Vec<Expression>,
    /// The picture shows as much, so only a copy of the working needs it.
    pub(crate) is_in_picture: bool,
}

/// A fraction, or a plain line if it has no bottom.
pub(crate) struct Expression {
    pub(crate) top: Vec<Token>,
    pub(crate) bottom: Option<Vec<Token>>,
}

impl Step {
    fn new(name: String, expressions: Vec<Expression>) -> Self {
        Self { name, expressions, is_in_picture: false }
    }

    /// A sum of one term is not repeated as its value.
    fn of_sum(name: String, sum: String, value: String) -> Self {
        Self::new(name, (sum != value).then_some(sum).into_iter().chain([value]).map(Expression::line).collect())
    }
}

impl Expression {
    fn line(text: String) -> Self {
        Self { top: vec![Token { text, tone: Tone::Plain }], bottom: None }
    }

    fn fraction(top: String, bottom: String) -> Self {
        Self { bottom: Some(Self::line(bottom).top), ..Self::line(top) }
    }
}

/// Of any statistic. It has no steps if the value cannot be known.
pub(crate) fn steps(scope: &Scope, statistic: Statistic) -> Vec<Step> {
    let target = &scope.positive;
    match (statistic, scope.averaging(statistic)) {
        (Statistic::TotalCost | Statistic::CostPerSample, _) => costs::steps(target),
        _ if scope.entry(statistic).is_unknown => Vec::new(),
        (Statistic::Kappa, _) => agreement::kappa_steps(target),
        (Statistic::Mcc, _) => agreement::mcc_steps(target),
        (Statistic::BalancedAccuracy, _) | (_, Some(_)) => averages::steps(scope, statistic),
        _ => with_counts(target, statistic),
    }
}

/// The formula in symbols, then with the numbers, and then the value.
pub(crate) fn from_formula(target: &OneVsRest, statistic: Statistic) -> Step {
    let written = |notation| {
        let (top, bottom) = target.formula(statistic, notation);
        Expression { top, bottom }
    };
    let is_bare_count = matches!(statistic, Statistic::Tp | Statistic::Fp | Statistic::Fn | Statistic::Tn);
    let has_numbers = !is_bare_count && !target.entry(statistic).is_unknown;
    let expressions = (!is_bare_count)
        .then(|| written(Notation::Symbols))
        .into_iter()
        .chain(has_numbers.then(|| written(Notation::Numbers)))
        .chain([Expression::line(target.text(statistic))]);
    Step::new(target.analysis.title(statistic), expressions.collect())
}

/// The same after the sums that give its counts, where those are more than one cell each.
pub(crate) fn with_counts(target: &OneVsRest, statistic: Statistic) -> Vec<Step> {
    let (analysis, matrix, own) = (target.analysis, target.analysis.matrix, target.class);
    let others = || (0..matrix.size()).filter(|&class| class != own);
    let count = |outcome: Outcome| {
        let sum = match outcome {
            Outcome::FalsePositive => {
                sum_of_counts(analysis, others().map(|actual| matrix.count(actual, own)).collect())
            }
            Outcome::FalseNegative => {
                sum_of_counts(analysis, others().map(|predicted| matrix.count(own, predicted)).collect())
            }
            _ => {
                let counts = [matrix.total(), target.outcomes.tp, target.outcomes.fp, target.outcomes.fn_];
                counts.map(|count| analysis.amount(count)).join(" − ")
            }
        };
        Step::of_sum(analysis.tr(outcome.symbol()), sum, analysis.amount(target.outcomes.of(outcome)))
    };
    let mut steps = Vec::new();
    if matrix.size() > 2 && target.spoiling_caveat(statistic).is_none() {
        if statistic.is_by_class() {
            let outcomes = [Outcome::FalsePositive, Outcome::FalseNegative, Outcome::TrueNegative];
            steps.extend(outcomes.into_iter().filter(|&outcome| statistic.has_in_denominator(outcome)).map(count));
        } else if matches!(statistic, Statistic::Accuracy | Statistic::ErrorRate) {
            let [total, right, wrong] =
                [matrix.total(), matrix.correct(), matrix.wrong()].map(|it| analysis.amount(it));
            let diagonal =
                sum_of_counts(analysis, (0..matrix.size()).map(|class| matrix.count(class, class)).collect());
            let errors = Step::of_sum(tr!(analysis, formula_errors), format!("{total} − {right}"), wrong);
            steps.push(Step::of_sum(tr!(analysis, formula_diagonal), diagonal, right));
            steps.extend((statistic == Statistic::ErrorRate).then_some(errors));
        }
    }
    let last = from_formula(target, statistic);
    steps.extend((steps.is_empty() || last.expressions.len() > 1).then_some(last));
    steps
}

/// A long one leaves its zeros out.
fn sum_of_counts(analysis: &Analysis, mut counts: Vec<f64>) -> String {
    if counts.len() > MAX_TERMS {
        counts.retain(|&count| count != 0.0);
    }
    let written = |count| analysis.amount(count);
    sum(analysis, &counts, MAX_TERMS, &|term| written(counts[term]), &written)
}

/// `a + b + c`. Past `most` terms it is `a + b + c + 154 (the sum of 97 more terms)`.
fn sum(
    analysis: &Analysis,
    values: &[f64],
    most: usize,
    term: &dyn Fn(usize) -> String,
    number: &dyn Fn(f64) -> String,
) -> String {
    let shown = if values.len() > most { FIRST_TERMS } else { values.len() };
    let rest = &values[shown..];
    let rest =
        (!rest.is_empty()).then(|| tr!(analysis, more_terms, sum = number(rest.iter().sum()), terms = rest.len()));
    if values.is_empty() { number(0.0) } else { (0..shown).map(term).chain(rest).collect::<Vec<_>>().join(" + ") }
}
