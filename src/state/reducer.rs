//! Hands each action to the editor or to its feature, and then lets the features catch up with the document.

use super::action::Action;
use super::pages::Page;
use super::{State, progress};
use crate::Error;
use crate::document::{Document, Edit};
use crate::editor::Field;
use crate::editor::usual_view;
use crate::features::compare::state::CompareAction;
use crate::features::grid::spot::{Selection, Spot};
use crate::features::grid::state::GridAction;
use crate::features::lesson::state::LessonAction;
use crate::features::rows::state::RowFilter;
use crate::features::{backwards, compare, homework, practice, quiz, threshold};
use crate::i18n::Message;
use crate::keys::Snapshot;
use crate::metrics::{Line, Statistic};
use crate::model::error::ErrorKind;
use crate::model::settings::{Metric, Settings, View};
use crate::questions::answer;
use crate::util::lazy::Lazy;

/// A feature's own view sends its actions, so its module has come by then.
fn loaded<T>(code: &Lazy<T>) -> Result<&'static T, Error> {
    code.get().ok_or_else(|| Error::new(ErrorKind::NotReady, message!(loading_failed)))
}

impl State {
    /// The state after an action. One that `readonly` forbids is ignored.
    pub(crate) fn reduced(&self, action: Action) -> Result<Self, Error> {
        let (mut next, is_in_grid) = (self.clone(), matches!(action, Action::Grid(_)));
        match next.update(action) {
            Err(error) if error.kind == ErrorKind::ReadOnly => return Ok(self.clone()),
            outcome => outcome?,
        }
        if next.lesson.is_some() == self.lesson.is_some() && next.changes().classes != self.changes().classes {
            next.selection = next.selection.within(next.matrix().size());
        }
        if next.settings.metric != self.settings.metric || next.changes().document != self.changes().document {
            next.controls.explained = None;
        }
        next.quiz.follow_counts(&self.own, &next.own);
        next.homework.follow_assignment();
        next.follow_page();
        if !(is_in_grid && next.is_same_outside_grid(self)) {
            next.revision += 1;
        }
        Ok(next)
    }

    /// The same in place. An action that fails changes nothing.
    pub(crate) fn reduce(&mut self, action: Action) -> Result<(), Error> {
        *self = self.reduced(action)?;
        Ok(())
    }

    fn is_same_outside_grid(&self, other: &Self) -> bool {
        let reply = |state: &Self| state.lesson.as_ref().map(|lesson| lesson.reply);
        self.editor().is_same_outside_grid(other)
            && reply(self) == reply(other)
            && (self.settings.view != View::Rows || self.row_filter == other.row_filter)
    }

