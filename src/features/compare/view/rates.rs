//! Rates as dots on one scale: the accuracy of every member, and the differences of two.

use yew::prelude::*;

use super::shows;
use crate::document::Set;
use crate::metrics::comparison::{self, ComparedRate, Pair, SMALL_GROUP, SetKind, Weights};
use crate::model::matrix::Caveat;
use crate::store::Screen;
use crate::util::format;
use crate::widgets::{group, hint, list, scroller, styled, tag, when};

const MAX_CLASSES: usize = 15;

/// From a round number to 100%.
#[derive(Clone, Copy)]
struct DotScale(f64);

impl DotScale {
    fn from(rates: &mut dyn Iterator<Item = f64>) -> Self {
        let least = rates.fold(1.0, f64::min);
        Self([0.99, 0.9, 0.5].into_iter().find(|&start| least >= start).unwrap_or(0.0))
    }

    fn at(self, rate: f64) -> f64 {
        (rate - self.0) / (1.0 - self.0) * 100.0
    }

    fn track(self, ends: Option<(f64, f64)>, dots: [Option<f64>; 2]) -> Html {
        let span = |(a, b): (f64, f64)| {
            format!("left:{:.2}%;width:{:.2}%", self.at(a.min(b)), (self.at(a) - self.at(b)).abs())
        };
        let reach = ends.map(|ends| styled("i", "reach", span(ends), Html::default()));
        let dot =
            |side: usize| Some(styled("i", MARKS[side], format!("left:{:.2}%", self.at(dots[side]?)), Html::default()));
        tag("td", "plot", tag("div", "rail", list(reach.into_iter().chain((0..2).filter_map(dot)).collect())))
    }

    fn heading(self, screen: &Screen) -> Html {
        tag("td", "plot", group("div", "ends", [self.0, 1.0].map(|end| tag("span", "", screen.localizer().level(end)))))
    }
}

const MARKS: [&str; 2] = ["bead", "bead second"];

pub(super) fn mark(side: usize) -> Html {
    tag("i", MARKS[side], Html::default())
}

pub(super) fn heading(scope: &'static str, content: impl Into<Html>) -> Html {
    html! { <th {scope}>{content.into()}</th> }
}

pub(super) fn percent(screen: &Screen, rate: Option<f64>) -> String {
    rate.map_or_else(|| tr!(screen, undefined), |rate| screen.localizer().percent(rate))
}

fn percent_unless(screen: &Screen, rate: Option<f64>, unknown: Option<Caveat>) -> String {
    unknown.map_or_else(|| percent(screen, rate), |_| tr!(screen, not_known))
}

pub(super) fn table(class: &'static str, label: &str, top: Vec<Html>, rows: Vec<Html>) -> Html {
    scroller(
        class,
        label,
        group("table", "", [tag("thead", "", tag("tr", "", list(top))), tag("tbody", "", list(rows))]),
    )
}

pub(super) fn ranking(screen: &Screen, set: Set, pair: &Pair) -> Html {
    let conventions = screen.state.settings.conventions;
    let interval = |tally: &comparison::Tally| pair.interval_of(tally, conventions);
    let scale =
        DotScale::from(&mut pair.tallies.iter().filter_map(|it| interval(it).map(|ends| ends.0).or(it.accuracy())));
    let row = |member: usize| {
        let tally = &pair.tallies[member];
        let is_small = pair.kind == SetKind::Groups && tally.total < SMALL_GROUP;
        let range = interval(tally)
            .map(|ends| tag("span", "range", tr!(screen, in_brackets, sum = screen.localizer().range(ends))));
        let cells = [
            heading("row", shows(screen, set, member, &tally.name)),
            group(
                "td",
                "",
                [
                    when(tally.caveat.is_none(), || screen.localizer().count(tally.total).into()),
                    when(is_small, || tag("span", "chip fair", tr!(screen, small))),
                ],
            ),
            scale.track(interval(tally), [None, tally.accuracy()]),
            group(
                "td",
                "",
                [
                    tag("b", "", percent_unless(screen, tally.accuracy(), tally.caveat)),
                    " ".into(),
                    range.unwrap_or_default(),
                ],
            ),
        ];
        group("tr", "", cells)
    };
    let level = screen.localizer().level(conventions.confidence);
    let top = vec![
        heading("col", tr!(screen, weakest_first)),
        heading("col", tr!(screen, Samples)),
        scale.heading(screen),
        heading("col", screen.tr(pair.marked(message!(accuracy_with_interval, level)))),
    ];
    table(
        "dot-table ranking",
        &tr!(screen, weakest_first),
        top,
        comparison::weakest_first(&pair.tallies).into_iter().map(row).collect(),
    )
}

pub(super) fn differences(screen: &Screen, set: Set, pair: &Pair) -> Html {
    let (confidence, localizer) = (screen.state.settings.conventions.confidence, screen.localizer());
    let classes = [None].into_iter().chain(pair.most_changed(MAX_CLASSES).into_iter().map(Some));
    let lines: Vec<ComparedRate> = classes.map(|class| pair.line(class, confidence)).collect();
    let scale = DotScale::from(&mut lines.iter().flat_map(|line| line.rates).flatten());
    let row = |line: &ComparedRate| {
        let name =
            line.class.map(|class| format::shortened(&screen.localizer().class_name(pair.matrices[0].name(class)), 24));
        let name =
            name.map_or_else(|| tr!(screen, Accuracy), |name| localizer.tr_for_class(&name, message!(recall_of)));
        let [first, second] = line.rates;
        let range = line
            .interval
            .map(|(low, high)| message!(range, low = localizer.points(low), high = localizer.points(high)));
        let difference = [
            tag(
                if line.stands_out == Some(true) { "b" } else { "span" },
                "",
                line.difference.map(|it| localizer.points(it)).unwrap_or_default(),
            ),
            " ".into(),
            range.map(|sum| tag("span", "range", tr!(screen, in_brackets, sum))).unwrap_or_default(),
        ];
        let rates =
            list([0, 1].map(|side| tag("td", "", percent_unless(screen, line.rates[side], line.unknown[side]))).into());
        group(
            "tr",
            "",
            [heading("row", name), scale.track(first.zip(second), [first, second]), rates, group("td", "", difference)],
        )
    };
    let side = |side: usize| {
        heading("col", list(vec![mark(side), shows(screen, set, pair.members[side], pair.names()[side])]))
    };
    let points = pair
        .method()
        .map_or(message!(Points).into(), |_| message!(points_with_interval, level = localizer.level(confidence)));
    let top = vec![
        tag("td", "", Html::default()),
        scale.heading(screen),
        side(0),
        side(1),
        heading("col", screen.tr(points)),
    ];
    group(
        "div",
        "",
        [
            when(!matches!(pair.weights, Weights::None), || {
                tag("h4", "", screen.tr(pair.marked(message!(the_differences))))
            }),
            table("dot-table", &tr!(screen, the_differences), top, lines.iter().map(row).collect()),
            when(pair.size() > MAX_CLASSES, || hint(tr!(screen, most_changed_classes, shown = MAX_CLASSES))),
        ],
    )
}
