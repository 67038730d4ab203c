//! The working of kappa and MCC, and the counts that chance would give.

use super::{Expression, Step, from_formula, sum};
use crate::metrics::chance::Chance;
use crate::metrics::{Analysis, OneVsRest, Statistic};
use crate::model::matrix::Matrix;

/// A product takes more room than a count.
const MAX_PRODUCTS: usize = 6;

/// The count that a cell would have if the predictions had the same totals, but nothing to do with the truth.
pub(crate) fn by_chance(matrix: &Matrix, actual: usize, predicted: usize) -> f64 {
    matrix.row_total(actual) * matrix.column_total(predicted) / matrix.total()
}

/// The share of the samples that chance would put on the diagonal.
pub(crate) fn chance_agreement(target: &OneVsRest) -> f64 {
    1.0 - Chance::new(target).disagreement
}

/// The sum over the classes of a product of two of their totals, as it is written and as a number.
fn products(analysis: &Analysis, factors: fn(&OneVsRest) -> [f64; 2]) -> (String, f64) {
    let factors: Vec<[f64; 2]> = analysis.classes().map(|class| factors(&class)).collect();
    let values: Vec<f64> = factors.iter().map(|[first, second]| first * second).collect();
    let term = |class: usize| factors[class].map(|total| analysis.amount(total)).join(" × ");
    (sum(analysis, &values, MAX_PRODUCTS, &term, &|rest| analysis.amount(rest)), values.iter().sum())
}

pub(super) fn kappa_steps(target: &OneVsRest) -> Vec<Step> {
    let (analysis, matrix) = (target.analysis, target.analysis.matrix);
    if matrix.total() == 0.0 {
        return Vec::new();
    }
    // Near 1, the two agreements need more digits, or the next line would not follow from them.
    let decimals = (3.0 - Chance::new(target).disagreement.log10().floor()).clamp(4.0, 15.0);
    let share = |share: f64| {
        analysis.localizer.exact((share * 10f64.powi(decimals as i32)).round() / 10f64.powi(decimals as i32))
    };
    let (observed, chance) = (share(matrix.correct() / matrix.total()), share(chance_agreement(target)));
    let (total, (crossed, _)) =
        (analysis.amount(matrix.total()), products(analysis, |it| [it.actual(), it.predicted()]));
    let (line, fraction) = (Expression::line, Expression::fraction);
    vec![
        Step::new(
            tr!(analysis, observed_agreement),
            vec![fraction(analysis.amount(matrix.correct()), total.clone()), line(observed.clone())],
        ),
        Step::new(
            tr!(analysis, chance_agreement),
            vec![fraction(crossed, format!("{total} × {total}")), line(chance.clone())],
        ),
        Step::new(
            analysis.title(Statistic::Kappa),
            vec![
                fraction("pₒ − pₑ".into(), "1 − pₑ".into()),
                fraction(format!("{observed} − {chance}"), format!("1 − {chance}")),
                line(target.text(Statistic::Kappa)),
            ],
        ),
    ]
}

pub(super) fn mcc_steps(target: &OneVsRest) -> Vec<Step> {
    let (analysis, matrix) = (target.analysis, target.analysis.matrix);
    let amount = |number| analysis.amount(number);
    if matrix.size() == 2 {
        let (mut step, counts) = (from_formula(target, Statistic::Mcc), target.outcomes);
        let totals = [target.predicted(), target.actual(), counts.tn + counts.fp, counts.tn + counts.fn_];
        step.expressions[1].bottom = Some(Expression::line(format!("√({})", totals.map(amount).join(" × "))).top);
        return vec![step];
    }
    let [crossed, actual, predicted] = [
        (message!(sum_of_products), products(analysis, |it| [it.actual(), it.predicted()])),
        (message!(sum_of_actual_squares), products(analysis, |it| [it.actual(); 2])),
        (message!(sum_of_predicted_squares), products(analysis, |it| [it.predicted(); 2])),
    ]
    .map(|(name, (written, value))| (Step::of_sum(analysis.tr(name), written, amount(value)), amount(value)));
    let (right, total) = (amount(matrix.correct()), amount(matrix.total()));
    let top = format!("{right} × {total} − {}", crossed.1);
    let bottom = format!("√(({total}² − {}) × ({total}² − {}))", actual.1, predicted.1);
    let value = Expression::line(target.text(Statistic::Mcc));
    vec![
        crossed.0,
        actual.0,
        predicted.0,
        Step::new(analysis.title(Statistic::Mcc), vec![Expression::fraction(top, bottom), value]),
    ]
}
