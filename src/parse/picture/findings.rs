//! What the crate in `pictures/` finds in a picture. Both crates compile this file.

use serde::{Deserialize, Serialize};

/// A heat map with more classes is not read, and no larger grid is offered for typing.
pub const MAX_CLASSES: usize = 30;

/// Left, top, right and bottom, as shares of the picture's width and height.
pub type Area = [f32; 4];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Findings {
    /// Every heat map that was found, in reading order. The first is the one that was read.
    pub panels: Vec<Area>,
    /// The cells of that heat map row by row as drawn, or else the pieces of `text`.
    pub printed: Vec<Printed>,
    /// One for each row and each column of a heat map.
    pub row_names: Vec<Name>,
    pub column_names: Vec<Name>,
    /// Whether an axis has text, and none has one name for each class.
    pub has_stray_names: bool,
    pub side_title: String,
    /// The titles under and above a heat map.
    pub other_titles: Vec<String>,
    /// Where there is no heat map: all the words, lined up with spaces as they stand in the picture.
    pub text: String,
    pub fault: Option<Fault>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Printed {
    /// A cell has a number as it is printed, or nothing.
    pub text: String,
    pub area: Area,
    pub doubt: Option<Reason>,
    /// Where it begins in [`Findings::text`], in bytes.
    pub offset: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Name {
    pub text: String,
    /// From 0 to 1.
    pub confidence: f32,
}

/// Why a number should be checked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Unclear,
    /// It does not fit its cell's colour.
    Colour,
    /// It does not fit a printed total or percentage.
    Total,
    Missing,
    /// Its point or comma may mark decimals or thousands.
    Separator,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    NoNumbers,
    TextTooSmall,
    TooManyClasses,
    NoMatrix,
    /// This and the following come from `static/js/`.
    TooLarge,
    Damaged,
    Failed,
    NoReader,
}
