//! How good a value is, by rules of thumb.

use super::{Analysis, OneVsRest, Statistic};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rating {
    Low,
    Fair,
    High,
}

/// What a chip says. Accuracy gets a plain rating only when that would not flatter it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Rated(Rating),
    NoBetterThanAlways(usize),
    Hides(usize),
    /// On a scale, a near miss is no plain error.
    Near,
}

impl Rating {
    /// None for a statistic that the rules of thumb are not about, such as an error rate or kappa.
    pub(crate) fn of(statistic: Statistic, value: f64) -> Option<Self> {
        use Statistic::{Accuracy, BalancedAccuracy, F1, Npv, Precision, Recall, Specificity};
        matches!(statistic, Precision | Recall | Accuracy | F1 | Specificity | Npv | BalancedAccuracy)
            .then(|| Self::new(value))
    }

    pub(crate) fn new(rate: f64) -> Self {
        if rate < 0.6 {
            Self::Low
        } else if rate < 0.8 {
            Self::Fair
        } else {
            Self::High
        }
    }
}

impl Analysis<'_> {
    pub(crate) fn beats_guessing(&self) -> bool {
        self.matrix.correct() > self.matrix.row_total(self.commonest_class())
    }

    /// The class with the lowest recall, if that is low while accuracy is not.
    pub(crate) fn hidden_class(&self) -> Option<OneVsRest<'_>> {
        let accuracy = self.of(0).value(Statistic::Accuracy).ok()?;
        let weakest = self.highest(&|target| target.value(Statistic::Recall).ok().map(|recall| -recall))?;
        let is_low = |rate| Rating::new(rate) == Rating::Low;
        (!is_low(accuracy) && weakest.value(Statistic::Recall).is_ok_and(is_low)).then_some(weakest)
    }
}

impl OneVsRest<'_> {
    pub(crate) fn verdict(&self, statistic: Statistic) -> Option<Verdict> {
        let rated = Verdict::Rated(Rating::of(statistic, self.value(statistic).ok()?)?);
        Some(if statistic != Statistic::Accuracy {
            rated
        } else if self.analysis.beats_guessing() {
            let is_near = self.analysis.looks_ordered() && self.analysis.matrix.wrong() > 0.0;
            let plain = if is_near { Verdict::Near } else { rated };
            self.analysis.hidden_class().map_or(plain, |hidden| Verdict::Hides(hidden.class))
        } else {
            Verdict::NoBetterThanAlways(self.analysis.commonest_class())
        })
    }
}
