//! The assignment, and one student's work on it.

use std::rc::Rc;

use crate::document::examples::EXAMPLES;
use crate::editor::Editor;
use crate::i18n::choice::Choice;
use crate::i18n::{Localizer, Message};
use crate::model::settings::{Metric, Side};
use crate::questions::assignment::{Assignment, MAX_STUDENT_NAME_LENGTH, Versions};
use crate::questions::attempt::{AnswerAction, Attempt};
use crate::questions::code::HandedIn;
use crate::questions::own::OwnQuestion;
use crate::questions::{Kind, Question, Random, answer};
use crate::util::lazy::Lazy;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Homework {
    /// It is no part of the document, so it outlasts every change of the matrix and every undo.
    pub(crate) assignment: Rc<Assignment>,
    /// As far as it is typed.
    pub(crate) student: String,
    /// None until the student has begun.
    pub(crate) attempt: Option<Attempt>,
    /// What [`Self::id`] was when the student began.
    begun_for: u64,
    /// The site that has named the student.
    pub(crate) course: Option<Course>,
    /// How often the student has asked for the work to be sent to that site again.
    pub(crate) retries: u32,
}

/// What a course site has done with the latest work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Course {
    Saved,
    Failed,
    /// It has opened the homework for viewing only.
    Viewing,
}

#[derive(Debug, Clone)]
pub(crate) enum HomeworkAction {
    Assign(Rc<Assignment>),
    Name(String),
    /// With the work that this device has kept for the name, if any.
    Begin(Option<Attempt>),
    /// Back to the name, for as long as nothing is answered.
    Rename,
    Make(AnswerAction),
    Reported(Course),
    Retry,
    /// Back to the start, with no name and no answers.
    Forget,
}

type UpdateHomework = fn(&mut Homework, HomeworkAction, &mut Editor);
pub(crate) static UPDATE: Lazy<UpdateHomework> = lazy!(homework, UpdateHomework, Homework::update);

impl Homework {
    pub(crate) fn new(assignment: Rc<Assignment>) -> Self {
        Self { assignment, ..Self::default() }
    }

    pub(crate) fn versions(&self, editor: &Editor) -> Result<Versions, Message> {
        self.versions_in(editor.settings.side, editor.localizer())
    }

    pub(super) fn versions_in(&self, side: Side, localizer: Localizer) -> Result<Versions, Message> {
        let mut assignment = self.assignment.clone();
        // A question on an example has that example's class names in the student's language.
        for (place, own) in self.assignment.own.iter().enumerate() {
            if let Some(example) = EXAMPLES.iter().find(|example| example.matrix() == own.matrix) {
                Rc::make_mut(&mut assignment).own[place].matrix = example.matrix_in(localizer);
            }
        }
        Versions::new(assignment, side, localizer)
    }

    /// What the student hands in, once the work is finished.
    pub(crate) fn code(&self, editor: &Editor) -> Option<String> {
        let (questions, localizer) = (self.versions(editor).ok()?.of(&self.student), editor.localizer());
        let attempt = self.attempt.as_ref().filter(|attempt| attempt.closed() == questions.len())?;
        let answers = |(place, question): (usize, &Question)| {
            let given = attempt.reply(place).answers.iter().take(question.parts.len());
            given.map(|answer| answer::in_any_language(answer.trim(), localizer)).collect()
        };
        let answers = questions.iter().enumerate().map(answers).collect();
        Some(HandedIn { assignment: self.id() as u32, name: self.student.trim().into(), answers }.code())
    }

    /// What the page of results says, but for the working.
    pub(super) fn result_as_text(&self, editor: &Editor) -> String {
        let (Ok(versions), Some(attempt), Some([score, out_of])) =
            (self.versions(editor), &self.attempt, self.result(editor))
        else {
            return String::new();
        };
        let student = self.student.trim();
        let mut lines = vec![
            self.assignment.title(editor.localizer()),
            tr!(editor, student_is, name = student),
            tr!(editor, homework_score, score, out_of),
        ];
        for (place, question) in versions.of(student).iter().enumerate() {
            let (reply, out_of) = (attempt.reply(place), question.parts.len());
            lines.push(tr!(editor, question_score, number = place + 1, score = reply.score(question), out_of));
            let answers =
                (0..out_of).map(|part| question.answer_in_words(part, &reply.answers)).filter(|it| !it.is_empty());
            lines.extend(answers.map(|answer| format!("  {}", tr!(editor, you_answered, answer))));
        }
        lines.extend(self.code(editor));
        lines.join("\n") + "\n"
    }

