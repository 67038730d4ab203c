//! What a teacher may set.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser;
use crate::features::homework::keys::{link_in, reopened};
use crate::features::homework::state::HomeworkAction;
use crate::i18n::Message;
use crate::i18n::choice::Choice;
use crate::questions::Kind;
use crate::questions::assignment::{Assignment, Feedback, MAX_QUESTIONS};
use crate::state::Action;
use crate::store::Screen;
use crate::widgets::hooks::use_local;
use crate::widgets::{button, choices, field, group, hint, list, menu, setting, status, tag};

pub(super) fn changes<E: 'static>(screen: &Screen, change: impl Fn(&mut Assignment, E) + 'static) -> Callback<E> {
    let store = screen.store.clone();
    Callback::from(move |event| {
        let mut assignment = Assignment::clone(&store.state().homework.assignment);
        change(&mut assignment, event);
        store.dispatch(Action::Homework(HomeworkAction::Assign(assignment.into())));
    })
}

#[component]
pub(super) fn Form(screen: &Screen) -> Html {
    let assignment = &screen.state.homework.assignment;
    let title = changes(screen, |assignment, event: InputEvent| assignment.words.title = browser::value_of(&event));
    let story = changes(screen, |assignment, event: InputEvent| assignment.words.story = browser::value_of(&event));
    let feedback = changes(screen, |assignment, place: usize| assignment.feedback = Feedback::ALL[place]);
    let redraw = changes(screen, |assignment, _| assignment.draw = 1 + (js_sys::Math::random() * 999_999.0) as u32);
    group(
        "div",
        "panel choices",
        [
            tag("h2", "", tr!(screen, set_homework)),
            field(
                &tr!(screen, caption_title),
                html! { <input type="text" dir="auto" placeholder={tr!(screen, usual_heading)} value={assignment.words.title.clone()} oninput={title} /> },
            ),
            field(
                &tr!(screen, instructions),
                html! { <textarea class="story" rows="2" dir="auto" value={assignment.words.story.clone()} oninput={story} /> },
            ),
            kinds(screen),
            super::own::own_questions(screen),
            group(
                "div",
                "fields",
                [
                    choices(
                        screen,
                        &tr!(screen, setting_feedback),
                        Feedback::LABELS,
                        assignment.feedback.index(),
                        feedback,
                    ),
                    setting(screen, &tr!(screen, setting_vocabulary), |settings| &mut settings.vocabulary),
                    setting(screen, &tr!(screen, setting_side), |settings| &mut settings.side),
                ],
            ),
            group(
                "div",
                "buttons",
                [button("", &tr!(screen, other_numbers), redraw), hint(tr!(screen, other_numbers_help))],
            ),
            group("details", "", [tag("summary", "", tr!(screen, reopen)), html! { <Reopen ..screen.clone() /> }]),
        ],
    )
}

fn kinds(screen: &Screen) -> Html {
    let assignment = &screen.state.homework.assignment;
    let counter = |&kind: &Kind| {
        let (label, count) = (screen.tr(kind.label()), assignment.count(kind));
        let counts =
            (0..=count + MAX_QUESTIONS - assignment.drawn()).map(|count| screen.localizer().count(count as f64));
        let choose = changes(screen, move |assignment, count| assignment.set_count(kind, count));
        group(
            "label",
            if count == 0 { "none" } else { "" },
            [menu(&label, counts.collect(), count, choose), label.into()],
        )
    };
    let counters = Kind::ALL.iter().filter(|kind| kind.is_for_homework()).map(counter).collect();
    let legend = tr!(screen, questions_of_each, count = assignment.drawn(), most = MAX_QUESTIONS);
    group("fieldset", "kinds", [tag("legend", "", legend), list(counters)])
}

#[derive(Clone, Default)]
struct Reopened {
    typed: String,
    /// The assignment from before the first link that was opened.
    replaced: Option<Rc<Assignment>>,
    /// Why the typed link cannot be opened.
    fault: Option<Message>,
}

#[component]
pub(super) fn Reopen(screen: &Screen) -> Html {
    let (local, store) = (use_local::<Reopened>(), screen.store.clone());
    let Reopened { typed, replaced, fault } = local.get().clone();
    let keep =
        local.on(|kept, now: Reopened| *kept = Reopened { replaced: kept.replaced.take().or(now.replaced), ..now });
    let oninput = Callback::from(move |event: InputEvent| {
        let mut now = Reopened { typed: browser::value_of(&event), ..Reopened::default() };
        if !now.typed.trim().is_empty() {
            let opened = crate::link::open(&link_in(&now.typed));
            match reopened(opened.snapshot(), opened.alert.clone(), store.state().own()) {
                Ok(snapshot) => {
                    now.replaced = Some(store.state().homework.assignment.clone());
                    store.dispatch(Action::Open(snapshot));
                }
                Err(cause) => now.fault = Some(cause),
            }
        }
        keep.emit(now);
    });
    let undo = |earlier| {
        let (assign, forget) = (
            screen.sends(Action::Homework(HomeworkAction::Assign(earlier))),
            local.on(|kept, ()| *kept = Reopened::default()),
        );
        button(
            "link inline",
            &tr!(screen, undo),
            assign.reform(move |click| {
                forget.emit(());
                click
            }),
        )
    };
    let said = vec![
        fault.map(|cause| tag("p", "alert", screen.tr(cause))).unwrap_or_default(),
        replaced
            .map(|earlier| group("p", "hint", [(tr!(screen, reopened) + " ").into(), undo(earlier)]))
            .unwrap_or_default(),
    ];
    let input = html! { <input type="text" autocomplete="off" value={typed} {oninput} /> };
    list(vec![field(&tr!(screen, reopen_help), input), status("", list(said))])
}
