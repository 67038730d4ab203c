//! Practice: a round of questions, and what came of it.

use yew::prelude::*;

use super::round::{ROUND, reminder, topics};
use super::state::{Mastery, PracticeAction};
use crate::i18n::choice::Choice;
use crate::questions::attempt::AnswerAction;
use crate::questions::{Kind, Question};
use crate::state::Action;
use crate::store::Screen;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::question::{Asked, use_focus_on};
use crate::widgets::{button, group, hint, list, menu, no_repeats, once, tag, when};

pub(crate) static VIEW: LazyView = lazy_view!(practice, PracticeView);

#[component]
fn PracticeView(screen: &Screen) -> Html {
    let (state, attempt) = (&screen.state, &screen.state.practice.attempt);
    let node = use_focus_on((Some(attempt.place), attempt.reply(attempt.place).stage));
    let (number, right, answered) =
        (attempt.place + 1, state.practice.right_count(state.localizer()), attempt.closed());
    let progress = match answered {
        _ if attempt.place == ROUND => String::new(),
        0 => tr!(screen, question_number, number, count = ROUND),
        _ => tr!(screen, question_and_score, number, count = ROUND, right, answered),
    };

    html! {
        <div class="practice" ref={node} onkeydown={no_repeats()}>
            {group("div", "head", [hint(progress), topic_menu(screen)])}
            {state.practice.question(attempt.place, state.localizer()).map_or_else(|| summary(screen, right), |question| asked(screen, &question))}
        </div>
    }
}

fn topic_menu(screen: &Screen) -> Html {
    let (all, chosen) = (topics(), &screen.state.practice.round.topics);
    let mut names = vec![tr!(screen, all_topics)];
    names.extend(all.iter().map(|kind| screen.tr(kind.label())));
    let shown = match chosen[..] {
        [] => 0,
        [only] => all.iter().position(|&kind| kind == only).map_or(0, |place| place + 1),
        _ => names.len(),
    };
    names.extend((chosen.len() > 1).then(|| tr!(screen, weak_topics)));
    let choose = move |place: usize| {
        Action::Practice(PracticeAction::StartRound(all.get(place.wrapping_sub(1)).copied().into_iter().collect()))
    };
    menu(&tr!(screen, topic), names, shown, screen.dispatcher().reform(choose))
}

fn asked(screen: &Screen, question: &Question) -> Html {
    let (attempt, send) =
        (&screen.state.practice.attempt, screen.dispatcher().reform(|it| Action::Practice(PracticeAction::Answer(it))));
    let asked =
        Asked { screen, question, reply: attempt.reply(attempt.place), send: Some((&send, AnswerAction::Check)) };
    let next = send.reform(|_| AnswerAction::Next);
    let controls = if asked.reply.is_closed() {
        let label = if attempt.place + 1 < ROUND { message!(next_question) } else { message!(finish_round) };
        button("main next", &screen.tr(label), once(next))
    } else {
        list(vec![when(!question.is_one_choice(), || asked.checks(&send)), button("link", &tr!(screen, skip), next)])
    };
    asked.in_columns(tag("div", "buttons", controls), true)
}

fn summary(screen: &Screen, right: usize) -> Html {
    let mastery = screen.state.practice.mastery(screen.state.localizer());
    let item = |(kind, standing): &(Kind, Mastery)| {
        let why = match standing {
            Mastery::Mastered => Html::default(),
            Mastery::Shaky => hint(screen.tr(reminder(*kind))),
            Mastery::Skipped => hint(tr!(screen, skipped)),
            Mastery::PartlySkipped => hint(tr!(screen, partly_skipped)),
        };
        group("li", "", [screen.tr(kind.label()).into(), why])
    };
    let (mastered, weak): (Vec<_>, Vec<_>) = mastery.iter().partition(|(_, standing)| *standing == Mastery::Mastered);
    let column = |class, title: String, kinds: &[&(Kind, Mastery)]| {
        let items = kinds.iter().copied().map(item).collect();
        when(!kinds.is_empty(), || group("div", class, [tag("h3", "", title), tag("ul", "", list(items))]))
    };
    let again =
        once(screen.sends(Action::Practice(PracticeAction::StartRound(weak.iter().map(|(kind, _)| *kind).collect()))));
    let all = once(screen.sends(Action::Practice(PracticeAction::StartRound(Vec::new()))));
    list(vec![
        html! { <h2 class="opening" tabindex="-1">{tr!(screen, round_score, right, count = ROUND)}</h2> },
        group(
            "div",
            "standings",
            [column("mastered", tr!(screen, mastered), &mastered), column("weak", tr!(screen, look_again), &weak)],
        ),
        group(
            "div",
            "buttons",
            [
                when(!weak.is_empty(), || button("main", &tr!(screen, practise_these), again)),
                button(if weak.is_empty() { "main" } else { "" }, &tr!(screen, another_round), all),
            ],
        ),
    ])
}
