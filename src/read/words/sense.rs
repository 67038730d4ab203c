//! What a word can mean. A word may have several senses, each a bit.

pub(in crate::read) type Sense = u64;

pub(in crate::read) const ACTUAL: Sense = 1;
pub(in crate::read) const PREDICTED: Sense = 1 << 1;
/// What is to be found out. It is the truth, except in "predicted condition".
pub(in crate::read) const VARIABLE: Sense = 1 << 2;
/// These two tell only where the other axis has a word of its own.
pub(in crate::read) const PERHAPS_ACTUAL: Sense = 1 << 3;
pub(in crate::read) const PERHAPS_PREDICTED: Sense = 1 << 4;
/// The prediction in "Test positive", and the truth in `y_test`.
pub(in crate::read) const TEST: Sense = 1 << 5;
/// Goes with an axis word and adds nothing: "Predicted as", "True class".
pub(in crate::read) const FILLER: Sense = 1 << 6;

pub(in crate::read) const TOTAL: Sense = 1 << 7;
/// Recall, and whatever else is worked out along an actual class.
pub(in crate::read) const RECALL: Sense = 1 << 8;
pub(in crate::read) const SUPPORT: Sense = 1 << 9;
/// Precision, and whatever else is worked out along a predicted class.
pub(in crate::read) const PRECISION: Sense = 1 << 10;
pub(in crate::read) const SPECIFICITY: Sense = 1 << 11;
pub(in crate::read) const ACCURACY: Sense = 1 << 12;
/// Any other figure that is worked out from the counts.
pub(in crate::read) const RATE: Sense = 1 << 13;
pub(in crate::read) const AVERAGE: Sense = 1 << 14;
/// The name of a rate that is also a likely name of a class.
pub(in crate::read) const EVERYDAY: Sense = 1 << 15;

/// These two tell only as a whole name.
pub(in crate::read) const YES: Sense = 1 << 16;
pub(in crate::read) const NO: Sense = 1 << 17;
/// These two also tell as part of a name.
pub(in crate::read) const POSITIVE: Sense = 1 << 18;
pub(in crate::read) const NEGATIVE: Sense = 1 << 19;
pub(in crate::read) const NOT: Sense = 1 << 20;
/// A spreadsheet's booleans, and the first half of "false positive".
pub(in crate::read) const TRUE: Sense = 1 << 21;
pub(in crate::read) const FALSE: Sense = 1 << 22;
pub(in crate::read) const TP: Sense = 1 << 23;
pub(in crate::read) const FP: Sense = 1 << 24;
pub(in crate::read) const FN: Sense = 1 << 25;
pub(in crate::read) const TN: Sense = 1 << 26;

pub(in crate::read) const ROWS: Sense = 1 << 27;
pub(in crate::read) const COLUMNS: Sense = 1 << 28;
/// Shows that a line titles the whole table, and no axis of it.
pub(in crate::read) const CAPTION: Sense = 1 << 29;
pub(in crate::read) const SCORE: Sense = 1 << 30;
pub(in crate::read) const COUNT: Sense = 1 << 31;
/// A whole cell that stands for no value. Its letter case counts.
pub(in crate::read) const MISSING: Sense = 1 << 32;
pub(in crate::read) const PREVALENCE: Sense = 1 << 33;
/// What a total is a number of.
pub(in crate::read) const SAMPLES: Sense = 1 << 34;
