//! The chosen values: as cards, and as a strip for when the cards are out of view.

mod agreement;
mod averages;
pub(crate) mod copying;
pub(crate) mod explanation;
pub(crate) mod findings;
pub(crate) mod results_for;

use yew::prelude::*;

use crate::i18n::choice::Choice;
use crate::metrics::Scope;
use crate::model::settings::{Cards, Metric, Part, Settings};
use crate::state::Action;
use crate::store::{Menu, Screen};
use crate::widgets::card::{card, choose, row_class};
use crate::widgets::menus::opener;
use crate::widgets::{basis, by_width, checkbox, group, list, tag, toggle, when};

pub(crate) fn cards(screen: &Screen) -> Html {
    let each = |scope: &Scope| {
        list(screen.state.settings.cards.all().iter().map(|&metric| card(screen, scope, metric)).collect())
    };
    tag("div", row_class(screen), screen.state.with_results(each))
}

/// The line above the cards.
pub(crate) fn choosers(screen: &Screen) -> Html {
    let (state, parts) = (&screen.state, screen.state.settings.parts);
    let has_scope = state.can_choose_positive() && (parts.has(Part::Grid) || parts.has(Part::Header));
    let has_cards = parts.has(Part::Header) && parts.has(Part::Cards) && state.lesson.is_none() && !state.settings.quiz;
    let cards = || {
        let text =
            if state.settings.cards == Cards::USUAL { tr!(screen, more_cards) } else { tr!(screen, other_cards) };
        opener(screen, Menu::Cards, "link more-cards", by_width(text, tr!(screen, more_cards_short)), None)
    };
    when(has_scope || has_cards, || {
        group("div", "results-head", [when(has_scope, || results_for::menu(screen)), when(has_cards, cards)])
    })
}

pub(crate) fn strip(screen: &Screen) -> Html {
    screen.state.with_results(|scope| {
        let target = &scope.positive;
        let item = |&metric: &Metric| {
            let content = list(vec![
                tag("span", "", screen.tr(metric.label())),
                " ".into(),
                tag("b", "", scope.text(metric.statistic())),
            ]);
            toggle(metric.key(), content, screen.state.explained() == metric.statistic(), choose(screen, metric))
        };
        group(
            "div",
            "strip",
            [
                tag(
                    "span",
                    "whose",
                    scope.average.map_or_else(|| tr!(target, strip_class), |average| screen.tr(average.label())),
                ),
                basis(target.analysis),
                list(screen.state.settings.cards.all().iter().map(item).collect()),
            ],
        )
    })
}

pub(crate) fn card_menu(screen: &Screen) -> Html {
    let settings = screen.state.settings;
    let choice = |&metric: &Metric| {
        let mut toggled =
            Settings { metric: if settings.cards.has(metric) { settings.metric } else { metric }, ..settings };
        toggled.set_cards(settings.cards.toggled(metric));
        checkbox(&screen.tr(metric.label()), settings.cards.has(metric), screen.sends(Action::Configure(toggled)))
    };
    list(Metric::ALL.iter().map(choice).collect())
}
