//! What a teacher may set.

use yew::prelude::*;

use crate::browser;
use crate::editor::Field;
use crate::features::homework::keys::{link_in, reopened};
use crate::features::homework::state::HomeworkAction;
use crate::i18n::Message;
use crate::i18n::choice::Choice;
use crate::model::settings::{Metric, Settings};
use crate::questions::Kind;
use crate::questions::assignment::{Assignment, Feedback, MAX_QUESTIONS};
use crate::state::{Action, Page};
use crate::store::Screen;
use crate::widgets::hooks::use_local;
use crate::widgets::input_box::{refusal, story_box};
use crate::widgets::{button, checkbox, choices, field, group, hint, link, list, menu, setting, status, tag, when};

fn changes<E: 'static>(screen: &Screen, change: impl Fn(&mut Assignment, E) + 'static) -> Callback<E> {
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
            checkbox(
                &tr!(screen, add_own),
                assignment.has_own,
                changes(screen, |assignment, _| assignment.has_own ^= true),
            ),
            when(assignment.has_own, || own(screen)),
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
            html! { <Reopen ..screen.clone() /> },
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

fn own(screen: &Screen) -> Html {
    let (state, settings) = (&screen.state, screen.state.settings);
    let metric = |&metric: &Metric| {
        let mut toggled: Settings = settings;
        let cards = settings.cards.toggled(metric);
        if cards.all().iter().any(|card| card.asked().homework.is_some()) {
            toggled.set_cards(cards);
        }
        checkbox(&screen.tr(metric.label()), settings.cards.has(metric), screen.sends(Action::Configure(toggled)))
    };
    let is_undefined = |metric: &&Metric| {
        metric.asked().homework.is_some() && state.with_positive(|target| target.value(metric.statistic()).is_err())
    };
    let left_out =
        Message::list(&mut settings.cards.all().iter().filter(is_undefined).map(|metric| metric.label().into()));
    let about = state.with_positive(|target| tr!(target, own_help));
    group(
        "div",
        "choices own-question",
        [
            group(
                "p",
                "hint",
                [about.into(), link(&tr!(screen, change_matrix), screen.sends(Action::TurnTo(Page::Calculate)))],
            ),
            when(state.document().are_axes_assumed(), || tag("p", "warning", tr!(screen, own_axes))),
            when(state.document().has_areas(), || tag("p", "warning", tr!(screen, own_areas))),
            field(&tr!(screen, own_story), story_box(screen)),
            refusal(screen, |field| field == Field::Story),
            group(
                "fieldset",
                "",
                [
                    tag("legend", "", tr!(screen, own_asks)),
                    list(Metric::ALL.iter().filter(|it| it.asked().homework.is_some()).map(metric).collect()),
                ],
            ),
            left_out.map(|names| tag("p", "warning", tr!(screen, own_left_out, names))).unwrap_or_default(),
        ],
    )
}

#[component]
fn Reopen(screen: &Screen) -> Html {
    let (local, store) = (use_local::<(String, Option<Result<(), Message>>)>(), screen.store.clone());
    let (typed, outcome) = local.get().clone();
    let keep = local.on(|kept, now| *kept = now);
    let oninput = Callback::from(move |event: InputEvent| {
        let text = browser::value_of(&event);
        let outcome = (!text.trim().is_empty()).then(|| {
            let opened = crate::link::open(&link_in(&text));
            reopened(opened.snapshot(), opened.alert.clone(), store.state().own())
                .map(|it| store.dispatch(Action::Open(it)))
        });
        keep.emit((text, outcome));
    });
    let said = outcome.map(|outcome| {
        outcome.map_or_else(|cause| tag("p", "alert", screen.tr(cause)), |()| hint(tr!(screen, reopened)))
    });
    let input = html! { <input type="text" autocomplete="off" value={typed} {oninput} /> };
    group(
        "details",
        "",
        [
            tag("summary", "", tr!(screen, reopen)),
            field(&tr!(screen, reopen_help), input),
            status("", said.unwrap_or_default()),
        ],
    )
}
