//! A worded problem, with a menu under each number that says what it is.

use yew::prelude::*;

use super::link_to;
use crate::features::import::state::Panel;
use crate::i18n::choice::Choice;
use crate::i18n::{Message, Value};
use crate::model::facts::{Facts, Quantity};
use crate::parse::{WordedNumber, WordedProblem};
use crate::solve::{self, Status};
use crate::state::{Action, BackwardsAction, Page};
use crate::store::Screen;
use crate::widgets::hooks::use_local;
use crate::widgets::{button_if, group, hint, list, menu, status, tag, when};

/// What the line under the text gives, as far as it follows.
const RESULTS: [Quantity; 7] =
    [Quantity::Tp, Quantity::Fp, Quantity::Fn, Quantity::Tn, Quantity::Precision, Quantity::Recall, Quantity::Accuracy];

#[component]
pub(super) fn NumberRoles(screen: &Screen) -> Html {
    let local = use_local::<WordedProblem>();
    let Some(paste) = screen.paste() else { return Html::default() };
    if local.get().text.is_empty() {
        local.quietly(|problem| *problem = WordedProblem::new(&paste.text));
    }
    let problem = local.get();
    let with_menu = |place: usize, number: &WordedNumber| {
        let digits = number.span.of(&problem.text);
        let labels =
            [message!(role_not_used)].into_iter().chain(Quantity::LABELS.iter().copied()).map(|label| screen.tr(label));
        let choose = local.on(move |problem, option: usize| {
            problem.set_role(place, option.checked_sub(1).map(|it| Quantity::ALL[it]));
        });
        let chosen = number.role.map_or(0, |role| role.index() + 1);
        let role = number.role.map_or(String::new(), |role| match number.opposite_value() {
            Some(value) => tr!(screen, equals, left = role.label(), right = value),
            None => screen.tr(role.label()),
        });
        // The menu lies unseen over the number and its role, so that a press on either opens it.
        let parts = [
            tag("b", "", digits),
            html! { <small aria-hidden="true">{role}</small> },
            menu(&tr!(screen, what_is_number, number = digits), labels.collect(), chosen, choose),
        ];
        group("span", if number.role.is_some() { "number known" } else { "number" }, parts)
    };
    let (mut parts, mut at) = (Vec::new(), 0);
    for (place, number) in problem.numbers.iter().enumerate() {
        parts.extend([problem.text[at..number.span.start].into(), with_menu(place, number)]);
        at = number.span.end;
    }
    parts.push(problem.text[at..].into());
    let found = problem.facts();
    let (has_facts, results) = (!found.facts.is_empty(), results(screen, &found.facts));
    let store = screen.store.clone();
    let show_steps = Callback::from(move |_| {
        store.dispatch(Action::Backwards(BackwardsAction::TakeFacts(found.clone().into())));
        store.change_ui(&|ui| (ui.panel, ui.refused) = (None, None));
    });
    list(vec![
        hint(tr!(screen, number_roles_help)),
        tag("p", "worded", list(parts)),
        when(problem.is_cut, || hint(tr!(screen, only_start_shown))),
        group(
            "div",
            "preview-row",
            [
                status("", screen.tr(results).into()),
                button_if(has_facts, "main", &tr!(screen, show_the_steps), show_steps),
            ],
        ),
        when(screen.state.page() != Page::Backwards, || {
            tag("p", "other-ways", link_to(screen, Panel::HowItWasRead, message!(how_it_was_read)))
        }),
    ])
}

/// What follows from the facts so far.
fn results(screen: &Screen, facts: &Facts) -> Message {
    let unfit =
        Quantity::ALL.iter().find_map(|&quantity| Some((quantity, facts.read(quantity, screen.localizer())?.err()?)));
    if let Some((quantity, error)) = unfit {
        return message!(about_statistic, title = quantity.label(), why = error.cause);
    }
    let solution = match solve::solve(&facts.given(screen.localizer()), false) {
        Ok(solution) if matches!(solution.status, Status::Impossible(_)) => return message!(roles_clash).into(),
        Ok(solution) => solution,
        Err(error) => return error.cause,
    };
    let result = |quantity: &Quantity| {
        let value = solution.known[quantity.index()].filter(|_| facts.text(*quantity).is_empty())?;
        let right = if quantity.is_rate() { Value::Percent(value) } else { value.into() };
        Some(message!(equals, left = quantity.label(), right))
    };
    Message::list(&mut RESULTS.iter().filter_map(result)).unwrap_or_else(|| message!(nothing_follows_yet).into())
}
