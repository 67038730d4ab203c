//! A comparison as one table, for a program or for print.

use super::tables::PaperCell;
use super::{ExportCell, ExportSheet, Paper, PaperTable, blank};
use crate::i18n::choice::Choice;
use crate::i18n::{Localizer, Message, Phrase};
use crate::metrics::comparison::{self, Comparison, Design, Labelled, Pair};
use crate::metrics::{Analysis, Scope};
use crate::model::matrix::Caveat;
use crate::model::settings::{Averaging, Cards, Conventions};

/// `scope` and `cards` say which statistics of folds are wanted.
pub(crate) fn comparison(comparison: &Comparison, scope: &Scope, cards: Cards) -> ExportSheet {
    let Analysis { conventions, localizer, .. } = *scope.positive.analysis;
    match comparison {
        Comparison::Folds(folds) => super::folds::sheet(folds, scope, cards, localizer),
        Comparison::Pair(pair) => of_pair(pair, conventions, localizer),
        Comparison::Labels(labels) => of_labels(labels, conventions, localizer),
    }
}

/// The verdict, and the differences that the tab shows.
pub(crate) fn printed_comparison(comparison: &Comparison, scope: &Scope, cards: Cards) -> Paper {
    let Analysis { conventions, localizer, .. } = *scope.positive.analysis;
    let figure = |cell: &ExportCell| -> PaperCell {
        match *cell {
            ExportCell::Text(ref text) => text.clone(),
            ExportCell::Rate(rate) => localizer.percent(rate),
            ExportCell::Number(value)
            | ExportCell::Decimal(value)
            | ExportCell::Ratio(value)
            | ExportCell::Chance(value) => localizer.count(value),
            ExportCell::Undefined => tr!(localizer, undefined),
        }
        .into()
    };
    let caption = tr!(localizer, export_comparison_content);
    let pair = match comparison {
        Comparison::Pair(pair) => pair,
        Comparison::Folds(folds) => return super::folds::paper(folds, scope, cards),
        Comparison::Labels(labels) => {
            let ExportSheet { header, rows } = of_labels(labels, conventions, localizer);
            let table =
                PaperTable { caption, header, rows: rows.iter().map(|row| row.iter().map(figure).collect()).collect() };
            return Paper { sentence: String::new(), tables: vec![table], closing: String::new() };
        }
    };
    let value = |rate_or_none: Option<f64>, unknown: Option<Caveat>| {
        unknown.map_or_else(|| figure(&rate(rate_or_none)), |_| tr!(localizer, not_known).into())
    };
    let difference = |class: Option<usize>| {
        let line = pair.line(class, conventions.confidence);
        let title = class.map_or_else(
            || tr!(localizer, Accuracy),
            |class| localizer.tr_for_class(pair.matrices[0].name(class), message!(recall_of)),
        );
        let range = line
            .interval
            .map(|(low, high)| tr!(localizer, range, low = localizer.points(low), high = localizer.points(high)));
        let points = PaperCell {
            range: range.unwrap_or_default(),
            ..line.difference.map(|it| localizer.points(it)).unwrap_or_default().into()
        };
        vec![title.into(), value(line.rates[0], line.unknown[0]), value(line.rates[1], line.unknown[1]), points]
    };
    let [first, second] = pair.short_names(localizer);
    let mut tables = vec![PaperTable {
        caption: localizer.tr(pair.marked(message!(verbatim, text = caption))),
        header: vec![tr!(localizer, column_measure), first, second, tr!(localizer, Points)],
        rows: [None].into_iter().chain((0..pair.size()).map(Some)).map(difference).collect(),
    }];
    let ranked = |tally: &comparison::Tally| {
        let range = pair.interval_of(tally, conventions).map(|ends| localizer.range(ends)).unwrap_or_default();
        vec![
            localizer.tr(&tally.name).into(),
            localizer.count(tally.total).into(),
            PaperCell { range, ..value(tally.accuracy(), tally.caveat) },
        ]
    };
    tables.extend((pair.tallies.len() > 2).then(|| PaperTable {
        caption: localizer.tr(pair.marked(message!(weakest_first))),
        header: vec![localizer.tr(pair.kind.label()), tr!(localizer, Samples), tr!(localizer, Accuracy)],
        rows:
            comparison::weakest_first(&pair.tallies).into_iter().map(|member| ranked(&pair.tallies[member])).collect(),
    }));
    let comparison::ComparisonVerdict { headline, grounds, cautions } = pair.verdict(conventions.confidence, localizer);
    let said = |sentences: &mut dyn Iterator<Item = Message>| {
        sentences.map(|it| localizer.tr(it)).collect::<Vec<_>>().join(" ")
    };
    let method = pair
        .method()
        .map(|method| message!(printed_intervals, level = localizer.level(conventions.confidence), method));
    Paper {
        sentence: said(&mut [headline].into_iter().chain(grounds).chain(pair.cheaper(localizer))),
        tables,
        closing: said(&mut method.into_iter().chain(cautions)),
    }
}

