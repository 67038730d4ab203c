//! A student's homework: the name, the questions, handing in, and the result.

use yew::prelude::*;

use super::saving;
use crate::browser;
use crate::features::homework::state::{Course, HomeworkAction};
use crate::i18n::Message;
use crate::questions::assignment::{Feedback, MAX_STUDENT_NAME_LENGTH, Versions};
use crate::questions::attempt::{AnswerAction, Attempt, Reply};
use crate::questions::{Question, marks_in};
use crate::state::Action;
use crate::store::Screen;
use crate::util::format;
use crate::widgets::delivery::use_delivery;
use crate::widgets::loading::{LazyView, lazy_view};
use crate::widgets::question::{Asked, use_focus_on};
use crate::widgets::{
    button, button_if, field, group, hint, link, list, no_repeats, on_enter, once, status, tag, when,
};

pub(crate) static VIEW: LazyView = lazy_view!(homework, HomeworkView);

#[component]
fn HomeworkView(screen: &Screen) -> Html {
    let (state, attempt) = (&screen.state, screen.state.homework.attempt.as_ref());
    let (place, result) = (attempt.map(|it| it.place), state.result());
    let stage = attempt.map(|it| it.reply(it.place).stage).unwrap_or_default();
    // Handing in changes the page and not the place.
    let node = use_focus_on((place.map(|place| place + usize::from(result.is_some())), stage));
    let is_safe = saving::use_saving(screen);
    let versions = match state.homework.versions(state.own()) {
        Ok(versions) => versions,
        Err(cause) => {
            let cause = if state.alert.is_some() { message!(ask_for_link).into() } else { cause };
            return tag("p", "alert", tr!(screen, homework_unusable, cause));
        }
    };
    let content = match (attempt, result) {
        (None, _) => start(screen, &versions, is_safe),
        (Some(attempt), _) if attempt.place < versions.len() => asked(screen, &versions, attempt),
        (Some(attempt), None) => hand_in(screen, &versions, attempt),
        (Some(attempt), Some(result)) => marked(screen, &versions, attempt, result),
    };
    let instructions = || html! { <p class="instructions" dir="auto">{versions.assignment.words.story.trim()}</p> };
    let has_instructions = !versions.assignment.words.story.trim().is_empty();
    let tucked = || group("details", "", [tag("summary", "", tr!(screen, instructions)), instructions()]);
    html! {
        <div class="homework" ref={node} onkeydown={no_repeats()}>
            <h2 dir="auto">{versions.assignment.title(screen.localizer())}</h2>
            {when(has_instructions && attempt.is_none(), instructions)}
            {when(attempt.is_some(), || student(screen))}
            {when(!is_safe, || unsaved(screen))}
            {content}
            {when(has_instructions && attempt.is_some() && result.is_none(), tucked)}
            {when(is_safe && !state.homework.can_rename() && state.homework.course.is_none(), || html! { <saving::Remove ..screen.clone() /> })}
        </div>
    }
}

fn unsaved(screen: &Screen) -> Html {
    match screen.state.homework.course {
        None => tag("p", "warning", tr!(screen, cannot_save)),
        Some(_) => tag(
            "div",
            "buttons",
            button("", &tr!(screen, send_again), screen.sends(Action::Homework(HomeworkAction::Retry))),
        ),
    }
}

fn student(screen: &Screen) -> Html {
    let name = format::isolated(screen.state.homework.student.trim(), MAX_STUDENT_NAME_LENGTH);
    let rename = || link(&tr!(screen, change_name), screen.sends(Action::Homework(HomeworkAction::Rename)));
    group("p", "hint", [tr!(screen, student_is, name).into(), when(screen.state.homework.can_rename(), rename)])
}

