//! A student's work as the values of SCORM 1.2, and back.

use super::state::{Course, Homework};
use crate::editor::Editor;
use crate::i18n::choice::Choice;
use crate::questions::answer::Mark;
use crate::questions::attempt::Attempt;
use crate::questions::{ExpectedAnswer, Question};

pub(crate) type Values = Vec<(String, String)>;

/// In letters, as SCORM 1.2 sets them.
const MAX_RECORD_LENGTH: usize = 4_096;
const MAX_RESPONSE_LENGTH: usize = 255;

/// Takes up the work of the student whom the course site names, unless an earlier package left it there.
pub(crate) fn enrol(homework: &mut Homework, student: String, suspended: &str) {
    (homework.student, homework.course) = (student, Some(Course::Saved));
    if let Some(record) = suspended.strip_prefix(&format!("{:x} ", homework.asked())) {
        homework.resume(record);
    }
}

/// Where the work stands. The score is of the questions that are closed, so it tells nothing before its time.
pub(crate) fn standing(homework: &Homework, editor: &Editor) -> Values {
    let mut values = vec![
        (
            "cmi.core.lesson_status",
            if homework.result(editor).is_some() { "completed" } else { "incomplete" }.to_owned(),
        ),
        // Also when it is finished, or a site may start the next visit anew and write over the score.
        ("cmi.core.exit", "suspend".into()),
    ];
    if let (Some(attempt), Ok(versions)) = (&homework.attempt, homework.versions(editor)) {
        let questions = versions.of(&homework.student);
        let record = |attempt: &Attempt| format!("{:x} {}", homework.asked(), attempt.record());
        let in_short = || record(&attempt.with_answers(&|place, part, answer| questions[place].in_short(part, answer)));
        values.push((
            "cmi.suspend_data",
            Some(record(attempt)).filter(|it| it.chars().count() < MAX_RECORD_LENGTH).unwrap_or_else(in_short),
        ));
        let [score, out_of] = attempt.score(&questions);
        let percent = (10_000.0 * score as f64 / out_of as f64).round() / 100.0;
        let scores = [("cmi.core.score.min", 0.0), ("cmi.core.score.max", 100.0), ("cmi.core.score.raw", percent)];
        values
            .extend(scores.into_iter().filter(|_| attempt.closed() > 0).map(|(name, value)| (name, value.to_string())));
    }
    values.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

/// Values that each differ a little from these. Moodle sends only what has changed since its last commit, even if that
/// one failed. So after a failure these are committed first, and then the true ones count as changed.
pub(crate) fn values_that_force_resending(values: &Values) -> Values {
    let other = |(name, value): &(String, String)| {
        let other = match (name.as_str(), value.as_str()) {
            ("cmi.core.lesson_status", "completed") => "incomplete".into(),
            ("cmi.core.lesson_status", _) => "browsed".into(),
            ("cmi.core.exit", _) => String::new(),
            ("cmi.suspend_data", _) => format!("{value}|"),
            ("cmi.core.score.max", _) => "99.99".into(),
            _ => format!("{:.2}", (value.parse().unwrap_or(0.0) - 0.01_f64).abs()),
        };
        (name.clone(), other)
    };
    values.iter().map(other).collect()
}

/// Whether a site may refuse this value and still keep to the standard.
pub(crate) fn is_optional(name: &str) -> bool {
    matches!(name, "cmi.core.score.min" | "cmi.core.score.max")
}

/// An interaction for each part of the questions that have been closed since `before`. `first` is the next free index.
pub(crate) fn interactions(before: Option<&Attempt>, homework: &Homework, editor: &Editor, first: usize) -> Values {
    let (Some(attempt), Ok(versions)) = (&homework.attempt, homework.versions(editor)) else { return Vec::new() };
    let is_new =
        |&place: &usize| attempt.reply(place).is_closed() && !before.is_some_and(|it| it.reply(place).is_closed());
    let answered = (0..versions.len()).filter(is_new).flat_map(|place| {
        let question = versions.question(&homework.student, place);
        question.map_or_else(Vec::new, |question| of_question(&question, place, &attempt.reply(place).answers))
    });
    let named = |(index, fields): (usize, Fields)| {
        fields.map(|(name, value)| (format!("cmi.interactions.{}.{name}", first + index), value))
    };
    answered.enumerate().flat_map(named).collect()
}

type Fields = [(&'static str, String); 6];

fn of_question(question: &Question, place: usize, answers: &[String]) -> Vec<Fields> {
    let fields = |(index, mark): (usize, &Mark)| {
        let (part, given) = (&question.parts[index], question.answer_in_words(index, answers));
        let id = format!("q{}-{}-{}", place + 1, question.kind.key(), index + 1);
        // A `numeric` response could not hold "3/4", nor a `choice` its name.
        let key = if let ExpectedAnswer::Count(number) = &part.wanted {
            number.value.to_string()
        } else {
            question.key(part)
        };
        [
            ("id", id),
            ("type", "fill-in".into()),
            ("weighting", "1".into()),
            ("correct_responses.0.pattern", key),
            (
                "student_response",
                if given.chars().count() > MAX_RESPONSE_LENGTH { question.in_short(index, &given) } else { given },
            ),
            ("result", if mark.earns() { "correct" } else { "wrong" }.into()),
        ]
    };
    question.marks(answers).iter().enumerate().map(fields).collect()
}
