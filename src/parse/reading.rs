//! What the reader hands back.

use std::rc::Rc;

use super::doubt::{Answers, Doubt};
use super::file::decoded::SheetFacts;
use super::finish::Scoring;
use super::question::ReadingQuestion;
use super::roles::{ColumnPreview, ColumnRole};
use super::text::Span;
use super::words::Axis;
use crate::Error;
use crate::i18n::{Message, Phrase};
use crate::model::matrix::{Caption, Caveat, Matrix, Rows};

/// A matrix, and what was found or assumed on the way to it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// Rows are actual classes, whichever way round the text had them.
    pub matrix: Matrix,
    /// Whether the text said which axis is the truth.
    pub orientation: Orientation,
    /// The positive class: named by the text, or guessed with a note.
    pub positive: String,
    /// The first note says what was read.
    pub notes: Vec<Note>,
    pub(crate) caveats: Vec<Caveat>,
    /// The mapped area of each class before any merge, or no entry at all.
    pub(crate) areas: Vec<Option<f64>>,
    /// Only our own JSON has it.
    pub(crate) unmerged: Option<crate::model::matrix::Unmerged>,
    /// Only our own JSON has them.
    pub(crate) costs: Option<crate::model::costs::Costs>,
    pub(crate) caption: Caption,
    /// A class's identity is its place in `matrix`.
    pub(crate) rows: Option<Rows>,
    /// Of each model.
    pub(crate) scorings: Vec<Option<Scoring>>,
    pub(crate) extra_matrices: ParsedMatrices,
}

/// All the matrices of a text that can be compared with the one that was read, that one too.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct ParsedMatrices {
    pub(crate) members: Vec<ExtraMatrix>,
    /// The place of the one that was read.
    pub(crate) own: usize,
    pub(crate) are_labels: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ExtraMatrix {
    pub(crate) name: Message,
    pub(crate) matrix: Matrix,
    pub(crate) caveats: Vec<Caveat>,
    pub(crate) has_stated_axes: bool,
    /// What it was counted from, if it is one run of a list. Those of the one that was read are in the reading itself.
    pub(crate) rows: Option<Rows>,
    /// Of each model.
    pub(crate) scorings: Vec<Option<Scoring>>,
}

impl ExtraMatrix {
    pub(crate) fn new(name: Message, matrix: Matrix, caveats: Vec<Caveat>) -> Self {
        Self { name, matrix, caveats, has_stated_axes: false, rows: None, scorings: Vec::new() }
    }
}

/// Whether the text said which axis is the truth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Orientation {
    /// A title, a header, a sentence or the text's own arithmetic told.
    Stated,
    /// Nothing told, so the rows or the first list were taken as actual.
    Assumed,
}

/// One short sentence about a reading.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// How much it matters.
    pub level: Level,
    /// A stable kebab-case name for its kind.
    pub code: &'static str,
    /// The note in English.
    pub message: String,
    pub(crate) said: Message,
    pub(crate) topic: Topic,
    pub(crate) fix: Option<Fix>,
}

/// How much a note matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// What was read or assumed.
    Info,
    /// Something that may make the figures wrong.
    Warning,
}

/// What a note is about, which decides where the page shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Summary,
    Axes,
    Positive,
    /// Figures in the text that the counts were checked against.
    Checks,
    Caveat,
    /// The classes as they were read. It is out of date once they are merged or removed.
    Classes,
    /// The threshold that scores were first counted at.
    Threshold,
    /// Something that was taken for granted, and is worth saying though it is seldom wrong.
    Assumption,
    Other,
}

/// The one step that undoes an assumption.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Fix {
    SwapAxes,
    /// Reads the text again with this answer. With none, the question is asked again.
    Answer {
        doubt: Doubt,
        option: Option<usize>,
        label: Phrase,
    },
}

