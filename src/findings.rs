//! What stands out in a matrix, in plain words. Every rule is one pass over the classes.

use crate::format::{count, counted, mention, percent};
use crate::metrics::{Analysis, Rating, Statistic, Subject};

const MOST_FINDINGS: usize = 4;
/// With fewer samples than this, a class's recall is mostly luck.
const FEWEST_TO_JUDGE: f64 = 10.0;
/// A class is over- or under-predicted when one of its totals is this many times the other.
const LOPSIDED: f64 = 1.2;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Observation {
    pub(crate) code: &'static str,
    pub(crate) headline: String,
    pub(crate) detail: String,
    pub(crate) classes: Vec<usize>,
}

/// Most important first.
pub(crate) fn findings(analysis: &Analysis) -> Vec<Observation> {
    if analysis.matrix.total() == 0.0 {
        let empty =
            about(&analysis.of(0), "empty", "The matrix is empty.", "Type counts into its cells, or paste some.", &[]);
        return vec![Observation { classes: Vec::new(), ..empty }];
    }
    let weakest = weak_class(analysis, None);
    let named = weakest.as_ref().map(|finding| finding.classes[0]);
    // A baseline that is high by itself changes how accuracy reads, so then it goes before details.
    let baseline_is_high = analysis.of(0).value(Statistic::Baseline).is_ok_and(|rate| Rating::of(rate) == Rating::High);
    let rules: [&dyn Fn() -> Option<Observation>; 11] = [
        &|| no_better_than_guessing(analysis),
        &|| weakest.clone(),
        &|| over_predicted(analysis),
        &|| too_few_samples(analysis),
        &|| no_errors(analysis),
        &|| named.and_then(|_| weak_class(analysis, named)),
        &|| better_than_guessing(analysis).filter(|_| baseline_is_high),
        &|| under_predicted(analysis).filter(|_| named.is_none()),
        &|| commonest_confusion(analysis),
        &|| most_trustworthy(analysis),
        &|| better_than_guessing(analysis).filter(|_| !baseline_is_high),
    ];
    rules.iter().filter_map(|rule| rule()).take(MOST_FINDINGS).collect()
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

fn about(subject: &Subject, code: &'static str, headline: &str, detail: &str, values: &[&str]) -> Observation {
    Observation {
        code,
        headline: subject.say(headline, values),
        detail: subject.say(detail, values),
        classes: vec![subject.class],
    }
}

fn against_guessing(analysis: &Analysis, code: &'static str, headline: &str) -> Option<Observation> {
    let commonest = analysis.of(analysis.commonest_class());
    let (accuracy, baseline) = (commonest.reliable(Statistic::Accuracy)?, commonest.reliable(Statistic::Baseline)?);
    let (correct, total) = (analysis.matrix.correct(), analysis.matrix.total());
    let detail = "Always answering {0} gets {2} of {3} right ({4}); this {model} gets {5} ({6}).";
    Some(about(
        &commonest,
        code,
        headline,
        detail,
        &[&count(commonest.actual()), &count(total), &percent(baseline), &count(correct), &percent(accuracy)],
    ))
}

fn no_better_than_guessing(analysis: &Analysis) -> Option<Observation> {
    against_guessing(analysis, "no-better-than-baseline", "{Accuracy} is no better than always answering {0}.")
        .filter(|_| !analysis.beats_guessing())
}

fn better_than_guessing(analysis: &Analysis) -> Option<Observation> {
    against_guessing(analysis, "beats-baseline", "{Accuracy} beats guessing.").filter(|_| analysis.beats_guessing())
}

/// The class with the lowest recall, if it is hidden by accuracy, mostly missed or never predicted.
fn weak_class(analysis: &Analysis, except: Option<usize>) -> Option<Observation> {
    let subject = analysis.highest(&|subject| {
        let recall = subject.reliable(Statistic::Recall).filter(|_| Some(subject.class) != except)?;
        Some(if subject.predicted() == 0.0 { 1.0 } else { -recall })
    })?;
    let (recall, tp) = (subject.value(Statistic::Recall).ok()?, subject.outcomes.tp);
    let is_hidden = except.is_none() && analysis.hidden_class().is_some();
    let (code, headline) = match (subject.predicted() == 0.0, recall < 0.5, is_hidden) {
        (true, _, true) => ("never-predicted", "{1} is {never predicted}, and {accuracy} hides it."),
        (true, _, false) => ("never-predicted", "{1} is {never predicted}."),
        (false, true, true) => ("mostly-missed", "{1} is mostly missed, and {accuracy} hides it."),
        (false, true, false) => ("mostly-missed", "{1} is mostly missed."),
        (false, false, true) => ("accuracy-hides", "{Accuracy} hides a weak class, {0}."),
        (false, false, false) => return None,
    };
    let found = if tp == 0.0 { "It is found 0 times in {3}" } else { "Only {2} of {3} found ({4})" };
    let ending = if is_hidden { ", though {accuracy} is {5}. It needs the most work." } else { "." };
    let values = [count(tp), count(subject.actual()), percent(recall), subject.text(Statistic::Accuracy)];
    Some(about(&subject, code, headline, &[found, ending].concat(), &values.each_ref().map(String::as_str)))
}

/// The class with the widest gap between its totals, where `larger` is clearly the larger.
fn lopsided<'a>(analysis: &'a Analysis, totals: fn(&Subject) -> (f64, f64)) -> Option<Subject<'a>> {
    analysis.highest(&|subject| {
        let (larger, smaller) = totals(subject);
        (subject.doubt(Statistic::F1).is_none() && larger > 0.0 && larger >= smaller * LOPSIDED)
            .then_some(larger - smaller)
    })
}

