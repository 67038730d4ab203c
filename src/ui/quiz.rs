//! The cards as questions: each shows its value once it has been worked out.

use yew::prelude::*;

use super::cards;
use super::hooks::use_local;
use super::store::Screen;
use super::widgets::{button, group, list, on_enter, status, tag, when};
use crate::browser;
use crate::settings::{Choice, Metric};
use crate::state::Action;
use crate::teach::answer::{self, Mark};

#[derive(Default)]
struct Attempts {
    /// The layout and the positive class that they are about.
    about: (u32, usize),
    typed: [String; 3],
    marks: [Option<Mark>; 3],
    last: Option<Metric>,
}

#[component]
pub(super) fn Quiz(screen: &Screen) -> Html {
    let (local, node, state) = (use_local::<Attempts>(), use_node_ref(), &screen.state);
    let about = (state.layout, state.positive());
    if local.get().about != about {
        local.quietly(|attempts| *attempts = Attempts { about, ..Attempts::default() });
    }
    // The box that had the focus gives way to its card.
    let revealed = local.get().last.filter(|&metric| !state.hides(metric));
    use_effect_with(revealed, {
        let node = node.clone();
        move |revealed| {
            if let Some(metric) = revealed {
                browser::focus_within(node.cast(), &format!("button.{}", metric.key()));
            }
        }
    });
    let card = |&metric: &Metric| {
        state.with_subject(|subject| {
            if !state.hides(metric) {
                return cards::card(screen, subject, metric);
            }
            let (index, store) = (metric.index(), screen.store.clone());
            let check = local.on(move |attempts, ()| {
                let state = store.state();
                let mark = state.with_subject(|subject| {
                    answer::mark(&attempts.typed[index], subject, metric, Some(state.settings.side))
                });
                if mark == Mark::Right {
                    store.dispatch(Action::Reveal(metric));
                }
                (attempts.marks[index], attempts.last) = (Some(mark), Some(metric));
            });
            let attempts = local.get();
            let label = format!("{} {}", screen.word(metric.label()), crate::teach::explain::scope(subject, metric));
            let mark = attempts.marks[index].as_ref().filter(|mark| **mark != Mark::Right);
            group(
                "div",
                cards::class_of(metric),
                [
                    cards::title(screen, subject, metric),
                    tag(
                        "div",
                        "buttons",
                        answer_box(
                            &label,
                            &attempts.typed[index],
                            local.on(move |attempts, typed| attempts.typed[index] = typed),
                            check,
                        ),
                    ),
                    status("", feedback(mark)),
                    when(matches!(mark, Some(Mark::Wrong(_))), || {
                        button("link", "Show me", screen.sends(Action::Reveal(metric)))
                    }),
                ],
            )
        })
    };
    let solved = revealed.filter(|metric| local.get().marks[metric.index()] == Some(Mark::Right));
    let praise = solved.map(|metric| tag("b", "right", format!("✓ {} is right. ", screen.word(metric.label()))));
    let task = if state.hides_all() { "Work out each value from the matrix." } else { "All three are done." };
    html! {
        <div ref={node}>
            {status("quiz-task", list(vec![praise.unwrap_or_default(), task.into()]))}
            {tag("div", "cards quiz", list(Metric::ALL.iter().map(card).collect()))}
        </div>
    }
}

pub(super) fn answer_box(label: &str, typed: &str, change: Callback<String>, check: Callback<()>) -> Html {
    let onkeydown = on_enter(false, check.clone());
    html! {
        <>
            <input type="text" class="answer" aria-label={label.to_owned()} placeholder="% or fraction" autocomplete="off" value={typed.to_owned()}
                oninput={change.reform(|event: InputEvent| browser::value_of(&event))} {onkeydown} />
            {button("main", "Check", check.reform(|_| ()))}
        </>
    }
}

pub(super) fn feedback(mark: Option<&Mark>) -> Html {
    match mark {
        None => Html::default(),
        Some(Mark::Right) => tag("p", "mark right", "✓ Right."),
        Some(Mark::Wrong(diagnosis)) => tag("p", "mark mistaken", format!("✕ {diagnosis}")),
        Some(Mark::Unreadable(how)) => tag("p", "mark", *how),
    }
}
