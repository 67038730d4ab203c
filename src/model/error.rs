//! The one error type: a cause that programs match on, a sentence for people, and a line.

use std::fmt;

use crate::i18n::Value::ClassName;
use crate::i18n::{Message, Value};
use crate::util::format;

/// Defines [`ErrorKind`] from `Variant = "code",` lines.
macro_rules! error_kinds {
    ($($variant:ident = $code:literal,)+) => {
        /// The cause of an error. The crate matches on this, and programs on its code.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum ErrorKind { $($variant),+ }

        impl ErrorKind {
            const fn code(self) -> &'static str {
                match self { $(Self::$variant => $code),+ }
            }
        }
    };
}

error_kinds! {
    Ambiguous = "ambiguous",
    AmbiguousNumber = "ambiguous-number",
    BadColumns = "bad-columns",
    BadCost = "bad-cost",
    BadFact = "bad-fact",
    BadMatrix = "bad-matrix",
    BadOption = "bad-option",
    BadSetting = "bad-setting",
    BadSizes = "bad-sizes",
    CaptionTooLong = "caption-too-long",
    ChooseColumns = "choose-columns",
    CutOff = "cut-off",
    DamagedLink = "damaged-link",
    DuplicateName = "duplicate-name",
    Empty = "empty",
    EmptyName = "empty-name",
    MissingCount = "missing-count",
    MultiLabel = "multi-label",
    NameTooLong = "name-too-long",
    NegativeArea = "negative-area",
    NegativeCount = "negative-count",
    NewerVersion = "newer-version",
    NoClasses = "no-classes",
    NoCommonNames = "no-common-names",
    NoMatrix = "no-matrix",
    NotANumber = "not-a-number",
    NotCounts = "not-counts",
    NotReady = "not-ready",
    NotLabels = "not-labels",
    NotSquare = "not-square",
    NotText = "not-text",
    NotUtf8 = "not-utf-8",
    OnlyPicture = "no-matrix",
    Ragged = "ragged",
    ReadOnly = "read-only",
    RepeatedCount = "repeated-count",
    Report = "report",
    Rounded = "rounded",
    RowsAmongText = "rows-among-text",
    ScoresNeedTwoClasses = "scores-need-two-classes",
    SearchTooLarge = "search-too-large",
    SeveralMatrices = "several-matrices",
    TooDeep = "too-deep",
    TooLarge = "too-large",
    TooManyClasses = "too-many-classes",
    MergedStrata = "merged-strata",
    MergedShares = "merged-shares",
    TooManyKept = "too-many-kept",
    TotalTooLarge = "total-too-large",
    Truncated = "truncated",
    Unclosed = "unclosed",
    UnequalLists = "unequal-lists",
    Unfinished = "unfinished",
    UnknownExample = "unknown-example",
    UnknownCell = "unknown-cell",
    UnreadableFile = "unreadable-file",
    WeightedScores = "weighted-scores",
}

/// Why a text, a matrix or an option was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// A stable kebab-case name for the cause.
    pub code: &'static str,
    /// The cause in English, with the way out where there is one.
    pub message: String,
    /// The 1-based line of the text that is at fault, if one is.
    pub line: Option<usize>,
    pub(crate) kind: ErrorKind,
    /// What `message` is the English of.
    pub(crate) cause: Message,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<Message>) -> Self {
        Self::from_message(kind, cause.into())
    }

    #[inline(never)]
    fn from_message(kind: ErrorKind, cause: Message) -> Self {
        Self { code: kind.code(), kind, message: cause.to_string(), line: None, cause }
    }

    /// The cause, with its line.
    pub(crate) fn located(&self) -> Message {
        self.on_its_line(self.cause.clone())
    }

    fn on_its_line(&self, cause: Message) -> Message {
        match self.line {
            Some(line) => message!(on_line, line = Value::Exact(line as f64), cause),
            None => cause,
        }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.on_its_line(message!(verbatim, text = &self.message)).fmt(out)
    }
}

impl std::error::Error for Error {}

pub(crate) fn quoted_class(name: &str) -> Message {
    message!(quoted, text = ClassName(name.into()))
}

/// A piece of the text, as a message cites it.
pub(crate) fn quoted(text: &str) -> Message {
    message!(quoted, text = format::isolated(text, 30))
}
