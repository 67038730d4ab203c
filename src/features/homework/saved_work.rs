//! The work that a device keeps for one assignment: `name=record&name=record`, the latest first.

use super::state::Homework;
use crate::editor::Editor;
use crate::questions::answer;
use crate::questions::assignment::student_id;
use crate::questions::attempt::Attempt;

pub(crate) fn key(homework: &Homework) -> String {
    format!("homework {:x}", homework.id())
}

/// As each student typed it.
pub(crate) fn names(saved: &str) -> Vec<String> {
    form_urlencoded::parse(saved.as_bytes()).map(|(name, _)| name.into()).collect()
}

pub(super) fn work_of(student: &str, saved: &str, homework: &Homework) -> Option<Attempt> {
    let (_, record) =
        form_urlencoded::parse(saved.as_bytes()).find(|(name, _)| student_id(name) == student_id(student))?;
    Some(Attempt::from_record(&record, homework.question_count()))
}

/// `saved` with the work on screen. None while nothing has been answered.
pub(super) fn with_work(saved: &str, homework: &Homework, editor: &Editor) -> Option<String> {
    let (student, localizer) = (homework.student.trim(), editor.localizer());
    let own = homework.attempt.as_ref()?.with_answers(&|_, _, text| answer::in_any_language(text, localizer));
    let earlier = work_of(student, saved, homework);
    (earlier.is_some() || !own.is_untouched()).then_some(())?;
    let mut list = form_urlencoded::Serializer::new(String::new());
    list.append_pair(student, &own.joined(&earlier.unwrap_or_default()).record());
    Some(list.extend_pairs(others(student, saved)).finish())
}

pub(crate) fn without(student: &str, saved: &str) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(others(student, saved)).finish()
}

fn others(student: &str, saved: &str) -> Vec<(String, String)> {
    form_urlencoded::parse(saved.as_bytes())
        .into_owned()
        .filter(|(name, _)| student_id(name) != student_id(student))
        .collect()
}
