//! Keeps a course site in step with a student's homework. `static/js/runtime/course.js` finds the site.

use std::rc::Rc;

use super::address;
use crate::browser::{self, Watch};
use crate::features::homework;
use crate::features::homework::state::{Course, HomeworkAction};
use crate::link;
use crate::questions::attempt::Attempt;
use crate::state::{Action, State};
use crate::store::Store;
use crate::util::lazy::Lazy;

pub(crate) static STORE: Lazy<fn(&str) -> Store> = lazy!(api, fn(&str) -> Store, store);

/// The store of a SCORM package. Its address has no say, so that the assignment is the teacher's.
fn store(assignment: &str) -> Store {
    if !browser::join_course() {
        let store = address::store(assignment);
        store.dispatch(Action::Alert(Some(message!(no_course).into())));
        return store;
    }
    let mut state = link::open(assignment);
    let names = ["cmi.core.student_id", "cmi.core.student_name"].map(browser::course_value);
    let student = names.into_iter().find(|name| !name.trim().is_empty()).unwrap_or_else(|| "1".into());
    homework::scorm::enrol(&mut state.homework, student, &browser::course_value("cmi.suspend_data"));
    let store = Store::new(state);
    let is_for_viewing = matches!(&*browser::course_value("cmi.core.lesson_mode"), "review" | "browse")
        || browser::course_value("cmi.core.credit") == "no-credit";
    if is_for_viewing {
        store.dispatch(Action::Homework(HomeworkAction::Reported(Course::Viewing)));
        return store;
    }
    report(&store);

    let own = store.clone();
    store.observe(Some(Rc::new(move |before, after| follow(&own, before, after))));
    let own = store.clone();
    std::mem::forget(Watch::leaving(Box::new(move |has_left| {
        if has_left > 0.0 {
            report(&own);
        }
    })));
    store
}

/// Not for each key: a commit may be a request that the page has to wait for.
fn follow(store: &Store, before: &State, after: &State) {
    let (is_retry, before) = (before.homework.retries != after.homework.retries, before.homework.attempt.as_ref());
    let stand = |attempt: Option<&Attempt>| attempt.map(|it| (it.place, it.closed()));
    if is_retry || stand(before) != stand(after.homework.attempt.as_ref()) {
        let first = browser::course_value("cmi.interactions._count").parse().unwrap_or(0);
        // A site need not keep interactions, so a refusal of these is no fault.
        for (name, value) in homework::scorm::interactions(before, &after.homework, after.own(), first) {
            browser::set_course_value(&name, &value);
        }
        report(store);
    }
}

fn report(store: &Store) {
    let state = store.state();
    let values = homework::scorm::standing(&state.homework, state.own());
    if store.state().homework.course == Some(Course::Failed) {
        homework::scorm::values_that_force_resending(&values)
            .iter()
            .for_each(|(name, value)| _ = browser::set_course_value(name, value));
        browser::commit_course();
    }
    let is_refused = |(name, value): &&(String, String)| {
        !browser::set_course_value(name, value) && !homework::scorm::is_optional(name)
    };
    let is_kept = (values.iter().filter(is_refused).count() == 0) & browser::commit_course();
    let now = if is_kept { Course::Saved } else { Course::Failed };
    if store.state().homework.course != Some(now) {
        store.dispatch(Action::Homework(HomeworkAction::Reported(now)));
    }
}
