//! Where a student is in a round of practice, and what came of it.

use super::round::{self, ROUND, Round};
use crate::i18n::Localizer;
use crate::model::settings::Settings;
use crate::questions::answer::Mark;
use crate::questions::assignment::Feedback;
use crate::questions::attempt::{AnswerAction, Attempt};
use crate::questions::{Kind, Question};
use crate::util::lazy::Lazy;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Practice {
    /// Its seed is that of the settings, or a random one for as long as they have none.
    pub(crate) round: Round,
    pub(crate) attempt: Attempt,
}

/// How a round went on one kind of question.
#[derive(Debug, PartialEq)]
pub(crate) enum Mastery {
    Mastered,
    Shaky,
    Skipped,
    /// Some were skipped, and the others right.
    PartlySkipped,
}

#[derive(Debug, Clone)]
pub(crate) enum PracticeAction {
    Answer(AnswerAction),
    /// Another round, on these kinds of question or, if there are none, on all.
    StartRound(Vec<Kind>),
}

type UpdatePractice = fn(&mut Practice, PracticeAction, &mut Settings);
pub(crate) static UPDATE: Lazy<UpdatePractice> = lazy!(practice, UpdatePractice, Practice::update);

impl Practice {
    pub(crate) fn new(seed: u64, topics: u32) -> Self {
        Self { round: Round { seed, number: 0, topics: round::from_bits(topics) }, attempt: Attempt::default() }
    }

    pub(crate) fn question(&self, place: usize, localizer: Localizer) -> Option<Question> {
        (place < ROUND).then(|| self.round.question(place, localizer))
    }

    /// The questions that were answered with full marks.
    pub(crate) fn right_count(&self, localizer: Localizer) -> usize {
        self.marks(localizer).iter().flat_map(|(_, marks)| marks).filter(|marks| marks.iter().all(Mark::earns)).count()
    }

    /// Each kind of the round, in the order of their first questions.
    pub(crate) fn mastery(&self, localizer: Localizer) -> Vec<(Kind, Mastery)> {
        let mut mastery: Vec<(Kind, Mastery)> = Vec::new();
        for (kind, marks) in self.marks(localizer) {
            let now = match marks {
                None => Mastery::Skipped,
                Some(marks) if marks.iter().all(Mark::earns) => Mastery::Mastered,
                Some(_) => Mastery::Shaky,
            };
            match mastery.iter_mut().find(|(known, _)| *known == kind) {
                Some((_, before)) if *before == now || *before == Mastery::Shaky => {}
                Some((_, before)) => *before = if now == Mastery::Shaky { now } else { Mastery::PartlySkipped },
                None => mastery.push((kind, now)),
            }
        }
        mastery
    }

    fn marks(&self, localizer: Localizer) -> Vec<(Kind, Option<Vec<Mark>>)> {
        let marked = |place| {
            let (question, reply) = (self.question(place, localizer)?, self.attempt.reply(place));
            Some((question.kind, reply.is_closed().then(|| question.marks(&reply.answers))))
        };
        (0..=self.attempt.place).filter_map(marked).collect()
    }

    pub(crate) fn update(&mut self, action: PracticeAction, settings: &mut Settings) {
        match action {
            PracticeAction::Answer(step) => {
                let question = self.question(self.attempt.place, settings.localizer());
                let is_whole_answer =
                    matches!(step, AnswerAction::Answer(..)) && question.as_ref().is_some_and(Question::is_one_choice);
                for step in [step].into_iter().chain(is_whole_answer.then_some(AnswerAction::Check)) {
                    self.attempt.make(step, question.as_ref(), ROUND, Feedback::AtOnce);
                }
            }
            PracticeAction::StartRound(topics) => {
                let Round { seed, number, .. } = self.round;
                // A round that was not begun is not used up.
                let number = number + usize::from(self.attempt.place + self.attempt.closed() > 0);
                settings.topics = round::as_bits(&topics);
                *self = Self { round: Round { seed, number, topics }, attempt: Attempt::default() };
            }
        }
    }

    /// Starts anew if a link or an attribute has brought another seed or other topics.
    pub(crate) fn follow_settings(&mut self, before: &Settings, now: &Settings) {
        let seed = now.seed.unwrap_or(self.round.seed);
        if (seed, now.topics) != (self.round.seed, before.topics) {
            *self = Self::new(seed, now.topics);
        }
    }
}
