//! Edits as they are shown, taken, undone and done again.

use std::rc::Rc;

use super::views::usual_view;
use super::{Cache, Editor};
use crate::Error;
use crate::document::problems::PROBLEMS;
use crate::document::{Context, Document, Edit, Origin, Reach, Source, UndoStep};
use crate::model::error::ErrorKind;
use crate::model::facts::Facts;
use crate::model::settings::{Compared, Metric, Settings, Sliders, View};

/// Beyond this the oldest steps are dropped. Two matrices of 2,000 classes fit, with their texts.
const MAX_BYTES: usize = 100_000_000;

/// Each step with the memory that it keeps. They are shared, so that a keystroke does not copy the list.
type Steps = Rc<Vec<(Rc<UndoStep>, usize)>>;

#[derive(Debug, Clone, Default)]
pub(super) struct History {
    undo: Steps,
    redo: Steps,
    /// The way back from the edit that is still being typed or dragged.
    pending: Option<Rc<UndoStep>>,
}

/// What an edit took away besides what it was aimed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Discarded {
    pub(crate) of: DiscardedKind,
    /// How many steps must be undone to have it back.
    pub(crate) steps: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DiscardedKind {
    Matrix,
    Rows,
    Scores,
    Maps,
    Facts,
    ExtraMatrices,
    /// The counts of the classes that were merged.
    Parts,
    /// An example or an empty table, for a table that was worked out.
    Placeholder,
}

impl Editor {
    pub(crate) fn can_undo(&self) -> bool {
        self.history.pending.is_some() || !self.history.undo.is_empty() || !self.entries.refused.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.pending.is_none() && !self.history.redo.is_empty()
    }

    pub(super) fn has_preview(&self) -> bool {
        self.history.pending.is_some()
    }

    /// The context before the edit that is under way.
    pub(super) fn context_before(&self) -> &Context {
        self.history.pending.as_ref().map_or(&self.document.context, |back| &back.context)
    }

    /// Whether a stroke or a drag is under way.
    pub(crate) fn is_dragging(&self) -> bool {
        self.history.pending.is_some() && self.entries.open.is_none()
    }

    /// Whether a cell or a name is being typed.
    pub(crate) fn is_typing(&self) -> bool {
        self.history.pending.is_some() && self.entries.open.as_ref().is_some_and(|entry| entry.field.is_in_grid())
    }

    /// One undo step.
    pub(crate) fn apply(&mut self, edit: Edit) -> Result<(), Error> {
        self.check_editable()?;
        self.apply_even_if_read_only(edit)
    }

    /// For what only changes which matrix is looked at: another link, or another model or group.
    pub(crate) fn apply_even_if_read_only(&mut self, edit: Edit) -> Result<(), Error> {
        self.leave_entry();
        self.commit();
        self.show_edit(edit)?;
        self.commit();
        Ok(())
    }

    /// The reducer drops the whole action that fails here, and shows no message.
    fn check_editable(&self) -> Result<(), Error> {
        if self.is_editable() { Ok(()) } else { Err(Error::new(ErrorKind::ReadOnly, message!(read_only))) }
    }

    /// Shows an edit in place of the last preview. `commit` makes it one undo step, and `cancel` drops it.
    pub(crate) fn preview(&mut self, edit: Edit) -> Result<(), Error> {
        self.check_editable()?;
        self.show_edit(edit)
    }

    fn show_edit(&mut self, edit: Edit) -> Result<(), Error> {
        let before = match &self.history.pending {
            Some(back) => back.apply(&self.document)?.0,
            None => self.document.clone(),
        };
        let (after, back) = match edit.into_step(&before)? {
            Some(step) => step.apply(&before).map(|(after, back)| (after, Some(Rc::new(self.with_layout(back)))))?,
            None => (before, None),
        };
        self.show(after, back.as_ref().map_or(Reach::Values, |back| back.reach));
        back.iter().for_each(|back| self.keep_layout(back));
        (self.history.pending, self.alert) = (back, None);
        Ok(())
    }

