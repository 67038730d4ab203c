//! Folds as a table for a program, and as a paragraph and a table for a paper.

use super::tables::PaperTable;
use super::{ExportCell, ExportSheet, Paper};
use crate::i18n::Localizer;
use crate::metrics::Scope;
use crate::metrics::comparison::{Folds, OverFolds};
use crate::model::settings::Cards;

/// A row for each statistic, with its mean and spread and then its value in each fold.
pub(super) fn sheet(folds: &Folds, scope: &Scope, cards: Cards, localizer: Localizer) -> ExportSheet {
    let row = |over: OverFolds| {
        let spread = over.spread.map_or([None; 4], |it| [it.mean, it.deviation, it.range.0, it.range.1].map(Some));
        let cell = |value: Option<f64>| value.map_or(ExportCell::Undefined, ExportCell::Decimal);
        [ExportCell::Text(over.name)].into_iter().chain(spread.into_iter().chain(over.values).map(cell)).collect()
    };
    let titles =
        [message!(column_measure), message!(Mean), message!(Standard_deviation), message!(Lowest), message!(Highest)];
    let header =
        titles.map(|title| localizer.tr(title)).into_iter().chain(folds.names.iter().map(|name| localizer.tr(name)));
    ExportSheet { header: header.collect(), rows: folds.statistics(scope, cards).into_iter().map(row).collect() }
}

pub(super) fn paper(folds: &Folds, scope: &Scope, cards: Cards) -> Paper {
    let (analysis, statistics) = (scope.positive.analysis, folds.statistics(scope, cards));
    let headline = tr!(analysis, write_up_folds, folds = folds.names.len());
    let sentences = [headline].into_iter().chain(statistics.iter().filter_map(|over| over.sentence(analysis)));
    let row = |over: &OverFolds| [over.name.clone()].into_iter().chain(over.texts(analysis)).map(Into::into).collect();
    let table = PaperTable {
        caption: tr!(analysis, caption_folds, folds = folds.names.len()),
        header: [message!(column_measure), message!(Mean), message!(Standard_deviation), message!(Range)]
            .map(|it| analysis.tr(it))
            .into(),
        rows: statistics.iter().map(row).collect(),
    };
    Paper {
        sentence: sentences.collect::<Vec<_>>().join(" "),
        tables: vec![table],
        closing: folds.notes(&statistics, analysis.localizer),
    }
}

/// Puts the folds before the write-up of their sum, or of one of them.
pub(crate) fn with_folds(write_up: Paper, folds: &Folds, scope: &Scope, cards: Cards, is_of_sum: bool) -> Paper {
    let Paper { sentence, mut tables, closing } = paper(folds, scope, cards);
    let bridge = is_of_sum.then(|| tr!(scope.positive.analysis, write_up_of_sum));
    tables.extend(write_up.tables);
    Paper {
        sentence: [sentence].into_iter().chain(bridge).chain([write_up.sentence]).collect::<Vec<_>>().join(" "),
        tables,
        closing: [closing, write_up.closing].join(" "),
    }
}
