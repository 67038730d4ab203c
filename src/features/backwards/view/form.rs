//! A box for each fact. An empty one shows what follows for it.

use yew::prelude::*;

use super::Solved;
use crate::document::Edit;
use crate::editor::Field;
use crate::features::backwards::state::BackwardsAction;
use crate::i18n::Message;
use crate::i18n::choice::Choice;
use crate::model::facts::{EVERY_CELL, FN, FP, Facts, Group, Quantity, TN, TP};
use crate::model::settings::Side;
use crate::solve::{self, Given, Status};
use crate::state::{Action, Page};
use crate::store::{Menu, Screen};
use crate::util::format;
use crate::widgets::input_box::entry_box_with;
use crate::widgets::menus::opener;
use crate::widgets::{button, button_if, field, group, hint, list, styled, tag, toggle, when};

pub(super) fn form(screen: &Screen, solved: &Solved) -> Html {
    let (state, facts) = (&screen.state, screen.state.facts());
    let tools = || {
        list(vec![
            opener(screen, Menu::Problems, "drops", tr!(screen, example_menu), None),
            button_if(!facts.is_empty(), "", &tr!(screen, clear_facts), changes(screen, Facts::default())),
        ])
    };
    let way_back = when(!state.has_pages() && state.has_calculator(), || {
        button("", &tr!(screen, close), screen.sends(Action::TurnTo(Page::Calculate)))
    });
    let rate = |&rate: &Quantity| field(&rate_name(screen, rate), fact_box(screen, solved, rate));
    let refusal = |&quantity: &Quantity| {
        let said = message!(fact_not_used, name = quantity.label(), cause = fault(screen, quantity)?);
        Some(html! { <p role="alert">{screen.tr(said)}</p> })
    };
    group(
        "section",
        "panel facts",
        [
            group(
                "div",
                "head",
                [tag("h2", "", tr!(screen, view_backwards)), when(state.is_editable(), tools), way_back],
            ),
            hint(if state.is_editable() { tr!(screen, facts_help) } else { tr!(screen, facts_key) }),
            counts(screen, solved),
            tag("div", "rate-boxes", list(Quantity::RATES.iter().map(rate).collect())),
            foot(screen, solved),
            tag("div", "refusal", list(Quantity::ALL.iter().filter_map(refusal).collect())),
        ],
    )
}

pub(super) fn changes(screen: &Screen, facts: Facts) -> Callback<MouseEvent> {
    screen.sends(Action::Apply(Edit::Facts(facts.into())))
}

/// With the name that a problem is most likely to use, where this vocabulary has another.
fn rate_name(screen: &Screen, rate: Quantity) -> String {
    screen.tr(match rate {
        Quantity::Recall => message!(recall_box),
        Quantity::Precision => message!(precision_box),
        _ => rate.label(),
    })
}

/// A cell's symbol, or how a rate without a percent sign was taken.
fn corner(screen: &Screen, solved: &Solved, quantity: Quantity) -> Option<String> {
    if Quantity::CELLS.contains(&quantity) {
        return Some(screen.tr(quantity.label()));
    }
    let is_bare = !screen.state.facts().text(quantity).contains(['%', '％']);
    let fact = solved.facts.iter().find(|fact| fact.quantity == quantity && is_bare && fact.can_be_rounded())?;
    Some(screen.localizer().level(fact.value()))
}

/// Why a box is not used. What more typing would mend waits until the box is left.
fn fault(screen: &Screen, quantity: Quantity) -> Option<Message> {
    let (facts, localizer) = (screen.state.facts(), screen.localizer());
    let error = facts.read(quantity, localizer)?.err()?;
    let mends =
        |end| Given::typed(quantity, &[facts.text(quantity), end].concat(), facts.is_rounded, localizer).is_ok();
    let waits = screen.state.is_in(Field::Fact(quantity)) && ["%", "1", "00", "000000"].into_iter().any(mends);
    (!waits).then_some(error.cause)
}

