//! What a reload keeps besides the link: the lesson's step, the answers so far, the codes being marked, and what
//! became of a paste.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::State;
use super::action::Action;
use crate::editor::Editor;
use crate::features::lesson::state::{Lesson, LessonAction};
use crate::features::lesson::steps::Task;
use crate::features::practice::round::{ROUND, Round};
use crate::features::practice::state::Practice;
use crate::i18n::choice::Choice;
use crate::model::settings::{Metric, View};
use crate::parse::{Level, Note};
use crate::questions::Kind;
use crate::questions::attempt::Attempt;

const ROWS_OMITTED: &str = "rows-omitted";

/// Tells this calculator's progress from that of others on its page, and from that on another matrix.
pub(crate) fn fingerprint(state: &State) -> u64 {
    let (own, mut hasher) = (state.own(), DefaultHasher::new());
    let matrix = own.for_programs().matrix;
    (matrix.classes(), own.settings.quiz, state.homework.id()).hash(&mut hasher);
    for class in 0..matrix.size() {
        [matrix.count(class, class), matrix.row_total(class), matrix.column_total(class)]
            .map(f64::to_bits)
            .hash(&mut hasher);
    }
    hasher.finish()
}

fn warnings(editor: &Editor) -> Vec<&Note> {
    editor.document().notes().into_iter().filter(|note| note.level == Level::Warning && !note.doubts_axes()).collect()
}

/// Empty where there is nothing to keep.
pub(crate) fn write(state: &State) -> String {
    let (own, practice) = (state.own(), &state.practice);
    let mut record = form_urlencoded::Serializer::new(String::new());
    let mut add = |key: &str, value: &str| _ = record.append_pair(key, value);
    for note in warnings(own) {
        add("warning", &own.tr(&note.said));
    }
    // Lost scores need no entry here, since the link has the key `without` for them.
    let lacks_rows = own.document().notes().iter().any(|note| note.code == ROWS_OMITTED);
    if own.document().rows().is_some() && !own.document().has_own_scores() || lacks_rows {
        add("rows", "");
    }
    if own.document().has_waiting_areas() {
        add("warning", &tr!(own, other_areas_omitted));
    }
    if state.quiz.attempts.iter().any(|attempt| attempt.is_revealed || !attempt.typed.is_empty()) {
        for (metric, attempt) in Metric::ALL.iter().zip(&state.quiz.attempts) {
            add("card", metric.key());
            add("typed", &attempt.typed);
            attempt.checked.iter().for_each(|checked| add("checked", checked));
            attempt.is_revealed.then(|| add("revealed", ""));
        }
    }
    if *practice != Practice::new(practice.round.seed, own.settings.topics) {
        let Round { seed, number, topics } = &practice.round;
        let numbers = [*seed, *number as u64].into_iter().chain(topics.iter().map(|kind| kind.index() as u64));
        add("round", &numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(","));
        add("practised", &practice.attempt.record());
    }
    if !state.homework.student.is_empty() {
        add("student", &state.homework.student);
        state.homework.attempt.iter().for_each(|attempt| add("worked", &attempt.record()));
    }
    let handout = &state.controls.handout;
    for (key, text) in [("marked-link", &*handout.marked_link), ("codes", &handout.collected)] {
        if !text.is_empty() {
            add(key, text);
        }
    }
    if state.controls.step > 0 {
        add("left-at", &state.controls.step.to_string());
    }
    if let Some(lesson) = &state.lesson {
        add("step", &lesson.position.to_string());
        lesson.reply.iter().for_each(|reply| add("reply", &reply.to_string()));
    }
    record.finish()
}

pub(super) fn restore(state: &mut State, record: &str) {
    let view = state.own().settings.view;
    // The answers and the warnings belong to the user's own state, so the lesson waits until they are back.
    state.own.settings.view = View::default();
    // An element reads its own text again, and with it come its warnings.
    let (mut card, mut practice, is_warned) = (0, None, !warnings(state).is_empty());
    for (key, value) in form_urlencoded::parse(record.as_bytes()) {
        let numbers: Vec<u64> = value.split(',').filter_map(|number| number.parse().ok()).collect();
        let attempt = &mut state.quiz.attempts[card];
        match (&*key, &numbers[..], &mut practice) {
            ("warning", ..) if !is_warned => {
                state.own.add_note(Note::warning("recalled", message!(verbatim, text = &*value)));
            }
            ("rows", ..) if state.own.document().rows().is_none() => {
                state.own.add_note(Note::info(ROWS_OMITTED, message!(rows_omitted)));
            }
            ("card", ..) => card = Metric::from_key(&value).map_or(0, Choice::index),
            ("typed", ..) => attempt.typed = value.into(),
            ("checked", ..) => attempt.checked = Some(value.into()),
            ("revealed", ..) => attempt.is_revealed = true,
            ("round", &[seed, number, ref topics @ ..], _) if state.settings.seed.is_none_or(|own| own == seed) => {
                let topics = topics.iter().filter_map(|&kind| Kind::ALL.get(kind as usize).copied()).collect();
                practice =
                    Some(Practice { round: Round { seed, number: number as usize, topics }, ..Practice::default() });
            }
            ("practised", _, Some(practice)) => practice.attempt = Attempt::from_record(&value, ROUND),
            ("student", ..) => state.homework.student = value.into(),
            ("worked", ..) => state.homework.resume(&value),
            ("marked-link", ..) => state.controls.handout.marked_link = value.into(),
            ("codes", ..) => state.controls.handout.collected = (*value).into(),
            ("left-at", &[position], _) => state.controls.step = position as usize,
            ("step", &[position], _) => {
                state.own.settings.view = view;
                state.reduce(Action::Lesson(LessonAction::GoToStep(position as usize))).ok();
            }
            ("reply", &[reply], _) => {
                let is_class = matches!(state.lesson.as_ref().and_then(Lesson::task), Some(Task::PickClass));
                let reply = reply as usize;
                state
                    .reduce(if is_class {
                        Action::ChoosePositive(reply)
                    } else {
                        Action::Lesson(LessonAction::Reply(reply))
                    })
                    .ok();
            }
            _ => {}
        }
    }
    if let Some(practice) = practice {
        state.own.settings.topics = crate::features::practice::round::as_bits(&practice.round.topics);
        state.practice = practice;
    }
    if state.lesson.is_none() {
        state.own.settings.view = view;
    }
}
