//! The lesson shows the real grid and cards, over an editor of its own. The user's document waits untouched.

use super::steps::{Step, Task, Then, steps};
use crate::document::examples::Example;
use crate::document::{Document, Edit};
use crate::editor::Editor;
use crate::model::settings::{Cards, Cells, Chapter, Metric, Part, Parts, Settings, Side, Sliders, View};

#[derive(Debug, Clone)]
pub(crate) struct Lesson {
    /// An index into the chapter's steps, or their number for its summary.
    pub(crate) position: usize,
    /// The last reply to this step.
    pub(crate) reply: Option<usize>,
    pub(crate) editor: Editor,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum LessonAction {
    OpenChapter(Chapter),
    GoToStep(usize),
    /// The place of the chosen option, cell or class.
    Reply(usize),
    Leave,
}

impl Lesson {
    /// Takes over the look of `settings`. `around` are the parts to draw besides the cards, the grid and the explanation.
    pub(crate) fn at(position: usize, settings: Settings, around: Parts) -> Option<Self> {
        let steps = steps(settings.chapter);
        let position = position.min(steps.len());
        let step = steps.get(position).unwrap_or(&steps[0]);
        let has_view = step.view.is_some();
        let parts = [Part::Cards, Part::Grid, Part::Explanation]
            .into_iter()
            .fold(around, |parts, part| parts.with(part, !has_view));
        let settings = Settings {
            metric: step.metric,
            cards: Cards::new(step.cards)?,
            average: step.average,
            view: step.view.unwrap_or(View::Maps),
            sliders: Sliders::default(),
            side: Side::Actual,
            cells: Cells::Counts,
            parts: parts.with(Part::View, has_view).with(Part::Tabs, around.has(Part::Tabs) && !has_view),
            readonly: false,
            quiz: false,
            ..settings
        };
        let mut editor = Editor::new(Document::from_example(Example::with_id(step.example)?), settings);
        editor.is_locked = position < steps.len() && step.task != Task::Discuss;
        Some(Self { position, reply: None, editor })
    }

    /// `None` at the summary.
    pub(crate) fn step(&self) -> Option<&'static Step> {
        steps(self.editor.settings.chapter).get(self.position)
    }

    pub(crate) fn is_answered(&self) -> bool {
        self.step().is_none_or(|step| self.reply == Some(step.right))
    }

    /// The task that is still open.
    pub(crate) fn task(&self) -> Option<Task> {
        self.step().filter(|_| !self.is_answered()).map(|step| step.task)
    }

    /// Whether showing this metric would give away the answer to this step.
    pub(crate) fn hides(&self, metric: Metric) -> bool {
        self.step().is_some_and(|step| step.hidden[usize::from(self.is_answered())].contains(&metric))
    }

    pub(crate) fn reply(&mut self, reply: usize) {
        let Some(step) = self.step().filter(|_| !self.is_answered()) else { return };
        self.reply = Some(reply);
        // The hints and the answer speak of this metric's outline.
        self.editor.settings.metric = step.metric;
        if !self.is_answered() {
            return;
        }
        self.editor.is_locked = false;
        let edit = match step.then {
            Then::Load(id) => Example::with_id(id).map(|example| Edit::Load(Document::from_example(example))),
            Then::SetTrueNegatives(count) => Some(Edit::Count { actual: 1, predicted: 1, count }),
            Then::Stay => None,
        };
        if let Some(edit) = edit {
            self.editor.apply(edit).ok();
            self.editor.discarded = None;
        }
    }

    /// The metric whose outline an answer is about, while that is the one on screen.
    pub(super) fn outline_of_answer(&self) -> Option<Metric> {
        let is_shown = |step: &&Step| {
            let is_its_class =
                self.editor.document().example().is_some_and(|example| example.positive == self.editor.positive());
            step.average.is_none()
                && step.hidden[0].contains(&step.metric)
                && self.editor.settings.metric == step.metric
                && is_its_class
        };
        let step = self.step().filter(|_| self.is_answered());
        step.filter(is_shown).map(|step| step.metric)
    }
}