fn fact_box(screen: &Screen, solved: &Solved, quantity: Quantity) -> Html {
    let (solution, localizer) = (solved.outcome.as_ref().ok(), screen.localizer());
    let value = solution.and_then(|solution| solution.shown()[quantity.index()]);
    let follows = value.map(|value| if quantity.is_rate() { localizer.percent(value) } else { localizer.count(value) });
    let typed = screen.state.facts().text(quantity);
    let clashes = solution.is_some_and(|it| matches!(&it.status, Status::Impossible(set) if set.contains(&quantity)));
    let class = match (typed.is_empty(), clashes) {
        (true, _) => "fact follows",
        (false, true) => "fact clashes",
        (false, false) => "fact",
    };
    let letters = if typed.is_empty() { follows.as_deref().unwrap_or("") } else { typed }.chars().count();
    let (label, is_invalid) = (screen.tr(quantity.label()), fault(screen, quantity).is_some());
    let input = entry_box_with(screen, Field::Fact(quantity), label, follows, is_invalid);
    let corner = corner(screen, solved, quantity).map(|text| tag("small", "", text)).unwrap_or_default();
    styled("span", class, format!("--letters:{}", letters.max(1)), list(vec![input, corner]))
}

pub(super) fn outcome_class(cells: Group) -> &'static str {
    match cells {
        TP => "tp",
        FP => "fp",
        FN => "fn",
        TN => "tn",
        _ => "",
    }
}

/// A class's own name where a paste gave one.
fn heading(screen: &Screen, cells: Group) -> String {
    let facts = screen.state.facts();
    let name = |class: usize| format::isolated(&facts.names[class], 24);
    match Quantity::counting(cells).unwrap_or_default() {
        Quantity::Positives if facts.has_names() => tr!(screen, actual_name, name = name(0)),
        Quantity::Negatives if facts.has_names() => tr!(screen, actual_name, name = name(1)),
        Quantity::PredictedPositives if facts.has_names() => tr!(screen, predicted_name, name = name(0)),
        Quantity::PredictedNegatives if facts.has_names() => tr!(screen, predicted_name, name = name(1)),
        count => screen.tr(count.label()),
    }
}

fn counts(screen: &Screen, solved: &Solved) -> Html {
    let (mut rows, mut columns) = ([TP | FN, FP | TN, EVERY_CELL], [TP | FP, FN | TN, EVERY_CELL]);
    if screen.state.settings.side == Side::Predicted {
        (rows, columns) = (columns, rows);
    }
    let title = |scope: &'static str, cells| html! { <th {scope}>{heading(screen, cells)}</th> };
    let cell = |cells| {
        tag("td", outcome_class(cells), fact_box(screen, solved, Quantity::counting(cells).unwrap_or_default()))
    };
    let row = |row: Group| group("tr", "", [title("row", row), list(columns.map(|column| cell(row & column)).into())]);
    let top = group("tr", "", [tag("td", "", Html::default()), list(columns.map(|it| title("col", it)).into())]);
    tag("table", "", group("tbody", "", [top, list(rows.map(row).into())]))
}

fn foot(screen: &Screen, solved: &Solved) -> Html {
    let (state, facts) = (&screen.state, screen.state.facts());
    let reading = |is_rounded: bool| {
        let label = screen.tr(if is_rounded { message!(rates_rounded) } else { message!(rates_exact) });
        when(state.is_editable() || is_rounded == facts.is_rounded, || {
            toggle(
                "",
                label.into(),
                is_rounded == facts.is_rounded,
                changes(screen, Facts { is_rounded, ..facts.clone() }),
            )
        })
    };
    let solution = solved.outcome.as_ref().ok();
    let table = solution.and_then(|it| {
        Some(Action::Backwards(BackwardsAction::UseTable {
            table: solve::table_in(it.shown())?,
            is_total_imagined: it.imagined.is_some(),
        }))
    });
    let take = when(state.is_editable() && state.has_calculator(), || {
        button_if(
            table.is_some(),
            "main",
            &tr!(screen, use_this_matrix),
            screen.sends(table.clone().unwrap_or(Action::Leave)),
        )
    });
    group("div", "buttons", [tag("span", "hint", tr!(screen, rates_are)), reading(false), reading(true), take])
}
