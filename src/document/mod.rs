//! A matrix, and what is known about it.

mod aligning;
mod areas;
pub(crate) mod built_in_scores;
mod classes;
mod comparing;
mod costs;
mod counting;
mod edit;
pub(crate) mod examples;
mod extra_matrices;
mod folds;
pub(crate) mod maps;
mod merging;
pub(crate) mod problems;
mod sets;
mod sizes;
mod source;
pub(crate) mod undo_step;

use std::rc::Rc;

use crate::Error;
use crate::export::Extras;
use crate::i18n::Localizer;
use crate::model::facts::Facts;
use crate::model::matrix::{Caption, Caveat, Matrix, check_size};
use crate::model::settings::{Averaging, Side};
use crate::parse::{self, Axis, Fix, Level, Note, ParseTrace, Reading, Topic};
use crate::util::by_ptr::ByPtr;
use areas::Areas;
use built_in_scores::BUILT_IN_CLASSES;
use examples::Example;
use merging::Merged;

pub(crate) use classes::{Class, Classes};
pub(crate) use counting::{Chosen, Counter};
pub(crate) use edit::Edit;
pub(crate) use extra_matrices::{Discordant, ExtraMatrices, Member};
pub(crate) use merging::Original;
pub(crate) use sets::Set;
pub(crate) use sizes::Shares;
pub(crate) use source::{Scored, Source};
pub(crate) use undo_step::{Reach, UndoStep};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Document {
    pub(crate) matrix: Rc<Matrix>,
    pub(crate) context: Context,
}

/// Small or shared, so that an undo step can keep it whole.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Context {
    pub(crate) classes: Classes,
    merged: Rc<Merged>,
    pub(crate) positive: usize,
    /// Whether someone chose the positive class. Otherwise it is a guess.
    pub(crate) is_positive_named: bool,
    pub(crate) source: Source,
    pub(crate) scored: Option<Scored>,
    pub(crate) caveats: Vec<Caveat>,
    /// They belong to the shown matrix alone: another model's map or one region has other areas.
    areas: Areas,
    /// Those of the matrix before this one, while the user has not said whether they hold for this one too.
    earlier_areas: Areas,
    costs: costs::GivenCosts,
    pub(crate) caption: Rc<Caption>,
    pub(crate) others: Option<ByPtr<ExtraMatrices>>,
    /// What Work backwards holds.
    pub(crate) facts: Rc<Facts>,
    pub(crate) origin: Origin,
}

/// Where the matrix came from, for the line above the cards.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Origin {
    Unknown,
    Example {
        example: &'static Example,
        edited: bool,
    },
    /// An element's own text is no paste of the user's, and a link brings notes without their text.
    Read {
        notes: Rc<[Note]>,
        swapped: bool,
        /// Whether it holds work that reading the text anew would not bring back.
        edited: bool,
        paste: Option<ByPtr<Paste>>,
    },
    /// Worked out from the facts, and not edited since.
    Solved,
}

/// A text that the user brought, and how it was read.
#[derive(Debug)]
pub(crate) struct Paste {
    pub(crate) text: Rc<String>,
    pub(crate) trace: ParseTrace,
}

impl Context {
    pub(crate) fn mark_edited(&mut self) {
        if let Origin::Example { edited, .. } | Origin::Read { edited, .. } = &mut self.origin {
            *edited = true;
        } else if self.origin == Origin::Solved {
            self.origin = Origin::Unknown;
        }
    }

    pub(crate) fn paste(&self) -> Option<&ByPtr<Paste>> {
        if let Origin::Read { paste, .. } = &self.origin { paste.as_ref() } else { None }
    }

    pub(crate) fn keep_notes(&mut self, is_kept: &dyn Fn(&Note) -> bool) {
        if let Origin::Read { notes, .. } = &mut self.origin {
            *notes = notes.iter().filter(|note| is_kept(note)).cloned().collect();
        }
    }

    pub(crate) fn add_note(&mut self, note: Note) {
        match &mut self.origin {
            Origin::Read { notes, .. } => *notes = notes.iter().cloned().chain([note]).collect(),
            Origin::Unknown | Origin::Solved => {
                self.origin = Origin::Read { notes: [note].into(), swapped: false, edited: false, paste: None }
            }
            Origin::Example { .. } => {}
        }
    }
}

impl Document {
    pub(crate) fn new(matrix: Matrix, positive: usize) -> Self {
        let context = Context {
            classes: Classes::new(&matrix),
            merged: Rc::default(),
            positive,
            is_positive_named: true,
            source: Source::Counts,
            costs: Rc::new([]),
            scored: None,
            caveats: Vec::new(),
            areas: Rc::new([]),
            earlier_areas: Rc::new([]),
            caption: Rc::default(),
            others: None,
            facts: Rc::default(),
            origin: Origin::Unknown,
        };
        Self { matrix: Rc::new(matrix), context }
    }

    /// With the positive class guessed from the names.
    pub(crate) fn guessing(matrix: Matrix) -> Self {
        let positive = parse::guess_positive(&matrix);
        let mut document = Self::new(matrix, positive);
        document.context.is_positive_named = false;
        document
    }

    pub(crate) fn from_example(example: &'static Example) -> Self {
        let mut document = Self::new(example.matrix(), example.positive);
        document.context.origin = Origin::Example { example, edited: false };
        example.maps().map_or(document.clone(), |maps| document.with_maps([&maps.actual, &maps.predicted], false))
    }

    /// An untouched example takes the names that its classes have in this language.
    pub(crate) fn localized(mut self, localizer: Localizer) -> Self {
        if let Some(matrix) =
            self.example().map(|example| example.matrix_in(localizer)).filter(|it| *it != *self.matrix)
        {
            self.matrix = matrix.into();
        }
        self
    }

