//! What stands out in a matrix, in plain words. Every rule is one pass over the classes.

mod by_area;

use super::{Analysis, OneVsRest, Rating, Statistic};
use crate::i18n::OfClass;
use crate::i18n::Value::Percent;
use crate::model::settings::Metric;

const MAX_FINDINGS: usize = 4;
/// With fewer samples than this, a class's recall is mostly luck.
const MIN_TO_JUDGE: f64 = 10.0;
/// A class is over- or under-predicted when one of its totals is this many times the other.
const LOPSIDED: f64 = 1.2;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Observation {
    pub(crate) code: &'static str,
    pub(crate) headline: String,
    pub(crate) detail: String,
    pub(crate) classes: Vec<usize>,
    /// The card that shows it.
    pub(crate) metric: Metric,
}

/// Most important first.
pub(crate) fn findings(analysis: &Analysis) -> Vec<Observation> {
    ranked(analysis, false)
}

/// Of two classes, the cards and the four cells already show the commonest error and the better class, and one is
/// under-predicted just as the other is over-predicted.
pub(crate) fn worth_showing(analysis: &Analysis) -> Vec<Observation> {
    if analysis.weighting().is_some() {
        return by_area::findings(analysis);
    }
    ranked(analysis, analysis.matrix.size() <= 2)
}

fn ranked(analysis: &Analysis, is_brief: bool) -> Vec<Observation> {
    if analysis.matrix.total() == 0.0 {
        return vec![of_all("empty", tr!(analysis, empty), tr!(analysis, empty_detail))];
    }
    let weakest = weak_class(analysis, None);
    let named = weakest.as_ref().map(|finding| finding.classes[0]);
    // A baseline that is high by itself changes how accuracy reads, so then it goes before details.
    let baseline_is_high =
        analysis.of(0).value(Statistic::Baseline).is_ok_and(|rate| Rating::new(rate) == Rating::High);
    let rules: [&dyn Fn() -> Option<Observation>; 12] = [
        &|| ordered(analysis),
        &|| no_better_than_guessing(analysis),
        &|| weakest.clone(),
        &|| over_predicted(analysis),
        &|| too_few_samples(analysis),
        &|| no_errors(analysis),
        &|| named.and_then(|_| weak_class(analysis, named)),
        &|| better_than_guessing(analysis).filter(|_| baseline_is_high),
        &|| under_predicted(analysis).filter(|_| named.is_none() && !(is_brief && over_predicted(analysis).is_some())),
        &|| commonest_confusion(analysis).filter(|_| !is_brief),
        &|| most_trustworthy(analysis).filter(|_| !is_brief),
        &|| better_than_guessing(analysis).filter(|_| !baseline_is_high),
    ];
    rules.iter().filter_map(|rule| rule()).take(MAX_FINDINGS).collect()
}

/// The largest cells off the diagonal as `(actual, predicted)`, largest first.
pub(crate) fn commonest_confusions(analysis: &Analysis, most: usize) -> Vec<(usize, usize)> {
    let matrix = analysis.matrix;
    let keep_largest = |cells: &mut Vec<(usize, usize)>, cell: (usize, usize)| {
        let count = matrix.count(cell.0, cell.1);
        let place = cells.partition_point(|&(actual, predicted)| matrix.count(actual, predicted) >= count);
        if cell.0 != cell.1 && count > 0.0 && place < most {
            cells.insert(place, cell);
            cells.truncate(most);
        }
    };
    // The largest cells can only lie in the rows with the largest peaks.
    let (mut peaks, mut cells) = (Vec::new(), Vec::new());
    for actual in 0..matrix.size() {
        keep_largest(&mut peaks, (actual, matrix.commonest_error(actual).unwrap_or(actual)));
    }
    for (actual, _) in peaks {
        (0..matrix.size()).for_each(|predicted| keep_largest(&mut cells, (actual, predicted)));
    }
    cells
}

fn about(target: &OneVsRest, code: &'static str, headline: String, detail: String) -> Observation {
    Observation { classes: vec![target.class], ..of_all(code, headline, detail) }
}

