//! What a teacher has set, and each student's version of it.

use std::rc::Rc;

use super::own::OwnQuestion;
use super::{Kind, Question, Random};
use crate::i18n::choice::{Choice, choice};
use crate::i18n::{Localizer, Message};
use crate::model::matrix::Caption;
use crate::model::settings::Side;
use crate::parse;
use crate::util::format::lowercase;

/// So that a student's work fits the 4,096 letters that SCORM keeps.
pub(crate) const MAX_QUESTIONS: usize = 20;
pub(crate) const MAX_OWN_QUESTIONS: usize = 10;
pub(crate) const MAX_ANSWER_LENGTH: usize = 300;
pub(crate) const MAX_STUDENT_NAME_LENGTH: usize = 100;

choice! {
    pub(crate) enum Feedback {
        #[default] AtOnce = "now", feedback_now;
        AtEnd = "end", feedback_end;
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Assignment {
    /// The title and the instructions.
    pub(crate) words: Caption,
    /// By kind.
    counts: [usize; Kind::ALL.len()],
    /// They come after the others.
    pub(crate) own: Vec<OwnQuestion>,
    pub(crate) feedback: Feedback,
    /// Another one gives every student other numbers.
    pub(crate) draw: u32,
}

/// A link without `questions` gets this, so it must not change.
impl Default for Assignment {
    fn default() -> Self {
        let usual = [Kind::Cell, Kind::Precision, Kind::Recall, Kind::Accuracy, Kind::F1, Kind::Story, Kind::Cost];
        let counts = std::array::from_fn(|place| usize::from(usual.contains(&Kind::ALL[place])));
        Self { words: Caption::default(), counts, own: Vec::new(), feedback: Feedback::AtOnce, draw: 0 }
    }
}

impl Assignment {
    pub(crate) fn count(&self, kind: Kind) -> usize {
        self.counts[kind.index()]
    }

    /// Without the teacher's own.
    pub(crate) fn drawn(&self) -> usize {
        self.counts.iter().sum()
    }

    /// It is cut to what the limit leaves.
    pub(crate) fn set_count(&mut self, kind: Kind, count: usize) {
        self.counts[kind.index()] = count.min(MAX_QUESTIONS - (self.drawn() - self.count(kind)));
    }

    /// The drawn questions, as `recall,f1:2`.
    pub(crate) fn list(&self) -> String {
        let item = |&kind: &Kind| match self.count(kind) {
            0 => None,
            1 => Some(kind.key().into()),
            count => Some(format!("{}:{count}", kind.key())),
        };
        Kind::ALL.iter().filter_map(item).collect::<Vec<String>>().join(",")
    }

    /// None for an unknown kind or too many questions. `own` is no drawn question, and is passed over.
    pub(crate) fn with_list(&self, list: &str) -> Option<Self> {
        let mut listed = Self { counts: Default::default(), ..self.clone() };
        for item in list.split(',').filter(|item| !item.trim().is_empty()) {
            let (key, count) = item.split_once(':').unwrap_or((item, "1"));
            match (Kind::from_key(key)?, count.trim().parse::<u8>().ok()?) {
                (Kind::Own, 1) => {}
                (kind, count) if kind.is_for_homework() => listed.counts[kind.index()] += usize::from(count),
                _ => return None,
            }
        }
        (listed.drawn() <= MAX_QUESTIONS).then_some(listed)
    }

    pub(crate) fn title(&self, localizer: Localizer) -> String {
        if self.words.title.trim().is_empty() { tr!(localizer, usual_heading) } else { self.words.title.trim().into() }
    }
}

/// A name as it decides the numbers: neither case nor spacing bears on them.
pub(crate) fn student_id(name: &str) -> String {
    lowercase(&parse::unified(name)).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// All that decides the questions, but for the student.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Versions {
    pub(crate) assignment: Rc<Assignment>,
    pub(crate) own: Vec<Question>,
    pub(crate) side: Side,
    pub(crate) localizer: Localizer,
}

impl Versions {
    /// An assignment that cannot be set whole is not set at all.
    pub(crate) fn new(assignment: Rc<Assignment>, side: Side, localizer: Localizer) -> Result<Self, Message> {
        /// So many answers fit what SCORM keeps, if a drawn question counts as four.
        const MAX_ANSWERS: usize = 96;
        Caption::new(&assignment.words.title, &assignment.words.story).map_err(|error| error.cause)?;
        let own: Vec<Question> =
            assignment.own.iter().map(|own| own.asked(side, localizer)).collect::<Result<_, _>>()?;
        match 4 * assignment.drawn() + super::marks_in(&own) {
            0 => Err(message!(no_questions).into()),
            1..=MAX_ANSWERS => Ok(Self { assignment, own, side, localizer }),
            _ => Err(message!(too_many_answers).into()),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.assignment.drawn() + self.own.len()
    }

    pub(crate) fn of(&self, student: &str) -> Vec<Question> {
        (0..self.len()).filter_map(|place| self.question(student, place)).collect()
    }

    /// A question stays as it is when others are added.
    pub(crate) fn question(&self, student: &str, place: usize) -> Option<Question> {
        let mut all = Kind::ALL.iter().flat_map(|&kind| (0..self.assignment.count(kind)).map(move |turn| (kind, turn)));
        let Some((kind, turn)) = all.nth(place) else { return self.own.get(place - self.assignment.drawn()).cloned() };
        let seed = format!("{} {}", student_id(student), self.assignment.draw);
        let telling = Random::from_text(&seed).below(9) + kind.index() + 4 * turn;
        let random = Random::from_text(&format!("{seed} {} {turn}", kind.key()));
        Some(Question::drawn(kind, random, telling, self.side, self.localizer))
    }
}
