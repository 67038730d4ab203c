//! Folds or repeated runs: each statistic's mean and spread, with a dot for each fold.

use yew::prelude::*;

use super::rates::{heading, table};
use super::shows;
use crate::document::{Edit, Set};
use crate::metrics::comparison::{Folds, OverFolds};
use crate::model::settings::Compared;
use crate::state::Action;
use crate::store::Screen;
use crate::widgets::small_table::{MAX_CLASSES, small_table};
use crate::widgets::{button, group, hint, list, styled, tag, when};

/// Lets the user say whether the members of a set are folds.
pub(super) fn offer(screen: &Screen, set: Set, are_folds: bool) -> Html {
    let store = screen.store.clone();
    let say = move |_| {
        let Some(document) = store.state().document().with_folds(set, !are_folds) else { return };
        let set = document.sets().iter().position(|&other| other == set).unwrap_or(0);
        store.dispatch(Action::Apply(Edit::Recount(document)));
        store.configure(&|settings| settings.compared = Compared { set, pair: None });
    };
    let label = if are_folds { message!(say_not_folds) } else { message!(say_folds) };
    let is_offered = screen.state.is_editable() && (are_folds || screen.state.document().could_be_folds(set));
    when(is_offered, || button("link", &screen.tr(label), say.into()))
}

pub(super) fn folds(screen: &Screen, set: Set, folds: &Folds) -> Html {
    let (state, localizer) = (&screen.state, screen.localizer());
    let statistics = state.with_results(|scope| folds.statistics(scope, state.settings.cards));
    let (analysis, selected) = (state.analysis(), state.document().selected(set));
    let row = |over: &OverFolds| {
        let [mean, deviation, range] = over.texts(&analysis);
        let cells = [tag("td", "", tag("b", "", mean)), tag("td", "", deviation), tag("td", "wide", range)];
        let number = |value| analysis.number(over.statistic, value);
        group("tr", "", [heading("row", over.name.clone()), dots(over, selected, &number), list(cells.into())])
    };
    let titles =
        [message!(Mean), message!(Standard_deviation), message!(Range)].map(|it| heading("col", screen.tr(it)));
    let top = [tag("td", "", ""), heading("col", tr!(screen, each_fold))].into_iter().chain(titles).collect();
    let sum = folds.sum();
    let small_sum = || small_table(screen, &sum, &|actual, predicted| localizer.count(sum.count(actual, predicted)));
    let names = folds.names.iter().enumerate().map(|(fold, name)| shows(screen, set, fold, name));
    list(vec![
        tag("h3", "", tr!(screen, folds_headline, folds = folds.names.len())),
        group(
            "div",
            "compared",
            [
                table("dot-table folds", &tr!(screen, each_fold), top, statistics.iter().map(row).collect()),
                group(
                    "div",
                    "choices",
                    [
                        when(sum.size() <= MAX_CLASSES, || {
                            list(vec![tag("h4", "", tr!(screen, sum_of_folds)), small_sum()])
                        }),
                        group(
                            "div",
                            "buttons spaced",
                            [tag("span", "", tr!(screen, show_one_fold)), list(names.collect())],
                        ),
                    ],
                ),
            ],
        ),
        hint([folds.notes(&statistics, localizer), tr!(screen, runs_share_samples)].join(" ")),
    ])
}

/// On a scale of its own, from the lowest value to the highest. The filled dot is the fold that is shown.
fn dots(over: &OverFolds, selected: Option<usize>, number: &dyn Fn(f64) -> String) -> Html {
    let Some(spread) = over.spread else { return tag("td", "plot", "") };
    let (least, most) = spread.range;
    let left = |value: f64| if most > least { (value - least) / (most - least) * 100.0 } else { 50.0 };
    let dot = |(fold, value): (usize, &Option<f64>)| {
        // Equal values stand above each other, so that each can be seen.
        let level = over.values[..fold].iter().filter(|other| *other == value).count().min(4);
        let class = if selected == Some(fold) { "bead second" } else { "bead" };
        Some(styled("i", class, format!("left:{:.2}%;margin-top:-{}px", left((*value)?), 4 * level), Html::default()))
    };
    let mean = styled("i", "mean", format!("left:{:.2}%", left(spread.mean)), Html::default());
    let rail =
        tag("div", "rail", list([mean].into_iter().chain(over.values.iter().enumerate().filter_map(dot)).collect()));
    group("td", "plot", [rail, group("div", "ends", [least, most].map(|end| tag("span", "", number(end))))])
}
