//! Decides whether a reading is sure, and else works out the readings to choose from.

use super::LONG_TEXT;
use super::doubt::{Doubt, OpenDoubt};
use super::finish::StagesResult;
use super::progress::Progress;
use super::reading::{Choices, Note, ParseOutcome, Reading};
use crate::Error;
use crate::i18n::Message;
use crate::model::error::ErrorKind;

/// Several doubts share one question while it has no more readings than this. The others are asked next.
const MAX_READINGS: usize = 4;

const MAX_REASONS: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ReadingQuestion {
    pub(crate) title: Message,
    /// Why the reader is not sure.
    pub(crate) reasons: Vec<Message>,
    /// The likeliest first.
    pub(crate) alternatives: Vec<Alternative>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Alternative {
    pub(crate) label: Message,
    /// Reading the text with these gives this alternative.
    pub(crate) choices: Choices,
    /// Without its rows, which are read again if it is chosen.
    pub(crate) reading: Reading,
}

/// One combination of answers, and what the text gives with it.
struct Branch {
    /// The title and the chosen option of each doubt that makes a difference.
    answered: Vec<(Message, Message)>,
    choices: Choices,
    attempt: StagesResult,
}

pub(crate) async fn read_or_ask(text: &str, choices: Choices, progress: &Progress) -> ParseOutcome {
    let first = super::attempt(text, &choices, progress).await;
    if first.open.is_empty() && (first.suspicions.is_empty() || first.outcome.result.is_err()) {
        return first.outcome;
    }
    let mut trace = first.outcome.trace.clone();
    let mut reasons = first.suspicions.clone();
    reasons.dedup();
    reasons.truncate(MAX_REASONS);
    let mut branches = vec![Branch { answered: Vec::new(), choices, attempt: first }];
    while let Some(doubt) = next_doubt(&branches) {
        let count = branches.len();
        for branch in std::mem::take(&mut branches) {
            branches.extend(branch.split(text, progress).await);
        }
        reasons.extend(doubt.reason.filter(|_| branches.len() > count));
    }
    if branches.len() == 1 && (reasons.is_empty() && branches[0].answered.is_empty() || !branches[0].is_read()) {
        return branches.swap_remove(0).attempt.outcome;
    }
    let title = match &branches[0].answered[..] {
        [] => message!(ask_confirm).into(),
        [(title, _)] => title.clone(),
        _ => message!(ask_which_reading).into(),
    };
    let cause = reasons.iter().rev().fold(title.clone(), |next, first| message!(sentences, first, next));
    let alternatives = branches.into_iter().filter_map(|branch| branch.into_alternative(&reasons)).collect();
    trace.is_question = true;
    trace.question = Some(ReadingQuestion { title, reasons, alternatives });
    ParseOutcome { result: Err(Error::new(ErrorKind::Ambiguous, cause)), trace }
}

/// The next doubt to split the branches on, unless that would make too many.
fn next_doubt(branches: &[Branch]) -> Option<OpenDoubt> {
    let options = |branch: &Branch| branch.attempt.open.first().map_or(1, |doubt| doubt.options.len());
    let fits = branches.len() == 1 || branches.iter().map(options).sum::<usize>() <= MAX_READINGS;
    branches.iter().find_map(|branch| branch.attempt.open.first()).filter(|_| fits).cloned()
}

impl Branch {
    fn is_read(&self) -> bool {
        self.attempt.outcome.result.is_ok()
    }

    fn has_same_figures(&self, other: &Self) -> bool {
        let (Ok(own), Ok(other)) = (&self.attempt.outcome.result, &other.attempt.outcome.result) else { return false };
        own.matrix.size() == other.matrix.size()
            && own.caveats == other.caveats
            && own
                .scorings
                .iter()
                .flatten()
                .next()
                .zip(other.scorings.iter().flatten().next())
                .is_none_or(|(own, other)| own.scores == other.scores)
            && own.extra_matrices.members.len() == other.extra_matrices.members.len()
            && (0..own.matrix.size()).all(|class| own.matrix.row(class) == other.matrix.row(class))
    }

    /// Enough of the reading with the other axis as the truth to show it as a choice, without reading a long text again.
    fn transposed(&self) -> Option<StagesResult> {
        let StagesResult { outcome, open, suspicions } = &self.attempt;
        let reading = outcome.result.as_ref().ok().filter(|reading| reading.caveats.is_empty())?;
        (open.is_empty() && !self.choices.is_for_program).then(|| {
            let result = Ok(Reading { matrix: reading.matrix.transposed(), ..reading.clone() });
            let outcome = ParseOutcome { result, trace: outcome.trace.clone() };
            StagesResult { outcome, open: Vec::new(), suspicions: suspicions.clone() }
        })
    }

    /// A branch for each option of its first open doubt that gives figures of its own.
    async fn split(mut self, text: &str, progress: &Progress) -> Vec<Self> {
        if self.attempt.open.is_empty() {
            return vec![self];
        }
        let OpenDoubt { doubt, title, options, .. } = self.attempt.open.remove(0);
        let mut others: Vec<Self> = Vec::new();
        for (option, label) in options.iter().enumerate().skip(1) {
            let choices = self.choices.answering(doubt, Some(option));
            let attempt = match (doubt == Doubt::Axes && text.len() > LONG_TEXT).then(|| self.transposed()).flatten() {
                Some(attempt) => attempt,
                None => super::attempt(text, &choices, progress).await,
            };
            let mut other = Self { answered: self.answered.clone(), choices, attempt };
            other.answered.push((title.clone(), label.clone()));
            if other.is_read() && !others.iter().chain([&self]).any(|known| known.has_same_figures(&other)) {
                others.push(other);
            }
        }
        // The attempt so far took the first option, so it need not be read again.
        if !others.is_empty() {
            self.choices = self.choices.answering(doubt, Some(0));
            self.answered.push((title, options[0].clone()));
            if let Ok(reading) = &mut self.attempt.outcome.result {
                reading.notes.push(Note::for_answer(doubt, options[0].clone()));
            }
        }
        if self.is_read() || others.is_empty() {
            others.insert(0, self);
        }
        others
    }

    /// A suspicion that is not among the question's `reasons` goes into the label, so that it is not confirmed unseen.
    fn into_alternative(self, reasons: &[Message]) -> Option<Alternative> {
        let StagesResult { outcome, open, suspicions } = self.attempt;
        // A further question may bring further suspicions.
        let confirmation = open.is_empty().then_some(0);
        let mut reading = Reading { rows: None, scorings: Vec::new(), ..outcome.result.ok()? };
        reading.extra_matrices.members.clear();
        reading.notes.extend(open.into_iter().map(|doubt| Note::warning("ambiguous", doubt.title)));
        let labels = self.answered.into_iter().map(|(_, label)| label);
        let unseen = suspicions.into_iter().filter(|it| !reasons.contains(it)).take(1);
        let answer = labels.reduce(|first, next| message!(sentences, first, next));
        let label = answer.map(|answer| unseen.fold(answer, |first, next| message!(sentences, first, next)));
        Some(Alternative {
            label: label.unwrap_or_else(|| message!(answer_confirm).into()),
            choices: self.choices.answering(Doubt::Confirmation, confirmation),
            reading,
        })
    }
}
