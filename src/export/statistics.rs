//! The statistics as sheets: a short one for a report, and a long one with every value.

use super::{Cell, Sheet};
use crate::format;
use crate::metrics::{Analysis, Averaging, Scale, Statistic};
use crate::report::Value;
use crate::settings::Choice;

const ALL_CLASSES: &str = "All classes";

/// A row for each class, then the averages and accuracy. Notes get a column if there are any.
pub(crate) fn summary(analysis: &Analysis) -> Sheet {
    let total = analysis.matrix.total();
    let by_class = analysis.classes().map(|subject| {
        (subject.name().to_owned(), Statistic::AVERAGED.map(|it| Some(Value::of(&subject, it))), subject.actual())
    });
    let averages = Averaging::ALL.iter().map(|&averaging| {
        (averaging.label().into(), Statistic::AVERAGED.map(|it| Some(Value::averaged(analysis, it, averaging))), total)
    });
    let accuracy = (
        analysis.title(Statistic::Accuracy),
        [Some(Value::of(&analysis.of(0), Statistic::Accuracy)), None, None],
        total,
    );

    let (mut rows, mut notes) = (Vec::new(), Vec::new());
    for (name, values, support) in by_class.chain(averages).chain([accuracy]) {
        let mut said: Vec<String> = values.iter().flatten().map(remark).filter(|remark| !remark.is_empty()).collect();
        said.dedup();
        notes.push(said.join(" "));
        let cells = values.map(|value| value.map_or_else(blank, |value| cell(value.value, Scale::Rate)));
        rows.push([Cell::Text(name)].into_iter().chain(cells).chain([Cell::Number(support)]).collect::<Vec<_>>());
    }
    let titles = Statistic::AVERAGED.into_iter().chain([Statistic::Support]).map(|statistic| analysis.title(statistic));
    let mut header: Vec<String> = ["Class".into()].into_iter().chain(titles).collect();
    if notes.iter().any(|note| !note.is_empty()) {
        header.push("Note".into());
        rows.iter_mut().zip(notes).for_each(|(row, note)| row.push(Cell::Text(note)));
    }
    Sheet { header, rows }
}

/// A row for each value, with its interval, and with its reason or note.
pub(crate) fn statistics(analysis: &Analysis, areas: Option<&[f64]>) -> Sheet {
    let mut rows = Vec::new();
    let mut add = |whose: &str, title: String, scale: Scale, value: &Value| {
        let end = |end: Option<f64>| end.map_or_else(blank, |_| cell(end, scale));
        let cells = [cell(value.value, scale), end(value.low), end(value.high), Cell::Text(remark(value))];
        rows.push([Cell::Text(whose.into()), Cell::Text(title)].into_iter().chain(cells).collect());
    };
    let title = |statistic| match statistic {
        Statistic::FBeta => format!("F-beta (beta = {})", analysis.conventions.beta),
        // In plain ASCII, which LaTeX takes without a package.
        _ => analysis.title(statistic).replace('−', "-"),
    };
    for statistic in Statistic::OVERALL {
        add(ALL_CLASSES, title(statistic), statistic.definition().scale, &Value::of(&analysis.of(0), statistic));
    }
    for &averaging in Averaging::ALL {
        for statistic in Statistic::AVERAGED {
            add(averaging.label(), title(statistic), Scale::Rate, &Value::averaged(analysis, statistic, averaging));
        }
    }
    for subject in analysis.classes() {
        for statistic in Statistic::BY_CLASS {
            add(subject.name(), title(statistic), statistic.definition().scale, &Value::of(&subject, statistic));
        }
    }
    if let Some(estimates) = areas.map(|areas| analysis.by_area(areas)) {
        let weighted = |name: String| name + ", by area (normal interval)";
        add(ALL_CLASSES, weighted(title(Statistic::Accuracy)), Scale::Rate, &Value::estimated(estimates.accuracy));
        for (name, estimates) in analysis.matrix.classes().iter().zip(estimates.by_class) {
            let kinds = [
                (title(Statistic::Precision), Scale::Rate),
                (title(Statistic::Recall), Scale::Rate),
                ("Area".into(), Scale::Count),
            ];
            for ((title, scale), estimate) in kinds.into_iter().zip(estimates) {
                add(name, weighted(title), scale, &Value::estimated(estimate));
            }
        }
    }
    let interval =
        format!("{} {}", format::level(analysis.conventions.confidence), analysis.conventions.interval.label());
    let header = ["Class", "Statistic", "Value", &format!("Low ({interval})"), "High", "Note"];
    Sheet { header: header.map(String::from).into(), rows }
}

fn cell(value: Option<f64>, scale: Scale) -> Cell {
    value.map_or(
        Cell::Undefined,
        if matches!(scale, Scale::Rate | Scale::Proportion) { Cell::Rate } else { Cell::Number },
    )
}

fn blank() -> Cell {
    Cell::Text(String::new())
}

fn remark(value: &Value) -> String {
    value.reason.as_ref().map(|reason| format!("{reason}.")).or_else(|| value.note.clone()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::{Format, sheet};
    use crate::matrix::tests::lettered;

    #[test]
    fn an_undefined_value_is_exported_with_its_reason_and_its_effect() {
        let matrix = lettered([[6, 0], [2, 0]]);
        let text = sheet(&summary(&Analysis::plain(&matrix)), Format::Spreadsheet);
        assert!(text.contains("\nB\tundefined\t0\t0\t2\tB was never predicted.\n"), "{text}");
        assert!(text.contains("Average (macro)\t0.375\t0.5\t") && text.contains("counts as 0"), "{text}");
    }

    #[test]
    fn the_long_sheet_has_every_value_with_its_interval() {
        let matrix = lettered([[16, 8], [2, 38]]);
        let all = statistics(&Analysis::plain(&matrix), Some(&[10.0, 90.0]));
        assert_eq!(all.rows.len(), 5 + 9 + 2 * 17 + 1 + 2 * 3);
        assert!(sheet(&all, Format::Markdown).contains("| A | Recall | 66.7% | 46.7% | 82.0% |"));
    }
}
