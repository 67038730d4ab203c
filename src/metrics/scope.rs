//! What the results are for: one class, or all classes by an average.

use super::{Entry, OneVsRest, Rating, Scale, Statistic, Verdict};
use crate::model::matrix::Outcome;
use crate::model::settings::Averaging;

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub(crate) positive: OneVsRest<'a>,
    pub(crate) average: Option<Averaging>,
}

/// The cells that a value is worked out from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outline {
    /// Those that the statistic counts for the positive class.
    OfClass,
    /// Each actual class is a denominator of its own.
    EachActual,
    EachPredicted,
    Whole,
}

impl<'a> Scope<'a> {
    /// The average that this statistic is shown by. Counts and ratios have none, and accuracy needs none.
    pub(crate) fn averaging(&self, statistic: Statistic) -> Option<Averaging> {
        let is_rate = matches!(statistic.definition().scale, Scale::Rate | Scale::Proportion);
        self.average.filter(|_| statistic.is_by_class() && is_rate)
    }

    pub(crate) fn entry(&self, statistic: Statistic) -> Entry<'a> {
        let average = |averaging| self.positive.analysis.average(statistic, averaging);
        self.averaging(statistic).map_or_else(|| self.positive.entry(statistic), average)
    }

    /// The value as it is written on screen.
    pub(crate) fn text(&self, statistic: Statistic) -> String {
        self.entry(statistic).text(self.positive.analysis)
    }

    /// `entry` is this scope's.
    pub(crate) fn verdict(&self, entry: &Entry) -> Option<Verdict> {
        if self.averaging(entry.statistic).is_none() {
            return self.positive.verdict(entry.statistic);
        }
        Rating::of(entry.statistic, *entry.value.as_ref().ok()?).map(Verdict::Rated)
    }

    /// Such as "Recall of Plant" or "Recall, macro average".
    pub(crate) fn full_name(&self, statistic: Statistic) -> String {
        let (target, name) = (&self.positive, self.positive.analysis.title(statistic));
        match self.averaging(statistic) {
            Some(averaging) => tr!(target, averaged, name, average = averaging.name()),
            None if statistic.is_by_class() => tr!(target, of_class, name),
            None => name,
        }
    }

    pub(crate) fn outline(&self, statistic: Statistic) -> Outline {
        let counts = [Outcome::FalsePositive, Outcome::FalseNegative, Outcome::TrueNegative]
            .map(|it| statistic.has_in_denominator(it));
        match (self.averaging(statistic), counts) {
            _ if statistic == Statistic::BalancedAccuracy => Outline::EachActual,
            (None, _) if statistic.is_by_class() => Outline::OfClass,
            (Some(Averaging::Macro | Averaging::Weighted), [false, true, false]) => Outline::EachActual,
            (Some(Averaging::Macro | Averaging::Weighted), [true, false, false]) => Outline::EachPredicted,
            _ => Outline::Whole,
        }
    }
}

impl Averaging {
    /// Where there is little room.
    pub(crate) fn word(self) -> crate::i18n::Phrase {
        match self {
            Self::Macro => message!(macro_word),
            Self::Weighted => message!(weighted_word),
            Self::Micro => message!(micro_word),
        }
    }

    /// As it stands in a sentence.
    pub(crate) fn name(self) -> crate::i18n::Phrase {
        match self {
            Self::Macro => message!(macro_average),
            Self::Weighted => message!(weighted_average),
            Self::Micro => message!(micro_average),
        }
    }
}
