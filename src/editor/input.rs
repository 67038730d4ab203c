//! What is being typed into a field. It shows as it is typed, and one that is refused changes nothing.

use super::Editor;
use crate::Error;
use crate::document::{Document, Edit, Set};
use crate::i18n::Message;
use crate::i18n::choice::Choice;
use crate::model::facts::{Facts, Quantity};
use crate::model::matrix::Caption;
use crate::model::settings::Sliders;
use crate::model::typed;
use crate::util::format;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Name(usize),
    Count {
        actual: usize,
        predicted: usize,
    },
    Area(usize),
    Threshold,
    /// The two costs of Threshold and ROC: of a false negative, and of a false positive.
    MissCost,
    AlarmCost,
    Prevalence,
    Cost {
        actual: usize,
        predicted: usize,
    },
    Title,
    Story,
    /// By its place among the matrices that are compared.
    KeptName(usize),
    Fact(Quantity),
}

#[derive(Debug, Clone, Default)]
pub(super) struct Entries {
    pub(super) open: Option<InputEntry>,
    /// Each stays in its field until it is mended or dropped, or the document moves on.
    pub(super) refused: Vec<Refusal>,
    /// Whether no edit has been made since the last of those.
    pub(super) is_refusal_last: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct InputEntry {
    pub(crate) field: Field,
    /// None until something is typed.
    pub(crate) typed: Option<String>,
    /// Begun by typing over a cell, or by Tab. The arrow keys then move on, as in a spreadsheet.
    pub(crate) is_replacing: bool,
    /// Why it cannot be taken yet. That is said only if it is left so.
    unfinished: Option<Message>,
    sliders_before: Sliders,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Refusal {
    pub(crate) field: Field,
    pub(crate) text: String,
    pub(crate) reason: Message,
}

impl Field {
    /// Whether it only changes what a tab shows, where the document cannot be edited.
    fn is_of_view(self) -> bool {
        matches!(self, Self::Threshold | Self::MissCost | Self::AlarmCost | Self::Prevalence)
    }

    pub(crate) fn is_in_grid(self) -> bool {
        matches!(self, Self::Name(_) | Self::Count { .. })
    }
}

impl Refusal {
    pub(crate) fn sentence(&self) -> Message {
        match self.text.trim() {
            "" => self.reason.clone(),
            text => message!(entry_not_used, cause = &self.reason, text = format::isolated(text, 20)),
        }
    }
}

impl Editor {
    pub(crate) fn refusals(&self) -> &[Refusal] {
        &self.entries.refused
    }

    /// The merge that a name asks for, if it was refused for being another class's.
    pub(crate) fn merge_for(&self, refusal: &Refusal) -> Option<Edit> {
        let (Field::Name(class), matrix) = (refusal.field, self.matrix()) else { return None };
        let other = matrix.class_named(refusal.text.trim()).filter(|&other| other != class)?;
        Some(Edit::Merge(vec![[other, class].map(|it| matrix.name(it).into()).into()]))
    }

    pub(crate) fn with_fact(&self, quantity: Quantity, text: &str) -> Edit {
        let mut facts = Facts { is_edited: true, ..self.facts().clone() };
        facts.typed[quantity.index()] = text.into();
        Edit::Facts(facts.into())
    }

    /// The entry of the cell or the name that is being typed.
    pub(crate) fn entry_in_grid(&self) -> Option<&InputEntry> {
        self.entries.open.as_ref().filter(|entry| entry.field.is_in_grid())
    }

    pub(super) fn field_outside_grid(&self) -> Option<Field> {
        self.entries.open.as_ref().map(|entry| entry.field).filter(|field| !field.is_in_grid())
    }

    /// Opens a field on the text that it has refused, and says whether there was one.
    pub(crate) fn reopen_refused(&mut self, field: Field) -> bool {
        let Some(text) = self.refusal(field).map(|refusal| refusal.text.clone()) else { return false };
        self.open_entry(field, false);
        if let Some(entry) = &mut self.entries.open {
            entry.typed = Some(text);
        }
        true
    }

    /// Sets counts as one undo step. Each is an actual class, a predicted class and a count.
    pub(crate) fn fill(&mut self, cells: Vec<(usize, usize, f64)>) -> Result<(), Error> {
        let is_filled = |field| cells.iter().any(|&(actual, predicted, _)| field == Field::Count { actual, predicted });
        let refused = self.refusals().iter().filter(|refusal| !is_filled(refusal.field)).cloned().collect();
        self.apply(match cells[..] {
            [(actual, predicted, count)] => Edit::Count { actual, predicted, count },
            _ => Edit::Fill(cells),
        })?;
        self.entries.refused = refused;
        Ok(())
    }

    pub(crate) fn refusal(&self, field: Field) -> Option<&Refusal> {
        self.entries.refused.iter().find(|refusal| refusal.field == field)
    }

    /// Whether this field's entry is the open one.
    pub(crate) fn is_in(&self, field: Field) -> bool {
        self.entries.open.as_ref().is_some_and(|entry| entry.field == field)
    }

    /// What a field holds for editing: what was typed, else its value.
    pub(crate) fn text_of(&self, field: Field) -> String {
        let typed =
            self.entries.open.as_ref().filter(|entry| entry.field == field).and_then(|entry| entry.typed.as_ref());
        let number = |value: f64| typed::as_typed(&value.to_string(), self.localizer());
        let score = |value: f64| typed::as_typed(&format::score(value), self.localizer());
        typed.or(self.refusal(field).map(|refusal| &refusal.text)).cloned().unwrap_or_else(|| match field {
            Field::Name(class) => self.matrix().name(class).to_owned(),
            Field::Count { actual, predicted } => number(self.matrix().count(actual, predicted)),
            Field::Area(class) => {
                self.document.given_areas().get(class).copied().flatten().map(number).unwrap_or_default()
            }
            Field::Threshold => score(self.threshold()),
            Field::MissCost => score(self.outcome_costs().fn_),
            Field::AlarmCost => score(self.outcome_costs().fp),
            Field::Prevalence => self
                .settings
                .sliders
                .prevalence
                .map(|share| score(format::round_float_noise(share * 100.0)) + "%")
                .unwrap_or_default(),
            Field::Cost { actual, predicted } => {
                self.costs().and_then(|it| it.get(actual, predicted)).map(score).unwrap_or_default()
            }
            Field::Title => self.document.context.caption.title.clone(),
            Field::KeptName(member) => self
                .document
                .names(Set::ExtraMatrices)
                .get(member)
                .map(|name| self.localizer().tr(name))
                .unwrap_or_default(),
            Field::Fact(quantity) if quantity.is_rate() && !self.facts().text(quantity).contains('/') => {
                typed::as_typed(self.facts().text(quantity), self.localizer())
            }
            Field::Fact(quantity) => self.facts().text(quantity).into(),
            Field::Story => self.document.context.caption.story.clone(),
        })
    }

    pub(crate) fn open_entry(&mut self, field: Field, is_replacing: bool) {
        self.leave_entry();
        if self.is_editable() || field.is_of_view() {
            self.commit();
            let sliders_before = self.settings.sliders;
            self.entries.open = Some(InputEntry { field, typed: None, is_replacing, unfinished: None, sliders_before });
        }
    }

    pub(crate) fn type_into(&mut self, field: Field, text: String) {
        if !self.is_in(field) {
            self.open_entry(field, true);
        }
        let Some(entry) = self.entries.open.take() else { return };
        self.entries.refused.retain(|refusal| refusal.field != field);
        let outcome = self.show_entry(field, text.trim());
        let unfinished = outcome.as_ref().err().filter(|error| typed::is_unfinished(error));
        let entry = InputEntry { unfinished: unfinished.map(|error| error.cause.clone()), typed: Some(text), ..entry };
        if let (Err(error), None) = (outcome, &entry.unfinished) {
            self.refuse(&entry, error.cause);
        }
        self.entries.open = Some(entry);
    }

    fn show_entry(&mut self, field: Field, text: &str) -> Result<(), Error> {
        if matches!(field, Field::Count { .. } | Field::Area(_) | Field::Cost { .. }) || field.is_of_view() {
            typed::check_marks(text, self.localizer())?;
        }
        match field {
            Field::Name(class) => {
                // Typing a class's translated name means its stored name, so that no two classes look alike.
                let stored = self.matrix().classes().iter().find(|name| self.localizer().class_name(name) == text);
                self.preview(Edit::Rename(vec![(class, stored.map_or(text, |name| name).to_owned())]))
            }
            Field::Area(class) => {
                let area = (!text.is_empty()).then(|| typed::area(text)).transpose()?;
                self.preview(Edit::Areas { first: class, areas: vec![area] })
            }
            Field::Count { actual, predicted } => {
                self.preview(Edit::Count { actual, predicted, count: typed::count(text)? })
            }
            Field::Cost { actual, predicted } => self.preview(self.with_cost([actual, predicted], typed::cost(text)?)),
            Field::Title => self.preview(Edit::Caption(Caption::new(text, &self.document.context.caption.story)?)),
            Field::Story => self.preview(Edit::Caption(Caption::new(&self.document.context.caption.title, text)?)),
            Field::KeptName(member) => self.preview(self.document.renaming_kept(member, text, self.localizer())?),
            // A bad one is kept as typed, and left out of the solution.
            Field::Fact(quantity) => self.preview(self.with_fact(quantity, text)),
            Field::Threshold => self.move_threshold(typed::score(text)?),
            Field::MissCost | Field::AlarmCost => self.set_error_cost(field == Field::MissCost, typed::cost(text)?),
            Field::Prevalence => typed::prevalence(text).map(|share| self.settings.sliders.prevalence = Some(share)),
        }
    }

    /// Takes the open entry as one undo step. An emptied count or cost is a zero.
    pub(crate) fn leave_entry(&mut self) {
        let Some(entry) = self.entries.open.take() else { return };
        let is_empty = entry.typed.as_ref().is_some_and(|typed| typed.trim().is_empty());
        match (entry.field, &entry.unfinished) {
            (Field::Count { .. } | Field::Cost { .. }, _) if is_empty => drop(self.show_entry(entry.field, "0")),
            (field, _) if is_empty && field.is_of_view() => self.take_back(&entry),
            (_, Some(reason)) => self.refuse(&entry, reason.clone()),
            _ => {}
        }
        self.commit();
    }

    /// Puts back what a field held, and forgets what was typed or refused there.
    pub(crate) fn drop_entry(&mut self, field: Field) {
        if let Some(entry) = self.entries.open.take_if(|entry| entry.field == field) {
            self.take_back(&entry);
        }
        self.entries.refused.retain(|refusal| refusal.field != field);
    }

    /// Drops the open entry if what was typed is no undo step, and says whether it did.
    pub(super) fn drop_unfit_entry(&mut self) -> bool {
        let is_unfit =
            |entry: &&InputEntry| entry.typed.is_some() && (entry.unfinished.is_some() || !self.has_preview());
        let unfit = self.entries.open.as_ref().filter(is_unfit).map(|entry| entry.field);
        unfit.inspect(|&field| self.drop_entry(field)).is_some()
    }

    /// After classes have come, gone or moved. A refused entry stays with its class. A refused name goes with
    /// a merge, which is what it asked for.
    pub(super) fn carry_refusals(&mut self, before: &Document, is_another: bool) {
        let Entries { mut refused, is_refusal_last, .. } = std::mem::take(&mut self.entries);
        if is_another || refused.is_empty() {
            return;
        }
        let (now, [old_strata, strata]) = (&self.document, [before, &self.document].map(Document::original_classes));
        let place = |class: usize| now.context.classes.place(before.context.classes.id(class));
        let moved = |field: Field| match field {
            Field::Name(class) => place(class).filter(|_| now.matrix.size() >= before.matrix.size()).map(Field::Name),
            Field::Count { actual, predicted } => {
                Some(Field::Count { actual: place(actual)?, predicted: place(predicted)? })
            }
            Field::Cost { actual, predicted } => {
                Some(Field::Cost { actual: place(actual)?, predicted: place(predicted)? })
            }
            Field::Area(stratum) => {
                strata.iter().position(|it| Some(it.0) == old_strata.get(stratum).map(|it| it.0)).map(Field::Area)
            }
            other => Some(other),
        };
        refused.retain_mut(|refusal| moved(refusal.field).map(|field| refusal.field = field).is_some());
        self.entries = Entries { open: None, refused, is_refusal_last };
    }

    pub(super) fn swap_refusals(&mut self) {
        for refusal in &mut self.entries.refused {
            if let Field::Count { actual, predicted } = &mut refusal.field {
                std::mem::swap(actual, predicted);
            }
        }
    }

    fn refuse(&mut self, entry: &InputEntry, reason: Message) {
        self.take_back(entry);
        self.entries.is_refusal_last = true;
        self.entries.refused.push(Refusal {
            field: entry.field,
            text: entry.typed.clone().unwrap_or_default(),
            reason,
        });
    }

    fn take_back(&mut self, entry: &InputEntry) {
        self.cancel();
        self.settings.sliders = entry.sliders_before;
        self.cache = super::Cache::default();
    }
}
