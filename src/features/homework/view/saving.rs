//! Keeps a student's homework on their device, and says so where that is not allowed.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser;
use crate::features::homework::saved_work;
use crate::features::homework::state::{Course, HomeworkAction};
use crate::questions::assignment::MAX_STUDENT_NAME_LENGTH;
use crate::state::{Action, State};
use crate::store::{Screen, Store};
use crate::util::format;
use crate::widgets::{button, group, hint, link, list, tag, when};

fn saved(state: &State) -> String {
    browser::saved_on_device(&saved_work::key(&state.homework)).unwrap_or_default()
}

/// Saves each change, and says whether the work is safe. While it is not, the browser asks before the page is left.
#[hook]
pub(super) fn use_saving(screen: &Screen) -> bool {
    let (state, homework) = (screen.state.clone(), &screen.state.homework);
    let is_allowed = use_state_eq(|| browser::saved_on_device(&saved_work::key(&state.homework)).is_some());
    let report = is_allowed.setter();
    use_effect_with(homework.clone(), move |homework| {
        if let Some(text) =
            saved_work::with_work(&saved(&state), &state.homework, state.own()).filter(|_| homework.course.is_none())
        {
            report.set(browser::save_on_device(&saved_work::key(&state.homework), &text));
        }
    });
    let is_safe = homework.course.map_or(*is_allowed, |course| course != Course::Failed);
    use_effect_with(!is_safe && homework.attempt.as_ref().is_some_and(|it| !it.is_untouched()), |&would_be_lost| {
        let listener: Option<EventListener> = would_be_lost
            .then(|| browser::listen(&browser::window(), "beforeunload", Box::new(Event::prevent_default)));
        || drop(listener)
    });
    is_safe
}

/// Under the name that is typed, with any work that it has here.
pub(super) fn begin(store: &Store) {
    let state = store.state();
    store.dispatch(Action::Homework(HomeworkAction::Begin(saved_work::work_of(
        &state.homework.student,
        &saved(&state),
        &state.homework,
    ))));
}

/// A button for each student who has work on this device.
pub(super) fn earlier_work(screen: &Screen) -> Html {
    let entry = |name: String| {
        let label = tr!(screen, continue_as, name = format::isolated(&name, MAX_STUDENT_NAME_LENGTH));
        let store = screen.store.clone();
        let resume = move |_| {
            store.dispatch(Action::Homework(HomeworkAction::Name(name.clone())));
            begin(&store);
        };
        button("", &label, resume.into())
    };
    let names = saved_work::names(&saved(&screen.state));
    when(!names.is_empty(), || tag("div", "buttons", list(names.into_iter().map(entry).collect())))
}

/// For a shared computer. It asks first, since nothing brings the answers back.
#[component]
pub(super) fn Remove(screen: &Screen) -> Html {
    let is_asking = use_state(|| false);
    let sets = |to: bool| {
        let is_asking = is_asking.clone();
        Callback::from(move |_| is_asking.set(to))
    };
    if !*is_asking {
        return hint(list(vec![tr!(screen, saved_on_device).into(), link(&tr!(screen, remove_answers), sets(true))]));
    }
    let store = screen.store.clone();
    let remove = move |_| {
        let state = store.state();
        browser::save_on_device(
            &saved_work::key(&state.homework),
            &saved_work::without(&state.homework.student, &saved(&state)),
        );
        store.dispatch(Action::Homework(HomeworkAction::Forget));
    };
    let answers = [link(&tr!(screen, confirm_remove), remove.into()), link(&tr!(screen, cancel), sets(false))];
    group("p", "warning", [tr!(screen, ask_remove_answers).into(), list(answers.into())])
}
