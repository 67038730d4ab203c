//! One value for all classes.

use super::{Analysis, Entry, OneVsRest, Statistic};
use crate::model::matrix::Outcomes;
use crate::model::settings::{Averaging, UndefinedAs};

impl Analysis<'_> {
    /// A class that never occurs and is never predicted is in no average.
    pub(crate) fn averaged_classes(&self) -> impl Iterator<Item = OneVsRest<'_>> {
        self.classes().filter(|target| target.actual() + target.predicted() > 0.0)
    }

    /// The outcomes of all classes added up, as the micro average takes them.
    pub(crate) fn pooled(&self) -> OneVsRest<'_> {
        let (tp, wrong) = (self.matrix.correct(), self.matrix.wrong());
        let tn = self.averaged_classes().map(|target| target.outcomes.tn).sum();
        OneVsRest { outcomes: Outcomes { tp, fp: wrong, fn_: wrong, tn }, ..self.of(0) }
    }

    pub(crate) fn average(&self, statistic: Statistic, averaging: Averaging) -> Entry<'_> {
        let blank = Entry::new(statistic, Err(tr!(self, reason_empty)));
        if self.matrix.total() == 0.0 {
            return blank;
        }
        if averaging == Averaging::Micro {
            let pooled = self.pooled();
            let value = pooled.value_of_cells(statistic).map_err(|_| tr!(self, reason_no_class));
            return pooled.unknown(statistic, Statistic::Accuracy).unwrap_or(Entry { value, ..blank });
        }

        let skips = self.conventions.undefined_as == UndefinedAs::Skip;
        let (mut sum, mut weights, mut undefined) = (0.0, 0.0, 0.0);
        for target in self.averaged_classes() {
            if let Some(unknown) = target
                .unknown(statistic, if averaging == Averaging::Weighted { Statistic::Accuracy } else { statistic })
            {
                return unknown;
            }
            let weight = if averaging == Averaging::Weighted { target.actual() } else { 1.0 };
            let value = target.value(statistic);
            sum += weight * value.unwrap_or(0.0);
            weights += if value.is_err() && skips { 0.0 } else { weight };
            undefined += f64::from(value.is_err() && weight > 0.0);
        }
        let note = (undefined > 0.0).then(|| {
            let name = statistic.definition().name;
            if skips {
                tr!(self, average_skips, classes = undefined, name)
            } else {
                tr!(self, average_zeroes, classes = undefined, name)
            }
        });
        let value = if weights > 0.0 { Ok(sum / weights) } else { Err(tr!(self, reason_no_class)) };
        Entry { value, note, ..blank }
    }
}