fn over_predicted(analysis: &Analysis) -> Option<Observation> {
    let subject = lopsided(analysis, |subject| (subject.predicted(), subject.actual()))?;
    let alarms = analysis.vocabulary.counted(subject.outcomes.fp, "is a {false alarm}", "are {false alarms}");
    let detail = "The {model} says {0} for {2} where there really are {3}, and {4}.";
    let values = [counted(subject.predicted(), "sample", "samples"), count(subject.actual()), alarms];
    Some(about(&subject, "over-predicted", "{1} is {over-predicted}.", detail, &values.each_ref().map(String::as_str)))
}

fn under_predicted(analysis: &Analysis) -> Option<Observation> {
    let subject = lopsided(analysis, |subject| (subject.actual(), subject.predicted()))?;
    let misses = analysis.vocabulary.counted(subject.outcomes.fn_, "{miss}", "{misses}");
    let alarms = analysis.vocabulary.counted(subject.outcomes.fp, "{false alarm}", "{false alarms}");
    Some(about(
        &subject,
        "under-predicted",
        "{1} is {under-predicted}.",
        "It has {2} against {3}.",
        &[&misses, &alarms],
    ))
}

fn too_few_samples(analysis: &Analysis) -> Option<Observation> {
    let is_thin =
        |subject: &Subject| subject.reliable(Statistic::Recall).is_some() && subject.actual() < FEWEST_TO_JUDGE;
    let subject = analysis.highest(&|subject| is_thin(subject).then(|| -subject.actual()))?;
    let (low, high) = subject.interval(Statistic::Recall)?;
    let others = analysis.classes().filter(is_thin).count() as f64 - 1.0;
    let detail = "With {2}, its {recall} could be anywhere from {3} to {4}.";
    let ending = if others > 0.0 { " {5} fewer than {6} too." } else { "" };
    let values = [
        counted(subject.actual(), "sample", "samples"),
        percent(low),
        percent(high),
        counted(others, "other class has", "other classes have"),
        count(FEWEST_TO_JUDGE),
    ];
    let headline = "{1} has too few samples to judge.";
    Some(about(
        &subject,
        "too-few-samples",
        headline,
        &[detail, ending].concat(),
        &values.each_ref().map(String::as_str),
    ))
}

fn no_errors(analysis: &Analysis) -> Option<Observation> {
    let finding = about(
        &analysis.of(0),
        "no-errors",
        "There are no errors.",
        "The diagonal holds {2} of {2}.",
        &[&count(analysis.matrix.total())],
    );
    (analysis.matrix.wrong() == 0.0).then_some(Observation { classes: Vec::new(), ..finding })
}

fn commonest_confusion(analysis: &Analysis) -> Option<Observation> {
    let matrix = analysis.matrix;
    let cells = commonest_confusions(analysis, 2);
    let &(actual, predicted) = cells.first()?;
    let subject = analysis.of(actual);
    // Shares of different classes cannot be compared or added.
    subject.reliable(Statistic::Fn)?;
    let times = matrix.count(actual, predicted);
    let is_tied = cells.get(1).is_some_and(|&(actual, predicted)| matrix.count(actual, predicted) == times);
    let headline = if is_tied {
        "One of the commonest confusions is {0} taken for {2}."
    } else {
        "The commonest confusion is {0} taken for {2}."
    };
    let values = [mention(matrix.name(predicted)), count(times), counted(matrix.wrong(), "error", "errors")];
    let finding = about(
        &subject,
        "commonest-confusion",
        headline,
        "That is {3} of the {4}.",
        &values.each_ref().map(String::as_str),
    );
    Some(Observation { classes: vec![actual, predicted], ..finding })
}

fn most_trustworthy(analysis: &Analysis) -> Option<Observation> {
    let precision = |subject: &Subject| subject.reliable(Statistic::Precision);
    let best = analysis.highest(&precision)?;
    let rate = precision(&best).filter(|&rate| Rating::of(rate) != Rating::Low)?;
    let rivals =
        || analysis.classes().filter(|subject| subject.class != best.class).filter_map(|subject| precision(&subject));
    rivals().find(|&rival| rival < rate)?;
    let headline = if rivals().any(|rival| rival == rate) {
        "{1} is among the most trustworthy answers."
    } else {
        "{1} is the most trustworthy answer."
    };
    let detail = "It has the best {precision}: right {2} in {3} ({4}).";
    Some(about(
        &best,
        "most-trustworthy",
        headline,
        detail,
        &[&counted(best.outcomes.tp, "time", "times"), &count(best.predicted()), &percent(rate)],
    ))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::matrix::tests::{any_matrix, lettered, seeded};
    use crate::matrix::{Caveat, Matrix};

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
                "C is mostly missed, and accuracy hides it. Only 3 of 10 found (30.0%), though accuracy is 75.0%. It needs the most work.",
                "A is over-predicted. The model says A for 27 samples where there really are 20, and 7 are false alarms.",
                "The commonest confusion is C taken for A. That is 5 of the 10 errors.",
                "B is the most trustworthy answer. It has the best precision: right 7 times in 9 (77.8%).",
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
            prop_assert!((1..=MOST_FINDINGS).contains(&found.len()));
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
