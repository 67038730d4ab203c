//! The explanation of the total cost. Its picture is the table that the costs are typed into.

use yew::prelude::*;

use crate::editor::Field;
use crate::metrics::working::costs::cheapest_answer;
use crate::metrics::working::steps;
use crate::metrics::{Analysis, Statistic};
use crate::model::costs::MAX_CLASSES_WITH_COSTS;
use crate::state::Action;
use crate::store::Screen;
use crate::util::format::{self, shortened};
use crate::widgets::explanation::{Explanation, advice, panel};
use crate::widgets::input_box::{entry_box, refusal};
use crate::widgets::loading::{Draw, LazyView};
use crate::widgets::{field, group, link, list, menu, scroller, tag, when};

/// The most rows and columns of costs that are shown at once.
const IN_VIEW: usize = 5;

pub(crate) static VIEW: LazyView = lazy!(explanations, Draw, explanation);
/// What a quiz shows while it asks for the total.
pub(crate) static GIVEN: LazyView = lazy!(explanations, Draw, given);

fn given(screen: &Screen) -> Html {
    group(
        "div",
        "panel given-costs",
        [tag("h2", "", tr!(screen, given_costs)), table(screen, &screen.state.analysis(), false)],
    )
}

fn explanation(screen: &Screen) -> Html {
    let state = &screen.state;
    state.with_results(|scope| {
        let (target, analysis) = (&scope.positive, scope.positive.analysis);
        let can_have_costs = state.document().can_have_costs() || state.document().has_costs();
        let remark = match (target.value(Statistic::TotalCost), cheapest_answer(analysis)) {
            _ if !can_have_costs => tr!(screen, too_many_for_costs, most = MAX_CLASSES_WITH_COSTS),
            _ if analysis.costs.is_none() && state.is_editable() => tr!(screen, costs_help),
            (Ok(own), Some((answer, cost))) => {
                let is_cheaper = format::round_float_noise(own) < format::round_float_noise(cost);
                analysis.of(answer).tr(if is_cheaper {
                    message!(cheaper_than_always)
                } else {
                    message!(no_cheaper_than_always)
                })
            }
            (Ok(_), None) => String::new(),
            _ if analysis.costs.is_some()
                && analysis.total_cost().is_none()
                && state.document().has_merged_classes() =>
            {
                tr!(screen, merged_costs_differ)
            }
            _ => advice(scope, Statistic::TotalCost),
        };
        let remark = if analysis.weighting().is_some() && analysis.costs.is_some() {
            tr!(screen, sentences, first = tr!(screen, areas_in_formula), next = remark)
        } else {
            remark
        };
        let removal = || link(&tr!(screen, remove_costs), screen.sends(Action::TakeCosts(None)));
        let explanation = Explanation {
            question: tr!(screen, total_cost_question),
            picture: when(can_have_costs, || table(screen, analysis, true)),
            steps: steps(scope, Statistic::TotalCost),
            remark: list(vec![remark.into(), when(analysis.costs.is_some() && state.is_editable(), removal)]),
        };
        panel(screen, scope, explanation)
    })
}

/// It is laid out as the grid is.
fn table(screen: &Screen, analysis: &Analysis, shows_products: bool) -> Html {
    let (matrix, side) = (analysis.matrix, screen.state.settings.side);
    let last_start = matrix.size().saturating_sub(IN_VIEW);
    let [rows, columns] = screen
        .state
        .controls
        .first_cost
        .map(|first| first.min(last_start)..matrix.size().min(first.min(last_start) + IN_VIEW));
    let name = |scope: &'static str, class: usize| html! { <th {scope}>{tag("bdi", "", shortened(&screen.localizer().class_name(matrix.name(class)), 16))}</th> };
    let cell = |row: usize, column: usize| {
        let (actual, predicted) = side.turned(row, column);
        let count = matrix.count(actual, predicted);
        let label = tr!(
            screen,
            cost_of_cell,
            actual = shortened(&screen.localizer().class_name(matrix.name(actual)), 60),
            predicted = shortened(&screen.localizer().class_name(matrix.name(predicted)), 60)
        );
        let product = analysis.costs.and_then(|costs| costs.of_samples(count, actual, predicted));
        let result = product.map_or_else(|| "?".into(), |it| analysis.amount(it));
        let worked = format!("×\u{A0}{} =\u{A0}{result}", analysis.amount(count));
        let hue = match product {
            Some(product) if product > 0.0 && shows_products => "costly",
            Some(product) if product < 0.0 && shows_products => "gain",
            _ => "",
        };
        let is_counted = shows_products && analysis.caveats.is_empty();
        group(
            "td",
            hue,
            [
                entry_box(screen, Field::Cost { actual, predicted }, label),
                when(is_counted, || tag("small", "", worked)),
            ],
        )
    };
    let line = |row: usize| {
        group("tr", "", [name("row", row), list(columns.clone().map(|column| cell(row, column)).collect())])
    };
    let corner =
        tr!(screen, table_corner, down = analysis.axis_title(side), across = analysis.axis_title(side.other()));
    let head = group("tr", "", [tag("td", "", ""), list(columns.clone().map(|column| name("col", column)).collect())]);
    let table = group(
        "table",
        "cost-table",
        [tag("caption", "", &corner), tag("thead", "", head), tag("tbody", "", list(rows.clone().map(line).collect()))],
    );
    let start = |axis: usize, label: String, first: usize| {
        let names = matrix.classes()[..=last_start]
            .iter()
            .map(|name| shortened(&screen.localizer().class_name(name), 24))
            .collect();
        field(
            &label,
            menu(&label, names, first, screen.adjusts(move |controls, class| controls.first_cost[axis] = class)),
        )
    };
    let starts = || {
        group(
            "div",
            "fields",
            [start(0, tr!(screen, first_row), rows.start), start(1, tr!(screen, first_column), columns.start)],
        )
    };
    group(
        "div",
        "picture",
        [
            when(last_start > 0, starts),
            scroller("cost-scroller", &corner, table),
            refusal(screen, |field| matches!(field, Field::Cost { .. })),
        ],
    )
}
