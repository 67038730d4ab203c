//! A line for each label of multi-label data, and their averages.

use yew::prelude::*;

use super::rates::{heading, percent, table};
use super::{shows, within};
use crate::document::Set;
use crate::i18n::Value;
use crate::i18n::choice::Choice;
use crate::metrics::Statistic;
use crate::metrics::comparison::Labelled;
use crate::model::facts::Quantity;
use crate::model::settings::Averaging;
use crate::store::Screen;
use crate::util::format::isolated;
use crate::widgets::{bar, group, hint, hue, list, status, tag, when};

const MAX_LABELS: usize = 60;

pub(super) fn labels(screen: &Screen, set: Set, labels: &Labelled) -> Html {
    let (ranked, localizer) = (labels.weakest_first(), screen.localizer());
    let row = |name: Html, rates: [Option<f64>; 3], counts: Option<[f64; 4]>| {
        let rate = |place: usize| {
            group(
                "td",
                Some(hue(Statistic::AVERAGED[place])).filter(|it| !it.is_empty()).unwrap_or("f1"),
                [percent(screen, rates[place]).into(), bar(rates[place].unwrap_or(0.0))],
            )
        };
        let count = |cell: usize| tag("td", "", counts.map(|counts| localizer.count(counts[cell])).unwrap_or_default());
        group("tr", "", [heading("row", name), list((0..3).map(rate).chain((0..4).map(count)).collect())])
    };
    let own = |&label: &usize| {
        row(shows(screen, set, label, &labels.names[label]), labels.rates(label), Some(labels.tables[label]))
    };
    let undefined_as = screen.state.settings.conventions.undefined_as;
    let averages = [
        row(screen.tr(Averaging::Micro.label()).into(), labels.micro(), Some(labels.summed())),
        row(screen.tr(Averaging::Macro.label()).into(), labels.macro_average(undefined_as), None),
    ];
    let titles = [message!(weakest_first), message!(Precision), message!(Recall), message!(f1)];
    let top = titles
        .into_iter()
        .chain(Quantity::CELLS.iter().map(|cell| cell.label()))
        .map(|it| heading("col", screen.tr(it)));
    let [_, alarms, misses, _] = labels.tables[ranked[0]];
    let name = isolated(&screen.tr(&labels.names[ranked[0]]), 40);
    let headline = if alarms + misses > 0.0 {
        tr!(screen, weakest_label, name, misses, alarms)
    } else {
        tr!(screen, every_label_right)
    };
    let exact = labels.exact.map_or_else(
        || tr!(screen, exact_match_needs_rows),
        |exact| tr!(screen, exact_match, exact, rows = labels.total(), share = Value::Percent(exact / labels.total())),
    );
    let has_undefined = ranked.iter().any(|&label| labels.rates(label).contains(&None));
    list(vec![
        status("", list(vec![tag("h3", "", headline), tag("p", "grounds", exact), within(screen, set)])),
        table(
            "dot-table by-label",
            &tr!(screen, kind_labels),
            top.collect(),
            ranked.iter().take(MAX_LABELS).map(own).chain(averages).collect(),
        ),
        hint(tr!(screen, label_averages_help)),
        when(has_undefined, || hint(tr!(screen, undefined_in_macro, rule = undefined_as.label()))),
        when(ranked.len() > MAX_LABELS, || hint(tr!(screen, weakest_labels_only, shown = MAX_LABELS))),
    ])
}