/// A reading or a refusal, and how the reader came to it.
#[derive(Debug)]
pub(crate) struct ParseOutcome {
    pub(crate) result: Result<Reading, Error>,
    pub(crate) trace: ParseTrace,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct ParseTrace {
    /// In the order of the text. Of a large matrix or a long list, only the beginning is marked.
    pub(crate) marks: Vec<TextMark>,
    /// What was read, or what came nearest.
    pub(crate) extent: Span,
    /// How many classes were read.
    pub(crate) classes: usize,
    /// What the text's rows were taken for, if it is a table.
    pub(crate) rows: Option<Axis>,
    /// A line on each matrix, where the text has several.
    pub(crate) matrices: Vec<Message>,
    /// The columns, if the text has a row for each sample.
    pub(crate) columns: Vec<ColumnPreview>,
    /// Their roles, by their places in a row.
    pub(crate) roles: Vec<ColumnRole>,
    /// The place in `matrices` of the one that was read.
    pub(crate) matrix: Option<usize>,
    /// What the user chose.
    pub(crate) choices: Choices,
    /// Whether the reader only waits for the user to choose a reading or the columns' roles.
    pub(crate) is_question: bool,
    /// The readings to choose from, if the reader is not sure.
    pub(crate) question: Option<ReadingQuestion>,
    /// The text that was read, if it was taken out of a file: a sheet, or the outputs of a notebook.
    pub(crate) text: Option<Rc<String>>,
}

/// What the user says is meant. The reader decides whatever is left open.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    /// An index into [`ParseTrace::matrices`].
    pub(crate) matrix: Option<usize>,
    pub(crate) roles: Option<Rc<[ColumnRole]>>,
    /// The first and the last count.
    pub(crate) corners: Option<(Span, Span)>,
    pub(crate) answers: Answers,
    /// A program gets one matrix, or a refusal.
    pub(crate) is_for_program: bool,
    /// The table is read as costs, so it need not look like counts.
    pub(crate) is_for_costs: bool,
    /// Set if the text holds the cells of a file.
    pub(crate) sheet: Option<Rc<SheetFacts>>,
}

impl Choices {
    /// With nothing chosen, for the same text.
    pub(crate) fn anew(&self) -> Self {
        Self { sheet: self.sheet.clone(), ..Self::default() }
    }

    /// Forgets every answer but the one about a sheet's hidden rows.
    pub(crate) fn with_same_rows(&self) -> Self {
        self.anew().answering(Doubt::HiddenRows, self.answers.get(Doubt::HiddenRows))
    }

    pub(crate) fn is_first_reading(&self) -> bool {
        *self == self.anew()
    }

    pub(crate) fn answering(&self, doubt: Doubt, option: Option<usize>) -> Self {
        Self { answers: self.answers.with(doubt, option), ..self.clone() }
    }

    /// For a link that changes one answer. Whatever was confirmed with it is open again.
    pub(crate) fn changing(&self, doubt: Doubt, option: Option<usize>) -> Self {
        self.answering(doubt, option).answering(Doubt::Confirmation, None)
    }

    /// Whether the user has vouched for the reading, so that it need not be confirmed however odd it looks.
    pub(crate) fn is_confirmed(&self) -> bool {
        self.roles.is_some() || self.corners.is_some() || self.answers.get(Doubt::Confirmation).is_some()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct TextMark {
    pub(crate) span: Span,
    pub(crate) part: MarkKind,
}

/// What a piece of the text was used as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkKind {
    Count,
    Name,
    Axis,
    Check,
    /// What a warning or a refusal is about.
    Trouble,
}

impl Note {
    pub(crate) fn info(code: &'static str, said: impl Into<Message>) -> Self {
        Self::new(Level::Info, code, said.into())
    }

    #[inline(never)]
    fn new(level: Level, code: &'static str, said: Message) -> Self {
        Self { level, code, message: said.to_string(), said, topic: Topic::Other, fix: None }
    }

    /// For a matrix that came by a link, without its text.
    pub(crate) fn for_assumed_axes() -> Self {
        let message = message!(axes_were_assumed);
        Self::info("orientation-assumed", message).about(Topic::Axes).with_fix(Fix::SwapAxes)
    }

    /// Repeats what the user answered, with a link that asks again.
    pub(crate) fn for_answer(doubt: Doubt, answer: Message) -> Self {
        let fix = Fix::Answer { doubt, option: None, label: message!(change_answer) };
        Self::info("answer", answer).about(Topic::Assumption).with_fix(fix)
    }

    /// Whether it says that the counts add up to 100, as percentages do.
    pub(crate) fn is_about_sums(&self) -> bool {
        matches!(self.fix, Some(Fix::Answer { doubt: Doubt::Percentages, .. }))
    }

    /// Whether it is true only of the counts as they were read.
    pub(crate) fn is_about_counts(&self) -> bool {
        const CODES: &str = "adds-up count-from-total empty-cells filled-with-zeros not-counts nothing-correct other-accuracy \
            other-report other-total shares wrong-total";
        self.topic == Topic::Checks || self.is_about_sums() || CODES.split(' ').any(|code| code == self.code)
    }

    /// Whether it quotes the names that the classes were read with.
    pub(crate) fn is_about_names(&self) -> bool {
        self.topic == Topic::Classes
            || matches!(self.code, "names-differ" | "matched-by-meaning" | "matched-by-position")
    }

    pub(crate) fn doubts_axes(&self) -> bool {
        self.fix == Some(Fix::SwapAxes)
    }

    pub(crate) fn warning(code: &'static str, said: impl Into<Message>) -> Self {
        Self::new(Level::Warning, code, said.into())
    }

    pub(crate) fn about(self, topic: Topic) -> Self {
        Self { topic, ..self }
    }

    pub(crate) fn with_fix(self, fix: Fix) -> Self {
        Self { fix: Some(fix), ..self }
    }
}
