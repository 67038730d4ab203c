//! The three values: as cards, and as a strip for when the cards are out of view.

use yew::prelude::*;

use super::store::Screen;
use super::widgets::{bar, chip, group, list, tag, toggle, when};
use crate::format;
use crate::metrics::Subject;
use crate::settings::{Chips, Choice, Metric, Settings, Vocabulary};
use crate::state::{Action, Lesson};
use crate::teach::explain;

/// In ems. A longer sentence is set smaller, on two lines, so that the card keeps its height.
const ONE_LINE: f64 = 22.5;

pub(super) fn cards(screen: &Screen) -> Html {
    screen.state.with_subject(|subject| {
        tag("div", "cards", list(Metric::ALL.iter().map(|&metric| card(screen, subject, metric)).collect()))
    })
}

pub(super) fn title(screen: &Screen, subject: &Subject, metric: Metric) -> Html {
    let class = if screen.state.settings.vocabulary == Vocabulary::Map { "title long" } else { "title" };
    group(
        "span",
        class,
        [tag("b", "", screen.word(metric.label())), " ".into(), tag("span", "", explain::scope(subject, metric))],
    )
}

pub(super) fn class_of(metric: Metric) -> &'static str {
    ["panel card precision", "panel card recall", "panel card accuracy"][metric.index()]
}

pub(super) fn card(screen: &Screen, subject: &Subject, metric: Metric) -> Html {
    let (settings, statistic) = (&screen.state.settings, metric.statistic());
    if screen.state.hides(metric) {
        return group(
            "div",
            class_of(metric),
            [
                title(screen, subject, metric),
                tag("span", "value", tag("b", "", "?")),
                bar(0.0),
                tag("span", "says", ""),
            ],
        );
    }
    let (value, sentence) = (subject.value(statistic), explain::sentence(subject, metric));
    let is_unweighted = settings.vocabulary == Vocabulary::Map && screen.state.document.areas().is_some();
    // The chip of accuracy would give away what a quiz or the lesson still asks for.
    let has_chip = settings.chips == Chips::On
        && !screen.state.hides_all()
        && screen.state.lesson.as_ref().is_none_or(Lesson::is_answered);
    let content = list(vec![
        title(screen, subject, metric),
        group(
            "span",
            "value",
            [
                tag("b", if value.is_ok() { "" } else { "none" }, subject.text(statistic)),
                " ".into(),
                subject
                    .verdict(statistic)
                    .filter(|_| has_chip)
                    .map(|verdict| chip(screen, verdict))
                    .unwrap_or_default(),
                when(subject.doubt(statistic).is_some(), || tag("span", "chip low", "⚠ unreliable")),
                when(is_unweighted, || tag("span", "chip plain", "unweighted")),
            ],
        ),
        bar(value.unwrap_or(0.0)),
        tag("span", if format::width_in_ems(&sentence) > ONE_LINE { "says long" } else { "says" }, sentence),
    ]);
    toggle(class_of(metric), content, settings.metric == metric, choose(screen, metric))
}

pub(super) fn strip(screen: &Screen) -> Html {
    screen.state.with_subject(|subject| {
        let item = |&metric: &Metric| {
            let doubt = if subject.doubt(metric.statistic()).is_some() { " ⚠" } else { "" };
            let content = list(vec![
                tag("span", "", screen.word(metric.label())),
                " ".into(),
                tag("b", "", subject.text(metric.statistic()) + doubt),
            ]);
            toggle(metric.key(), content, screen.state.settings.metric == metric, choose(screen, metric))
        };
        group(
            "div",
            "strip",
            [tag("span", "whose", subject.say("{1}", &[])), list(Metric::ALL.iter().map(item).collect())],
        )
    })
}

fn choose(screen: &Screen, metric: Metric) -> Callback<MouseEvent> {
    screen.sends(Action::Configure(Settings { metric, ..screen.state.settings }))
}