    pub(crate) fn commit(&mut self) {
        let Some(back) = self.history.pending.take() else { return };
        self.entries.is_refusal_last = false;
        let is_same_text = back.reach < Reach::Document || is_read_anew(&back.context, &self.document.context);
        let older = self
            .discarded
            .filter(|_| is_same_text)
            .map(|discarded| Discarded { steps: discarded.steps + 1, ..discarded });
        let lost = self.discarded_by(&back);
        self.discarded = lost.map(|of| Discarded { of, steps: 1 }).or(older);
        self.notice_count += u32::from(lost.is_some());
        self.history.redo = Steps::default();
        let undo = Rc::make_mut(&mut self.history.undo);
        undo.push((back.clone(), back.bytes(&self.document.context)));
        let mut bytes = 0;
        let fit = undo.iter().rev().take_while(|(_, own)| {
            bytes += own;
            bytes <= MAX_BYTES
        });
        let kept = fit.count().max(1);
        undo.drain(..undo.len() - kept);
        self.discarded = self.discarded.filter(|discarded| discarded.steps <= kept);
    }

    pub(crate) fn cancel(&mut self) {
        if let Some(back) = self.history.pending.take() {
            self.take(&back).ok();
        }
    }

    pub(crate) fn undo(&mut self) -> Result<(), Error> {
        self.check_editable()?;
        let was_refusal_last = self.entries.is_refusal_last && !self.entries.refused.is_empty() && !self.has_preview();
        if self.drop_unfit_entry() || was_refusal_last {
            self.leave_entry();
            self.entries.refused.clear();
            return Ok(());
        }
        self.travel(|history| (&mut history.undo, &mut history.redo))?;
        self.discarded = self
            .discarded
            .filter(|discarded| discarded.steps > 1)
            .map(|discarded| Discarded { steps: discarded.steps - 1, ..discarded });
        Ok(())
    }

    pub(crate) fn redo(&mut self) -> Result<(), Error> {
        self.check_editable()?;
        self.leave_entry();
        if self.can_redo() {
            self.travel(|history| (&mut history.redo, &mut history.undo))?;
            let older = self.discarded.map(|discarded| Discarded { steps: discarded.steps + 1, ..discarded });
            let lost = self.history.undo.last().and_then(|(back, _)| self.discarded_by(back));
            self.discarded = lost.map(|of| Discarded { of, steps: 1 }).or(older);
        }
        Ok(())
    }

    /// Undoes all steps back to what was lost.
    pub(crate) fn undo_discard(&mut self) -> Result<(), Error> {
        self.leave_entry();
        while self.discarded.is_some() {
            self.undo()?;
        }
        Ok(())
    }

    fn travel(&mut self, stacks: fn(&mut History) -> (&mut Steps, &mut Steps)) -> Result<(), Error> {
        self.leave_entry();
        self.commit();
        self.entries.refused.clear();
        if let Some((step, _)) = Rc::make_mut(stacks(&mut self.history).0).pop() {
            // What is undone must be seen.
            if step.reach < Reach::Document && step.context.facts != self.document.context.facts {
                self.open_solver();
            } else {
                self.leave_solver();
            }
            let back = self.take(&step)?;
            let bytes = back.bytes(&self.document.context);
            Rc::make_mut(stacks(&mut self.history).1).push((back.into(), bytes));
            self.alert = None;
        }
        Ok(())
    }

    fn take(&mut self, step: &UndoStep) -> Result<UndoStep, Error> {
        let (document, back) = step.apply(&self.document)?;
        let back = self.with_layout(back);
        self.show(document, step.reach);
        self.keep_layout(step);
        self.settings.side = step.side.unwrap_or(self.settings.side);
        Ok(back)
    }

    fn with_layout(&self, mut back: UndoStep) -> UndoStep {
        back.side = (back.reach == Reach::Document).then_some(self.settings.side);
        back
    }

    /// When the axes are swapped the numbers stay where the user had them, and the titles change places.
    fn keep_layout(&mut self, step: &UndoStep) {
        if step.swaps_axes() {
            self.swap_refusals();
            self.settings.side = self.settings.side.other();
        }
    }

