//! The small matrix at the threshold, its rates, and what it costs.

use yew::prelude::*;

use super::Shown;
use crate::editor::Field;
use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use crate::model::matrix::Outcome;
use crate::model::settings::Metric;
use crate::util::format::{round_float_noise, shortened};
use crate::widgets::input_box::entry_box;
use crate::widgets::{group, list, tag};

pub(super) fn rates(shown: &Shown) -> Html {
    let (screen, target) = (shown.screen, shown.target);
    let always = [Metric::Precision, Metric::Recall, Metric::Fpr];
    let cards = screen.state.settings.cards;
    let others = cards.all().iter().copied().filter(|metric| !always.contains(metric) && *metric != Metric::Cost);
    let rate = |metric: Metric| {
        let (entry, localizer) = (target.entry(metric.statistic()), screen.localizer());
        let name = if metric == Metric::Recall { tr!(screen, recall_or_tpr) } else { screen.tr(metric.label()) };
        let is_share = entry.hits_and_trials().is_some() || metric == Metric::Fpr;
        let fraction = target.fraction(metric.statistic()).ok().filter(|_| is_share && entry.value.is_ok());
        let fraction =
            fraction.map(|(hits, trials)| format!("{} / {}", localizer.count(hits), localizer.count(trials)));
        row(metric.key(), name, fraction.unwrap_or_default(), entry.text(target.analysis))
    };
    let rows = always.into_iter().chain(others).map(rate).chain([cost(shown)]).collect();
    let cost_box = |label: Phrase, field| {
        group("label", "", [tag("span", "", screen.tr(label)), entry_box(screen, field, screen.tr(label))])
    };
    group(
        "div",
        "at-threshold",
        [
            matrix(shown),
            tag("table", "readout", tag("tbody", "", list(rows))),
            group(
                "div",
                "error-costs",
                [
                    cost_box(message!(false_negative_costs), Field::MissCost),
                    cost_box(message!(false_positive_costs), Field::AlarmCost),
                ],
            ),
        ],
    )
}

fn row(class: &'static str, name: String, working: String, value: String) -> Html {
    group(
        "tr",
        class,
        [html! { <th scope="row">{name}</th> }, tag("td", "", working), tag("td", "", tag("b", "", value))],
    )
}

fn cost(&Shown { screen, target, .. }: &Shown) -> Html {
    let (costs, localizer) = (screen.state.outcome_costs(), screen.localizer());
    let outcomes = [Outcome::FalseNegative, Outcome::FalsePositive, Outcome::TruePositive, Outcome::TrueNegative];
    let terms =
        || outcomes.into_iter().map(|it| (target.outcomes.of(it), costs.of(it))).filter(|(_, cost)| *cost != 0.0);
    let term =
        |(count, cost): (f64, f64)| format!("{}\u{a0}×\u{a0}{}", localizer.count(count), localizer.grouped_exact(cost));
    let total = round_float_noise(terms().map(|(count, cost)| count * cost).sum::<f64>() + 0.0);
    row(
        "cost",
        screen.tr(Metric::Cost.label()),
        terms().map(term).collect::<Vec<_>>().join(" + "),
        localizer.count(total),
    )
}

/// Laid out as the large one is.
fn matrix(&Shown { screen, target, .. }: &Shown) -> Html {
    let (matrix, side) = (target.analysis.matrix, screen.state.settings.side);
    let name =
        |class: usize| tag("b", "", tag("bdi", "", shortened(&screen.localizer().class_name(matrix.name(class)), 30)));
    let cell = |row: usize, column: usize| {
        let (actual, predicted) = side.turned(row, column);
        let (outcome, hue) = match (actual == target.class, predicted == target.class) {
            (true, true) => (Outcome::TruePositive, "tp"),
            (true, false) => (Outcome::FalseNegative, "fn"),
            (false, true) => (Outcome::FalsePositive, "fp"),
            (false, false) => (Outcome::TrueNegative, "tn"),
        };
        let is_unknown = outcome == Outcome::TrueNegative && !target.analysis.caveats.is_empty();
        let count = if is_unknown { "?".into() } else { screen.localizer().count(matrix.count(actual, predicted)) };
        group("span", hue, [tag("b", "", count), " ".into(), tag("small", "", screen.tr(outcome.symbol()))])
    };
    let [top, down] =
        [(side.other(), "above"), (side, "side")].map(|(axis, class)| tag("i", class, screen.tr(axis.label())));
    let cells = [top, down, name(0), name(1), name(0), cell(0, 0), cell(0, 1), name(1), cell(1, 0), cell(1, 1)];
    group("div", "small-matrix", cells)
}