fn of_all(code: &'static str, headline: String, detail: String) -> Observation {
    Observation { code, headline, detail, classes: Vec::new(), metric: Metric::Recall }
}

fn ordered(analysis: &Analysis) -> Option<Observation> {
    let overall = Some(analysis.of(0)).filter(|_| analysis.looks_ordered() && analysis.matrix.wrong() > 0.0)?;
    let [kappa, _, near] = Statistic::ORDERED.map(|statistic| overall.text(statistic));
    let detail = tr!(analysis, ordered_detail, near, accuracy = overall.text(Statistic::Accuracy));
    Some(of_all("ordered", tr!(analysis, ordered, kappa), detail))
}

fn against_guessing(analysis: &Analysis, code: &'static str, headline: OfClass) -> Option<Observation> {
    let commonest = analysis.of(analysis.commonest_class());
    let (accuracy, baseline) = (commonest.value(Statistic::Accuracy).ok()?, commonest.value(Statistic::Baseline).ok()?);
    let (correct, total) = (analysis.matrix.correct(), analysis.matrix.total());
    let detail = tr!(
        commonest,
        guessing_detail,
        guessed = commonest.actual(),
        total,
        baseline = Percent(baseline),
        correct,
        accuracy = Percent(accuracy)
    );
    Some(Observation { metric: Metric::Accuracy, ..about(&commonest, code, commonest.tr(headline), detail) })
}

fn no_better_than_guessing(analysis: &Analysis) -> Option<Observation> {
    against_guessing(analysis, "no-better-than-baseline", message!(no_better_than_guessing))
        .filter(|_| !analysis.beats_guessing())
}

fn better_than_guessing(analysis: &Analysis) -> Option<Observation> {
    against_guessing(analysis, "beats-baseline", OfClass(message!(beats_guessing)))
        .filter(|_| analysis.beats_guessing())
}

/// The class with the lowest recall, if it is hidden by accuracy, mostly missed or never predicted.
fn weak_class(analysis: &Analysis, except: Option<usize>) -> Option<Observation> {
    let target = analysis.highest(&|target| {
        let recall = target.value(Statistic::Recall).ok().filter(|_| Some(target.class) != except)?;
        Some(if target.predicted() == 0.0 { 1.0 } else { -recall })
    })?;
    let (recall, tp) = (target.value(Statistic::Recall).ok()?, target.outcomes.tp);
    let is_hidden = except.is_none() && analysis.hidden_class().is_some();
    let (code, headline) = match (target.predicted() == 0.0, recall < 0.5, is_hidden) {
        (true, _, true) => ("never-predicted", message!(never_predicted_hidden)),
        (true, _, false) => ("never-predicted", message!(is_never_predicted)),
        (false, true, true) => ("mostly-missed", message!(mostly_missed_hidden)),
        (false, true, false) => ("mostly-missed", message!(mostly_missed)),
        (false, false, true) => ("accuracy-hides", message!(hides_weak_class)),
        (false, false, false) => return None,
    };
    let (total, recall) = (target.actual(), Percent(recall));
    let detail = if is_hidden {
        tr!(target, weak_hidden_detail, found = tp, accuracy = target.text(Statistic::Accuracy), total, recall)
    } else {
        tr!(target, weak_detail, found = tp, total, recall)
    };
    Some(about(&target, code, target.tr(headline), detail))
}

/// The class with the widest gap between its totals, where `larger` is clearly the larger.
fn lopsided<'a>(analysis: &'a Analysis, totals: fn(&OneVsRest) -> (f64, f64)) -> Option<OneVsRest<'a>> {
    analysis.highest(&|target| {
        let (larger, smaller) = totals(target);
        (target.spoiling_caveat(Statistic::F1).is_none() && larger > 0.0 && larger >= smaller * LOPSIDED)
            .then_some(larger - smaller)
    })
}

