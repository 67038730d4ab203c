//! The table with a row for each distinct score, on screen and as a file.

use super::state::Plotted;
use super::sweep::Sweep;
use crate::export::{self, ExportCell, ExportSheet, Format};
use crate::i18n::{Localizer, Message, Phrase};
use crate::model::matrix::Outcomes;
use crate::util::format;

/// A longer table would not fit a page of a paper.
pub(super) const MAX_ROWS_IN_LATEX: usize = 60;

impl Sweep {
    pub(super) fn score_heading(&self) -> Phrase {
        match (self.is_of_ranks, self.is_low_positive) {
            (true, _) => message!(rank_at_most),
            (_, true) => message!(score_at_most),
            _ => message!(score_at_least),
        }
    }

    /// TPR, FPR and precision.
    pub(super) fn rates(&self, position: usize) -> [Option<f64>; 3] {
        let Outcomes { tp, fp, .. } = self.outcomes(position);
        let share = |part: f64, whole: f64| (whole > 0.0).then(|| part / whole);
        [share(tp, self.positives), share(fp, self.negatives).filter(|_| self.is_whole()), share(tp, tp + fp)]
    }

    /// Which way the ROC curve goes.
    pub(super) fn arrow(&self, position: usize) -> &'static str {
        match self.gains(position) {
            [_, 0.0] => "↑",
            [0.0, _] => "→",
            _ => "↗",
        }
    }
}

impl Plotted {
    /// The classes of the samples that have the score at this position.
    pub(super) fn samples_at(&self, sweep: &Sweep, position: usize, localizer: Localizer) -> String {
        match sweep.gains(position) {
            [1.0, 0.0] => format::isolated(&self.names[0], 16),
            [0.0, 1.0] => format::isolated(&self.names[1], 16),
            [count, 0.0] => tr!(localizer, so_many_of, count, name = localizer.mention(&self.names[0])),
            [0.0, count] => tr!(localizer, so_many_of, count, name = localizer.mention(&self.names[1])),
            _ => tr!(localizer, both_classes),
        }
    }

    /// Why the ROC curve goes the way that it does, on its way to this position.
    pub(super) fn why_it_moves(&self, sweep: &Sweep, position: usize, localizer: Localizer) -> Message {
        if position == 0 {
            return message!(step_start).into();
        }
        let [positive, negative] = self.names.each_ref().map(|name| localizer.mention(name));
        let (positives, negatives) = (sweep.positives, sweep.negatives);
        match sweep.gains(position) {
            [up, 0.0] => message!(step_up, positive, up, positives),
            [0.0, across] => message!(step_across, negative, across, negatives),
            [up, across] => message!(step_diagonal, up, positives, across, negatives),
        }
    }
}

pub(super) const HEADINGS: [Phrase; 5] =
    [message!(tp), message!(fp), message!(tpr), message!(fpr), message!(Precision)];

/// With every row, and its numbers in full.
pub(super) fn csv(sweep: &Sweep, english: Localizer) -> String {
    let headings: Vec<String> = [sweep.score_heading()].into_iter().chain(HEADINGS).map(|it| english.tr(it)).collect();
    let mut csv = headings.join(",");
    for position in 1..=sweep.len() {
        let Outcomes { tp, fp, .. } = sweep.outcomes(position);
        csv.extend(["\n", &format::score(sweep.score(position))]);
        for value in [Some(tp), Some(fp)].into_iter().chain(sweep.rates(position)) {
            csv.extend([",", &value.map(format::score).unwrap_or_default()]);
        }
    }
    csv + "\n"
}

pub(super) fn latex(sweep: &Sweep, localizer: Localizer) -> String {
    let row = |position: usize| {
        let Outcomes { tp, fp, .. } = sweep.outcomes(position);
        let counts =
            [ExportCell::Text(localizer.exact(sweep.score(position))), ExportCell::Number(tp), ExportCell::Number(fp)];
        let rates = sweep.rates(position).map(|rate| rate.map_or(ExportCell::Undefined, ExportCell::Decimal));
        counts.into_iter().chain(rates).collect()
    };
    let header = [sweep.score_heading()].into_iter().chain(HEADINGS).map(|it| localizer.tr(it)).collect();
    export::sheet(&ExportSheet { header, rows: (1..=sweep.len()).map(row).collect() }, Format::Latex, localizer)
}
