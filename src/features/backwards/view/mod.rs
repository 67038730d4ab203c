//! Work backwards: the facts on one side, and what follows from them on the other.

mod answer;
mod form;
mod tree;

use yew::prelude::*;

use crate::Error;
use crate::document::Edit;
use crate::document::problems::{PROBLEMS, Problem};
use crate::solve::{self, Given, Solution};
use crate::state::Action;
use crate::store::Screen;
use crate::widgets::loading::{Draw, LazyView, lazy_view};
use crate::widgets::menus::item;
use crate::widgets::{group, list};

struct Solved {
    facts: Vec<Given>,
    outcome: Result<Solution, Error>,
    is_better_rounded: bool,
}

pub(crate) static VIEW: LazyView = lazy_view!(backwards, Backwards);

#[component]
fn Backwards(screen: &Screen) -> Html {
    let facts = screen.state.facts();
    let solved = use_memo((facts.given(screen.localizer()), facts.is_rounded), |(facts, is_rounded)| {
        let outcome = solve::solve(facts, *is_rounded);
        let is_better_rounded = !is_rounded && outcome.as_ref().is_ok_and(|it| solve::is_better_rounded(facts, it));
        Solved { facts: facts.clone(), outcome, is_better_rounded }
    });
    group("div", "pair backwards", [form::form(screen, &solved), answer::answer(screen, &solved)])
}

pub(crate) static PROBLEM_MENU: LazyView = lazy!(backwards, Draw, problem_menu);

fn problem_menu(screen: &Screen) -> Html {
    let entry = |it: &Problem| item(screen, true, &screen.tr(it.title), Action::Apply(Edit::Facts(it.facts().into())));
    list(PROBLEMS.iter().map(entry).collect())
}