    fn update(&mut self, action: Action) -> Result<(), Error> {
        let hides_values = matches!(action, Action::Paint(_)) && self.hides_any_value();
        if matches!(action, Action::Backwards(_) | Action::Open(_) | Action::Adopt(..) | Action::Restore(_)) {
            self.leave_lesson();
        }
        let editor = self.lesson.as_mut().map_or(&mut self.own, |lesson| &mut lesson.editor);
        match action {
            Action::Apply(Edit::Load(document)) => {
                editor.notice_count += 1;
                editor.leave_entry();
                editor.load(
                    document.with_names_as_in(editor.document(), editor.localizer()).following(editor.document()),
                )?;
            }
            Action::Apply(edit) => editor.apply(edit)?,
            Action::Commit => {
                self.painter.end_stroke();
                editor.leave_entry();
                editor.commit();
            }
            Action::Cancel => {
                self.painter.end_stroke();
                editor.cancel();
            }
            Action::Undo => editor.undo()?,
            Action::Redo => editor.redo()?,
            Action::UndoDiscard => editor.undo_discard()?,
            Action::LoadExample(example) => {
                editor.load(Document::from_example(example).localized(editor.localizer()))?;
                editor.choose_metric(example.metric);
            }
            Action::New(size) => {
                editor.load(Document::empty(size)?)?;
                self.selection = Selection::new(Spot::FIRST);
            }
            Action::Type(field, text) => editor.type_into(field, text),
            Action::Leave => editor.leave_entry(),
            Action::Escape(field) => editor.drop_entry(field),
            Action::ChoosePositive(class) => self.choose_positive(class.min(self.matrix().size() - 1)),
            Action::Explain(statistic, line) => self.explain(statistic, line),
            Action::TakeCosts(costs) => {
                editor.apply(Edit::Costs(costs))?;
                let mut settings = editor.settings;
                settings.sliders.error_costs = None;
                settings.show_card(Metric::Cost);
                editor.configure(settings);
            }
            Action::Configure(settings) => self.configure(settings),
            Action::Adjust(controls) => self.controls = controls,
            Action::Alert(alert) => editor.set_alert(alert),
            Action::TurnTo(page) => self.turn_to(page),
            Action::OpenTab(view) => {
                editor.settings.view = view;
                self.controls.is_tab_wanted = true;
            }
            Action::ShowCell { actual, predicted, metric } => self.show_cell(actual, predicted, metric)?,
            Action::ShowRows { member, cell } => {
                if let Some((set, member)) = member {
                    compare::state::update(CompareAction::Select { set, member: Some(member) }, editor)?;
                }
                self.row_filter = RowFilter::new(cell, editor);
                editor.settings.view = View::Rows;
            }

            Action::ShowRowsWhereModelsDiffer(models) => {
                self.row_filter = RowFilter::where_models_differ(models, editor);
                editor.settings.view = View::Rows;
            }

            Action::Backwards(action) => backwards::state::update(action, editor)?,
            Action::Compare(action) => compare::state::update(action, editor)?,
            Action::Grid(action) => self.update_grid(action)?,
            Action::Homework(action) => loaded(&homework::state::UPDATE)?(&mut self.homework, action, &mut self.own),
            Action::Lesson(LessonAction::GoToStep(position)) => self.go_to_step(position),
            Action::Lesson(LessonAction::OpenChapter(chapter)) => self.open_chapter(chapter),
            Action::Lesson(LessonAction::Reply(reply)) => self.reply(reply),
            Action::Lesson(LessonAction::Leave) => self.leave_lesson(),
            Action::Paint(action) => self.painter.update(action, editor, hides_values)?,
            Action::Practice(action) => {
                loaded(&practice::state::UPDATE)?(&mut self.practice, action, &mut self.own.settings);
            }
            Action::Quiz(metric, action) => {
                loaded(&quiz::state::UPDATE)?(&mut self.quiz, metric, action, &mut self.own);
                // A page that the link names has waited for the quiz. Opening it now would hide the last answer.
                if self.lesson.is_none() && self.page() != Page::Calculate {
                    self.own.settings.view = usual_view(self.own.document(), self.own.settings.parts);
                }
            }
            Action::Threshold(action) => threshold::state::update(action, editor)?,
            Action::Open(snapshot) => self.open(snapshot)?,
            Action::Adopt(snapshot, alert) => self.adopt(snapshot, alert),
            Action::Restore(record) => progress::restore(self, &record),
        }
        Ok(())
    }

    /// The lesson may be asking for a cell, and the Rows tab follows the cursor.
    fn update_grid(&mut self, action: GridAction) -> Result<(), Error> {
        if let (GridAction::Open, Some(Field::Count { actual, predicted })) = (&action, self.selection.field(self))
            && self.asks_for_cell()
        {
            self.reply(actual * 2 + predicted);
            return Ok(());
        }
        let is_move = matches!(action, GridAction::Go(_));
        let editor = self.lesson.as_mut().map_or(&mut self.own, |lesson| &mut lesson.editor);
        self.selection.update(action, editor)?;
        if let Some(Field::Count { actual, predicted }) = self.selection.field(editor)
            && is_move
            && editor.document().rows().is_some()
        {
            self.row_filter = RowFilter::new([Some(actual), Some(predicted)], editor);
        }
        Ok(())
    }

