//! A document while it is being edited, with its settings, its undo history and the box that is being typed in.
//!
//! A feature gets an [`Editor`] and changes the counts by giving it an [`Edit`]. So the change can be undone, and
//! `readonly` stops it. Only opening a link and selecting another matrix of a set are allowed in spite of `readonly`.

mod costs;
mod history;
mod input;
mod scores;
mod views;
mod weighting;

use std::cell::OnceCell;
use std::rc::Rc;

use crate::Error;
use crate::document::{Document, Edit, Reach, Source};
use crate::i18n::{Localizer, Message, Words};
use crate::metrics::{Analysis, Basis, OneVsRest, Weighting};
use crate::model::costs::Costs;
use crate::model::facts::Facts;
use crate::model::matrix::Matrix;
use crate::model::settings::{Metric, Part, Settings, Side, View};
use crate::parse::{Note, Topic};
use crate::report::Report;
use history::History;
use input::Entries;

pub(crate) use history::{Discarded, DiscardedKind};
pub(crate) use input::Field;
pub(crate) use scores::Effect;
pub(crate) use views::usual_view;

#[derive(Debug, Clone)]
pub(crate) struct Editor {
    document: Document,
    pub(crate) settings: Settings,
    /// What went wrong last, until the next edit.
    pub(crate) alert: Option<Message>,
    pub(crate) discarded: Option<Discarded>,
    /// Goes up with each alert, paste or discarding of work, so that the notice about it is brought into view.
    pub(crate) notice_count: u32,
    /// Forbids edits as `readonly` does, but is in no link. The lesson sets it until a step is answered.
    pub(crate) is_locked: bool,
    changes: Changes,
    /// The axis that the user wants down the side. A paste is shown as its text had it, until it is replaced.
    preferred_side: Side,
    /// The tab to come back to from another page. None is the usual one for the document.
    last_tab: Option<View>,
    /// Whether Maps has been open for this document, and so stays among its tabs.
    has_shown_maps: bool,
    entries: Entries,
    history: History,
    cache: Cache,
}

/// How often each kind of change has happened. A feature compares two of these to see what has gone out of date.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Changes {
    pub(crate) counts: u32,
    /// Classes came, went or moved.
    pub(crate) classes: u32,
    /// Another document took the place of the whole.
    pub(crate) document: u32,
}

/// Worked out when it is first drawn after a change.
#[derive(Debug, Clone, Default)]
struct Cache {
    weighting: OnceCell<Option<Rc<Weighting>>>,
    subject: OnceCell<Option<Message>>,
    costs: OnceCell<Option<Rc<Costs>>>,
    left_out: OnceCell<Option<Message>>,
}

impl Editor {
    pub(crate) fn new(document: Document, settings: Settings) -> Self {
        Self {
            document: document.localized(settings.localizer()),
            settings,
            alert: None,
            discarded: None,
            notice_count: 0,
            is_locked: false,
            changes: Changes::default(),
            preferred_side: settings.side,
            last_tab: None,
            has_shown_maps: false,
            entries: Entries::default(),
            history: History::default(),
            cache: Cache::default(),
        }
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn changes(&self) -> Changes {
        self.changes
    }

    pub(crate) fn matrix(&self) -> &Matrix {
        &self.document.matrix
    }

    pub(crate) fn positive(&self) -> usize {
        self.document.context.positive
    }

    /// Of the counts as they stand.
    pub(crate) fn analysis(&self) -> Analysis<'_> {
        let (conventions, localizer) = (self.settings.conventions, self.localizer());
        let basis = if self.document.knows_of_areas() { Basis::Unweighted } else { Basis::Counts };
        let left_out = self.cache.left_out.get_or_init(|| self.document.left_out_of_strata()).as_ref();
        let subject = self.cache.subject.get_or_init(|| self.document.subject(None)).as_ref();
        Analysis {
            matrix: self.matrix(),
            caveats: &self.document.context.caveats,
            costs: self.costs(),
            conventions,
            localizer,
            basis,
            subject,
            left_out,
        }
    }

