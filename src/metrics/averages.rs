//! One value for all classes.

use super::{Analysis, Statistic, Subject, definitions};
use crate::format;
use crate::matrix::{Caveat, Outcomes};
use crate::settings::{UndefinedAs, choice};

choice! {
    pub(crate) enum Averaging {
        #[default] Macro = "macro", "Average (macro)";
        Weighted = "weighted", "Average (weighted)";
        Micro = "micro", "Average (micro)";
    }
}

pub(crate) struct Averaged {
    /// The value, or why there is none.
    pub(crate) value: Result<f64, &'static str>,
    /// What was done about classes that have no value, if there are any.
    pub(crate) note: Option<String>,
    pub(crate) doubt: Option<Caveat>,
}

impl Analysis<'_> {
    pub(crate) fn average(&self, statistic: Statistic, averaging: Averaging) -> Averaged {
        if self.matrix.total() == 0.0 {
            return Averaged { value: Err(definitions::EMPTY), note: None, doubt: None };
        }
        if averaging == Averaging::Micro {
            let (tp, wrong) = (self.matrix.correct(), self.matrix.wrong());
            let pooled = Subject { outcomes: Outcomes { tp, fp: wrong, fn_: wrong, tn: 0.0 }, ..self.of(0) };
            let value = pooled.value(statistic).map_err(|_| definitions::EMPTY);
            return Averaged { value, note: None, doubt: pooled.doubt(Statistic::Accuracy) };
        }

        let skips = self.conventions.undefined_as == UndefinedAs::Skip;
        let (mut sum, mut weights, mut undefined, mut doubt) = (0.0, 0.0, 0.0, None);
        for subject in self.classes().filter(|subject| subject.actual() + subject.predicted() > 0.0) {
            let weight = if averaging == Averaging::Weighted { subject.actual() } else { 1.0 };
            let value = subject.value(statistic);
            sum += weight * value.unwrap_or(0.0);
            weights += if value.is_err() && skips { 0.0 } else { weight };
            undefined += f64::from(value.is_err() && weight > 0.0);
            doubt = doubt.or_else(|| {
                subject.doubt(if averaging == Averaging::Weighted { Statistic::Accuracy } else { statistic })
            });
        }
        let note = (undefined > 0.0).then(|| {
            let classes = format::counted(undefined, "class has", "classes have");
            let effect = if skips { "is left out" } else { "counts as 0" };
            format!(
                "{classes} no {}, which {effect} in the average.",
                self.vocabulary.word(statistic.definition().name)
            )
        });
        Averaged {
            value: if weights > 0.0 { Ok(sum / weights) } else { Err("No class that counts has a value") },
            note,
            doubt,
        }
    }
}
