//! The write-up in the form of each field, and the printed report.

use super::tables::{self, MAX_TABULATED, PaperCell, PaperTable, TableStyle, Tabulator};
use crate::i18n::Vocabulary;
use crate::metrics::Statistic::{self, Accuracy, F1, Kappa, Npv, Precision, Recall, Specificity, Support};
use crate::metrics::{Analysis, Basis, Line, OneVsRest, Weighting};
use crate::model::matrix::{Matrix, Outcomes};
use crate::model::settings::Averaging;
use crate::model::settings::Side;
use crate::parse::bare_polarity;
use crate::util::format;

#[derive(Debug, PartialEq)]
pub(crate) struct Paper {
    pub(crate) sentence: String,
    pub(crate) tables: Vec<PaperTable>,
    /// The methods, and what must be known to quote the values.
    pub(crate) closing: String,
}

struct Writer<'a> {
    tabulator: Tabulator<'a>,
    analysis: &'a Analysis<'a>,
    positive: usize,
    side: Side,
    tables: Vec<PaperTable>,
}

pub(crate) fn write_up(positive: &OneVsRest, vocabulary: Vocabulary, side: Side) -> Paper {
    let mut writer = Writer::new(positive, side);
    let sentence = match vocabulary {
        Vocabulary::Medical => writer.diagnostic(),
        Vocabulary::Map => writer.map(),
        Vocabulary::MachineLearning => writer.classifier(),
    };
    writer.finish(sentence)
}

pub(crate) fn printed(positive: &OneVsRest, side: Side) -> Paper {
    let (mut writer, analysis) = (Writer::new(positive, side), positive.analysis);
    writer.counts(&analysis.sample(), &tr!(analysis, Confusion_matrix), None);
    writer.proportions();
    writer.overall(&analysis.overall());
    let lines = if analysis.matrix.size() > 2 { analysis.lines() } else { classes(analysis) };
    let tables = [
        writer.tabulator.by_class(tr!(analysis, by_class), &lines, &[Precision, Recall, F1, Specificity, Npv, Support]),
        writer.tabulator.by_class(tr!(analysis, caption_ratios), &classes(analysis), &Statistic::RATIOS),
    ];
    writer.tables.extend(tables);
    if analysis.weighting().is_some() {
        writer.areas();
    } else if analysis.holds_samples() {
        writer.tabulator.note(tr!(analysis, interval_assumptions));
    }
    writer.finish(String::new())
}

/// A table for each class, where one long table would run off the page.
pub(crate) fn all_statistics(analysis: &Analysis) -> Paper {
    let mut writer = Writer::new(&analysis.of(0), Side::Actual);
    writer.overall(&analysis.overall());
    let averages = &analysis.lines()[analysis.matrix.size()..];
    writer.tables.push(writer.tabulator.by_class(tr!(analysis, caption_averages), averages, &Statistic::AVERAGED));
    for target in analysis.classes() {
        writer.tables.push(writer.tabulator.by_statistic(target.name().into(), target.class, &Statistic::BY_CLASS));
    }
    writer.finish(String::new())
}

/// Both accuracies of each class, for the margins of an error matrix.
fn margins(analysis: &Analysis) -> [(String, Vec<String>); 2] {
    [Recall, Precision].map(|statistic| {
        let title = analysis.title(statistic);
        let is_marked = statistic == Recall && matches!(analysis.basis, Basis::Unweighted);
        let title = if is_marked { analysis.marked(title) } else { title };
        (title, analysis.classes().map(|target| target.text(statistic)).collect())
    })
}

fn classes(analysis: &Analysis) -> Vec<Line> {
    (0..analysis.matrix.size()).map(Line::Class).collect()
}

impl<'a> Writer<'a> {
    fn new(positive: &OneVsRest<'a>, side: Side) -> Self {
        let analysis = positive.analysis;
        Self { tabulator: Tabulator::new(analysis), analysis, positive: positive.class, side, tables: Vec::new() }
    }

    fn finish(mut self, sentence: String) -> Paper {
        if !self.analysis.sample().holds_samples() {
            self.tabulator.note(tr!(self.analysis, no_intervals));
        } else if self.analysis.weighting().is_some() {
            self.tabulator.note(tr!(self.analysis, stratified_intervals));
        }
        if self.analysis.weighting().is_some_and(Weighting::has_merged_strata) {
            self.tabulator.note(tr!(self.analysis, merged_strata));
        }
        let opening = self.analysis.subject_note().into_iter().chain(Some(sentence).filter(|it| !it.is_empty()));
        Paper {
            sentence: opening.collect::<Vec<_>>().join(" "),
            tables: self.tables,
            closing: self.tabulator.closing(),
        }
    }