    fn show_cell(&mut self, actual: usize, predicted: Option<usize>, metric: Option<Metric>) -> Result<(), Error> {
        if !self.settings.quiz && (predicted.is_none() || metric.is_some()) {
            self.choose_positive(actual);
            if let Some(metric) = metric {
                self.editor_mut().choose_metric(metric);
                self.controls.explained = None;
            }
        }
        self.update_grid(GridAction::Go(Spot::from_cell(actual, predicted.unwrap_or(actual), self.settings.side)))
    }

    fn explain(&mut self, statistic: Statistic, line: Line) {
        match line {
            Line::Class(class) => self.choose_positive(class),
            Line::Average(averaging) => self.editor_mut().settings.average = Some(averaging),
            Line::Overall => {}
        }
        let metric = if statistic == Statistic::CostPerSample { Some(Metric::Cost) } else { statistic.metric() };
        self.controls.explained = metric.is_none().then_some(statistic);
        metric.inspect(|&metric| self.editor_mut().settings.metric = metric);
    }

    fn choose_positive(&mut self, class: usize) {
        if self.can_choose_positive() {
            // A lesson step that is still open can only be asking for a class.
            self.reply(class);
            self.editor_mut().choose_positive(class);
        }
    }

    fn reply(&mut self, reply: usize) {
        if let Some(lesson) = &mut self.lesson {
            lesson.reply(reply);
        }
    }

    fn configure(&mut self, settings: Settings) {
        let before = self.own.settings;
        self.editor_mut().configure(settings);
        if self.lesson.is_some() {
            // These are the user's choices, which outlast the lesson and go into the address.
            let Settings { lang, theme, present, vocabulary, .. } = settings;
            self.own.configure(Settings { vocabulary, lang, theme, present, ..before });
        }
        self.follow_settings(&before);
    }

    fn follow_settings(&mut self, before: &Settings) {
        self.practice.follow_settings(before, &self.own.settings);
        if before.chapter != self.own.settings.chapter {
            self.controls.step = 0;
        }
        if before.language() == self.own.settings.language() {
            return;
        }
        // "3 von 4" is an answer only in German, so answers are rewritten in a form that every language reads.
        let rewrite = |_, _, answer: &str| answer::in_any_language(answer, before.localizer());
        for attempt in self.homework.attempt.iter_mut().chain([&mut self.practice.attempt]) {
            *attempt = attempt.with_answers(&rewrite);
        }
        for checked in self.quiz.attempts.iter_mut().filter_map(|attempt| attempt.checked.as_mut()) {
            *checked = answer::in_any_language(checked, before.localizer());
        }
    }

    /// A link to the lesson, to practice or to Teach that brings no matrix or title of its own leaves the user's matrix.
    fn open(&mut self, Snapshot { document, settings, assignment }: Snapshot) -> Result<(), Error> {
        let is_elsewhere =
            matches!(settings.view, View::Lesson | View::Practice | View::Teach | View::Marks) && !settings.quiz;
        let brings_nothing = document.is_made_up() && document.context.caption.is_empty();
        if is_elsewhere && brings_nothing && !self.own.document().is_made_up() {
            self.configure(Settings { side: self.own.settings.side, ..settings });
        } else {
            self.own.apply_even_if_read_only(Edit::Load(document))?;
            self.configure(settings);
        }
        self.homework.assignment = assignment;
        Ok(())
    }

    fn adopt(&mut self, Snapshot { document, settings, assignment }: Snapshot, alert: Option<Message>) {
        if document.context.positive != self.own.positive() || settings.average != self.own.settings.average {
            self.quiz.follow_scope();
        }
        let before = self.own.settings;
        self.own.adopt(document, settings);
        self.own.alert = alert;
        self.homework.assignment = assignment;
        self.follow_settings(&before);
    }
}
