//! The one error type: a cause that programs match on, a sentence for people, and a line.

use std::fmt;

/// Why a text, a matrix or an option was refused.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// A stable kebab-case name for the cause.
    pub code: &'static str,
    /// The cause in words, with the way out where there is one.
    pub message: String,
    /// The 1-based line of the text that is at fault, if one is.
    pub line: Option<usize>,
}

impl Error {
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), line: None }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "Line {line}: ")?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
