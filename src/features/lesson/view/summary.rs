//! The last page of a chapter.

use yew::prelude::*;

use crate::document::examples::EXAMPLES;
use crate::features::lesson::words::{Words, reminder, words};
use crate::i18n::choice::Choice;
use crate::metrics::{Analysis, Notation, OneVsRest};
use crate::model::matrix::Outcome;
use crate::model::settings::{Chapter, Metric};
use crate::store::Screen;
use crate::widgets::formula::written;
use crate::widgets::{group, hint, list, tag};

pub(super) fn summary(screen: &Screen, chapter: Chapter) -> Html {
    if chapter != Chapter::Basics {
        let item = |step: &Words| {
            group("div", "", [tag("h3", "", screen.tr(step.title)), tag("p", "", screen.tr(step.answer))])
        };
        return tag("div", "recap", list(words(chapter).iter().map(item).collect()));
    }
    let matrix = EXAMPLES[0].matrix_in(screen.localizer());
    let analysis = Analysis { localizer: screen.localizer(), ..Analysis::plain(&matrix) };
    let target = analysis.of(0);
    let column = |&metric: &Metric| {
        let (statistic, [way, pulled_down]) = (metric.statistic(), reminder(metric));
        group(
            "div",
            metric.key(),
            [
                tag("h3", "", screen.tr(metric.label())),
                tag("p", "question", screen.tr(way)),
                sketch(&target, metric),
                group(
                    "div",
                    "formula",
                    [
                        written(&target, statistic, Notation::Symbols),
                        tag("span", "", format!("= {}", target.text(statistic))),
                    ],
                ),
                tag("p", "", screen.tr(pulled_down)),
                tag("p", "", statistic.definition().advice.map(|advice| target.tr(advice)).unwrap_or_default()),
                hint(screen.tr(statistic.definition().other_names)),
            ],
        )
    };
    tag("div", "summary", list(Metric::USUAL.iter().map(column).collect()))
}

/// The plant map's grid, with the bottom of the fraction picked out.
fn sketch(target: &OneVsRest, metric: Metric) -> Html {
    let cell = |(actual, predicted): (usize, usize)| {
        let outcome = Outcome::new(actual, predicted, 0);
        let class = if metric.has_in_denominator(outcome) {
            ["counted tp", "counted fp", "counted fn", "counted"][outcome as usize]
        } else {
            ""
        };
        tag(
            "td",
            class,
            format!(
                "{} {}",
                target.tr(outcome.symbol()),
                target.localizer().count(target.analysis.matrix.count(actual, predicted))
            ),
        )
    };
    let heading = |text: String| tag("th", "", text);
    tag(
        "table",
        "small-grid",
        group(
            "tbody",
            "",
            [
                group(
                    "tr",
                    "",
                    [
                        tag("td", "corner", ""),
                        heading(tr!(target, sketch_called)),
                        heading(tr!(target, sketch_not_called)),
                    ],
                ),
                group("tr", "", [heading(tr!(target, sketch_really)), cell((0, 0)), cell((0, 1))]),
                group("tr", "", [heading(tr!(target, sketch_really_not)), cell((1, 0)), cell((1, 1))]),
            ],
        ),
    )
}