    fn diagnostic(&mut self) -> String {
        let (analysis, sample) = (self.analysis, self.analysis.sample());
        let target = sample.of(self.positive);
        let Outcomes { tp, fp, fn_, tn } = target.outcomes;
        let other = if sample.matrix.size() == 2 {
            sample.matrix.name(1 - self.positive).into()
        } else {
            tr!(analysis, all_but, name = analysis.localizer.mention(target.name()))
        };
        let pair = Matrix::new(vec![target.name().into(), other], vec![vec![tp, fn_], vec![fp, tn]]);
        // Shares, or a 0 that stands for what was not counted, would give totals that mean nothing.
        if let Some(pair) = pair.ok().filter(|_| sample.caveats.is_empty()) {
            let caption = if self.needs_name() {
                tr!(analysis, caption_two_by_two, name = self.name())
            } else {
                tr!(analysis, caption_two_by_two_unnamed)
            };
            let caption = sample.marked(caption);
            self.counts(&Analysis { matrix: &pair, ..sample }, &caption, None);
        }
        // Among more classes, accuracy is not that of this table.
        let accuracy = (sample.matrix.size() == 2).then_some(Accuracy);
        let rates: Vec<_> =
            [Recall, Specificity, Precision, Npv].into_iter().chain(accuracy).chain(Statistic::RATIOS).collect();
        let caption = if self.needs_name() {
            tr!(analysis, caption_diagnostic, name = self.name())
        } else {
            tr!(analysis, caption_diagnostic_unnamed)
        };
        self.tables.push(self.tabulator.by_statistic(caption, self.positive, &rates));
        let [sensitivity, specificity, ppv, npv] = [Recall, Specificity, Precision, Npv].map(|it| self.quoted(it));
        let among = self.among();
        let sentence = if self.needs_name() {
            tr!(analysis, write_up_medical, name = self.name(), among, sensitivity, specificity, ppv, npv)
        } else {
            tr!(analysis, write_up_medical_unnamed, among, sensitivity, specificity, ppv, npv)
        };
        if analysis.looks_ordered() { [sentence, self.on_a_scale()].join(" ") } else { sentence }
    }

    fn map(&mut self) -> String {
        let (analysis, sample) = (self.analysis, self.analysis.sample());
        let caption = if sample.holds_samples() { message!(caption_error_counts) } else { message!(caption_error) };
        self.counts(&sample, &analysis.tr(caption), Some(margins(&sample)));
        self.proportions();
        if analysis.weighting().is_some() {
            self.areas();
        } else {
            self.tables.push(self.tabulator.by_class(
                tr!(analysis, by_class),
                &classes(analysis),
                &[Precision, Recall],
            ));
            if sample.holds_samples() {
                self.tabulator.note(tr!(analysis, simple_random_assumed));
            }
        }
        let [precision, recall, accuracy] = [Precision, Recall, Accuracy].map(|it| self.quoted(it));
        if analysis.weighting().is_none() {
            return tr!(analysis, write_up_map, name = self.name(), among = self.among(), accuracy, precision, recall);
        }
        tr!(
            analysis,
            write_up_map_by_area,
            name = self.name(),
            among = self.among(),
            accuracy,
            precision,
            recall,
            area = self.quoted(Support)
        )
    }

    fn classifier(&mut self) -> String {
        let analysis = self.analysis;
        let lines: Vec<Line> =
            analysis.lines().into_iter().filter(|&line| line != Line::Average(Averaging::Micro)).collect();
        self.tables.push(self.tabulator.by_class(tr!(analysis, by_class), &lines, &[Precision, Recall, F1, Support]));
        if analysis.looks_ordered() {
            return self.on_a_scale();
        }
        let (among, accuracy) = (self.among(), self.quoted(Accuracy));
        if analysis.matrix.size() == 2 {
            let [precision, recall, f1] = Statistic::AVERAGED.map(|it| self.quoted(it));
            if !self.needs_name() {
                return tr!(analysis, write_up_pair_unnamed, among, accuracy, precision, recall, f1);
            }
            return tr!(analysis, write_up_pair, name = self.name(), among, accuracy, precision, recall, f1);
        }
        let f1 = self.macro_f1();
        tr!(analysis, write_up_classes, among, accuracy, f1, kappa = self.quoted(Kappa))
    }