    pub(crate) fn localizer(&self) -> Localizer {
        self.settings.localizer()
    }

    pub(crate) fn tr(&self, words: impl Words) -> String {
        self.localizer().tr(words)
    }

    /// Calls `look` with the positive class.
    pub(crate) fn with_positive<T>(&self, look: impl FnOnce(&OneVsRest) -> T) -> T {
        look(&self.analysis().of(self.positive()))
    }

    pub(crate) fn for_programs(&self) -> Document {
        self.document.for_programs(self.localizer())
    }

    /// It is for programs, and so in English.
    pub(crate) fn report(&self) -> Report {
        let matrix = &self.for_programs().matrix;
        let analysis = Analysis { matrix, localizer: self.localizer().in_english(), ..self.analysis() };
        Report::new(&analysis.of(self.positive()), self.document.sampling_design().as_ref())
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.document.context.facts
    }

    pub(crate) fn is_editable(&self) -> bool {
        !self.settings.readonly && !self.is_locked
    }

    /// Whether Calculate would show a matrix, which it does not where Work backwards is embedded alone.
    pub(crate) fn has_calculator(&self) -> bool {
        self.settings.parts.has(Part::Grid) || self.settings.parts.has(Part::Cards)
    }

    /// Whether the two differ at most in what is being typed into the grid. It looks at no count.
    pub(crate) fn is_same_outside_grid(&self, other: &Self) -> bool {
        let outside =
            |editor: &Self| (editor.changes, editor.discarded, editor.has_preview(), editor.field_outside_grid());
        outside(self) == outside(other)
            && self.settings == other.settings
            && self.alert == other.alert
            && self.document.identity() == other.document.identity()
    }

    pub(crate) fn set_alert(&mut self, alert: Option<Message>) {
        self.notice_count += u32::from(alert.is_some());
        self.alert = alert;
    }

    /// A note changes no number, so this is no undo step.
    pub(crate) fn add_note(&mut self, note: Note) {
        self.document.context.add_note(note);
    }

    /// It is a way of looking at the matrix, so it is no undo step and `readonly` allows it.
    pub(crate) fn choose_positive(&mut self, class: usize) {
        if class != self.positive() {
            self.settings.sliders.prevalence = None;
            self.document.context.keep_notes(&|note| note.topic != Topic::Positive);
        }
        self.document.context.positive = class;
        self.document.context.is_positive_named = true;
        self.settings.average = None;
        self.cache = Cache::default();
    }

    /// Explains this metric, if it has a card.
    pub(crate) fn choose_metric(&mut self, metric: Metric) {
        if self.settings.cards.has(metric) {
            self.settings.metric = metric;
        }
    }

    pub(crate) fn configure(&mut self, settings: Settings) {
        if settings.side != self.settings.side || settings.readonly != self.settings.readonly {
            self.leave_entry();
            self.entries.refused.retain(|_| !settings.readonly);
        }
        if settings.side != self.settings.side {
            self.preferred_side = settings.side;
        }
        if settings.sliders.prevalence != self.settings.sliders.prevalence {
            self.drop_entry(Field::Prevalence);
        }
        self.has_shown_maps |= self.settings.view == View::Maps;
        self.settings = settings;
        self.document = self.document.clone().localized(self.localizer());
        self.cache = Cache::default();
    }

    /// Replaces the document as one undo step, and shows it in Calculate.
    pub(crate) fn load(&mut self, document: Document) -> Result<(), Error> {
        self.leave_solver();
        self.apply(Edit::Load(document))
    }

    /// Takes what the page around an element has changed. That is no undo step.
    pub(crate) fn adopt(&mut self, document: Document, settings: Settings) {
        let counted = self.document.matrix.clone();
        self.show(document, Reach::Values);
        self.configure(settings);
        if matches!(self.document.context.source, Source::BuiltIn(own) if own != settings.sliders.separation) {
            self.separate(settings.sliders.separation).ok();
        }
        // The undo history belongs to the old counts, so clear it.
        if counted != self.document.matrix {
            self.history = History::default();
            self.discarded = None;
        }
    }
}