    /// Every change of the document comes through here, so that nothing stays that was about the one before.
    pub(super) fn show(&mut self, document: Document, reach: Reach) {
        let before = std::mem::replace(&mut self.document, document.localized(self.settings.localizer()));
        self.cache = Cache::default();
        self.changes.counts += u32::from(!Rc::ptr_eq(&before.matrix, &self.document.matrix));
        if reach > Reach::Values {
            self.changes.classes += 1;
            self.carry_refusals(&before, reach == Reach::Document);
        }
        if reach == Reach::Document {
            self.changes.document += 1;
            let Settings { parts, view, side, .. } = self.settings;
            // Maps may be open only because the old document began as an example with maps, so it counts as the usual tab.
            let is_examples =
                matches!(before.context.origin, Origin::Example { example, .. } if example.maps().is_some());
            if view == usual_view(&before, parts) || view == View::Maps && is_examples {
                self.settings.view = usual_view(&self.document, parts);
            }
            // Compare would put the values of a column into the address unasked.
            if !self.has_data_for(self.settings.view) || view == View::Compare {
                self.settings.view = usual_view(&self.document, parts);
            }
            self.settings.compared = Compared::default();
            self.settings.average = self.document.usual_average().filter(|_| !self.settings.quiz);
            self.has_shown_maps = false;
            if self.document.has_costs() && !before.has_costs() && !self.settings.quiz {
                self.settings.show_card(Metric::Cost);
            }
            let side = if before.side_in_text().is_some() { self.preferred_side } else { side };
            self.settings.side = self.document.side_in_text().unwrap_or(side);
            self.settings.sliders.prevalence = None;
            // The sliders and the demonstration were set for the old matrix, so a new one of the user's resets them.
            if !self.document.is_made_up() {
                self.settings.sliders =
                    Sliders { error_costs: self.settings.sliders.error_costs, ..Sliders::default() };
            }
        }
        if let Source::BuiltIn(separation) = self.document.context.source {
            self.settings.sliders.separation = separation;
        }
        let scores = |context: &Context| context.scored.as_ref().map(|scored| scored.scores.range());
        if scores(&before.context) != scores(&self.document.context) {
            self.settings.sliders.threshold = None;
        }
    }

    /// What went with the step that `back` undoes, if the user may not have meant it to.
    fn discarded_by(&self, back: &UndoStep) -> Option<DiscardedKind> {
        let (before, now) = (&back.context, &self.document.context);
        let facts = are_facts_lost(&before.facts, &now.facts).then_some(DiscardedKind::Facts);
        if let Some(replaced) = back.loaded() {
            let is_work = matches!(before.origin, Origin::Read { edited: true, .. }) || replaced.has_areas();
            let is_kept = replaced.is_blank() && (before.others.is_none() || now.others.is_some())
                || replaced.is_made_up()
                || now.others.is_some() && replaced.is_as_kept() && before.source == Source::Counts
                || is_read_anew(before, now) && !is_work;
            let is_kept = is_kept && (!replaced.has_costs() || self.document.has_costs());
            let is_kept = is_kept && (before.caption.is_empty() || before.caption == now.caption);
            return (!is_kept)
                .then_some(DiscardedKind::Matrix)
                .or(facts)
                .or((now.origin == Origin::Solved).then_some(DiscardedKind::Placeholder));
        }
        match (&before.source, &now.source) {
            _ if facts.is_some() => facts,
            _ if before.others.as_ref().is_some_and(|old| {
                now.others.as_ref().is_none_or(|new| new.kind != old.kind && new.members[0].name != old.members[0].name)
            }) =>
            {
                Some(DiscardedKind::ExtraMatrices)
            }
            // A matrix that is no longer selected takes its source along.
            _ if before.others != now.others => None,
            (Source::Rows { .. }, Source::Rows { .. }) | (Source::Maps { .. }, Source::Maps { .. }) => None,
            (Source::Rows { rows, .. }, _) => {
                Some(if rows.scores.is_empty() { DiscardedKind::Rows } else { DiscardedKind::Scores })
            }
            (Source::Maps { is_painted: true, .. }, _) => Some(DiscardedKind::Maps),
            _ => now.has_fewer_parts_than(before).then_some(DiscardedKind::Parts),
        }
    }
}

fn is_read_anew(before: &Context, now: &Context) -> bool {
    before.paste().zip(now.paste()).is_some_and(|(old, new)| Rc::ptr_eq(&old.text, &new.text))
}

/// Whether more of the user's facts went than the one that a box holds.
fn are_facts_lost(before: &Facts, now: &Facts) -> bool {
    let gone = before.typed.iter().zip(&now.typed).filter(|(old, new)| !old.is_empty() && old != new);
    gone.count() > 1 && PROBLEMS.iter().all(|problem| problem.facts().typed != before.typed)
}
