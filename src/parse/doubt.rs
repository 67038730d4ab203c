//! What the reader can be unsure of, and the user's answers.
//!
//! A stage that meets a doubt goes on with the likeliest option and records the others. `question.rs` then reads the
//! text once for each option, and asks the user only if the figures differ.

use crate::i18n::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// The same numbers can be cut into a table in two ways.
    Layout,
    /// Whether the rows or the columns are the truth.
    Axes,
    /// Whether `1.234` or `1 234` is one whole number.
    Thousands,
    /// Whether the last row and column are totals or a class.
    Totals,
    /// Whether whole numbers are counts or percentages.
    Percentages,
    /// Which names on one axis are which on the other.
    Pairing,
    TruthColumn,
    ScoreColumn,
    /// What a second column of labels is, where scores would give the predictions too.
    SecondLabels,
    /// Which lists belong together, where a text has labels of several runs.
    Lists,
    Weight,
    /// Whether a column tells stacked models, splits or epochs apart.
    Runs,
    /// Whether the parts of a list, each under a header of its own, are counted apart.
    Sections,
    /// Whether the rows at the ends of a list are further headers, or totals.
    OddRows,
    /// Whether a word such as `NA` is a class.
    MissingWord,
    /// Whether rows with no prediction are left out or count as errors.
    NoPrediction,
    /// Whether relevant results with no rank count as not retrieved.
    Unranked,
    /// Whether a label such as `-100` marks samples to ignore.
    IgnoreMark,
    /// Whether `Yes` and `yes` are one class.
    Spellings,
    /// Whether `news|sport` is two labels or one class.
    Combinations,
    /// Whether lists of tags are counted token by token.
    Tokens,
    /// Whether the rows of a sheet that a filter hides are counted.
    HiddenRows,
    /// Whether a table that looks like costs holds counts after all.
    Costs,
    /// This and the next three: which of two numbers in a sentence is that count.
    TruePositives,
    FalseNegatives,
    FalsePositives,
    TrueNegatives,
    /// There is one reading, but it looks wrong. This is the last variant.
    Confirmation,
}

impl Doubt {
    /// In the order of the cells, the positive class first.
    pub(crate) const CELLS: [Self; 4] =
        [Self::TruePositives, Self::FalseNegatives, Self::FalsePositives, Self::TrueNegatives];
}

/// The option that the user chose, for each doubt that was put to them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Answers([Option<u8>; Doubt::Confirmation as usize + 1]);

impl Answers {
    pub(crate) fn get(self, doubt: Doubt) -> Option<usize> {
        self.0[doubt as usize].map(usize::from)
    }

    pub(crate) fn with(mut self, doubt: Doubt, option: Option<usize>) -> Self {
        self.0[doubt as usize] = option.map(|option| option as u8);
        self
    }
}

/// A doubt as the user would be asked about it.
#[derive(Debug, Clone)]
pub(crate) struct OpenDoubt {
    pub(crate) doubt: Doubt,
    pub(crate) title: Message,
    pub(crate) reason: Option<Message>,
    /// A sentence for each, the likeliest first.
    pub(crate) options: Vec<Message>,
}

impl OpenDoubt {
    pub(crate) fn new(doubt: Doubt, title: impl Into<Message>, options: Vec<Message>) -> Self {
        Self { doubt, title: title.into(), reason: None, options }
    }

    pub(crate) fn because(self, reason: Message) -> Self {
        Self { reason: Some(reason), ..self }
    }
}