fn over_predicted(analysis: &Analysis) -> Option<Observation> {
    let target = lopsided(analysis, |target| (target.predicted(), target.actual()))?;
    let detail = tr!(
        target,
        over_predicted_detail,
        predicted = target.predicted(),
        actual = target.actual(),
        alarms = target.outcomes.fp
    );
    Some(Observation {
        metric: Metric::Precision,
        ..about(&target, "over-predicted", tr!(target, is_over_predicted), detail)
    })
}

fn under_predicted(analysis: &Analysis) -> Option<Observation> {
    let target = lopsided(analysis, |target| (target.actual(), target.predicted()))?;
    let detail = tr!(target, under_predicted_detail, misses = target.outcomes.fn_, alarms = target.outcomes.fp);
    Some(about(&target, "under-predicted", tr!(target, is_under_predicted), detail))
}

fn too_few_samples(analysis: &Analysis) -> Option<Observation> {
    let is_thin = |target: &OneVsRest| target.value(Statistic::Recall).is_ok() && target.actual() < MIN_TO_JUDGE;
    let target = analysis.highest(&|target| is_thin(target).then(|| -target.actual()))?;
    let (low, high) = target.interval(Statistic::Recall)?;
    let others = analysis.classes().filter(is_thin).count() as f64 - 1.0;
    let mut detail = tr!(target, too_few_detail, samples = target.actual(), low = Percent(low), high = Percent(high));
    if others > 0.0 {
        detail.extend([" ", &tr!(target, too_few_others, fewest = MIN_TO_JUDGE, others)]);
    }
    Some(about(&target, "too-few-samples", tr!(target, too_few), detail))
}

fn no_errors(analysis: &Analysis) -> Option<Observation> {
    let detail = || tr!(analysis, no_errors_detail, total = analysis.matrix.total());
    (analysis.matrix.wrong() == 0.0).then(|| of_all("no-errors", tr!(analysis, no_errors), detail()))
}

fn commonest_confusion(analysis: &Analysis) -> Option<Observation> {
    let matrix = analysis.matrix;
    let cells = commonest_confusions(analysis, 2);
    let &(actual, predicted) = cells.first()?;
    let target = analysis.of(actual);
    // Shares of different classes cannot be compared or added.
    target.value(Statistic::Fn).ok()?;
    let times = matrix.count(actual, predicted);
    let is_tied = cells.get(1).is_some_and(|&(actual, predicted)| matrix.count(actual, predicted) == times);
    let other = analysis.localizer.mention(matrix.name(predicted));
    let headline =
        if is_tied { tr!(target, commonest_confusion_tied, other) } else { tr!(target, commonest_confusion, other) };
    let detail = tr!(target, commonest_confusion_detail, errors = matrix.wrong(), times);
    Some(Observation { classes: vec![actual, predicted], ..of_all("commonest-confusion", headline, detail) })
}