fn rate(value: Option<f64>) -> ExportCell {
    value.map_or(ExportCell::Undefined, ExportCell::Rate)
}

fn sheet(header: &[Phrase], mut rows: Vec<Vec<ExportCell>>, localizer: Localizer) -> ExportSheet {
    rows.iter_mut().for_each(|row| row.resize_with(header.len(), blank));
    ExportSheet { header: header.iter().map(|&title| localizer.tr(title)).collect(), rows }
}

/// The differences of the two, and then the accuracy of each of the set by itself.
fn of_pair(pair: &Pair, conventions: Conventions, localizer: Localizer) -> ExportSheet {
    let (text, level) = (|phrase: Phrase| ExportCell::Text(localizer.tr(phrase)), conventions.confidence);
    let interval = |ends: Option<(f64, f64)>, method: Option<Phrase>| match ends.zip(method) {
        Some(((low, high), method)) => {
            [ExportCell::Rate(low), ExportCell::Rate(high), ExportCell::Rate(level), text(method)]
        }
        None => std::array::from_fn(|_| blank()),
    };
    let measure = |title: Phrase| ExportCell::Text(localizer.tr(pair.marked(title)));
    let known = |value: Option<f64>, unknown: Option<Caveat>| {
        unknown.map_or_else(|| rate(value), |_| text(message!(not_known)))
    };
    let mut rows = Vec::new();
    for class in [None].into_iter().chain((0..pair.size()).map(Some)) {
        let line = pair.line(class, level);
        let mut row = vec![measure(class.map_or(message!(Accuracy), |_| message!(Recall)))];
        row.push(ExportCell::Text(class.map_or("", |class| pair.matrices[0].name(class)).into()));
        for side in 0..2 {
            row.extend([
                ExportCell::Text(localizer.tr(pair.names()[side])),
                ExportCell::Number(line.totals[side]),
                known(line.rates[side], line.unknown[side]),
            ]);
        }
        row.extend(
            [known(line.difference, line.unknown[0].or(line.unknown[1]))]
                .into_iter()
                .chain(interval(line.interval, pair.method())),
        );
        row.extend(
            line.test.into_iter().flat_map(|(only, p)| {
                [ExportCell::Number(only[0]), ExportCell::Number(only[1]), ExportCell::Chance(p)]
            }),
        );
        rows.push(row);
    }
    for tally in comparison::weakest_first(&pair.tallies).into_iter().map(|member| &pair.tallies[member]) {
        let ends = pair.interval_of(tally, conventions);
        let mut row = vec![
            measure(message!(Accuracy)),
            blank(),
            ExportCell::Text(localizer.tr(&tally.name)),
            ExportCell::Number(tally.total),
            known(tally.accuracy(), tally.caveat),
        ];
        row.extend((0..4).map(|_| blank()).chain(interval(
            ends,
            Some(tally.by_area.map_or(conventions.interval.label(), |_| message!(method_stratified))),
        )));
        rows.push(row);
    }
    let header = [
        message!(column_measure),
        message!(Class),
        message!(column_first),
        message!(column_first_samples),
        message!(column_first_value),
        message!(column_second),
        message!(column_second_samples),
        message!(column_second_value),
        message!(column_difference),
        message!(column_from),
        message!(column_to),
        message!(column_level),
        message!(column_interval_method),
        message!(column_only_first),
        message!(column_only_second),
        message!(column_p),
    ];
    sheet(&header[..if matches!(pair.design, Design::Paired { .. }) { 16 } else { 13 }], rows, localizer)
}

fn of_labels(labels: &Labelled, conventions: Conventions, localizer: Localizer) -> ExportSheet {
    let row = |name: String, rates: [Option<f64>; 3], counts: &[f64]| -> Vec<ExportCell> {
        [ExportCell::Text(name)]
            .into_iter()
            .chain(rates.map(rate))
            .chain(counts.iter().copied().map(ExportCell::Number))
            .collect()
    };
    let own = |label: usize| row(localizer.tr(&labels.names[label]), labels.rates(label), &labels.tables[label]);
    let mut rows: Vec<Vec<ExportCell>> = (0..labels.names.len()).map(own).collect();
    rows.push(row(localizer.tr(Averaging::Micro.label()), labels.micro(), &labels.summed()));
    rows.push(row(localizer.tr(Averaging::Macro.label()), labels.macro_average(conventions.undefined_as), &[]));
    if let Some(exact) = labels.exact {
        let blanks = (0..7).map(|_| blank());
        rows.push(
            [ExportCell::Text(tr!(localizer, All_labels))]
                .into_iter()
                .chain(blanks)
                .chain([ExportCell::Rate(exact / labels.total())])
                .collect(),
        );
    }
    let header = [
        message!(Label),
        message!(Precision),
        message!(Recall),
        message!(f1),
        message!(tp),
        message!(fp),
        message!(fn_symbol),
        message!(tn),
        message!(Exact_match),
    ];
    sheet(&header[..8 + usize::from(labels.exact.is_some())], rows, localizer)
}
