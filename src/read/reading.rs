//! What the reader hands back.

use crate::format::{counted, shortened};
use crate::matrix::{Caveat, Matrix, Scores};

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
    pub(crate) scores: Option<Scores>,
}

/// Whether the text said which axis is the truth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Orientation {
    /// A title, a header or a margin told.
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
    /// The note in words.
    pub message: String,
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

/// The one step that undoes an assumption.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Fix {
    SwapAxes,
    /// Make this other class the positive one.
    Positive(String),
}

#[derive(Debug, Clone, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is one for each paste, and it is unpacked at once")]
pub(crate) enum Found {
    Matrix(Reading),
    /// The text has columns, and does not tell which are meant.
    Columns(Vec<Column>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Column {
    pub(crate) name: String,
    /// Its first few values.
    pub(crate) preview: String,
}

/// Indices into [`Found::Columns`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ColumnChoice {
    pub(crate) actual: usize,
    /// Labels or scores.
    pub(crate) predicted: usize,
    pub(crate) count: Option<usize>,
}

impl Note {
    pub(super) fn info(code: &'static str, message: impl Into<String>) -> Self {
        Self { level: Level::Info, code, message: message.into(), fix: None }
    }

    pub(super) fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self { level: Level::Warning, ..Self::info(code, message) }
    }

    pub(super) fn summary(matrix: &Matrix) -> Self {
        let classes = counted(matrix.size() as f64, "class", "classes");
        let message = if matrix.has_fractions() {
            format!("Read {classes}, with fractional counts.")
        } else {
            format!("Read {classes} and {}.", counted(matrix.total(), "sample", "samples"))
        };
        Self::info("read", message)
    }

    pub(super) fn caveat(caveat: Caveat) -> Self {
        let (code, message) = match caveat {
            Caveat::NoTrueNegatives => ("caveat-no-true-negatives", "TN was not given, so accuracy does not hold."),
            Caveat::RowShares => {
                ("caveat-row-shares", "These are shares of each actual class: recall holds, the rest may not.")
            }
            Caveat::ColumnShares => {
                ("caveat-column-shares", "These are shares of each predicted class: precision holds, the rest may not.")
            }
            Caveat::Background => {
                ("caveat-background", "A detector's background has no true negatives, so accuracy does not hold.")
            }
        };
        Self::warning(code, message)
    }

    pub(super) fn empty_cells() -> Self {
        Self::info("empty-cells", "Cells without a number are read as 0.")
    }

    pub(super) fn several_matrices(found: usize) -> Option<Self> {
        (found > 1)
            .then(|| Self::warning("several-matrices", format!("The text has {found} matrices; this is the last.")))
    }
}

/// A piece of the text, as a message cites it.
pub(super) fn quoted(text: &str) -> String {
    format!("“{}”", shortened(text, 30))
}

/// The first few of some names, as a message cites them.
pub(super) fn listed(names: &[String], most: usize) -> String {
    let shown: Vec<String> = names.iter().take(most).map(|name| quoted(name)).collect();
    let more = if names.len() > most { format!(" and {} more", names.len() - most) } else { String::new() };
    shown.join(", ") + &more
}