fn most_trustworthy(analysis: &Analysis) -> Option<Observation> {
    let precision = |target: &OneVsRest| target.value(Statistic::Precision).ok();
    let best = analysis.highest(&precision)?;
    let rate = precision(&best).filter(|&rate| Rating::new(rate) != Rating::Low)?;
    let rivals =
        || analysis.classes().filter(|target| target.class != best.class).filter_map(|target| precision(&target));
    rivals().find(|&rival| rival < rate)?;
    let headline =
        if rivals().any(|rival| rival == rate) { message!(most_trustworthy_tied) } else { message!(most_trustworthy) };
    let detail =
        tr!(best, most_trustworthy_detail, right = best.outcomes.tp, total = best.predicted(), rate = Percent(rate));
    Some(Observation { metric: Metric::Precision, ..about(&best, "most-trustworthy", best.tr(headline), detail) })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::matrix::tests::{any_matrix, lettered, seeded};
    use crate::model::matrix::{Caveat, Matrix};

    fn codes(analysis: &Analysis) -> Vec<(&'static str, Vec<usize>)> {
        findings(analysis).into_iter().map(|finding| (finding.code, finding.classes)).collect()
    }

    #[test]
    fn three_colours() {
        let matrix = lettered([[20, 0, 0], [2, 7, 1], [5, 2, 3]]);
        let said: Vec<_> =
            findings(&Analysis::plain(&matrix)).iter().map(|it| format!("{} {}", it.headline, it.detail)).collect();
        assert_eq!(
            said,
            [
                "C is mostly missed, and accuracy hides it. Only 3 of 10 found (30.0%), though accuracy is 75.0%. This is the weakest class.",
                "A is over-predicted. The model says A for 27 samples where there really are 20, and 7 are false alarms.",
                "The most common error is that C is predicted A. That is 5 of the 10 errors.",
                "B is the most reliable prediction. It has the best precision: right 7 times in 9 (77.8%).",
            ]
        );
    }

    #[test]
    fn a_small_class_is_always_reported() {
        let matrix = lettered([[90, 0, 0], [3, 0, 0], [20, 0, 1]]);
        assert!(codes(&Analysis::plain(&matrix)).contains(&("too-few-samples", vec![1])));
    }

    #[test]
    fn shares_of_rows_support_findings_on_recall_only() {
        let matrix = lettered([[95, 5], [70, 30]]);
        let analysis = Analysis { caveats: &[Caveat::RowShares], ..Analysis::plain(&matrix) };
        assert_eq!(codes(&analysis), [("mostly-missed", vec![1])]);
    }

    /// Checks a finding from the bare counts, without the code that made it.
    fn is_true(matrix: &Matrix, finding: &Observation) -> bool {
        let counts = matrix.counts();
        let classes = || 0..counts.len();
        let row = |class: usize| counts[class].iter().sum::<f64>();
        let column = |class: usize| counts.iter().map(|row| row[class]).sum::<f64>();
        let correct: f64 = classes().map(|class| counts[class][class]).sum();
        let total: f64 = classes().map(row).sum();
        let is_commonest = |class| classes().all(|other| row(other) <= row(class));
        match (finding.code, &finding.classes[..]) {
            ("empty", []) => total == 0.0,
            ("no-errors", []) => correct == total,
            ("no-better-than-baseline", &[class]) => is_commonest(class) && correct <= row(class),
            ("beats-baseline", &[class]) => is_commonest(class) && correct > row(class),
            ("never-predicted", &[class]) => column(class) == 0.0 && row(class) > 0.0,
            ("mostly-missed", &[class]) => counts[class][class] * 2.0 < row(class),
            ("accuracy-hides", &[class]) => counts[class][class] / row(class) < 0.6 && correct / total >= 0.6,
            ("over-predicted", &[class]) => column(class) > row(class),
            ("under-predicted", &[class]) => column(class) < row(class),
            ("too-few-samples", &[class]) => row(class) > 0.0 && row(class) < 10.0,
            ("commonest-confusion", &[actual, predicted]) => {
                actual != predicted
                    && classes().all(|a| classes().all(|p| a == p || counts[a][p] <= counts[actual][predicted]))
            }
            ("most-trustworthy", &[class]) => {
                let precision = |class: usize| counts[class][class] / column(class);
                classes().filter(|&other| column(other) > 0.0).all(|other| precision(other) <= precision(class))
            }
            _ => false,
        }
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn every_finding_is_true(matrix in any_matrix()) {
            let found = findings(&Analysis::plain(&matrix));
            prop_assert!((1..=MAX_FINDINGS).contains(&found.len()));
            for finding in found {
                prop_assert!(is_true(&matrix, &finding), "{:?}", finding);
            }
        }

        #[test]
        fn the_commonest_confusions_are_the_largest_errors(matrix in any_matrix()) {
            let cells = (0..matrix.size()).flat_map(|actual| (0..matrix.size()).map(move |predicted| (actual, predicted)));
            let size = |(actual, predicted): (usize, usize)| matrix.count(actual, predicted);
            let mut errors: Vec<f64> = cells.filter(|cell| cell.0 != cell.1).map(size).filter(|&count| count > 0.0).collect();
            errors.sort_by(|a, b| b.total_cmp(a));
            errors.truncate(3);
            prop_assert_eq!(commonest_confusions(&Analysis::plain(&matrix), 3).into_iter().map(size).collect::<Vec<_>>(), errors);
        }
    }
}