    /// With the names of an example back in English, as links, exports and the API have them.
    pub(crate) fn for_programs(&self, localizer: Localizer) -> Self {
        let Origin::Example { example, .. } = self.context.origin else { return self.clone() };
        let in_english = |name: &String| {
            let phrase = example.classes.iter().find(|&&phrase| localizer.tr(phrase) == *name);
            phrase.map_or_else(|| name.clone(), |&phrase| localizer.in_english().tr(phrase))
        };
        let names = self.matrix.classes().iter().map(in_english).collect();
        Self { matrix: Matrix::clone(&self.matrix).named(names).into(), context: self.context.clone() }
    }

    pub(crate) fn from_reading(reading: Reading, paste: Option<ByPtr<Paste>>) -> Self {
        let positive = reading.matrix.class_named(&reading.positive).unwrap_or(0);
        let mut document = Self::new(reading.matrix, positive);
        reading.unmerged.into_iter().for_each(|unmerged| document.lay_over(unmerged));
        let context = &mut document.context;
        (context.caveats, context.areas, context.caption) =
            (reading.caveats, reading.areas.into(), reading.caption.into());
        context.is_positive_named = reading.notes.iter().any(|note| note.code == "positive-stated");
        context.set_costs(reading.costs.as_ref());
        context.origin = Origin::Read { notes: reading.notes.into(), swapped: false, edited: false, paste };
        (context.source, context.scored) = context.source_as_read(reading.rows, reading.scorings);
        if reading.extra_matrices.members.len() > 1 {
            document.take_extra_matrices(reading.extra_matrices);
        }
        document
    }

    /// Two classes are the positive and the negative one.
    pub(crate) fn empty(size: usize) -> Result<Self, Error> {
        check_size(size)?;
        let (matrix, [negative, positive]) = (Matrix::empty(size), BUILT_IN_CLASSES.map(String::from));
        Ok(if size == 2 { Self::new(matrix.named(vec![positive, negative]), 0) } else { Self::guessing(matrix) })
    }

    /// From three classes on, the results are for all of them unless one was named. A detector's background has no
    /// precision or recall, so its matrix has no average either.
    pub(crate) fn usual_average(&self) -> Option<Averaging> {
        let has_average = self.matrix.size() > 2 && !self.context.caveats.contains(&Caveat::Background);
        (has_average && !self.context.is_positive_named).then_some(Averaging::Macro)
    }

    /// The axis that was down the side of the pasted table.
    pub(crate) fn side_in_text(&self) -> Option<Side> {
        let Origin::Read { paste, swapped, .. } = &self.context.origin else { return None };
        Some(if (paste.as_ref()?.trace.rows? == Axis::Actual) == *swapped { Side::Predicted } else { Side::Actual })
    }

    /// The example that this still is, count for count.
    pub(crate) fn example(&self) -> Option<&'static Example> {
        match self.context.origin {
            Origin::Example { example, edited: false } => Some(example),
            _ => None,
        }
    }

    /// Whether it holds nothing of the user's: it is an example, count for count, or the built-in scores as they came.
    pub(crate) fn is_made_up(&self) -> bool {
        let is_built_in =
            matches!(self.context.source, Source::BuiltIn(_)) && self.matrix.classes() == BUILT_IN_CLASSES;
        (self.example().is_some() || is_built_in)
            && !self.has_areas()
            && !self.has_costs()
            && self.context.others.is_none()
    }

    pub(crate) fn is_blank(&self) -> bool {
        let is_new = || Self::empty(2).is_ok_and(|new| new.matrix == self.matrix);
        self.matrix.total() == 0.0 && (self.matrix.is_unnamed() || is_new()) && !self.has_areas() && !self.has_costs()
    }

    /// What tells it from another, without a look at any count.
    pub(crate) fn identity(&self) -> (ByPtr<Matrix>, Context) {
        (ByPtr(self.matrix.clone()), self.context.clone())
    }

    pub(crate) fn extras(&self) -> Extras<'_> {
        Extras {
            positive: self.context.positive,
            is_for_all_classes: self.usual_average().is_some(),
            caveats: &self.context.caveats,
            areas: self.given_areas(),
            unmerged: self.has_merged_classes().then(|| self.unmerged()),
            costs: self.costs(),
            caption: Some(&self.context.caption),
            subject: self.subject(None).map(|name| name.to_string()),
        }
    }

    /// The reader's notes that no edit has made untrue. The caveats and the threshold speak for themselves.
    pub(crate) fn notes(&self) -> Vec<&Note> {
        let Origin::Read { notes, swapped, paste, .. } = &self.context.origin else { return Vec::new() };
        let has_other_classes = paste.as_ref().is_some_and(|paste| paste.trace.classes != self.matrix.size());

        let holds = |note: &&Note| match (&note.fix, note.topic) {
            (_, Topic::Caveat | Topic::Threshold) => false,
            (_, Topic::Classes) if has_other_classes => false,
            (Some(Fix::SwapAxes), _) => !swapped || note.level == Level::Info,
            (Some(Fix::Answer { .. }), Topic::Axes) => !swapped,
            _ => true,
        };
        notes.iter().filter(holds).collect()
    }

    pub(crate) fn has_warnings(&self) -> bool {
        let is_warning = |note: &&Note| note.level == Level::Warning;
        !self.context.caveats.is_empty() || self.are_axes_assumed() || self.notes().iter().any(is_warning)
    }

    /// Whether nobody has said which axis is the truth.
    pub(crate) fn are_axes_assumed(&self) -> bool {
        matches!(&self.context.origin, Origin::Read { notes, swapped: false, .. } if notes.iter().any(Note::doubts_axes))
    }
}
