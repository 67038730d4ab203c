//! The working of the total cost, and of the cost of always giving one answer.

use super::{Expression, Step, sum};
use crate::metrics::{Analysis, OneVsRest, Statistic};

const MAX_PRODUCTS: usize = 9;

/// A number as it stands in a sum or a product.
fn signed(number: String) -> String {
    number.strip_prefix(['-', '−']).map(|size| format!("(−{size})")).unwrap_or(number)
}

/// Each cell is a count and its cost. Of more than four, those that add nothing are left out.
fn products(analysis: &Analysis, mut cells: Vec<[f64; 2]>) -> String {
    if cells.len() > 4 {
        cells.retain(|[count, cost]| count * cost != 0.0);
    }
    let values: Vec<f64> = cells.iter().map(|[count, cost]| count * cost).collect();
    let term = |place: usize| {
        format!("{} × {}", analysis.amount(cells[place][0]), signed(analysis.localizer.grouped_exact(cells[place][1])))
    };
    sum(analysis, &values, MAX_PRODUCTS, &term, &|rest| signed(analysis.amount(rest)))
}

/// The cheapest class to answer always, and the total cost of that. None if a caveat hides how large the classes are.
pub(crate) fn cheapest_answer(analysis: &Analysis) -> Option<(usize, f64)> {
    analysis.of(0).value(Statistic::CostPerSample).ok()?;
    analysis.of(0).value(Statistic::TotalCost).ok()?;
    analysis.costs?.cheapest_answer(analysis.matrix)
}

pub(super) fn steps(target: &OneVsRest) -> Vec<Step> {
    let (analysis, matrix, size) = (target.analysis, target.analysis.matrix, target.analysis.matrix.size());
    let Some((costs, total)) = analysis.costs.zip(analysis.total_cost()) else { return Vec::new() };
    let cell = |count: f64, actual, predicted| Some([count, costs.get(actual, predicted)?]);
    let mut steps = Vec::new();
    if target.value(Statistic::TotalCost).is_ok() {
        let cells = (0..size * size).filter_map(|it| cell(matrix.count(it / size, it % size), it / size, it % size));
        steps.push(Step::of_sum(
            analysis.title(Statistic::TotalCost),
            products(analysis, cells.collect()),
            analysis.amount(total),
        ));
    }
    if target.value(Statistic::CostPerSample).is_ok() {
        let fraction = Expression::fraction(analysis.amount(total), analysis.amount(matrix.total()));
        let value = Expression::line(target.text(Statistic::CostPerSample));
        steps.push(Step::new(analysis.title(Statistic::CostPerSample), vec![fraction, value]));
    }
    if let Some((answer, cost)) = cheapest_answer(analysis) {
        let cells = (0..size).filter_map(|actual| cell(matrix.row_total(actual), actual, answer));
        steps.push(Step::of_sum(
            tr!(analysis.of(answer), cost_of_always),
            products(analysis, cells.collect()),
            analysis.amount(cost),
        ));
    }
    steps
}
