//! The panels about a pasted text, and what a text allows in them.

use crate::Error;
use crate::document::Paste;
use crate::model::error::ErrorKind;
use crate::parse::LONG_TEXT;

/// The panels that are about a pasted text. One at most is open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Panel {
    HowItWasRead,
    /// The readings to choose from.
    Question,
    ColumnRoles,
    NumberRoles,
    /// Offers to take the text as costs.
    Costs,
}

impl Paste {
    pub(crate) fn is_editable(&self) -> bool {
        (1..=LONG_TEXT).contains(&self.text.len())
    }

    pub(crate) fn has_numbers(&self) -> bool {
        self.text.chars().take(LONG_TEXT).any(char::is_numeric)
    }

    /// Whether a refused text has columns or numbers that the user can explain.
    pub(crate) fn can_be_explained(&self) -> bool {
        !self.trace.columns.is_empty() || self.has_numbers()
    }
}

impl Panel {
    /// The one that asks what this error leaves open.
    pub(crate) fn asking(error: &Error) -> Option<Self> {
        match error.kind {
            ErrorKind::Ambiguous => Some(Self::Question),
            ErrorKind::ChooseColumns => Some(Self::ColumnRoles),
            _ => None,
        }
    }
}
