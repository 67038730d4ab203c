//! Work backwards: the facts on one side, and what follows from them on the other.

mod answer;
mod form;
mod tree;

use yew::prelude::*;

use super::store::Screen;
use super::widgets::group;
use crate::Error;
use crate::solve::{self, Given, Solution};

struct Solved {
    facts: Vec<Given>,
    outcome: Result<Solution, Error>,
    is_better_rounded: bool,
}

#[component]
pub(super) fn Backwards(screen: &Screen) -> Html {
    let facts = screen.state.facts();
    let solved = use_memo((facts.given(screen.voice()), facts.is_rounded), |(facts, is_rounded)| {
        let outcome = solve::solve(facts, *is_rounded);
        let is_better_rounded = !is_rounded && outcome.as_ref().is_ok_and(|it| solve::is_better_rounded(facts, it));
        Solved { facts: facts.clone(), outcome, is_better_rounded }
    });
    group("div", "pair backwards", [form::form(screen, &solved), answer::answer(screen, &solved)])
}
