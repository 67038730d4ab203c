//! The statistics as sheets: a short one for a report, and a long one with every value.

use super::{ExportCell, ExportSheet, blank};
use crate::i18n::choice::Choice;
use crate::metrics::{Analysis, Entry, Line, Scale, Statistic};
use crate::model::settings::Averaging;

/// A row for each class, then the averages and accuracy, which has a column of its own. So do notes, if there are any.
pub(crate) fn summary(analysis: &Analysis) -> ExportSheet {
    const COLUMNS: [Statistic; 5] =
        [Statistic::Precision, Statistic::Recall, Statistic::F1, Statistic::Support, Statistic::Accuracy];
    let (mut rows, mut notes) = (Vec::new(), Vec::new());
    for line in analysis.lines().into_iter().chain([Line::Overall]) {
        let is_filled = |statistic| statistic != Statistic::Accuracy || line == Line::Overall;
        let entries = COLUMNS.map(|statistic| analysis.entry(line, statistic).filter(|_| is_filled(statistic)));
        let mut said: Vec<String> = entries.iter().flatten().filter_map(|entry| remark(analysis, entry)).collect();
        said.dedup();
        notes.push(said.join(" "));
        let cells = entries.map(|entry| entry.map_or_else(blank, |entry| cell(entry.value.ok(), entry.statistic)));
        rows.push([ExportCell::Text(analysis.line_title(line))].into_iter().chain(cells).collect::<Vec<_>>());
    }
    let mut header: Vec<String> =
        [tr!(analysis, Class)].into_iter().chain(COLUMNS.map(|it| title(analysis, it))).collect();
    if notes.iter().any(|note| !note.is_empty()) {
        header.push(tr!(analysis, heading_note));
        rows.iter_mut().zip(notes).for_each(|(row, note)| row.push(ExportCell::Text(note)));
    }
    ExportSheet { header, rows }.with_subject(analysis.subject, analysis.localizer)
}

/// A row for each value, with its interval, its reason or note, and its method. Weighted values come first.
pub(crate) fn statistics(analysis: &Analysis) -> ExportSheet {
    let unweighted = analysis.weighting().map(|_| analysis.sample());
    let rows = [*analysis].into_iter().chain(unweighted).flat_map(|analysis| values(&analysis)).collect();
    let level = analysis.localizer.level(analysis.conventions.confidence);
    let header = vec![
        tr!(analysis, Class),
        tr!(analysis, heading_statistic),
        tr!(analysis, heading_value),
        tr!(analysis, heading_low, level = &level),
        tr!(analysis, heading_high, level),
        tr!(analysis, heading_note),
        tr!(analysis, heading_method),
    ];
    ExportSheet { header, rows }.with_subject(analysis.subject, analysis.localizer)
}

fn values(analysis: &Analysis) -> Vec<Vec<ExportCell>> {
    let (overall, if_ordered) = (analysis.overall(), analysis.if_ordered());
    let averages = Averaging::ALL.iter().map(|&averaging| (Line::Average(averaging), &Statistic::AVERAGED[..]));
    let classes = (0..analysis.matrix.size()).map(|class| (Line::Class(class), &Statistic::BY_CLASS[..]));
    let mut rows = Vec::new();
    for (line, statistics) in
        [(Line::Overall, &overall[..]), (Line::Overall, if_ordered)].into_iter().chain(averages).chain(classes)
    {
        for entry in statistics.iter().filter_map(|&statistic| analysis.entry(line, statistic)) {
            let (statistic, (interval, why)) = (entry.statistic, entry.interval_or_why());
            let end = |end: Option<f64>| end.map_or_else(blank, |_| cell(end, statistic));
            let remark = remark(analysis, &entry).or(why);
            let remark = remark.or_else(|| if_ordered.contains(&statistic).then(|| tr!(analysis, ordered_advice)));
            rows.push(vec![
                ExportCell::Text(analysis.line_title(line)),
                ExportCell::Text(title(analysis, statistic)),
                cell(entry.value.as_ref().ok().copied(), statistic),
                end(interval.unzip().0),
                end(interval.unzip().1),
                ExportCell::Text(remark.unwrap_or_default()),
                ExportCell::Text(interval.and(entry.interval_method()).unwrap_or_default()),
            ]);
        }
    }
    rows
}

fn title(analysis: &Analysis, statistic: Statistic) -> String {
    let title = match statistic {
        Statistic::FBeta => tr!(analysis, heading_f_beta, beta = analysis.localizer.exact(analysis.conventions.beta)),
        // In plain ASCII, for a program to match.
        _ => analysis.title(statistic).replace('−', "-"),
    };
    if analysis.is_area(statistic) { title } else { analysis.marked(title) }
}

fn cell(value: Option<f64>, statistic: Statistic) -> ExportCell {
    let kind = match statistic.definition().scale {
        Scale::Rate | Scale::Proportion => ExportCell::Rate,
        Scale::Decimal => ExportCell::Ratio,
        Scale::Count => ExportCell::Number,
    };
    value.map_or(ExportCell::Undefined, kind)
}

fn remark(analysis: &Analysis, entry: &Entry) -> Option<String> {
    entry.value.as_ref().err().map(|reason| tr!(analysis, reason, reason)).or_else(|| entry.note.clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::{Format, sheet};
    use crate::model::matrix::tests::lettered;

    #[test]
    fn an_undefined_value_is_exported_with_its_reason_and_its_effect() {
        let matrix = lettered([[6, 0], [2, 0]]);
        let text = sheet(&summary(&Analysis::plain(&matrix)), Format::Spreadsheet, crate::i18n::Localizer::default());
        assert!(text.contains("\nB\tundefined\t0\t0\t2\t\tB was never predicted.\n"), "{text}");
        assert!(text.contains("Average (macro)\t0.375\t0.5\t") && text.contains("counts as 0"), "{text}");
    }

    #[test]
    fn accuracy_stands_under_its_own_title() {
        let matrix = lettered([[16, 8], [2, 38]]);
        let text = sheet(&summary(&Analysis::plain(&matrix)), Format::Csv, crate::i18n::Localizer::default());
        assert!(
            text.starts_with("Class,Precision,Recall,F1,Support,Accuracy\n")
                && text.ends_with("All classes,,,,64,0.84375\n"),
            "{text}"
        );
    }

    #[test]
    fn the_long_sheet_names_each_method_and_marks_each_basis() {
        let matrix = lettered([[16, 8], [2, 38]]);
        let (plain, areas) = (Analysis::plain(&matrix), [10.0, 90.0]);
        let weighting = plain.strata(&crate::metrics::SamplingDesign::by_class(&matrix, &areas)).weighting().unwrap();
        let all = statistics(&plain.weighted(Some(&weighting)));
        assert_eq!(all.rows.len(), 2 * (6 + 9 + 2 * 18));
        let text = sheet(&all, Format::Markdown, plain.localizer);
        for row in [
            "| A | Recall, unweighted | 66.7% | 46.7% | 82.0% |  | Wilson |",
            "| A | Recall, by area | 36.2% | 21.0% | 51.4% |  | Stratified",
            "| A | LR+, unweighted | 13.3 | 3.35 | 53.0 |  | Log method |",
        ] {
            assert!(text.contains(row), "{row} in {text}");
        }
    }
}
