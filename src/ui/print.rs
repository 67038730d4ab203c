//! The printed page: plain tables, with every row, in place of the grid and the tabs.

use yew::prelude::*;

use super::findings::standing_out;
use super::statistics::ASSUMPTIONS;
use super::store::Screen;
use super::widgets::{group, hint, list, tag};
use crate::format;
use crate::metrics::{Analysis, Averaging, Statistic, Subject};
use crate::report::Value;
use crate::settings::Choice;

/// A wider matrix does not fit across a page.
const MOST_CLASSES: usize = 20;
const COLUMNS: [Statistic; 6] = [
    Statistic::Precision,
    Statistic::Recall,
    Statistic::F1,
    Statistic::Specificity,
    Statistic::Npv,
    Statistic::Support,
];

pub(super) fn report(screen: &Screen) -> Html {
    let analysis = screen.state.analysis();
    let titles = |statistics: &[Statistic]| {
        statistics.iter().map(|&statistic| tag("th", "", analysis.title(statistic))).collect()
    };
    let values = |subject: &Subject, statistics: &[Statistic]| {
        statistics.iter().map(|&statistic| value(subject, statistic)).collect()
    };
    let mut notes = Vec::new();
    let averages = Averaging::ALL.iter().map(|&averaging| {
        let cells = Statistic::AVERAGED.map(|statistic| {
            let Value { value, note, .. } = Value::averaged(&analysis, statistic, averaging);
            let mark = if note.is_some() { "*" } else { "" };
            notes.extend(note.map(|note| format!("* {note}")).filter(|note| !notes.contains(note)));
            tag("td", "", value.map_or_else(|| "undefined".into(), format::percent) + mark)
        });
        row(averaging.label(), cells.into())
    });
    let by_class = [row("Class", titles(&COLUMNS))]
        .into_iter()
        .chain(analysis.classes().map(|subject| row(subject.name(), values(&subject, &COLUMNS))))
        .chain(averages)
        .collect();
    let overall =
        vec![row("", titles(&Statistic::OVERALL)), row("All classes", values(&analysis.of(0), &Statistic::OVERALL))];
    if analysis.holds_samples() {
        let (level, kind) = (format::level(analysis.conventions.confidence), analysis.conventions.interval.label());
        notes.push(format!("Ranges are {level} {kind} intervals. {}", screen.word(ASSUMPTIONS)));
    }
    group(
        "div",
        "report",
        [matrix(&analysis), table(overall), table(by_class), hint(notes.join(" ")), standing_out(screen)],
    )
}

fn matrix(analysis: &Analysis) -> Html {
    let matrix = analysis.matrix;
    if matrix.size() > MOST_CLASSES {
        return hint(format!(
            "The matrix has {} classes, which do not fit across a page. Export it instead.",
            matrix.size()
        ));
    }
    let names = row(
        &analysis.vocabulary.word("{Actual} ↓ {Predicted} →"),
        matrix.classes().iter().map(|name| tag("th", "", name)).collect(),
    );
    let counts = (0..matrix.size()).map(|actual| {
        let cell = |(predicted, &count): (usize, &f64)| {
            tag("td", if predicted == actual { "tp" } else { "" }, format::count(count))
        };
        row(matrix.name(actual), matrix.row(actual).iter().enumerate().map(cell).collect())
    });
    table([names].into_iter().chain(counts).collect())
}

fn value(subject: &Subject, statistic: Statistic) -> Html {
    let doubt = if subject.doubt(statistic).is_some() { " ⚠" } else { "" };
    group(
        "td",
        "",
        [
            (subject.text(statistic) + doubt).into(),
            tag("small", "", subject.interval(statistic).map(format::range).unwrap_or_default()),
        ],
    )
}

fn row(title: &str, cells: Vec<Html>) -> Html {
    group("tr", "", [tag("th", "", title), list(cells)])
}

fn table(rows: Vec<Html>) -> Html {
    tag("table", "", tag("tbody", "", list(rows)))
}