    /// Differs with all that decides an answer, but for the student. Course sites keep it, so it must not change.
    pub(crate) fn asked(&self) -> u64 {
        let assignment = &self.assignment;
        let numbers = |own: &OwnQuestion| {
            let cards: Vec<&str> = own.cards.all().iter().map(|card| card.key()).collect();
            let counts: Vec<String> = own.matrix.counts().concat().iter().map(f64::to_string).collect();
            let costs = own.costs.iter().filter(|_| own.cards.has(Metric::Cost)).flat_map(|it| it.written_rows(""));
            format!("{} {} {}{}", counts.join(","), own.positive, cards.join(","), costs.collect::<String>())
        };
        let own: Vec<String> = assignment.own.iter().map(numbers).collect();
        let mut kinds = Vec::from_iter(Some(assignment.list()).filter(|list| !list.is_empty()));
        kinds.extend(own.iter().map(|_| Kind::Own.key().into()));
        Random::from_text(&format!("{} {} {}", kinds.join(","), assignment.draw, own.join(" "))).0
    }

    /// Tells this assignment from any other, also from one that has the same questions under another title. Devices keep
    /// work under it, so it must not change.
    pub(crate) fn id(&self) -> u64 {
        let Assignment { words, feedback, .. } = &*self.assignment;
        Random::from_text(&format!(
            "{:x}\n{}\n{}\n{}",
            self.asked(),
            feedback.key(),
            words.title.trim(),
            words.story.trim()
        ))
        .0
    }

    pub(super) fn question_count(&self) -> usize {
        self.assignment.drawn() + self.assignment.own.len()
    }

    pub(super) fn can_rename(&self) -> bool {
        self.course.is_none() && self.attempt.as_ref().is_none_or(Attempt::is_untouched)
    }

    /// Once it is finished: the marks earned, and those that there are.
    pub(crate) fn result(&self, editor: &Editor) -> Option<[usize; 2]> {
        let (versions, attempt) = (self.versions(editor).ok()?, self.attempt.as_ref()?);
        (attempt.closed() == versions.len()).then(|| attempt.score(&versions.of(&self.student)))
    }

    pub(crate) fn update(&mut self, action: HomeworkAction, editor: &mut Editor) {
        let has_begun = self.attempt.is_some();
        match action {
            HomeworkAction::Assign(assignment) => self.assignment = assignment,
            HomeworkAction::Name(name) if !has_begun => {
                self.student = name.chars().take(MAX_STUDENT_NAME_LENGTH).collect();
            }
            HomeworkAction::Begin(kept) if !has_begun && !self.student.trim().is_empty() => {
                self.attempt = Some(kept.unwrap_or_default());
                self.begun_for = self.id();
            }
            HomeworkAction::Retry => self.retries += 1,
            HomeworkAction::Forget if self.course.is_none() => *self = Self::new(self.assignment.clone()),
            HomeworkAction::Rename if self.can_rename() => self.attempt = None,
            HomeworkAction::Make(step) => {
                if let (Ok(versions), Some(attempt)) = (self.versions(editor), &mut self.attempt) {
                    let question = versions.question(&self.student, attempt.place);
                    attempt.make(step, question.as_ref(), versions.len(), versions.assignment.feedback);
                }
            }
            HomeworkAction::Reported(now) => {
                self.course = Some(now);
                editor.alert = match now {
                    Course::Saved => None,
                    Course::Failed => Some(message!(course_refused).into()),
                    Course::Viewing => Some(message!(viewing_only).into()),
                };
            }
            HomeworkAction::Name(_) | HomeworkAction::Begin(_) | HomeworkAction::Forget | HomeworkAction::Rename => {}
        }
    }

    /// Begins the work, or goes on from its record.
    pub(crate) fn resume(&mut self, record: &str) {
        self.attempt = Some(Attempt::from_record(record, self.question_count()));
        self.begun_for = self.id();
    }

    /// Drops the answers if the questions are no longer those that they were given for.
    pub(crate) fn follow_assignment(&mut self) {
        if self.attempt.is_some() && self.begun_for != self.id() {
            self.attempt = None;
        }
    }
}

/// What the teacher's screen holds besides the assignment, as it is typed.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Handout {
    pub(crate) previewed: String,
    pub(crate) shows_key: bool,
    /// How many versions to print, and how many go into a question bank. None is the usual number.
    pub(crate) sheets: Option<String>,
    pub(crate) banked: Option<String>,
    /// The link of the homework that is marked. Without one it is the homework that is being set.
    pub(crate) marked_link: String,
    /// The text with the students' codes, and the place among its codes of the one whose working is shown.
    pub(crate) collected: Rc<str>,
    pub(crate) opened: Option<usize>,
}