    fn on_a_scale(&mut self) -> String {
        let [kappa, near, accuracy] =
            [Statistic::KappaQuadratic, Statistic::WithinOne, Accuracy].map(|it| self.quoted(it));
        let f1 = self.macro_f1();
        tr!(self.analysis, write_up_ordered, among = self.among(), kappa, near, accuracy, f1)
    }

    fn macro_f1(&mut self) -> String {
        self.tabulator.figure(&self.analysis.average(F1, Averaging::Macro)).text
    }

    /// Of two classes, one that is called "Positive" or "present" goes without saying.
    fn needs_name(&self) -> bool {
        self.analysis.matrix.size() != 2 || bare_polarity(self.analysis.matrix.name(self.positive)) != Some(true)
    }

    /// The positive class. A paper has room for a name that the screen would shorten.
    fn name(&self) -> String {
        let name = self.analysis.matrix.name(self.positive);
        if bare_polarity(name).is_some() {
            tr!(self.analysis, the_class_called, name)
        } else if name.chars().count() > 30 {
            format::isolated(name, 300)
        } else {
            self.analysis.localizer.mention(name)
        }
    }

    /// How the sentence begins.
    fn among(&self) -> String {
        let (sample, total) = (self.analysis.sample(), self.analysis.sample().matrix.total());
        match (self.analysis.weighting(), sample.holds_samples() && sample.caveats.is_empty()) {
            (Some(_), true) => tr!(sample, among_stratified, total),
            (Some(_), false) => tr!(sample, among_weighted),
            (None, true) if sample.basis_note().is_some() => tr!(sample, among_unweighted, total),
            (None, true) => tr!(sample, among_samples, total),
            (None, false) => tr!(sample, among_unknown),
        }
    }

    /// A value as it stands in a sentence.
    fn quoted(&mut self, statistic: Statistic) -> String {
        let (analysis, entry) = (self.analysis, self.analysis.of(self.positive).entry(statistic));
        let PaperCell { text: value, range, .. } = self.tabulator.figure(&entry);
        let level = analysis.localizer.level(analysis.conventions.confidence);
        match entry.hits_and_trials() {
            _ if range.is_empty() => value,
            Some((hits, trials)) => tr!(analysis, quoted_share, value, hits, trials, level, range),
            None => tr!(analysis, quoted_value, value, level, range),
        }
    }

    fn counts(&mut self, sample: &Analysis, caption: &str, margins: Option<[(String, Vec<String>); 2]>) {
        let grid = TableStyle { side: self.side, number: &|count| sample.amount(count), margins };
        self.tables.extend(tables::matrix(sample, caption, grid));
        if sample.matrix.size() > MAX_TABULATED {
            self.tabulator.note(tr!(sample, print_too_wide, classes = sample.matrix.size()));
        }
    }

    fn proportions(&mut self) {
        let analysis = self.analysis;
        if analysis.weighting().is_some() {
            let number = |area: f64| analysis.localizer.proportion(area / analysis.matrix.total());
            let grid = TableStyle { side: self.side, number: &number, margins: Some(margins(analysis)) };
            self.tables.extend(tables::matrix(analysis, &tr!(analysis, caption_error_shares), grid));
        }
    }

    fn overall(&mut self, statistics: &[Statistic]) {
        self.tables.push(self.tabulator.by_statistic(tr!(self.analysis, over_all_classes), 0, statistics));
    }

    fn areas(&mut self) {
        let analysis = self.analysis;
        let by_class = self.tabulator.by_class(String::new(), &classes(analysis), &[Support, Precision, Recall]);
        // This caption says "by area" itself.
        let mut table = PaperTable { caption: tr!(analysis, estimates_by_area), ..by_class };
        table.header.insert(1, tr!(analysis, mapped_area));
        for (class, row) in table.rows.iter_mut().enumerate() {
            let area = analysis.weighting().map_or(0.0, |weighting| weighting.mapped_area(class));
            row.insert(1, analysis.localizer.count(format::round_float_noise(area)).into());
        }
        self.tables.push(table);
    }
}