fn start(screen: &Screen, versions: &Versions, is_safe: bool) -> Html {
    let store = screen.store.clone();
    let begins = Callback::from(move |()| saving::begin(&store));
    let (homework, send) = (&screen.state.homework, screen.dispatcher().reform(Action::Homework));
    let marks = marks_in(&versions.of(""));
    let feedback = match versions.assignment.feedback {
        Feedback::AtOnce => message!(marked_at_once),
        Feedback::AtEnd => message!(marked_at_end),
    };
    let name = || {
        let oninput = send.reform(|event: InputEvent| HomeworkAction::Name(browser::value_of(&event)));
        let onkeydown = on_enter(false, begins.clone());
        let input = html! {
            <input type="text" dir="auto" autocomplete="off" maxlength={MAX_STUDENT_NAME_LENGTH.to_string()} value={homework.student.clone()} {oninput} {onkeydown} />
        };
        field(&tr!(screen, name_or_number), input)
    };
    let begin = button_if(!homework.student.trim().is_empty(), "main", &tr!(screen, begin), begins.reform(|_| ()));
    list(vec![
        tag(
            "p",
            "",
            tr!(screen, sentences, first = message!(homework_size, questions = versions.len(), marks), next = feedback),
        ),
        group("div", "fields", [when(homework.course.is_none(), name), begin]),
        when(homework.course.is_none(), || saving::earlier_work(screen)),
        when(homework.course.is_none(), || {
            hint(screen.tr(if is_safe { message!(kept_on_device) } else { message!(name_decides_numbers) }))
        }),
        when(homework.course == Some(Course::Saved), || hint(tr!(screen, kept_by_course))),
    ])
}

fn mover(screen: &Screen) -> Callback<AnswerAction> {
    screen.dispatcher().reform(|step| Action::Homework(HomeworkAction::Make(step)))
}

/// A button for each question, which shows how far it is.
fn places(screen: &Screen, questions: &[Question], attempt: &Attempt) -> Html {
    let entry = |(place, question): (usize, &Question)| {
        let (reply, number) = (attempt.reply(place), place + 1);
        let is_done = reply.is_closed()
            || screen.state.homework.assignment.feedback == Feedback::AtEnd && reply.gaps(question).is_empty();
        let label = if is_done { tr!(screen, question_done, number) } else { tr!(screen, question_open, number) };
        html! {
            <button type="button" class={is_done.then_some("done")} aria-label={label} aria-current={(place == attempt.place).then_some("step")}
                onclick={mover(screen).reform(move |_| AnswerAction::GoTo(place))}>{screen.localizer().count(number as f64)}</button>
        }
    };
    tag("div", "buttons places", list(questions.iter().enumerate().map(entry).collect()))
}

fn asked(screen: &Screen, versions: &Versions, attempt: &Attempt) -> Html {
    let (questions, send) = (versions.of(&screen.state.homework.student), mover(screen));
    let (question, reply) = (&questions[attempt.place], attempt.reply(attempt.place));
    let is_at_once = versions.assignment.feedback == Feedback::AtOnce;
    let asked = Asked {
        screen,
        question,
        reply,
        send: Some((&send, if is_at_once { AnswerAction::Check } else { AnswerAction::Next })),
    };
    let (next, is_finished) = (send.reform(|_| AnswerAction::Next), attempt.closed() == questions.len());
    let controls = if is_finished {
        button("main next", &tr!(screen, see_result), once(send.reform(|_| AnswerAction::HandIn)))
    } else if is_at_once && !reply.is_closed() {
        list(vec![asked.checks(&send), button("link", &tr!(screen, skip), next)])
    } else {
        let label =
            if attempt.place + 1 < questions.len() { message!(next_question) } else { message!(finish_homework) };
        button("main next", &screen.tr(label), once(next))
    };
    let number = tr!(screen, question_number, number = attempt.place + 1, count = questions.len());
    let worth = message!(marks, marks = question.parts.len());
    list(vec![
        places(screen, &questions, attempt),
        hint(tr!(screen, question_and_marks, question = number, marks = worth)),
        asked.in_columns(tag("div", "buttons", controls), true),
    ])
}

