//! What is known to be missing from a matrix's counts.

use crate::i18n::Phrase;
use crate::i18n::choice::choice;

choice! {
    /// Stays with a matrix, and withholds the values that cannot be known, until the user clears it.
    pub(crate) enum Caveat {
        /// TN was not given, and stands as 0.
        #[default] NoTrueNegatives = "no-true-negatives", caveat_no_true_negatives;
        /// Each actual class was scaled to 1 or 100.
        RowShares = "row-shares", caveat_row_shares;
        /// Each predicted class was scaled to 1 or 100.
        ColumnShares = "column-shares", caveat_column_shares;
        /// A detector's background class holds its misses and false alarms, and no true negatives.
        Background = "background", caveat_background;
        /// Rates alone were given, and the counts are for a round number of samples.
        ImaginedTotal = "imagined-total", caveat_imagined_total;
        /// All cells together were scaled to 1 or 100.
        CellShares = "cell-shares", cells_are_shares;
        /// A picture printed some counts with only their first digits, as in 3.1e+02.
        Rounded = "rounded", caveat_rounded;
    }
}

impl Caveat {
    /// Why a value is not known, as the end of a sentence.
    pub(crate) fn what_is_needed(self) -> Phrase {
        match self {
            Self::NoTrueNegatives => message!(needs_true_negatives),
            Self::RowShares => message!(needs_actual_sizes),
            Self::ColumnShares => message!(needs_predicted_sizes),
            Self::Background => message!(needs_background_count),
            Self::ImaginedTotal | Self::CellShares | Self::Rounded => message!(needs_real_total),
        }
    }

    pub(crate) fn is_of_shares(self) -> bool {
        matches!(self, Self::RowShares | Self::ColumnShares | Self::CellShares)
    }

    /// The same caveat after the axes are swapped.
    pub(crate) fn transposed(self) -> Self {
        match self {
            Self::RowShares => Self::ColumnShares,
            Self::ColumnShares => Self::RowShares,
            other => other,
        }
    }
}
