//! What is known to be missing from a matrix's counts.

/// Stays with a matrix, and marks the values that it makes unreliable, until the user clears it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Caveat {
    /// TN was not given, and stands as 0.
    NoTrueNegatives,
    /// Each actual class was scaled to 1 or 100.
    RowShares,
    /// Each predicted class was scaled to 1 or 100.
    ColumnShares,
    /// A detector's background class holds its misses and false alarms, and no true negatives.
    Background,
}

impl Caveat {
    /// The same caveat after the axes are swapped.
    pub(crate) fn transposed(self) -> Self {
        match self {
            Self::RowShares => Self::ColumnShares,
            Self::ColumnShares => Self::RowShares,
            other => other,
        }
    }
}