fn hand_in(screen: &Screen, versions: &Versions, attempt: &Attempt) -> Html {
    let questions = versions.of(&screen.state.homework.student);
    let has_gaps =
        |&place: &usize| !attempt.reply(place).is_closed() && !attempt.reply(place).gaps(&questions[place]).is_empty();
    let open: Vec<usize> = (0..questions.len()).filter(has_gaps).collect();
    let numbers = Message::list(&mut open.iter().map(|place| message!(verbatim, text = place + 1)));
    let standing = numbers
        .map_or_else(|| tr!(screen, all_answered), |numbers| tr!(screen, not_answered, count = open.len(), numbers));
    let back = open.first().map(|&place| {
        button(
            "",
            &tr!(screen, go_back_to, number = place + 1),
            mover(screen).reform(move |_| AnswerAction::GoTo(place)),
        )
    });
    list(vec![
        places(screen, &questions, attempt),
        html! { <p class="question opening" tabindex="-1">{standing}</p> },
        hint(tr!(screen, hand_in_help)),
        group(
            "div",
            "buttons",
            [
                button("main", &tr!(screen, hand_in), once(mover(screen).reform(|_| AnswerAction::HandIn))),
                back.unwrap_or_default(),
            ],
        ),
    ])
}

pub(super) fn marked_question(screen: &Screen, place: usize, question: &Question, reply: &Reply) -> Html {
    let title =
        tr!(screen, question_score, number = place + 1, score = reply.score(question), out_of = question.parts.len());
    group(
        "section",
        "",
        [tag("h3", "", title), Asked { screen, question, reply, send: None }.in_columns(Html::default(), false)],
    )
}

fn marked(screen: &Screen, versions: &Versions, attempt: &Attempt, [score, out_of]: [usize; 2]) -> Html {
    let item = |(place, question): (usize, &Question)| marked_question(screen, place, question, attempt.reply(place));
    let advice = match screen.state.homework.course {
        Some(Course::Saved) => tr!(screen, sent_to_course),
        Some(Course::Viewing) => String::new(),
        Some(Course::Failed) | None => tr!(screen, not_sent),
    };
    list(vec![
        html! { <p class="score opening" tabindex="-1">{tr!(screen, homework_score, score, out_of)}</p> },
        html! { <TakeAway screen={screen.clone()} {advice} /> },
        list(versions.of(&screen.state.homework.student).iter().enumerate().map(item).collect()),
    ])
}

#[derive(Properties, PartialEq)]
struct TakeAwayProps {
    screen: Screen,
    advice: String,
}

/// A frame may be barred from printing, so there the result can be copied too.
#[component]
fn TakeAway(TakeAwayProps { screen, advice }: &TakeAwayProps) -> Html {
    let (delivery, is_barred) = (use_delivery(), use_state_eq(|| false));
    let report = is_barred.setter();
    let print = move |_| {
        let report = report.clone();
        browser::print(Box::new(move |printed| report.set(printed.is_none() && browser::is_framed())));
    };
    let store = screen.store.clone();
    let copy = || {
        button(
            "",
            &tr!(screen, copy_result),
            delivery.copies(std::rc::Rc::new(move || store.state().homework.result_as_text(store.state().own()))),
        )
    };
    let homework = &screen.state.homework;
    let code = homework.code(screen.state.own()).filter(|_| matches!(homework.course, None | Some(Course::Failed)));
    let copy_code =
        |code: String| button("main", &tr!(screen, copy_code), delivery.copies(std::rc::Rc::new(move || code.clone())));
    list(vec![
        code.clone()
            .map(|code| list(vec![hint(tr!(screen, your_code)), tag("code", "handed-in", code)]))
            .unwrap_or_default(),
        group(
            "div",
            "buttons",
            [
                code.map(copy_code).unwrap_or_default(),
                button("", &tr!(screen, print), print.into()),
                when(browser::is_framed(), copy),
                hint(advice),
            ],
        ),
        status("", when(*is_barred, || tag("p", "warning", tr!(screen, cannot_print)))),
        delivery.outcome(screen),
    ])
}
