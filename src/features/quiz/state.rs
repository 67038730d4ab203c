//! The answers to a quiz, in which each card asks for its value.

use crate::editor::Editor;
use crate::i18n::choice::Choice;
use crate::model::settings::Metric;
use crate::questions::answer::{self, Mark};
use crate::util::lazy::Lazy;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Quiz {
    pub(crate) attempts: [CardAnswer; Metric::ALL.len()],
    /// The card that was last checked or shown.
    pub(crate) last: Option<Metric>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct CardAnswer {
    pub(crate) typed: String,
    /// The answer that was last checked.
    pub(crate) checked: Option<String>,
    pub(crate) is_revealed: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum QuizAction {
    Type(String),
    Check,
    Reveal,
}

type UpdateQuiz = fn(&mut Quiz, Metric, QuizAction, &mut Editor);
pub(crate) static UPDATE: Lazy<UpdateQuiz> = lazy!(quiz, UpdateQuiz, Quiz::update);

/// Not if a caveat or a missing cost keeps the value from being known.
fn can_be_asked(metric: Metric, editor: &Editor) -> bool {
    editor.document().context.caveats.is_empty() && metric != Metric::Cost
        || editor.with_results(|scope| !scope.entry(metric.statistic()).is_unknown)
}

impl Quiz {
    /// Whether showing this metric would give away an answer.
    pub(crate) fn hides(&self, metric: Metric, editor: &Editor) -> bool {
        if !editor.settings.cards.has(metric) {
            return self.is_open(editor);
        }
        editor.settings.quiz && !self.attempts[metric.index()].is_revealed && can_be_asked(metric, editor)
    }

    /// Whether any card still asks for its value.
    pub(crate) fn is_open(&self, editor: &Editor) -> bool {
        editor.settings.cards.all().iter().any(|&metric| self.hides(metric, editor))
    }

    pub(crate) fn mark_of(&self, metric: Metric, editor: &Editor) -> Option<Mark> {
        let checked = self.attempts[metric.index()].checked.as_ref()?;
        Some(editor.with_results(|scope| answer::mark(checked, scope, metric, Some(editor.settings.side))))
    }

    /// Once no card is left: how many values were worked out and not just shown, and how many there are.
    pub(crate) fn result(&self, editor: &Editor) -> Option<[usize; 2]> {
        let cards = || editor.settings.cards.all().iter().filter(|&&metric| can_be_asked(metric, editor));
        let solved = || cards().filter(|&&metric| self.mark_of(metric, editor) == Some(Mark::Right)).count();
        (editor.settings.quiz && self.last.is_some() && !self.is_open(editor)).then(|| [solved(), cards().count()])
    }

    fn update(&mut self, metric: Metric, action: QuizAction, editor: &mut Editor) {
        let attempt = &mut self.attempts[metric.index()];
        let is_done = match action {
            QuizAction::Type(typed) => return attempt.typed = typed,
            QuizAction::Check => {
                attempt.checked = Some(attempt.typed.clone());
                self.mark_of(metric, editor) == Some(Mark::Right)
            }
            QuizAction::Reveal => true,
        };
        self.last = Some(metric);
        if is_done {
            self.attempts[metric.index()].is_revealed = true;
            editor.settings.metric = metric;
        }
    }

    /// A mark is about the counts that it was given for, and another matrix starts the quiz again.
    pub(crate) fn follow_counts(&mut self, before: &Editor, now: &Editor) {
        if before.changes().counts == now.changes().counts {
            return;
        }
        let is_replaced = before.changes().document != now.changes().document;
        if is_replaced && (before.settings.quiz || now.settings.quiz) && before.matrix() != now.matrix() {
            *self = Self::default();
        }
        self.attempts.iter_mut().for_each(|attempt| attempt.checked = None);
    }

    /// For when the page around an element names another positive class or average. The values over all classes stay the same.
    pub(crate) fn follow_scope(&mut self) {
        self.last = None;
        for metric in Metric::ALL.iter().filter(|metric| metric.statistic().is_by_class()) {
            self.attempts[metric.index()] = CardAnswer::default();
        }
    }
}
