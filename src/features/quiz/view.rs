//! The cards as questions: each shows its value once it has been worked out.

use yew::prelude::*;

use super::state::QuizAction;
use crate::browser;
use crate::i18n::Phrase;
use crate::i18n::choice::Choice;
use crate::metrics::explain;
use crate::model::settings::Metric;
use crate::questions::answer::Mark;
use crate::state::Action;
use crate::store::Screen;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::question::feedback;
use crate::widgets::{button, card, list, on_enter, once, status, tag, when};

pub(crate) static VIEW: LazyView = lazy_view!(quiz, QuizView);

#[component]
fn QuizView(screen: &Screen) -> Html {
    let (node, state) = (use_node_ref(), &screen.state);
    // The box that had the focus gives way to its card.
    let revealed = state.quiz.last.filter(|&metric| !state.hides(metric));
    use_effect_with(revealed, {
        let node = node.clone();
        move |revealed| {
            if let Some(metric) = revealed {
                browser::focus_within(node.cast(), &format!("button.card.{}", metric.key()));
            }
        }
    });
    let card = |&metric: &Metric| {
        state.with_results(|scope| {
            if !state.hides(metric) {
                return card::card(screen, scope, metric);
            }
            let ask = screen.dispatcher().reform(move |ask| Action::Quiz(metric, ask));
            let label = explain::card_title(scope, metric);
            let mark = state.quiz.mark_of(metric, state.own()).filter(|mark| *mark != Mark::Right);
            let typed = &state.quiz.attempts[metric.index()].typed;
            let reveal =
                |style, label: Phrase| button(style, &screen.tr(label), once(ask.reform(|_| QuizAction::Reveal)));
            let content = list(vec![
                card::title(screen, scope, metric),
                tag(
                    "div",
                    "buttons",
                    list(vec![
                        answer_box(
                            screen,
                            metric,
                            &label,
                            typed,
                            ask.reform(QuizAction::Type),
                            ask.reform(|()| QuizAction::Check),
                        ),
                        when(state.settings.present, || reveal("", message!(reveal))),
                    ]),
                ),
                status("", feedback(screen, mark.as_ref())),
                when(matches!(mark, Some(Mark::Wrong(_))) && !state.settings.present, || {
                    reveal("link", message!(show_me))
                }),
            ]);
            html! { <div class={card::class_of(metric)}>{content}</div> }
        })
    };
    let solved = revealed.filter(|&metric| state.quiz.mark_of(metric, state.own()) == Some(Mark::Right));
    let praise = solved.map(|metric| tag("b", "right", tr!(screen, quiz_right, name = metric.label()) + " "));
    let task = if state.hides_any_value() { message!(quiz_task) } else { message!(quiz_done) };
    html! {
        <div ref={node}>
            {status("quiz-task", list(vec![praise.unwrap_or_default(), screen.tr(task).into()]))}
            {tag("div", "quiz", tag("div", card::row_class(screen), list(state.settings.cards.all().iter().map(card).collect())))}
        </div>
    }
}

fn answer_box(
    screen: &Screen,
    metric: Metric,
    label: &str,
    typed: &str,
    change: Callback<String>,
    check: Callback<()>,
) -> Html {
    let is_rate = !matches!(metric, Metric::Kappa | Metric::Mcc | Metric::Cost);
    let placeholder = if is_rate { message!(answer_placeholder) } else { message!(number_placeholder) };
    let onkeydown = on_enter(false, check.clone());
    html! {
        <>
            <input type="text" class="answer" aria-label={label.to_owned()} placeholder={screen.tr(placeholder)} autocomplete="off" value={typed.to_owned()}
                oninput={change.reform(|event: InputEvent| browser::value_of(&event))} {onkeydown} />
            {button("main", &tr!(screen, check), once(check.reform(|_| ())))}
        </>
    }
}
