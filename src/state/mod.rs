//! Everything that one calculator shows, put together from the editor and the features. `reducer.rs` changes it.

mod action;
mod controls;
mod import;
mod pages;
mod paste;
pub(crate) mod progress;
mod reducer;
#[cfg(test)]
pub(crate) mod tests;

use std::ops::Deref;

use crate::editor::Editor;
use crate::features::grid::spot::{Selection, Spot};
use crate::features::homework::state::Homework;
use crate::features::lesson::state::Lesson;
use crate::features::lesson::steps::Task;
use crate::features::maps::state::Painter;
use crate::features::practice::state::Practice;
use crate::features::quiz::state::Quiz;
use crate::features::rows::state::RowFilter;
use crate::i18n::Message;
use crate::keys::Snapshot;
use crate::metrics::Statistic;
use crate::model::settings::{Metric, Settings, View};

pub(crate) use action::Action;
pub(crate) use controls::Controls;
pub(crate) use import::Import;
pub(crate) use pages::Page;
pub(crate) use paste::{Place, Route};

// The actions that the view of another feature sends.
pub(crate) use crate::features::{
    backwards::state::BackwardsAction, compare::state::CompareAction, grid::state::GridAction,
    lesson::state::LessonAction,
};

#[derive(Debug, Clone)]
pub(crate) struct State {
    /// The user's document. It is on screen unless the lesson is.
    own: Editor,
    pub(crate) lesson: Option<Lesson>,
    pub(crate) selection: Selection,
    pub(crate) quiz: Quiz,
    pub(crate) practice: Practice,
    pub(crate) homework: Homework,
    pub(crate) painter: Painter,
    pub(crate) row_filter: RowFilter,
    pub(crate) controls: Controls,
    /// While the lesson is open: the user's cursor and brush, and whether the boxes for areas were shown.
    before_lesson: Option<(Selection, Painter, bool)>,
    /// Goes up whenever more must be drawn than the grid.
    revision: u32,
}

/// A view reads the editor that is on screen as if it were part of the state, and cannot change it.
impl Deref for State {
    type Target = Editor;

    fn deref(&self) -> &Editor {
        self.editor()
    }
}

impl State {
    /// `alert` says what was wrong with the link or the attributes that it comes from.
    pub(crate) fn new(Snapshot { document, settings, assignment }: Snapshot, alert: Option<Message>) -> Self {
        let mut own = Editor::new(document, settings);
        own.alert = alert;
        Self {
            own,
            lesson: None,
            selection: Selection::new(Spot::FIRST),
            quiz: Quiz::default(),
            practice: Practice::new(settings.seed.unwrap_or(0), settings.topics),
            homework: Homework::new(assignment),
            painter: Painter::default(),
            row_filter: RowFilter::default(),
            controls: Controls::default(),
            before_lesson: None,
            revision: 0,
        }
    }

    /// Readies a new state for the screen. `seed` is for practice, unless the settings have one.
    pub(crate) fn started(mut self, seed: u64, previous: Option<&Self>) -> Self {
        self.practice = Practice::new(self.own.settings.seed.unwrap_or(seed), self.own.settings.topics);
        if let Some(previous) = previous {
            self.revision = previous.revision + 1;
            self.own.notice_count = previous.notice_count;
        }
        self.follow_page();
        self
    }

    /// For a state that is not yet on screen.
    pub(crate) fn with_settings(&self, settings: Settings) -> Self {
        let mut state = self.clone();
        state.own.configure(settings);
        state
    }

    /// The one on screen.
    pub(crate) fn editor(&self) -> &Editor {
        self.lesson.as_ref().map_or(&self.own, |lesson| &lesson.editor)
    }

    fn editor_mut(&mut self) -> &mut Editor {
        self.lesson.as_mut().map_or(&mut self.own, |lesson| &mut lesson.editor)
    }

    /// The user's own, also while the lesson is on screen.
    pub(crate) fn own(&self) -> &Editor {
        &self.own
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    /// What gives someone else this screen.
    pub(crate) fn snapshot(&self) -> Snapshot {
        let mut settings = self.own.settings;
        if settings.view == View::Practice {
            settings.seed.get_or_insert(self.practice.round.seed);
        }
        Snapshot { document: self.own.document().clone(), settings, assignment: self.homework.assignment.clone() }
    }

    /// Whether showing this metric would give away the answer to a quiz or a lesson step.
    pub(crate) fn hides(&self, metric: Metric) -> bool {
        self.lesson.as_ref().map_or_else(|| self.quiz.hides(metric, &self.own), |lesson| lesson.hides(metric))
    }

    /// The statistic that the explanation and the outline in the grid are about.
    pub(crate) fn explained(&self) -> Statistic {
        self.controls
            .explained
            .filter(|_| self.lesson.is_none() && !self.hides_any_value())
            .unwrap_or(self.settings.metric.statistic())
    }

    /// Whether the parts that show several values must stay hidden.
    pub(crate) fn hides_any_value(&self) -> bool {
        self.settings.cards.all().iter().any(|&metric| self.hides(metric))
    }

    /// Whether the lesson is asking which cell is which, so that the grid must not say.
    pub(crate) fn asks_for_cell(&self) -> bool {
        matches!(self.lesson.as_ref().and_then(Lesson::task), Some(Task::PickCell))
    }

    /// Not while a quiz or the lesson asks about the class that it has chosen itself.
    pub(crate) fn can_choose_positive(&self) -> bool {
        !self.settings.quiz && matches!(self.lesson.as_ref().and_then(Lesson::task), None | Some(Task::PickClass))
    }

    /// The marks earned and those that there are, once the homework or the quiz is finished.
    pub(crate) fn result(&self) -> Option<[usize; 2]> {
        if self.page() == Page::Homework { self.homework.result(&self.own) } else { self.quiz.result(&self.own) }
    }
}
